//! Hyperspeedcube 2 logs, which are KDL.

use super::{Parts, build};
use crate::limits::{self};
use crate::notation::Sequence;
use crate::text::{Fault, plain, quoted};
use kdl::{KdlDocument, KdlNode};

fn children<'a>(node: &'a KdlNode, name: &'a str) -> impl Iterator<Item = &'a KdlNode> {
    node.children()
        .into_iter()
        .flat_map(KdlDocument::nodes)
        .filter(move |child| child.name().value() == name)
}

pub fn read(text: &str) -> Result<Parts, Fault> {
    let at = |word: &str, cause: String| {
        Fault::new(
            text.find(word)
                .map_or(0..0, |start| start..start + word.len()),
            cause,
        )
    };
    if text.lines().any(|line| line.starts_with("version:")) {
        let advice = "Hyperspeedcube log version 1 cannot be read; that program can copy a 4D solve as a Magic Cube 4D log";
        return Err(at("version:", advice.to_owned()));
    }
    let deeper = |depth: &mut usize, byte: u8| {
        *depth = (*depth + usize::from(byte == b'{')).saturating_sub(usize::from(byte == b'}'));
        Some(*depth)
    };
    let depth = text.bytes().scan(0, deeper).max().unwrap_or(0)
        + text.matches("/*").count()
        + text.matches("/-").count();
    crate::limits::FOREIGN_NESTING
        .check(depth)
        .map_err(|limit| Fault::new(0..0, limit))?;
    // Later builds write the booleans of KDL 2, which is otherwise the same here.
    let mended = || {
        text.chars()
            .map(plain)
            .collect::<String>()
            .replace("#true", "true")
            .replace("#false", "false")
    };
    let document: KdlDocument = text
        .parse()
        .or_else(|error| mended().parse().map_err(|_| error))
        .map_err(|error: kdl::KdlError| {
            Fault::new(
                error.span.offset()..error.span.offset(),
                format!("this is not a Hyperspeedcube log that can be read: {error}"),
            )
        })?;
    match document
        .get_arg("version")
        .and_then(|version| version.as_i64())
    {
        Some(2) => {}
        Some(other) => {
            return Err(at(
                "version",
                format!("Hyperspeedcube log version {other} cannot be read; only version 2 can"),
            ));
        }
        None => return Err(Fault::new(0..0, "this Hyperspeedcube log has no `version`")),
    }
    let solve = document
        .get("solve")
        .ok_or_else(|| Fault::new(0..0, "this Hyperspeedcube log holds no solve"))?;
    let id = children(solve, "puzzle")
        .find_map(|puzzle| puzzle.get("id")?.value().as_string())
        .unwrap_or_default();
    let size = id
        .strip_prefix("ft_cube:")
        .or_else(|| id.strip_prefix("ft_cube(")?.strip_suffix(')'));
    let size = size.ok_or_else(|| {
        at(
            id,
            format!(
                "this log is for {}; only the cubes `ft_cube:N` can be read",
                quoted(id)
            ),
        )
    })?;
    let kit = build(&format!("{size}^3")).map_err(|cause| at(id, cause))?;
    let moves = |section: &str| {
        let lines = children(solve, section)
            .flat_map(|node| children(node, "twists"))
            .filter_map(|node| node.get(0)?.value().as_string());
        lines
            .into_iter()
            .try_fold(Sequence::default(), |mut all, line| {
                let start = || text.find(line).unwrap_or(0);
                all.append(
                    &kit.vocabulary()
                        .parse(line)
                        .map_err(|f| f.shifted(start()))?,
                );
                limits::MOVES
                    .check(all.len())
                    .map(|()| all)
                    .map_err(|limit| Fault::new(start()..start(), limit))
            })
    };
    let (scramble, solution) = (moves("scramble")?, moves("log")?);
    Ok((kit, scramble, solution))
}
