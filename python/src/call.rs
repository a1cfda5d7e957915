//! One question from Python: asked without the interpreter's lock, and open to Ctrl-C.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use wuzi::Registry;
use wuzi::api::Result;
use wuzi::search::Stop;

use crate::interpreter::registry;
use crate::values::refuse;

/// A look may have to wait 5 ms for another thread to let go of the interpreter.
const BETWEEN_LOOKS: Duration = Duration::from_millis(80);

thread_local! {
    /// None on the threads that Rust starts.
    static LAST_LOOK: Cell<Option<Instant>> = const { Cell::new(None) };
    static INTERRUPTION: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// Python notes a signal at once, but acts on it only when it is asked to.
fn is_interrupted() -> bool {
    if LAST_LOOK.get().is_none_or(|look| look.elapsed() < BETWEEN_LOOKS) {
        return false;
    }
    let interruption = Python::attach(|py| py.check_signals()).err();
    LAST_LOOK.set(Some(Instant::now()));
    interruption.map(|error| INTERRUPTION.set(Some(error))).is_some()
}

/// Raises what an evaluator raised, even if a match has taken that for a forfeit.
pub fn call<T: Send>(
    scripts: &Bound<PyAny>,
    ask: impl FnOnce(&Registry, &Stop) -> Result<T> + Send,
) -> PyResult<T> {
    let stop = Stop::polling(is_interrupted);
    let registry = registry(scripts.clone().unbind(), stop.clone());
    LAST_LOOK.set(Some(Instant::now()));
    let answer = scripts.py().detach(|| catch_unwind(AssertUnwindSafe(|| ask(&registry, &stop))));
    scripts.call_method0("finish")?;
    let failure = scripts.getattr("failure")?.cast_into::<PyBaseException>().ok();
    match INTERRUPTION.take().or(failure.map(|failure| PyErr::from_value(failure.into_any()))) {
        Some(error) => Err(error),
        None => answer.unwrap_or_else(|panic| resume_unwind(panic)).map_err(refuse),
    }
}
