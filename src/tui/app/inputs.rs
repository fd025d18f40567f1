//! What comes before and after everything that the user does.

use super::parts::App;
use super::{keeping, settle};
use crate::keymap::{Code, Key};
use crate::tui::action::Action;
use crate::tui::input::Input;

/// Takes a key or a paste.
pub fn take_typing(app: &mut App, input: Input) {
    // Esc and a key that arrive together look like Alt and that key.
    if let Input::Key(key) = input
        && key.alt
        && !app.game().bindings().is_bound(key)
    {
        app.then(Action::Input(Code::Esc.into()));
        app.then(Action::Input(Input::Key(Key { alt: false, ..key })));
        return;
    }
    app.pointer.forget_press();
    begin(app);
    let is_key_in_play =
        input.key().is_some() && app.screens.is_playing() && !app.screens.play().has_line();
    let action = app.screens.handle(input, &app.state);
    // The piece that blocked the last move is shown until the next key, unless that key is only for
    // the terminal, as a redraw is.
    if is_key_in_play && !matches!(action, Action::Terminal(_)) {
        app.game_mut().forget_obstacle();
    }
    follow_with(app, action);
}

/// Clears away what was only to last until the user did something.
pub fn begin(app: &mut App) {
    app.state.clear_notices();
    app.game_mut().point_at(None);
    keeping::show_activity_if_due(app);
}

/// Does what an input asked for, and then whatever that has made due.
pub fn follow_with(app: &mut App, action: Action) {
    let may_unsettle = settle::may_unsettle_play(app, &action);
    app.then(action);
    app.then(Action::Conclude);
    if may_unsettle {
        app.then(Action::SettlePlay);
    }
}
