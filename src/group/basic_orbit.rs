//! One level of a stabiliser chain.
//!
//! A chain lists the points in some order, its *base*, and a point's place there is its *rank*.

use super::perm::Perm;
use rustc_hash::FxHashMap;

/// A strong generator of a chain.
#[derive(Clone, Debug)]
pub(super) struct Generator {
    /// The place in the base of the first point that it moves.
    pub rank: usize,
    pub forward: Perm,
    pub inverse: Perm,
}

/// The orbit of one base point under the elements that fix all earlier ones.
#[derive(Clone, Debug)]
pub(super) struct BasicOrbit {
    /// The place of its base point in the base.
    pub rank: usize,
    /// In the order that they were found, the base point first.
    points: Vec<usize>,
    /// For each point, an element that takes it back to the base point.
    ways_back: FxHashMap<usize, Perm>,
}

impl BasicOrbit {
    /// The orbit of a base point that nothing is yet known to move.
    pub fn new(rank: usize, base_point: usize, degree: usize) -> Self {
        Self {
            rank,
            points: vec![base_point],
            ways_back: FxHashMap::from_iter([(base_point, Perm::identity(degree))]),
        }
    }

    pub fn points(&self) -> &[usize] {
        &self.points
    }

    pub fn size(&self) -> usize {
        self.points.len()
    }

    /// An element that takes a point to the base point. `None` if it is not in the orbit.
    pub fn way_back(&self, point: usize) -> Option<&Perm> {
        self.ways_back.get(&point)
    }

    /// An element that takes the base point to a point of the orbit.
    pub fn way_to(&self, point: usize) -> Perm {
        self.ways_back[&point].inverse()
    }

    /// Grows the orbit after a chain gains a generator, the last of `generators`. The old points
    /// have met the others already, so only new points are tried with them all.
    pub fn extend(&mut self, generators: &[Generator]) {
        let newest = &generators[generators.len() - 1..];
        let old_size = self.size();
        let mut next = 0;
        while let Some(&point) = self.points.get(next) {
            let untried = if next < old_size { newest } else { generators };
            for generator in untried {
                if generator.rank >= self.rank {
                    self.add_image(point, generator);
                }
            }
            next += 1;
        }
    }

    fn add_image(&mut self, point: usize, generator: &Generator) {
        let image = generator.forward.image(point);
        if !self.ways_back.contains_key(&image) {
            let way_back = generator.inverse.then(&self.ways_back[&point]);
            self.ways_back.insert(image, way_back);
            self.points.push(image);
        }
    }
}
