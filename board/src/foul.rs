//! Black's forbidden moves under Renju, by the RIF text.

use std::fmt;

use crate::{Board, Cell, Color, Direction, Shape, Threat, Window};

/// Why Black may not play a cell under Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours, on one line or two.
    DoubleFour,
    /// Two threes, each of which a legal stone turns into a straight four.
    DoubleThree,
}

impl fmt::Display for Foul {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Foul::Overline => "overline",
            Foul::DoubleFour => "double four",
            Foul::DoubleThree => "double three",
        })
    }
}

impl Board {
    /// Why Black may not play this empty cell, whoever is to move. Always `None` outside Renju.
    #[inline]
    pub fn foul(&self, cell: Cell) -> Option<Foul> {
        // A double three can hang on far stones, so only the suspicion is cached.
        let suspect = self.prospect(cell).threat(Color::Black) == Threat::Suspect;
        if suspect { Supposed { board: self, cell, earlier: None }.foul() } else { None }
    }

    /// Every cell that is forbidden to Black, in cell order.
    pub fn fouls(&self) -> impl Iterator<Item = (Cell, Foul)> {
        self.major_threats(Color::Black).iter().filter_map(|cell| Some((cell, self.foul(cell)?)))
    }

    /// The lines that make the cell a foul; none if it is no foul.
    pub fn foul_lines(&self, cell: Cell) -> Vec<Direction> {
        let Some(foul) = self.foul(cell) else { return Vec::new() };
        let stone = Supposed { board: self, cell, earlier: None };
        let guilty = |&direction: &Direction| match foul {
            Foul::Overline => stone.shape(direction) == Shape::Overline,
            Foul::DoubleFour => stone.shape(direction).is_four(),
            Foul::DoubleThree => stone.makes_three(direction),
        };
        Direction::ALL.into_iter().filter(guilty).collect()
    }

    /// The threat of a suspect cell, counting only its real threes.
    pub(crate) fn confirmed_threat(&self, cell: Cell) -> Threat {
        let stone = Supposed { board: self, cell, earlier: None };
        let real_shape = |direction| match stone.shape(direction) {
            shape if shape.is_open_three() && !stone.makes_three(direction) => Shape::SleepingThree,
            shape => shape,
        };
        if stone.foul().is_some() { Threat::None } else { Threat::of(Direction::ALL.map(real_shape), false) }
    }
}

/// A black stone that is only thought of, on top of any that were thought of earlier.
struct Supposed<'a> {
    board: &'a Board,
    cell: Cell,
    earlier: Option<&'a Supposed<'a>>,
}

impl Supposed<'_> {
    fn window(&self, direction: Direction) -> Window {
        std::iter::successors(self.earlier, |stone| stone.earlier)
            .filter_map(|stone| self.cell.steps_to(stone.cell, direction))
            .fold(self.board.window(self.cell, direction), |window, steps| {
                window.with_stone(steps, Color::Black)
            })
    }

    fn shape(&self, direction: Direction) -> Shape {
        self.board.shape_in(self.window(direction), Color::Black)
    }

    fn shapes(&self) -> [Shape; 4] {
        Direction::ALL.map(|direction| self.shape(direction))
    }

    fn foul(&self) -> Option<Foul> {
        let shapes = self.shapes();
        let count = |test: fn(Shape) -> bool| shapes.into_iter().filter(|&shape| test(shape)).count();
        if shapes.contains(&Shape::Five) {
            None
        } else if shapes.contains(&Shape::Overline) {
            Some(Foul::Overline)
        } else if shapes.contains(&Shape::DoubleFour) || count(Shape::is_four) > 1 {
            Some(Foul::DoubleFour)
        } else if count(Shape::is_open_three) > 1 {
            let mut threes = Direction::ALL.into_iter().filter(|&direction| self.makes_three(direction));
            threes.nth(1).map(|_| Foul::DoubleThree)
        } else {
            None
        }
    }

    /// A three counts if one more stone makes a straight four, and that stone is neither a five nor a foul.
    fn makes_three(&self, direction: Direction) -> bool {
        let window = self.window(direction);
        let completes = |steps: i32| {
            let next =
                Supposed { board: self.board, cell: self.cell.along(direction, steps), earlier: Some(self) };
            self.board.shape_in(window.with_stone(steps, Color::Black), Color::Black) == Shape::OpenFour
                && !next.shapes().contains(&Shape::Five)
                && next.foul().is_none()
        };
        self.shape(direction).is_open_three() && Window::steps(window.empty()).any(completes)
    }
}
