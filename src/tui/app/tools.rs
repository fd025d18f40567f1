//! Keeping the user's tools, which are macros and stages, on disk.

use super::parts::App;
use crate::store::{StoreError, Tools};
use crate::tui::action::DiskTask;
use crate::tui::state::ToolChange;

/// Reads the tools of the puzzle in play. One that means nothing on it is warned of, and the others
/// still work.
pub fn load(app: &mut App) {
    let kit = app.game().kit().clone();
    let tools = match app.state.store().read_tools(kit.id()) {
        Ok(tools) => tools,
        Err(error) => return app.warn(error.brief()),
    };
    if let Err(fault) = tools.check(&kit) {
        app.warn(fault.brief());
    }
    let toolbox = app.game_mut().toolbox_mut();
    let last_macro = tools.macros.keys().next_back().cloned();
    toolbox.set_last_macro(last_macro);
    toolbox.set_tools(tools);
    app.game_mut().bind_macros();
}

/// Makes a change at once, and has it written.
pub fn change(app: &mut App, change: ToolChange) {
    app.game_mut().toolbox_mut().change(&change);
    app.state.rebind();
    app.on_disk(DiskTask::ChangeTools(change));
}

/// Takes the tools as they are on disk, where another copy of the app may have changed them too. If
/// they could not be written, the change lasts for this run.
pub fn changed(app: &mut App, change: &ToolChange, written: Result<Tools, StoreError>) {
    match written {
        Ok(tools) => app.game_mut().toolbox_mut().set_tools(tools),
        Err(error) => {
            app.game_mut().toolbox_mut().change(change);
            app.warn(format!("Warning: this was not saved ({})", error.brief()));
        }
    }
    app.state.rebind();
    // A stage that has just been saved becomes the present one.
    if let ToolChange::Stage { name, new: Some(_) } = change {
        let index = app.game().toolbox().own_stages().get_index_of(name);
        app.game_mut().toolbox_mut().set_stage(index);
    }
}
