//! One recorded search, and what is wrong with it.

use std::fmt;

use super::game::Visit;
use super::model::Model;
use super::{Action, Algorithm, Answer, Failure, Game, Misuse, Textbook};

/// What must hold of a search, the most basic first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Property {
    /// It pops each move that it pushes, raises nothing, and ends.
    Runs,
    /// It stops at the depth, and only there or at the end of the game.
    Depth,
    /// Its value is that of minimax.
    Value,
    /// Its move has that value.
    Move,
    /// It visits the leaves that it should, in its own order of moves.
    Leaves,
}

impl Property {
    /// In that order.
    pub const ALL: [Property; 5] =
        [Property::Runs, Property::Depth, Property::Value, Property::Move, Property::Leaves];
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["runs", "depth", "value", "move", "leaves"][*self as usize])
    }
}

/// A search's value, if it has left the game at the root.
fn ask(algorithm: &mut dyn Algorithm, game: &mut Game, depth: u32) -> Result<Answer, Failure> {
    let answer = algorithm.search(game, depth)?;
    if game.ply() > 0 { Err(Misuse::StillPushed.into()) } else { Ok(answer) }
}

/// The same with a move that can be played.
pub(super) fn answer_of(
    algorithm: &mut dyn Algorithm,
    game: &mut Game,
    depth: u32,
) -> Result<(f64, Action), Failure> {
    match ask(algorithm, game, depth)? {
        (value, Some(action)) if game.allows(action) => Ok((value, action)),
        (_, Some(action)) => Err(Misuse::NotARootMove(action).into()),
        (_, None) => Err(Misuse::NoMove.into()),
    }
}

pub(super) struct Run {
    pub answer: Result<Answer, Failure>,
    /// Without the visits that only served to order moves.
    pub record: Visit,
    /// With them.
    pub nodes: u64,
    pub depth: u32,
}

impl Run {
    /// The game is left at its root.
    pub fn of(algorithm: &mut dyn Algorithm, game: &mut Game, depth: u32) -> Run {
        let (clock, before) = (game.clock.clone(), game.clock.nodes());
        game.record();
        let (answer, mut record) = (ask(algorithm, game, depth), game.take_record());
        record.drop_ordering();
        let nodes = 1 + std::mem::replace(&mut game.clock, clock).nodes() - before;
        Run { answer, record, nodes, depth }
    }

    pub fn value(&self) -> Option<f64> {
        self.answer.as_ref().ok().map(|answer| answer.0)
    }

    /// The right search that is most like this one.
    pub fn nearest(&self, game: &mut Game, textbook: Textbook) -> Run {
        let runs =
            Model::right(textbook, Some(&self.record)).map(|mut model| Run::of(&mut model, game, self.depth));
        let own = self.record.leaves();
        let distance = |run: &Run| {
            let leaves = run.record.leaves();
            (leaves != own, std::cmp::Reverse(leaves.iter().zip(&own).take_while(|(a, b)| a == b).count()))
        };
        runs.min_by_key(distance).expect("there is one")
    }

    /// The true value of the move that it chose, if that is one.
    pub fn value_of_move(&self, game: &mut Game) -> Option<f64> {
        game.push(self.answer.as_ref().ok()?.1?).ok()?;
        let below = Model::usual(Textbook::AlphaBeta).search(game, self.depth - 1);
        game.rewind();
        below.ok().map(|answer| -answer.0)
    }

    /// What does not hold, beside the [nearest](Run::nearest) right search.
    pub fn faults(&self, right: &Run, game: &mut Game) -> Vec<Property> {
        let is_too_deep = self.record.height() > self.depth as usize;
        match &self.answer {
            Err(Failure::Misuse(Misuse::Stopped)) if is_too_deep => return Property::ALL[1..].into(),
            Err(_) => return Property::ALL.into(),
            Ok(_) => {}
        }
        let (own, wanted) = (self.record.leaves(), right.record.leaves());
        // On a board, a transposition table may rightly skip more.
        let may_skip = game.board().is_some() && own.len() < wanted.len();
        let faults = [
            (Property::Depth, is_too_deep || self.record.stops_early(self.depth)),
            (Property::Value, self.value() != right.value()),
            (Property::Move, self.value_of_move(game) != right.value()),
            (Property::Leaves, own != wanted && !may_skip),
        ];
        faults.into_iter().filter_map(|(property, fails)| fails.then_some(property)).collect()
    }
}

impl Visit {
    /// A search that orders its moves tries each once beforehand. So a move that comes again starts the real pass.
    fn drop_ordering(&mut self) {
        let first_repeat = |visits: &[Visit]| {
            (1..visits.len()).find(|&at| visits[..at].iter().any(|it| it.by == visits[at].by))
        };
        while let Some(at) = first_repeat(&self.children) {
            self.children.drain(..at);
        }
        self.children.iter_mut().for_each(Visit::drop_ordering);
    }

    /// The line to each visit that went no further, in order.
    pub fn leaves(&self) -> Vec<Vec<Action>> {
        if self.children.is_empty() {
            return vec![Vec::from_iter(self.by)];
        }
        let lines = self.children.iter().flat_map(Visit::leaves);
        lines.map(|line| self.by.into_iter().chain(line).collect()).collect()
    }

    pub fn height(&self) -> usize {
        self.children.iter().map(|child| 1 + child.height()).max().unwrap_or(0)
    }

    /// Whether it takes an estimate where there were plies still to go.
    pub fn stops_early(&self, depth: u32) -> bool {
        match &self.children[..] {
            [] => depth > 0 && !self.is_over && self.value.is_some(),
            children => children.iter().any(|child| child.stops_early(depth.saturating_sub(1))),
        }
    }

    /// Whether it leaves a finished game without asking for the result.
    pub fn ignores_an_end(&self) -> bool {
        (self.is_over && self.value.is_none()) || self.children.iter().any(Visit::ignores_an_end)
    }
}
