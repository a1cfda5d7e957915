//! The engine's best lines, depth by depth.

use axum::extract::State;
use serde::Deserialize;
use serde_json::json;
use wuzi_search::{Engine, Limits, Request};

use super::position::Game;
use crate::studio::Studio;
use crate::studio::jobs::Answer;
use crate::studio::players::{self, within};
use crate::studio::refusal::Asked;

const MOST_LINES: usize = 8;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    game: Game,
    player: String,
    time_ms: u64,
    multipv: Option<usize>,
    /// Varies the choice among equal moves, unless the player has a seed of its own.
    seed: Option<u32>,
}

pub async fn search(
    State(Studio { registry, jobs }): State<Studio>,
    Asked(asked): Asked<Question>,
) -> Answer {
    jobs.stream(move |job| {
        let (board, mut player) = (asked.game.board()?, players::player(&asked.player)?);
        if let (Some(seed), None) = (asked.seed, player.options().peek("seed")) {
            player = player.with_option("seed", seed);
        }
        let request = Request::from(Limits::default().with_time(players::time(asked.time_ms)?))
            .with_multipv(within("multipv", asked.multipv.unwrap_or(1), 1..=MOST_LINES)?)
            .with_stop(job.stop.clone());
        let mut engine = Engine::new(&registry, &player, board.rule(), board.size())?;
        Ok(json!(engine.search_with_progress(&board, &request, |report| job.report(json!(report)))?))
    })
    .await
}
