//! Everything that the orbit inspector says of a puzzle at one level.

use super::census::{Census, Orbit};
use super::count::{Count, count_with};
use super::decomposition::{Decomposition, place_order};
use super::invariants::{Invariant, invariants};
use super::{Unknown, Watch, factorial, giants, redundancy, symmetry};
use crate::group::{Perm, format_cycles};
use crate::puzzle::{Engine, Grip, Level, Puzzle};
use crate::text::{counted, magnitude};

const STATE_GROUP: &str = "(every way to put the pieces in; twists reach a subgroup)";

pub struct Section {
    pub heading: &'static str,
    pub lines: Vec<String>,
}

/// Each answer stands or fails on its own.
#[derive(Clone)]
pub struct Report {
    pub census: Census,
    /// For each orbit, the name of the group that permutes its positions.
    permutations: Vec<String>,
    pub count: Result<Count, Unknown>,
    pub invariants: Result<Vec<Invariant>, Unknown>,
    /// Indices of types.
    pub redundant: Result<Vec<crate::puzzle::PieceType>, Unknown>,
    pub cos: Result<Vec<Perm>, Unknown>,
}

impl Report {
    pub fn permutation_group(&self, orbit: super::OrbitId) -> &str {
        &self.permutations[orbit.0]
    }

    pub fn new(
        puzzle: &std::sync::Arc<crate::puzzle::Puzzle>,
        level: Level,
        watch: Watch,
    ) -> Result<Self, Unknown> {
        let engine = &mut Engine::new(puzzle.clone());
        let (puzzle, census) = (engine.puzzle().clone(), Census::with(engine, level, watch)?);
        let parts = Decomposition::new(&census, watch);
        let count = parts
            .as_ref()
            .map_err(Clone::clone)
            .and_then(|parts| count_with(engine, &census, parts, watch));
        watch.tell("putting the invariants in words", 0, 1)?;
        let invariants = match (&parts, &count, census.shapes) {
            (_, _, Some(2..)) => Err(Unknown::NoFactors),
            (Ok(parts), Ok(count), _) => Ok(invariants(&puzzle, &census, parts, count)),
            (Err(unknown), ..) | (_, Err(unknown), _) => Err(unknown.clone()),
        };
        let redundant = match (&parts, census.shapes) {
            (_, Some(2..)) => Err(Unknown::NoGroup),
            (parts, _) => parts.as_ref().map_err(Clone::clone).and_then(|parts| {
                redundancy::redundant(&census, parts, puzzle.type_infos().len(), watch)
            }),
        };
        let giants: Vec<usize> = parts
            .iter()
            .flat_map(|parts| &parts.giants)
            .flat_map(|giant| &giant.members)
            .map(|m| m.0)
            .collect();
        let mut permutations = Vec::new();
        for (index, orbit) in census.orbits.iter().enumerate() {
            watch.tell("naming the groups", index, census.orbits.len())?;
            permutations.push(permutation_group(orbit, giants.contains(&index)).0);
        }
        Ok(Self {
            permutations,
            count,
            invariants,
            redundant: redundant
                .map(|all| all.into_iter().map(crate::puzzle::PieceType::new).collect()),
            cos: symmetry::cos(&puzzle),
            census,
        })
    }

    /// The findings as sections of text, each under its heading.
    pub fn sections(&self, puzzle: &Puzzle) -> Vec<Section> {
        let or_why = |lines: Result<Vec<String>, Unknown>| {
            lines.unwrap_or_else(|unknown| vec![format!("not worked out: {unknown}")])
        };
        let or_none = |lines: Vec<String>| {
            if lines.is_empty() {
                vec!["none".to_owned()]
            } else {
                lines
            }
        };
        let states = self.count.clone().map(|count| {
            let head = format!(
                "{} by {}",
                magnitude(&count.states),
                self.census.level.name()
            );
            let remarks = [head]
                .into_iter()
                .chain(count.notes.iter().map(ToString::to_string))
                .chain([count.certainty()]);
            let shapes = self.census.shapes.map(|shapes| counted(shapes, "shape"));
            let exact =
                Some(count.states.to_string()).filter(|digits| (10..400).contains(&digits.len()));
            [remarks.collect::<Vec<_>>().join(", ")]
                .into_iter()
                .chain(exact)
                .chain(shapes)
                .collect()
        });
        let width = self
            .census
            .orbits
            .iter()
            .map(|orbit| orbit.name.chars().count())
            .max()
            .unwrap_or(0)
            .clamp(5, 30);
        let orbit = |(orbit, permutations): (&Orbit, &String)| {
            format!(
                "{:<width$} {:>5} {:>6}  {:<11} {permutations}",
                orbit.name,
                orbit.pieces.len(),
                orbit.places.len(),
                orbit.orientations.name()
            )
        };
        let heading = format!("{:<width$}  size places  turned by   permuted by", "orbit");
        let rules = self.invariants.clone().map(|all| {
            all.iter()
                .map(|rule| format!("÷ {}: {}", magnitude(&rule.factor), rule.text))
                .collect()
        });
        let names = |kinds: Vec<crate::puzzle::PieceType>| {
            kinds
                .iter()
                .map(|&kind| puzzle.type_infos()[kind.index()].name.as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let redundant = self
            .redundant
            .clone()
            .map(|kinds| Vec::from_iter((!kinds.is_empty()).then(|| names(kinds))));
        let co = |(index, co): (usize, &Perm)| {
            format!(
                "co {index}: {}",
                format_cycles(co, |grip| Some(&puzzle.grip(Grip::new(grip)).name))
            )
        };
        let cos = self.cos.clone().map(|all| {
            [format!("{}, with the identity", all.len())]
                .into_iter()
                .chain(all.iter().enumerate().skip(1).take(12).map(co))
                .collect()
        });
        [
            ("States", or_why(states)),
            ("Invariants", or_why(rules.map(or_none))),
            ("Redundant types", or_why(redundant.map(or_none))),
            (
                "State group",
                vec![
                    symmetry::state_group(puzzle).unwrap_or_else(|| "infinite".to_owned()),
                    STATE_GROUP.to_owned(),
                ],
            ),
            ("Cos", or_why(cos)),
            (
                "RKT",
                vec![format!(
                    "{} to turn one grip's layer as a puzzle of its own",
                    if symmetry::rkt_possible(puzzle) {
                        "possible"
                    } else {
                        "not possible"
                    }
                )],
            ),
            (
                "Orbits",
                [heading]
                    .into_iter()
                    .chain(self.census.orbits.iter().zip(&self.permutations).map(orbit))
                    .collect(),
            ),
        ]
        .into_iter()
        .map(|(heading, lines)| Section { heading, lines })
        .collect()
    }
}

/// The name of the group that permutes an orbit, and whether that is symmetric or alternating.
pub(super) fn permutation_group(orbit: &Orbit, known_large: bool) -> (String, bool) {
    let size = orbit.pieces.len();
    let order = (!known_large && !giants::is_large(orbit)).then(|| place_order(orbit));
    match order {
        _ if size == 1 => ("trivial".to_owned(), true),
        Some(order) if &order * 2_u8 < factorial(size) => {
            (format!("order {}", magnitude(order)), false)
        }
        _ => (
            format!(
                "{}{size}",
                if orbit.place_perms().iter().any(Perm::is_odd) {
                    "S"
                } else {
                    "A"
                }
            ),
            true,
        ),
    }
}
