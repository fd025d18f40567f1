//! The Orbits panel: a tree of types, orbits and pieces, with how many of each are solved.

use crate::analysis::Orbit;
use crate::puzzle::Piece;
use crate::render::Look;
use crate::text::magnitude;
use crate::tui::state::{Focus, Game, ListCursor, Selection, Sort, TreeRow};
use crate::tui::theme::Theme;
use crate::tui::widgets::ellipsis::clip_words;
use crate::tui::widgets::frame::{Frame, Target, Zone};
use crate::tui::widgets::text::{pointer, rule};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use std::ops::Range;

/// The title, and the names of the columns.
pub const HEADER_ROWS: usize = 2;
/// The columns of the title's line that are not for the count, when it reads `Orbits ─ N states`.
const TITLE_WIDTH: usize = 16;

/// The texts of one row of the table.
struct Cells<'a> {
    name: &'a str,
    size: &'a str,
    solved: &'a str,
    orientations: &'a str,
}

impl Cells<'_> {
    const HEADER: Cells<'static> = Cells {
        name: "type",
        size: "size",
        solved: "done",
        orientations: "ori",
    };

    /// A column is left free at each side of `width`, and the name gets what the numbers leave. A
    /// long one also takes the place of the size, which the count of solved pieces tells too.
    fn text(&self, width: usize) -> String {
        let mut numbers = format!("{} {:>5} {:>3}", self.size, self.solved, self.orientations);
        if self.name.chars().count() + numbers.chars().count() + 3 > width {
            numbers = format!("{} {:>3}", self.solved, self.orientations);
        }
        let room = width.saturating_sub(numbers.chars().count() + 2);
        let name = clip_words(self.name, room.saturating_sub(1));
        format!("{name:<room$}{numbers}")
    }
}

pub struct OrbitList<'a> {
    game: &'a Game,
    rows: Vec<TreeRow>,
    area: Rect,
    /// The row of what is chosen, or else of its type.
    chosen: Option<usize>,
}

impl<'a> OrbitList<'a> {
    pub fn new(game: &'a Game, rows: Vec<TreeRow>, area: Rect) -> Self {
        let candidates = [
            game.inspector().selection(),
            game.chosen_type().map(Selection::Type),
        ];
        let chosen = candidates
            .into_iter()
            .flatten()
            .find_map(|selection| rows.iter().position(|row| row.selection == selection));
        Self {
            game,
            rows,
            area,
            chosen,
        }
    }

    fn width(&self) -> usize {
        self.area.width.into()
    }

    fn list_height(&self) -> usize {
        usize::from(self.area.height).saturating_sub(HEADER_ROWS)
    }

    pub fn cursor(&self) -> ListCursor {
        let mut cursor = self.game.inspector().tree_cursor();
        if let Some(row) = self.chosen {
            cursor = cursor.on_row(row);
        }
        cursor.in_view(self.rows.len(), self.list_height())
    }

    pub fn draw(&self, theme: &Theme, frame: &mut Frame) {
        let window = self.cursor().window(self.rows.len(), self.list_height());
        let style = theme.title(self.game.inspector().focus() == Focus::Orbits);
        let title = rule(
            "Orbits",
            &self.note(&window),
            self.width() - 1,
            style,
            theme,
        );
        frame.put(self.area, 0, &title);
        frame.mark_zone(self.area, Zone::Orbits);
        frame.mark_row(self.area, 0, Target::Title(Focus::Orbits));
        let header = format!(" {}", Cells::HEADER.text(self.width()));
        frame.put(self.area, 1, &Line::styled(header, theme.muted));
        for (y, index) in (HEADER_ROWS..).zip(window) {
            let line = Line::styled(self.row_text(index), self.row_style(index, theme));
            frame.put(self.area, y, &line);
            frame.mark_row(self.area, y, Target::PanelRow(self.rows[index].selection));
        }
    }

    /// How the list is sorted and narrowed; or else the number of states; or else which rows are on
    /// show.
    fn note(&self, window: &Range<usize>) -> String {
        let settings = self.settings();
        if !settings.is_empty() {
            return settings.join(", ");
        }
        if let Some(report) = self.game.findings().report()
            && let Ok(count) = &report.count
        {
            let states = magnitude(&count.states);
            let has_room = states.chars().count() + TITLE_WIDTH < self.width();
            return if has_room { states + " states" } else { states };
        }
        if window.len() < self.rows.len() {
            return format!("{}-{} of {}", window.start + 1, window.end, self.rows.len());
        }
        String::new()
    }

    fn settings(&self) -> Vec<String> {
        let inspector = self.game.inspector();
        let mut settings = Vec::new();
        if inspector.sort() != Sort::Usual {
            settings.push(format!("by {}", inspector.sort().name()));
        }
        if inspector.lists_unsolved_only() {
            settings.push("unsolved".to_owned());
        }
        if !inspector.search().is_empty() {
            settings.push(format!("/{}", inspector.search()));
        }
        settings
    }

    fn row_style(&self, index: usize, theme: &Theme) -> Style {
        if self.chosen == Some(index) {
            return theme.accent;
        }
        match self.game.orbits_of(self.rows[index].selection).first() {
            Some(orbit) if !orbit.visible => theme.muted,
            _ => theme.text,
        }
    }

    fn row_text(&self, index: usize) -> String {
        let TreeRow { selection, depth } = self.rows[index];
        let puzzle = self.game.puzzle();
        let pointer = pointer(self.chosen == Some(index));
        let indent = " ".repeat(depth);
        let name = match selection {
            Selection::Piece(piece) => {
                let name = puzzle.piece_name(piece);
                let state = piece_state(self.game.look(), piece);
                return format!("{pointer}{indent}{name} {state}");
            }
            Selection::Orbit(_) => {
                let first = self.game.pieces_of(&selection)[0];
                format!("{indent}of {}", puzzle.piece_name(first))
            }
            Selection::Type(piece_type) => {
                let is_ignored = self.game.findings().ignored().contains(&piece_type);
                let cross = if is_ignored { "×" } else { "" };
                format!("{cross}{}", puzzle.type_name(piece_type))
            }
        };
        format!("{pointer}{}", self.numbered(&name, selection))
    }

    /// The name of a type or an orbit, with its numbers.
    fn numbered(&self, name: &str, selection: Selection) -> String {
        let pieces = self.game.pieces_of(&selection);
        let orbits = self.game.orbits_of(selection);
        let orientations = orbits.iter().map(|orbit| orbit.orientations.order()).max();
        let cells = Cells {
            name,
            size: &size(&orbits, pieces.len()),
            solved: &format!("{}/{}", self.game.solved_count(pieces), pieces.len()),
            orientations: &orientations.map_or(String::new(), |most| most.to_string()),
        };
        cells.text(self.width())
    }
}

/// The `size` column: the places of a single orbit, `2×12` for several equal ones, or else the
/// number of pieces. Where moves get blocked, an orbit can have more places than pieces.
fn size(orbits: &[&Orbit], piece_count: usize) -> String {
    let Some(first) = orbits.first() else {
        return piece_count.to_string();
    };
    let places = first.places.len();
    let are_equal = orbits.iter().all(|orbit| orbit.places.len() == places);
    match orbits.len() {
        1 => places.to_string(),
        count if are_equal && count * places == piece_count => format!("{count}×{places}"),
        _ => piece_count.to_string(),
    }
}

fn piece_state(look: &Look, piece: Piece) -> String {
    if look.is_solved(piece) {
        "✓".to_owned()
    } else {
        whereabouts(look, piece)
    }
}

/// `at UR`, or `out of shape`.
pub fn whereabouts(look: &Look, piece: Piece) -> String {
    match look.place(piece) {
        Some(place) => format!("at {}", look.puzzle().piece_name(place)),
        None => "out of shape".to_owned(),
    }
}
