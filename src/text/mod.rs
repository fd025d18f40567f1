//! Text that people wrote: decoding it, showing it safely, and pointing into it.

mod source;
mod unknown;

pub use source::{Fault, Located, Source, check_version};

pub use unknown::UnknownName;

use std::borrow::Cow;
use std::fmt::Display;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Decodes a file as editors save it: UTF-8 or UTF-16 with or without a byte-order mark, else Windows-1252.
pub fn decode(bytes: Vec<u8>) -> String {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &bytes
                .chunks_exact(2)
                .map(|pair| unit([pair[0], pair[1]]))
                .collect::<Vec<_>>(),
        )
    };
    let mut text = match bytes.as_slice() {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [1..=0x7f, 0, 1..=0x7f, 0, ..] => utf16(&bytes, u16::from_le_bytes),
        [0, 1..=0x7f, 0, 1..=0x7f, ..] => utf16(&bytes, u16::from_be_bytes),
        _ => String::from_utf8(bytes).unwrap_or_else(|error| decode_damaged(error.as_bytes())),
    };
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text
    }
}

/// Text with some whole characters of UTF-8 is UTF-8 that was cut, and loses only the character at the cut.
fn decode_damaged(bytes: &[u8]) -> String {
    if bytes.utf8_chunks().all(|chunk| chunk.valid().is_ascii()) {
        encoding_rs::WINDOWS_1252.decode(bytes).0.into_owned()
    } else {
        String::from_utf8_lossy(bytes).into_owned()
    }
}

/// The ASCII character that a word processor or an input method replaced by `c`.
pub fn plain(c: char) -> char {
    match c {
        '’' | '‘' | '′' | '´' | '`' | 'ʼ' | 'ʹ' | '‛' => '\'',
        '“' | '”' | '„' | '″' => '"',
        '‐'..='―' | '−' => '-',
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' => ' ',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '²' => '2',
        '³' => '3',
        _ if !c.is_ascii() && c.is_whitespace() => ' ',
        _ => c,
    }
}

/// Replaces whatever a terminal would act on, line breaks included, so that text stays text.
pub fn printable(text: &str) -> Cow<'_, str> {
    let acts =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(acts) {
        return Cow::Borrowed(text);
    }
    let shown = |c: char| if c.is_whitespace() { ' ' } else { '?' };
    Cow::Owned(
        text.chars()
            .map(|c| if acts(c) { shown(c) } else { c })
            .collect(),
    )
}

/// Cuts `text` to `width` columns, with an ellipsis where something was cut.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used < width
    };
    text.chars()
        .take_while(fits)
        .chain((width > 0).then_some('…'))
        .collect()
}

/// A user's word in backquotes, fit for a message.
pub fn quoted(word: &str) -> String {
    format!("`{}`", clip(&printable(word), 60))
}

/// The place of a name among others: spelled exactly if there is one, else in any case.
pub fn position_of<'a>(
    name: &str,
    mut names: impl Iterator<Item = &'a str> + Clone,
) -> Option<usize> {
    names
        .clone()
        .position(|known| known == name)
        .or_else(|| names.position(|known| known.eq_ignore_ascii_case(name)))
}

/// The candidate most like `word`; earlier candidates win ties.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).collect();
    let lower = word.to_lowercase();
    candidates.into_iter().min_by_key(|candidate| {
        let folded = candidate.to_lowercase();
        let distance = strsim::damerau_levenshtein(&lower, &folded);
        let extends = lower.len() > 2 && folded.contains(&lower);
        (
            distance > 1 && !extends,
            distance,
            strsim::levenshtein(&word, candidate),
        )
    })
}

/// TRANSITIONAL: use [`UnknownName`].
pub fn unknown<'a>(
    kind: &'static str,
    word: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> String {
    UnknownName::new(kind, word, candidates).to_string()
}

/// Digits in threes: `1,048,576`.
pub fn grouped(number: impl Display) -> String {
    let digits = number.to_string();
    let comma = |i: usize| (i > 0 && (digits.len() - i).is_multiple_of(3)).then_some(',');
    digits
        .chars()
        .enumerate()
        .flat_map(|(i, c)| comma(i).into_iter().chain([c]))
        .collect()
}

/// A whole number of any size in a few columns: `3,674,160` or `4.33×10^19`.
pub fn magnitude(number: impl Display) -> String {
    let digits = number.to_string();
    if digits.len() <= 9 {
        return grouped(digits);
    }
    let head = (digits[..4].parse::<u32>().unwrap_or(0) + 5) / 10;
    let (head, exponent) = if head == 1000 {
        (100, digits.len())
    } else {
        (head, digits.len() - 1)
    };
    format!("{}.{:02}×10^{exponent}", head / 100, head % 100)
}

/// `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let clean = "R U’\nWürfel\n";
        let windows = clean.replace('\n', "\r\n");
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            format!("\u{feff}{windows}").into_bytes(),
            [&[0xff, 0xfe], &utf16[..]].concat(),
            utf16,
            b"R U\x92\rW\xfcrfel\r".to_vec(),
        ] {
            assert_eq!(decode(bytes), clean);
        }
    }

    #[test]
    fn control_codes_become_text() {
        assert_eq!(printable("a\x1b]0;x\x07\nb\u{9b}"), "a?]0;x? b?");
    }

    #[test]
    fn a_longer_name_that_holds_the_word_is_suggested() {
        assert_eq!(
            nearest("complex-3x3", ["3x3x3", "complex-fano", "complex-3x3x3"]),
            Some("complex-3x3x3")
        );
    }

    #[test]
    fn large_numbers_round() {
        assert_eq!(magnitude(43_252_003_274_489_856_000u128), "4.33×10^19");
        assert_eq!(magnitude(9_996_000_000u64), "1.00×10^10");
        assert_eq!(magnitude(3_674_160), "3,674,160");
    }
}
