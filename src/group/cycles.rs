//! Cycle notation over named points.

use super::Perm;
use crate::text::{plain, quoted, unknown};

/// Reads `(A B C)(D, E)` as a permutation of `names`.
pub fn parse_cycles(text: &str, names: &[String]) -> Result<Perm, String> {
    let text: String = text.chars().map(plain).collect();
    let gap = |c: char| c.is_whitespace() || c == ',';
    let mut images: Vec<Option<usize>> = vec![None; names.len()];
    let mut rest = text.trim_start_matches(gap);
    while !rest.is_empty() {
        let Some((inside, after)) = rest.strip_prefix('(').and_then(|rest| rest.split_once(')'))
        else {
            return Err(format!(
                "expected a cycle in brackets, such as `(A B C)`, at {}",
                quoted(rest)
            ));
        };
        let point = |word: &str| {
            let found = names.iter().position(|name| name == word);
            let is_run_together =
                word.chars().count() > 1 && word.chars().all(|c| names.contains(&c.to_string()));
            found.ok_or_else(|| match is_run_together {
                true => format!(
                    "unknown grip {}; put spaces between the grips of a cycle",
                    quoted(word)
                ),
                false => unknown("grip", word, names.iter().map(String::as_str)),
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
                return Err(format!(
                    "{} appears twice in these cycles",
                    quoted(&names[point])
                ));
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
