//! A game in the terminal. One [`Game`] has two faces: the full screen, and plain lines for pipes.

mod bot;
mod clock;
mod command;
mod game;
mod line_mode;
mod lineup;
mod save_file;
mod screen;
mod thought;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};

pub use clock::Clock;
pub use game::Game;
pub use line_mode::read_more;
pub use lineup::{Lineup, LineupArgs};
pub use save_file::{Occupied, SaveFile, sgf};
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, DEFAULT_SIZE, Rule};

use crate::output;
use wuzi_api::draw::Diagram;

/// What wakes a face's loop. Input is read on a thread of its own, so that a signal is never kept waiting.
enum Wake<T> {
    Input(T),
    /// A signal came, or the input ended.
    Leave,
    Failed(io::Error),
}

type Channel<T> = (Sender<T>, Receiver<T>);

/// Plays until the user leaves. However that happens, the moves are printed.
pub fn run(mut game: Game, full_screen: bool) -> anyhow::Result<()> {
    let face = if full_screen { screen::run } else { line_mode::run };
    let ending = panic::catch_unwind(AssertUnwindSafe(|| face(&mut game)));
    let farewell = output::print(farewell(&game, full_screen));
    ending.unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    farewell?;
    game.take_save_failure().map_or(Ok(()), Err)
}

/// A channel on which an interrupt, a hang-up or a request to terminate arrives as [`Wake::Leave`].
fn wake_channel<T: Send + 'static>() -> anyhow::Result<Channel<Wake<T>>> {
    let (sender, receiver) = mpsc::channel();
    let on_signal = sender.clone();
    ctrlc::set_handler(move || drop(on_signal.send(Wake::Leave)))?;
    Ok((sender, receiver))
}

fn farewell(game: &Game, with_board: bool) -> String {
    let board = game.board();
    let mut lines: Vec<String> = Vec::new();
    lines.extend(game.earlier_games().iter().map(|board| format!("Earlier game: {}", position(board))));
    if with_board && board.stone_count() > 0 {
        lines.push(Diagram::new(board).to_string().trim_end().to_owned());
    }
    if board.ply() > 0 {
        let label = if board.start().stone_count() > 0 { "Moves since the set-up" } else { "Moves" };
        lines.push(format!("{label}: {}", position(board)));
    }
    lines.extend(game.opening().map(|opening| format!("Opening: {opening}")));
    if let Some(path) = game.saved_at() {
        let next =
            if game.outcome().is_some() { "See its mistakes: wuzi review" } else { "Go on: wuzi play" };
        let name = wuzi_board::text::printable(&path.to_string_lossy());
        let quoted = shlex::try_quote(&name).unwrap_or_default();
        lines.push(format!("Saved. {next} {quoted}"));
    }
    lines.into_iter().map(|line| line + "\n").collect()
}

/// The moves, with the flags that another command needs to read them the same way.
fn position(board: &Board) -> String {
    let mut words = write_moves(&board.turns());
    if board.rule() != Rule::default() {
        words += &format!(" --rule {}", board.rule());
    }
    if board.size() != DEFAULT_SIZE {
        words += &format!(" --size {}", board.size());
    }
    words
}
