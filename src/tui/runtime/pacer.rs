//! Keeping frames from queueing on a slow link. Times are in milliseconds.
//!
//! Bytes that have been written wait in buffers that cannot be seen. But a terminal answers a
//! request for its status only when it has come to it, so one after a frame tells when that frame
//! has arrived.

use std::collections::VecDeque;

pub const STATUS_REQUEST: &str = "\x1b[5n";

/// The most requests that are left unanswered.
const WINDOW: usize = 2;
/// Small frames are followed by a request only once they add up to this many bytes.
const UNTRACKED_BYTES: usize = 1_024;
/// The time that fewer bytes than this take says little about the link's speed.
const TELLING_BYTES: usize = 6_000;

/// In bytes a second. Below this a picture takes long enough to notice.
const SLOW: usize = 100_000;
/// What a link is taken to be good for when deciding that an answer is lost, if it is not known.
const FEARED_SPEED: usize = 16_000;
/// An answer is lost once it is this late.
const PATIENCE: u64 = 1_000;
/// A terminal that loses this many answers in a row has stopped giving them.
const MOST_LOSSES: u32 = 3;
const SECOND: usize = 1_000;

/// What is on its way, at the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cargo {
    Questions,
    Cells,
    Pictures,
}

/// Bytes that are on their way, with a request after them.
struct Flight {
    sent_at: u64,
    bytes: usize,
    cargo: Cargo,
}

#[derive(Default)]
pub struct Pacer {
    /// The oldest first.
    flights: VecDeque<Flight>,
    untracked: usize,
    /// Whether the terminal is known to answer. Until it is, nothing is held back.
    answers: bool,
    first_asked_at: Option<u64>,
    answered_at: u64,
    losses: u32,
    least_round_trip: Option<u64>,
    /// In bytes a second, by the latest two large frames. One of them may have met a hiccup.
    speeds: [Option<usize>; 2],
}

impl Pacer {
    /// Whether a frame that shows some news may go.
    pub fn has_room(&self) -> bool {
        !self.answers || self.flights.len() < WINDOW
    }

    /// Whether all that was tracked has arrived. A frame that is only animation waits for this, so
    /// that there is always room for a key's.
    pub fn is_clear(&self) -> bool {
        !self.answers || self.flights.is_empty()
    }

    pub fn is_carrying(&self, cargo: Cargo) -> bool {
        self.flights.iter().any(|flight| flight.cargo == cargo)
    }

    /// In bytes a second, if the link is known to be slow.
    pub fn slow_speed(&self) -> Option<usize> {
        self.speed().filter(|&speed| self.answers && speed < SLOW)
    }

    fn speed(&self) -> Option<usize> {
        self.speeds.into_iter().flatten().max()
    }

    /// Notes a frame, and tells whether it is time for a request even if there is no other reason.
    pub fn count(&mut self, bytes: usize) -> bool {
        self.untracked += bytes;
        self.untracked >= UNTRACKED_BYTES
    }

    /// Notes that a request follows all that has been counted.
    pub fn track(&mut self, cargo: Cargo, now: u64) {
        self.first_asked_at.get_or_insert(now);
        self.flights.push_back(Flight {
            sent_at: now,
            bytes: std::mem::take(&mut self.untracked),
            cargo,
        });
    }

    pub fn take_answer(&mut self, now: u64) {
        if let Some(flight) = self.flights.pop_front() {
            self.measure(&flight, now);
        }
        // An answer to nothing does not show that questions get through.
        self.answers = self.first_asked_at.is_some();
        self.answered_at = now;
        self.losses = 0;
    }

    fn measure(&mut self, flight: &Flight, now: u64) {
        let round_trip = now.saturating_sub(flight.sent_at);
        let least = self.least_round_trip.unwrap_or(round_trip).min(round_trip);
        self.least_round_trip = Some(least);
        if flight.bytes >= TELLING_BYTES {
            // Behind another flight, the time between their answers is what this one took.
            let crossing = (round_trip - least).min(now.saturating_sub(self.answered_at));
            self.speeds.rotate_right(1);
            self.speeds[0] = Some(flight.bytes * SECOND / crossing.max(1) as usize);
        }
    }

    /// When to give up on the answers that are owed.
    pub fn deadline(&self) -> Option<u64> {
        let oldest = self.flights.front()?;
        let speed = self.speed().map_or(FEARED_SPEED, |speed| speed / 2);
        let crossing = (oldest.bytes * SECOND / speed.max(1)) as u64;
        let since = oldest.sent_at.max(self.answered_at);
        Some(since + self.least_round_trip.unwrap_or(0) + crossing + PATIENCE)
    }

    pub fn forget_lost_answers(&mut self, now: u64) {
        if self.deadline().is_some_and(|deadline| deadline <= now) {
            self.flights.clear();
            self.losses += 1;
            self.answers &= self.losses < MOST_LOSSES;
        }
    }

    /// Until when an answer may yet come, if any is owed.
    pub fn last_hope(&self) -> Option<u64> {
        let deadline = self.deadline()?;
        if self.answers {
            return Some(deadline);
        }
        Some(self.first_asked_at? + PATIENCE)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn send(pacer: &mut Pacer, bytes: usize, now: u64) {
        pacer.count(bytes);
        pacer.track(Cargo::Cells, now);
    }

    /// A terminal that has answered after 300 ms.
    fn answering() -> Pacer {
        let mut pacer = Pacer::default();
        send(&mut pacer, 0, 0);
        pacer.take_answer(300);
        pacer
    }

    #[test]
    fn a_mute_terminal_is_never_waited_for() {
        let mut pacer = Pacer::default();
        for now in 0..10 {
            send(&mut pacer, 20_000, now);
            assert!(pacer.has_room() && pacer.is_clear());
        }
        assert_eq!(pacer.last_hope(), Some(PATIENCE));
    }

    #[test]
    fn two_frames_fly_and_animation_leaves_room_for_a_key() {
        let mut pacer = answering();
        send(&mut pacer, 100, 400);
        assert!(pacer.has_room() && !pacer.is_clear());
        send(&mut pacer, 100, 410);
        assert!(!pacer.has_room());
        pacer.take_answer(700);
        assert!(pacer.has_room());
        pacer.take_answer(710);
        assert!(pacer.is_clear() && pacer.last_hope().is_none());
    }

    #[test]
    fn lost_answers_are_given_up_on_and_in_the_end_not_awaited() {
        let mut pacer = answering();
        let mut now = 400;
        for _ in 0..MOST_LOSSES {
            send(&mut pacer, 100, now);
            send(&mut pacer, 100, now);
            now = pacer.deadline().unwrap();
            pacer.forget_lost_answers(now - 1);
            assert!(!pacer.has_room());
            pacer.forget_lost_answers(now);
            assert!(pacer.is_clear());
        }
        send(&mut pacer, 100, now);
        assert!(pacer.is_clear());
    }

    #[test]
    fn delay_is_not_mistaken_for_slowness() {
        let mut pacer = answering();
        send(&mut pacer, 32_000, 1_000);
        pacer.take_answer(2_300);
        assert_eq!(pacer.slow_speed(), Some(32_000));
        send(&mut pacer, 32_000, 3_000);
        pacer.take_answer(3_310);
        assert_eq!(pacer.slow_speed(), None);
    }
}
