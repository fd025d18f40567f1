//! Turning a picture into the terminal's bytes, as finely as a budget allows.

use super::abilities::Device;
use super::protocol::Placement;
use crate::render::raster::{Artwork, Image, Packing, PixelMap, Sampling, Tones, Window};
use crate::tui::widgets::Picture;
use ratatui::layout::Rect;

/// A screen with more pixels than this gets fewer, if the terminal will stretch them.
const AMPLE_PIXELS: f64 = 2_500_000.0;

/// How finely a picture is made.
#[derive(Clone, Copy)]
struct Finish {
    /// As in [`Tones`] and [`Window`].
    steps: u32,
    fineness: usize,
    /// The part of the screen's resolution.
    scale: f64,
    /// Roughly its bytes, where a sharp picture has 1.
    cost: f64,
}

impl Finish {
    const fn new(steps: u32, fineness: usize, scale: f64, cost: f64) -> Self {
        Self {
            steps,
            fineness,
            scale,
            cost,
        }
    }
}

/// The finest first.
const FINISHES: [Finish; 6] = [
    Finish::new(4, 3, 1.0, 2.4),
    Finish::new(2, 2, 1.0, 1.7),
    Finish::new(1, 1, 1.0, 1.0),
    Finish::new(1, 1, 0.7, 0.7),
    Finish::new(1, 1, 0.5, 0.5),
    Finish::new(1, 1, 0.3, 0.3),
];
/// The place of the last finish that has all the screen's pixels.
const SHARP: usize = 2;
/// A finer finish is tried only if it should fit in this part of the budget, so that pictures do not
/// go back and forth between two.
const HEADROOM: f64 = 0.85;

/// The bytes that a picture may take.
#[derive(Clone, Copy)]
pub struct Budget {
    pub bytes: usize,
    /// Whether it is better to blur the picture than to take more.
    pub is_strict: bool,
}

/// A picture, less the runs of cells in which text covers it.
#[derive(Clone, PartialEq)]
pub struct Exhibit {
    pub picture: Picture,
    pub holes: Vec<Rect>,
}

/// Makes the pictures for one part of the screen, each from what it learnt of the last.
#[derive(Default)]
pub struct Studio {
    /// The last map, and what it was made from.
    mapped: Option<(Artwork, PixelMap)>,
    /// What the last picture would have cost if it had been sharp.
    sharp_bytes: f64,
    finish: usize,
}

impl Studio {
    pub fn make(&mut self, exhibit: &Exhibit, id: u32, device: &Device, budget: Budget) -> String {
        let may_blur = budget.is_strict && device.protocol.is_scaled();
        let coarsest = if may_blur { FINISHES.len() - 1 } else { SHARP };
        let area = exhibit.picture.area;
        self.finish = self.finest_within(budget).min(self.finish).min(coarsest);
        loop {
            let finish = FINISHES[self.finish];
            let image = self.image(exhibit, device, finish);
            let placement = Placement { area, id };
            let bytes = device
                .protocol
                .show(&image, placement, Packing::Small, device.host);
            self.sharp_bytes = bytes.len() as f64 / finish.cost;
            if bytes.len() <= budget.bytes || self.finish == coarsest {
                return bytes;
            }
            self.finish = self.finest_within(budget).clamp(self.finish + 1, coarsest);
        }
    }

    /// A frame of an animation on a fast link is soon replaced, so time matters more than bytes. The
    /// first answers a key, and is made smaller still if the terminal will stretch it.
    pub fn sketch(
        &mut self,
        exhibit: &Exhibit,
        id: u32,
        device: &Device,
        is_first: bool,
    ) -> String {
        let finish = if is_first && device.protocol.is_scaled() {
            SHARP + 1
        } else {
            SHARP
        };
        let image = self.image(exhibit, device, FINISHES[finish]);
        let area = exhibit.picture.area;
        device
            .protocol
            .show(&image, Placement { area, id }, Packing::Quick, device.host)
    }

    fn finest_within(&self, budget: Budget) -> usize {
        let most_cost = budget.bytes as f64 * HEADROOM / self.sharp_bytes;
        let mut finishes = FINISHES.iter();
        let found = finishes.position(|finish| finish.cost <= most_cost);
        found.unwrap_or(FINISHES.len() - 1)
    }

    fn image(&mut self, exhibit: &Exhibit, device: &Device, finish: Finish) -> Image {
        let picture = &exhibit.picture;
        let window = window(picture, device, finish);
        let tones = Tones {
            steps: finish.steps,
            colours: device.colours,
        };
        let mut image = Image::new(self.map(&picture.artwork, window), &picture.artwork, tones);
        let area = picture.area;
        let cell_width = window.width / usize::from(area.width);
        let cell_height = window.height / usize::from(area.height);
        for hole in &exhibit.holes {
            let left = usize::from(hole.x - area.x) * cell_width;
            let top = usize::from(hole.y - area.y) * cell_height;
            let right = left + usize::from(hole.width) * cell_width;
            image.clear(left..right, top..top + cell_height);
        }
        image
    }

    fn map(&mut self, artwork: &Artwork, window: Window) -> &PixelMap {
        self.mapped
            .take_if(|(mapped, map)| map.window() != window || !mapped.has_outlines_of(artwork));
        let (_, map) = self
            .mapped
            .get_or_insert_with(|| (artwork.clone(), PixelMap::new(artwork, window)));
        map
    }
}

fn window(picture: &Picture, device: &Device, finish: Finish) -> Window {
    let mut scale = finish.scale;
    if device.protocol.is_scaled() {
        scale *= (AMPLE_PIXELS / device.pixels() as f64).sqrt().min(1.0);
    }
    let cell_width = (device.cell.width as f64 * scale).round().max(1.0) as usize;
    let cell_height = (device.cell.height as f64 * scale).round().max(1.0) as usize;
    let page = picture.artwork.scene.size;
    Window {
        page: Sampling {
            width: page.columns * cell_width,
            height: page.rows * cell_height,
        },
        left: picture.scroll.x * cell_width,
        top: picture.scroll.y * cell_height,
        width: usize::from(picture.area.width) * cell_width,
        height: usize::from(picture.area.height) * cell_height,
        fineness: finish.fineness,
    }
}
