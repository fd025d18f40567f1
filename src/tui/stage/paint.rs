//! Painting one view's pixels, letters and marks into cells.

use super::Scene;
use super::arrange::Placed;
use crate::puzzle::Level;
use crate::render::{Marks, Pixel, Shown, Slot};
use crate::tui::widgets::{Canvas, rule};
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Line, Span};

/// What covers a pixel.
#[derive(Clone, Copy, PartialEq)]
enum Cover {
    Backdrop,
    Face,
    Sticker(Shown),
    /// Part of a piece that is out of shape.
    Stray(Shown),
}

pub struct Painter<'a> {
    pub scene: &'a Scene<'a>,
    pub placed: &'a Placed,
    /// What each slot of the sheet shows.
    shown: Vec<Option<Shown>>,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene<'a>, placed: &'a Placed) -> Self {
        Self {
            scene,
            placed,
            shown: placed
                .sheet
                .slots
                .iter()
                .map(|&slot| scene.look.at(slot))
                .collect(),
        }
    }

    fn cover(&self, x: usize, y: usize) -> Cover {
        let (Scene { look, .. }, sheet) = (self.scene, &self.placed.sheet);
        let stray = |otherwise: Cover| {
            let point = sheet.point(x, y);
            point
                .and_then(|point| look.stray_at(point))
                .map_or(otherwise, Cover::Stray)
        };
        let block =
            |slot: crate::render::Drawn| look.puzzle().block_of(self.shown[slot.index()]?.piece);
        match sheet.pixel(x, y) {
            Pixel::Backdrop => stray(Cover::Backdrop),
            Pixel::Face => stray(Cover::Face),
            Pixel::Sticker(slot) => {
                self.shown[slot.index()].map_or_else(|| stray(Cover::Face), Cover::Sticker)
            }
            Pixel::Seam { own, other } => match self.shown[own.index()] {
                Some(shown) if block(own).is_some() && block(own) == block(other) => {
                    Cover::Sticker(shown)
                }
                None if self.shown[other.index()].is_none() => stray(Cover::Face),
                _ => Cover::Face,
            },
        }
    }

    fn colour(&self, cover: Cover) -> Color {
        match cover {
            Cover::Backdrop => self.scene.theme.backdrop,
            Cover::Face => self.scene.theme.face,
            Cover::Sticker(shown) | Cover::Stray(shown) => self
                .scene
                .style(shown.piece, Some(shown.colour.index()))
                .bg
                .unwrap_or(Color::Reset),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, marks: &mut Marks) {
        let (
            Placed {
                corner: (left, top),
                sheet,
                ..
            },
            theme,
        ) = (self.placed, self.scene.theme);
        for (x, row) in canvas.visible((*left, *top), (sheet.width, sheet.rows)) {
            let (upper, lower) = (self.cover(x, 2 * row), self.cover(x, 2 * row + 1));
            let (above, below) = (self.colour(upper), self.colour(lower));
            let main = if matches!(upper, Cover::Backdrop | Cover::Face) && lower != Cover::Backdrop
            {
                lower
            } else {
                upper
            };
            let mut letter = [0; 4];
            let (symbol, style) = match main {
                Cover::Sticker(shown) if theme.is_plain() => {
                    let own = if self.scene.is_lit(shown.piece) {
                        self.scene.inks.initials[shown.colour.index()]
                    } else {
                        '·'
                    };
                    (&*own.encode_utf8(&mut letter), Style::new())
                }
                Cover::Stray(shown)
                    if above == below && (x + row) % 3 == 0 || !theme.has_half_blocks() =>
                {
                    (
                        "/",
                        self.scene.style(shown.piece, Some(shown.colour.index())),
                    )
                }
                _ if above == below || !theme.has_half_blocks() => {
                    (" ", Style::new().bg(self.colour(main)))
                }
                _ => ("▀", Style::new().fg(above).bg(below)),
            };
            canvas.cell((left + x, top + row), symbol, style);
        }
        self.heading(canvas);
        self.labels(canvas);
        for (index, &slot) in sheet.slots.iter().enumerate() {
            let crate::render::Anchor {
                column: x,
                row,
                width,
            } = sheet.anchors[index];
            if width > 0 && canvas.shows((left + x, top + row)) {
                self.sticker_text(
                    canvas,
                    marks,
                    slot,
                    self.shown[index],
                    (left + x, top + row),
                    width,
                );
            }
        }
    }

    fn heading(&self, canvas: &mut Canvas) {
        let (
            Placed {
                title,
                heading: (x, y, width),
                positions,
                sheet,
                ..
            },
            Scene { look, theme, .. },
        ) = (self.placed, self.scene);
        let solved = |position: &&crate::puzzle::Piece| {
            look.occupants[position.index()].is_some_and(|piece| look.solved[piece.index()])
        };
        let tally = if self.scene.blind {
            String::new()
        } else {
            format!(
                "{}/{}",
                positions.iter().filter(solved).count(),
                positions.len()
            )
        };
        match width {
            Some(width) => canvas.line((*x, *y), &rule(title, &tally, *width, theme.text, theme)),
            None => {
                canvas.line((*x, *y), &Line::styled(title.as_str(), theme.text));
                if sheet.rows > 1 {
                    canvas.line((*x, y + 1), &Line::styled(tally, theme.muted));
                }
            }
        }
    }

    /// Headings within the figure, and the names of faces. The name of a blocked axis is crossed.
    fn labels(&self, canvas: &mut Canvas) {
        let (
            Placed {
                corner: (left, top),
                sheet,
                ..
            },
            scene,
        ) = (self.placed, self.scene);
        for label in &sheet.labels {
            let grip = scene.kit.puzzle().grip_named(&label.text);
            let at = (left + label.column, top + label.row);
            let style = if grip.is_some() && grip == scene.picked {
                scene.theme.chosen
            } else {
                scene.theme.text
            };
            let blocked = grip.is_some_and(|grip| scene.blocked.contains(&grip));
            let text = if blocked {
                format!("×{}", label.text)
            } else {
                label.text.clone()
            };
            match (label.kind, self.cover(label.column, 2 * label.row)) {
                (crate::render::LabelKind::Heading { width }, _) => {
                    canvas.line(at, &rule(&label.text, "", width, style, scene.theme))
                }
                _ if grip.is_some() && grip == scene.picked => {
                    canvas.centred(at, Span::styled(text, style))
                }
                (_, Cover::Face | Cover::Backdrop) if !scene.theme.is_plain() => canvas.centred(
                    at,
                    Span::styled(text, scene.theme.text.bg(scene.theme.face)),
                ),
                // On a sticker, a name could be taken for the letter of its colour.
                (_, Cover::Sticker(shown))
                    if !scene.inks.letters
                        && (blocked || sheet.names_fit && !self.may_mark(shown)) =>
                {
                    canvas.centred(
                        at,
                        Span::styled(text, scene.style(shown.piece, Some(shown.colour.index()))),
                    );
                }
                _ => {}
            }
        }
    }

    /// Whether a sticker may need the room for a mark of its own.
    fn may_mark(&self, shown: Shown) -> bool {
        let Scene { level, look, .. } = self.scene;
        *level == Level::Attitudes && *look.position.attitude(shown.piece) != look.frame
    }

    fn sticker_text(
        &self,
        canvas: &mut Canvas,
        marks: &mut Marks,
        slot: Slot,
        shown: Option<Shown>,
        at: (usize, usize),
        width: usize,
    ) {
        let (scene, puzzle) = (self.scene, self.scene.kit.puzzle());
        let mut style = shown.map_or(scene.theme.text, |shown| {
            scene.style(shown.piece, Some(shown.colour.index()))
        });
        let mut text = String::new();
        if let Some(Shown { piece, colour }) = shown.filter(|shown| scene.is_lit(shown.piece)) {
            let name = &puzzle.colours()[colour.index()];
            if (scene.inks.letters || scene.followed == Some(piece)) && !scene.theme.is_plain() {
                text = if name.chars().count() < width {
                    name.clone()
                } else {
                    scene.inks.initials[colour.index()].to_string()
                };
            }
            if scene.level == Level::Attitudes {
                text += &marks.mark(scene.kit.vocabulary(), scene.look, piece);
            }
            // Where no seams show what is glued, each block has a number.
            let block = puzzle
                .block_of(piece)
                .filter(|_| !self.placed.sheet.has_seams || scene.theme.is_plain());
            text.extend(
                block.and_then(|block| char::from_digit((block.index() as u32 + 1) % 36, 36)),
            );
            if scene.marked.contains(&piece) {
                text.push('*');
            }
        }
        let [open, close] = match () {
            () if scene.cursor == Some(slot) => {
                style = style.add_modifier(
                    Modifier::BOLD
                        | if scene.theme.is_plain() {
                            Modifier::REVERSED
                        } else {
                            Modifier::empty()
                        },
                );
                ["<", ">"]
            }
            () if scene.homes.contains(&slot.place) => ["[", "]"],
            () => ["", ""],
        };
        let framed = format!("{open}{text}{close}");
        let text = if framed.chars().count() <= width || open.is_empty() {
            framed
        } else if text.is_empty() || open == "<" {
            format!("{open}{close}")
        } else {
            format!("{text}{close}")
        };
        if !text.is_empty() {
            // Without colours one cell keeps the sticker's letter, unless brackets need it.
            let room = if scene.theme.is_plain() && open.is_empty() {
                width - 1
            } else {
                width
            };
            let cut = text.chars().count().saturating_sub(room.max(1));
            canvas.centred(
                at,
                Span::styled(
                    text.replacen('+', "", cut)
                        .chars()
                        .take(room.max(1))
                        .collect::<String>(),
                    style,
                ),
            );
        }
    }
}
