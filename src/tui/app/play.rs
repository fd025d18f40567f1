//! Turning, undoing, checkpoints, and starting anew.

use super::parts::{App, Outcome};
use super::{solving, tour};
use crate::notation::Sequence;
use crate::session::{Checkpoint, Event, Jumbling, Route, Solve, scramble};
use crate::store::fresh_id;
use crate::text::UnknownName;
use crate::tui::action::{DiskTask, PlayAction};
use crate::tui::refusal::Refusal;
use crate::tui::state::Game;
use crate::watch::Watch;

pub fn perform(app: &mut App, action: PlayAction) -> Outcome {
    match action {
        PlayAction::Moves(_, moves) if moves.is_empty() => {}
        PlayAction::Moves(route, moves) => solving::play(app, route, moves)?,
        PlayAction::SetHand(hand) => app.game_mut().set_hand(hand),
        PlayAction::Undo => undo(app)?,
        PlayAction::Redo => redo(app)?,
        PlayAction::Mark(name) => mark(app, name)?,
        PlayAction::Return(name) => return_to(app, name.as_deref())?,
        PlayAction::Scramble { seed, jumbling } => {
            let seed = seed.unwrap_or_else(|| app.next_seed());
            start(app, scrambled(app.game(), seed, jumbling)?);
        }
        PlayAction::Reset => start(app, new_solve(app.game(), Sequence::default())?),
        PlayAction::Start(solve) => start(app, *solve),
        PlayAction::Begin(solve) => {
            solving::on_journal(app, DiskTask::BeginJournal);
            solving::adopt(app, *solve);
        }
        PlayAction::BeginTour => tour::begin(app),
        PlayAction::EnterTour => tour::enter(app),
        PlayAction::Pause => solving::pause(app),
        PlayAction::Close => {
            solving::pause(app);
            solving::save(app);
            solving::on_journal(app, DiskTask::SyncJournal);
        }
    }
    Ok(())
}

fn undo(app: &mut App) -> Outcome {
    if !app.game().solve().can_undo() {
        return Err(Refusal::NothingToUndo);
    }
    solving::apply(app, Event::Undo)
}

fn redo(app: &mut App) -> Outcome {
    if !app.game().solve().can_redo() {
        return Err(Refusal::NothingToRedo);
    }
    solving::apply(app, Event::Redo)
}

fn mark(app: &mut App, name: Option<String>) -> Outcome {
    let game = app.game();
    let name = name.unwrap_or_else(|| format!("move {}", game.solve().move_count()));
    let key = game.key_for("back");
    app.tell(format!("Checkpoint set at {name}; {key} returns here"));
    solving::apply(app, Event::Mark(name))
}

/// A checkpoint on another line of play is reached by playing its moves again, and is then set
/// afresh.
fn return_to(app: &mut App, name: Option<&str>) -> Outcome {
    let checkpoint = checkpoint(app.game(), name)?.clone();
    app.tell(format!("Back at {}", checkpoint.name()));
    solving::apply(app, Event::Goto(checkpoint.steps()))?;
    let rest = checkpoint.beyond_the_log();
    if rest.is_empty() {
        return Ok(());
    }
    solving::play(app, Route::Key, rest)?;
    solving::apply(app, Event::Mark(checkpoint.name().to_owned()))
}

/// The checkpoint with a name, or with none the latest.
fn checkpoint<'a>(game: &'a Game, name: Option<&str>) -> Result<&'a Checkpoint, Refusal> {
    let checkpoints = game.solve().checkpoints();
    let Some(latest) = checkpoints.last() else {
        let key = game.key_for("mark");
        return Err(Refusal::NoCheckpoint { key });
    };
    let Some(name) = name else {
        return Ok(latest);
    };
    let names = checkpoints.iter().map(Checkpoint::name);
    let found = checkpoints.iter().find(|own| own.name() == name);
    found.ok_or_else(|| UnknownName::new("checkpoint", name, names).into())
}

/// A new solve of a game's puzzle.
pub fn scrambled(game: &Game, seed: u64, jumbling: Jumbling) -> Result<Solve, Refusal> {
    new_solve(
        game,
        scramble(&game.kit().model, game.level(), seed, jumbling, Watch::NONE)?,
    )
}

fn new_solve(game: &Game, scramble: Sequence) -> Result<Solve, Refusal> {
    let kit = game.kit().clone();
    Ok(Solve::new(
        kit,
        game.level(),
        fresh_id(),
        scramble,
        Vec::new(),
        Watch::NONE,
    )
    .map_err(|unresumable| unresumable.cause)?)
}

/// The solve that is left stays on disk.
fn start(app: &mut App, solve: Solve) {
    if app.game().is_mid_solve() && app.game().has_journal() {
        app.tell("The solve that you left is kept, and :solves brings it back");
    }
    solving::pause(app);
    app.then(PlayAction::Begin(Box::new(solve)));
}
