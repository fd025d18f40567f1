//! Reading the name of a piece: its grips in any order, as in `UDRF`, `U BR` or `2R.U`.

use crate::puzzle::{Grip, Hold, Piece, Puzzle};
use crate::text::{plain, quoted, unknown};

/// Reads grips, each with an optional layer before it and multiplex mark after it.
fn parse_holds(puzzle: &Puzzle, text: &str) -> Result<Vec<Hold>, String> {
    let text: String = text.chars().map(plain).collect();
    let gap = |c: char| c.is_whitespace() || ",.{}".contains(c);
    let (mut holds, mut rest) = (
        Vec::new(),
        if text.trim() == "-" {
            ""
        } else {
            text.trim_start_matches(gap)
        },
    );
    while !rest.is_empty() {
        let name = |grip: &Grip| puzzle.grip(*grip).name.as_str();
        let longest = |text: &str, exact: bool| {
            let starts = |name: &str| {
                text.get(..name.len())
                    .is_some_and(|s| s == name || !exact && s.eq_ignore_ascii_case(name))
            };
            puzzle
                .grips()
                .filter(|grip| starts(name(grip)))
                .max_by_key(|grip| name(grip).len())
        };
        let grip_at = |text: &str| longest(text, true).or_else(|| longest(text, false));
        let digits = if grip_at(rest).is_some() {
            0
        } else {
            rest.bytes().take_while(u8::is_ascii_digit).count()
        };
        let Some(grip) = grip_at(&rest[digits..]) else {
            return Err(unknown(
                "grip",
                rest.split(gap).next().unwrap_or(rest),
                puzzle.grip_names(),
            ));
        };
        let layer = if digits == 0 {
            0
        } else {
            rest[..digits].parse::<usize>().unwrap_or(0).wrapping_sub(1)
        };
        rest = &rest[digits + name(&grip).len()..];
        let marks = puzzle
            .maps()
            .iter()
            .enumerate()
            .filter(|(_, map)| rest.starts_with(&map.mark));
        let map = marks.max_by_key(|(_, map)| map.mark.len());
        rest = rest[map.map_or(0, |(_, map)| map.mark.len())..].trim_start_matches(gap);
        holds.push(Hold {
            grip,
            layer,
            map: map.map(|(index, _)| crate::puzzle::Map::new(index)),
        });
    }
    Ok(holds)
}

pub fn parse_piece(puzzle: &Puzzle, text: &str) -> Result<Piece, String> {
    let holds = parse_holds(puzzle, text)?;
    puzzle
        .piece_holding(&holds)
        .ok_or_else(|| format!("no piece has just the grips {}", quoted(text)))
}
