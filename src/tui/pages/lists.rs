//! The contents of the pages other than the help.

use super::{Content, Page};
use crate::analysis::describe_cycles;
use crate::keymap::{Code, Key};
use crate::solve::drill::{Lesson, Mode, Progress, lessons};
use crate::solve::{Summary, format_time};
use crate::store::{History, Journal, Past, local_date};
use crate::text::{clip, counted, magnitude, printable};
use crate::tui::app::App;
use crate::tui::jobs::Kind;
use crate::tui::widgets::{chart, wrapped};
use ratatui::text::Line;

/// The most past solves that are opened to describe them; older ones are listed by date alone.
const DESCRIBED: usize = 40;
const ENTER: Key = Key { code: Code::Enter, ctrl: false, alt: false };

impl Page {
    pub fn stats(app: &App) -> Result<Self, String> {
        app.store.history(&app.game.solve.kit, app.game.solve.level).map(Self::Stats).map_err(|error| error.brief())
    }

    pub fn solves(app: &App) -> Result<Self, String> {
        let kit = app.game.kit();
        let describe = |past: &Past| match past.read(&kit) {
            Ok(solve) => {
                let state = if solve.finished {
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
                    format_time(solve.clock.read(0))
                )
            }
            Err(crate::store::StoreError::Text(located)) => format!("cannot be opened: {}", located.message),
            Err(error) => error.brief(),
        };
        let line = |(index, past): (usize, Past)| {
            format!(
                "{:>3}. {} {}",
                index + 1,
                local_date(&past.date),
                if index < DESCRIBED { describe(&past) } else { String::new() }
            )
        };
        let lines: Vec<String> = app.game.journal.iter().flat_map(Journal::past).enumerate().map(line).collect();
        if lines.is_empty() { Err("This puzzle has no solves yet".to_owned()) } else { Ok(Self::Solves(lines)) }
    }

    pub fn drills(app: &App) -> Result<Self, String> {
        let kit = &app.game.solve.kit;
        let progress = app.store.progress(kit);
        let lessons = lessons(kit, &app.game.bindings);
        let next = lessons
            .iter()
            .position(|lesson| !lesson.is_learnt(&progress))
            .ok_or("no key makes a move on this puzzle")?;
        Ok(Self::Drills(lessons, Box::new(progress), next))
    }
}

pub fn report(app: &mut App, width: usize) -> Content {
    let (kit, level, state) = (app.game.kit(), app.game.solve.level, app.game.solve.state().clone());
    let mut sections = match &app.game.inspector.report {
        Some(Ok(report)) => report.sections(&kit.puzzle),
        Some(Err(unknown)) => vec![("States", vec![format!("not worked out: {unknown}")])],
        None => vec![("States", vec!["Working. Esc cancels.".to_owned()])],
    };
    let blind = app.game.is_blind();
    let engine = &mut app.game.solve.engine;
    let order = (!kit.puzzle.can_block())
        .then(|| engine.order(&state, level))
        .flatten()
        .map(|order| format!("order {}", magnitude(order)));
    let now = match describe_cycles(engine, &kit.vocabulary, &state, level) {
        _ if blind => vec!["hidden by the blindfold".to_owned()],
        None => vec!["out of shape".to_owned()],
        Some(cycles) if cycles.is_empty() => vec!["solved".to_owned()],
        Some(cycles) => {
            let line = |(kind, cycles): (usize, Vec<String>)| {
                clip(&format!("{}: {}", kit.puzzle.types()[kind].name, cycles.join(" ")), 6 * width)
            };
            order.into_iter().chain(cycles.into_iter().map(line)).collect()
        }
    };
    sections.insert(sections.len().min(3), ("The present state", now));
    let mut content = Content::titled("Orbits");
    for (heading, lines) in sections {
        content.heading(heading, app.theme.accent);
        content.rows.extend(lines.iter().flat_map(|line| wrapped(&format!("  {line}"), width, app.theme.text)));
    }
    content
}

pub fn found(app: &App, width: usize) -> Content {
    let (puzzle, theme, inspector) = (&app.game.solve.kit.puzzle, &app.theme, &app.game.inspector);
    let Some((kind, results)) = &inspector.found else { return Content::default() };
    let mut content = Content {
        keys: vec![(ENTER, "play it"), ('m'.into(), "keep it as a macro")],
        ..Content::titled(format!("3-cycles of {}", puzzle.types()[*kind].name))
    };
    let ignored: Vec<&str> = inspector
        .ignored
        .iter()
        .filter(|&other| other != kind)
        .map(|&other| puzzle.types()[other].name.as_str())
        .collect();
    let state = match results {
        Err(unknown) => format!("Nothing was found: {unknown}."),
        Ok(_) if app.jobs.is_running(Kind::Search) => "Searching. Results appear as they are found.".to_owned(),
        Ok(all) if all.iter().all(|found| !found.also_moves.is_empty()) => {
            "No pure cycle was found. This is the shortest that is not.".to_owned()
        }
        Ok(_) if ignored.is_empty() => "Each of these changes three pieces and no other sticker.".to_owned(),
        Ok(_) => format!("Each of these changes three pieces, and perhaps {}.", ignored.join(", ")),
    };
    content.rows.extend(wrapped(&state, width - 2, theme.muted).into_iter().chain([Line::default()]));
    for found in results.iter().flatten() {
        let also = found.side_effects(puzzle).map_or(String::new(), |also| format!(" ({also})"));
        let commands = vec![format!("play {}", found.moves), format!("define _ {}", found.moves)];
        content.choice(
            wrapped(&format!("{:>2}: {}{also}", found.moves.len(), found.moves), width - 2, Default::default()),
            commands,
        );
    }
    content
}

pub fn macros(app: &App, width: usize) -> Content {
    let keys = vec![
        (ENTER, "play"),
        ('i'.into(), "inverted"),
        ('t'.into(), "turned"),
        ('e'.into(), "edit"),
        ('b'.into(), "bind"),
        ('r'.into(), "rename"),
        ('d'.into(), "delete"),
    ];
    let mut content = Content { keys, ..Content::titled("Macros") };
    for (name, own) in &app.game.tools.macros {
        let commands =
            ["macro {}", "macro {}'", "line macro {}", "edit {}", "line bind {}", "line rename {}", "line forget {}"]
                .map(|line| line.replace("{}", name));
        let text = format!("{name:<12} {:<7} {}", own.key.as_deref().unwrap_or("-"), own.moves);
        content.choice(vec![Line::raw(clip(&printable(&text), width - 2))], commands.into());
    }
    if content.rows.is_empty() {
        content.rows = wrapped(
            &format!(
                "None yet. {} starts and stops recording one, and :define NAME MOVES makes one from notation.",
                app.key_for("record")
            ),
            width,
            app.theme.text,
        );
    }
    content
}

pub fn stats(app: &App, history: &History, width: usize) -> Content {
    let (solves, theme) = (&history.solves, &app.theme);
    let mut content = Content::titled(format!("Records: {}", counted(solves.len(), "solve")));
    if solves.is_empty() {
        content.rows = wrapped(
            &format!(
                "Scramble with {}. The clock starts at your first twist and stops when the puzzle is solved.",
                app.key_for("scramble")
            ),
            width,
            theme.text,
        );
        return content;
    }
    content.rows.push(Line::styled(Summary::HEADING, theme.muted));
    content.rows.extend(Summary::of(solves).iter().map(|summary| Line::raw(summary.row())));
    let times: Vec<Option<u64>> =
        solves[solves.len().saturating_sub(width / 2)..].iter().map(|record| record.result()).collect();
    content.heading(
        &format!(
            "The last {}, up to {}",
            counted(times.len(), "time"),
            format_time(times.iter().flatten().copied().max().unwrap_or(0))
        ),
        theme.muted,
    );
    content.rows.extend(chart(&times, 6, theme).into_iter().chain([Line::default()]));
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
    let mut content =
        Content { keys: vec![(ENTER, "carry it on"), ('r'.into(), "review it")], ..Content::titled("Past solves") };
    for (index, line) in lines.iter().enumerate() {
        content.choice(
            wrapped(line, width - 2, Default::default()),
            vec![format!("restore {}", index + 1), format!("review {}", index + 1)],
        );
    }
    content
}

pub fn drills(app: &App, lessons: &[Lesson], progress: &Progress, chosen: usize) -> Content {
    let mut content = Content { keys: vec![(ENTER, "start")], sideways: Some("lesson"), ..Content::titled("Trainer") };
    for (_, name, about) in Mode::ALL {
        content.choice(vec![Line::raw(format!("{name:<11} {about}"))], vec![format!("drill {name} {}", chosen + 1)]);
    }
    content.heading("Lessons, each with the moves of those before it", app.theme.muted);
    for (index, lesson) in lessons.iter().enumerate().skip(chosen.saturating_sub(11)) {
        let new: Vec<&str> =
            lesson.cards[lesson.new..].iter().map(|card| card.text.as_str()).filter(|_| !lesson.brackets).collect();
        let text = format!(
            "{:>2}. {:<27}{} {}",
            index + 1,
            lesson.name,
            if lesson.is_learnt(progress) { "✓" } else { " " },
            clip(&new.join(" "), 40)
        );
        content.rows.push(Line::styled(text, if index == chosen { app.theme.chosen } else { app.theme.text }));
    }
    content
}
