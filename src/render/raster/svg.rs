//! An artwork as SVG.

use super::artwork::{Artwork, Inscription, Rgb};
use super::font::BASELINE;
use super::spans::{Ink, Sampling};
use crate::render::scene::Shape;
use std::fmt::Write;

/// How far a monospaced font advances for each character, as a part of its size.
const FONT_ADVANCE: f64 = 0.6;

/// `size` is in pixels.
pub fn svg(artwork: &Artwork, size: Sampling) -> String {
    let page = artwork.scene.size;
    let backdrop = hex(artwork.colours[Ink::BACKDROP.index()]);
    let border = hex(artwork.colours[Ink::BORDER.index()]);
    let mut out = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"0 0 {} {}\">\n",
        size.width,
        size.height,
        page.width(),
        page.height()
    );
    _ = writeln!(
        out,
        r#"<rect width="{}" height="{}" fill="{backdrop}"/>"#,
        page.width(),
        page.height()
    );
    _ = writeln!(
        out,
        r#"<g stroke="{border}" stroke-linejoin="round" fill-rule="evenodd">"#
    );
    for (index, shape) in artwork.scene.shapes.iter().enumerate() {
        let colour = artwork.colours[Ink::of_shape(index).index()];
        write_shape(shape, colour, &mut out);
    }
    out.push_str("</g>\n<g font-family=\"monospace\" text-anchor=\"middle\" stroke=\"none\">\n");
    for inscription in &artwork.inscriptions {
        write_inscription(inscription, &mut out);
    }
    out + "</g>\n</svg>\n"
}

fn write_shape(shape: &Shape, colour: Rgb, out: &mut String) {
    out.push_str("<path d=\"");
    for corners in shape.loops.iter().filter(|corners| !corners.is_empty()) {
        let mut command = 'M';
        for corner in corners {
            _ = write!(out, "{command}{:.2} {:.2}", corner.x, corner.y);
            command = 'L';
        }
        out.push('Z');
    }
    _ = write!(out, "\" fill=\"{}\"", hex(colour));
    if shape.border > 0.0 {
        _ = writeln!(out, " stroke-width=\"{:.2}\"/>", shape.border);
    } else {
        out.push_str(" stroke=\"none\"/>\n");
    }
}

fn write_inscription(inscription: &Inscription, out: &mut String) {
    _ = writeln!(
        out,
        r#"<text x="{:.2}" y="{:.2}" font-size="{:.2}" fill="{}">{}</text>"#,
        inscription.at.x,
        inscription.at.y + inscription.height * BASELINE,
        inscription.height * Inscription::ADVANCE / FONT_ADVANCE,
        hex(inscription.colour),
        escaped(&inscription.text)
    );
}

fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// XML has no way to write control characters, nor the last two of Unicode's first plane.
fn escaped(text: &str) -> String {
    let mut out = String::new();
    for character in text.chars() {
        match character {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '\u{fffe}' | '\u{ffff}' => out.push(char::REPLACEMENT_CHARACTER),
            _ if character.is_control() => out.push(char::REPLACEMENT_CHARACTER),
            _ => out.push(character),
        }
    }
    out
}
