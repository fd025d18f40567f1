use super::{Element, Grip, Mask, Puzzle};
use crate::limits::Limit;

/// The smallest thing that can be done to a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// Takes the pieces inside `layers`, and is blocked by a piece that is partly inside.
    Twist {
        grip: Grip,
        layers: Mask,
        element: Element,
    },
    /// Takes everything. Multiplex pieces do not map it.
    Rotation(Element),
}

impl Step {
    pub fn element(&self) -> &Element {
        let (Self::Twist { element, .. } | Self::Rotation(element)) = self;
        element
    }

    /// The same grip and layers, with another element.
    pub fn by(&self, element: Element) -> Self {
        match *self {
            Self::Twist { grip, layers, .. } => Self::Twist {
                grip,
                layers,
                element,
            },
            Self::Rotation(_) => Self::Rotation(element),
        }
    }

    pub fn inverse(&self) -> Self {
        self.by(self.element().inverse())
    }

    pub fn pow(&self, exponent: i64) -> Result<Self, Limit> {
        Ok(self.by(self.element().pow(exponent)?))
    }

    /// The grip and layers of a twist.
    pub fn axis(&self) -> Option<(Grip, Mask)> {
        match *self {
            Self::Twist { grip, layers, .. } => Some((grip, layers)),
            Self::Rotation(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    #[error("{0} is a stored grip, and cannot be twisted")]
    Stored(String),
    #[error("this twist does not fix its axis {0}")]
    MovesAxis(String),
    #[error("this is not an element of the grip group")]
    Foreign,
    #[error("this would turn the whole puzzle so that an axis lands on a stored grip or on none")]
    LosesAxes,
}

impl Puzzle {
    /// Checks a step once, so that playing it needs no checks.
    pub fn check(&self, step: &Step) -> Result<(), StepError> {
        let element = step.element();
        if let (Some(group), Some(perm)) = (self.group(), element.perm())
            && !group.contains(perm)
        {
            return Err(StepError::Foreign);
        }
        if let Some((grip, layers)) = step.axis() {
            let info = self.grip(grip);
            let fixed = |point: &usize| self.point_image(*point, element) == Some(*point);
            if !info.axis {
                return Err(StepError::Stored(info.name.clone()));
            } else if !info.pins.iter().chain([&grip.index()]).all(fixed) {
                return Err(StepError::MovesAxis(info.name.clone()));
            } else if !layers.has(info.shallow) {
                return Ok(());
            }
        }
        if self.is_rotation(element) {
            Ok(())
        } else {
            Err(StepError::LosesAxes)
        }
    }

    /// A step as seen after the grips are renamed by `by`, a rotation or a co.
    pub fn carried(&self, step: &Step, by: &Element) -> Step {
        let element = step.element().conjugated(by);
        match step.axis() {
            Some((grip, layers)) => Step::Twist {
                grip: self.grip_image(grip, by).unwrap_or(grip),
                layers,
                element,
            },
            None => Step::Rotation(element),
        }
    }

    /// Generators of the twists that leave the core still: the single layers short of the middle.
    pub fn core_twists(&self) -> Vec<Step> {
        let on = |grip: Grip| {
            let layers = (0..self.grip(grip).shallow).map(Mask::layer);
            let twists = move |layers| {
                self.twist_generators(grip)
                    .into_iter()
                    .map(move |element| Step::Twist {
                        grip,
                        layers,
                        element,
                    })
            };
            layers.flat_map(twists)
        };
        self.axes().flat_map(on).collect()
    }
}
