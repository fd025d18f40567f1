//! Sticker colours by name. A palette decides what each name looks like.

use crate::text::unknown;

/// Each name, with its usual code among 256 colours and among 16. The first twelve stay distinct on one puzzle.
pub const PAINTS: [(&str, u8, u8); 20] = [
    ("white", 231, 15),
    ("azure", 33, 12),
    ("red", 196, 1),
    ("forest", 28, 2),
    ("violet", 93, 5),
    ("yellow", 226, 11),
    ("grey", 244, 7),
    ("magenta", 213, 13),
    ("lime", 46, 10),
    ("orange", 208, 13),
    ("cyan", 51, 14),
    ("cream", 223, 3),
    ("brown", 130, 3),
    ("navy", 19, 4),
    ("olive", 142, 3),
    ("teal", 30, 6),
    ("green", 35, 2),
    ("blue", 27, 12),
    ("pink", 218, 14),
    ("purple", 129, 5),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    /// An index into [`PAINTS`].
    Named(usize),
    Code(u8),
    Rgb(u8, u8, u8),
}

impl std::str::FromStr for Paint {
    type Err = String;

    /// Reads a name, a code from 0 to 255, or `#rrggbb`.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim().to_lowercase().replace("gray", "grey");
        let hex = text
            .strip_prefix('#')
            .filter(|hex| hex.len() == 6)
            .and_then(|hex| u32::from_str_radix(hex, 16).ok());
        let named = PAINTS
            .iter()
            .position(|paint| paint.0 == text)
            .map(Self::Named);
        let rgb = hex
            .map(u32::to_be_bytes)
            .map(|[_, r, g, b]| Self::Rgb(r, g, b));
        let found = named.or(rgb).or(text.parse().ok().map(Self::Code));
        found.ok_or_else(|| {
            unknown("colour", &text, PAINTS.map(|paint| paint.0))
                + " Codes 0 to 255 and #rrggbb work too"
        })
    }
}
