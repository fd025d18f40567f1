//! What the side panel says of the chosen type, orbit or piece.

use super::Facts;
use crate::analysis::mirror_type;
use crate::puzzle::{Element, Hold, Piece, Puzzle};
use crate::text::clip;
use crate::tui::game::Game;
use crate::tui::inspector::Selection;
use crate::tui::theme::Theme;
use crate::tui::widgets::{rule, wrapped};
use ratatui::text::{Line, Span};

const MARGIN: usize = 7;

/// The active grips of a piece, then its bandaged ones in brackets. A grip with no name is a question mark.
pub fn grips_now(puzzle: &Puzzle, attitude: &Element, piece: Piece) -> String {
    let moved = |holds: Vec<Hold>| {
        let moved: Vec<Hold> = holds
            .iter()
            .filter_map(|&hold| {
                Some(Hold {
                    grip: puzzle.grip_image(hold.grip, attitude)?,
                    ..hold
                })
            })
            .collect();
        puzzle.holds_name(&moved) + &".?".repeat(holds.len() - moved.len())
    };
    let crate::puzzle::BlockGrips { active, bandaged } = puzzle.block_grips(piece);
    if bandaged.is_empty() {
        moved(active)
    } else {
        format!("{}[{}]", moved(active), moved(bandaged))
    }
}

/// Where the piece under the cursor goes, and what belongs there.
pub fn under_cursor(game: &Game, facts: &Facts) -> String {
    let (puzzle, look) = (game.solve.kit().puzzle(), &facts.look);
    let cursor = game
        .stage
        .step(game.inspector.cursor.map(|cursor| cursor.1), (0, 0));
    let Some(here) = cursor.map(|(slot, _)| slot.place) else {
        return "There is no net in this view; Esc goes back".to_owned();
    };
    let (owner, name) = (look.owner(here), |piece: Piece| puzzle.piece_name(piece));
    let whence = look.places[owner.index()]
        .map_or("out of shape".to_owned(), |at| format!("at {}", name(at)));
    match look.occupants[here.index()] {
        Some(piece) if look.solved[piece.index()] => {
            format!(
                "<> {} is solved here. Arrows move, Enter follows it, Esc leaves.",
                name(piece)
            )
        }
        Some(piece) if piece == owner => format!("<> {} is at home, but turned.", name(piece)),
        Some(piece) => format!(
            "<> This goes to [] {}. What belongs here is * {}, {whence}.",
            name(look.home(piece)),
            name(owner)
        ),
        None => format!(
            "<> Out of shape. What belongs here is * {}, {whence}.",
            name(owner)
        ),
    }
}

pub fn lines(game: &mut Game, facts: &Facts, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let (puzzle, inspector) = (game.solve.kit().puzzle().clone(), &game.inspector);
    let Some((selection, kind)) = inspector.selection.zip(inspector.kind(&puzzle)) else {
        return Vec::new();
    };
    let (title, fields) = match selection {
        Selection::Piece(piece) => ("Piece", of_piece(game, facts, piece)),
        Selection::Orbit(_) => ("Orbit", of_set(game, selection, kind)),
        Selection::Type(_) => ("Type", of_set(game, selection, kind)),
    };
    let mut lines = vec![rule(
        title,
        &clip(&puzzle.type_infos()[kind].name, width - 10),
        width - 1,
        theme.text,
        theme,
    )];
    for (name, text) in fields.into_iter().filter(|field| !field.1.is_empty()) {
        let parts = wrapped(&text, width - MARGIN - 2, theme.text)
            .into_iter()
            .take(2);
        let labelled = |(index, line): (usize, Line<'static>)| {
            [Span::styled(
                format!(" {:<MARGIN$}", if index == 0 { name } else { "" }),
                theme.muted,
            )]
            .into_iter()
            .chain(line.spans)
            .collect::<Line>()
        };
        lines.extend(parts.enumerate().map(labelled));
    }
    lines
}

fn of_piece(game: &Game, facts: &Facts, piece: Piece) -> Vec<(&'static str, String)> {
    let (kit, look) = (game.solve.kit(), &facts.look);
    let (puzzle, attitude) = (kit.puzzle(), look.position.attitude(piece));
    let next = |piece: &Piece| look.places[piece.index()].map(|at| look.owner(at));
    let cycle = std::iter::successors(next(&piece), next)
        .take_while(|&other| other != piece)
        .take(8);
    let cycle: Vec<String> = [piece]
        .into_iter()
        .chain(cycle)
        .map(|piece| puzzle.piece_name(piece))
        .collect();
    let state = match look.places[piece.index()] {
        None => "out of shape".to_owned(),
        _ if look.solved[piece.index()] => "solved".to_owned(),
        _ if cycle.len() == 1 => "at home, turned".to_owned(),
        _ => cycle.join(" → "),
    };
    let (named, cycles) = (
        kit.vocabulary().attitude_name(attitude),
        kit.vocabulary().attitude_cycles(attitude),
    );
    vec![
        ("grips", puzzle.block_name(piece)),
        (
            "home",
            format!("{}, marked []", grips_now(puzzle, &look.frame, piece)),
        ),
        ("now", grips_now(puzzle, attitude, piece)),
        (
            "turned",
            if named == cycles {
                String::new()
            } else {
                named
            },
        ),
        (
            if puzzle.space().is_some() {
                "map"
            } else {
                "perm"
            },
            cycles,
        ),
        ("cycle", state),
    ]
}

fn of_set(game: &Game, selection: Selection, kind: usize) -> Vec<(&'static str, String)> {
    let (kit, inspector) = (game.solve.kit(), &game.inspector);
    let (puzzle, pieces) = (kit.puzzle(), inspector.pieces(kit.puzzle(), &selection));
    let name = |other: usize| {
        if other == kind {
            "itself".to_owned()
        } else {
            puzzle.type_infos()[other].name.clone()
        }
    };
    let report = inspector
        .report
        .as_ref()
        .and_then(|report| report.as_ref().ok());
    let orbits = || {
        report
            .iter()
            .flat_map(|report| {
                report
                    .census
                    .orbits
                    .iter()
                    .map(|orbit| (orbit, report.permutation_group(orbit.id).to_owned()))
            })
            .filter(|(orbit, _)| pieces.contains(&orbit.pieces[0]))
    };
    let distinct = |names: Vec<String>| {
        names
            .into_iter()
            .collect::<indexmap::IndexSet<_>>()
            .into_iter()
            .collect::<Vec<_>>()
            .join(", ")
    };
    let places: Vec<Piece> = orbits()
        .flat_map(|(orbit, _)| orbit.places.clone())
        .chain(pieces.iter().copied())
        .collect();
    let moves = |axis: &crate::puzzle::Grip| {
        places
            .iter()
            .any(|&place| puzzle.hold(place, *axis).is_some())
    };
    let movers: Vec<&str> = puzzle
        .axes()
        .filter(moves)
        .map(|axis| puzzle.grip(axis).name.as_str())
        .collect();
    let held = puzzle.holds(pieces[0]).len();
    vec![
        (
            "kind",
            format!(
                "{}, {}",
                if kit.is_real(pieces[0]) {
                    "real"
                } else {
                    "imaginary"
                },
                crate::text::counted(held, "grip")
            ),
        ),
        (
            "anti",
            puzzle
                .anti(pieces[0])
                .map_or(String::new(), |anti| name(puzzle.type_of(anti).index())),
        ),
        (
            "mirror",
            report
                .and_then(|report| {
                    mirror_type(
                        puzzle,
                        report.cos.as_ref().ok()?,
                        crate::puzzle::PieceType::new(kind),
                    )
                })
                .map(|kind| kind.index())
                .map_or(String::new(), name),
        ),
        (
            "turns",
            distinct(
                orbits()
                    .map(|(orbit, _)| orbit.orientations.name())
                    .collect(),
            ),
        ),
        (
            "perms",
            distinct(orbits().map(|(_, name)| name.clone()).collect()),
        ),
        (
            "places",
            distinct(
                orbits()
                    .filter(|(orbit, _)| orbit.places.len() != orbit.pieces.len())
                    .map(|(orbit, _)| orbit.places.len().to_string())
                    .collect(),
            ),
        ),
        (
            "twists",
            if movers.is_empty() {
                "none".to_owned()
            } else {
                movers.join(" ")
            },
        ),
    ]
}
