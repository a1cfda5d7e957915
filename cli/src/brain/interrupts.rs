//! What the manager says during a search.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wuzi_search::Stop;

/// Those of one command. The reader sends them, and the thinker heeds them.
#[derive(Clone, Default)]
pub struct Interrupts(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    signal: Stop,
    is_stopped: bool,
    move_time: Option<String>,
}

impl Interrupts {
    /// Ends the search for good.
    pub fn stop(&self) {
        let mut state = self.state();
        state.is_stopped = true;
        state.signal.raise();
    }

    /// Ends the search, so that it can go on under this value of `timeout_turn`.
    pub fn retime(&self, move_time: &str) {
        let mut state = self.state();
        state.move_time = Some(move_time.into());
        state.signal.raise();
    }

    /// For the search that begins now.
    pub fn signal(&self) -> Stop {
        self.state().signal.clone()
    }

    /// The new time that has ended the search, if that was all. The signal is then lowered.
    pub fn take_move_time(&self) -> Option<String> {
        let mut state = self.state();
        let move_time = state.move_time.take().filter(|_| !state.is_stopped)?;
        state.signal = Stop::default();
        Some(move_time)
    }

    /// Whether its command is still to be answered.
    pub fn is_heeded(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
