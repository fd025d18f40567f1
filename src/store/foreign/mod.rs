//! Other programs' logs, turned into our notation.

mod hyperspeedcube;
mod mc4d;

use crate::catalog::{Kit, builtin};
use crate::notation::Sequence;
use crate::session::{Event, Route, Solve};
use crate::text::{Fault, Located, Source};
use std::sync::Arc;

/// A puzzle with a scramble and a solution.
type Parts = (Arc<Kit>, Sequence, Sequence);

fn build(id: &str) -> Result<Arc<Kit>, String> {
    Kit::build(&builtin(id)?)
        .map(Arc::new)
        .map_err(|error| error.message())
}

pub fn read_foreign(source: &Source) -> Result<Solve, Located> {
    let head = source
        .text
        .trim_start()
        .chars()
        .take(400)
        .collect::<String>()
        .to_lowercase();
    let parts = if head.starts_with("magiccube4d") {
        mc4d::read(&source.text)
    } else if head.contains("hyperspeedcube") || head.contains("version") {
        hyperspeedcube::read(&source.text)
    } else {
        Err(Fault::new(
            0..0,
            "this is no log of twistty, Magic Cube 4D or Hyperspeedcube",
        ))
    };
    let (kit, scramble, solution) = parts.map_err(|fault| source.locate(fault))?;
    let single: Vec<Arc<Sequence>> = solution
        .kinds()
        .iter()
        .map(|turn| Arc::new([turn].into_iter().collect()))
        .collect();
    let by_text: rustc_hash::FxHashMap<&str, &Arc<Sequence>> = solution
        .kinds()
        .iter()
        .map(|turn| turn.text())
        .zip(&single)
        .collect();
    let events = solution
        .iter()
        .map(|turn| (0, Event::Play(Route::Typed, by_text[turn.text()].clone())))
        .collect();
    Solve::new(kit.clone(), kit.level, super::fresh_id(), scramble, events)
        .map_err(|refusal| source.locate(Fault::new(0..0, refusal)))
}
