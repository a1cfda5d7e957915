//! What evaluators think without searching: heat maps, terms and weights.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wuzi_api::draw::{Heat, svg};
use wuzi_api::{Compare, Error, Eval, Explanation, Game, Opinion, Result, Weights};
use wuzi_board::Cell;
use wuzi_evaluators::{Score, ScoredMove};
use wuzi_search::{Registry, Stop};

use super::Message;
use super::limits::{Contender, evaluators};

/// Longer weights are no fun in a text box, and would be sent back with every edit.
const MOST_EDITABLE_BYTES: usize = 256 << 10;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Opinions {
    game: Game,
    evaluators: Vec<Contender>,
    /// The move to explain; with none, the position.
    cell: Option<Cell>,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ToCompare(Opinions);

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeatMaps {
    maps: Vec<HeatMap>,
    verdict: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HeatMap {
    evaluator: String,
    score: Score,
    #[serde(rename = "move")]
    choice: Option<Cell>,
    cells: Vec<ShadedCell>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ShadedCell {
    cell: Cell,
    score: Score,
    shade: f64,
    color: String,
}

impl From<Opinion> for HeatMap {
    fn from(Opinion { name, score, choice, heat, .. }: Opinion) -> HeatMap {
        let shaded = |&ScoredMove { cell, score }: &ScoredMove| {
            let shade = heat.shade(cell);
            ShadedCell { cell, score, shade, color: svg::hex(Heat::color(shade)) }
        };
        HeatMap { evaluator: name, score, choice, cells: heat.moves().iter().map(shaded).collect() }
    }
}

impl Message for ToCompare {
    type Answer = HeatMaps;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<HeatMaps> {
        let comparison = Compare::new(self.0.game.board()?, evaluators(&self.0.evaluators)?).ask(registry)?;
        Ok(HeatMaps {
            maps: comparison.opinions.into_iter().map(HeatMap::from).collect(),
            verdict: comparison.verdict,
        })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ToExplain(Opinions);

/// An explanation with its largest terms first.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Explained {
    cell: Option<Cell>,
    #[serde(flatten)]
    explanation: Explanation,
}

impl Message for ToExplain {
    type Answer = Vec<Explained>;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Vec<Explained>> {
        let (board, cell) = (self.0.game.board()?, self.0.cell);
        let explained = |player| {
            let mut request = Eval::new(board.clone(), player);
            request.cell = cell;
            let mut explanation = request.ask(registry)?;
            explanation.terms.sort_by_key(|term| Reverse(term.value.unsigned_abs()));
            Ok(Explained { cell, explanation })
        };
        evaluators(&self.0.evaluators)?.into_iter().map(explained).collect()
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ToEdit(Opinions);

impl Message for ToEdit {
    /// Each evaluator's weights as TOML, if it has any to edit.
    type Answer = Vec<Option<String>>;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Self::Answer> {
        let board = self.0.game.board()?;
        let editable = |player| {
            let mut request = Weights::new(player);
            request.board = board.clone();
            match request.ask(registry) {
                Err(Error::NoWeights { .. }) => Ok(None),
                text => Ok(Some(text?).filter(|text| text.len() <= MOST_EDITABLE_BYTES)),
            }
        };
        evaluators(&self.0.evaluators)?.into_iter().map(editable).collect()
    }
}
