//! The words of a text that have been read before, each as one move. Nearly every word of a long
//! text is one, so finding them is most of the time that reading takes.

use super::sequence::Kind;
use hashbrown::HashTable;

/// Words, and the move that each was.
#[derive(Default)]
pub(super) struct KnownWords<'a> {
    table: HashTable<KnownWord<'a>>,
}

struct KnownWord<'a> {
    text: &'a str,
    kind: Kind,
}

impl<'a> KnownWords<'a> {
    #[inline]
    pub fn get(&self, text: &str) -> Option<Kind> {
        let known = self.table.find(hash(text), |known| known.text == text)?;
        Some(known.kind)
    }

    /// Adds a word that is not known yet.
    pub fn insert(&mut self, text: &'a str, kind: Kind) {
        let word = KnownWord { text, kind };
        self.table
            .insert_unique(hash(text), word, |known| hash(known.text));
    }
}

/// Most words are a byte or two, and for those a multiplication a byte beats a general hasher.
#[inline]
fn hash(text: &str) -> u64 {
    /// 2^64 over the golden ratio, which spreads near values far apart.
    const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mut hash: u64 = 0;
    for byte in text.bytes() {
        hash = (hash.rotate_left(5) ^ u64::from(byte)).wrapping_mul(SPREAD);
    }
    hash
}
