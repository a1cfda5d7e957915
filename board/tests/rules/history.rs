//! Whatever the board keeps up to date equals what a fresh board works out.

use std::collections::HashMap;

use wuzi_board::{Board, Cell, CellSet, Color, Direction, Symmetry, Threat};

use crate::positions::{crowded, every_board, patch};

fn rebuilt(board: &Board) -> Board {
    Board::from_stones(board.size(), board.rule(), board.all_stones(), board.to_move()).unwrap()
}

#[track_caller]
fn assert_same(board: &Board, other: &Board) {
    let summary = |it: &Board| {
        (it.key(), it.to_move(), it.outcome(), it.stone_count(), Color::ALL.map(|c| it.stones(c)))
    };
    assert_eq!(summary(board), summary(other), "{board:?}");
    for cell in board.cells() {
        let view =
            |it: &Board| (it.prospect(cell), Direction::ALL.map(|direction| it.window(cell, direction)));
        assert_eq!(view(board), view(other), "{cell} in {board:?}");
    }
}

#[track_caller]
fn assert_tallies_match_a_scan(board: &Board) {
    let is_forcing =
        |&cell: &Cell| Color::ALL.iter().any(|&it| board.prospect(cell).threat(it) >= Threat::OpenThree);
    assert_eq!(board.forcing_cells(), board.empty_cells().iter().filter(is_forcing).collect(), "{board:?}");
    for color in Color::ALL {
        let cached = |cell: &Cell| board.prospect(*cell).threat(color);
        let major: CellSet = board.cells().iter().filter(|cell| cached(cell).is_major()).collect();
        assert_eq!(*board.major_threats(color), major, "{board:?}");
        for &threat in Threat::ALL {
            let cells: Vec<Cell> = major.iter().filter(|cell| cached(cell) == threat).collect();
            assert_eq!(board.threat_count(color, threat), cells.len(), "{threat:?} in {board:?}");
            assert_eq!(board.threat_cells(color, threat).collect::<Vec<_>>(), cells);
        }
    }
}

#[test]
fn make_pass_and_unmake_equal_a_rebuilt_board() {
    let mut positions_by_key = HashMap::new();
    for (mut board, mut rng) in every_board(2) {
        let (cells, mut earlier) = (patch(&board, &mut rng), Vec::new());
        for _ in 0..120 {
            let cell = rng.choice(cells.iter().filter(|&&it| board.is_empty(it)).collect::<Vec<_>>());
            match (rng.u8(0..10), cell.filter(|_| board.outcome().is_none())) {
                (0, Some(_)) => {
                    earlier.push(board.clone());
                    board.pass();
                    assert!(board.changes().is_empty() && board.last_move().is_none());
                }
                (3.., Some(&cell)) => {
                    earlier.push(board.clone());
                    let key = board.key_after(cell);
                    board.make(cell);
                    assert_eq!((board.key(), board.last_move()), (key, Some(cell)));
                }
                _ => {
                    let last = board.last_move();
                    assert_eq!(board.unmake(), last);
                    earlier.pop().inspect(|before| assert_same(&board, before));
                }
            }
            assert_eq!(board.ply(), earlier.len());
            assert_same(&board, &rebuilt(&board));
            assert_tallies_match_a_scan(&board);
            let position = (Color::ALL.map(|color| board.stones(color)), board.to_move());
            assert_eq!(*positions_by_key.entry(board.key()).or_insert(position), position, "keys collide");
        }
    }
}

#[test]
fn a_move_reports_exactly_the_cells_that_it_changed() {
    for (empty, mut rng) in every_board(4) {
        let before = crowded(empty, &mut rng, Color::Black);
        for cell in before.near_cells() {
            let mut board = before.clone();
            board.make(cell);
            let changed = |it: &Cell| *it == cell || board.prospect(*it) != before.prospect(*it);
            let mut reported: Vec<Cell> = board.changes().iter().map(|change| change.cell()).collect();
            assert_eq!(reported[0], cell);
            reported.sort();
            assert_eq!(reported, board.cells().iter().filter(changed).collect::<Vec<_>>(), "{board:?}");
            assert!(board.changes().iter().all(|change| change.before() == before.prospect(change.cell())));
        }
    }
}

#[test]
fn near_cells_lie_within_two_of_a_stone() {
    for (empty, mut rng) in every_board(6) {
        let board = crowded(empty, &mut rng, Color::White);
        let is_near = |cell: &Cell| board.all_stones().any(|(stone, _)| stone.distance(*cell) <= 2);
        assert_eq!(board.near_cells(), board.empty_cells().iter().filter(is_near).collect(), "{board:?}");
    }
}

#[test]
fn a_symmetry_mirrors_first_and_then_turns_clockwise() {
    let lands = |mirrored| {
        [0, 1, 2, 3, 4]
            .map(|turns| Symmetry::new(mirrored, turns).apply("b1".parse().unwrap(), 15).to_string())
    };
    assert_eq!(lands(false), ["b1", "a14", "n15", "o2", "b1"]);
    assert_eq!(lands(true), ["n1", "a2", "b15", "o14", "n1"]);
}

#[test]
fn threats_turn_with_the_board() {
    for (empty, mut rng) in every_board(2) {
        let board = crowded(empty, &mut rng, Color::Black);
        for symmetry in Symmetry::all() {
            let turned = board.transformed(symmetry);
            let view = |it: &Board, cell| (Color::ALL.map(|color| it.threat(cell, color)), it.foul(cell));
            for cell in board.cells() {
                assert_eq!(
                    view(&board, cell),
                    view(&turned, symmetry.apply(cell, board.size())),
                    "{board:?}"
                );
            }
        }
    }
}
