//! Tests of decoding, showing and locating text.

use super::{Fault, Source, UnknownName, clip, decode, magnitude, nearest, printable};

#[test]
fn every_encoding_gives_the_same_text() {
    let clean = "R U’\nWürfel\n";
    let windows = clean.replace('\n', "\r\n");
    let marked_utf8 = format!("\u{feff}{windows}").into_bytes();
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let marked_utf16 = [&[0xff, 0xfe], &utf16[..]].concat();
    let windows_1252 = b"R U\x92\rW\xfcrfel\r".to_vec();
    for bytes in [marked_utf8, marked_utf16, utf16, windows_1252] {
        assert_eq!(decode(bytes), clean);
    }
}

#[test]
fn control_codes_become_text() {
    // The escape sequence would set the title of the window.
    assert_eq!(printable("a\x1b]0;x\x07\nb\u{9b}"), "a?]0;x? b?");
}

#[test]
fn clipping_leaves_room_for_the_ellipsis() {
    assert_eq!(clip("cube", 4), "cube");
    assert_eq!(clip("cube", 3), "cu…");
    assert_eq!(clip("魔方魔方", 4), "魔…");
    assert_eq!(clip("cube", 0), "");
}

#[test]
fn a_longer_name_that_holds_the_word_is_suggested() {
    let names = ["3x3x3", "complex-fano", "complex-3x3x3"];
    assert_eq!(nearest("complex-3x3", names), Some("complex-3x3x3"));
}

#[test]
fn large_numbers_round() {
    assert_eq!(magnitude(43_252_003_274_489_856_000u128), "4.33×10^19");
    assert_eq!(magnitude(9_996_000_000u64), "1.00×10^10");
    assert_eq!(magnitude(3_674_160), "3,674,160");
}

#[test]
fn a_located_fault_marks_its_place_in_the_line() {
    let source = Source::new("moves/mine.txt", "R U\nF’ Q D\n");
    let start = source.text.find('Q').unwrap();
    let cause = UnknownName::new("move", "Q", []);
    let located = source.locate(Fault::new(start..start + 1, cause));
    assert_eq!(
        format!("{located:#}"),
        "moves/mine.txt, line 2, column 4: unknown move `Q`\n  F’ Q D\n     ^"
    );
    assert_eq!(located.brief(), "mine.txt, line 2: unknown move `Q`");
}
