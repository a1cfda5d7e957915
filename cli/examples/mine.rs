//! An evaluator from outside the crates, with the whole command line:
//! `cargo run --release --example mine -- compare h8i9 --eval mine --eval points`

use wuzi::board::{Board, Cell, Color, Direction};
use wuzi::evaluators::{Evaluator, Score, ScoredMove};

/// Likes long unbroken rows, and is blind to gaps and blocks.
struct Mine;

/// What a stone on `cell` would be worth: 10 for a row of two, 100 for three, and so on.
fn worth(board: &Board, cell: Cell, color: Color) -> Score {
    let run = |direction, way: i32| {
        let stone = |steps| board.step(cell, direction, way * steps).and_then(|next| board.stone(next));
        (1..=4).take_while(|&steps| stone(steps) == Some(color)).count() as u32
    };
    let neighbours = Direction::ALL.map(|direction| run(direction, -1) + run(direction, 1));
    neighbours.iter().filter(|&&stones| stones > 0).map(|&stones| Score::pow(10, stones.min(4))).sum()
}

impl Evaluator for Mine {
    fn evaluate(&mut self, board: &Board) -> Score {
        let total = |color| board.near_cells().iter().map(|cell| worth(board, cell, color)).sum::<Score>();
        total(board.to_move()) - total(!board.to_move())
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        for it in moves {
            it.score = 2 * worth(board, it.cell, board.to_move()) + worth(board, it.cell, !board.to_move());
        }
    }
}

fn registry() -> wuzi::Registry {
    let mut registry = wuzi::Registry::default();
    registry.register("mine", "likes long unbroken rows", |_| Ok(Mine));
    registry
}

fn main() -> std::process::ExitCode {
    wuzi::run(registry())
}

#[test]
fn conforms() {
    wuzi::evaluators::conformance::Conformance::of(&registry(), "mine").check().unwrap();
}

#[test]
fn opinions() {
    insta::assert_snapshot!(wuzi::evaluators::conformance::snapshot(&registry(), "mine").unwrap());
}
