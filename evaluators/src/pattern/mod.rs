//! `pattern`: a learned value and a learned move score for each combination of four shapes.
//!
//! It is `points` with finer shapes and fitted weights. Scores are logarithms of odds, in thousandths.

mod editable;
mod explain;
mod feature;
mod weights;

use std::sync::Arc;

pub use feature::{Feature, Perspective, Pressure};
pub use weights::{Calibration, Weights};
use wuzi_board::{Board, ByColor, Cell, Color, Combination, Prospect, Rule};

use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

/// The score that multiplies the odds by e.
pub(crate) const SCALE: Score = 1000;
/// Twelve bits of a combination index this many without a bounds check.
const COMBINATION_SLOTS: usize = Combination::COUNT.next_power_of_two();
const FEATURE_SLOTS: usize = (Feature::COUNT + COMBINATION_SLOTS - Combination::COUNT).next_power_of_two();

/// The sum over all empty cells, for either side as the mover.
type Totals = ByColor<Score>;

/// The evaluator with learned tables.
pub struct Pattern {
    weights: Arc<Weights>,
    rule: Rule,
    tables: Box<Tables>,
    totals: Totals,
    earlier_totals: Vec<Totals>,
}

/// One rule's weights, laid out for speed.
struct Tables {
    /// By the mover.
    features: ByColor<[i16; FEATURE_SLOTS]>,
    /// By the shapes' owner, and then by the mover, so that one load serves both totals.
    cell_values: ByColor<[ByColor<i16>; COMBINATION_SLOTS]>,
}

impl Pattern {
    pub(crate) fn load(setup: &mut Setup) -> Result<Pattern, SetupError> {
        let loaded = setup.take_weights().map(Weights::from_bytes).transpose()?;
        Ok(Pattern::new(loaded.map_or_else(Weights::built_in, Arc::new), setup.rule()))
    }

    pub(crate) fn new(weights: Arc<Weights>, rule: Rule) -> Pattern {
        let mut tables = Box::new(Tables {
            features: ByColor::from_fn(|_| [0; FEATURE_SLOTS]),
            cell_values: ByColor::from_fn(|_| [ByColor::default(); COMBINATION_SLOTS]),
        });
        for mover in Color::ALL {
            let perspective = weights.of_perspective(Perspective::of(rule, mover));
            tables.features[mover][..perspective.len()].copy_from_slice(perspective);
            for shapes in Combination::all() {
                tables.cell_values[mover][shapes.index()][mover] = perspective[Feature::Own(shapes).index()];
                tables.cell_values[!mover][shapes.index()][mover] =
                    perspective[Feature::Opposing(shapes).index()];
            }
        }
        Pattern { weights, rule, tables, totals: Totals::default(), earlier_totals: Vec::with_capacity(512) }
    }

    #[inline]
    fn weight(&self, mover: Color, feature: Feature) -> Score {
        self.tables.features[mover][feature.index()].into()
    }

    /// What one empty cell adds to the mover's score.
    pub(crate) fn cell_value(&self, board: &Board, cell: Cell) -> Score {
        let of_owner =
            |owner| self.tables.cell_values[owner][board.prospect(cell).combination(owner).index()];
        Color::ALL.into_iter().map(|owner| Score::from(of_owner(owner)[board.to_move()])).sum()
    }

    /// The totals after each cell has gone from its first prospect to its second.
    #[inline]
    fn totals_after(&self, changes: impl Iterator<Item = (Prospect, Prospect)>) -> Totals {
        let mut totals = self.totals;
        for (before, after) in changes {
            for owner in Color::ALL {
                let [old, new] =
                    [before, after].map(|it| self.tables.cell_values[owner][it.combination(owner).index()]);
                totals = Totals::from_fn(|mover| {
                    totals[mover] + Score::from(new[mover]) - Score::from(old[mover])
                });
            }
        }
        totals
    }
}

impl Evaluator for Pattern {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.totals[board.to_move()] + self.weight(board.to_move(), Feature::initiative(board))
    }

    #[inline]
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let (mover, pressure) = (board.to_move(), Pressure::on_mover(board));
        for it in moves {
            let [attack, defence, timing] = Feature::of_move_under(pressure, board, it.cell);
            it.score = self.weight(mover, attack) + self.weight(mover, defence) + self.weight(mover, timing);
        }
    }

    fn reset(&mut self, board: &Board) {
        self.earlier_totals.clear();
        self.totals = Totals::default();
        self.totals = self
            .totals_after(board.empty_cells().iter().map(|cell| (Prospect::default(), board.prospect(cell))));
    }

    #[inline]
    fn make(&mut self, board: &Board, _: Cell) {
        self.earlier_totals.push(self.totals);
        self.totals =
            self.totals_after(board.changes().iter().map(|it| (it.before(), board.prospect(it.cell()))));
    }

    #[inline]
    fn unmake(&mut self, board: &Board, _: Cell) {
        // A move from before the last reset has no saved totals.
        let undone = board.changes().iter().map(|it| (board.prospect(it.cell()), it.before()));
        self.totals = self.earlier_totals.pop().unwrap_or_else(|| self.totals_after(undone));
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let weight = |feature| self.weight(board.to_move(), feature);
        match subject {
            Subject::Position => explain::position(board, weight),
            Subject::Move(cell) => explain::of_move(board, cell, weight),
        }
    }

    fn scale(&self) -> Score {
        SCALE
    }

    fn move_scale(&self) -> Score {
        SCALE
    }

    /// A learned policy knows one best move for each position, and a search needs the runners-up too.
    fn policy_temperature(&self) -> f32 {
        1.7
    }

    fn weights(&self) -> Option<String> {
        Some(editable::write(&self.weights, self.rule))
    }
}
