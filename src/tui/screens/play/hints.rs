//! The lines above the log: the tour, or the keys of whatever has the focus.

use super::keys::ORBIT_KEYS;
use super::timer::timer_hints;
use crate::keymap::Code;
use crate::puzzle::Grip;
use crate::store::Timer;
use crate::tui::state::{Focus, Game, Path, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::{Height, Hint, HintRows, clip_lines, turning_keys, whereabouts, wrapped};
use ratatui::text::Line;

/// The rows under the tour's text that are kept free for a note to the `:` line.
const ROWS_FOR_NOTE: usize = 1;

/// The ways to turn the camera, and the keys that they have unless a keymap says otherwise.
const CAMERA_WAYS: [(&str, Code); 4] = [
    ("left", Code::Left),
    ("up", Code::Up),
    ("down", Code::Down),
    ("right", Code::Right),
];

/// The tour's step. No message takes its place.
pub fn tour_lines(state: &State, width: usize, theme: &Theme) -> Vec<Line<'static>> {
    match state.tour() {
        Some(tour) => wrapped(&tour.text(state.game()), width, theme.accent),
        None => Vec::new(),
    }
}

/// They have at least the rows of the puzzle's own keys, so that it stays put as the focus moves.
pub fn play_hints(
    state: &State,
    blocked: &[Grip],
    width: usize,
    height: Height,
    theme: &Theme,
) -> HintRows {
    if state.tour().is_some() {
        return HintRows::of_text(vec![Line::default(); ROWS_FOR_NOTE]);
    }
    let game = state.game();
    let mut turning = turning_keys(game, blocked, width, height, theme);
    if game.racing().timer == Timer::Real {
        turning = timer_hints(game, width, theme);
    } else if game.racing().timer == Timer::Keyboard {
        turning.append(timer_hints(game, width, theme));
    }
    if state.offers_tours() && state.settings().is_puzzle_unchosen {
        let mut offer = tour_offer(game, width, theme);
        offer.append(turning);
        turning = offer;
    }
    let mut rows = match game.inspector().focus() {
        Focus::Orbits => HintRows::flow(&orbits_hints(theme), width),
        Focus::Grips => HintRows::flow(&grips_hints(theme), width),
        Focus::Cursor if !game.is_blind() => {
            let lines = wrapped(&under_cursor(game), width, theme.accent);
            HintRows::of_text(clip_lines(lines, turning.height().max(1), width))
        }
        _ => return turning,
    };
    rows.resize(rows.height().max(turning.height()));
    rows
}

fn tour_offer(game: &Game, width: usize, theme: &Theme) -> HintRows {
    let mut hints = vec![Hint::labelled("New here?", "", theme)];
    for path in Path::ALL {
        hints.push(match game.bindings().key_for(path.command()) {
            Some(key) => Hint::for_key(key, path.invitation(), theme),
            None => Hint::labelled(format!(":{}", path.command()), path.invitation(), theme),
        });
    }
    let mut rows = HintRows::flow(&hints, width);
    let aside = "Or type :learn, :race or :explore. Other keys just play.";
    rows.append(HintRows::of_text(wrapped(aside, width, theme.muted)));
    rows
}

/// The keys that show more of the puzzle. None unless the keys are the puzzle's.
pub fn view_hints(game: &Game, theme: &Theme) -> Vec<Hint> {
    let viewport = game.viewport();
    if game.inspector().focus() != Focus::Puzzle {
        Vec::new()
    } else if viewport.has_camera() {
        camera_hints(game, theme)
    } else if viewport.could_show_more(game.kit()) {
        let key = game.bindings().key_for("zoom out");
        Vec::from_iter(key.map(|key| Hint::for_key(key, "zoom out", theme)))
    } else {
        Vec::new()
    }
}

fn camera_hints(game: &Game, theme: &Theme) -> Vec<Hint> {
    let mut hints = Vec::new();
    let key_for = |way: &str| game.bindings().key_for(&format!("camera {way}"));
    let mut ways = CAMERA_WAYS.into_iter();
    if ways.all(|(way, arrow)| key_for(way) == Some(arrow.into())) {
        hints.push(Hint::for_signs("←↑↓→", "camera", theme));
    } else {
        for (way, _) in CAMERA_WAYS {
            hints.extend(key_for(way).map(|key| Hint::for_key(key, way, theme)));
        }
    }
    hints.extend(key_for("home").map(|key| Hint::for_key(key, "reset view", theme)));
    hints
}

fn orbits_hints(theme: &Theme) -> Vec<Hint> {
    let mut hints = vec![Hint::for_signs("→", "open", theme)];
    for own in &ORBIT_KEYS {
        hints.push(Hint::for_key(own.key, own.what, theme));
    }
    hints.push(Hint::for_key(Code::Esc, "turn", theme));
    hints
}

fn grips_hints(theme: &Theme) -> Vec<Hint> {
    vec![
        Hint::for_signs("↑↓", "piece", theme),
        Hint::for_signs("←→", "pieces or grips", theme),
        Hint::for_key(Code::Tab, "cursor", theme),
        Hint::for_key(Code::Esc, "back", theme),
    ]
}

/// Where the piece under the cursor goes, and what belongs there.
fn under_cursor(game: &Game) -> String {
    let Some(cursor) = game.inspector().cursor() else {
        return "There is no net in this view; Esc goes back".to_owned();
    };
    let look = game.look();
    let owner = look.owner(cursor.slot.place);
    let owner_name = game.puzzle().piece_name(owner);
    let belongs = format!(
        "What belongs here is * {owner_name}, {}.",
        whereabouts(look, owner)
    );
    let Some(piece) = look.occupant(cursor.slot.place) else {
        return format!("<> Out of shape. {belongs}");
    };
    let name = game.puzzle().piece_name(piece);
    if look.is_solved(piece) {
        format!("<> {name} is solved here. Arrows move, Enter follows it, Esc leaves.")
    } else if piece == owner {
        format!("<> {name} is at home, but turned.")
    } else {
        let home = game.puzzle().piece_name(look.home(piece));
        format!("<> This goes to [] {home}. {belongs}")
    }
}
