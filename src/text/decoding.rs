//! Undoing what editors, word processors and input methods do to text.

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// How far above the ASCII characters their full-width forms lie.
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// Decodes a file as editors save it: UTF-8 or UTF-16 with or without a byte-order mark, else
/// Windows-1252. Every line of the result ends in `\n` alone.
pub fn decode(bytes: Vec<u8>) -> String {
    let mut text = decode_characters(bytes);
    let mark_length = text.len() - text.trim_start_matches(BYTE_ORDER_MARK).len();
    text.drain(..mark_length);
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    text
}

fn decode_characters(bytes: Vec<u8>) -> String {
    match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        // With no mark, UTF-16 shows by the zeros beside its first two ASCII characters.
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => decode_utf16(&bytes, u16::from_le_bytes),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => decode_utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| decode_damaged(error.as_bytes())),
    }
}

fn decode_utf16(bytes: &[u8], read_unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes
        .chunks_exact(2)
        .map(|pair| read_unit([pair[0], pair[1]]))
        .collect();
    String::from_utf16_lossy(&units)
}

/// Decodes bytes that are not valid UTF-8. If some character beyond ASCII is valid, they are UTF-8
/// that was cut, and only the character at the cut is lost. Otherwise they are Windows-1252.
fn decode_damaged(bytes: &[u8]) -> String {
    let has_utf8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if has_utf8 {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let (text, _encoding, _had_errors) = encoding_rs::WINDOWS_1252.decode(bytes);
    text.into_owned()
}

/// The ASCII character that `c` stands for, if a word processor or an input method put it in place
/// of one. Any other character stays as it is.
pub fn plain(c: char) -> char {
    match c {
        '’' | '‘' | '′' | '´' | '`' | 'ʼ' | 'ʹ' | '‛' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐'..='―' | '−' => '-',
        // Characters with no width, and the soft hyphen.
        BYTE_ORDER_MARK | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - FULL_WIDTH_OFFSET)
            .expect("each full-width form has an ASCII character"),
        '²' => '2',
        '³' => '3',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}
