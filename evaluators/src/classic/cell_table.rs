//! What each side would make on each empty cell, kept up to date as stones come and go.

use wuzi_board::{Board, ByCell, ByColor, Cell, Color, Direction, Rule, Window};

use super::ray::{Ray, RayPair};
use crate::Score;

/// How an evaluator reads a line, and what it makes of a cell's four lines.
pub(super) trait Appraiser {
    /// What the evaluator remembers of one line.
    type Reading: Copy + Default;

    fn read(&self, color: Color, rays: RayPair) -> Self::Reading;

    /// May ask the board only about the four lines through the cell.
    fn worth(&self, board: &Board, cell: Cell, color: Color, lines: [Self::Reading; 4]) -> Score;
}

/// A value for each pair of rays, worked out once.
pub(super) struct PairTable<T>([[T; Ray::LIMIT]; Ray::LIMIT]);

impl<T: Copy + Default> PairTable<T> {
    pub fn new(mut value: impl FnMut(RayPair) -> T) -> PairTable<T> {
        let mut table = [[T::default(); Ray::LIMIT]; Ray::LIMIT];
        for behind in Ray::all(5) {
            for ahead in Ray::all(5) {
                table[behind.index()][ahead.index()] = value([behind, ahead]);
            }
        }
        PairTable(table)
    }

    #[inline]
    pub fn get(&self, [behind, ahead]: RayPair) -> T {
        self.0[behind.index()][ahead.index()]
    }
}

/// One cell of the table. A cell with a stone has the default, which is worth nothing.
#[derive(Clone, Copy, Default)]
struct Entry<R> {
    lines: ByColor<[R; 4]>,
    worth: ByColor<Score>,
}

impl<R> Entry<R> {
    #[inline]
    fn black_lead(&self) -> Score {
        self.worth[Color::Black] - self.worth[Color::White]
    }
}

/// A stone changes its own cell, and at most five on each of eight rays.
const MAX_CHANGES: usize = 1 + 8 * Window::REACH as usize;

pub(super) struct CellTable<A: Appraiser> {
    pub appraiser: A,
    entries: Box<ByCell<Entry<A::Reading>>>,
    /// Black's worth less White's, over all cells.
    black_lead: Score,
    /// The entries that moves overwrote, oldest first.
    overwritten: Vec<(Cell, Entry<A::Reading>)>,
    /// The length of `overwritten` and the lead, before each move.
    moves: Vec<(usize, Score)>,
}

impl<A: Appraiser> CellTable<A> {
    /// Sets aside room for a whole game, so that no move allocates.
    pub fn new(appraiser: A, size: usize) -> CellTable<A> {
        CellTable {
            appraiser,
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

    pub fn lines(&self, cell: Cell, color: Color) -> [A::Reading; 4] {
        self.entries[cell].lines[color]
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
        self.overwritten.push((stone, covered));

        // A fifth cell matters only where it can turn a five into an overline.
        let in_reach = if board.rule() == Rule::Freestyle { 0b011_1111_1110 } else { 0b111_1111_1111 };
        for direction in Direction::ALL {
            let empty = Window::steps(board.window(stone, direction).empty() & in_reach);
            for cell in empty.filter_map(|steps| board.step(stone, direction, steps)) {
                self.overwritten.push((cell, self.entries[cell]));
                self.reread(board, cell, direction);
            }
        }
    }

    #[inline]
    pub fn unmake(&mut self, board: &Board) {
        let Some((start, black_lead)) = self.moves.pop() else { return self.reset_one_move_back(board) };
        self.black_lead = black_lead;
        for (cell, entry) in self.overwritten.drain(start..) {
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
    fn reread(&mut self, board: &Board, cell: Cell, direction: Direction) {
        let (window, entry) = (board.window(cell, direction), &mut self.entries[cell]);
        self.black_lead -= entry.black_lead();
        for color in Color::ALL {
            entry.lines[color][direction as usize] = self.appraiser.read(color, Ray::pair(window, color));
            entry.worth[color] = self.appraiser.worth(board, cell, color, entry.lines[color]);
        }
        self.black_lead += entry.black_lead();
    }
}
