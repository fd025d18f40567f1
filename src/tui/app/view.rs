//! How the game is looked at, and backing out of things.

use super::parts::{App, Outcome};
use super::{inspect, tour};
use crate::tui::action::ViewAction;
use crate::tui::state::{Focus, Game, JobKind, Showing, Stride};

pub fn perform(app: &mut App, action: ViewAction) -> Outcome {
    match action {
        ViewAction::Show(showing) => show(app.game_mut(), showing),
        ViewAction::StepView(direction) => {
            let game = app.game_mut();
            let choices = Showing::choices(game.kit());
            let next = direction.neighbour(game.viewport().showing(), &choices);
            show(game, next);
        }
        ViewAction::Zoom(way) => app.game_mut().viewport_mut().zoom(way),
        ViewAction::Scroll(stride) => scroll(app, stride),
        ViewAction::TogglePanel => {
            app.state.settings_mut().wants_panel = Some(!app.state.shows_panel());
            app.game_mut().inspector_mut().set_focus(Focus::Puzzle);
        }
        ViewAction::ToggleLetters => app.theme.toggle_letters(),
        ViewAction::UseKeymap(name) => {
            app.state.settings_mut().keymap = app.state.store().read_keymap(&name)?;
            app.state.rebind();
        }
        ViewAction::Back => back(app),
    }
    Ok(())
}

fn show(game: &mut Game, showing: Showing) {
    game.viewport_mut().show(showing);
    game.inspector_mut().set_cursor(None);
}

fn scroll(app: &mut App, stride: Stride) {
    let viewport = app.game_mut().viewport_mut();
    viewport.scroll_by(stride);
    if !viewport.can_scroll() {
        inspect::focus(app, Focus::Cursor);
    }
}

fn back(app: &mut App) {
    if cancel_visible_jobs(app) {
        return app.tell("Cancelled");
    }
    let game = app.game_mut();
    if game.inspector().focus() != Focus::Puzzle {
        game.inspector_mut().set_focus(Focus::Puzzle);
    } else if game.inspector().selection().is_some() {
        game.inspector_mut().select(None);
    } else if game.hand().picked.is_some() {
        game.drop_picked_grip();
    } else {
        tour::leave(app);
    }
}

/// Cancels a search, and a report that has taken long enough to show in the status bar. Tells
/// whether there was either.
fn cancel_visible_jobs(app: &mut App) -> bool {
    let jobs = app.state.jobs();
    let is_searching = jobs.is_running(JobKind::Search);
    let is_counting = jobs.is_running(JobKind::Report) && jobs.progress().is_some();
    app.cancel_job(JobKind::Search);
    if is_counting {
        app.cancel_job(JobKind::Report);
    }
    is_searching || is_counting
}
