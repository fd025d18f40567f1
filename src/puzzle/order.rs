//! The order of a position: the fewest repeats that leave the puzzle solved.

use super::engine::Engine;
use super::ids::{Attitude, Piece};
use super::level::Level;
use super::position::Position;
use super::state::State;
use num_bigint::BigUint;
use std::collections::BTreeMap;

impl Position {
    /// `None` if moves can be blocked, since then a sequence may not repeat.
    ///
    /// The repeats that look solved are the multiples of the answer, so it is found by dividing
    /// primes out of the order at which every attitude is back.
    pub fn order(&self, level: Level) -> Option<BigUint> {
        if self.puzzle().can_block() {
            return None;
        }
        let cycles = self.cycles()?;
        self.with_engine(|engine| {
            let state = self.state_in(engine);
            let mut laps = Vec::new();
            for pieces in cycles {
                laps.push(Lap::new(engine, &state, pieces)?);
            }
            let exponents = common_period(&laps);
            let mut order = product(&exponents);
            for (prime, exponent) in exponents {
                for _ in 0..exponent {
                    let power = power(engine, &laps, &(&order / prime));
                    if !self.of_state(engine, &power).is_solved(level) {
                        break;
                    }
                    order /= prime;
                }
            }
            Some(order)
        })
    }
}

/// The way of a cycle's first piece around that cycle of places. A step is one repeat of the
/// position, and takes the piece to the next place.
struct Lap {
    pieces: Vec<Piece>,
    /// The attitude of that piece after each number of steps, from none to a whole lap.
    after_steps: Vec<Attitude>,
    /// Its attitude after each number of whole laps, until it is back as it began.
    after_laps: Vec<Attitude>,
}

impl Lap {
    /// `None` if the piece never comes back as it began.
    fn new(engine: &mut Engine, state: &State, pieces: Vec<Piece>) -> Option<Self> {
        let mut one_lap = Attitude::IDENTITY;
        let mut after_steps = vec![one_lap];
        for &piece in &pieces {
            one_lap = engine.product(one_lap, state.attitude(piece));
            after_steps.push(one_lap);
        }
        let mut after_laps = vec![Attitude::IDENTITY];
        for laps in 1..engine.element(one_lap).order()? {
            after_laps.push(engine.product(after_laps[laps - 1], one_lap));
        }
        Some(Self {
            pieces,
            after_steps,
            after_laps,
        })
    }

    /// The fewest steps after which every piece of the cycle is back as it began.
    fn period(&self) -> usize {
        self.pieces.len() * self.after_laps.len()
    }

    /// The attitude of the first piece after any number of steps.
    fn after(&self, engine: &mut Engine, steps: usize) -> Attitude {
        let laps = (steps / self.pieces.len()) % self.after_laps.len();
        let rest = steps % self.pieces.len();
        engine.product(self.after_laps[laps], self.after_steps[rest])
    }
}

/// The state after `exponent` repeats, without playing them.
fn power(engine: &mut Engine, laps: &[Lap], exponent: &BigUint) -> State {
    let mut power = engine.solved_state();
    for lap in laps {
        let steps = usize::try_from(exponent % lap.period()).expect("it is below the period");
        if steps == 0 {
            continue;
        }
        // The first piece passes through every other's home, and from there both turn alike.
        for (start, piece) in lap.pieces.iter().enumerate() {
            let back = engine.inverse(lap.after_steps[start]);
            let end = lap.after(engine, start + steps);
            power.attitudes[piece.index()] = engine.product(back, end);
        }
    }
    if let Some(core) = engine.puzzle().core() {
        power.core = power.attitude(core);
    }
    power
}

/// A number as the exponent of each of its primes.
type Factors = BTreeMap<usize, u32>;

/// The least common multiple of the laps' periods.
fn common_period(laps: &[Lap]) -> Factors {
    let mut common = Factors::new();
    for lap in laps {
        for (prime, exponent) in factors(lap.period()) {
            let greatest = common.entry(prime).or_default();
            *greatest = exponent.max(*greatest);
        }
    }
    common
}

fn product(factors: &Factors) -> BigUint {
    factors
        .iter()
        .map(|(&prime, &exponent)| BigUint::from(prime).pow(exponent))
        .product()
}

fn factors(mut number: usize) -> Factors {
    let mut found = Factors::new();
    let mut prime = 2;
    while number > 1 {
        // What has no factor up to its square root is prime.
        if prime * prime > number {
            prime = number;
        }
        if number.is_multiple_of(prime) {
            number /= prime;
            *found.entry(prime).or_default() += 1;
        } else {
            prime += 1;
        }
    }
    found
}
