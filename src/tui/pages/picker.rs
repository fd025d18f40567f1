//! The catalogue: search, the tag tree, and a preview that is built in the background when it is first looked at.

use super::{Footer, Screen, footer};
use crate::catalog::tags::{TagValue, is_under, tree};
use crate::catalog::{FAMILIES, Family, Header, Kit, Query};
use crate::keymap::Code;
use crate::render::Look;
use crate::text::{clip, grouped, printable};
use crate::tui::app::App;
use crate::tui::jobs::Kind;
use crate::tui::line::CommandLine;
use crate::tui::stage::{Scene, Stage};
use crate::tui::terminal::Input;
use crate::tui::theme::Theme;
use crate::tui::widgets::{Cursor, put, put_all, rule, take_bottom, wrapped};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use rustc_hash::FxHashMap;
use std::sync::Arc;

const LIST_WIDTH: u16 = 27;

struct Item {
    id: String,
    header: Result<Header, String>,
    under_way: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pane {
    Puzzles,
    /// The chosen puzzle's tags, with what each means.
    Meanings,
    Tree,
}

pub struct Picker {
    items: Vec<Item>,
    query: CommandLine,
    pane: Pane,
    cursor: Cursor,
    other_cursor: Cursor,
    /// A generator's question and its answer, while it is being asked.
    parameters: Option<(&'static str, CommandLine)>,
    previews: FxHashMap<String, Result<Arc<Kit>, String>>,
    /// The puzzle that the stage last drew, or that is being built for it.
    shown: String,
    stage: Stage,
}

fn with_picker(app: &mut App, change: impl FnOnce(&mut Picker)) {
    let screen = if let Screen::Page(_, _, behind) = &mut app.screen {
        behind
    } else {
        &mut app.screen
    };
    if let Screen::Picker(picker) = screen {
        change(picker);
    }
}

pub fn open_picker(app: &mut App) -> Result<(), String> {
    let item = |crate::store::Listing { id, header }| Item {
        under_way: app.store.is_under_way(&id),
        header: header.map_err(|error| error.brief()),
        id,
    };
    let items: Vec<Item> = app
        .store
        .catalogue(crate::store::Tagging::Declared)
        .into_iter()
        .map(item)
        .collect();
    let own: Vec<String> = items
        .iter()
        .filter(|item| {
            item.header
                .as_ref()
                .is_ok_and(|header| !header.tags.present("builtin"))
        })
        .map(|item| item.id.clone())
        .collect();
    let (cursor, other_cursor, previews, shown, stage) = Default::default();
    let mut picker = Picker {
        items,
        query: CommandLine::new(""),
        pane: Pane::Puzzles,
        cursor,
        other_cursor,
        parameters: None,
        previews,
        shown,
        stage,
    };
    picker.cursor.at = picker
        .items
        .iter()
        .position(|item| item.id == app.game.solve.kit().id())
        .unwrap_or(0);
    app.screen = Screen::Picker(Box::new(picker));
    // The user's own puzzles need not declare their computed tags, so those arrive as they are worked out.
    let store = app.store.clone();
    app.jobs.start(Kind::Catalogue, move |watch, post| {
        for id in own {
            let header = store
                .build(&id)
                .map_err(|error| error.brief())
                .map(|kit| Header {
                    tags: store.computed_tags(&kit, watch).tags,
                    ..kit.header.clone()
                });
            post.send(move |app| {
                with_picker(app, |picker| {
                    picker
                        .items
                        .iter_mut()
                        .filter(|item| item.id == id)
                        .for_each(|item| item.header = header.clone())
                })
            });
        }
    });
    Ok(())
}

impl Picker {
    /// The items that the query finds, the best first. A broken one is found by its id.
    fn matches(&self) -> Result<Vec<&Item>, String> {
        let query = Query::parse(self.query.text())?;
        let score = |item: &Item| match &item.header {
            Ok(header) => query
                .fuzzy_score(header)
                .map(|score| score + i64::from(item.id == self.query.text().trim()) * 1000),
            Err(_) => item.id.contains(self.query.text().trim()).then_some(0),
        };
        let mut found: Vec<(i64, &Item)> = self
            .items
            .iter()
            .filter_map(|item| Some((score(item)?, item)))
            .collect();
        found.sort_by_key(|found| std::cmp::Reverse(found.0));
        Ok(found.into_iter().map(|found| found.1).collect())
    }

    /// The tags that some found puzzle has, with how many do.
    fn branches(&self) -> Vec<(&'static str, usize)> {
        let found = self.matches().unwrap_or_default();
        let count = |path: &str| {
            found
                .iter()
                .filter(|item| {
                    item.header
                        .as_ref()
                        .is_ok_and(|header| header.tags.present(path))
                })
                .count()
        };
        tree()
            .keys()
            .map(|path| (path.as_str(), count(path)))
            .filter(|branch| branch.1 > 0)
            .collect()
    }

    fn chosen(&self) -> Option<&Item> {
        self.matches().ok()?.get(self.cursor.at).copied()
    }

    pub fn handle(mut self: Box<Self>, app: &mut App, input: Input) {
        let key = input.key();
        let (found, chosen) = (
            self.matches().map_or(0, |found| found.len()),
            self.chosen().map(|item| item.id.clone()),
        );
        let generator = FAMILIES
            .iter()
            .find(|generator| Some(generator.id) == chosen.as_deref());
        let mut wanted = None;
        match (input.code(), &mut self.parameters, self.pane) {
            (Some(Code::Esc), Some(_), _) => self.parameters = None,
            (Some(Code::Enter), Some((_, answer)), _) => {
                wanted = Some(Family::member(answer.text()))
            }
            (_, Some((_, answer)), _) => answer.edit(input),
            (Some(Code::Esc), _, Pane::Puzzles) => {
                app.jobs
                    .cancel(|kind| kind == Kind::Preview || kind == Kind::Catalogue);
                return;
            }
            (Some(Code::Esc), ..) | (Some(Code::Tab), _, Pane::Tree) => self.pane = Pane::Puzzles,
            (Some(Code::Tab), _, pane) => {
                (self.pane, self.other_cursor) = (
                    if pane == Pane::Puzzles {
                        Pane::Meanings
                    } else {
                        Pane::Tree
                    },
                    Cursor::default(),
                )
            }
            (Some(Code::Enter), _, Pane::Tree) => {
                let path = self
                    .branches()
                    .get(self.other_cursor.at)
                    .map_or("", |branch| branch.0);
                self.query =
                    CommandLine::new(format!("{} {path} ", self.query.text().trim()).trim_start());
                (self.pane, self.cursor) = (Pane::Puzzles, Cursor::default());
            }
            (Some(Code::Enter), ..) if generator.is_some() => {
                self.parameters =
                    generator.map(|generator| (generator.prompt, CommandLine::new("")))
            }
            // An id that is not listed, such as 11x11x11, opens too.
            (Some(Code::Enter), ..) => {
                wanted = Some(self.query.text().trim().to_owned())
                    .filter(|id| {
                        crate::catalog::find_builtin(id).transpose().is_some()
                            && self.cursor.at == 0
                    })
                    .or(chosen)
            }
            (_, _, Pane::Puzzles) if key.is_some_and(|key| self.cursor.press(key, found)) => {}
            _ if key.is_some_and(|key| self.other_cursor.press(key, tree().len())) => {}
            _ => {
                self.query.edit(input);
                self.cursor = Cursor::default();
            }
        }
        app.screen = Screen::Picker(self);
        wanted
            .into_iter()
            .for_each(|id| app.run(&format!("puzzle {id}")));
    }

    pub fn draw(&mut self, app: &mut App, area: Rect, frame: &mut Buffer) -> Footer {
        let theme = app.theme.clone();
        let top = Rect { height: 1, ..area };
        match &mut self.parameters {
            Some((prompt, answer)) => {
                answer.draw(&format!("Give its {prompt}: "), &theme, top, frame)
            }
            None => self.query.draw("Name or tags: ", &theme, top, frame),
        }
        let list = Rect {
            y: area.y + 1,
            height: area.height - 1,
            width: LIST_WIDTH,
            ..area
        };
        let side = Rect {
            x: list.right() + 2,
            width: area.width - LIST_WIDTH - 2,
            ..list
        };
        if self.pane == Pane::Tree {
            self.draw_tree(
                &theme,
                Rect {
                    width: area.width,
                    ..list
                },
                frame,
            );
            return footer(
                "Catalogue".to_owned(),
                &[
                    ("↑↓", "choose"),
                    ("Enter", "add it to the query"),
                    ("Tab", "puzzles"),
                ],
            );
        }
        self.draw_list(&theme, list, frame);
        self.draw_preview(app, side, frame);
        let next = if self.pane == Pane::Puzzles {
            "its tags"
        } else {
            "tag tree"
        };
        footer(
            "Catalogue".to_owned(),
            &[
                (
                    "↑↓",
                    if self.pane == Pane::Puzzles {
                        "choose"
                    } else {
                        "scroll"
                    },
                ),
                ("Enter", "open"),
                ("Tab", next),
                ("✓", "solved"),
                ("…", "under way"),
            ],
        )
    }

    fn draw_list(&mut self, theme: &Theme, area: Rect, frame: &mut Buffer) {
        let (mut cursor, width) = (self.cursor, usize::from(area.width));
        let found = match self.matches() {
            Ok(found) => found,
            Err(cause) => return put_all(frame, area, wrapped(&cause, width, theme.warning)),
        };
        put(
            frame,
            area,
            0,
            &rule(
                "Puzzles",
                &format!("{} of {}", found.len(), self.items.len()),
                width,
                theme.text,
                theme,
            ),
        );
        for (y, index) in cursor
            .window(found.len(), usize::from(area.height) - 1)
            .enumerate()
        {
            let Item {
                id,
                header,
                under_way,
            } = found[index];
            let solved = header
                .as_ref()
                .is_ok_and(|header| header.tags.present("solved"));
            let marks = format!(
                "{}{}",
                if solved { "✓" } else { " " },
                if *under_way {
                    "…"
                } else if header.is_err() {
                    "×"
                } else {
                    " "
                }
            );
            let style = if index == cursor.at {
                theme.chosen
            } else if header.is_err() {
                theme.warning
            } else {
                theme.text
            };
            put(
                frame,
                area,
                y + 1,
                &Line::styled(
                    format!(" {:<1$}{marks}", clip(&printable(id), width - 3), width - 3),
                    style,
                ),
            );
        }
        self.cursor = cursor;
    }

    fn draw_tree(&mut self, theme: &Theme, area: Rect, frame: &mut Buffer) {
        let branches = self.branches();
        put(
            frame,
            area,
            0,
            &rule(
                "Tags",
                "and how many of these puzzles have each",
                area.width.into(),
                theme.text,
                theme,
            ),
        );
        for (y, index) in self
            .other_cursor
            .window(branches.len(), usize::from(area.height) - 1)
            .enumerate()
        {
            let (path, count) = branches[index];
            let name = format!(
                "{}{}",
                " ".repeat(path.matches('/').count()),
                path.rsplit('/').next().unwrap_or(path)
            );
            let style = if index == self.other_cursor.at {
                theme.chosen
            } else {
                theme.text
            };
            put(
                frame,
                area,
                y + 1,
                &Line::from(vec![
                    Span::styled(format!(" {name:<24}{count:>3}"), style),
                    Span::styled(format!("  {}", tree()[path].about), theme.muted),
                ]),
            );
        }
    }

    fn draw_preview(&mut self, app: &mut App, mut area: Rect, frame: &mut Buffer) {
        let (theme, width) = (app.theme.clone(), usize::from(area.width));
        let Some((id, header)) = self
            .chosen()
            .map(|item| (item.id.clone(), item.header.clone()))
        else {
            return;
        };
        if self.shown != id {
            (self.shown, self.stage) = (id.clone(), Stage::default());
            if !self.previews.contains_key(&id) {
                let (store, id) = (app.store.clone(), id.clone());
                app.jobs.start(Kind::Preview, move |_, post| {
                    let example = FAMILIES
                        .iter()
                        .find(|generator| generator.id == id)
                        .map_or(id.as_str(), |generator| generator.example);
                    let kit = store.build(example).map_err(|error| error.brief());
                    post.send(move |app| {
                        with_picker(app, |picker| _ = picker.previews.insert(id, kit))
                    });
                });
            }
        }
        let (header, kit) = match (header, self.previews.get(&id).cloned().transpose()) {
            (Ok(header), Ok(kit)) => (header, kit),
            (Err(cause), _) | (_, Err(cause)) => {
                return put_all(
                    frame,
                    area,
                    wrapped(
                        &format!("This definition is broken. {cause}"),
                        width,
                        theme.warning,
                    ),
                );
            }
        };
        if self.pane == Pane::Meanings {
            let meaning = |(path, value): (&str, &TagValue)| {
                let named = value.labelled(path);
                let about = tree()
                    .iter()
                    .rev()
                    .find(|(known, tag)| is_under(path, known) && !tag.about.is_empty())
                    .map_or("", |(_, tag)| &tag.about);
                wrapped(&named, width, theme.accent)
                    .into_iter()
                    .chain(wrapped(&format!("  {about}"), width, theme.text))
            };
            let lines: Vec<Line> = header.tags.positive().flat_map(meaning).collect();
            self.other_cursor.at = self
                .other_cursor
                .at
                .min(lines.len().saturating_sub(area.height.into()));
            return put_all(frame, area, lines.into_iter().skip(self.other_cursor.at));
        }
        let mut lines = wrapped(
            &format!("{}. {}", header.name, header.about),
            width,
            theme.text,
        );
        let Some(kit) = kit else {
            return put_all(frame, area, lines);
        };
        let types: Vec<String> = kit
            .puzzle()
            .type_counts()
            .iter()
            .map(|crate::puzzle::TypeCount { name, count }| format!("{} {name}", grouped(*count)))
            .collect();
        lines.extend(wrapped(
            &clip(&types.join(", "), 2 * width - 12),
            width,
            theme.muted,
        ));
        put_all(frame, take_bottom(&mut area, lines.len()), lines);

        let look = Look::new(kit.solved(), kit.level);
        self.stage.is_preview = true;
        self.stage
            .draw(&Scene::new(&kit, &look, kit.level, &theme), area, frame);
    }
}
