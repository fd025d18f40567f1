//! Cycle notation over named points.

use super::Perm;
use crate::text::{UnknownName, plain, quoted};

/// Why some text is not a product of cycles.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CycleError {
    #[error("expected a cycle in brackets, such as `(A B C)`, at {}", quoted(rest))]
    NoBrackets { rest: String },
    #[error(
        "unknown grip {}; put spaces between the grips of a cycle",
        quoted(word)
    )]
    RunTogether { word: String },
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("{} appears twice in these cycles", quoted(name))]
    Twice { name: String },
}

/// TRANSITIONAL: lets `?` work in functions that still return strings.
impl From<CycleError> for String {
    fn from(error: CycleError) -> Self {
        error.to_string()
    }
}

/// Reads `(A B C)(D, E)` as a permutation of `names`.
pub fn parse_cycles(text: &str, names: &[String]) -> Result<Perm, CycleError> {
    let text: String = text.chars().map(plain).collect();
    let gap = |c: char| c.is_whitespace() || c == ',';
    let mut images: Vec<Option<usize>> = vec![None; names.len()];
    let mut rest = text.trim_start_matches(gap);
    while !rest.is_empty() {
        let Some((inside, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'))
        else {
            return Err(CycleError::NoBrackets {
                rest: rest.to_owned(),
            });
        };
        let point = |word: &str| {
            let found = names.iter().position(|name| name == word);
            let is_run_together =
                word.chars().count() > 1 && word.chars().all(|c| names.contains(&c.to_string()));
            found.ok_or_else(|| match is_run_together {
                true => CycleError::RunTogether {
                    word: word.to_owned(),
                },
                false => UnknownName::new("grip", word, names.iter().map(String::as_str)).into(),
            })
        };
        let cycle: Vec<usize> = inside
            .split(gap)
            .filter(|word| !word.is_empty())
            .map(point)
            .collect::<Result<_, _>>()?;
        for (i, &point) in cycle.iter().enumerate() {
            if images[point]
                .replace(cycle[(i + 1) % cycle.len()])
                .is_some()
            {
                return Err(CycleError::Twice {
                    name: names[point].clone(),
                });
            }
        }
        rest = after.trim_start_matches(gap);
    }
    Ok(images
        .iter()
        .enumerate()
        .map(|(point, image)| image.unwrap_or(point))
        .collect())
}

/// Writes the cycles of `perm` that `name` has names for; `()` if there are none.
pub fn format_cycles<'a>(perm: &Perm, name: impl Fn(usize) -> Option<&'a str>) -> String {
    let named = |cycle: Vec<usize>| cycle.into_iter().map(&name).collect::<Option<Vec<_>>>();
    let text: String = perm
        .cycles()
        .into_iter()
        .filter_map(named)
        .map(|names| format!("({})", names.join(" ")))
        .collect();
    if text.is_empty() {
        "()".to_owned()
    } else {
        text
    }
}
