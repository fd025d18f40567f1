use super::Perm;
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Seeded random numbers. They come straight from the ChaCha8 stream, which is specified, and not from a
/// library's distributions, which may change: a seed must give the same scramble in every release.
pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}

/// Random elements of a group from its generators, by product replacement with an accumulator.
pub struct Mixer {
    pool: Vec<Perm>,
    product: Perm,
    random: Random,
}

impl Mixer {
    pub fn new(degree: usize, generators: &[Perm]) -> Self {
        let product = Perm::identity(degree);
        let mut pool: Vec<Perm> = generators
            .iter()
            .cycle()
            .take(generators.len().max(10))
            .cloned()
            .collect();
        pool.resize(pool.len().max(2), product.clone());
        let mut mixer = Self {
            pool,
            product,
            random: Random::new(0),
        };
        (0..10 * mixer.pool.len()).for_each(|_| mixer.stir());
        mixer
    }

    fn stir(&mut self) {
        let count = self.pool.len();
        let target = self.random.below(count);
        let other = (target + 1 + self.random.below(count - 1)) % count;
        self.pool[target] = self.pool[target].then(&self.pool[other]);
        self.product.apply(&self.pool[target]);
    }

    pub fn sample(&mut self) -> Perm {
        self.stir();
        self.stir();
        self.product.clone()
    }
}
