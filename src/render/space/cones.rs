//! Pieces at any attitudes, each with a body that tapers to the middle of the puzzle.
//!
//! Seen from that middle, a line of sight runs down one meridian from the pole at the eye. Cones do
//! not overlap, so on each meridian those further from the pole are behind. Painting follows that
//! order.

use super::eye::Eye;
use super::painter::Painter;
use super::pose::{Placed, Pose};
use crate::geometry::{Point2, Vec3};
use std::f64::consts::TAU;

/// The radius of the ball on which the pieces stand. The faces are at 1.
const CORE: f64 = 0.97;
const CORE_CORNERS: usize = 32;

const MERIDIANS: usize = 96;

/// Paints the pieces from the furthest to the nearest.
pub fn paint_cones(pose: &Pose, pieces: &[Placed], painter: &mut Painter) {
    let eye = painter.eye;
    painter.body(core(&eye));
    for index in far_to_near(pieces, &eye) {
        let placed = &pieces[index];
        paint_walls(pose, placed, painter);
        painter.stickers(placed);
        painter.outline_blocks();
    }
}

fn core(eye: &Eye) -> Vec<Point2> {
    let mut corners = Vec::with_capacity(CORE_CORNERS);
    for step in 0..CORE_CORNERS {
        let (sine, cosine) = (TAU * step as f64 / CORE_CORNERS as f64).sin_cos();
        corners.push(eye.project((eye.right * cosine + eye.up * sine) * CORE));
    }
    corners
}

/// The walls that face the eye, from the stickers down to the core, but for those that lie against
/// a neighbour's. Each run of them is one shape.
fn paint_walls(pose: &Pose, placed: &Placed, painter: &mut Painter) {
    let mut run: Vec<Vec3> = Vec::new();
    for tile in &placed.part.tiles {
        for ((from, to), beyond) in tile.sides().zip(&tile.beyond) {
            let from = placed.point(from);
            let to = placed.point(to);
            let is_shown = to.cross(from).dot(painter.eye.near) > 0.0
                && !beyond.is_some_and(|slot| pose.is_flush(placed, slot.place));
            if !is_shown {
                continue;
            }
            if run.last() != Some(&from) {
                paint_run(&mut run, painter);
                run.push(from);
            }
            run.push(to);
        }
    }
    paint_run(&mut run, painter);
}

/// Paints the wall under some points, and forgets them.
fn paint_run(run: &mut Vec<Vec3>, painter: &mut Painter) {
    if run.is_empty() {
        return;
    }
    let foot = run.iter().rev().map(|top| top.unit() * CORE);
    let corners = run.iter().copied().chain(foot);
    let seen = corners.map(|corner| painter.eye.project(corner)).collect();
    painter.body(seen);
    run.clear();
}

/// A direction, with the eye at the pole.
#[derive(Clone, Copy)]
struct Polar {
    /// In steps from one meridian to the next.
    longitude: f64,
    /// 1 at the pole, and -1 opposite it.
    height: f64,
}

impl Polar {
    fn new(point: Vec3, eye: &Eye) -> Self {
        let angle = point.dot(eye.up).atan2(point.dot(eye.right));
        Self {
            longitude: angle / TAU * MERIDIANS as f64,
            height: point.unit().dot(eye.near),
        }
    }
}

/// The stretch of a meridian that a piece lies on.
#[derive(Clone, Copy)]
struct Stretch {
    piece: usize,
    lowest: f64,
    highest: f64,
}

/// The indices of the pieces, each after all that it may hide.
fn far_to_near(pieces: &[Placed], eye: &Eye) -> Vec<usize> {
    let mut meridians = vec![Vec::new(); MERIDIANS];
    let mut outline = Vec::new();
    for (index, placed) in pieces.iter().enumerate() {
        for corners in placed.part.tiles.iter().flat_map(|tile| &tile.loops) {
            outline.clear();
            outline.extend(corners.iter().map(|&at| Polar::new(placed.point(at), eye)));
            for (side, &from) in outline.iter().enumerate() {
                let to = outline[(side + 1) % outline.len()];
                add_crossings(&mut meridians, index, from, to);
            }
        }
    }
    let mut behind = vec![Vec::new(); pieces.len()];
    for meridian in &mut meridians {
        meridian.sort_unstable_by(|a, b| (a.lowest + a.highest).total_cmp(&(b.lowest + b.highest)));
        for pair in meridian.windows(2) {
            behind[pair[1].piece].push(pair[0].piece);
        }
    }
    after_those_behind(behind)
}

/// Notes where a side of a piece crosses meridians. A piece's sides must come together.
fn add_crossings(meridians: &mut [Vec<Stretch>], piece: usize, from: Polar, to: Polar) {
    let round = MERIDIANS as f64;
    let apart = to.longitude - from.longitude;
    let shorter_way = apart - round * (apart / round).round();
    let west = from.longitude + shorter_way.min(0.0);
    let east = from.longitude + shorter_way.max(0.0);
    for step in west.ceil() as i64..east.ceil() as i64 {
        let share = (step as f64 - from.longitude) / shorter_way;
        let height = from.height + (to.height - from.height) * share;
        let meridian = &mut meridians[step.rem_euclid(MERIDIANS as i64) as usize];
        match meridian.last_mut() {
            Some(stretch) if stretch.piece == piece => {
                stretch.lowest = stretch.lowest.min(height);
                stretch.highest = stretch.highest.max(height);
            }
            _ => meridian.push(Stretch {
                piece,
                lowest: height,
                highest: height,
            }),
        }
    }
}

/// A topological order, by depth first. Pieces that curl around each other are taken as they come.
fn after_those_behind(mut behind: Vec<Vec<usize>>) -> Vec<usize> {
    let mut order = Vec::with_capacity(behind.len());
    let mut is_reached = vec![false; behind.len()];
    let mut path = Vec::new();
    for start in 0..behind.len() {
        if !std::mem::replace(&mut is_reached[start], true) {
            path.push(start);
        }
        while let Some(&piece) = path.last() {
            match behind[piece].pop() {
                Some(next) if is_reached[next] => {}
                Some(next) => {
                    is_reached[next] = true;
                    path.push(next);
                }
                None => order.extend(path.pop()),
            }
        }
    }
    order
}
