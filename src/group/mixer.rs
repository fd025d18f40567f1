//! Random elements of a group that is known only by its generators.

use super::perm::Perm;
use super::random::Random;

/// A few generators are repeated until the pool has this many, since a small pool mixes badly.
const POOL_SIZE: usize = 10;
/// How many stirs for each member of the pool come before the first sample.
const WARM_UP_STIRS: usize = 10;
const STIRS_PER_SAMPLE: usize = 2;

/// The product replacement method: members of a pool are multiplied by one another at random. The
/// same generators always give the same samples.
pub struct Mixer {
    /// Elements that generate the group, at least two.
    pool: Vec<Perm>,
    /// The product of every replacement so far, which is nearer uniform than any one of them.
    accumulator: Perm,
    random: Random,
}

impl Mixer {
    pub fn new(degree: usize, generators: &[Perm]) -> Self {
        let pool = if generators.is_empty() {
            vec![Perm::identity(degree); 2]
        } else {
            let size = generators.len().max(POOL_SIZE);
            generators.iter().cycle().take(size).cloned().collect()
        };
        let mut mixer = Self {
            pool,
            accumulator: Perm::identity(degree),
            random: Random::new(0),
        };
        for _ in 0..WARM_UP_STIRS * mixer.pool.len() {
            mixer.stir();
        }
        mixer
    }

    /// Multiplies one member of the pool by another, which leaves it generating the same group.
    fn stir(&mut self) {
        let size = self.pool.len();
        let replaced = self.random.below(size);
        // Any member but that one.
        let other = (replaced + 1 + self.random.below(size - 1)) % size;
        self.pool[replaced] = self.pool[replaced].then(&self.pool[other]);
        self.accumulator.apply(&self.pool[replaced]);
    }

    pub fn sample(&mut self) -> Perm {
        for _ in 0..STIRS_PER_SAMPLE {
            self.stir();
        }
        self.accumulator.clone()
    }
}
