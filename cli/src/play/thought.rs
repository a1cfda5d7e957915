//! A search on a thread of its own.

use std::fmt;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use wuzi_api::draw::words::counted;
use wuzi_board::opening::{Action, Opening};
use wuzi_board::text::signed;
use wuzi_board::{Board, Cell, Color};
use wuzi_lab::{percent, win_rates};
use wuzi_search::{Engine, Report, Request, SearchError, Stop};

/// As much as the main thread has, so that a search which runs under `wuzi best` runs here.
const STACK_BYTES: usize = 8 << 20;

pub enum Answer {
    Move(Forecast),
    /// A step of the opening.
    Step(Action),
}

/// A search's move and its verdict. It prints as "Black has 63%, depth 6", or "Black wins in 3 moves".
pub struct Forecast {
    pub cell: Cell,
    verdict: String,
}

impl Forecast {
    fn of(report: &Report, rate: Option<f64>, mover: Color) -> Forecast {
        let verb = if report.best().proven() { "wins" } else { "should win" };
        let verdict = match (report.win_in(), rate) {
            (None, Some(rate)) => format!("{mover} has {}, depth {}", percent(rate, false), report.depth()),
            (None, None) => format!("{mover} scores {}", signed(report.score())),
            (Some(plies), _) => {
                let moves = counted(plies.unsigned_abs().div_ceil(2).into(), "move", "moves");
                format!("{} {verb} in {moves}", if plies > 0 { mover } else { !mover })
            }
        };
        Forecast { cell: report.best_move(), verdict }
    }
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.verdict)
    }
}

enum News {
    Progress(Forecast),
    Done(Result<Answer, SearchError>),
}

/// Dropping it stops the search, and waits for nothing.
pub struct Thought {
    stop: Stop,
    news: Receiver<News>,
    started: Instant,
    progress: Option<Forecast>,
}

impl Thought {
    /// An `opening` that is not over comes with a seed for its choices.
    pub fn start(engine: Arc<Mutex<Engine>>, board: Board, opening: Option<(Opening, u64)>) -> Thought {
        let (sender, news) = mpsc::channel();
        let stop = Stop::default();
        let request = Request::default().with_stop(stop.clone());
        let search = move || {
            let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
            let rates = win_rates(&engine, &board);
            let forecast =
                |report: &Report| Forecast::of(report, rates(report).first().copied(), board.to_move());
            let tell = |report: &Report| drop(sender.send(News::Progress(forecast(report))));
            let answer = match opening {
                Some((opening, seed)) => engine.decide(&opening, &request, seed).map(Answer::Step),
                None => {
                    engine.search_with_progress(&board, &request, tell).map(|it| Answer::Move(forecast(&it)))
                }
            };
            drop(sender.send(News::Done(answer)));
        };
        // A thread that cannot start drops its sender, which `answer` reports.
        drop(thread::Builder::new().name("thinking".into()).stack_size(STACK_BYTES).spawn(search));
        Thought { stop, news, started: Instant::now(), progress: None }
    }

    /// The answer, once and when it is there.
    pub fn answer(&mut self) -> anyhow::Result<Option<Answer>> {
        loop {
            match self.news.try_recv() {
                Ok(News::Progress(report)) => self.progress = Some(report),
                Ok(News::Done(answer)) => return Ok(Some(answer?)),
                Err(TryRecvError::Empty) => return Ok(None),
                Err(TryRecvError::Disconnected) => anyhow::bail!("the engine stopped without an answer"),
            }
        }
    }

    /// The deepest search completed so far.
    pub fn progress(&self) -> Option<&Forecast> {
        self.progress.as_ref()
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Asks for the best move found so far.
    pub fn hurry(&self) {
        self.stop.raise();
    }
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.hurry();
    }
}
