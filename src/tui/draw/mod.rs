//! The playing screen: the stage, the side panel, and the lines below them.

mod details;
mod grips;
mod hints;
mod log;
mod orbits;
mod status;

pub use log::wrap_moves;
pub use status::status_bar;

use super::app::{App, Tone};
use super::game::Game;
use super::inspector::{Focus, Selection};
use super::pages::{self, Screen};
use super::stage::Scene;
use super::theme::Theme;
use super::widgets::{fill, put_all, take_bottom, wrapped};

use crate::puzzle::Grip;
use crate::render::Look;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

/// Below this size there is only a request for more room.
const LEAST: (u16, u16) = (40, 12);

/// What every part of one frame needs to know.
pub struct Facts {
    pub look: Look,
    pub blocked: Vec<Grip>,
}

/// The area without its first and last column.
pub fn padded(area: Rect) -> Rect {
    Rect {
        x: area.x + 1,
        width: area.width.saturating_sub(2),
        ..area
    }
}

impl App {
    pub fn draw(&mut self, frame: &mut Buffer) {
        let area = frame.area;
        fill(frame, area, self.theme.text.bg(self.theme.backdrop));
        if area.width < LEAST.0 || area.height < LEAST.1 {
            let text = format!(
                "Too small: twistty needs {}x{}, and is best from 80x24. Keys still work.",
                LEAST.0, LEAST.1
            );
            return put_all(
                frame,
                area,
                wrapped(&text, area.width.into(), self.theme.text),
            );
        }
        let above_bar = Rect {
            height: area.height - 1,
            ..area
        };
        let over = match self.screen {
            Screen::Play => self.draw_play(frame),
            _ => {
                pages::draw(self, frame);
                Rect {
                    height: above_bar.height - 1,
                    ..above_bar
                }
            }
        };
        self.draw_overlay(over, frame);
    }

    /// Notices, a question, or the `:` line, over the bottom of an area.
    fn draw_overlay(&mut self, mut area: Rect, frame: &mut Buffer) {
        let (width, blank) = (
            usize::from(padded(area).width),
            self.theme.text.bg(self.theme.backdrop),
        );
        let mut lines: Vec<Line> = Vec::new();
        for (text, tone) in &self.notices {
            let style = [
                (Tone::Good, self.theme.good),
                (Tone::Warning, self.theme.warning),
            ]
            .into_iter()
            .find(|known| known.0 == *tone);
            lines.extend(
                wrapped(text, width, style.map_or(self.theme.text, |found| found.1))
                    .into_iter()
                    .take(4),
            );
        }
        if let Some((question, _)) = &self.question {
            lines.extend(wrapped(
                &format!("{question} Enter or y: yes. Esc or n: keep it."),
                width,
                self.theme.warning,
            ));
        }
        lines.extend(super::line::notes(self, width));
        if let Some(line) = &mut self.line {
            let row = take_bottom(&mut area, 1);
            fill(frame, row, blank);
            line.draw(":", &self.theme, padded(row), frame);
        }
        let rows = take_bottom(&mut area, lines.len());
        fill(frame, rows, blank);
        put_all(frame, padded(rows), lines);
    }

    /// Draws the playing screen, and gives the area above the move log.
    fn draw_play(&mut self, frame: &mut Buffer) -> Rect {
        let mut area = frame.area;
        let facts = Facts {
            look: self.game.look(),
            blocked: self.game.solve.position().blocked_axes(),
        };
        let tall = area.height >= 30;
        status::draw(self, &facts, take_bottom(&mut area, 1), frame);
        log::draw(
            self,
            padded(take_bottom(&mut area, if tall { 2 } else { 1 })),
            frame,
        );
        let over = area;
        let hints = hints::key_hints(self, &facts, padded(area).width.into(), tall);
        let rows = take_bottom(&mut area, hints.len());
        put_all(frame, padded(rows), hints);

        let area = padded(area);
        let panel_width = if area.width >= 108 { 29 } else { 26 };
        let beside = Rect {
            width: area.width.saturating_sub(panel_width + 2),
            ..area
        };
        let Game {
            stage,
            inspector,
            solve,
            ..
        } = &self.game;
        let scene = Scene::new(solve.kit(), &facts.look, solve.level(), &self.theme);
        let roomy = stage.can_spare(
            &scene,
            Rect {
                width: beside.width + 1,
                ..beside
            },
            area,
        );
        let focused = matches!(inspector.focus, Focus::Orbits | Focus::Grips);
        self.panel_shown = focused
            || self
                .panel
                .unwrap_or(roomy || inspector.selection.is_some() && area.width >= 108);
        let stage_area = if self.panel_shown {
            Rect {
                width: beside.width + 1,
                ..beside
            }
        } else {
            Rect {
                width: area.width + 1,
                ..area
            }
        };
        draw_stage(
            &mut self.game,
            &facts,
            &self.theme,
            Rect {
                width: stage_area.width - u16::from(stage_area.width > 51),
                ..stage_area
            },
            frame,
        );
        if self.panel_shown {
            self.draw_panel(
                &facts,
                Rect {
                    x: beside.right() + 2,
                    width: panel_width + 1,
                    ..area
                }
                .intersection(frame.area),
                frame,
            );
        }
        over
    }

    /// Orbits, then the details of what is chosen, then Grips in what is left.
    fn draw_panel(&mut self, facts: &Facts, mut area: Rect, frame: &mut Buffer) {
        if self.game.is_blind() {
            return put_all(
                frame,
                area,
                wrapped(
                    "Blindfold. Type :blindfold to look.",
                    area.width.into(),
                    self.theme.muted,
                ),
            );
        }
        let (focus, height) = (self.game.inspector.focus, usize::from(area.height));
        let details = details::lines(&mut self.game, facts, &self.theme, area.width.into());
        let tree = self
            .game
            .inspector
            .tree(self.game.solve.kit().puzzle(), &facts.look);
        let most = match focus {
            Focus::Orbits => height
                .saturating_sub(details.len().max(9) + 1)
                .max(height / 2),
            Focus::Grips if height < 30 => 0,
            _ => height
                .saturating_sub(details.len() + 1)
                .min((height * 2 / 5).max(12)),
        };
        let mut take = |rows: usize| {
            let top = Rect {
                height: area.height.min(rows as u16),
                ..area
            };
            let used = area.height.min(top.height + u16::from(rows > 0));
            (area.y, area.height) = (area.y + used, area.height - used);
            top
        };
        orbits::draw(
            &mut self.game,
            facts,
            &tree,
            &self.theme,
            take((tree.len() + 2).min(most)),
            frame,
        );
        put_all(frame, take(details.len()), details);
        if area.height >= 4 {
            grips::draw(&mut self.game, facts, &self.theme, area, frame);
        }
    }
}

fn draw_stage(game: &mut Game, facts: &Facts, theme: &Theme, area: Rect, frame: &mut Buffer) {
    let blind = game.is_blind();
    let Game {
        solve,
        stage,
        inspector,
        filter,
        hand,
        in_the_way,
        ..
    } = game;
    let (puzzle, look) = (solve.kit().puzzle(), &facts.look);
    if inspector.focus == Focus::Cursor {
        inspector.cursor = stage.step(inspector.cursor.map(|cursor| cursor.1), (0, 0));
        inspector.selection = inspector
            .cursor
            .and_then(|(slot, _)| look.occupants[slot.place.index()])
            .map(Selection::Piece);
    }
    let cursor = inspector
        .cursor
        .filter(|_| inspector.focus == Focus::Cursor)
        .map(|cursor| cursor.0);
    let passes = |piece| {
        filter
            .as_ref()
            .is_none_or(|(_, filter)| filter.holds(look, piece))
    };
    let listed: Vec<bool> = puzzle
        .pieces()
        .map(|piece| passes(piece) && !(inspector.unsolved_only && look.solved[piece.index()]))
        .collect();
    let mut scene = Scene::new(solve.kit(), look, solve.level(), theme);
    (scene.blind, scene.blocked, scene.cursor, scene.listed) = (
        blind,
        facts.blocked.clone(),
        cursor,
        Some(&listed[..]).filter(|_| !blind),
    );
    scene.picked = hand.picked_grip();
    scene.kind = inspector.kind(puzzle).filter(|_| cursor.is_none());

    match in_the_way
        .map(Selection::Piece)
        .or(inspector.selection)
        .filter(|_| !blind)
    {
        Some(selection) => {
            let pieces = inspector.pieces(puzzle, &selection);
            let chosen: rustc_hash::FxHashSet<_> = pieces.iter().copied().collect();
            if let Selection::Piece(piece) = selection {
                scene.followed = Some(piece);
                scene.homes = pieces
                    .iter()
                    .map(|&piece| look.home(piece))
                    .filter(|_| in_the_way.is_none())
                    .collect();
            }
            match cursor {
                Some(slot) => scene
                    .marked
                    .extend(Some(look.owner(slot.place)).filter(|owner| !chosen.contains(owner))),
                None => scene.light(|piece| chosen.contains(&piece)),
            }
        }
        None if filter.is_some() => scene.lit = Some(puzzle.pieces().map(passes).collect()),
        None => {}
    }
    stage.draw(&scene, area, frame);
}
