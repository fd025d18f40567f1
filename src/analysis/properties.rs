//! The algebraic and completeness tags, computed from the puzzle.

use super::census::Census;
use super::decomposition::Decomposition;
use super::report::permutation_group;
use super::shapes::{Basis, effect, shape};
use super::{Unknown, Watch};
use crate::group::components;
use crate::puzzle::{Engine, Grip, Level, Mask, Piece, Puzzle, State, Step};
use rustc_hash::{FxHashMap, FxHashSet};

/// States to search for a blocked move, or for two that the one-grip pieces do not tell apart.
const SEARCHED: usize = 200_000;
const UNDECIDED: Unknown = Unknown::Because("the search reached its limit");

pub type Verdict = Result<bool, Unknown>;

/// Each computed tag by its path. `solid` says whether the pieces were cut from a solid, and `level` is the one
/// that the puzzle is played at.
pub fn properties(engine: &mut Engine, level: Level, solid: bool, watch: Watch) -> Vec<(&'static str, Verdict)> {
    let puzzle = engine.puzzle().clone();
    let census = Census::new(engine, Level::Attitudes, watch);
    let of_census = |test: &dyn Fn(&Census) -> bool| census.as_ref().map(test).map_err(Clone::clone);
    let blocking = Blocking::search(engine, watch);
    let doctrinaire = blocking.any.clone().map(|blocked| !blocked);
    let jumbling = doctrinaire.clone().and_then(|free| if free { Ok(false) } else { jumbles(&puzzle) });
    let bandaged = jumbling.clone().and_then(|jumbling| Ok(!jumbling && !doctrinaire.clone()?));
    let pseudo = |jumbles: bool| match (&blocking.told_by_centers, &jumbling) {
        (Ok(true), _) => Ok(false),
        (_, Ok(false)) if jumbles => Ok(false),
        (Ok(false), Ok(false)) => Ok(true),
        (Ok(false), Ok(true)) => {
            Err(Unknown::Because("no method is known to tell whether finitely many cuts would do"))
        }
        (Err(unknown), _) | (_, Err(unknown)) => Err(unknown.clone()),
    };
    let [abelian, fused, trivial] = match &doctrinaire {
        Ok(true) => match &census {
            Ok(_) => structure(engine, watch),
            Err(unknown) => std::array::from_fn(|_| Err(unknown.clone())),
        },
        Ok(false) => [Ok(false), separate(engine, &census), blocking.line.clone()],
        Err(unknown) => std::array::from_fn(|_| Err(unknown.clone())),
    };
    let kernel = puzzle.group().map_or(1, |group| group.fixing(&(0..puzzle.grip_count()).collect::<Vec<_>>()).order());
    let played = Census::new(engine, level, watch);
    let is_super = census.as_ref().map_err(Clone::clone).and_then(|all| {
        let shown = |(all, seen): (&super::Orbit, &super::Orbit)| {
            !seen.has_look_alikes() && seen.orientations.order() == all.orientations.order()
        };
        // Jumbling can exchange pieces of different orbits, so then no two may have the same colours.
        let looks = puzzle.pieces().map(|piece| super::count::colours(&puzzle, piece)).filter(|_| all.without_jumbling);
        let (looks, jumbled) =
            (looks.collect::<FxHashSet<_>>().len(), all.without_jumbling && level == Level::Stickers);
        Ok(all.orbits.iter().zip(&played?.orbits).all(shown) && (!jumbled || looks == puzzle.piece_count()))
    });
    vec![
        ("algebraic/doctrinaire", doctrinaire),
        ("algebraic/bandaged", bandaged),
        ("algebraic/pseudo/bandaged", pseudo(false)),
        ("algebraic/pseudo/jumbling", pseudo(true)),
        ("algebraic/jumbling", jumbling),
        ("algebraic/pseudo/doctrinaire", blocking.told_by_centers),
        ("algebraic/abelian", abelian),
        ("algebraic/fused", fused),
        ("algebraic/trivial", trivial),
        (
            "algebraic/weird_orbits",
            of_census(&|census| census.orbits.iter().any(|orbit| !permutation_group(orbit, false).1)),
        ),
        (
            "algebraic/orientations/non_abelian",
            of_census(&|census| census.orbits.iter().any(|orbit| !orbit.orientations.is_abelian())),
        ),
        ("algebraic/non_faithful_action", Ok(kernel > 1)),
        ("completeness/super", is_super),
        ("completeness/real", Ok(is_real(&puzzle, level, solid))),
        ("completeness/complex", Ok(is_complex(&puzzle))),
        ("completeness/laminated", Ok(is_complex(&puzzle) || is_laminated(&puzzle))),
    ]
}

/// The twists of each layer of each axis.
fn twist_sets(puzzle: &Puzzle) -> Vec<Vec<Step>> {
    puzzle.core_twists().chunk_by(|a, b| a.axis() == b.axis()).map(<[Step]>::to_vec).collect()
}

/// How many moves a layer's twists are: one twist with its powers is two, or one if it is its own inverse.
fn moves_in(puzzle: &Puzzle, set: &[Step]) -> usize {
    let cyclic = |grip: Grip| {
        puzzle
            .twist_group(grip)
            .filter(|group| group.name() == format!("Z{}", group.order()))
            .map(|group| group.order())
    };
    let order = set[0]
        .axis()
        .and_then(|axis| cyclic(axis.0))
        .or_else(|| (set.len() == 1).then(|| set[0].element().order().unwrap_or(3)));
    order.map_or(3, |order| order.min(3) - 1)
}

struct Blocking {
    any: Verdict,
    told_by_centers: Verdict,
    /// Whether no position offers more than two moves.
    line: Verdict,
}

impl Blocking {
    /// Visits the states that differ in shape or in their one-grip pieces, until all is known.
    fn search(engine: &mut Engine, watch: Watch) -> Self {
        let puzzle = engine.puzzle().clone();
        if !puzzle.can_block() {
            return Self { any: Ok(false), told_by_centers: Ok(true), line: Ok(false) };
        }
        let (sets, jumbled) = (twist_sets(&puzzle), puzzle.blocks().is_empty());
        let centers: Vec<Piece> = puzzle.pieces().filter(|&piece| puzzle.holds(piece).len() == 1).collect();
        let of_centers = |state: &State| centers.iter().map(|&piece| state.attitude(piece)).collect::<Vec<_>>();
        let (mut waiting, mut seen, mut told) =
            (std::collections::VecDeque::from([engine.solved_state()]), FxHashSet::default(), FxHashMap::default());
        let (mut any, mut differ, mut branches) = (false, false, false);
        let most =
            if jumbled { SEARCHED / 10 } else { SEARCHED }.min(crate::limits::TABLE.max / 8 / puzzle.piece_count());
        while let Some(state) = waiting
            .front()
            .filter(|_| {
                !(differ && branches) && watch.tell("trying moves", seen.len(), most).is_ok() && seen.len() < most
            })
            .cloned()
        {
            waiting.pop_front();
            let free = |set: &Vec<Step>| {
                set[0].axis().is_some_and(|(grip, layers): (Grip, Mask)| engine.blocker(&state, grip, layers).is_none())
            };
            let free: Vec<bool> = sets.iter().map(free).collect();
            let open = || sets.iter().zip(&free).filter(|pair| *pair.1).map(|pair| pair.0);
            any |= free.contains(&false);
            branches |= open().map(|set| moves_in(&puzzle, set)).sum::<usize>() > 2;
            for twist in open().flatten().flat_map(|twist| [twist.clone(), twist.inverse()]) {
                let mut next = state.clone();
                let played = engine.apply(&mut next, &[twist]).is_ok();
                let key = (shape(engine, &next), if jumbled { next.attitudes().to_vec() } else { of_centers(&next) });
                waiting.extend((played && seen.insert(key)).then_some(next));
            }
            differ |= *told.entry(of_centers(&state)).or_insert_with(|| free.clone()) != free;
        }
        let found = |found: bool| if found || waiting.is_empty() { Ok(found) } else { Err(UNDECIDED) };
        Self {
            any: found(any),
            told_by_centers: found(differ).map(|differ| !differ),
            line: found(branches).map(|branches| !branches),
        }
    }
}

/// For a puzzle on which moves get blocked: whether no finite splitting frees them.
fn jumbles(puzzle: &Puzzle) -> Verdict {
    let Some(space) = puzzle.space().filter(|space| space.straddles()) else { return Ok(false) };
    // A twist of infinite order carries a neighbouring cut to infinitely many places.
    let endless = |axis: &Grip| puzzle.twist_generators(*axis).iter().any(|twist| twist.order().is_none());
    let shared = |a: Grip| {
        puzzle
            .axes()
            .any(|b| a != b && space.regions.iter().any(|region| region.inside[a.index()] && region.inside[b.index()]))
    };
    if puzzle.axes().filter(endless).any(shared) {
        return Ok(true);
    }
    // Otherwise the splitting is finite if the cuts, carried wherever they cross an axis, reach few places.
    let mut cuts: Vec<_> = puzzle.axes().map(|axis| space.grips[axis.index()]).collect();
    let mut next = 0;
    while let Some(&cut) = cuts.get(next) {
        let crosses = |axis: &Grip| (space.grips[axis.index()] - cut).length() < 2.0 * space.surface.reach() - 1e-6;
        for twist in puzzle.axes().filter(crosses).flat_map(|axis| &space.twists[axis.index()]) {
            let image = twist.motion().apply(cut);
            cuts.extend(image.find_in(&cuts).is_none().then_some(image));
        }
        (cuts.len() < 2_000).then_some(()).ok_or(UNDECIDED)?;
        next += 1;
    }
    Ok(false)
}

/// For a puzzle on which moves get blocked: whether its axes fall into sets that never touch the same piece.
fn separate(engine: &mut Engine, census: &Result<Census, Unknown>) -> Verdict {
    let (puzzle, census) = (engine.puzzle().clone(), census.as_ref().map_err(Clone::clone)?);
    let shapes = Basis::new(engine, Watch::NONE)?.shapes.unwrap_or_else(|| vec![engine.solved_state()]);
    let turns = |axis: &Grip| shapes.iter().any(|state| engine.blocker(state, *axis, Mask::OUTER).is_none());
    let axes: Vec<Grip> = puzzle.axes().filter(turns).collect();
    let touches =
        |orbit: &super::Orbit, axis: Grip| orbit.places.iter().any(|&place| puzzle.layers_of(place, axis).has(0));
    let linked = |a: usize| {
        (0..axes.len())
            .filter(|&b| census.orbits.iter().any(|orbit| touches(orbit, axes[a]) && touches(orbit, axes[b])))
            .collect::<Vec<_>>()
    };
    Ok(components(axes.len(), linked).len() > 1)
}

/// Abelian, fused and trivial, for a puzzle on which nothing is blocked.
fn structure(engine: &mut Engine, watch: Watch) -> [Verdict; 3] {
    let puzzle = engine.puzzle().clone();
    let moving = |set: Vec<Step>| {
        let (states, solved): (Vec<State>, _) =
            (set.iter().filter_map(|twist| effect(engine, twist)).collect(), engine.solved_state());
        states.iter().any(|state| *state != solved).then(|| (moves_in(&puzzle, &set), states))
    };
    let sets: Vec<(usize, Vec<State>)> = twist_sets(&puzzle).into_iter().filter_map(moving).collect();
    let mut commute = |a: usize, b: usize| {
        sets[a].1.iter().all(|x| sets[b].1.iter().all(|y| engine.compose(x, y) == engine.compose(y, x)))
    };
    // Sets that fail to commute belong together. Those already joined need no test.
    let mut joined = vec![false; sets.len()];
    let parts = components(sets.len(), |a| {
        joined[a] = true;
        let new: Vec<usize> = (0..sets.len()).filter(|&b| !joined[b] && !commute(a, b)).collect();
        new.iter().for_each(|&b| joined[b] = true);
        new
    });
    let abelian = parts.len() == sets.len() && (0..sets.len()).all(|a| commute(a, a));
    let lines = parts.iter().all(|part| part.iter().map(|&set| sets[set].0).sum::<usize>() <= 2);
    if parts.len() < 2 {
        return [Ok(abelian), Ok(false), Ok(lines)];
    }
    let mut order = |chosen: &dyn Fn(usize) -> bool| {
        let chosen = parts.iter().enumerate().filter(|(index, _)| chosen(*index)).flat_map(|(_, part)| part);
        let basis = Basis { generators: chosen.flat_map(|&set| sets[set].1.clone()).collect(), ..Basis::default() };
        Ok::<_, Unknown>(Decomposition::new(&Census::of(engine, &basis, Level::Attitudes, watch)?, watch)?.states)
    };
    let whole = order(&|_| true);
    let splits = |part: usize| Ok(order(&|other| other == part)? * order(&|other| other != part)? == whole.clone()?);
    let splits: Result<Vec<bool>, Unknown> = (0..parts.len()).map(splits).collect();
    [
        Ok(abelian),
        splits.clone().map(|splits| splits.contains(&true)),
        splits.map(|splits| lines && !splits.contains(&false)),
    ]
}

fn is_real(puzzle: &Puzzle, level: Level, solid: bool) -> bool {
    let mut examples = puzzle.types().iter().map(|kind| kind.pieces[0]);
    if solid {
        return level != Level::Stickers
            || examples.all(|piece| !puzzle.stickers(piece).is_empty() || Some(piece) == puzzle.core());
    }
    // Without geometry, the pieces inside a piece are those with one grip fewer.
    let inner = |piece: Piece, left_out: usize| {
        let mut holds = puzzle.holds(piece);
        holds.remove(left_out);
        holds.is_empty() || puzzle.piece_holding(&holds).is_some()
    };
    is_complex(puzzle) || examples.all(|piece| (0..puzzle.holds(piece).len()).all(|left_out| inner(piece, left_out)))
}

fn is_complex(puzzle: &Puzzle) -> bool {
    let plain = puzzle.blocks().is_empty() && puzzle.grips().all(|grip| puzzle.grip(grip).layers == 2);
    plain && (2 + puzzle.maps().len()).checked_pow(puzzle.grip_count() as u32) == Some(puzzle.piece_count())
}

/// Grips that constrain each other must share an axis. The puzzle is laminated if each twist fixes its whole axis,
/// and the pieces are every combination of the axes' layers.
fn is_laminated(puzzle: &Puzzle) -> bool {
    let layers = |grips: &[usize]| {
        let pack = |row: &[u8]| grips.iter().map(|&grip| row[grip]).collect::<Vec<u8>>();
        puzzle.signatures().rows().map(pack).collect::<FxHashSet<_>>().len()
    };
    let alone: Vec<usize> = (0..puzzle.grip_count()).map(|grip| layers(&[grip])).collect();
    let axes = components(alone.len(), |a| {
        (a + 1..alone.len()).filter(|&b| layers(&[a, b]) < alone[a] * alone[b]).collect::<Vec<_>>()
    });
    let fixed = |axis: &Vec<usize>| {
        let twists = axis.iter().flat_map(|&grip| puzzle.twist_generators(Grip::new(grip)));
        twists.into_iter().all(|twist| axis.iter().all(|&grip| puzzle.point_image(grip, &twist) == Some(grip)))
    };
    let combinations = axes.iter().fold(1, |count: usize, axis| count.saturating_mul(layers(axis)));
    puzzle.blocks().is_empty() && axes.iter().all(fixed) && combinations == puzzle.piece_count()
}
