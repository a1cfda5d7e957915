use wuzi_search::Stop;

const INTERRUPTED: i32 = 130;

/// Raised by Ctrl-C, so that the command can still say what it knows. A second one ends an evaluator that hangs.
pub fn stop_on_interrupt() -> Stop {
    let stop = Stop::default();
    let raised = stop.clone();
    let handle = move || if raised.is_raised() { std::process::exit(INTERRUPTED) } else { raised.raise() };
    // Without a handler Ctrl-C simply ends the program, which is no reason to refuse to start.
    let _ = ctrlc::set_handler(handle);
    stop
}
