//! Moves: playing them, taking them back, and what they changed.

use super::history::MAX_CHANGES;
use super::{Board, Change, zobrist};
use crate::{BoardError, Cell, Color, Direction, Move, Outcome, Rule, Threat, Window};

/// Each turn takes a kilobyte of history, and only passes can go on for ever. This leaves room for one after every stone.
const PASS_LIMIT: usize = 1_000;

impl Board {
    /// Plays a move as a referee would. A Renju foul may be played, and White has then won.
    pub fn play(&mut self, cell: Cell) -> Result<(), BoardError> {
        self.play_turn(cell.into())
    }

    /// The same for a move that may be a pass.
    pub fn play_turn(&mut self, turn: Move) -> Result<(), BoardError> {
        if let Some(outcome) = self.outcome {
            return Err(BoardError::GameOver { cell: turn, outcome });
        }
        let Move::Stone(cell) = turn else {
            if self.ply() >= PASS_LIMIT {
                return Err(BoardError::LatePass(PASS_LIMIT));
            }
            self.pass();
            return Ok(());
        };
        self.check_empty(cell)?;
        let fouls = self.is_forbidden(cell);
        self.make(cell);
        if fouls {
            self.outcome = Some(Outcome::Win(Color::White));
        }
        Ok(())
    }

    /// Lets the game go on after a five, for a record under a rule that no board knows.
    pub(crate) fn waive_outcome(&mut self) {
        self.outcome = None;
    }

    pub(super) fn check_empty(&self, cell: Cell) -> Result<(), BoardError> {
        if !self.contains(cell) {
            let corner = self.cells.iter().last().unwrap_or(Cell::A1);
            return Err(BoardError::OffBoard { cell, corner });
        }
        if self.is_empty(cell) { Ok(()) } else { Err(BoardError::Taken(cell)) }
    }

    /// Plays a move for a searcher: the cell must be empty, and fouls go unnoticed.
    pub fn make(&mut self, cell: Cell) {
        debug_assert!(self.is_empty(cell), "{cell} is not an empty cell");
        let color = self.to_move;
        let before = std::mem::take(&mut self.prospects[cell]);
        self.key = self.key_after(cell);
        self.to_move = !color;
        self.lines.toggle(cell, color);
        self.stones[color].insert(cell);
        self.stone_count += 1;

        let turn = self.history.push();
        (turn.cell, turn.outcome, turn.tally) = (Some(cell), self.outcome, self.tally);
        turn.changes[0] = Change { cell, before };

        let in_reach = if self.rule == Rule::Freestyle { 0b011_1111_1110 } else { 0b111_1111_1111 };
        let (shape_table, summaries, prospects) = (self.shape_table, self.summaries, &mut *self.prospects);
        // A bit for each change that touches a major threat. A needless one does no harm.
        let (mut change_count, mut majors) = (1, u64::from(before.has_major_threat()));
        in_each_direction(
            #[inline(always)]
            |direction| {
                let window_at = self.lines.windows_along(cell, direction);
                for steps in Window::steps(window_at(0).empty() & in_reach) {
                    let cell = cell.along(direction, steps);
                    let before = prospects[cell];
                    let after = summaries.revise(before, direction, shape_table.both(window_at(steps)));
                    prospects[cell] = after;
                    // Always written and only sometimes kept: a branch here would be a coin toss.
                    turn.changes[change_count % MAX_CHANGES] = Change { cell, before };
                    majors |= u64::from(before.has_major_threat() | after.has_major_threat()) << change_count;
                    change_count += usize::from(after.differs_from(before));
                }
            },
        );
        majors &= (1 << change_count) - 1;
        turn.change_count = change_count;
        while majors != 0 {
            let Change { cell, before } = turn.changes[majors.trailing_zeros() as usize];
            self.tally.revise(cell, before, prospects[cell]);
            majors &= majors - 1;
        }

        if before.threat(color) == Threat::Five {
            self.outcome = Some(Outcome::Win(color));
        } else if self.stone_count == self.size * self.size {
            self.outcome = Some(Outcome::Draw);
        }
    }

    /// Visits each cell where the mover has a fork or more, and would have a stronger threat after playing `cell`.
    ///
    /// Allis calls these dependent threats. Finding them costs a fraction of making the move.
    #[inline]
    pub fn dependent_threats(&self, cell: Cell, mut visit: impl FnMut(Cell, Threat)) {
        let (color, threat) = (self.to_move, |cell| self.prospects[cell].threat_nibble(self.to_move));
        in_each_direction(
            #[inline(always)]
            |direction| {
                let window_at = self.lines.windows_along(cell, direction);
                let is_fork = |steps| threat(cell.along(direction, steps)) >= Threat::Fork as usize;
                let near = Window::steps(window_at(0).empty_near_centre());
                let forks =
                    near.fold(0, |forks, steps| forks | u16::from(is_fork(steps)) << (Window::REACH + steps));
                for steps in Window::steps(forks) {
                    let (cell, window) =
                        (cell.along(direction, steps), window_at(steps).with_stone(-steps, color));
                    let after =
                        self.summaries.revise(self.prospects[cell], direction, self.shape_table.both(window));
                    if after.threat_nibble(color) > threat(cell) {
                        visit(cell, after.threat(color));
                    }
                }
            },
        );
    }

    /// Hands the turn to the opponent. [`unmake`](Board::unmake) takes it back.
    pub fn pass(&mut self) {
        let turn = self.history.push();
        (turn.cell, turn.outcome, turn.tally, turn.change_count) = (None, self.outcome, self.tally, 0);
        self.switch_sides();
    }

    /// Takes back the last move or pass, and gives the cell that it emptied. At the start it does nothing.
    pub fn unmake(&mut self) -> Option<Cell> {
        let turn = self.history.pop()?;
        for change in &turn.changes[..turn.change_count] {
            self.prospects[change.cell] = change.before;
        }
        (self.outcome, self.tally) = (turn.outcome, turn.tally);
        let played = turn.cell;
        self.switch_sides();

        let (cell, color) = (played?, self.to_move);
        self.key ^= zobrist::stone(cell, color);
        self.lines.toggle(cell, color);
        self.stones[color].remove(cell);
        self.stone_count -= 1;
        Some(cell)
    }

    #[inline]
    pub(super) fn switch_sides(&mut self) {
        self.to_move = !self.to_move;
        self.key ^= zobrist::WHITE_TO_MOVE;
    }

    /// Every move played, passes included, oldest first.
    pub fn turns(&self) -> Vec<Move> {
        self.history.turns().iter().map(|turn| turn.cell.into()).collect()
    }

    /// The stones played, oldest first. Loose stones and passes are not among them.
    pub fn moves(&self) -> Vec<Cell> {
        self.history.turns().iter().filter_map(|turn| turn.cell).collect()
    }

    /// How many moves and passes can be taken back.
    #[inline]
    pub fn ply(&self) -> usize {
        self.history.turns().len()
    }

    /// The stone just played; none at the start or after a pass.
    #[inline]
    pub fn last_move(&self) -> Option<Cell> {
        self.recent_move(0)
    }

    /// The stone played so many turns before the last one.
    #[inline]
    pub fn recent_move(&self, turns_ago: usize) -> Option<Cell> {
        self.history.turns().iter().nth_back(turns_ago)?.cell
    }

    /// The cells whose shapes the last move changed, its own first.
    #[inline]
    pub fn changes(&self) -> &[Change] {
        self.history.turns().last().map_or(&[], |turn| &turn.changes[..turn.change_count])
    }
}

/// A loop written out, so that each direction's shifts and strides are constants.
#[inline(always)]
fn in_each_direction(mut work: impl FnMut(Direction)) {
    work(Direction::Row);
    work(Direction::Column);
    work(Direction::Rising);
    work(Direction::Falling);
}
