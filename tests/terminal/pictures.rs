//! Pictures in pixels, and the pace of frames, in a terminal whose answers the test gives.

use crate::common::{BINARY, Home};
use crate::pty::Terminal;
use crate::{CTRL_C, LEAVE_ALTERNATE_SCREEN};
use std::collections::BTreeSet;
use std::time::Duration;

const STATUS_REQUEST: &str = "\x1b[5n";
const STATUS: &str = "\x1b[0n";
const KITTY: &str = "\x1b[6;20;10t\x1b_Gi=1;OK\x1b\\\x1b[?62;22c";
const SIXEL: &str = "\x1b[6;20;10t\x1b[?62;4;22c";
const KITTY_PICTURE: &str = "\x1b_Ga=T";
const SIXEL_PICTURE: &str = "\x1bP0;1q";
const ESC: &str = "\x1b";
const CTRL_Z: &str = "\x1a";

/// A megaminx in play.
struct Player {
    terminal: Terminal,
    answers_given: usize,
    _home: Home,
}

impl Player {
    fn start(config: &str, variables: &[(&str, &str)]) -> Self {
        let home = Home::new();
        home.file("config/twistty/config.toml", config);
        Self {
            terminal: Terminal::run(&home, &[BINARY, "megaminx"], variables),
            answers_given: 0,
            _home: home,
        }
    }

    /// In a terminal that has said what it can do, and shows its first picture.
    fn with_pictures(abilities: &str, picture: &str) -> Self {
        let mut player = Self::start("", &[]);
        player.terminal.send(abilities);
        player.answer_until(|player| player.count(picture) > 0);
        player
    }

    fn sent(&self) -> String {
        String::from_utf8_lossy(self.terminal.output()).into_owned()
    }

    fn count(&self, bytes: &str) -> usize {
        self.sent().matches(bytes).count()
    }

    fn unanswered(&self) -> usize {
        self.count(STATUS_REQUEST) - self.answers_given
    }

    /// Answers each request as it comes, until something holds and the screen is quiet.
    #[track_caller]
    fn answer_until(&mut self, holds: impl Fn(&Self) -> bool) {
        for _ in 0..300 {
            let owed = self.unanswered();
            self.terminal.send(&STATUS.repeat(owed));
            self.answers_given += owed;
            if !self.terminal.read(Duration::from_millis(100)) && holds(self) {
                return;
            }
        }
        panic!("it never held, on\n{}", self.terminal.text());
    }

    /// The numbers of the pictures that kitty would hold.
    fn kitty_ids(&self) -> BTreeSet<String> {
        let mut ids = BTreeSet::new();
        for command in self.sent().split("\x1b_G").skip(1) {
            let mut keys = command.split([',', ';']);
            match (keys.next(), keys.find(|key| key.starts_with("i="))) {
                (Some("a=T"), Some(id)) => assert!(ids.insert(id.to_owned())),
                // Freeing a picture twice, as after a suspension, does no harm.
                (Some("a=d"), Some(id)) => _ = ids.remove(id),
                _ => {}
            }
        }
        ids
    }
}

#[test]
fn kitty_is_left_with_no_picture_that_is_not_on_show() {
    let mut player = Player::with_pictures(KITTY, KITTY_PICTURE);
    let first = player.kitty_ids();
    player.terminal.send("i");
    player.answer_until(|player| player.kitty_ids().is_disjoint(&first));
    assert_eq!(player.kitty_ids().len(), first.len());

    player.terminal.send("?");
    player.answer_until(|player| player.kitty_ids().is_empty());
    player.terminal.send(ESC);
    player.answer_until(|player| player.kitty_ids().len() == first.len());

    for is_resize in [true, false] {
        let before = player.count(KITTY_PICTURE);
        if is_resize {
            player.terminal.resize(110, 38);
        } else {
            player.terminal.send(CTRL_Z);
        }
        player.answer_until(|player| player.count(KITTY_PICTURE) > before);
        assert_eq!(player.kitty_ids().len(), first.len());
    }
    assert!(player.terminal.send(CTRL_C).finish());
    assert!(player.kitty_ids().is_empty());
}

#[test]
fn an_unchanged_picture_is_not_sent_again() {
    for (abilities, picture) in [(KITTY, KITTY_PICTURE), (SIXEL, SIXEL_PICTURE)] {
        let mut player = Player::with_pictures(abilities, picture);
        let before = player.count(picture);
        player.terminal.send(":");
        player.answer_until(|player| player.terminal.text().contains("Type moves"));
        assert_eq!(player.count(picture), before);
    }
}

#[test]
fn keys_are_played_while_answers_are_owed_and_the_last_frame_comes_even_if_they_are_lost() {
    let mut player = Player::with_pictures(KITTY, KITTY_PICTURE);
    for _ in 0..5 {
        player.terminal.send("i").read(Duration::from_millis(50));
        assert!(player.unanswered() <= 2);
    }
    player.terminal.wait_for("5 moves");
}

#[test]
fn leaving_waits_for_the_answers_that_the_shell_would_get() {
    let mut player = Player::with_pictures(KITTY, KITTY_PICTURE);
    player.terminal.send("i").wait_for("1 move").send(CTRL_C);
    player.terminal.wait_until_quiet();
    assert!(player.unanswered() > 0);
    assert!(!player.terminal.has_sent(LEAVE_ALTERNATE_SCREEN));
    player.answer_until(|player| player.terminal.has_sent(LEAVE_ALTERNATE_SCREEN));
}

#[test]
fn some_terminals_are_not_asked_about_pictures() {
    let variables = [
        ("TERM", "dumb"),
        ("TERM", "linux"),
        ("TERM", "xterm-16color"),
        ("TERM", "screen-256color"),
        ("TMUX", "socket,1,0"),
        ("TERM_PROGRAM", "Apple_Terminal"),
        ("NO_COLOR", "1"),
    ];
    for variable in variables {
        let player = Player::start("", &[variable]);
        for question in ["\x1b_", "\x1b[c", "\x1b[16t", "\x1b[>"] {
            assert_eq!(player.count(question), 0, "{variable:?}");
        }
    }
}

#[test]
fn the_config_or_a_variable_can_stand_in_for_answers() {
    let cases = [
        ("graphics = 'sixel'", ("TMUX", "s"), SIXEL_PICTURE),
        ("graphics = 'kitty'", ("TMUX", "s"), "\x1bPtmux;"),
        ("graphics = 'kitty'", ("TMUX", ""), KITTY_PICTURE),
        ("", ("LC_TERMINAL", "iTerm2"), "\x1b]1337;File=inline=1"),
    ];
    for (config, variable, picture) in cases {
        let mut player = Player::start(config, &[variable]);
        player.terminal.wait_until_sent(picture);
    }
}
