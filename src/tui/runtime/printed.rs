//! A puzzle in colour, printed among a command's output instead of on a screen of its own.

use super::encoder::inline;
use super::terminal;
use crate::catalog::Kit;
use crate::puzzle::Level;
use crate::render::Look;
use crate::store::{ColourDepth, Store};
use crate::tui::state::Viewport;
use crate::tui::theme::{Environment, Theme};
use crate::tui::widgets::{Board, Frame, Highlights};
use ratatui::layout::Rect;
use std::ops::Range;

const MOST_COLUMNS: u16 = 90;
/// The heights that are tried, until the puzzle reads well. At the first, each sticker of a 3x3x3 has
/// two rows.
const HEIGHTS: Range<u16> = 21..100;

/// A position in colour, to print on the terminal. `None` if the terminal has no colours or no
/// room, or if the puzzle has stickers that are on no net.
pub fn printed(store: &Store, kit: &Kit, look: &Look, level: Level) -> Option<String> {
    // A broken config is no reason not to print; `twistty check` tells of it.
    let config = store.read_config().unwrap_or_default();
    let theme = Theme::new(ColourDepth::Auto, &config, Environment::detect());
    if theme.is_plain() || kit.needs_chips {
        return None;
    }
    let viewport = Viewport::default();
    let board = Board::new(kit, level, &viewport, &theme);
    let width = terminal::size()?.columns.min(MOST_COLUMNS);
    let area = HEIGHTS
        .map(|height| Rect::new(0, 0, width, height))
        .find(|&area| board.is_comfortable(area))?;
    let mut frame = Frame::new(area, theme.blank());
    board.draw(look, &Highlights::default(), area, &mut frame);
    Some(inline(frame.into_cells(), &theme))
}
