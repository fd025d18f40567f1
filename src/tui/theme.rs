//! Colours, for each depth that a terminal may have.

use crate::catalog::Kit;
use crate::render::{Paint, PaintName, initials};
use crate::store::{ColourDepth, Config};
use ratatui::style::{Color, Modifier, Style};

#[derive(Clone, Debug)]
pub struct Theme {
    pub depth: ColourDepth,
    pub ascii: bool,
    /// Whether the user wants letters on stickers even where colours would do.
    pub letters: bool,
    palette: Vec<(PaintName, Paint)>,
    pub backdrop: Color,
    pub face: Color,
    pub dimmed: Color,
    pub text: Style,
    pub muted: Style,
    pub accent: Style,
    pub warning: Style,
    pub good: Style,
    pub chosen: Style,
    pub bar: Style,
}

/// How one puzzle's colours are shown.
pub struct Inks {
    /// Each colour as a background, with a foreground that reads on it.
    pub styles: Vec<Style>,
    /// The same, a little darker.
    pub shades: Vec<Style>,
    pub initials: Vec<char>,
    pub letters: bool,
}

/// The usual appearance of a code among 256.
fn rgb_of(code: u8) -> [u8; 3] {
    let cube = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    match code {
        7 => [229; 3],
        8 => [127; 3],
        12 => [92, 92, 255],
        0..16 => [0, 1, 2].map(|bit| (code >> bit & 1) * if code > 8 { 255 } else { 205 }),
        16..232 => [36, 6, 1].map(|place| cube((code - 16) / place % 6)),
        _ => [8 + 10 * (code - 232); 3],
    }
}

fn nearest(rgb: [u8; 3], codes: impl Iterator<Item = u8>) -> u8 {
    let distance = |code: &u8| {
        rgb_of(*code)
            .iter()
            .zip(rgb)
            .map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2))
            .sum::<u32>()
    };
    codes.min_by_key(distance).unwrap_or(0)
}

/// The flag, the config, `NO_COLOR`, `COLORTERM` and `TERM`, in that order. ssh often drops `COLORTERM`, so a
/// terminal that says nothing is taken to have 256 colours.
fn depth(chosen: [ColourDepth; 2], env: &impl Fn(&str) -> Option<String>) -> ColourDepth {
    let term = env("TERM").unwrap_or_default();
    match chosen.into_iter().find(|depth| *depth != ColourDepth::Auto) {
        Some(depth) => depth,
        None if env("NO_COLOR").is_some() => ColourDepth::None,
        None if env("COLORTERM")
            .is_some_and(|value| ["truecolor", "24bit"].contains(&value.as_str())) =>
        {
            ColourDepth::True
        }
        None if term.ends_with("-direct") => ColourDepth::True,
        None if term == "dumb"
            || term.starts_with("vt") && !term.starts_with("vte")
            || term.ends_with("-mono") =>
        {
            ColourDepth::None
        }
        None if ["linux", "ansi", "cygwin", "xterm-color"].contains(&term.as_str())
            || term.ends_with("-16color") =>
        {
            ColourDepth::Sixteen
        }
        None => ColourDepth::Indexed,
    }
}

impl Theme {
    pub fn from_environment(flag: ColourDepth, config: &Config) -> Self {
        Self::new(flag, config, |name| {
            std::env::var(name).ok().filter(|value| !value.is_empty())
        })
    }

    pub fn new(flag: ColourDepth, config: &Config, env: impl Fn(&str) -> Option<String>) -> Self {
        let depth = depth([flag, config.color], &env);
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(&env)
            .unwrap_or_default();
        let colour = |of_256: u8, of_16: u8| match depth {
            ColourDepth::None => Color::Reset,
            ColourDepth::Sixteen => Color::Indexed(of_16),
            _ => Color::Indexed(of_256),
        };
        let plain = |modifier: Modifier| {
            if depth == ColourDepth::None {
                modifier
            } else {
                Modifier::empty()
            }
        };
        let ink = |of_256: u8, of_16: u8| Style::new().fg(colour(of_256, of_16));
        Self {
            ascii: !locale.to_lowercase().replace('-', "").contains("utf8"),
            letters: config.letters,
            palette: config
                .palette
                .iter()
                .map(|one| (one.named, one.shown))
                .collect(),
            backdrop: colour(233, 0),
            face: colour(237, 8),
            dimmed: colour(240, 8),
            text: ink(252, 15),
            muted: ink(244, 7),
            accent: ink(38, 14).add_modifier(plain(Modifier::BOLD)),
            warning: ink(209, 9).add_modifier(plain(Modifier::BOLD)),
            good: ink(78, 10).add_modifier(plain(Modifier::BOLD)),
            chosen: ink(16, 0)
                .bg(colour(38, 14))
                .add_modifier(plain(Modifier::REVERSED)),
            bar: ink(252, 15)
                .bg(colour(236, 8))
                .add_modifier(plain(Modifier::REVERSED)),
            depth,
        }
    }

    pub fn is_plain(&self) -> bool {
        self.depth == ColourDepth::None
    }

    /// Whether a cell can show two pixels.
    pub fn has_half_blocks(&self) -> bool {
        !self.ascii && !self.is_plain()
    }

    /// A paint as a background, with black or white on it.
    pub fn fill(&self, paint: Paint) -> Style {
        let replaced = self
            .palette
            .iter()
            .find(|(index, _)| paint == Paint::Named(*index))
            .map_or(paint, |found| found.1);
        let (rgb, of_256, of_16) = match replaced {
            Paint::Named(index) => (
                rgb_of(index.code_256),
                Some(index.code_256),
                Some(index.code_16),
            ),
            Paint::Code(code) => (
                rgb_of(code),
                Some(code),
                Some(code).filter(|&code| code < 16),
            ),
            Paint::Rgb([r, g, b]) => ([r, g, b], None, None),
        };
        let light = 3 * u32::from(rgb[0]) + 6 * u32::from(rgb[1]) + u32::from(rgb[2]) > 900;
        let on = |background: Color, dark: u8, bright: u8| {
            Style::new()
                .bg(background)
                .fg(Color::Indexed(if light { dark } else { bright }))
        };
        match self.depth {
            ColourDepth::None => Style::new(),
            ColourDepth::Sixteen => on(
                Color::Indexed(
                    of_16.unwrap_or_else(|| nearest(rgb, (1..16).filter(|&code| code != 8))),
                ),
                0,
                15,
            ),
            ColourDepth::True => on(Color::Rgb(rgb[0], rgb[1], rgb[2]), 16, 231),
            _ => on(
                Color::Indexed(of_256.unwrap_or_else(|| nearest(rgb, 16..=255))),
                16,
                231,
            ),
        }
    }

    /// Letters appear wherever two of the puzzle's colours would look the same.
    pub fn inks(&self, kit: &Kit) -> Inks {
        let styles: Vec<Style> = kit.paints.iter().map(|&paint| self.fill(paint)).collect();
        let clash = (0..styles.len()).any(|index| {
            styles[..index]
                .iter()
                .any(|other| other.bg == styles[index].bg)
        });
        let shade = |style: &Style| {
            let rgb = match style.bg {
                Some(Color::Rgb(r, g, b)) => [r, g, b],
                Some(Color::Indexed(code @ 16..)) => rgb_of(code),
                _ => return *style,
            };
            let [r, g, b] = rgb.map(|part| part - part / 5);
            self.fill(Paint::Rgb([r, g, b]))
        };
        Inks {
            shades: styles.iter().map(shade).collect(),
            letters: self.letters || clash || self.is_plain(),
            initials: initials(kit.puzzle().colours()),
            styles,
        }
    }
}
