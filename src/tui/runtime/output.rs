//! All that is sent to the terminal in play: cells, pictures and questions, at the link's pace.
//! Times are in milliseconds.

use super::decoder::{PixelSize, Reply};
use super::encoder::Encoder;
use super::graphics::{Abilities, Device, Gallery, Host, Link};
use super::pacer::{Cargo, Pacer, STATUS_REQUEST};
use crate::store::{ColourDepth, Graphics};
use crate::tui::state::TerminalSize;
use crate::tui::theme::{Display, Theme};
use crate::tui::widgets::Frame;

/// A terminal that knows these shows all that is between them at once.
const BEGIN_UPDATE: &str = "\x1b[?2026h";
const END_UPDATE: &str = "\x1b[?2026l";

/// On a slow link, pictures wait for keys to pause this long. One that set out sooner would be out
/// of date, and would hold up the next.
const PAUSE: u64 = 110;

/// In bytes a second. Sixels cannot be sent smaller and stretched, so below this they give way to cells.
const TOO_SLOW_FOR_SIXELS: usize = 60_000;

/// What a frame is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// Something has changed, and then the screen is still.
    Change,
    /// Something has changed, and the picture is moving.
    ChangeInMotion,
    /// Only time has passed in an animation.
    Motion,
}

pub struct Output {
    host: Host,
    encoder: Encoder,
    abilities: Abilities,
    /// `None` while puzzles are drawn in cells.
    gallery: Option<Gallery>,
    pacer: Pacer,
    /// Bytes that go at the start of the next frame.
    preface: String,
    has_replied: bool,
    /// It stays so, since cells are too few bytes to show that the link is better.
    has_been_slow: bool,
    /// Whether the change from cells to pictures is waiting for answers.
    is_changing_over: bool,
    /// When the user will have paused, unless that is past.
    pause_end: Option<u64>,
}

impl Output {
    pub fn new(theme: &Theme, host: Host) -> Self {
        Self {
            host,
            encoder: Encoder::new(theme),
            abilities: Abilities::new(host),
            gallery: None,
            pacer: Pacer::default(),
            preface: String::new(),
            has_replied: false,
            has_been_slow: false,
            is_changing_over: false,
            pause_end: None,
        }
    }

    /// Makes the next frame a whole one.
    pub fn start_afresh(&mut self, theme: &Theme) {
        self.encoder = Encoder::new(theme);
        self.preface += &self.removal();
        self.gallery = self.device().map(Gallery::new);
    }

    /// Notes that the window or its font may have changed size.
    pub fn resize(&mut self, cell: Option<PixelSize>) {
        self.abilities.resize(cell);
    }

    pub fn note_input(&mut self, now: u64) {
        self.pause_end = Some(now + PAUSE);
    }

    /// Tells whether a reply may change what is drawn.
    pub fn take_reply(&mut self, reply: Reply, now: u64) -> bool {
        self.has_replied = true;
        if reply != Reply::Status {
            self.abilities.learn(reply);
            return true;
        }
        self.pacer.take_answer(now);
        false
    }

    /// Settles how the next frame is to be drawn.
    pub fn choose_display(
        &mut self,
        wish: Graphics,
        theme: &Theme,
        screen: TerminalSize,
    ) -> Display {
        let device = self.abilities.device(possible(wish, theme), screen);
        self.has_been_slow |= self
            .pacer
            .slow_speed()
            .is_some_and(|speed| speed < TOO_SLOW_FOR_SIXELS);
        let keeps_up = |device: &Device| device.protocol.is_scaled() || !self.has_been_slow;
        let device = device.filter(|device| wish != Graphics::Auto || keeps_up(device));
        self.is_changing_over = device.is_some() && self.gallery.is_none() && self.awaits_answers();
        if self.is_changing_over {
            return Display::CELLS;
        }
        if device != self.device() {
            // Text does not wipe out every kind of picture.
            if self.gallery.is_some() {
                self.start_afresh(theme);
            }
            self.gallery = device.map(Gallery::new);
        }
        match device {
            Some(Device { cell, .. }) => Display::of_pixels(cell.width as f64, cell.height as f64),
            None => Display::CELLS,
        }
    }

    /// Whether answers are surely coming that may change how pictures are made.
    fn awaits_answers(&self) -> bool {
        self.has_replied && self.pacer.is_carrying(Cargo::Questions)
    }

    fn device(&self) -> Option<Device> {
        self.gallery.as_ref().map(Gallery::device)
    }

    /// The questions that have become due, which go ahead of a frame. If a terminal prints one, the
    /// first frame clears it away.
    pub fn questions(&mut self, wish: Graphics, theme: &Theme, now: u64) -> String {
        let mut questions = self.abilities.questions(possible(wish, theme));
        if !questions.is_empty() {
            self.request_status(Cargo::Questions, &mut questions, now);
        }
        questions
    }

    fn request_status(&mut self, cargo: Cargo, out: &mut String, now: u64) {
        if self.host != Host::Dumb && self.pacer.has_room() {
            out.push_str(STATUS_REQUEST);
            self.pacer.track(cargo, now);
        }
    }

    /// Lets go of what has been waited for long enough.
    pub fn set_now(&mut self, now: u64) {
        self.pacer.forget_lost_answers(now);
        self.pause_end.take_if(|end| *end <= now);
    }

    pub fn has_room_for(&self, occasion: Occasion) -> bool {
        match occasion {
            Occasion::Change | Occasion::ChangeInMotion => self.pacer.has_room(),
            Occasion::Motion => self.pacer.is_clear(),
        }
    }

    /// Whether a picture has been held back, and may now go.
    pub fn can_catch_up(&self) -> bool {
        self.is_behind() && self.link(Occasion::Change) != Link::Busy
    }

    pub fn is_behind(&self) -> bool {
        self.is_changing_over || self.gallery.as_ref().is_some_and(Gallery::is_behind)
    }

    /// When something that is held back may go, even if no answer comes.
    pub fn deadline(&self) -> Option<u64> {
        let for_answers = self.pacer.deadline();
        self.pause_end.into_iter().chain(for_answers).min()
    }

    /// Until when an answer may yet come, if any is owed.
    pub fn last_hope(&self) -> Option<u64> {
        self.pacer.last_hope()
    }

    fn link(&self, occasion: Occasion) -> Link {
        let is_still = occasion == Occasion::Change && self.pause_end.is_none();
        match self.pacer.slow_speed() {
            _ if self.awaits_answers() => Link::Busy,
            None if occasion == Occasion::Change => Link::Fast,
            None => Link::FastInMotion {
                is_first: occasion == Occasion::ChangeInMotion,
            },
            Some(speed) if is_still && !self.pacer.is_carrying(Cargo::Pictures) => {
                Link::Slow(speed)
            }
            Some(_) => Link::Busy,
        }
    }

    /// The bytes that take every picture away.
    pub fn removal(&self) -> String {
        let gallery = self.gallery.as_ref();
        gallery.map(Gallery::removal).unwrap_or_default()
    }

    /// The bytes that bring the screen up to a frame, and put some text on the local clipboard.
    pub fn frame(
        &mut self,
        mut frame: Frame,
        clipboard: Option<String>,
        occasion: Occasion,
        now: u64,
    ) -> String {
        let link = self.link(occasion);
        frame.spell_out_inscriptions();
        let pictures = frame.take_pictures();
        let cells = frame.into_cells();
        let update = self.gallery.as_mut().map(|gallery| {
            gallery.plan(&pictures, &cells);
            gallery.update(link)
        });
        let update = update.unwrap_or_default();
        let mut out = std::mem::take(&mut self.preface);
        out += &self.encoder.frame(cells, clipboard);
        let mut cargo = Cargo::Cells;
        if !update.bytes.is_empty() {
            cargo = Cargo::Pictures;
            let text = self.encoder.rewrite(&update.wiped);
            out = [BEGIN_UPDATE, &out, &update.bytes, &text, END_UPDATE].concat();
        }
        let is_tracked = occasion != Occasion::Change || cargo == Cargo::Pictures;
        let is_due = self.pacer.count(out.len());
        if !out.is_empty() && (is_tracked || is_due) {
            self.request_status(cargo, &mut out, now);
        }
        out
    }
}

/// Where colours are few or unwanted, so are pictures.
fn possible(wish: Graphics, theme: &Theme) -> Graphics {
    match theme.depth() {
        ColourDepth::None | ColourDepth::Sixteen => Graphics::Cells,
        _ => wish,
    }
}
