//! How many threads to work with.

use std::num::NonZeroUsize;

const MAX_THREADS: usize = 1024;

pub fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    text.parse()
        .ok()
        .filter(|count: &NonZeroUsize| count.get() <= MAX_THREADS)
        .ok_or(format!("it is 1 to {MAX_THREADS}"))
}

pub fn every_core() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}
