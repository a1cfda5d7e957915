//! The real negamax, recorded for the page to step through.

use axum::extract::State;
use serde::Deserialize;
use serde_json::json;
use wuzi_search::trace::{Side, Tracer, Tree};
use wuzi_search::{Limits, SearcherKind};

use super::position::Game;
use crate::studio::Studio;
use crate::studio::jobs::Answer;
use crate::studio::players::{self, within};
use crate::studio::refusal::Asked;

/// The deepest plies of a larger search are left out of the picture.
const MOST_NODES_SHOWN: usize = 1000;
/// A typed tree is drawn whole, and has fewer nodes than characters.
const MOST_TREE_CHARACTERS: usize = 2000;
const MOST_TIME_MS: u64 = 20_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    #[serde(default)]
    game: Game,
    player: String,
    /// A typed tree, to search in place of the game.
    tree: Option<String>,
    #[serde(default)]
    root: Side,
}

pub async fn trace(State(Studio { registry, jobs }): State<Studio>, Asked(asked): Asked<Question>) -> Answer {
    jobs.stream(move |job| {
        let player = players::player(&asked.player)?;
        let limits = Limits::default().with_time(players::time(MOST_TIME_MS)?);
        let tracer = Tracer::default().with_stop(job.stop.clone()).with_limits(limits);
        Ok(json!(match &asked.tree {
            Some(text) => {
                within("a tree's length", text.chars().count(), 0..=MOST_TREE_CHARACTERS)?;
                let (tree, pruning) = (text.parse::<Tree>()?, player.searcher() != SearcherKind::Minimax);
                tracer.with_max_nodes(MOST_TREE_CHARACTERS).tree(&tree, asked.root, pruning)?
            }
            None =>
                tracer.with_max_nodes(MOST_NODES_SHOWN).position(&registry, &player, &asked.game.board()?)?,
        }))
    })
    .await
}
