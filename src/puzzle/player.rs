//! What every method of playing has in common: a step is planned once and played often, and whoever
//! waits hears of the progress.

use super::refusal::{Refusal, Stopped};
use super::step::Step;
use crate::watch::Watch;

/// Plans are dropped, to be made again as needed, once they take this much memory.
const PLAN_BYTES: usize = 32 << 20;

/// A position in a form that suits one method of playing.
pub(super) trait Player {
    /// A step, ready to play.
    type Plan;

    fn plan(&mut self, step: &Step) -> Self::Plan;

    /// About the memory that dropping a plan would free.
    fn bytes_of(plan: &Self::Plan) -> usize;

    /// After a refusal the player is of no more use.
    fn play(&mut self, plan: &Self::Plan) -> Result<(), Refusal>;
}

/// Some moves, as steps.
pub(super) struct Script<'a> {
    /// The steps of each distinct move, end to end.
    steps: Vec<&'a Step>,
    /// Where each distinct move starts among those, and then where the last one ends.
    starts: Vec<usize>,
    /// The distinct move that is made at each turn.
    order: &'a [u32],
}

impl<'a> Script<'a> {
    /// `kinds` are the distinct moves, and `order` has their indices as they are played.
    pub fn new<M: AsRef<[Step]>>(kinds: &'a [M], order: &'a [u32]) -> Self {
        let mut steps = Vec::new();
        let mut starts = vec![0];
        for kind in kinds {
            steps.extend(kind.as_ref());
            starts.push(steps.len());
        }
        Self {
            steps,
            starts,
            order,
        }
    }

    /// Plays every move, and tells the watch each time that `between_reports` steps have passed.
    pub fn run<P: Player>(
        &self,
        player: &mut P,
        between_reports: usize,
        watch: Watch,
    ) -> Result<(), Stopped> {
        let mut plans = Plans::new(self.steps.len());
        let mut until_report = between_reports;
        for (after, &kind) in self.order.iter().enumerate() {
            let stopped = |refusal| Stopped { after, refusal };
            let kind = kind as usize;
            for number in self.starts[kind]..self.starts[kind + 1] {
                if until_report == 0 {
                    until_report = between_reports;
                    let told = watch.tell("playing moves", after, self.order.len());
                    told.map_err(|_| stopped(Refusal::Cancelled))?;
                }
                until_report -= 1;
                let plan = plans.get(number, self.steps[number], player);
                player.play(plan).map_err(stopped)?;
            }
        }
        Ok(())
    }
}

/// The plans that have been made, by the number of their step.
struct Plans<P: Player> {
    known: Vec<Option<P::Plan>>,
    bytes: usize,
}

impl<P: Player> Plans<P> {
    fn new(steps: usize) -> Self {
        let mut known = Vec::new();
        known.resize_with(steps, || None);
        Self { known, bytes: 0 }
    }

    #[inline]
    fn get(&mut self, number: usize, step: &Step, player: &mut P) -> &P::Plan {
        if self.known[number].is_none() {
            self.add(number, player.plan(step));
        }
        self.known[number].as_ref().expect("it has been made")
    }

    #[cold]
    fn add(&mut self, number: usize, plan: P::Plan) {
        if self.bytes > PLAN_BYTES {
            *self = Self::new(self.known.len());
        }
        self.bytes += P::bytes_of(&plan);
        self.known[number] = Some(plan);
    }
}
