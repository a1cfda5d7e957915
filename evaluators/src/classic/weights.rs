//! Weights as commented TOML, to edit and load.

use std::ops::RangeInclusive;

use toml::{Table, Value};
use wuzi_board::text::{Encoding, excerpt, is_binary};

use super::form::Form;
use crate::{Score, Setup, SetupError};

const VERSION: i64 = 1;
/// With no weight beyond this, the widest board cannot add up to the band of wins.
const LIMIT: Score = 200_000;

/// One line of a weights file.
pub(super) struct Weight {
    /// The key, with spaces for its underscores.
    name: &'static str,
    default: Score,
    range: RangeInclusive<Score>,
    example: &'static str,
    meaning: &'static str,
    form: Option<Form>,
}

impl Weight {
    pub const fn new(name: &'static str, default: Score, meaning: &'static str) -> Weight {
        Weight { name, default, range: -LIMIT..=LIMIT, example: "", meaning, form: None }
    }

    pub const fn of(form: Form, default: Score) -> Weight {
        let (name, example, meaning) = form.description();
        Weight { example, form: Some(form), ..Weight::new(name, default, meaning) }
    }

    pub const fn within(self, range: RangeInclusive<Score>) -> Weight {
        Weight { range, ..self }
    }

    fn key(&self) -> String {
        self.name.replace(' ', "_")
    }

    fn read(&self, table: &Table) -> Result<Score, String> {
        let (key, least, most) = (self.key(), self.range.start(), self.range.end());
        let value = table.get(&key).ok_or_else(|| format!("'{key}' is missing"))?;
        let number = value.as_integer().and_then(|number| Score::try_from(number).ok());
        number.filter(|number| self.range.contains(number)).ok_or_else(|| {
            format!("'{key}' is a whole number from {least} to {most}, not {}", excerpt(&value.to_string()))
        })
    }
}

/// The layout of one evaluator's file.
pub(super) struct Schema {
    pub evaluator: &'static str,
    pub introduction: &'static str,
    pub weights: &'static [Weight],
}

impl Schema {
    /// The user's weights if there are any, or else the built-in ones.
    pub fn load(&'static self, setup: &mut Setup) -> Result<Weights, SetupError> {
        let values = match setup.take_weights() {
            Some(bytes) => self.parse(&Encoding::UTF_8.decode(bytes)).map_err(SetupError::Weights)?,
            None => self.weights.iter().map(|weight| weight.default).collect(),
        };
        Ok(Weights { schema: self, values })
    }

    fn parse(&self, text: &str) -> Result<Vec<Score>, String> {
        if is_binary(text) {
            return Err(format!("this is a binary file, and the weights of {} are TOML", self.evaluator));
        }
        let table: Table = text.parse().map_err(|error| syntax_error(text, &error))?;
        let name = self.evaluator;
        match table.get("version") {
            None | Some(Value::Integer(VERSION)) => {}
            Some(Value::Integer(newer)) if *newer > VERSION => {
                return Err(format!("'version' is {newer}, and this wuzi reads {VERSION}: upgrade it"));
            }
            Some(other) => {
                return Err(format!("'version' is {VERSION}, not {}", excerpt(&other.to_string())));
            }
        }
        if let Some(other) = table.get("evaluator").filter(|other| other.as_str() != Some(name)) {
            let other = excerpt(&other.to_string());
            return Err(format!("'evaluator' is {other}, but the evaluator in use is {name}"));
        }
        let keys: Vec<String> = self.weights.iter().map(Weight::key).collect();
        let is_known = |key: &String| key == "version" || key == "evaluator" || keys.contains(key);
        if let Some(key) = table.keys().find(|key| !is_known(key)) {
            return Err(format!("{name} has no weight '{}': it has {}", excerpt(key), keys.join(", ")));
        }
        self.weights.iter().map(|weight| weight.read(&table)).collect()
    }
}

/// Quotes the line, which shows its key.
fn syntax_error(text: &str, error: &toml::de::Error) -> String {
    let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
    let index = before.matches('\n').count();
    let line = text.lines().nth(index).unwrap_or_default();
    let setting = line.split(" #").next().unwrap_or(line).trim();
    format!("line {} ({}) is not TOML: {}", index + 1, excerpt(setting), error.message())
}

/// A value for each line of a schema.
pub(super) struct Weights {
    schema: &'static Schema,
    values: Vec<Score>,
}

impl Weights {
    fn iter(&self) -> impl Iterator<Item = (&Weight, Score)> {
        self.schema.weights.iter().zip(self.values.iter().copied())
    }

    pub fn get(&self, name: &str) -> Score {
        self.iter().find(|(weight, _)| weight.name == name).expect("the schema has this weight").1
    }

    /// Indexed by `form as usize`. A form that is not in the schema is worth nothing.
    pub fn by_form(&self) -> [Score; Form::LIMIT] {
        let mut weights = [0; Form::LIMIT];
        for (form, value) in self.iter().filter_map(|(weight, value)| Some((weight.form?, value))) {
            weights[form as usize] = value;
        }
        weights
    }

    pub fn to_toml(&self) -> String {
        let Schema { evaluator, introduction, .. } = self.schema;
        let usage = format!("Edit a copy, and use it with: --eval {evaluator} --weights FILE");
        let mut text = commented(&format!("{introduction}\n\n{usage}"));
        text += &format!("\nversion = {VERSION}\nevaluator = \"{evaluator}\"\n\n");
        for (weight, value) in self.iter() {
            let setting = format!("{} = {value}", weight.key());
            let comment = format!("{:7} {}", weight.example, weight.meaning);
            text += &format!("{setting:26} # {}\n", comment.trim_start());
        }
        text
    }
}

/// The text as TOML comment lines.
pub(super) fn commented(text: &str) -> String {
    text.lines().map(|line| format!("# {line}").trim_end().to_owned() + "\n").collect()
}
