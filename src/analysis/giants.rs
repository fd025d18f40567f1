//! Finding the orbits on which twists reach every even permutation, with every orientation whose sum is zero,
//! while all other orbits stay still. Each step is a proof; an orbit that fails one is simply not used.

use super::census::Orbit;
use super::{Unknown, Watch};
use crate::group::{Chain, Group, Listed, Mixer, Perm};
use num_integer::Integer;
use rustc_hash::FxHashMap;

/// Random elements to look for witnesses among.
const SAMPLES: usize = 160;
/// Jordan's test needs a prime between n/2 and n - 2.
const LEAST_SIZE: usize = 8;

/// Orbits whose pieces always move in step, and so count as one orbit of compound pieces.
pub struct Giant {
    /// Each orbit, and where in it the pieces of the first have their partners.
    pub members: Vec<(usize, Perm)>,
    /// The orientations of a compound piece of the first `k + 1` members.
    pub orientations: Vec<Group>,
    /// For each generator, the turn of the compound piece at each position.
    pub turns: Vec<Vec<Perm>>,
}

fn is_prime(n: usize) -> bool {
    n > 1
        && (2..)
            .take_while(|d| d * d <= n)
            .all(|d| !n.is_multiple_of(d))
}

/// The distinct cycle lengths of random elements of the group, for each orbit.
fn cycle_lengths(orbits: &[&Orbit]) -> Vec<Vec<Vec<usize>>> {
    let generators = orbits.first().map_or(0, |orbit| orbit.actions.len());
    let joined: Vec<Perm> = (0..generators)
        .map(|g| Perm::join(orbits.iter().map(|orbit| &orbit.actions[g].places)))
        .collect();
    let owner: Vec<usize> = orbits
        .iter()
        .enumerate()
        .flat_map(|(i, orbit)| std::iter::repeat_n(i, orbit.pieces.len()))
        .collect();
    let mut mixer = Mixer::new(owner.len(), &joined);
    let mut lengths = vec![Vec::<Vec<usize>>::new(); orbits.len()];
    for _ in 0..SAMPLES {
        let mut found = vec![Vec::new(); orbits.len()];
        let (element, mut seen) = (mixer.sample(), vec![false; owner.len()]);
        for start in 0..owner.len() {
            let unseen = |&point: &usize| !std::mem::replace(&mut seen[point], true);
            let length = std::iter::successors(Some(start), |&point| Some(element.image(point)))
                .take_while(unseen)
                .count();
            let known: &mut Vec<usize> = &mut found[owner[start]];
            known.extend((length > 1 && !known.contains(&length)).then_some(length));
        }
        lengths
            .iter_mut()
            .zip(found)
            .for_each(|(all, own)| all.push(own));
    }
    lengths
}

/// Jordan: a transitive group with a cycle of prime length p, n/2 < p < n - 2, holds the alternating group.
fn passes_jordan(size: usize, lengths: &[Vec<usize>]) -> bool {
    size >= LEAST_SIZE
        && lengths
            .iter()
            .flatten()
            .any(|&p| 2 * p > size && p + 2 < size && is_prime(p))
}

/// Whether an orbit is permuted by its alternating or symmetric group, if that is quick to prove.
pub fn is_large(orbit: &Orbit) -> bool {
    orbit.pieces.len() >= LEAST_SIZE
        && passes_jordan(orbit.pieces.len(), &cycle_lengths(&[orbit])[0])
}

/// Whether some element has a power that moves the first orbit and leaves the second, with its orientations, alone.
fn moves_alone(first: &[Vec<usize>], second: &[Vec<usize>], orientations: usize) -> bool {
    let outlasts = |length: usize, others: &[usize]| {
        let length = length / length.gcd(&orientations);
        others
            .iter()
            .fold(1, |shared: usize, other| shared.lcm(&other.gcd(&length)))
            != length
    };
    first
        .iter()
        .zip(second)
        .any(|(own, others)| own.iter().any(|&length| outlasts(length, others)))
}

/// A pairing of two orbits' pieces that every generator keeps.
fn pairing(a: &Orbit, b: &Orbit) -> Option<Perm> {
    let from = |start: usize| {
        let mut partner = vec![None; a.pieces.len()];
        partner[0] = Some(start);
        for i in 0..partner.len() {
            for (own, other) in a.actions.iter().zip(&b.actions) {
                let image = other.places.image(partner[i]?);
                (*partner[own.places.image(i)].get_or_insert(image) == image).then_some(())?;
            }
        }
        Perm::checked(partner)
    };
    (0..b.pieces.len())
        .filter(|_| a.pieces.len() == b.pieces.len())
        .find_map(from)
}

/// `orbits` come with their indices in the census.
///
/// If for each other orbit some element moves this one and not that, then commutators of such elements move this
/// one alone, and they reach its whole alternating group, which is simple.
pub fn giants(orbits: &[(usize, &Orbit)], watch: Watch) -> Result<Vec<Giant>, Unknown> {
    let lengths = cycle_lengths(&orbits.iter().map(|orbit| orbit.1).collect::<Vec<_>>());
    let (mut giants, mut tried) = (Vec::new(), vec![false; orbits.len()]);
    for (i, &(_, orbit)) in orbits.iter().enumerate() {
        watch.tell("finding alternating groups", i, orbits.len())?;
        if tried[i] || !passes_jordan(orbit.pieces.len(), &lengths[i]) {
            continue;
        }
        let tied = (0..orbits.len())
            .filter(|&j| !moves_alone(&lengths[i], &lengths[j], orbits[j].1.orientations.order()));
        let members: Option<Vec<(usize, Perm)>> = tied
            .map(|j| Some((j, pairing(orbit, orbits[j].1)?)))
            .collect();
        let Some(members) =
            members.filter(|members| members.first().is_some_and(|first| first.0 == i))
        else {
            continue;
        };
        members.iter().for_each(|member| tried[member.0] = true);
        let parts: Vec<(&Orbit, &Perm)> = members
            .iter()
            .map(|(j, partner)| (orbits[*j].1, partner))
            .collect();
        if let Some((orientations, turns)) = compound(&parts)
            .filter(|(groups, turns)| turns_freely(orbit, &groups[groups.len() - 1], turns))
        {
            let members = members
                .into_iter()
                .map(|(j, partner)| (orbits[j].0, partner))
                .collect();
            giants.push(Giant {
                members,
                orientations,
                turns,
            });
        }
    }
    Ok(giants)
}

/// The turns of compound pieces, measured afresh so that they generate just the turns reached in place.
#[allow(clippy::type_complexity)]
fn compound(parts: &[(&Orbit, &Perm)]) -> Option<(Vec<Group>, Vec<Vec<Perm>>)> {
    let (first, size) = (parts[0].0, parts[0].0.pieces.len());
    let raw = |g: usize, i: usize| {
        Perm::join(
            parts
                .iter()
                .map(|(orbit, at)| &orbit.turns[orbit.actions[g].turns[at.image(i)] as usize]),
        )
    };
    let mut there = vec![Perm::identity(
        parts.iter().map(|part| part.0.orientations.degree()).sum(),
    )];
    for (i, g) in (0..size).flat_map(|i| (0..first.actions.len()).map(move |g| (i, g))) {
        if first.actions[g].places.image(i) == there.len() {
            there.push(there[i].then(&raw(g, i)));
        }
    }
    let back: Vec<Perm> = there.iter().map(Perm::inverse).collect();
    let measured = |g: usize| {
        (0..size)
            .map(|i| {
                there[i]
                    .then(&raw(g, i))
                    .then(&back[first.actions[g].places.image(i)])
            })
            .collect()
    };
    let turns: Vec<Vec<Perm>> = (0..first.actions.len()).map(measured).collect();
    let mut chain = Chain::new(there[0].degree(), &[]);
    let generators: Vec<&Perm> = turns
        .iter()
        .flatten()
        .filter(|turn| chain.insert((*turn).clone()))
        .collect();
    let mut degree = 0;
    let so_far = |(orbit, _): &(&Orbit, &Perm)| {
        degree += orbit.orientations.degree();
        Group::new(
            degree,
            generators
                .iter()
                .map(|turn| turn.restricted(0..degree))
                .collect(),
        )
        .ok()
    };
    Some((parts.iter().map(so_far).collect::<Option<_>>()?, turns))
}

/// Whether two pieces can be given any two orientations in place. Then the twists reach every choice of
/// orientations whose product is a commutator, unless the orientations are so many that they could hide an
/// alternating group themselves.
fn turns_freely(orbit: &Orbit, orientations: &Group, turns: &[Vec<Perm>]) -> bool {
    let (order, degree) = (orientations.order(), orientations.degree());
    if order == 1 {
        return true;
    } else if (3..=orbit.pieces.len() - 2)
        .try_fold(1, |product: usize, k| product.checked_mul(k))
        .is_some_and(|n| order.is_multiple_of(n))
    {
        return false;
    }
    let mut chain = Chain::new(2 * degree, &[]);
    let mut pairs = Listed::from_iter([(0, 1)]);
    let mut there = FxHashMap::from_iter([((0, 1), Perm::identity(2 * degree))]);
    let mut next = 0;
    while let Some(&(a, b)) = pairs.get_index(next).filter(|_| next < 200_000) {
        for (action, turns) in orbit.actions.iter().zip(turns) {
            let image = (action.places.image(a), action.places.image(b));
            let turned = there[&(a, b)].then(&Perm::join([&turns[a], &turns[b]]));
            if pairs.insert(image) {
                there.insert(image, turned);
            } else if chain.insert(turned.then(&there[&image].inverse()))
                && chain.verify(u64::MAX)
                && chain.small_order() == order * order
            {
                return true;
            }
        }
        next += 1;
    }
    false
}
