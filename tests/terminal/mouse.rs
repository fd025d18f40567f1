//! Mouse reports are asked for and given back.

use crate::common::Home;
use crate::pty::{Screen, Terminal};
use crate::{CTRL_C, LEAVE_ALTERNATE_SCREEN};

const CTRL_Z: &str = "\x1a";
const ASKS_FOR_REPORTS: &str = "\x1b[?1006h";
const ASKS_FOR_HOVERS: &str = "\x1b[?1003h";

/// Whether any mode for reports is on, once a terminal has had this output.
fn has_reports(output: &str) -> bool {
    ["1002", "1003", "1006"].iter().any(|mode| {
        let last_set = output.rfind(&format!("\x1b[?{mode}h"));
        last_set > output.rfind(&format!("\x1b[?{mode}l"))
    })
}

fn sent(terminal: &Terminal) -> String {
    String::from_utf8_lossy(terminal.output()).into_owned()
}

#[test]
fn reports_stop_for_a_suspension_and_on_every_way_out() {
    for way in ["quit", "HUP", "TERM"] {
        let home = Home::new();
        let mut terminal = Terminal::open(&home, &["complex-3x3x3"]);
        terminal.wait_until_sent(ASKS_FOR_HOVERS);
        terminal
            .send(CTRL_Z)
            .wait_until_sent(LEAVE_ALTERNATE_SCREEN);
        terminal.wait_for_screen(Screen::Alternate).send("i");
        let output = sent(terminal.wait_for("1 move"));
        let (until_suspended, _) = output.split_once(LEAVE_ALTERNATE_SCREEN).unwrap();
        assert!(!has_reports(until_suspended) && has_reports(&output));
        match way {
            "quit" => terminal.send(CTRL_C),
            signal => terminal.signal(signal),
        };
        assert!(terminal.finish());
        assert!(!has_reports(&sent(&terminal)), "{way}");
    }
}

#[test]
fn with_the_mouse_off_the_terminal_keeps_its_selection() {
    let home = Home::new();
    let mut terminal = Terminal::open(&home, &["3x3x3"]);
    terminal.wait_until_sent(ASKS_FOR_REPORTS);
    terminal.send(":set mouse false\r").wait_for("is kept");
    assert!(!has_reports(&sent(&terminal)));
    terminal.send(CTRL_C).finish();

    let mut terminal = Terminal::open(&home, &["3x3x3"]);
    terminal.send(CTRL_C).finish();
    assert!(!terminal.has_sent(ASKS_FOR_REPORTS));
}
