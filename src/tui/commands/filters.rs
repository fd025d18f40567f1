use super::macros::keep;
use super::{Command, Done, choice, cycled, split, strings};
use crate::session::Filter;
use crate::text::unknown;
use crate::tui::app::App;

pub const COMMANDS: &[Command] = &[
    Command::new(
        "filter",
        "[FILTER]",
        "Show only some pieces, as in `edge and colour:U`; with none, all",
        filter,
    )
    .words(|app, _| Filter::words(app.game.solve.kit())),
    Command::new(
        "stage",
        "next|previous|save NAME|forget NAME",
        "Step through the stages, or keep the filter as one",
        stage,
    )
    .words(|_, _| strings(&["next", "previous", "save", "forget"])),
];

fn filter(app: &mut App, text: &str) -> Done {
    let filter = (!text.is_empty() && text != "off")
        .then(|| Filter::parse(text, app.game.solve.kit()))
        .transpose()
        .map_err(|error| error.to_string())?;
    (app.game.filter, app.game.stage_index) =
        (filter.map(|filter| (text.to_owned(), filter)), None);
    Ok(())
}

fn stage(app: &mut App, argument: &str) -> Done {
    let (verb, name) = split(argument);
    let (id, count) = (
        app.game.solve.kit().id().to_owned(),
        app.game.stages().len(),
    );
    match choice(verb, &["next", "previous", "save", "forget"])? {
        way @ (0 | 1) if count > 0 => {
            // One place past the last stage shows everything.
            let index = cycled(app.game.stage_index.unwrap_or(count), count + 1, way == 0);
            let text = app
                .game
                .stages()
                .get_index(index)
                .map_or(String::new(), |(_, text)| text.clone());
            let before = app.game.stage_index.replace(index);
            filter(app, &text).inspect_err(|_| app.game.stage_index = before.and(Some(index)))?;
            app.game.stage_index = Some(index).filter(|&index| index < count);
        }
        0 | 1 => {
            return Err(
                "No stages yet: set a :filter, and keep it with :stage save NAME".to_owned(),
            );
        }
        _ if name.is_empty() => return Err("name the stage".to_owned()),
        2 => {
            let text = app
                .game
                .filter
                .as_ref()
                .ok_or("set a :filter first")?
                .0
                .clone();
            keep(app, app.store.set_stage(&id, name, Some(&text)), |tools| {
                _ = tools.stages.insert(name.to_owned(), text.clone())
            });
            app.game.stage_index = app.game.stages().get_index_of(name);
        }
        _ if !app.game.tools.stages.contains_key(name) => {
            return Err(unknown(
                "stage of your own",
                name,
                app.game.tools.stages.keys().map(String::as_str),
            ));
        }
        _ => {
            keep(app, app.store.set_stage(&id, name, None), |tools| {
                _ = tools.stages.shift_remove(name)
            });
            app.game.stage_index = None;
        }
    }
    Ok(())
}
