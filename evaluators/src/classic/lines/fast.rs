//! `lines`, kept up to date. A stone touches at most 28 win lines, so only those are counted again.

use wuzi_board::{Board, ByColor, Cell, Color};

use super::PlainLines;
use super::index::LineIndex;
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

/// The stones in one win line, and those just beyond its ends that would make it an overline.
#[derive(Clone, Copy, Default)]
struct Tally {
    stones: ByColor<u8>,
    overhang: ByColor<u8>,
}

impl Tally {
    /// How many stones `color` has in the line if it is live for that side, and otherwise 0.
    #[inline]
    fn live_stones(self, color: Color) -> usize {
        usize::from(self.stones[color]) * usize::from(self.stones[!color] | self.overhang[color] == 0)
    }

    /// The line with a stone more (`change` 1) or less (-1), in it or beside it.
    #[inline]
    fn changed(mut self, color: Color, is_inside: bool, change: i8) -> Tally {
        let count = if is_inside { &mut self.stones[color] } else { &mut self.overhang[color] };
        *count = count.wrapping_add_signed(change);
        self
    }
}

/// How many live lines each side has, by their number of stones. Place 0 gathers all other lines.
#[derive(Clone, Copy, Default)]
struct LineCounts(ByColor<[i32; 6]>);

impl LineCounts {
    #[inline]
    fn revise(&mut self, before: Tally, after: Tally) {
        for color in Color::ALL {
            self.0[color][before.live_stones(color)] -= 1;
            self.0[color][after.live_stones(color)] += 1;
        }
    }
}

/// Counts the rows of five cells that each side can still fill, by how many stones they hold.
pub struct Lines {
    plain: PlainLines,
    index: &'static LineIndex,
    exact_five: ByColor<bool>,
    lines: Vec<Tally>,
    counts: LineCounts,
}

impl Lines {
    /// Makes the evaluator, with the setup's weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Lines, SetupError> {
        let index = LineIndex::of(setup.size());
        Ok(Lines {
            plain: PlainLines::new(setup)?,
            index,
            exact_five: ByColor::from_fn(|color| setup.rule().needs_exact_five(color)),
            lines: vec![Tally::default(); index.line_count()],
            counts: LineCounts::default(),
        })
    }

    /// The lines that a stone changes, each with whether the stone is inside it.
    #[inline]
    fn touched(&self, cell: Cell, color: Color) -> impl Iterator<Item = (usize, bool)> + use<> {
        let index = self.index;
        let beside = index.beside(cell).take(if self.exact_five[color] { usize::MAX } else { 0 });
        index.through(cell).map(|line| (line, true)).chain(beside.map(|line| (line, false)))
    }

    #[inline]
    fn count_stone(&mut self, cell: Cell, color: Color, change: i8) {
        self.touched(cell, color).for_each(|(line, is_inside)| {
            let before = self.lines[line];
            self.lines[line] = before.changed(color, is_inside, change);
            self.counts.revise(before, self.lines[line]);
        });
    }

    #[inline]
    fn counts_after(&self, cell: Cell, color: Color) -> LineCounts {
        let mut counts = self.counts;
        self.touched(cell, color).for_each(|(line, is_inside)| {
            counts.revise(self.lines[line], self.lines[line].changed(color, is_inside, 1));
        });
        counts
    }

    #[inline]
    fn lead(&self, counts: &LineCounts, color: Color) -> Score {
        let worth = |color: Color, stones: usize| self.plain.worth_of(stones, counts.0[color][stones]);
        (1..=5).map(|stones| worth(color, stones) - worth(!color, stones)).sum()
    }
}

impl Evaluator for Lines {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.lead(&self.counts, board.to_move())
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let (mover, now) = (board.to_move(), self.evaluate(board));
        for it in moves {
            it.score = self.lead(&self.counts_after(it.cell, mover), mover) - now;
        }
    }

    fn reset(&mut self, board: &Board) {
        self.lines.fill(Tally::default());
        self.counts = LineCounts::default();
        board.all_stones().for_each(|(cell, color)| self.count_stone(cell, color, 1));
    }

    #[inline]
    fn make(&mut self, board: &Board, cell: Cell) {
        self.count_stone(cell, !board.to_move(), 1);
    }

    #[inline]
    fn unmake(&mut self, board: &Board, cell: Cell) {
        self.count_stone(cell, !board.to_move(), -1);
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        self.plain.explain(board, subject)
    }

    fn scale(&self) -> Score {
        self.plain.scale()
    }

    fn weights(&self) -> Option<String> {
        self.plain.weights()
    }
}
