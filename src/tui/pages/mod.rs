//! The screens that are not play: pages to read and choose from, the catalogue, the trainer and review.

mod findings;
mod help;
mod lessons;
mod macros;
mod past;
mod picker;
mod review;
mod trainer;

pub use picker::open_picker;
pub use review::start_review;
pub use trainer::{DrillChoice, start_drill};

use super::app::App;
use super::draw::{padded, status_bar};
use super::jobs::Kind;
use super::terminal::Input;
use super::widgets::{Cursor, cycled, hints, put, put_all, rule, take_bottom};
use crate::keymap::{Code, Key};
use crate::session::drill::{Lesson, Progress};
use crate::store::History;
use ratatui::buffer::Buffer;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

const ENTER: Key = Key {
    code: Code::Enter,
    ctrl: false,
    alt: false,
};

pub enum Screen {
    Play,
    /// With the screen to go back to.
    Page(Page, Cursor, Box<Screen>),
    Picker(Box<picker::Picker>),
    Trainer(Box<trainer::Trainer>),
    Review(Box<review::Review>),
}

/// A page's rows are made afresh for each frame, so they show results as those arrive.
pub enum Page {
    /// With the number of its tab.
    Help(usize),
    Report,
    Found,
    Macros,
    Stats(History),
    /// A line for each past solve.
    Solves(Vec<String>),
    /// The lessons, the progress in them, and the one that is chosen.
    Drills(Vec<Lesson>, Box<Progress>, usize),
}

#[derive(Default)]
struct Content {
    title: String,
    rows: Vec<Line<'static>>,
    /// The rows that can be chosen, each with its command line for each of `keys`.
    choices: Vec<(usize, Vec<String>)>,
    keys: Vec<(Key, &'static str)>,
    /// What the left and right arrows change.
    sideways: Option<&'static str>,
}

impl Content {
    fn titled(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..Self::default()
        }
    }

    fn choice(&mut self, lines: Vec<Line<'static>>, commands: Vec<String>) {
        self.choices.push((self.rows.len(), commands));
        self.rows.extend(lines);
    }

    fn heading(&mut self, text: &str, style: Style) {
        self.rows.extend(
            (!self.rows.is_empty())
                .then(Line::default)
                .into_iter()
                .chain([Line::styled(text.to_owned(), style)]),
        );
    }
}

impl Page {
    pub fn show(self, app: &mut App) {
        let behind = std::mem::replace(&mut app.screen, Screen::Play);
        let behind = if matches!(self, Self::Help(_)) {
            behind
        } else {
            Screen::Play
        };
        app.screen = Screen::Page(self, Cursor::default(), Box::new(behind));
    }

    fn content(&self, app: &mut App, width: usize) -> Content {
        match self {
            Self::Help(tab) => help::content(app, *tab, width),
            Self::Report => findings::report(app, width),
            Self::Found => findings::found(app, width),
            Self::Macros => macros::content(app, width),
            Self::Stats(history) => past::stats(app, history, width),
            Self::Solves(lines) => past::solves(lines, width),
            Self::Drills(all, progress, chosen) => lessons::content(app, all, progress, *chosen),
        }
    }
}

pub fn handle(app: &mut App, input: Input) {
    let code = input.code();
    match std::mem::replace(&mut app.screen, Screen::Play) {
        Screen::Page(page, cursor, behind) => press(app, (page, cursor, behind), input),
        other if code == Some(Code::Char('?')) => {
            app.screen = other;
            Page::Help(0).show(app);
        }
        Screen::Picker(picker) => picker.handle(app, input),
        Screen::Trainer(trainer) => trainer.handle(app, input),
        Screen::Review(review) => review.handle(app, input),
        Screen::Play => {}
    }
}

fn press(app: &mut App, (mut page, mut cursor, behind): (Page, Cursor, Box<Screen>), input: Input) {
    let (content, key) = (
        page.content(app, 80),
        if let Input::Key(key) = input {
            key.lowercase()
        } else {
            Code::Insert.into()
        },
    );
    let command = content
        .keys
        .iter()
        .position(|own| own.0 == key)
        .and_then(|index| content.choices.get(cursor.at)?.1.get(index));
    let step = |at: usize, count: usize| {
        cycled(at, count, !matches!(key.code, Code::Left | Code::BackTab))
    };
    match (key.plain(), &mut page, command) {
        (.., Some(command)) => {
            app.jobs.cancel(|kind| kind == Kind::Search);
            app.game.inspector.focus = Default::default();
            return app.run(command);
        }
        (Some(Code::Esc | Code::Char('q')), ..) | (Some(Code::Char('?')), Page::Help(_), _) => {
            let own = if matches!(page, Page::Report) {
                Kind::Report
            } else {
                Kind::Search
            };
            app.jobs.cancel(|kind| kind == own);
            app.screen = *behind;
            return;
        }
        (Some(Code::Char('?')), ..) => {
            app.screen = Screen::Page(page, cursor, behind);
            return Page::Help(0).show(app);
        }
        (Some(Code::Char(':')), ..) => return app.run("line"),
        (Some(Code::Left | Code::Right | Code::Tab | Code::BackTab), Page::Help(tab), _) => {
            (*tab, cursor) = (step(*tab, help::TABS.len()), Cursor::default())
        }
        (Some(Code::Left | Code::Right), Page::Drills(lessons, _, chosen), _) => {
            *chosen = step(*chosen, lessons.len().max(1))
        }
        // In the help, a pick key shows that grip's turns.
        (_, Page::Help(0), _)
            if matches!(
                app.game.bindings.get(key),
                Some(crate::keymap::Binding::Pick(_))
            ) =>
        {
            _ = app
                .game
                .hand
                .press(&app.game.bindings, app.game.solve.kit(), key);
        }
        _ => {
            _ = cursor.press(
                key,
                if content.choices.is_empty() {
                    1 << 20
                } else {
                    content.choices.len()
                },
            )
        }
    }
    app.screen = Screen::Page(page, cursor, behind);
}

pub fn draw(app: &mut App, frame: &mut Buffer) {
    let (mut screen, mut area) = (std::mem::replace(&mut app.screen, Screen::Play), frame.area);
    let (bar, keys) = (take_bottom(&mut area, 1), padded(take_bottom(&mut area, 1)));
    let (title, own) = match &mut screen {
        Screen::Page(page, cursor, _) => draw_page(app, page, cursor, padded(area), frame),
        Screen::Picker(picker) => picker.draw(app, padded(area), frame),
        Screen::Trainer(trainer) => trainer.draw(app, padded(area), frame),
        Screen::Review(review) => review.draw(app, padded(area), frame),
        Screen::Play => Default::default(),
    };
    let own: Vec<(&str, &str)> = own
        .iter()
        .map(|(key, what)| (key.as_str(), *what))
        .collect();
    put_all(frame, keys, hints(&own, keys.width.into(), &app.theme));
    let solved = matches!(screen, Screen::Page(..)) && app.game.solve.is_solved();
    let parts = [(title, Style::new())]
        .into_iter()
        .chain(solved.then(|| ("Solved".to_owned(), app.theme.good)))
        .chain(
            app.jobs
                .progress()
                .map(|progress| (progress.to_owned(), app.theme.accent)),
        );
    status_bar(parts.collect(), "Esc back", &app.theme, bar, frame);
    app.screen = screen;
}

/// What a screen puts in the status bar, and its keys.
type Footer = (String, Vec<(String, &'static str)>);

fn footer(title: String, keys: &[(&str, &'static str)]) -> Footer {
    (
        title,
        keys.iter()
            .map(|&(key, what)| (key.to_owned(), what))
            .collect(),
    )
}

fn draw_page(
    app: &mut App,
    page: &Page,
    cursor: &mut Cursor,
    area: ratatui::layout::Rect,
    frame: &mut Buffer,
) -> Footer {
    let (width, height) = (usize::from(area.width), usize::from(area.height) - 1);
    let Content {
        title,
        rows,
        choices,
        keys,
        sideways,
    } = page.content(app, width);
    let last_top = rows.len().saturating_sub(height);
    cursor.at = cursor.at.min(if choices.is_empty() {
        last_top
    } else {
        choices.len() - 1
    });
    let chosen = choices.get(cursor.at).map(|choice| choice.0);
    let top = chosen.map_or(cursor.at, |row| {
        (row + 3).saturating_sub(height).min(last_top)
    });
    let note = if last_top > 0 {
        format!("{}-{} of {}", top + 1, top + height, rows.len())
    } else {
        String::new()
    };
    put(
        frame,
        area,
        0,
        &rule(&title, &note, width, app.theme.accent, &app.theme),
    );
    for (y, (index, mut row)) in rows
        .into_iter()
        .enumerate()
        .skip(top)
        .take(height)
        .enumerate()
    {
        if !choices.is_empty() {
            row.spans.insert(
                0,
                Span::raw(if chosen == Some(index) { "▸ " } else { "  " }),
            );
        }
        put(
            frame,
            area,
            y + 1,
            &if chosen == Some(index) {
                row.style(app.theme.accent)
            } else {
                row
            },
        );
    }
    let arrows = [
        sideways.map(|what| ("←→", what)),
        (choices.len() > 1)
            .then_some(("↑↓", "choose"))
            .or((last_top > 0).then_some(("↑↓", "scroll"))),
    ];
    let own = keys
        .into_iter()
        .filter(|_| !choices.is_empty())
        .map(|(key, what)| (key.to_string(), what));
    (
        app.game.solve.kit().header.name.clone(),
        arrows
            .into_iter()
            .flatten()
            .map(|(key, what)| (key.to_owned(), what))
            .chain(own)
            .collect(),
    )
}
