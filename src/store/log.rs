//! The log of a solve: one line an event. Journals and saved solves share it. `docs/files.md` gives the format.

use super::{Store, StoreError, foreign, fresh_id, read_source};
use crate::catalog::Kit;
use crate::limits;
use crate::notation::{Move, Sequence};
use crate::puzzle::{Element, Level, Puzzle};
use crate::session::{Event, Flag, Penalty, Route, Solve};
use crate::text::{Fault, Located, Source, plain, printable, quoted, unknown};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

const VERSION: u32 = 1;
const ROUTES: [(&str, Route); 3] = [
    ("key", Route::Key),
    ("typed", Route::Typed),
    ("macro", Route::Macro),
];
const FLAGS: [(&str, Flag); 12] = [
    ("pause", Flag::Pause),
    ("finished", Flag::Finished),
    ("no-penalty", Flag::Penalty(Penalty::None)),
    ("plus-two", Flag::Penalty(Penalty::PlusTwo)),
    ("dnf", Flag::Penalty(Penalty::Dnf)),
    ("blindfold", Flag::Blind),
    ("peeked", Flag::Peeked),
    ("record-begin", Flag::RecordBegin),
    ("record-end", Flag::RecordEnd),
    ("setup-begin", Flag::SetupBegin),
    ("setup-end", Flag::SetupEnd),
    ("setup-undone", Flag::SetupUndone),
];

fn checksum(text: impl AsRef<[u8]>) -> u32 {
    crc32fast::hash(text.as_ref())
}

/// A checksum of the grips and pieces, whatever the order of the pieces. Names of types, colours, views, keys and
/// tags are left out, so changing those keeps a journal good.
fn fingerprint(puzzle: &Puzzle) -> String {
    let grips: Vec<String> = puzzle
        .grips()
        .map(|grip| puzzle.grip(grip))
        .map(|grip| format!("{} {} {}", grip.name, grip.layers, grip.axis))
        .collect();
    let blocks = puzzle.blocks().iter().map(|block| {
        block.iter().fold(0, |sum: u32, &piece| {
            sum.wrapping_add(row_checksum(puzzle.signatures().row(piece)))
        })
    });
    let pieces = puzzle
        .signatures()
        .rows()
        .map(row_checksum)
        .chain(blocks.map(|sum| checksum(sum.to_le_bytes())))
        .fold(0, u32::wrapping_add);
    let images = puzzle
        .maps()
        .iter()
        .flat_map(|map| &map.images[0])
        .map(|(from, to)| {
            checksum(format!(
                "{:?}",
                from.images().chain(to.images()).collect::<Vec<_>>()
            ))
        });
    let cuts = puzzle
        .space()
        .map_or(0, |space| (space.surface.reach() * 1e6).round() as u64);
    format!(
        "{:08x}",
        checksum(format!(
            "{} {} {pieces} {} {cuts}",
            grips.join(" "),
            puzzle.group_order().unwrap_or(0),
            images.fold(0, u32::wrapping_add)
        ))
    )
}

fn row_checksum(row: &[crate::puzzle::Symbol]) -> u32 {
    checksum(row.iter().map(|symbol| symbol.byte()).collect::<Vec<u8>>())
}

/// A checksum of what a move's name does.
fn meaning(turn: &Move) -> String {
    let mut text = String::new();
    for step in turn.unit_steps() {
        _ = step.slab().map(|crate::puzzle::Slab { grip, layers }| {
            write!(text, "{} {} ", grip.index(), layers.bits())
        });
        _ = match step.element() {
            Element::Perm(perm) => perm.images().try_for_each(|image| write!(text, "{image} ")),
            Element::Affine(map) => write!(text, "{map} "),
        };
    }
    format!("{:08x}", checksum(text))
}

/// Writes a log in parts, each carrying on from the last.
#[derive(Default)]
pub struct Writer {
    explained: FxHashSet<String>,
    /// How many events have been written; `None` before the header is.
    written: Option<usize>,
}

impl Writer {
    /// A writer that carries on after a log which already holds all of this solve.
    pub(super) fn after(solve: &Solve) -> Self {
        let kinds = solve.scramble().kinds().iter().chain(solve.log().kinds());
        Self {
            explained: kinds.map(|turn| turn.name().to_owned()).collect(),
            written: Some(solve.events().len()),
        }
    }

    /// The lines that have not been written yet.
    pub fn more(&mut self, solve: &Solve) -> String {
        let mut text = String::new();
        if self.written.is_none() {
            let (id, level) = (printable(solve.kit.id()), solve.level.name());
            _ = writeln!(
                text,
                "twistty log {VERSION}\npuzzle {id}\nlevel {level}\ndefinition {}\nid {}",
                fingerprint(solve.kit.puzzle()),
                solve.id
            );
            self.explain(solve.scramble(), &mut text);
            _ = writeln!(
                text,
                "{}",
                format!("scramble {}", solve.scramble()).trim_end()
            );
        }
        for (millis, event) in
            &solve.events()[self.written.replace(solve.events().len()).unwrap_or(0)..]
        {
            let words = match event {
                Event::Play(route, moves) => {
                    self.explain(moves, &mut text);
                    format!("{} {moves}", ROUTES[*route as usize].0)
                }
                Event::Undo => "undo".to_owned(),
                Event::Redo => "redo".to_owned(),
                Event::Goto(steps) => format!("goto {steps}"),
                Event::Mark(name) => format!("mark {}", printable(name)),
                Event::Flag(flag) => FLAGS
                    .iter()
                    .filter(|known| known.1 == *flag)
                    .map(|known| known.0)
                    .collect(),
            };
            _ = writeln!(text, "{}.{:03} {words}", millis / 1000, millis % 1000);
        }
        text
    }

    fn explain(&mut self, moves: &Sequence, text: &mut String) {
        for turn in moves
            .kinds()
            .iter()
            .filter(|turn| self.explained.insert(turn.name().to_owned()))
        {
            _ = writeln!(text, "means {} {}", turn.name(), meaning(turn));
        }
    }
}

/// One line: its time, its keyword in lower case, the rest, and where that is in the text.
struct Line<'a> {
    millis: u64,
    keyword: std::borrow::Cow<'a, str>,
    rest: &'a str,
    span: std::ops::Range<usize>,
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let gap = |c: char| c.is_whitespace() || !c.is_ascii() && plain(c) == ' ';
    let split = move |text| {
        let (word, rest) = str::split_once(text, gap).unwrap_or((text, &text[text.len()..]));
        (word, rest.trim_start_matches(gap))
    };
    let wanted =
        |line: &&str| !line.is_empty() && !line.starts_with('#') && !line.starts_with("//");
    text.lines()
        .map(move |line| line.trim_matches(gap))
        .filter(wanted)
        .map(move |line| {
            let (first, after) = split(line);
            let seconds = first
                .parse::<f64>()
                .ok()
                .filter(|seconds| (0.0..1e12).contains(seconds));
            let (keyword, rest) = if seconds.is_some() {
                split(after)
            } else {
                (first, after)
            };
            let keyword = if keyword.bytes().any(|byte| byte.is_ascii_uppercase()) {
                keyword.to_lowercase().into()
            } else {
                keyword.into()
            };
            let start = rest.as_ptr() as usize - text.as_ptr() as usize;
            Line {
                millis: seconds.map_or(0, |seconds| (seconds * 1000.0).round() as u64),
                keyword,
                rest,
                span: start..start + rest.len(),
            }
        })
}

/// The puzzle that a log of ours is for. `None` if the text is not one.
pub fn puzzle_of(source: &Source) -> Option<Result<String, Located>> {
    let first = lines(&source.text)
        .next()
        .filter(|line| line.keyword == "twistty")?;
    let version = first.rest.split_whitespace().last().unwrap_or_default();
    let found = match lines(&source.text).find(|line| line.keyword == "puzzle") {
        _ if version != VERSION.to_string() => Err(format!(
            "log version {} is unknown; this twistty reads {VERSION}",
            quoted(version)
        )),
        Some(line) => Ok(line.rest.to_owned()),
        None => Err("this log has no `puzzle` line".to_owned()),
    };
    Some(found.map_err(|cause| source.locate(Fault::new(first.span, cause))))
}

/// Reads a log of ours. One that was made for another definition of the puzzle is refused, never misread.
pub fn parse(source: &Source, kit: &Arc<Kit>) -> Result<Solve, Located> {
    let (mut level, mut id, mut scramble, mut events) =
        (kit.level, None, Sequence::default(), Vec::new());
    let (mut known, mut total) = (FxHashMap::<&str, Arc<Sequence>>::default(), 0);
    for Line {
        millis,
        keyword,
        rest,
        span,
    } in lines(&source.text).skip(1)
    {
        let fault = |cause: String| source.locate(Fault::new(span.clone(), cause));
        let changed = |what: String| {
            fault(format!(
                "the definition of {} has changed since this was written: {what}",
                kit.id()
            ))
        };
        let mut moves = || {
            let moved = |inner: Fault| source.locate(inner.shifted(span.start));
            let moves = known.get(rest).cloned().map_or_else(
                || kit.vocabulary().parse(rest).map(Arc::new).map_err(moved),
                Ok,
            )?;
            total += moves.len();
            limits::MOVES
                .check(total)
                .map_err(|limit| fault(limit.to_string()))?;
            Ok::<_, Located>(known.entry(rest).or_insert(moves).clone())
        };
        let event = match (&*keyword, ROUTES.iter().find(|route| route.0 == keyword)) {
            (_, Some(route)) => Some(Event::Play(route.1, moves()?)),
            ("undo", _) => Some(Event::Undo),
            ("redo", _) => Some(Event::Redo),
            ("goto", _) => {
                Some(Event::Goto(rest.parse().map_err(|_| {
                    fault("expected a number of steps".to_owned())
                })?))
            }
            ("mark", _) => Some(Event::Mark(printable(rest).into_owned())),
            ("scramble", _) => moves()
                .map(|moves| scramble.append(&moves))
                .map(|()| None)?,
            ("level", _) => Level::named(rest)
                .map(|named| level = named)
                .map(|()| None)
                .map_err(|error| fault(error.to_string()))?,
            ("id", _) => id.replace(printable(rest).into_owned()).and(None),
            ("definition", _) if !rest.eq_ignore_ascii_case(&fingerprint(kit.puzzle())) => {
                return Err(changed("its pieces differ".to_owned()));
            }
            ("means", _) => {
                let (name, sum) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                let same = kit
                    .vocabulary()
                    .parse_move(name)
                    .is_some_and(|turn| meaning(&turn).eq_ignore_ascii_case(sum.trim()));
                same.then_some(None)
                    .ok_or_else(|| changed(format!("the move {} differs", quoted(name))))?
            }
            ("puzzle" | "definition", _) => None,
            _ => {
                let words = ROUTES
                    .iter()
                    .map(|route| route.0)
                    .chain(["scramble", "undo", "redo", "mark"])
                    .chain(FLAGS.map(|flag| flag.0));
                let flag = FLAGS
                    .iter()
                    .find(|flag| flag.0 == keyword)
                    .ok_or_else(|| fault(unknown("keyword", &keyword, words)))?;
                Some(Event::Flag(flag.1))
            }
        };
        events.extend(event.map(|event| (millis, event)));
    }
    Solve::new(
        kit.clone(),
        level,
        id.unwrap_or_else(fresh_id),
        scramble,
        events,
    )
    .map_err(|refusal| source.locate(Fault::new(0..0, refusal)))
}

impl Store {
    /// Reads a log: ours, Magic Cube 4D's or Hyperspeedcube's.
    pub fn read_log(&self, path: &Path) -> Result<Solve, StoreError> {
        let source = read_source(path, limits::LOG_BYTES)?;
        let Some(id) = puzzle_of(&source).transpose()? else {
            return Ok(foreign::read_foreign(&source)?);
        };
        // A definition that has moved is looked for by its name, beside the log and in the config directory.
        let beside = path.with_file_name(Path::new(&id).file_name().unwrap_or_default());
        let elsewhere = |error: StoreError| match error.is_missing() {
            true => self
                .build(&beside.to_string_lossy())
                .or_else(|_| self.build(&super::files::stem(&beside)))
                .map_err(|_| error),
            false => Err(error),
        };
        Ok(parse(&source, &self.build(&id).or_else(elsewhere)?)?)
    }
}
