use super::{Command, Done, strings};
use crate::notation::Sequence;
use crate::session::drill::Mode;
use crate::session::{Event, Route, Solve, scramble};
use crate::store::{fresh_id, fresh_seed};
use crate::text::unknown;
use crate::tui::app::{App, Request};
use crate::tui::pages::{self, DrillChoice, Page};

pub const COMMANDS: &[Command] = &[
    Command::new(
        "scramble",
        "[SEED] [plain]",
        "Start a new solve; `plain` leaves out jumbling moves",
        new_scramble,
    )
    .words(|_, _| strings(&["plain"]))
    .asks(|app, _| leaving(app, "Scramble")),
    Command::new("reset", "", "Go back to the solved puzzle", |app, _| {
        start(app, Sequence::default())
    })
    .asks(|app, _| leaving(app, "Reset")),
    Command::new(
        "play",
        "MOVES",
        "Play moves, as typing them alone does",
        play,
    ),
    Command::new("undo", "", "Take back the last key or line", undo),
    Command::new("redo", "", "Play again what was undone", redo),
    Command::new("mark", "[NAME]", "Set a checkpoint here", mark),
    Command::new(
        "back",
        "[NAME]",
        "Return to a checkpoint; redo goes forward again",
        back,
    )
    .words(|app, _| {
        app.game
            .solve
            .checkpoints()
            .iter()
            .map(|mark| mark.name().to_owned())
            .collect()
    }),
    Command::new(
        "drill",
        "[MODE] [LESSON]",
        "Practise notation and keys",
        drill,
    )
    .words(|_, _| strings(&Mode::ALL.map(|mode| mode.name()))),
    Command::new("tour", "", "Take the tour for newcomers", |app, _| {
        crate::tui::tour::begin(app)
    }),
    Command::new(
        "suspend",
        "",
        "Stop, and go back to the shell until `fg`",
        |app, _| ask(app, Request::Suspend),
    ),
    Command::new(
        "quit",
        "",
        "Leave; the solve resumes next time",
        |app, _| ask(app, Request::Quit),
    ),
];

pub fn ask(app: &mut App, request: Request) -> Done {
    app.request = Some(request);
    Ok(())
}

fn leaving(app: &mut App, verb: &str) -> Option<String> {
    app.game
        .is_mid_solve()
        .then(|| format!("{verb}, and leave this solve?"))
}

fn start(app: &mut App, moves: Sequence) -> Done {
    let solve = Solve::new(
        app.game.kit(),
        app.game.solve.level(),
        fresh_id(),
        moves,
        Vec::new(),
    )
    .map_err(|refusal| refusal.to_string())?;
    if app.game.is_mid_solve() && app.game.journal.is_some() {
        app.tell("The solve that you left is kept, and :solves brings it back");
    }
    app.replace_solve(solve);
    Ok(())
}

fn new_scramble(app: &mut App, argument: &str) -> Done {
    let (plain, seeds): (Vec<&str>, Vec<&str>) = argument
        .split_whitespace()
        .partition(|word| word.eq_ignore_ascii_case("plain"));
    let seed = seeds
        .first()
        .map(|seed| seed.parse())
        .transpose()
        .map_err(|_| "a seed is a whole number")?;
    start(
        app,
        scramble(
            &app.game.solve.kit().model,
            app.game.solve.level(),
            seed.unwrap_or_else(fresh_seed),
            if plain.is_empty() {
                crate::session::Jumbling::Allowed
            } else {
                crate::session::Jumbling::Forbidden
            },
        )
        .map_err(|error| error.to_string())?,
    )
}

fn play(app: &mut App, text: &str) -> Done {
    let moves = app
        .game
        .solve
        .kit()
        .vocabulary()
        .parse(text)
        .map_err(|fault| fault.to_string())?;
    if moves.is_empty() {
        Ok(())
    } else {
        app.play(Route::Typed, moves)
    }
}

fn undo(app: &mut App, _: &str) -> Done {
    if app.game.solve.can_undo() {
        app.apply(Event::Undo)
    } else {
        Err("Nothing to undo".to_owned())
    }
}

fn redo(app: &mut App, _: &str) -> Done {
    if app.game.solve.can_redo() {
        app.apply(Event::Redo)
    } else {
        Err("Nothing to redo".to_owned())
    }
}

fn mark(app: &mut App, name: &str) -> Done {
    let name = if name.is_empty() {
        format!("move {}", app.game.solve.move_count())
    } else {
        name.to_owned()
    };
    app.tell(format!(
        "Checkpoint set at {name}; {} returns here",
        app.key_for("back")
    ));
    app.apply(Event::Mark(name))
}

fn back(app: &mut App, name: &str) -> Done {
    let marks = app.game.solve.checkpoints();
    let found = marks
        .iter()
        .rfind(|mark| name.is_empty() || mark.name() == name)
        .cloned();
    let missing = || {
        if marks.is_empty() {
            format!("No checkpoint yet; {} sets one", app.key_for("mark"))
        } else {
            unknown("checkpoint", name, marks.iter().map(|mark| mark.name()))
        }
    };
    let mark = found.ok_or_else(missing)?;
    app.tell(format!("Back at {}", mark.name()));
    app.apply(Event::Goto(mark.steps()))?;
    let rest = mark.beyond_the_log();
    if rest.is_empty() {
        Ok(())
    } else {
        app.play(Route::Key, rest)
            .and_then(|()| app.apply(Event::Mark(mark.name().to_owned())))
    }
}

fn drill(app: &mut App, argument: &str) -> Done {
    let (mode, lesson) = super::split(argument);
    if mode.is_empty() {
        return Page::drills(app).map(|page| page.show(app));
    }
    let lesson = (!lesson.is_empty())
        .then(|| lesson.parse())
        .transpose()
        .map_err(|_| "a lesson is a number")?;
    pages::start_drill(
        app,
        DrillChoice {
            mode: Mode::named(mode)?,
            lesson,
            count: None,
            seed: None,
        },
    )
}
