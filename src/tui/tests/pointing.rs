//! A mouse for the tests' sessions.

use super::session::{KEY_INTERVAL, Session};
use crate::tui::action::Action;
use crate::tui::input::{Button, Gesture, Input, Mouse};
use crate::tui::state::{Point, Stride};
use crate::tui::widgets::Target;
use std::collections::BTreeSet;

/// The reports of the left button going down, some way, and up. With no way, that is a click.
pub fn stroke(from: Point, way: Stride) -> Vec<Mouse> {
    let to = from.moved(way);
    let mut reports = vec![report(Gesture::Press(Button::Left), from)];
    if to != from {
        reports.push(report(Gesture::Drag(Button::Left), to));
    }
    reports.push(report(Gesture::Release(Button::Left), to));
    reports
}

pub fn report(gesture: Gesture, at: Point) -> Mouse {
    Mouse { gesture, at }
}

/// A piece's grips may be named in any order.
fn letters_of(name: &str) -> BTreeSet<char> {
    name.chars().collect()
}

impl Session {
    pub fn mouse(&mut self, gesture: Gesture, at: Point) -> &mut Self {
        self.dispatch(Action::Input(Input::Mouse(report(gesture, at))))
    }

    pub fn click_with(&mut self, button: Button, at: Point) -> &mut Self {
        self.wait(KEY_INTERVAL)
            .mouse(Gesture::Press(button), at)
            .mouse(Gesture::Release(button), at)
    }

    pub fn click(&mut self, at: Point) -> &mut Self {
        self.click_with(Button::Left, at)
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) -> &mut Self {
        let at = self.cell_of(text);
        self.click(at)
    }

    pub fn drag(&mut self, from: Point, way: Stride) -> &mut Self {
        for Mouse { gesture, at } in stroke(from, way) {
            self.mouse(gesture, at);
        }
        self
    }

    pub fn wheel(&mut self, at: Point, notches: isize) -> &mut Self {
        for _ in 0..notches.abs() {
            self.mouse(Gesture::Wheel(Stride::down(notches.signum())), at);
        }
        self
    }

    /// Where some text first starts on the screen.
    #[track_caller]
    pub fn cell_of(&mut self, text: &str) -> Point {
        let screen = self.screen();
        for (y, line) in screen.lines().enumerate() {
            if let Some((before, _)) = line.split_once(text) {
                return Point::new(before.chars().count(), y);
            }
        }
        panic!("{text:?} is not in\n{screen}")
    }

    /// The middle one of the cells that show a piece's sticker of some colour, in the picture that
    /// is furthest left.
    #[track_caller]
    pub fn sticker(&mut self, piece: &str, colour: &str) -> Point {
        let frame = self.finish_jobs().app().draw();
        let size = self.app().state().size();
        let puzzle = self.game().puzzle();
        let mut cells: Vec<Point> = Vec::new();
        for x in 0..size.columns.into() {
            for y in 0..size.rows.into() {
                let at = Point::new(x, y);
                if let Some(Target::Sticker(whose)) = frame.hit(at).target
                    && let Some(shown) = self.game().look().shown(whose)
                    && letters_of(&puzzle.piece_name(shown.piece)) == letters_of(piece)
                    && puzzle.colours()[shown.colour.index()] == colour
                    && cells.last().is_none_or(|last| x <= last.x + 1)
                {
                    cells.push(at);
                }
            }
        }
        assert!(!cells.is_empty(), "no sticker {colour} of {piece} shows");
        cells[cells.len() / 2]
    }

    /// The name of the piece that is chosen.
    pub fn chosen(&self) -> Option<String> {
        let piece = self.game().inspector().chosen_piece()?;
        Some(self.game().puzzle().piece_name(piece).to_owned())
    }
}
