//! Going on the tour, through it, and back.

use super::parts::App;
use super::{inspect, solving};
use crate::catalog::{Kit, builtin};
use crate::tui::action::PlayAction;
use crate::tui::state::{TOUR_PUZZLE, Tone};
use std::sync::Arc;

pub fn begin(app: &mut App) {
    leave(app);
    solving::pause(app);
    app.then(PlayAction::EnterTour);
}

/// The tour is on the built-in puzzle, even if the user has one with its id.
pub fn enter(app: &mut App) {
    let entry = builtin(TOUR_PUZZLE).expect("the tour's puzzle is built in");
    let kit = Kit::build(&entry).expect("every built-in definition is tested");
    app.cancel_all_jobs();
    app.state.begin_tour(Arc::new(kit));
    app.screens.back_to_play();
    solving::stop_offering_tour(app);
    inspect::take_census(app);
}

pub fn leave(app: &mut App) {
    if app.state.tour().is_some() {
        app.cancel_all_jobs();
        app.state.end_tour();
        inspect::take_census(app);
    }
}

/// Goes to the next step, if the user has done this one.
pub fn advance(app: &mut App) {
    let Some(tour) = app.state.tour() else {
        return;
    };
    if !tour.is_step_done(app.game()) {
        return;
    }
    if tour.is_on_last_step() {
        finish(app);
    } else if let Some(tour) = app.state.tour_mut() {
        tour.advance();
    }
}

fn finish(app: &mut App) {
    leave(app);
    let scramble = app.game().key_for("scramble");
    let drill = app.game().key_for("drill");
    let text = format!(
        "That was the tour. ? explains each net, {scramble} scrambles, and {drill} \
         practises the keys."
    );
    app.say(text, Tone::Good);
}
