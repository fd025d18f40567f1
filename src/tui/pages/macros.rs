//! The list of macros.

use super::{Content, ENTER};
use crate::text::{clip, printable};
use crate::tui::app::App;
use crate::tui::widgets::wrapped;
use ratatui::text::Line;

pub fn content(app: &App, width: usize) -> Content {
    let keys = vec![
        (ENTER, "play"),
        ('i'.into(), "inverted"),
        ('t'.into(), "turned"),
        ('e'.into(), "edit"),
        ('b'.into(), "bind"),
        ('r'.into(), "rename"),
        ('d'.into(), "delete"),
    ];
    let mut content = Content {
        keys,
        ..Content::titled("Macros")
    };
    for (name, own) in &app.game.tools.macros {
        let commands = [
            "macro {}",
            "macro {}'",
            "line macro {}",
            "edit {}",
            "line bind {}",
            "line rename {}",
            "line forget {}",
        ]
        .map(|line| line.replace("{}", name));
        let text = format!(
            "{name:<12} {:<7} {}",
            own.key.as_deref().unwrap_or("-"),
            own.moves
        );
        content.choice(
            vec![Line::raw(clip(&printable(&text), width - 2))],
            commands.into(),
        );
    }
    if content.rows.is_empty() {
        content.rows = wrapped(
            &format!(
                "None yet. {} starts and stops recording one, and :define NAME MOVES makes one from notation.",
                app.key_for("record")
            ),
            width,
            app.theme.text,
        );
    }
    content
}
