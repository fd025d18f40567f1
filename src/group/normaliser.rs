//! The normaliser of a group: all the renamings of its points that take the group to itself.

use super::chain::Chain;
use super::finite::{Arrow, Group};
use super::perm::Perm;
use super::random::Random;
use crate::limits::{self, Limit};
use rustc_hash::FxHashSet;

/// The most elements in a random set that is tried in place of a group's own generators.
const LARGEST_TRIED_SET: usize = 4;
/// How many random sets of each size are tried.
const TRIES_PER_SIZE: usize = 20;

/// One permutation from each coset of `group` in its normaliser, the identity first.
///
/// A permutation normalises the group exactly when it conjugates a tuple of generators to a tuple
/// of elements. So each tuple that the generators could go to is tried.
pub fn normaliser_cosets(group: &Group) -> Result<Vec<Perm>, Limit> {
    let elements = group.elements()?;
    let generators = few_generators(group, &elements);
    let choices = possible_conjugates(&generators, &elements);
    let tuple_count = choices.iter().map(Vec::len).fold(1, usize::saturating_mul);
    limits::NORMALISERS.check(tuple_count)?;

    let mut normalisers = Vec::new();
    for number in 0..tuple_count {
        let goals = numbered_goals(number, &generators, &choices);
        add_conjugators(&goals, vec![None; group.degree()], &mut normalisers)?;
    }

    let chain = group.based(&[]);
    let mut cosets: Vec<Perm> = normalisers
        .iter()
        .map(|perm| chain.least_in_coset(perm))
        .collect();
    cosets.sort_unstable();
    cosets.dedup();
    Ok(cosets)
}

/// A small generating set, since each generator multiplies the number of tuples to try.
fn few_generators(group: &Group, elements: &[Perm]) -> Vec<Perm> {
    let mut random = Random::new(0);
    let sizes = (1..group.generators().len()).take(LARGEST_TRIED_SET);
    for size in sizes {
        for _ in 0..TRIES_PER_SIZE {
            let set: Vec<Perm> = (0..size)
                .map(|_| elements[random.below(elements.len())].clone())
                .collect();
            if Chain::of(group.degree(), &set).small_order() == group.order() {
                return set;
            }
        }
    }
    group.generators().to_vec()
}

/// For each generator, the elements that it may be conjugated to: those with cycles of the same
/// lengths. Only one permutation of each coset is wanted, so for the first generator it is enough
/// to try one element of each conjugacy class.
fn possible_conjugates<'a>(generators: &[Perm], elements: &'a [Perm]) -> Vec<Vec<&'a Perm>> {
    let mut choices = Vec::new();
    for generator in generators {
        let lengths = cycle_lengths(generator);
        let mut alike: Vec<&Perm> = elements
            .iter()
            .filter(|element| cycle_lengths(element) == lengths)
            .collect();
        let is_first_generator = choices.is_empty();
        if is_first_generator {
            alike = one_of_each_class(&alike, elements);
        }
        choices.push(alike);
    }
    choices
}

fn cycle_lengths(perm: &Perm) -> Vec<usize> {
    let mut lengths: Vec<usize> = perm.cycles().iter().map(Vec::len).collect();
    lengths.sort_unstable();
    lengths
}

/// The first candidate from each conjugacy class of the group with these elements.
fn one_of_each_class<'a>(candidates: &[&'a Perm], elements: &[Perm]) -> Vec<&'a Perm> {
    let mut firsts = Vec::new();
    let mut covered = FxHashSet::default();
    for &candidate in candidates {
        if !covered.contains(candidate) {
            covered.extend(elements.iter().map(|by| candidate.conjugated(by)));
            firsts.push(candidate);
        }
    }
    firsts
}

/// A generator, and what it is to be conjugated to.
struct Goal<'a> {
    generator: &'a Perm,
    conjugate: &'a Perm,
}

/// The goals of the tuple that has this number. The number's digits, in mixed radix, choose a
/// conjugate for each generator.
fn numbered_goals<'a>(
    mut number: usize,
    generators: &'a [Perm],
    choices: &[Vec<&'a Perm>],
) -> Vec<Goal<'a>> {
    let mut goals = Vec::new();
    for (generator, conjugates) in generators.iter().zip(choices) {
        goals.push(Goal {
            generator,
            conjugate: conjugates[number % conjugates.len()],
        });
        number /= conjugates.len();
    }
    goals
}

/// Adds each permutation that meets the goals and has the images that are known so far.
fn add_conjugators(
    goals: &[Goal],
    images: Vec<Option<usize>>,
    found: &mut Vec<Perm>,
) -> Result<(), Limit> {
    let Some(from) = images.iter().position(Option::is_none) else {
        found.push(Perm::checked(images).expect("no image is used twice"));
        return limits::NORMALISERS.check(found.len());
    };
    for to in 0..images.len() {
        if let Some(more_images) = with_consequences(goals, &images, Arrow { from, to }) {
            add_conjugators(goals, more_images, found)?;
        }
    }
    Ok(())
}

/// The known images, with a guess at one more and all that the goals then force, which is the image
/// of each point in the same orbit. `None` if they clash.
fn with_consequences(
    goals: &[Goal],
    images: &[Option<usize>],
    guess: Arrow,
) -> Option<Vec<Option<usize>>> {
    let mut images = images.to_vec();
    let mut waiting = vec![guess];
    while let Some(Arrow { from, to }) = waiting.pop() {
        if images[from] == Some(to) {
            continue;
        }
        if images[from].is_some() || images.contains(&Some(to)) {
            return None;
        }
        images[from] = Some(to);
        for goal in goals {
            waiting.push(Arrow {
                from: goal.generator.image(from),
                to: goal.conjugate.image(to),
            });
        }
    }
    Some(images)
}
