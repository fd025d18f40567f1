//! Keeping solves safe: through crashes, full disks, files that others change, and other copies of
//! the app. The [`Keeper`] is the way in.

mod desk;
mod folder;
mod journal;
mod keeper;
mod lease;
mod news;
mod output;
mod past;

pub use desk::OldFile;
pub use keeper::Keeper;
pub use lease::Standing;
pub use news::{Keeping, News, Opening};
pub use past::{Past, Recovered, Summary};
