//! Cycle notation over named points.

use super::perm::Perm;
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

/// Reads `(A B C)(D, E)` as a permutation of `names`.
pub fn parse_cycles(text: &str, names: &[String]) -> Result<Perm, CycleError> {
    let text: String = text.chars().map(plain).collect();
    let mut images: Vec<usize> = (0..names.len()).collect();
    let mut is_written = vec![false; names.len()];
    let mut rest = text.trim_start_matches(is_gap);
    while !rest.is_empty() {
        let cycle = read_cycle(&mut rest, names)?;
        for (place, &point) in cycle.iter().enumerate() {
            if is_written[point] {
                let name = names[point].clone();
                return Err(CycleError::Twice { name });
            }
            is_written[point] = true;
            images[point] = cycle[(place + 1) % cycle.len()];
        }
        rest = rest.trim_start_matches(is_gap);
    }
    Ok(Perm::from_iter(images))
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == ','
}

/// Reads the cycle at the start of a text, and moves the text past it.
fn read_cycle(rest: &mut &str, names: &[String]) -> Result<Vec<usize>, CycleError> {
    let bracketed = rest.strip_prefix('(').and_then(|text| text.split_once(')'));
    let Some((inside, after)) = bracketed else {
        let rest = (*rest).to_owned();
        return Err(CycleError::NoBrackets { rest });
    };
    *rest = after;
    inside
        .split(is_gap)
        .filter(|word| !word.is_empty())
        .map(|word| read_point(word, names))
        .collect()
}

fn read_point(word: &str, names: &[String]) -> Result<usize, CycleError> {
    if let Some(point) = names.iter().position(|name| name == word) {
        return Ok(point);
    }
    let each_letter_is_a_name = word.chars().all(|c| names.contains(&c.to_string()));
    if each_letter_is_a_name {
        let word = word.to_owned();
        return Err(CycleError::RunTogether { word });
    }
    Err(UnknownName::new("grip", word, names.iter().map(String::as_str)).into())
}

/// Writes the cycles of `perm` that `name_of` has names for; `()` if there are none.
pub fn format_cycles<'a>(perm: &Perm, name_of: impl Fn(usize) -> Option<&'a str>) -> String {
    let mut text = String::new();
    for cycle in perm.cycles() {
        let names: Option<Vec<&str>> = cycle.into_iter().map(&name_of).collect();
        if let Some(names) = names {
            text += &format!("({})", names.join(" "));
        }
    }
    if text.is_empty() {
        return "()".to_owned();
    }
    text
}
