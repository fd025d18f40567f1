//! Random numbers that a seed settles for good.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Seeded random numbers. They come straight from the ChaCha8 stream, which is specified, and not
/// from a library's distributions, which may change: a seed must give the same scramble in every
/// release.
pub struct Random {
    stream: ChaCha8Rng,
}

impl Random {
    /// The stream whose key is the seed's bytes, least significant first, and then zeros.
    pub fn new(seed: u64) -> Self {
        let seed_bytes = seed.to_le_bytes();
        let mut key = [0; 32];
        key[..seed_bytes.len()].copy_from_slice(&seed_bytes);
        Self {
            stream: ChaCha8Rng::from_seed(key),
        }
    }

    /// A number in `0..bound`, or 0 if that is empty.
    pub fn below(&mut self, bound: usize) -> usize {
        // The next 64 bits are read as a fraction of 1, and scaled.
        let fraction = u128::from(self.stream.next_u64());
        ((fraction * bound as u128) >> u64::BITS) as usize
    }

    /// One of the items. A number is drawn even if there are none.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }
}
