//! From steps back to moves, and names for attitudes.

use super::{Move, Sequence, Vocabulary};
use crate::geometry::EPSILON;
use crate::group::format_cycles;
use crate::puzzle::{Element, Grip, Mask, Step};
use rustc_hash::{FxHashMap, FxHashSet};

/// The most twists on one grip that are all offered as turns; past it, only named ones and generators are.
const OFFERED: usize = 48;
/// The largest group whose elements are named by rotations.
const NAMED_ATTITUDES: usize = 400;

/// The powers of a move that differ, the small ones first: `R R' R2`.
fn powers(unit: &Move) -> Vec<Move> {
    let orders = unit.steps().iter().map(|step| step.element().order());
    let order = orders
        .collect::<Option<Vec<_>>>()
        .and_then(|orders| orders.into_iter().max())
        .map_or(3, |n| n as i64);
    let exponents = (1..=order / 2)
        .flat_map(|size| [size, -size])
        .take(order as usize - 1);
    exponents
        .take(OFFERED)
        .filter_map(|power| unit.with_power(power).ok())
        .collect()
}

/// Each unit and its inverse, and then their other powers.
fn by_size(units: impl Iterator<Item = Move>) -> Vec<Move> {
    let mut moves: Vec<Move> = units.flat_map(|unit| powers(&unit)).collect();
    moves.sort_by_key(|turn| turn.power().abs());
    moves
}

fn distinct(moves: impl IntoIterator<Item = Move>) -> Vec<Move> {
    let mut seen = FxHashSet::default();
    moves
        .into_iter()
        .filter(|turn| {
            turn.steps()
                .iter()
                .any(|step| seen.insert(step.element().clone()))
        })
        .collect()
}

impl Vocabulary {
    /// `{F->U}`: as few images as single out a twist on `grip`, or a rotation.
    pub(super) fn mapping_text(&self, grip: Option<Grip>, element: &Element) -> String {
        let names = self.puzzle.point_names();
        let mut all: Vec<(usize, usize)> = (0..names.len())
            .filter_map(|point| Some((point, self.puzzle.point_image(point, element)?)))
            .collect();
        all.sort_by_key(|&(from, to)| (from >= self.puzzle.grip_count(), from == to));
        let (mut pairs, mut left) = (Vec::new(), self.find(grip, &[]).map_or(0, |found| found.1));
        for pair in all {
            pairs.push(pair);
            match self.find(grip, &pairs).map_or(0, |found| found.1) {
                ..=1 => break,
                count if count == left => _ = pairs.pop(),
                count => left = count,
            }
        }
        let shown: Vec<String> = pairs
            .iter()
            .map(|&(from, to)| format!("{}->{}", names[from], names[to]))
            .collect();
        format!("{{{}}}", shown.join(","))
    }

    fn named_spelling(&self, steps: &[Step]) -> Option<Move> {
        let table = self.spellings.get_or_init(|| {
            let moves = by_size(self.moves());
            let reversed = |turn: &Move| turn.steps().iter().rev().cloned().collect::<Vec<_>>();
            let orders = |turn: Move| {
                let swapped =
                    super::moves::coaxial(turn.steps()).then(|| (reversed(&turn), turn.clone()));
                swapped.into_iter().chain([(turn.steps().to_vec(), turn)])
            };
            moves.into_iter().rev().flat_map(orders).collect()
        });
        table.get(steps).cloned()
    }

    /// A move that is this step.
    pub fn spell(&self, step: &Step) -> Option<Move> {
        if let Some(named) = self.named_spelling(std::slice::from_ref(step)) {
            return Some(named);
        }
        let on = |grip: Grip, layers: Mask| {
            self.named_spelling(&[Step::Twist {
                grip,
                layers,
                element: step.element().clone(),
            }])
        };
        let Some(crate::puzzle::Slab { grip, layers }) = step.slab() else {
            let named = self.puzzle.axes().find_map(|grip| on(grip, Mask::OUTER));
            let text = named.map_or_else(
                || self.mapping_text(None, step.element()),
                |twist| twist.to_string(),
            );
            return self.parse_move(&format!("@{text}"));
        };
        let depth = layers.layers().count();
        let wide = on(grip, Mask::first(2))
            .filter(|turn| self.named(turn.name()).is_some_and(|named| named.wide));
        let wide = wide.filter(|_| layers == Mask::first(depth));
        let braces = || {
            format!(
                "{}{}",
                self.puzzle.grip(grip).name,
                self.mapping_text(Some(grip), step.element())
            )
        };
        let plain = || on(grip, Mask::OUTER).map_or_else(braces, |twist| twist.to_string());
        let text = wide.map_or_else(
            || self.with_layers(layers, &plain()),
            |wide| format!("{depth}{wide}"),
        );
        self.parse_move(&text)
            .filter(|found| found.steps() == std::slice::from_ref(step))
    }

    /// The spelling of an outer twist, with a prefix that gives it these layers.
    pub fn with_layers(&self, layers: Mask, twist: &str) -> String {
        let numbers: Vec<String> = layers
            .layers()
            .map(|layer| (layer + 1).to_string())
            .collect();
        let run = layers.cuts(128) <= 2 - usize::from(layers.has(0));
        let clashes = |text: &str| {
            self.puzzle
                .grip_names()
                .any(|name| name.len() > 1 && text.starts_with(name))
        };
        match &numbers[..] {
            _ if layers == Mask::OUTER => twist.to_owned(),
            [only]
                if !twist.starts_with(|c: char| c.is_ascii_digit())
                    && !clashes(&format!("{only}{twist}")) =>
            {
                format!("{only}{twist}")
            }
            [first, .., last] if run => format!("{{{first}-{last}}}{twist}"),
            _ => format!("{{{}}}{twist}", numbers.join(",")),
        }
    }

    /// The moves with their steps changed, each under one name where it has one.
    pub fn respell(
        &self,
        moves: &Sequence,
        change: impl Fn(&Step) -> Vec<Step>,
    ) -> Option<Sequence> {
        let respelled = |turn: &Move| {
            let steps: Vec<Step> = turn
                .steps()
                .iter()
                .flat_map(&change)
                .filter(|s| !s.element().is_identity())
                .collect();
            let anti = || match &steps[..] {
                [Step::Rotation(turn), twist] | [twist, Step::Rotation(turn)]
                    if *twist.element() == turn.inverse() =>
                {
                    self.parse_move(&format!("~{}", self.spell(&twist.inverse())?))
                }
                _ => None,
            };
            let whole = self
                .named_spelling(&steps)
                .or_else(anti)
                .map(|whole| vec![whole]);
            whole.or_else(|| steps.iter().map(|step| self.spell(step)).collect())
        };
        let kinds: Vec<Option<Vec<Move>>> = moves.kinds().iter().map(respelled).collect();
        let all: Vec<&Vec<Move>> = moves
            .order
            .iter()
            .map(|&kind| kinds[kind as usize].as_ref())
            .collect::<Option<_>>()?;
        Some(all.into_iter().flatten().collect())
    }

    /// The twists of a grip, in the order of the turn keys: named ones with their inverses, then the rest.
    pub fn turns(&self, grip: Grip) -> &[Move] {
        self.turns[grip.index()].get_or_init(|| {
            let own = |(_, named): &(&String, &super::Named)| {
                matches!(named.steps[..], [Step::Twist { grip: on, layers, .. }] if on == grip && layers == Mask::OUTER)
            };
            let named = self.names.iter().filter(own).filter_map(|(name, _)| self.parse_move(name));
            let mut turns = distinct(by_size(named));
            let Some(group) = self.puzzle.twist_group(grip).filter(|_| self.puzzle.grip(grip).axis) else { return turns };
            let mut others = match group.elements() {
                Ok(all) if all.len() <= OFFERED => all[1..].to_vec(),
                _ if turns.is_empty() => group.generators().to_vec(),
                _ => Vec::new(),
            };
            others.retain(|perm| turns.iter().all(|turn| turn.steps()[0].element().perm() != Some(perm)));
            others.sort_by_key(|perm| std::cmp::Reverse(perm.order()));
            for perm in others {
                let text = format!("{}{}", self.puzzle.grip(grip).name, self.mapping_text(Some(grip), &Element::Perm(perm)));
                turns.extend(self.parse_move(&text).into_iter().flat_map(|turn| [turn.clone(), turn.inverse()]));
            }
            distinct(turns)
        })
    }

    fn named_rotations(&self) -> Vec<Move> {
        let rotations = self
            .names
            .iter()
            .filter(|(_, named)| matches!(named.steps[..], [Step::Rotation(_)]));
        distinct(by_size(
            rotations.filter_map(|(name, _)| self.parse_move(name)),
        ))
    }

    /// Rotations of the whole puzzle, in the order of the turn keys.
    pub fn rotations(&self) -> Vec<Move> {
        let named = self.named_rotations();
        if !named.is_empty() {
            return named;
        }
        let about_axes = self
            .puzzle
            .axes()
            .filter_map(|grip| Some(self.turns(grip).first()?.steps()[0].element().clone()));
        let elements = about_axes
            .chain(self.puzzle.rotations().iter().cloned())
            .filter(|element| !element.is_identity());
        let spelled = elements
            .filter_map(|element| self.spell(&Step::Rotation(element)))
            .take(OFFERED);
        distinct(spelled.flat_map(|turn| [turn.clone(), turn.inverse()]))
    }

    /// An attitude as named rotations, such as `x y'`, where there are any; else as an angle or as cycles.
    /// Empty for the identity.
    pub fn attitude_name(&self, attitude: &Element) -> String {
        let names = self.attitude_names.get_or_init(|| {
            let mut names = FxHashMap::from_iter([(self.puzzle.identity(), String::new())]);
            let small = self
                .puzzle
                .group()
                .is_none_or(|group| group.order() <= NAMED_ATTITUDES);
            let rotations = if small {
                self.named_rotations()
            } else {
                Vec::new()
            };
            let mut waiting = std::collections::VecDeque::from([self.puzzle.identity()]);
            while let Some(from) = waiting.pop_front() {
                for rotation in &rotations {
                    let (to, name) = (
                        from.then(rotation.steps()[0].element()),
                        format!("{} {rotation}", names[&from]),
                    );
                    names.entry(to).or_insert_with_key(|to| {
                        waiting.push_back(to.clone());
                        name.trim_start().to_owned()
                    });
                }
            }
            names
        });
        names
            .get(attitude)
            .cloned()
            .or_else(|| self.attitude_angle(attitude))
            .unwrap_or_else(|| self.attitude_cycles(attitude))
    }

    /// An exact attitude as a clockwise angle, with the grip that it turns about if that has a name: `71° UF`.
    fn attitude_angle(&self, attitude: &Element) -> Option<String> {
        let (Element::Affine(map), Some(space)) = (attitude, self.puzzle.space()) else {
            return None;
        };
        let (motion, in_plane) = (map.motion(), space.facets.is_empty());
        let crate::geometry::Rotation { degrees, about } = motion.rotation()?;
        let degrees = if in_plane && about.z < -EPSILON {
            360.0 - degrees
        } else {
            degrees
        };
        let pivot = space.grips.iter().position(|&grip| {
            motion.apply(grip).near(grip) && (in_plane || grip.dot(about) > -EPSILON)
        });
        Some(match pivot {
            Some(grip) => format!("{degrees:.0}° {}", self.puzzle.grip(Grip::new(grip)).name),
            None if in_plane && degrees < EPSILON => "shifted".to_owned(),
            None => format!("{degrees:.0}°"),
        })
    }

    /// An attitude as cycles of grips, or of hidden points if it moves no grip, or as an exact map.
    pub fn attitude_cycles(&self, attitude: &Element) -> String {
        let (names, grips) = (self.puzzle.point_names(), self.puzzle.grip_count());
        match attitude {
            Element::Affine(map) => map.to_string(),
            Element::Perm(perm) => {
                let shown = if perm.restricted(0..grips).is_identity() {
                    names.len()
                } else {
                    grips
                };
                format_cycles(perm, |point| names[..shown].get(point).copied())
            }
        }
    }
}
