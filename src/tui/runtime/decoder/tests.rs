//! Keys, replies and pastes, whole and cut.

use super::trial::{Packet, Trial, try_decoder};
use super::wait;
use crate::keymap::{Code, Key};
use crate::limits::{LINE_BYTES, SEQUENCE_BYTES};
use crate::tui::input::{Button, Gesture, Input, Mouse};
use crate::tui::state::{Point, Stride};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// What terminals send, and the name of the key.
const KEYS: &[(&str, &str)] = &[
    ("é", "é"),
    ("😀", "😀"),
    ("\r", "enter"),
    ("\n", "enter"),
    ("\x7f", "backspace"),
    ("\x08", "backspace"),
    ("\0", "ctrl+space"),
    ("\x1a", "ctrl+z"),
    ("\x1c", "ctrl+4"),
    ("\x1b[A", "up"),
    ("\x1bOB", "down"),
    ("\x1b[1;5C", "ctrl+right"),
    ("\x1b[5C", "ctrl+right"),
    ("\x1b[1;3D", "alt+left"),
    ("\x1b[1;2D", "left"),
    ("\x1b[H", "home"),
    ("\x1bOF", "end"),
    ("\x1b[1~", "home"),
    ("\x1b[8~", "end"),
    ("\x1b[2~", "insert"),
    ("\x1b[3;5~", "ctrl+delete"),
    ("\x1b[3^", "ctrl+delete"),
    ("\x1b[5$", "pageup"),
    ("\x1b[6~", "pagedown"),
    ("\x1b[Z", "shift+tab"),
    ("\x1bOP", "f1"),
    ("\x1bO5Q", "ctrl+f2"),
    ("\x1bOR", "f3"),
    ("\x1b[1;3S", "alt+f4"),
    ("\x1b[[E", "f5"),
    ("\x1b[11~", "f1"),
    ("\x1b[17~", "f6"),
    ("\x1b[24~", "f12"),
    ("\x1b[27u", "esc"),
    ("\x1b[99;5u", "ctrl+c"),
    ("\x1b[114;2u", "R"),
    ("\x1b[59:58;2u", ":"),
    ("\x1b[9;2u", "shift+tab"),
    ("\x1b[57414u", "enter"),
    ("\x1b[57426u", "delete"),
    ("\x1b[27;5;111~", "ctrl+o"),
];

/// Keys that differ from typing only by coming in one piece.
const HURRIED_KEYS: &[(&str, &str)] = &[
    ("\x1br", "alt+r"),
    ("\x1bé", "alt+é"),
    ("\x1b]", "alt+]"),
    ("\x1b\x7f", "alt+backspace"),
    ("\x1b[a", "up"),
    ("\x1bOd", "ctrl+left"),
];

const REPLIES: &[&str] = &[
    "\x1b]11;rgb:1414/1919/1f1f\x1b\\",
    "\x1b]10;rgb:ffff/ffff/ffff\x07",
    "\x1b]4;1;rgb:cd/00/00\x07",
    "\x1bP>|XTerm(390)\x1b\\",
    "\x1bP1+r544e=787465726d\x1b\\",
    "\x1bP0$r\x1b\\",
    "\x1b_Gi=9;OK\x1b\\",
    "\x1b[?62;22c",
    "\x1b[?6c",
    "\x1b[>0;10;1c",
    "\x1b[>c",
    "\x1b[12;40R",
    "\x1b[1;1R",
    "\x1b[0n",
    "\x1b[?2004;1$y",
    "\x1b[4;2$y",
    "\x1b[?1u",
    "\x1b[6;20;10t",
    "\x1b[I",
    "\x1b[O",
    "\x1b[M ij",
    "\x1b[32;12;7M",
    "\x1b[105;1:3u",
    "\x1b[201~",
];

/// Strings that only their terminators tell from typing.
const FREE_STRINGS: &[&str] = &[
    "\x1b]lthe títle\x1b\\",
    "\x1bPqjunk\x1b\\",
    "\x1b_hidden\x1b\\",
    "\x1b^private\x1b\\",
    "\x1bXsome string\x1b\\",
];

const INTRODUCERS: [char; 7] = ['[', ']', 'P', 'O', '_', '^', 'X'];
const GAPS: [u64; 6] = [0, 5, 30, 80, 250, 450];

/// The inputs from packets that each come after the same pause.
fn decoded<T: AsRef<[u8]>>(pause: u64, packets: impl IntoIterator<Item = T>) -> Vec<Input> {
    let packets = Vec::from_iter(packets);
    let packets = packets.iter().map(AsRef::as_ref);
    Trial::of(&Vec::from_iter(
        packets.map(|bytes| Packet { pause, bytes }),
    ))
    .inputs
}

fn named(name: &str) -> Input {
    Input::Key(name.parse().unwrap())
}

fn typed(text: &str) -> Vec<Input> {
    let key = |character| match character {
        '\x1b' => Code::Esc,
        _ => Code::Char(character),
    };
    text.chars().map(key).map(Input::from).collect()
}

fn pasted(text: &str) -> Input {
    Input::Paste(text.to_owned())
}

/// The inputs as the app takes them when no key with Alt is bound.
fn without_alt(inputs: Vec<Input>) -> Vec<Input> {
    let mut plain = Vec::new();
    for input in inputs {
        match input {
            Input::Key(key) if key.alt => {
                plain.extend([Code::Esc.into(), Input::Key(Key { alt: false, ..key })]);
            }
            _ => plain.push(input),
        }
    }
    plain
}

/// Checks some bytes, and an `i` after them, when they are cut once: anywhere, by any of the gaps.
#[track_caller]
fn assert_survives_a_cut(text: &str, meaning: &[Input]) {
    for gap in GAPS {
        for cut in 0..text.len() {
            let (start, rest) = text.as_bytes().split_at(cut);
            let mut expected = [meaning, &typed("i")].concat();
            if start == b"\x1b" && gap >= wait::ESC {
                expected.insert(0, Code::Esc.into());
            }
            let inputs = decoded(gap, [start, rest, b"i"]);
            assert_eq!(inputs, expected, "{text:?} cut at {cut} by {gap} ms");
        }
    }
}

#[test]
fn every_form_of_a_key_is_that_key_wherever_it_is_cut() {
    for (text, name) in KEYS {
        assert_survives_a_cut(text, &[named(name)]);
    }
    for (text, name) in HURRIED_KEYS {
        assert_eq!(decoded(0, [text]), [named(name)], "{text:?}");
    }
}

#[test]
fn a_reply_is_no_keys_wherever_it_is_cut() {
    for reply in [REPLIES, FREE_STRINGS].concat() {
        assert_survives_a_cut(reply, &[]);
    }
}

#[test]
fn a_mouse_report_is_its_gesture_wherever_it_is_cut() {
    let at = Point::new(11, 6);
    for (text, gesture) in [
        ("\x1b[<0;12;7M", Gesture::Press(Button::Left)),
        ("\x1b[<18;12;7M", Gesture::Press(Button::Right)),
        ("\x1b[<1;12;7m", Gesture::Release(Button::Middle)),
        ("\x1b[<32;12;7M", Gesture::Drag(Button::Left)),
        ("\x1b[<35;12;7M", Gesture::Hover),
        ("\x1b[<64;12;7M", Gesture::Wheel(Stride::down(-1))),
        ("\x1b[<67;12;7M", Gesture::Wheel(Stride::across(1))),
    ] {
        assert_survives_a_cut(text, &[Input::Mouse(Mouse { gesture, at })]);
    }
}

#[test]
fn a_malformed_mouse_report_is_nothing() {
    for body in [
        "0;12M",
        "0;12;7;1M",
        "0;;7M",
        "0;0;0M",
        "0;-3;7M",
        "0;+3;7M",
        "0;12:1;7M",
        "0;99999999999;7M",
        "3;12;7M",
        "64;12;7m",
        "128;12;7M",
        "0;12;7R",
    ] {
        assert_eq!(decoded(0, ["\x1b[<", body, "i"]), typed("i"), "{body}");
    }
    assert_eq!(decoded(0, ["\x1b[<0;12", "\x1b[A"]), [named("up")]);
    assert_eq!(decoded(wait::SILENCE, ["\x1b[<0;12;7", "i"]), typed("i"));
}

#[test]
fn a_reply_that_comes_a_byte_at_a_time_is_only_its_esc() {
    for reply in REPLIES {
        let bytes = reply.as_bytes().chunks(1);
        assert_eq!(decoded(250, bytes), typed("\x1b"), "{reply:?}");
    }
}

#[test]
fn a_tail_in_one_piece_is_no_keys_even_after_its_start_has_acted() {
    assert_eq!(decoded(1_500, ["\x1b", "[>0;10;1c"]), typed("\x1b"));
    assert_eq!(decoded(1_500, ["\x1b]", "11;?\x07"]), [named("alt+]")]);
}

#[test]
fn a_lone_esc_acts_soon() {
    let mut trial = Trial::default();
    trial.send(Packet {
        pause: 0,
        bytes: b"\x1b",
    });
    trial.wait(wait::ESC);
    assert_eq!(trial.inputs, typed("\x1b"));
}

#[test]
fn typing_after_esc_and_an_introducer_loses_no_key() {
    let lone_keys = (' '..='~').filter(|key| !key.is_ascii_uppercase());
    let words = [":help", "ijkfijkf", "1i", "---=", "?q", "\x1b\\", "[[]]"];
    let continuations = Vec::from_iter(lone_keys.map(String::from).chain(words.map(String::from)));
    for introducer in INTRODUCERS {
        for next in &continuations {
            let expected = typed(&format!("\x1b{introducer}{next}"));
            let keys = Vec::from_iter(next.chars().map(String::from));
            let together = [&[format!("\x1b{introducer}")], &keys[..]].concat();
            let apart = [&["\x1b".to_owned(), introducer.to_string()], &keys[..]].concat();
            for gap in [30, 150, 700] {
                assert_eq!(without_alt(decoded(gap, &together)), expected, "{gap} ms");
                assert_eq!(without_alt(decoded(gap, &apart)), expected, "{gap} ms");
            }
        }
        let burst = format!("\x1b{introducer}ijkf");
        assert_eq!(without_alt(decoded(0, [&burst])), typed(&burst));
    }
}

#[test]
fn an_arrows_bytes_typed_slowly_are_keys() {
    assert_eq!(decoded(wait::DOUBT, ["\x1b", "[", "D"]), typed("\x1b[D"));
}

#[test]
fn bytes_that_are_not_utf8_cost_no_key() {
    assert_eq!(decoded(0, [b"\xe9i\xff\x80j\xf0\x9fk"]), typed("ijk"));
    assert_eq!(decoded(0, [b"\x1b\xe9i"]), typed("\x1bi"));
}

#[test]
fn an_overlong_reply_is_consumed_in_bounded_memory() {
    let filler = "1".repeat(LINE_BYTES.max + SEQUENCE_BYTES.max);
    assert_eq!(decoded(0, ["\x1b]52;c;", &filler, "\x07i"]), typed("i"));
    assert_eq!(decoded(0, ["\x1bX", &filler, "\x1b\\i"]), typed("i"));
    assert_eq!(decoded(0, ["\x1b[?", &filler, "ci"]), typed("i"));
}

#[test]
fn a_key_after_typing_that_just_fits_in_a_sequence_is_a_key() {
    let typing = format!("\x1bX{}", "j".repeat(SEQUENCE_BYTES.max - 2));
    let inputs = without_alt(decoded(wait::SILENCE, [&typing, "i"]));
    assert_eq!(inputs, typed(&format!("{typing}i")));
}

#[test]
fn a_reply_with_no_end_gives_way_to_other_sequences_to_silence_and_to_long_typing() {
    assert_eq!(decoded(0, ["\x1b]11;rgb\x1b[A"]), [named("up")]);
    assert_eq!(decoded(wait::SILENCE, ["\x1b]11;rgb", "i"]), typed("i"));
    let typing = ["\x1b]11;rgb"].into_iter().chain(["i"; 50]);
    assert_eq!(decoded(wait::WHOLE / 50, typing), typed("i"));
}

#[test]
fn a_paste_is_one_input_wherever_it_is_cut() {
    let text = "R U\r\x1b[20é\x1b";
    assert_survives_a_cut(&format!("\x1b[200~{text}\x1b[201~"), &[pasted(text)]);
}

#[test]
fn a_paste_with_no_end_lapses_and_ctrl_c_needs_no_wait() {
    let inputs = decoded(wait::SILENCE, ["\x1b[200~R U", "\r"]);
    assert_eq!(inputs, [pasted("R U"), named("enter")]);
    let inputs = decoded(0, ["\x1b[200~R U", "\x03"]);
    assert_eq!(inputs, [pasted("R U"), named("ctrl+c")]);
}

#[test]
fn a_paste_that_stalls_is_never_keys() {
    let stall = 3 * wait::SILENCE;
    let packets = ["\x1b[200~R U", "\rF D\x1b", "[2", "01", "~", "i"];
    let expected = [pasted("R U"), pasted("\rF D"), named("i")];
    assert_eq!(decoded(stall, packets), expected);
}

#[test]
fn a_paste_past_the_limit_is_cut_off_and_its_rest_is_no_keys() {
    let text = "R".repeat(2 * LINE_BYTES.max);
    let inputs = decoded(0, ["\x1b[200~", &text, "\x1b[201~i"]);
    assert!(inputs == [pasted(&text[..=LINE_BYTES.max]), named("i")]);
}

/// A script for `try_decoder`: parts of sequences, pauses, and any bytes.
fn script() -> impl Strategy<Value = Vec<u8>> {
    let starts = &["\x1b", "\x1b[", "\x1b]", "\x1bP", "\x1bX", "\x1b[200~"][..];
    let cut_reply = (select(REPLIES), any::<usize>())
        .prop_map(|(reply, cut)| reply.as_bytes()[..=cut % reply.len()].to_vec());
    let part = prop_oneof![
        select(starts).prop_map(Vec::from),
        cut_reply,
        (0xf8..=u8::MAX).prop_map(|pause| vec![pause]),
        any::<u8>().prop_map(|byte| vec![byte]),
    ];
    proptest::collection::vec(part, 0..24).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_at_any_pace_keep_the_decoders_promises(script in script()) {
        try_decoder(&script);
    }

    #[test]
    fn replies_between_keys_change_nothing(
        pairs in proptest::collection::vec((select(REPLIES), select(KEYS)), 1..8),
        packet_size in 1..20_usize,
        pause in 0..wait::ESC,
    ) {
        let mut stream = String::new();
        let mut expected = Vec::new();
        for (reply, (text, name)) in pairs {
            stream.extend([reply, text]);
            expected.push(named(name));
        }
        prop_assert_eq!(decoded(pause, stream.as_bytes().chunks(packet_size)), expected);
    }
}
