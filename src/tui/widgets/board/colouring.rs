//! The colour of each shape of a scene, in one position.

use super::subject::Subject;
use crate::render::raster::{Ink, Rgb};
use crate::render::{Paint, Scene, Shown, Slot, Surface};
use crate::tui::theme::{rgb_of_colour, shaded};
use ratatui::style::Color;

/// The plastic, which in pixels is darker than the backdrop.
const BODY: Rgb = [0; 3];

pub struct Colouring {
    /// What each shape shows, if it is a sticker or a seam that has closed.
    pub shown: Vec<Option<Shown>>,
    /// The colour of each ink, by its index, before any shading.
    pub colours: Vec<Color>,
}

impl Colouring {
    pub fn new(subject: &Subject, scene: &Scene) -> Self {
        let theme = subject.theme;
        let mut colours = vec![theme.backdrop; Ink::count(scene)];
        let mut all_shown = Vec::with_capacity(scene.shapes.len());
        for (index, shape) in scene.shapes.iter().enumerate() {
            let shown = match shape.surface {
                Surface::Sticker(whose) => subject.look.shown(whose),
                Surface::Seam(slots) => glued(subject, slots),
                Surface::Body | Surface::Blank | Surface::Plate | Surface::Arrow => None,
            };
            colours[Ink::of_shape(index).index()] = match (shown, shape.surface) {
                (Some(shown), _) => subject.sticker_style(shown).bg.unwrap_or(Color::Reset),
                (None, Surface::Body | Surface::Seam(_)) => theme.backdrop,
                (None, Surface::Plate) => theme.plate,
                (None, Surface::Arrow) => theme.fill(arrow_paint()).bg.unwrap_or(Color::Reset),
                (None, Surface::Blank | Surface::Sticker(_)) => theme.face,
            };
            all_shown.push(shown);
        }
        Self {
            shown: all_shown,
            colours,
        }
    }

    /// The colour of each ink under its light, as far as the terminal's cells can show that.
    pub fn in_cells(&self, subject: &Subject, scene: &Scene) -> Vec<Color> {
        let mut colours = self.colours.clone();
        // A solid needs its silhouette. A net is cleaner, and cheaper, on the backdrop alone.
        if subject.viewport.has_camera() {
            colours[Ink::BORDER.index()] = subject.theme.body;
        }
        for (index, shape) in scene.shapes.iter().enumerate() {
            let colour = &mut colours[Ink::of_shape(index).index()];
            *colour = subject.theme.shaded(*colour, shape.light);
        }
        colours
    }

    /// The colour of each ink under its light.
    pub fn in_pixels(&self, scene: &Scene) -> Vec<Rgb> {
        let mut colours: Vec<Rgb> = self.colours.iter().copied().map(rgb_of_colour).collect();
        colours[Ink::BORDER.index()] = BODY;
        for (index, shape) in scene.shapes.iter().enumerate() {
            let colour = &mut colours[Ink::of_shape(index).index()];
            *colour = match (self.shown[index], shape.surface) {
                (None, Surface::Body | Surface::Seam(_)) => BODY,
                _ => shaded(*colour, shape.light),
            };
        }
        colours
    }
}

/// No face of a cube has it.
fn arrow_paint() -> Paint {
    "magenta".parse().expect("it is among the named paints")
}

/// What the first of two slots shows, if their pieces are glued together.
fn glued(subject: &Subject, [own, other]: [Slot; 2]) -> Option<Shown> {
    let puzzle = subject.puzzle();
    let own = subject.look.at(own)?;
    let other = subject.look.at(other)?;
    let block = puzzle.block_of(own.piece)?;
    (puzzle.block_of(other.piece) == Some(block)).then_some(own)
}
