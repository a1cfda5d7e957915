//! Zeroed memory for the transposition table.

#[cfg(not(target_family = "wasm"))]
pub(super) type Pages = memmap2::MmapMut;

/// The system zeroes the pages as they are first touched, so even a large table is made at once.
#[cfg(not(target_family = "wasm"))]
pub(super) fn zeroed(bytes: usize) -> Option<Pages> {
    let pages = Pages::map_anon(bytes).ok()?;
    // Probes land all over the table, so small pages would miss the address cache on most of them.
    #[cfg(target_os = "linux")]
    let _ = pages.advise(memmap2::Advice::HugePage);
    Some(pages)
}

#[cfg(target_family = "wasm")]
pub(super) type Pages = Vec<u64>;

#[cfg(target_family = "wasm")]
pub(super) fn zeroed(bytes: usize) -> Option<Pages> {
    let (mut pages, words) = (Pages::new(), bytes / size_of::<u64>());
    pages.try_reserve_exact(words).ok()?;
    pages.resize(words, 0);
    Some(pages)
}
