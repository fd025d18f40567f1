//! Files of one JSON object a line. They are appended to under a lock, so copies of the app lose
//! none of each other's lines. A line that was cut short does not spoil the next.

use super::error::StoreError;
use super::files::{folder_of, read_optional};
use crate::limits::LOG_BYTES;
use crate::text::{counted, printable};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

const VERSION: u32 = 1;

/// An item's own fields, after the two that every line has.
#[derive(Serialize, Deserialize)]
pub struct Line<T> {
    version: u32,
    pub puzzle: String,
    #[serde(flatten)]
    pub item: T,
}

/// What a file holds.
pub struct Contents<T> {
    pub lines: Vec<Line<T>>,
    pub skipped: Option<Skipped>,
}

/// A warning of the lines that could not be read. They stay in their file.
#[derive(Clone, Debug)]
pub struct Skipped {
    path: PathBuf,
    count: usize,
    /// The number of the first of them, from 1.
    first_line: usize,
    first_cause: Unreadable,
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
enum Unreadable {
    #[error("format version {0} is unknown")]
    UnknownVersion(u32),
    #[error("it is cut short or damaged")]
    Damaged,
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}, line {}: {}; {} left out",
            printable(&self.path.to_string_lossy()),
            self.first_line,
            self.first_cause,
            counted(self.count, "line")
        )
    }
}

pub fn append<T: Serialize>(path: &Path, puzzle: &str, item: &T) -> Result<(), StoreError> {
    let line = Line {
        version: VERSION,
        puzzle: puzzle.to_owned(),
        item,
    };
    append_line(path, &line).map_err(StoreError::io(path))
}

fn append_line(path: &Path, line: &impl Serialize) -> io::Result<()> {
    fs::create_dir_all(folder_of(path))?;
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(path)?;
    // Where there are no locks, one write for each line is the next best thing.
    _ = file.lock();
    let mut text = serde_json::to_string(line)? + "\n";
    if ends_within_a_line(&mut file)? {
        text.insert(0, '\n');
    }
    file.write_all(text.as_bytes())
}

fn ends_within_a_line(file: &mut File) -> io::Result<bool> {
    // Seeking to the last byte fails if there is none.
    let is_empty = file.seek(SeekFrom::End(-1)).is_err();
    if is_empty {
        return Ok(false);
    }
    let mut last = [0];
    file.read_exact(&mut last)?;
    Ok(last != *b"\n")
}

/// A file that is missing has no lines.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Contents<T>, StoreError> {
    let mut contents = Contents {
        lines: Vec::new(),
        skipped: None,
    };
    let Some(source) = read_optional(path, LOG_BYTES)? else {
        return Ok(contents);
    };
    for (index, text) in source.text.lines().enumerate() {
        if text.trim().is_empty() {
            continue;
        }
        match serde_json::from_str::<Line<T>>(text) {
            Ok(line) if line.version == VERSION => contents.lines.push(line),
            _ => {
                let skipped = contents.skipped.get_or_insert_with(|| Skipped {
                    path: path.to_owned(),
                    count: 0,
                    first_line: index + 1,
                    first_cause: why_unreadable(text),
                });
                skipped.count += 1;
            }
        }
    }
    Ok(contents)
}

fn why_unreadable(text: &str) -> Unreadable {
    #[derive(Deserialize)]
    struct AnyVersion {
        version: u32,
    }
    match serde_json::from_str(text) {
        Ok(AnyVersion { version }) if version != VERSION => Unreadable::UnknownVersion(version),
        _ => Unreadable::Damaged,
    }
}
