//! The games on which a search is tried.

use std::fmt;

use fastrand::Rng;
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, CellSet, Rule};
use wuzi_evaluators::Options;

use super::Game;
use crate::textbook::Settings;
use crate::trace::{Side, Tree};
use crate::{Clock, Limits, Registry, Request};

const TREES: usize = 200;
/// No right search visits the whole tree so many times over, so one that does would not end.
const MOST_PASSES: u64 = 8;
const EVALUATOR: &str = "points";
/// Quiet ones, and some with a win, a loss or a five to block within the depth.
pub(super) const POSITIONS: [&str; 6] = [
    "h8i9i7g9",
    "h8h9j10i9g9i7",
    "h8i8h7h6i9g7f8g5g9",
    "h8h10i8i10j8j10",
    "h8g8i8h9j8i10k8",
    "h8e5i8f5d5g5j9e11j10m12j8",
];

/// A game, and how far to search it.
#[derive(Clone, Debug)]
pub enum Case {
    /// To its leaves, with MAX at the root.
    Tree(Tree),
    /// With `points`.
    #[allow(missing_docs, reason = "they are the options of a player")]
    Board { board: Box<Board>, depth: u32, width: usize, order: bool },
}

impl Case {
    /// Seeded trees, small ones first, and then boards.
    pub(super) fn all() -> Vec<Case> {
        let mut rng = Rng::with_seed(1);
        let tree = |index: usize| {
            // Few values make ties, and uneven depths test for the end of the game.
            let (height, most) = (1 + (index * 5 / TREES) as u32, [3, 20, 99][index % 3]);
            Case::Tree(
                random_tree(&mut rng, height, most, index.is_multiple_of(4))
                    .parse()
                    .expect("it is well formed"),
            )
        };
        let boards = (1..=4).flat_map(|depth| POSITIONS.map(|moves| Case::board(moves, depth, 4, true)));
        (0..TREES).map(tree).chain(boards).collect()
    }

    pub(super) fn board(moves: &str, depth: u32, width: usize, order: bool) -> Case {
        let board = Box::new(Board::from_text(15, Rule::Freestyle, moves).expect("the moves are legal"));
        Case::Board { board, depth, width, order }
    }

    pub(super) fn depth(&self) -> u32 {
        match self {
            Case::Tree(tree) => tree.height() as u32,
            Case::Board { depth, .. } => *depth,
        }
    }

    pub(super) fn game(&self) -> Game {
        let leaves = match self {
            Case::Tree(tree) => tree.leaves() * tree.height(),
            Case::Board { depth, width, .. } => 2 * width.pow(*depth),
        };
        let clock =
            Clock::start(&Request::from(Limits::default().with_nodes(MOST_PASSES * (1 + leaves as u64))));
        match self {
            Case::Tree(tree) => Game::on_tree(tree.clone(), Side::Max, clock),
            Case::Board { board, width, order, .. } => {
                let usual = Settings::for_any_search(&mut Options::default()).expect("no option is wrong");
                let evaluator = Registry::built_in().evaluator_for(EVALUATOR, board).expect("it is built in");
                Game::on_board(
                    board,
                    evaluator,
                    Settings { width: *width, order: *order, ..usual },
                    CellSet::EMPTY,
                    clock,
                )
            }
        }
    }
}

/// A typed tree, or a move list.
impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Case::Tree(tree) => tree.fmt(f),
            Case::Board { board, .. } => f.pad(&write_moves(&board.moves())),
        }
    }
}

fn random_tree(rng: &mut Rng, height: u32, most: i32, is_uneven: bool) -> String {
    if height == 0 {
        return rng.i32(-most..=most).to_string();
    }
    let count = rng.u32(2..=3);
    let child = |_| {
        let height = if is_uneven && rng.u32(..4) == 0 { 0 } else { height - 1 };
        random_tree(rng, height, most, is_uneven)
    };
    format!("({})", Vec::from_iter((0..count).map(child)).join(" "))
}
