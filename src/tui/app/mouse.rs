//! From reports of the mouse to clicks, drags and the wheel.
//!
//! A report is resolved against the screen that the present state has once its motion is over, and
//! not against whichever frame was last sent. So it means the same in a burst.

use super::parts::App;
use super::pointer::{Grab, KnownScreen, Press};
use super::{inputs, mouse_twists, settle};
use crate::geometry::Point2;
use crate::keymap::Key;
use crate::puzzle::Piece;
use crate::render::{CELL_HEIGHT, CELL_WIDTH};
use crate::tui::action::Action;
use crate::tui::input::{Button, Gesture, Input, Mouse, Tracking};
use crate::tui::state::{Point, Selection, Stride, Viewport, Zoom};
use crate::tui::widgets::{Frame, Hit, Target, Zone};

/// A sticker that is let go less than this many points from where it was pressed has been clicked.
/// That is three columns, and more than a row.
const CLICK_SLIP: f64 = 3.0 * CELL_WIDTH;
/// Once a sticker has been dragged this far, the way is clear enough to twist at once.
const SURE_DRAG: f64 = 4.0 * CELL_WIDTH;
/// One that has come this far with no twist to take it, as a centre may, turns the camera instead.
const VAIN_DRAG: f64 = 7.0 * CELL_WIDTH;

/// The columns and rows to either side in which a sticker makes a blank cell a border.
const BORDER_COLUMNS: isize = 3;
const BORDER_ROWS: isize = 1;

pub fn take(app: &mut App, Mouse { gesture, at }: Mouse) {
    if app.tracking() == Tracking::Off {
        return;
    }
    match gesture {
        Gesture::Press(button) => {
            let hit = screen(app).hit(at);
            app.pointer.grab = Some(Grab::Pressed(Press { button, at, hit }));
        }
        Gesture::Drag(_) => drag(app, at),
        Gesture::Release(button) => release(app, button, at),
        Gesture::Hover => hover(app, at),
        Gesture::Wheel(notch) => wheel(app, notch, at),
    }
}

fn screen(app: &mut App) -> &Frame {
    let revision = app.revision();
    let known = app.pointer.screen.take();
    let known = match known.filter(|known| known.revision == revision) {
        Some(known) => known,
        None => KnownScreen {
            revision,
            frame: draw_at_rest(app),
        },
    };
    &app.pointer.screen.insert(known).frame
}

fn draw_at_rest(app: &mut App) -> Frame {
    let take_reel = |viewport: &mut Viewport| std::mem::take(viewport.reel_mut());
    let reel = app.viewport_on_show_mut().map(take_reel);
    let frame = app.draw();
    if let (Some(viewport), Some(reel)) = (app.viewport_on_show_mut(), reel) {
        *viewport.reel_mut() = reel;
    }
    frame
}

/// The way from one cell to another, in the points of a page.
fn way_between(from: Point, to: Point) -> Point2 {
    let cells = from.stride_to(to);
    Point2::new(
        cells.across as f64 * CELL_WIDTH,
        cells.down as f64 * CELL_HEIGHT,
    )
}

fn length(way: Point2) -> f64 {
    way.x.hypot(way.y)
}

fn drag(app: &mut App, to: Point) {
    match app.pointer.grab.take() {
        Some(Grab::Panning(from)) => pan(app, from, to),
        Some(Grab::Pressed(press)) if pans(app, &press, to) => pan(app, press.at, to),
        Some(Grab::Pressed(press)) => drag_pressed(app, press, to),
        None => {}
    }
}

fn drag_pressed(app: &mut App, press: Press, to: Point) {
    let distance = length(way_between(press.at, to));
    if distance >= SURE_DRAG && twist_by_drag(app, &press, to) {
        return;
    }
    let has_camera = app.game().viewport().has_camera();
    if distance >= VAIN_DRAG && has_camera && mouse_twists::can_drag(app, &press) {
        pan(app, press.at, to);
    } else {
        app.pointer.grab = Some(Grab::Pressed(press));
    }
}

/// The background pans as soon as it is dragged. So does a sticker that the drag cannot twist,
/// once it is past a slip of the hand.
fn pans(app: &App, press: &Press, to: Point) -> bool {
    match (press.hit.zone, press.hit.target) {
        (Some(Zone::Puzzle), None) => to != press.at,
        (Some(Zone::Puzzle), Some(Target::Sticker(_))) => {
            !mouse_twists::can_drag(app, press) && length(way_between(press.at, to)) >= CLICK_SLIP
        }
        _ => false,
    }
}

fn pan(app: &mut App, from: Point, to: Point) {
    app.pointer.grab = Some(Grab::Panning(to));
    if from != to {
        look_around(app, |viewport| viewport.drag(from.stride_to(to)));
    }
}

/// Looking around is no input to the screen, so notices, a question and the `:` line all stay.
fn look_around(app: &mut App, change: impl FnOnce(&mut Viewport)) {
    if let Some(viewport) = app.viewport_on_show_mut() {
        change(viewport);
    }
    settle_all(app);
}

fn settle_all(app: &mut App) {
    settle::top_screen(app);
    app.then(Action::SettlePlay);
}

/// Tells whether the drag meant anything.
fn twist_by_drag(app: &mut App, press: &Press, to: Point) -> bool {
    let way = way_between(press.at, to);
    let Some(action) = mouse_twists::of_drag(app, press, way) else {
        return false;
    };
    act(app, action);
    true
}

fn release(app: &mut App, button: Button, at: Point) {
    // Some terminals report no motion between the press and the release.
    drag(app, at);
    let press = match app.pointer.grab.take() {
        Some(Grab::Pressed(press)) if press.button == button => press,
        _ => return,
    };
    let target = screen(app).hit(at).target;
    let is_slip = matches!(press.hit.target, Some(Target::Sticker(_)))
        && length(way_between(press.at, at)) < CLICK_SLIP;
    if is_slip || target == press.hit.target {
        return click(app, &press);
    }
    if !twist_by_drag(app, &press, at)
        && let Some(action) = mouse_twists::of_drop(app, &press, target)
    {
        act(app, action);
    }
}

fn click(app: &mut App, press: &Press) {
    if let Some(action) = mouse_twists::of_click(app, press) {
        return act(app, action);
    }
    let is_on_sticker = matches!(press.hit.target, Some(Target::Sticker(_)));
    if press.button != Button::Left && !is_on_sticker {
        return;
    }
    match press.hit.target {
        Some(Target::Answer(key)) => press_key(app, key),
        _ if !app.screens.takes_click(&press.hit) => {}
        Some(Target::Key(key)) => {
            // A hint stands for what its key usually does, which is not to answer.
            app.screens.dismiss_question();
            press_key(app, key);
        }
        _ => {
            let action = app.screens.click(&press.hit, &app.state);
            act(app, action);
        }
    }
}

fn press_key(app: &mut App, key: Key) {
    app.then(Action::Input(Input::Key(key)));
}

/// Does what a click or a drag asks for, as if a key had.
fn act(app: &mut App, action: Action) {
    inputs::begin(app);
    app.screens.dismiss_question();
    app.game_mut().forget_obstacle();
    inputs::follow_with(app, action);
}

fn wheel(app: &mut App, notch: Stride, at: Point) {
    let zone = screen(app).hit(at).zone;
    let has_viewport = app.viewport_on_show_mut().is_some();
    match zone {
        Some(Zone::Puzzle) if has_viewport => look_around(app, |viewport| match notch.down {
            ..0 => viewport.zoom(Zoom::In),
            0 => viewport.look_towards(notch),
            1.. => viewport.zoom(Zoom::Out),
        }),
        Some(Zone::Chips) if has_viewport => {
            look_around(app, |viewport| viewport.scroll_chips(notch));
        }
        _ if notch.down == 0 => {}
        _ => {
            let action = app.screens.wheel(zone, notch.down, &app.state);
            app.then(action);
            settle_all(app);
        }
    }
}

/// While the piece under the pointer stays the same, this changes nothing.
fn hover(app: &mut App, at: Point) {
    // A button that was let go outside the window may not have been reported.
    app.pointer.grab = None;
    if app.tracking() != Tracking::Hover || app.is_moving() || app.game().is_blind() {
        return;
    }
    let hit = screen(app).hit(at);
    let piece = piece_of(app, &hit);
    if piece == app.game().pointed() || (hit.target.is_none() && is_border(screen(app), at)) {
        return;
    }
    app.game_mut().point_at(piece);
    app.revise();
}

fn piece_of(app: &App, hit: &Hit) -> Option<Piece> {
    match hit.target? {
        Target::Sticker(whose) => Some(app.game().look().shown(whose)?.piece),
        Target::PanelRow(Selection::Piece(piece)) => Some(piece),
        _ => None,
    }
}

/// Whether a blank cell has a sticker close by. The piece stays lit there, or the whole puzzle would
/// flash at each border that the pointer crossed.
fn is_border(frame: &Frame, at: Point) -> bool {
    for down in -BORDER_ROWS..=BORDER_ROWS {
        for across in -BORDER_COLUMNS..=BORDER_COLUMNS {
            let near = frame.hit(at.moved(Stride { across, down }));
            if matches!(near.target, Some(Target::Sticker(_))) {
                return true;
            }
        }
    }
    false
}
