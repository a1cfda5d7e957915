//! `nnue`: a small network that has learned what `pattern`'s tables get wrong.
//!
//! Each of an empty cell's four lines looks up a vector. Their sum, clipped, is the cell's channels.
//! All cells' channels add up to the input of one hidden layer, which gives the value, and a taste
//! for channels by which moves are scored. A move changes at most 32 cells.

mod accumulator;
mod codebook;
mod instructions;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod line;
mod network;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use accumulator::Accumulator;
use codebook::{CELL_BITS, Codebook};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
pub use instructions::instruction_sets;
use network::FRACTION_BITS;
#[doc(hidden)]
pub use network::Network;
use once_cell::sync::OnceCell;
use wuzi_board::{Board, Cell, Rule, Threat};

use crate::pattern::{Pattern, SCALE};
use crate::{Evaluator, Registry, Score, ScoredMove, Setup, SetupError, Subject, Term};

/// The network seldom corrects the tables by more, so this far outside the window it is not asked.
const DEFAULT_LAZY_MARGIN: Score = 2000;

pub(crate) fn register(registry: &mut Registry) {
    registry.add("nnue", "asks a small network that reads the lines through each empty cell", Nnue::new);
}

/// The evaluator with a network.
pub struct Nnue {
    tables: Pattern,
    codebook: Arc<Codebook>,
    accumulator: Box<Accumulator>,
    level: Level,
    lazy_margin: Score,
}

impl Nnue {
    fn new(setup: &mut Setup) -> Result<Nnue, SetupError> {
        static BUILT_IN: [OnceCell<Arc<Codebook>>; Rule::ALL.len()] = [const { OnceCell::new() }; _];
        let (rule, loaded) = (setup.rule(), setup.take_weights().map(Network::from_bytes).transpose()?);
        let is_built_in = loaded.is_none();
        let network = loaded.map_or_else(Network::built_in, Arc::new);
        let lay_out = || Arc::new(Codebook::new(&network, rule));
        Ok(Nnue {
            level: instructions::chosen(setup.options())?,
            lazy_margin: setup.options().number("lazy", 0..=1000 * SCALE)?.unwrap_or(DEFAULT_LAZY_MARGIN),
            tables: Pattern::new(Arc::new(network.tables.clone()), rule),
            codebook: if is_built_in {
                Arc::clone(BUILT_IN[rule as usize].get_or_init(lay_out))
            } else {
                lay_out()
            },
            accumulator: Box::new(Accumulator::new()),
        })
    }

    /// What the network adds to the tables' score, if it were blind to the cell `hidden`.
    fn correction(&mut self, board: &Board, hidden: Option<Cell>) -> Score {
        dispatch!(self.level, simd => self.correction_with(simd, board, hidden))
    }

    #[inline(always)]
    fn correction_with<S: Simd>(&mut self, simd: S, board: &Board, hidden: Option<Cell>) -> Score {
        let mut pooled = self.accumulator.catch_up(simd, &self.codebook, board);
        if let Some(cell) = hidden {
            pooled -= self.accumulator.channels(simd, cell);
        }
        let units = self.codebook.hidden(pooled, board.to_move(), layout::contexts(board));
        in_points(self.codebook.value(units), 2 * FRACTION_BITS)
    }

    fn correct_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        dispatch!(self.level, simd => self.correct_moves_with(simd, board, moves));
    }

    #[inline(always)]
    fn correct_moves_with<S: Simd>(&mut self, simd: S, board: &Board, moves: &mut [ScoredMove]) {
        let (mover, contexts) = (board.to_move(), layout::contexts(board));
        let pooled = self.accumulator.catch_up(simd, &self.codebook, board);
        let taste = self.codebook.taste(self.codebook.hidden(pooled, mover, contexts), mover, contexts);
        for it in moves {
            let liking = self.accumulator.channels(simd, it.cell).pairwise_dot_product(taste).reduce_sum();
            it.score += in_points(liking, CELL_BITS + FRACTION_BITS);
        }
    }

    /// A cell's share is its weight in the tables, and what the network's value loses without it.
    fn shares(&mut self, board: &Board) -> Vec<Term> {
        let whole = self.correction(board, None);
        let share = |cell| {
            let value = self.tables.cell_value(board, cell) + whole - self.correction(board, Some(cell));
            Term::new(cell_name(board, cell), value).with_cells([cell])
        };
        let mut terms: Vec<Term> =
            board.empty_cells().iter().map(share).filter(|term| term.value != 0).collect();
        terms.sort_by_key(|term| -term.value.abs());
        let rest = self.evaluate(board) - terms.iter().map(|term| term.value).sum::<Score>();
        terms.push(Term::new("remainder: the initiative, and how the cells work together", rest));
        terms
    }
}

#[inline(always)]
fn in_points(fixed: i32, fraction_bits: u32) -> Score {
    ((i64::from(fixed) * i64::from(SCALE)) >> fraction_bits) as Score
}

fn cell_name(board: &Board, cell: Cell) -> String {
    let side = [!board.to_move(), board.to_move()].into_iter().max_by_key(|&side| board.threat(cell, side));
    match side.map(|side| (side, board.threat(cell, side))) {
        Some((side, threat)) if threat != Threat::None => format!("{cell}, {side}'s {threat}"),
        _ => format!("{cell}, a quiet cell"),
    }
}

impl Evaluator for Nnue {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.tables.evaluate(board) + self.correction(board, None)
    }

    #[inline]
    fn evaluate_within(&mut self, board: &Board, alpha: Score, beta: Score) -> Score {
        let rough = self.tables.evaluate(board);
        let is_clear = rough - self.lazy_margin >= beta || rough + self.lazy_margin <= alpha;
        if is_clear { rough } else { rough + self.correction(board, None) }
    }

    #[inline]
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        self.tables.score_moves(board, moves);
        self.correct_moves(board, moves);
    }

    fn reset(&mut self, board: &Board) {
        self.tables.reset(board);
        self.accumulator.forget();
        // Built now, so that a search never has to build it again on its way back up.
        self.correct_moves(board, &mut []);
    }

    #[inline]
    fn make(&mut self, board: &Board, cell: Cell) {
        self.tables.make(board, cell);
        self.accumulator.push(cell, !board.to_move());
    }

    #[inline]
    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.tables.unmake(board, cell);
        self.accumulator.pop();
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let Subject::Move(cell) = subject else { return self.shares(board) };
        let mut terms = self.tables.explain(board, subject);
        let correction = self.score_move(board, cell) - self.tables.score_move(board, cell);
        terms.push(Term::new("the network's correction", correction).with_cells([cell]));
        terms
    }

    fn scale(&self) -> Score {
        SCALE
    }

    fn move_scale(&self) -> Score {
        SCALE
    }
}
