//! A board that makes its moves only when somebody looks at it.
//!
//! Python may keep a board for ever, so it cannot be lent the search's. It gets this copy, and pointing the
//! copy at the next position costs only a list of turns.

use wuzi::board::{Board, Cell};

use super::Step;

/// A move, or a pass.
pub type Turn = Option<Cell>;

#[derive(Clone)]
pub struct LazyBoard {
    board: Board,
    /// From the board's start to the position that it stands for.
    turns: Vec<Turn>,
    is_behind: bool,
    /// Not once Python has played on it.
    is_following: bool,
}

/// Oldest first.
fn turns_of(board: &Board) -> impl Iterator<Item = Turn> {
    (0..board.ply()).rev().map(|turns_ago| board.recent_move(turns_ago))
}

impl LazyBoard {
    pub fn new(board: Board) -> LazyBoard {
        LazyBoard { turns: turns_of(&board).collect(), board, is_behind: false, is_following: false }
    }

    /// Stands for a board with the same start.
    #[inline]
    pub fn follow(&mut self, board: &Board) {
        self.turns.clear();
        self.turns.extend(turns_of(board));
        (self.is_behind, self.is_following) = (true, true);
    }

    /// Stands for the board that it follows, and then for one step from it.
    #[inline]
    pub fn step(&mut self, board: &Board, step: Step) {
        if !self.is_following {
            self.follow(board);
        }
        self.turns.truncate(board.ply());
        match step {
            Step::Stay => {}
            Step::Own(cell) => self.turns.push(Some(cell)),
            Step::Opposing(cell) => self.turns.extend([None, Some(cell)]),
        }
        self.is_behind = true;
    }

    pub fn size(&self) -> usize {
        self.board.size()
    }

    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    pub fn get(&mut self) -> &Board {
        if std::mem::take(&mut self.is_behind) {
            let shared = turns_of(&self.board).zip(&self.turns).take_while(|(a, b)| a == *b).count();
            while self.board.ply() > shared {
                self.board.unmake();
            }
            for &turn in &self.turns[shared..] {
                match turn {
                    // Only a referee notices a foul, and only a searcher may play on after the end.
                    Some(cell) => self.board.play(cell).unwrap_or_else(|_| self.board.make(cell)),
                    None => self.board.pass(),
                }
            }
        }
        &self.board
    }

    pub fn change<T>(&mut self, change: impl FnOnce(&mut Board) -> T) -> T {
        self.get();
        let result = change(&mut self.board);
        (self.turns, self.is_following) = (turns_of(&self.board).collect(), false);
        result
    }
}
