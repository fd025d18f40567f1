//! The lines above the `:` line: its error, or help for its command, or what its moves would do.

use crate::analysis::describe_cycles;
use crate::notation::Sequence;
use crate::puzzle::{Position, Puzzle};
use crate::text::{clip, counted, magnitude, printable};
use crate::tui::commands::{candidates, find, names_macro};
use crate::tui::state::{Game, State};
use crate::tui::theme::Theme;
use crate::tui::widgets::{LineEditor, wrapped};
use ratatui::text::Line;

/// The preview is worked out for each frame, so a longer line than this gets none.
const PREVIEWED_BYTES: usize = 2_000;
/// Nor does any line on a puzzle with more pieces than this, whose cycles take too long to name.
const PREVIEWED_PIECES: usize = 25_000;
/// Nor does a line with more than this many times the steps that are surely quick to play.
const PREVIEWED_WORK: usize = 4;
/// The most types whose cycles are shown.
const PREVIEWED_TYPES: usize = 5;

pub fn line_notes(
    editor: &LineEditor,
    state: &State,
    theme: &Theme,
    width: usize,
) -> Vec<Line<'static>> {
    if let Some(error) = editor.error() {
        return wrapped(&printable(error), width, theme.warning);
    }
    let text = editor.text();
    if let Some(command) = find(text) {
        let usage = format!(":{}  {}", command.usage(), command.help);
        let mut lines = wrapped(&usage, width, theme.text);
        if text.contains(' ') {
            lines.extend(completions(text, state, theme, width));
        }
        return lines;
    }
    if text.trim().is_empty() {
        let advice = "Type moves or a command. Tab completes, Up recalls, Esc closes.";
        return vec![Line::styled(advice, theme.muted)];
    }
    if names_macro(text, state.game()) {
        return vec![Line::styled("Enter plays this macro.", theme.muted)];
    }
    match preview(text, state.game(), theme, width) {
        Some(lines) => lines,
        None => Vec::from_iter(completions(text, state, theme, width)),
    }
}

fn completions(text: &str, state: &State, theme: &Theme, width: usize) -> Option<Line<'static>> {
    let words = candidates(text, state).words.join("  ");
    let line = Line::styled(clip(&printable(&words), width), theme.muted);
    (line.width() > 0).then_some(line)
}

/// What moves would do, or why they cannot be played. `None` for other text, and for what is too
/// much work.
fn preview(text: &str, game: &Game, theme: &Theme, width: usize) -> Option<Vec<Line<'static>>> {
    if text.len() > PREVIEWED_BYTES {
        return None;
    }
    let moves = game.vocabulary().parse_short(text).ok()?;
    if !is_light(&moves, game.puzzle()) {
        return None;
    }
    if let Err(unplayable) = moves.play(game.solve().position()) {
        return Some(wrapped(&unplayable.to_string(), width, theme.warning));
    }
    let lines = describe_effect(&moves, game)?.into_iter();
    let lines = lines.map(|line| Line::styled(clip(&line, width), theme.muted));
    Some(lines.collect())
}

fn is_light(moves: &Sequence, puzzle: &Puzzle) -> bool {
    let steps: usize = moves.iter().map(|turn| turn.steps().len().max(1)).sum();
    puzzle.piece_count() <= PREVIEWED_PIECES && steps <= PREVIEWED_WORK * puzzle.quick_steps()
}

/// A summary, and the cycles of the first few types. `None` if from solved the moves are blocked or
/// leave the shape.
fn describe_effect(moves: &Sequence, game: &Game) -> Option<Vec<String>> {
    let effect = moves.play(game.kit().solved()).ok()?;
    let types = describe_cycles(game.vocabulary(), &effect, game.level())?;
    let mut summary = summary(moves, &effect, game);
    if types.len() > PREVIEWED_TYPES {
        let others = counted(types.len() - PREVIEWED_TYPES, "other type");
        summary.push_str(&format!("; also moves {others}"));
    }
    let mut lines = vec![summary];
    for of_type in types.iter().take(PREVIEWED_TYPES) {
        let name = game.puzzle().type_name(of_type.piece_type);
        lines.push(format!("{name:<12} {}", of_type.cycles.concat()));
    }
    Some(lines)
}

fn summary(moves: &Sequence, effect: &Position, game: &Game) -> String {
    let mut summary = counted(moves.len(), "move");
    if let Some(order) = effect.order(game.level()) {
        summary.push_str(&format!(", order {}", magnitude(order)));
    }
    if effect.upright(game.level()) != *effect {
        summary.push_str("; rotates the puzzle, which the cycles leave out");
    }
    summary
}
