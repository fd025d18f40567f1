//! Whether a puzzle is doctrinaire, bandaged or jumbling.
//!
//! A puzzle is *doctrinaire* if no move is ever blocked, *bandaged* if finitely many more cuts
//! would make it so, and otherwise *jumbling*. The *pseudo* classes are the same, but let a move be
//! blocked so long as the centers tell when it is.

use super::blocking::{Blocking, centers};
use crate::analysis::jumbling::jumbles;
use crate::analysis::unknown::{Unknown, Verdict};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Doctrinaire,
    Bandaged,
    Jumbling,
}

/// A verdict on each class. Some may be ruled out even where the puzzle's class is not known.
pub struct Classes {
    pub doctrinaire: Verdict,
    pub bandaged: Verdict,
    pub jumbling: Verdict,
    pub pseudo_doctrinaire: Verdict,
    pub pseudo_bandaged: Verdict,
    pub pseudo_jumbling: Verdict,
}

impl Classes {
    pub fn of(puzzle: &Puzzle, blocking: &Blocking) -> Self {
        let class = class(puzzle, blocking);
        let jumbling = is(class, Class::Jumbling);
        let pseudo_class = pseudo_class(puzzle, blocking, jumbling);
        let pseudo_jumbling = match jumbling {
            // Cuts that would make it doctrinaire would make it pseudodoctrinaire too.
            Ok(false) => Ok(false),
            _ => is(pseudo_class, Class::Jumbling),
        };
        Self {
            doctrinaire: blocking.any.map(|is_blocked| !is_blocked),
            bandaged: is(class, Class::Bandaged),
            jumbling,
            pseudo_doctrinaire: blocking.told_by_centers,
            pseudo_bandaged: is(pseudo_class, Class::Bandaged),
            pseudo_jumbling,
        }
    }
}

fn is(class: Result<Class, Unknown>, wanted: Class) -> Verdict {
    Ok(class? == wanted)
}

fn class(puzzle: &Puzzle, blocking: &Blocking) -> Result<Class, Unknown> {
    if !blocking.any? {
        Ok(Class::Doctrinaire)
    } else if jumbles(puzzle)? {
        Ok(Class::Jumbling)
    } else {
        Ok(Class::Bandaged)
    }
}

fn pseudo_class(puzzle: &Puzzle, blocking: &Blocking, jumbling: Verdict) -> Result<Class, Unknown> {
    if blocking.told_by_centers? {
        Ok(Class::Doctrinaire)
    } else if !jumbling? {
        Ok(Class::Bandaged)
    } else if centers(puzzle).is_empty() {
        // Splitting gives no piece fewer grips, so there never will be centers. Without them,
        // pseudodoctrinaire means doctrinaire.
        Ok(Class::Jumbling)
    } else {
        Err(Unknown::NoMethod)
    }
}
