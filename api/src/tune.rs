//! Better named weights, and the match that shows whether they are.

use std::num::NonZeroUsize;
use std::time::Duration;

use serde::Serialize;
use wuzi_board::Board;
use wuzi_evaluators::Score;
use wuzi_evaluators::weights::NamedWeights;
use wuzi_lab::arena::{self, Entrant};
use wuzi_lab::tuning::{Budget, Tuner};
use wuzi_search::{Player, Registry, Stop};

use crate::draw::layout;
use crate::draw::style::{FAINT, HEADING, paint};
use crate::draw::words::{counted, grouped};
use crate::{Error, Result};

/// More weights than this learn too slowly from wins and losses alone.
const MOST_WEIGHTS: usize = 500;

/// Asks for weights that win more games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Tune {
    /// The evaluator, and the search to tune it for. With no limit that is two plies, extended.
    pub player: Player,
    /// Whether to tune the margins of `pvs`, and leave the evaluator as it is.
    pub margins: bool,
    /// Only its rule and size count.
    pub board: Board,
    /// How long to tune, unless `games` is set.
    pub time: Duration,
    /// How many games to tune with, for a result that repeats.
    pub games: Option<u64>,
    /// The games of the closing match.
    pub match_games: u64,
    /// Chooses the trials and their openings.
    pub seed: u64,
    /// Games at a time.
    pub threads: NonZeroUsize,
}

/// The weights before and after, and the new ones' score against the old.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tuned {
    /// The tuned weights' file, or the tuned margins as a player's options.
    #[serde(skip)]
    pub toml: String,
    player: String,
    games: u64,
    weights: Vec<Shift>,
    wins: u64,
    draws: u64,
    losses: u64,
    elo: Option<f64>,
    elo_error: Option<f64>,
    #[serde(skip)]
    score: arena::Score,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Shift {
    name: String,
    before: Score,
    after: Score,
}

impl Tune {
    /// About two minutes of freestyle on 15x15, on one thread.
    pub fn new(player: Player) -> Tune {
        let (board, time) = (Board::default(), Duration::from_secs(105));
        let threads = NonZeroUsize::MIN;
        Tune { player, margins: false, board, time, games: None, match_games: 1000, seed: 1, threads }
    }

    /// Reports its stage and the share of it that is done. Once stopped, it answers with the weights so far.
    pub fn ask(self, registry: &Registry, stop: &Stop, progress: &mut dyn FnMut(&str, f64)) -> Result<Tuned> {
        let tuner = self.tuner(registry)?;
        let budget = self.games.map_or(Budget::Time(self.time), Budget::Games);
        let (tuned, games) =
            tuner.run(budget, self.seed, self.threads, stop, &mut |done| progress("tuning", done))?;

        let sides = [&tuned, &tuner.start].map(|weights| Entrant::from(tuner.player_with(weights)));
        let mut plan = arena::Match::new(sides).with_games(self.match_games);
        (plan.conditions, plan.concurrency) = (tuner.conditions.clone(), self.threads.get());
        let standings = plan
            .run(registry, stop, |it| progress("match", it.standings.games() as f64 / it.planned as f64))?;
        let (score, values) = (standings.score(0, 1), tuner.start.values.iter().zip(&tuned.values));
        let shift = |(name, (&before, &after)): (&String, _)| Shift { name: name.clone(), before, after };
        Ok(Tuned {
            toml: if self.margins { as_options(&tuned) } else { tuned.to_toml() },
            player: tuner.player.label(),
            games,
            weights: tuned.names.iter().zip(values).map(shift).collect(),
            wins: score.wins(),
            draws: score.draws(),
            losses: score.losses(),
            elo: score.elo().map(|elo| elo.value()),
            elo_error: score.elo().map(|elo| elo.error()),
            score,
        })
    }

    fn tuner<'a>(&self, registry: &'a Registry) -> Result<Tuner<'a>> {
        let (player, empty) =
            (registry.resolve(&self.player)?, Board::new(self.board.size(), self.board.rule())?);
        if self.margins && player.capabilities().margins.is_empty() {
            return Err(Error::refused(format_args!(
                "{} has no margins: tune {}:pvs",
                player.searcher(),
                player.evaluator()
            )));
        } else if self.margins {
            return Ok(Tuner::of_margins(registry, &player, empty)?);
        }
        let file = player.weights_file(&empty, &mut player.spec().options().clone())?;
        let start = file.map(NamedWeights::parse).transpose()?;
        let Some(start) = start.filter(|it| (1..=MOST_WEIGHTS).contains(&it.names.len())) else {
            let name = player.evaluator();
            return Err(Error::refused(format_args!(
                "tuning needs 1 to {MOST_WEIGHTS} named weights, which {name} has not: a learned evaluator is fitted by `wuzi train`, and its search by --margins"
            )));
        };
        Ok(Tuner::new(registry, &player, start, empty)?)
    }
}

fn as_options(margins: &NamedWeights) -> String {
    let options = margins.names.iter().zip(&margins.values).map(|(key, value)| format!("{key}={value}"));
    Vec::from_iter(options).join(",") + "\n"
}

impl Tuned {
    /// A row for each weight, and the match.
    pub fn text(&self, columns: usize) -> String {
        let widest = self.weights.iter().map(|it| layout::width(&it.name)).max().unwrap_or(0);
        let row = |name: &str, before: &str, after: &str| {
            format!("  {} {before:>12} {after:>12}", layout::pad(name, widest))
        };
        let rows =
            self.weights.iter().map(|it| row(&it.name, &grouped(it.before), &grouped(it.after)) + "\n");
        let verdict = self.score.elo().map_or("No match was played.".into(), |elo| {
            let helped = match (elo.low(), elo.high()) {
                (Some(low), _) if low > 0.0 => "It helped",
                (_, Some(high)) if high < 0.0 => "It did harm, so keep the old weights",
                _ => "So many games cannot tell whether it helped",
            };
            format!("After against before: {}, Elo {}. {helped}.", self.score, paint(HEADING, elo))
        });
        let heading =
            paint(HEADING, format!("{}, tuned in {}", self.player, counted(self.games, "game", "games")));
        let table = paint(FAINT, row("", "before", "after")) + "\n" + &String::from_iter(rows);
        format!("{heading}\n{table}\n{}", layout::paragraphs([verdict], columns))
    }
}
