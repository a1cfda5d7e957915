use std::collections::HashSet;

use wuzi_board::{Board, BoardError, Cell, Color, Direction, Outcome, Rule};

use crate::oracle::{Grid, point};
use crate::positions::{every_board, patch};

#[test]
fn every_move_of_a_game_gets_the_oracles_verdict() {
    let mut endings = HashSet::new();
    for (mut board, mut rng) in every_board(30) {
        for cell in patch(&board, &mut rng) {
            if let Some(outcome) = board.outcome() {
                assert_eq!(board.play(cell), Err(BoardError::GameOver { cell: cell.into(), outcome }));
                break;
            }
            let (grid, color) = (Grid::of(&board), board.to_move());
            board.play(cell).unwrap();
            assert_eq!(board.outcome(), grid.outcome_after(point(cell), color), "{cell} in {board:?}");

            let row = board.winning_row();
            assert_eq!(row.len() >= 5, grid.wins(point(cell), color), "{row:?} in {board:?}");
            assert!(row.iter().all(|&it| board.stone(it) == Some(color)), "{row:?} in {board:?}");
            assert!(row.is_empty() || row.contains(&cell), "{row:?} in {board:?}");
        }
        endings.extend(board.outcome().map(|outcome| (board.rule(), outcome)));
    }
    assert_eq!(endings.len(), 9, "every rule must end in every way");
}

#[test]
fn rows_from_four_to_twelve_are_judged_all_along_the_edges() {
    for (empty, _) in every_board(1).filter(|(board, _)| [5, 6, 15, 22].contains(&board.size())) {
        let (size, rule) = (empty.size(), empty.rule());
        let on_edge = |cell: &Cell| [cell.x(), cell.y()].iter().any(|&at| at == 0 || at == size - 1);
        for start in empty.cells().iter().filter(on_edge) {
            for (direction, way) in Direction::ALL.into_iter().flat_map(|it| [(it, 1), (it, -1)]) {
                let ray: Vec<Cell> = (0..).map_while(|n| empty.step(start, direction, way * n)).collect();
                for row in [4, 5, 6, 12].into_iter().filter_map(|length| ray.get(..length)) {
                    for color in Color::ALL {
                        let board = Board::from_stones(size, rule, row.iter().map(|&it| (it, color)), !color)
                            .unwrap();
                        let long_wins =
                            rule == Rule::Freestyle || (rule == Rule::Renju && color == Color::White);
                        let wins = row.len() == 5 || (row.len() > 5 && long_wins);
                        assert_eq!(board.outcome(), wins.then_some(Outcome::Win(color)), "{board:?}");
                        assert_eq!(board.winning_row().len(), if wins { row.len() } else { 0 }, "{board:?}");
                    }
                }
            }
        }
    }
}
