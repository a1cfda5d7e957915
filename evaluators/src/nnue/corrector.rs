//! The network at work on a game: what it adds to the tables' scores.

use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use once_cell::sync::OnceCell;
use wuzi_board::{Board, Cell, Rule};

use super::accumulator::Accumulator;
use super::codebook::Codebook;
use super::head::Units;
use super::threats::Threats;
use super::vector::{CELL_BITS, FRACTION_BITS, Vector};
use super::{Network, instructions, layout};
use crate::pattern::SCALE;
use crate::{Appraisal, Options, Score, ScoredMove, SetupError};

/// All of `nnue` that runs on SIMD.
pub struct Corrector {
    codebook: Arc<Codebook>,
    accumulator: Box<Accumulator>,
    /// Those of the position with this key. Its moves are usually scored straight after its value.
    units: Option<(u64, Units)>,
    /// Of the same position.
    threats: Box<Threats>,
    level: Level,
}

impl Corrector {
    /// With this network, or else the built-in one, on the instructions that `simd=` names.
    pub fn new(
        network: Option<&Network>,
        rule: Rule,
        options: &mut Options,
    ) -> Result<Corrector, SetupError> {
        static BUILT_IN: [OnceCell<Arc<Codebook>>; Rule::ALL.len()] = [const { OnceCell::new() }; _];
        let lay_out = |network: &Network| Arc::new(Codebook::new(network, rule));
        let built_in = || Arc::clone(BUILT_IN[rule as usize].get_or_init(|| lay_out(&Network::built_in())));
        Ok(Corrector {
            level: instructions::chosen(options)?,
            codebook: network.map_or_else(built_in, lay_out),
            accumulator: Box::new(Accumulator::new()),
            units: None,
            threats: Box::new(Threats::new()),
        })
    }

    /// Starts again from this position.
    pub fn reset(&mut self, board: &Board) {
        self.accumulator.forget();
        self.units = None;
        // Built now, so that a search never has to build it again on its way back up.
        self.correct_moves(board, &mut []);
    }

    /// Notes the stone that was just placed on `cell`.
    #[inline]
    pub fn make(&mut self, board: &Board, cell: Cell) {
        self.accumulator.push(cell, !board.to_move());
    }

    /// Notes that the last stone is lifted.
    #[inline]
    pub fn unmake(&mut self) {
        self.accumulator.pop();
    }

    /// What the network adds to the position's score, and how sure it is, if it were blind to the cell `hidden`.
    pub fn correction(&mut self, board: &Board, hidden: Option<Cell>) -> Appraisal {
        dispatch!(self.level, simd => self.correction_with(simd, board, hidden))
    }

    #[inline(always)]
    fn correction_with<S: Simd>(&mut self, simd: S, board: &Board, hidden: Option<Cell>) -> Appraisal {
        self.accumulator.catch_up(simd, &self.codebook, board);
        let units = self.units(simd, board, hidden);
        let [value, risk, promise] = self.codebook.head.outputs(simd, &units);
        Appraisal {
            score: in_points(value, 2 * FRACTION_BITS),
            risk: in_quarters(risk),
            promise: in_quarters(promise),
        }
    }

    /// Adds the network's part to each move's score.
    pub fn correct_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        dispatch!(self.level, simd => self.correct_moves_with(simd, board, moves));
    }

    #[inline(always)]
    fn correct_moves_with<S: Simd>(&mut self, simd: S, board: &Board, moves: &mut [ScoredMove]) {
        self.accumulator.catch_up(simd, &self.codebook, board);
        let units = self.units(simd, board, None);
        let policy = self.codebook.head.policy(simd, &units, board.to_move(), layout::contexts(board));
        for it in moves {
            let surroundings = self.accumulator.surroundings(simd, &self.codebook, it.cell);
            let score =
                policy.score(self.accumulator.sums(it.cell), surroundings, self.threats.state(it.cell));
            it.score += in_points(score, CELL_BITS + FRACTION_BITS);
        }
    }

    /// Once the accumulator has caught up.
    #[inline(always)]
    fn units<S: Simd>(&mut self, simd: S, board: &Board, hidden: Option<Cell>) -> Units {
        if let Some((key, units)) = self.units
            && (key, hidden) == (board.key(), None)
        {
            return units;
        }
        let (mut pool, mut cells) = (*self.accumulator.pool(), board.forcing_cells());
        if let Some(cell) = hidden {
            pool = self.accumulator.pool_without(simd, &self.codebook, cell);
            cells.remove(cell);
        }
        let threats = match &self.codebook.branch {
            Some(branch) => branch.pool(simd, &self.accumulator, board, cells, &mut self.threats),
            None => Vector::default(),
        };
        let units = self.codebook.head.units(simd, &pool, threats, board.to_move(), layout::contexts(board));
        self.units = hidden.is_none().then_some((board.key(), units));
        units
    }
}

#[inline(always)]
fn in_points(fixed: i32, fraction_bits: u32) -> Score {
    ((i64::from(fixed) * i64::from(SCALE)) >> fraction_bits) as Score
}

#[inline(always)]
fn in_quarters(output: i32) -> i8 {
    const SHIFT: u32 = 2 * FRACTION_BITS - 2;
    ((output + (1 << SHIFT) / 2) >> SHIFT).clamp(i8::MIN.into(), i8::MAX.into()) as i8
}
