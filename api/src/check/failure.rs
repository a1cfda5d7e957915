//! A fault of an evaluator or of a search, with what shows it.

use serde::Serialize;
use wuzi_board::language::word;
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, Color, Rule, say};
use wuzi_evaluators::conformance::Violation;
use wuzi_search::generic::{Case, Contrast, Fault};

use crate::Game;
use crate::draw::{Diagram, words};
use crate::trace::contrast;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Failure {
    pub property: String,
    /// Moves, stones, or a typed tree.
    pub position: String,
    /// The board, as a link holds it.
    game: Game,
    rule: Rule,
    size: usize,
    pub detail: String,
    pub likely_cause: String,
    #[serde(skip)]
    pub shown: Shown,
}

#[derive(Clone, Debug)]
pub(crate) enum Shown {
    Board(Box<Board>),
    /// With the arguments of the `wuzi trace` that draws it.
    Trees(Box<Contrast>, String),
}

impl Failure {
    pub fn of_evaluator(fault: &Violation) -> Failure {
        let board = fault.board();
        let stones = |color| format!("{color} {{{}}}", words::spaced(board.stones(color)));
        let is_a_game = Board::from_moves(board.size(), board.rule(), &board.moves())
            .is_ok_and(|it| it.key() == board.key());
        let position = match is_a_game {
            true => write_moves(&board.moves()),
            false => {
                format!("{}, {}, {} to move", stones(Color::Black), stones(Color::White), board.to_move())
            }
        };
        Failure {
            property: word(fault.property()),
            position,
            game: Game::of(board),
            rule: board.rule(),
            size: board.size(),
            detail: fault.detail().into(),
            likely_cause: fault.likely_cause(),
            shown: Shown::Board(Box::new(board.clone())),
        }
    }

    pub fn of_searcher(Fault { property, position, contrast, likely_cause, .. }: Fault) -> Failure {
        let (arguments, usual) = match &position {
            Case::Tree(tree) => (format!("--tree '{tree}'"), Board::default()),
            Case::Board { board, depth, width, .. } => {
                (format!("{position} --depth {depth} --width {width}"), (**board).clone())
            }
        };
        Failure {
            property: word(property),
            position: position.to_string(),
            game: Game::of(&usual),
            rule: usual.rule(),
            size: usual.size(),
            detail: contrast
                .difference
                .clone()
                .unwrap_or_else(|| say!("it does not fail the same way twice")),
            likely_cause: word(likely_cause),
            shown: Shown::Trees(Box::new(contrast), arguments),
        }
    }

    pub fn svg(&self) -> String {
        match &self.shown {
            Shown::Board(board) => Diagram::new(board).svg(None),
            Shown::Trees(trees, _) => contrast::svg(trees),
        }
    }
}
