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

#[cfg(test)]
mod tests {
    use super::*;
    use miniz_oxide::inflate::decompress_to_vec_zlib;

    /// The name and data of each chunk, whose checksums must be right.
    fn chunks(file: &[u8]) -> Vec<(&[u8], &[u8])> {
        let mut rest = file.strip_prefix(SIGNATURE).unwrap();
        let mut chunks = Vec::new();
        while let Some((length, after)) = rest.split_first_chunk() {
            let (chunk, after) = after.split_at(4 + u32::from_be_bytes(*length) as usize);
            assert_eq!(after[..4], crc32fast::hash(chunk).to_be_bytes());
            chunks.push(chunk.split_at(4));
            rest = &after[4..];
        }
        chunks
    }

    #[test]
    fn a_png_decodes_to_its_image() {
        for packing in [Packing::Quick, Packing::Small] {
            let image = Image::patchy(1, 37, 23);
            let file = png(&image, packing);
            let [
                (b"IHDR", header),
                (b"PLTE", palette),
                (b"tRNS", [0]),
                (b"IDAT", packed),
                (b"IEND", []),
            ] = chunks(&file)[..]
            else {
                panic!("the chunks are not in order");
            };
            assert_eq!(header, [0, 0, 0, 37, 0, 0, 0, 23, 8, 3, 0, 0, 0]);
            assert_eq!(palette, image.palette.as_flattened());
            let lines = decompress_to_vec_zlib(packed).unwrap();
            let rows = lines
                .chunks(38)
                .map(|line| line.strip_prefix(&[0]).unwrap());
            assert_eq!(Vec::from_iter(rows).concat(), image.pixels);
        }
    }
}
