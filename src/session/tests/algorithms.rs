//! The algorithms that the trainer starts with.

use crate::analysis::describe_cycles;
use crate::catalog::{Algorithm, Kit, kit};
use crate::puzzle::Level;

/// The cycles of pieces that an algorithm makes.
fn effect(kit: &Kit, algorithm: &Algorithm) -> String {
    let position = algorithm.moves.play(kit.solved()).unwrap();
    let by_type = describe_cycles(kit.vocabulary(), &position, Level::Stickers).unwrap();
    assert!(!by_type.is_empty(), "{} does nothing", algorithm.name);
    let cycles: Vec<String> = by_type
        .iter()
        .map(|of_type| of_type.cycles.concat())
        .collect();
    cycles.join(" ")
}

#[test]
fn each_starter_algorithm_has_its_effect() {
    let mut lines = Vec::new();
    for id in ["3x3x3", "complex-3x3x3", "3x3x3x3"] {
        let kit = kit(id);
        for algorithm in &kit.algorithms {
            let effect = effect(&kit, algorithm);
            lines.push(format!("{id} {}: {effect}", algorithm.name));
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
