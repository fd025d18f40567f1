//! Events to actions, actions to state, and state to widgets.

mod app;
mod commands;
mod draw;
mod game;
mod inspector;
mod jobs;
mod keyboard;
mod line;
mod pages;
mod solving;
mod stage;
mod terminal;
mod theme;
mod tour;
mod widgets;

pub use commands::check_binding;
pub use pages::DrillChoice;

use crate::catalog::Kit;
use crate::puzzle::Level;
use crate::render::Look;
use crate::store::{ColourDepth, Store, StoreError};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use std::io::IsTerminal;

/// What the command line asked for.
#[derive(Default)]
pub struct Launch {
    pub puzzle: Option<String>,
    pub seed: Option<u64>,
    pub is_super: bool,
    pub keymap: Option<String>,
    pub color: Option<ColourDepth>,
    pub drill: Option<DrillChoice>,
}

pub fn run(store: Store, launch: Launch) -> Result<(), StoreError> {
    if !std::io::stdout().is_terminal() || !std::io::stdin().is_terminal() {
        launch.puzzle.map(|name| store.build(&name)).transpose()?;
        return Err(StoreError::Other(
            "playing needs a terminal; `twistty apply` works in a pipe, and `ssh -t` asks for one"
                .to_owned(),
        ));
    }
    terminal::survive_file_limits();
    let (sender, messages) = std::sync::mpsc::channel();
    let mut app = app::App::new(
        store,
        launch,
        sender.clone(),
        theme::Theme::from_environment,
    )?;
    terminal::play(&mut app, &sender, &messages)
        .map_err(|error| StoreError::Other(format!("the terminal failed: {error}")))
}

/// A state in colour, to print on the terminal. `None` if it has no colours, or no room for all of the puzzle.
pub fn printed(store: &Store, kit: &Kit, look: &Look, level: Level) -> Option<String> {
    let theme =
        theme::Theme::from_environment(ColourDepth::Auto, &store.read_config().unwrap_or_default());
    let (scene, mut stage) = (
        stage::Scene::new(kit, look, level, &theme),
        stage::Stage::default(),
    );
    let width = crossterm::terminal::size().ok()?.0.min(90);
    let area = (12..100)
        .map(|height| Rect::new(0, 0, width, height))
        .find(|&area| stage.is_comfortable(&scene, area))?;
    let mut frame = Buffer::empty(area);
    widgets::fill(&mut frame, area, theme.text.bg(theme.backdrop));
    stage.draw(&scene, area, &mut frame);
    (!theme.is_plain() && !kit.needs_chips).then(|| terminal::inline(frame, &theme))
}

#[cfg(test)]
mod tests;
