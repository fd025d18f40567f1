//! Set-up moves: marked as they are played, so that one key can take them back later.
//!
//! A set-up stands on the puzzle from step `made_at` until step `undone_at`. So undoing to before
//! the first hides it, and undoing to before the second brings it back.
//!
//! A step is some moves that are undone together.

#[derive(Clone)]
pub struct Setup {
    /// How many moves of the log come before it.
    pub start: usize,
    /// How many steps were played when its last move was marked.
    pub made_at: usize,
    /// How many were played when it had been taken back, if it has been.
    undone_at: Option<usize>,
}

impl Setup {
    fn stands_at(&self, steps: usize) -> bool {
        self.made_at <= steps && self.undone_at.is_none_or(|undone_at| steps < undone_at)
    }
}

/// The set-ups of a solve, oldest first. Each method is told how many steps are played.
#[derive(Clone, Default)]
pub struct Setups {
    all: Vec<Setup>,
}

impl Setups {
    /// Those that are still to be taken back, the innermost last.
    pub fn standing(&self, steps: usize) -> impl DoubleEndedIterator<Item = &Setup> {
        self.all.iter().filter(move |setup| setup.stands_at(steps))
    }

    /// Adds a set-up that has just been played.
    pub fn add(&mut self, start: usize, steps: usize) {
        self.all.push(Setup {
            start,
            made_at: steps,
            undone_at: None,
        });
    }

    /// Notes that the innermost has just been taken back.
    pub fn undo_innermost(&mut self, steps: usize) {
        if let Some(innermost) = self.all.iter_mut().rfind(|setup| setup.stands_at(steps)) {
            innermost.undone_at = Some(steps);
        }
    }

    /// Forgets what happened in later steps, because they are being played over.
    pub fn forget_after(&mut self, steps: usize) {
        self.all.retain(|setup| setup.made_at <= steps);
        for setup in &mut self.all {
            if setup.stands_at(steps) {
                // If it was taken back, that was in one of the later steps.
                setup.undone_at = None;
            }
        }
    }
}
