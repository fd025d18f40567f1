use super::*;
use crate::group::Random;
use crate::tui::commands::{GROUPS, find};

#[test]
fn screens() {
    for (name, id, size, keys) in [
        ("complex_large", "complex-3x3x3", LARGE, "ijkf"),
        ("complex_strip", "complex-3x3x3", SMALL, "ijkf"),
        (
            "complex_orbits",
            "complex-3x3x3",
            SMALL,
            "ijkf<Tab><Down><Down><Down>",
        ),
        ("hypercube", "3x3x3x3", SMALL, "fidj"),
        ("chips", "complex-fano", SMALL, "qi"),
        ("help", "3x3x3", SMALL, "?"),
    ] {
        insta::assert_snapshot!(name, Session::new(id, size).keys(keys).screen());
    }
}

#[test]
fn the_line_plays_one_step_and_shows_errors_in_place() {
    let mut session = Session::new("3x3x3", SMALL);
    session
        .keys(":[R, U]")
        .shows("order 6")
        .shows("(RF UR UB)")
        .keys("<Enter>")
        .shows("R U R' U'")
        .hides("Solved");
    session
        .keys("<Backspace>")
        .shows("Solved")
        .keys("<ctrl+y>")
        .hides("Solved");
    session
        .keys(":F Qq D<Enter>")
        .shows("unknown move `Qq`")
        .keys("B<Enter>");
    assert_eq!(session.log(), "R U R' U' F B D");
    session
        .keys(":scrambel<Enter>")
        .shows("did you mean `scramble`")
        .keys("<Esc>:metr<Tab><Enter>")
        .shows("7 ETM");
    session.keys(":<Up><Up><Up>").shows(":F B D");
}

#[test]
fn scrambling_in_mid_solve_asks_and_the_old_solve_comes_back() {
    let mut session = Session::new("3x3x3", SMALL);
    session.keys("ij ").shows("leave this solve?").keys("<Esc>");
    assert_eq!(session.log(), "R U");
    session
        .keys(" <Enter>")
        .shows("scramble: ")
        .keys("h<ctrl+n>y")
        .shows("Solved");
    session
        .enter("solves")
        .shows("no scramble")
        .keys("<Down><Enter>");
    assert_eq!(session.reopened().log(), "R U");
}

#[test]
fn the_cursor_and_piece_find_pieces() {
    let mut session = Session::new("complex-3x3x3", LARGE);
    session
        .keys("j")
        .enter("piece fr du")
        .shows("▸UDRF")
        .shows("now    UDFL")
        .keys("<Esc>")
        .hides("▸");
    session
        .keys("<Right>")
        .shows("This goes to [] ULF. What belongs here is * ULB, at URB.");
    session.keys("<Right>").shows("This goes to [] UL.");
    session
        .keys("<Esc><Esc>;")
        .shows("18/26")
        .enter("piece UX")
        .shows("unknown grip `X`");
}

#[test]
fn the_panel_sorts_searches_and_reports() {
    let mut session = Session::new("complex-megaminx", SMALL);
    session
        .keys("qi<Tab>")
        .shows("1.37×10^5497")
        .keys("/anti-c<Enter>")
        .shows("anti-center")
        .hides(" edge");
    session
        .keys("/<Enter>sss")
        .shows("by unsolved")
        .keys("i")
        .shows("by stickers, proved");
}

#[test]
fn the_anti_map_and_the_mirror_change_the_log() {
    let mut session = Session::new("complex-3x3x3", LARGE);
    session
        .keys("ij")
        .enter("map anti")
        .shows("Lw' Dw'")
        .enter("map 1")
        .shows("through co 1")
        .hides("R U  ");
    assert_eq!(
        session
            .app
            .game
            .shown(session.app.game.solve.moves())
            .iter()
            .map(|turn| turn.power())
            .collect::<Vec<_>>(),
        [-1, -1]
    );
}

#[test]
fn a_blocked_move_is_named_and_a_jumble_resumes() {
    Session::new("alcatraz", SMALL)
        .keys("s")
        .shows("D is blocked by")
        .shows("Solved")
        .enter("R U D")
        .shows("move 3, D,")
        .shows("0 moves");
    let mut session = Session::new("curvy-copter", SMALL);
    session.keys("qkfi<Backspace>").shows("blocked");
    let mut session = session.reopened();
    session.shows("blocked").keys("<ctrl+y>");
    assert_eq!(session.log(), "UFj DF");
}

#[test]
fn the_catalogue_searches_browses_generates_and_lists_what_is_broken() {
    let mut session = Session::new("3x3x3", SMALL);
    let folder = session.app.store.config.join("puzzles");
    crate::store::write_atomically(&folder.join("oops.toml"), "name = 'x'\n[grid]\nsize = 1")
        .unwrap();
    crate::store::write_atomically(
        &folder.join("mine.toml"),
        "name = 'Mine'\nbase = 'alcatraz'",
    )
    .unwrap();
    session
        .keys("<ctrl+o>oops")
        .shows("at least 2 layers")
        .keys("<ctrl+u>algebraic/bandaged")
        .shows("4 of")
        .shows("mine");
    session
        .keys("<Tab>")
        .shows("Can be scrambled")
        .keys("<Tab>")
        .shows("platonic")
        .keys("<Tab><ctrl+u>mgmnx<Enter>")
        .shows("megaminx · Solved");
    session
        .keys("<ctrl+o>NxNxN<Enter>")
        .shows("Give its layers")
        .keys("9<Enter>")
        .shows("9x9x9 · Solved");
    session.enter("puzzle mine").keys("i");
    std::fs::write(
        folder.join("mine.toml"),
        "name = 'Changed'\nbase = 'alcatraz'",
    )
    .unwrap();
    session.enter("reload").shows("Changed").shows("1 move");
}

#[test]
fn the_tour_can_be_followed_and_leaves_the_solve_alone() {
    let mut session = Session::new("megaminx", SMALL);
    session
        .shows("Type :tour")
        .keys("i")
        .enter("tour")
        .shows("Press i to turn")
        .keys("ik")
        .enter("[R, U]")
        .keys("<Backspace>");
    session
        .enter("piece UR")
        .keys("j")
        .enter("piece UDR")
        .keys("s")
        .shows("Tour 9/10")
        .keys(&"<Enter>".repeat(5))
        .shows("That was the tour");
    assert_eq!(session.log(), "R");
    session.keys("<Backspace>");
    session.reopened().hides(":tour");
}

/// Random keys and commands, at sizes down to nothing, on puzzles of every kind.
#[test]
fn no_input_panics() {
    let keys = [
        "<Tab>",
        "<Enter>",
        "<Esc>",
        "<Up>",
        "<Down>",
        "<Left>",
        "<Right>",
        "<End>",
        "<Backspace>",
        "<ctrl+t>",
        "<ctrl+o>",
        "<ctrl+w>",
        "<ctrl+e>",
        "<ctrl+u>",
        "<ctrl+r>",
        "<ctrl+p>",
        "?",
        "q",
        "i",
        "j",
        "x",
        "2",
        "u",
        "=",
        "-",
        "\\",
        "]",
        "é",
    ];
    let lines = [
        "super",
        "orbits",
        "review",
        "macros",
        "solves",
        "blindfold",
        "letters",
        "map anti",
        "map 1",
        "tour",
        "drill trace",
        "drill name",
        "filter unsolved",
        "scramble! 1 plain",
    ];
    let sizes = [(0, 0), (1, 1), (40, 12), (41, 13), (60, 18), SMALL, LARGE];
    let mut random = Random::new(1);
    for id in [
        "complex-3x3x3",
        "2x2x2",
        "3x3x3x3",
        "pyraminx",
        "rashkey",
        "bandaged-pair",
        "complex-fano",
        "triplex-tetrahedron",
    ] {
        let mut session = Session::new(id, SMALL);
        for _ in 0..250 {
            match random.below(12) {
                0 => {
                    _ = session
                        .keys("<Esc><Esc>")
                        .enter(random.pick(&lines).unwrap())
                }
                1 => session.size = *random.pick(&sizes).unwrap(),
                _ => _ = session.keys(random.pick(&keys).unwrap()),
            }
            let (screen, (width, height)) = (session.screen(), session.size);
            assert!(
                width < 40 || height < 12 || screen.contains("? help"),
                "{screen}"
            );
        }
    }
}

/// Set `BLESS` to write the page afresh.
#[test]
fn the_key_reference_is_up_to_date() {
    let session = Session::new("3x3x3", LARGE);
    let (bindings, kit) = (&session.app.game.bindings, session.app.game.kit());
    let mut page = "# Keys and commands\n\nThis page is written by a test, from the tables that the app runs on.\n`twistty keys PUZZLE` prints any puzzle's keys, and [Configuration](configuration.md#keymaps) changes them.\n\n## The default keys on a cube\n\n```text\n".to_owned();
    let label = |key| crate::tui::keyboard::label(bindings, &Default::default(), &kit, key);
    crate::tui::keyboard::picture(bindings, Some(&label), &|_| None, 80, &session.app.theme)
        .iter()
        .for_each(|line| page += &format!("{}\n", line.to_string().trim_end()));
    page += "```\n\nEsc goes back, and arrows scroll or move a cursor. On the `:` line, Tab completes and Up recalls.\nA `!` after `scramble` or `reset` skips the question.\n";
    for (group, commands) in GROUPS {
        page += &format!("\n## {group}\n\n| command | keys | does |\n|---|---|---|\n");
        for command in commands {
            let own = |(_, action): &(_, &crate::keymap::Binding)| matches!(action, crate::keymap::Binding::Command(line) if find(line).unwrap().0.name == command.name);
            let keys: Vec<String> = bindings
                .iter()
                .map(|bound| (bound.key, bound.binding))
                .filter(own)
                .map(|(key, _)| format!("`{key}`"))
                .collect();
            page += &format!(
                "| `:{}` | {} | {} |\n",
                command.usage().replace('|', "\\|"),
                keys.join(" "),
                command.help
            );
        }
    }
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/keys.md");
    if std::env::var_os("BLESS").is_some() {
        std::fs::write(path, &page).unwrap();
    }
    assert_eq!(std::fs::read_to_string(path).unwrap(), page);
}
