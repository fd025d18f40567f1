//! The trainer's screen: a drill, and its summary.

use super::{Footer, Page, Screen, footer};
use crate::keymap::{Code, Hand, Key, Outcome};
use crate::notation::Sequence;
use crate::puzzle::Level;
use crate::render::{Look, Paint};
use crate::session::drill::{Drill, Mode, Plan, lessons};
use crate::session::format_time;
use crate::store::{fresh_id, fresh_seed};
use crate::text::printable;
use crate::tui::app::App;
use crate::tui::keyboard::picture;
use crate::tui::line::CommandLine;
use crate::tui::stage::{Scene, Stage};
use crate::tui::terminal::Input;
use crate::tui::theme::Theme;
use crate::tui::widgets::{chart, fill, flow, put_all, take_bottom, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

/// Milliseconds of hesitation after which the keys light up.
const PAUSE: u64 = 3_000;

#[derive(Clone, Copy)]
pub struct DrillChoice {
    pub mode: Mode,
    /// From 1. Without one, the first that is not yet learnt.
    pub lesson: Option<usize>,
    pub count: Option<u16>,
    pub seed: Option<u64>,
}

pub struct Trainer {
    pub drill: Drill,
    choice: DrillChoice,
    hand: Hand,
    stage: Stage,
    answer: CommandLine,
    /// The moves played on an algorithm's case.
    played: Sequence,
    /// Whether the `name` mode shows the puzzle as it was before the move.
    shows_before: bool,
}

pub fn start_drill(app: &mut App, choice: DrillChoice) -> Result<(), String> {
    let kit = app.game.kit();
    let progress = app.store.progress(&kit);
    let lessons = lessons(&kit, &app.game.bindings);
    let index = choice.lesson.map_or_else(
        || {
            lessons
                .iter()
                .position(|lesson| !lesson.is_learnt(&progress))
        },
        |number| number.checked_sub(1),
    );
    let lesson = index.and_then(|index| lessons.get(index)).ok_or_else(|| {
        format!(
            "this puzzle and keymap have {}",
            crate::text::counted(lessons.len(), "lesson")
        )
    })?;
    let algorithms = if choice.mode == Mode::Algorithms {
        app.store.algorithms(&kit)
    } else {
        Ok(Vec::new())
    };
    let warning = algorithms
        .as_ref()
        .err()
        .map(|error| (format!("Using the starter list. {}", error.brief()), false));
    let algorithms = algorithms.unwrap_or_else(|_| kit.algorithms.clone());
    let count = choice.count.map_or(choice.mode.usual_count(), usize::from);
    let plan = Plan {
        id: fresh_id(),
        mode: choice.mode,
        lesson: lesson.clone(),
        algorithms,
        progress,
        seed: choice.seed.unwrap_or_else(fresh_seed),
        count,
    };
    let mut drill = Drill::new(kit, app.game.solve.level(), plan, app.now).map_err(|cause| {
        warning
            .clone()
            .map_or(cause.to_string(), |warning| warning.0)
    })?;
    if let Some(warning) = warning {
        drill.warn(warning.0);
    }
    app.pause();
    let (hand, stage, played) = Default::default();
    app.screen = Screen::Trainer(Box::new(Trainer {
        drill,
        choice,
        hand,
        stage,
        played,
        answer: CommandLine::new(""),
        shows_before: false,
    }));
    Ok(())
}

impl Trainer {
    /// When the keys of the prompt light up unasked.
    pub fn hint_at(&self) -> u64 {
        self.drill.asked_at() + PAUSE
    }

    pub fn handle(mut self: Box<Self>, app: &mut App, input: Input) {
        let (key, asked) = (input.key(), self.drill.asked());
        match (input.code(), self.drill.mode()) {
            (Some(Code::Esc), _) => return Page::drills(app).map_or((), |page| page.show(app)),
            (Some(Code::Enter), _) if self.drill.is_over() => {
                return start_drill(
                    app,
                    DrillChoice {
                        seed: None,
                        ..self.choice
                    },
                )
                .unwrap_or_else(|cause| app.warn(cause));
            }
            _ if self.drill.is_over() => {}
            (Some(Code::Tab), Mode::Name) => self.shows_before ^= true,
            (Some(Code::Enter), Mode::Name | Mode::Trace)
                if self.answer.text().trim().is_empty() =>
            {
                self.drill.give_up(app.now)
            }
            (Some(Code::Enter), Mode::Name | Mode::Trace) => {
                match self.drill.answer(self.answer.text(), app.now) {
                    Ok(()) => (self.answer, self.shows_before) = (CommandLine::new(""), false),
                    Err(cause) => self.answer.error = Some(cause.to_string()),
                }
            }
            (_, Mode::Name | Mode::Trace) => self.answer.edit(input),
            (Some(Code::Enter), Mode::Algorithms) => {
                self.drill.give_up(app.now);
                self.played.truncate(0);
            }
            (Some(Code::Backspace), Mode::Algorithms) => {
                let last = self.played.len().saturating_sub(1);
                self.drill
                    .play(&self.played.slice(last..last + 1).inverse(), app.now);
                self.played.truncate(last);
            }
            _ => match key.map(|key| self.hand.press(&app.game.bindings, self.drill.kit(), key)) {
                Some(Outcome::Play(moves)) if self.drill.play(&moves, app.now) => {
                    self.played.append(&moves)
                }
                Some(Outcome::Hint(hint)) => self.drill.warn(hint.to_string()),
                _ => {}
            },
        }
        if self.drill.asked() != asked {
            self.played.truncate(0);
        }
        for answer in self.drill.take_unsaved() {
            app.store
                .add_answer(self.drill.kit(), &answer)
                .unwrap_or_else(|error| {
                    app.warn(format!("Warning: this was not saved ({})", error.brief()))
                });
        }
        app.screen = Screen::Trainer(self);
    }

    pub fn draw(&mut self, app: &App, area: Rect, frame: &mut Buffer) -> Footer {
        let drill = &self.drill;
        let title = format!(
            "{} · {} · {} of {}",
            drill.mode().name(),
            drill.lesson().name,
            (drill.asked() + 1).min(drill.count()),
            drill.count()
        );
        if drill.is_over() {
            put_all(frame, area, self.summary(app, area.width.into()));
            return footer(title, &[("Enter", "again"), ("Esc", "other drills")]);
        }
        self.draw_question(app, area, frame);
        let keys: &[_] = match self.drill.mode() {
            Mode::Name => &[
                ("Enter", "answer, or show it"),
                ("Tab", "before and after"),
                ("Esc", "other drills"),
            ],
            Mode::Trace => &[
                ("Enter", "answer with its grips, or show it"),
                ("Esc", "other drills"),
            ],
            Mode::Algorithms => &[
                ("Backspace", "undo"),
                ("Enter", "show the moves, then skip"),
                ("Esc", "other drills"),
            ],
            _ => &[("Esc", "other drills")],
        };
        footer(title, keys)
    }

    fn prompt(&self, hinted: bool, width: usize, theme: &Theme) -> Vec<Line<'static>> {
        let (drill, question) = (&self.drill, self.drill.question());
        let strong = theme.accent.add_modifier(Modifier::BOLD);
        let ask = |text: String| wrapped(&printable(&text), width, strong);
        let keys = drill.card().filter(|_| hinted).map(|card| {
            card.keys
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join(" then ")
        });
        let keys = keys.map_or(String::new(), |keys| format!("    press {keys}"));
        match (drill.mode(), question.piece) {
            (_, Some(piece)) => ask(format!(
                "Where is {} after {} ?",
                drill.kit().puzzle().piece_name(piece),
                question.words.join(" ")
            )),
            (Mode::Name, _) => ask(if self.shows_before {
                "This is before the move. Tab shows it after."
            } else {
                "Which move was that? The pieces that moved are lit."
            }
            .to_owned()),
            (Mode::Read, _) => vec![Line::from(vec![
                Span::styled(format!("Play: {}", question.words.join(" ")), strong),
                Span::raw(keys),
            ])],
            (Mode::Algorithms, _) => {
                let hint = drill
                    .card()
                    .filter(|_| hinted)
                    .map_or(String::new(), |card| format!(" ({})", card.moves));
                let played = if self.played.is_empty() {
                    String::new()
                } else {
                    format!("   you played: {}", self.played)
                };
                ask(format!("Solve: {}{hint}{played}", question.words.join(" ")))
            }
            _ => {
                let word = |(index, text): (usize, &String)| {
                    let own = || {
                        question
                            .prompts
                            .iter()
                            .enumerate()
                            .filter(move |(_, card)| card.word == index)
                            .map(|(place, _)| place)
                    };
                    let (missed, done) = (
                        own().any(|place| question.prompts[place].is_missed),
                        own().filter(|&place| place < question.answered).count(),
                    );
                    let style = match () {
                        () if own().any(|place| place == question.answered) => theme.chosen,
                        () if missed => theme.warning.add_modifier(Modifier::UNDERLINED),
                        () => {
                            if done > 0 {
                                theme.good
                            } else {
                                theme.text
                            }
                        }
                    };
                    let within = if (1..own().count()).contains(&done) {
                        format!("·{}", done + 1)
                    } else {
                        String::new()
                    };
                    vec![Span::styled(format!("{text}{within}"), style)]
                };
                flow(
                    question
                        .words
                        .iter()
                        .enumerate()
                        .map(word)
                        .chain([vec![Span::raw(keys)]]),
                    " ",
                    width,
                )
            }
        }
    }

    fn draw_question(&mut self, app: &App, mut area: Rect, frame: &mut Buffer) {
        let (theme, width) = (&app.theme, usize::from(area.width));
        let hinted = self.drill.was_missed()
            || app.now >= self.hint_at()
                && (self.drill.mode() != Mode::Algorithms || self.played.is_empty());
        let verdict = self
            .answer
            .error
            .clone()
            .map(|error| (error, false))
            .or(self.drill.verdict().map(|v| (v.text.clone(), v.is_right)));
        let verdict = verdict.map(|(text, right)| {
            Line::styled(
                format!("{} {}", if right { "✓" } else { "×" }, printable(&text)),
                if right { theme.good } else { theme.warning },
            )
        });
        if self.drill.mode().is_typed() {
            self.answer
                .draw("> ", theme, take_bottom(&mut area, 1), frame);
        }
        let lines: Vec<Line> = [verdict.unwrap_or_default()]
            .into_iter()
            .chain(self.prompt(hinted, width, theme).into_iter().take(3))
            .collect();
        put_all(frame, take_bottom(&mut area, lines.len()), lines);

        let drill = &mut self.drill;
        let state = if self.shows_before {
            drill.position_before().clone()
        } else {
            drill.position().clone()
        };
        let look = Look::new(&state, drill.level());
        let mut scene = Scene::new(drill.kit(), &look, Level::Stickers, theme);
        match (drill.mode(), drill.question().piece) {
            (_, Some(piece)) => {
                (scene.followed, scene.kind) = (
                    Some(piece),
                    Some(drill.kit().puzzle().type_of(piece).index()),
                );
                scene.light(|other| other == piece);
            }
            (Mode::Name, _) => scene.light(|piece| {
                drill.position().attitude(piece) != drill.position_before().attitude(piece)
            }),
            _ => scene.level = drill.level(),
        }
        scene.picked = self.hand.picked_grip();
        // The keyboard has rows of its own if the puzzle leaves them, and otherwise appears over it when needed.
        let (mut above, wide) = (area, |area: Rect| Rect {
            width: area.width + 1,
            ..area
        });
        let board = take_bottom(&mut above, 4);
        let room = !drill.mode().is_typed()
            && drill.mode() != Mode::Algorithms
            && self.stage.is_comfortable(&scene, wide(above));
        self.stage
            .draw(&scene, wide(if room { above } else { area }), frame);
        if room || hinted && matches!(drill.mode(), Mode::Read | Mode::Sequence) {
            let keys = drill
                .card()
                .filter(|_| hinted)
                .map_or(&[][..], |card| &card.keys);
            let lit = |key: Key| {
                keys.iter()
                    .any(|own| own.lowercase() == key)
                    .then_some(theme.chosen)
            };
            let board = Rect {
                x: board.x + board.width.saturating_sub(54) / 2,
                width: board.width.min(54),
                ..board
            };
            fill(frame, board, theme.text.bg(theme.backdrop));
            put_all(
                frame,
                board,
                picture(&app.game.bindings, None, &lit, width, theme),
            );
        }
    }

    fn summary(&self, app: &App, width: usize) -> Vec<Line<'static>> {
        let (drill, progress, theme) = (&self.drill, self.drill.progress(), &app.theme);
        let pace = drill
            .pace()
            .map_or(String::new(), |pace| match drill.mode() {
                Mode::Read | Mode::Sequence => format!("   {pace:.2} turns a second"),
                _ => format!("   {} s each", format_time((1000.0 / pace) as u64)),
            });
        let mut lines = vec![Line::styled(
            format!("Score: {}/{}{pace}", drill.score(), drill.count()),
            theme.good.add_modifier(Modifier::BOLD),
        )];
        // A key is as hot as the neediest move that ends on it.
        let cards = |key: Key| {
            drill
                .lesson()
                .cards
                .iter()
                .filter(move |card| card.keys.last().is_some_and(|own| own.lowercase() == key))
        };
        let heat = |key: Key| {
            cards(key)
                .filter(|card| progress.of(&card.text).is_some())
                .map(|card| progress.need(&card.text))
                .max()
        };
        let band = |key: Key| heat(key).map(|need| usize::from(need > 14) + usize::from(need > 29));
        let label = |key: Key| {
            Some(format!(
                "{}{}",
                cards(key).next()?.text,
                ["", "+", "!"][band(key).unwrap_or(0)]
            ))
        };
        let lit = |key: Key| {
            ["green", "yellow", "red"][band(key)?]
                .parse::<Paint>()
                .ok()
                .map(|paint| theme.fill(paint))
        };
        lines.push(Line::styled(
            "Your keys so far: green is sure, + is slower, ! is slow or missed",
            theme.muted,
        ));
        lines.extend(picture(
            &app.game.bindings,
            Some(&label),
            &lit,
            width,
            theme,
        ));
        let confused: Vec<String> = progress
            .confusions()
            .iter()
            .take(4)
            .map(
                |crate::session::drill::Confusion {
                     prompt: asked,
                     given,
                     count,
                 }| format!("{given} for {asked} ({count})"),
            )
            .collect();
        lines.push(Line::default());
        lines.extend(wrapped(
            &printable(&format!(
                "Most confused: {}",
                if confused.is_empty() {
                    "nothing yet".to_owned()
                } else {
                    confused.join(", ")
                }
            )),
            width,
            theme.text,
        ));
        let past: Vec<_> = progress
            .drills
            .values()
            .skip(progress.drills.len().saturating_sub(width / 2))
            .collect();
        let right: Vec<Option<u64>> = past
            .iter()
            .map(|tally| Some((100 * tally.correct / tally.attempts) as u64))
            .collect();
        let times: Vec<Option<u64>> = past.iter().map(|tally| tally.mean_millis()).collect();
        let latest = |values: &[Option<u64>]| values.last().copied().flatten().unwrap_or(0);
        lines.push(Line::styled(
            format!("Right first time, drill by drill (now {}%)", latest(&right)),
            theme.muted,
        ));
        lines.extend(chart(&right, 3, theme));
        lines.push(Line::styled(
            format!("Time for an answer (now {} s)", format_time(latest(&times))),
            theme.muted,
        ));
        lines.extend(chart(&times, 3, theme));
        lines
    }
}
