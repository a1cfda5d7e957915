//! The one line of a proof that is shown to people.

use wuzi_board::{Board, Cell};

use super::defences::play_fours;
use super::proof::{Proof, Step};

impl Proof {
    /// No defence puts off the five for longer.
    pub(crate) fn most_plies(&self) -> usize {
        2 * length(&self.steps, 0, &mut vec![None; self.steps.len()]) + 1
    }

    /// The replies to its first move that need an answer of their own, the longest fight first.
    pub fn defences(&self) -> Vec<Cell> {
        let Some(Step::Threat { replies, .. }) = self.steps.first() else { return Vec::new() };
        let (mut cells, mut lengths) =
            (Vec::from_iter(replies.keys().copied()), vec![None; self.steps.len()]);
        cells.sort_by_cached_key(|cell| std::cmp::Reverse(length(&self.steps, replies[cell], &mut lengths)));
        cells
    }
}

/// Plays the longest defence on the board, passing over fours that merely put off the end.
pub(super) fn main_line(steps: &[Step], board: &mut Board) -> Vec<Cell> {
    let played = board.moves().len();
    let mut lengths = vec![None; steps.len()];
    let mut step = &steps[0];
    let fours = loop {
        let (cell, replies, otherwise) = match step {
            Step::Fours { fours } => break fours,
            Step::Threat { cell, replies, otherwise } => (cell, replies, otherwise),
        };
        board.make(*cell);
        let stubbornness = |&(&reply, &next): &(&Cell, &usize)| {
            (!board.threat(reply, board.to_move()).is_four(), length(steps, next, &mut lengths))
        };
        if let Some((&reply, &next)) = replies.iter().max_by_key(stubbornness) {
            board.make(reply);
            step = &steps[next];
            continue;
        }
        // Every cell that would help is a foul, so the defender can only play elsewhere.
        let elsewhere = board.empty_cells().iter().filter(|&other| board.is_legal(other));
        if let Some(reply) = elsewhere.min_by_key(|other| other.distance(*cell)) {
            board.make(reply);
        } else {
            return board.moves().split_off(played);
        }
        break otherwise;
    };
    play_fours(board, fours);
    board.moves().split_off(played)
}

/// The most moves that the attacker needs from this step on.
fn length(steps: &[Step], at: usize, known: &mut [Option<usize>]) -> usize {
    let moves = known[at].unwrap_or_else(|| match &steps[at] {
        Step::Fours { fours } => fours.len(),
        Step::Threat { replies, otherwise, .. } => {
            1 + replies.values().map(|&next| length(steps, next, known)).fold(otherwise.len(), usize::max)
        }
    });
    known[at] = Some(moves);
    moves
}
