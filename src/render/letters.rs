//! A state as plain text, for a pipe.

use super::{Figure, Look, Pixel, View, chip_row};

/// One character for each name: its first letter that is still free, in either case.
pub fn initials(names: &[String]) -> Vec<char> {
    let single = |name: &String| name.chars().next().filter(|_| name.chars().count() == 1);
    let mut initials: Vec<Option<char>> = names.iter().map(single).collect();
    for (index, name) in names.iter().enumerate() {
        let own = name
            .chars()
            .rev()
            .filter(|c| c.is_alphabetic())
            .flat_map(|c| [c, c.to_ascii_lowercase()]);
        let free = own
            .chain('1'..='9')
            .chain('a'..='z')
            .chain('A'..='Z')
            .find(|&c| !initials.contains(&Some(c)));
        initials[index] = initials[index].or(free);
    }
    initials
        .into_iter()
        .map(|initial| initial.unwrap_or('?'))
        .collect()
}

/// Each view with a letter for each pixel, and then the chips of the unsolved pieces if the views lack some.
pub fn letter_net(views: &[View], with_chips: bool, look: &Look) -> String {
    let (puzzle, mut lines) = (look.puzzle(), Vec::new());
    let letters = initials(puzzle.colours());
    for view in views {
        lines.extend((views.len() > 1).then(|| format!("{}:", view.title)));
        let sheet = view.draw(view.scales().0);
        let letter = |x: usize, y: usize| match (look.pixel(&sheet, x, y), sheet.pixel(x, y)) {
            (Some(shown), _) => letters[shown.colour],
            (None, Pixel::Face) if matches!(view.figure, Figure::Tiles(_)) => '.',
            _ => ' ',
        };
        let row = |y: usize| {
            (0..sheet.width)
                .flat_map(|x| [letter(x, y), ' '])
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        lines.extend((0..sheet.rows * 2).map(row));
        lines.extend(
            lines
                .last()
                .is_some_and(|line| !line.is_empty())
                .then(String::new),
        );
    }
    let unsolved = puzzle
        .pieces()
        .filter(|&piece| with_chips && puzzle.leads(piece) && !look.solved[piece.index()]);
    let width = puzzle
        .grip_names()
        .map(|name| name.chars().count())
        .max()
        .unwrap_or(1)
        + usize::from(!puzzle.maps().is_empty());
    let row = |cells: Vec<String>, end: &str| {
        cells
            .iter()
            .map(|cell| format!("{cell:<width$} "))
            .collect::<String>()
            + end
    };
    for (index, piece) in unsolved.enumerate() {
        lines.extend((index == 0).then(|| {
            row(
                puzzle.grip_names().map(str::to_owned).collect(),
                "unsolved pieces",
            )
        }));
        let chips = chip_row(look, piece)
            .into_iter()
            .map(|chip| chip.map_or(".".to_owned(), |chip| chip.text));
        lines.push(row(
            chips.collect(),
            &puzzle.type_infos()[puzzle.type_of(piece).index()].name,
        ));
    }
    lines.join("\n")
}
