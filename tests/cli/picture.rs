//! Pictures in files.

use crate::common::Home;
use std::fs;

fn png_of(home: &Home, arguments: &[&str]) -> Vec<u8> {
    let path = home.file("out.PNG", "");
    home.text(&[&["picture", "--output", &path], arguments].concat());
    fs::read(path).unwrap()
}

fn svg_of(home: &Home, arguments: &[&str]) -> String {
    home.text(&[&["picture", "-o", "-", "--format", "svg"], arguments].concat())
}

#[test]
fn each_view_shows_the_moves() {
    let home = Home::new();
    let cases = [
        ["megaminx", "net", "R"],
        ["3x3x3", "3d", "R"],
        ["3x3x3", "quick", "R"],
        ["3^4", "flat", "RO"],
        ["3^4", "cell", "RO"],
    ];
    for [puzzle, view, turn] in cases {
        let solved = png_of(&home, &[puzzle, "--view", view, "--width", "400"]);
        let turned = png_of(&home, &[puzzle, turn, "--view", view, "--width", "400"]);
        assert!(solved.starts_with(b"\x89PNG"));
        assert_eq!(solved[16..20], 400_u32.to_be_bytes());
        assert_ne!(solved, turned, "{puzzle} {view}");
    }
}

#[test]
fn an_svg_has_every_sticker_and_name_in_the_users_palette() {
    let home = Home::new();
    let config = "palette = 'mine'\n[palettes.mine]\nred = '#123456'";
    home.file("config/twistty/config.toml", config);
    let svg = svg_of(&home, &["3x3x3", "R U"]);
    assert_eq!(svg.matches("fill=\"#123456\"").count(), 9);
    for name in ["U", "D", "R", "L", "F", "B"] {
        assert!(svg.contains(&format!(">{name}</text>")), "{name}");
    }
}

#[test]
fn a_users_text_stays_text_in_svg() {
    let home = Home::new();
    let path = home.file("odd.toml", "base = 'pyraminx'\nname = '<b>&\u{3b1}'");
    assert!(svg_of(&home, &[&path]).contains(">&lt;b&gt;&amp;\u{3b1}</text>"));
}

#[test]
fn a_refusal_names_its_cause_and_leaves_the_old_file() {
    let home = Home::new();
    let png = home.file("old.png", "old");
    let gif = home.file("old.gif", "old");
    let cases: [(&[&str], &str); 5] = [
        (&["3x3x3", "-o", &gif], "neither .png nor .svg"),
        (&["megaminx", "--view", "quick", "-o", &png], "net, 3d"),
        (&["3x3x3", "--view", "cel", "-o", &png], "cell"),
        (&["3x3x3", "Q", "-o", &png], "Q"),
        (&["3x3x3", "--width", "9000", "-o", &png], "8,192 pixels"),
    ];
    for (arguments, cause) in cases {
        let output = home.run(&[&["picture"], arguments].concat());
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1));
        assert!(complaint.contains(cause), "{complaint}");
    }
    assert_eq!(fs::read_to_string(png).unwrap(), "old");
}
