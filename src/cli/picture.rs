//! `picture`: a puzzle after some moves, as a PNG or SVG file.

use super::apply::read_moves;
use super::arguments::{Picture, PictureFormat, level_to_play};
use super::output;
use crate::catalog::Kit;
use crate::limits::{Limit, PICTURE_SIDE};
use crate::render::raster::{
    Artwork, Image, MOST_COLOURS, Packing, PixelMap, Sampling, Tones, Window, png, svg,
};
use crate::render::{Look, ViewKind};
use crate::store::{Config, Store, write_atomically};
use crate::text::printable;
use crate::tui;
use clap::ValueEnum;
use color_eyre::Result;
use std::io::{self, IsTerminal, Write};
use std::path::Path;

/// Pixels to a point, where no width is asked for.
const USUAL_SCALE: f64 = 1.5;
/// Rows of samples in a row of pixels.
const FINENESS: usize = 8;
const TONES: Tones = Tones {
    steps: 8,
    colours: MOST_COLOURS,
};

#[derive(Debug, thiserror::Error)]
enum PictureError {
    #[error("{0} has no shape to draw; `twistty apply` lists its pieces")]
    NoShape(String),
    #[error("the view `{view}` does not suit {puzzle}, which has {suitable}")]
    Unsuited {
        view: &'static str,
        puzzle: String,
        suitable: String,
    },
    #[error("{0} ends in neither .png nor .svg; rename it, or give --format png or --format svg")]
    UnknownFormat(String),
    #[error("a PNG is not for reading on a terminal; redirect it, or name a file with --output")]
    ToTerminal,
    #[error("the picture would be {0}; give a smaller --width")]
    TooLarge(#[from] Limit),
}

pub fn picture(store: &Store, arguments: &Picture) -> Result<()> {
    let format = format_of(arguments)?;
    let kit = store.build(&arguments.puzzle)?;
    check_view(&kit, arguments.view)?;
    let level = level_to_play(kit.level, arguments.is_super);
    let moves = read_moves(&arguments.moves, arguments.file.as_deref(), &kit)?;
    let look = Look::new(&moves.play(kit.solved())?, level);
    let config = store.read_config().unwrap_or_else(|error| {
        output::warn(format!("using the default colours. {}", error.brief()));
        Config::default()
    });
    let artwork = tui::filed(&config, &kit, &look, level, arguments.view);
    let size = size_in_pixels(&artwork, arguments.width)?;
    let bytes = match format {
        PictureFormat::Png => as_png(&artwork, size),
        PictureFormat::Svg => svg(&artwork, size).into_bytes(),
    };
    if is_standard_output(&arguments.output) {
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        return Ok(out.flush()?);
    }
    Ok(write_atomically(&arguments.output, bytes)?)
}

fn is_standard_output(path: &Path) -> bool {
    path == Path::new("-")
}

fn format_of(arguments: &Picture) -> Result<PictureFormat, PictureError> {
    let path = &arguments.output;
    if is_standard_output(path) {
        return match arguments.format.unwrap_or(PictureFormat::Png) {
            PictureFormat::Png if io::stdout().is_terminal() => Err(PictureError::ToTerminal),
            format => Ok(format),
        };
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    let by_name = PictureFormat::from_str(&extension, true).ok();
    let unknown = || PictureError::UnknownFormat(printable(&path.to_string_lossy()).into_owned());
    arguments.format.or(by_name).ok_or_else(unknown)
}

fn check_view(kit: &Kit, view: ViewKind) -> Result<(), PictureError> {
    let has_view = |kind| match kind {
        ViewKind::Net => !kit.views.is_empty(),
        _ => kit.suits(kind),
    };
    if has_view(view) {
        return Ok(());
    }
    let puzzle = printable(kit.id()).into_owned();
    let kinds = ViewKind::ALL.into_iter().filter(|&kind| has_view(kind));
    let suitable: Vec<&str> = kinds.map(ViewKind::name).collect();
    if suitable.is_empty() {
        return Err(PictureError::NoShape(puzzle));
    }
    Err(PictureError::Unsuited {
        view: view.name(),
        puzzle,
        suitable: suitable.join(", "),
    })
}

fn size_in_pixels(artwork: &Artwork, width: Option<u32>) -> Result<Sampling, PictureError> {
    let page = artwork.scene.size;
    let scale = match width {
        Some(width) => f64::from(width) / page.width(),
        None => USUAL_SCALE.min(PICTURE_SIDE.max as f64 / page.width().max(page.height())),
    };
    let size = Sampling {
        width: (page.width() * scale).round().max(1.0) as usize,
        height: (page.height() * scale).round().max(1.0) as usize,
    };
    PICTURE_SIDE.check(size.width.max(size.height))?;
    Ok(size)
}

fn as_png(artwork: &Artwork, size: Sampling) -> Vec<u8> {
    let window = Window {
        page: size,
        left: 0,
        top: 0,
        width: size.width,
        height: size.height,
        fineness: FINENESS,
    };
    let image = Image::new(&PixelMap::new(artwork, window), artwork, TONES);
    png(&image, Packing::Small)
}
