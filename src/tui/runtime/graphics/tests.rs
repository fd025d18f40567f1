//! From a terminal's answers to a way of showing pictures, and from pictures to bytes.

use super::protocol::Protocol;
use super::{Abilities, Device, Gallery, Host, Link};
use crate::geometry::Point2;
use crate::render::raster::Artwork;
use crate::render::{Extent, Scene, Shape, Surface};
use crate::store::Graphics;
use crate::tui::runtime::decoder::{Decoder, PixelSize};
use crate::tui::state::TerminalSize;
use crate::tui::widgets::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use std::rc::Rc;

const SCREEN: TerminalSize = TerminalSize::new(40, 12);
const CELL: &str = "\x1b[6;20;10t";
const KITTY: &str = "\x1b_Gi=1;OK\x1b\\";
const SIXEL: &str = "\x1b[?62;4;22c";

/// The answers come a byte at a time.
fn abilities_after(host: Host, answers: &[&str]) -> Abilities {
    let mut abilities = Abilities::new(host);
    let mut decoder = Decoder::default();
    for byte in answers.concat().bytes() {
        assert_eq!(decoder.feed(&[byte], 0), []);
        for reply in decoder.take_replies() {
            abilities.learn(reply);
        }
    }
    abilities
}

fn device_after(answers: &[&str]) -> Option<Device> {
    abilities_after(Host::Other, answers).device(Graphics::Auto, SCREEN)
}

#[test]
fn answers_choose_the_protocol() {
    let iterm = "\x1bP>|iTerm2 3.5.0\x1b\\";
    let cases: [(&[&str], Option<Protocol>); 9] = [
        (&[], None),
        (&[CELL, "\x1b[?4;42c"], None),
        (&[CELL, "\x1b_Gi=1;EINVAL:no\x1b\\"], None),
        (&[KITTY], Some(Protocol::Kitty)),
        (&[CELL, SIXEL], Some(Protocol::Sixel)),
        (&[CELL, KITTY, SIXEL], Some(Protocol::Kitty)),
        (&[CELL, iterm, KITTY, SIXEL], Some(Protocol::Iterm)),
        (&["\x1b[6;0;0t", "\x1b[6;99999;10t", SIXEL], None),
        (&[CELL, SIXEL, "\x1b[?1;0;16S"], None),
    ];
    for (answers, protocol) in cases {
        let chosen = device_after(answers).map(|device| device.protocol);
        assert_eq!(chosen, protocol, "{answers:?}");
    }
}

#[test]
fn a_terminals_own_name_overrules_inherited_variables() {
    let abilities = abilities_after(Host::Iterm, &["\x1bP>|kitty(0.30)\x1b\\", KITTY]);
    let device = abilities.device(Graphics::Auto, SCREEN).unwrap();
    assert_eq!(device.protocol, Protocol::Kitty);
}

#[test]
fn a_new_font_is_noticed_and_asked_about_once() {
    let mut abilities = abilities_after(Host::Other, &[CELL, KITTY]);
    abilities.questions(Graphics::Auto);
    let cell = PixelSize {
        width: 13,
        height: 29,
    };
    abilities.resize(Some(cell));
    assert_eq!(abilities.device(Graphics::Auto, SCREEN).unwrap().cell, cell);
    assert_eq!(abilities.questions(Graphics::Auto), "\x1b[16t");
    assert_eq!(abilities.questions(Graphics::Auto), "");
}

/// A frame that is all picture: stripes that lean.
fn striped() -> Frame {
    let area = Rect::new(0, 0, SCREEN.columns, SCREEN.rows);
    let mut scene = Scene::new(Extent {
        columns: area.width.into(),
        rows: area.height.into(),
    });
    let mut colours = vec![[0; 3]; 2];
    for stripe in 0..25_u8 {
        let top = Point2::new(f64::from(stripe) * 11.0, 0.0);
        let lean = f64::from(stripe) * 3.7;
        let corners = vec![top, top.moved(9.0, 0.0), top.moved(lean, 190.0)];
        scene.shapes.push(Shape::new(corners, Surface::Blank, 1.0));
        colours.push([stripe * 10, 200, 90]);
    }
    let artwork = Artwork {
        scene: Rc::new(scene),
        colours,
        inscriptions: Vec::new(),
    };
    let mut frame = Frame::new(area, Style::new());
    frame.add_picture(area, artwork);
    frame
}

fn planned(answers: &[&str], mut frame: Frame) -> Gallery {
    let mut gallery = Gallery::new(device_after(answers).unwrap());
    gallery.plan(&frame.take_pictures(), &frame.into_cells());
    gallery
}

#[test]
fn sixels_keep_off_the_bottom_and_within_the_terminals_limit() {
    let mut gallery = planned(&[CELL, SIXEL, "\x1b[?2;0;255;1000S"], striped());
    let bytes = gallery.update(Link::Fast).bytes;
    assert!(bytes.starts_with("\x1b[1;1H\x1bP0;1q\"1;1;250;200#"));
    assert!(bytes.contains("\x1b[1;26H\x1bP0;1q\"1;1;150;200#"));
    assert_eq!(bytes.matches("\x1bP").count(), 2);
}

#[test]
fn text_is_written_again_only_where_a_picture_wipes_it_out() {
    let note = Rect::new(3, 2, 5, 1);
    for (answer, wiped) in [(SIXEL, vec![note]), (KITTY, vec![])] {
        let mut frame = striped();
        frame.fill(note, Style::new());
        let mut gallery = planned(&[CELL, answer], frame);
        assert_eq!(gallery.update(Link::Fast).wiped, wiped);
    }
}

#[test]
fn a_picture_waits_for_a_busy_link_and_shrinks_for_a_slow_one() {
    let full = planned(&[CELL, KITTY], striped()).update(Link::Fast).bytes;
    let mut gallery = planned(&[CELL, KITTY], striped());
    assert!(gallery.update(Link::Busy).bytes.is_empty() && gallery.is_behind());
    let small = gallery.update(Link::Slow(full.len() / 2)).bytes;
    assert!(small.len() < full.len() / 4 && !gallery.is_behind());
    assert!(gallery.update(Link::Fast).bytes.is_empty());
}
