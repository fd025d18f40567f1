//! The tags that a member of a family declares, in the order that `twistty info` shows them.
//! `data/tags.toml` says what each means.

use super::member::Member;
use std::ops::RangeInclusive;
use toml::{Table, Value};

/// A puzzle with more pieces than this is tagged `big`.
const MANY_PIECES: usize = 20_000;
/// The cubes that the World Cube Association has events for.
const WCA_SIZES: RangeInclusive<usize> = 2..=7;
/// The release in which the families came.
const FIRST_RELEASE: &str = "0.1.0";

/// The tags that hold of no member.
const NEVER: [&str; 9] = [
    "cuts/stored",
    "cuts/wedge",
    "colors/multi_per_facet",
    "colors/multi_facet_per",
    "shapeshifting",
    "family",
    "variant",
    "meme",
    "experimental",
];

/// A table from paths to values.
pub fn tags_of(member: Member) -> Value {
    let mut tags = Table::new();
    set(&mut tags, "type/puzzle", true);
    add_shape(&mut tags, member);
    add_cuts(&mut tags, member);
    for path in NEVER {
        set(&mut tags, path, false);
    }
    add_algebra(&mut tags, member);
    set(&mut tags, "big", member.piece_count() > MANY_PIECES);
    if member.is_hypercube() {
        set(&mut tags, "turns_by/cell", member.dimensions == 4);
    }
    set(&mut tags, "builtin", FIRST_RELEASE);
    set(&mut tags, "author", "twistty");
    set(&mut tags, "inventor", false);
    add_external(&mut tags, member);
    Value::Table(tags)
}

fn set(tags: &mut Table, path: impl Into<String>, value: impl Into<Value>) {
    tags.insert(path.into(), value.into());
}

fn add_shape(tags: &mut Table, member: Member) {
    if member.is_hypercube() {
        let space = format!("{}d", member.dimensions);
        set(tags, format!("shape/{space}/platonic/hypercube"), true);
        set(tags, format!("axes/{space}/elementary/hypercube"), true);
    } else {
        set(tags, "shape/3d/platonic/cube", true);
        set(tags, "axes/3d/elementary/cubic", true);
        set(tags, "turns_by/face", true);
    }
    set(tags, "turns_by/facet", true);
}

fn add_cuts(tags: &mut Table, member: Member) {
    if member.size.is_multiple_of(2) {
        set(tags, "cuts/depth/half", true);
    }
    if member.size > 2 {
        set(tags, "cuts/depth/shallow", true);
    }
}

fn add_algebra(tags: &mut Table, member: Member) {
    set(tags, "algebraic/doctrinaire", true);
    set(tags, "algebraic/pseudo/doctrinaire", true);
    if member.is_hypercube() {
        set(tags, "algebraic/orientations/non_abelian", true);
    }
    set(tags, "completeness/laminated", true);
    set(tags, "completeness/super", member.size == 2);
    set(tags, "completeness/real", member.size <= 3);
}

fn add_external(tags: &mut Table, member: Member) {
    set(tags, "external/gelatinbrain", false);
    set(tags, "external/hof", false);
    if member.is_hypercube() {
        set(tags, "external/museum", false);
        set(tags, "external/wca", false);
        set(tags, "external/mc4d", member.dimensions == 4);
    } else {
        set(tags, "external/mc4d", false);
        set(tags, "external/museum", false);
        set(tags, "external/wca", wca_event(member.size));
    }
}

/// The id of a cube's event, such as `444`, or `false` if it has none.
fn wca_event(size: usize) -> Value {
    if WCA_SIZES.contains(&size) {
        Value::String(format!("{size}{size}{size}"))
    } else {
        Value::Boolean(false)
    }
}
