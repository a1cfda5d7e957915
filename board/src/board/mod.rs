//! The position, and the questions that it answers.

mod history;
mod make;
mod setup;
mod tally;
mod zobrist;

use std::fmt;

pub use history::Change;
use history::History;
use tally::Tally;

use crate::line::Lines;
use crate::prospect::Summaries;
use crate::shape_table::ShapeTable;
use crate::{
    ByCell, ByColor, Cell, CellSet, Color, Direction, Outcome, Prospect, Rule, Shape, Threat, Window,
};

/// A position with the moves that led to it.
///
/// Every empty cell's shapes and threats are kept up to date as stones come and go. A move touches
/// only the cells on its four lines, and allocates nothing.
#[derive(Clone)]
pub struct Board {
    size: usize,
    rule: Rule,
    shape_table: &'static ShapeTable,
    summaries: Summaries,
    cells: CellSet,
    lines: Lines,
    stones: ByColor<CellSet>,
    stone_count: usize,
    prospects: Box<ByCell<Prospect>>,
    tally: Tally,
    to_move: Color,
    key: u64,
    outcome: Option<Outcome>,
    history: History,
}

impl Board {
    /// The width and height.
    #[inline]
    pub fn size(&self) -> usize {
        self.size
    }

    /// The rule in force.
    #[inline]
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    #[inline]
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The Zobrist key of the stones and the side to move. It is the same on every machine.
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// What [`key`](Board::key) will be once the mover has played `cell`.
    #[inline]
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key_after_line(&[cell])
    }

    /// What [`key`](Board::key) will be once these moves have been played.
    #[inline]
    pub fn key_after_line(&self, line: &[Cell]) -> u64 {
        let moves = line.iter().zip([self.to_move, !self.to_move].into_iter().cycle());
        moves.fold(self.key, |key, (&cell, color)| key ^ zobrist::stone(cell, color) ^ zobrist::WHITE_TO_MOVE)
    }

    /// How the game ended, if it has.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether the cell lies on this board.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        cell.x() < self.size && cell.y() < self.size
    }

    /// The middle cell; on an even board, the one that opening lists count from.
    #[inline]
    pub fn center(&self) -> Cell {
        Cell::from_top(self.size / 2, self.size / 2, self.size).expect("the size was checked")
    }

    /// The square of a cell's distance from the centre, by which ties between moves are broken.
    #[inline]
    pub fn off_center(&self, cell: Cell) -> usize {
        let center = self.center();
        cell.x().abs_diff(center.x()).pow(2) + cell.y().abs_diff(center.y()).pow(2)
    }

    /// The cell so many steps along a line, unless that is off the board.
    #[inline]
    pub fn step(&self, cell: Cell, direction: Direction, steps: i32) -> Option<Cell> {
        let (dx, dy) = direction.delta();
        let moved = |from: usize, by: i32| from.checked_add_signed(by as isize * steps as isize);
        Cell::new(moved(cell.x(), dx)?, moved(cell.y(), dy)?).filter(|&cell| self.contains(cell))
    }

    /// The stone on a cell.
    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Color> {
        Color::ALL.into_iter().find(|&color| self.stones[color].contains(cell))
    }

    /// One side's stones.
    #[inline]
    pub fn stones(&self, color: Color) -> CellSet {
        self.stones[color]
    }

    /// How many stones there are.
    #[inline]
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// Every cell of the board.
    #[inline]
    pub fn cells(&self) -> CellSet {
        self.cells
    }

    /// The cells without a stone.
    #[inline]
    pub fn empty_cells(&self) -> CellSet {
        self.cells - self.occupied()
    }

    /// The empty cells within two of a stone, or the centre of an empty board.
    #[inline]
    pub fn near_cells(&self) -> CellSet {
        if self.stone_count == 0 {
            return CellSet::from_iter([self.center()]);
        }
        self.occupied().spread_by_two() & self.empty_cells()
    }

    #[inline]
    fn occupied(&self) -> CellSet {
        self.stones[Color::Black] | self.stones[Color::White]
    }

    /// Whether the cell is on the board and has no stone.
    #[inline]
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.contains(cell) && self.stone(cell).is_none()
    }

    /// Whether the cell is empty, and no foul for the side to move.
    #[inline]
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.is_empty(cell) && !self.is_forbidden(cell)
    }

    /// Whether the side to move would foul on this cell.
    #[inline]
    pub fn is_forbidden(&self, cell: Cell) -> bool {
        self.rule.has_fouls(self.to_move) && self.foul(cell).is_some()
    }

    /// The eleven cells of a line around a cell of the board, as bits.
    #[inline]
    pub fn window(&self, cell: Cell, direction: Direction) -> Window {
        self.lines.window(cell, direction)
    }

    /// The shape that `color` has with a stone at the window's centre, under this board's rule.
    #[inline]
    pub fn shape_in(&self, window: Window, color: Color) -> Shape {
        self.shape_table.shape(window, color)
    }

    /// What each side would make on a cell, straight from the cache.
    #[inline]
    pub fn prospect(&self, cell: Cell) -> Prospect {
        self.prospects[cell]
    }

    /// What `color` would make on a cell. Suspects are settled, and a foul makes nothing.
    #[inline]
    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        match self.prospects[cell].threat(color) {
            Threat::Suspect => self.confirmed_threat(cell),
            threat => threat,
        }
    }

    /// The same as a player would name it. `X_X*X_X` wins as an open four does, but is a double four.
    pub fn named_threat(&self, cell: Cell, color: Color) -> Threat {
        let is_straight = |direction| {
            let is_own =
                |steps| self.step(cell, direction, steps).and_then(|it| self.stone(it)) == Some(color);
            let run = |way: i32| (1..).take_while(|steps| is_own(way * steps)).count();
            self.prospects[cell].shape(color, direction) == Shape::OpenFour && run(-1) + run(1) == 3
        };
        match self.threat(cell, color) {
            Threat::OpenFour if !Direction::ALL.into_iter().any(is_straight) => Threat::DoubleFour,
            threat => threat,
        }
    }

    /// The cells where `color`'s cached threat [is major](Threat::is_major), suspects included.
    #[inline]
    pub fn major_threats(&self, color: Color) -> &CellSet {
        self.tally.cells(color)
    }

    /// The cells where either side's cached threat is an open three or more.
    #[inline(always)]
    pub fn forcing_cells(&self) -> CellSet {
        // The compiler makes vectors of a loop of this fixed length.
        const RUN: usize = 16;
        let mut cells = CellSet::EMPTY;
        for (y, row) in self.prospects.rows()[..self.size].iter().enumerate() {
            for (run, prospects) in row.as_chunks::<RUN>().0[..self.size.div_ceil(RUN)].iter().enumerate() {
                let mut bits = 0;
                for (x, prospect) in prospects.iter().enumerate() {
                    bits |= u32::from(prospect.is_forcing()).wrapping_neg() & 1 << x;
                }
                cells.insert_row(y, bits << (RUN * run));
            }
        }
        cells
    }

    /// On how many cells `color`'s cached threat is this major one. Lesser threats count as 0.
    #[inline]
    pub fn threat_count(&self, color: Color, threat: Threat) -> usize {
        self.tally.count(color, threat)
    }

    /// The strongest of `color`'s cached major threats, or [`Threat::None`].
    #[inline]
    pub fn strongest_threat(&self, color: Color) -> Threat {
        self.tally.strongest(color)
    }

    /// The cells on which `color`'s cached threat is this major one.
    #[inline]
    pub fn threat_cells(&self, color: Color, threat: Threat) -> impl Iterator<Item = Cell> {
        let cells = self.major_threats(color).iter();
        cells
            .filter(move |&cell| self.prospects[cell].threat(color) == threat)
            .take(self.threat_count(color, threat))
    }

    /// The stones of a winning row, from one end to the other; none if there is no such row.
    pub fn winning_row(&self) -> Vec<Cell> {
        Color::ALL.into_iter().find_map(|color| self.five_of(color)).unwrap_or_default()
    }

    fn five_of(&self, color: Color) -> Option<Vec<Cell>> {
        let mut lines =
            self.stones[color].iter().flat_map(|cell| Direction::ALL.map(|direction| (cell, direction)));
        let (end, direction) = lines
            .find(|&(cell, direction)| self.shape_in(self.window(cell, direction), color) == Shape::Five)?;
        let own = |steps| self.step(end, direction, steps).filter(|&cell| self.stones[color].contains(cell));
        Some((0..).map_while(own).collect())
    }
}

/// A plain diagram: `X` for Black, `O` for White.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |y| (0..self.size).filter_map(move |x| Cell::new(x, y));
        let margin = self.size.to_string().len();
        for y in (0..self.size).rev() {
            write!(f, "{:margin$}", y + 1)?;
            row(y).try_for_each(|cell| write!(f, " {}", self.stone(cell).map_or('.', Color::symbol)))?;
            writeln!(f)?;
        }
        write!(f, "{:margin$}", "")?;
        row(0).try_for_each(|cell| write!(f, " {}", cell.column_letter()))?;
        writeln!(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, {} to move\n{self}", self.rule, self.to_move)
    }
}
