//! The manual is true: its links lead somewhere, and its examples do what it shows.

use crate::common::Home;
use std::fs;
use std::path::{Path, PathBuf};

/// The README, and each page in `docs/`.
fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut pages = vec![root.join("README.md")];
    for entry in fs::read_dir(root.join("docs")).unwrap() {
        let path = entry.unwrap().path();
        if path.is_file() {
            pages.push(path);
        }
    }
    pages
}

#[test]
fn every_link_leads_to_a_file() {
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        for after_label in text.split("](").skip(1) {
            let target = after_label.split([')', '#']).next().unwrap();
            let is_url = target.contains(':');
            let exists = page.with_file_name(target).exists();
            assert!(is_url || exists, "{page:?} links to {target}");
        }
    }
}

#[test]
fn every_example_does_what_it_shows() {
    let mut checked = 0;
    for page in pages() {
        // A page's later examples may use the files of its earlier ones.
        let home = Home::new();
        let text = fs::read_to_string(&page).unwrap();
        for block in code_blocks(&text) {
            match block.language {
                "toml" => check_toml(&home, block.body),
                "text" if block.body.starts_with("twistty log") => check_log(&home, block.body),
                "console" => check_console(&home, block.body),
                _ => continue,
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}

struct CodeBlock<'a> {
    language: &'a str,
    body: &'a str,
}

fn code_blocks(page: &str) -> impl Iterator<Item = CodeBlock<'_>> {
    let between_fences = page.split("```").skip(1).step_by(2);
    between_fences
        .filter_map(|block| block.split_once('\n'))
        .map(|(language, body)| CodeBlock { language, body })
}

/// The first line is a comment with the file's name; or, in a definition, ends with a comment that
/// counts its pieces.
fn check_toml(home: &Home, body: &str) {
    let first_line = body.lines().next().unwrap();
    let (setting, comment) = first_line.split_once("# ").unwrap();
    if setting.is_empty() {
        home.text(&["check", &home.file(comment, body)]);
        return;
    }
    let path = home.file("example.toml", body);
    home.text(&["check", &path]);
    let info = home.json(&["info", &path]);
    assert_eq!(format!("{} pieces", info["pieces"]), comment, "{setting}");
}

fn check_log(home: &Home, body: &str) {
    let replayed = home.json(&["replay", &home.file("log", body)]);
    assert_eq!(replayed["solved"], true);
}

/// Each line shown after a command is one that it prints.
fn check_console(home: &Home, body: &str) {
    for run in body.split("$ twistty ").skip(1) {
        let (command, shown) = run.split_once('\n').unwrap();
        let output = home.text(&shell_words(command));
        for line in shown.lines() {
            let is_printed = output.lines().any(|printed| printed == line);
            assert!(is_printed, "`{command}` lacks `{line}`:\n{output}");
        }
    }
}

/// Splits a command at the spaces that are outside double quotes.
fn shell_words(command: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut is_quoted = false;
    for part in command.split('"') {
        if is_quoted {
            words.push(part);
        } else {
            words.extend(part.split_whitespace());
        }
        is_quoted = !is_quoted;
    }
    words
}
