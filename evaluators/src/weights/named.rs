//! The whole numbers of any weights file, by name, so that they can be changed without knowing the evaluator.

use toml_edit::{DocumentMut, Formatted, TableLike, Value};

use crate::{Score, SetupError};

/// A file's weights, in its own order.
#[derive(Clone, Debug)]
pub struct NamedWeights {
    document: DocumentMut,
    /// Without their tables' names.
    pub names: Vec<String>,
    /// Change these, and [`to_toml`](NamedWeights::to_toml) writes them in.
    pub values: Vec<Score>,
}

impl NamedWeights {
    /// Finds them in what [`Evaluator::weights`](crate::Evaluator::weights) gave.
    pub fn parse(text: String) -> Result<NamedWeights, SetupError> {
        let mut document: DocumentMut =
            text.parse().map_err(|error| SetupError::Weights(format!("{error}")))?;
        let found = integers(document.as_table_mut()).into_iter();
        let (names, values) = found.map(|(name, number)| (name, *number.value() as Score)).unzip();
        Ok(NamedWeights { document, names, values })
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
        let mut document = self.document.clone();
        for ((_, number), &value) in integers(document.as_table_mut()).into_iter().zip(&self.values) {
            let (mut decor, width) = (number.decor().clone(), number.display_repr().len());
            if let Some((gap, comment)) = decor.suffix().and_then(|it| it.as_str()?.split_once('#')) {
                let gap = (width + gap.len()).saturating_sub(value.to_string().len()).max(1);
                decor.set_suffix(format!("{:gap$}#{comment}", ""));
            }
            *number = Formatted::new(value.into());
            *number.decor_mut() = decor;
        }
        document.to_string()
    }
}

fn integers(table: &mut dyn TableLike) -> Vec<(String, &mut Formatted<i64>)> {
    let mut found = Vec::new();
    for (key, item) in table.iter_mut().filter(|(key, _)| key.get() != "version") {
        if item.is_table_like() {
            found.extend(item.as_table_like_mut().into_iter().flat_map(integers));
        } else if let Some(Value::Integer(number)) = item.as_value_mut() {
            found.extend(Score::try_from(*number.value()).is_ok().then(|| (key.get().into(), number)));
        }
    }
    found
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
