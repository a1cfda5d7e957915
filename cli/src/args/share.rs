//! Sharing work out, over cores and over machines.

use std::num::NonZeroUsize;
use std::str::FromStr;

const MAX_THREADS: usize = 1024;

/// `I/N`: the I-th of N parts.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// From 0.
    pub index: usize,
    pub count: NonZeroUsize,
}

impl FromStr for Part {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Part, Self::Err> {
        let parse = || {
            let (number, count) = text.split_once('/')?;
            let (number, count): (NonZeroUsize, NonZeroUsize) =
                (number.trim().parse().ok()?, count.trim().parse().ok()?);
            (number <= count).then(|| Part { index: number.get() - 1, count })
        };
        parse().ok_or("a shard is I/N, with I from 1 to N, as in 2/4")
    }
}

pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    text.parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS)
        .ok_or(format!("it is 1 to {MAX_THREADS}"))
}

pub fn every_core() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
