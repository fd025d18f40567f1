//! `list`: the puzzles of the catalogue that match a query.

use super::arguments::Format;
use super::output;
use crate::catalog::{Header, Query};
use crate::store::{Listing, Store, StoreError, Tagging};
use crate::text::printable;
use color_eyre::Result;
use serde::Serialize;
use serde_json::json;

pub fn list(store: &Store, terms: &[String], format: Format) -> Result<()> {
    let query = parse_query(terms)?;
    let tagging = if query.needs_analysis() {
        Tagging::Computed
    } else {
        Tagging::Declared
    };
    // A generator is a family, such as NxNxN, and cannot be played itself. JSON leaves them out
    // unless they are asked for, so that a script can play every id in it.
    let hides_generators = format.json && !asks_for_generators(terms);

    let mut rows = Vec::new();
    for Listing { id, header } in store.catalogue(tagging) {
        match header {
            Ok(header) if hides_generators && is_generator(&header) => {}
            Ok(header) if query.matches(&header) => rows.push(Row::sound(id, header)),
            Ok(_) => {}
            // A broken definition has no tags to match, so only the full list has a row for it.
            Err(error) if terms.is_empty() => rows.push(Row::broken(id, &error)),
            Err(error) => output::warn(error.brief()),
        }
    }

    if format.json {
        return output::json(&json!(rows));
    }
    for path in query.tags_like_words() {
        output::remark(&format!(
            "note: a word is looked for in names; for the tag, list {path}"
        ));
    }
    output::lines(rows.iter().map(Row::line))
}

fn parse_query(terms: &[String]) -> Result<Query> {
    let terms: Vec<String> = terms.iter().map(|term| requoted(term)).collect();
    Ok(Query::parse(&terms.join(" "))?)
}

/// Puts back the quotes that the shell took from `inventor="Ernő Rubik"`.
fn requoted(term: &str) -> String {
    match term.split_once('=') {
        Some((tag, value)) if !value.contains('=') && !term.contains('"') => {
            format!("{tag}=\"{value}\"")
        }
        _ => term.to_owned(),
    }
}

fn asks_for_generators(terms: &[String]) -> bool {
    terms
        .iter()
        .any(|term| term.to_lowercase().contains("generator"))
}

fn is_generator(header: &Header) -> bool {
    header.tags.present("type/generator")
}

#[derive(Serialize)]
struct Row {
    id: String,
    name: String,
    /// Why its definition cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl Row {
    fn sound(id: String, header: Header) -> Self {
        Self {
            id,
            name: header.name,
            error: None,
        }
    }

    fn broken(id: String, error: &StoreError) -> Self {
        Self {
            name: id.clone(),
            id,
            error: Some(error.brief()),
        }
    }

    fn line(&self) -> String {
        let id = printable(&self.id);
        match &self.error {
            Some(error) => format!("{id:<23} broken: {}", printable(error)),
            None => format!("{id:<23} {}", printable(&self.name)),
        }
    }
}
