//! Telling which definition a log was written for, without playing it.

use super::checksums::{definition_checksum, move_checksum};
use super::lines::lines;
use crate::catalog::Kit;

/// What follows a keyword on the first line that has it.
pub fn argument_of<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let line = lines(text).find(|line| line.keyword == keyword)?;
    Some(line.argument)
}

/// Whether every checksum in a log holds for a puzzle.
pub fn fits(text: &str, kit: &Kit) -> bool {
    lines(text).all(|line| match &*line.keyword {
        "definition" => definition_checksum(kit.puzzle()).eq_ignore_ascii_case(line.argument),
        "means" => meaning_holds(line.argument, kit),
        _ => true,
    })
}

/// Checks the `NAME CHECKSUM` of a `means` line.
pub fn meaning_holds(argument: &str, kit: &Kit) -> bool {
    let Some((name, checksum)) = argument.split_once(char::is_whitespace) else {
        return false;
    };
    let turn = kit.vocabulary().parse_move(name);
    turn.is_some_and(|turn| move_checksum(&turn).eq_ignore_ascii_case(checksum.trim()))
}
