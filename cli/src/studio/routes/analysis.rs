//! Forced wins and game reviews.

use axum::extract::State;
use serde::Deserialize;
use serde_json::json;
use wuzi_lab::review::Reviewer;
use wuzi_search::solver::{Mode, Solver};

use super::position::Game;
use crate::studio::Studio;
use crate::studio::jobs::Answer;
use crate::studio::players;
use crate::studio::refusal::Asked;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToSolve {
    game: Game,
    mode: Mode,
    time_ms: u64,
}

pub async fn solve(State(Studio { jobs, .. }): State<Studio>, Asked(asked): Asked<ToSolve>) -> Answer {
    jobs.stream(move |job| {
        let solver = Solver::new(asked.mode).with_time(players::time(asked.time_ms)?);
        Ok(json!(solver.with_stop(job.stop.clone()).solve(&asked.game.board()?)?))
    })
    .await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToReview {
    game: Game,
    player: String,
}

pub async fn review(
    State(Studio { registry, jobs }): State<Studio>,
    Asked(asked): Asked<ToReview>,
) -> Answer {
    jobs.stream(move |job| {
        let reviewer = Reviewer::new(players::player(&asked.player)?).with_stop(job.stop.clone());
        Ok(json!(reviewer.review(&registry, &asked.game.end()?, |progress| job.report(json!(progress)))?))
    })
    .await
}
