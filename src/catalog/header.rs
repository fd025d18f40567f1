use super::definition::{Definition, Sources};
use super::tags::{TagValue, Tags};
use super::{Entry, Origin};
use crate::text::{Fault, Located, printable};
use toml::Spanned;

/// What a definition says of itself. Reading it builds nothing.
#[derive(Clone, Debug)]
pub struct Header {
    pub id: String,
    pub name: String,
    pub about: String,
    /// As declared, with the automatic ones that need no analysis.
    pub tags: Tags,
    pub warnings: Vec<Located>,
}

impl Header {
    pub fn read(entry: &Entry) -> Result<Self, Located> {
        let (definition, sources) = Definition::read_own(entry)?;
        Self::new(entry, &definition, &sources)
    }

    /// The header of a family, from that of one member.
    pub fn for_family(mut self, generator: &super::Family) -> Self {
        let personal = ["type/puzzle", "solved", "generated", "external/wca"];
        personal
            .iter()
            .for_each(|path| self.tags.set(path, TagValue::Bool(false)));
        self.tags.set("type/generator", TagValue::Bool(true));
        let about = format!("Makes a puzzle from its {}.", generator.prompt);
        Self {
            id: generator.id.to_owned(),
            name: generator.name.to_owned(),
            about,
            ..self
        }
    }

    pub(super) fn new(
        entry: &Entry,
        definition: &Definition,
        sources: &Sources,
    ) -> Result<Self, Located> {
        let locate = |message: String| {
            sources.locate(Fault::new(
                definition.tags.as_ref().map_or(0..0, Spanned::span),
                message,
            ))
        };
        let (mut tags, warnings) =
            Tags::read(definition.tags.as_ref().map(Spanned::get_ref)).map_err(locate)?;
        tags.set(
            "generated",
            TagValue::Bool(entry.origin == Origin::Generated),
        );
        Ok(Self {
            id: entry.id.clone(),
            name: printable(definition.name.trim()).into_owned(),
            about: printable(definition.about.trim()).into_owned(),
            warnings: warnings.into_iter().map(locate).collect(),
            tags,
        })
    }
}
