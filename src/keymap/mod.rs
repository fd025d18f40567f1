//! Keys, keyboard layouts, and their bindings to moves and to the names of commands.

mod bindings;
mod file;
mod hand;
mod key;
mod layout;

pub use bindings::{Action, Bindings, Target};
pub use file::{BUILTIN_KEYMAPS, Keymap};
pub use hand::{Hand, Outcome, Reach};
pub use key::{Code, Key};
pub use layout::Layout;

#[cfg(test)]
mod tests;
