//! The whole numbers of any weights file, by name, so that they can be changed without knowing the evaluator.

use std::ops::Range;

use toml::de::DeTable;

use super::document::{Document, integer};
use crate::{Score, SetupError};

/// A file's weights, in its own order.
#[derive(Clone, Debug)]
pub struct NamedWeights {
    text: String,
    /// Without their tables' names.
    pub names: Vec<String>,
    /// Change these, and [`to_toml`](NamedWeights::to_toml) writes them in.
    pub values: Vec<Score>,
    spans: Vec<Range<usize>>,
}

impl NamedWeights {
    /// Finds them in what [`Evaluator::weights`](crate::Evaluator::weights) gave.
    pub fn parse(text: String) -> Result<NamedWeights, SetupError> {
        let mut found = Vec::new();
        collect(&Document::parse(&text).map_err(SetupError::Weights)?.table, &mut found);
        found.sort_by_key(|(_, (_, span))| span.start);
        let (names, (values, spans)) = found.into_iter().unzip();
        Ok(NamedWeights { text, names, values, spans })
    }

    /// The value nearest to `far` that one weight may have, found by asking what the evaluator `accepts`.
    pub fn furthest(&self, place: usize, mut far: Score, accepts: impl Fn(&NamedWeights) -> bool) -> Score {
        let allows = |value| {
            let mut weights = self.clone();
            weights.values[place] = value;
            accepts(&weights)
        };
        let mut allowed = if allows(far) { far } else { self.values[place] };
        while allowed.abs_diff(far) > 1 {
            let middle = allowed.midpoint(far);
            *if allows(middle) { &mut allowed } else { &mut far } = middle;
        }
        allowed
    }

    /// The same text with the present values. Comments stay in their column where they can.
    pub fn to_toml(&self) -> String {
        let (mut text, mut done) = (String::new(), 0);
        for (value, span) in self.values.iter().zip(&self.spans) {
            let rest = &self.text[span.end..];
            let gap = rest
                .find(|c| c != ' ')
                .filter(|&at| rest[at..].starts_with('#'))
                .unwrap_or(0)
                .saturating_sub(1);
            let width = if gap > 0 { span.len() + gap } else { 0 };
            text += &format!("{}{value:<width$}", &self.text[done..span.start]);
            done = span.end + gap;
        }
        text + &self.text[done..]
    }
}

fn collect(table: &DeTable, found: &mut Vec<(String, (Score, Range<usize>))>) {
    for (key, value) in table.iter().filter(|(key, _)| key.get_ref() != "version") {
        found.extend(integer(value).map(|number| (key.get_ref().to_string(), (number, value.span()))));
        value.get_ref().as_table().into_iter().for_each(|inner| collect(inner, found));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_numbers_change() {
        let text = "version = 1\nb = 1_000   # 7 = b\n[t]\n\"_X\" = -2\na = 5 # a\n";
        let mut weights = NamedWeights::parse(text.into()).unwrap();
        assert_eq!((weights.names.join(" "), &weights.values[..]), ("b _X a".into(), &[1000, -2, 5][..]));
        weights.values = vec![9, 30, -12345];
        assert_eq!(weights.to_toml(), "version = 1\nb = 9       # 7 = b\n[t]\n\"_X\" = 30\na = -12345 # a\n");
    }
}
