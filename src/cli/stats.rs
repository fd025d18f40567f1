//! `stats`: times, averages and drill results, as text, JSON and CSV.

use super::arguments::Stats;
use super::output;
use crate::puzzle::Level;
use crate::session::drill::{Mode, Progress, Tally};
use crate::session::{Latest, Record, Summary, format_time};
use crate::store::{History, Store, local_date};
use crate::text::{counted, printable};
use color_eyre::Result;
use serde_json::{Value, json};

/// How many of a puzzle's latest solves the text lists.
const LISTED_SOLVES: usize = 12;

/// The columns that csTimer exports. `P.1` is the time without its penalty.
const CSV_HEADING: [&str; 6] = ["No.", "Time", "Comment", "Scramble", "Date", "P.1"];

pub fn stats(store: &Store, arguments: &Stats) -> Result<()> {
    let id = match &arguments.puzzle {
        Some(name) => Some(store.find(name)?.id),
        None => None,
    };
    let histories = match &id {
        Some(id) => store.histories_of(id)?,
        None => store.all_histories()?,
    };
    let mut sections = Vec::new();
    for history in histories {
        for warning in &history.warnings {
            output::warn(warning);
        }
        if let Some(puzzle) = history.puzzle.clone() {
            sections.push(Section { puzzle, history });
        }
    }

    if arguments.csv {
        output::text(&as_csv(&sections, id.as_deref())?)
    } else if arguments.format.json {
        output::json(&as_json(&sections))
    } else if sections.is_empty() {
        output::text("No solves or drills yet.")
    } else {
        output::lines(sections.iter().flat_map(as_text))
    }
}

/// A history in which something is recorded.
struct Section {
    puzzle: String,
    history: History,
}

impl Section {
    fn title(&self) -> String {
        let puzzle = printable(&self.puzzle);
        match self.history.level {
            Some(level) => format!("{puzzle} by {}", level.name()),
            None => puzzle.into_owned(),
        }
    }

    fn progress_in(&self, mode: Mode) -> Progress {
        let answers = self.history.answers.iter();
        answers.filter(|answer| answer.mode == mode).collect()
    }

    /// A JSON object with this section's puzzle and level added.
    fn labelled(&self, mut object: Value) -> Value {
        object["puzzle"] = json!(self.puzzle);
        object["level"] = json!(self.history.level.map(Level::name));
        object
    }
}

fn as_text(section: &Section) -> Vec<String> {
    let solves = &section.history.solves;
    let mut lines = vec![format!(
        "{}: {}",
        section.title(),
        counted(solves.len(), "solve")
    )];
    if !solves.is_empty() {
        lines.extend(solve_lines(solves));
    }
    for mode in Mode::ALL {
        let progress = section.progress_in(mode);
        if !progress.moves.is_empty() {
            lines.extend(drill_lines(mode, &progress));
        }
    }
    lines.push(String::new());
    lines
}

fn solve_lines(solves: &[Record]) -> Vec<String> {
    let mut lines = vec![Summary::HEADING.to_owned()];
    lines.extend(Summary::of(solves).iter().map(Summary::row));
    for (index, record) in solves.iter().enumerate().rev().take(LISTED_SOLVES) {
        lines.push(record.row(index + 1, &local_date(&record.date)));
    }
    lines
}

fn drill_lines(mode: Mode, progress: &Progress) -> Vec<String> {
    let drills = counted(progress.drills.len(), "drill");
    let mut lines = vec![format!("{drills} in {}:", mode.name())];
    for (prompt, tally) in &progress.moves {
        let prompt = printable(prompt);
        let score = format!("{:>4}/{:<4}", tally.correct, tally.attempts);
        let mean = tally.mean_millis().map_or("-".to_owned(), format_time);
        lines.push(format!("  {prompt:<16} {score} {mean:>6}"));
    }
    lines
}

fn as_json(sections: &[Section]) -> Value {
    let mut solves = Vec::new();
    let mut averages = Vec::new();
    let mut drills = Vec::new();
    for section in sections {
        for record in &section.history.solves {
            solves.push(section.labelled(json!(record)));
        }
        for summary in Summary::of(&section.history.solves) {
            if let Some(average) = average_json(&summary) {
                averages.push(section.labelled(average));
            }
        }
        for mode in Mode::ALL {
            for (prompt, tally) in &section.progress_in(mode).moves {
                drills.push(section.labelled(tally_json(prompt, mode, tally)));
            }
        }
    }
    json!({ "solves": solves, "averages": averages, "drills": drills })
}

/// `None` if there are too few solves for this average.
fn average_json(summary: &Summary) -> Option<Value> {
    let millis = match summary.latest {
        Latest::TooFewSolves => return None,
        Latest::Dnf => None,
        Latest::Time(millis) => Some(millis),
    };
    Some(json!({
        "name": summary.name,
        "millis": millis,
        "dnf": summary.latest == Latest::Dnf,
        "best": summary.best,
    }))
}

fn tally_json(prompt: &str, mode: Mode, tally: &Tally) -> Value {
    json!({
        "move": prompt,
        "mode": mode,
        "correct": tally.correct,
        "attempts": tally.attempts,
        "millis": tally.mean_millis(),
    })
}

/// `asked_for` is the puzzle that the user named, if any. The Comment column then leaves out its
/// name, except for solves at an unusual level.
fn as_csv(sections: &[Section], asked_for: Option<&str>) -> Result<String> {
    let mut writer = csv::WriterBuilder::new()
        .delimiter(b';')
        .from_writer(Vec::new());
    writer.write_record(CSV_HEADING)?;
    let mut number = 0_usize;
    for section in sections {
        let needs_title = asked_for.is_none() || section.history.level.is_some();
        let title = needs_title.then(|| section.title());
        for record in &section.history.solves {
            number += 1;
            let cells = [
                number.to_string(),
                record.time_text(),
                csv_comment(title.as_deref(), record),
                record.scramble.clone(),
                local_date(&record.date),
                format_time(record.millis),
            ];
            writer.write_record(cells.iter().map(|cell| inert(cell)))?;
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn csv_comment(title: Option<&str>, record: &Record) -> String {
    let remarks = record.remarks();
    match title {
        Some(title) if remarks.is_empty() => title.to_owned(),
        Some(title) => format!("{title}, {remarks}"),
        None => remarks,
    }
}

/// A cell that a spreadsheet will not take for a formula.
fn inert(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text.into_owned()
    }
}
