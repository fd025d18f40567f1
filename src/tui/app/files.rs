//! Going from puzzle to puzzle, and to and from past solves and files.

use super::parts::{App, Outcome};
use super::{inspect, solving, timing, tools};
use crate::catalog::Kit;
use crate::puzzle::Level;
use crate::session::{Event, Flag, Playback, Solve};
use crate::store::{Past, StoreError, log};
use crate::text::counted;
use crate::tui::action::{
    Clipping, DiskTask, FileAction, Memo, OpenedJournal, PastUse, PlayAction, TerminalTask,
    UserPath, Which,
};
use crate::tui::refusal::Refusal;
use crate::tui::screens::{Page, PastSolves, Review, Screen};
use crate::tui::state::Journaling;
use crate::watch::Watch;
use std::path::Path;
use std::sync::Arc;

pub fn perform(app: &mut App, action: FileAction) -> Outcome {
    match action {
        FileAction::OpenPuzzle(name) => {
            let kit = app.state.store().build(&name)?;
            let level = kit.level;
            leave_for(app, kit, level);
        }
        FileAction::ToggleSuper => toggle_super(app)?,
        FileAction::Reload => reload(app)?,
        FileAction::Enter(kit, level) => {
            app.cancel_all_jobs();
            app.state.replace_game(kit, level);
            app.screens.back_to_play();
            solving::open_journal(app);
        }
        FileAction::ListSolves => list_past(app, PastUse::Browse)?,
        FileAction::Restore(which) => list_past(app, PastUse::Restore(which))?,
        FileAction::ReviewThis | FileAction::ReviewPast(_) if app.game().is_blind() => {
            return Err(Refusal::Blindfolded);
        }
        FileAction::ReviewThis => review(app, app.game().solve().clone())?,
        FileAction::ReviewPast(number) => list_past(app, PastUse::Review(number))?,
        FileAction::SaveLog(file) => app.on_disk(DiskTask::SaveLog(file)),
        FileAction::OpenLog(path) => open_log(app, &path)?,
        FileAction::Copy(clipping) => copy(app, clipping)?,
    }
    Ok(())
}

/// Pauses the puzzle in play and goes to another, which resumes where it was left.
fn leave_for(app: &mut App, kit: Arc<Kit>, level: Level) {
    solving::pause(app);
    app.then(FileAction::Enter(kit, level));
}

/// Carries on the journal's solve, and gives the game its macros and its orbits.
pub fn journal_opened(app: &mut App, opened: OpenedJournal) {
    app.game_mut().set_journaling(opened.journaling);
    if opened.journaling == Journaling::AsSecondCopy {
        app.warn(
            "Another copy of twistty has this puzzle open, so this is a separate solve. The other \
             is the one that resumes.",
        );
    }
    match opened.resumed {
        Ok(Some(solve)) => resume(app, solve),
        Ok(None) => {}
        Err(error) => warn_not_resumed(app, &error),
    }
    tools::load(app);
    app.on_disk(DiskTask::Remember(Memo::LastPlayed));
    solving::record_if_finished(app);
    solving::begin_inspection(app);
    inspect::take_census(app);
}

/// An unfinished blindfold solve resumes with the blindfold on.
fn resume(app: &mut App, solve: Solve) {
    if solve.is_blind() && !solve.is_finished() {
        app.game_mut().set_blindfold(true);
    }
    app.game_mut().replace_solve(solve);
}

fn warn_not_resumed(app: &mut App, error: &StoreError) {
    let cause = match error {
        StoreError::Text(located) => located.message(),
        _ => error.brief(),
    };
    app.warn(format!("The saved solve was kept but not opened: {cause}"));
}

fn toggle_super(app: &mut App) -> Outcome {
    let kit = app.game().kit().clone();
    let level = match (app.game().level(), kit.level) {
        (Level::Attitudes, Level::Attitudes) => return Err(Refusal::AlreadySuper),
        (Level::Attitudes, usual) => usual,
        _ => Level::Attitudes,
    };
    leave_for(app, kit, level);
    Ok(())
}

/// A game at the level that its definition gives follows the definition, if that level has been
/// edited. A game at another level stays at it.
fn reload(app: &mut App) -> Outcome {
    let game = app.game();
    let kit = app.state.store().build(game.kit().id())?;
    let level = if game.level() == game.kit().level {
        kit.level
    } else {
        game.level()
    };
    let notice = format!("Read {} again", kit.header.name);
    leave_for(app, kit, level);
    app.tell(notice);
    Ok(())
}

fn list_past(app: &mut App, purpose: PastUse) -> Outcome {
    if !app.game().has_journal() {
        return use_past(app, purpose, Vec::new());
    }
    app.on_disk(DiskTask::ListPast(purpose));
    Ok(())
}

pub fn use_past(app: &mut App, purpose: PastUse, solves: Vec<Past>) -> Outcome {
    match purpose {
        PastUse::Browse if solves.is_empty() => return Err(Refusal::NoSolves),
        PastUse::Browse => {
            let listed = PastSolves::read(&solves, app.game().kit());
            app.open_page(Page::Solves(listed));
        }
        PastUse::Restore(which) => {
            let past = find_past(solves, which)?;
            solving::pause(app);
            if !past.is_open {
                app.on_disk(DiskTask::Restore(past));
            }
        }
        PastUse::Review(number) => {
            let past = find_past(solves, Which::Number(number))?;
            review(app, past.read(app.game().kit())?)?;
        }
    }
    Ok(())
}

/// `Which::Latest` passes over the solve that is in play.
fn find_past(solves: Vec<Past>, which: Which) -> Result<Past, Refusal> {
    let found = match which {
        Which::Latest => solves.into_iter().find(|past| !past.is_open),
        Which::Number(number) => timing::numbered(solves, number),
    };
    found.ok_or(Refusal::NoSuchSolve)
}

fn review(app: &mut App, solve: Solve) -> Outcome {
    let review = Review::new(Playback::new(solve, Watch::NONE)?);
    app.screens.switch_to(Screen::Review(Box::new(review)));
    Ok(())
}

pub fn log_saved(app: &mut App, file: &UserPath, written: Result<(), StoreError>) -> Outcome {
    written.map_err(Refusal::NotSaved)?;
    let moves = counted(app.game().solve().move_count(), "move");
    app.tell(format!("Saved {moves} to {}", file.typed));
    Ok(())
}

fn open_log(app: &mut App, path: &Path) -> Outcome {
    let mut solve = app.state.store().read_log(path)?;
    // It was not solved here, so it is not to be recorded here.
    if solve.is_under_way() && solve.is_solved() {
        solve.apply(Event::Flag(Flag::Finished), app.state.now())?;
    }
    leave_for(app, solve.kit().clone(), solve.level());
    let moves = counted(solve.move_count(), "move");
    app.tell(format!("Opened {moves}; :review steps through them"));
    app.then(PlayAction::Begin(Box::new(solve)));
    Ok(())
}

fn copy(app: &mut App, clipping: Clipping) -> Outcome {
    let text = clipped_text(app.game().solve(), clipping);
    if text.is_empty() {
        return Err(Refusal::NothingToCopy);
    }
    let name = match clipping {
        Clipping::Scramble => "the scramble",
        Clipping::Moves => "the moves",
        Clipping::Log => "the log",
        Clipping::ScrambleAndMoves => "the scramble and the moves",
    };
    app.then(TerminalTask::Copy(text));
    app.tell(format!(
        "Sent {name} to the clipboard; the terminal must allow OSC 52"
    ));
    Ok(())
}

fn clipped_text(solve: &Solve, clipping: Clipping) -> String {
    match clipping {
        Clipping::Scramble => solve.scramble().to_string(),
        Clipping::Moves => solve.moves().to_string(),
        Clipping::Log => log::write(solve),
        Clipping::ScrambleAndMoves => {
            let both = format!("{}\n{}", solve.scramble(), solve.moves());
            both.trim().to_owned()
        }
    }
}
