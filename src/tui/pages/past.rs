//! The pages of past solves: their records, and their journals.

use super::{Content, ENTER, Page};
use crate::session::{Summary, format_time};
use crate::store::{History, Journal, Past, StoreError, local_date};
use crate::text::counted;
use crate::tui::app::App;
use crate::tui::widgets::{chart, wrapped};
use ratatui::text::Line;

/// The most past solves that are opened to describe them; older ones are listed by date alone.
const DESCRIBED: usize = 40;

impl Page {
    pub fn stats(app: &App) -> Result<Self, String> {
        app.store
            .history(app.game.solve.kit(), app.game.solve.level())
            .map(Self::Stats)
            .map_err(|error| error.brief())
    }

    pub fn solves(app: &App) -> Result<Self, String> {
        let kit = app.game.kit();
        let describe = |past: &Past| match past.read(&kit) {
            Ok(solve) => {
                let state = if solve.is_finished() {
                    "finished"
                } else if solve.scramble().is_empty() {
                    "no scramble"
                } else {
                    "unfinished"
                };
                let open = if past.is_open { ", in play" } else { "" };
                format!(
                    "{:>12} {:>10}  {state}{open}",
                    counted(solve.move_count(), "move"),
                    format_time(solve.clock().read(0))
                )
            }
            Err(StoreError::Text(located)) => format!("cannot be opened: {}", located.message()),
            Err(error) => error.brief(),
        };
        let line = |(index, past): (usize, Past)| {
            format!(
                "{:>3}. {} {}",
                index + 1,
                local_date(&past.date()),
                if index < DESCRIBED {
                    describe(&past)
                } else {
                    String::new()
                }
            )
        };
        let lines: Vec<String> = app
            .game
            .journal
            .iter()
            .flat_map(Journal::past)
            .enumerate()
            .map(line)
            .collect();
        if lines.is_empty() {
            Err("This puzzle has no solves yet".to_owned())
        } else {
            Ok(Self::Solves(lines))
        }
    }
}

pub fn stats(app: &App, history: &History, width: usize) -> Content {
    let (solves, theme) = (&history.solves, &app.theme);
    let mut content = Content::titled(format!("Records: {}", counted(solves.len(), "solve")));
    content.rows.extend(
        history
            .warnings
            .iter()
            .flat_map(|warning| wrapped(&warning.to_string(), width, theme.warning)),
    );
    if solves.is_empty() {
        content.rows.extend(wrapped(
            &format!(
                "Scramble with {}. The clock starts at your first twist and stops when the puzzle is solved.",
                app.key_for("scramble")
            ),
            width,
            theme.text,
        ));
        return content;
    }
    content
        .rows
        .push(Line::styled(Summary::HEADING, theme.muted));
    content.rows.extend(
        Summary::of(solves)
            .iter()
            .map(|summary| Line::raw(summary.row())),
    );
    let times: Vec<Option<u64>> = solves[solves.len().saturating_sub(width / 2)..]
        .iter()
        .map(|record| record.result())
        .collect();
    content.heading(
        &format!(
            "The last {}, up to {}",
            counted(times.len(), "time"),
            format_time(times.iter().flatten().copied().max().unwrap_or(0))
        ),
        theme.muted,
    );
    content
        .rows
        .extend(chart(&times, 6, theme).into_iter().chain([Line::default()]));
    content.rows.extend(
        solves
            .iter()
            .enumerate()
            .rev()
            .take(200)
            .map(|(index, record)| Line::raw(record.row(index + 1, &local_date(&record.date)))),
    );
    content
}

pub fn solves(lines: &[String], width: usize) -> Content {
    let mut content = Content {
        keys: vec![(ENTER, "carry it on"), ('r'.into(), "review it")],
        ..Content::titled("Past solves")
    };
    for (index, line) in lines.iter().enumerate() {
        content.choice(
            wrapped(line, width - 2, Default::default()),
            vec![
                format!("restore {}", index + 1),
                format!("review {}", index + 1),
            ],
        );
    }
    content
}
