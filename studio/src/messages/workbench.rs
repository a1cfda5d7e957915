//! The making of an evaluator: its file, its check, its blind spots and its tuning.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_api::{
    Check, Checked, Compare, Differences, Disagree, Disagreements, Game, PositionList, Result, Snapshot,
    Tune, Tuned, Weights,
};
use wuzi_board::text::Encoding;
use wuzi_board::{Board, Cell};
use wuzi_evaluators::weights::{NamedWeights, evaluator_of};
use wuzi_evaluators::{Score, SetupError};
use wuzi_lab::judge::Ruling;
use wuzi_search::{Registry, Stop};

use super::Message;
use super::files::Bytes;
use super::limits::{self, Contender, within};

pub const MOST_FINDS: usize = 6;
pub const MOST_TUNING_S: u64 = 600;
const MOST_POSITIONS: usize = 500;
const GAMES_AFTER_TUNING: u64 = 400;
/// Beyond this many, sliders are harder to use than the text.
const MOST_SLIDERS: usize = 80;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToRead {
    file: Bytes,
}

/// A weights file, and the evaluator that it is for.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WeightsFile {
    evaluator: String,
    text: String,
}

impl Message for ToRead {
    type Answer = WeightsFile;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<WeightsFile> {
        let evaluator = evaluator_of(&self.file.0).map_err(SetupError::Weights)?;
        Weights::new(limits::player(&evaluator)?).ask(registry)?;
        Ok(WeightsFile { evaluator, text: Encoding::UTF_8.decode(&self.file.0) })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ToBound(Contender);

/// From nothing to four times a weight, within what its evaluator allows.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Slider {
    name: String,
    min: Score,
    max: Score,
}

impl Message for ToBound {
    type Answer = Vec<Slider>;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Vec<Slider>> {
        let (player, board) = (self.0.player()?, Board::default());
        let weights = NamedWeights::parse(Weights::new(player.clone()).ask(registry)?)?;
        let accepts = |it: &NamedWeights| {
            player.clone().with_weights(it.to_toml().into_bytes()).evaluator_for(registry, &board).is_ok()
        };
        let slider = |(place, name): (usize, &String)| {
            let far = weights.values[place].saturating_mul(4);
            let ends = if far == 0 { [-100, 100] } else { [far.min(0), far.max(0)] };
            let [min, max] = ends.map(|end| weights.furthest(place, end, accepts));
            Slider { name: name.clone(), min, max }
        };
        Ok(weights
            .names
            .iter()
            .enumerate()
            .filter(|_| weights.names.len() <= MOST_SLIDERS)
            .map(slider)
            .collect())
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ToCheck(Contender);

impl Message for ToCheck {
    type Answer = Checked;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Checked> {
        Check::new(self.0.player()?).ask(registry)
    }
}

/// Asks what two versions of a table say differently.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToSnapshot {
    /// One on each line.
    positions: String,
    before: Contender,
    after: Contender,
}

impl Message for ToSnapshot {
    type Answer = Differences;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Differences> {
        within("lines", self.positions.lines().count(), 0..=MOST_POSITIONS)?;
        let positions = PositionList::new("positions.txt", self.positions);
        let before = Snapshot::new(positions.clone(), vec![self.before.player()?]).ask(registry)?;
        let mut request = Snapshot::new(positions, vec![self.after.player()?]);
        request.stored.extend(before.files);
        request.ask(registry)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToDisagree {
    /// Only its rule and size count.
    game: Game,
    evaluators: Vec<Contender>,
    count: usize,
    seed: u32,
}

impl Message for ToDisagree {
    type Answer = Disagreements;
    type Progress = usize;

    fn answer(
        self,
        registry: &Registry,
        stop: &Stop,
        report: &mut dyn FnMut(&usize),
    ) -> Result<Disagreements> {
        let mut request = Disagree::new(limits::evaluators(&self.evaluators)?);
        (request.board, request.seed) = (self.game.board()?, self.seed.into());
        request.count = within("count", self.count, 1..=MOST_FINDS)?;
        request.ask(registry, stop, &mut |found| report(&found))
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToJudge {
    game: Game,
    evaluators: Vec<Contender>,
    guess: Option<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Judged {
    rulings: Vec<Ruling>,
    sentences: Vec<String>,
}

impl Message for ToJudge {
    type Answer = Judged;
    type Progress = ();

    fn answer(self, registry: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Judged> {
        let mut request = Compare::new(self.game.board()?, limits::evaluators(&self.evaluators)?);
        let unjudged = request.clone().ask(registry)?.verdict.len();
        (request.judge, request.guess) = (true, self.guess);
        let mut comparison = request.ask(registry)?;
        Ok(Judged { sentences: comparison.verdict.split_off(unjudged), rulings: comparison.rulings })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct ToTune {
    /// Only its rule and size count.
    game: Game,
    evaluator: Contender,
    seconds: u64,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tuning {
    toml: String,
    #[serde(flatten)]
    tuned: Tuned,
}

impl Message for ToTune {
    type Answer = Tuning;
    /// The share that is done.
    type Progress = f64;

    fn answer(self, registry: &Registry, stop: &Stop, report: &mut dyn FnMut(&f64)) -> Result<Tuning> {
        const SHARE_OF_MATCH: f64 = 0.1;
        let mut request = Tune::new(self.evaluator.player()?);
        (request.board, request.match_games) = (self.game.board()?, GAMES_AFTER_TUNING);
        request.time = Duration::from_secs(within("seconds", self.seconds, 1..=MOST_TUNING_S)?);
        let tuned = request.ask(registry, stop, &mut |stage, done| match stage {
            "match" => report(&(1.0 - SHARE_OF_MATCH * (1.0 - done))),
            _ => report(&((1.0 - SHARE_OF_MATCH) * done)),
        })?;
        Ok(Tuning { toml: tuned.toml.clone(), tuned })
    }
}
