//! The list of built-in puzzles.

use crate::catalog::{Header, builtin, builtin_ids};

/// A puzzle of the [`catalogue`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What [`Puzzle::open`](crate::Puzzle::open) takes.
    pub id: String,
    /// Its name, for people.
    pub name: String,
    /// A sentence about it.
    pub about: String,
}

/// The built-in puzzles, and the common members of each family. None of them is built to list it.
///
/// ```
/// let puzzles = twistty::catalogue();
/// let fto = puzzles.iter().find(|puzzle| puzzle.id == "fto").unwrap();
/// assert_eq!(fto.name, "Face-turning octahedron");
/// ```
pub fn catalogue() -> Vec<Listing> {
    let mut listings = Vec::new();
    for id in builtin_ids() {
        let entry = builtin(id).expect("every built-in id names a puzzle");
        let header = Header::read(&entry).expect("every built-in definition can be read");
        listings.push(Listing {
            id: header.id,
            name: header.name,
            about: header.about,
        });
    }
    listings
}
