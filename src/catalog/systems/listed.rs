//! `[grips]`: a group given by cycles, and pieces given by one of each type.

use super::{System, finite_action};
use crate::catalog::definition::{
    At, Definition, Grips, Word, Words, add_name, index_of, required,
};
use crate::group::{Group, Perm, parse_cycles};
use crate::limits;
use crate::puzzle::{Draft, GripInfo, GroupAction};
use crate::text::Fault;
use toml::Spanned;

fn add_names(names: &mut Vec<String>, words: Option<&Words>) -> Result<(), Fault> {
    words
        .iter()
        .flat_map(|words| words.get_ref())
        .try_for_each(|word| add_name(names, word.get_ref(), word))
}

/// Reads generators over the grips and the hidden points after them.
fn generators(words: &Words, points: &[String], grips: usize) -> Result<Vec<Perm>, Fault> {
    limits::GENERATORS.check(words.get_ref().len()).at(words)?;
    let read = |word: &Word| {
        let perm = parse_cycles(word.get_ref(), points).at(word)?;
        match (0..grips).find(|&grip| perm.image(grip) >= grips) {
            Some(grip) => Err(Fault::at(
                word,
                format!("this sends the grip {} to a hidden point", points[grip]),
            )),
            None => Ok(perm),
        }
    };
    words.get_ref().iter().map(read).collect()
}

pub fn build(section: &Spanned<Grips>) -> Result<System, Fault> {
    let Grips {
        names,
        group,
        hidden,
        ..
    } = section.get_ref();
    let (names, group) = (
        required(section, names, "names")?,
        required(section, group, "group")?,
    );
    let mut points = Vec::new();
    limits::GRIPS.check(names.get_ref().len()).at(names)?;
    add_names(&mut points, Some(names))?;
    if points.is_empty() {
        return Err(Fault::at(names, "a puzzle needs at least one grip"));
    }
    let grips: Vec<GripInfo> = points
        .iter()
        .enumerate()
        .map(|(rank, name)| GripInfo::plain(name.clone(), rank))
        .collect();
    add_names(&mut points, hidden.as_ref())?;
    let generators = generators(group, &points, grips.len())?;
    System::finite(grips, Vec::new(), points, generators).at(group)
}

/// Marks the stored grips, and replaces the group of a solid by one with hidden points.
pub fn adjust(system: &mut System, section: &Spanned<Grips>) -> Result<(), Fault> {
    let (
        Grips {
            names,
            group,
            stored,
            hidden,
        },
        draft,
    ) = (section.get_ref(), &mut system.draft);
    let mut points: Vec<String> = draft.grips.iter().map(|grip| grip.name.clone()).collect();
    for word in stored.iter().flat_map(Spanned::get_ref) {
        let grip = index_of(word, &points, "grip")?;
        draft.grips[grip].axis = false;
        if let GroupAction::Space(space) = &mut draft.action {
            space.twists[grip].clear();
        }
    }
    if system.dimensions.is_none() {
        return Ok(());
    } else if let Some(names) = names {
        return Err(Fault::at(
            names,
            "these grips come from the geometry, so they cannot be listed here",
        ));
    } else if hidden.is_none() && group.is_none() {
        return Ok(());
    }
    let (words, grips) = (required(section, group, "group")?, points.len());
    let (old, old_points) = finite_action(draft).at(words)?;
    add_names(&mut points, hidden.as_ref())?;
    let extend = |(perm, word): (Perm, &Word)| {
        let pairs: Vec<_> = perm
            .images()
            .enumerate()
            .take(grips)
            .map(|(from, to)| crate::group::Arrow { from, to })
            .collect();
        let crate::group::Matching {
            element: rotation, ..
        } = old
            .find(&pairs)
            .ok_or("this is not a rotation of the solid")
            .at(word)?;
        Ok(Perm::join([
            &rotation,
            &perm.restricted(grips..points.len()),
        ]))
    };
    let extended = generators(words, &points, grips)?
        .into_iter()
        .zip(words.get_ref())
        .map(extend);
    let points = [old_points, &points[grips..]].concat();
    draft.action = GroupAction::Finite {
        group: Group::new(points.len(), extended.collect::<Result<_, Fault>>()?).at(words)?,
        point_names: points,
    };
    Ok(())
}

/// Adds the orbit of each piece in `types`.
pub fn add_types(draft: &mut Draft, definition: &Definition) -> Result<(), Fault> {
    let Some(types) = definition
        .pieces()
        .and_then(|pieces| pieces.types.as_ref())
        .filter(|types| !types.is_empty())
    else {
        let place = definition.pieces.as_ref().map_or(0..0, Spanned::span);
        return Err(Fault::new(
            place,
            "this puzzle has no pieces: `[pieces]` needs `types` or `complex = true`",
        ));
    };
    // Each grip's name, and then each with the mark of each endomorphism.
    let marks = || {
        [""].into_iter()
            .chain(draft.maps.iter().map(|map| map.mark.as_str()))
    };
    let words: Vec<String> = marks()
        .flat_map(|mark| {
            draft
                .grips
                .iter()
                .map(move |grip| format!("{}{mark}", grip.name))
        })
        .collect();
    for example in types.values() {
        let mut row = vec![crate::puzzle::Symbol::OFF; draft.grips.len()];
        for word in example.get_ref() {
            let index = index_of(word, &words, "grip")?;
            let (map, grip) = (index / row.len(), index % row.len());
            if std::mem::replace(
                &mut row[grip],
                if map == 0 {
                    crate::puzzle::Symbol::ON
                } else {
                    crate::puzzle::Symbol::mapped(crate::puzzle::Map::new(map - 1))
                },
            ) != crate::puzzle::Symbol::OFF
            {
                return Err(Fault::at(word, "this piece has that grip already"));
            }
        }
        let generators = finite_action(draft).at(example)?.0.generators().to_vec();
        draft.signatures.add_orbit(&row, &generators).at(example)?;
    }
    Ok(())
}
