//! The twists that a drag and a click on a sticker mean.

use super::compass::{Axis, Compass};
use super::swing::{Swing, TOLERANCE};
use crate::geometry::{Point2, Spin, Vec3, Vec4};
use crate::notation::Move;
use crate::puzzle::{Grip, Mask, Piece, Position, Slab};
use std::f64::consts::PI;

/// A drag means no twist unless the cosine between their ways is at least this.
const LEAST_MATCH: f64 = 0.35;
/// A twist that keeps the sticker on its face counts for less, since a click makes those.
const WEIGHT_OF_OWN_FACE: f64 = 0.55;
/// Of two layers that carry a sticker alike, the outer is meant.
const WEIGHT_OF_INNER_LAYER: f64 = 0.95;

/// The way of a twist, for someone who faces it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sense {
    Clockwise,
    Anticlockwise,
}

/// The twists that a view offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    All,
    /// Those of a 4D puzzle that turn a layer of its inner cell.
    InnerLayers,
}

/// A sticker that the mouse has hold of.
pub struct Grasp<'a> {
    pub compass: &'a Compass,
    pub position: &'a Position,
    pub offer: Offer,
    pub piece: Piece,
    pub middle: Vec4,
    /// The direction of its face or its cell.
    pub normal: Vec4,
}

/// A twist of an outer layer, and its way.
struct Twist {
    turn: Move,
    swing: Swing,
}

impl Twist {
    /// A half turn is its own inverse, and so is listed once; but it can be made either way.
    fn other_way_round(&self) -> Option<Self> {
        (self.swing.angle() > PI - TOLERANCE).then(|| Self {
            turn: self.turn.inverse(),
            swing: self.swing.clone().repeated(-1),
        })
    }
}

/// A twist that a drag may mean.
struct Candidate {
    score: f64,
    slab: Slab,
    turn: Move,
}

impl Grasp<'_> {
    /// The twist whose way matches a drag best. `likeness` gives the cosine between the drag and a
    /// way along the sticker's face.
    pub fn dragged(&self, likeness: impl Fn(Vec4) -> f64) -> Option<Move> {
        let mut candidates = Vec::new();
        for axis in &self.compass.axes {
            let Some(slab) = self.slab_through_piece(axis.grip) else {
                continue;
            };
            for Twist { turn, swing } in self.plain_twists(axis) {
                let way = swing.velocity(self.middle).without(self.normal);
                if way.length() > TOLERANCE && likeness(way) >= LEAST_MATCH {
                    let score = likeness(way) * self.weight(slab, swing.main_spin());
                    candidates.push(Candidate { score, slab, turn });
                }
            }
        }
        let best = candidates.iter().map(|one| one.score).reduce(f64::max)?;
        candidates.retain(|one| one.score > best - TOLERANCE);
        // A slice can be twisted from either end, and may have a name from only one.
        let vocabulary = self.compass.model.vocabulary();
        let moves = candidates
            .iter()
            .filter_map(|one| self.on_slab(one.slab, &one.turn));
        moves.min_by_key(|turn| !vocabulary.has_name(turn.name()))
    }

    /// The twist of the sticker's face, or else of the nearest axis that takes its piece.
    pub fn clicked_on_solid(&self, sense: Sense) -> Option<Move> {
        let (axis, slab) = match self.compass.axis_towards(self.normal) {
            Some(axis) => (axis, Slab::outer(axis.grip)),
            None => self.nearest_hold()?,
        };
        let mut twists = self.plain_twists(axis).into_iter();
        let twist = twists.find(|twist| {
            let about = twist.swing.main_spin().clockwise_axis();
            sense_of(about, axis.outward) == sense
        })?;
        self.on_slab(slab, &twist.turn)
    }

    /// The least twist of the sticker's cell about the axis that is nearest to the sticker. `drawn`
    /// gives where a point of that cell is seen in 3-space.
    pub fn clicked_in_cell(&self, sense: Sense, drawn: impl Fn(Vec4) -> Vec3) -> Option<Move> {
        let offset = self.middle - self.normal;
        if offset.length() < TOLERANCE {
            return None;
        }
        let mut twists = self.twists(self.compass.axis_towards(self.normal)?);
        let off_axis = |twist: &Twist| twist.swing.main_spin().part_of(offset).length();
        let least = twists.iter().map(off_axis).reduce(f64::min)?;
        twists.retain(|twist| off_axis(twist) < least + TOLERANCE);
        let centre = drawn(self.normal);
        twists.retain(|twist| {
            let spin = twist.swing.main_spin();
            let from = drawn(self.normal + spin.from) - centre;
            let to = drawn(self.normal + spin.to) - centre;
            let along = drawn(self.middle - spin.part_of(offset)) - centre;
            sense_of(to.cross(from) * spin.angle, along) == sense
        });
        let angle = twists
            .iter()
            .map(|twist| twist.swing.angle())
            .reduce(f64::min)?;
        let mut twists = twists.into_iter();
        Some(
            twists
                .find(|twist| twist.swing.angle() < angle + TOLERANCE)?
                .turn,
        )
    }

    fn weight(&self, slab: Slab, spin: Spin) -> f64 {
        let mut weight = 1.0;
        if spin.part_of(self.normal).length() < TOLERANCE {
            weight *= WEIGHT_OF_OWN_FACE;
        }
        if !slab.layers.has(0) {
            weight *= WEIGHT_OF_INNER_LAYER;
        }
        weight
    }

    /// The twists of an axis that are on offer, in the order of the turn keys.
    fn twists(&self, axis: &Axis) -> Vec<Twist> {
        let mut twists = Vec::new();
        for turn in self.compass.model.vocabulary().turns(axis.grip) {
            let Some(swing) = self.compass.swing(turn.element(), Some(axis.grip)) else {
                continue;
            };
            let turns_inner_layer = swing.stays_in_space() && axis.at.w.abs() < TOLERANCE;
            if self.offer == Offer::All || turns_inner_layer {
                let turn = turn.clone();
                twists.push(Twist { turn, swing });
            }
        }
        let inverses: Vec<Twist> = twists.iter().filter_map(Twist::other_way_round).collect();
        twists.extend(inverses);
        twists
    }

    /// Those that go as far as the first, which is the usual one: no double or jumbling turns.
    fn plain_twists(&self, axis: &Axis) -> Vec<Twist> {
        let mut twists = self.twists(axis);
        let usual = twists.first().map_or(0.0, |twist| twist.swing.angle());
        twists.retain(|twist| (twist.swing.angle() - usual).abs() < TOLERANCE);
        twists
    }

    /// The layers of an axis that the piece lies in, if someone would turn just those.
    fn slab_through_piece(&self, grip: Grip) -> Option<Slab> {
        let puzzle = self.compass.puzzle();
        let mut layers = self.position.layers(self.piece, grip);
        let info = puzzle.grip(grip);
        let depth = layers.layers().last()? + 1;
        if depth > info.shallow + usize::from(self.has_slice(grip)) {
            return None;
        }
        // An outer layer of one piece is a tip, which rides on the layer under it.
        if layers.outermost() == 1 && self.count_in_layer(grip, 0) == 1 {
            layers = Mask::first(depth);
        }
        Some(Slab { grip, layers })
    }

    /// Whether an axis has a middle layer that is no larger than its outer one. On a cube it has,
    /// but on a megaminx the middle is most of the puzzle.
    fn has_slice(&self, grip: Grip) -> bool {
        let puzzle = self.compass.puzzle();
        let info = puzzle.grip(grip);
        let Some(opposite) = info.opposite.filter(|_| info.layers > 2 * info.shallow) else {
            return false;
        };
        let in_middle = puzzle.pieces().filter(|&piece| {
            puzzle.hold(piece, grip).is_none() && puzzle.hold(piece, opposite).is_none()
        });
        in_middle.count() <= self.count_in_layer(grip, 0)
    }

    fn count_in_layer(&self, grip: Grip, layer: usize) -> usize {
        let puzzle = self.compass.puzzle();
        let holds = puzzle.pieces().filter_map(|piece| puzzle.hold(piece, grip));
        holds.filter(|hold| hold.layer == layer).count()
    }

    /// The axis nearest to the sticker of those that take its piece, with the layers down to that.
    fn nearest_hold(&self) -> Option<(&Axis, Slab)> {
        let mut holds = Vec::new();
        for axis in &self.compass.axes {
            if let Some(mut slab) = self.slab_through_piece(axis.grip) {
                slab.layers = Mask::first(slab.layers.layers().last()? + 1);
                holds.push((axis, slab));
            }
        }
        let distance = |axis: &Axis| (axis.at - self.middle).length();
        holds
            .into_iter()
            .min_by(|(a, _), (b, _)| distance(a).total_cmp(&distance(b)))
    }

    /// The move that does to a slab what another does to the outer layer.
    fn on_slab(&self, slab: Slab, turn: &Move) -> Option<Move> {
        if slab.layers == Mask::OUTER {
            return Some(turn.clone());
        }
        let vocabulary = self.compass.model.vocabulary();
        vocabulary.spell(&slab.twist(turn.element().clone()))
    }
}

/// How a turn that is clockwise from one direction is seen from another.
fn sense_of(clockwise_from: Vec3, seen_from: Vec3) -> Sense {
    if clockwise_from.dot(seen_from) > 0.0 {
        Sense::Clockwise
    } else {
        Sense::Anticlockwise
    }
}

/// The cosine between two ways on the page; zero if either is no way at all.
pub fn page_likeness(first: Point2, second: Point2) -> f64 {
    let lengths = first.x.hypot(first.y) * second.x.hypot(second.y);
    (first.x * second.x + first.y * second.y) / lengths.max(f64::MIN_POSITIVE)
}

/// A neighbour of a sticker, and the ways to it on a net and in space.
pub struct Neighbour {
    pub on_page: Point2,
    pub in_space: Vec4,
}

/// The way in space of a way on a net, as the two nearest neighbours that are not in line tell it.
pub fn unfolded_way(way: Point2, mut neighbours: Vec<Neighbour>) -> Option<Vec4> {
    const IN_LINE: f64 = 0.95;
    let distance = |neighbour: &Neighbour| neighbour.on_page.x.hypot(neighbour.on_page.y);
    neighbours.retain(|neighbour| distance(neighbour) > TOLERANCE);
    neighbours.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let (first, others) = neighbours.split_first()?;
    let mut others = others.iter();
    let second =
        others.find(|other| page_likeness(first.on_page, other.on_page).abs() < IN_LINE)?;
    // Cramer's rule gives the way as a sum of the two.
    let whole = cross(first.on_page, second.on_page);
    let along_first = cross(way, second.on_page) / whole;
    let along_second = cross(first.on_page, way) / whole;
    Some(first.in_space * along_first + second.in_space * along_second)
}

fn cross(first: Point2, second: Point2) -> f64 {
    first.x * second.y - first.y * second.x
}
