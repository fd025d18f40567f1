//! From the terminal's events to keys and pastes. A slow link can cut an escape sequence after its
//! first byte, which then arrives as Esc and some letters; those are put back together here, so
//! that they never twist anything.

use crate::keymap::{Code, Key};
use crate::tui::input::Input;
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

/// Milliseconds to hold a lone Esc.
const ESC_WAIT: u64 = 50;
/// Milliseconds to wait for the rest, once a sequence has clearly begun.
const TAIL_WAIT: u64 = 400;

/// The markers around a paste, without their Esc.
const PASTE_START: &str = "[200~";
const PASTE_END: &str = "[201~";

#[derive(Default)]
enum Held {
    #[default]
    Nothing,
    /// What has come after an Esc.
    Sequence(String),
    /// A paste whose start marker was cut, so that its text arrives as keys. It ends when they
    /// stop, because crossterm swallows an end marker that arrives whole. One that was cut too
    /// arrives as text, and is trimmed off.
    Paste(String),
}

/// Holds back what may be the start of a sequence. Times are in milliseconds.
#[derive(Default)]
pub struct Decoder {
    held: Held,
    deadline: u64,
}

impl Decoder {
    /// When to call [`Self::expire`], if something is held.
    pub fn deadline(&self) -> Option<u64> {
        match self.held {
            Held::Nothing => None,
            _ => Some(self.deadline),
        }
    }

    /// What is let go because nothing more came in time.
    pub fn expire(&mut self, now: u64) -> Vec<Input> {
        if now < self.deadline {
            return Vec::new();
        }
        self.release()
    }

    /// The inputs that an event completes.
    pub fn feed(&mut self, event: Event, now: u64) -> Vec<Input> {
        match event {
            Event::Key(event) => match key_of(event) {
                Some(key) => self.feed_key(key, now),
                None => Vec::new(),
            },
            Event::Paste(text) => self.release_before(Input::Paste(text)),
            _ => Vec::new(),
        }
    }

    fn feed_key(&mut self, key: Key, now: u64) -> Vec<Input> {
        self.deadline = now + TAIL_WAIT;
        match (&mut self.held, key.plain()) {
            (Held::Paste(text), code) => {
                match code {
                    // The start of an end marker that was cut.
                    Some(Code::Esc) => {}
                    Some(Code::Char(character)) => text.push(character),
                    // Pasted line breaks and tabs arrive as other keys. They only separate words,
                    // so a newline serves for them all.
                    _ => text.push('\n'),
                }
                Vec::new()
            }
            (Held::Sequence(tail), Some(Code::Char(character))) if continues(tail, character) => {
                tail.push(character);
                let tail = std::mem::take(tail);
                self.take_sequence(tail, character)
            }
            (_, Some(Code::Esc)) => {
                let released = self.release();
                self.held = Held::Sequence(String::new());
                self.deadline = now + ESC_WAIT;
                released
            }
            _ => self.release_before(Input::Key(key)),
        }
    }

    /// Decodes a sequence if `last` ends it, and otherwise goes on holding it.
    fn take_sequence(&mut self, tail: String, last: char) -> Vec<Input> {
        if tail == PASTE_START {
            self.held = Held::Paste(String::new());
            return Vec::new();
        }
        // The first character, `[` or `O`, only opens the sequence. So does a second `[`, with
        // which the Linux console starts its function keys.
        let is_whole = tail.len() > 1 && is_final_byte(last) && tail != "[[";
        if !is_whole {
            self.held = Held::Sequence(tail);
            return Vec::new();
        }
        self.held = Held::Nothing;
        let parameters = &tail[1..tail.len() - 1];
        Vec::from_iter(code_of_sequence(parameters, last).map(Input::from))
    }

    /// Stops holding, and gives the input that was held, if it is one.
    fn release(&mut self) -> Vec<Input> {
        match std::mem::take(&mut self.held) {
            Held::Sequence(tail) if tail.is_empty() => vec![Code::Esc.into()],
            Held::Paste(text) => vec![Input::Paste(text.trim_end_matches(PASTE_END).to_owned())],
            // An unfinished sequence is dropped: as keys, its characters would twist the puzzle.
            Held::Sequence(_) | Held::Nothing => Vec::new(),
        }
    }

    fn release_before(&mut self, input: Input) -> Vec<Input> {
        let mut inputs = self.release();
        inputs.push(input);
        inputs
    }
}

/// Whether a character can come next in an escape sequence.
fn continues(tail: &str, character: char) -> bool {
    if tail.is_empty() {
        matches!(character, '[' | 'O')
    } else {
        character.is_ascii()
    }
}

/// Whether a character ends an escape sequence. Its parameters, such as digits and `;`, all come
/// before `@` in ASCII.
fn is_final_byte(character: char) -> bool {
    character >= '@'
}

fn key_of(event: KeyEvent) -> Option<Key> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let key = Key {
        code: code_of_event(event)?,
        ctrl: event.modifiers.contains(KeyModifiers::CONTROL),
        alt: event.modifiers.contains(KeyModifiers::ALT),
    };
    // Some terminals send Backspace as Ctrl+H, and Enter as Ctrl+J.
    if key == Key::ctrl('h') {
        Some(Code::Backspace.into())
    } else if key == Key::ctrl('j') {
        Some(Code::Enter.into())
    } else {
        Some(key)
    }
}

fn code_of_event(event: KeyEvent) -> Option<Code> {
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    Some(match event.code {
        KeyCode::Char(character) if ctrl => Code::Char(character.to_ascii_lowercase()),
        KeyCode::Char(character) if shift => Code::Char(character.to_ascii_uppercase()),
        KeyCode::Char(character) => Code::Char(character),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Tab if shift => Code::BackTab,
        KeyCode::BackTab => Code::BackTab,
        KeyCode::Tab => Code::Tab,
        KeyCode::Enter => Code::Enter,
        KeyCode::Esc => Code::Esc,
        KeyCode::Backspace => Code::Backspace,
        KeyCode::Delete => Code::Delete,
        KeyCode::Insert => Code::Insert,
        KeyCode::Up => Code::Up,
        KeyCode::Down => Code::Down,
        KeyCode::Left => Code::Left,
        KeyCode::Right => Code::Right,
        KeyCode::Home => Code::Home,
        KeyCode::End => Code::End,
        KeyCode::PageUp => Code::PageUp,
        KeyCode::PageDown => Code::PageDown,
        _ => return None,
    })
}

/// The key that a whole sequence stands for. Modifiers among its parameters are dropped.
fn code_of_sequence(parameters: &str, last: char) -> Option<Code> {
    Some(match last {
        'A' => Code::Up,
        'B' => Code::Down,
        'C' => Code::Right,
        'D' => Code::Left,
        'H' => Code::Home,
        'F' => Code::End,
        'Z' => Code::BackTab,
        // F1 to F4.
        'P'..='S' => Code::Function(last as u8 - b'P' + 1),
        '~' => {
            let number = parameters.split(';').next()?;
            numbered_code(number.parse().ok()?)?
        }
        _ => return None,
    })
}

/// The key of a sequence such as `[5~`. F1 to F5 are 11 to 15, F6 to F10 are 17 to 21, and F11 and
/// F12 are 23 and 24. Terminals do not send 16 or 22, which are read here as F5 and F10.
fn numbered_code(number: u8) -> Option<Code> {
    Some(match number {
        1 | 7 => Code::Home,
        2 => Code::Insert,
        3 => Code::Delete,
        4 | 8 => Code::End,
        5 => Code::PageUp,
        6 => Code::PageDown,
        11..=15 => Code::Function(number - 10),
        16..=21 => Code::Function(number - 11),
        22..=24 => Code::Function(number - 12),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Decodes text that arrives a character at a time.
    fn decoded(text: &str) -> Vec<Input> {
        let mut decoder = Decoder::default();
        let mut inputs = Vec::new();
        for character in text.chars() {
            let code = match character {
                '\x1b' => KeyCode::Esc,
                '\r' => KeyCode::Enter,
                _ => KeyCode::Char(character),
            };
            inputs.extend(decoder.feed(Event::Key(code.into()), 0));
        }
        inputs.extend(decoder.expire(TAIL_WAIT));
        inputs
    }

    #[test]
    fn cut_sequences_come_back_whole() {
        assert_eq!(
            decoded("\x1b[Di"),
            [Code::Left, Code::Char('i')].map(Input::from)
        );
        assert_eq!(
            decoded("\x1bOA\x1b[1;5C\x1b[17~"),
            [Code::Up, Code::Right, Code::Function(6)].map(Input::from)
        );
    }

    #[test]
    fn a_terminals_answer_is_no_key() {
        assert_eq!(decoded("\x1b[?62;22c"), []);
    }

    #[test]
    fn an_esc_that_starts_no_sequence_is_a_key() {
        assert_eq!(
            decoded("\x1bi\x1b"),
            [Code::Esc, Code::Char('i'), Code::Esc].map(Input::from)
        );
    }

    #[test]
    fn a_cut_paste_is_still_a_paste() {
        assert_eq!(
            decoded("\x1b[200~R U\rF"),
            [Input::Paste("R U\nF".to_owned())]
        );
    }
}
