//! A position as the layers read it, from the mover's side.

use wuzi_board::{Board, Cell, CellSet, Direction};
use wuzi_evaluators::nnue::layout;
use wuzi_evaluators::nnue::line::{Grid, HalfLine, REACH};

use super::column::Rows;

/// Regions along each side of the board.
const REGIONS: usize = 3;
/// Leaves room for a ray's reach beyond each edge.
const STRIDE: usize = 32;
/// Stands for a cell that has no row.
const ABSENT: u16 = u16::MAX;

pub(super) struct Position<'a> {
    pub board: &'a Board,
    grid: Grid,
    /// Of each row.
    pub cells: Vec<Cell>,
    threats: usize,
    rows: Vec<u16>,
    pub contexts: [usize; 3],
}

impl<'a> Position<'a> {
    /// With a row for each of these cells, and for each threat's.
    pub(super) fn new(board: &'a Board, grid: Grid, wanted: CellSet) -> Self {
        let threats = board.forcing_cells();
        let mut cells = Vec::with_capacity((wanted | threats).len());
        threats.iter().chain(wanted - threats).for_each(|cell| cells.push(cell));
        let mut rows = vec![ABSENT; STRIDE * STRIDE];
        (0..).zip(&cells).for_each(|(row, &cell)| rows[place(cell)] = row);
        Position { board, grid, cells, threats: threats.len(), rows, contexts: layout::contexts(board) }
    }

    #[inline(always)]
    pub(super) fn count(&self, rows: Rows) -> usize {
        match rows {
            Rows::Board => 1,
            Rows::Regions => REGIONS * REGIONS,
            Rows::Threats => self.threats,
            Rows::Cells => self.cells.len(),
        }
    }

    /// The row of one of the moves.
    #[inline(always)]
    pub(super) fn row(&self, cell: Cell) -> usize {
        self.rows[place(cell)].into()
    }

    /// The region that holds a row's cell. Turns and mirrors take a region to a region.
    #[inline(always)]
    pub(super) fn region(&self, row: usize) -> usize {
        let (cell, size) = (self.cells[row], self.board.size());
        let third = |at: usize| (2 * at + 1) * REGIONS / (2 * size);
        third(cell.y()) * REGIONS + third(cell.x())
    }

    /// The rows of the cells around this row's, by their distance from it. One without a row has a number beyond all.
    #[inline(always)]
    pub(super) fn neighbours(&self, row: usize) -> impl Fn(isize, isize) -> usize {
        // With a window of a known length, no constant distance needs a check.
        const MIDDLE: usize = REACH * (STRIDE + 1);
        let window = &self.rows[place(self.cells[row]) - MIDDLE..][..=2 * MIDDLE];
        #[inline(always)]
        move |dx, dy| window[MIDDLE.wrapping_add_signed(dy * STRIDE as isize + dx)].into()
    }

    /// What lies on the rays of a row's cell, against a direction and along it.
    #[inline(always)]
    pub(super) fn halves(&self, row: usize, direction: Direction) -> [HalfLine; 2] {
        self.grid.sight(self.cells[row], direction).halves()
    }
}

#[inline(always)]
fn place(cell: Cell) -> usize {
    (cell.y() + REACH) * STRIDE + cell.x() + REACH
}
