//! Families of puzzles. A generator writes a definition, in the format that users write.

mod hypercube;

use super::{Entry, Origin};
use crate::limits;
use crate::text::Source;
use std::fmt::Write;

pub struct Family {
    pub id: &'static str,
    /// What to type for a member.
    pub prompt: &'static str,
    /// The member that stands for the family in a preview, and whose tags are the family's.
    pub example: &'static str,
    pub name: &'static str,
    pub common: &'static [&'static str],
}

pub const FAMILIES: [Family; 2] = [
    Family {
        id: "NxNxN",
        prompt: "layers, such as 11",
        example: "4x4x4",
        name: "Cube of any size",
        common: &["2x2x2", "4x4x4", "5x5x5", "6x6x6", "7x7x7"],
    },
    Family {
        id: "N^D",
        prompt: "layers and dimensions, such as 4 5",
        example: "4x4x4x4",
        name: "Hypercube of any size and dimension",
        common: &["2x2x2x2", "4x4x4x4", "3x3x3x3x3"],
    },
];

impl Family {
    /// The id of the member with these parameters: its layers, and its dimension if that is not 3.
    pub fn member(parameters: &str) -> String {
        let mut numbers = parameters
            .split(|c: char| !c.is_ascii_digit())
            .filter(|word| !word.is_empty());
        format!(
            "{}^{}",
            numbers.next().unwrap_or("3"),
            numbers.next().unwrap_or("3")
        )
    }
}

/// Reads `4x4x4` or `3^4` as layers and dimensions.
fn parameters(id: &str) -> Option<(usize, usize)> {
    let number = |word: &str| {
        let word = Some(word.trim())
            .filter(|word| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()))?;
        Some(word.parse().unwrap_or(usize::MAX))
    };
    if let Some((size, dimensions)) = id.split_once('^') {
        return number(size).zip(number(dimensions));
    }
    let sides: Vec<usize> = id
        .split(['x', 'X', '×'])
        .map(number)
        .collect::<Option<_>>()?;
    (sides.len() >= 3 && sides.iter().all(|&side| side == sides[0]))
        .then_some((sides[0], sides.len()))
}

/// Why an id that has the form of a family's member names no puzzle.
#[derive(Clone, Debug, thiserror::Error)]
pub enum MemberError {
    #[error("{} is {limit}", crate::text::quoted(id))]
    TooLarge { id: String, limit: limits::Limit },
    #[error(
        "{}: a cube needs at least 2 layers and 3 dimensions",
        crate::text::quoted(id)
    )]
    TooSmall { id: String },
}

/// The definition of a member of a family, if the id has the form of one.
pub fn generate(id: &str) -> Option<Result<Entry, MemberError>> {
    let (size, dimensions) = parameters(id)?;
    let within = limits::DIMENSIONS
        .check(dimensions)
        .and_then(|()| limits::PIECES.check(size.saturating_pow(dimensions as u32)));
    if let Err(limit) = within {
        return Some(Err(MemberError::TooLarge {
            id: id.to_owned(),
            limit,
        }));
    } else if size < 2 || dimensions < 3 {
        return Some(Err(MemberError::TooSmall { id: id.to_owned() }));
    }
    let id = vec![size.to_string(); dimensions].join("x");
    let mut text = if dimensions == 3 {
        include_str!("../../../puzzles/generators/cube.toml").to_owned() + &slices(size)
    } else {
        include_str!("../../../puzzles/generators/hypercube.toml").to_owned()
            + &hypercube::moves(dimensions)
    };
    let depth = match size {
        2 => "half",
        3 => "shallow",
        _ if size % 2 == 0 => "half\", \"cuts/depth/shallow",
        _ => "shallow",
    };
    let wca = if (2..=7).contains(&size) {
        format!("\"{size}{size}{size}\"")
    } else {
        "false".to_owned()
    };
    for (name, value) in [
        ("{id}", id.clone()),
        ("{N}", size.to_string()),
        ("{D}", dimensions.to_string()),
        ("{depth}", depth.to_owned()),
        ("\"{wca}\"", wca),
        ("\"{super}\"", (size == 2).to_string()),
        ("\"{real}\"", (size <= 3).to_string()),
        ("\"{mc4d}\"", (dimensions == 4).to_string()),
        (
            "\"{big}\"",
            (size.pow(dimensions as u32) > 20_000).to_string(),
        ),
    ] {
        text = text.replace(name, &value);
    }
    Some(Ok(Entry {
        source: Source::new(format!("generated {id}"), text),
        id,
        origin: Origin::Generated,
    }))
}

/// M, E and S for the middle layer, and m, e and s for all the inner ones, on the cubes that have them.
fn slices(size: usize) -> String {
    let mut text = String::new();
    for (name, face) in [("M", "L"), ("E", "D"), ("S", "F")]
        .into_iter()
        .filter(|_| size > 2)
    {
        _ = writeln!(text, "{} = \"{{2..-2}}{face}\"", name.to_lowercase());
        if size % 2 == 1 {
            _ = writeln!(text, "{name} = \"{}{face}\"", size / 2 + 1);
        }
    }
    text
}
