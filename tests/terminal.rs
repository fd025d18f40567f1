//! The real binary in a pseudo-terminal. Waits have generous limits that only catch a hang.
#![cfg(test)]

mod common;

use common::{BINARY, Home};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    raw: Vec<u8>,
}

impl Terminal {
    fn open(home: &Home, arguments: &[&str]) -> Self {
        Self::run(home, &[&[BINARY], arguments].concat(), &[])
    }

    fn run(home: &Home, words: &[&str], env: &[(&str, &str)]) -> Self {
        let pair = native_pty_system()
            .openpty(PtySize {
                rows: 40,
                cols: 120,
                ..PtySize::default()
            })
            .unwrap();
        let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
        ["NO_COLOR", "COLORTERM"]
            .iter()
            .for_each(|name| command.env_remove(name));
        home.env()
            .iter()
            .for_each(|(name, value)| command.env(name, value));
        [("TERM", "xterm-256color"), ("LC_ALL", "C.UTF-8")]
            .iter()
            .chain(env)
            .for_each(|(name, value)| command.env(name, value));
        let (child, mut reader, (sender, output)) = (
            pair.slave.spawn_command(command).unwrap(),
            pair.master.try_clone_reader().unwrap(),
            channel(),
        );
        std::thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                _ = sender.send(chunk[..length].to_vec());
            }
        });
        let keys = pair.master.take_writer().unwrap();
        let mut terminal = Self {
            child,
            master: pair.master,
            keys,
            output,
            parser: vt100::Parser::new(40, 120, 0),
            raw: Vec::new(),
        };
        terminal.wait_for("? help");
        terminal
    }

    fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn read(&mut self, millis: u64) -> bool {
        let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(millis)) else {
            return false;
        };
        self.parser.process(&bytes);
        self.raw.extend(bytes);
        true
    }

    fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.read(30_000), "{text:?} is not in\n{}", self.text());
        }
        self
    }

    fn signal(&mut self, name: &str) {
        let id = self.child.process_id().unwrap().to_string();
        assert!(
            std::process::Command::new("sh")
                .args(["-c", "kill -s $0 $1", name, &id])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Waits for the end, and tells whether it was a good one.
    fn finish(&mut self) -> bool {
        while self.read(30_000) {}
        self.child.wait().unwrap().success()
    }

    fn sent(&self, text: &str) -> bool {
        String::from_utf8_lossy(&self.raw).contains(text)
    }

    /// The number of moves in the status bar.
    fn moves(&self) -> usize {
        let text = self.text();
        let parts = text.lines().last().unwrap().split(" · ");
        parts
            .filter_map(|part| part.split_once(" move")?.0.replace(',', "").parse().ok())
            .next()
            .unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

#[test]
fn every_way_out_restores_the_terminal_and_keeps_the_solve_with_its_redo() {
    let home = Home::new();
    for (count, way) in ["quit", "HUP", "TERM", "KILL"].into_iter().enumerate() {
        let mut terminal = Terminal::open(&home, &["3x3x3"]);
        terminal
            .send("\x19ij\x7f")
            .wait_for(&format!(" {} move", 2 * count + 1));
        while terminal.read(100) {}
        if way == "quit" {
            _ = terminal.send("\x03")
        } else {
            terminal.signal(way)
        }
        assert_eq!(
            (terminal.finish(), terminal.sent("\x1b[?1049l")),
            (way != "KILL", way != "KILL"),
            "{way}"
        );
    }
    Terminal::open(&home, &[]).wait_for("R U R U R U R");
}

#[test]
fn three_hundred_kills_at_random_moments_lose_no_move_that_was_drawn() {
    let (home, keys, mut random, mut drawn) = (Home::new(), "ijhdswe".repeat(2_000), 1_u64, 0);
    for _ in 0..300 {
        let mut terminal = Terminal::open(&home, &["3x3x3"]);
        let resumed = terminal.moves();
        assert!(
            resumed >= drawn && !terminal.text().contains("not opened"),
            "{drawn} were drawn:\n{}",
            terminal.text()
        );
        random = random
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1);
        for key in keys[resumed..].chars().take((random >> 60) as usize) {
            terminal.send(&key.to_string());
            std::thread::sleep(Duration::from_micros((random >> 40) % 3_000));
        }
        terminal.signal("KILL");
        terminal.finish();
        drawn = terminal.moves();
    }
    let path = home.file("saved", "");
    Terminal::open(&home, &["3x3x3"])
        .send(&format!(":save {path}\r"))
        .wait_for("Saved");
    let solution = home.json(&["replay", &path])["solution"]
        .as_str()
        .unwrap()
        .to_owned();
    assert!(drawn > 300 && "R U F L D B L' ".repeat(2_000).starts_with(&solution));
}

#[test]
fn a_second_copy_says_so_and_both_keep_their_records() {
    let home = Home::new();
    let solution = format!(
        ":({})'\r",
        home.text(&["scramble", "2x2x2", "--seed", "1"]).trim()
    );
    let mut copies = [(); 2].map(|()| Terminal::open(&home, &["2x2x2", "--seed", "1"]));
    copies[1].wait_for("separate solve");
    copies.iter_mut().for_each(|copy| _ = copy.send(&solution));
    copies
        .iter_mut()
        .for_each(|copy| _ = copy.wait_for("Done in"));
    assert_eq!(home.json(&["stats"])["solves"].as_array().unwrap().len(), 2);
}

#[test]
fn a_full_disk_warns_play_goes_on_and_a_failed_save_keeps_the_old_file() {
    let home = Home::new();
    let path = home.file("old", "the old file");
    let mut terminal = Terminal::run(
        &home,
        &["sh", "-c", "ulimit -f 0; exec $0 3x3x3", BINARY],
        &[],
    );
    terminal
        .send("i")
        .wait_for("not saved")
        .send(&format!("j:save! {path}\r"))
        .wait_for("Not saved")
        .wait_for("R U");
    assert_eq!(std::fs::read_to_string(path).unwrap(), "the old file");
}

#[test]
fn the_wire_is_quiet_and_cheap() {
    for (puzzle, keys, most) in [
        ("3x3x3", "ijhdswkfgelo", 1_900),
        ("complex-3x3x3", "ijhdswkfgelo", 3_500),
        ("3x3x3x3", "ijoijoijoijo", 2_400),
    ] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &[puzzle]);
        let mut sizes = Vec::new();
        for (count, (key, cell)) in keys.chars().zip("fersdw".chars().cycle()).enumerate() {
            let before = terminal.raw.len();
            terminal
                .send(&if puzzle == "3x3x3x3" {
                    format!("{cell}{key}")
                } else {
                    key.to_string()
                })
                .wait_for(&format!(" {} move", count + 1));
            sizes.push(terminal.raw.len() - before);
        }
        sizes.sort_unstable();
        while terminal.read(100) {}
        assert!(
            sizes[sizes.len() / 2] <= most && !terminal.read(1_200),
            "{puzzle}: {sizes:?}"
        );
    }
}

#[test]
fn bursts_pastes_resizes_and_suspension() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["3x3x3"]);
    terminal
        .send(&"ijkf".repeat(600))
        .wait_for("2,400 moves")
        .wait_for("Solved");
    terminal
        .send("\x1b[200~F // first\rD\x1b[201~")
        .wait_for(":F D")
        .send("\r:copy moves\r")
        .wait_for("2,402 moves")
        .wait_for("clipboard");
    assert!(terminal.sent("\x1b]52;c;UiBV"));
    terminal.send("\x1a");
    while !terminal.sent("\x1b[?1049l") {
        assert!(terminal.read(30_000));
    }
    while !terminal.parser.screen().alternate_screen() {
        terminal.signal("CONT");
        terminal.read(200);
    }
    terminal
        .wait_for("2,402 moves")
        .master
        .resize(PtySize {
            rows: 5,
            cols: 30,
            ..PtySize::default()
        })
        .unwrap();
    terminal.wait_for("Too small");
}

#[test]
fn colour_depths_and_ascii() {
    let run = |env: &[(&str, &str)]| Terminal::run(&Home::new(), &[BINARY], env);
    assert!(run(&[("COLORTERM", "truecolor")]).sent("48;2;255;0;0"));
    assert!(
        Some(run(&[("TERM", "linux")]))
            .is_some_and(|terminal| !terminal.sent("8;5;") && terminal.sent("41m"))
    );
    assert!(
        Some(run(&[("NO_COLOR", "1")]))
            .is_some_and(|terminal| !terminal.sent("8;5;") && terminal.text().contains("UU"))
    );
    assert!(run(&[("LC_ALL", "C")]).raw.is_ascii() && !run(&[]).raw.is_ascii());
}

#[test]
fn the_last_puzzle_and_lines_come_back_and_a_bad_name_in_the_config_is_placed() {
    let home = Home::new();
    home.file(
        "data/twistty/memory.json",
        include_str!("formats/memory-1.json"),
    );
    let mut terminal = Terminal::open(&home, &[]);
    terminal
        .wait_for("2x2x2")
        .send(":\x1b[A\x1b[A F\r")
        .wait_for("3 moves")
        .send("\x03")
        .finish();
    Terminal::open(&home, &[])
        .send(":\x1b[A\r")
        .wait_for("R U F R U F");
    home.file("config/twistty/config.toml", "\npuzzle = 'megamix'");
    Terminal::open(&home, &[])
        .wait_for("config.toml, line 2: unknown puzzle `megamix`; did you mean `megaminx`?");
}
