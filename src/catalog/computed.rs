//! Declared tags, checked against those that analysis gives.
//!
//! A puzzle is doctrinaire if every move is always free, bandaged if finitely many more cuts would
//! make it so, and jumbling otherwise. The pseudo- tags say the same when the way that the one-grip
//! pieces are turned may decide which moves are free.

use super::compile::Provenance;
use super::kit::Kit;
use super::tags::{TagValue, Tags};
use crate::analysis::{PieceSource, Property, Unknown, properties};
use crate::watch::Watch;

const DOCTRINAIRE: &str = "algebraic/doctrinaire";
const BANDAGED: &str = "algebraic/bandaged";
const JUMBLING: &str = "algebraic/jumbling";
const PSEUDO_DOCTRINAIRE: &str = "algebraic/pseudo/doctrinaire";
const PSEUDO_BANDAGED: &str = "algebraic/pseudo/bandaged";
const PSEUDO_JUMBLING: &str = "algebraic/pseudo/jumbling";

/// What the tags of every puzzle must satisfy.
const RULES: [Rule; 4] = [
    Rule::ExactlyOne([DOCTRINAIRE, BANDAGED, JUMBLING]),
    Rule::ExactlyOne([PSEUDO_DOCTRINAIRE, PSEUDO_BANDAGED, PSEUDO_JUMBLING]),
    Rule::Implies {
        premise: DOCTRINAIRE,
        conclusion: PSEUDO_DOCTRINAIRE,
    },
    Rule::Implies {
        premise: PSEUDO_JUMBLING,
        conclusion: JUMBLING,
    },
];

/// A puzzle's tags once it has been analysed.
#[derive(Clone, Debug)]
pub struct Computed {
    /// The declared tags with the computed ones over them.
    pub tags: Tags,
    /// The tags that analysis could not decide, which stay as they were declared.
    pub undecided: Vec<Undecided>,
    pub contradictions: Vec<Contradiction>,
}

/// A tag that analysis could not decide.
#[derive(Clone, Copy, Debug)]
pub struct Undecided {
    pub path: &'static str,
    pub reason: Unknown,
}

/// A declaration that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the tag `{path}` is declared {}, but is {holds}", !holds)]
    Misdeclared { path: &'static str, holds: bool },
    #[error(transparent)]
    Broken(Rule),
}

/// A law that ties some tags together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rule {
    #[error("exactly one of `{}` must hold", .0.join("`, `"))]
    ExactlyOne([&'static str; 3]),
    #[error("`{premise}` implies `{conclusion}`")]
    Implies {
        premise: &'static str,
        conclusion: &'static str,
    },
}

impl Computed {
    pub fn of(kit: &Kit, watch: Watch) -> Self {
        let declared = &kit.header.tags;
        let mut computed = Self {
            tags: declared.clone(),
            undecided: Vec::new(),
            contradictions: Vec::new(),
        };
        let colours = kit.puzzle().colours().join(" ");
        computed.tags.set("colors/system", TagValue::Text(colours));
        for property in properties(kit.puzzle(), kit.level, piece_source(kit), watch) {
            computed.record(property, declared);
        }
        // Declarations must agree with each other too, which matters where nothing is computed.
        for rule in broken_rules(declared).chain(broken_rules(&computed.tags)) {
            let contradiction = Contradiction::Broken(rule);
            if !computed.contradictions.contains(&contradiction) {
                computed.contradictions.push(contradiction);
            }
        }
        computed
    }

    fn record(&mut self, property: Property, declared: &Tags) {
        let Property { path, verdict } = property;
        let holds = match verdict {
            Ok(holds) => holds,
            Err(reason) => {
                self.undecided.push(Undecided { path, reason });
                return;
            }
        };
        let is_misdeclared = if holds {
            declared.denied(path)
        } else {
            declared.present(path)
        };
        if is_misdeclared {
            self.contradictions
                .push(Contradiction::Misdeclared { path, holds });
        }
        self.tags.set(path, TagValue::Bool(holds));
    }
}

impl Rule {
    /// A tag of which nothing is said breaks no rule.
    fn is_broken_by(self, tags: &Tags) -> bool {
        match self {
            Self::ExactlyOne(paths) => {
                let present = paths.iter().filter(|path| tags.present(path)).count();
                present > 1 || paths.iter().all(|path| tags.denied(path))
            }
            Self::Implies {
                premise,
                conclusion,
            } => tags.present(premise) && tags.denied(conclusion),
        }
    }
}

fn broken_rules(tags: &Tags) -> impl Iterator<Item = Rule> {
    RULES.into_iter().filter(|rule| rule.is_broken_by(tags))
}

fn piece_source(kit: &Kit) -> PieceSource {
    match kit.provenance {
        Provenance::Cut { .. } => PieceSource::Solid,
        Provenance::Extended { .. } | Provenance::Abstract => PieceSource::Abstract,
    }
}
