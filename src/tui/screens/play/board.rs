//! The board of the game in play, and what stands out on it.

use crate::puzzle::{Grip, Piece};
use crate::tui::state::{Game, Selection};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Board, Highlights, with_centers};
use rustc_hash::FxHashSet;

/// The board keeps the cursor in view; or, without one, the chosen type.
pub fn play_board<'a>(game: &'a Game, theme: &'a Theme) -> Board<'a> {
    let board = Board::new(game.kit(), game.level(), game.viewport(), theme);
    match game.inspector().cursor() {
        Some(cursor) => board.with_cursor(cursor.slot),
        None => board.with_type_in_hand(game.chosen_type()),
    }
}

pub fn play_highlights(game: &Game, blocked: &[Grip]) -> Highlights {
    let mut highlights = Highlights {
        picked: game.hand().picked_grip(),
        blocked: blocked.to_vec(),
        is_blind: game.is_blind(),
        ..Highlights::default()
    };
    if game.is_blind() {
        return highlights;
    }
    let pieces = game.puzzle().pieces();
    let listed = pieces.map(|piece| passes_filter(game, piece) && game.is_listed(piece));
    highlights.listed = Some(listed.collect());

    // A piece that has just blocked a move stands out instead of what is chosen.
    let obstacle = game.obstacle().map(Selection::Piece);
    if let Some(selection) = obstacle.or(game.inspector().selection()) {
        highlight_selection(game, selection, &mut highlights);
    } else if game.toolbox().filter().is_some() {
        let lit = game
            .puzzle()
            .pieces()
            .map(|piece| passes_filter(game, piece));
        highlights.lit = Some(lit.collect());
    }
    highlights
}

fn passes_filter(game: &Game, piece: Piece) -> bool {
    let filter = game.toolbox().filter();
    filter.is_none_or(|named| named.filter.holds(game.look(), piece))
}

/// Dims all but the selection. While the cursor is on the nets nothing is dimmed, and the piece
/// that belongs under the cursor is starred instead.
fn highlight_selection(game: &Game, selection: Selection, highlights: &mut Highlights) {
    let look = game.look();
    let chosen: FxHashSet<Piece> = game.pieces_of(&selection).iter().copied().collect();
    if let Selection::Piece(piece) = selection {
        highlights.followed = Some(piece);
        if game.obstacle().is_none() {
            highlights.homes = chosen.iter().map(|&piece| look.home(piece)).collect();
        }
    }
    match game.inspector().cursor() {
        Some(cursor) => {
            let owner = look.owner(cursor.slot.place);
            if !chosen.contains(&owner) {
                highlights.starred = Some(owner);
            }
        }
        None => {
            let lit = with_centers(game.puzzle(), |piece| chosen.contains(&piece));
            highlights.lit = Some(lit);
        }
    }
}
