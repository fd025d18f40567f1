//! Reading filters, and which pieces pass them.

use crate::catalog::kit;
use crate::puzzle::Level;
use crate::render::Look;
use crate::session::{Filter, FilterError};

/// How many pieces of the 3x3x3 pass a filter after `R`.
fn count_passing(text: &str) -> Result<usize, FilterError> {
    let cube = kit("3x3x3");
    let filter = Filter::parse(text, &cube)?;
    let turn = cube.vocabulary().parse("R").unwrap();
    let look = Look::new(&turn.play(cube.solved()).unwrap(), Level::Stickers);
    let pieces = cube.puzzle().pieces();
    Ok(pieces.filter(|&piece| filter.holds(&look, piece)).count())
}

#[test]
fn filters_combine() {
    assert_eq!(count_passing("edge and colour:white"), Ok(4));
    assert_eq!(count_passing("unsolved"), Ok(8));
    assert_eq!(count_passing("grip:U not (colour:U or corner)"), Ok(1));
}

#[test]
fn a_fault_is_named() {
    let misspelt = count_passing("edge and cornr").unwrap_err();
    assert!(misspelt.to_string().contains("did you mean `corner`"));
    assert_eq!(count_passing("(edge"), Err(FilterError::Unclosed));
    assert_eq!(count_passing("edge)"), Err(FilterError::Unopened));
    assert_eq!(count_passing("edge or"), Err(FilterError::MissingTerm));
}
