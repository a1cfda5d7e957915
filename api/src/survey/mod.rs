//! Every approach side by side: evaluators by searchers, what a move costs, and what each evaluator sees.

mod field;
mod picture;
mod text;

use std::num::NonZeroUsize;

use field::Field;
use serde::Serialize;
use wuzi_board::Board;
use wuzi_lab::arena::{self, DRAW_AT, Entrant, Progress};
use wuzi_search::{Level, Player, Registry, SearcherKind, Stop};

use crate::check::suites::{self, Suite};
use crate::{Error, Result};

/// Plays along as it is rated, which puts every survey on the ladder's scale.
const ANCHOR: &str = "medium";

/// Asks how the approaches differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Survey {
    /// Unless one of these is built in, they join all that are. A whole player or a level plays as it is.
    pub evaluators: Vec<Player>,
    /// Likewise.
    pub searchers: Vec<SearcherKind>,
    /// Nodes a move. A searcher that looks ahead plays at each.
    pub budgets: Vec<u64>,
    /// For each player.
    pub games: u64,
    /// Draws the pairs and the openings.
    pub seed: u64,
    /// Only its rule and size count.
    pub board: Board,
    /// Whether to measure a move's cost in time, which no seed repeats, and not in nodes.
    pub is_timed: bool,
    /// Games at a time.
    pub threads: NonZeroUsize,
}

/// The ratings of a survey, and the suites of `check`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Surveyed {
    /// Strongest first.
    players: Vec<Rated>,
    sight: Vec<Sight>,
    games: u64,
    conditions: String,
    #[serde(skip)]
    is_timed: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SurveyedPlayer"))]
struct Rated {
    player: String,
    #[serde(flatten)]
    place: Place,
    elo: f64,
    elo_error: f64,
    games: u64,
    forfeits: u64,
    nodes_per_move: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    ms_per_move: Option<f64>,
}

/// Where a player stands in the grid.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "SurveyPlace"))]
struct Place {
    /// None for a searcher that asks none, and for a whole player.
    evaluator: Option<String>,
    searcher: String,
    /// The budget, if the survey set one.
    nodes: Option<u64>,
    /// In the order of the registry, by searcher and then by budget.
    #[serde(skip)]
    order: usize,
    /// It was named as a whole, and so has no cell.
    #[serde(skip)]
    is_guest: bool,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Sight {
    evaluator: String,
    suites: Vec<Suite>,
}

impl Default for Survey {
    /// All that is registered, on freestyle 15x15: about two minutes of one core.
    fn default() -> Survey {
        Survey {
            evaluators: Vec::new(),
            searchers: Vec::new(),
            budgets: vec![100, 1000],
            games: 100,
            seed: 1,
            board: Board::default(),
            is_timed: false,
            threads: NonZeroUsize::MIN,
        }
    }
}

impl Survey {
    /// Reports after each game. Once stopped, it answers with the finished ones.
    pub fn ask(
        self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Surveyed> {
        if self.budgets.is_empty() {
            return Err(Error::refused("a survey needs a number of nodes to search"));
        }
        let Field { evaluators, players } = Field::of(&self, registry)?;
        let sight = |evaluator: &Player| {
            let suites = suites::solve(&suites::built_in(self.board.rule()), registry, evaluator)?;
            Ok(Sight { evaluator: evaluator.label(), suites })
        };
        let sight = evaluators.iter().map(sight).collect::<Result<_>>()?;

        let anchor: Level = ANCHOR.parse()?;
        let entrants = players.iter().map(|(entrant, _)| entrant.clone()).chain([Entrant::yardstick(anchor)]);
        let mut plan = arena::Match::new(entrants).with_games(self.games);
        (plan.conditions.rule, plan.conditions.size) = (self.board.rule(), self.board.size());
        (plan.conditions.draw_at, plan.concurrency) = (Some(DRAW_AT), self.threads.get());
        let mut standings = plan.run_swiss(self.seed, registry, stop, progress)?;
        standings.set_anchor(players.len(), anchor.rating().unwrap_or_default());

        let ratings = standings.ratings();
        let rated = |(index, (_, place)): (usize, (Entrant, Place))| {
            let (elo, effort) = (ratings[index]?, standings.effort(index));
            Some(Rated {
                player: standings.names()[index].clone(),
                place,
                elo: elo.value().round(),
                elo_error: elo.error().round(),
                games: standings.total(index).games(),
                forfeits: standings.forfeits(index).values().sum(),
                nodes_per_move: effort.nodes_per_move().unwrap_or(0),
                ms_per_move: effort
                    .time_per_move()
                    .filter(|_| self.is_timed)
                    .map(|it| 1000.0 * it.as_secs_f64()),
            })
        };
        let mut players = Vec::from_iter(players.into_iter().enumerate().filter_map(rated));
        players.sort_by(|a, b| b.elo.total_cmp(&a.elo));
        let conditions = format!("{}; {ANCHOR} is {}", plan.conditions, anchor.rating().unwrap_or_default());
        Ok(Surveyed { players, sight, games: standings.games(), conditions, is_timed: self.is_timed })
    }
}

impl Surveyed {
    /// The players in the order of the grid's columns.
    fn in_order(&self) -> Vec<&Rated> {
        let mut players = Vec::from_iter(&self.players);
        players.sort_by_key(|it| it.place.order);
        players
    }

    /// The middle one of the players' intervals.
    fn usual_error(&self) -> f64 {
        let mut errors = Vec::from_iter(self.players.iter().map(|it| it.elo_error));
        errors.sort_by(f64::total_cmp);
        errors.get(errors.len() / 2).copied().unwrap_or(0.0)
    }
}
