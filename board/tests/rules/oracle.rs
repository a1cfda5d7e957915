//! The rules as the rule book has them, on a plain grid.

use std::collections::BTreeSet;

use wuzi_board::{Board, Cell, Color, Foul, Outcome, Rule};

pub type Point = (i32, i32);
/// In the order of `Direction::ALL`.
pub const LINES: [Point; 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

pub fn point(cell: Cell) -> Point {
    (cell.x() as i32, cell.y() as i32)
}

pub fn step((x, y): Point, (dx, dy): Point, steps: i32) -> Point {
    (x + dx * steps, y + dy * steps)
}

#[derive(Clone)]
pub struct Grid {
    size: i32,
    rule: Rule,
    stones: [[Option<Color>; 22]; 22],
}

impl Grid {
    pub fn of(board: &Board) -> Grid {
        let mut grid = Grid { size: board.size() as i32, rule: board.rule(), stones: [[None; 22]; 22] };
        board.all_stones().for_each(|(cell, color)| grid.stones[cell.x()][cell.y()] = Some(color));
        grid
    }

    /// None beyond the edge.
    pub fn at(&self, (x, y): Point) -> Option<Option<Color>> {
        ((0..self.size).contains(&x) && (0..self.size).contains(&y))
            .then(|| self.stones[x as usize][y as usize])
    }

    fn with(&self, (x, y): Point, color: Color) -> Grid {
        let mut grid = self.clone();
        grid.stones[x as usize][y as usize] = Some(color);
        grid
    }

    /// The unbroken row of `color` that a stone at `at` is part of, or would be.
    fn row(&self, at: Point, line: Point, color: Color) -> BTreeSet<Point> {
        let ray = |way: i32| {
            (1..)
                .map(move |n| step(at, line, way * n))
                .take_while(move |&it| self.at(it) == Some(Some(color)))
        };
        ray(-1).chain([at]).chain(ray(1)).collect()
    }

    fn empty_near(&self, at: Point, line: Point) -> impl Iterator<Item = Point> {
        (-4..=4).map(move |n| step(at, line, n)).filter(|&it| self.at(it) == Some(None))
    }

    pub fn wins(&self, at: Point, color: Color) -> bool {
        let long_rows_win =
            self.rule == Rule::Freestyle || (self.rule == Rule::Renju && color == Color::White);
        LINES.iter().map(|&line| self.row(at, line, color).len()).any(|n| n == 5 || (n > 5 && long_rows_win))
    }

    /// The verdict on a move.
    pub fn outcome_after(&self, at: Point, color: Color) -> Option<Outcome> {
        let stones = self.stones.iter().flatten().flatten().count() as i32;
        if self.wins(at, color) {
            Some(Outcome::Win(color))
        } else if color == Color::Black && self.foul(at).is_some() {
            Some(Outcome::Win(Color::White))
        } else {
            (stones + 1 == self.size * self.size).then_some(Outcome::Draw)
        }
    }

    /// Black may not make an overline, two fours or two threes, except with a move that makes five.
    pub fn foul(&self, at: Point) -> Option<Foul> {
        if self.rule != Rule::Renju || self.wins(at, Color::Black) {
            return None;
        }
        let after = self.with(at, Color::Black);
        let fours = |line| after.fours(at, line).into_iter().collect::<BTreeSet<_>>().len();
        if LINES.iter().any(|&line| after.row(at, line, Color::Black).len() > 5) {
            Some(Foul::Overline)
        } else if LINES.into_iter().map(fours).sum::<usize>() > 1 {
            Some(Foul::DoubleFour)
        } else if LINES.iter().filter(|&&line| after.straight_four_makers(at, line).next().is_some()).count()
            > 1
            && LINES.iter().filter(|&&line| self.makes_three(at, line)).count() > 1
        {
            Some(Foul::DoubleThree)
        } else {
            None
        }
    }

    /// A four is four stones to which one more adds to make five. It is listed once for each way to do so.
    fn fours(&self, at: Point, line: Point) -> Vec<BTreeSet<Point>> {
        let four = |fifth| {
            let mut row = self.row(fifth, line, Color::Black);
            (row.len() == 5 && row.contains(&at) && row.remove(&fifth)).then_some(row)
        };
        self.empty_near(at, line).filter_map(four).collect()
    }

    /// A straight four is an unbroken four that becomes five in two ways.
    fn straight_four_makers(&self, at: Point, line: Point) -> impl Iterator<Item = Point> {
        self.empty_near(at, line).filter(move |&fourth| {
            let row = self.row(fourth, line, Color::Black);
            row.len() == 4
                && row.contains(&at)
                && self.with(fourth, Color::Black).fours(at, line).iter().filter(|&it| *it == row).count()
                    == 2
        })
    }

    /// A three is a row to which one more stone, itself neither a five nor a foul, makes a straight four.
    pub fn makes_three(&self, at: Point, line: Point) -> bool {
        let after = self.with(at, Color::Black);
        let is_allowed = |fourth| !after.wins(fourth, Color::Black) && after.foul(fourth).is_none();
        after.straight_four_makers(at, line).any(is_allowed)
    }

    /// Whether some three here is real only because the foul that seems to spoil it is none.
    pub fn hangs_on_a_false_foul(&self, at: Point) -> bool {
        let after = self.with(at, Color::Black);
        let is_false_foul = |fourth| {
            let later = after.with(fourth, Color::Black);
            let threes =
                LINES.iter().filter(|&&line| later.straight_four_makers(fourth, line).next().is_some());
            threes.count() > 1 && after.foul(fourth).is_none()
        };
        LINES.iter().any(|&line| after.straight_four_makers(at, line).any(is_false_foul))
    }
}
