//! The normaliser of a group in the symmetric group of its points.

use super::{Chain, Group, Perm, Random};
use crate::limits::Limit;
use rustc_hash::FxHashSet;

/// One permutation from each coset of `group` in its normaliser, the identity first.
///
/// A permutation normalises the group exactly when it conjugates a tuple of generators to a tuple of elements.
/// Up to the group itself, the first generator need go only to one element of each conjugacy class.
pub fn normaliser_cosets(group: &Group) -> Result<Vec<Perm>, Limit> {
    let elements = group.elements()?;
    let generators = few_generators(group, &elements);
    let shape = |perm: &Perm| {
        let mut lengths: Vec<usize> = perm.cycles().iter().map(Vec::len).collect();
        lengths.sort_unstable();
        lengths
    };
    let alike = |generator: &Perm| -> Vec<&Perm> {
        let wanted = shape(generator);
        elements
            .iter()
            .filter(|element| shape(element) == wanted)
            .collect()
    };
    let mut choices: Vec<Vec<&Perm>> = generators.iter().map(alike).collect();
    if let Some(first) = choices.first_mut() {
        let mut seen = FxHashSet::default();
        first.retain(|&element| {
            let new = !seen.contains(element);
            if new {
                seen.extend(elements.iter().map(|by| element.conjugated(by)));
            }
            new
        });
    }
    let tuples = choices
        .iter()
        .fold(1, |count: usize, list| count.saturating_mul(list.len()));
    crate::limits::NORMALISERS.check(tuples)?;

    let mut found = Vec::new();
    for mut number in 0..tuples {
        let mut pairs = Vec::new();
        for (generator, list) in generators.iter().zip(&choices) {
            pairs.push((generator, list[number % list.len()]));
            number /= list.len();
        }
        conjugators(&pairs, vec![None; group.degree()], &mut found)?;
    }
    let chain = group.based(&[]);
    let mut cosets: Vec<Perm> = found
        .iter()
        .map(|perm| chain.least_in_coset(perm))
        .collect();
    cosets.sort_unstable();
    cosets.dedup();
    Ok(cosets)
}

fn few_generators(group: &Group, elements: &[Perm]) -> Vec<Perm> {
    let mut random = Random::new(0);
    let sizes = (1..group.generators().len().min(5)).flat_map(|size| [size; 20]);
    sizes
        .map(|size| {
            (0..size)
                .filter_map(|_| random.pick(elements).cloned())
                .collect::<Vec<_>>()
        })
        .find(|tuple| Chain::of(group.degree(), tuple).small_order() == group.order())
        .unwrap_or_else(|| group.generators().to_vec())
}

/// Adds each completion of `images` that conjugates the first of each pair to the second. The image of one point
/// settles its whole orbit.
fn conjugators(
    pairs: &[(&Perm, &Perm)],
    images: Vec<Option<usize>>,
    found: &mut Vec<Perm>,
) -> Result<(), Limit> {
    let Some(start) = images.iter().position(Option::is_none) else {
        found.extend(Perm::checked(images));
        return crate::limits::NORMALISERS.check(found.len());
    };
    'targets: for target in 0..images.len() {
        let mut images = images.clone();
        let mut waiting = vec![(start, target)];
        while let Some((point, image)) = waiting.pop() {
            match images[point] {
                Some(known) if known == image => {}
                None if !images.contains(&Some(image)) => {
                    images[point] = Some(image);
                    waiting.extend(
                        pairs
                            .iter()
                            .map(|(from, to)| (from.image(point), to.image(image))),
                    );
                }
                _ => continue 'targets,
            }
        }
        conjugators(pairs, images, found)?;
    }
    Ok(())
}
