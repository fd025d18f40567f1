//! Nets of cubes in any dimension. Grip `i` of `D` points along axis `i`, and grip `D + i` against it.

use super::tiles::{SEAMS, Span, Tile};
use super::{Slot, Tiles};
use crate::puzzle::{Facet, Piece, Signatures};

/// The faces of a cube's cross: the grip, its column and row, and the grips to the right of it and below it.
const CROSS: [(usize, (usize, usize), usize, usize); 6] = {
    let (r, u, f, l, d, b) = (0, 1, 2, 3, 4, 5);
    [
        (u, (1, 0), r, f),
        (l, (0, 1), f, d),
        (f, (1, 1), r, d),
        (r, (2, 1), b, d),
        (b, (3, 1), l, d),
        (d, (1, 2), r, b),
    ]
};

fn span(tiles: usize, side: usize, gaps: usize, lines: usize) -> Span {
    Span {
        stickers: tiles * side,
        gaps: tiles + gaps,
        lines,
    }
}

fn squares(side: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..side).flat_map(move |row| (0..side).map(move |column| (column, row)))
}

struct Grid<'a> {
    size: usize,
    names: &'a [String],
    signatures: &'a Signatures,
}

impl Grid<'_> {
    fn opposite(&self, grip: usize) -> usize {
        (grip + self.names.len() / 2) % self.names.len()
    }

    /// A square of one cell's stickers. `fixed` gives the layer, counted from a grip, on each remaining axis.
    fn tile(
        &self,
        cell: usize,
        (right, down): (usize, usize),
        fixed: &[(usize, usize)],
        at: (Span, Span),
    ) -> Tile {
        let slot = |(column, row): (usize, usize)| {
            let mut signature = vec![crate::puzzle::Symbol::ON; self.names.len()];
            for &(grip, layer) in [
                (cell, 0),
                (self.opposite(right), column),
                (self.opposite(down), row),
            ]
            .iter()
            .chain(fixed)
            {
                signature[grip] = crate::puzzle::Symbol::layer(layer);
                signature[self.opposite(grip)] =
                    crate::puzzle::Symbol::layer(self.size - 1 - layer);
            }
            Some(Slot {
                place: self.signatures.find(&signature)?,
                facet: Facet::new(cell),
            })
        };
        let middle = fixed.iter().all(|&(_, layer)| layer == self.size / 2);
        let name = middle.then(|| self.names[cell].clone());
        Tile {
            left: at.0,
            top: at.1,
            cells: squares(self.size).map(slot).collect(),
            name,
            heading: None,
        }
    }

    fn cross(&self) -> Vec<Tile> {
        let at = |(column, row)| (span(column, self.size, 0, 0), span(row, self.size, 0, 0));
        CROSS
            .iter()
            .map(|&(face, place, right, down)| self.tile(face, (right, down), &[], at(place)))
            .collect()
    }

    /// Slices from front to back through the inner cell and the four beside it, then the other three cells in a row.
    fn slices(&self) -> Vec<Tile> {
        let (n, (r, u, f, o, l, d, b, i)) = (self.size, (0, 1, 2, 3, 4, 5, 6, 7));
        let mut tiles = Vec::new();
        let mut head = |mut tile: Tile, text: Option<String>, wide: usize| {
            tile.heading = text.map(|text| {
                (
                    text,
                    Span {
                        stickers: wide * n,
                        gaps: wide - 1,
                        lines: 0,
                    },
                )
            });
            tiles.push(tile);
        };
        for slice in 0..n {
            let at = |column: usize, row: usize| {
                (
                    span(3 * slice + column, n, 2 * slice, 0),
                    span(row, n, 0, 1),
                )
            };
            let title = match slice {
                0 => "front".to_owned(),
                _ if slice == n - 1 => "back".to_owned(),
                _ if n == 3 => "middle".to_owned(),
                _ => format!("slice {}", slice + 1),
            };
            let blank = Tile {
                left: at(0, 0).0,
                top: at(0, 0).1,
                cells: Vec::new(),
                name: None,
                heading: None,
            };
            head(blank, Some(title), 3);
            for (cell, axes, column, row) in [
                (u, (r, i), 1, 0),
                (l, (i, d), 0, 1),
                (i, (r, d), 1, 1),
                (r, (o, d), 2, 1),
                (d, (r, o), 1, 2),
            ] {
                head(
                    self.tile(cell, axes, &[(f, slice)], at(column, row)),
                    None,
                    1,
                );
            }
        }
        for (place, (cell, first)) in [(f, o), (o, f), (b, i)].into_iter().enumerate() {
            for slice in 0..n {
                let at = (
                    span(place * n + slice, n, place * (n - 1), 0),
                    span(3, n, 0, 2),
                );
                let tile = Tile {
                    name: None,
                    ..self.tile(cell, (r, d), &[(first, slice)], at)
                };
                head(tile, (slice == 0).then(|| self.names[cell].clone()), n);
            }
        }
        tiles
    }

    /// Each cell on its own, as squares within squares: its axes go across and down in turn.
    fn nested(&self) -> Vec<Tile> {
        let (n, dimensions) = (self.size, self.names.len() / 2);
        let outer = dimensions - 3;
        let (wide, high) = (n.pow(outer.div_ceil(2) as u32), n.pow(outer as u32 / 2));
        // A wider gap falls between the squares of each level.
        let extra = |tile: usize| {
            (1..outer)
                .map(|level| tile / n.pow(level as u32))
                .sum::<usize>()
        };
        let columns = (40 / (wide * (n + 1))).max(2);
        let mut tiles = Vec::new();
        for place in 0..2 * dimensions {
            let cell = place / 2 + place % 2 * dimensions;
            let axes: Vec<usize> = (0..dimensions).filter(|&axis| axis != place / 2).collect();
            let (column, row) = (place % columns, place / columns);
            for (x, y) in (0..high).flat_map(|y| (0..wide).map(move |x| (x, y))) {
                let layer = |level: usize| [x, y][level % 2] / n.pow(level as u32 / 2) % n;
                let fixed: Vec<(usize, usize)> = (0..outer)
                    .map(|level| (axes[level + 2], layer(level)))
                    .collect();
                let left = span(
                    column * wide + x,
                    n,
                    column * (extra(wide) + 1) + extra(x),
                    0,
                );
                let top = span(row * high + y, n, row * extra(high - 1) + extra(y), row + 1);
                let tile = self.tile(cell, (axes[0], self.opposite(axes[1])), &fixed, (left, top));
                let width = Span {
                    stickers: wide * n,
                    gaps: wide - 1 + extra(wide - 1),
                    lines: 0,
                };
                let heading = (x + y == 0).then(|| (self.names[cell].clone(), width));
                tiles.push(Tile {
                    name: None,
                    heading,
                    ..tile
                });
            }
        }
        tiles
    }
}

/// The net of a cube with `size` layers and these grips.
pub fn grid_view(size: usize, names: &[String], signatures: &Signatures) -> Tiles {
    let grid = Grid {
        size,
        names,
        signatures,
    };
    let tiles = match names.len() / 2 {
        3 => grid.cross(),
        4 => grid.slices(),
        _ => grid.nested(),
    };
    Tiles {
        side: size,
        tiles,
        faces: names.len() == 6,
        seams: SEAMS,
    }
}

/// A cube's cross with the same pattern on each face. Each word of the pattern names the other grips of a piece:
/// N, E, S and W beside the face, and O opposite it. `*` is the piece with the face's grip alone, and `.` a gap.
pub fn pattern_view(
    pattern: &str,
    names: &[String],
    find: impl Fn(&[usize]) -> Option<Piece>,
) -> Result<Tiles, String> {
    let rows: Vec<Vec<&str>> = pattern
        .lines()
        .map(|row| row.split_whitespace().collect::<Vec<_>>())
        .filter(|row| !row.is_empty())
        .collect();
    let side = rows.len();
    if !(1..=32).contains(&side) || rows.iter().any(|row| row.len() != side) {
        return Err("a pattern is a square of words, at most 32 on a side".to_owned());
    }
    let face = |&(face, (column, row), east, south): &(usize, (usize, usize), usize, usize)| {
        let grip = |letter: char| match letter {
            'N' => Ok((south + 3) % 6),
            'E' => Ok(east),
            'S' => Ok(south),
            'W' => Ok((east + 3) % 6),
            'O' => Ok((face + 3) % 6),
            '*' => Ok(face),
            _ => Err(format!(
                "{} in a pattern is none of N, E, S, W, O, `*` and `.`",
                crate::text::quoted(&letter.to_string())
            )),
        };
        let cell = |word: &&str| {
            if *word == "." {
                return Ok(None);
            }
            let grips: Vec<usize> = word
                .chars()
                .chain(['*'])
                .map(grip)
                .collect::<Result<_, _>>()?;
            let position = find(&grips)
                .ok_or_else(|| format!("no piece has the grips `{word}` of this pattern"))?;
            Ok::<_, String>(Some(Slot {
                place: position,
                facet: Facet::new(face),
            }))
        };
        let cells: Vec<Option<Slot>> = rows.iter().flatten().map(cell).collect::<Result<_, _>>()?;
        let name = Some(names[face].clone());
        Ok(Tile {
            left: span(column, side, 0, 0),
            top: span(row, side, 0, 0),
            cells,
            name,
            heading: None,
        })
    };
    Ok(Tiles {
        side,
        tiles: CROSS.iter().map(face).collect::<Result<_, String>>()?,
        faces: true,
        seams: SEAMS,
    })
}
