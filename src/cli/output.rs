//! Writing results, remarks and progress. A pipe that closes early comes back as an error that `main` lets pass.

use crate::analysis::Watch;
use color_eyre::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::Write;
use std::time::{Duration, Instant};

/// Prints text, ending it with one line break.
pub fn text(text: &str) -> Result<()> {
    let text = text.trim_end_matches('\n');
    Ok(std::io::stdout()
        .write_all(format!("{text}{}", if text.is_empty() { "" } else { "\n" }).as_bytes())?)
}

pub fn lines(lines: impl IntoIterator<Item = String>) -> Result<()> {
    text(&lines.into_iter().collect::<Vec<_>>().join("\n"))
}

pub fn json(value: &serde_json::Value) -> Result<()> {
    text(&serde_json::to_string_pretty(value)?)
}

/// Says something on stderr, beside the result.
pub fn remark(text: &str) {
    _ = writeln!(std::io::stderr(), "{text}");
}

/// Runs long work. If stderr is a terminal and the work is slow enough to wait for, a bar shows there.
pub fn with_progress<T>(work: impl FnOnce(Watch, &ProgressBar) -> T) -> T {
    let (bar, start) = (ProgressBar::new(1000), Instant::now());
    bar.set_style(
        ProgressStyle::with_template("{bar:30} {msg}")
            .unwrap_or_else(|_| ProgressStyle::default_bar()),
    );
    let tell = |crate::analysis::Progress {
                    activity: stage,
                    fraction: done,
                }| {
        if !bar.is_hidden() && start.elapsed() > Duration::from_millis(200) {
            bar.set_message(stage);
            bar.set_position((done * 1000.0) as u64);
        }
        true
    };
    let result = work(Watch::new(&tell), &bar);
    bar.finish_and_clear();
    result
}
