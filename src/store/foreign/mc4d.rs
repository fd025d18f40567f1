//! Magic Cube 4D logs, version 3. The state and count in their headers are often wrong, and are not used.

use super::{Parts, build};
use crate::catalog::Kit;
use crate::limits;
use crate::notation::{Move, Sequence};
use crate::puzzle::Mask;
use crate::text::{Fault, quoted};

/// The twist on each of MC4D's grips. Cells come in order of position. Within one come its corners, edges, faces
/// and middle, each ordered by its last axis first, from the positive end to the negative.
fn grip_names() -> Vec<String> {
    const AXES: [[&str; 3]; 4] = [
        ["R", "", "L"],
        ["U", "", "D"],
        ["F", "", "B"],
        ["O", "", "I"],
    ];
    let cell = |cell: &'static str| {
        let others: Vec<[&str; 3]> = AXES
            .into_iter()
            .filter(|axis| !axis.contains(&cell))
            .collect();
        let mut names: Vec<String> = (0..27)
            .map(|i| {
                [
                    cell,
                    others[0][i % 3],
                    others[1][i / 3 % 3],
                    others[2][i / 9],
                ]
                .concat()
            })
            .collect();
        names.sort_by_key(|name| std::cmp::Reverse(name.len()));
        names
    };
    ["I", "B", "D", "L", "R", "U", "F", "O"]
        .into_iter()
        .flat_map(cell)
        .collect()
}

fn twist(token: &str, kit: &Kit, size: usize, names: &[String]) -> Option<Move> {
    let numbers: Vec<i64> = token
        .split(',')
        .map(|number| number.parse().ok())
        .collect::<Option<_>>()?;
    let [grip, power, mask] = numbers[..] else {
        return None;
    };
    let layers = Mask::from_bits(if mask == 0 {
        1
    } else {
        mask as u128 & Mask::first(size).bits()
    });
    let name = names
        .get(usize::try_from(grip).ok()?)
        .filter(|_| !layers.is_empty())?;
    kit.vocabulary()
        .parse_move(&kit.vocabulary().with_layers(layers, name))?
        .with_power(power)
        .ok()
}

pub fn read(text: &str) -> Result<Parts, Fault> {
    let span = |word: &str| {
        let start = word.as_ptr() as usize - text.as_ptr() as usize;
        start..start + word.len()
    };
    let header = text.trim_start().lines().next().unwrap_or(text);
    let fault = |cause: String| Fault::new(span(header), cause);
    let words: Vec<&str> = header.split_whitespace().collect();
    let (version, puzzle) = (
        words.get(1).copied().unwrap_or_default(),
        words.get(4..).unwrap_or_default().join(" "),
    );
    if version != "3" {
        return Err(fault(format!(
            "Magic Cube 4D log version {} cannot be read; only version 3 can",
            quoted(version)
        )));
    }
    let size = puzzle
        .replace(' ', "")
        .strip_prefix("{4,3,3}")
        .and_then(|size| size.trim_end_matches(".0").parse::<usize>().ok());
    let size = size.ok_or_else(|| {
        fault(format!(
            "this log is for {}; only the hypercubes {{4,3,3}} can be read",
            quoted(&puzzle)
        ))
    })?;
    let kit = build(&format!("{size}^4")).map_err(fault)?;
    let (_, body) = text
        .split_once('*')
        .ok_or_else(|| fault("this log has no `*` before its twists".to_owned()))?;

    let (names, mut known) = (grip_names(), rustc_hash::FxHashMap::default());
    let (mut scramble, mut moves) = (None, Sequence::default());
    for token in body.split('.').next().unwrap_or(body).split_whitespace() {
        if token.eq_ignore_ascii_case("m|") && scramble.is_none() {
            scramble = Some(std::mem::take(&mut moves));
        } else if !["m|", "m[", "m]", "ms", "c"]
            .iter()
            .any(|marker| token.eq_ignore_ascii_case(marker))
        {
            let turn = known
                .entry(token)
                .or_insert_with(|| twist(token, &kit, size, &names))
                .as_ref();
            moves.push(turn.ok_or_else(|| {
                Fault::new(
                    span(token),
                    format!("{} is no twist of this puzzle", quoted(token)),
                )
            })?);
            limits::MOVES
                .check(moves.len())
                .map_err(|limit| Fault::new(span(token), limit))?;
        }
    }
    Ok((kit, scramble.unwrap_or_default(), moves))
}
