//! A pseudo-terminal with a program in it, and the screen that the program's output makes.

use crate::common::{BINARY, Home};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

const COLUMNS: u16 = 120;
const ROWS: u16 = 40;
/// With no output for this long, the program has hung or ended.
const HANG: Duration = Duration::from_secs(30);
/// With no output for this long, a frame is complete.
const QUIET: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Main,
    Alternate,
}

pub struct Terminal {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keys: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    output: Vec<u8>,
}

fn pty_size(columns: u16, rows: u16) -> PtySize {
    PtySize {
        rows,
        cols: columns,
        ..PtySize::default()
    }
}

/// A command for a terminal with 256 colours and UTF-8, unless its own variables say otherwise.
fn command(home: &Home, words: &[&str], variables: &[(&str, &str)]) -> CommandBuilder {
    let mut command = CommandBuilder::from_argv(words.iter().map(Into::into).collect());
    for name in [
        "NO_COLOR",
        "COLORTERM",
        "TMUX",
        "STY",
        "TERM_PROGRAM",
        "LC_TERMINAL",
    ] {
        command.env_remove(name);
    }
    command.env("TERM", "xterm-256color");
    command.env("LC_ALL", "C.UTF-8");
    for (name, value) in home.env() {
        command.env(name, value);
    }
    for (name, value) in variables {
        command.env(name, value);
    }
    command
}

/// Reads on a thread, so that waiting for output can time out.
fn read_in_background(mut reader: Box<dyn Read + Send>) -> Receiver<Vec<u8>> {
    let (sender, chunks) = channel();
    std::thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while let Ok(length @ 1..) = reader.read(&mut chunk) {
            _ = sender.send(chunk[..length].to_vec());
        }
    });
    chunks
}

impl Terminal {
    /// Starts twistty, and waits for its first frame.
    pub fn open(home: &Home, arguments: &[&str]) -> Self {
        Self::run(home, &[&[BINARY], arguments].concat(), &[])
    }

    /// The same, for any command that ends up running twistty.
    pub fn run(home: &Home, words: &[&str], variables: &[(&str, &str)]) -> Self {
        let mut terminal = Self::spawn(home, words, variables);
        terminal.wait_for("? help");
        terminal
    }

    /// Starts any command, and waits for nothing.
    pub fn spawn(home: &Home, words: &[&str], variables: &[(&str, &str)]) -> Self {
        let pty = native_pty_system()
            .openpty(pty_size(COLUMNS, ROWS))
            .unwrap();
        Self {
            child: pty
                .slave
                .spawn_command(command(home, words, variables))
                .unwrap(),
            keys: pty.master.take_writer().unwrap(),
            chunks: read_in_background(pty.master.try_clone_reader().unwrap()),
            master: pty.master,
            parser: vt100::Parser::new(ROWS, COLUMNS, 0),
            output: Vec::new(),
        }
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let id = self.child.process_id().unwrap().to_string();
        let kill = Command::new("sh")
            .args(["-c", "kill -s $0 $1", name, &id])
            .status();
        assert!(kill.unwrap().success());
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.master.resize(pty_size(columns, rows)).unwrap();
        self
    }

    /// Takes in one chunk of output, and tells whether any came in time.
    pub fn read(&mut self, patience: Duration) -> bool {
        let Ok(bytes) = self.chunks.recv_timeout(patience) else {
            return false;
        };
        self.parser.process(&bytes);
        self.output.extend(bytes);
        true
    }

    /// Waits until the screen has some text.
    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        while !self.text().contains(text) {
            assert!(self.read(HANG), "{text:?} is not in\n{}", self.text());
        }
        self
    }

    #[track_caller]
    pub fn wait_until_sent(&mut self, bytes: &str) {
        while !self.has_sent(bytes) {
            assert!(self.read(HANG), "{bytes:?} was not sent");
        }
    }

    pub fn wait_until_quiet(&mut self) {
        while self.read(QUIET) {}
    }

    /// Waits for the end, and tells whether it was a good one.
    pub fn finish(&mut self) -> bool {
        while self.read(HANG) {}
        self.child.wait().unwrap().success()
    }

    /// All that has been read.
    pub fn output(&self) -> &[u8] {
        &self.output
    }

    pub fn has_sent(&self, bytes: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(bytes)
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Waits until the program has taken the screen over, or given it back.
    #[track_caller]
    pub fn wait_for_screen(&mut self, screen: Screen) -> &mut Self {
        while self.is_on_alternate_screen() != (screen == Screen::Alternate) {
            assert!(self.read(HANG), "it stays on\n{}", self.text());
        }
        self
    }

    fn is_on_alternate_screen(&self) -> bool {
        self.parser.screen().alternate_screen()
    }

    /// The number of moves in the status bar.
    pub fn move_count(&self) -> usize {
        let text = self.text();
        let status_bar = text.lines().last().unwrap();
        let (before, _) = status_bar.split_once(" move").unwrap();
        let (_, count) = before.rsplit_once(' ').unwrap();
        count.replace(',', "").parse().unwrap()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}
