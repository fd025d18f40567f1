//! The text that is drawn into a picture in pixels, where it can be sized to fit its sticker.

use super::colouring::Colouring;
use super::sticker_text::StickerText;
use super::subject::Subject;
use super::writing::is_quiet_name;
use crate::render::raster::{Anchor, Inscription};
use crate::render::{CELL_HEIGHT, CELL_WIDTH, Caption, Cell};
use crate::tui::state::Drawn;
use crate::tui::theme::rgb_of_colour;
use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthStr;

/// The heights of text, in points: the least that can be read, and the most that looks well.
const LEAST_HEIGHT: f64 = 9.0;
const GREATEST_HEIGHT: f64 = 22.0;

/// The part of a sticker's width that its text may take.
const FILL: f64 = 0.8;

/// The stickers' own texts, and the names that do not collide with those.
pub fn inscriptions(subject: &Subject, drawn: &Drawn, colouring: &Colouring) -> Vec<Inscription> {
    let mut inscriptions = Vec::new();
    if StickerText::are_any(subject) {
        for anchor in drawn.anchors() {
            let shown = colouring.shown[anchor.shapes.start];
            if let Some(text) = StickerText::of(subject, anchor.whose, shown) {
                inscriptions.push(on_sticker(anchor, &text));
            }
        }
    }
    for caption in &drawn.scene().captions {
        if is_quiet_name(subject, drawn, caption)
            && let Some(name) = name(subject, drawn, colouring, caption)
            && !inscriptions.iter().any(|other| collide(&name, other))
        {
            inscriptions.push(name);
        }
    }
    inscriptions
}

/// The height at which some text fills a sticker, taken as a square.
fn fitting_height(anchor: &Anchor, text: &str) -> f64 {
    let room = FILL * (anchor.area * CELL_WIDTH * CELL_HEIGHT).sqrt();
    let width_at_usual_height = text.width() as f64 * CELL_WIDTH;
    room.min(CELL_HEIGHT * room / width_at_usual_height)
}

fn on_sticker(anchor: &Anchor, text: &StickerText) -> Inscription {
    let [named, lettered] = text.whole();
    let wording = if fitting_height(anchor, &named.text) >= CELL_HEIGHT {
        named
    } else {
        lettered
    };
    Inscription {
        at: anchor.middle,
        height: fitting_height(anchor, &wording.text).clamp(LEAST_HEIGHT, GREATEST_HEIGHT),
        colour: ink_of(wording.style),
        text: wording.text,
    }
}

/// A name in the colour that reads on what lies under it. On a sticker that bears letters there is
/// none, since it could be taken for one.
fn name(
    subject: &Subject,
    drawn: &Drawn,
    colouring: &Colouring,
    caption: &Caption,
) -> Option<Inscription> {
    let mut name = Inscription {
        at: caption.at,
        text: caption.text.clone(),
        colour: ink_of(subject.theme.text),
        height: CELL_HEIGHT,
    };
    let cell = Cell::holding(caption.at);
    if let Some(anchor) = drawn.anchor_at(cell)
        && !drawn.scene().is_bare_at(caption.at)
        && let Some(shown) = colouring.shown[anchor.shapes.start]
    {
        if subject.inks.has_letters() {
            return None;
        }
        name.colour = ink_of(subject.sticker_style(shown));
        name.height = fitting_height(anchor, &name.text).min(CELL_HEIGHT);
        // Where stickers meet under a name, their borders would run through it.
        if anchor.middle.distance(caption.at) > name.height / 2.0 {
            name.at = anchor.middle;
        }
    }
    (name.height >= LEAST_HEIGHT).then_some(name)
}

fn ink_of(style: Style) -> [u8; 3] {
    rgb_of_colour(style.fg.unwrap_or(Color::Reset))
}

fn collide(one: &Inscription, other: &Inscription) -> bool {
    let widths = width(one) + width(other);
    let heights = one.height + other.height;
    2.0 * (one.at.x - other.at.x).abs() < widths && 2.0 * (one.at.y - other.at.y).abs() < heights
}

fn width(inscription: &Inscription) -> f64 {
    inscription.text.width() as f64 * inscription.height * CELL_WIDTH / CELL_HEIGHT
}
