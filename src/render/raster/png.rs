//! An image as a paletted PNG.

use super::image::Image;
use miniz_oxide::deflate::compress_to_vec_zlib;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
/// Eight bits a pixel, with a palette, the one compression and filtering, and no interlacing.
const FORMAT: [u8; 5] = [8, 3, 0, 0, 0];
/// The opacity of the palette's first colour. The others are opaque.
const FIRST_IS_CLEAR: [u8; 1] = [0];
const NO_FILTER: u8 = 0;

/// What matters most in packing an image.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Quick,
    Small,
}

impl Packing {
    fn level(self) -> u8 {
        match self {
            Self::Quick => 1,
            Self::Small => 6,
        }
    }
}

pub fn png(image: &Image, packing: Packing) -> Vec<u8> {
    let mut header = Vec::new();
    header.extend((image.width as u32).to_be_bytes());
    header.extend((image.height as u32).to_be_bytes());
    header.extend(FORMAT);

    let mut lines = Vec::with_capacity(image.pixels.len() + image.height);
    for row in image.pixels.chunks(image.width) {
        lines.push(NO_FILTER);
        lines.extend_from_slice(row);
    }

    let mut out = SIGNATURE.to_vec();
    add_chunk(&mut out, b"IHDR", &header);
    add_chunk(&mut out, b"PLTE", image.palette.as_flattened());
    add_chunk(&mut out, b"tRNS", &FIRST_IS_CLEAR);
    let packed = compress_to_vec_zlib(&lines, packing.level());
    add_chunk(&mut out, b"IDAT", &packed);
    add_chunk(&mut out, b"IEND", &[]);
    out
}

fn add_chunk(out: &mut Vec<u8>, name: &[u8; 4], data: &[u8]) {
    out.extend((data.len() as u32).to_be_bytes());
    let start = out.len();
    out.extend(name);
    out.extend_from_slice(data);
    let checksum = crc32fast::hash(&out[start..]);
    out.extend(checksum.to_be_bytes());
}
