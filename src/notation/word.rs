//! Reading one move: `[~ or @] [layers] name [{grip->grip}] [power]`.

use super::{Move, Vocabulary};
use crate::group::orbit;
use crate::puzzle::{Element, Grip, Mask, Step};
use crate::text::{Fault, counted, nearest, quoted, unknown};

pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    pub fn skip_spaces(&mut self) {
        while self.eat(" ") {}
    }

    /// A whole number. One too large to hold is past every limit anyway.
    pub fn number(&mut self) -> Option<i64> {
        let digits = &self.rest()[..self.rest().bytes().take_while(u8::is_ascii_digit).count()];
        self.at += digits.len();
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(i64::MAX))
    }

    /// `'`, `2`, `2'`, `'2` or nothing.
    pub fn power(&mut self) -> i64 {
        let sign = if self.eat("'") { -1 } else { 1 };
        self.number().map_or(sign, |size| {
            if self.eat("'") {
                -sign * size
            } else {
                sign * size
            }
        })
    }

    /// The text between braces, if some start here.
    fn braces(&self) -> Option<&'a str> {
        let inside = self.rest().strip_prefix('{')?;
        inside.split_once('}').map(|(inside, _)| inside)
    }

    fn mapping(&mut self) -> Option<&'a str> {
        let inside = self.braces().filter(|inside| inside.contains(['>', '→']))?;
        self.at += inside.len() + 2;
        Some(inside)
    }
}

/// Layers as typed: ranges counted from 1, or from -1 on the far side.
struct Layers {
    ranges: Vec<(i64, i64)>,
    /// A bare number, which a wide move reads as a depth.
    bare: bool,
}

impl Layers {
    fn read(cursor: &mut Cursor) -> Result<Option<Self>, String> {
        let Some(inside) = cursor.braces() else {
            let Some(first) = cursor.number() else {
                return if cursor.eat("{") {
                    Err("this `{` is never closed".to_owned())
                } else {
                    Ok(None)
                };
            };
            let last = if cursor.eat("-") {
                Some(cursor.number().ok_or("expected a layer after `-`")?)
            } else {
                None
            };
            return Ok(Some(Self {
                ranges: vec![(first, last.unwrap_or(first))],
                bare: last.is_none(),
            }));
        };
        cursor.at += inside.len() + 2;
        let range = |text: &str| {
            let mut part = Cursor {
                text: &text.replace([' ', '\n', '\t'], "").replace('…', ".."),
                at: 0,
            };
            let signed = |part: &mut Cursor| {
                if part.eat("-") {
                    part.number().map(|n| -n)
                } else {
                    part.number()
                }
            };
            let first = signed(&mut part)?;
            let last = if part.eat("..") || part.eat("-") {
                signed(&mut part)?
            } else {
                first
            };
            part.rest().is_empty().then_some((first, last))
        };
        let ranges = inside.split(',').map(range).collect::<Option<_>>();
        let ranges = ranges.ok_or("expected layers such as `{1,3}`, `{1-2}` or `{2..-2}`")?;
        Ok(Some(Self {
            ranges,
            bare: false,
        }))
    }

    fn mask(&self, count: usize, wide: bool) -> Result<Mask, String> {
        let layer = |number: i64| match if number < 0 {
            count as i64 + number
        } else {
            number - 1
        } {
            index if (0..count as i64).contains(&index) => Ok(index as usize),
            _ => Err(format!(
                "there is no layer {number}; this axis has {}",
                counted(count, "layer")
            )),
        };
        self.ranges
            .iter()
            .try_fold(Mask::default(), |mask, &(first, last)| {
                let (a, b) = (
                    if self.bare && wide { 0 } else { layer(first)? },
                    layer(last)?,
                );
                if a > b && last < 0 {
                    return Err(format!(
                        "there are no such layers; this axis has {}",
                        counted(count, "layer")
                    ));
                }
                Ok(mask | Mask::first(a.max(b) + 1).without(Mask::first(a.min(b))))
            })
    }
}

impl Vocabulary {
    /// The longest name of a move or a grip that starts the text.
    fn name_at<'a>(&self, text: &'a str) -> Option<&'a str> {
        let known =
            |name: &&str| self.names.contains_key(*name) || self.puzzle.grip_named(name).is_some();
        (1..=self.longest.min(text.len()))
            .rev()
            .filter_map(|length| text.get(..length))
            .find(known)
    }

    /// Reads a name. A rotation's may be in capitals where that means nothing else.
    fn read_name(&self, cursor: &mut Cursor) -> Option<String> {
        let name = self.name_at(cursor.rest()).map(str::to_owned).or_else(|| {
            let capitals = cursor
                .rest()
                .bytes()
                .take(self.longest)
                .take_while(u8::is_ascii_uppercase)
                .count();
            let lower = cursor.rest()[..capitals].to_ascii_lowercase();
            let rotates = |name: &&str| {
                self.named(name)
                    .is_some_and(|named| matches!(named.steps[..], [Step::Rotation(_)]))
            };
            self.name_at(&lower).filter(rotates).map(str::to_owned)
        })?;
        cursor.at += name.len();
        Some(name)
    }

    /// Reads the move at the cursor. Its word began at `word_start`, which is earlier if moves were run together.
    pub(super) fn read_move(&self, cursor: &mut Cursor, word_start: usize) -> Result<Move, Fault> {
        let start = cursor.at;
        let read = self.read_base(cursor).and_then(|base| {
            let Some((name, steps, inverse_name)) = base else {
                return Ok(None);
            };
            steps
                .iter()
                .try_for_each(|step| self.puzzle.check(step))
                .map_err(|error| error.to_string())?;
            // Digits that are the whole name of the next move's grip are not a power.
            let next = self
                .name_at(cursor.rest())
                .filter(|next| next.bytes().all(|byte| byte.is_ascii_digit()));
            let numeric = next.is_some_and(|next| {
                Cursor {
                    text: cursor.rest(),
                    at: next.len(),
                }
                .mapping()
                .is_some()
            });
            let power = if numeric { 1 } else { cursor.power() };
            Move::new(self.base(name, steps, inverse_name), power)
                .map(Some)
                .map_err(|limit| limit.to_string())
        });
        match read {
            Ok(Some(found)) => Ok(found),
            Ok(None) => Err(self.unknown_move(cursor, word_start, start)),
            Err(cause) => Err(Fault::new(
                start..cursor.at,
                format!("{}: {cause}", quoted(&cursor.text[start..cursor.at])),
            )),
        }
    }

    fn unknown_move(&self, cursor: &Cursor, word_start: usize, start: usize) -> Fault {
        let ends = |c: char| c.is_whitespace() || "()[],:".contains(c);
        let end = cursor
            .rest()
            .find(ends)
            .map_or(cursor.text.len(), |length| cursor.at + length);
        // `Rq` is more likely one mistyped move than a good move and a bad one.
        let start = if start - word_start <= 2 {
            word_start
        } else {
            start
        };
        let word = &cursor.text[start..end];
        let name = word
            .trim_start_matches(|c: char| !c.is_alphabetic())
            .trim_end_matches(|c: char| !c.is_alphabetic());
        let span = start..end;
        match (word.split_once(name), nearest(name, self.names())) {
            (Some((before, after)), Some(near)) if !name.is_empty() && near != name => {
                let meant = quoted(&format!("{before}{near}{after}"));
                Fault::new(
                    span,
                    format!("unknown move {}; did you mean {meant}?", quoted(word)),
                )
            }
            _ if name.is_empty() => {
                Fault::new(span, format!("expected a move, not {}", quoted(word)))
            }
            _ => Fault::new(span, format!("unknown move {}", quoted(word))),
        }
    }

    /// The spelling, steps and inverse spelling of a move before its power; `None` if no name is there.
    #[allow(clippy::type_complexity)]
    fn read_base(
        &self,
        cursor: &mut Cursor,
    ) -> Result<Option<(String, Vec<Step>, Option<String>)>, String> {
        let start = cursor.at;
        let (anti, whole) = if cursor.eat("~") {
            (true, false)
        } else {
            (false, cursor.eat("@"))
        };
        let spelled = |text: &str| text.replace(char::is_whitespace, "").replace('→', "->");
        if whole && let Some(mapping) = cursor.mapping() {
            let rotation = Step::Rotation(self.mapped(None, mapping)?);
            return Ok(Some((
                spelled(&cursor.text[start..cursor.at]),
                vec![rotation],
                None,
            )));
        }
        let layers = if self.name_at(cursor.rest()).is_some() {
            None
        } else {
            Layers::read(cursor)?
        };
        let prefix = spelled(&cursor.text[start..cursor.at]);
        let Some(mut name) = self.read_name(cursor) else {
            return Ok(None);
        };
        let (named, grip) = (self.named(&name), self.puzzle.grip_named(&name));
        let mut steps = match (grip, grip.and_then(|_| cursor.mapping()), named) {
            (Some(grip), Some(mapping), _) => {
                name = format!("{name}{{{}}}", spelled(mapping));
                vec![Step::Twist {
                    grip,
                    layers: Mask::OUTER,
                    element: self.mapped(Some(grip), mapping)?,
                }]
            }
            (.., Some(named)) => named.steps.clone(),
            (Some(grip), ..) => return Err(self.nameless(grip)),
            _ => return Ok(None),
        };
        if !prefix.is_empty() {
            let [step] = &mut steps[..] else {
                return Err(format!("`{prefix}` goes only before a single twist"));
            };
            match (&mut *step, layers) {
                (
                    Step::Twist {
                        grip, layers: mask, ..
                    },
                    Some(layers),
                ) => {
                    *mask = layers.mask(
                        self.puzzle.grip(*grip).layers,
                        named.is_some_and(|named| named.wide),
                    )?;
                }
                (Step::Rotation(_), _) if !whole => {
                    return Err("a rotation takes every layer".to_owned());
                }
                _ => {}
            }
            if anti || whole {
                let rotation = Step::Rotation(step.element().clone());
                steps = [rotation]
                    .into_iter()
                    .chain(anti.then(|| step.inverse()))
                    .collect();
            }
        }
        let inverse_name = named
            .and_then(|named| named.inverse_name.clone())
            .filter(|_| prefix.is_empty());
        Ok(Some((prefix + &name, steps, inverse_name)))
    }

    /// Why a grip's name alone is no move.
    fn nameless(&self, grip: Grip) -> String {
        let example = self
            .puzzle
            .twist_generators(grip)
            .first()
            .map(|twist| self.mapping_text(Some(grip), twist));
        match (self.puzzle.grip(grip), example) {
            (info, _) if !info.axis => "this is a stored grip, and cannot be twisted".to_owned(),
            (info, Some(mapping)) => format!("say which twist, as in `{}{mapping}`", info.name),
            _ => "no rotation fixes this grip, so it has no twists".to_owned(),
        }
    }

    /// The one twist on `grip`, or the one rotation, that sends points as `F->U,R->R` says.
    fn mapped(&self, grip: Option<Grip>, mapping: &str) -> Result<Element, String> {
        let names = self.puzzle.point_names();
        let point = |word: &str| {
            let found = names.iter().position(|name| *name == word.trim());
            found.ok_or_else(|| unknown("grip", word.trim(), names.iter().copied()))
        };
        let pair = |text: &str| {
            let (from, to) = text
                .split_once("->")
                .or(text.split_once('→'))
                .ok_or("expected pairs such as `F->U`")?;
            Ok::<_, String>((point(from)?, point(to)?))
        };
        let pairs: Vec<(usize, usize)> = mapping.split(',').map(pair).collect::<Result<_, _>>()?;
        let what = if grip.is_some() { "twist" } else { "rotation" };
        match self.find(grip, &pairs) {
            Some((element, 1)) => Ok(element),
            Some((_, count)) => Err(format!(
                "{count} {what}s do that; say where another grip or hidden point goes"
            )),
            None => Err(format!("no {what} does that")),
        }
    }

    /// A twist on `grip`, or a rotation, that sends the first point of each pair to the second, and how many do.
    pub(super) fn find(
        &self,
        grip: Option<Grip>,
        pairs: &[(usize, usize)],
    ) -> Option<(Element, usize)> {
        let puzzle = &self.puzzle;
        if let Some(group) = grip.map_or(puzzle.group(), |grip| puzzle.twist_group(grip)) {
            return group
                .find(
                    &pairs
                        .iter()
                        .map(|&(from, to)| crate::group::Arrow { from, to })
                        .collect::<Vec<_>>(),
                )
                .map(|found| (Element::Perm(found.element), found.count));
        }
        // Twists may be infinitely many. Those of finite order are searched with the generators and their inverses.
        let generators = grip.map_or_else(
            || puzzle.rotations().to_vec(),
            |grip| puzzle.twist_generators(grip),
        );
        let finite: Vec<&Element> = generators
            .iter()
            .filter(|element| element.order().is_some())
            .collect();
        let mut candidates = orbit(
            puzzle.identity(),
            &finite,
            |a, b| a.then(b),
            crate::limits::SYMMETRIES,
        )
        .unwrap_or_default();
        candidates.extend(
            generators
                .iter()
                .flat_map(|element| [element.clone(), element.inverse()]),
        );
        candidates.retain(|element| {
            pairs
                .iter()
                .all(|&(from, to)| puzzle.point_image(from, element) == Some(to))
        });
        Some((candidates.first()?.clone(), candidates.len()))
    }
}
