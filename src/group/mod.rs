//! Permutations and their groups. Products read left to right. Nothing here knows of puzzles.

mod basic_orbit;
mod chain;
mod cycles;
mod finite;
mod mixer;
mod naming;
mod normaliser;
mod orbits;
mod perm;
mod random;

pub use chain::Chain;
pub use cycles::{CycleError, format_cycles, parse_cycles};
pub use finite::{Arrow, Group, Matching, Transversal};
pub use mixer::Mixer;
pub use normaliser::normaliser_cosets;
pub use orbits::{Listed, components, orbit};
pub use perm::Perm;
pub use random::Random;

#[cfg(test)]
mod tests;
