use super::view::rebind;
use super::{Command, Done, split};
use crate::catalog::Kit;
use crate::keymap::Key;
use crate::notation::Sequence;
use crate::session::{Flag, Route};
use crate::store::{Macro, StoreError, Tools};
use crate::text::{clip, quoted, unknown};
use crate::tui::app::App;
use crate::tui::game::Game;
use crate::tui::keyboard::label;
use crate::tui::line::CommandLine;
use crate::tui::pages::Page;

pub const COMMANDS: &[Command] = &[
    Command::new(
        "record",
        "[NAME]",
        "Start recording a macro, or stop and keep it",
        record,
    ),
    Command::new(
        "macro",
        "[NAME]['] [ROTATION]",
        "Play a macro or the last one; ' inverts it, and a rotation turns it",
        play,
    )
    .words(names),
    Command::new("macros", "", "List the macros", list),
    Command::new("define", "NAME MOVES", "Make a macro from notation", define).words(names),
    Command::new(
        "edit",
        "NAME",
        "Change a macro's notation on the line",
        edit,
    )
    .words(names),
    Command::new("rename", "NAME NEW", "Rename a macro", rename).words(names),
    Command::new(
        "bind",
        "NAME [KEY]",
        "Put a macro on a key such as F1, or take it off",
        bind,
    )
    .words(names),
    Command::new("forget", "NAME", "Delete a macro", |app, name| {
        find(app, name).and_then(|_| store(app, name, None))
    })
    .words(names),
    Command::new(
        "setup",
        "",
        "Start marking set-up moves, or stop; a macro stops it too",
        setup,
    ),
    Command::new(
        "unsetup",
        "",
        "Play the inverse of the last set-up moves",
        unsetup,
    ),
];

fn names(app: &App, _: &str) -> Vec<String> {
    app.game.tools.macros.keys().cloned().collect()
}

fn find(app: &App, name: &str) -> Result<Macro, String> {
    let macros = &app.game.tools.macros;
    macros
        .get(name)
        .cloned()
        .ok_or_else(|| unknown("macro", name, macros.keys().map(String::as_str)))
}

/// Takes the tools as they now are on disk. If they could not be written, the change lasts for this run.
pub fn keep(app: &mut App, written: Result<Tools, StoreError>, change: impl FnOnce(&mut Tools)) {
    match written {
        Ok(tools) => app.game.tools = tools,
        Err(error) => {
            change(&mut app.game.tools);
            app.warn(format!("Warning: this was not saved ({})", error.brief()));
        }
    }
    rebind(app);
}

fn store(app: &mut App, name: &str, new: Option<Macro>) -> Done {
    if new.is_some()
        && !name
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c))
    {
        return Err(format!(
            "{} cannot name a macro: use letters, digits, `-` and `_`",
            quoted(name)
        ));
    }
    let written = app
        .store
        .set_macro(app.game.solve.kit().id(), name, new.as_ref());
    app.game.last_macro = new.as_ref().map(|_| name.to_owned());
    keep(app, written, |tools| {
        _ = if let Some(new) = new {
            tools.macros.insert(name.to_owned(), new)
        } else {
            tools.macros.shift_remove(name)
        }
    });
    Ok(())
}

/// `_` as the name takes the next free one.
fn define(app: &mut App, argument: &str) -> Done {
    let (name, moves) = split(argument);
    let parsed = app
        .game
        .solve
        .kit()
        .vocabulary()
        .parse(moves)
        .map_err(|fault| fault.to_string())?;
    let free = || {
        (1..)
            .map(|number| format!("m{number}"))
            .find(|name| !app.game.tools.macros.contains_key(name))
            .unwrap_or_default()
    };
    let name = if name == "_" { free() } else { name.to_owned() };
    let old = find(app, &name).ok();
    old.iter()
        .filter(|old| old.moves != moves)
        .for_each(|old| app.tell(format!("{name} was {}", old.moves)));
    let key = old.and_then(|old| old.key);
    store(
        app,
        &name,
        Some(Macro {
            moves: (!parsed.is_empty())
                .then(|| moves.to_owned())
                .ok_or("a macro needs at least one move")?,
            key,
        }),
    )?;
    app.tell(format!(
        "Macro {name}: {}. {} plays it; :bind {name} F1 gives it a key",
        clip(moves, 24),
        app.key_for("macro")
    ));
    Ok(())
}

fn record(app: &mut App, name: &str) -> Done {
    let Some(moves) = app.game.solve.recorded() else {
        app.game.recording_name = name.to_owned();
        app.flag(Flag::RecordBegin);
        app.tell(format!(
            "Recording a macro; {} stops",
            app.key_for("record")
        ));
        return Ok(());
    };
    let name = [name, &app.game.recording_name, "_"]
        .into_iter()
        .find(|name| !name.is_empty())
        .unwrap_or_default()
        .to_owned();
    if moves.is_empty() {
        app.tell("Nothing was recorded")
    } else {
        define(app, &format!("{name} {moves}"))?
    }
    app.flag(Flag::RecordEnd);
    Ok(())
}

/// Moves that turn the same layers as these, once the rotations among `by` have carried the layers elsewhere.
fn carried(kit: &Kit, moves: Sequence, by: &Sequence) -> Result<Sequence, &'static str> {
    let rotations = by
        .iter()
        .filter(|turn| kit.vocabulary().is_rotation(turn))
        .flat_map(|turn| turn.steps());
    let whole = rotations.fold(kit.puzzle().identity(), |whole, step| {
        whole.then(step.element())
    });
    if whole.is_identity() {
        return Ok(moves);
    }
    kit.vocabulary()
        .respell(&moves, |step| vec![kit.puzzle().carried(step, &whole)])
        .ok_or("these moves have no names after that rotation")
}

/// A macro, with a rotation, does what it would do after that rotation, without turning the puzzle.
fn play(app: &mut App, argument: &str) -> Done {
    let (word, rotation) = split(argument);
    let (kit, name) = (app.game.kit(), word.trim_end_matches(['\'', '’']));
    let last = || {
        app.game
            .last_macro
            .clone()
            .ok_or_else(|| format!("No macro yet; {} records one", app.key_for("record")))
    };
    let own = if name.is_empty() {
        last()?
    } else {
        name.to_owned()
    };
    let parse = |text: &str| {
        kit.vocabulary()
            .parse(text)
            .map_err(|fault| fault.to_string())
    };
    let (moves, turns) = (parse(&find(app, &own)?.moves)?, parse(rotation)?);
    if let Some(twist) = turns
        .iter()
        .find(|turn| !kit.vocabulary().is_rotation(turn))
    {
        return Err(format!("{twist} is not a rotation"));
    }
    let moves = carried(
        &kit,
        if name == word { moves } else { moves.inverse() },
        &turns.inverse(),
    )?;
    if app.game.solve.is_marking_setup() {
        app.flag(Flag::SetupEnd);
    }
    app.game.last_macro = Some(own);
    app.play(Route::Macro, moves)
}

fn list(app: &mut App, _: &str) -> Done {
    Page::Macros.show(app);
    Ok(())
}

fn edit(app: &mut App, name: &str) -> Done {
    app.line = Some(CommandLine::new(&format!(
        "define {name} {}",
        find(app, name)?.moves
    )));
    Ok(())
}

fn rename(app: &mut App, argument: &str) -> Done {
    let (old, new) = split(argument);
    let own = find(app, old)?;
    if new.is_empty() || find(app, new).is_ok() {
        return Err("give a new name that no macro has".to_owned());
    }
    store(app, new, Some(own))?;
    store(app, old, None)?;
    app.game.last_macro = Some(new.to_owned());
    Ok(())
}

fn bind(app: &mut App, argument: &str) -> Done {
    let (name, key) = split(argument);
    let (own, key) = (
        find(app, name)?,
        (!key.is_empty()).then(|| key.parse::<Key>()).transpose()?,
    );
    if key.is_some_and(|key| {
        app.is_bound_to(key, &["line", "quit"]) || key == crate::keymap::Code::Esc.into()
    }) {
        return Err("that key is needed to run the app".to_owned());
    }
    let holder = app.game.tools.macros.iter().find(|(_, other)| {
        key.is_some() && other.key.as_ref().and_then(|other| other.parse().ok()) == key
    });
    if let Some((other, moves)) = holder.map(|(name, other)| (name.clone(), other.moves.clone())) {
        store(app, &other, Some(Macro { moves, key: None }))?;
    }
    let Game {
        bindings,
        hand,
        solve,
        ..
    } = &app.game;
    let before = key
        .and_then(|key| label(bindings, hand, solve.kit(), key))
        .filter(|before| before != "macro");
    let instead = before.map_or(String::new(), |before| {
        format!(", in place of {before}; :bind {name} alone gives that back")
    });
    app.tell(key.map_or(format!("{name} has no key now"), |key| {
        format!("{key} plays {name}{instead}")
    }));
    store(
        app,
        name,
        Some(Macro {
            key: key.map(|key| key.to_string()),
            ..own
        }),
    )
}

fn setup(app: &mut App, _: &str) -> Done {
    let marking = app.game.solve.is_marking_setup();
    app.flag(if marking {
        Flag::SetupEnd
    } else {
        Flag::SetupBegin
    });
    let (setup, unsetup) = (app.key_for("setup"), app.key_for("unsetup"));
    app.tell(if marking {
        format!("{unsetup} will undo the set-up")
    } else {
        format!("Marking set-up moves; a macro or {setup} ends them")
    });
    Ok(())
}

fn unsetup(app: &mut App, _: &str) -> Done {
    if app.game.solve.is_marking_setup() {
        app.flag(Flag::SetupEnd);
    }
    let moves = app
        .game
        .solve
        .setups()
        .last()
        .ok_or_else(|| format!("No set-up to undo; {} marks one", app.key_for("setup")))?
        .inverse();
    app.play(
        Route::Macro,
        carried(&app.game.kit(), moves, &app.game.solve.since_setup())?,
    )?;
    app.flag(Flag::SetupUndone);
    Ok(())
}
