//! Sharing a page between several titled figures, by what each holds.

use super::camera::Shot;
use super::layout::{Needs, Places, Plot};
use crate::geometry::Point2;
use crate::render::scene::CELL_HEIGHT;

/// What showing the backs too is worth, as a factor on the size of the fronts.
const WORTH_OF_BACKS: f64 = 1.35;

/// The favoured figure takes at most this much of the page's width.
const FAVOURED_SHARE: f64 = 0.48;

/// Where one of the figures is drawn.
pub struct Hanging {
    pub index: usize,
    pub needs: Needs,
    pub places: Places,
}

/// Hangs the figures in rows, but for a favoured one, which is large and has its names. Zooming in
/// leaves out the last ones.
pub fn hang(all: &[Needs], shot: Shot) -> Vec<Hanging> {
    let mut indices: Vec<usize> = (0..all.len()).collect();
    indices.sort_by_key(|&index| Some(index) != shot.favoured);
    let kept = (all.len() as f64 / shot.zoom.max(1.0).powi(2)).round() as usize;
    indices.truncate(kept.max(1));
    let shot = Shot {
        zoom: shot.zoom.min(1.0),
        ..shot
    };
    let page = Plot::page(shot);
    match indices[..] {
        [only] => vec![hang_large(all, only, page, shot)],
        [first, ref others @ ..] if Some(first) == shot.favoured => {
            let width = (page.width * FAVOURED_SHARE).min(page.height * 1.1);
            let mut hung = vec![hang_large(all, first, columns(page, 0.0, width), shot)];
            let rest = columns(page, width, page.width - width);
            hung.extend(in_best_rows(all, others, rest, shot));
            hung
        }
        _ => in_best_rows(all, &indices, page, shot),
    }
}

fn hang_large(all: &[Needs], index: usize, plot: Plot, shot: Shot) -> Hanging {
    let needs = all[index];
    let places = under_title(plot).share(needs, shot);
    Hanging {
        index,
        needs,
        places,
    }
}

fn in_best_rows(all: &[Needs], indices: &[usize], plot: Plot, shot: Shot) -> Vec<Hanging> {
    let choices =
        (1..=indices.len()).map(|length| in_rows(all, indices.chunks(length), plot, shot));
    choices
        .max_by(|a, b| worth(a).total_cmp(&worth(b)))
        .unwrap_or_default()
}

/// The width of the smallest stickers, which decides how well they all read.
fn worth(hung: &[Hanging]) -> f64 {
    let widths = hung.iter().map(|one| {
        let width = one.needs.grain * one.places.front.scale;
        match one.places.back {
            Some(_) => width * WORTH_OF_BACKS,
            None => width,
        }
    });
    widths.fold(f64::MAX, f64::min)
}

/// A figure with finer stickers gets more room, though not in proportion: each has a title.
fn weight(needs: Needs) -> f64 {
    needs.grain.powf(-0.35)
}

/// Either all have their backs or none has.
fn in_rows<'a>(
    all: &[Needs],
    rows: impl Iterator<Item = &'a [usize]> + Clone,
    plot: Plot,
    shot: Shot,
) -> Vec<Hanging> {
    let weights = |row: &'a [usize]| row.iter().map(|&index| weight(all[index]));
    let widest = rows
        .clone()
        .map(|row| weights(row).sum())
        .fold(0.0, f64::max);
    let height = plot.height / rows.clone().count() as f64;
    let mut plots = Vec::new();
    for (number, row) in rows.enumerate() {
        let y = plot.centre.y - plot.height / 2.0 + (number as f64 + 0.5) * height;
        let mut left = plot.centre.x - weights(row).sum::<f64>() / widest * plot.width / 2.0;
        for &index in row {
            let width = weight(all[index]) / widest * plot.width;
            let centre = Point2::new(left + width / 2.0, y);
            plots.push((
                index,
                under_title(Plot {
                    centre,
                    width,
                    height,
                }),
            ));
            left += width;
        }
    }
    let hung = hang_small(all, &plots, |plot, needs| plot.share(needs, shot));
    if hung.iter().all(|one| one.places.back.is_some()) {
        return hung;
    }
    hang_small(all, &plots, |plot, needs| plot.alone(needs, shot.zoom))
}

fn hang_small(
    all: &[Needs],
    plots: &[(usize, Plot)],
    place: impl Fn(Plot, Needs) -> Places,
) -> Vec<Hanging> {
    let mut hung = Vec::new();
    for &(index, plot) in plots {
        let needs = Needs {
            named_reach: None,
            ..all[index]
        };
        let places = place(plot, needs);
        hung.push(Hanging {
            index,
            needs,
            places,
        });
    }
    hung
}

fn columns(page: Plot, left: f64, width: f64) -> Plot {
    let centre = Point2::new(left + width / 2.0, page.centre.y);
    Plot {
        centre,
        width,
        ..page
    }
}

fn under_title(plot: Plot) -> Plot {
    Plot {
        centre: plot.centre.moved(0.0, CELL_HEIGHT / 2.0),
        height: plot.height - CELL_HEIGHT,
        ..plot
    }
}
