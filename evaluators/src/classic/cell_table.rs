//! What each side would make on each empty cell, kept up to date as stones come and go.

use wuzi_board::{Board, ByCell, ByColor, Cell, Color, Direction, Rule, Window};

use super::pair_table::PairTable;
use crate::Score;

/// What an evaluator makes of a cell, from its readings of the cell's four lines.
pub(super) trait CellScorer {
    /// May ask the board only about those lines.
    fn worth(&self, board: &Board, cell: Cell, color: Color, lines: [u8; 4]) -> Score;
}

/// One cell of the table. A cell with a stone has the default, which is worth nothing.
#[derive(Clone, Copy, Default)]
struct Entry {
    /// A byte for each direction, in one word so that it stays in a register.
    lines: ByColor<u32>,
    worth: ByColor<Score>,
}

impl Entry {
    #[inline]
    fn black_lead(&self) -> Score {
        self.worth[Color::Black] - self.worth[Color::White]
    }
}

/// A stone changes its own cell, and at most five on each of eight rays.
const MAX_CHANGES: usize = 1 + 8 * Window::REACH as usize;

pub(super) struct CellTable<S> {
    pub scorer: S,
    readings: PairTable,
    entries: Box<ByCell<Entry>>,
    /// Black's worth less White's, over all cells.
    black_lead: Score,
    /// The entries that moves overwrote, oldest first.
    overwritten: Vec<(Entry, Cell)>,
    /// The length of `overwritten` and the lead, before each move.
    moves: Vec<(usize, Score)>,
}

impl<S: CellScorer> CellTable<S> {
    /// Sets aside room for a whole game, so that no move allocates.
    pub fn new(readings: PairTable, scorer: S, size: usize) -> CellTable<S> {
        CellTable {
            scorer,
            readings,
            entries: Box::default(),
            black_lead: 0,
            overwritten: Vec::with_capacity(size * size * MAX_CHANGES),
            moves: Vec::with_capacity(size * size),
        }
    }

    #[inline]
    pub fn worth(&self, cell: Cell, color: Color) -> Score {
        self.entries[cell].worth[color]
    }

    /// One side's worth less the other's, over all empty cells.
    #[inline]
    pub fn lead(&self, color: Color) -> Score {
        if color == Color::Black { self.black_lead } else { -self.black_lead }
    }

    pub fn reset(&mut self, board: &Board) {
        self.overwritten.clear();
        self.moves.clear();
        board.cells().iter().for_each(|cell| self.entries[cell] = Entry::default());
        self.black_lead = 0;
        for cell in board.empty_cells() {
            for direction in Direction::ALL {
                self.reread(board, cell, direction);
            }
        }
    }

    #[inline]
    pub fn make(&mut self, board: &Board, stone: Cell) {
        self.moves.push((self.overwritten.len(), self.black_lead));
        let covered = std::mem::take(&mut self.entries[stone]);
        self.black_lead -= covered.black_lead();
        self.overwritten.push((covered, stone));

        // Written out, so that each line is compiled for its own direction.
        self.reread_line(board, stone, Direction::Row);
        self.reread_line(board, stone, Direction::Column);
        self.reread_line(board, stone, Direction::Rising);
        self.reread_line(board, stone, Direction::Falling);
    }

    #[inline]
    pub fn unmake(&mut self, board: &Board) {
        let Some((start, black_lead)) = self.moves.pop() else { return self.reset_one_move_back(board) };
        self.black_lead = black_lead;
        for (entry, cell) in self.overwritten.drain(start..) {
            self.entries[cell] = entry;
        }
    }

    /// For a stone that was already there at the last reset.
    #[cold]
    fn reset_one_move_back(&mut self, board: &Board) {
        let mut before = board.clone();
        before.unmake();
        self.reset(&before);
    }

    #[inline(always)]
    fn reread_line(&mut self, board: &Board, stone: Cell, direction: Direction) {
        // A fifth cell matters only where it can turn a five into an overline.
        let in_reach = if board.rule() == Rule::Freestyle { 0b011_1111_1110 } else { 0b111_1111_1111 };
        for steps in Window::steps(board.window(stone, direction).empty() & in_reach) {
            let Some(cell) = board.step(stone, direction, steps) else { continue };
            let before = self.reread(board, cell, direction);
            self.overwritten.push((before, cell));
        }
    }

    /// Brings one line of a cell up to date, and gives the entry as it was.
    #[inline(always)]
    fn reread(&mut self, board: &Board, cell: Cell, direction: Direction) -> Entry {
        let (before, readings) = (self.entries[cell], self.readings.get(board.window(cell, direction)));
        let shift = 8 * direction as u32;
        let lines = ByColor::from_fn(|color| {
            before.lines[color] & !(0xff << shift) | u32::from(readings[color]) << shift
        });
        let worth = |color| self.scorer.worth(board, cell, color, lines[color].to_le_bytes());
        let after = Entry { lines, worth: ByColor::new(worth(Color::Black), worth(Color::White)) };
        self.black_lead += after.black_lead() - before.black_lead();
        self.entries[cell] = after;
        before
    }
}
