//! The Orbits panel.

use super::Facts;
use crate::analysis::Orbit;
use crate::text::{clip, magnitude};
use crate::tui::game::Game;
use crate::tui::inspector::{Focus, Selection, Sort};
use crate::tui::theme::Theme;
use crate::tui::widgets::{put, rule};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

pub fn draw(
    game: &mut Game,
    facts: &Facts,
    tree: &[(Selection, usize)],
    theme: &Theme,
    area: Rect,
    frame: &mut Buffer,
) {
    let (kit, inspector, width) = (
        game.solve.kit().clone(),
        &mut game.inspector,
        usize::from(area.width),
    );
    let (puzzle, focused) = (kit.puzzle(), inspector.focus == Focus::Orbits);
    let own = inspector
        .selection
        .and_then(|chosen| tree.iter().position(|row| row.0 == chosen));
    let of_type = || {
        inspector
            .kind(puzzle)
            .and_then(|kind| tree.iter().position(|row| row.0 == Selection::Type(kind)))
    };
    let chosen = own.or_else(of_type);
    inspector.rows.at = chosen.unwrap_or(inspector.rows.at);
    let window = inspector
        .rows
        .window(tree.len(), usize::from(area.height).saturating_sub(2));

    let count = inspector
        .report
        .iter()
        .flatten()
        .flat_map(|report| &report.count)
        .map(|count| magnitude(&count.states))
        .next();
    let mut notes = Vec::from_iter(
        (inspector.sort != Sort::Usual)
            .then(|| format!("by {}", Sort::ALL[inspector.sort as usize].1)),
    );
    notes.extend(inspector.unsolved_only.then(|| "unsolved".to_owned()));
    notes.extend((!inspector.search.is_empty()).then(|| format!("/{}", inspector.search)));
    let more = (window.len() < tree.len())
        .then(|| format!("{}-{} of {}", window.start + 1, window.end, tree.len()));
    let note = Some(notes.join(", "))
        .filter(|note| !note.is_empty())
        .or(count.map(|count| {
            if count.chars().count() + 16 < width {
                format!("{count} states")
            } else {
                count
            }
        }))
        .or(more);
    put(
        frame,
        area,
        0,
        &rule(
            "Orbits",
            &note.unwrap_or_default(),
            width - 1,
            if focused { theme.accent } else { theme.text },
            theme,
        ),
    );
    // The name takes whatever the numbers leave.
    let line = |mark: &str, name: &str, size: &str, solved: &str, orientations: &str| {
        let numbers = format!("{size} {solved:>5} {orientations:>3}");
        let room = width.saturating_sub(numbers.chars().count() + 2);
        format!(
            "{mark}{:<room$}{numbers}",
            clip(name, room.saturating_sub(1))
        )
    };
    put(
        frame,
        area,
        1,
        &Line::styled(line(" ", "type", "size", "done", "ori"), theme.muted),
    );

    for (y, index) in window.enumerate() {
        let (row, depth) = tree[index];
        let pieces = if let Selection::Piece(piece) = &row {
            std::slice::from_ref(piece)
        } else {
            inspector.pieces(puzzle, &row)
        };
        let all = inspector
            .census
            .iter()
            .flat_map(|census| census.orbits.iter().map(|orbit| (orbit.id, orbit)));
        let orbits: Vec<&Orbit> = all
            .filter(|(i, orbit)| {
                row == Selection::Type(orbit.piece_type.index()) || row == Selection::Orbit(*i)
            })
            .map(|found| found.1)
            .collect();
        // Where moves get blocked, an orbit is all the places that a piece can reach.
        let size = match orbits[..] {
            [first, _, ..]
                if orbits
                    .iter()
                    .all(|orbit| orbit.places.len() == first.places.len())
                    && orbits.len() * first.places.len() == pieces.len() =>
            {
                format!("{}×{}", orbits.len(), first.places.len())
            }
            [only] => only.places.len().to_string(),
            _ => pieces.len().to_string(),
        };
        let orientations = orbits
            .iter()
            .map(|orbit| orbit.orientations.order())
            .max()
            .map_or(String::new(), |most| most.to_string());
        let solved = pieces
            .iter()
            .filter(|piece| facts.look.solved[piece.index()])
            .count();
        let (mark, indent) = (
            if chosen == Some(index) { "▸" } else { " " },
            " ".repeat(depth),
        );
        let tally = format!("{solved}/{}", pieces.len());
        let text = match row {
            Selection::Type(kind) => {
                let name = format!(
                    "{}{}",
                    if inspector.ignored.contains(&kind) {
                        "×"
                    } else {
                        ""
                    },
                    puzzle.type_infos()[kind].name
                );
                line(mark, &name, &size, &tally, &orientations)
            }
            Selection::Orbit(_) => line(
                mark,
                &format!("{indent}of {}", puzzle.piece_name(pieces[0])),
                &size,
                &tally,
                &orientations,
            ),
            Selection::Piece(piece) => {
                let place = facts.look.places[piece.index()]
                    .map_or("out of shape".to_owned(), |at| {
                        format!("at {}", puzzle.piece_name(at))
                    });
                clip(
                    &format!(
                        "{mark}{indent}{} {}",
                        puzzle.piece_name(piece),
                        if solved == 1 { "✓" } else { &place }
                    ),
                    width,
                )
            }
        };
        let unseen = orbits.first().is_some_and(|orbit| !orbit.visible);
        let style = if chosen == Some(index) {
            theme.accent
        } else if unseen {
            theme.muted
        } else {
            theme.text
        };
        put(frame, area, y + 2, &Line::styled(text, style));
    }
}
