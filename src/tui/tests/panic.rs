//! A real panic in a real terminal. The test runs a second copy of itself there.

use super::Session;
use crate::store::Store;
use crate::tui::terminal::{Message, play};
use crate::tui::{Launch, app::App, theme::Theme};
use crossterm::event::{Event, KeyCode};
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::Read;
use std::rc::Rc;

const FOLDER: &str = "TWISTTY_TEST_PANIC_IN";

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_solve() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        let (sender, messages) = std::sync::mpsc::channel();
        let launch = Launch {
            puzzle: Some("3x3x3".to_owned()),
            ..Launch::default()
        };
        let mut app = App::new(
            Store::under(folder.as_ref()),
            launch,
            sender.clone(),
            Theme::from_environment,
        )
        .unwrap();
        for key in "ijk".chars() {
            sender
                .send(Message::Terminal(Event::Key(KeyCode::Char(key).into())))
                .unwrap();
        }
        sender
            .send(Message::Job(Box::new(|_| panic!("on purpose"))))
            .unwrap();
        return play(&mut app, &sender, &messages).unwrap();
    }
    let (folder, pair) = (
        Rc::new(tempfile::tempdir().unwrap()),
        native_pty_system().openpty(PtySize::default()).unwrap(),
    );
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(FOLDER, folder.path());
    let (modes, mut output) = (pair.master.get_termios(), Vec::new());
    let mut child = pair.slave.spawn_command(command).unwrap();
    drop(pair.slave);
    _ = pair
        .master
        .try_clone_reader()
        .unwrap()
        .read_to_end(&mut output);
    assert_eq!(
        (child.wait().unwrap().exit_code(), pair.master.get_termios()),
        (101, modes)
    );

    let output = String::from_utf8_lossy(&output);
    let after_leaving = output.split_once("\x1b[?1049l").unwrap().1;
    assert!(after_leaving.contains("on purpose"), "{output}");
    assert!(
        Session::within(folder, "3x3x3", (80, 24))
            .screen()
            .contains("R U R'")
    );
}
