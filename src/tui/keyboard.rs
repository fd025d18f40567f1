//! A picture of the keyboard, with what each key does.

use super::theme::Theme;
use crate::catalog::Kit;
use crate::keymap::{Binding, Bindings, Hand, Key, Target};
use crate::text::clip;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

/// What a key does now, in a word or a move.
pub fn label(bindings: &Bindings, hand: &Hand, kit: &Kit, key: Key) -> Option<String> {
    let moves = || {
        hand.moves(bindings, kit, key)
            .map(|moves| moves.to_string())
    };
    Some(match bindings.get(key)? {
        Binding::Moves(_) => moves()?,
        Binding::Turn(index) => {
            moves().or_else(|| hand.picked.is_none().then(|| format!("turn{}", index + 1)))?
        }
        Binding::Command(line) => line.split(' ').next().unwrap_or(line).to_owned(),
        Binding::Pick(Target::Grip(grip)) => kit.puzzle().grip(*grip).name.clone(),
        Binding::Pick(Target::Whole) => "all".to_owned(),
        Binding::PickNext => "next".to_owned(),
        Binding::Layer(layer) => format!("lay{}", layer + 1),
        Binding::Depth { change, .. } => if *change < 0 { "less" } else { "more" }.to_owned(),
        Binding::Middle => "mid".to_owned(),
    })
}

/// Four rows of keys. `labels` adds a line of labels under each, and `lit` gives the style of keys that stand out.
pub fn picture(
    bindings: &Bindings,
    labels: Option<&dyn Fn(Key) -> Option<String>>,
    lit: &dyn Fn(Key) -> Option<Style>,
    width: usize,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let pitch = if labels.is_some() {
        (width / 13).clamp(3, 8)
    } else {
        4
    };
    let mut lines = Vec::new();
    for (row, keys) in bindings.layout.rows().into_iter().enumerate() {
        let indent = [0, 2, 4, 6][row] * pitch / 6;
        let line = |text: &dyn Fn(Key) -> (String, Style)| {
            let cap = |c: char| {
                let (text, style) = text(c.into());
                let style = lit(c.into()).unwrap_or(style.bg(
                    if theme.depth == crate::store::ColourDepth::Sixteen {
                        theme.backdrop
                    } else {
                        theme.face
                    },
                ));
                [
                    Span::styled(format!("{:^1$}", clip(&text, pitch - 1), pitch - 1), style),
                    Span::raw(" "),
                ]
            };
            [Span::raw(" ".repeat(indent))]
                .into_iter()
                .chain(keys.chars().flat_map(cap))
                .collect::<Line>()
        };
        lines.push(line(&|key| {
            (
                key.to_string(),
                if bindings.get(key).is_some() {
                    theme.accent
                } else {
                    theme.muted
                },
            )
        }));
        lines.extend(labels.map(|label| line(&|key| (label(key).unwrap_or_default(), theme.text))));
    }
    lines
}
