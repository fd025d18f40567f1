use num_integer::Integer;

/// A permutation of `0..degree`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Perm(Box<[u32]>);

/// Collects the images of `0, 1, 2, …`, which the caller knows to be a permutation.
impl FromIterator<usize> for Perm {
    fn from_iter<I: IntoIterator<Item = usize>>(images: I) -> Self {
        Self(images.into_iter().map(|image| image as u32).collect())
    }
}

impl Perm {
    pub fn identity(degree: usize) -> Self {
        (0..degree).collect()
    }

    /// The permutation with these images, if each is there and they are one.
    pub fn checked(images: impl IntoIterator<Item = Option<usize>>) -> Option<Self> {
        let images: Vec<usize> = images.into_iter().collect::<Option<_>>()?;
        let mut unused = vec![true; images.len()];
        let once = |&image: &usize| unused.get_mut(image).is_some_and(std::mem::take);
        images
            .iter()
            .all(once)
            .then(|| images.into_iter().collect())
    }

    pub fn degree(&self) -> usize {
        self.0.len()
    }

    pub fn image(&self, point: usize) -> usize {
        self.0[point] as usize
    }

    /// The point that goes to this one.
    pub fn preimage(&self, point: usize) -> usize {
        self.images()
            .position(|image| image == point)
            .expect("every point is an image")
    }

    pub fn images(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().map(|&image| image as usize)
    }

    pub fn is_identity(&self) -> bool {
        self.images()
            .enumerate()
            .all(|(point, image)| point == image)
    }

    /// This, and then `other`.
    pub fn then(&self, other: &Self) -> Self {
        Self(
            self.0
                .iter()
                .map(|&image| other.0[image as usize])
                .collect(),
        )
    }

    pub fn apply(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .for_each(|image| *image = other.0[*image as usize]);
    }

    pub fn inverse(&self) -> Self {
        let mut images = self.0.clone();
        for (point, image) in self.images().enumerate() {
            images[image] = point as u32;
        }
        Self(images)
    }

    /// `by⁻¹ · self · by`: the same permutation with its points renamed by `by`.
    pub fn conjugated(&self, by: &Self) -> Self {
        by.inverse().then(self).then(by)
    }

    pub fn commutator(&self, other: &Self) -> Self {
        self.then(other).then(&other.then(self).inverse())
    }

    pub fn pow(&self, exponent: i64) -> Self {
        let mut images = self.0.clone();
        for cycle in self.cycles() {
            let shift = exponent.rem_euclid(cycle.len() as i64) as usize;
            for (i, &point) in cycle.iter().enumerate() {
                images[point] = cycle[(i + shift) % cycle.len()] as u32;
            }
        }
        Self(images)
    }

    /// The cycles of two or more points, each from its least point.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let mut cycles = super::components(self.degree(), |point| [self.image(point)]);
        cycles.retain(|cycle| cycle.len() > 1);
        cycles
    }

    /// The order, for an element of a group within the limits.
    pub fn order(&self) -> usize {
        self.cycles().iter().fold(1, |order: usize, cycle| {
            (order / order.gcd(&cycle.len())).saturating_mul(cycle.len())
        })
    }

    pub fn is_odd(&self) -> bool {
        self.cycles()
            .iter()
            .filter(|cycle| cycle.len() % 2 == 0)
            .count()
            % 2
            == 1
    }

    /// The permutations side by side, each on points of its own.
    pub fn join<'a>(parts: impl IntoIterator<Item = &'a Perm>) -> Self {
        let mut images: Vec<u32> = Vec::new();
        for part in parts {
            let offset = images.len() as u32;
            images.extend(part.0.iter().map(|image| image + offset));
        }
        Self(images.into())
    }

    /// The action on a range of points that it maps to itself.
    pub fn restricted(&self, points: std::ops::Range<usize>) -> Self {
        points
            .clone()
            .map(|point| self.image(point) - points.start)
            .collect()
    }
}
