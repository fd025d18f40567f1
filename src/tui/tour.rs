//! The first-run tour. It is played on a puzzle of its own, and each step waits for the user to do it.

use super::app::{App, Tone};
use super::game::Game;
use super::inspector::Selection;
use super::pages::Screen;

use super::stage::Page;
use crate::keymap::Hand;
use crate::session::{Event, Route};

pub struct Tour {
    step: usize,
    /// The user's own game, put aside.
    parked: Game,
}

/// The puzzle that the steps talk about.
const PUZZLE: &str = "complex-3x3x3";

fn follows(game: &Game, name: &str) -> bool {
    matches!(game.inspector.selection, Some(Selection::Piece(piece)) if game.solve.kit().puzzle().piece_name(piece) == name)
}

fn last_move(game: &Game) -> Option<&str> {
    game.solve
        .log()
        .get(game.solve.move_count().checked_sub(1)?)
        .map(|turn| turn.text())
}

/// What each step says, with `{R}` for the key of a move and `{:view next}` for that of a command, and when it is done.
#[allow(clippy::type_complexity)]
const STEPS: [(&str, fn(&Game) -> bool); 10] = [
    (
        "Each key is a twist. Press {R} to turn the right face clockwise: that is R.",
        |game| last_move(game) == Some("R"),
    ),
    (
        "A prime turns the other way. Press {R'} for R', which takes it back.",
        |game| last_move(game) == Some("R'"),
    ),
    (
        "Moves can be typed too. Press : and type [R, U] then Enter. It means R U R' U'.",
        |game| {
            matches!(
                game.solve.events().last().map(|timed| (0, &timed.event)),
                Some((_, Event::Play(Route::Typed, _)))
            )
        },
    ),
    (
        "A typed line is one step. Press {:undo} to undo it.",
        |game| {
            matches!(
                game.solve.events().last().map(|timed| (0, &timed.event)),
                Some((_, Event::Undo))
            )
        },
    ),
    (
        "A grip is a side to turn, and a piece is the set of grips that turn it. Type :piece UR and Enter to light the edge that U and R hold.",
        |game| follows(game, "UR"),
    ),
    (
        "Press {U} for U. The piece holds U, so it turns, and then holds U and F. Brackets mark its home.",
        |game| last_move(game) == Some("U"),
    ),
    (
        "An imaginary piece holds opposite grips. Type :piece UDR and Enter to find a bridge.",
        |game| follows(game, "UDR"),
    ),
    (
        "Press {D} for D. Both U and D turn this piece, so no real cube could have it.",
        |game| last_move(game) == Some("D"),
    ),
    (
        "In every net, a face shows the stickers that point that way. Press {:view next} to see Real alone: the ordinary cube.",
        |game| game.stage.page != Page::All,
    ),
    (
        "Press {:view next} four more times. Anti has the pieces that lack just one or two grips, Axis those of whole axes, Orientation the one with all six, and Bridge the rest.",
        |game| game.stage.page == Page::One(4),
    ),
];

pub fn begin(app: &mut App) -> Result<(), String> {
    leave(app);
    let entry = crate::catalog::builtin(PUZZLE).map_err(|error| error.to_string())?;
    let kit =
        std::sync::Arc::new(crate::catalog::Kit::build(&entry).map_err(|error| error.brief())?);

    app.pause();
    app.jobs.cancel(|_| true);
    let parked = std::mem::replace(
        &mut app.game,
        Game::new(&kit, kit.level, &app.keymap, app.config.layout),
    );
    (app.tour, app.screen, app.offers_tour) = (Some(Tour { step: 0, parked }), Screen::Play, false);
    app.store.remember(|memory| memory.toured = true);
    app.take_census();
    Ok(())
}

pub fn leave(app: &mut App) {
    if let Some(tour) = app.tour.take() {
        app.jobs.cancel(|_| true);
        app.game = tour.parked;
        app.take_census();
    }
}

pub fn advance(app: &mut App) {
    let Some(tour) = app
        .tour
        .as_mut()
        .filter(|tour| STEPS[tour.step].1(&app.game))
    else {
        return;
    };
    tour.step += 1;
    if tour.step == STEPS.len() {
        leave(app);
        app.say(
            format!(
                "That was the tour. ? explains each net, {} scrambles, and {} practises the keys.",
                app.key_for("scramble"),
                app.key_for("drill")
            ),
            Tone::Good,
        );
    }
}

/// The present step, with the user's own keys in it.
pub fn text(app: &App) -> Option<String> {
    let step = app.tour.as_ref()?.step;
    let reach = Hand::reach(&app.game.bindings, app.game.solve.kit());
    let key = |name: &str| match name.strip_prefix(':') {
        Some(command) => app.key_for(command),
        None => reach
            .iter()
            .find(|reach| reach.moves.to_string() == name)
            .map_or(format!(":{name}"), |reach| reach.keys[0].to_string()),
    };
    let words: String = STEPS[step]
        .0
        .split(['{', '}'])
        .enumerate()
        .map(|(i, part)| {
            if i % 2 == 1 {
                key(part)
            } else {
                part.to_owned()
            }
        })
        .collect();
    Some(format!(
        "Tour {}/{}: {words} (Esc backs out.)",
        step + 1,
        STEPS.len()
    ))
}
