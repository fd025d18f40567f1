//! The commands for the clock and the records.

use super::arguments::{Keyword, Split, keywords, split, which};
use super::command::{Command, Parsed};
use crate::session::Penalty;
use crate::tui::action::{Caution, ScreenAction, TimingAction};
use crate::tui::refusal::Refusal;
use crate::tui::state::State;

pub const COMMANDS: &[Command] = &[
    Command::plain("metrics", "Count the moves in ETM, STM and OBTM", || {
        TimingAction::ShowMetrics.into()
    }),
    Command::plain(
        "inspection",
        "Turn fifteen seconds of inspection on or off",
        || TimingAction::ToggleInspection.into(),
    ),
    Command::plain(
        "blindfold",
        "Hide the stickers from the first move until the end, or look again",
        || TimingAction::ToggleBlindfold.into(),
    ),
    Command::plain("stats", "Show the records and averages", || {
        ScreenAction::OpenStats.into()
    }),
    Command::required(
        "penalty",
        "ok|+2|dnf [N]",
        "Set the penalty of the latest record, or of number N",
        penalty,
    )
    .completes(keywords::<Penalty>),
    Command::optional(
        "discard",
        "[N]",
        "Leave the latest record, or number N, out of the records",
        discard,
    )
    .asks(|number| which(number).map(Caution::Discarding)),
];

impl Keyword for Penalty {
    const ALL: &[Self] = &[Self::None, Self::PlusTwo, Self::Dnf];

    fn word(self) -> &'static str {
        match self {
            Self::None => "ok",
            Self::PlusTwo => "+2",
            Self::Dnf => "dnf",
        }
    }
}

fn penalty(argument: &str, _: &State) -> Parsed {
    let Split { word, rest: number } = split(argument);
    let penalty = Penalty::read(word)?;
    let record = which(number).ok_or(Refusal::NoSuchRecord)?;
    Ok(TimingAction::SetPenalty(penalty, record).into())
}

fn discard(number: &str, _: &State) -> Parsed {
    let record = which(number).ok_or(Refusal::NoSuchRecord)?;
    Ok(TimingAction::Discard(record).into())
}
