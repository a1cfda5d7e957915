//! What evaluators think without searching: heat maps, terms and weights.

use std::cmp::Reverse;

use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use wuzi_board::Cell;
use wuzi_evaluators::{Evaluator, ScoredMove, Subject};
use wuzi_search::Player;

use super::position::Game;
use crate::comparison::{Comparison, Opinion};
use crate::draw::{Heat, svg};
use crate::studio::Studio;
use crate::studio::jobs::{Answer, at_once};
use crate::studio::players::{Contender, within};
use crate::studio::refusal::Asked;

const MOST_EVALUATORS: usize = 16;
/// Longer weights are no fun in a text box, and would be sent back with every edit.
const MOST_EDITABLE_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    game: Game,
    evaluators: Vec<Contender>,
    /// The move to explain; with none, the position.
    cell: Option<Cell>,
}

impl Question {
    fn players(&self) -> anyhow::Result<Vec<Player>> {
        within("the number of evaluators", self.evaluators.len(), 1..=MOST_EVALUATORS)?;
        self.evaluators.iter().map(Contender::player).collect()
    }
}

pub async fn heat(State(studio): State<Studio>, Asked(asked): Asked<Question>) -> Answer {
    at_once(move || {
        let board = asked.game.board()?;
        let comparison = Comparison::new(&studio.registry, &asked.players()?, &board)?;
        let maps: Value = comparison.opinions.iter().map(heat_map).collect();
        Ok(json!({ "maps": maps, "verdict": comparison.verdict }))
    })
    .await
}

fn heat_map(opinion: &Opinion) -> Value {
    let shaded = |&ScoredMove { cell, score }: &ScoredMove| {
        let shade = opinion.heat.shade(cell);
        json!({ "cell": cell, "score": score, "shade": shade, "color": svg::hex(Heat::color(shade)) })
    };
    let cells: Value = opinion.heat.moves().iter().map(shaded).collect();
    json!({ "evaluator": opinion.name, "score": opinion.score, "move": opinion.choice, "cells": cells })
}

pub async fn explain(State(studio): State<Studio>, Asked(asked): Asked<Question>) -> Answer {
    at_once(move || {
        let board = asked.game.board()?;
        if let Some(cell) = asked.cell {
            board.clone().play(cell)?;
            anyhow::ensure!(board.is_legal(cell), "{cell} is forbidden to Black");
        }
        let explained = |player: &Player| {
            let mut evaluator = player.evaluator_for(&studio.registry, &board)?;
            let (score, subject) = match asked.cell {
                Some(cell) => (evaluator.score_move(&board, cell), Subject::Move(cell)),
                None => (evaluator.evaluate(&board), Subject::Position),
            };
            let mut terms = evaluator.explain(&board, subject);
            terms.sort_by_key(|term| Reverse(term.value.unsigned_abs()));
            Ok(json!({ "cell": asked.cell, "score": score, "terms": terms }))
        };
        asked.players()?.iter().map(explained).collect()
    })
    .await
}

/// Each evaluator's weights as TOML, or null where there are none to edit.
pub async fn weights(State(studio): State<Studio>, Asked(asked): Asked<Question>) -> Answer {
    at_once(move || {
        let board = asked.game.board()?;
        let editable = |player: &Player| {
            let weights = player.evaluator_for(&studio.registry, &board)?.weights();
            Ok(json!(weights.filter(|text| text.len() <= MOST_EDITABLE_BYTES)))
        };
        asked.players()?.iter().map(editable).collect()
    })
    .await
}
