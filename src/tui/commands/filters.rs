//! The commands for filters and stages.

use super::arguments::{Keyword, Split, given, keywords, split};
use super::command::{Command, Parsed};
use crate::session::Filter;
use crate::tui::action::FilterAction;
use crate::tui::refusal::Refusal;
use crate::tui::state::{Direction, NamedFilter, State};

pub const COMMANDS: &[Command] = &[
    Command::optional(
        "filter",
        "[FILTER]",
        "Show only some pieces, as in `edge and colour:U`; with none, all",
        filter,
    )
    .completes(|_, state| Filter::words(state.game().kit())),
    Command::required(
        "stage",
        "next|previous|save NAME|forget NAME",
        "Step through the stages, or keep the filter as one",
        stage,
    )
    .completes(keywords::<StageVerb>),
];

#[derive(Clone, Copy)]
enum StageVerb {
    Step(Direction),
    Save,
    Forget,
}

impl Keyword for StageVerb {
    const ALL: &[Self] = &[
        Self::Step(Direction::Forwards),
        Self::Step(Direction::Backwards),
        Self::Save,
        Self::Forget,
    ];

    fn word(self) -> &'static str {
        match self {
            Self::Step(direction) => direction.word(),
            Self::Save => "save",
            Self::Forget => "forget",
        }
    }
}

fn filter(text: &str, state: &State) -> Parsed {
    let filter = NamedFilter::read(text, state.game().kit())?;
    Ok(FilterAction::Set(filter).into())
}

fn stage(argument: &str, _: &State) -> Parsed {
    let Split { word, rest } = split(argument);
    let action = match StageVerb::read(word)? {
        StageVerb::Step(direction) => FilterAction::StepStage(direction),
        StageVerb::Save => FilterAction::SaveStage(stage_name(rest)?),
        StageVerb::Forget => FilterAction::ForgetStage(stage_name(rest)?),
    };
    Ok(action.into())
}

fn stage_name(text: &str) -> Result<String, Refusal> {
    given(text).ok_or(Refusal::NamelessStage)
}
