//! What is written on one sticker: its letter, its mark, its star and its brackets.

use super::subject::Subject;
use crate::puzzle::{Block, Piece};
use crate::render::{Shown, Whose};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;

/// Blocks are numbered with one digit or letter, going round after that.
const BLOCK_RADIX: u32 = 36;

/// What encloses a sticker's text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    Cursor,
    Home,
}

impl Brackets {
    fn of(subject: &Subject, whose: Whose) -> Option<Self> {
        let slot = subject.look.slot_of(whose)?;
        if subject.cursor == Some(slot) {
            Some(Self::Cursor)
        } else if subject.highlights.homes.contains(&slot.place) {
            Some(Self::Home)
        } else {
            None
        }
    }

    fn around(self, text: &str) -> String {
        match self {
            Self::Cursor => format!("<{text}>"),
            Self::Home => format!("[{text}]"),
        }
    }

    /// What stands for them where they would crowd the text out.
    fn as_modifier(self) -> Modifier {
        match self {
            Self::Cursor => Modifier::BOLD | Modifier::REVERSED,
            Self::Home => Modifier::UNDERLINED,
        }
    }

    /// What stands for them on a sticker of one cell that has no text.
    fn as_sign(self) -> &'static str {
        match self {
            Self::Cursor => "+",
            Self::Home => "o",
        }
    }
}

/// One way to write an inscription.
pub struct Wording {
    pub text: String,
    pub style: Style,
}

pub struct StickerText {
    /// The name of its colour, and the letter that stands for that.
    name: String,
    letter: String,
    /// Its mark, the number of its block and its star.
    signs: String,
    brackets: Option<Brackets>,
    style: Style,
}

impl StickerText {
    /// `None` if there is nothing to write.
    pub fn of(subject: &Subject, whose: Whose, shown: Option<Shown>) -> Option<Self> {
        let mut inscription = Self {
            name: String::new(),
            letter: String::new(),
            signs: String::new(),
            brackets: Brackets::of(subject, whose),
            style: subject.theme.text,
        };
        if let Some(shown) = shown {
            inscription.style = subject.sticker_style(shown);
            if subject.is_lit(shown.piece) {
                inscription.add_letter(subject, shown);
                inscription.signs = signs(subject, shown.piece);
            }
        }
        if inscription.brackets == Some(Brackets::Cursor) {
            inscription.style = inscription.style.add_modifier(Modifier::BOLD);
            if subject.theme.is_plain() {
                inscription.style = inscription.style.add_modifier(Modifier::REVERSED);
            }
        }
        let has_text = !inscription.letter.is_empty() || !inscription.signs.is_empty();
        (has_text || inscription.brackets.is_some()).then_some(inscription)
    }

    /// Whether any sticker may have an inscription.
    pub fn are_any(subject: &Subject) -> bool {
        let highlights = subject.highlights;
        subject.cursor.is_some()
            || subject.inks.has_letters()
            || subject.has_marks()
            || highlights.followed.is_some()
            || highlights.starred.is_some()
            || !highlights.homes.is_empty()
    }

    /// Without colours a sticker is already made of its letter.
    fn add_letter(&mut self, subject: &Subject, Shown { piece, colour }: Shown) {
        let is_lettered = subject.inks.has_letters() || subject.highlights.followed == Some(piece);
        if is_lettered && !subject.theme.is_plain() {
            self.name = subject.puzzle().colours()[colour.index()].clone();
            self.letter = subject.inks.initial(colour).to_string();
        }
    }

    /// The whole inscription, with the colour's name and then with its letter.
    pub fn whole(&self) -> [Wording; 2] {
        [&self.name, &self.letter].map(|colour| {
            let text = format!("{colour}{}", self.signs);
            Wording {
                text: match self.brackets {
                    Some(brackets) => brackets.around(&text),
                    None => text,
                },
                style: self.style,
            }
        })
    }

    /// As much as fits in some columns. Brackets become a style, so that they cover no sign; then
    /// the plus of a mark such as `+2` goes, and then the letter.
    pub fn squeezed(&self, width: usize) -> Wording {
        let mut style = self.style;
        let mut text = format!("{}{}", self.letter, self.signs);
        if text.width() > width {
            text = text.replacen('+', "", 1);
        }
        if text.width() > width && !self.signs.is_empty() {
            text = self.signs.replacen('+', "", 1);
        }
        if let Some(brackets) = self.brackets {
            style = style.add_modifier(brackets.as_modifier());
            if text.is_empty() {
                text = brackets.as_sign().to_owned();
            }
        }
        Wording {
            text: text.chars().take(width).collect(),
            style,
        }
    }
}

fn signs(subject: &Subject, piece: Piece) -> String {
    let mut signs = String::new();
    if subject.has_marks() {
        signs.push_str(&subject.mark(piece));
    }
    // Where whole cells leave no seams to show what is glued, each block has a number.
    if !subject.theme.has_half_blocks()
        && let Some(block) = subject.puzzle().block_of(piece)
    {
        signs.push(block_digit(block));
    }
    // Nor do they show a piece's shape well enough to tell that it is out of it.
    if !subject.theme.has_half_blocks() && subject.look.place(piece).is_none() {
        signs.push('/');
    }
    if subject.highlights.starred == Some(piece) {
        signs.push('*');
    }
    signs
}

fn block_digit(block: Block) -> char {
    let number = (block.index() as u32 + 1) % BLOCK_RADIX;
    char::from_digit(number, BLOCK_RADIX).expect("a remainder is less than the radix")
}
