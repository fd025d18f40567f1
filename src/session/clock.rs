//! Timing, by csTimer's rules.

use serde::{Deserialize, Serialize};

/// Milliseconds of inspection that are free.
pub const INSPECTION: u64 = 15_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub enum Penalty {
    #[default]
    #[serde(rename = "none")]
    None,
    #[serde(rename = "+2")]
    PlusTwo,
    #[serde(rename = "dnf")]
    Dnf,
}

impl Penalty {
    pub fn for_inspection(millis: u64) -> Self {
        match millis.saturating_sub(INSPECTION) {
            0 => Self::None,
            1..=2_000 => Self::PlusTwo,
            _ => Self::Dnf,
        }
    }
}

/// Counts only while it is running, so time away is left out.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    counted: u64,
    since: Option<u64>,
}

impl Clock {
    pub fn stopped_at(counted: u64) -> Self {
        Self {
            counted,
            since: None,
        }
    }

    pub fn read(&self, now: u64) -> u64 {
        self.counted
            .saturating_add(self.since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn is_running(&self) -> bool {
        self.since.is_some()
    }

    pub fn start(&mut self, now: u64) {
        self.since.get_or_insert(now);
    }

    pub fn stop(&mut self, now: u64) {
        *self = Self::stopped_at(self.read(now));
    }
}

/// `9.87`, `1:02.30` or `2:03:04.50`, cut to hundredths.
pub fn format_time(millis: u64) -> String {
    let (hours, minutes, seconds, hundredths) = (
        millis / 3_600_000,
        millis / 60_000 % 60,
        millis / 1000 % 60,
        millis / 10 % 100,
    );
    match (hours, minutes) {
        (0, 0) => format!("{seconds}.{hundredths:02}"),
        (0, _) => format!("{minutes}:{seconds:02}.{hundredths:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}.{hundredths:02}"),
    }
}
