//! What each stage of a round runs, be it in a folder or in memory.

use std::time::Duration;

use wuzi_search::{Player, Registry, Stop};

use super::round::{Begun, Plan};
use super::training::FEW_POSITIONS;
use super::{Corpus, LearnError, SelfPlay, Training};
use crate::arena::{Conditions, DRAW_AT, Entrant, Match, Openings, Score};

/// Training may train on one position for so many nodes of the round's self-play, which keeps it the smaller part.
const NODES_PER_POSITION_STUDIED: u64 = 60;
/// More passes would learn the games by heart.
const MOST_EPOCHS: f32 = 6.0;
/// The more games there are, the less the luck of each can be learned by heart, and the nearer λ comes to this.
const MOST_LAMBDA: f32 = 0.9;

/// No two rounds share their openings, nor two runs of different seeds.
pub(super) fn seed_of(plan: &Plan, round: usize) -> u64 {
    plan.seed.wrapping_mul(1_000_000).wrapping_add(round as u64)
}

/// A run for each rule and size, with the number of games that come before it.
pub(super) fn self_play(plan: &Plan, best: &[u8], seed: u64) -> Vec<(SelfPlay, usize)> {
    let player = nnue(best.into()).with_option("nodes", plan.nodes);
    let run = |(rule, size, games)| SelfPlay { rule, size, games, seed, ..SelfPlay::new(player.clone()) };
    let runs = plan.shares(plan.games).into_iter().map(run);
    runs.scan(0, |done, run| {
        let before = std::mem::replace(done, *done + run.games);
        Some((run, before))
    })
    .collect()
}

pub(super) fn training(
    begun: &Begun,
    best: &[u8],
    corpus: &Corpus,
    seed: u64,
) -> Result<Training, LearnError> {
    let affordable = (begun.positions as u64).saturating_mul(begun.plan.nodes) / NODES_PER_POSITION_STUDIED;
    Ok(Training { seed, ..suited(Training::continuing(best)?, corpus.positions(), affordable) })
}

/// A match for each rule and size.
pub(super) fn matches(plan: &Plan, candidate: &[u8], present: &[u8], seed: u64) -> Vec<Match> {
    let entrant =
        |name, weights: &[u8]| Entrant::from(nnue(weights.into()).with_option("hash", 4)).with_name(name);
    let entrants = [entrant("candidate", candidate), entrant("present", present)];
    let one = |(rule, size, pairs): (_, _, usize)| {
        let mut conditions = Conditions { rule, size, draw_at: Some(DRAW_AT), ..Conditions::default() };
        conditions.limits.time = Some(Duration::from_millis(plan.match_time_ms));
        // A run at low priority, or one that is paused, must not lose on time.
        conditions.grace = Duration::from_secs(365 * 24 * 3600);
        let mut one = Match::new(entrants.clone()).with_games(2 * pairs as u64);
        (one.conditions, one.openings) = (conditions, Openings::from_seed(seed));
        one
    };
    plan.shares(plan.match_games.div_ceil(2)).into_iter().map(one).collect()
}

/// The candidate's score against the present weights, unless it was stopped. It tells how many games are done, of how many.
pub(super) fn judge(
    matches: Vec<Match>,
    stop: &Stop,
    tell: &mut dyn FnMut(usize, usize),
) -> Result<Option<Score>, LearnError> {
    let (mut score, total) = (Score::default(), matches.iter().filter_map(|it| it.games).sum::<u64>());
    for plan in matches {
        let standings = plan.run(&Registry::default(), stop, |progress| {
            tell((score.games() + progress.standings.games()) as usize, total as usize);
        })?;
        score = score.plus(standings.score(0, 1));
        if stop.is_raised() {
            return Ok(None);
        }
    }
    Ok(Some(score))
}

/// The settings for a corpus of so many positions, with time to train on `affordable` of them.
///
/// A large corpus makes them gentler: the noise of large steps would undo what it teaches.
fn suited(mut training: Training, positions: usize, affordable: u64) -> Training {
    let vigour = (FEW_POSITIONS as f32 / positions.max(1) as f32).sqrt().min(1.0);
    let most_epochs = (MOST_EPOCHS * vigour).ceil() as u64;
    training.epochs = (affordable / positions.max(1) as u64).clamp(1, most_epochs) as usize;
    training.rate *= vigour;
    training.decay *= vigour;
    training.lambda += (1.0 - vigour) * (MOST_LAMBDA - training.lambda);
    training
}

fn nnue(weights: Vec<u8>) -> Player {
    Player::default().with_evaluator("nnue").with_weights(weights)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::learn::Student;

    #[test]
    fn training_grows_gentler_only_with_a_large_corpus() {
        let default = Training::new(Student::Nnue);
        let settings = |positions, affordable| {
            let it = suited(default.clone(), positions, affordable);
            (it.epochs, it.rate / default.rate, it.decay, (it.lambda * 1000.0).round())
        };
        assert_eq!(settings(1_000, u64::MAX), (6, 1.0, 1.0, 400.0));
        assert_eq!(settings(300_000, 600_000), (2, 1.0, 1.0, 400.0));
        assert_eq!(settings(4_800_000, u64::MAX), (2, 0.25, 0.25, 775.0));
        assert_eq!(settings(4_800_000, 0), (1, 0.25, 0.25, 775.0));
    }
}
