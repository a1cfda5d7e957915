//! Counting win lines.

use wuzi_board::{Board, ByColor, Cell, CellSet, Color};

use super::weights::{Sheet, Weight, Weights};
use super::win_lines::WinLines;
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

static SHEET: Sheet = Sheet {
    evaluator: "lines",
    introduction: "A win line is five cells in a row. It is live for a side if it holds only that side's stones.\n\
                   Live lines with the same number of stones are taken in pairs, with at most one left over.",
    weights: &[
        Weight::new("five", 100_000, "each full line: the game is won"),
        Weight::new("double four", 10_000, "each pair of 4-stone lines"),
        Weight::new("single four", 5_000, "a 4-stone line left over"),
        Weight::new("double three", 2_000, "each pair of 3-stone lines"),
        Weight::new("single three", 1_000, "a 3-stone line left over"),
        Weight::new("double two", 500, "each pair of 2-stone lines"),
        Weight::new("single two", 200, "a 2-stone line left over"),
        Weight::new("one", 10, "each 1-stone line"),
    ],
};

/// The stones in one win line, and those just beyond its ends that would make it an overline.
#[derive(Clone, Copy, Default)]
struct Line {
    stones: ByColor<u8>,
    overhang: ByColor<u8>,
}

impl Line {
    /// How many stones `color` has in the line if it is live for that side, and otherwise 0.
    #[inline]
    fn live_stones(self, color: Color) -> usize {
        usize::from(self.stones[color]) * usize::from(self.stones[!color] | self.overhang[color] == 0)
    }

    /// The line with a stone more (`change` 1) or less (-1), in it or beside it.
    #[inline]
    fn changed(mut self, color: Color, is_inside: bool, change: i8) -> Line {
        let count = if is_inside { &mut self.stones[color] } else { &mut self.overhang[color] };
        *count = count.wrapping_add_signed(change);
        self
    }
}

/// How many live lines each side has, by their number of stones. Place 0 gathers all other lines.
#[derive(Clone, Copy, Default)]
struct Census(ByColor<[i32; 6]>);

impl Census {
    #[inline]
    fn revise(&mut self, before: Line, after: Line) {
        for color in Color::ALL {
            self.0[color][before.live_stones(color)] -= 1;
            self.0[color][after.live_stones(color)] += 1;
        }
    }
}

/// Counts the rows of five cells that each side can still fill, by how many stones they hold.
pub struct Lines {
    weights: Weights,
    /// The weights of a single line and of a pair, by the number of stones.
    worth: [(Score, Score); 6],
    table: &'static WinLines,
    exact_five: ByColor<bool>,
    lines: Vec<Line>,
    census: Census,
}

impl Lines {
    /// Makes the evaluator, with the setup's weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Lines, SetupError> {
        let weights = SHEET.load(setup)?;
        let each = |name| (weights.get(name), 2 * weights.get(name));
        let paired = |name| (weights.get(&format!("single {name}")), weights.get(&format!("double {name}")));
        let table = WinLines::of(setup.size());
        Ok(Lines {
            worth: [(0, 0), each("one"), paired("two"), paired("three"), paired("four"), each("five")],
            weights,
            table,
            exact_five: ByColor::from_fn(|color| setup.rule().needs_exact_five(color)),
            lines: vec![Line::default(); table.cells().len()],
            census: Census::default(),
        })
    }

    /// The lines that a stone changes, each with whether the stone is inside it.
    #[inline]
    fn touched(&self, cell: Cell, color: Color) -> impl Iterator<Item = (usize, bool)> + use<> {
        let table = self.table;
        let beside = table.beside(cell).take(if self.exact_five[color] { usize::MAX } else { 0 });
        table.through(cell).map(|line| (line, true)).chain(beside.map(|line| (line, false)))
    }

    #[inline]
    fn count_stone(&mut self, cell: Cell, color: Color, change: i8) {
        self.touched(cell, color).for_each(|(line, is_inside)| {
            let before = self.lines[line];
            self.lines[line] = before.changed(color, is_inside, change);
            self.census.revise(before, self.lines[line]);
        });
    }

    #[inline]
    fn census_after(&self, cell: Cell, color: Color) -> Census {
        let mut census = self.census;
        self.touched(cell, color).for_each(|(line, is_inside)| {
            census.revise(self.lines[line], self.lines[line].changed(color, is_inside, 1));
        });
        census
    }

    #[inline]
    fn value(&self, census: &Census, color: Color, stones: usize) -> Score {
        let (count, (single, double)) = (census.0[color][stones], self.worth[stones]);
        count / 2 * double + count % 2 * single
    }

    #[inline]
    fn lead(&self, census: &Census, color: Color) -> Score {
        (1..=5).map(|stones| self.value(census, color, stones) - self.value(census, !color, stones)).sum()
    }

    fn position_terms(&self, board: &Board, color: Color, stones: usize, sign: Score) -> Vec<Term> {
        let live: Vec<usize> =
            (0..self.lines.len()).filter(|&line| self.lines[line].live_stones(color) == stones).collect();
        let (single, double) = self.worth[stones];
        let term = |name: String, lines: &[usize], per_count: usize, weight: Score| {
            let term = Term::counted(name, (lines.len() / per_count) as i32, sign * weight);
            (!lines.is_empty()).then(|| self.lit(term, board, color, lines))
        };
        if !(2..=4).contains(&stones) {
            return Vec::from_iter(term(format!("{color}'s {stones}-stone lines"), &live, 1, single));
        }
        let (paired, odd) = live.split_at(live.len() / 2 * 2);
        let pairs = term(format!("{color}'s pairs of {stones}-stone lines"), paired, 2, double);
        pairs
            .into_iter()
            .chain(term(format!("{color}'s single {stones}-stone line"), odd, 1, single))
            .collect()
    }

    fn move_term(&self, board: &Board, cell: Cell, color: Color, stones: usize, sign: Score) -> Option<Term> {
        let (mover, before) = (board.to_move(), self.census);
        let after = self.census_after(cell, mover);
        let counts = |line: Line| line.live_stones(color) == stones;
        let joins_or_leaves = |&(line, is_inside): &(usize, bool)| {
            counts(self.lines[line]) != counts(self.lines[line].changed(mover, is_inside, 1))
        };
        let lines: Vec<usize> =
            self.touched(cell, mover).filter(joins_or_leaves).map(|(line, _)| line).collect();
        let (from, to) = (before.0[color][stones], after.0[color][stones]);
        let name = format!("{color}'s {stones}-stone lines go from {from} to {to}");
        let gain = self.value(&after, color, stones) - self.value(&before, color, stones);
        let mut term = self.lit(Term::new(name, sign * gain), board, color, &lines);
        term.cells.insert(0, cell);
        (from != to).then_some(term)
    }

    /// Gives a term its lines, and `color`'s stones in them.
    fn lit(&self, term: Term, board: &Board, color: Color, lines: &[usize]) -> Term {
        let lines = lines.iter().map(|&line| self.table.cells()[line]);
        let cells: CellSet = lines.clone().flatten().collect();
        term.with_cells(cells & board.stones(color)).with_lines(lines.map(Vec::from))
    }
}

impl Evaluator for Lines {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.lead(&self.census, board.to_move())
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let (mover, now) = (board.to_move(), self.evaluate(board));
        for it in moves {
            it.score = self.lead(&self.census_after(it.cell, mover), mover) - now;
        }
    }

    fn reset(&mut self, board: &Board) {
        self.lines.fill(Line::default());
        self.census = Census::default();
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
        let mut terms = Vec::new();
        for (color, sign) in [(board.to_move(), 1), (!board.to_move(), -1)] {
            for stones in (1..=5).rev() {
                match subject {
                    Subject::Position => terms.extend(self.position_terms(board, color, stones, sign)),
                    Subject::Move(cell) => terms.extend(self.move_term(board, cell, color, stones, sign)),
                }
            }
        }
        terms
    }

    fn scale(&self) -> Score {
        2500
    }

    fn weights(&self) -> Option<String> {
        Some(self.weights.to_toml())
    }
}
