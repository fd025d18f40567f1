//! The twists that clicks and drags on stickers stand for. They are ordinary moves.

use super::parts::App;
use super::pointer::Press;
use crate::geometry::Point2;
use crate::notation::Move;
use crate::render::space::{Rig, Sense};
use crate::render::{Slot, ViewKind, Whose};
use crate::session::Route;
use crate::store::Click;
use crate::tui::action::{Action, PlayAction};
use crate::tui::input::Button;
use crate::tui::refusal::Refusal;
use crate::tui::state::{Drawn, Game};
use crate::tui::widgets::Target;

/// Flat views have the geometry of the view in space.
fn rig(game: &Game) -> Option<&Rig> {
    let kit = game.kit();
    let own = kit.rig(game.viewport().kind());
    own.or_else(|| kit.rig(ViewKind::ThreeD))
}

/// The sticker that was pressed, if it is one of the puzzle in play and twists are being taken.
fn sticker(app: &App, press: &Press) -> Option<Whose> {
    let Target::Sticker(whose) = press.hit.target? else {
        return None;
    };
    (app.screens.is_playing() && !app.screens.play().has_line()).then_some(whose)
}

pub fn can_drag(app: &App, press: &Press) -> bool {
    press.button == Button::Left && sticker(app, press).is_some()
}

/// `way` is in the points of the page. `None` if no twist takes the sticker that way.
pub fn of_drag(app: &App, press: &Press, way: Point2) -> Option<Action> {
    let whose = sticker(app, press).filter(|_| can_drag(app, press))?;
    let drawn = press.hit.drawn.as_ref()?;
    let game = app.game();
    let viewport = game.viewport();
    let rig = rig(game)?;
    let twist = if viewport.has_camera() {
        rig.dragged(game.look_on_board(), viewport.camera(), whose, way)?
    } else {
        let slot = game.look_on_board().slot_of(whose)?;
        rig.dragged_on_net(game.look_on_board(), slot, way, &middles(drawn))?
    };
    Some(play(game, twist))
}

/// Beyond four dimensions a way on the page tells too little, so a sticker is dropped on the place
/// that it is to go to.
pub fn of_drop(app: &App, press: &Press, target: Option<Target>) -> Option<Action> {
    let game = app.game();
    let whose = sticker(app, press).filter(|_| can_drag(app, press) && rig(game).is_none())?;
    let look = game.look_on_board();
    let from = look.slot_of(whose)?;
    let to = match target {
        Some(Target::Sticker(other)) => look.slot_of(other),
        _ => None,
    };
    let model = &game.kit().model;
    Some(
        match to.and_then(|to| model.twist_carrying(&look.position, from, to)) {
            Some(twist) => play(game, twist),
            None => Refusal::NoTwistThere.into(),
        },
    )
}

/// Where the stickers of a flat view are on its page.
fn middles(drawn: &Drawn) -> Vec<(Slot, Point2)> {
    let mut middles = Vec::new();
    for anchor in drawn.anchors() {
        if let Whose::Slot(slot) = anchor.whose {
            middles.push((slot, anchor.middle));
        }
    }
    middles
}

/// As in Magic Cube 4D, the left button twists anticlockwise and the right one clockwise. `None` if
/// the click is to choose instead.
pub fn of_click(app: &App, press: &Press) -> Option<Action> {
    let whose = sticker(app, press)?;
    let sense = match (app.state.settings().click, press.button) {
        (Click::Twist, Button::Left) => Sense::Anticlockwise,
        (Click::Twist, Button::Right) => Sense::Clockwise,
        (Click::Twist, Button::Middle) | (Click::Choose, _) => return None,
    };
    let game = app.game();
    let Some(outer) = rig(game)?.clicked(game.look_on_board(), whose, sense) else {
        return Some(Refusal::NoTwistHere.into());
    };
    Some(match game.hand().on_layers(&outer, game.vocabulary()) {
        Some(twist) => play(game, twist),
        None => Refusal::NoSuchLayers.into(),
    })
}

/// Through a lens, the twist that was asked for is not the one that would be seen.
fn play(game: &Game, twist: Move) -> Action {
    if game.lens().is_some() {
        return Refusal::TwistThroughLens.into();
    }
    PlayAction::Moves(Route::Key, twist.into()).into()
}
