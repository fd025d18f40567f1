//! The views that a puzzle has to choose from, their words, and their order.

use crate::catalog::Kit;
use crate::render::ViewKind;
use std::ops::Range;

/// What a viewport shows of its puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Showing {
    /// Every net, and the chip table if some sticker is on none.
    #[default]
    All,
    /// The view with this index.
    Net(usize),
    /// The chip table, which lists the stickers of each piece in a row.
    Chips,
    /// A view of any kind but the net.
    Other(ViewKind),
}

impl Showing {
    pub fn of_kind(kind: ViewKind) -> Self {
        match kind {
            ViewKind::Net => Self::All,
            _ => Self::Other(kind),
        }
    }

    pub fn kind(self) -> ViewKind {
        match self {
            Self::Other(kind) => kind,
            Self::All | Self::Net(_) | Self::Chips => ViewKind::Net,
        }
    }

    /// Each choice that looks different on a puzzle, in the order in which they are stepped
    /// through.
    pub fn choices(kit: &Kit) -> Vec<Self> {
        let nets = (0..kit.views.len()).map(Self::Net);
        let kinds = ViewKind::ALL.into_iter().filter(|&kind| kit.suits(kind));
        let mut choices: Vec<Self> = kinds.map(Self::of_kind).collect();
        match kit.views.len() {
            // `All` is already the chip table alone.
            0 => {}
            _ if kit.needs_chips => {
                choices.push(Self::Chips);
                choices.extend(nets);
            }
            // `All` is already the one net alone.
            1 => choices.push(Self::Chips),
            _ => {
                choices.extend(nets);
                choices.push(Self::Chips);
            }
        }
        choices
    }

    /// What `:view` and the memory call it.
    pub fn word(self, kit: &Kit) -> String {
        match self {
            Self::All | Self::Other(_) => self.kind().name().to_owned(),
            Self::Net(index) => kit.views[index].title.to_lowercase(),
            Self::Chips => "pieces".to_owned(),
        }
    }

    /// The indices of the views that it shows.
    pub(super) fn view_range(self, kit: &Kit) -> Range<usize> {
        match self {
            Self::Other(kind @ (ViewKind::Quick | ViewKind::Flat)) => 0..kit.views_of(kind).len(),
            Self::All | Self::Other(_) => 0..kit.views.len(),
            Self::Net(index) => index..index + 1,
            Self::Chips => 0..0,
        }
    }
}
