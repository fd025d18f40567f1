//! The command line, the stored formats and the manual, through the real binary.
#![cfg(test)]

mod common;

use common::{BINARY, Home};
use serde_json::json;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};

fn project(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

#[test]
fn apply_prints_the_net_and_the_facts() {
    let home = Home::new();
    let net = home.text(&["apply", "3x3x3", "R"]);
    let rows: Vec<String> = net
        .lines()
        .map(|line| line.replace(' ', ""))
        .filter(|line| !line.is_empty())
        .collect();
    assert_eq!(
        [&rows[0], &rows[3], &rows[8]],
        ["UUF", "LLLFFDRRRUBB", "DDB"]
    );
    let result = home.json(&["apply", "bandaged-pair", "R", "--pieces"]);
    assert_eq!(
        (&result["order"], &result["blocked"]),
        (&json!(null), &json!(["U"]))
    );
    let block = result["pieces"]
        .as_array()
        .unwrap()
        .iter()
        .find(|piece| piece["type"] == "block")
        .unwrap();
    assert_eq!(
        (&block["active"], &block["bandaged"]),
        (&json!(["B", "R"]), &json!(["U"]))
    );
}

#[test]
fn bad_input_exits_with_one_and_names_the_cause() {
    let home = Home::new();
    let deep = home.file("deep.txt", "(".repeat(5_000));
    for (arguments, named) in [
        (&["apply", "3x3x3", "R\nU Qq"][..], "line 2, column 3"),
        (
            &["apply", "complex-3x3", "R"],
            "did you mean `complex-3x3x3`",
        ),
        (&["apply", "alcatraz", "D"], "blocked"),
        (&["apply", "3x3x3", "--file", &deep], "limit"),
        (&["info", "3^99"], "limit"),
        (&["info", "missing.toml"], "missing.toml"),
        (
            &["count", "3x3x3", "--level", "stikers"],
            "did you mean `stickers`",
        ),
        (&["3x3x3"], "terminal"),
    ] {
        let output = home.run(arguments);
        assert!(
            output.status.code() == Some(1)
                && String::from_utf8_lossy(&output.stderr).contains(named),
            "{arguments:?}: {output:?}"
        );
    }
}

/// Each format's sample, where it belongs, and the command that reads it.
const SAMPLES: [(&str, &str, &[&str]); 7] = [
    (
        "definition-1.toml",
        "config/twistty/puzzles/sample.toml",
        &["apply", "sample", "Pair", "--pieces", "--json"],
    ),
    (
        "config-1.toml",
        "config/twistty/config.toml",
        &["keys", "2x2x2"],
    ),
    (
        "keymap-1.toml",
        "config/twistty/keymaps/mine.toml",
        &["keys", "3x3x3", "--keymap", "mine"],
    ),
    (
        "macros-1.toml",
        "config/twistty/macros/3x3x3.toml",
        &["check", "FILE", "--json"],
    ),
    (
        "algorithms-1.toml",
        "config/twistty/algorithms/3x3x3.toml",
        &["check", "FILE", "--json"],
    ),
    (
        "algorithms-1.txt",
        "config/twistty/algorithms/3x3x3.txt",
        &["check", "FILE", "--json"],
    ),
    (
        "log-1.twistty",
        "solve.twistty",
        &["replay", "FILE", "--json"],
    ),
];

#[test]
fn every_sample_reads_the_same_however_it_was_saved() {
    for (sample, place, command) in SAMPLES {
        let clean = project(&format!("tests/formats/{sample}"));
        let read = |bytes: Vec<u8>| {
            let home = Home::new();
            let path = home.file(place, bytes);
            home.text(&["check", &path].map(|word| {
                if sample.starts_with("log") && word == "check" {
                    "replay"
                } else {
                    word
                }
            }));
            home.text(
                &command
                    .iter()
                    .map(|&word| if word == "FILE" { &path } else { word })
                    .collect::<Vec<_>>(),
            )
        };
        let mut open = false;
        let curly = |c: char| match c {
            '"' => {
                open = !open;
                if open { '“' } else { '”' }
            }
            '\'' => '’',
            _ => c,
        };
        let utf16 = [0xfeff]
            .into_iter()
            .chain(clean.encode_utf16())
            .flat_map(u16::to_le_bytes)
            .collect();
        let saved = [
            format!("\u{feff}{}", clean.replace('\n', "\r\n")),
            clean.replace('\n', "  \n\n "),
            clean.chars().map(curly).collect(),
            clean.replace(' ', "\u{a0}"),
        ];
        for (index, variant) in saved
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16])
            .enumerate()
        {
            assert_eq!(
                read(variant),
                read(clean.clone().into_bytes()),
                "{sample}, variant {index}"
            );
        }
    }
}

#[test]
fn other_letter_case_is_understood_or_named() {
    let home = Home::new();
    let log = project("tests/formats/log-1.twistty")
        .replace("key", "KEY")
        .replace("puzzle 3x3x3", "Puzzle 3X3X3");
    assert_eq!(
        home.json(&["replay", &home.file("a.twistty", log)])["solved"],
        true
    );
    home.text(&[
        "check",
        &home.file("config.toml", "keymap = 'Letters'\nlayout = 'Dvorak'"),
    ]);
    for (name, text, named) in [
        ("b.toml", "Name = 'x'\n[grips]", "did you mean `name`"),
        ("c.toml", "[Keys]\na = 'R'", "unknown key `Keys`"),
    ] {
        assert!(
            String::from_utf8_lossy(&home.run(&["check", &home.file(name, text)]).stderr)
                .contains(named),
            "{text}"
        );
    }
}

#[test]
fn stored_logs_and_records_open_whole() {
    let home = Home::new();
    let replayed = home.json(&[
        "replay",
        &home.file("log", project("tests/formats/log-1.twistty")),
    ]);
    assert_eq!(
        [
            &replayed["scramble"],
            &replayed["solution"],
            &replayed["solved"]
        ],
        [&json!("R U F'"), &json!("F B B' U' Rw' M'"), &json!(true)]
    );
    let record = project("tests/formats/records-1.jsonl");
    let hostile = record
        .replace("\"id\":\"", "\"id\":\"other")
        .replace("R U F'", "@R =1+1\\u001b");
    home.file(
        "data/twistty/puzzles/3x3x3/records.jsonl",
        format!("{record}{}\n{record}{hostile}", &record[..40]),
    );
    home.file(
        "data/twistty/puzzles/3x3x3/drills.jsonl",
        project("tests/formats/drills-1.jsonl"),
    );
    let stats = home.json(&["stats", "3x3x3"]);
    assert_eq!(
        (
            stats["solves"].as_array().unwrap().len(),
            &stats["solves"][0]["metrics"]["etm"]
        ),
        (2, &json!(6))
    );
    assert!(!stats["drills"].as_array().unwrap().is_empty());
    let warned = String::from_utf8(home.run(&["stats"]).stderr).unwrap();
    assert!(
        warned.contains("records.jsonl, line 2: it is cut short or damaged; 1 line left out"),
        "{warned}"
    );
    let csv = home.text(&["stats", "--csv"]);
    assert!(
        csv.starts_with("No.;Time;Comment;Scramble;Date;P.1\n") && csv.contains(";'@R =1+1?;"),
        "{csv}"
    );
    assert_eq!(
        home.json(&["list", "solved"]),
        json!([{ "id": "3x3x3", "name": "3x3x3" }])
    );
}

#[test]
fn control_codes_stay_out_and_a_closed_pipe_is_no_error() {
    let home = Home::new();
    let path = home.file(
        "p.toml",
        "name = \"\\u001b]0;x\\u0007\"\nbase = '2x2x2'\ntags = { author = \"\\u009b2J\" }",
    );
    assert!(
        !home
            .text(&["info", &path])
            .contains(['\x1b', '\x07', '\u{9b}'])
    );
    let mut child = Command::new(BINARY)
        .args(["apply", "9x9x9", "--pieces", "--json"])
        .envs(home.env())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_default_config_completions_and_manual_page_are_written() {
    let home = Home::new();
    let path = home.json(&["config", "--init"])["config"]
        .as_str()
        .unwrap()
        .to_owned();
    let uncommented: Vec<String> = fs::read_to_string(&path)
        .unwrap()
        .lines()
        .filter(|line| line.contains(['=', '[']))
        .map(|line| line.replacen("# ", "", 1))
        .collect();
    home.text(&["check", &home.file("config.toml", uncommented.join("\n"))]);
    assert!(
        home.text(&["completions", "bash"]).contains("--keymap")
            && home.text(&["man"]).contains("TWISTTY ORBITS")
    );
}

#[test]
fn the_manual_is_true() {
    let (root, mut checked) = (Path::new(env!("CARGO_MANIFEST_DIR")), 0);
    let pages = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file());
    for page in pages.chain([root.join("README.md")]) {
        let (text, home) = (fs::read_to_string(&page).unwrap(), Home::new());
        for link in text
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
            .filter(|link| !link.contains(':'))
        {
            assert!(
                page.with_file_name(link).exists(),
                "{page:?} links to {link}"
            );
        }
        for (kind, body) in text
            .split("```")
            .skip(1)
            .step_by(2)
            .filter_map(|block| block.split_once('\n'))
        {
            let (first, comment) = body
                .lines()
                .next()
                .and_then(|line| line.split_once("# "))
                .unwrap_or_default();
            match kind {
                "toml" if first.is_empty() => _ = home.text(&["check", &home.file(comment, body)]),
                "toml" => {
                    let path = home.file("example.toml", body);
                    home.text(&["check", &path]);
                    assert_eq!(
                        format!("{} pieces", home.json(&["info", &path])["pieces"]),
                        comment,
                        "{first}"
                    );
                }
                "text" if body.starts_with("twistty log") => {
                    assert_eq!(
                        home.json(&["replay", &home.file("log", body)])["solved"],
                        true
                    )
                }
                "console" => {
                    for (command, shown) in body
                        .split("$ twistty ")
                        .skip(1)
                        .filter_map(|run| run.split_once('\n'))
                    {
                        let words = command.split('"').enumerate().flat_map(|(i, part)| {
                            if i % 2 == 1 {
                                vec![part]
                            } else {
                                part.split_whitespace().collect()
                            }
                        });
                        let output = home.text(&words.collect::<Vec<_>>());
                        assert!(
                            shown
                                .lines()
                                .all(|line| output.lines().any(|own| own == line)),
                            "{command}:\n{output}"
                        );
                    }
                }
                _ => continue,
            }
            checked += 1;
        }
    }
    assert!(checked > 20);
}
