//! The styles of the app's own text, and of a paint: a sticker's colour as a definition gives it.

use super::codes::{
    BASIC_BLACK, BASIC_WHITE, CUBE_BLACK, CUBE_WHITE, is_light, nearest_of_16, nearest_of_256,
    rgb_of, shaded,
};
use super::display::Display;
use super::environment::Environment;
use crate::render::{CELL_HEIGHT, CELL_WIDTH, Medium, Paint};
use crate::store::{ColourDepth, Config, Repaint};
use ratatui::style::{Color, Modifier, Style};

/// One of the app's own colours, at the two depths that have codes.
#[derive(Clone, Copy)]
struct Shade {
    of_256: u8,
    of_16: u8,
}

const BACKDROP: Shade = Shade::new(233, 0);
const CARD: Shade = Shade::new(234, 0);
const BAR: Shade = Shade::new(236, 8);
const FACE: Shade = Shade::new(235, 8);
const PLATE: Shade = Shade::new(236, 8);
const DIMMED: Shade = Shade::new(240, 8);
const MUTED: Shade = Shade::new(244, 7);
const TEXT: Shade = Shade::new(252, 15);
const BLACK: Shade = Shade::new(CUBE_BLACK, BASIC_BLACK);
const WHITE: Shade = Shade::new(CUBE_WHITE, BASIC_WHITE);
const ACCENT: Shade = Shade::new(38, 14);
const WARNING: Shade = Shade::new(209, 9);
const GOOD: Shade = Shade::new(78, 10);

/// In true colour a dimmed sticker keeps this part of its colour, over a grey of this level.
const DIMMED_LIGHT: f64 = 0.22;
const DIMMED_FLOOR: u8 = 40;

impl Shade {
    const fn new(of_256: u8, of_16: u8) -> Self {
        Self { of_256, of_16 }
    }

    fn at(self, depth: ColourDepth) -> Color {
        match depth {
            ColourDepth::None => Color::Reset,
            ColourDepth::Sixteen => Color::Indexed(self.of_16),
            _ => Color::Indexed(self.of_256),
        }
    }

    fn as_text(self, depth: ColourDepth) -> Style {
        Style::new().fg(self.at(depth))
    }

    /// Text that stands out, by its weight if there are no colours.
    fn as_strong_text(self, depth: ColourDepth) -> Style {
        match depth {
            ColourDepth::None => self.as_text(depth).add_modifier(Modifier::BOLD),
            _ => self.as_text(depth),
        }
    }

    /// Text on a background of its own, or in reverse if there are no colours.
    fn on(self, background: Self, depth: ColourDepth) -> Style {
        let style = self.as_text(depth).bg(background.at(depth));
        match depth {
            ColourDepth::None => style.add_modifier(Modifier::REVERSED),
            _ => style,
        }
    }
}

/// How everything looks on this terminal.
#[derive(Clone, Debug)]
pub struct Theme {
    depth: ColourDepth,
    is_ascii: bool,
    display: Display,
    is_for_file: bool,
    /// Whether the user wants letters on stickers even where colours would do.
    wants_letters: bool,
    palette: Vec<Repaint>,
    pub backdrop: Color,
    /// The plastic of a puzzle in space.
    pub body: Color,
    /// Part of a face that holds no sticker.
    pub face: Color,
    /// What lies under every other tile of a grid, where tiles touch.
    pub plate: Color,
    /// A sticker that is not lit, and a rule.
    pub dimmed: Color,
    pub text: Style,
    pub muted: Style,
    pub accent: Style,
    pub warning: Style,
    pub good: Style,
    pub chosen: Style,
    pub bar: Style,
}

impl Theme {
    /// The depth is that of the flag, the config or the environment: the first that names one.
    pub fn new(flag: ColourDepth, config: &Config, environment: Environment) -> Self {
        let depth = match (flag, config.color) {
            (ColourDepth::Auto, ColourDepth::Auto) => environment.depth,
            (ColourDepth::Auto, configured) => configured,
            (asked, _) => asked,
        };
        Self {
            depth,
            is_ascii: !environment.is_utf8,
            display: Display::CELLS,
            is_for_file: false,
            wants_letters: config.letters,
            palette: config.palette.clone(),
            backdrop: BACKDROP.at(depth),
            body: BLACK.at(depth),
            face: FACE.at(depth),
            plate: PLATE.at(depth),
            dimmed: DIMMED.at(depth),
            text: TEXT.as_text(depth),
            muted: MUTED.as_text(depth),
            accent: ACCENT.as_strong_text(depth),
            warning: WARNING.as_strong_text(depth),
            good: GOOD.as_strong_text(depth),
            chosen: BLACK.on(ACCENT, depth),
            bar: TEXT.on(BAR, depth),
        }
    }

    /// The theme of a picture that is written to a file.
    pub fn for_file(config: &Config) -> Self {
        let environment = Environment {
            depth: ColourDepth::True,
            is_utf8: true,
        };
        Self {
            display: Display::of_pixels(CELL_WIDTH, CELL_HEIGHT),
            is_for_file: true,
            ..Self::new(ColourDepth::True, config, environment)
        }
    }

    /// What puzzles are drawn with. Pixels can have any colour, whatever the depth.
    pub fn medium(&self) -> Medium {
        self.display.medium
    }

    pub fn display(&self) -> Display {
        self.display
    }

    pub fn set_display(&mut self, display: Display) {
        self.display = display;
    }

    /// Whether there is no terminal, so that even square nets are better not left in cells.
    pub fn is_for_file(&self) -> bool {
        self.is_for_file
    }

    pub fn depth(&self) -> ColourDepth {
        self.depth
    }

    pub fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    /// Whether there are no colours at all.
    pub fn is_plain(&self) -> bool {
        self.depth == ColourDepth::None
    }

    /// Whether a cell can show two colours, divided by a block glyph.
    pub fn has_half_blocks(&self) -> bool {
        !self.is_ascii && !self.is_plain()
    }

    pub fn wants_letters(&self) -> bool {
        self.wants_letters
    }

    pub fn set_letters(&mut self, wants_letters: bool) {
        self.wants_letters = wants_letters;
    }

    pub fn set_palette(&mut self, palette: Vec<Repaint>) {
        self.palette = palette;
    }

    pub fn set_depth(&mut self, depth: ColourDepth, environment: Environment) {
        *self = Self {
            wants_letters: self.wants_letters,
            palette: std::mem::take(&mut self.palette),
            display: self.display,
            ..Self::new(depth, &Config::default(), environment)
        };
    }

    /// The style of a cell with nothing in it.
    pub fn blank(&self) -> Style {
        self.text.bg(self.backdrop)
    }

    /// The style of a title: that of the part with the focus stands out.
    pub fn title(&self, has_focus: bool) -> Style {
        if has_focus { self.accent } else { self.text }
    }

    /// A paint as a background, with black or white on it.
    pub fn fill(&self, paint: Paint) -> Style {
        let paint = self.replaced(paint);
        let [red, green, blue] = paint_rgb(paint);
        let background = match self.depth {
            ColourDepth::None => return Style::new(),
            ColourDepth::Sixteen => Color::Indexed(code_of_16(paint)),
            ColourDepth::True => Color::Rgb(red, green, blue),
            _ => Color::Indexed(code_of_256(paint)),
        };
        let text = if is_light([red, green, blue]) {
            BLACK
        } else {
            WHITE
        };
        text.as_text(self.depth).bg(background)
    }

    /// A fill that is not lit. It keeps a little of its hue in true colour, and is otherwise grey.
    pub fn dimmed_fill(&self, fill: Style) -> Style {
        self.text.bg(match fill.bg {
            Some(Color::Rgb(red, green, blue)) => {
                let dark = shaded([red, green, blue], DIMMED_LIGHT);
                let [red, green, blue] = dark.map(|part| part + DIMMED_FLOOR);
                Color::Rgb(red, green, blue)
            }
            _ => self.dimmed,
        })
    }

    /// A colour under a light of some brightness, up to 1. With only 256 colours it stays as it is,
    /// since its shades would be taken for other colours.
    pub fn shaded(&self, colour: Color, light: f64) -> Color {
        match colour {
            Color::Rgb(red, green, blue) if light < 1.0 => {
                let [red, green, blue] = shaded([red, green, blue], light);
                Color::Rgb(red, green, blue)
            }
            _ => colour,
        }
    }

    /// A paint as the colour of text that should not take the eye.
    pub fn tint(&self, paint: Paint) -> Style {
        let paint = self.replaced(paint);
        let code = match self.depth {
            ColourDepth::None => return self.text,
            ColourDepth::Sixteen => code_of_16(paint),
            // Three fifths of the paint, and the rest mid-grey.
            _ => nearest_of_256(paint_rgb(paint).map(|part| part / 5 * 3 + 52)),
        };
        Style::new().fg(Color::Indexed(code))
    }

    /// The background of something small that stands apart on the backdrop.
    pub fn card(&self) -> Color {
        CARD.at(self.depth)
    }

    /// A paint as the user's palette has it.
    fn replaced(&self, paint: Paint) -> Paint {
        for repaint in &self.palette {
            if paint == Paint::Named(repaint.named) {
                return repaint.shown;
            }
        }
        paint
    }
}

fn paint_rgb(paint: Paint) -> [u8; 3] {
    match paint {
        Paint::Rgb(rgb) => rgb,
        _ => rgb_of(code_of_256(paint)),
    }
}

fn code_of_256(paint: Paint) -> u8 {
    match paint {
        Paint::Named(named) => named.code_256,
        Paint::Code(code) => code,
        Paint::Rgb(rgb) => nearest_of_256(rgb),
    }
}

fn code_of_16(paint: Paint) -> u8 {
    match paint {
        Paint::Named(named) => named.code_16,
        Paint::Code(code @ ..CUBE_BLACK) => code,
        _ => nearest_of_16(paint_rgb(paint)),
    }
}
