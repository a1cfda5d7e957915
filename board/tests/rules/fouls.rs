use std::collections::HashMap;

use wuzi_board::{Cell, Color, Foul, Rule, Threat};

use crate::oracle::{Grid, point};
use crate::positions::{crowded, every_board};

#[test]
fn fouls_are_those_of_the_rule_book() {
    let (mut seen, mut nested) = (HashMap::new(), 0);
    for (empty, mut rng) in every_board(150).filter(|(board, _)| board.rule() == Rule::Renju) {
        let board = crowded(empty, &mut rng, Color::Black);
        let grid = Grid::of(&board);
        let by_the_book = |cell| Some((cell, grid.foul(point(cell))?));
        let expected: Vec<(Cell, Foul)> = board.near_cells().iter().filter_map(by_the_book).collect();
        assert_eq!(board.fouls().collect::<Vec<_>>(), expected, "{board:?}");

        for cell in board.threat_cells(Color::Black, Threat::Suspect) {
            let foul = board.foul(cell);
            assert_eq!(board.is_legal(cell), foul.is_none() || board.to_move() == Color::White);
            assert_eq!(board.foul_lines(cell).is_empty(), foul.is_none(), "{cell} in {board:?}");
            *seen.entry(foul).or_insert(0) += 1;
            nested += usize::from(grid.hangs_on_a_false_foul(point(cell)));
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 500), "too few of a kind: {seen:?}");
    assert!(nested > 50, "only {nested} cases need the rule's second level");
}

#[test]
fn only_renju_has_fouls() {
    for (empty, mut rng) in every_board(3).filter(|(board, _)| board.rule() != Rule::Renju) {
        let board = crowded(empty, &mut rng, Color::Black);
        assert!(board.empty_cells().iter().all(|cell| board.foul(cell).is_none()), "{board:?}");
    }
}
