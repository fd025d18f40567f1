//! Declared tags, checked against those that analysis gives.

use super::{TagValue, Tags};
use crate::analysis::{Watch, properties};
use crate::catalog::Kit;

/// Of each of these sets, exactly one tag holds.
const CLASSES: [[&str; 3]; 2] = [
    [
        "algebraic/doctrinaire",
        "algebraic/bandaged",
        "algebraic/jumbling",
    ],
    [
        "algebraic/pseudo/doctrinaire",
        "algebraic/pseudo/bandaged",
        "algebraic/pseudo/jumbling",
    ],
];
const IMPLIED: [(&str, &str); 2] = [
    (CLASSES[0][0], CLASSES[1][0]),
    (CLASSES[1][2], CLASSES[0][2]),
];

#[derive(Clone, Debug)]
pub struct Computed {
    /// The declared tags with the computed ones over them.
    pub tags: Tags,
    /// Each tag that could not be decided, and why. The author's word stands for these.
    pub undecided: Vec<Undecided>,
    pub contradictions: Vec<Contradiction>,
}

/// A tag that analysis could not decide.
#[derive(Clone, Copy, Debug)]
pub struct Undecided {
    pub path: &'static str,
    pub reason: crate::analysis::Unknown,
}

/// A declaration that cannot be right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    #[error("the tag `{path}` is declared {}, but is {holds}", !holds)]
    Misdeclared { path: &'static str, holds: bool },
    #[error("exactly one of `{}` must hold", .0.join("`, `"))]
    NotExactlyOne([&'static str; 3]),
    #[error("`{from}` implies `{to}`")]
    ImpliedButDenied {
        from: &'static str,
        to: &'static str,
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
        computed.tags.set(
            "colors/system",
            TagValue::Text(kit.puzzle().colours().join(" ")),
        );
        for crate::analysis::Property { path, verdict } in properties(
            kit.puzzle(),
            kit.level,
            if kit.dimensions.is_some() {
                crate::analysis::PieceSource::Solid
            } else {
                crate::analysis::PieceSource::Abstract
            },
            watch,
        ) {
            match verdict {
                Ok(holds) => {
                    let wrong = declared.claim(path) == Some(!holds);
                    computed
                        .contradictions
                        .extend(wrong.then(|| Contradiction::Misdeclared { path, holds }));
                    computed.tags.set(path, TagValue::Bool(holds));
                }
                Err(unknown) => computed.undecided.push(Undecided {
                    path,
                    reason: unknown,
                }),
            }
        }
        // Declarations must agree with each other too, which matters where nothing could be computed.
        for tags in [declared, &computed.tags] {
            let mut broken = Vec::new();
            for class in CLASSES {
                let claims = class.map(|path| tags.claim(path));
                if claims == [Some(false); 3]
                    || claims.iter().filter(|claim| **claim == Some(true)).count() > 1
                {
                    broken.push(Contradiction::NotExactlyOne(class));
                }
            }
            let denied = IMPLIED
                .iter()
                .filter(|(from, to)| tags.present(from) && tags.claim(to) == Some(false));
            broken.extend(denied.map(|&(from, to)| Contradiction::ImpliedButDenied { from, to }));
            broken.retain(|rule| !computed.contradictions.contains(rule));
            computed.contradictions.extend(broken);
        }
        computed
    }
}
