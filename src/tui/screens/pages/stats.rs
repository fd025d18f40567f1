//! The records of a puzzle: averages, a chart of the latest times, and the solves one by one.

use super::content::Content;
use crate::session::{Record, Summary, format_time};
use crate::store::{History, local_date};
use crate::text::counted;
use crate::tui::state::Game;
use crate::tui::theme::Theme;
use crate::tui::widgets::{bars_that_fit, chart, wrapped};
use ratatui::text::Line;

const CHART_HEIGHT: usize = 6;
const MOST_LISTED: usize = 200;

pub fn content(history: &History, game: &Game, theme: &Theme, width: usize) -> Content {
    let solves = &history.solves;
    let mut content = Content::titled(format!("Records: {}", counted(solves.len(), "solve")));
    for warning in &history.warnings {
        let lines = wrapped(&warning.to_string(), width, theme.warning);
        content.rows.extend(lines);
    }
    if solves.is_empty() {
        let advice = format!(
            "Scramble with {}. The clock starts at your first twist and stops when the puzzle is \
             solved.",
            game.key_for("scramble")
        );
        content.rows.extend(wrapped(&advice, width, theme.text));
        return content;
    }
    content
        .rows
        .push(Line::styled(Summary::HEADING, theme.muted));
    for summary in Summary::of(solves) {
        content.rows.push(Line::raw(summary.row()));
    }
    add_chart(&mut content, bars_that_fit(solves, width), theme);
    for (index, record) in solves.iter().enumerate().rev().take(MOST_LISTED) {
        let row = record.row(index + 1, &local_date(&record.date));
        content.rows.push(Line::raw(row));
    }
    content
}

fn add_chart(content: &mut Content, solves: &[Record], theme: &Theme) {
    let times: Vec<Option<u64>> = solves.iter().map(Record::result).collect();
    let slowest = times.iter().flatten().copied().fold(0, u64::max);
    let count = counted(times.len(), "time");
    let heading = format!("The last {count}, up to {}", format_time(slowest));
    content.add_heading(&heading, theme.muted);
    content.rows.extend(chart(&times, CHART_HEIGHT, theme));
    content.add_blank();
}
