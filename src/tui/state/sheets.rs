//! Rasterised views. They are made when first needed and then kept, which changes nothing but the
//! time taken.

use super::room::WHOLE_CELL_SCALE;
use crate::puzzle::Piece;
use crate::render::{Sheet, View};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// How many rasters are kept for each view of the puzzle. The panel and the hints, as they come and
/// go, give a view about this many sizes.
const KEPT_PER_VIEW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Net {
        scale: usize,
    },
    /// The faces in one row, each `pitch` stickers wide.
    Strip {
        pitch: usize,
    },
}

/// One of a puzzle's views, in a form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub view: usize,
    pub form: Form,
}

/// A drawing in pixels.
pub struct Raster {
    drawing: Drawing,
    pub sheet: Sheet,
    /// The places that it shows, each once.
    pub places: Vec<Piece>,
}

impl Raster {
    fn new(views: &[View], drawing: Drawing) -> Self {
        let figure = &views[drawing.view].figure;
        let sheet = match drawing.form {
            Form::Net { scale } => figure.draw(scale),
            Form::Strip { pitch } => figure
                .strip(pitch)
                .expect("only a view that has a strip is placed as one")
                .draw(WHOLE_CELL_SCALE),
        };
        let mut places: Vec<Piece> = sheet.slots.iter().map(|slot| slot.place).collect();
        places.sort_unstable();
        places.dedup();
        Self {
            drawing,
            sheet,
            places,
        }
    }
}

/// The latest rasters of one puzzle's views.
#[derive(Default)]
pub struct Sheets {
    kept: RefCell<VecDeque<Rc<Raster>>>,
}

impl Sheets {
    pub fn raster(&self, views: &[View], drawing: Drawing) -> Rc<Raster> {
        let mut kept = self.kept.borrow_mut();
        if let Some(known) = kept.iter().find(|raster| raster.drawing == drawing) {
            return known.clone();
        }
        let raster = Rc::new(Raster::new(views, drawing));
        kept.push_front(raster.clone());
        kept.truncate(KEPT_PER_VIEW * views.len());
        raster
    }
}
