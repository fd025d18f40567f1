//! What is written on a net: the names of faces, and the letters, marks and brackets on stickers.

use super::canvas::Canvas;
use super::pixels::{Cover, NetPainter};
use super::subject::Subject;
use crate::puzzle::Block;
use crate::render::{Anchor, Label, LabelKind, Shown, Slot};
use crate::tui::state::Point;
use crate::tui::widgets::text::rule;
use ratatui::style::{Modifier, Style};
use ratatui::text::Span;

/// Blocks are numbered with one digit or letter, going round after that.
const BLOCK_RADIX: u32 = 36;

/// Headings within the figure, and the names of faces.
pub fn draw_labels(painter: &NetPainter, canvas: &mut Canvas) {
    for label in &painter.sheet.labels {
        draw_label(painter, label, canvas);
    }
}

fn draw_label(painter: &NetPainter, label: &Label, canvas: &mut Canvas) {
    let subject = painter.subject;
    let theme = subject.theme;
    let cell = Point::new(label.column, label.row);
    let grip = subject.puzzle().grip_named(&label.text);
    let is_picked = grip.is_some() && grip == subject.highlights.picked;
    if let LabelKind::Heading { width } = label.kind {
        let style = if is_picked { theme.chosen } else { theme.text };
        let heading = rule(&label.text, "", width, style, theme);
        return canvas.line(painter.corner + cell, &heading);
    }
    let is_blocked = grip.is_some_and(|grip| subject.highlights.blocked.contains(&grip));
    let style = match painter.upper_cover(cell) {
        _ if is_picked => theme.chosen,
        Cover::Face | Cover::Backdrop if !theme.is_plain() => theme.text.bg(theme.face),
        // On a sticker, a name could be taken for the letter of its colour.
        Cover::Sticker(_) if subject.inks.has_letters() => return,
        Cover::Sticker(shown) if is_blocked || has_room_for_name(painter, shown) => {
            subject.sticker_style(shown)
        }
        _ => return,
    };
    let cross = if is_blocked { "×" } else { "" };
    let name = Span::styled(format!("{cross}{}", label.text), style);
    canvas.centred(painter.corner + cell, name);
}

/// A sticker of a piece that is turned may need the room for its mark.
fn has_room_for_name(painter: &NetPainter, shown: Shown) -> bool {
    let subject = painter.subject;
    let is_turned = *subject.look.position.attitude(shown.piece) != subject.look.frame;
    painter.sheet.names_fit && !(subject.has_marks() && is_turned)
}

/// What encloses a sticker's text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Brackets {
    None,
    Cursor,
    Home,
}

impl Brackets {
    fn of(subject: &Subject, slot: Slot) -> Self {
        if subject.cursor == Some(slot) {
            Self::Cursor
        } else if subject.highlights.homes.contains(&slot.place) {
            Self::Home
        } else {
            Self::None
        }
    }

    /// The text in these brackets, or as much of both as matters most in `width` columns.
    fn around(self, text: &str, width: usize) -> String {
        let both_fit = text.chars().count() + 2 <= width;
        match self {
            Self::None => text.to_owned(),
            Self::Cursor if both_fit => format!("<{text}>"),
            Self::Cursor => "<>".to_owned(),
            Self::Home if both_fit || text.is_empty() => format!("[{text}]"),
            Self::Home => format!("{text}]"),
        }
    }
}

pub fn draw_sticker_texts(painter: &NetPainter, canvas: &mut Canvas) {
    let sheet = painter.sheet;
    for (index, &slot) in sheet.slots.iter().enumerate() {
        let Anchor { column, row, width } = sheet.anchors[index];
        let middle = painter.corner + Point::new(column, row);
        if width > 0
            && canvas.shows(middle)
            && let Some(text) = sticker_text(painter, slot, painter.shown[index], width)
        {
            canvas.centred(middle, text);
        }
    }
}

/// What to write on a sticker that is `width` columns wide, if anything.
fn sticker_text(
    painter: &NetPainter,
    slot: Slot,
    shown: Option<Shown>,
    width: usize,
) -> Option<Span<'static>> {
    let subject = painter.subject;
    let brackets = Brackets::of(subject, slot);
    let text = match shown {
        Some(shown) if subject.is_lit(shown.piece) => inscription(painter, shown, width),
        _ => String::new(),
    };
    if text.is_empty() && brackets == Brackets::None {
        return None;
    }
    // Without colours one cell keeps the sticker's letter, unless brackets need it.
    let room = if subject.theme.is_plain() && brackets == Brackets::None {
        (width - 1).max(1)
    } else {
        width
    };
    let text = shortened(&brackets.around(&text, width), room);
    Some(Span::styled(text, text_style(subject, shown, brackets)))
}

fn text_style(subject: &Subject, shown: Option<Shown>, brackets: Brackets) -> Style {
    let style = match shown {
        Some(shown) => subject.sticker_style(shown),
        None => subject.theme.text,
    };
    match brackets {
        Brackets::Cursor if subject.theme.is_plain() => {
            style.add_modifier(Modifier::BOLD | Modifier::REVERSED)
        }
        Brackets::Cursor => style.add_modifier(Modifier::BOLD),
        _ => style,
    }
}

/// A sticker's letter, its mark, the number of its block and its star: those that it has.
fn inscription(painter: &NetPainter, Shown { piece, colour }: Shown, width: usize) -> String {
    let subject = painter.subject;
    let is_plain = subject.theme.is_plain();
    let mut text = String::new();
    let is_lettered = subject.inks.has_letters() || subject.highlights.followed == Some(piece);
    if is_lettered && !is_plain {
        let name = &subject.puzzle().colours()[colour.index()];
        if name.chars().count() < width {
            text.push_str(name);
        } else {
            text.push(subject.inks.initial(colour));
        }
    }
    if subject.has_marks() {
        text.push_str(&subject.mark(piece));
    }
    // Where no seams show what is glued, each block has a number.
    if (is_plain || !painter.sheet.has_seams)
        && let Some(block) = subject.puzzle().block_of(piece)
    {
        text.push(block_digit(block));
    }
    if subject.highlights.starred == Some(piece) {
        text.push('*');
    }
    text
}

fn block_digit(block: Block) -> char {
    let number = (block.index() as u32 + 1) % BLOCK_RADIX;
    char::from_digit(number, BLOCK_RADIX).expect("a remainder is less than the radix")
}

/// Text cut to `length` characters. The plus of a mark such as `+2` is the first to be dropped.
fn shortened(text: &str, length: usize) -> String {
    let excess = text.chars().count().saturating_sub(length);
    text.replacen('+', "", excess)
        .chars()
        .take(length)
        .collect()
}
