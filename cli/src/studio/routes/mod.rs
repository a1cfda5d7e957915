//! The routes under `/api`. They serve the page alone, and change with it: `web/src/lib/api.ts` has their types.

mod analysis;
mod duel;
mod files;
mod opinions;
mod position;
mod search;
mod trace;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use wuzi_board::{MAX_SIZE, MIN_SIZE, Rule};
use wuzi_evaluators::score;
use wuzi_lab::Level;
use wuzi_search::Player;

use super::Studio;
use super::refusal::MOST_BODY_BYTES;
use crate::comparison::CLASSICS;
use crate::draw::{Heat, svg};

pub fn all() -> Router<Studio> {
    Router::new()
        .route("/about", get(about))
        .route("/position", post(position::position))
        .route("/heat", post(opinions::heat))
        .route("/explain", post(opinions::explain))
        .route("/weights", post(opinions::weights))
        .route("/search", post(search::search))
        .route("/trace", post(trace::trace))
        .route("/match", post(duel::duel))
        .route("/solve", post(analysis::solve))
        .route("/review", post(analysis::review))
        .route("/open/{number}/{rule}/{size}", post(files::open))
        .route("/save", post(files::save))
        .layer(DefaultBodyLimit::max(MOST_BODY_BYTES))
}

/// Everything that the page offers a choice of.
async fn about(State(Studio { registry, jobs }): State<Studio>) -> Json<Value> {
    let evaluator = |name| json!({ "name": name, "summary": registry.summary(name) });
    let level = |level: &Level| json!({ "name": level.name(), "player": level.player().to_string() });
    let ramp = (0..=Heat::LEVELS).map(|level| svg::hex(Heat::color(level as f64 / Heat::LEVELS as f64)));
    Json(json!({
        "evaluators": registry.names().map(evaluator).collect::<Value>(),
        "classics": CLASSICS,
        "strongest": Player::default().evaluator(),
        "levels": Level::ALL.iter().map(level).collect::<Value>(),
        "rules": Rule::ALL,
        "sizes": (MIN_SIZE..=MAX_SIZE).collect::<Value>(),
        "ramp": ramp.collect::<Value>(),
        "scores": { "win": score::WIN, "most_heuristic": score::MAX_HEURISTIC },
        "jobs": jobs.running(),
    }))
}
