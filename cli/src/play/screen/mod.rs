//! The game on the full screen.

mod board_view;
mod controls;
mod panel;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

use std::sync::mpsc::RecvTimeoutError;
use std::thread;
use std::time::{Duration, Instant};

use wuzi_board::Cell;

use self::board_view::Viewport;
use self::terminal::FullScreen;
use super::{Clock, Game, Wake, wake_channel};

/// How often the screen is drawn while an engine thinks or a clock runs.
const BUSY_TICK: Duration = Duration::from_millis(40);
/// Drawing now and then is how a terminal that has gone without a signal is noticed.
const IDLE_TICK: Duration = Duration::from_secs(2);

/// What the keys are for just now.
#[derive(Clone, Debug, PartialEq)]
enum Mode {
    /// Playing, with what has been typed of a cell.
    Board(String),
    /// Naming the file. `replace` is set once the user has been told that it exists.
    Saving {
        name: String,
        replace: bool,
    },
    Help,
    /// Reading the review, from this line on.
    Review(u16),
}

#[derive(Clone, Debug, Default)]
struct Message {
    text: String,
    is_error: bool,
}

struct Screen<'a, 'b> {
    game: &'a mut Game<'b>,
    has_color: bool,
    mode: Mode,
    cursor: Cell,
    /// Where the board was last drawn, to find the cell under the mouse.
    viewport: Viewport,
    message: Message,
    is_paused: bool,
    next_move: Instant,
    is_leaving: bool,
}

pub fn run(game: &mut Game) -> anyhow::Result<()> {
    let (sender, wakes) = wake_channel()?;
    let mut terminal = FullScreen::enter()?;
    thread::spawn(move || {
        while sender.send(crossterm::event::read().map_or_else(Wake::Failed, Wake::Input)).is_ok() {}
    });
    let has_color = anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never;
    let mut screen = Screen::new(game, has_color);
    while !screen.is_leaving {
        screen.advance()?;
        terminal.draw(|frame| screen.draw(frame))?;
        let first = match wakes.recv_timeout(screen.tick()) {
            Err(RecvTimeoutError::Timeout) => continue,
            wake => wake?,
        };
        for wake in [first].into_iter().chain(wakes.try_iter()) {
            match wake {
                Wake::Input(event) => screen.handle(event),
                Wake::Leave => return Ok(()),
                Wake::Failed(error) => return Err(error.into()),
            }
        }
    }
    Ok(())
}

impl<'a, 'b> Screen<'a, 'b> {
    fn new(game: &'a mut Game<'b>, has_color: bool) -> Screen<'a, 'b> {
        let welcome = match game.is_watched() {
            true => "Space pauses. Press ? for all the keys.",
            false => "Click a point, use the arrows and Enter, or type a cell such as h8.",
        };
        Screen {
            has_color,
            mode: Mode::Board(String::new()),
            cursor: game.board().last_move().unwrap_or(game.board().center()),
            viewport: Viewport::default(),
            message: Message { text: welcome.into(), is_error: false },
            is_paused: false,
            next_move: Instant::now(),
            is_leaving: false,
            game,
        }
    }

    fn is_running(&self) -> bool {
        self.game.is_busy() && !self.is_paused
    }

    fn tick(&self) -> Duration {
        let is_timed = self.game.clock().is_some_and(Clock::is_running);
        if self.is_running() || is_timed { BUSY_TICK } else { IDLE_TICK }
    }

    fn advance(&mut self) -> anyhow::Result<()> {
        if let Some(news) = self.game.check_clock()? {
            self.tell(Ok(news));
        }
        if !self.is_running() || Instant::now() < self.next_move {
            return Ok(());
        }
        if let Some(news) = self.game.advance()? {
            self.message = Message { text: news, is_error: false };
            self.next_move = Instant::now() + self.game.pace(true);
            // A board that is cut off follows the cursor, so there the cursor follows the game.
            let must_follow = self.game.is_watched() || self.viewport.is_cut(self.game.board());
            let last_move = self.game.board().last_move().filter(|_| must_follow);
            self.cursor = self.game.hint().or(last_move).unwrap_or(self.cursor);
        }
        Ok(())
    }
}
