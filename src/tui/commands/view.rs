use super::play::ask;
use super::{Command, Done, choice, cycled, strings};
use crate::keymap::Bindings;
use crate::tui::app::{App, Request};
use crate::tui::inspector::Focus;
use crate::tui::line::CommandLine;
use crate::tui::pages::Page as FullPage;
use crate::tui::stage::{Page, Stage};

const FOCI: [&str; 6] = ["puzzle", "orbits", "grips", "cursor", "next", "previous"];

pub const COMMANDS: &[Command] = &[
    Command::new(
        "line",
        "[TEXT]",
        "Open the line for notation and commands",
        line,
    ),
    Command::new(
        "help",
        "",
        "Show the keys, the commands, and how to read the nets",
        help,
    ),
    Command::new(
        "focus",
        "PART",
        "Move between the puzzle, Orbits, Grips and the cursor on the nets",
        focus,
    )
    .words(|_, _| strings(&FOCI)),
    Command::new(
        "view",
        "NAME",
        "Show all the nets, one of them, or the chip table",
        view,
    )
    .words(|app, _| view_names(app)),
    Command::new(
        "zoom",
        "in|out|fit",
        "Make the stickers larger or smaller",
        zoom,
    )
    .words(|_, _| strings(&["in", "out", "fit"])),
    Command::new("panel", "", "Show or hide the side panel", panel),
    Command::new(
        "letters",
        "",
        "Turn letters on the stickers on or off",
        letters,
    ),
    Command::new("keymap", "NAME", "Use another keymap", keymap)
        .words(|app, _| app.store.keymap_names()),
    Command::new("redraw", "", "Paint the whole screen again", |app, _| {
        ask(app, Request::Redraw)
    }),
];

fn line(app: &mut App, text: &str) -> Done {
    app.line = Some(CommandLine::new(&if text.is_empty() {
        String::new()
    } else {
        format!("{text} ")
    }));
    Ok(())
}

fn help(app: &mut App, _: &str) -> Done {
    FullPage::Help(0).show(app);
    Ok(())
}

fn focus(app: &mut App, part: &str) -> Done {
    let all = [Focus::Puzzle, Focus::Orbits, Focus::Grips, Focus::Cursor];
    let count = all.len() - usize::from(app.game.solve.kit().views.is_empty());
    let index = match choice(part, &FOCI)? {
        way @ 4.. => cycled(app.game.inspector.focus as usize, count, way == 4),
        named => named,
    };
    app.focus(all[index]);
    // Coming all the way round leaves the puzzle as it was.
    app.game.inspector.selection.take_if(|_| index == 0);
    Ok(())
}

fn view_names(app: &App) -> Vec<String> {
    let kit = app.game.solve.kit();
    let name = |page: Page| match page {
        Page::All => "all".to_owned(),
        Page::One(index) => kit.views[index].title.to_lowercase(),
        Page::Chips => "pieces".to_owned(),
    };
    Stage::pages(kit)
        .into_iter()
        .map(name)
        .chain(strings(&["next", "previous"]))
        .collect()
}

fn view(app: &mut App, name: &str) -> Done {
    let (pages, names) = (Stage::pages(app.game.solve.kit()), view_names(app));
    let at = pages
        .iter()
        .position(|page| *page == app.game.stage.page)
        .unwrap_or(0);
    let index = choice(name, &names.iter().map(String::as_str).collect::<Vec<_>>())?;
    let page = pages[if index < pages.len() {
        index
    } else {
        cycled(at, pages.len(), index == pages.len())
    }];
    (
        app.game.stage.page,
        app.game.stage.zoom,
        app.game.inspector.cursor,
    ) = (page, 0, None);
    Ok(())
}

fn zoom(app: &mut App, way: &str) -> Done {
    let stage = &mut app.game.stage;
    stage.zoom =
        [stage.zoom + 1, stage.zoom - 1, 0][choice(way, &["in", "out", "fit"])?].clamp(-4, 10);
    Ok(())
}

fn panel(app: &mut App, _: &str) -> Done {
    app.panel = Some(!app.panel_shown);
    app.game.inspector.focus = Focus::Puzzle;
    Ok(())
}

fn letters(app: &mut App, _: &str) -> Done {
    app.theme.letters ^= true;
    Ok(())
}

fn keymap(app: &mut App, name: &str) -> Done {
    app.keymap = app.store.read_keymap(name).map_err(|error| error.brief())?;
    rebind(app);
    Ok(())
}

/// Works out the keys again, after the keymap or the macros have changed.
pub fn rebind(app: &mut App) {
    app.game.bindings = Bindings::new(&app.keymap, app.config.layout, app.game.solve.kit());
    app.game.bind_macros();
}
