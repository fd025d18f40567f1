//! The pages of what analysis finds: the report on a puzzle, and 3-cycles.

use super::{Content, ENTER};
use crate::analysis::describe_cycles;
use crate::text::{clip, magnitude};
use crate::tui::app::App;
use crate::tui::jobs::Kind;
use crate::tui::widgets::wrapped;
use ratatui::text::Line;

pub fn report(app: &mut App, width: usize) -> Content {
    let (kit, level, state) = (
        app.game.kit(),
        app.game.solve.level(),
        app.game.solve.position().clone(),
    );
    let mut sections = match &app.game.inspector.report {
        Some(Ok(report)) => report
            .sections(kit.puzzle())
            .into_iter()
            .map(|crate::analysis::Section { heading, lines }| (heading, lines))
            .collect(),
        Some(Err(unknown)) => vec![("States", vec![format!("not worked out: {unknown}")])],
        None => vec![("States", vec!["Working. Esc cancels.".to_owned()])],
    };
    let blind = app.game.is_blind();

    let state = state.upright(level);
    let order = state
        .order(level)
        .map(|order| format!("order {}", magnitude(order)));
    let now = match describe_cycles(kit.vocabulary(), &state, level) {
        _ if blind => vec!["hidden by the blindfold".to_owned()],
        None => vec!["out of shape".to_owned()],
        Some(cycles) if cycles.is_empty() => vec!["solved".to_owned()],
        Some(cycles) => {
            let line = |crate::analysis::TypeCycles { piece_type, cycles }| {
                clip(
                    &format!(
                        "{}: {}",
                        kit.puzzle().type_name(piece_type),
                        cycles.join(" ")
                    ),
                    6 * width,
                )
            };
            order
                .into_iter()
                .chain(cycles.into_iter().map(line))
                .collect()
        }
    };
    sections.insert(sections.len().min(3), ("The present state", now));
    let mut content = Content::titled("Orbits");
    for (heading, lines) in sections {
        content.heading(heading, app.theme.accent);
        content.rows.extend(
            lines
                .iter()
                .flat_map(|line| wrapped(&format!("  {line}"), width, app.theme.text)),
        );
    }
    content
}

pub fn found(app: &App, width: usize) -> Content {
    let (puzzle, theme, inspector) = (
        app.game.solve.kit().puzzle(),
        &app.theme,
        &app.game.inspector,
    );
    let Some((kind, results)) = &inspector.found else {
        return Content::default();
    };
    let mut content = Content {
        keys: vec![(ENTER, "play it"), ('m'.into(), "keep it as a macro")],
        ..Content::titled(format!("3-cycles of {}", puzzle.type_infos()[*kind].name))
    };
    let ignored: Vec<&str> = inspector
        .ignored
        .iter()
        .filter(|&other| other != kind)
        .map(|&other| puzzle.type_infos()[other].name.as_str())
        .collect();
    let state = match results {
        Err(unknown) => format!("Nothing was found: {unknown}."),
        Ok(_) if app.jobs.is_running(Kind::Search) => {
            "Searching. Results appear as they are found.".to_owned()
        }
        Ok(all) if all.iter().all(|found| !found.is_pure()) => {
            "No pure cycle was found. This is the shortest that is not.".to_owned()
        }
        Ok(_) if ignored.is_empty() => {
            "Each of these changes three pieces and no other sticker.".to_owned()
        }
        Ok(_) => format!(
            "Each of these changes three pieces, and perhaps {}.",
            ignored.join(", ")
        ),
    };
    content.rows.extend(
        wrapped(&state, width - 2, theme.muted)
            .into_iter()
            .chain([Line::default()]),
    );
    for found in results.iter().flatten() {
        let also = found
            .side_effects(puzzle)
            .map_or(String::new(), |also| format!(" ({also})"));
        let commands = vec![
            format!("play {}", found.moves),
            format!("define _ {}", found.moves),
        ];
        content.choice(
            wrapped(
                &format!("{:>2}: {}{also}", found.moves.len(), found.moves),
                width - 2,
                Default::default(),
            ),
            commands,
        );
    }
    content
}
