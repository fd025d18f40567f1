//! Queries: terms that must all hold.

use super::{TagValue, tree};
use crate::catalog::Header;
use crate::text::{UnknownName, plain};
use fuzzy_matcher::FuzzyMatcher;
use fuzzy_matcher::skim::SkimMatcherV2;

#[derive(Clone, Debug)]
enum Test {
    Present(String),
    Equals(String, String),
    Word(String),
}

/// Each test, and whether it must hold or fail.
#[derive(Clone, Debug, Default)]
pub struct Query(Vec<(Test, bool)>);

impl Query {
    /// Reads terms: `tag`, `!tag`, `tag=value`, or a word of the name. Double quotes keep a value's spaces.
    pub fn parse(text: &str) -> Result<Self, UnknownName> {
        let text = text.chars().map(plain).collect::<String>().to_lowercase();
        let mut quoted = false;
        let gap = |c: char| {
            quoted ^= c == '"';
            c.is_whitespace() && !quoted
        };
        let term = |word: &str| {
            let (word, wanted) = word
                .strip_prefix('!')
                .map_or((word, true), |rest| (rest, false));
            let (path, value) = word
                .split_once('=')
                .map_or((word, None), |(path, value)| (path, Some(value)));
            let path = path.trim_matches(['/', '"']).to_owned();
            let test = match (
                tree().contains_key(&path),
                value.map(|value| value.trim_matches('"')),
            ) {
                (true, None | Some("true")) => Test::Present(path),
                (true, Some("false")) => return Ok((Test::Present(path), !wanted)),
                (true, Some(value)) => Test::Equals(path, value.to_owned()),
                (false, None) if !word.contains('/') => Test::Word(path),
                (false, _) => {
                    return Err(UnknownName::new(
                        "tag",
                        &path,
                        tree().keys().map(String::as_str),
                    ));
                }
            };
            Ok((test, wanted))
        };
        text.split(gap)
            .filter(|word| !word.is_empty())
            .map(term)
            .collect::<Result<_, _>>()
            .map(Self)
    }

    /// Whether it asks for a computed tag, which a user's definition need not declare.
    pub fn needs_analysis(&self) -> bool {
        let computed = |path: &str| {
            ["algebraic", "completeness"]
                .iter()
                .any(|root| super::is_under(path, root))
        };
        self.0
            .iter()
            .any(|(test, _)| matches!(test, Test::Present(path) if computed(path)))
    }

    /// The tags whose paths end in one of its words, which may be what was meant.
    pub fn tags_like_words(&self) -> Vec<&'static str> {
        let is_word = |leaf: &str| {
            self.0
                .iter()
                .any(|(test, _)| matches!(test, Test::Word(word) if word == leaf))
        };
        tree()
            .keys()
            .map(String::as_str)
            .filter(|path| path.rsplit('/').next().is_some_and(is_word))
            .collect()
    }

    /// Whether every term holds, each word being part of the id or the name.
    pub fn matches(&self, header: &Header) -> bool {
        self.score(header, false).is_some()
    }

    /// `None` unless every term holds; else how well the words match. A word's letters may be apart.
    pub fn fuzzy_score(&self, header: &Header) -> Option<i64> {
        self.score(header, true)
    }

    /// `None` unless every term holds; else how well the words match. With `fuzzy`, a word's letters may be apart.
    fn score(&self, header: &Header, fuzzy: bool) -> Option<i64> {
        let text = format!("{} {}", header.id, header.name).to_lowercase();
        let score = |(test, wanted): &(Test, bool)| {
            let found = match test {
                Test::Present(path) => header.tags.present(path).then_some(0),
                Test::Equals(path, value) => {
                    let equal = |text: &String| text.to_lowercase() == *value;
                    let holds = |own: &TagValue| {
                        equal(&own.to_string())
                            || matches!(own, TagValue::List(all) if all.iter().any(equal))
                    };
                    header.tags.get(path).is_some_and(holds).then_some(0)
                }
                Test::Word(word) if fuzzy && *wanted => {
                    SkimMatcherV2::default().fuzzy_match(&text, word)
                }
                Test::Word(word) => text.contains(word).then_some(0),
            };
            (found.is_some() == *wanted).then(|| found.unwrap_or(0))
        };
        self.0.iter().map(score).sum()
    }
}
