//! Filters, and the stages that are made of them.

use super::parts::{App, Outcome};
use super::tools;
use crate::text::UnknownName;
use crate::tui::action::FilterAction;
use crate::tui::refusal::Refusal;
use crate::tui::state::{Direction, Game, NamedFilter, ToolChange};

pub fn perform(app: &mut App, action: FilterAction) -> Outcome {
    match action {
        FilterAction::Set(filter) => app.game_mut().toolbox_mut().set_filter(filter),
        FilterAction::StepStage(direction) => step_stage(app.game_mut(), direction)?,
        FilterAction::SaveStage(name) => {
            let filter = app.game().toolbox().filter().ok_or(Refusal::NoFilter)?;
            let new = Some(filter.text.clone());
            tools::change(app, ToolChange::Stage { name, new });
        }
        FilterAction::ForgetStage(name) => forget_stage(app, name)?,
    }
    Ok(())
}

/// Steps round a ring of the stages and one more place, at index `count`, that has no filter.
fn step_stage(game: &mut Game, direction: Direction) -> Outcome {
    let stages = game.stages();
    let count = stages.len();
    if count == 0 {
        return Err(Refusal::NoStages);
    }
    let present = game.toolbox().stage();
    let index = direction.cycle(present.unwrap_or(count), count + 1);
    let Some(stage) = stages.get(index) else {
        game.toolbox_mut().set_filter(None);
        return Ok(());
    };
    let filter = NamedFilter::read(&stage.filter, game.kit());
    // Coming from another stage, step even if this one's filter cannot be read, so that the next
    // step gets past it. Only then is the fault returned.
    if present.is_some() {
        game.toolbox_mut().set_stage(Some(index));
    }
    game.toolbox_mut().set_filter(filter?);
    // Setting a filter clears the stage.
    game.toolbox_mut().set_stage(Some(index));
    Ok(())
}

fn forget_stage(app: &mut App, name: String) -> Outcome {
    let own = app.game().toolbox().own_stages();
    if !own.contains_key(&name) {
        let names = own.keys().map(String::as_str);
        return Err(UnknownName::new("stage of your own", &name, names).into());
    }
    tools::change(app, ToolChange::Stage { name, new: None });
    app.game_mut().toolbox_mut().set_stage(None);
    Ok(())
}
