//! The grip table: a page of pieces, and a page of the grips themselves.

use super::{Facts, details};
use crate::keymap::Hand;
use crate::puzzle::{Grip, Piece};
use crate::render::chip_row;
use crate::text::clip;
use crate::tui::game::Game;
use crate::tui::inspector::Focus;
use crate::tui::theme::Theme;
use crate::tui::widgets::{flow, hint, put, put_all, rule};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub fn draw(game: &mut Game, facts: &Facts, theme: &Theme, area: Rect, frame: &mut Buffer) {
    let (inspector, puzzle) = (&game.inspector, game.solve.kit().puzzle());
    let focused = inspector.focus == Focus::Grips;
    let kind = inspector
        .kind(puzzle)
        .filter(|_| !focused && !inspector.lists_grips)
        .map(|kind| puzzle.type_infos()[kind].name.as_str());
    put(
        frame,
        area,
        0,
        &rule(
            "Grips",
            kind.unwrap_or_default(),
            usize::from(area.width) - 1,
            if focused { theme.accent } else { theme.text },
            theme,
        ),
    );
    let body = Rect {
        y: area.y + 1,
        height: area.height - 1,
        ..area
    };
    let lines = if inspector.lists_grips {
        grips(game, facts, theme, body)
    } else {
        pieces(game, facts, theme, body)
    };
    put_all(frame, body, lines);
}

/// With few short grips, each has a column that holds the solved grip now pointing there, in lower case if it is
/// bandaged. With more, the active grips are written out, and the bandaged ones follow in brackets.
fn pieces(game: &mut Game, facts: &Facts, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let (kit, look, width) = (game.kit(), &facts.look, usize::from(area.width));
    let (puzzle, inspector) = (kit.puzzle(), &mut game.inspector);
    let pieces = inspector.table_pieces(puzzle, look);
    let chosen = inspector.selection.map_or(Vec::new(), |selection| {
        inspector.pieces(puzzle, &selection).to_vec()
    });
    if inspector.focus != Focus::Grips {
        inspector.table.at = pieces
            .iter()
            .position(|piece| chosen.contains(piece))
            .unwrap_or(0);
    }
    let window = inspector
        .table
        .window(pieces.len(), usize::from(area.height) - 1);
    let simple =
        |grip: Grip| puzzle.grip(grip).name.chars().count() == 1 && puzzle.grip(grip).shallow == 1;
    let columns =
        puzzle.grip_count() <= 8 && puzzle.grips().all(simple) && puzzle.maps().is_empty();
    let longest = pieces[window.clone()]
        .iter()
        .map(|&piece| puzzle.piece_name(piece).chars().count())
        .max()
        .unwrap_or(0)
        .clamp(5, 9);
    let gap = if puzzle.grip_count() <= 6 { " " } else { "" };
    let line = |mark: &str, name: &str, now: &str, attitude: &str| {
        clip(
            &format!("{mark}{:<longest$} {now}  {attitude}", clip(name, longest)),
            width - 1,
        )
    };
    let header = if columns {
        puzzle.grip_names().collect::<Vec<_>>().join(gap)
    } else {
        format!("{:<longest$}", "now")
    };
    let row = |&piece: &Piece| {
        let now = if columns {
            let chips = chip_row(look, piece).into_iter();
            chips
                .map(|chip| {
                    chip.map_or("·".to_owned(), |chip| {
                        if chip.bandaged {
                            chip.text.to_lowercase()
                        } else {
                            chip.text
                        }
                    })
                })
                .collect::<Vec<_>>()
                .join(gap)
        } else {
            format!(
                "{:<longest$}",
                details::grips_now(puzzle, look.position.attitude(piece), piece)
            )
        };
        let (lit, name) = (
            chosen.contains(&piece),
            puzzle.piece_name(piece)
                + if puzzle.block_of(piece).is_some() {
                    "+"
                } else {
                    ""
                },
        );
        let attitude = kit
            .vocabulary()
            .attitude_name(look.position.attitude(piece));
        Line::styled(
            line(
                if lit && chosen.len() == 1 { "▸" } else { " " },
                &name,
                &now,
                &attitude,
            ),
            if lit { theme.accent } else { theme.text },
        )
    };
    [Line::styled(
        line(
            " ",
            "piece",
            &header,
            if longest + header.len() + 13 > width {
                "att."
            } else {
                "attitude"
            },
        ),
        theme.muted,
    )]
    .into_iter()
    .chain(pieces[window].iter().map(row))
    .collect()
}

fn grips(game: &mut Game, facts: &Facts, theme: &Theme, area: Rect) -> Vec<Line<'static>> {
    let (kit, reach) = (game.kit(), Hand::reach(&game.bindings, game.solve.kit()));
    let mut lines = Vec::new();
    for grip in kit
        .puzzle()
        .grips()
        .skip(game.inspector.table.at)
        .take(area.height.into())
    {
        let (info, turns) = (kit.puzzle().grip(grip), kit.vocabulary().turns(grip));
        let count = kit
            .puzzle()
            .twist_group(grip)
            .map_or(turns.len(), |group| group.order() - 1);
        let (state, style) = match (info.axis, facts.blocked.contains(&grip)) {
            (false, _) => ("stored".to_owned(), theme.muted),
            (_, true) => ("axis, blocked".to_owned(), theme.warning),
            _ => (
                format!("axis, free, {}", crate::text::counted(count, "twist")),
                theme.muted,
            ),
        };
        lines.push(Line::from(vec![
            Span::raw(format!("{:<3} ", info.name)),
            Span::styled(state, style),
        ]));
        let keyed = |turn: &crate::notation::Move| {
            let same = |reach: &&crate::keymap::Reach| {
                reach.moves.len() == 1 && reach.moves.iter().all(|own| own.steps() == turn.steps())
            };
            hint(
                reach.iter().find(same).map_or(":".to_owned(), |reach| {
                    reach.keys.iter().map(ToString::to_string).collect()
                }),
                turn,
                theme,
            )
        };
        let turns = flow(
            turns.iter().take(6).map(keyed),
            "  ",
            usize::from(area.width).saturating_sub(5),
        );
        lines.extend(turns.into_iter().map(|line| {
            [Span::raw("    ")]
                .into_iter()
                .chain(line.spans)
                .collect::<Line>()
        }));
    }
    lines
}
