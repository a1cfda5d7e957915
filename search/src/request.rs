//! What a search is asked to do.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use wuzi_board::CellSet;

use crate::Limits;

/// A signal that ends a search from another thread. Clones share it.
#[derive(Clone, Debug, Default)]
pub struct Stop {
    raised: Arc<AtomicBool>,
    poll: Option<fn() -> bool>,
}

impl Stop {
    /// A signal that also raises itself once `poll` says so, for a face that has no thread to spare.
    pub fn polling(poll: fn() -> bool) -> Stop {
        Stop { poll: Some(poll), ..Stop::default() }
    }

    /// Asks the search to answer now.
    pub fn raise(&self) {
        self.raised.store(true, Ordering::Relaxed);
    }

    /// Whether that has been asked.
    pub fn is_raised(&self) -> bool {
        if self.poll.is_some_and(|poll| poll()) {
            self.raise();
        }
        self.raised.load(Ordering::Relaxed)
    }

    /// Raises the signal when it is dropped, be it by a panic.
    pub fn guard(&self) -> impl Drop + Send + use<> {
        struct Guard(Stop);

        impl Drop for Guard {
            fn drop(&mut self) {
                self.0.raise();
            }
        }

        Guard(self.clone())
    }
}

/// One search's orders. Start from the default, or from [`Limits`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// Applied on top of the player's own.
    pub limits: Limits,
    /// Ends the search early. It still answers.
    pub stop: Stop,
    /// How many best moves to find, each with its own line.
    pub multipv: usize,
    /// Moves that the root must not choose.
    pub banned: CellSet,
    /// Whether to leave out the moves that mirror a listed one.
    pub distinct: bool,
}

impl Request {
    /// Listens to this signal.
    pub fn with_stop(self, stop: Stop) -> Request {
        Request { stop, ..self }
    }

    /// Asks for so many best moves.
    pub fn with_multipv(self, multipv: usize) -> Request {
        Request { multipv, ..self }
    }

    /// Bans these root moves.
    pub fn with_banned(self, banned: CellSet) -> Request {
        Request { banned, ..self }
    }
}

impl From<Limits> for Request {
    fn from(limits: Limits) -> Request {
        Request { limits, stop: Stop::default(), multipv: 1, banned: CellSet::EMPTY, distinct: false }
    }
}

impl Default for Request {
    fn default() -> Request {
        Limits::default().into()
    }
}
