//! The timer screen's own parts: the scramble, the clock, the result, and the list of times.

use super::board::play_board;
use crate::keymap::Code;
use crate::session::{Category, Penalty, Record, format_time};
use crate::store::Timer;
use crate::text::printable;
use crate::tui::state::{ClockFace, Game, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::{
    DotSize, Frame, Height, Hint, HintRows, Target, big_digits, clip_line, clip_lines, indented,
    inspection_clock, rule, take_bottom, take_top, wrapped,
};
use ratatui::layout::Rect;
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

/// The scramble takes no more than one row in this many. One who turns a real puzzle needs all of it.
const SCRAMBLE_SHARE: usize = 3;
const REAL_SCRAMBLE_SHARE: usize = 2;

/// Where the parts go. The clock is in the side panel if the puzzle cannot spare its rows.
pub struct TimerLayout {
    scramble: Vec<Line<'static>>,
    scramble_area: Rect,
    clock_area: Option<Rect>,
    result_area: Rect,
}

impl TimerLayout {
    /// Takes the scramble's and the result's rows from the area that the board and the panel share.
    pub fn new(game: &Game, main: &mut Rect, height: Height, theme: &Theme) -> Self {
        let share = if game.racing().timer == Timer::Real {
            REAL_SCRAMBLE_SHARE
        } else {
            SCRAMBLE_SHARE
        };
        let most_rows = (usize::from(main.height) / share).max(1);
        let scramble = scramble_lines(game, main.width.into(), most_rows, theme);
        let result_rows = if height == Height::Tall { 2 } else { 1 };
        Self {
            scramble_area: take_top(main, scramble.len()),
            result_area: take_bottom(main, result_rows),
            clock_area: None,
            scramble,
        }
    }

    /// Takes the clock's rows from the board, if it is to be there.
    pub fn place_clock(&mut self, game: &Game, board: &mut Rect, height: Height, theme: &Theme) {
        let size = match (game.racing().timer, height) {
            (Timer::Real, Height::Tall) => DotSize::Rows(2),
            (Timer::Real, Height::Short) | (_, Height::Tall) => DotSize::Rows(1),
            (_, Height::Short) => return,
        };
        let mut below = *board;
        take_top(&mut below, 1);
        let clock_area = take_top(&mut below, size.height());
        take_top(&mut below, 1);
        if play_board(game, theme).fits(below) {
            self.clock_area = Some(clock_area);
            *board = below;
        }
    }

    /// Messages take the result's rows before the puzzle's.
    pub fn result_rows(&self) -> u16 {
        self.result_area.height
    }

    pub fn draw(&self, state: &State, theme: &Theme, panel: Option<Rect>, frame: &mut Frame) {
        frame.put_all(self.scramble_area, &self.scramble);
        let width = self.result_area.width.into();
        for (row, line) in result_lines(state, theme).iter().enumerate() {
            frame.put(self.result_area, row, &clip_line(line, width));
        }
        if let Some(area) = self.clock_area {
            draw_clock(state, theme, area, frame);
        }
        if let Some(mut panel) = panel {
            if self.clock_area.is_none() {
                take_top(&mut panel, 1);
                draw_clock(
                    state,
                    theme,
                    take_top(&mut panel, DotSize::Half.height()),
                    frame,
                );
            }
            draw_times(state.game(), theme, panel, frame);
        }
    }
}

fn scramble_lines(
    game: &Game,
    width: usize,
    most_rows: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    // A move and its space take at least two columns, so these are enough to fill the rows.
    let scramble = game.solve().scramble().slice(0..width * most_rows / 2 + 1);
    let text = round_by_round(game, width, most_rows).unwrap_or_else(|| scramble.to_string());
    let mut lines = wrapped(&text, width, theme.text.add_modifier(Modifier::BOLD));
    if game.has_blindfold() && game.racing().timer != Timer::Real {
        lines.fill(Line::default());
    }
    clip_lines(lines, most_rows, width)
}

/// A scramble that is made of rounds, with a row for each, for one who follows it on a real puzzle.
fn round_by_round(game: &Game, width: usize, most_rows: usize) -> Option<String> {
    let rounds = game.kit().customs.rounds;
    let scramble = game.solve().scramble();
    let length = scramble.len() / rounds.max(1);
    let is_wanted = game.racing().timer == Timer::Real && (2..=most_rows).contains(&rounds);
    if !is_wanted || length > width || length * rounds != scramble.len() {
        return None;
    }
    let round = |number: usize| scramble.slice(number * length..(number + 1) * length);
    let rows = Vec::from_iter((0..rounds).map(|number| round(number).to_string()));
    let fits = rows.iter().all(|row| row.len() <= width);
    fits.then(|| rows.join("\n"))
}

/// In the largest figures that fit, in the middle of the area.
fn draw_clock(state: &State, theme: &Theme, area: Rect, frame: &mut Frame) {
    let face = ClockFace::of(state);
    let text = face.digits(state);
    let style = clock_style(&face, theme);
    let sizes = [DotSize::Rows(2), DotSize::Rows(1), DotSize::Half];
    let fitting = sizes
        .into_iter()
        .filter(|&size| {
            size.height() <= area.height.into() && (size != DotSize::Half || !theme.is_ascii())
        })
        .map(|size| big_digits(&text, size, style))
        .find(|lines| lines[0].width() <= area.width.into());
    let lines = fitting.unwrap_or_else(|| vec![Line::styled(text, style)]);
    let margin = usize::from(area.width).saturating_sub(lines[0].width()) / 2;
    frame.put_all(indented(area, margin), &lines);
}

fn clock_style(face: &ClockFace, theme: &Theme) -> Style {
    match *face {
        ClockFace::Idle | ClockFace::Paused(_) => theme.muted,
        ClockFace::Inspecting {
            inspection,
            elapsed,
        } if inspection.last_call(elapsed).is_some() => theme.warning,
        ClockFace::Inspecting { .. } => theme.accent,
        ClockFace::Running(_) => theme.text,
        ClockFace::Finished {
            penalty: Penalty::Dnf,
            ..
        } => theme.warning,
        ClockFace::Finished { .. } => theme.good,
    }
}

/// The result and its splits; or until there is one, what the clock is waiting for.
fn result_lines(state: &State, theme: &Theme) -> Vec<Line<'static>> {
    let game = state.game();
    let is_real = game.racing().timer == Timer::Real;
    let advice = match (ClockFace::of(state), &game.racing().finish) {
        (ClockFace::Finished { .. }, Some(finish)) => {
            return vec![
                result_line(game, &finish.record, theme),
                splits_line(&finish.record, theme),
            ];
        }
        (
            ClockFace::Inspecting {
                inspection,
                elapsed,
            },
            _,
        ) => {
            return vec![inspection_clock(inspection, elapsed, theme).into()];
        }
        (ClockFace::Idle, _) if is_real => {
            "Scramble your puzzle as above, until it looks like the picture.".to_owned()
        }
        (ClockFace::Idle, _) if game.solve().is_untouched() => {
            "The clock starts at your first twist.".to_owned()
        }
        (ClockFace::Idle | ClockFace::Finished { .. }, _) => {
            format!("{} scrambles.", game.key_for("scramble"))
        }
        (ClockFace::Paused(_), _) => "The clock is paused until your next move.".to_owned(),
        (ClockFace::Running(_), _) => String::new(),
    };
    vec![Line::styled(advice, theme.muted)]
}

fn result_line(game: &Game, record: &Record, theme: &Theme) -> Line<'static> {
    let verdict = game.racing().scoreboard.verdict(record);
    let mut line = Line::from(Span::styled(
        record.time_text(),
        theme.text.add_modifier(Modifier::BOLD),
    ));
    if let Some(bests) = verdict.bests {
        line.push_span(Span::styled(
            format!(" {bests}!"),
            theme.good.add_modifier(Modifier::BOLD),
        ));
    }
    for part in verdict.parts {
        line.push_span(format!(" · {part}"));
    }
    line
}

fn splits_line(record: &Record, theme: &Theme) -> Line<'static> {
    let mut line = Line::default();
    for split in record.splits.iter().filter(|_| record.splits.len() > 1) {
        line.push_span(Span::styled(
            format!("{}: ", printable(&split.name)),
            theme.muted,
        ));
        line.push_span(format!("{}   ", format_time(split.millis)));
    }
    line
}

/// The session's averages, and its latest times, each of which can be clicked.
fn draw_times(game: &Game, theme: &Theme, mut area: Rect, frame: &mut Frame) {
    let scoreboard = &game.racing().scoreboard;
    let figures = scoreboard.figures(game.has_blindfold());
    let width = usize::from(area.width).saturating_sub(1);
    let kind = if game.has_blindfold() {
        ", blindfold"
    } else {
        ""
    };
    let title = format!("{}{kind}", printable(&scoreboard.session));
    let tally = format!("{}/{}", figures.finished, figures.count);
    frame.put(
        take_top(&mut area, 1),
        0,
        &rule(&title, &tally, width, theme.accent, theme),
    );
    for (index, row) in figures.table().into_iter().enumerate() {
        let style = if index == 0 { theme.muted } else { theme.text };
        frame.put(take_top(&mut area, 1), 0, &Line::styled(row, style));
    }
    frame.put(
        take_top(&mut area, 1),
        0,
        &rule("Times", "", width, theme.accent, theme),
    );
    let numbers = (1..=scoreboard.count()).rev().take(area.height.into());
    let best = figures.summaries[0].best;
    for (row, number) in numbers.enumerate() {
        if let Some(record) = scoreboard.record(number) {
            frame.put(
                area,
                row,
                &clip_line(&time_line(number, &record, best, theme), width),
            );
            frame.mark_row(area, row, Target::Item(number));
        }
    }
}

fn time_line(number: usize, record: &Record, best: Option<u64>, theme: &Theme) -> Line<'static> {
    let style = match record.result() {
        _ if record.timing().category == Category::Aided => theme.muted,
        None => theme.warning,
        result if result == best => theme.good,
        Some(_) => theme.text,
    };
    let note = if record.abandoned && !record.blind {
        record.comment.clone()
    } else {
        record.remarks_and_comment()
    };
    Line::from(vec![
        Span::styled(format!("{:<5}", format!("{number}.")), theme.muted),
        Span::styled(format!("{:>11}", record.time_text()), style),
        Span::styled(format!(" {}", printable(&note)), theme.muted),
    ])
}

/// The keys of the timer itself.
pub fn timer_hints(game: &Game, width: usize, theme: &Theme) -> HintRows {
    let racing = game.racing();
    let mut hints = Vec::new();
    if racing.stopwatch.is_running() {
        hints.push(Hint::for_signs("Any key", "stops", theme));
    } else if racing.timer == Timer::Real {
        hints.push(Hint::for_key(
            ' ',
            "start, on release if you hold it",
            theme,
        ));
    } else {
        hints.extend(
            game.bindings()
                .key_for("scramble")
                .map(|key| Hint::for_key(key, "scramble", theme)),
        );
    }
    if game.is_racing() || racing.stopwatch.is_running() {
        hints.push(Hint::for_key(Code::Esc, "DNF", theme));
    } else {
        hints.push(Hint::for_key(
            Code::Tab,
            "review, +2, comment, sessions",
            theme,
        ));
        hints.extend(
            game.bindings()
                .key_for("view next")
                .map(|key| Hint::for_key(key, "view", theme)),
        );
        hints.push(Hint::for_key(Code::Esc, "leave", theme));
    }
    let mut rows = HintRows::flow(&hints, width);
    rows.resize(1);
    rows
}
