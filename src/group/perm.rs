//! Permutations of the points `0, 1, 2, …`.

use super::orbits::components;
use num_integer::Integer;
use std::ops::Range;

/// A permutation of `0..degree`. They are ordered by their images, so the identity is the least.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Perm {
    images: Box<[u32]>,
}

/// Collects the images of `0, 1, 2, …`, which the caller knows to be a permutation.
impl FromIterator<usize> for Perm {
    fn from_iter<I: IntoIterator<Item = usize>>(images: I) -> Self {
        Self {
            images: images.into_iter().map(|image| image as u32).collect(),
        }
    }
}

impl Perm {
    pub fn identity(degree: usize) -> Self {
        (0..degree).collect()
    }

    /// The permutation with these images, if none is missing, out of range or given twice.
    pub fn checked(images: impl IntoIterator<Item = Option<usize>>) -> Option<Self> {
        let images: Vec<usize> = images.into_iter().collect::<Option<_>>()?;
        let mut is_used = vec![false; images.len()];
        for &image in &images {
            if image >= images.len() || is_used[image] {
                return None;
            }
            is_used[image] = true;
        }
        Some(Self::from_iter(images))
    }

    /// The number of points.
    pub fn degree(&self) -> usize {
        self.images.len()
    }

    /// Where a point goes.
    pub fn image(&self, point: usize) -> usize {
        self.images[point] as usize
    }

    /// The point that goes to this one.
    pub fn preimage(&self, point: usize) -> usize {
        self.images()
            .position(|image| image == point)
            .expect("every point is an image")
    }

    /// Where each point goes, in order.
    pub fn images(&self) -> impl Iterator<Item = usize> + '_ {
        self.images.iter().map(|&image| image as usize)
    }

    pub fn is_identity(&self) -> bool {
        self.images()
            .enumerate()
            .all(|(point, image)| point == image)
    }

    /// This, and then `other`.
    pub fn then(&self, other: &Self) -> Self {
        self.images().map(|image| other.image(image)).collect()
    }

    /// As [`Self::then`], in place.
    pub fn apply(&mut self, other: &Self) {
        let onward = &other.images[..];
        for image in &mut self.images {
            *image = onward[*image as usize];
        }
    }

    pub fn inverse(&self) -> Self {
        let mut images = self.images.clone();
        for (point, image) in self.images().enumerate() {
            images[image] = point as u32;
        }
        Self { images }
    }

    /// `by⁻¹ · self · by`: the same permutation with its points renamed by `by`.
    pub fn conjugated(&self, by: &Self) -> Self {
        by.inverse().then(self).then(by)
    }

    /// `self · other · self⁻¹ · other⁻¹`.
    pub fn commutator(&self, other: &Self) -> Self {
        self.then(other).then(&other.then(self).inverse())
    }

    /// A power, found by stepping round each cycle, so that a large exponent costs no more.
    pub fn pow(&self, exponent: i64) -> Self {
        let mut images = self.images.clone();
        for cycle in self.cycles() {
            let shift = exponent.rem_euclid(cycle.len() as i64) as usize;
            for (place, &point) in cycle.iter().enumerate() {
                images[point] = cycle[(place + shift) % cycle.len()] as u32;
            }
        }
        Self { images }
    }

    /// The cycles of two or more points, each from its least point.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut cycles = components(self.degree(), |point| [self.image(point)]);
        cycles.retain(|cycle| cycle.len() > 1);
        cycles
    }

    /// Pairs of points whose contents, swapped in this order, each end at their point's image.
    /// Swapping the first of a cycle with each of the others moves them all on by one.
    pub fn swaps(&self) -> Vec<[usize; 2]> {
        let mut swaps = Vec::new();
        for cycle in self.cycles() {
            swaps.extend(cycle[1..].iter().map(|&other| [cycle[0], other]));
        }
        swaps
    }

    /// The least common multiple of the cycles' lengths. It stops at `usize::MAX`, which no
    /// element of a group within the limits reaches.
    pub fn order(&self) -> usize {
        let mut order: usize = 1;
        for cycle in self.cycles() {
            let new_factor = cycle.len() / order.gcd(&cycle.len());
            order = order.saturating_mul(new_factor);
        }
        order
    }

    /// Whether it takes an odd number of swaps. A cycle takes one fewer than its length.
    pub fn is_odd(&self) -> bool {
        let swaps: usize = self.cycles().iter().map(|cycle| cycle.len() - 1).sum();
        swaps.is_odd()
    }

    /// The permutations side by side, each on points of its own.
    pub fn join<'a>(parts: impl IntoIterator<Item = &'a Perm>) -> Self {
        let mut images: Vec<u32> = Vec::new();
        for part in parts {
            let offset = images.len() as u32;
            images.extend(part.images.iter().map(|image| image + offset));
        }
        Self {
            images: images.into(),
        }
    }

    /// The action on a range of points that it maps to itself, numbered from 0.
    pub fn restricted(&self, points: Range<usize>) -> Self {
        let offset = points.start;
        points.map(|point| self.image(point) - offset).collect()
    }
}
