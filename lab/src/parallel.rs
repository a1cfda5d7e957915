//! Work on several threads, with results in a fixed order.

use std::num::NonZeroUsize;
use std::sync::mpsc;

use rayon::ThreadPoolBuilder;
use wuzi_board::language;

/// The results in the order of the items, on so many threads. A browser has only this one.
pub fn map<I: Sync, T: Send>(items: &[I], threads: NonZeroUsize, work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    map_with_progress(items, threads, work, |_| {})
}

/// The same, and shows each result to this thread as it comes.
pub fn map_with_progress<I: Sync, T: Send>(
    items: &[I],
    threads: NonZeroUsize,
    work: impl Fn(&I) -> T + Sync,
    mut progress: impl FnMut(&T),
) -> Vec<T> {
    if threads.get().min(items.len()) <= 1 {
        return items.iter().map(work).inspect(progress).collect();
    }
    let pool = ThreadPoolBuilder::new().num_threads(threads.get().min(items.len())).build();
    let (work, spoken) = (&work, language::spoken());
    let mut done = pool.expect("the system grants the threads").in_place_scope_fifo(|scope| {
        let (sender, results) = mpsc::channel();
        for ((place, item), sender) in items.iter().enumerate().zip(std::iter::repeat_n(sender, items.len()))
        {
            scope.spawn_fifo(move |_| {
                let _language = language::speak(spoken);
                drop(sender.send((place, work(item))));
            });
        }
        Vec::from_iter(results.iter().inspect(|(_, result)| progress(result)))
    });
    done.sort_by_key(|&(place, _)| place);
    done.into_iter().map(|(_, result)| result).collect()
}
