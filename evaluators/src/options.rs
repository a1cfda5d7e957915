use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use wuzi_board::text::excerpt;

use crate::duration::{DURATION_FORM, parse_duration};
use crate::weights::is_evaluator_file;
use crate::{Score, SetupError};

/// `key=value` settings, such as `depth=6,classes=31`. A value in double quotes can hold commas.
///
/// The evaluator and the searcher each ask for the keys that they know. [`finish`](Options::finish)
/// then refuses any that nobody asked for, so that none is silently ignored.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    values: BTreeMap<String, String>,
    asked: BTreeSet<String>,
    /// Of those, the ones that a weights file lists by themselves.
    weights: BTreeSet<String>,
}

impl Options {
    /// Parts a text at its commas, except those in a value in double quotes: `weights="a,b.toml"`.
    pub fn split(text: &str) -> impl Iterator<Item = &str> {
        let mut rest = Some(text);
        std::iter::from_fn(move || {
            let text = rest?;
            let value = text.split_once('=').filter(|(key, _)| !key.contains(',')).map(|(_, value)| value);
            let after_quotes =
                value.and_then(|it| it.trim_start().strip_prefix('"')?.split_once('"')).map(|it| it.1);
            let unquoted = text.len() - after_quotes.unwrap_or(text).len();
            let comma = text[unquoted..].find(',').map(|at| unquoted + at);
            rest = comma.map(|at| &text[at + 1..]);
            Some(&text[..comma.unwrap_or(text.len())])
        })
    }

    /// A value without the double quotes around it.
    pub fn unquoted(value: &str) -> &str {
        let inside = value.trim().strip_prefix('"').and_then(|it| it.strip_suffix('"'));
        inside.filter(|it| !it.contains('"')).unwrap_or(value)
    }

    /// Sets an option, replacing any earlier value.
    pub fn set(&mut self, key: &str, value: impl ToString) {
        let key = if is_evaluator_file(key) { key.trim().into() } else { key.trim().to_ascii_lowercase() };
        self.values.insert(key, value.to_string().trim().to_owned());
    }

    /// An option's text, without counting as having asked for it.
    pub fn peek(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    /// Takes an option out.
    pub fn remove(&mut self, key: &str) -> Option<String> {
        self.values.remove(key)
    }

    /// Every key and value, in the order of the keys.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.values.iter().map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Asks for an option. `allowed` describes its values, for when `parse` gives none.
    pub fn parsed<T>(
        &mut self,
        key: &str,
        allowed: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, SetupError> {
        self.asked.insert(key.to_owned());
        let refuse =
            |value| SetupError::BadValue { key: key.into(), value: excerpt(value), allowed: allowed.into() };
        self.peek(key)
            .map(|value| parse(&value.to_ascii_lowercase()).ok_or_else(|| refuse(value)))
            .transpose()
    }

    /// Asks for an option that is `on` or `off`.
    pub fn switch(&mut self, key: &str) -> Result<Option<bool>, SetupError> {
        self.parsed(key, "on or off", |value| match value {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        })
    }

    /// Asks for a number within a range.
    pub fn number<T>(&mut self, key: &str, range: RangeInclusive<T>) -> Result<Option<T>, SetupError>
    where
        T: FromStr + PartialOrd + fmt::Display,
    {
        let (least, most) = (range.start(), range.end());
        let allowed =
            if least == most { format!("{least} for this player") } else { format!("{least} to {most}") };
        self.parsed(key, &allowed, |value| value.parse().ok().filter(|number| range.contains(number)))
    }

    /// Asks for a named weight that may be given as an option.
    pub(crate) fn weight(
        &mut self,
        key: &str,
        range: RangeInclusive<Score>,
    ) -> Result<Option<Score>, SetupError> {
        self.weights.insert(key.to_owned());
        self.number(key, range)
    }

    /// Asks for a time, such as `200ms` or `2s`.
    pub fn duration(&mut self, key: &str) -> Result<Option<Duration>, SetupError> {
        self.parsed(key, DURATION_FORM, |value| parse_duration(value).ok())
    }

    /// Those that have been asked for so far, but for named weights.
    pub(crate) fn taken(&self) -> Options {
        let mut taken = self.clone();
        taken.values.retain(|key, _| self.asked.contains(key) && !self.weights.contains(key));
        taken
    }

    /// Refuses any option that was never asked for. `subject` names the evaluator or player.
    pub fn finish(&self, subject: &str) -> Result<(), SetupError> {
        let Some(key) = self.values.keys().find(|&key| !self.asked.contains(key)) else { return Ok(()) };
        let known = self.asked.iter().cloned().collect();
        Err(SetupError::UnknownOption { key: excerpt(key), subject: subject.into(), known })
    }
}

impl FromStr for Options {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Options, SetupError> {
        let mut options = Options::default();
        for setting in Options::split(text).filter(|setting| !setting.trim().is_empty()) {
            let (key, value) =
                setting.split_once('=').ok_or_else(|| SetupError::NotAnOption(excerpt(setting)))?;
            options.set(key, Options::unquoted(value));
        }
        Ok(options)
    }
}

impl fmt::Display for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setting = |(key, value): (&str, &str)| {
            if value.contains(',') { format!("{key}=\"{value}\"") } else { format!("{key}={value}") }
        };
        let settings: Vec<String> = self.iter().map(setting).collect();
        f.write_str(&settings.join(","))
    }
}
