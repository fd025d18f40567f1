//! From the terminal's events to keys and pastes. A slow link can cut an escape sequence after its first byte, which
//! then arrives as Esc and some letters; those are put back together here, so that they never twist anything.

use crate::keymap::{Code, Key};
use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
}

impl Input {
    pub fn key(&self) -> Option<Key> {
        if let Self::Key(key) = self {
            Some(*key)
        } else {
            None
        }
    }

    /// The code of a key with no modifier.
    pub fn code(&self) -> Option<Code> {
        self.key()?.plain()
    }
}

/// Milliseconds to hold a lone Esc, and to wait for the rest once a sequence has clearly begun.
const ESC_WAIT: u64 = 50;
const TAIL_WAIT: u64 = 400;

#[derive(Default)]
enum Held {
    #[default]
    Nothing,
    /// What has come after an Esc.
    Sequence(String),
    /// A paste whose start was cut. Its end marker never shows, so it ends when the keys stop.
    Paste(String),
}

#[derive(Default)]
pub struct Assembler {
    held: Held,
    deadline: u64,
}

fn key_of(event: KeyEvent) -> Option<Key> {
    let held = |modifier| event.modifiers.contains(modifier);
    let code = match event.code {
        KeyCode::Char(c) if held(KeyModifiers::CONTROL) => Code::Char(c.to_ascii_lowercase()),
        KeyCode::Char(c) if held(KeyModifiers::SHIFT) => Code::Char(c.to_ascii_uppercase()),
        KeyCode::Char(c) => Code::Char(c),
        KeyCode::F(number) => Code::Function(number),
        KeyCode::Tab if held(KeyModifiers::SHIFT) => Code::BackTab,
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
    };
    let key = Key {
        code,
        ctrl: held(KeyModifiers::CONTROL),
        alt: held(KeyModifiers::ALT),
    };
    // Some terminals send Backspace as Ctrl+H, and Enter as Ctrl+J.
    let same = [('h', Code::Backspace), ('j', Code::Enter)]
        .into_iter()
        .find(|(c, _)| key == Key::ctrl(*c));
    (event.kind != KeyEventKind::Release).then_some(same.map_or(key, |(_, code)| code.into()))
}

/// The key that a whole sequence, after its Esc, stands for.
fn decode(sequence: &str) -> Option<Code> {
    let number = sequence[1..sequence.len() - 1]
        .split(';')
        .next()
        .and_then(|number| number.parse::<u8>().ok());
    Some(match (sequence.chars().last()?, number) {
        ('A', _) => Code::Up,
        ('B', _) => Code::Down,
        ('C', _) => Code::Right,
        ('D', _) => Code::Left,
        ('H', _) | ('~', Some(1 | 7)) => Code::Home,
        ('F', _) | ('~', Some(4 | 8)) => Code::End,
        ('Z', _) => Code::BackTab,
        (last @ 'P'..='S', _) => Code::Function(last as u8 - b'O'),
        ('~', Some(2)) => Code::Insert,
        ('~', Some(3)) => Code::Delete,
        ('~', Some(5)) => Code::PageUp,
        ('~', Some(6)) => Code::PageDown,
        ('~', Some(number @ 11..=24)) => {
            Code::Function(number - 10 - u8::from(number > 15) - u8::from(number > 21))
        }
        _ => return None,
    })
}

impl Assembler {
    pub fn deadline(&self) -> Option<u64> {
        (!matches!(self.held, Held::Nothing)).then_some(self.deadline)
    }

    /// What is let go because nothing more came in time.
    pub fn expire(&mut self, now: u64) -> Vec<Input> {
        if now < self.deadline {
            Vec::new()
        } else {
            self.release()
        }
    }

    fn release(&mut self) -> Vec<Input> {
        match std::mem::take(&mut self.held) {
            Held::Sequence(tail) if tail.is_empty() => vec![Input::Key(Code::Esc.into())],
            Held::Paste(text) => vec![Input::Paste(text.trim_end_matches("[201~").to_owned())],
            _ => Vec::new(),
        }
    }

    pub fn feed(&mut self, event: Event, now: u64) -> Vec<Input> {
        let key = match event {
            Event::Key(event) => key_of(event),
            Event::Paste(text) => {
                return self
                    .release()
                    .into_iter()
                    .chain([Input::Paste(text)])
                    .collect();
            }
            _ => None,
        };
        let Some(key) = key else { return Vec::new() };
        self.deadline = now + TAIL_WAIT;
        match (&mut self.held, key.plain()) {
            (Held::Paste(_), Some(Code::Esc)) => {}
            (Held::Paste(text), code) => text.push(if let Some(Code::Char(c)) = code {
                c
            } else {
                '\n'
            }),
            (Held::Sequence(tail), Some(Code::Char(c)))
                if c.is_ascii() && (!tail.is_empty() || c == '[' || c == 'O') =>
            {
                tail.push(c);
                if tail == "[200~" {
                    self.held = Held::Paste(String::new());
                } else if tail.len() > 1 && c >= '@' && tail != "[[" {
                    let code = decode(tail);
                    self.held = Held::Nothing;
                    return Vec::from_iter(code.map(|code| Input::Key(code.into())));
                }
            }
            (_, Some(Code::Esc)) => {
                let released = self.release();
                (self.held, self.deadline) = (Held::Sequence(String::new()), now + ESC_WAIT);
                return released;
            }
            _ => {
                return self
                    .release()
                    .into_iter()
                    .chain([Input::Key(key)])
                    .collect();
            }
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn feed(text: &str) -> Vec<Input> {
        let mut assembler = Assembler::default();
        let code = |c| match c {
            '\x1b' => KeyCode::Esc,
            '\r' => KeyCode::Enter,
            _ => KeyCode::Char(c),
        };
        let mut inputs: Vec<Input> = text
            .chars()
            .flat_map(|c| assembler.feed(Event::Key(code(c).into()), 0))
            .collect();
        inputs.extend(assembler.expire(1000));
        inputs
    }

    #[test]
    fn cut_sequences_come_back_whole() {
        let key = |code: Code| Input::Key(code.into());
        assert_eq!(feed("\x1b[Di"), [key(Code::Left), key(Code::Char('i'))]);
        assert_eq!(
            feed("\x1bOA\x1b[1;5C\x1b[17~"),
            [key(Code::Up), key(Code::Right), key(Code::Function(6))]
        );
        assert_eq!(feed("\x1b[?62;22c"), []);
        assert_eq!(
            feed("\x1bi\x1b"),
            [key(Code::Esc), key(Code::Char('i')), key(Code::Esc)]
        );
        assert_eq!(feed("\x1b[200~R U\rF"), [Input::Paste("R U\nF".to_owned())]);
    }
}
