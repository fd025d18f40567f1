//! Stabiliser chains, by the Schreier-Sims method.

use super::{Mixer, Perm, Random};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The orbit of one base point under the elements that fix all earlier ones.
#[derive(Clone, Debug)]
struct Level {
    orbit: Vec<usize>,
    /// For each point of the orbit, an element that takes it back to the base point.
    back: FxHashMap<usize, Perm>,
}

#[derive(Clone, Debug)]
struct Strong {
    /// The place in the base of the first point that this generator moves.
    rank: usize,
    forward: Perm,
    inverse: Perm,
}

/// A stabiliser chain whose base is every point, in an order that the caller chooses. Until it is
/// [verified](Self::verify) it may describe only part of the group, and its order is a lower bound.
#[derive(Clone, Debug)]
pub struct Chain {
    base: Vec<usize>,
    levels: Vec<Option<Level>>,
    strong: Vec<Strong>,
}

impl Chain {
    /// The trivial group, with a base that starts with the distinct points `first`.
    pub fn new(degree: usize, first: &[usize]) -> Self {
        let mut rest = vec![true; degree];
        first.iter().for_each(|&point| rest[point] = false);
        let base = first
            .iter()
            .copied()
            .chain((0..degree).filter(|&point| rest[point]))
            .collect();
        Self {
            base,
            levels: vec![None; degree],
            strong: Vec::new(),
        }
    }

    /// The proved chain of a group that is known to be small.
    pub fn of(degree: usize, generators: &[Perm]) -> Self {
        let mut chain = Self::new(degree, &[]);
        generators
            .iter()
            .for_each(|generator| _ = chain.insert(generator.clone()));
        chain.prove();
        chain
    }

    pub fn degree(&self) -> usize {
        self.base.len()
    }

    /// Divides `element` by the levels in `ranks`. Gives the first rank at which that fails.
    pub fn sift(&self, element: &mut Perm, ranks: Range<usize>) -> Option<usize> {
        for rank in ranks {
            let image = element.image(self.base[rank]);
            if image != self.base[rank] {
                match self.levels[rank]
                    .as_ref()
                    .and_then(|level| level.back.get(&image))
                {
                    Some(back) => element.apply(back),
                    None => return Some(rank),
                }
            }
        }
        None
    }

    pub fn contains(&self, element: &Perm) -> bool {
        self.sift(&mut element.clone(), 0..self.degree()).is_none()
    }

    /// Adds an element, and tells whether the chain grew.
    pub fn insert(&mut self, mut element: Perm) -> bool {
        let Some(rank) = self.sift(&mut element, 0..self.degree()) else {
            return false;
        };
        let (point, degree) = (self.base[rank], self.degree());
        self.levels[rank].get_or_insert_with(|| Level {
            orbit: vec![point],
            back: FxHashMap::from_iter([(point, Perm::identity(degree))]),
        });
        self.strong.push(Strong {
            rank,
            inverse: element.inverse(),
            forward: element,
        });
        (0..=rank).for_each(|rank| self.close(rank));
        true
    }

    /// Extends one orbit after a generator was added. Points that were there need only the new generator.
    fn close(&mut self, rank: usize) {
        let Some(level) = &mut self.levels[rank] else {
            return;
        };
        let (old, mut next) = (level.orbit.len(), 0);
        while let Some(&point) = level.orbit.get(next) {
            let from = if next < old { self.strong.len() - 1 } else { 0 };
            for strong in self.strong[from..]
                .iter()
                .filter(|strong| strong.rank >= rank)
            {
                let image = strong.forward.image(point);
                if !level.orbit.contains(&image) {
                    let back = strong.inverse.then(&level.back[&point]);
                    level.back.insert(image, back);
                    level.orbit.push(image);
                }
            }
            next += 1;
        }
    }

    /// Inserts the generators, then random elements until `passes` in a row add nothing or `stop` says so.
    /// A uniform element shows up an incomplete chain at least half the time.
    pub fn fill(
        &mut self,
        generators: &[Perm],
        passes: usize,
        mut stop: impl FnMut(&Self) -> bool,
    ) {
        let mut mixer = Mixer::new(self.degree(), generators);
        let mut given = generators.iter().cloned();
        let mut quiet = 0;
        while quiet < passes && !stop(self) {
            match given.next() {
                Some(generator) => _ = self.insert(generator),
                None if self.insert(mixer.sample()) => quiet = 0,
                None => quiet += 1,
            }
        }
    }

    /// Completes the chain and proves it, by sifting every Schreier generator. Declines, with `false`, if that
    /// would take more than about `budget` operations on points.
    pub fn verify(&mut self, budget: u64) -> bool {
        while self.cost_of_proof() <= budget {
            match self.missing() {
                Some(element) => _ = self.insert(element),
                None => return true,
            }
        }
        false
    }

    /// Completes the chain and proves it, whatever that costs.
    pub fn prove(&mut self) {
        while let Some(element) = self.missing() {
            self.insert(element);
        }
    }

    fn cost_of_proof(&self) -> u64 {
        let costs = self
            .used()
            .rev()
            .enumerate()
            .map(|(deeper, (rank, level))| {
                (level.orbit.len() * self.generators_from(rank).count()) as u64
                    * (deeper as u64 / 2 + 3)
            });
        costs.sum::<u64>().saturating_mul(self.degree() as u64)
    }

    fn missing(&self) -> Option<Perm> {
        for (rank, level) in self.used().rev() {
            for point in &level.orbit {
                let there = level.back[point].inverse();
                for generator in self.generators_from(rank) {
                    let mut element = there.then(generator);
                    if self.sift(&mut element, rank..self.degree()).is_some() {
                        return Some(element);
                    }
                }
            }
        }
        None
    }

    fn used(&self) -> impl DoubleEndedIterator<Item = (usize, &Level)> {
        self.levels
            .iter()
            .enumerate()
            .filter_map(|(rank, level)| Some((rank, level.as_ref()?)))
    }

    /// Generators of the subgroup that fixes the first `rank` base points.
    pub fn generators_from(&self, rank: usize) -> impl Iterator<Item = &Perm> {
        self.strong
            .iter()
            .filter(move |strong| strong.rank >= rank)
            .map(|strong| &strong.forward)
    }

    fn lengths(&self, ranks: Range<usize>) -> impl Iterator<Item = usize> {
        self.levels[ranks]
            .iter()
            .flatten()
            .map(|level| level.orbit.len())
    }

    /// In how many ways the base points in `ranks` can be placed while all earlier ones stay.
    pub fn index(&self, ranks: Range<usize>) -> BigUint {
        self.lengths(ranks).product()
    }

    pub fn order(&self) -> BigUint {
        self.index(0..self.degree())
    }

    /// The order, saturating.
    pub fn small_order(&self) -> usize {
        self.lengths(0..self.degree())
            .fold(1, usize::saturating_mul)
    }

    /// An element that sends the first base points to `images`.
    pub fn transport(&self, images: &[usize]) -> Option<Perm> {
        let mut back = Perm::identity(self.degree());
        for (rank, &image) in images.iter().enumerate() {
            let image = back.image(image);
            if image != self.base[rank] {
                back.apply(self.levels[rank].as_ref()?.back.get(&image)?);
            }
        }
        Some(back.inverse())
    }

    /// A number below the order that is different for each element, and 0 for the identity. Those of the
    /// subgroups down the chain come first.
    pub fn number(&self, mut element: Perm) -> usize {
        self.used().fold(0, |number: usize, (rank, level)| {
            let digit = level
                .orbit
                .iter()
                .position(|&point| point == element.image(self.base[rank]))
                .unwrap_or(0);
            self.sift(&mut element, rank..rank + 1);
            number.wrapping_mul(level.orbit.len()).wrapping_add(digit)
        })
    }

    /// The least of the products of an element and `perm`, comparing the images of the base points in turn.
    pub fn least_in_coset(&self, perm: &Perm) -> Perm {
        self.used().fold(perm.clone(), |least, (_, level)| {
            let best = level.orbit.iter().min_by_key(|&&point| least.image(point));
            best.map(|point| level.back[point].inverse().then(&least))
                .unwrap_or(least)
        })
    }

    /// A uniform random element of the subgroup that fixes the first `rank` base points.
    pub fn sample(&self, rank: usize, random: &mut Random) -> Perm {
        let mut element = Perm::identity(self.degree());
        for level in self.levels[rank..].iter().flatten() {
            element.apply(&level.back[&level.orbit[random.below(level.orbit.len())]]);
        }
        element
    }

    /// One element for each placing that [`Self::index`] counts.
    pub fn transversal(&self, ranks: Range<usize>) -> Vec<Perm> {
        self.levels[ranks].iter().flatten().rev().fold(
            vec![Perm::identity(self.degree())],
            |inner, level| {
                let forward: Vec<Perm> = level
                    .orbit
                    .iter()
                    .map(|point| level.back[point].inverse())
                    .collect();
                forward
                    .iter()
                    .flat_map(|outer| inner.iter().map(|element| element.then(outer)))
                    .collect()
            },
        )
    }

    /// The subgroup that fixes the first `rank` base points, on a base that starts with `first`. Its order is
    /// known, so the result is as certain as this chain.
    pub fn rebased(&self, rank: usize, first: &[usize]) -> Self {
        let (mut chain, order) = (
            Self::new(self.degree(), first),
            self.index(rank..self.degree()),
        );
        let mut random = Random::new(0);
        while chain.order() < order {
            chain.insert(self.sample(rank, &mut random));
        }
        chain
    }
}
