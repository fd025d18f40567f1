//! What is kept from one report of the mouse to the next.

use crate::tui::input::Button;
use crate::tui::state::Point;
use crate::tui::widgets::{Frame, Hit};

/// A button that has gone down, and what it found there.
pub struct Press {
    pub button: Button,
    pub at: Point,
    pub hit: Hit,
}

/// What a held button is doing.
pub enum Grab {
    /// It may yet be a click or a drag.
    Pressed(Press),
    /// It turns the camera or scrolls, and was last at this cell.
    Panning(Point),
}

#[derive(Default)]
pub struct Pointer {
    pub grab: Option<Grab>,
    /// The screen at a revision of the app, so that a moving pointer draws it only once.
    pub screen: Option<KnownScreen>,
}

pub struct KnownScreen {
    pub revision: u64,
    pub frame: Frame,
}

impl Pointer {
    /// For when what was pressed may have gone. One hand may still turn the camera while the other
    /// types.
    pub fn forget_press(&mut self) {
        self.grab.take_if(|grab| matches!(grab, Grab::Pressed(_)));
    }
}
