//! The disk: config, keymaps, definitions, journals, records, and other programs' files.

mod algorithms;
mod config;
mod files;
mod foreign;
mod journal;
mod keymaps;
mod library;
pub mod log;
mod memory;
mod records;
mod tools;

pub use algorithms::read_algorithms;
pub use config::{ColourDepth, Config};
pub use files::{read_source, read_stream, write_atomically};
#[cfg(any(test, fuzzing))]
pub use foreign::read_foreign;
pub use journal::{Journal, Past};
pub use records::History;
pub use tools::{Macro, Tools};

use crate::catalog::Kit;
use crate::puzzle::Level;
use crate::text::{Located, printable};
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{}: {source}", printable(&path.to_string_lossy()))]
    Io {
        path: PathBuf,
        source: std::io::Error,
    },
    #[error("{0:#}")]
    Text(#[from] Located),
    #[error("{}", printable(.0))]
    Other(String),
}

impl StoreError {
    fn io(path: &Path) -> impl FnOnce(std::io::Error) -> Self {
        move |source| Self::Io {
            path: path.to_owned(),
            source,
        }
    }

    fn is_missing(&self) -> bool {
        use std::io::ErrorKind::{NotADirectory, NotFound};
        matches!(self, Self::Io { source, .. } if matches!(source.kind(), NotFound | NotADirectory))
    }

    /// One short line, for the status bar.
    pub fn brief(&self) -> String {
        match self {
            Self::Text(located) => located.brief(),
            Self::Io { path, source } => {
                format!(
                    "{}: {source}",
                    printable(&path.file_name().unwrap_or_default().to_string_lossy())
                )
            }
            Self::Other(_) => self.to_string(),
        }
    }
}

/// The user's folders.
#[derive(Clone, Debug)]
pub struct Store {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Store {
    pub fn of_user() -> Self {
        match directories::ProjectDirs::from("", "", "twistty") {
            Some(dirs) => Self {
                config: dirs.config_dir().to_owned(),
                data: dirs.data_dir().to_owned(),
            },
            None => Self::under(Path::new(".twistty")),
        }
    }

    pub fn under(folder: &Path) -> Self {
        Self {
            config: folder.join("config"),
            data: folder.join("data"),
        }
    }

    /// The folder of one puzzle's solves and records. Each level has its own.
    fn folder(&self, kit: &Kit, level: Level) -> PathBuf {
        let suffix = if level == kit.level {
            String::new()
        } else {
            format!("@{}", level.name())
        };
        self.data
            .join("puzzles")
            .join(file_name(kit.id()) + &suffix)
    }
}

/// A puzzle's id as the name of a file. One that is a path becomes its stem and a checksum of the whole.
fn file_name(id: &str) -> String {
    let safe = |c: char| c.is_alphanumeric() || "-_ ".contains(c);
    if id.chars().all(safe) {
        return id.to_owned();
    }
    let stem: String = Path::new(id)
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .chars()
        .filter(|&c| safe(c))
        .take(40)
        .collect();
    format!("{stem}-{:08x}", crc32fast::hash(id.as_bytes()))
}

/// A name that sorts by time, and that no other copy of the app will choose.
pub fn fresh_id() -> String {
    let now = jiff::Timestamp::now();
    format!(
        "{}-{:09}-{}",
        now.strftime("%Y%m%d-%H%M%S"),
        now.subsec_nanosecond(),
        std::process::id()
    )
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), fresh_id())
}

/// The time now, in RFC 3339.
pub fn date_now() -> String {
    jiff::Timestamp::now()
        .strftime("%Y-%m-%dT%H:%M:%SZ")
        .to_string()
}

/// A stored date in the user's time zone, as csTimer writes dates.
pub fn local_date(date: &str) -> String {
    let local = |time: jiff::Timestamp| {
        time.to_zoned(jiff::tz::TimeZone::system())
            .strftime("%Y-%m-%d %H:%M:%S")
            .to_string()
    };
    date.parse()
        .map_or_else(|_| printable(date).into_owned(), local)
}

#[cfg(test)]
mod tests;
