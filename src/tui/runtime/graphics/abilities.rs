//! What to ask the terminal, and what its answers come to. Nothing waits for them.

use super::host::Host;
use super::protocol::Protocol;
use crate::limits::{CELL_PIXELS, SCREEN_PIXELS};
use crate::render::raster::MOST_COLOURS;
use crate::store::Graphics;
use crate::tui::runtime::decoder::{PixelSize, Reply};
use crate::tui::state::TerminalSize;

const ASK_VERSION: &str = "\x1b[>0q";
const ASK_CELL_SIZE: &str = "\x1b[16t";
/// Tries a picture of one pixel, without showing it.
const ASK_KITTY: &str = "\x1b_Gi=1,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const ASK_ATTRIBUTES: &str = "\x1b[c";
/// Some terminals that have no sixels take these for scrolling.
const ASK_SIXEL_LIMITS: &str = "\x1b[?1;1;0S\x1b[?2;1;0S";

/// The terminals whose own way to show pictures is iTerm2's, as their versions begin.
const ITERM_NAMES: [&str; 2] = ["iTerm2", "WezTerm"];
/// What is assumed if pictures are insisted on and the terminal does not say.
const USUAL_CELL: PixelSize = PixelSize {
    width: 10,
    height: 20,
};
/// With a smaller palette than this, cells look better than sixels.
const FEWEST_COLOURS: usize = 64;

/// A way to show pictures, and what they must fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Device {
    pub protocol: Protocol,
    pub host: Host,
    pub screen: TerminalSize,
    pub cell: PixelSize,
    pub colours: usize,
    pub largest: Option<PixelSize>,
}

pub struct Abilities {
    host: Host,
    is_iterm: bool,
    has_kitty: bool,
    has_sixel: bool,
    /// The size of a cell as the terminal has answered, and as the system has it.
    answered_cell: Option<PixelSize>,
    system_cell: Option<PixelSize>,
    sixel_colours: Option<usize>,
    sixel_size: Option<PixelSize>,
    has_asked_protocols: bool,
    /// Whether sizes have been asked for since they may have changed.
    has_asked_cell: bool,
    has_asked_limits: bool,
}

impl Abilities {
    pub fn new(host: Host) -> Self {
        Self {
            host,
            is_iterm: host == Host::Iterm,
            has_kitty: false,
            has_sixel: false,
            answered_cell: None,
            system_cell: None,
            sixel_colours: None,
            sixel_size: None,
            has_asked_protocols: false,
            has_asked_cell: false,
            has_asked_limits: false,
        }
    }

    /// Notes that the window or its font may have changed size.
    pub fn resize(&mut self, system_cell: Option<PixelSize>) {
        let system_cell = system_cell.filter(|&cell| is_believable(cell));
        if system_cell != self.system_cell {
            self.answered_cell = None;
        }
        self.system_cell = system_cell;
        self.has_asked_cell = false;
        self.has_asked_limits = false;
    }

    /// The questions that have become due. In their order, no answer overturns the one before.
    pub fn questions(&mut self, wish: Graphics) -> String {
        let mut questions = String::new();
        let is_open = wish == Graphics::Auto && self.host.may_have_pictures();
        let is_first = is_open && !self.has_asked_protocols;
        let protocol = self.protocol(wish);
        if matches!(self.host, Host::Dumb | Host::Plain) || (!is_first && protocol.is_none()) {
            return questions;
        }
        if !self.has_asked_cell {
            self.has_asked_cell = true;
            questions.push_str(ASK_CELL_SIZE);
        }
        if is_first {
            self.has_asked_protocols = true;
            questions.extend([ASK_VERSION, ASK_KITTY, ASK_ATTRIBUTES]);
        }
        if protocol == Some(Protocol::Sixel) && !self.has_asked_limits {
            self.has_asked_limits = true;
            questions.push_str(ASK_SIXEL_LIMITS);
        }
        questions
    }

    pub fn learn(&mut self, reply: Reply) {
        match reply {
            // Variables may have been inherited from another terminal.
            Reply::Version(version) => {
                self.is_iterm = ITERM_NAMES.iter().any(|name| version.starts_with(name));
            }
            Reply::CellSize(cell) if is_believable(cell) => self.answered_cell = Some(cell),
            Reply::HasKitty => self.has_kitty = true,
            Reply::HasSixel => self.has_sixel = true,
            Reply::SixelColours(colours) => self.sixel_colours = Some(colours),
            Reply::SixelSize(size) => self.sixel_size = Some(size),
            Reply::CellSize(_) | Reply::Status => {}
        }
    }

    fn protocol(&self, wish: Graphics) -> Option<Protocol> {
        match wish {
            Graphics::Cells => None,
            Graphics::Kitty => Some(Protocol::Kitty),
            Graphics::Sixel => Some(Protocol::Sixel),
            Graphics::Iterm => Some(Protocol::Iterm),
            Graphics::Auto if !self.host.may_have_pictures() => None,
            Graphics::Auto if self.is_iterm => Some(Protocol::Iterm),
            Graphics::Auto if self.has_kitty => Some(Protocol::Kitty),
            Graphics::Auto => self.has_sixel.then_some(Protocol::Sixel),
        }
    }

    /// `None` if puzzles are to be drawn in cells.
    pub fn device(&self, wish: Graphics, screen: TerminalSize) -> Option<Device> {
        let known_cell = self.answered_cell.or(self.system_cell);
        let mut device = Device {
            protocol: self.protocol(wish)?,
            host: self.host,
            screen,
            cell: known_cell.unwrap_or(USUAL_CELL),
            colours: MOST_COLOURS,
            largest: None,
        };
        SCREEN_PIXELS.check(device.pixels()).ok()?;
        if device.protocol == Protocol::Sixel {
            let colours = self.sixel_colours.unwrap_or(MOST_COLOURS);
            // Sixels are not scaled, so in cells of another size they would cover the text.
            if wish == Graphics::Auto && (known_cell.is_none() || colours < FEWEST_COLOURS) {
                return None;
            }
            device.colours = colours.clamp(2, MOST_COLOURS);
            device.largest = self.sixel_size;
        }
        Some(device)
    }
}

impl Device {
    /// Of the whole screen.
    pub fn pixels(&self) -> usize {
        let cells = usize::from(self.screen.columns) * usize::from(self.screen.rows);
        cells.saturating_mul(self.cell.width * self.cell.height)
    }
}

fn is_believable(cell: PixelSize) -> bool {
    cell.width.min(cell.height) > 0 && CELL_PIXELS.check(cell.width.max(cell.height)).is_ok()
}
