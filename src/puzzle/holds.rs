//! The grips that each piece holds, and the names that pieces get from them.
//!
//! A piece may hold a grip through a *multiplex map*, and then answers that grip's twists in a way
//! of its own, such as backwards.

use super::ids::{Grip, Map, Piece};
use super::signatures::Symbol;
use super::structure::Puzzle;

/// A grip that a piece holds: in which layer, and through which multiplex map, if any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub grip: Grip,
    pub layer: usize,
    pub map: Option<Map>,
}

impl Puzzle {
    /// How a piece holds a grip when solved, if it does.
    pub fn hold(&self, piece: Piece, grip: Grip) -> Option<Hold> {
        let symbol = self.signatures().row(piece)[grip.index()];
        // A symbol stands for how a piece lies on a grip: its layers and its multiplex map.
        let lie = self.lies[symbol.index()];
        let hold = Hold {
            grip,
            layer: lie.layers.outermost(),
            map: lie.map,
        };
        let is_short_of_middle = hold.layer < self.grip(grip).shallow;
        is_short_of_middle.then_some(hold)
    }

    /// The solved grips of a piece, in the order of its name.
    pub fn holds(&self, piece: Piece) -> Vec<Hold> {
        let mut holds: Vec<Hold> = self
            .grips()
            .filter_map(|grip| self.hold(piece, grip))
            .collect();
        holds.sort_by_key(|hold| self.grip(hold.grip).rank);
        holds
    }

    /// Whether a piece holds any grip at all. A core does not.
    pub fn holds_some_grip(&self, piece: Piece) -> bool {
        self.grips().any(|grip| self.hold(piece, grip).is_some())
    }

    /// `R`, or `2R` for the second layer.
    pub fn layer_name(&self, hold: Hold) -> String {
        let name = &self.grip(hold.grip).name;
        if hold.layer == 0 {
            name.clone()
        } else {
            format!("{}{name}", hold.layer + 1)
        }
    }

    /// The mark of a hold's multiplex map, which is written after the grip. Empty if it has no map.
    pub fn map_mark(&self, hold: Hold) -> &str {
        match hold.map {
            Some(map) => &self.maps()[map.index()].mark,
            None => "",
        }
    }

    /// `URF`, or `U.BR` where names are longer than a letter; `-` for no grips.
    pub fn holds_name(&self, holds: &[Hold]) -> String {
        if holds.is_empty() {
            return "-".to_owned();
        }
        let names_are_letters = self.grip_names().all(|name| name.chars().count() == 1);
        let all_outer = holds.iter().all(|hold| hold.layer == 0);
        let separator = if names_are_letters && all_outer {
            ""
        } else {
            "."
        };
        let names: Vec<String> = holds
            .iter()
            .map(|&hold| self.layer_name(hold) + self.map_mark(hold))
            .collect();
        names.join(separator)
    }

    pub fn piece_name(&self, piece: Piece) -> String {
        self.holds_name(&self.holds(piece))
    }

    /// The piece that holds no grip, so that no twist short of the middle moves it.
    pub fn core(&self) -> Option<Piece> {
        for piece_type in self.types() {
            if let &[only] = self.pieces_of(piece_type)
                && !self.holds_some_grip(only)
            {
                return Some(only);
            }
        }
        None
    }

    /// The piece that holds just the grips that this one does not. `None` unless every grip is
    /// plain and the piece uses no multiplex map.
    pub fn anti(&self, piece: Piece) -> Option<Piece> {
        if !self.grips().all(|grip| self.grip(grip).is_plain()) {
            return None;
        }
        let mut row = Vec::with_capacity(self.grip_count());
        for &symbol in self.signatures().row(piece) {
            match symbol {
                Symbol::ON => row.push(Symbol::OFF),
                Symbol::OFF => row.push(Symbol::ON),
                _ => return None,
            }
        }
        self.signatures().find(&row)
    }

    /// The piece with exactly these grips. No piece holds one grip in two different ways.
    pub fn piece_holding(&self, holds: &[Hold]) -> Option<Piece> {
        let mut wanted = vec![None; self.grip_count()];
        for &hold in holds {
            let earlier: Option<Hold> = wanted[hold.grip.index()];
            let conflicts = earlier.is_some_and(|earlier| earlier != hold);
            if conflicts {
                return None;
            }
            wanted[hold.grip.index()] = Some(hold);
        }
        self.pieces().find(|&piece| {
            self.grips()
                .all(|grip| self.hold(piece, grip) == wanted[grip.index()])
        })
    }
}
