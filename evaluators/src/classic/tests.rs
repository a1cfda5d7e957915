use fastrand::Rng;
use wuzi_board::{Board, Rule};

use crate::{Evaluator, ScoredMove, built_in};

fn opinion(evaluator: &mut impl Evaluator, board: &Board) -> (i32, Vec<ScoredMove>) {
    let mut moves: Vec<ScoredMove> = board.empty_cells().iter().map(ScoredMove::from).collect();
    evaluator.score_moves(board, &mut moves);
    (evaluator.evaluate(board), moves)
}

/// Random games that never make five, so that the boards fill up with fours, overlines and fouls.
#[test]
fn the_fast_form_scores_as_the_plain_one_does() {
    let mut rng = Rng::with_seed(1);
    for name in ["lines", "rays", "rays,classes=31", "rays,pairing=off", "points", "strings"] {
        for (&rule, size) in Rule::ALL.iter().flat_map(|rule| [5, 7, 9, 12].map(|size| (rule, size))) {
            let mut board = Board::new(size, rule).unwrap();
            let mut fast = built_in(name, &board).unwrap();
            let mut plain = built_in(&format!("{name},incremental=off"), &board).unwrap();
            for _ in 0..size * size {
                assert_eq!(opinion(&mut fast, &board), opinion(&mut plain, &board), "{name}: {board:?}");
                let Some(cell) = rng.choice(Vec::from_iter(board.empty_cells())) else { break };
                board.make(cell);
                fast.make(&board, cell);
                if board.outcome().is_some() || rng.u8(..8) == 0 {
                    fast.unmake(&board, cell);
                    board.unmake();
                    board.pass();
                }
            }
        }
    }
}
