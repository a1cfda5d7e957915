//! Checking a proof. It shares no code with the search: it asks the board, and tries every legal defence.

use std::collections::{BTreeMap, HashMap};

use wuzi_board::{Board, BoardError, Cell, CellSet, Color, Foul, Outcome, Threat};

use super::proof::{Proof, ProofError, Step};

/// What is wrong at one point of a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    /// The board refuses a move.
    #[error("{0}")]
    Illegal(BoardError),
    /// Black's move is forbidden.
    #[error("{0} is a foul ({1})")]
    Foul(Cell, Foul),
    /// The game ends, and not as claimed.
    #[error("the game is over: {0}")]
    OtherOutcome(Outcome),
    /// The defender is free to make five.
    #[error("the defender makes five at {0}")]
    DefenderWins(Cell),
    /// A move among the fours forces nothing.
    #[error("the last move makes no four")]
    NotAFour,
    /// The proof says no more, and the game is not won.
    #[error("it has no answer to the last move")]
    Unanswered,
    /// A reply leads to a step that is not there.
    #[error("there is no step {0}")]
    MissingStep(usize),
    /// One step is used for two positions, as in a cycle.
    #[error("step {0} already stands for another position")]
    ReusedStep(usize),
}

impl Proof {
    /// Checks the proof against every legal defence, and says how many defences that was.
    ///
    /// Each step is checked once, so the work grows in line with the proof.
    pub fn verify(&self) -> Result<u64, ProofError> {
        let board = self.board()?;
        let mut referee =
            Referee { winner: board.to_move(), board, steps: &self.steps, seen: HashMap::new(), defences: 0 };
        match referee.check_step(0) {
            Ok(()) => Ok(referee.defences),
            // A flaw leaves the board where it was met.
            Err(flaw) => Err(ProofError::Fails { line: referee.board.moves(), flaw }),
        }
    }
}

struct Referee<'a> {
    board: Board,
    winner: Color,
    steps: &'a [Step],
    /// Each step's stones in full: a forger could make hash keys collide.
    seen: HashMap<usize, [CellSet; 2]>,
    defences: u64,
}

impl Referee<'_> {
    /// Every level places stones, so the board's size bounds the depth.
    fn check_step(&mut self, number: usize) -> Result<(), Flaw> {
        let step = self.steps.get(number).ok_or(Flaw::MissingStep(number))?;
        let stones = Color::ALL.map(|color| self.board.stones(color));
        if let Some(earlier) = self.seen.insert(number, stones) {
            return if earlier == stones { Ok(()) } else { Err(Flaw::ReusedStep(number)) };
        }
        match step {
            Step::Fours { fours } => self.check_fours(fours),
            Step::Threat { cell, replies, otherwise } => {
                self.with_move(*cell, |referee| referee.check_defences(replies, otherwise))
            }
        }
    }

    fn check_defences(&mut self, replies: &BTreeMap<Cell, usize>, otherwise: &[Cell]) -> Result<(), Flaw> {
        for cell in self.board.empty_cells() {
            if self.board.is_forbidden(cell) {
                continue;
            }
            self.defences += 1;
            self.with_move(cell, |referee| match replies.get(&cell) {
                Some(&next) => referee.check_step(next),
                None if referee.five_cells(referee.winner).next().is_some() => Ok(()),
                None => referee.check_fours(otherwise),
            })?;
        }
        Ok(())
    }

    fn check_fours(&mut self, fours: &[Cell]) -> Result<(), Flaw> {
        let (&four, rest) = fours.split_first().ok_or(Flaw::Unanswered)?;
        self.with_move(four, |referee| {
            if let Some(five) = referee.five_cells(!referee.winner).next() {
                return Err(Flaw::DefenderWins(five));
            }
            // Any defence but a stone on this cell leaves the five to be made.
            let block = referee.five_cells(referee.winner).next().ok_or(Flaw::NotAFour)?;
            if referee.board.is_forbidden(block) {
                return Ok(());
            }
            referee.with_move(block, |referee| match referee.five_cells(referee.winner).count() {
                0 => referee.check_fours(rest),
                _ => Ok(()),
            })
        })
    }

    /// Plays a legal move and, unless that ends the game, checks what follows.
    fn with_move(
        &mut self,
        cell: Cell,
        check: impl FnOnce(&mut Self) -> Result<(), Flaw>,
    ) -> Result<(), Flaw> {
        if self.board.is_empty(cell)
            && self.board.to_move() == Color::Black
            && let Some(foul) = self.board.foul(cell)
        {
            return Err(Flaw::Foul(cell, foul));
        }
        self.board.play(cell).map_err(Flaw::Illegal)?;
        match self.board.outcome() {
            None => check(self)?,
            Some(outcome) if outcome == Outcome::Win(self.winner) => {}
            Some(outcome) => return Err(Flaw::OtherOutcome(outcome)),
        }
        self.board.unmake();
        Ok(())
    }

    fn five_cells(&self, color: Color) -> impl Iterator<Item = Cell> {
        self.board.threat_cells(color, Threat::Five)
    }
}
