//! Stepping through a solve, move by move, without changing it.

use super::{Footer, Screen, footer};
use crate::keymap::Code;
use crate::puzzle::Position;
use crate::render::Look;
use crate::session::Solve;
use crate::tui::app::App;
use crate::tui::draw::wrap_moves;
use crate::tui::stage::{Scene, Stage};
use crate::tui::terminal::Input;
use crate::tui::widgets::{put_all, take_bottom};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

pub struct Review {
    solve: Solve,
    state: Position,
    /// How many moves have been played.
    at: usize,
    stage: Stage,
}

pub fn start_review(app: &mut App, solve: Solve) -> Result<(), String> {
    let state = solve
        .scramble()
        .clone()
        .play(solve.kit().solved())
        .map_err(|refusal| refusal.to_string())?;
    app.screen = Screen::Review(Box::new(Review {
        solve,
        state,
        at: 0,
        stage: Stage::default(),
    }));
    Ok(())
}

impl Review {
    pub fn handle(mut self: Box<Self>, app: &mut App, input: Input) {
        let step = match input.code() {
            Some(Code::Esc | Code::Char('q')) => return,
            Some(Code::Right | Code::Char(' ')) => 1,
            Some(Code::Left | Code::Backspace) => -1,
            Some(Code::Down | Code::PageDown) => 10,
            Some(Code::Up | Code::PageUp) => -10,
            Some(Code::End) => isize::MAX,
            Some(Code::Home) => isize::MIN,
            Some(Code::Enter) => {
                let pages = Stage::pages(self.solve.kit());
                self.stage.page = pages
                    .iter()
                    .cycle()
                    .skip_while(|&&page| page != self.stage.page)
                    .nth(1)
                    .copied()
                    .unwrap_or_default();
                0
            }
            _ => 0,
        };
        let to = self
            .at
            .saturating_add_signed(step)
            .min(self.solve.move_count());
        let moves = self.solve.log().between(self.at, to);
        if moves
            .play(&self.state)
            .map(|next| self.state = next)
            .is_ok()
        {
            self.at = to;
        }
        app.screen = Screen::Review(self);
    }

    pub fn draw(&mut self, app: &App, mut area: Rect, frame: &mut Buffer) -> Footer {
        let (solve, theme) = (&mut self.solve, &app.theme);
        let (start, rows) = (
            self.at.saturating_sub(1) / 1000 * 1000,
            if area.height > 26 { 3 } else { 1 },
        );
        let moves = solve
            .log()
            .slice(start..solve.move_count().min(start + 1000));
        let lines = wrap_moves(&moves, area.width.into());
        let first = lines
            .iter()
            .position(|line| start + line.end >= self.at)
            .unwrap_or(0)
            .saturating_sub(rows / 2);
        let span = |index: usize| {
            let style = [theme.text, theme.chosen, theme.muted]
                [((start + index + 1).cmp(&self.at) as isize + 1) as usize];
            [
                Span::styled(
                    moves
                        .get(index)
                        .map(ToString::to_string)
                        .unwrap_or_default(),
                    style,
                ),
                Span::raw(" "),
            ]
        };
        put_all(
            frame,
            take_bottom(&mut area, rows),
            lines[first..]
                .iter()
                .map(|line| line.clone().flat_map(span).collect::<Line>()),
        );
        let look = Look::new(&self.state, solve.level());
        self.stage.draw(
            &Scene::new(solve.kit(), &look, solve.level(), theme),
            Rect {
                width: area.width + 1,
                ..area
            },
            frame,
        );
        let title = format!("Review · move {} of {}", self.at, solve.move_count());
        footer(
            title,
            &[
                ("←→", "one move"),
                ("↑↓", "ten"),
                ("Home End", "start and finish"),
                ("Enter", "view"),
            ],
        )
    }
}
