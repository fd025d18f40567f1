//! What the catalogue shows of the chosen puzzle: a picture and a description, or its tags with
//! their meanings.

use super::entries::Entry;
use crate::catalog::tags::{is_under, tree};
use crate::catalog::{Header, Kit};
use crate::render::Look;
use crate::store::StoreError;
use crate::text::grouped;
use crate::tui::state::{Fit, Viewport};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Board, Frame, Highlights, clip_lines, take_bottom, wrapped};
use ratatui::layout::Rect;
use ratatui::text::Line;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// The most lines for the list of a puzzle's types.
const LINES_OF_TYPES: usize = 2;

/// The puzzles that have been built to be looked at, and the one that is on show.
#[derive(Default)]
pub struct Previews {
    built: FxHashMap<String, Result<Arc<Kit>, StoreError>>,
    /// The id of the puzzle that the viewport is for.
    shown: Option<String>,
    viewport: Viewport,
}

impl Previews {
    pub fn add(&mut self, id: String, kit: Result<Arc<Kit>, StoreError>) {
        self.built.insert(id, kit);
    }

    /// Turns to an entry, and tells whether that calls for building it.
    pub fn show(&mut self, entry: &Entry) -> bool {
        if self.shown.as_ref() == Some(&entry.id) {
            return false;
        }
        self.shown = Some(entry.id.clone());
        self.viewport = Viewport::with_fit(Fit::Shrink);
        !self.built.contains_key(&entry.id)
    }

    /// An entry's header, unless reading it or building the puzzle has failed.
    pub fn header<'a>(&'a self, entry: &'a Entry) -> Result<&'a Header, &'a StoreError> {
        let header = entry.header.as_ref()?;
        match self.built.get(&entry.id) {
            Some(Err(error)) => Err(error),
            _ => Ok(header),
        }
    }

    /// The puzzle on show, once it is built.
    fn kit(&self) -> Option<&Kit> {
        let built = self.built.get(self.shown.as_ref()?)?;
        built.as_deref().ok()
    }

    pub fn settle(&mut self, header: &Header, theme: &Theme, mut area: Rect) {
        let Some(kit) = self.kit() else {
            return;
        };
        let rows = caption(header, kit, theme, area.width.into()).len();
        take_bottom(&mut area, rows);
        let framing = Board::new(kit, kit.level, &self.viewport, theme).framing(area);
        self.viewport.set_framing(framing);
    }

    pub fn draw(&self, header: &Header, theme: &Theme, mut area: Rect, frame: &mut Frame) {
        let Some(kit) = self.kit() else {
            return frame.put_all(area, &description(header, theme, area.width.into()));
        };
        let caption = caption(header, kit, theme, area.width.into());
        frame.put_all(take_bottom(&mut area, caption.len()), &caption);
        let look = Look::new(kit.solved(), kit.level);
        let board = Board::new(kit, kit.level, &self.viewport, theme);
        board.draw(&look, &Highlights::default(), area, frame);
    }
}

fn description(header: &Header, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let text = format!("{}. {}", header.name, header.about);
    wrapped(&text, width, theme.text)
}

/// The description, and how many pieces of each type there are.
fn caption(header: &Header, kit: &Kit, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let counts: Vec<String> = kit
        .puzzle()
        .type_counts()
        .iter()
        .map(|of_type| format!("{} {}", grouped(of_type.count), of_type.name))
        .collect();
    let counts = wrapped(&counts.join(", "), width, theme.muted);
    let mut lines = description(header, theme, width);
    lines.extend(clip_lines(counts, LINES_OF_TYPES, width));
    lines
}

/// Each of a puzzle's tags, and under it what it means.
pub fn meanings(header: &Header, theme: &Theme, width: usize) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for (path, value) in header.tags.positive() {
        lines.extend(wrapped(&value.labelled(path), width, theme.accent));
        lines.extend(wrapped(&format!("  {}", meaning(path)), width, theme.text));
    }
    lines
}

/// What is said of a tag, or else of the nearest one above it.
fn meaning(path: &str) -> &'static str {
    let mut deepest_first = tree().iter().rev();
    let found = deepest_first.find(|(known, tag)| is_under(path, known) && !tag.about.is_empty());
    found.map_or("", |(_, tag)| &tag.about)
}
