//! The help: the live keys on a picture of the keyboard, the commands, the nets, and notation.

use super::Content;
use crate::keymap::{Binding, Code, Key};
use crate::tui::app::App;
use crate::tui::commands::{self, GROUPS};
use crate::tui::keyboard::{label, picture};
use crate::tui::widgets::{flow, hint, wrapped};
use ratatui::text::{Line, Span};

pub const TABS: [&str; 4] = ["Keys", "Commands", "Reading the puzzle", "Notation"];

const READING: [&str; 3] = [
    "A grip is a side that can be turned, and a piece is the set of grips that turn it: the edge UR moves with U and with R. Each face of a net shows the stickers that point that way now.",
    "The chip table has a row for each position and a column for each grip. A chip is a sticker, in the column where it points, so a row is solved when each chip matches the colour above it. A star marks the rows that are not.",
    "Marks: [] is the home of the chosen piece, <> the cursor, and × a blocked axis. Stickers of one glued block have no line between them, or share a number. / hatches a piece that is out of shape. On a super puzzle an arrow or a number shows a turn that colours cannot, and - a turn that moves no grip. A ' after a grip means that the piece opposes its twists.",
];

const PATTERNS: &str = "In each pattern, N E S W are the grips beside a face and O the one opposite. A cell names the other grips of its piece.";

const NOTATION: [(&str, &str); 11] = [
    ("R R' R2 R2'", "a twist, its inverse, and powers"),
    (
        "2R 2-4R {1,3}R",
        "layers, counted from the grip; {2..-2}R counts back from the far side",
    ),
    (
        "R{F->U}",
        "the twist on R that sends F to U; this names any twist",
    ),
    ("@R @{F->U,R->R}", "a rotation of the whole puzzle"),
    ("~R", "every piece that R leaves, in R's direction"),
    ("(R U)3 (R U)'", "a repeat, and an inverse"),
    ("[A, B]", "the commutator A B A' B'"),
    ("[A: B]", "the conjugate A B A'"),
    ("^(A)", "moves on the inverse scramble"),
    (".", "a pause"),
    ("// text", "a comment"),
];

pub fn content(app: &App, tab: usize, width: usize) -> Content {
    let names: Vec<String> = TABS
        .iter()
        .enumerate()
        .map(|(index, name)| {
            if index == tab {
                format!("[{name}]")
            } else {
                (*name).to_owned()
            }
        })
        .collect();
    let mut content = Content {
        sideways: Some("page"),
        ..Content::titled(format!("Help: {}", names.join("  ")))
    };
    [keys, command_list, reading, notation][tab](app, &mut content, width);
    content
}

fn keys(app: &App, content: &mut Content, width: usize) {
    let (game, theme) = (&app.game, &app.theme);
    let (bindings, kit) = (&game.bindings, game.solve.kit());
    let own = |key: Key| label(bindings, &game.hand, kit, key);
    let picked = |key: Key| {
        matches!(bindings.get(key), Some(Binding::Pick(target)) if Some(*target) == game.hand.picked)
            .then_some(theme.chosen)
    };
    let on_key = |key: Key| {
        own(key).map(|text| {
            if text.contains("->") {
                "turn".to_owned()
            } else {
                text
            }
        })
    };
    content.rows = picture(bindings, Some(&on_key), &picked, width, theme);
    content.rows.push(Line::default());
    if bindings.picks().next().is_some() {
        let advice = "The left hand picks a grip, which stays picked, and the right turns it. Digits add or remove layers. Pick one now to see its turns.";
        content.rows.extend(wrapped(advice, width, theme.text));
    }
    // What the picture has no key for, or no room for.
    let drawn = |key: Key| matches!(key.plain(), Some(Code::Char(c)) if bindings.layout.rows().iter().any(|row| row.contains(c)));
    let said = |(key, action): (Key, &Binding)| match action {
        Binding::Command(line) if line == "macro '" => Some(hint(key, "macro, inverted", theme)),
        Binding::Command(line) => Some(hint(key, line, theme)),
        _ => own(key)
            .filter(|text| !drawn(key) || text.chars().count() > 5 && !text.starts_with("turn"))
            .map(|text| hint(key, text, theme)),
    };
    let fixed = [
        hint("Esc", "back", theme),
        hint("Arrows", "scroll, or a cursor on the net", theme),
    ];
    content.rows.extend(flow(
        bindings
            .iter()
            .map(|bound| (bound.key, bound.binding))
            .filter_map(said)
            .chain(fixed),
        "   ",
        width,
    ));
}

fn command_list(app: &App, content: &mut Content, width: usize) {
    const MARGIN: usize = 26;
    for (group, list) in GROUPS {
        content.heading(group, app.theme.text);
        for command in list {
            let own = |(_, action): &(Key, &Binding)| matches!(action, Binding::Command(line) if commands::find(line).is_some_and(|found| found.0.name == command.name));
            let keys: Vec<String> = app
                .game
                .bindings
                .iter()
                .map(|bound| (bound.key, bound.binding))
                .filter(own)
                .map(|(key, _)| key.to_string())
                .collect();
            let help = if keys.is_empty() {
                command.help.to_owned()
            } else {
                format!("{} ({})", command.help, keys.join(" "))
            };
            let mut usage = format!(":{}", command.usage());
            if usage.len() >= MARGIN {
                content
                    .rows
                    .push(Line::styled(std::mem::take(&mut usage), app.theme.accent));
            }
            for line in wrapped(&help, width.saturating_sub(MARGIN), app.theme.text) {
                let margin = Span::styled(
                    format!("{:<MARGIN$}", std::mem::take(&mut usage)),
                    app.theme.accent,
                );
                content
                    .rows
                    .push([margin].into_iter().chain(line.spans).collect());
            }
        }
    }
}

fn reading(app: &App, content: &mut Content, width: usize) {
    let kit = app.game.solve.kit();
    let explained: Vec<_> = kit
        .views
        .iter()
        .filter(|view| !view.help.is_empty())
        .collect();
    let paragraph = |content: &mut Content, text: &str| {
        content.rows.extend(
            wrapped(text, width, app.theme.text)
                .into_iter()
                .chain([Line::default()]),
        )
    };
    for text in [
        kit.header.about.as_str(),
        READING[0],
        if explained.is_empty() { "" } else { PATTERNS },
    ]
    .into_iter()
    .filter(|text| !text.is_empty())
    {
        paragraph(content, text);
    }
    for view in explained {
        content
            .rows
            .push(Line::styled(view.title.clone(), app.theme.accent));
        paragraph(content, &view.help);
    }
    READING[1..]
        .iter()
        .for_each(|text| paragraph(content, text));
}

fn notation(app: &App, content: &mut Content, width: usize) {
    let row = |(form, meaning): (&str, &str)| {
        Line::from(hint(format!("{form:<16}"), meaning, &app.theme))
    };
    content.rows.extend(NOTATION.map(row));
    content.heading("This puzzle's moves", app.theme.accent);
    let names: Vec<&str> = app
        .game
        .solve
        .kit()
        .vocabulary()
        .names()
        .take(2_000)
        .collect();
    content.rows.extend(wrapped(
        &if names.is_empty() {
            "None has a name: write them with braces.".to_owned()
        } else {
            names.join(" ")
        },
        width,
        app.theme.text,
    ));
}
