//! A real panic in a real terminal. The test runs a second copy of itself there.

use super::session::{SMALL, Session, launch};
use crate::store::Store;
use crate::tui::runtime::play;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

/// The variable that tells the second copy that it is one, and where its folders are.
const FOLDER: &str = "TWISTTY_TEST_PANIC_IN";
/// The file whose appearance makes it panic.
const TRIGGER: &str = "panic";
/// The status with which a panic ends a program.
const PANIC_STATUS: u32 = 101;
const NO_MOUSE_REPORTS: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1006l";
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";

fn play_until_told_to_panic(folder: &Path) {
    let trigger = folder.join(TRIGGER);
    std::thread::spawn(move || {
        while !trigger.exists() {
            std::thread::sleep(Duration::from_millis(10));
        }
        panic!("on purpose");
    });
    play(Store::under(folder), launch("3x3x3")).unwrap();
}

/// Reads from a terminal until its screen has some text.
fn wait_for(text: &str, reader: &mut impl Read, screen: &mut vt100::Parser) {
    let mut chunk = [0; 4096];
    while !screen.screen().contents().contains(text) {
        let length = reader.read(&mut chunk).unwrap();
        assert!(length > 0, "{text:?} never came");
        screen.process(&chunk[..length]);
    }
}

#[test]
fn a_panic_restores_the_terminal_and_keeps_the_solve() {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return play_until_told_to_panic(&PathBuf::from(folder));
    }
    let folder = Rc::new(tempfile::tempdir().unwrap());
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let modes_before = pty.master.get_termios();
    let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
    command.args(["--nocapture", "a_panic_restores_the_terminal"]);
    command.env(FOLDER, folder.path());
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);

    let mut reader = pty.master.try_clone_reader().unwrap();
    let mut keys = pty.master.take_writer().unwrap();
    let mut screen = vt100::Parser::default();
    wait_for("? help", &mut reader, &mut screen);
    // R U R'.
    keys.write_all(b"ijk").unwrap();
    wait_for("3 moves", &mut reader, &mut screen);
    std::fs::write(folder.path().join(TRIGGER), "").unwrap();

    // On some systems, the end of a terminal's output is an error.
    let mut output = Vec::new();
    _ = reader.read_to_end(&mut output);
    assert_eq!(child.wait().unwrap().exit_code(), PANIC_STATUS);
    assert_eq!(pty.master.get_termios(), modes_before);

    let output = String::from_utf8_lossy(&output);
    let (before, after_leaving) = output.split_once(LEAVE_ALTERNATE_SCREEN).unwrap();
    assert!(before.contains(NO_MOUSE_REPORTS), "{output}");
    assert!(after_leaving.contains("on purpose"), "{output}");
    Session::within(folder, launch("3x3x3"), SMALL).shows("R U R'");
}
