use std::str::FromStr;

use wuzi_board::text::excerpt;

/// One share of some work, written `I/N` with I from 1 to N. The default is the whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard {
    /// From 0.
    pub(crate) index: u64,
    pub(crate) count: u64,
}

/// The text is not `I/N`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a shard is I/N with I from 1 to N, as in 2/4, not '{0}'")]
pub struct ParseShardError(String);

impl Shard {
    /// This shard's share: every Nth item, from the Ith on.
    #[cfg(feature = "learn")]
    pub(crate) fn of<I: IntoIterator>(self, items: I) -> impl Iterator<Item = I::Item> + use<I> {
        let [index, count] = [self.index, self.count].map(|number| number.try_into().unwrap_or(usize::MAX));
        items.into_iter().skip(index).step_by(count)
    }
}

impl Default for Shard {
    fn default() -> Shard {
        Shard { index: 0, count: 1 }
    }
}

impl FromStr for Shard {
    type Err = ParseShardError;

    fn from_str(text: &str) -> Result<Shard, ParseShardError> {
        let number = |text: &str| text.trim().parse::<u64>().ok();
        match text.split_once('/').and_then(|(index, count)| number(index).zip(number(count))) {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Shard { index: index - 1, count }),
            _ => Err(ParseShardError(excerpt(text))),
        }
    }
}
