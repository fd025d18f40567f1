use super::{Command, Done, choice, cycled, strings};
use crate::analysis::{Found, Goal, Lens, search};
use crate::notation::parse_piece;
use crate::tui::app::App;
use crate::tui::inspector::{Focus, Selection, Sort};
use crate::tui::jobs::Kind;
use crate::tui::pages::Page;

pub const COMMANDS: &[Command] = &[
    Command::new(
        "piece",
        "[GRIPS]",
        "Light the piece with these grips and follow it; with none, light all",
        piece,
    ),
    Command::new("type", "TYPE", "Light the pieces of one type", kind).words(type_names),
    Command::new(
        "types",
        "[TEXT]",
        "List only the types with this in their name",
        types,
    ),
    Command::new(
        "sort",
        "[BY]",
        "Sort the types by name, size or unsolved pieces",
        sort,
    )
    .words(|_, _| strings(&Sort::ALL.map(|sort| sort.1))),
    Command::new(
        "unsolved",
        "",
        "List only what is unsolved, in the panels and the chip table",
        unsolved,
    ),
    Command::new(
        "orbits",
        "",
        "Show the count, the invariants, the groups and the present cycles",
        orbits,
    ),
    Command::new(
        "find",
        "[TYPE]",
        "Search for a pure 3-cycle of a type",
        find,
    )
    .words(type_names),
    Command::new(
        "ignore",
        "[TYPE]",
        "Mark a type as not yet solved, so that a search may disturb it",
        ignore,
    )
    .words(type_names),
    Command::new(
        "map",
        "anti|N|off",
        "Show the puzzle and the log through the anti- map or a co",
        map,
    )
    .words(|_, _| strings(&["anti", "off"])),
];

fn type_names(app: &App, _: &str) -> Vec<String> {
    app.game
        .solve
        .kit()
        .puzzle()
        .type_infos()
        .iter()
        .map(|kind| kind.name.clone())
        .collect()
}

/// The type that is named, or else the one that is chosen.
fn chosen(app: &App, name: &str) -> Result<usize, String> {
    let puzzle = app.game.solve.kit().puzzle();
    if name.is_empty() {
        app.game
            .inspector
            .kind(puzzle)
            .ok_or("name a type, or choose one in the Orbits panel".to_owned())
    } else {
        Ok(puzzle.type_named(name)?.index())
    }
}

fn select(app: &mut App, selection: Option<Selection>) -> Done {
    (app.game.inspector.selection, app.game.inspector.focus) = (selection, Focus::Puzzle);
    Ok(())
}

fn piece(app: &mut App, grips: &str) -> Done {
    let piece = (!grips.is_empty())
        .then(|| parse_piece(app.game.solve.kit().puzzle(), grips))
        .transpose()?;
    select(app, piece.map(Selection::Piece))
}

fn kind(app: &mut App, name: &str) -> Done {
    select(app, Some(Selection::Type(chosen(app, name)?)))
}

fn types(app: &mut App, text: &str) -> Done {
    (app.game.inspector.search, app.game.inspector.rows.at) = (text.to_lowercase(), 0);
    app.focus(Focus::Orbits);
    Ok(())
}

fn sort(app: &mut App, by: &str) -> Done {
    let inspector = &mut app.game.inspector;
    let index = if by.is_empty() {
        cycled(inspector.sort as usize, Sort::ALL.len(), true)
    } else {
        choice(by, &Sort::ALL.map(|sort| sort.1))?
    };
    inspector.sort = Sort::ALL[index].0;
    Ok(())
}

fn unsolved(app: &mut App, _: &str) -> Done {
    app.game.inspector.unsolved_only ^= true;
    Ok(())
}

fn orbits(app: &mut App, _: &str) -> Done {
    app.analyse();
    Page::Report.show(app);
    Ok(())
}

fn ignore(app: &mut App, name: &str) -> Done {
    let (kind, ignored) = (chosen(app, name)?, &mut app.game.inspector.ignored);
    if ignored.extract_if(.., |other| *other == kind).count() == 0 {
        ignored.push(kind);
    }
    Ok(())
}

fn find(app: &mut App, name: &str) -> Done {
    let (kind, kit, ignored) = (
        chosen(app, name)?,
        app.game.kit(),
        app.game.inspector.ignored.clone(),
    );
    app.game.inspector.found = Some((kind, Ok(Vec::new())));
    app.jobs.start(Kind::Search, move |watch, post| {
        let mut so_far = Vec::new();
        let show = |results| post.send(move |app| app.game.inspector.found = Some((kind, results)));
        let mut tell = |found: &Found| {
            so_far.insert(0, found.clone());
            show(Ok(so_far.clone()));
        };
        show(search(
            kit.vocabulary(),
            &Goal {
                piece_type: crate::puzzle::PieceType::new(kind),
                ignored: ignored
                    .into_iter()
                    .map(crate::puzzle::PieceType::new)
                    .collect(),
            },
            watch,
            &mut tell,
        ));
    });
    Page::Found.show(app);
    Ok(())
}

fn map(app: &mut App, which: &str) -> Done {
    let puzzle = app.game.solve.kit().puzzle();
    app.game.mapping = match which.trim_start_matches("co").trim().parse::<usize>() {
        Ok(number) => Some(Lens::co(puzzle, number).map_err(|why| why.to_string())?),
        Err(_) if choice(which, &["off", "anti"])? == 0 => None,
        Err(_) => Some(Lens::anti(puzzle).map_err(|why| why.to_string())?),
    };
    if app.game.mapping.is_some() {
        app.tell("Keys still turn the puzzle itself; :map off shows it as it is");
    }
    Ok(())
}
