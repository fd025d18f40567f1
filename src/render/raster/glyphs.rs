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

/// The samples along each edge of a cell.
pub const TOP_EDGE: u64 = !bottom(7);
pub const BOTTOM_EDGE: u64 = bottom(1);
pub const LEFT_EDGE: u64 = left(1);
pub const RIGHT_EDGE: u64 = !left(7);

/// A way to divide a cell in two.
struct Block {
    symbol: char,
    inked: u64,
    /// The glyph that inks the rest of the cell, if every font has one.
    opposite: Option<char>,
}

const fn block(symbol: char, inked: u64, opposite: Option<char>) -> Block {
    Block {
        symbol,
        inked,
        opposite,
    }
}

/// With their colours exchanged too, these are all the quadrant and eighth blocks.
const BLOCKS: [Block; 19] = [
    block('▄', bottom(4), Some('▀')),
    block('▌', left(4), Some('▐')),
    block('▁', bottom(1), None),
    block('▂', bottom(2), None),
    block('▃', bottom(3), None),
    block('▅', bottom(5), None),
    block('▆', bottom(6), None),
    block('▇', bottom(7), Some('▔')),
    block('▏', left(1), None),
    block('▎', left(2), None),
    block('▍', left(3), None),
    block('▋', left(5), None),
    block('▊', left(6), None),
    block('▉', left(7), Some('▕')),
    block('▘', TOP_LEFT, Some('▟')),
    block('▝', TOP_RIGHT, Some('▙')),
    block('▖', BOTTOM_LEFT, Some('▜')),
    block('▗', BOTTOM_RIGHT, Some('▛')),
    block('▚', TOP_LEFT | BOTTOM_RIGHT, Some('▞')),
];

/// What one cell shows. A cell of one colour is a space.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph<C> {
    pub symbol: char,
    /// The samples that have the foreground's colour.
    pub inked: u64,
    pub foreground: C,
    pub background: C,
}

impl<C: Copy + PartialEq> Glyph<C> {
    pub fn plain(colour: C) -> Self {
        Self {
            symbol: ' ',
            inked: 0,
            foreground: colour,
            background: colour,
        }
    }

    /// The same glyph in other colours.
    pub fn map<D: Copy + PartialEq>(self, recolour: impl Fn(C) -> D) -> Glyph<D> {
        let foreground = recolour(self.foreground);
        let background = recolour(self.background);
        if foreground == background {
            return Glyph::plain(background);
        }
        Glyph {
            symbol: self.symbol,
            inked: self.inked,
            foreground,
            background,
        }
    }

    /// The same picture with the body as its foreground, if there is a glyph for that. Cells that
    /// share a foreground cost fewer bytes, and a terminal fills a background more surely than a font does.
    pub(super) fn with_foreground(self, body: C) -> Self {
        if self.background != body {
            return self;
        }
        let block = BLOCKS.iter().find(|block| block.symbol == self.symbol);
        match block.and_then(|block| block.opposite) {
            Some(symbol) => Self {
                symbol,
                inked: !self.inked,
                foreground: body,
                background: self.foreground,
            },
            None => self,
        }
    }
}

/// The samples of a cell that have one colour, and how much each of them counts.
#[derive(Clone, Copy)]
pub struct Area<C> {
    pub colour: C,
    pub samples: u64,
    pub weight: u32,
}

impl<C> Area<C> {
    #[inline]
    fn score(&self, samples: u64) -> u32 {
        (self.samples & samples).count_ones() * self.weight
    }
}

/// A glyph or a colour, and the weight of the samples that it gets right.
#[derive(Clone, Copy)]
pub struct Scored<T> {
    pub choice: T,
    pub score: u32,
}

/// The glyph that gets the most weight right. The areas must fill the cell.
pub fn best_glyph<C: Copy + PartialEq>(areas: &[Area<C>]) -> Glyph<C> {
    let whole = best_colour(areas, u64::MAX);
    let mut best_score = whole.score;
    let mut best = Glyph::plain(whole.choice);
    if areas.len() == 1 {
        return best;
    }
    for block in &BLOCKS {
        let foreground = best_colour(areas, block.inked);
        let background = best_colour(areas, !block.inked);
        if foreground.score + background.score > best_score {
            best_score = foreground.score + background.score;
            best = Glyph {
                symbol: block.symbol,
                inked: block.inked,
                foreground: foreground.choice,
                background: background.choice,
            };
        }
    }
    best
}

#[inline]
fn best_colour<C: Copy>(areas: &[Area<C>], samples: u64) -> Scored<C> {
    let mut best = Scored {
        choice: areas[0].colour,
        score: 0,
    };
    for area in areas {
        let score = area.score(samples);
        if score > best.score {
            let choice = area.colour;
            best = Scored { choice, score };
        }
    }
    best
}

/// The best glyph that shows one sticker on the body, and keeps it off the `barred` samples.
pub fn best_glyph_on<C: Copy + PartialEq>(
    body: Area<C>,
    sticker: Area<C>,
    barred: u64,
) -> Scored<Glyph<C>> {
    let mut best = Scored {
        choice: Glyph::plain(body.colour),
        score: body.score(u64::MAX),
    };
    if barred == 0 && sticker.score(u64::MAX) > best.score {
        best.choice = Glyph::plain(sticker.colour);
        best.score = sticker.score(u64::MAX);
    }
    for block in &BLOCKS {
        for (shown, foreground, background) in [
            (block.inked, sticker.colour, body.colour),
            (!block.inked, body.colour, sticker.colour),
        ] {
            let score = sticker.score(shown) + body.score(!shown);
            // A sliver at the side of a cell looks like a spike.
            let is_sliver = shown == LEFT_EDGE || shown == RIGHT_EDGE;
            if shown & barred == 0 && score > best.score && !is_sliver {
                let choice = Glyph {
                    symbol: block.symbol,
                    inked: block.inked,
                    foreground,
                    background,
                };
                best = Scored { choice, score };
            }
        }
    }
    best
}
