//! The move type at which keys, typed text, macros and files all meet.

use crate::limits::{self, Limit};
use crate::puzzle::{Element, Step};
use std::fmt;
use std::sync::Arc;

/// A move before its power.
#[derive(Debug)]
pub(super) struct Base {
    pub name: String,
    /// What the inverse is called, if it has a name of its own, as `R--` is for `R++`.
    pub inverse_name: Option<String>,
    pub steps: Vec<Step>,
    /// Whether digits straight after the name would read as another name, so that a prime must come
    /// between: the square of `g1` is `g1'2'`, since `g12` may be another move.
    pub needs_guard: bool,
}

impl Base {
    fn text_of_power(&self, power: i64) -> String {
        let name = &self.name;
        let size = power.unsigned_abs();
        match power {
            1 => name.clone(),
            -1 => match &self.inverse_name {
                Some(inverse_name) => inverse_name.clone(),
                None => format!("{name}'"),
            },
            ..=-2 if self.needs_guard => format!("{name}'{size}"),
            ..=-2 => format!("{name}{size}'"),
            // The second prime undoes the one that guards the name.
            _ if self.needs_guard => format!("{name}'{size}'"),
            _ => format!("{name}{size}"),
        }
    }

    fn steps_of_power(&self, power: i64) -> Result<Vec<Step>, Limit> {
        if power == 1 {
            return Ok(self.steps.clone());
        }
        if are_coaxial(&self.steps) {
            return self.steps.iter().map(|step| step.pow(power)).collect();
        }
        let repeats = power.unsigned_abs() as usize;
        limits::STEPS.check(self.steps.len() * repeats)?;
        let once = if power < 0 {
            inverted(&self.steps)
        } else {
            self.steps.clone()
        };
        Ok(vec![once; repeats].concat())
    }
}

/// A spelling and a short list of steps, logged and counted as one.
#[derive(Clone, Debug)]
pub struct Move {
    base: Arc<Base>,
    power: i64,
    text: Arc<str>,
    steps: Arc<[Step]>,
}

impl Move {
    pub(super) fn new(base: Arc<Base>, power: i64) -> Result<Self, Limit> {
        limits::POWER.check(power.unsigned_abs() as usize)?;
        let steps = base.steps_of_power(power)?;
        Ok(Self::with_steps(base, power, steps))
    }

    fn with_steps(base: Arc<Base>, power: i64, steps: Vec<Step>) -> Self {
        Self {
            text: base.text_of_power(power).into(),
            steps: steps.into(),
            base,
            power,
        }
    }

    /// The spelling, such as `R2'`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The spelling, to keep without copying it.
    pub(super) fn shared_text(&self) -> Arc<str> {
        self.text.clone()
    }

    /// The spelling without its power.
    pub fn name(&self) -> &str {
        &self.base.name
    }

    /// How many times the named move is made; negative for its inverse.
    pub fn power(&self) -> i64 {
        self.power
    }

    /// The twists and rotations that the move makes.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The element of a move that is known to be one step.
    pub fn element(&self) -> &Element {
        self.steps[0].element()
    }

    /// The steps of the first power.
    pub fn unit_steps(&self) -> &[Step] {
        &self.base.steps
    }

    /// The move that undoes this one.
    pub fn inverse(&self) -> Self {
        Self::with_steps(self.base.clone(), -self.power, inverted(&self.steps))
    }

    /// The same name with another power.
    pub fn with_power(&self, power: i64) -> Result<Self, Limit> {
        Self::new(self.base.clone(), power)
    }
}

/// The steps that undo these. Steps that commute keep their order, so that inverting a move and
/// raising it to the power -1 give the same list.
fn inverted(steps: &[Step]) -> Vec<Step> {
    let mut inverses: Vec<Step> = steps.iter().map(Step::inverse).collect();
    if !are_coaxial(steps) {
        inverses.reverse();
    }
    inverses
}

/// Whether the steps are all by one element or its inverse, as those of a wide or slice move are,
/// so that they commute.
pub(super) fn are_coaxial(steps: &[Step]) -> bool {
    let Some((first, others)) = steps.split_first() else {
        return true;
    };
    let first = first.element();
    others
        .iter()
        .map(Step::element)
        .all(|element| element == first || *element == first.inverse())
}

impl AsRef<[Step]> for Move {
    fn as_ref(&self) -> &[Step] {
        &self.steps
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}
