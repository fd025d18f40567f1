use super::{Command, Done, choice, strings};
use crate::limits::LOG_BYTES;
use crate::puzzle::Level;
use crate::session::{Event, Flag};
use crate::store::{Journal, Past, StoreError, log, read_source, write_atomically};
use crate::text::{counted, quoted};
use crate::tui::app::App;
use crate::tui::pages::{self, Page};
use std::path::PathBuf;

pub const COMMANDS: &[Command] = &[
    Command::new(
        "catalogue",
        "",
        "Browse and search the puzzles",
        |app, _| pages::open_picker(app),
    ),
    Command::new("puzzle", "ID", "Open a puzzle by its id or path", puzzle)
        .words(|app, _| app.store.puzzle_ids()),
    Command::new(
        "super",
        "",
        "Switch between this puzzle and its super puzzle",
        toggle_super,
    ),
    Command::new("reload", "", "Read this puzzle's file again", reload),
    Command::new(
        "solves",
        "",
        "List this puzzle's past solves, to review one or carry it on",
        |app, _| Page::solves(app).map(|page| page.show(app)),
    ),
    Command::new(
        "restore",
        "[N]",
        "Carry on a past solve; with no number, the one before this",
        restore,
    ),
    Command::new(
        "review",
        "[N]",
        "Step through this solve or a past one",
        review,
    ),
    Command::new("save", "FILE", "Write this solve's log", save)
        .words(paths)
        .asks(overwriting),
    Command::new(
        "open",
        "FILE",
        "Load a log of twistty, Magic Cube 4D or Hyperspeedcube",
        open,
    )
    .words(paths),
    Command::new(
        "copy",
        "[scramble|moves|log]",
        "Copy to the local clipboard, over SSH too",
        copy,
    )
    .words(|_, _| strings(&["scramble", "moves", "log"])),
];

fn brief(error: StoreError) -> String {
    error.brief()
}

/// A path as typed or pasted: perhaps in quotes, and perhaps from `~`.
fn path(text: &str) -> PathBuf {
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    text.strip_prefix("~/")
        .zip(std::env::home_dir())
        .map_or_else(|| text.into(), |(rest, home)| home.join(rest))
}

fn paths(_: &App, start: &str) -> Vec<String> {
    let folder = &start[..start.rfind('/').map_or(0, |at| at + 1)];
    let entries = std::fs::read_dir(path(if folder.is_empty() { "." } else { folder }))
        .into_iter()
        .flatten()
        .flatten()
        .take(2_000);
    let name = |entry: std::fs::DirEntry| {
        format!(
            "{folder}{}{}",
            entry.file_name().to_string_lossy(),
            if entry.path().is_dir() { "/" } else { "" }
        )
    };
    let mut names: Vec<String> = entries.map(name).collect();
    names.sort();
    names
}

fn puzzle(app: &mut App, name: &str) -> Done {
    let kit = app
        .store
        .build(&path(name).to_string_lossy())
        .map_err(brief)?;
    app.open(kit.clone(), kit.level);
    Ok(())
}

fn toggle_super(app: &mut App, _: &str) -> Done {
    let kit = app.game.kit();
    let level = match (app.game.solve.level(), kit.level) {
        (Level::Attitudes, Level::Attitudes) => {
            return Err("this is a super puzzle already".to_owned());
        }
        (Level::Attitudes, usual) => usual,
        _ => Level::Attitudes,
    };
    app.open(kit, level);
    Ok(())
}

fn reload(app: &mut App, _: &str) -> Done {
    let (old, level) = (app.game.kit(), app.game.solve.level());
    let kit = app.store.build(old.id()).map_err(brief)?;
    app.open(
        kit.clone(),
        if level == old.level { kit.level } else { level },
    );
    app.tell(format!("Read {} again", kit.header.name));
    Ok(())
}

/// A past solve by its number in `:solves`; with none, the latest that is not in play.
fn past(app: &App, number: &str) -> Result<Past, String> {
    let mut all = app.game.journal.iter().flat_map(Journal::past);
    match number.parse::<usize>() {
        Ok(number) => all.nth(number.wrapping_sub(1)),
        Err(_) if number.is_empty() => all.find(|past| !past.is_open),
        Err(_) => None,
    }
    .ok_or_else(|| "there is no such solve; :solves lists them".to_owned())
}

fn restore(app: &mut App, number: &str) -> Done {
    let (past, kit) = (past(app, number)?, app.game.kit());
    app.pause();
    if let Some(journal) = app.game.journal.as_mut().filter(|_| !past.is_open) {
        let solve = journal.restore(&past, &kit).map_err(brief)?;
        app.adopt(solve);
    }
    Ok(())
}

fn review(app: &mut App, number: &str) -> Done {
    if app.game.is_blind() {
        return Err("Not under the blindfold; :blindfold takes it off".to_owned());
    }
    let solve = if number.is_empty() {
        app.game.solve.clone()
    } else {
        past(app, number)?.read(&app.game.kit()).map_err(brief)?
    };
    pages::start_review(app, solve)
}

/// A log may be saved over another without a question, but not over some other file.
fn overwriting(_: &mut App, file: &str) -> Option<String> {
    let path = path(file);
    let is_log = || read_source(&path, LOG_BYTES).is_ok_and(|source| log::is_log(&source));
    (path
        .metadata()
        .is_ok_and(|data| data.is_file() && data.len() > 0)
        && !is_log())
    .then(|| format!("{} is not a log of twistty. Write over it?", quoted(file)))
}

fn save(app: &mut App, file: &str) -> Done {
    write_atomically(&path(file), &log::write(&app.game.solve))
        .map_err(|error| format!("Not saved: {}", error.brief()))?;
    app.tell(format!(
        "Saved {} to {file}",
        counted(app.game.solve.move_count(), "move")
    ));
    Ok(())
}

fn open(app: &mut App, file: &str) -> Done {
    let mut solve = app.store.read_log(&path(file)).map_err(brief)?;
    // It was not solved here, so it is not to be recorded here.
    if !solve.is_finished() && solve.is_started() && solve.is_solved() {
        solve
            .apply(Event::Flag(Flag::Finished), app.now)
            .map_err(|refusal| refusal.to_string())?;
    }
    app.open(solve.kit().clone(), solve.level());
    app.tell(format!(
        "Opened {}; :review steps through them",
        counted(solve.move_count(), "move")
    ));
    app.replace_solve(solve);
    Ok(())
}

fn copy(app: &mut App, what: &str) -> Done {
    let solve = &app.game.solve;
    let (name, text) = match choice(what, &["scramble", "moves", "log", ""])? {
        0 => ("the scramble", solve.scramble().to_string()),
        1 => ("the moves", solve.moves().to_string()),
        2 => ("the log", log::write(solve)),
        _ => (
            "the scramble and the moves",
            format!("{}\n{}", solve.scramble(), solve.moves())
                .trim()
                .to_owned(),
        ),
    };
    app.clipboard = Some(
        Some(text)
            .filter(|text| !text.is_empty())
            .ok_or("there is nothing to copy")?,
    );
    app.tell(format!(
        "Sent {name} to the clipboard; the terminal must allow OSC 52"
    ));
    Ok(())
}
