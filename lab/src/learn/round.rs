//! One round of learning: its plan, how far it has come, and what came of it.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_board::{Board, DEFAULT_SIZE, Rule};

use super::corpus::HELD_OUT_EVERY;
use super::{LearnError, Loss};
use crate::arena::Score;

/// The games that one network serves, in twentieths. Renju has two perspectives to teach, and the other rules one.
const MIX: [(Rule, usize, usize); 4] =
    [(Rule::Freestyle, 15, 8), (Rule::Renju, 15, 6), (Rule::Standard, 15, 3), (Rule::Freestyle, 20, 3)];

/// How much work a round is. Start from the default and set fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// Games of self-play.
    pub games: usize,
    /// Nodes for each of their moves.
    pub nodes: u64,
    /// The one rule to play. By default each has its share.
    pub rule: Option<Rule>,
    /// The one size to play on. By default it is 15, with a share of freestyle on 20.
    pub size: Option<usize>,
    /// Training goes back, round by round, until it has so many earlier positions.
    pub window: usize,
    /// Games of the match, rounded up to even.
    pub match_games: usize,
    /// Milliseconds for each of their moves.
    pub match_time_ms: u64,
    /// Chooses the openings, and the order of training.
    pub seed: u64,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan {
            games: 24_000,
            nodes: 1500,
            rule: None,
            size: None,
            window: 10_000_000,
            match_games: 600,
            match_time_ms: 10,
            seed: 1,
        }
    }
}

impl Plan {
    /// A round keeps its plan, so one that cannot be finished must not be begun.
    pub(super) fn check(&self) -> Result<(), LearnError> {
        Board::new(self.size.unwrap_or(DEFAULT_SIZE), Rule::default())?;
        let bounds = [
            ("games", self.games as u64, HELD_OUT_EVERY as u64..=100_000_000),
            ("nodes", self.nodes, 1..=1_000_000_000),
            ("match-games", self.match_games as u64, 1..=1_000_000),
            ("match-time, in milliseconds,", self.match_time_ms, 1..=3_600_000),
        ];
        bounds.into_iter().find(|(_, value, range)| !range.contains(value)).map_or(
            Ok(()),
            |(key, value, range)| {
                let allowed = format!("{} to {}", range.start(), range.end());
                Err(wuzi_evaluators::SetupError::BadValue {
                    key: key.into(),
                    value: value.to_string(),
                    allowed,
                }
                .into())
            },
        )
    }

    /// Deals `count` out among the rules and sizes.
    pub(super) fn shares(&self, count: usize) -> Vec<(Rule, usize, usize)> {
        let is_played = |&(rule, size, _): &(Rule, usize, usize)| {
            self.rule.is_none_or(|only| only == rule) && (size == DEFAULT_SIZE || self.size.is_none())
        };
        let (mut count, mut parts) = (count, MIX.into_iter().filter(is_played).map(|it| it.2).sum::<usize>());
        let deal = |(rule, size, part): (Rule, usize, usize)| {
            let share = (count * part).div_ceil(parts);
            (count, parts) = (count - share, parts - part);
            (share > 0).then_some((rule, self.size.unwrap_or(size), share))
        };
        MIX.into_iter().filter(is_played).filter_map(deal).collect()
    }
}

/// The parts of a round, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stage {
    /// The present weights play themselves.
    SelfPlay,
    /// A copy of them learns from the recent games.
    Training,
    /// That candidate meets them.
    Match,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["self-play", "training", "match"][*self as usize])
    }
}

/// How long each stage took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Seconds {
    /// Of self-play.
    pub self_play: f64,
    /// Of training, with the reading of the games.
    pub training: f64,
    /// Of the match.
    pub r#match: f64,
}

impl Seconds {
    pub(super) fn add(&mut self, stage: Stage, time: Duration) {
        *[&mut self.self_play, &mut self.training, &mut self.r#match][stage as usize] += time.as_secs_f64();
    }
}

/// A round that is not finished.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Begun {
    pub plan: Plan,
    pub stage: Stage,
    pub positions: usize,
    pub loss: Option<Loss>,
    pub seconds: Seconds,
}

/// A finished round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Round {
    /// From 1.
    pub round: usize,
    /// What it was asked to do.
    pub plan: Plan,
    /// The new positions, played here or taken in.
    pub positions: usize,
    /// Those of this round and all before it.
    pub positions_seen: usize,
    /// The candidate's loss on held-out games.
    pub loss: Option<Loss>,
    /// Games that the candidate won.
    pub wins: u64,
    /// Games that it drew.
    pub draws: u64,
    /// Games that it lost.
    pub losses: u64,
    /// Its lead over the weights that it came from.
    pub elo: f64,
    /// Half the width of that lead's 95% interval.
    pub elo_error: f64,
    /// Whether it won, and took their place.
    pub promoted: bool,
    /// The sum of all promoted leads so far. Lucky matches are the ones that count, so it runs high.
    pub total_elo: f64,
    /// Where the time went.
    pub seconds: Seconds,
}

impl Begun {
    pub(super) fn new(plan: Plan) -> Begun {
        Begun { plan, stage: Stage::SelfPlay, positions: 0, loss: None, seconds: Seconds::default() }
    }

    pub(super) fn judged(self, score: Score, previous: Option<&Round>) -> Round {
        let (elo, elo_error) = score.elo().map_or((0.0, 0.0), |elo| (elo.value(), elo.error()));
        let promoted = score.wins() > score.losses();
        Round {
            round: previous.map_or(0, |it| it.round) + 1,
            plan: self.plan,
            positions: self.positions,
            positions_seen: previous.map_or(0, |it| it.positions_seen) + self.positions,
            loss: self.loss,
            wins: score.wins(),
            draws: score.draws(),
            losses: score.losses(),
            elo,
            elo_error,
            promoted,
            total_elo: previous.map_or(0.0, |it| it.total_elo) + if promoted { elo } else { 0.0 },
            seconds: self.seconds,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_is_dealt_to_a_rule_and_size_that_was_asked_for() {
        use Rule::*;
        let shares = |rule, size, count| Plan { rule, size, ..Plan::default() }.shares(count);
        assert_eq!(
            shares(None, None, 200),
            [(Freestyle, 15, 80), (Renju, 15, 60), (Standard, 15, 30), (Freestyle, 20, 30)]
        );
        assert_eq!(shares(None, None, 1), [(Freestyle, 15, 1)]);
        assert_eq!(shares(None, Some(9), 34), [(Freestyle, 9, 16), (Renju, 9, 12), (Standard, 9, 6)]);
        assert_eq!(shares(Some(Renju), None, 7), [(Renju, 15, 7)]);
        assert_eq!(shares(Some(Freestyle), Some(20), 7), [(Freestyle, 20, 7)]);
    }
}
