//! The report on a puzzle: its count, invariants and groups, and the cycles of the present
//! position.

use super::content::Content;
use crate::analysis::{Section, describe_cycles};
use crate::text::magnitude;
use crate::tui::state::Game;
use crate::tui::theme::Theme;
use crate::tui::widgets::{clip_words, wrapped};

/// How many of the report's sections come before the one on the present position.
const SECTIONS_BEFORE_PRESENT: usize = 3;
/// The most lines for the cycles of one type.
const LINES_PER_TYPE: usize = 6;

pub fn content(game: &Game, theme: &Theme, width: usize) -> Content {
    let mut sections = report_sections(game);
    let present = Section {
        heading: "The present state",
        lines: present_position(game, width),
    };
    sections.insert(sections.len().min(SECTIONS_BEFORE_PRESENT), present);
    let mut content = Content::titled("Orbits");
    for section in sections {
        content.add_heading(section.heading, theme.accent);
        for line in section.lines {
            let indented = format!("  {line}");
            content.rows.extend(wrapped(&indented, width, theme.text));
        }
    }
    content
}

fn report_sections(game: &Game) -> Vec<Section> {
    let excuse = match game.findings().report_outcome() {
        Some(Ok(report)) => return report.sections(game.puzzle()),
        Some(Err(unknown)) => format!("not worked out: {unknown}"),
        None => "Working. Esc cancels.".to_owned(),
    };
    vec![Section {
        heading: "States",
        lines: vec![excuse],
    }]
}

fn present_position(game: &Game, width: usize) -> Vec<String> {
    if game.is_blind() {
        return vec!["hidden by the blindfold".to_owned()];
    }
    let position = game.solve().position().upright(game.level());
    let Some(types) = describe_cycles(game.vocabulary(), &position, game.level()) else {
        return vec!["out of shape".to_owned()];
    };
    if types.is_empty() {
        return vec!["solved".to_owned()];
    }
    let mut lines = Vec::new();
    if let Some(order) = position.order(game.level()) {
        lines.push(format!("order {}", magnitude(order)));
    }
    for of_type in types {
        let name = game.puzzle().type_name(of_type.piece_type);
        let line = format!("{name}: {}", of_type.cycles.join(" "));
        lines.push(clip_words(&line, LINES_PER_TYPE * width));
    }
    lines
}
