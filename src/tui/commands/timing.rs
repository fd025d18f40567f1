use super::{Command, Done, choice, strings};
use crate::session::{Flag, Penalty, Record, format_time};
use crate::text::counted;
use crate::tui::app::App;
use crate::tui::pages::Page;

const PENALTIES: [&str; 3] = ["ok", "+2", "dnf"];

pub const COMMANDS: &[Command] = &[
    Command::new(
        "metrics",
        "",
        "Count the moves in ETM, STM and OBTM",
        metrics,
    ),
    Command::new(
        "inspection",
        "",
        "Turn fifteen seconds of inspection on or off",
        inspection,
    ),
    Command::new(
        "blindfold",
        "",
        "Hide the stickers from the first move until the end, or look again",
        blindfold,
    ),
    Command::new("stats", "", "Show the records and averages", |app, _| {
        Page::stats(app).map(|page| page.show(app))
    }),
    Command::new(
        "penalty",
        "ok|+2|dnf [N]",
        "Set the penalty of the latest record, or of number N",
        penalty,
    )
    .words(|_, _| strings(&PENALTIES)),
    Command::new(
        "discard",
        "[N]",
        "Leave the latest record, or number N, out of the records",
        discard,
    )
    .asks(|app, number| {
        record(app, number)
            .ok()
            .map(|record| format!("Discard the record of {}?", record.time_text()))
    }),
];

fn metrics(app: &mut App, _: &str) -> Done {
    let solve = &app.game.solve;
    let (counts, millis) = (
        solve.kit().vocabulary().metrics(&solve.moves()),
        solve.clock().read(app.now),
    );
    let pace = if millis == 0 {
        String::new()
    } else {
        format!(
            " · {:.2} tps over {}",
            counts.turns_a_second(millis),
            format_time(millis)
        )
    };
    app.tell(format!(
        "{counts} ({}){pace}",
        counted(counts.qobtm, "quarter turn")
    ));
    Ok(())
}

fn inspection(app: &mut App, _: &str) -> Done {
    app.config.inspection ^= true;
    app.game.inspecting = None;
    app.tell(if app.config.inspection {
        "Inspection is on"
    } else {
        "Inspection is off"
    });
    Ok(())
}

fn blindfold(app: &mut App, _: &str) -> Done {
    app.game.blindfold ^= true;
    if app.game.solve.is_blind() && !app.game.solve.is_finished() {
        app.flag(Flag::Peeked);
    }
    app.tell(if app.game.blindfold {
        "Blindfold on: after a scramble, the stickers go at your first move"
    } else {
        "Blindfold off"
    });
    Ok(())
}

/// A record by its number in `:stats`; with none, the latest.
fn record(app: &App, number: &str) -> Result<Record, String> {
    let mut all = app
        .store
        .records(&app.game.kit(), app.game.solve.level())
        .map_err(|error| error.brief())?;
    let found = if number.is_empty() {
        all.pop()
    } else {
        number
            .parse::<usize>()
            .ok()
            .and_then(|number| all.into_iter().nth(number.wrapping_sub(1)))
    };
    found.ok_or_else(|| "there is no such record; :stats lists them".to_owned())
}

fn penalty(app: &mut App, argument: &str) -> Done {
    let (word, number) = super::split(argument);
    let penalty = [Penalty::None, Penalty::PlusTwo, Penalty::Dnf][choice(word, &PENALTIES)?];
    let record = Record {
        penalty,
        ..record(app, number)?
    };
    app.store
        .add_record(&app.game.kit(), app.game.solve.level(), &record)
        .map_err(|error| error.brief())?;
    if record.id == app.game.solve.id() {
        app.flag(Flag::Penalty(penalty));
    }
    app.tell(format!("The record is now {}", record.time_text()));
    Ok(())
}

fn discard(app: &mut App, number: &str) -> Done {
    let record = record(app, number)?;
    let time = record.time_text();
    app.store
        .discard_record(&app.game.kit(), app.game.solve.level(), record)
        .map_err(|error| error.brief())?;
    app.tell(format!(
        "Discarded the record of {time}; :solves still has its moves"
    ));
    Ok(())
}
