//! The chip table: a row for each position, and in each grip's column a chip for the sticker that points there.

use super::Scene;
use crate::puzzle::{Grip, Level, Piece};
use crate::render::{Marks, chip_row};
use crate::tui::widgets::{put, rule};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

enum Row {
    Heading(usize),
    Position(Piece),
}

/// The width of one grip's column.
fn pitch(scene: &Scene) -> usize {
    let puzzle = scene.kit.puzzle();
    let name = puzzle
        .grips()
        .map(|grip| puzzle.grip(grip))
        .map(|grip| grip.name.chars().count() + usize::from(grip.shallow > 1))
        .max();
    let mark = puzzle
        .maps()
        .iter()
        .map(|map| map.mark.chars().count())
        .max();
    (name.unwrap_or(1) + mark.unwrap_or(0)).max(2)
        + usize::from(puzzle.grip_count() <= 8 || name > Some(1))
}

fn columns(scene: &Scene) -> Vec<Grip> {
    scene
        .kit
        .puzzle()
        .grips()
        .filter(|&grip| scene.kit.puzzle().grip(grip).shallow > 0)
        .collect()
}

/// The width of one block of the table.
pub fn width(scene: &Scene) -> usize {
    columns(scene).len() * pitch(scene)
        + 2 * usize::from(scene.level == Level::Attitudes)
        + usize::from(pitch(scene) == 2)
}

fn grip_style(scene: &Scene, grip: Grip) -> Style {
    let colour = scene
        .kit
        .puzzle()
        .facet_at(grip.index())
        .filter(|_| scene.kit.puzzle().space().is_none());
    colour.map_or(scene.theme.bar, |facet| scene.inks.styles[facet.index()])
}

/// The type in hand if there is one, else all of them with the solved ones last; and only what is listed.
fn rows(scene: &Scene) -> Vec<Row> {
    let (puzzle, look) = (scene.kit.puzzle(), scene.look);
    let mut rows = Vec::new();
    let mut kinds: Vec<_> = puzzle
        .type_infos()
        .iter()
        .enumerate()
        .filter(|(index, _)| scene.kind.is_none_or(|kind| kind == *index))
        .collect();
    kinds.sort_by_cached_key(|(_, kind)| {
        !scene.blind && kind.pieces.iter().all(|piece| look.solved[piece.index()])
    });
    for (index, kind) in kinds {
        let wanted = |position: &&Piece| {
            let shown = |piece: Piece| {
                scene.listed.is_none_or(|listed| listed[piece.index()]) && puzzle.leads(piece)
            };
            look.occupants[position.index()].is_some_and(shown)
                && (!puzzle.holds(**position).is_empty() || puzzle.block_of(**position).is_some())
        };
        let positions: Vec<Row> = kind
            .pieces
            .iter()
            .filter(wanted)
            .map(|&position| Row::Position(position))
            .collect();
        rows.extend(
            (!positions.is_empty())
                .then_some(Row::Heading(index))
                .into_iter()
                .chain(positions),
        );
    }
    rows
}

/// Draws the table in as many blocks as fit, from the block `scroll.1` and the grip `scroll.0`, and keeps both in range.
pub fn draw(
    scene: &Scene,
    marks: &mut Marks,
    scroll: &mut (usize, usize),
    area: Rect,
    frame: &mut Buffer,
) {
    let (puzzle, theme, pitch) = (scene.kit.puzzle(), scene.theme, pitch(scene));
    let (rows, height) = (
        rows(scene),
        usize::from(area.height).saturating_sub(2).max(1),
    );
    let (room, block) = (usize::from(area.width), width(scene));
    let (blocks, all) = (
        ((room + 1) / (block + 1)).max(1),
        rows.len().div_ceil(height),
    );
    *scroll = (
        scroll.0.min(block.saturating_sub(room).div_ceil(pitch)),
        scroll.1.min(all.saturating_sub(blocks)),
    );
    let note = match (all > blocks, rows.is_empty()) {
        (true, _) => format!(
            "{}-{} of {all}, arrows scroll",
            scroll.1 + 1,
            scroll.1 + blocks
        ),
        (_, true) => "none to show".to_owned(),
        _ => String::new(),
    };
    put(
        frame,
        area,
        0,
        &rule("Pieces", &note, room, theme.text, theme),
    );
    let grips = &columns(scene)[scroll.0.min(columns(scene).len())..];
    let gap = Span::raw(if pitch > 2 { " " } else { "" });
    let cell = |text: &str, style: Style| {
        [
            Span::styled(format!("{text:<0$}", pitch - gap.width()), style),
            gap.clone(),
        ]
    };
    for (place, rows) in rows.chunks(height).skip(scroll.1).take(blocks).enumerate() {
        let x = area.x + (place * (block + 1)) as u16;
        let area = Rect {
            x,
            width: (block as u16).min(area.right() - x),
            ..area
        };
        let header = |&grip: &Grip| {
            cell(
                &format!(
                    "{}{}",
                    if scene.blocked.contains(&grip) {
                        "×"
                    } else {
                        ""
                    },
                    puzzle.grip(grip).name
                ),
                grip_style(scene, grip),
            )
        };
        put(frame, area, 1, &grips.iter().flat_map(header).collect());
        for (y, row) in rows.iter().enumerate() {
            let line = match *row {
                Row::Heading(kind) => rule(
                    &puzzle.type_infos()[kind].name,
                    "",
                    block - 1,
                    theme.muted,
                    theme,
                ),
                Row::Position(position) => {
                    let Some(piece) = scene.look.occupants[position.index()] else {
                        continue;
                    };
                    let chips = chip_row(scene.look, piece);
                    let chip = |grip: &Grip| match &chips[grip.index()] {
                        None => cell("·", Style::new().fg(theme.dimmed)),
                        Some(_) if !scene.is_lit(piece) => cell(
                            if theme.is_plain() { "-" } else { "" },
                            scene.style(piece, None),
                        ),
                        Some(chip) if chip.bandaged => {
                            cell(&chip.text.to_lowercase(), theme.warning)
                        }
                        Some(chip) => cell(
                            &chip.text,
                            scene.style(piece, chip.colour.map(|colour| colour.index())),
                        ),
                    };
                    let attitude = (scene.level == Level::Attitudes && !scene.blind)
                        .then(|| marks.mark(scene.kit.vocabulary(), scene.look, piece));
                    let flag = match () {
                        () if scene.followed == Some(piece) => "<",
                        () if scene.homes.contains(&position) => "]",
                        () if scene.marked.contains(&piece)
                            || !scene.blind && !scene.look.solved[piece.index()] =>
                        {
                            "*"
                        }
                        () => "",
                    };
                    let mut spans: Vec<Span> = grips.iter().flat_map(chip).collect();
                    spans.pop();
                    spans
                        .into_iter()
                        .chain([
                            Span::styled(format!("{flag:1}"), theme.accent),
                            Span::raw(attitude.unwrap_or_default()),
                        ])
                        .collect()
                }
            };
            put(frame, area, y + 2, &line);
        }
    }
}

/// The definition's legend, with each grip's name in its colour.
pub fn legend<'a>(scene: &'a Scene) -> Vec<Line<'a>> {
    let line = |text: &'a str| {
        let (mut spans, mut rest) = (Vec::new(), text);
        while let Some(first) = rest.chars().next() {
            let length = rest
                .find(|c: char| c.is_alphanumeric() != first.is_alphanumeric())
                .unwrap_or(rest.len());
            let grip = scene.kit.puzzle().grip_named(&rest[..length]);
            let style = |grip| {
                if scene.picked == Some(grip) {
                    scene.theme.chosen
                } else {
                    grip_style(scene, grip)
                }
            };
            spans.push(Span::styled(
                &rest[..length],
                grip.map_or(scene.theme.muted, style),
            ));
            rest = &rest[length..];
        }
        Line::from(spans)
    };
    scene.kit.legend.lines().map(line).collect()
}
