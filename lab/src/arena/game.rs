//! A finished game.

use std::fmt;
use std::ops::AddAssign;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_board::opening::Opening;
use wuzi_board::{ByColor, Cell, Color, Outcome};

use super::Origin;
use super::position::Position;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The winner made five in a row.
    Five,
    /// Black played a Renju foul.
    Foul,
    /// No cell was left.
    FullBoard,
    /// The game reached the match's limit on stones.
    MoveLimit,
    /// A file gives the result, and the board does not show it.
    Declared,
    /// The loser's move came too late, or never.
    Time,
    /// The loser exited or panicked.
    Crash,
    /// The loser named a cell that is taken or off the board.
    Illegal,
    /// The loser printed without end.
    Flood,
    /// The loser did not answer `ABOUT` or `START`, or refused a command.
    Protocol,
}

impl Ending {
    /// Whether the game was lost by a fault, and not on the board.
    pub fn is_forfeit(self) -> bool {
        self >= Ending::Time
    }
}

/// Words that follow a count: "by five in a row".
impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Ending::Five => "by five in a row",
            Ending::Foul => "by a foul",
            Ending::FullBoard => "on a full board",
            Ending::MoveLimit => "at the move limit",
            Ending::Declared => "as the file declares",
            Ending::Time => "on time",
            Ending::Crash => "by a crash",
            Ending::Illegal => "by an illegal move",
            Ending::Flood => "by flooding its output",
            Ending::Protocol => "by breaking the protocol",
        })
    }
}

/// What a player spent on its moves, those of the opening left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effort {
    moves: u64,
    micros: u64,
    longest_micros: u64,
    nodes: Option<u64>,
}

impl Effort {
    pub(super) fn of_move(time: Duration, nodes: Option<u64>) -> Effort {
        let micros = time.as_micros() as u64;
        Effort { moves: 1, micros, longest_micros: micros, nodes }
    }

    pub(super) fn time(&self) -> Duration {
        Duration::from_micros(self.micros)
    }

    /// How many moves it made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The mean time of a move, if it made any.
    pub fn time_per_move(&self) -> Option<Duration> {
        self.micros.checked_div(self.moves).map(Duration::from_micros)
    }

    /// The time of its slowest move, if it made any.
    pub fn longest_move(&self) -> Option<Duration> {
        (self.moves > 0).then(|| Duration::from_micros(self.longest_micros))
    }

    /// The mean nodes of a move. Outside engines do not tell.
    pub fn nodes_per_move(&self) -> Option<u64> {
        self.nodes?.checked_div(self.moves)
    }
}

impl AddAssign for Effort {
    fn add_assign(&mut self, other: Effort) {
        self.moves = self.moves.saturating_add(other.moves);
        self.micros = self.micros.saturating_add(other.micros);
        self.longest_micros = self.longest_micros.max(other.longest_micros);
        self.nodes = self.nodes.into_iter().chain(other.nodes).reduce(u64::saturating_add);
    }
}

/// Why a player loses without being beaten.
#[derive(Debug)]
pub(super) struct Forfeit {
    pub(super) ending: Ending,
    pub(super) reason: String,
}

/// Where a game stands in its match. Games 1 and 2 are a pair, as are 3 and 4.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub(super) match_id: u64,
    pub(super) number: u64,
}

impl Place {
    pub(super) fn twin(self) -> Place {
        Place { number: (self.number.wrapping_sub(1) ^ 1).wrapping_add(1), ..self }
    }
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) place: Option<Place>,
    pub(super) names: ByColor<String>,
    /// Games from elsewhere have none.
    pub(super) origins: ByColor<Option<Origin>>,
    pub(super) position: Position,
    pub(super) opening_length: usize,
    pub(super) swaps_and_offers: Option<Opening>,
    pub(super) outcome: Outcome,
    pub(super) ending: Ending,
    pub(super) reason: Option<String>,
    pub(super) efforts: ByColor<Effort>,
}

impl Game {
    /// Its number in its match, from 1. A game from another program has none.
    pub fn number(&self) -> Option<u64> {
        self.place.map(|place| place.number)
    }

    /// What it shares only with its own copies, and with a replay that could not have gone otherwise.
    ///
    /// A timed match that is played again has the same numbers, but its searches end elsewhere.
    pub(super) fn identity(&self) -> Option<(Place, Vec<Cell>, [u64; 2])> {
        let work = Color::ALL.map(|color| self.efforts[color].nodes.unwrap_or(self.efforts[color].micros));
        Some((self.place?, self.moves().to_vec(), work))
    }

    /// Who played this colour.
    pub fn name(&self, color: Color) -> &str {
        &self.names[color]
    }

    /// Every move, the opening's included. Set-up stones are not among them.
    pub fn moves(&self) -> &[Cell] {
        &self.position.moves
    }

    /// The moves that the players were given.
    pub fn opening(&self) -> &[Cell] {
        &self.moves()[..self.opening_length.min(self.moves().len())]
    }

    /// Who won.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// How it ended.
    pub fn ending(&self) -> Ending {
        self.ending
    }

    /// Who forfeited it, and what that player did.
    pub fn forfeit(&self) -> Option<(&str, &str)> {
        let Outcome::Win(winner) = self.outcome else { return None };
        let reason = self.reason.as_deref().unwrap_or_default();
        self.ending.is_forfeit().then(|| (self.name(!winner), reason))
    }
}
