//! Sharing a page between figures, and between their fronts and backs.

use super::camera::Shot;
use super::eye::{Reach, Spot};
use crate::geometry::Point2;
use crate::render::scene::{CELL_HEIGHT, CELL_WIDTH, Medium};

/// Room for names, at each side of a figure and above and below it.
const NAME_WIDTH: f64 = 3.25 * CELL_WIDTH;
const NAME_HEIGHT: f64 = CELL_HEIGHT;
/// The same, around a figure that has none.
const BARE_MARGIN: f64 = CELL_WIDTH / 2.0;
/// A figure with less height than this to itself gets no names.
const LEAST_NAMED: f64 = 10.0 * CELL_HEIGHT;

/// Where the two cannot both be full size, the front takes this much of their room.
const FRONT_SHARE: f64 = 0.56;
/// A back that is lower than this is not worth its room.
const LEAST_BACK: f64 = 6.0 * CELL_HEIGHT;

/// A rectangle of the page.
#[derive(Clone, Copy, Debug)]
pub struct Plot {
    centre: Point2,
    width: f64,
    height: f64,
}

/// Where one figure is drawn.
pub struct Places {
    pub front: Spot,
    pub back: Option<Spot>,
    pub has_names: bool,
}

/// How well a page shows a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Stature {
    /// It can be compared only with that of the same puzzle on another page.
    pub scale: f64,
    pub has_back: bool,
}

/// What a figure needs.
#[derive(Clone, Copy)]
pub struct Needs {
    pub reach: Reach,
    /// The width of a usual sticker, if the figure has a back.
    pub grain: Option<f64>,
}

impl Plot {
    pub fn page(shot: Shot) -> Self {
        let width = shot.size.width();
        let height = shot.size.height();
        Self {
            centre: Point2::new(width / 2.0, height / 2.0),
            width,
            height,
        }
    }

    fn has_names(self) -> bool {
        self.height >= LEAST_NAMED && self.width >= LEAST_NAMED
    }

    fn margin(self) -> Reach {
        if self.has_names() {
            Reach {
                across: NAME_WIDTH,
                down: NAME_HEIGHT,
            }
        } else {
            Reach {
                across: BARE_MARGIN,
                down: BARE_MARGIN,
            }
        }
    }

    /// The sum of the scales of some figures in a row, and of as many in a column.
    fn scales(self, reach: Reach, count: f64) -> Reach {
        let margin = self.margin();
        Reach {
            across: (self.width / 2.0 - count * margin.across).max(1.0) / reach.across,
            down: (self.height / 2.0 - count * margin.down).max(1.0) / reach.down,
        }
    }

    /// The front alone, as large as fits.
    pub fn alone(self, reach: Reach, zoom: f64) -> Places {
        let most = self.scales(reach, 1.0);
        Places {
            front: Spot {
                centre: self.centre,
                scale: most.across.min(most.down) * zoom,
            },
            back: None,
            has_names: self.has_names(),
        }
    }

    /// The same for a figure with gaps in it, which hold its names.
    pub fn snugly(self, reach: Reach, zoom: f64) -> Places {
        let across = (self.width / 2.0 - BARE_MARGIN).max(1.0) / reach.across;
        let down = (self.height / 2.0 - BARE_MARGIN).max(1.0) / reach.down;
        let mut places = self.alone(reach, zoom);
        places.front.scale = across.min(down) * zoom;
        places
    }

    /// The front, with the back beside or below it if that can be read. Zooming in takes the back's
    /// room first.
    pub fn share(self, needs: Needs, shot: Shot) -> Places {
        let reach = needs.reach;
        let most = self.alone(reach, 1.0).front.scale;
        let both = self.scales(reach, 2.0);
        let sum = both.across.max(both.down);
        let fitted = most.min(sum * FRONT_SHARE);
        if !needs.is_worth_a_back(fitted.min(sum - fitted), shot.medium) {
            return self.alone(reach, shot.zoom);
        }
        let front = fitted * shot.zoom;
        let back = (sum - front).min(fitted.min(sum - fitted) * shot.zoom);
        if shot.zoom > 1.0 && !needs.is_worth_a_back(back, shot.medium) {
            return self.alone(reach, front / most);
        }
        // Each stands off the centre by the other's half, with the spare room spread evenly.
        let spare = (sum - front - back) / 3.0;
        let margin = self.margin();
        let off_centre = |scale: f64, sign: f64| {
            if both.across >= both.down {
                let across = (scale + spare) * reach.across + margin.across;
                self.centre.moved(sign * across, 0.0)
            } else {
                let down = (scale + spare) * reach.down + margin.down;
                self.centre.moved(0.0, sign * down)
            }
        };
        Places {
            front: Spot {
                centre: off_centre(back, -1.0),
                scale: front,
            },
            back: Some(Spot {
                centre: off_centre(front, 1.0),
                scale: back,
            }),
            has_names: self.has_names(),
        }
    }

    /// Equal plots for some figures, in the rows that show them best: with their backs if possible,
    /// and then as large as possible. Each leaves a line above it for a title.
    pub fn split(self, count: usize, needs: Needs, shot: Shot) -> Vec<Self> {
        let worth = |plots: &Vec<Self>| {
            let places = plots[0].share(needs, Shot { zoom: 1.0, ..shot });
            places.front.scale + places.back.map_or(0.0, |back| back.scale)
        };
        (1..=count)
            .map(|columns| self.in_columns(count, columns))
            .max_by(|a, b| worth(a).total_cmp(&worth(b)))
            .unwrap_or_default()
    }

    /// A last row that is not full is centred.
    fn in_columns(self, count: usize, columns: usize) -> Vec<Self> {
        let width = self.width / columns as f64;
        let height = self.height / count.div_ceil(columns) as f64;
        let mut plots = Vec::new();
        for index in 0..count {
            let row = index / columns;
            let in_row = columns.min(count - row * columns);
            let from_middle = (index % columns) as f64 - (in_row - 1) as f64 / 2.0;
            plots.push(Self {
                centre: Point2 {
                    x: self.centre.x + from_middle * width,
                    y: (row as f64 + 0.5) * height + CELL_HEIGHT / 2.0,
                },
                width,
                height: height - CELL_HEIGHT,
            });
        }
        plots
    }
}

impl Needs {
    fn is_worth_a_back(self, scale: f64, medium: Medium) -> bool {
        let least_sticker = match medium {
            Medium::Cells => 17.0,
            Medium::Fine => 14.0,
        };
        let is_legible = self
            .grain
            .is_some_and(|grain| grain * scale >= least_sticker);
        is_legible && 2.0 * self.reach.down * scale >= LEAST_BACK
    }
}

impl Places {
    /// The middle of the line above the front and its names.
    pub fn above(&self, spot: Spot, reach: Reach) -> Point2 {
        let names = if self.has_names { NAME_HEIGHT } else { 0.0 };
        let height = spot.scale * reach.down + names + CELL_HEIGHT * 0.6;
        spot.centre.moved(0.0, -height)
    }
}
