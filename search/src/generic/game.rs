//! A typed tree or a board behind five calls, with a record of them.

use std::fmt;

use wuzi_board::{Board, Cell, CellSet, say};
use wuzi_evaluators::{AnyEvaluator, Score};

use crate::textbook::{Game as _, Position, Settings, Walk};
use crate::trace::{Side, Tree, letter};
use crate::{Clock, Request};

/// A move of a [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// On a board.
    Cell(Cell),
    /// In a typed tree: the number of the node that it leads to.
    Node(usize),
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Action::Cell(cell) => cell.fmt(f),
            Action::Node(node) => node.fmt(f),
        }
    }
}

/// Why a game refuses a call, or a search's answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "their messages say it")]
pub enum Misuse {
    #[error("{}", say!("it pushes {action}, which is no move of this position", action = .0))]
    NoSuchMove(Action),
    #[error("{}", say!("it pops with no move pushed"))]
    NothingToPop,
    #[error("{}", say!("it returns before it has popped every move"))]
    StillPushed,
    #[error("{}", say!("it returns no move"))]
    NoMove,
    #[error("{}", say!("it returns {action}, which is no move of the root", action = .0))]
    NotARootMove(Action),
    #[error("{}", say!("it does not end"))]
    Stopped,
}

/// One arrival at a position, and all that was done from there.
#[derive(Clone, Debug, Default)]
pub(super) struct Visit {
    pub by: Option<Action>,
    pub is_over: bool,
    /// For the side to move, if it was asked for.
    pub value: Option<Score>,
    pub children: Vec<Visit>,
}

enum State {
    Tree(Walk),
    Board(Box<Position<AnyEvaluator>>),
}

/// A position that a search moves through. Every value is for the side to move.
pub struct Game {
    state: State,
    /// The moves from the root.
    line: Vec<Action>,
    banned: CellSet,
    pub(super) clock: Clock,
    /// The longest that the line has been.
    pub(super) deepest: usize,
    /// A search that asks whether to stop is left to do so by itself.
    stops_by_itself: bool,
    /// The visits from the root to here, if they are recorded.
    visits: Vec<Visit>,
}

impl Game {
    pub(super) fn on_tree(tree: Tree, root: Side, clock: Clock) -> Game {
        Game::new(State::Tree(Walk::new(tree, root)), CellSet::EMPTY, clock)
    }

    /// The evaluator is reset to the board.
    pub(super) fn on_board(
        board: &Board,
        evaluator: AnyEvaluator,
        settings: Settings,
        banned: CellSet,
        clock: Clock,
    ) -> Game {
        Game::new(State::Board(Box::new(Position::new(board, evaluator, settings, banned, 1))), banned, clock)
    }

    fn new(state: State, banned: CellSet, mut clock: Clock) -> Game {
        clock.tick();
        Game {
            state,
            line: Vec::new(),
            banned,
            clock,
            deepest: 0,
            stops_by_itself: false,
            visits: Vec::new(),
        }
    }

    /// The candidates, in the order in which the built-in searchers would try them. A finished game has none.
    pub fn moves(&mut self) -> Vec<Action> {
        let (is_over, mut cells) = (self.is_over(), Vec::new());
        match &mut self.state {
            State::Tree(walk) => return walk.moves().iter().copied().map(Action::Node).collect(),
            State::Board(position) if !is_over => _ = position.list_moves(self.line.len(), false, &mut cells),
            State::Board(_) => {}
        }
        cells.into_iter().map(Action::Cell).collect()
    }

    /// Plays a move, and counts a node. On a board it may be any empty cell.
    pub fn push(&mut self, action: Action) -> Result<(), Misuse> {
        if !self.allows(action) {
            return Err(Misuse::NoSuchMove(action));
        } else if self.clock.expired() && !self.stops_by_itself {
            return Err(Misuse::Stopped);
        }
        match (&mut self.state, action) {
            (State::Board(position), Action::Cell(cell)) => position.make(cell),
            (State::Tree(walk), Action::Node(node)) => walk.make(node),
            _ => unreachable!("the move was allowed"),
        }
        self.line.push(action);
        self.clock.tick();
        self.deepest = self.deepest.max(self.line.len());
        if !self.visits.is_empty() {
            self.visits.push(Visit { by: Some(action), is_over: self.is_over(), ..Visit::default() });
        }
        Ok(())
    }

    /// Takes the last move back.
    pub fn pop(&mut self) -> Result<Action, Misuse> {
        let action = self.line.pop().ok_or(Misuse::NothingToPop)?;
        match (&mut self.state, action) {
            (State::Board(position), Action::Cell(cell)) => position.unmake(cell),
            (State::Tree(walk), Action::Node(node)) => walk.unmake(node),
            _ => unreachable!("the move was allowed"),
        }
        if let Some((done, parent)) = self.visits.pop().zip(self.visits.last_mut()) {
            parent.children.push(done);
        }
        Ok(action)
    }

    /// A finished game's result, or else the evaluator's score. In a typed tree, that is the leftmost leaf below.
    pub fn evaluate(&mut self) -> Score {
        let value = match &mut self.state {
            State::Board(position) => {
                position.result(self.line.len()).map(|it| it.score).unwrap_or_else(|| position.evaluate())
            }
            State::Tree(walk) => walk.evaluate(),
        };
        self.visits.last_mut().into_iter().for_each(|visit| visit.value = Some(value));
        value
    }

    /// Whether the game has ended, as it has at a typed tree's leaf.
    pub fn is_over(&self) -> bool {
        match &self.state {
            State::Tree(walk) => walk.moves().is_empty(),
            State::Board(position) => position.board().outcome().is_some(),
        }
    }

    /// None in a typed tree.
    pub fn board(&self) -> Option<&Board> {
        if let State::Board(position) = &self.state { Some(position.board()) } else { None }
    }

    /// How many moves are pushed.
    pub fn ply(&self) -> usize {
        self.line.len()
    }

    /// Whether its time or nodes are used up. A search that never asks is stopped at its next [`push`](Game::push).
    pub fn should_stop(&mut self) -> bool {
        self.stops_by_itself = true;
        self.clock.count(0);
        self.clock.expired()
    }

    pub(super) fn allows(&self, action: Action) -> bool {
        match (&self.state, action) {
            (State::Tree(walk), Action::Node(node)) => walk.moves().contains(&node),
            (State::Board(position), Action::Cell(cell)) => {
                let is_banned = self.line.is_empty() && self.banned.contains(cell);
                !self.is_over() && position.board().is_empty(cell) && !is_banned
            }
            _ => false,
        }
    }

    /// What a trace calls a move of this position.
    pub(super) fn name(&self, action: Action) -> String {
        let State::Tree(walk) = &self.state else { return action.to_string() };
        let place = walk.moves().iter().position(|&node| Action::Node(node) == action);
        place.map_or_else(|| action.to_string(), |place| letter(place as u32))
    }

    pub(super) fn rewind(&mut self) {
        while self.pop().is_ok() {}
    }

    pub(super) fn record(&mut self) {
        self.visits = vec![Visit { is_over: self.is_over(), ..Visit::default() }];
    }

    /// Goes back to the root, and gives all that was recorded.
    pub(super) fn take_record(&mut self) -> Visit {
        self.rewind();
        self.visits.pop().unwrap_or_default()
    }

    pub(super) fn into_evaluator(self) -> Option<AnyEvaluator> {
        if let State::Board(position) = self.state { Some(position.into_evaluator()) } else { None }
    }
}

/// A tree of one leaf, to leave in the place of a game that is lent out.
impl Default for Game {
    fn default() -> Game {
        Game::on_tree("0".parse().expect("a leaf is a tree"), Side::Max, Clock::start(&Request::default()))
    }
}
