//! The side panel's state: what has the focus, what is chosen, and the keys that change those.

use super::app::App;
use super::jobs::Kind;
use super::line::CommandLine;
use super::widgets::Cursor;
use crate::analysis::{Census, Found, Report, Unknown, Watch};
use crate::keymap::{Binding, Code, Key};
use crate::puzzle::{Piece, Puzzle};
use crate::render::{Look, Slot};
use rustc_hash::FxHashSet;

/// Up to this many pieces times twists, orbits are found before the first frame rather than after it.
const AT_ONCE: usize = 60_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Focus {
    #[default]
    Puzzle,
    Orbits,
    Grips,
    /// The cursor on the nets.
    Cursor,
}

/// A row of the Orbits panel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    Type(usize),
    Orbit(crate::analysis::OrbitId),
    Piece(Piece),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Usual,
    Name,
    Size,
    Unsolved,
}

impl Sort {
    pub const ALL: [(Self, &str); 4] = [
        (Self::Usual, "usual"),
        (Self::Name, "name"),
        (Self::Size, "size"),
        (Self::Unsolved, "unsolved"),
    ];
}

#[derive(Default)]
pub struct Inspector {
    pub focus: Focus,
    pub selection: Option<Selection>,
    pub opened: FxHashSet<Selection>,
    pub rows: Cursor,
    pub table: Cursor,
    /// Whether the grip table lists the grips themselves.
    pub lists_grips: bool,
    pub cursor: Option<(Slot, (usize, usize))>,
    pub sort: Sort,
    pub search: String,
    pub unsolved_only: bool,
    /// Types that the algorithm search may disturb.
    pub ignored: Vec<usize>,
    pub census: Option<Census>,
    pub report: Option<Result<Report, Unknown>>,
    /// The type that was searched for, and the results so far.
    pub found: Option<(usize, Result<Vec<Found>, Unknown>)>,
}

impl Inspector {
    pub fn pieces<'a>(&'a self, puzzle: &'a Puzzle, selection: &'a Selection) -> &'a [Piece] {
        match selection {
            Selection::Type(kind) => &puzzle.type_infos()[*kind].pieces,
            Selection::Orbit(orbit) => self
                .census
                .as_ref()
                .map_or(&[], |census| &census.orbit(*orbit).pieces),
            Selection::Piece(piece) => puzzle.moving_with(piece),
        }
    }

    /// The type of whatever is chosen.
    pub fn kind(&self, puzzle: &Puzzle) -> Option<usize> {
        match self.selection? {
            Selection::Piece(piece) => Some(puzzle.type_of(piece).index()),
            other => self
                .pieces(puzzle, &other)
                .first()
                .map(|&piece| puzzle.type_of(piece).index()),
        }
    }

    /// The rows of the Orbits panel, each with its depth: types, which open into orbits, which open into pieces.
    pub fn tree(&self, puzzle: &Puzzle, look: &Look) -> Vec<(Selection, usize)> {
        let unsolved = |pieces: &[Piece]| {
            pieces
                .iter()
                .filter(|piece| !look.solved[piece.index()])
                .count()
        };
        let types = puzzle.type_infos();
        let wanted = |kind: &usize| {
            types[*kind].name.to_lowercase().contains(&self.search)
                && (!self.unsolved_only || unsolved(&types[*kind].pieces) > 0)
        };
        let mut kinds: Vec<usize> = (0..types.len()).filter(wanted).collect();
        match self.sort {
            Sort::Usual => {}
            Sort::Name => kinds.sort_by_key(|&kind| &types[kind].name),
            Sort::Size => kinds.sort_by_key(|&kind| std::cmp::Reverse(types[kind].pieces.len())),
            Sort::Unsolved => {
                kinds.sort_by_cached_key(|&kind| std::cmp::Reverse(unsolved(&types[kind].pieces)))
            }
        }
        let mut rows = Vec::new();
        let mut waiting: Vec<(Selection, usize)> = kinds
            .into_iter()
            .rev()
            .map(|kind| (Selection::Type(kind), 0))
            .collect();
        while let Some((row, depth)) = waiting.pop() {
            rows.push((row, depth));
            if !self.opened.contains(&row) {
                continue;
            }
            let orbits = self
                .census
                .iter()
                .flat_map(|census| census.orbits.iter().map(|orbit| (orbit.id, orbit)));
            let orbits: Vec<Selection> = orbits
                .filter(|(_, orbit)| row == Selection::Type(orbit.piece_type.index()))
                .map(|(index, _)| Selection::Orbit(index))
                .collect();
            let pieces = self.pieces(puzzle, &row);
            let shown = pieces
                .iter()
                .filter(|piece| !self.unsolved_only || !look.solved[piece.index()]);
            let children = if (2..pieces.len()).contains(&orbits.len()) {
                orbits
            } else {
                shown.map(|&piece| Selection::Piece(piece)).collect()
            };
            waiting.extend(children.into_iter().rev().map(|child| (child, depth + 1)));
        }
        rows
    }

    /// The pieces of the grip table: those of the chosen type, or all that can be seen.
    pub fn table_pieces(&self, puzzle: &Puzzle, look: &Look) -> Vec<Piece> {
        let kind = self.kind(puzzle).filter(|_| self.focus != Focus::Grips);
        let types = puzzle
            .type_infos()
            .iter()
            .enumerate()
            .filter(|(index, _)| kind.is_none_or(|kind| kind == *index));
        let wanted = |piece: &Piece| {
            (puzzle.leads(*piece) || kind.is_some())
                && (!self.unsolved_only || !look.solved[piece.index()])
        };
        types
            .flat_map(|(_, kind)| kind.pieces.iter().copied())
            .filter(wanted)
            .collect()
    }
}

impl App {
    /// Finds the orbits for the panel's columns.
    pub fn take_census(&mut self) {
        let (kit, level) = (self.game.kit(), self.game.solve.level());
        let work = kit.puzzle().piece_count()
            * kit
                .puzzle()
                .axes()
                .map(|axis| kit.puzzle().grip(axis).shallow)
                .sum::<usize>();
        if work <= AT_ONCE && !kit.puzzle().can_block() {
            self.game.inspector.census = Census::new(kit.puzzle(), level, Watch::NONE).ok();
        } else {
            self.jobs.start(Kind::Census, move |watch, post| {
                let census = Census::new(kit.puzzle(), level, watch).ok();
                post.send(move |app| app.game.inspector.census = census);
            });
        }
    }

    /// Starts counting, unless that is done or under way.
    pub fn analyse(&mut self) {
        let (kit, level) = (self.game.kit(), self.game.solve.level());
        if self.game.inspector.report.is_none() && !self.jobs.is_running(Kind::Report) {
            self.jobs.start(Kind::Report, move |watch, post| {
                let report = Report::new(kit.puzzle(), level, watch);
                post.send(move |app| app.game.inspector.report = Some(report));
            });
        }
    }

    pub fn focus(&mut self, focus: Focus) {
        self.game.inspector.focus = focus;
        match focus {
            Focus::Orbits => self.analyse(),
            Focus::Grips => {
                let (kit, look) = (self.game.kit(), self.game.look());
                let inspector = &mut self.game.inspector;
                let chosen = inspector.selection.map_or(Vec::new(), |selection| {
                    inspector.pieces(kit.puzzle(), &selection).to_vec()
                });
                inspector.table.at = inspector
                    .table_pieces(kit.puzzle(), &look)
                    .iter()
                    .position(|piece| chosen.contains(piece))
                    .unwrap_or(0);
            }
            Focus::Cursor => self.game.inspector.cursor = None,
            Focus::Puzzle => return,
        }
        self.follow_focus();
    }

    /// Makes the selection whatever the focused panel's cursor is on.
    pub fn follow_focus(&mut self) {
        let (kit, look) = (self.game.kit(), self.game.look());
        let inspector = &mut self.game.inspector;
        inspector.selection = match inspector.focus {
            Focus::Orbits => {
                let tree = inspector.tree(kit.puzzle(), &look);
                tree.get(inspector.rows.at).or(tree.last()).map(|row| row.0)
            }
            Focus::Grips if !inspector.lists_grips => inspector
                .table_pieces(kit.puzzle(), &look)
                .get(inspector.table.at)
                .copied()
                .map(Selection::Piece),
            _ => inspector.selection,
        };
    }
}

/// The keys of the Orbits panel that run a command, and what to call them.
pub const ORBIT_KEYS: [(char, &str, &str); 6] = [
    ('f', "find", "find"),
    ('i', "orbits", "invariants"),
    ('x', "ignore", "ignore"),
    ('s', "sort", "sort"),
    ('u', "unsolved", "unsolved"),
    ('/', "", "search"),
];

fn direction(key: Key) -> Option<(isize, isize)> {
    let ways = [
        (Code::Left, (-1, 0)),
        (Code::Right, (1, 0)),
        (Code::Up, (0, -1)),
        (Code::Down, (0, 1)),
        (Code::PageUp, (0, -4)),
        (Code::PageDown, (0, 4)),
    ];
    ways.into_iter()
        .find(|way| key.plain() == Some(way.0))
        .map(|way| way.1)
}

/// Takes a key if the focused part has a use for it.
pub fn press(app: &mut App, key: Key) -> bool {
    let (focus, way) = (app.game.inspector.focus, direction(key));
    match (focus, way) {
        (Focus::Orbits, _) => return press_in_orbits(app, key),
        (Focus::Puzzle, Some(_)) if app.game.bindings.is_bound(key) => return false,
        (Focus::Puzzle, Some(way)) if app.game.stage.scroll_by(way) => {}
        (Focus::Puzzle, Some(_)) => app.focus(Focus::Cursor),
        (Focus::Cursor, Some((x, y))) => {
            let from = app.game.inspector.cursor;
            app.game.inspector.cursor = app
                .game
                .stage
                .step(from.map(|from| from.1), (x, y.signum()))
                .or(from);
        }
        (Focus::Cursor, None) if key.plain() == Some(Code::Enter) => app.focus(Focus::Puzzle),
        (Focus::Grips, Some((-1 | 1, _))) => {
            let inspector = &mut app.game.inspector;
            (inspector.lists_grips, inspector.table, inspector.selection) =
                (!inspector.lists_grips, Cursor::default(), None);
            app.follow_focus();
        }
        (Focus::Grips, _) => {
            let (kit, look) = (app.game.kit(), app.game.look());
            let inspector = &mut app.game.inspector;
            let length = if inspector.lists_grips {
                kit.puzzle().grip_count()
            } else {
                inspector.table_pieces(kit.puzzle(), &look).len()
            };
            return inspector
                .table
                .press(key, length)
                .then(|| app.follow_focus())
                .is_some();
        }
        _ => return false,
    }
    true
}

fn press_in_orbits(app: &mut App, key: Key) -> bool {
    let (kit, look) = (app.game.kit(), app.game.look());
    let inspector = &mut app.game.inspector;
    let tree = inspector.tree(kit.puzzle(), &look);
    let row = tree
        .get(inspector.rows.at)
        .copied()
        .filter(|row| !matches!(row.0, Selection::Piece(_)));
    let own = ORBIT_KEYS
        .iter()
        .find(|own| key.lowercase() == Key::from(own.0));
    match (key.plain(), row, own) {
        _ if inspector.rows.press(key, tree.len()) => {}
        (Some(Code::Left | Code::Enter), Some((row, _)), _) if inspector.opened.remove(&row) => {}
        (Some(Code::Right | Code::Enter), Some((row, _)), _) => _ = inspector.opened.insert(row),
        (Some(Code::Enter), ..) => inspector.focus = Focus::Puzzle,
        (Some(Code::Left), ..) => {
            let depth = tree.get(inspector.rows.at).map_or(0, |row| row.1);
            inspector.rows.at = tree
                .iter()
                .take(inspector.rows.at)
                .rposition(|row| row.1 < depth)
                .unwrap_or(inspector.rows.at);
        }
        (.., Some((_, "", _))) => app.line = Some(CommandLine::new("types ")),
        (.., Some((_, command, _))) => app.run(command),
        // Some letters are this panel's, so none of them twists while it has the focus.
        _ if matches!(app.game.bindings.get(key), Some(Binding::Command(_))) => return false,
        _ => app.tell("Esc goes back to turning, and keeps these pieces lit"),
    }
    app.follow_focus();
    true
}
