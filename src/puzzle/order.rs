//! The order of a state: the fewest repeats that leave the puzzle solved.

use super::{Attitude, Engine, Level, Piece, State};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// One cycle of positions, with the attitude of its first piece after each step of one lap, and after the lap.
struct Lap {
    pieces: Vec<Piece>,
    after: Vec<Attitude>,
    /// The powers of the turn that a piece has made when it is first back in place.
    turns: Vec<Attitude>,
}

impl Engine {
    /// `None` if moves can be blocked, since then a sequence may not repeat.
    ///
    /// The repeats that look solved are the multiples of the answer, so it is found by dividing primes out of the
    /// order at which every attitude is back.
    pub fn order(&mut self, state: &State, level: Level) -> Option<BigUint> {
        if self.puzzle.can_block() {
            return None;
        }
        let mut laps = Vec::new();
        let mut exponents: BTreeMap<usize, u32> = BTreeMap::new();
        for pieces in self.cycles(state)? {
            let mut after = vec![Attitude::IDENTITY];
            pieces
                .iter()
                .enumerate()
                .for_each(|(i, &piece)| after.push(self.product(after[i], state.attitude(piece))));
            let (turn, mut turns) = (after[pieces.len()], vec![Attitude::IDENTITY]);
            (1..self.element(turn).order()?)
                .for_each(|i| turns.push(self.product(turns[i - 1], turn)));
            for (prime, exponent) in factors(pieces.len() * turns.len()) {
                exponents
                    .entry(prime)
                    .and_modify(|known| *known = exponent.max(*known))
                    .or_insert(exponent);
            }
            laps.push(Lap {
                pieces,
                after,
                turns,
            });
        }
        let mut order: BigUint = exponents
            .iter()
            .map(|(&prime, &power)| BigUint::from(prime).pow(power))
            .product();
        for (prime, exponent) in exponents {
            for _ in 0..exponent {
                let power = self.power(state, &laps, &(&order / prime));
                if !self.is_solved(&power, level) {
                    break;
                }
                order /= prime;
            }
        }
        Some(order)
    }

    fn power(&mut self, state: &State, laps: &[Lap], exponent: &BigUint) -> State {
        let mut power = State::new(
            vec![Attitude::IDENTITY; state.attitudes.len()],
            Attitude::IDENTITY,
        );
        for Lap {
            pieces,
            after,
            turns,
        } in laps
        {
            let steps = usize::try_from(exponent % (pieces.len() * turns.len())).unwrap_or(0);
            for (start, piece) in pieces.iter().enumerate().filter(|_| steps > 0) {
                let (laps, rest) = (
                    (start + steps) / pieces.len(),
                    (start + steps) % pieces.len(),
                );
                let (back, end) = (
                    self.inverse(after[start]),
                    self.product(turns[laps % turns.len()], after[rest]),
                );
                power.attitudes[piece.index()] = self.product(back, end);
            }
        }
        power.frame = self
            .puzzle
            .core()
            .map_or(power.frame, |core| power.attitude(core));
        power
    }
}

fn factors(mut number: usize) -> BTreeMap<usize, u32> {
    let mut found = BTreeMap::new();
    let mut prime = 2;
    while number > 1 {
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
