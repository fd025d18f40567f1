//! The kinds of value that keys hold, each with its span.

use indexmap::IndexMap;
use toml::{Spanned, Value};

pub type Word = Spanned<String>;
pub type Words = Spanned<Vec<Word>>;
/// Values by name, in the order that they were written.
pub type Table<T> = IndexMap<String, Spanned<T>>;
/// A whole number, a decimal, or a fraction in quotes.
pub type Number = Spanned<Value>;
pub type Vector = Spanned<Vec<Number>>;
/// A list of rows.
pub type Matrix = Spanned<Vec<Vector>>;
