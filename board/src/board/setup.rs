//! Ways to come by a board.

use super::{Board, History, Tally};
use crate::line::Lines;
use crate::prospect::Summaries;
use crate::shape_table::ShapeTable;
use crate::{
    BoardError, ByCell, ByColor, Cell, CellSet, Color, DEFAULT_SIZE, Direction, MAX_SIZE, MIN_SIZE, Move,
    Outcome, Prospect, Rule, Symmetry, notation,
};

/// Room in the history for a search's passes, beyond a move on every cell.
const SPARE_TURNS: usize = 64;

impl Board {
    /// An empty board with Black to move.
    pub fn new(size: usize, rule: Rule) -> Result<Board, BoardError> {
        if !(MIN_SIZE..=MAX_SIZE).contains(&size) {
            return Err(BoardError::Size(size));
        }
        let cells: CellSet = (0..size * size).filter_map(|n| Cell::new(n % size, n / size)).collect();
        let (lines, shape_table, summaries) =
            (Lines::new(cells.iter()), ShapeTable::of(rule), Summaries::of(rule));
        let mut prospects = Box::new(ByCell::filled(Prospect::default()));
        for cell in cells {
            for direction in Direction::ALL {
                let shapes = shape_table.both(lines.window(cell, direction));
                prospects[cell] = summaries.revise(prospects[cell], direction, shapes);
            }
        }
        Ok(Board {
            size,
            rule,
            shape_table,
            summaries,
            cells,
            lines,
            stones: ByColor::default(),
            stone_count: 0,
            prospects,
            tally: Tally::default(),
            to_move: Color::Black,
            key: 0,
            outcome: None,
            history: History::with_capacity(size * size + SPARE_TURNS),
        })
    }

    /// The board after these moves, Black first.
    pub fn from_moves(size: usize, rule: Rule, moves: &[Cell]) -> Result<Board, BoardError> {
        Board::new(size, rule)?.after(moves.iter().copied())
    }

    /// This board with these moves played on it.
    pub fn after(mut self, moves: impl IntoIterator<Item: Into<Move>>) -> Result<Board, BoardError> {
        for (number, turn) in (1..).zip(moves) {
            self.play_turn(turn.into()).map_err(|error| error.at_move(number))?;
        }
        Ok(self)
    }

    /// The board after a [move list](notation::parse_turns) such as `h8i9`.
    pub fn from_text(size: usize, rule: Rule, moves: &str) -> Result<Board, BoardError> {
        Board::new(size, rule)?.after(notation::parse_turns(moves)?)
    }

    /// A position that is set up rather than played. Its stones cannot be taken back.
    pub fn from_stones(
        size: usize,
        rule: Rule,
        stones: impl IntoIterator<Item = (Cell, Color)>,
        to_move: Color,
    ) -> Result<Board, BoardError> {
        let mut board = Board::new(size, rule)?;
        for (cell, color) in stones {
            board.check_empty(cell)?;
            board.give_turn_to(color);
            board.make(cell);
            board.history.clear();
        }
        board.give_turn_to(to_move);
        // Judged at the end, since a five may have grown into an overline meanwhile.
        board.outcome = match Color::ALL.map(|color| board.five_of(color).is_some()) {
            [true, true] => return Err(BoardError::TwoWinners),
            [true, false] => Some(Outcome::Win(Color::Black)),
            [false, true] => Some(Outcome::Win(Color::White)),
            [false, false] => board.empty_cells().is_empty().then_some(Outcome::Draw),
        };
        Ok(board)
    }

    fn give_turn_to(&mut self, color: Color) {
        if self.to_move != color {
            self.switch_sides();
        }
    }

    /// The position before any of the moves: empty, or the loose stones.
    pub fn start(&self) -> Board {
        self.at_ply(0)
    }

    /// The position after so many of the moves, or after all if there are fewer.
    pub fn at_ply(&self, ply: usize) -> Board {
        let mut board = self.clone();
        while board.ply() > ply {
            board.unmake();
        }
        board
    }

    /// Every stone with its colour, Black's first.
    pub fn all_stones(&self) -> impl Iterator<Item = (Cell, Color)> {
        Color::ALL.into_iter().flat_map(|color| self.stones[color].iter().map(move |cell| (cell, color)))
    }

    /// The same game, turned or mirrored.
    pub fn transformed(&self, symmetry: Symmetry) -> Board {
        let (start, place) = (self.start(), |cell| symmetry.apply(cell, self.size));
        let stones = start.all_stones().map(|(cell, color)| (place(cell), color));
        let mut board = Board::from_stones(self.size, self.rule, stones, start.to_move)
            .expect("a symmetry keeps a position valid");
        for turn in self.history.turns() {
            match turn.cell {
                Some(cell) => board.make(place(cell)),
                None => board.pass(),
            }
        }
        board.outcome = self.outcome;
        board
    }
}

/// The empty 15x15 freestyle board.
impl Default for Board {
    fn default() -> Board {
        Board::new(DEFAULT_SIZE, Rule::default()).expect("the default size is valid")
    }
}
