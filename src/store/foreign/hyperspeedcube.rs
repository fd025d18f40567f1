//! Hyperspeedcube 2 logs. They are in KDL, a format of named nodes with their children in braces.

use super::imported::{Imported, build_puzzle};
use crate::catalog::Kit;
use crate::limits;
use crate::notation::Sequence;
use crate::store::span::{START, span_of_found};
use crate::text::{At, Fault, plain, quoted};
use kdl::{KdlDocument, KdlError, KdlNode, KdlValue};
use std::ops::Range;

const VERSION: i64 = 2;

/// Why a log as a whole cannot be read.
#[derive(Debug, thiserror::Error)]
enum LogError {
    #[error(
        "Hyperspeedcube log version 1 cannot be read; that program can copy a 4D solve as a \
         Magic Cube 4D log"
    )]
    FirstVersion,
    #[error("Hyperspeedcube log version {0} cannot be read; only version {VERSION} can")]
    OtherVersion(i64),
    #[error("this Hyperspeedcube log has no `version`")]
    NoVersion,
    #[error("this is not a Hyperspeedcube log that can be read: {0}")]
    NotKdl(KdlError),
    #[error("this Hyperspeedcube log holds no solve")]
    NoSolve,
    #[error(
        "this log is for {}; only the cubes `ft_cube:N` can be read",
        quoted(id)
    )]
    OtherPuzzle { id: String },
}

/// Reads the first solve of a log.
pub fn read(text: &str) -> Result<Imported, Fault> {
    let document = parse_document(text)?;
    check_version(text, &document)?;
    let Some(solve) = document.get("solve") else {
        return Err(Fault::new(START, LogError::NoSolve));
    };
    let kit = read_puzzle(text, solve)?;
    Ok(Imported {
        scramble: read_twists(text, solve, "scramble", &kit)?,
        solution: read_twists(text, solve, "log", &kit)?,
        kit,
    })
}

fn parse_document(text: &str) -> Result<KdlDocument, Fault> {
    // The first version is YAML.
    if text.lines().any(|line| line.starts_with("version:")) {
        return Err(Fault::new(find(text, "version:"), LogError::FirstVersion));
    }
    limits::FOREIGN_NESTING
        .check(nesting(text))
        .at_span(START)?;
    let error: KdlError = match text.parse() {
        Ok(document) => return Ok(document),
        Err(error) => error,
    };
    // If the mended text fails too, the error that is shown is that of the original.
    let offset = error.span.offset();
    let second_try = mended(text).parse();
    second_try.map_err(|_| Fault::new(offset..offset, LogError::NotKdl(error)))
}

/// A bound on how deep the KDL parser recurses: once for each block that is open, and perhaps once
/// for each comment.
fn nesting(text: &str) -> usize {
    let mut depth: usize = 0;
    let mut deepest = 0;
    for byte in text.bytes() {
        match byte {
            b'{' => depth += 1,
            b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest + text.matches("/*").count() + text.matches("/-").count()
}

/// The text with typographic characters made plain, and in KDL 1, which the parser reads. Later
/// builds of Hyperspeedcube write KDL 2, which differs in these logs only by its booleans.
fn mended(text: &str) -> String {
    let text: String = text.chars().map(plain).collect();
    text.replace("#true", "true").replace("#false", "false")
}

fn check_version(text: &str, document: &KdlDocument) -> Result<(), Fault> {
    match document.get_arg("version").and_then(KdlValue::as_i64) {
        Some(VERSION) => Ok(()),
        Some(other) => Err(Fault::new(
            find(text, "version"),
            LogError::OtherVersion(other),
        )),
        None => Err(Fault::new(START, LogError::NoVersion)),
    }
}

fn read_puzzle(text: &str, solve: &KdlNode) -> Result<Kit, Fault> {
    let id = children(solve, "puzzle")
        .find_map(|puzzle| puzzle.get("id")?.value().as_string())
        .unwrap_or("");
    match cube_size(id) {
        Some(size) => build_puzzle(&format!("{size}^3"), find(text, id)),
        None => Err(Fault::new(
            find(text, id),
            LogError::OtherPuzzle { id: id.to_owned() },
        )),
    }
}

/// The `N` of `ft_cube:N` or `ft_cube(N)`.
fn cube_size(id: &str) -> Option<&str> {
    id.strip_prefix("ft_cube:")
        .or_else(|| id.strip_prefix("ft_cube(")?.strip_suffix(')'))
}

/// The moves of all the `twists` in one section of a solve. Their notation is also ours.
fn read_twists(text: &str, solve: &KdlNode, section: &str, kit: &Kit) -> Result<Sequence, Fault> {
    let lines = children(solve, section)
        .flat_map(|node| children(node, "twists"))
        .filter_map(|twists| twists.get(0)?.value().as_string());
    let mut moves = Sequence::default();
    for line in lines {
        if let Err(fault) = append_line(&mut moves, line, kit) {
            return Err(fault.shifted(find(text, line).start));
        }
    }
    Ok(moves)
}

/// A fault points into the line.
fn append_line(moves: &mut Sequence, line: &str, kit: &Kit) -> Result<(), Fault> {
    moves.append(&kit.vocabulary().parse(line)?);
    limits::MOVES.check(moves.len()).at_span(START)
}

fn children<'a>(node: &'a KdlNode, name: &'a str) -> impl Iterator<Item = &'a KdlNode> {
    let all = node.children().map_or(&[][..], KdlDocument::nodes);
    all.iter().filter(move |child| child.name().value() == name)
}

/// Where a log first has a word.
fn find(text: &str, word: &str) -> Range<usize> {
    span_of_found(text.find(word), word)
}
