//! The first-run tour. It is played on a puzzle of its own, and each step waits for the user to do
//! it.

use super::game::Game;
use super::inspector::Selection;
use super::showing::Showing;
use crate::keymap::Hand;
use crate::session::{Event, Route};

/// The puzzle that the steps talk about.
pub const TOUR_PUZZLE: &str = "complex-3x3x3";

/// The index of that puzzle's last view, which has the title Bridge.
const BRIDGE_VIEW: usize = 4;

/// What a step waits for.
enum Goal {
    LastMove(&'static str),
    TypedMoves,
    Undo,
    /// The piece with this name is chosen.
    Following(&'static str),
    AnyOtherView,
    /// The view with this index is shown alone.
    Net(usize),
}

struct TourStep {
    /// With `{R}` for the key of a move, and `{:view next}` for that of a command.
    text: &'static str,
    goal: Goal,
}

const STEPS: [TourStep; 10] = [
    TourStep {
        text: "Each key is a twist. Press {R} to turn the right face clockwise: that is R.",
        goal: Goal::LastMove("R"),
    },
    TourStep {
        text: "A prime turns the other way. Press {R'} for R', which takes it back.",
        goal: Goal::LastMove("R'"),
    },
    TourStep {
        text: "Moves can be typed too. Press : and type [R, U] then Enter. It means R U R' U'.",
        goal: Goal::TypedMoves,
    },
    TourStep {
        text: "A typed line is one step. Press {:undo} to undo it.",
        goal: Goal::Undo,
    },
    TourStep {
        text: "A grip is a side to turn, and a piece is the set of grips that turn it. \
               Type :piece UR and Enter to light the edge that U and R hold.",
        goal: Goal::Following("UR"),
    },
    TourStep {
        text: "Press {U} for U. The piece holds U, so it turns, and then holds U and F. \
               Brackets mark its home.",
        goal: Goal::LastMove("U"),
    },
    TourStep {
        text: "An imaginary piece holds opposite grips. \
               Type :piece UDR and Enter to find a bridge.",
        goal: Goal::Following("UDR"),
    },
    TourStep {
        text: "Press {D} for D. Both U and D turn this piece, so no real cube could have it.",
        goal: Goal::LastMove("D"),
    },
    TourStep {
        text: "In every net, a face shows the stickers that point that way. \
               Press {:view next} to fold each net into a cube.",
        goal: Goal::AnyOtherView,
    },
    TourStep {
        text: "Press {:view next} until Bridge is alone. Real is the ordinary cube, Anti has the \
               pieces that lack just one or two grips, Axis those of whole axes, Orientation the \
               one with all six, and Bridge the rest.",
        goal: Goal::Net(BRIDGE_VIEW),
    },
];

impl Goal {
    fn is_reached(&self, game: &Game) -> bool {
        let last_event = game.solve().events().last().map(|timed| &timed.event);
        match *self {
            Self::LastMove(text) => last_move(game) == Some(text),
            Self::TypedMoves => matches!(last_event, Some(Event::Play(Route::Typed, _))),
            Self::Undo => matches!(last_event, Some(Event::Undo)),
            Self::Following(name) => match game.inspector().selection() {
                Some(Selection::Piece(piece)) => game.puzzle().piece_name(piece) == name,
                _ => false,
            },
            Self::AnyOtherView => game.viewport().showing() != Showing::All,
            Self::Net(view) => game.viewport().showing() == Showing::Net(view),
        }
    }
}

fn last_move(game: &Game) -> Option<&str> {
    let last = game.solve().move_count().checked_sub(1)?;
    Some(game.solve().log().get(last)?.text())
}

pub struct Tour {
    step: usize,
    /// The user's own game, put aside.
    parked: Game,
}

impl Tour {
    pub fn new(parked: Game) -> Self {
        Self { step: 0, parked }
    }

    pub fn parked(&self) -> &Game {
        &self.parked
    }

    pub fn parked_mut(&mut self) -> &mut Game {
        &mut self.parked
    }

    pub fn into_parked(self) -> Game {
        self.parked
    }

    pub fn is_step_done(&self, game: &Game) -> bool {
        STEPS[self.step].goal.is_reached(game)
    }

    pub fn is_on_last_step(&self) -> bool {
        self.step + 1 == STEPS.len()
    }

    /// Goes to the next step, if there is one.
    pub fn advance(&mut self) {
        self.step = (self.step + 1).min(STEPS.len() - 1);
    }

    /// The present step, with the user's own keys in it.
    pub fn text(&self, game: &Game) -> String {
        let mut words = String::new();
        let mut rest = STEPS[self.step].text;
        while let Some((before, braced)) = rest.split_once('{') {
            let (name, after) = braced.split_once('}').expect("each brace is closed");
            words.push_str(before);
            words.push_str(&key_for(game, name));
            rest = after;
        }
        let number = self.step + 1;
        let count = STEPS.len();
        format!("Tour {number}/{count}: {words}{rest} (Esc backs out.)")
    }
}

/// The key for a move or for a `:command`, or else how to type it.
fn key_for(game: &Game, name: &str) -> String {
    if let Some(command) = name.strip_prefix(':') {
        return game.key_for(command);
    }
    let reaches = Hand::reach(game.bindings(), game.kit());
    match reaches.iter().find(|reach| reach.moves.to_string() == name) {
        Some(reach) => reach.keys[0].to_string(),
        None => format!(":{name}"),
    }
}
