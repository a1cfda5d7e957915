use wuzi_search::Stop;

/// Raised by Ctrl-C, so that the command can still say what it knows.
pub fn stop_on_interrupt() -> Stop {
    let stop = Stop::default();
    let raised = stop.clone();
    // Without a handler Ctrl-C simply ends the program, which is no reason to refuse to start.
    let _ = ctrlc::set_handler(move || raised.raise());
    stop
}
