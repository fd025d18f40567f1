//! The logs of Magic Cube 4D and Hyperspeedcube.

use crate::session::Solve;
use crate::store::read_foreign;
use crate::text::{Located, Source};

/// Each twist is `GRIP,POWER,LAYERS`. `m|` ends the scramble, and `m[` and `m]` enclose a macro.
const MC4D: &str = "MagicCube4D 3 0 9 {4,3,3} 3
1 0 0 0
*
128,1,0 0,1,6 m| m[ 0,-1,6 m] 133,1,1.";

const HYPERSPEEDCUBE: &str = r#"version 2
solve {
    puzzle id="ft_cube:4"
    solved #true
    scramble "full" {
        twists "{1-2}R"
    }
    log {
        twists "R' 2R'"
    }
}
"#;

fn read(text: &str) -> Result<Solve, Located> {
    read_foreign(&Source::new("log", text))
}

#[track_caller]
fn assert_refused(text: &str, named: &str) {
    let message = read(text).err().unwrap().message();
    assert!(message.contains(named), "{message}");
}

#[test]
fn a_magic_cube_4d_log_is_read() {
    let solve = read(MC4D).unwrap();
    assert_eq!(solve.kit().id(), "3x3x3x3");
    assert_eq!(solve.scramble().to_string(), "RO {2-3}IRUF");
    assert!(solve.is_solved());
}

#[test]
fn a_magic_cube_4d_log_that_cannot_be_read_says_why() {
    assert_refused(&MC4D.replace("{4,3,3}", "{5,3,3}"), "{5,3,3}");
    assert_refused(&MC4D.replace("4D 3", "4D 2"), "version `2`");
    // Grip 26 is the middle of a cell, which has no twist.
    assert_refused(&MC4D.replace("128", "26"), "`26,1,0`");
}

#[test]
fn a_hyperspeedcube_log_is_read() {
    let solve = read(HYPERSPEEDCUBE).unwrap();
    assert_eq!(solve.kit().id(), "4x4x4");
    assert_eq!(solve.scramble().to_string(), "{1-2}R");
    assert!(solve.is_solved());
}

#[test]
fn a_hyperspeedcube_log_that_cannot_be_read_says_why() {
    assert_refused(
        &HYPERSPEEDCUBE.replace("ft_cube:4", "megaminx"),
        "`megaminx`",
    );
    assert_refused(
        &HYPERSPEEDCUBE.replace("version 2", "version 3"),
        "version 3",
    );
    assert_refused(
        "# Hyperspeedcube puzzle log\n---\nversion: 1\n",
        "version 1",
    );
    assert_refused(&format!("version 2\n{}", "a {".repeat(9_000)), "limit");
}
