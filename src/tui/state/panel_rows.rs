//! The rows of the side panel's two lists.

use super::game::Game;
use super::inspector::{Focus, Selection, Sort};
use crate::puzzle::{Piece, PieceType};
use std::cmp::Reverse;

/// A row of the Orbits panel.
#[derive(Clone, Copy, Debug)]
pub struct TreeRow {
    pub selection: Selection,
    /// How many open rows it is inside.
    pub depth: usize,
}

/// The rows of the Orbits panel: types, which open into orbits, which open into pieces.
pub fn tree_rows(game: &Game) -> Vec<TreeRow> {
    let mut rows = Vec::new();
    for piece_type in listed_types(game) {
        add_row(game, Selection::Type(piece_type), 0, &mut rows);
    }
    rows
}

fn add_row(game: &Game, selection: Selection, depth: usize, rows: &mut Vec<TreeRow>) {
    rows.push(TreeRow { selection, depth });
    if game.inspector().is_open(selection) {
        for child in children(game, selection) {
            add_row(game, child, depth + 1, rows);
        }
    }
}

fn listed_types(game: &Game) -> Vec<PieceType> {
    let puzzle = game.puzzle();
    let mut types: Vec<PieceType> = puzzle
        .types()
        .filter(|&piece_type| is_type_listed(game, piece_type))
        .collect();
    match game.inspector().sort() {
        Sort::Usual => {}
        Sort::Name => types.sort_by_key(|&piece_type| puzzle.type_name(piece_type)),
        Sort::Size => types.sort_by_key(|&piece_type| Reverse(puzzle.pieces_of(piece_type).len())),
        Sort::Unsolved => {
            types.sort_by_cached_key(|&piece_type| Reverse(unsolved_count(game, piece_type)));
        }
    }
    types
}

fn is_type_listed(game: &Game, piece_type: PieceType) -> bool {
    let name = game.puzzle().type_name(piece_type).to_lowercase();
    let pieces = game.puzzle().pieces_of(piece_type);
    name.contains(game.inspector().search()) && pieces.iter().any(|&piece| game.is_listed(piece))
}

fn unsolved_count(game: &Game, piece_type: PieceType) -> usize {
    let pieces = game.puzzle().pieces_of(piece_type);
    pieces.len() - game.solved_count(pieces)
}

/// A type opens into its orbits. It opens straight into pieces, as an orbit does, if it is a single
/// orbit or if each piece is an orbit by itself.
fn children(game: &Game, parent: Selection) -> Vec<Selection> {
    let pieces = game.pieces_of(&parent);
    if let Selection::Type(piece_type) = parent
        && let Some(census) = game.findings().census()
    {
        let orbits: Vec<Selection> = census
            .of_type(piece_type)
            .map(|orbit| Selection::Orbit(orbit.id))
            .collect();
        if (2..pieces.len()).contains(&orbits.len()) {
            return orbits;
        }
    }
    let listed = pieces.iter().filter(|&&piece| game.is_listed(piece));
    listed.map(|&piece| Selection::Piece(piece)).collect()
}

/// The pieces of the Grips panel: those of the chosen type, or else one for each block and each
/// loose piece. With the focus it lists every type, so that any can be reached. A filter or a stage
/// narrows it, but leaves a piece that is chosen.
pub fn table_pieces(game: &Game) -> Vec<Piece> {
    let puzzle = game.puzzle();
    let has_focus = game.inspector().focus() == Focus::Grips;
    let mut pieces: Vec<Piece> = match game.chosen_type() {
        Some(piece_type) if !has_focus => puzzle.pieces_of(piece_type).to_vec(),
        _ => puzzle
            .types()
            .flat_map(|piece_type| puzzle.pieces_of(piece_type))
            .copied()
            .filter(|&piece| puzzle.leads(piece))
            .collect(),
    };
    let selection = game.inspector().selection();
    pieces.retain(|&piece| {
        // With the focus the choice follows the rows, so it must not change them.
        let is_chosen = selection == Some(Selection::Piece(piece)) && !has_focus;
        game.is_listed(piece) && (is_chosen || passes_filter(game, piece))
    });
    pieces
}

pub fn passes_filter(game: &Game, piece: Piece) -> bool {
    let filter = game.toolbox().filter();
    filter.is_none_or(|named| named.filter.holds(game.look(), piece))
}

/// The row of the first chosen piece among these, or else the top row.
pub fn row_of_chosen(game: &Game, pieces: &[Piece]) -> usize {
    let chosen = game.chosen_pieces();
    let found = pieces.iter().position(|piece| chosen.contains(piece));
    found.unwrap_or(0)
}
