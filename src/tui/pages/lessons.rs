//! The trainer's menu of modes and lessons.

use super::{Content, ENTER, Page};
use crate::session::drill::{Lesson, Mode, Progress, lessons};
use crate::text::clip;
use crate::tui::app::App;
use ratatui::text::Line;

impl Page {
    pub fn drills(app: &App) -> Result<Self, String> {
        let kit = app.game.solve.kit();
        let progress = app.store.progress(kit);
        let lessons = lessons(kit, &app.game.bindings);
        let next = lessons
            .iter()
            .position(|lesson| !lesson.is_learnt(&progress))
            .ok_or("no key makes a move on this puzzle")?;
        Ok(Self::Drills(lessons, Box::new(progress), next))
    }
}

pub fn content(app: &App, lessons: &[Lesson], progress: &Progress, chosen: usize) -> Content {
    let mut content = Content {
        keys: vec![(ENTER, "start")],
        sideways: Some("lesson"),
        ..Content::titled("Trainer")
    };
    for (name, about) in Mode::ALL.map(|mode| (mode.name(), mode.about())) {
        content.choice(
            vec![Line::raw(format!("{name:<11} {about}"))],
            vec![format!("drill {name} {}", chosen + 1)],
        );
    }
    content.heading(
        "Lessons, each with the moves of those before it",
        app.theme.muted,
    );
    for (index, lesson) in lessons.iter().enumerate().skip(chosen.saturating_sub(11)) {
        let new: Vec<&str> = lesson
            .new_cards()
            .iter()
            .map(|card| card.text.as_str())
            .filter(|_| !lesson.brackets)
            .collect();
        let text = format!(
            "{:>2}. {:<27}{} {}",
            index + 1,
            lesson.name,
            if lesson.is_learnt(progress) {
                "✓"
            } else {
                " "
            },
            clip(&new.join(" "), 40)
        );
        content.rows.push(Line::styled(
            text,
            if index == chosen {
                app.theme.chosen
            } else {
                app.theme.text
            },
        ));
    }
    content
}
