//! Move generation and move ordering.

use wuzi_board::{Board, ByCell, Cell, CellSet, Color, Threat};
use wuzi_evaluators::{Evaluator, Score, ScoredMove};

use crate::forced;

/// The cells that the mover may choose among.
#[non_exhaustive]
pub struct Candidates {
    /// At least one, while some empty cell is not banned.
    pub cells: CellSet,
    /// A five is at stake, so any move that is left out is no better than these.
    pub forced: bool,
}

impl Candidates {
    /// The legal cells within two of a stone. `tactics` narrows them to a five, or else to the block of one.
    #[inline]
    pub fn of(board: &Board, tactics: bool, banned: CellSet) -> Candidates {
        let allowed = |cells: CellSet| Some(without_fouls(board, cells - banned)).filter(|it| !it.is_empty());
        let forced = tactics && Color::ALL.into_iter().any(|color| forced::has_five(board, color));
        if forced && let Some(cells) = forced::fives(board).find_map(allowed) {
            return Candidates { cells, forced };
        }
        let cells = allowed(board.near_cells()).or_else(|| allowed(board.empty_cells()));
        Candidates { cells: cells.unwrap_or_else(|| board.empty_cells() - banned), forced }
    }

    /// Whether a position is proven lost if all of these lose.
    #[inline]
    pub fn hold_every_defence(&self, board: &Board) -> bool {
        self.forced || (without_fouls(board, board.empty_cells()) - self.cells).is_empty()
    }
}

#[inline]
pub(crate) fn without_fouls(board: &Board, mut cells: CellSet) -> CellSet {
    let mover = board.to_move();
    if board.threat_count(mover, Threat::Suspect) > 0 {
        let fouls = board.threat_cells(mover, Threat::Suspect).filter(|&cell| board.is_forbidden(cell));
        fouls.for_each(|cell| cells.remove(cell));
    }
    cells
}

/// Sorts cells by an evaluator's move scores. It keeps its buffers, so that a node allocates nothing.
pub(crate) struct Ranking {
    /// Which cell wins a tie: the one that is earlier here.
    tie_order: Vec<Cell>,
    place_in_tie: ByCell<u16>,
    scored: Vec<ScoredMove>,
    /// A score above a place in `tie_order`, so that the best move has the least key.
    keys: Vec<u64>,
}

impl Ranking {
    /// Ties go to the cell nearest the centre, or as the seed shuffles them.
    pub fn new(board: &Board, seed: Option<u64>) -> Ranking {
        let mut tie_order: Vec<Cell> = board.cells().iter().collect();
        match seed {
            Some(seed) => tie_order.sort_by_cached_key(|&cell| dice(seed, cell).u64(..)),
            None => tie_order.sort_by_key(|&cell| board.off_center(cell)),
        }
        let mut place_in_tie = ByCell::filled(0);
        tie_order.iter().zip(0..).for_each(|(&cell, place)| place_in_tie[cell] = place);
        let most = tie_order.len();
        Ranking { tie_order, place_in_tie, scored: Vec::with_capacity(most), keys: Vec::with_capacity(most) }
    }

    /// Asks the evaluator about these cells. The scores may be changed before [`best`](Ranking::best).
    pub fn score(
        &mut self,
        board: &Board,
        evaluator: &mut impl Evaluator,
        cells: CellSet,
    ) -> &mut [ScoredMove] {
        self.scored.clear();
        self.scored.extend(cells.iter().map(ScoredMove::from));
        evaluator.score_moves(board, &mut self.scored);
        &mut self.scored
    }

    /// Up to `count` of the cells that were last scored, best first.
    pub fn best(&mut self, count: usize) -> impl Iterator<Item = Cell> {
        let shortfall = |score: Score| u64::from(Score::MAX.abs_diff(score));
        let key = |it: &ScoredMove| shortfall(it.score) << 16 | u64::from(self.place_in_tie[it.cell]);
        self.keys.clear();
        self.keys.extend(self.scored.iter().map(key));
        if self.keys.len() > count {
            self.keys.select_nth_unstable(count);
            self.keys.truncate(count);
        }
        self.keys.sort_unstable();
        self.keys.iter().map(|&key| self.tie_order[usize::from(key as u16)])
    }
}

/// Random numbers that depend on the seed and the cell alone, the same on every machine.
pub(crate) fn dice(seed: u64, cell: Cell) -> fastrand::Rng {
    let mixed = fastrand::Rng::with_seed(seed).u64(..);
    fastrand::Rng::with_seed(mixed ^ fastrand::Rng::with_seed(cell.index() as u64).u64(..))
}
