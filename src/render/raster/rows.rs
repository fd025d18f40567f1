//! One row of samples, kept as runs, so that its cost follows the edges in it and not its width.

use std::ops::Range;

/// Room for the runs of a usual row.
const USUAL_RUNS: usize = 64;

/// Samples of one ink, which go on until the next run starts.
#[derive(Clone, Copy)]
struct Run {
    start: u32,
    ink: u32,
}

/// Its first run starts at 0, and its last never ends.
pub struct Row {
    runs: Vec<Run>,
}

impl Row {
    pub fn new(ink: u32) -> Self {
        let mut runs = Vec::with_capacity(USUAL_RUNS);
        runs.push(Run { start: 0, ink });
        Self { runs }
    }

    /// Covers whatever was on some samples, of which there must be at least one.
    pub fn paint(&mut self, xs: Range<u32>, ink: u32) {
        let mut next = self.runs.partition_point(|run| run.start < xs.start);
        let covered = self.runs[next..].iter();
        let mut past = next + covered.take_while(|run| run.start <= xs.end).count();
        let ink_after = self.runs[past - 1].ink;
        if next == 0 || self.runs[next - 1].ink != ink {
            let start = xs.start;
            self.put(Run { start, ink }, &mut next, &mut past);
        }
        if ink_after != ink {
            let rest = Run {
                start: xs.end,
                ink: ink_after,
            };
            self.put(rest, &mut next, &mut past);
        }
        if next < past {
            self.runs.drain(next..past);
        }
    }

    /// Puts a run at `next`. The runs from there up to `past` are covered, and may be written over.
    #[inline]
    fn put(&mut self, run: Run, next: &mut usize, past: &mut usize) {
        if next < past {
            self.runs[*next] = run;
        } else {
            self.runs.insert(*next, run);
            *past += 1;
        }
        *next += 1;
    }

    pub fn reader(&self) -> Reader<'_> {
        let mut reader = Reader {
            ink: 0,
            end: 0,
            rest: &self.runs,
        };
        reader.advance();
        reader
    }
}

/// Goes through a row's runs from the left.
pub struct Reader<'a> {
    pub ink: u32,
    /// The sample after the present run.
    pub end: u32,
    rest: &'a [Run],
}

impl Reader<'_> {
    /// Goes on to the next run. The present one must have an end.
    #[inline]
    pub fn advance(&mut self) {
        self.ink = self.rest[0].ink;
        self.rest = &self.rest[1..];
        self.end = self.rest.first().map_or(u32::MAX, |run| run.start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    #[test]
    fn runs_agree_with_painting_each_sample() {
        const WIDTH: u32 = 40;
        let mut chance = ChaCha8Rng::seed_from_u64(1);
        let mut row = Row::new(0);
        let mut samples = [0; WIDTH as usize];
        for _ in 0..500 {
            let start = chance.random_range(0..WIDTH);
            let end = chance.random_range(start + 1..=WIDTH.min(start + 9));
            let ink = chance.random_range(0..4);
            row.paint(start..end, ink);
            samples[start as usize..end as usize].fill(ink);
            let mut reader = row.reader();
            for x in 0..WIDTH {
                if reader.end == x {
                    reader.advance();
                }
                assert_eq!(reader.ink, samples[x as usize]);
            }
        }
    }
}
