use super::{Chain, Listed, Perm};
use crate::limits::{self, Limit};
use std::hash::Hash;

/// A permutation group within the limit on order. It is never listed unless [`Self::elements`] is called.
#[derive(Clone, Debug)]
pub struct Group {
    generators: Vec<Perm>,
    chain: Chain,
}

/// A point, and where it is to go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrow {
    pub from: usize,
    pub to: usize,
}

/// One element that meets some conditions, and how many do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Matching<E = Perm> {
    pub element: E,
    pub count: usize,
}

/// An orbit, with the way to each of its members.
pub struct Transversal<T> {
    pub orbit: Listed<T>,
    /// For each member, an element that takes the first member to it.
    pub carriers: Vec<Perm>,
}

impl Group {
    pub fn new(degree: usize, generators: Vec<Perm>) -> Result<Self, Limit> {
        let mut chain = Chain::new(degree, &[]);
        chain.fill(&generators, 12, |chain| {
            chain.small_order() > limits::GROUP_ORDER.max
        });
        limits::GROUP_ORDER.check(chain.small_order())?;
        chain.verify(u64::MAX);
        limits::GROUP_ORDER.check(chain.small_order())?;
        Ok(Self { generators, chain })
    }

    pub fn degree(&self) -> usize {
        self.chain.degree()
    }

    pub fn generators(&self) -> &[Perm] {
        &self.generators
    }

    pub fn order(&self) -> usize {
        self.chain.small_order()
    }

    pub fn contains(&self, element: &Perm) -> bool {
        self.chain.contains(element)
    }

    /// The chain on a base that starts with these distinct points.
    pub fn based(&self, points: &[usize]) -> Chain {
        self.chain.rebased(0, points)
    }

    /// The subgroup that fixes each of these distinct points.
    pub fn fixing(&self, points: &[usize]) -> Self {
        let chain = self.based(points).rebased(points.len(), &[]);
        Self {
            generators: chain.generators_from(0).cloned().collect(),
            chain,
        }
    }

    /// An element that follows every arrow, and how many do.
    pub fn find(&self, arrows: &[Arrow]) -> Option<Matching> {
        let mut pairs: Vec<(usize, usize)> =
            arrows.iter().map(|arrow| (arrow.from, arrow.to)).collect();
        pairs.sort_unstable();
        pairs.dedup();
        let (from, to): (Vec<usize>, Vec<usize>) = pairs.into_iter().unzip();
        if from.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        let chain = self.based(&from);
        let choices = usize::try_from(chain.index(from.len()..self.degree())).unwrap_or(usize::MAX);
        Some(Matching {
            element: chain.transport(&to)?,
            count: choices,
        })
    }

    /// The one element that agrees with `perm` on the first `known` points and wherever else it moves a point, so
    /// that cycles of the grips alone are enough where they settle the rest. Failing that, `perm`.
    pub fn completed(&self, perm: Perm, known: usize) -> Perm {
        let pairs = perm
            .images()
            .enumerate()
            .filter(|&(point, image)| point < known || point != image);
        let found = (!self.contains(&perm))
            .then(|| {
                self.find(
                    &pairs
                        .map(|(from, to)| Arrow { from, to })
                        .collect::<Vec<_>>(),
                )
            })
            .flatten();
        found
            .filter(|found| found.count == 1)
            .map_or(perm, |found| found.element)
    }

    /// Every element, sorted, so the identity is first.
    pub fn elements(&self) -> Result<Vec<Perm>, Limit> {
        limits::LISTED.check(self.order())?;
        let mut elements = self.chain.transversal(0..self.degree());
        elements.sort_unstable();
        Ok(elements)
    }

    /// The orbit of `start`, with an element that takes `start` to each member.
    pub fn transversal<T: Hash + Eq>(
        &self,
        start: T,
        act: impl Fn(&T, &Perm) -> T,
    ) -> Result<Transversal<T>, Limit> {
        let (mut orbit, mut there) = (
            Listed::from_iter([start]),
            vec![Perm::identity(self.degree())],
        );
        let mut next = 0;
        while next < orbit.len() {
            for generator in &self.generators {
                if orbit.insert(act(&orbit[next], generator)) {
                    there.push(there[next].then(generator));
                }
            }
            limits::LISTED.check(orbit.len())?;
            next += 1;
        }
        Ok(Transversal {
            orbit,
            carriers: there,
        })
    }

    /// The subgroup that leaves `start` as it is.
    pub fn stabiliser<T: Hash + Eq>(
        &self,
        start: T,
        act: impl Fn(&T, &Perm) -> T,
    ) -> Result<Self, Limit> {
        let crate::group::Transversal {
            orbit,
            carriers: there,
        } = self.transversal(start, &act)?;
        if orbit.len() == 1 {
            return Ok(self.clone());
        }
        let mut chain = Chain::new(self.degree(), &[]);
        let mut random = super::Random::new(0);
        while chain.small_order() < self.order() / orbit.len() {
            let element = self.chain.sample(0, &mut random);
            let image = orbit.get_index_of(&act(&orbit[0], &element)).unwrap_or(0);
            chain.insert(element.then(&there[image].inverse()));
        }
        Ok(Self {
            generators: chain.generators_from(0).cloned().collect(),
            chain,
        })
    }

    pub fn is_abelian(&self) -> bool {
        let commute = |a: &Perm| self.generators.iter().all(|b| a.then(b) == b.then(a));
        self.generators.iter().all(commute)
    }

    /// The commutator subgroup, as the normal closure of the generators' commutators.
    pub fn derived(&self) -> Self {
        let pairs = self
            .generators
            .iter()
            .flat_map(|a| self.generators.iter().map(|b| a.commutator(b)));
        let mut waiting: Vec<Perm> = pairs.collect();
        let (mut chain, mut generators) = (Chain::new(self.degree(), &[]), Vec::new());
        while let Some(element) = waiting.pop() {
            if chain.insert(element.clone()) {
                chain.verify(u64::MAX);
                waiting.extend(self.generators.iter().map(|by| element.conjugated(by)));
                generators.push(element);
            }
        }
        Self { generators, chain }
    }

    /// A common name, where the orders of the elements settle it; otherwise the group's order.
    pub fn name(&self) -> String {
        let order = self.order();
        let orders: Vec<usize> = self
            .elements()
            .unwrap_or_default()
            .iter()
            .map(Perm::order)
            .collect();
        let having = |wanted: usize| orders.iter().filter(|&&found| found == wanted).count();
        let half = order / 2;
        match (order, having(2), having(3)) {
            (1, ..) => "trivial".to_owned(),
            _ if having(order) > 0 => format!("Z{order}"),
            _ if having(2) == order - 1 => format!("Z2^{}", order.ilog2()),
            (6, ..) => "S3".to_owned(),
            (8, 1, _) => "Q8".to_owned(),
            (12, 3, 8) => "A4".to_owned(),
            (24, 9, 8) => "S4".to_owned(),
            (60, 15, 20) if having(5) == 24 => "A5".to_owned(),
            (120, 25, 20) if having(4) == 30 && having(5) == 24 => "S5".to_owned(),
            _ if order.is_multiple_of(2) && having(half) > 0 && having(2) >= half => {
                format!("D{half}")
            }
            _ => format!("order {order}"),
        }
    }
}
