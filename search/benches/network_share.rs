//! Counts how many of a search's nodes ask `nnue`'s network, and how many are settled without it.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use wuzi_board::{Board, Cell, Rule};
use wuzi_evaluators::{AnyEvaluator, Appraisal, Evaluator, Score, ScoredMove};
use wuzi_search::{Engine, Registry, Request};

const POSITIONS: [&str; 4] =
    ["h8i9i7g9", "h8h9j10i9g9i7", "d4e5f4e3c6f6g5", "h8i9i7g9h9h7j8g8g7i8f6j9k10f9e10g10g11h10"];

static ASKING_NODES: AtomicU64 = AtomicU64::new(0);

/// `nnue`, with a count of the positions in which its network is used.
struct Counted {
    nnue: AnyEvaluator,
    last_asked: u64,
}

impl Counted {
    fn count(&mut self, board: &Board) {
        let is_new = std::mem::replace(&mut self.last_asked, board.key()) != board.key();
        ASKING_NODES.fetch_add(is_new.into(), Relaxed);
    }
}

impl Evaluator for Counted {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.count(board);
        self.nnue.evaluate(board)
    }

    fn appraise(&mut self, board: &Board, alpha: Score, beta: Score) -> Appraisal {
        let appraisal = self.nnue.appraise(board, alpha, beta);
        // The tables alone hardly ever hit the exact score.
        if appraisal.score == self.nnue.evaluate(board) {
            self.count(board);
        }
        appraisal
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        self.count(board);
        self.nnue.score_moves(board, moves);
    }

    fn reset(&mut self, board: &Board) {
        self.nnue.reset(board);
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.nnue.make(board, cell);
    }

    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.nnue.unmake(board, cell);
    }

    fn move_scale(&self) -> Score {
        self.nnue.move_scale()
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut registry, empty) = (Registry::default(), Board::new(15, Rule::Freestyle)?);
    registry.register("counted", "nnue, counted", move |_| {
        Ok(Counted { nnue: Registry::default().evaluator_for("nnue", &empty)?, last_asked: 0 })
    });
    let mut engine = Engine::new(&registry, &"counted:pvs,nodes=300000".parse()?, Rule::Freestyle, 15)?;
    let mut nodes = 0;
    for moves in POSITIONS {
        nodes += engine.search(&Board::from_text(15, Rule::Freestyle, moves)?, &Request::default())?.nodes();
    }
    println!(
        "{:.0}% of {nodes} nodes ask the network",
        100.0 * ASKING_NODES.load(Relaxed) as f64 / nodes as f64
    );
    Ok(())
}
