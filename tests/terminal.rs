//! The real binary in a pseudo-terminal. Waits have generous limits that only catch a hang.
#![cfg(test)]

mod common;
#[path = "terminal/input.rs"]
mod input;
#[path = "terminal/mouse.rs"]
mod mouse;
#[path = "terminal/pictures.rs"]
mod pictures;
mod pty;

use common::{BINARY, Home};
use pty::Terminal;
use std::time::Duration;

const CTRL_C: &str = "\x03";
const CTRL_Y: &str = "\x19";
const BACKSPACE: &str = "\x7f";
const UP: &str = "\x1b[A";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
/// Part of any choice of a colour among 256.
const INDEXED_COLOUR: &str = "8;5;";

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_solve_with_its_redo() {
    let home = Home::new();
    for (earlier_runs, way) in ["quit", "HUP", "TERM", "KILL"].into_iter().enumerate() {
        // Each run redoes the U that the last one undid, plays R U, and undoes the U.
        let mut terminal = Terminal::open(&home, &["3x3x3"]);
        terminal.send(&format!("{CTRL_Y}ij{BACKSPACE}"));
        terminal.wait_for(&format!(" {} move", 2 * earlier_runs + 1));
        terminal.wait_until_quiet();
        match way {
            "quit" => terminal.send(CTRL_C),
            signal => terminal.signal(signal),
        };
        let can_clean_up = way != "KILL";
        assert_eq!(terminal.finish(), can_clean_up, "{way}");
        assert_eq!(
            terminal.has_sent(LEAVE_ALTERNATE_SCREEN),
            can_clean_up,
            "{way}"
        );
    }
    Terminal::open(&home, &[]).wait_for("R U R U R U R");
}

/// Knuth's linear congruential generator, whose high bits are the good ones.
fn next_random(state: u64) -> u64 {
    state
        .wrapping_mul(6_364_136_223_846_793_005)
        .wrapping_add(1)
}

#[test]
fn three_hundred_kills_at_random_moments_lose_no_move_that_was_drawn() {
    let home = Home::new();
    let keys = "ijhdswe".repeat(2_000);
    let their_moves = "R U F L D B L' ".repeat(2_000);
    let mut random = 1;
    let mut drawn = 0;
    for _ in 0..300 {
        let mut terminal = Terminal::open(&home, &["3x3x3"]);
        let resumed = terminal.move_count();
        let screen = terminal.text();
        assert!(resumed >= drawn, "{drawn} were drawn:\n{screen}");
        assert!(!screen.contains("not opened"), "{screen}");

        random = next_random(random);
        let key_count = (random >> 60) as usize;
        let pause = Duration::from_micros((random >> 40) % 3_000);
        for key in keys[resumed..].chars().take(key_count) {
            terminal.send(&key.to_string());
            std::thread::sleep(pause);
        }
        terminal.signal("KILL").finish();
        drawn = terminal.move_count();
    }
    assert!(drawn > 300);

    let path = home.file("saved", "");
    let mut terminal = Terminal::open(&home, &["3x3x3"]);
    terminal.send(&format!(":save {path}\r")).wait_for("Saved");
    let replayed = home.json(&["replay", &path]);
    assert!(their_moves.starts_with(replayed["solution"].as_str().unwrap()));
}

#[test]
fn a_second_copy_says_so_and_both_keep_their_records() {
    let home = Home::new();
    let scramble = home.text(&["scramble", "2x2x2", "--seed", "1"]);
    let solution = format!(":({})'\r", scramble.trim());
    let mut first = Terminal::open(&home, &["2x2x2", "--seed", "1"]);
    let mut second = Terminal::open(&home, &["2x2x2", "--seed", "1"]);
    second.wait_for("separate solve");

    first.send(&solution);
    second.send(&solution);
    first.wait_for("Done in");
    second.wait_for("Done in");
    assert_eq!(home.json(&["stats"])["solves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_full_disk_warns_play_goes_on_and_a_failed_save_keeps_the_old_file() {
    let home = Home::new();
    let path = home.file("old", "the old file");
    let with_no_room = ["sh", "-c", "ulimit -f 0; exec $0 3x3x3", BINARY];
    let mut terminal = Terminal::run(&home, &with_no_room, &[]);
    terminal.send("i").wait_for("not saved");
    terminal.send(&format!("j:save! {path}\r"));
    terminal.wait_for("Not saved").wait_for("R U");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "the old file");
}

/// Plays moves, each made by some keys, and checks the median of the bytes that one costs.
#[track_caller]
fn assert_quiet_and_cheap(puzzle: &str, moves: &str, most_bytes: usize) {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &[puzzle]);
    let mut costs = Vec::new();
    for (number, keys) in (1..).zip(moves.split(' ')) {
        let before = terminal.output().len();
        terminal.send(keys).wait_for(&format!(" {number} move"));
        costs.push(terminal.output().len() - before);
    }
    costs.sort_unstable();
    assert!(costs[costs.len() / 2] <= most_bytes, "{puzzle}: {costs:?}");

    terminal.wait_until_quiet();
    let more_than_a_tick = Duration::from_millis(1_200);
    assert!(
        !terminal.read(more_than_a_tick),
        "{puzzle} wrote while idle"
    );
}

#[test]
fn the_wire_is_quiet_and_cheap() {
    assert_quiet_and_cheap("3x3x3", "i j h d s w k f g e l o", 1_900);
    assert_quiet_and_cheap("complex-3x3x3", "i j h d s w k f g e l o", 3_500);
    assert_quiet_and_cheap("3x3x3x3", "fi ej ro si dj wo fi ej ro si dj wo", 2_400);
}

#[test]
fn bursts_pastes_and_resizes() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["3x3x3"]);
    terminal.send(&"ijkf".repeat(600));
    terminal.wait_for("2,400 moves").wait_for("Solved");

    terminal
        .send("\x1b[200~F // first\rD\x1b[201~")
        .wait_for(":F D");
    terminal.send("\r:copy moves\r");
    terminal.wait_for("2,402 moves").wait_for("clipboard");
    // `R U` in base 64.
    assert!(terminal.has_sent("\x1b]52;c;UiBV"));

    terminal.resize(30, 5).wait_for("Too small");
}

fn started_with(variables: &[(&str, &str)]) -> Terminal {
    Terminal::run(&Home::new(), &[BINARY], variables)
}

#[test]
fn colour_depths_and_ascii() {
    let true_colour = started_with(&[("COLORTERM", "truecolor")]);
    assert!(true_colour.has_sent("48;2;255;0;0"));

    let console = started_with(&[("TERM", "linux")]);
    assert!(console.has_sent("41m"));
    assert!(!console.has_sent(INDEXED_COLOUR));

    let colourless = started_with(&[("NO_COLOR", "1")]);
    assert!(colourless.text().contains("UU"));
    assert!(!colourless.has_sent(INDEXED_COLOUR));

    assert!(started_with(&[("LC_ALL", "C")]).output().is_ascii());
    assert!(!started_with(&[]).output().is_ascii());
}

#[test]
fn the_last_puzzle_and_lines_come_back_and_a_bad_name_in_the_config_is_placed() {
    let home = Home::new();
    let memory = include_str!("formats/memory-1.json");
    home.file("data/twistty/memory.json", memory);
    let mut terminal = Terminal::open(&home, &[]);
    terminal.wait_for("2x2x2");
    terminal.send(&format!(":{UP}{UP} F\r")).wait_for("3 moves");
    terminal.send(CTRL_C).finish();

    Terminal::open(&home, &[])
        .send(&format!(":{UP}\r"))
        .wait_for("R U F R U F");

    home.file("config/twistty/config.toml", "\npuzzle = 'megamix'");
    Terminal::open(&home, &[])
        .wait_for("config.toml, line 2: unknown puzzle `megamix`; did you mean `megaminx`?");
}
