//! The flat views that a cube has besides its net. Each is laid out when it is first shown.

use crate::model::{Cut, Grid, Mesh};
use crate::render::{Figure, View, ViewKind};
use std::sync::OnceLock;

#[derive(Debug, Default)]
pub struct OtherViews {
    quick: OnceLock<View>,
    flat: OnceLock<View>,
}

impl OtherViews {
    /// Whether a kind is one of these, and can show a shape.
    pub fn suits(kind: ViewKind, mesh: &Mesh) -> bool {
        grid_for(kind, mesh).is_some()
    }

    pub fn get(&self, kind: ViewKind, mesh: &Mesh, title: &str) -> Option<&View> {
        let grid = grid_for(kind, mesh)?;
        let view = if kind == ViewKind::Quick {
            self.quick
                .get_or_init(|| titled(title, Figure::quick(mesh, grid)))
        } else {
            self.flat
                .get_or_init(|| titled(title, Figure::flat(mesh, grid)))
        };
        Some(view)
    }
}

fn grid_for(kind: ViewKind, mesh: &Mesh) -> Option<&Grid> {
    match (kind, mesh.cut()) {
        (ViewKind::Quick, Cut::Grid(grid)) if grid.dimensions() == 3 => Some(grid),
        (ViewKind::Flat, Cut::Grid(grid)) => Some(grid),
        _ => None,
    }
}

fn titled(title: &str, figure: Figure) -> View {
    View {
        title: title.to_owned(),
        help: String::new(),
        figure,
    }
}
