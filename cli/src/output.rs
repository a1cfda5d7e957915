//! Standard output and standard error. Unlike `println!`, nothing here panics on a closed pipe.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Mutex;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
pub use wuzi_api::draw::words::grouped;
use wuzi_board::text::printable;

/// Prints text as it is. Its colours are dropped off a terminal and under `NO_COLOR`.
pub fn print(text: impl Display) -> anyhow::Result<()> {
    let mut stdout = anstream::stdout().lock();
    stdout.write_all(text.to_string().as_bytes())?;
    Ok(stdout.flush()?)
}

/// Prints one JSON value on a line.
pub fn print_json(value: &impl Serialize) -> anyhow::Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(value)?)?)
}

/// Prints an answer as JSON, or else as the text that fits the terminal.
pub fn answer<T: Serialize>(answer: &T, as_json: bool, text: fn(&T, usize) -> String) -> anyhow::Result<()> {
    if as_json { print_json(answer) } else { print(text(answer, terminal_width())) }
}

/// Tells the user something on standard error.
pub fn note(message: impl Display) {
    let _ = writeln!(io::stderr(), "{}", printable_lines(&message.to_string()));
}

pub fn warn(message: impl Display) {
    note(format_args!("warning: {message}"));
}

/// For what several players may have to say of one file.
pub fn warn_once(message: &str) {
    static SAID: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    if SAID.lock().is_ok_and(|mut said| said.insert(message.into())) {
        warn(message);
    }
}

/// Keeps the line breaks, and nothing else that could steer a terminal.
pub fn printable_lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// A progress bar on standard error, hidden off a terminal.
pub fn progress_bar(steps: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta:>4} {wide_msg}");
    ProgressBar::new(steps).with_style(style.expect("the template is well formed"))
}

/// The width of output that goes to a file or a pipe.
const PAGE_WIDTH: usize = 120;

/// `COLUMNS` if it is set, else the width of the terminal on standard output.
pub fn terminal_width() -> usize {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.trim().parse().ok());
    let measured = || {
        let size = io::stdout().is_terminal().then(crossterm::terminal::size)?;
        size.ok().map(|(columns, _)| usize::from(columns))
    };
    let usable = |&columns: &usize| columns > 0;
    asked.filter(usable).or_else(measured).filter(usable).unwrap_or(PAGE_WIDTH)
}
