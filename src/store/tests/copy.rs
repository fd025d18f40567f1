//! Copies of the app, as the store sees them.

use crate::catalog::{Kit, kit, kit_from};
use crate::session::{Event, Flag, Route, Solve};
use crate::store::{Keeper, News, OldFile, Opening, Past, Standing, Store, fresh_id};
use crate::watch::Watch;
use std::path::PathBuf;
use std::sync::Arc;
use tempfile::{TempDir, tempdir};

/// The 3x3x3 as a user's own puzzle, with some more lines in its definition.
pub fn cube_with(lines: &str) -> Arc<Kit> {
    let definition = format!("name = 'T'\nbase = '3x3x3'\n{lines}");
    Arc::new(kit_from(&definition).unwrap())
}

/// A user's folders, and the puzzle that is played in them.
pub struct Home {
    pub store: Store,
    pub kit: Arc<Kit>,
    _folder: TempDir,
}

impl Home {
    pub fn new() -> Self {
        Self::with(Arc::new(kit("3x3x3")))
    }

    pub fn with(kit: Arc<Kit>) -> Self {
        let folder = tempdir().unwrap();
        Self {
            store: Store::under(folder.path()),
            kit,
            _folder: folder,
        }
    }

    /// A file in the puzzle's folder.
    pub fn file(&self, name: &str) -> PathBuf {
        let folder = self.store.puzzle_folder(&self.kit, self.kit.level);
        folder.join(name)
    }

    /// A new copy, which has not looked for a solve to resume.
    pub fn arrive(&self) -> Copy {
        let mut keeper = Keeper::new(self.store.clone());
        keeper.open(&self.kit, self.kit.level);
        Copy {
            keeper,
            solve: blank_solve(&self.kit),
            trouble: String::new(),
            news: Vec::new(),
        }
    }

    pub fn open(&self) -> Copy {
        let mut copy = self.arrive();
        copy.resume();
        copy
    }
}

fn blank_solve(kit: &Arc<Kit>) -> Solve {
    Solve::unscrambled(kit.clone(), kit.level, fresh_id())
}

pub struct Copy {
    pub keeper: Keeper,
    pub solve: Solve,
    /// What went wrong in resuming, if anything.
    pub trouble: String,
    pub news: Vec<News>,
}

impl Copy {
    fn resume(&mut self) {
        match self.keeper.opening() {
            Opening::Resume(past) => _ = self.restore(&past),
            Opening::Lost(error) => self.trouble = error.brief(),
            Opening::Nothing | Opening::Elsewhere => {}
        }
    }

    pub fn restore(&mut self, past: &Past) -> &mut Self {
        match past.recover(self.solve.kit(), Watch::NONE) {
            Ok(recovered) => {
                if let Some(damage) = &recovered.damage {
                    self.trouble = damage.brief();
                }
                self.solve = self.keeper.carry_on(recovered);
            }
            Err(error) => self.trouble = error.brief(),
        }
        self.save()
    }

    pub fn take_over(&mut self) -> &mut Self {
        self.keeper.take_over().unwrap();
        self.solve = blank_solve(self.solve.kit());
        self.resume();
        self
    }

    pub fn reset(&mut self, old_file: OldFile) -> &mut Self {
        self.keeper.begin(old_file);
        self.solve = blank_solve(self.solve.kit());
        self.save()
    }

    /// Plays each text as one step.
    pub fn play(&mut self, steps: &[&str]) -> &mut Self {
        for text in steps {
            let moves = self.solve.kit().vocabulary().parse(text).unwrap();
            let event = Event::Play(Route::Key, Arc::new(moves));
            self.solve.apply(event, 0).unwrap();
            self.save();
        }
        self
    }

    pub fn save(&mut self) -> &mut Self {
        self.keeper.save(&self.solve);
        let news = self.keeper.take_news();
        if news.contains(&News::TakenOver) {
            self.solve.set_id(fresh_id());
            self.keeper.save(&self.solve);
        }
        self.news.extend(news);
        self
    }

    /// Ends as a hang-up ends it.
    pub fn leave(mut self) {
        self.solve.apply(Event::Flag(Flag::Pause), 0).unwrap();
        self.save().keeper.close();
    }

    pub fn moves(&self) -> String {
        self.solve.moves().to_string()
    }

    pub fn standing(&self) -> Standing {
        self.keeper.keeping().standing
    }

    /// The path of the journal in play.
    pub fn journal(&mut self) -> PathBuf {
        let mut all = self.keeper.past().into_iter();
        all.find(|past| past.is_open).unwrap().path
    }
}
