//! Named weights as commented TOML. One declaration gives an evaluator files, sliders and `wuzi tune`.
//!
//! ```
//! use wuzi_board::Board;
//! use wuzi_evaluators::weights::{Schema, Weight, Weights};
//! use wuzi_evaluators::{Evaluator, Factory, Score, ScoredMove};
//!
//! static SCHEMA: Schema = Schema::new("mine", "Counts threats.", &[Weight::new("threat", 100, "each one")]);
//!
//! struct Mine(Weights);
//!
//! impl Evaluator for Mine {
//!     fn evaluate(&mut self, board: &Board) -> Score {
//!         let threats = |color| board.major_threats(color).len() as Score;
//!         self.0.get("threat") * (threats(board.to_move()) - threats(!board.to_move()))
//!     }
//!
//!     fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {}
//!
//!     fn weights(&self) -> Option<String> {
//!         Some(self.0.to_toml())
//!     }
//! }
//!
//! Factory::new("mine", "counts threats", |setup| SCHEMA.load(setup).map(Mine));
//! ```

pub(crate) mod document;
pub(crate) mod held;
mod named;

use std::ops::RangeInclusive;

use document::Document;
pub use document::{PYTHON, evaluator_of, is_evaluator_file};
pub use named::NamedWeights;
use wuzi_board::say;
use wuzi_board::text::excerpt;

use crate::{Score, Setup, SetupError};

/// With no weight beyond this, the widest board cannot add up to the band of wins.
const LIMIT: Score = 200_000;

/// One line of a weights file.
#[derive(Debug)]
pub struct Weight {
    name: &'static str,
    default: Score,
    range: RangeInclusive<Score>,
    pub(crate) example: &'static str,
    meaning: &'static str,
}

impl Weight {
    /// A whole number from -200,000 to 200,000. In the file, underscores stand for the name's spaces.
    pub const fn new(name: &'static str, default: Score, meaning: &'static str) -> Weight {
        Weight { name, default, range: -LIMIT..=LIMIT, example: "", meaning }
    }

    /// The weight named `scale`, for [`Evaluator::scale`](crate::Evaluator::scale). A file may leave it out.
    pub const fn scale(default: Score) -> Weight {
        Weight::new("scale", default, "the lead that multiplies the odds of winning by e")
            .within(1..=100_000_000)
    }

    /// Allows these values only.
    pub const fn within(self, range: RangeInclusive<Score>) -> Weight {
        Weight { range, ..self }
    }

    pub(crate) fn key(&self) -> String {
        self.name.replace(' ', "_")
    }

    pub(crate) fn read(&self, document: &Document) -> Result<Option<Score>, String> {
        let key = self.key();
        document.get(&key).map(|value| document.number(&key, value, &self.range)).transpose()
    }

    pub(crate) fn line(&self, value: Score) -> String {
        let (setting, comment) =
            (format!("{} = {value}", self.key()), format!("{:7} {}", self.example, self.meaning));
        format!("{setting:26} # {}\n", comment.trim_start())
    }
}

/// The layout of one evaluator's file.
#[derive(Debug)]
pub struct Schema {
    evaluator: &'static str,
    introduction: &'static str,
    weights: &'static [Weight],
}

impl Schema {
    /// `evaluator` is its name in the registry, and `introduction` heads the file.
    pub const fn new(
        evaluator: &'static str,
        introduction: &'static str,
        weights: &'static [Weight],
    ) -> Schema {
        Schema { evaluator, introduction, weights }
    }

    /// The user's weights if there are any, or else the defaults.
    pub fn load(&'static self, setup: &mut Setup) -> Result<Weights, SetupError> {
        let values = match setup.take_weights() {
            Some(bytes) => self.parse(bytes).map_err(SetupError::Weights)?,
            None => self.weights.iter().map(|weight| weight.default).collect(),
        };
        Ok(Weights { schema: self, values })
    }

    fn parse(&self, bytes: &[u8]) -> Result<Vec<Score>, String> {
        let text = document::decode(bytes, self.evaluator)?;
        let document = Document::parse(&text)?.of(self.evaluator)?;
        let keys: Vec<String> = self.weights.iter().map(Weight::key).collect();
        if let Some(key) = document.unknown_keys(&keys).next() {
            return Err(say!(
                "{evaluator} has no weight '{key}': it has {known}",
                evaluator = self.evaluator,
                key = excerpt(key.get_ref()),
                known = keys.join(", ")
            ));
        }
        let value = |weight: &Weight| {
            let left_out = (weight.name == "scale").then_some(weight.default);
            weight.read(&document)?.or(left_out).ok_or_else(|| say!("'{key}' is missing", key = weight.key()))
        };
        self.weights.iter().map(value).collect()
    }
}

/// A value for each weight of a schema.
#[derive(Clone, Debug)]
pub struct Weights {
    schema: &'static Schema,
    values: Vec<Score>,
}

impl Weights {
    fn iter(&self) -> impl Iterator<Item = (&Weight, Score)> {
        self.schema.weights.iter().zip(self.values.iter().copied())
    }

    pub(crate) fn find(&self, name: &str) -> Option<Score> {
        self.iter().find(|(weight, _)| weight.name == name).map(|(_, value)| value)
    }

    /// A weight by its name. This searches, so a fast evaluator asks once.
    ///
    /// # Panics
    /// If the schema has no such weight.
    pub fn get(&self, name: &str) -> Score {
        self.find(name).unwrap_or_else(|| panic!("{} has no weight '{name}'", self.schema.evaluator))
    }

    /// The file, for [`Evaluator::weights`](crate::Evaluator::weights).
    pub fn to_toml(&self) -> String {
        let lines = self.iter().map(|(weight, value)| weight.line(value));
        document::heading(self.schema.evaluator, self.schema.introduction) + &String::from_iter(lines)
    }
}
