//! Taking the terminal over, and giving it back however the program ends.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};
use ratatui::backend::CrosstermBackend;
use ratatui::{Frame, Terminal};

/// A panic on any thread gives the terminal back, and nothing may be drawn on it afterwards.
static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// The terminal is restored when this is dropped.
pub struct FullScreen {
    /// Its own `drop` would panic on a terminal that has hung up.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
}

impl FullScreen {
    pub fn enter() -> io::Result<FullScreen> {
        let report_panic = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            // First, or the message would vanish with the alternate screen.
            restore();
            report_panic(panic);
        }));
        let backend = CrosstermBackend::new(BufWriter::new(io::stdout()));
        let screen = FullScreen { terminal: ManuallyDrop::new(Terminal::new(backend)?) };
        IS_TAKEN.store(true, Ordering::SeqCst);
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Frame)) -> io::Result<()> {
        // Holding the lock keeps another thread's `restore` from landing in the middle of a frame.
        let _stdout = io::stdout().lock();
        match IS_TAKEN.load(Ordering::SeqCst) {
            true => self.terminal.draw(paint).map(drop),
            false => Err(io::Error::other("the game was ended by a panic on another thread")),
        }
    }
}

impl Drop for FullScreen {
    fn drop(&mut self) {
        restore();
    }
}

/// Errors are ignored: a terminal that cannot be written to needs no restoring.
fn restore() {
    let mut stdout = io::stdout().lock();
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        let _ = execute!(stdout, DisableMouseCapture, LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}
