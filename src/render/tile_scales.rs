//! The scales at which grids are drawn. All are in halves of a cell, so that in quadrant blocks
//! every sticker is the same.

use super::scale::{BORDERED, Division, Grain, Growth, Halves, Packing, Scale, Scales, WHOLE};
use super::scene::Medium;
use super::tiles::{Tiles, Tiling};

/// A column by half a row, which leaves no room for borders.
const BARE: Halves = Halves::new(2, 1);
/// Two columns by a row.
const COMFORTABLE: Halves = Halves::new(4, 2);

/// The greatest pitch down.
const TALLEST: usize = 14;

/// How much taller than wide a pitch may be, and how much wider than tall, in half columns.
const MOST_TALLER: usize = 2;
const MOST_WIDER: usize = 1;

/// The gap between tiles widens, where there is room, up to one part in this many of the pitch.
const GAP_DIVISOR: usize = 4;

pub(super) fn has_borders(scale: Scale) -> bool {
    scale.pitch.down >= BORDERED.down
}

pub(super) fn keeps_to_cells(scale: Scale, grain: Grain) -> bool {
    let is_sharp = grain.division != Division::Free && has_borders(scale);
    is_sharp || grain.medium == Medium::Cells
}

/// The least change of a length.
fn step(grain: Grain) -> usize {
    if grain.needs_whole_cells() { WHOLE } else { 1 }
}

/// A pitch with the narrowest gaps that part its tiles.
fn tight(pitch: Halves, grain: Grain) -> Scale {
    let gap_across = if pitch == BORDERED { 1 } else { WHOLE };
    Scale {
        gap: Halves::new(gap_across, step(grain)),
        ..Scale::new(pitch.across, pitch.down)
    }
}

/// The least room in which each sticker has a border. A hypercube's tiles touch.
fn low(tiling: Tiling) -> Scale {
    let touching = Scale {
        packing: Packing::Low,
        ..Scale::new(BORDERED.across, BORDERED.down)
    };
    match tiling {
        Tiling::Faces => Scale {
            gap: Halves::new(WHOLE, 0),
            ..touching
        },
        Tiling::Slices => Scale {
            least_aisle: 1,
            ..touching
        },
        Tiling::Nested => Scale {
            least_aisle: WHOLE,
            ..touching
        },
    }
}

pub(super) fn scales(tiles: &Tiles, grain: Grain) -> Scales {
    let comfortable = tight(COMFORTABLE, grain);
    let bare = tight(BARE, Grain::BLOCKS);
    let plain = match grain.division {
        // The faces of a cross can be told apart by its outline, so they may touch.
        Division::Blocks if tiles.are_faces() => Scale {
            gap: Halves::new(1, 0),
            ..tight(BORDERED, grain)
        },
        Division::Blocks => tight(BORDERED, grain),
        Division::Lettered | Division::WholeCells | Division::Free => comfortable,
    };
    let least = match grain.medium {
        _ if grain.needs_whole_cells() => plain,
        // Pixels have room for a border at any pitch.
        Medium::Fine if !tiles.has_glue => bare,
        _ if grain.division == Division::Blocks => low(tiles.tiling()),
        Medium::Cells | Medium::Fine => plain,
    };
    let needs_borders = tiles.has_glue || grain.needs_whole_cells();
    Scales {
        thumbnail: bare,
        overview: if needs_borders { least } else { bare },
        least,
        plain,
        comfortable,
    }
}

pub(super) fn grown(mut scale: Scale, growth: Growth, grain: Grain) -> Option<Scale> {
    if !has_borders(scale) {
        return None;
    }
    let step = step(grain);
    match growth {
        _ if grain.division == Division::Free => return grown_square(scale, growth),
        Growth::Wider => {
            scale.pitch.across += step;
            scale.gap.across = scale.gap.across.max(WHOLE);
        }
        Growth::Taller => scale.pitch.down += step,
        Growth::WiderGaps => scale.gap.across += step,
        Growth::TallerGaps => scale.gap.down += step,
    }
    (is_nearly_square(scale.pitch, grain) && has_narrow_gaps(scale)).then_some(scale)
}

/// With no cells to keep to, stickers stay square and gaps equal.
fn grown_square(mut scale: Scale, growth: Growth) -> Option<Scale> {
    if growth != Growth::Taller || scale.pitch.down == TALLEST {
        return None;
    }
    scale.pitch.across += WHOLE;
    scale.pitch.down += 1;
    Some(scale)
}

/// A pitch may be a step away from square, or it could not grow one way at a time.
fn is_nearly_square(pitch: Halves, grain: Grain) -> bool {
    let height = WHOLE * pitch.down;
    pitch.down <= TALLEST
        && height <= pitch.across + MOST_TALLER
        && pitch.across <= height + MOST_WIDER * step(grain)
}

fn has_narrow_gaps(Scale { pitch, gap, .. }: Scale) -> bool {
    gap.across <= (pitch.across / GAP_DIVISOR).max(WHOLE)
        && gap.down <= (pitch.down / GAP_DIVISOR).max(WHOLE)
}

/// A step of zoom is the least change of height. The stickers are then square.
pub(super) fn zoomed(scale: Scale, steps: isize, overview: Scale, grain: Grain) -> Scale {
    let down = scale
        .pitch
        .down
        .saturating_add_signed(steps * step(grain) as isize);
    if down < BORDERED.down {
        return overview;
    }
    let down = down.min(TALLEST);
    Scale {
        gap: Halves::new(WHOLE, WHOLE),
        ..Scale::new(WHOLE * down, down)
    }
}
