//! Filters: which pieces to show. `edge and colour:U and not grip:D`, `unsolved or (center)`.

use crate::catalog::Kit;
use crate::limits;
use crate::puzzle::{Grip, Piece};
use crate::render::{Look, Paint};
use crate::text::{plain, position_of, quoted, unknown};

#[derive(Clone, Debug)]
pub enum Filter {
    Type(usize),
    Colour(usize),
    /// The pieces that hold this grip now.
    Grip(Grip),
    Unsolved,
    Not(Box<Filter>),
    All(Vec<Filter>),
    Any(Vec<Filter>),
}

struct Reader<'a> {
    kit: &'a Kit,
    words: std::iter::Peekable<std::str::SplitWhitespace<'a>>,
}

impl Filter {
    pub fn parse(text: &str, kit: &Kit) -> Result<Self, String> {
        let mut text: String = text.chars().map(plain).collect();
        for (sign, word) in [
            ("(", " ( "),
            (")", " ) "),
            ("&", " and "),
            ("|", " or "),
            (",", " or "),
            ("!", " not "),
            (": ", ":"),
        ] {
            text = text.replace(sign, word);
        }
        let mut reader = Reader {
            kit,
            words: text.split_whitespace().peekable(),
        };
        let filter = reader.any(0)?;
        reader.words.next().map_or(Ok(filter), |_| {
            Err("this `)` has no `(` before it".to_owned())
        })
    }

    pub fn holds(&self, look: &Look, piece: Piece) -> bool {
        let puzzle = look.puzzle();
        match self {
            Self::Type(kind) => puzzle.type_of(piece).index() == *kind,
            Self::Colour(colour) => puzzle
                .stickers(piece)
                .iter()
                .any(|sticker| sticker.colour.index() == *colour),
            Self::Grip(grip) => look
                .position
                .source(piece, *grip)
                .is_some_and(|own| puzzle.hold(piece, own).is_some()),
            Self::Unsolved => !look.solved[piece.index()],
            Self::Not(inner) => !inner.holds(look, piece),
            Self::All(parts) => parts.iter().all(|part| part.holds(look, piece)),
            Self::Any(parts) => parts.iter().any(|part| part.holds(look, piece)),
        }
    }

    /// The words that a filter on this puzzle can be made of.
    pub fn words(kit: &Kit) -> Vec<String> {
        let puzzle = kit.puzzle();
        let types = puzzle
            .type_infos()
            .iter()
            .map(|kind| kind.name.clone())
            .chain(["unsolved", "solved", "and", "or", "not"].map(String::from));
        let colours = puzzle.colours().iter().map(|name| format!("colour:{name}"));
        types
            .chain(colours)
            .chain(puzzle.grip_names().map(|name| format!("grip:{name}")))
            .collect()
    }
}

impl Reader<'_> {
    fn eat(&mut self, word: &str) -> bool {
        self.words
            .next_if(|next| next.eq_ignore_ascii_case(word))
            .is_some()
    }

    fn any(&mut self, depth: usize) -> Result<Filter, String> {
        let mut choices = Vec::new();
        while choices.is_empty() || self.eat("or") {
            let mut parts = vec![self.term(depth)?];
            while self.eat("and")
                || self
                    .words
                    .peek()
                    .is_some_and(|&next| next != ")" && !next.eq_ignore_ascii_case("or"))
            {
                parts.push(self.term(depth)?);
            }
            choices.push(Filter::All(parts));
        }
        Ok(Filter::Any(choices))
    }

    fn term(&mut self, depth: usize) -> Result<Filter, String> {
        limits::QUERY_NESTING
            .check(depth)
            .map_err(|limit| limit.to_string())?;
        if self.eat("not") {
            return Ok(Filter::Not(Box::new(self.term(depth + 1)?)));
        } else if self.eat("(") {
            let inner = self.any(depth + 1)?;
            return if self.eat(")") {
                Ok(inner)
            } else {
                Err("a `(` is never closed".to_owned())
            };
        }
        let (kit, word) = (
            self.kit,
            self.words
                .next()
                .ok_or("expected a type, `colour:U`, `grip:R` or `unsolved`")?,
        );

        let (key, name) = word.split_once([':', '=']).unwrap_or(("type", word));
        let painted = || {
            kit.paints
                .iter()
                .position(|paint| name.parse::<Paint>() == Ok(*paint))
        };
        let found = match (key.to_lowercase().as_str(), name.to_lowercase().as_str()) {
            ("type", "unsolved") => Some(Filter::Unsolved),
            ("type", "solved") => Some(Filter::Not(Box::new(Filter::Unsolved))),
            ("type", _) => kit
                .puzzle()
                .type_named(name)
                .ok()
                .map(|kind| Filter::Type(kind.index()))
                .or_else(|| painted().map(Filter::Colour)),
            ("colour" | "color", _) => {
                position_of(name, kit.puzzle().colours().iter().map(String::as_str))
                    .or_else(painted)
                    .map(Filter::Colour)
            }
            ("grip", _) => position_of(name, kit.puzzle().grip_names())
                .map(|grip| Filter::Grip(Grip::new(grip))),
            _ => {
                return Err(format!(
                    "{} is none of `type:`, `colour:` and `grip:`",
                    quoted(key)
                ));
            }
        };
        let alike = |known: &&str| {
            known.contains(':') != key.eq_ignore_ascii_case("type")
                && !["and", "or", "not"].contains(known)
        };
        found.ok_or_else(|| {
            unknown(
                "filter",
                word,
                Filter::words(kit).iter().map(String::as_str).filter(alike),
            )
        })
    }
}
