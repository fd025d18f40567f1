//! The parsers that we wrote, each as a function of any bytes that must not panic. `fuzz/` drives them.

use crate::catalog::tags::Query;
use crate::catalog::{Entry, Header, Kit, find_builtin};
use crate::session::Filter;
use crate::text::{Source, decode};
use std::sync::{Arc, LazyLock};

static KITS: LazyLock<Vec<Arc<Kit>>> = LazyLock::new(|| {
    let ids = [
        "4x4x4",
        "complex-3x3x3",
        "complex-fano",
        "curvy-copter",
        "alcatraz",
    ];
    ids.iter()
        .filter_map(|id| Kit::build(&find_builtin(id).ok()??).ok())
        .map(Arc::new)
        .collect()
});

fn source(bytes: &[u8]) -> Source {
    Source::new("input", decode(bytes.to_vec()))
}

/// Whatever is read must print as text that reads as the same moves.
pub fn notation(bytes: &[u8]) {
    let source = source(bytes);
    for kit in KITS.iter() {
        _ = crate::notation::parse_piece(kit.puzzle(), &source.text);
        match kit.vocabulary().parse(&source.text) {
            Ok(moves) if moves.len() < 200 => {
                let again = kit.vocabulary().parse(&moves.to_string());
                assert!(
                    again.is_ok_and(|again| again
                        .iter()
                        .map(|turn| turn.steps())
                        .eq(moves.iter().map(|turn| turn.steps()))),
                    "{moves}"
                );
                _ = (moves.play(kit.solved()), kit.vocabulary().metrics(&moves));
            }
            Ok(_) => {}
            Err(fault) => _ = source.locate(fault),
        }
    }
}

pub fn cycles(bytes: &[u8]) {
    _ = crate::group::parse_cycles(
        &source(bytes).text,
        &["A", "B", "BR", "001", "Γ"].map(String::from),
    );
}

pub fn definition(bytes: &[u8]) {
    let kit = Kit::build(&Entry::user("input".to_owned(), source(bytes)));
    if let Some(kit) = kit.ok().filter(|kit| kit.puzzle().piece_count() < 100) {
        kit.views
            .iter()
            .for_each(|view| _ = view.figure.draw(view.figure.scales().least));
        _ = crate::analysis::count(kit.puzzle(), kit.level, crate::analysis::Watch::NONE);
    }
}

pub fn journal(bytes: &[u8]) {
    _ = crate::store::log::puzzle_of(&source(bytes));
    KITS.iter()
        .for_each(|kit| _ = crate::store::log::parse(&source(bytes), kit));
}

pub fn foreign(bytes: &[u8]) {
    _ = crate::store::read_foreign(&source(bytes));
}

pub fn query(bytes: &[u8]) {
    let text = source(bytes).text;
    let header: Option<&Header> = KITS.first().map(|kit| &kit.header);
    _ = Query::parse(&text)
        .ok()
        .zip(header)
        .map(|(query, header)| query.fuzzy_score(header));
    _ = text.parse::<crate::keymap::Key>();
    KITS.iter().for_each(|kit| _ = Filter::parse(&text, kit));
}

#[cfg(test)]
mod tests {
    use crate::group::Random;

    #[test]
    fn an_inverted_slice_prints_as_the_steps_that_it_has() {
        super::notation(b"(R U\xb3M   x)' {1..-2}R\n");
    }

    /// Cuts and splices good inputs, which finds the shallow faults without a fuzzer.
    #[test]
    fn mangled_inputs_never_panic() {
        type Target = fn(&[u8]);
        let targets: [(Target, &str); 6] = [
            (
                super::notation,
                "[R U’, {1-2}R2: ~L] (2-3Rw @{F->U,R->R})×3 ^(x) 001{010->100,100->010} UFj' // é",
            ),
            (super::cycles, "(A, B)(BR 001 Γ)"),
            (
                super::definition,
                include_str!("../tests/formats/definition-1.toml"),
            ),
            (
                super::journal,
                "twistty log 1\npuzzle x\nscramble R U\n0.5 key R\nundo\ngoto 3\nmark é\nsetup-begin\nsetup-end\n",
            ),
            (
                super::foreign,
                "MagicCube4D 3 0 0 {4,3,3} 2\n*\n9,1,1 m| 74,-1,2 c.",
            ),
            (
                super::query,
                "!shape/3d external/wca=\"333\" (edge and not colour:U)",
            ),
        ];
        let mut random = Random::new(3);
        for (target, good) in targets {
            for _ in 0..150 {
                let mut bytes = good.as_bytes().to_vec();
                let (from, to) = (random.below(bytes.len()), random.below(bytes.len()));
                let piece = bytes[from..bytes.len().min(from + random.below(6))].to_vec();
                bytes.splice(to..bytes.len().min(to + random.below(3)), piece);
                target(&bytes);
            }
        }
    }
}
