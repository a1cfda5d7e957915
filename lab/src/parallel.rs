//! Work on several threads, with results in a fixed order.

use std::num::NonZeroUsize;

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// The results in the order of the items, on so many threads. A browser has only this one.
pub fn map<I: Sync, T: Send>(items: &[I], threads: NonZeroUsize, work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    if threads.get() == 1 {
        return items.iter().map(work).collect();
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.get().min(items.len())).build();
    pool.expect("the system grants the threads")
        .install(|| items.par_iter().with_max_len(1).map(&work).collect())
}
