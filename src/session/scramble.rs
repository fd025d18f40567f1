//! Seeded scrambles. A seed gives the same scramble in every release, and tests pin that.

use crate::catalog::Kit;
use crate::group::Random;
use crate::notation::{Move, Sequence};
use crate::puzzle::{Engine, Grip, Level, Mask, Position, State, Step};

/// The moves of one axis at one depth.
struct Slot {
    grip: Grip,
    layers: Mask,
    moves: Vec<Move>,
}

struct Scrambler<'a> {
    slots: &'a [Slot],
    engine: Engine,
    state: State,
    random: Random,
    moves: Vec<Move>,
}

/// Legal moves that leave the puzzle unsolved at `level`, and enough of them to mix it. `jumble` allows moves that
/// take pieces out of shape.
pub fn scramble(
    kit: &Kit,
    level: Level,
    seed: u64,
    jumble: bool,
) -> Result<Sequence, &'static str> {
    let (puzzle, engine) = (kit.puzzle(), kit.engine());
    let jumbles = puzzle.leaves_shape();
    let keeps_shape = |turn: &Move| !jumbles || puzzle.is_rotation(turn.steps()[0].element());
    let (plain, jumbling) = (
        slots(kit, keeps_shape),
        slots(kit, |turn| !keeps_shape(turn)),
    );
    let mut scrambler = Scrambler {
        slots: &plain,
        state: engine.solved_state(),
        engine,
        random: Random::new(seed),
        moves: Vec::new(),
    };
    // The odd move out lets a puzzle whose every twist is odd reach both parities.
    let length =
        length(kit, if plain.is_empty() { &jumbling } else { &plain }) + scrambler.random.below(2);
    for round in 0..length {
        scrambler.step(&plain);
        if jumble && jumbles && round % 4 == 0 {
            scrambler.excursion(&jumbling);
        }
    }
    for _ in 0..if jumble { 3 } else { 0 } {
        scrambler.step(&jumbling);
    }
    for _ in 0..100 {
        if !Position::from_state(&mut scrambler.engine, &scrambler.state).is_solved(level) {
            return Ok(scrambler.moves.into_iter().collect());
        }
        scrambler.step(&plain);
    }
    Err("this puzzle cannot be scrambled: no twist leaves it unsolved")
}

fn slots(kit: &Kit, wanted: impl Fn(&Move) -> bool) -> Vec<Slot> {
    let (puzzle, vocabulary) = (kit.puzzle(), kit.vocabulary());
    let slot = |(grip, depth): (Grip, usize)| {
        let layers = Mask::first(depth);
        let deep = |turn: &Move| match depth {
            1 => Some(turn.clone()),
            _ => vocabulary.spell(&Step::Twist {
                grip,
                layers,
                element: turn.steps()[0].element().clone(),
            }),
        };
        Slot {
            grip,
            layers,
            moves: vocabulary
                .turns(grip)
                .iter()
                .filter(|turn| wanted(turn))
                .filter_map(deep)
                .collect(),
        }
    };
    let depths = puzzle
        .axes()
        .flat_map(|grip| (1..=puzzle.grip(grip).shallow).map(move |depth| (grip, depth)));
    depths
        .map(slot)
        .filter(|slot| !slot.moves.is_empty())
        .collect()
}

/// Enough moves that even the pieces that the fewest cuts pass by are each moved many times, with more where the
/// axes are many and pieces have far to go, or where moves get blocked.
fn length(kit: &Kit, slots: &[Slot]) -> usize {
    let puzzle = kit.puzzle();
    let grips = |piece| {
        puzzle
            .holds(piece)
            .iter()
            .filter(|hold| puzzle.grip(hold.grip).axis)
            .count()
    };
    let fewest = puzzle
        .type_infos()
        .iter()
        .map(|kind| grips(kind.pieces[0]))
        .filter(|&count| count > 1)
        .min()
        .unwrap_or(1);
    let travel = (puzzle.axes().count().isqrt() + 2) * (puzzle.piece_count().ilog2() as usize + 4);
    (slots.len() * travel * 2 / (5 * fewest.min(3))).max(20)
        * if puzzle.blocks().is_empty() { 1 } else { 3 }
}

impl Scrambler<'_> {
    fn play(&mut self, turn: Move) -> bool {
        let played = self
            .engine
            .twisted(&self.state, &turn.steps()[0])
            .map(|next| self.state = next)
            .is_ok();
        self.moves.extend(played.then_some(turn));
        played
    }

    /// Plays a random free move, not on a layer that was turned since the last move on another axis if that can be helped.
    fn step(&mut self, slots: &[Slot]) -> bool {
        let puzzle = self.engine.puzzle().clone();
        let last = self
            .moves
            .last()
            .and_then(|turn| turn.steps()[0].slab())
            .map(|axis| axis.grip);
        let parallel = |axis: &crate::puzzle::Slab| {
            Some(axis.grip) == last || last.is_some() && puzzle.grip(axis.grip).opposite == last
        };
        let recent: Vec<crate::puzzle::Slab> = self
            .moves
            .iter()
            .rev()
            .take(256)
            .filter_map(|turn| turn.steps()[0].slab())
            .take_while(parallel)
            .collect();
        let free: Vec<&Slot> = slots
            .iter()
            .filter(|slot| {
                self.engine
                    .blocker(
                        &self.state,
                        crate::puzzle::Slab {
                            grip: slot.grip,
                            layers: slot.layers,
                        },
                    )
                    .is_none()
            })
            .collect();
        let fresh: Vec<&Slot> = free
            .iter()
            .copied()
            .filter(|slot| {
                !recent.contains(&crate::puzzle::Slab {
                    grip: slot.grip,
                    layers: slot.layers,
                })
            })
            .collect();
        let slot = self
            .random
            .pick(if fresh.is_empty() { &free } else { &fresh });
        slot.and_then(|slot| self.random.pick(&slot.moves))
            .is_some_and(|turn| self.play(turn.clone()))
    }

    /// Random jumbling soon locks all but a few axes. So this jumbles twice, makes a plain turn and unjumbles; and
    /// keeps that only if the shape is back, and the plain turn alone would not have done the same.
    fn excursion(&mut self, jumbling: &[Slot]) {
        let (state, length, plain) = (self.state.clone(), self.moves.len(), self.slots);
        for _ in 0..400 {
            let went = self.step(jumbling) && self.step(jumbling) && self.step(plain);
            let (out, alone) = (self.moves[length..].to_vec(), state.clone());
            if went
                && out[..2].iter().rev().all(|turn| self.play(turn.inverse()))
                && self.engine.places(&self.state).is_some()
                && self
                    .engine
                    .twisted(&alone, &out[2].steps()[0])
                    .ok()
                    .as_ref()
                    != Some(&self.state)
            {
                return;
            }
            self.state = state.clone();
            self.moves.truncate(length);
        }
    }
}
