//! Whether the bytes from an Esc on are a terminal's sequence or a person's keys.
//!
//! ECMA-48 alone would take `ESC [ i` for a sequence, but no terminal sends that, and people do. So
//! a short form counts only if terminals send it, or if it came faster than anyone types.

use super::token::{BEL, DEL, ESC};

/// A control sequence with a body this long was not typed.
const LONG_BODY: usize = 16;
/// The most bytes that a body has without a digit: a private mark and an intermediate.
const BODY_WITHOUT_DIGITS: usize = 2;
/// The longest body of a key that starts with `ESC O`, as in `1;16`.
const SS3_BODY: usize = 4;
/// The most digits in the number with which an OSC string starts.
const OSC_DIGITS: usize = 4;
/// The button, column and row of an X10 mouse report.
const MOUSE_BYTES: usize = 3;
/// A string that starts as no known reply does is someone typing, once it has paused more often.
const STRING_PAUSES: usize = 2;

/// How replies begin: the terminal's version, its unit's id, a setting or state, and a capability.
const DCS_OPENINGS: &[&[u8]] = &[b">|", b"!|", b"0$", b"1$", b"2$", b"0+", b"1+"];
/// How kitty's replies about pictures begin.
const APC_OPENINGS: &[&[u8]] = &[b"Gi=", b"GI="];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// The start of a sequence, or else keys.
    Doubtful,
    /// The start of a sequence, which no one would type.
    Begun,
    Whole,
    /// No sequence goes on with the last byte.
    Broken,
}

/// How the bytes arrived.
#[derive(Clone, Copy)]
pub struct Pace {
    /// Whether the last came together with the one before.
    pub is_hurried: bool,
    /// How many of those after the first two did not.
    pub pauses: usize,
}

/// Judges the last of some bytes that start with Esc. No shorter run of them was whole or broken.
pub fn judge(bytes: &[u8], pace: Pace) -> Verdict {
    match bytes {
        [ESC] | [ESC, b'[' | b'O' | b']' | b'P' | b'_' | b'^' | b'X'] => Verdict::Doubtful,
        [ESC, b'[', b'[', rest @ ..] => console_key(rest),
        [ESC, b'[', b'M', report @ ..] => mouse_report(report, pace),
        [ESC, b'[', rest @ ..] => control_sequence(rest, pace),
        [ESC, b'O', body @ .., last] => single_shift(body, *last, pace),
        [
            ESC,
            introducer @ (b']' | b'P' | b'_' | b'^' | b'X'),
            text @ ..,
        ] => control_string(*introducer, text, pace),
        _ => Verdict::Broken,
    }
}

/// The Linux console's F1 to F5.
fn console_key(rest: &[u8]) -> Verdict {
    match rest {
        [] => Verdict::Doubtful,
        [b'A'..=b'E'] => Verdict::Whole,
        _ => Verdict::Broken,
    }
}

/// Each number is sent plus 32, in one byte, and as 0 if it does not fit.
fn mouse_report(report: &[u8], pace: Pace) -> Verdict {
    match report {
        [.., 1..b' '] => Verdict::Broken,
        _ if report.len() == MOUSE_BYTES => Verdict::Whole,
        [_, ..] if pace.is_hurried => Verdict::Begun,
        _ => Verdict::Doubtful,
    }
}

fn control_sequence(rest: &[u8], pace: Pace) -> Verdict {
    match rest {
        // This opens the `:` line, and starts no parameter.
        [b':'] => Verdict::Broken,
        // rxvt ends a key with this when Shift is held. Elsewhere it is an intermediate.
        [body @ .., b'$'] if is_number(body) => Verdict::Whole,
        [.., b' '..=b'?'] if is_unmistakable(rest) => Verdict::Begun,
        [.., b' '..=b'?'] if has_digit(rest) || rest.len() <= BODY_WITHOUT_DIGITS => {
            Verdict::Doubtful
        }
        [body @ .., last @ b'@'..=b'~'] if ends_control_sequence(body, *last, pace) => {
            Verdict::Whole
        }
        _ => Verdict::Broken,
    }
}

/// Whether a body has a private mark and a number, or two parameters, or is long.
fn is_unmistakable(body: &[u8]) -> bool {
    let is_private = matches!(body.first(), Some(b'<'..=b'?'));
    let has_second_parameter = matches!(body, [_, middle @ .., _] if middle.contains(&b';'));
    has_digit(body) && (is_private || has_second_parameter || body.len() >= LONG_BODY)
}

fn ends_control_sequence(body: &[u8], last: u8, pace: Pace) -> bool {
    match (body, last) {
        // Keys, and the focus coming and going.
        ([], b'A'..=b'I' | b'O'..=b'S' | b'Z') => true,
        // rxvt's arrows with Shift.
        ([], b'a'..=b'd') => pace.is_hurried,
        ([], _) => false,
        // Reports of the terminal's status, its window's state and its attributes.
        (b"0" | b"3", b'n') | (b"1" | b"2", b't') | (b">" | b"?", b'c') => true,
        // Keys with a number.
        (_, b'A'..=b'H' | b'P'..=b'S' | b'Z' | b'~' | b'^' | b'@') if has_digit(body) => true,
        ([_, _, ..], b'u') if has_digit(body) => true,
        _ => pace.is_hurried || is_unmistakable(body),
    }
}

fn single_shift(body: &[u8], last: u8, pace: Pace) -> Verdict {
    match last {
        b'A'..=b'F' | b'H' | b'M' | b'P'..=b'S' => Verdict::Whole,
        // rxvt's arrows with Ctrl, and the keypad in its application mode.
        b'a'..=b'd' | b'j'..=b'y' | b'X' if pace.is_hurried && body.is_empty() => Verdict::Whole,
        b'0'..=b'9' | b';' if body.len() < SS3_BODY => Verdict::Doubtful,
        _ => Verdict::Broken,
    }
}

fn control_string(introducer: u8, text: &[u8], pace: Pace) -> Verdict {
    match text {
        [.., ESC, b'\\'] => Verdict::Whole,
        [_, .., BEL] if introducer == b']' && !text.ends_with(&[ESC, BEL]) => Verdict::Whole,
        [.., ESC, _] => Verdict::Broken,
        [_, .., ESC] => string_opening(introducer, text, pace),
        [_, .., b'\t' | b'\n' | b'\r'] if pace.is_hurried => string_opening(introducer, text, pace),
        [.., ..b' ' | DEL] => Verdict::Broken,
        _ => string_opening(introducer, text, pace),
    }
}

/// Judges a string that has not ended, by how it starts.
fn string_opening(introducer: u8, text: &[u8], pace: Pace) -> Verdict {
    let as_reply = match introducer {
        // An OSC string starts with a number, unless it is the window's title or label.
        b']' if !matches!(text, [b'0'..=b'9' | b'l' | b'L', ..]) => return Verdict::Broken,
        b']' => numbered_opening(text),
        b'P' => listed_opening(text, DCS_OPENINGS),
        b'_' => listed_opening(text, APC_OPENINGS),
        _ => Verdict::Broken,
    };
    if as_reply == Verdict::Broken && pace.pauses <= STRING_PAUSES {
        return Verdict::Doubtful;
    }
    as_reply
}

fn numbered_opening(text: &[u8]) -> Verdict {
    let start = text.iter().take(OSC_DIGITS);
    let digits = start.take_while(|byte| byte.is_ascii_digit()).count();
    match text[digits..] {
        [] | [ESC] => Verdict::Doubtful,
        [b';', ..] => Verdict::Begun,
        _ => Verdict::Broken,
    }
}

fn listed_opening(text: &[u8], openings: &[&[u8]]) -> Verdict {
    if openings.iter().any(|opening| text.starts_with(opening)) {
        Verdict::Begun
    } else if openings.iter().any(|opening| opening.starts_with(text)) {
        Verdict::Doubtful
    } else {
        Verdict::Broken
    }
}

fn has_digit(bytes: &[u8]) -> bool {
    bytes.iter().any(u8::is_ascii_digit)
}

fn is_number(bytes: &[u8]) -> bool {
    !bytes.is_empty() && bytes.iter().all(u8::is_ascii_digit)
}
