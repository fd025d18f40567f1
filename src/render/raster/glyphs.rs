//! Choosing the block glyph and the two colours that best show one cell.
//!
//! A set of the cell's 8x8 samples is a word of 64 bits: the top row in the lowest byte, and the left
//! column in the lowest bit of each.

/// The samples along each side of a cell.
pub const SIDE: usize = 8;

const TOP_LEFT: u64 = 0x0000_0000_0f0f_0f0f;
const TOP_RIGHT: u64 = TOP_LEFT << 4;
const BOTTOM_LEFT: u64 = TOP_LEFT << 32;
const BOTTOM_RIGHT: u64 = TOP_RIGHT << 32;

const fn bottom(eighths: u32) -> u64 {
    u64::MAX << (64 - 8 * eighths)
}

const fn left(eighths: u32) -> u64 {
    0x0101_0101_0101_0101 * ((1 << eighths) - 1)
}

/// Each glyph and the samples that it inks. With its colours exchanged, each is one more of the
/// quadrant and eighth blocks.
const BLOCKS: [(char, u64); 19] = [
    ('▄', bottom(4)),
    ('▌', left(4)),
    ('▁', bottom(1)),
    ('▂', bottom(2)),
    ('▃', bottom(3)),
    ('▅', bottom(5)),
    ('▆', bottom(6)),
    ('▇', bottom(7)),
    ('▏', left(1)),
    ('▎', left(2)),
    ('▍', left(3)),
    ('▋', left(5)),
    ('▊', left(6)),
    ('▉', left(7)),
    ('▘', TOP_LEFT),
    ('▝', TOP_RIGHT),
    ('▖', BOTTOM_LEFT),
    ('▗', BOTTOM_RIGHT),
    ('▚', TOP_LEFT | BOTTOM_RIGHT),
];

/// What one cell shows. A cell of one colour is a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<C> {
    pub symbol: char,
    pub foreground: C,
    pub background: C,
}

/// The samples of a cell that have one colour, and how much each of them counts.
#[derive(Clone, Copy)]
pub struct Area<C> {
    pub colour: C,
    pub samples: u64,
    pub weight: u32,
}

struct Choice<C> {
    colour: C,
    score: u32,
}

/// The glyph that gets the most weight right. The areas must fill the cell.
pub fn best_glyph<C: Copy + PartialEq>(areas: &[Area<C>]) -> Glyph<C> {
    let whole = best_colour(areas, u64::MAX);
    let mut best_score = whole.score;
    let mut best = Glyph {
        symbol: ' ',
        foreground: whole.colour,
        background: whole.colour,
    };
    if areas.len() == 1 {
        return best;
    }
    for (symbol, inked) in BLOCKS {
        let foreground = best_colour(areas, inked);
        let background = best_colour(areas, !inked);
        if foreground.score + background.score > best_score {
            best_score = foreground.score + background.score;
            best = Glyph {
                symbol,
                foreground: foreground.colour,
                background: background.colour,
            };
        }
    }
    best
}

#[inline]
fn best_colour<C: Copy>(areas: &[Area<C>], samples: u64) -> Choice<C> {
    let mut best = Choice {
        colour: areas[0].colour,
        score: 0,
    };
    for area in areas {
        let score = (area.samples & samples).count_ones() * area.weight;
        if score > best.score {
            let colour = area.colour;
            best = Choice { colour, score };
        }
    }
    best
}
