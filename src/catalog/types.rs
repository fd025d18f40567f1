//! Names for piece types. The types themselves come from the group.

use super::definition::{At, Table, Word};
use crate::notation::parse_piece;
use crate::puzzle::{Piece, Puzzle, TypeInfo};
use crate::text::{Fault, printable};
use std::collections::BTreeMap;
use toml::Spanned;

/// The piece with the grips in a list.
pub fn piece_of(puzzle: &Puzzle, words: &Spanned<Vec<Word>>) -> Result<Piece, Fault> {
    parse_piece(
        puzzle,
        &words
            .get_ref()
            .iter()
            .map(|word| word.get_ref().as_str())
            .collect::<Vec<_>>()
            .join(" "),
    )
    .at(words)
}

/// `a` to `z`, then `aa`.
fn letters(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 {
        last.to_string()
    } else {
        format!("{}{last}", letters(index / 26 - 1))
    }
}

/// A name by what a piece shows, for pieces cut from a solid: `edge`, `center-2-3`, or `4c` beyond three dimensions.
fn by_stickers(puzzle: &Puzzle, piece: Piece, dimensions: usize) -> String {
    let holds = puzzle.holds(piece);
    let kind = match puzzle.stickers(piece).len() {
        _ if holds.is_empty() => "core".to_owned(),
        0 => "inner".to_owned(),
        count if dimensions > 3 => format!("{count}c"),
        count => ["center", "edge", "corner"][count.min(3) - 1].to_owned(),
    };
    let mut layers: Vec<usize> = holds
        .iter()
        .map(|hold| hold.layer + 1)
        .filter(|&layer| layer > 1)
        .collect();
    layers.sort_unstable();
    layers
        .iter()
        .fold(kind, |name, layer| format!("{name}-{layer}"))
}

/// Names and orders the types: those that the definition names come first. An abstract type is named by how many
/// grips it has, with a letter that follows the least of its pieces, so it never depends on how it was found.
pub fn name_types(
    puzzle: &mut Puzzle,
    given: Option<&Table<Vec<Word>>>,
    dimensions: Option<usize>,
) -> Result<(), Fault> {
    let types = puzzle.type_infos();
    let mut names: Vec<Option<String>> = vec![None; types.len()];
    let mut order = Vec::new();
    for (name, example) in given.into_iter().flatten() {
        let kind = puzzle.type_of(piece_of(puzzle, example)?).index();
        if let Some(other) = names[kind].replace(printable(name).into_owned()) {
            return Err(Fault::at(
                example,
                format!("this is the same type as `{other}`"),
            ));
        }
        order.push(kind);
    }

    let key = |piece: &Piece| {
        puzzle
            .holds(*piece)
            .iter()
            .map(|hold| (hold.layer, hold.grip, hold.map))
            .collect::<Vec<_>>()
    };
    let mut rest: Vec<usize> = (0..types.len())
        .filter(|&kind| names[kind].is_none())
        .collect();
    rest.sort_by_cached_key(|&kind| {
        let (first, least) = (
            types[kind].pieces[0],
            types[kind].pieces.iter().map(key).min().unwrap_or_default(),
        );
        let shown = puzzle.stickers(first).len();
        (
            shown == 0,
            if dimensions.is_some() {
                usize::MAX - shown
            } else {
                least.len()
            },
            least,
        )
    });
    let size = |kind: usize| puzzle.holds(types[kind].pieces[0]).len();
    let anti = |kind: usize| {
        puzzle
            .anti(types[kind].pieces[0])
            .map(|piece| puzzle.type_of(piece).index())
            .filter(|&anti| size(anti) < size(kind))
    };
    let mut alike: BTreeMap<String, Vec<usize>> = BTreeMap::new();
    for &kind in rest
        .iter()
        .filter(|&&kind| dimensions.is_some() || anti(kind).is_none())
    {
        let stem = match (dimensions, size(kind)) {
            (Some(dimensions), _) => by_stickers(puzzle, types[kind].pieces[0], dimensions),
            (None, 0) => "core".to_owned(),
            (None, size) => size.to_string(),
        };
        alike.entry(stem).or_default().push(kind);
    }
    for (stem, kinds) in alike {
        let taken = |name: &str| given.is_some_and(|given| given.contains_key(name));
        let plain = kinds.len() == 1 && !taken(&stem) && stem.parse::<usize>().is_err();
        let dash = if stem.ends_with(|c: char| c.is_ascii_digit()) {
            ""
        } else {
            "-"
        };
        let free = (0..)
            .map(|index| format!("{stem}{dash}{}", letters(index)))
            .filter(|name| !taken(name));
        kinds
            .into_iter()
            .zip(free)
            .for_each(|(kind, name)| names[kind] = Some(if plain { stem.clone() } else { name }));
    }
    let named = |kind: usize| {
        let name = names[kind]
            .clone()
            .or_else(|| Some(format!("anti-{}", names[anti(kind)?].as_ref()?)));
        let mut pieces = types[kind].pieces.clone();
        pieces.sort_by_cached_key(|&piece| {
            puzzle
                .grips()
                .map(|grip| {
                    puzzle
                        .hold(piece, grip)
                        .map_or(usize::MAX, |hold| hold.layer)
                })
                .collect::<Vec<_>>()
        });
        TypeInfo {
            name: name.unwrap_or_default(),
            pieces,
        }
    };
    let types = order.into_iter().chain(rest).map(named).collect();
    puzzle.set_types(types);
    Ok(())
}
