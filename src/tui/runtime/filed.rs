//! A puzzle drawn as it would be on a screen, and then made into one artwork for a file.

use crate::catalog::Kit;
use crate::geometry::Point2;
use crate::puzzle::Level;
use crate::render::raster::{Artwork, Ink, Inscription, Rgb};
use crate::render::{CELL_HEIGHT, CELL_WIDTH, Extent, Look, Scene, Shape, Surface, ViewKind};
use crate::store::Config;
use crate::tui::state::{Showing, Viewport};
use crate::tui::theme::{Theme, rgb_of_colour};
use crate::tui::widgets::{Board, Frame, Highlights, PICTURE_SYMBOL, Picture};
use ratatui::buffer::Cell;
use ratatui::layout::Rect;
use ratatui::style::Color;
use std::ops::RangeInclusive;
use std::rc::Rc;
use unicode_width::UnicodeWidthStr;

/// The screens that are tried until the puzzle reads well, as multiples of [`SCREEN_UNIT`].
const SCREEN_MULTIPLES: RangeInclusive<u16> = 4..=32;
const SCREEN_UNIT: Rect = Rect::new(0, 0, 30, 10);
/// The least room around what is drawn, in points.
const MARGIN: f64 = 16.0;
const RULE: &str = "─";
const RULE_WIDTH: f64 = 1.0;

/// A position in a view that suits its puzzle, with its names and titles, on a page that just holds it.
pub fn filed(config: &Config, kit: &Kit, look: &Look, level: Level, kind: ViewKind) -> Artwork {
    let theme = Theme::for_file(config);
    let mut viewport = Viewport::default();
    viewport.show(Showing::of_kind(kind));
    let board = Board::new(kit, level, &viewport, &theme);
    let area = comfortable_area(&board);
    let mut frame = Frame::new(area, theme.blank());
    board.draw(look, &Highlights::default(), area, &mut frame);

    let pictures = frame.take_pictures();
    let backdrop = rgb_of_colour(theme.backdrop);
    let mut collage = Collage::new(backdrop);
    for picture in &pictures {
        collage.add_picture(picture);
    }
    let cells = frame.into_cells();
    for (y, row) in cells.content.chunks(area.width.into()).enumerate() {
        collage.add_row(row, y);
    }
    collage.trimmed()
}

fn comfortable_area(board: &Board) -> Rect {
    let mut area = SCREEN_UNIT;
    for multiple in SCREEN_MULTIPLES {
        area.width = SCREEN_UNIT.width * multiple;
        area.height = SCREEN_UNIT.height * multiple;
        if board.is_comfortable(area) {
            break;
        }
    }
    area
}

/// The parts of an artwork, in points from the corner of the screen.
struct Collage {
    shapes: Vec<Shape>,
    colours: Vec<Rgb>,
    inscriptions: Vec<Inscription>,
}

impl Collage {
    fn new(backdrop: Rgb) -> Self {
        Self {
            shapes: Vec::new(),
            colours: vec![backdrop; Ink::of_shape(0).index()],
            inscriptions: Vec::new(),
        }
    }

    fn add_picture(&mut self, picture: &Picture) {
        let artwork = &picture.artwork;
        let across = f64::from(picture.area.x) * CELL_WIDTH;
        let down = f64::from(picture.area.y) * CELL_HEIGHT;
        self.colours[Ink::BORDER.index()] = artwork.colours[Ink::BORDER.index()];
        self.colours
            .extend(&artwork.colours[Ink::of_shape(0).index()..]);
        let mut shapes = artwork.scene.shapes.clone();
        let mut inscriptions = artwork.inscriptions.clone();
        shift(&mut shapes, &mut inscriptions, across, down);
        self.shapes.extend(shapes);
        self.inscriptions.extend(inscriptions);
    }

    /// Each word goes in by itself, so that it keeps its place whatever font shows it.
    fn add_row(&mut self, row: &[Cell], y: usize) {
        let mut x = 0;
        for word in row.chunk_by(is_same_word) {
            let corner = Point2::new(x as f64 * CELL_WIDTH, y as f64 * CELL_HEIGHT);
            self.add_word(word, corner);
            x += word.len();
        }
    }

    fn add_word(&mut self, word: &[Cell], corner: Point2) {
        let first = &word[0];
        if first.symbol() == PICTURE_SYMBOL {
            return;
        }
        let text: String = word.iter().map(Cell::symbol).collect();
        let width = text.width() as f64 * CELL_WIDTH;
        let background = rgb_of_colour(first.bg);
        let is_filled = first.bg != Color::Reset;
        if is_filled && background != self.colours[Ink::BACKDROP.index()] {
            self.add_rectangle(corner, width, CELL_HEIGHT, background);
        }
        let colour = rgb_of_colour(first.fg);
        match first.symbol() {
            " " => {}
            RULE => {
                let corner = corner.moved(0.0, CELL_HEIGHT / 2.0);
                self.add_rectangle(corner, width, RULE_WIDTH, colour);
            }
            _ => self.inscriptions.push(Inscription {
                at: corner.moved(width / 2.0, CELL_HEIGHT / 2.0),
                text,
                colour,
                height: CELL_HEIGHT,
            }),
        }
    }

    fn add_rectangle(&mut self, corner: Point2, width: f64, height: f64, colour: Rgb) {
        self.shapes
            .push(Shape::rectangle(corner, width, height, Surface::Blank));
        self.colours.push(colour);
    }

    /// Points that lie around all that is drawn.
    fn outermost_points(&self) -> Vec<Point2> {
        let loops = self.shapes.iter().flat_map(|shape| &shape.loops);
        let mut points: Vec<Point2> = loops.flatten().copied().collect();
        for inscription in &self.inscriptions {
            let half_size = inscription.half_size();
            points.push(inscription.at.moved(-half_size.x, -half_size.y));
            points.push(inscription.at.moved(half_size.x, half_size.y));
        }
        points
    }

    fn trimmed(mut self) -> Artwork {
        let points = self.outermost_points();
        let across = Trim::of(points.iter().map(|point| point.x), CELL_WIDTH);
        let down = Trim::of(points.iter().map(|point| point.y), CELL_HEIGHT);
        let inscriptions = &mut self.inscriptions;
        shift(&mut self.shapes, inscriptions, across.shift, down.shift);
        let mut scene = Scene::new(Extent {
            columns: across.cells,
            rows: down.cells,
        });
        scene.shapes = self.shapes;
        Artwork {
            scene: Rc::new(scene),
            colours: self.colours,
            inscriptions: self.inscriptions,
        }
    }
}

/// Along one side of a page: its length, and what puts the drawing in its middle.
struct Trim {
    cells: usize,
    shift: f64,
}

impl Trim {
    fn of(coordinates: impl Iterator<Item = f64> + Clone, cell: f64) -> Self {
        let least = coordinates.clone().reduce(f64::min).unwrap_or_default();
        let most = coordinates.reduce(f64::max).unwrap_or_default();
        let cells = ((most - least + 2.0 * MARGIN) / cell).ceil();
        Self {
            cells: cells as usize,
            shift: ((cells * cell - most - least) / 2.0).round(),
        }
    }
}

fn shift(shapes: &mut [Shape], inscriptions: &mut [Inscription], across: f64, down: f64) {
    let loops = shapes.iter_mut().flat_map(|shape| &mut shape.loops);
    let middles = inscriptions.iter_mut().map(|text| &mut text.at);
    for point in loops.flatten().chain(middles) {
        *point = point.moved(across, down);
    }
}

fn is_same_word(left: &Cell, right: &Cell) -> bool {
    let is_special = |cell: &Cell| [" ", RULE, PICTURE_SYMBOL].contains(&cell.symbol());
    let are_letters = !is_special(left) && !is_special(right);
    left.style() == right.style() && (are_letters || left.symbol() == right.symbol())
}
