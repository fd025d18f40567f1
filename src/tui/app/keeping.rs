//! Telling the user how safe the solves are, and what other programs have done to them.

use super::parts::App;
use super::{opening, solving};
use crate::session::SECOND;
use crate::store::{Keeping, News, Standing, fresh_id};
use crate::tui::action::DiskTask;
use crate::tui::screens::Topic;
use crate::tui::state::Tone;

/// The least time between signs of life for other copies of the app.
const ACTIVITY_INTERVAL: u64 = 5 * SECOND;

/// Comes before every input, so a copy that wakes learns what happened before it plays.
pub fn tend_if_due(app: &mut App) {
    let now = app.state.now();
    if now >= app.chores.next_tending() && app.state.waiting().is_none() {
        app.chores.tended_at = now;
        app.on_disk(DiskTask::Tend);
    }
}

pub fn show_activity_if_due(app: &mut App) {
    let now = app.state.now();
    if now >= app.chores.activity_shown_at + ACTIVITY_INTERVAL {
        app.chores.activity_shown_at = now;
        app.on_disk(DiskTask::ShowActivity);
    }
}

/// Only the first of a run of failures is warned of. The status bar tells of the rest.
pub fn take_keeping(app: &mut App, keeping: Keeping) {
    let was_all_saved = app.state.keeping().is_all_saved();
    if was_all_saved && !keeping.is_all_saved() {
        let cause = keeping.cause_in_words();
        app.alert(format!(
            "Warning: not saved ({cause}). Play goes on, and all is written once that can be \
                 done. :save FILE writes this solve elsewhere."
        ));
    } else if !was_all_saved && keeping.is_all_saved() {
        app.screens.play_mut().withdraw(Topic::Leaving);
        app.state.drop_warnings();
        app.say("The disk works again, and all is saved", Tone::Good);
    }
    let play = app.screens.play_mut();
    if keeping.standing == Standing::Second && play.is_asking(Topic::TakingOver) {
        play.reword(&opening::open_elsewhere(keeping.others_idle_time));
    }
    app.state.set_keeping(keeping);
}

pub fn take_news(app: &mut App, news: News) {
    match news {
        News::TakenOver => taken_over(app),
        News::BecameFirst => became_first(app),
        News::Edited(path) => {
            let name = path.file_name().unwrap_or_default().display();
            let text = format!(
                "Another program has changed {name}. That file is left as it is, and this solve \
                 goes on in a new one."
            );
            app.alert(text);
        }
    }
}

/// Under a new id, nothing that happens here can touch the record of the other copy's solve.
fn taken_over(app: &mut App) {
    app.state.own_game_mut().set_solve_id(fresh_id());
    solving::save_own(app);
    app.alert(
        "This solve was taken over by another copy of twistty, and goes on there. Whatever you play \
         here is a separate solve; :takeover brings the other back.");
}

fn became_first(app: &mut App) {
    let play = app.screens.play_mut();
    if play.is_asking(Topic::TakingOver) {
        play.reword("The other copy of twistty has ended.");
    } else if app.state.own_game().solve().is_blank() {
        app.tell("The other copy has ended; :takeover carries on its solve");
    } else {
        app.tell("The other copy has ended, so this solve is now the one that resumes");
    }
}
