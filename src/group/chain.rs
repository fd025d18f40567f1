//! Stabiliser chains, by the Schreier-Sims method.
//!
//! A chain lists the points in some order, its base; a point's place there is its rank. At each
//! rank it keeps the orbit of that point under the elements that fix all earlier ones. An element
//! is made in just one way, by choosing a point of every orbit and multiplying the ways to them. So
//! the group's order is the product of the orbits' sizes.
//!
//! To *sift* an element is to undo it orbit by orbit, which ends at the identity just if the chain
//! holds it. A *Schreier generator* is the way to a point of an orbit, then a generator, then the
//! way back. The chain is complete when all of those sift.

use super::basic_orbit::{BasicOrbit, Generator};
use super::mixer::Mixer;
use super::perm::Perm;
use super::random::Random;
use num_bigint::BigUint;
use std::ops::Range;

/// About how many products it takes to make a Schreier generator and sift it at its own rank.
const PRODUCTS_PER_SCHREIER_GENERATOR: u64 = 3;

/// A stabiliser chain whose base is every point, in an order that the caller chooses. Until it is
/// [proved](Self::prove) it may describe only part of the group, and its order is a lower bound.
#[derive(Clone, Debug)]
pub struct Chain {
    base: Vec<usize>,
    /// By rank. `None` where the base point is fixed once all earlier ones are.
    orbits: Vec<Option<BasicOrbit>>,
    generators: Vec<Generator>,
}

impl Chain {
    /// The trivial group, with a base that starts with the distinct points `first`.
    pub fn new(degree: usize, first: &[usize]) -> Self {
        let mut is_first = vec![false; degree];
        for &point in first {
            is_first[point] = true;
        }
        let mut base = first.to_vec();
        base.extend((0..degree).filter(|&point| !is_first[point]));
        Self {
            base,
            orbits: vec![None; degree],
            generators: Vec::new(),
        }
    }

    /// The proved chain of a group that is known to be small.
    pub fn of(degree: usize, generators: &[Perm]) -> Self {
        let mut chain = Self::new(degree, &[]);
        for generator in generators {
            chain.insert(generator.clone());
        }
        chain.prove();
        chain
    }

    pub fn degree(&self) -> usize {
        self.base.len()
    }

    fn all_ranks(&self) -> Range<usize> {
        0..self.degree()
    }

    /// The orbits at some ranks that have more than their base point.
    fn orbits_at(&self, ranks: Range<usize>) -> impl DoubleEndedIterator<Item = &BasicOrbit> {
        self.orbits[ranks].iter().flatten()
    }

    /// An element that fixes the earlier base points, and takes `point` to the one at `rank`.
    fn way_back(&self, rank: usize, point: usize) -> Option<&Perm> {
        self.orbits[rank].as_ref()?.way_back(point)
    }

    /// Multiplies `element` by ways back until it fixes the base points in `ranks`. Gives the first
    /// rank at which that fails.
    pub fn sift(&self, element: &mut Perm, ranks: Range<usize>) -> Option<usize> {
        for rank in ranks {
            let image = element.image(self.base[rank]);
            if image != self.base[rank] {
                match self.way_back(rank, image) {
                    Some(way_back) => element.apply(way_back),
                    None => return Some(rank),
                }
            }
        }
        None
    }

    pub fn contains(&self, element: &Perm) -> bool {
        self.sift(&mut element.clone(), self.all_ranks()).is_none()
    }

    /// Adds an element, and tells whether the chain grew.
    pub fn insert(&mut self, mut element: Perm) -> bool {
        let Some(rank) = self.sift(&mut element, self.all_ranks()) else {
            return false;
        };
        if self.orbits[rank].is_none() {
            self.orbits[rank] = Some(BasicOrbit::new(rank, self.base[rank], self.degree()));
        }
        self.generators.push(Generator {
            rank,
            inverse: element.inverse(),
            forward: element,
        });
        for orbit in self.orbits[..=rank].iter_mut().flatten() {
            orbit.extend(&self.generators);
        }
        true
    }

    /// Inserts the generators, then random elements until `passes` in a row add nothing or `stop`
    /// says so. If the chain is incomplete, a uniform element adds to it at least half the time.
    pub fn fill(
        &mut self,
        generators: &[Perm],
        passes: usize,
        mut stop: impl FnMut(&Self) -> bool,
    ) {
        let mut mixer = Mixer::new(self.degree(), generators);
        let mut given = generators.iter();
        let mut passes_in_a_row = 0;
        while passes_in_a_row < passes && !stop(self) {
            if let Some(generator) = given.next() {
                self.insert(generator.clone());
            } else if self.insert(mixer.sample()) {
                passes_in_a_row = 0;
            } else {
                passes_in_a_row += 1;
            }
        }
    }

    /// Completes the chain and proves it, by sifting every Schreier generator.
    pub fn prove(&mut self) {
        while let Some(element) = self.missing_element() {
            self.insert(element);
        }
    }

    /// As [`Self::prove`], but declines, with `false`, if that would take more than about `budget`
    /// operations on points.
    pub fn verify(&mut self, budget: u64) -> bool {
        while self.cost_of_proof() <= budget {
            let Some(element) = self.missing_element() else {
                return true;
            };
            self.insert(element);
        }
        false
    }

    fn cost_of_proof(&self) -> u64 {
        let mut products: u64 = 0;
        for (deeper_orbits, orbit) in self.orbits_at(self.all_ranks()).rev().enumerate() {
            let schreier_generators = orbit.size() * self.generators_from(orbit.rank).count();
            // A sift needs a product at about half of the deeper orbits.
            let products_each = PRODUCTS_PER_SCHREIER_GENERATOR + deeper_orbits as u64 / 2;
            products += schreier_generators as u64 * products_each;
        }
        products.saturating_mul(self.degree() as u64)
    }

    /// What is left of the first Schreier generator that does not sift, from the deepest orbit up.
    fn missing_element(&self) -> Option<Perm> {
        for orbit in self.orbits_at(self.all_ranks()).rev() {
            for &point in orbit.points() {
                let way_to_point = orbit.way_to(point);
                for generator in self.generators_from(orbit.rank) {
                    let mut element = way_to_point.then(generator);
                    if self.sift(&mut element, orbit.rank..self.degree()).is_some() {
                        return Some(element);
                    }
                }
            }
        }
        None
    }

    /// Generators of the subgroup that fixes the first `rank` base points.
    pub fn generators_from(&self, rank: usize) -> impl Iterator<Item = &Perm> {
        self.generators
            .iter()
            .filter(move |generator| generator.rank >= rank)
            .map(|generator| &generator.forward)
    }

    /// In how many ways the base points in `ranks` can be placed while all earlier ones stay.
    pub fn index(&self, ranks: Range<usize>) -> BigUint {
        self.orbits_at(ranks).map(BasicOrbit::size).product()
    }

    pub fn order(&self) -> BigUint {
        self.index(self.all_ranks())
    }

    /// The order, or `usize::MAX` if it is larger.
    pub fn small_order(&self) -> usize {
        let sizes = self.orbits_at(self.all_ranks()).map(BasicOrbit::size);
        sizes.fold(1, usize::saturating_mul)
    }

    /// An element that sends the first base points to `images`.
    pub fn transport(&self, images: &[usize]) -> Option<Perm> {
        // Its inverse is built, by taking one image after another back to its base point.
        let mut inverse = Perm::identity(self.degree());
        for (rank, &image) in images.iter().enumerate() {
            let point = inverse.image(image);
            if point != self.base[rank] {
                inverse.apply(self.way_back(rank, point)?);
            }
        }
        Some(inverse.inverse())
    }

    /// A number below the order that is different for each element of the group, and 0 for the
    /// identity. Those of the subgroups down the chain come first.
    pub fn number(&self, mut element: Perm) -> usize {
        // Each orbit gives one digit, in a radix that is the orbit's size.
        let mut number: usize = 0;
        for orbit in self.orbits_at(self.all_ranks()) {
            let image = element.image(self.base[orbit.rank]);
            let digit = orbit.points().iter().position(|&point| point == image);
            let digit = digit.expect("an element of the group sifts through its chain");
            number = number.wrapping_mul(orbit.size()).wrapping_add(digit);
            self.sift(&mut element, orbit.rank..orbit.rank + 1);
        }
        number
    }

    /// The least of the products of an element and `perm`, comparing the images of the base points
    /// in turn.
    pub fn least_in_coset(&self, perm: &Perm) -> Perm {
        let mut least = perm.clone();
        for orbit in self.orbits_at(self.all_ranks()) {
            let points = orbit.points().iter().copied();
            let best = points.min_by_key(|&point| least.image(point));
            let best = best.expect("an orbit holds its base point");
            least = orbit.way_to(best).then(&least);
        }
        least
    }

    /// A uniform random element of the subgroup that fixes the first `rank` base points.
    pub fn sample(&self, rank: usize, random: &mut Random) -> Perm {
        let mut element = Perm::identity(self.degree());
        for orbit in self.orbits_at(rank..self.degree()) {
            let point = orbit.points()[random.below(orbit.size())];
            element.apply(orbit.way_back(point).expect("the point is in the orbit"));
        }
        element
    }

    /// One element for each placing that [`Self::index`] counts.
    pub fn transversal(&self, ranks: Range<usize>) -> Vec<Perm> {
        let mut elements = vec![Perm::identity(self.degree())];
        for orbit in self.orbits_at(ranks).rev() {
            let deeper = std::mem::take(&mut elements);
            for &point in orbit.points() {
                let way_to_point = orbit.way_to(point);
                elements.extend(deeper.iter().map(|element| element.then(&way_to_point)));
            }
        }
        elements
    }

    /// The subgroup that fixes the first `rank` base points, on a base that starts with `first`.
    /// Its order is known, so the result is as certain as this chain.
    pub fn rebased(&self, rank: usize, first: &[usize]) -> Self {
        let order = self.index(rank..self.degree());
        let mut chain = Self::new(self.degree(), first);
        let mut random = Random::new(0);
        while chain.order() < order {
            chain.insert(self.sample(rank, &mut random));
        }
        chain
    }
}
