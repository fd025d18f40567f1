//! The three ways to put an image on a terminal.

use super::host::Host;
use crate::render::raster::{Image, Packing, png, sixel};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use ratatui::layout::Rect;

/// The most bytes in one of kitty's commands, before they are put in base 64.
const KITTY_CHUNK: usize = 3_072;
/// A PNG is sent and shown, with no reply and without moving the cursor. It lies over the text, which
/// shows where it is clear: with an image beneath the text, some versions of kitty smear the screen.
const KITTY_SHOW: &str = "a=T,f=100,q=2,C=1";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
    Iterm,
}

/// Where an image goes, and the number by which kitty knows it.
#[derive(Clone, Copy)]
pub struct Placement {
    pub area: Rect,
    pub id: u32,
}

impl Protocol {
    /// Whether the terminal stretches an image to its cells.
    pub fn is_scaled(self) -> bool {
        self != Self::Sixel
    }

    /// Whether an image is a thing apart from the text. Otherwise each wipes out the other, and an
    /// image moves the cursor as text does.
    pub fn is_layered(self) -> bool {
        self == Self::Kitty
    }

    /// The bytes of pictures that one twist may take on a usual screen, leaving some for its text.
    pub fn budget(self) -> usize {
        match self {
            Self::Kitty | Self::Iterm => 36_000,
            Self::Sixel => 56_000,
        }
    }

    pub fn show(self, image: &Image, placement: Placement, packing: Packing, host: Host) -> String {
        let area = placement.area;
        let to_corner = format!("\x1b[{};{}H", area.y + 1, area.x + 1);
        match self {
            Self::Sixel => to_corner + &sixel(image),
            Self::Kitty => passed(to_corner + &kitty(&png(image, packing), placement), host),
            Self::Iterm => passed(to_corner + &iterm(&png(image, packing), area), host),
        }
    }

    /// Takes an image off the screen and frees it, where writing over it would not.
    pub fn remove(self, id: u32, host: Host) -> String {
        match self {
            Self::Kitty => passed(format!("\x1b_Ga=d,d=I,i={id},q=2\x1b\\"), host),
            Self::Sixel | Self::Iterm => String::new(),
        }
    }
}

fn kitty(file: &[u8], Placement { area, id }: Placement) -> String {
    let mut keys = format!("{KITTY_SHOW},i={id},c={},r={}", area.width, area.height);
    let mut out = String::new();
    let mut chunks = file.chunks(KITTY_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        let more = if chunks.peek().is_some() { '1' } else { '0' };
        out.push_str(&format!("\x1b_G{keys},m={more};"));
        BASE64.encode_string(chunk, &mut out);
        out.push_str("\x1b\\");
        keys = "q=2".to_owned();
    }
    out
}

fn iterm(file: &[u8], area: Rect) -> String {
    format!(
        "\x1b]1337;File=inline=1;size={};width={};height={};preserveAspectRatio=0:{}\x07",
        file.len(),
        area.width,
        area.height,
        BASE64.encode(file)
    )
}

/// tmux knows only sixels. The rest must be wrapped to get past it, and leave its cursor alone.
fn passed(commands: String, host: Host) -> String {
    if host != Host::Tmux {
        return commands;
    }
    let inside = format!("\x1b7{commands}\x1b8").replace('\x1b', "\x1b\x1b");
    format!("\x1bPtmux;{inside}\x1b\\")
}
