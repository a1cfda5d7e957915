//! The stones as the manager has told them. The rule can change at any time, so a board is made when needed.

use wuzi_board::text::excerpt;
use wuzi_board::{Board, Cell, Color, Rule};

use super::Refusal;

#[derive(Clone)]
pub struct Position {
    size: usize,
    stones: Vec<(Cell, Color)>,
    to_move: Color,
}

impl Position {
    /// An empty board, from `15`, `15 15` or `15,15`.
    pub fn start(arguments: &str) -> Result<Position, Refusal> {
        let words = arguments.split([',', ' ', '\t']).filter(|word| !word.is_empty());
        let size = match words.map(str::parse).collect::<Result<Vec<usize>, _>>().as_deref() {
            Ok(&[size]) => size,
            Ok(&[width, height]) if width == height => width,
            Ok([_, _]) => return Err("the board must be square".into()),
            _ => return Err(format!("'{}' is not a board's size", excerpt(arguments))),
        };
        let position = Position { size, stones: Vec::new(), to_move: Color::Black };
        position.board(Rule::default()).map(|_| position)
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn is_empty(&self) -> bool {
        self.stones.is_empty()
    }

    pub fn moves(&self) -> Vec<Cell> {
        self.stones.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn emptied(&self) -> Position {
        Position { size: self.size, stones: Vec::new(), to_move: Color::Black }
    }

    /// The position of a list of `x,y,f`, where f is 1 for the engine, which is to move, and 2 for its opponent.
    ///
    /// With `trust_order`, a list that alternates is a game from its first move, whoever is to move.
    pub fn with_stones(&self, list: &[String], trust_order: bool) -> Result<Position, Refusal> {
        let read = |entry: &String| match entry.rsplit_once(',') {
            Some((point, owner @ ("1" | "2"))) if point.contains(',') => {
                Ok((self.cell(point)?, owner == "1"))
            }
            _ => Err(format!("'{entry}' is not a stone: write x,y,1 or x,y,2")),
        };
        let stones = list.iter().map(read).collect::<Result<Vec<(Cell, bool)>, Refusal>>()?;
        let own_count = stones.iter().filter(|&&(_, is_own)| is_own).count();
        let own = if 2 * own_count >= stones.len() { Color::Black } else { Color::White };
        let in_order = trust_order && stones.array_windows().all(|[first, next]| first.1 != next.1);
        let mut position = self.emptied();
        for (cell, is_own) in stones {
            if !in_order {
                position.to_move = if is_own { own } else { !own };
            }
            position.play(cell)?;
        }
        Ok(if in_order { position } else { Position { to_move: own, ..position } })
    }

    pub fn play(&mut self, cell: Cell) -> Result<(), Refusal> {
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{} is taken", self.point(cell)));
        }
        self.stones.push((cell, self.to_move));
        self.to_move = !self.to_move;
        Ok(())
    }

    pub fn take_back(&mut self, cell: Cell) -> Result<(), Refusal> {
        let index = self.stones.iter().position(|&(taken, _)| taken == cell);
        let (_, color) = self.stones.remove(index.ok_or_else(|| format!("{} is empty", self.point(cell)))?);
        self.to_move = if self.is_empty() { Color::Black } else { color };
        Ok(())
    }

    /// Replays the stones if they make a game, since searchers use the last moves, and else sets them up.
    pub fn board(&self, rule: Rule) -> Result<Board, Refusal> {
        let set_up = Board::from_stones(self.size, rule, self.stones.iter().copied(), self.to_move);
        let set_up = set_up.map_err(|error| error.to_string())?;
        let is_the_same =
            |played: &Board| (played.key(), played.outcome()) == (set_up.key(), set_up.outcome());
        Ok(Board::from_moves(self.size, rule, &self.moves()).ok().filter(is_the_same).unwrap_or(set_up))
    }

    /// Reads `x,y`, counted from 0 at the top left.
    pub fn cell(&self, point: &str) -> Result<Cell, Refusal> {
        let number = |text: &str| text.trim().parse().ok();
        let cell = point.split_once(',').and_then(|(x, y)| Cell::from_top(number(x)?, number(y)?, self.size));
        cell.ok_or_else(|| format!("'{}' is not a point from 0,0 to {1},{1}", excerpt(point), self.size - 1))
    }

    pub fn point(&self, cell: Cell) -> String {
        format!("{},{}", cell.x(), cell.y_from_top(self.size))
    }

    pub fn points(&self, cells: &[Cell]) -> String {
        cells.iter().map(|&cell| self.point(cell)).collect::<Vec<_>>().join(" ")
    }
}
