//! The tournament searcher.

use wuzi_evaluators::{Options, SetupError};

use crate::engine::Searcher;

pub(crate) fn searcher(options: &mut Options) -> Result<Box<dyn Searcher>, SetupError> {
    options.number("threads", 1..=256)?;
    options.number("hash", 0..=crate::engine::MAX_HASH_MB)?;
    options.number("seed", 0..=u64::MAX)?;
    crate::textbook::searcher(crate::SearcherKind::Greedy, options)
}
