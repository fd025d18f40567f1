//! A convex solid whose twists turn slabs of it. Each slab is convex too, and planes part them, so
//! they are painted from the far end of the axis and from the near end towards the eye's own level.

use super::painter::Painter;
use super::pose::{Placed, Pose};
use super::shell::Tile;
use super::swing::TOLERANCE;
use crate::geometry::{Isometry, Plane, Solid, Vec3};
use crate::render::scene::Surface;

/// Beyond any puzzle.
const FAR: f64 = 1e3;

/// Heights along the axis of a twist.
#[derive(Clone, Copy)]
struct Band {
    low: f64,
    high: f64,
}

impl Band {
    fn of(tile: &Tile, axis: Vec3) -> Self {
        let mut band = Self {
            low: FAR,
            high: -FAR,
        };
        for corner in tile.loops.iter().flatten() {
            band.low = band.low.min(corner.dot(axis));
            band.high = band.high.max(corner.dot(axis));
        }
        band
    }

    /// How far a height is outside it; negative inside.
    fn distance(self, height: f64) -> f64 {
        (self.low - height).max(height - self.high)
    }
}

struct Slab<'a> {
    band: Band,
    /// The stickers that go each way: first those that stay, and then by swing.
    crews: Vec<Vec<(&'a Placed<'a>, &'a Tile)>>,
}

/// A solid with its pieces, split by the twist that is under way.
pub struct Slabs<'a> {
    solid: &'a Solid,
    pose: &'a Pose<'a>,
    axis: Vec3,
    slabs: Vec<Slab<'a>>,
    /// What shows where there is no sticker.
    bare: Option<Surface>,
}

impl<'a> Slabs<'a> {
    pub fn new(
        solid: &'a Solid,
        bare: Option<Surface>,
        pose: &'a Pose<'a>,
        pieces: &'a [Placed<'a>],
    ) -> Self {
        let first = pose.swings().first();
        let axis = first.map_or(Vec3::UP, |swing| swing.main_spin().clockwise_axis());
        let cuts = cuts(pieces, axis, pose.swings().len());
        let mut slabs = Vec::new();
        for (&low, &high) in cuts.iter().zip(&cuts[1..]) {
            slabs.push(Slab {
                band: Band { low, high },
                crews: vec![Vec::new(); pose.swings().len() + 1],
            });
        }
        for placed in pieces {
            for tile in &placed.part.tiles {
                let height = tile.middle.dot(axis);
                let index = cuts[1..].partition_point(|&cut| cut < height);
                let crew = placed.swing.map_or(0, |swing| swing + 1);
                slabs[index].crews[crew].push((placed, tile));
            }
        }
        Self {
            solid,
            pose,
            axis,
            slabs,
            bare,
        }
    }

    pub fn paint(&self, painter: &mut Painter) {
        let level = painter.eye.position().dot(self.axis);
        let mut slabs: Vec<&Slab> = self.slabs.iter().collect();
        slabs.sort_by(|a, b| b.band.distance(level).total_cmp(&a.band.distance(level)));
        for slab in slabs {
            self.paint_slab(slab, painter);
        }
    }

    /// The body goes with most of its stickers. Only imaginary pieces go another way than their
    /// slab, and they glide over it.
    fn paint_slab(&self, slab: &Slab, painter: &mut Painter) {
        let mut crews: Vec<_> = slab.crews.iter().collect();
        crews.sort_by_key(|crew| std::cmp::Reverse(crew.len()));
        let swing = crews[0].first().and_then(|(placed, _)| placed.swing);
        let lag = self.pose.lag(swing).unwrap_or(&Isometry::IDENTITY);
        self.paint_body(slab.band, lag, painter);
        for crew in crews {
            for (placed, tile) in crew {
                painter.sticker(placed, tile);
            }
            painter.outline_blocks();
        }
    }

    fn paint_body(&self, band: Band, lag: &Isometry, painter: &mut Painter) {
        let floor = Plane {
            normal: self.axis,
            distance: band.low,
        };
        let ceiling = Plane {
            normal: -self.axis,
            distance: -band.high,
        };
        let mut faces = Vec::new();
        for corners in &self.solid.faces {
            let kept = ceiling.clip(&floor.clip(corners)).into_iter();
            faces.push(kept.map(|corner| lag.apply3(corner)).collect::<Vec<_>>());
        }
        painter.body(painter.eye.silhouette(faces.concat()).corners);
        let Some(bare) = self.bare else {
            return;
        };
        for (corners, &normal) in faces.iter().zip(&self.solid.normals) {
            if corners.len() > 2 {
                painter.face(corners, lag.turn3(normal), bare);
            }
        }
    }
}

/// The heights at which the slabs meet, in order, from far below the solid to far above it.
fn cuts(pieces: &[Placed], axis: Vec3, swing_count: usize) -> Vec<f64> {
    let mut cuts = vec![-FAR, FAR];
    if swing_count == 0 {
        return cuts;
    }
    let mut bands = vec![Vec::new(); swing_count];
    let mut bottom = FAR;
    let mut top = -FAR;
    for placed in pieces {
        for tile in &placed.part.tiles {
            let band = Band::of(tile, axis);
            bottom = bottom.min(band.low);
            top = top.max(band.high);
            if let Some(swing) = placed.swing {
                bands[swing].push(band);
            }
        }
    }
    for band in bands.into_iter().flat_map(joined) {
        let ends = [band.low, band.high].into_iter();
        cuts.extend(ends.filter(|&end| bottom + TOLERANCE < end && end < top - TOLERANCE));
    }
    cuts.sort_by(f64::total_cmp);
    cuts.dedup_by(|later, earlier| *later - *earlier < TOLERANCE);
    cuts
}

/// Bands that touch, made into one.
fn joined(mut bands: Vec<Band>) -> Vec<Band> {
    bands.sort_unstable_by(|a, b| a.low.total_cmp(&b.low));
    bands.dedup_by(|later, earlier| {
        let touches = later.low < earlier.high + TOLERANCE;
        if touches {
            earlier.high = earlier.high.max(later.high);
        }
        touches
    });
    bands
}
