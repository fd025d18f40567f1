//! Searching the catalogue by tags and by words of names.

use super::header::Header;
use super::tags::{TagValue, is_under, tree, unknown_tag};
use crate::text::{UnknownName, plain};
use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;

/// The branches of the tree whose tags analysis computes.
const COMPUTED_BRANCHES: [&str; 2] = ["algebraic", "completeness"];

/// Terms that must all hold.
#[derive(Clone, Debug, Default)]
pub struct Query {
    terms: Vec<Term>,
}

/// A test that a puzzle must pass, or must fail if the term is negated.
#[derive(Clone, Debug)]
struct Term {
    test: Test,
    is_negated: bool,
}

/// A question about a header. All its text is in lower case.
#[derive(Clone, Debug)]
enum Test {
    Present {
        path: String,
    },
    Equals {
        path: String,
        value: String,
    },
    /// Part of the id or the name.
    Word(String),
}

impl Query {
    /// Reads terms: `tag`, `!tag`, `tag=value`, or a word of the name. Double quotes keep a value's
    /// spaces.
    pub fn parse(text: &str) -> Result<Self, UnknownName> {
        let text = text.chars().map(plain).collect::<String>().to_lowercase();
        let mut terms = Vec::new();
        for word in words_of(&text) {
            terms.push(Term::parse(word)?);
        }
        Ok(Self { terms })
    }

    /// Whether it asks for a computed tag, which a user's definition need not declare.
    pub fn needs_analysis(&self) -> bool {
        self.terms.iter().any(|term| match &term.test {
            Test::Present { path } => is_computed(path),
            Test::Equals { .. } | Test::Word(_) => false,
        })
    }

    /// The tags whose paths end in one of its words, which may be what was meant.
    pub fn tags_like_words(&self) -> Vec<&'static str> {
        let paths = tree().keys().map(String::as_str);
        paths.filter(|path| self.has_word(leaf_of(path))).collect()
    }

    fn has_word(&self, wanted: &str) -> bool {
        self.terms
            .iter()
            .any(|term| matches!(&term.test, Test::Word(word) if word == wanted))
    }

    /// Whether every term holds, each word being part of the id or the name.
    pub fn matches(&self, header: &Header) -> bool {
        self.terms.iter().all(|term| term.holds(header))
    }

    /// `None` unless every term holds; else how well the words match. The letters of a word that is
    /// not negated may be apart.
    pub fn fuzzy_score(&self, header: &Header) -> Option<i64> {
        let mut score = 0;
        for term in &self.terms {
            if let Test::Word(word) = &term.test
                && !term.is_negated
            {
                score += SkimMatcherV2::default().fuzzy_match(&searched_text(header), word)?;
            } else if !term.holds(header) {
                return None;
            }
        }
        Some(score)
    }
}

impl Term {
    fn parse(written: &str) -> Result<Self, UnknownName> {
        let mut is_negated = written.starts_with('!');
        let written = written.strip_prefix('!').unwrap_or(written);
        let (name, value) = match written.split_once('=') {
            Some((name, value)) => (name, Some(value.trim_matches('"'))),
            None => (written, None),
        };
        let path = name.trim_matches(['/', '"']).to_owned();
        let test = if tree().contains_key(&path) {
            match value {
                None | Some("true") => Test::Present { path },
                Some("false") => {
                    is_negated = !is_negated;
                    Test::Present { path }
                }
                Some(value) => {
                    let value = value.to_owned();
                    Test::Equals { path, value }
                }
            }
        } else if written.contains(['/', '=']) {
            return Err(unknown_tag(&path));
        } else {
            Test::Word(path)
        };
        Ok(Self { test, is_negated })
    }

    fn holds(&self, header: &Header) -> bool {
        let passes = match &self.test {
            Test::Present { path } => header.tags.present(path),
            Test::Equals { path, value } => {
                let own = header.tags.get(path);
                own.is_some_and(|own| is_or_lists(own, value))
            }
            Test::Word(word) => searched_text(header).contains(word),
        };
        passes != self.is_negated
    }
}

/// Splits a text at the spaces that are outside double quotes.
fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let is_gap = move |c: char| {
        if c == '"' {
            is_quoted = !is_quoted;
        }
        c.is_whitespace() && !is_quoted
    };
    text.split(is_gap).filter(|word| !word.is_empty())
}

fn is_computed(path: &str) -> bool {
    COMPUTED_BRANCHES
        .iter()
        .any(|branch| is_under(path, branch))
}

fn leaf_of(path: &str) -> &str {
    match path.rsplit_once('/') {
        Some((_parent, leaf)) => leaf,
        None => path,
    }
}

/// The text in which words are looked for.
fn searched_text(header: &Header) -> String {
    format!("{} {}", header.id, header.name).to_lowercase()
}

/// Whether a tag's value, or one item of it, is `wanted` when put in lower case.
fn is_or_lists(own: &TagValue, wanted: &str) -> bool {
    if let TagValue::List(items) = own
        && items.iter().any(|item| item.to_lowercase() == wanted)
    {
        return true;
    }
    own.to_string().to_lowercase() == wanted
}
