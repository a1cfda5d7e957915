//! One evaluator's score, explained.

use serde::Serialize;
use wuzi_board::{Board, Cell, say};
use wuzi_evaluators::score::INFINITY;
use wuzi_evaluators::{Appraisal, Evaluator, Score, Subject, Term};
use wuzi_search::{Player, Registry};

use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::words::{self, grouped};
use crate::draw::{Diagram, terms};
use crate::{Error, Result};

/// Asks for the score of a position or of a move, as terms that add up to it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Eval {
    /// The position.
    pub board: Board,
    /// The evaluator, with its options and weights. A searcher's options are refused.
    pub player: Player,
    /// The legal move to explain; with none, the position.
    pub cell: Option<Cell>,
}

/// A score and its reasons.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Explanation {
    /// Whose score it is.
    pub evaluator: String,
    /// The move that was scored, if not the position.
    #[serde(rename = "move")]
    pub cell: Option<Cell>,
    /// For the side to move.
    pub score: Score,
    /// How far a search is likely to find a position's score too high, as a multiple of the usual.
    pub risk: f64,
    /// The same for how far it is likely to find it too low.
    pub promise: f64,
    /// In the evaluator's own order.
    pub terms: Vec<Term>,
    #[serde(skip)]
    board: Board,
}

impl Eval {
    /// The position's score.
    pub fn new(board: Board, player: Player) -> Eval {
        Eval { board, player, cell: None }
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<Explanation> {
        let Eval { board, player, cell } = self;
        if let Some(cell) = cell {
            board.clone().play(cell)?;
            if let Some(reason) = words::foul_reason(&board, cell).filter(|_| board.is_forbidden(cell)) {
                return Err(Error::refused(say!("{cell} is forbidden to Black: {reason}", cell, reason)));
            }
        }
        let mut evaluator = player.evaluator_for(registry, &board)?;
        let Appraisal { score, risk, promise } = match cell {
            Some(cell) => evaluator.score_move(&board, cell).into(),
            None => Appraisal {
                score: evaluator.evaluate(&board),
                ..evaluator.appraise(&board, -INFINITY, INFINITY)
            },
        };
        let terms = explain(&mut evaluator, &board, cell);
        Ok(Explanation {
            evaluator: player.file().map_or(player.evaluator(), |(stem, _)| stem).into(),
            cell,
            score,
            risk: as_multiple(risk),
            promise: as_multiple(promise),
            terms,
            board,
        })
    }
}

/// From an [`Appraisal`]'s steps, to two decimals.
fn as_multiple(steps: i8) -> f64 {
    (100.0 * (f64::from(steps) / 4.0).exp()).round() / 100.0
}

/// The terms of a move or of the position. A plug-in's lines get their drawings here.
pub(crate) fn explain(evaluator: &mut impl Evaluator, board: &Board, cell: Option<Cell>) -> Vec<Term> {
    let subject = cell.map_or(Subject::Position, Subject::Move);
    evaluator.explain(board, subject).into_iter().map(|term| term.drawn(board, subject)).collect()
}

impl Explanation {
    /// The board, and a row for each term.
    pub fn text(&self, columns: usize) -> String {
        let Explanation { evaluator, cell, score, board, .. } = self;
        let key = match cell {
            _ if self.marks().is_empty() => String::new(),
            Some(_) => say!("[*] the move; [ ] the cells behind its score") + "\n",
            None => say!("[ ] the cells of the largest term") + "\n",
        };
        let subject = cell.map_or(say!("the position"), |cell| cell.to_string());
        let heading = say!(
            "{evaluator} scores {subject} at {score} for {side}",
            evaluator,
            subject,
            score = grouped(*score),
            side = board.to_move()
        );
        let table = terms::table(&self.terms, columns) + &terms::legend(&self.terms, columns);
        let doubt = match (self.risk, self.promise) {
            (1.0, 1.0) => String::new(),
            (risk, promise) => {
                say!(
                    "A search may lower that by {risk} times the usual (risk), or raise it by {promise} times (promise).",
                    risk,
                    promise
                ) + "\n"
            }
        };
        format!("{}{}\n{}\n{doubt}{table}", self.diagram(), paint(FAINT, key), paint(HEADING, heading))
    }

    /// The board, with the cells behind the score marked.
    pub fn svg(&self) -> String {
        self.diagram().svg(None)
    }

    fn diagram(&self) -> Diagram<'_> {
        Diagram::new(&self.board).with_choice(self.cell).with_marks(self.marks())
    }

    /// A move's terms name a few stones, but a position's between them name most of the board.
    fn marks(&self) -> Vec<Cell> {
        let largest = self.terms.iter().rev().max_by_key(|term| term.value.unsigned_abs());
        let marked =
            if self.cell.is_some() { &self.terms } else { largest.map_or(&[][..], std::slice::from_ref) };
        let cells = marked.iter().flat_map(|term| term.cells.iter().copied());
        cells.filter(|&cell| Some(cell) != self.cell && self.board.contains(cell)).collect()
    }
}
