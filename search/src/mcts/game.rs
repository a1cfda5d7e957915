//! All that the search knows of a game.

/// A game, seen from the root of a search.
pub(super) trait Game {
    type Move: Copy;

    /// Evaluates the position at the end of each line.
    fn evaluate(&mut self, lines: &[Vec<Self::Move>]) -> Vec<Leaf<Self::Move>>;

    /// Notes what the tree has found at the end of a line, for when another order of moves leads there.
    fn remember(&mut self, _line: &[Self::Move], _result: Decided) {}
}

/// What is found out about a position that is new to the tree.
#[derive(Clone)]
pub(super) struct Leaf<M> {
    /// For the side to move, from 0 for a loss to 1 for a win.
    pub value: f32,
    /// Of equal priors, the first is tried first. A finished game has none.
    pub moves: Box<[Edge<M>]>,
    /// Whether the position is proven lost if all of those lose.
    pub every_defence: bool,
    pub decided: Option<Decided>,
    /// The random moves that gave the value, if any did.
    pub playout: Vec<M>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge<M> {
    pub action: M,
    pub prior: f32,
}

/// A win or a loss for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Decided {
    pub is_win: bool,
    /// To the winning stone.
    pub plies: u16,
    /// No defence was left out on the way to it.
    pub proven: bool,
}

impl Decided {
    /// The same, as the player who moved here saw it.
    pub fn one_ply_earlier(self) -> Decided {
        Decided { is_win: !self.is_win, plies: self.plies + 1, ..self }
    }

    /// Positive for a win, and negative for a loss.
    pub fn win_in(self) -> i32 {
        if self.is_win { self.plies.into() } else { -i32::from(self.plies) }
    }
}

impl<M> Leaf<M> {
    /// A position with no moves.
    pub fn terminal(value: f32, decided: Option<Decided>) -> Leaf<M> {
        Leaf { value, moves: Box::default(), every_defence: true, decided, playout: Vec::new() }
    }

    pub fn of_result(result: Decided) -> Leaf<M> {
        Leaf::terminal(f32::from(result.is_win), Some(result))
    }
}
