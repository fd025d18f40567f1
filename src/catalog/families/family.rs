//! The families, as the catalogue lists them.

/// Puzzles that differ only in some numbers.
pub struct Family {
    pub id: &'static str,
    pub name: &'static str,
    /// What to type for a member.
    pub prompt: &'static str,
    /// The member that stands for the family in a preview, and whose tags are the family's.
    pub example: &'static str,
    /// The members that the catalogue always lists.
    pub common: &'static [&'static str],
}

pub const FAMILIES: [Family; 2] = [
    Family {
        id: "NxNxN",
        name: "Cube of any size",
        prompt: "layers, such as 11",
        example: "4x4x4",
        common: &["2x2x2", "4x4x4", "5x5x5", "6x6x6", "7x7x7"],
    },
    Family {
        id: "N^D",
        name: "Hypercube of any size and dimension",
        prompt: "layers and dimensions, such as 4 5",
        example: "4x4x4x4",
        common: &["2x2x2x2", "4x4x4x4", "3x3x3x3x3"],
    },
];

impl Family {
    /// The id of the member that an answer to a prompt asks for. A number that is left out is 3.
    pub fn member(answer: &str) -> String {
        let mut numbers = answer
            .split(|c: char| !c.is_ascii_digit())
            .filter(|word| !word.is_empty());
        let size = numbers.next().unwrap_or("3");
        let dimensions = numbers.next().unwrap_or("3");
        format!("{size}^{dimensions}")
    }
}
