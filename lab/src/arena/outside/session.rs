//! The manager's side of the Gomocup protocol.

use std::cmp::Reverse;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use wuzi_board::opening::{Action, Opening};
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Cell, Color};
use wuzi_search::{Limits, Stop};

use super::Program;
use super::log::Voice;
use super::process::Process;
use crate::arena::contestant::{Answer, Contestant};
use crate::arena::game::{Ending, Forfeit};
use crate::arena::runner::POLL_INTERVAL;
use crate::arena::{ArenaError, Conditions};

/// So much output before one answer is a flood. A line counts for its length and for the work that it makes.
const FLOOD_BYTES: usize = 1 << 20;
const BYTES_FOR_A_LINE: usize = 32;
/// Some engines print a move just before they listen again, and lose what is sent in between.
const SETTLING: Duration = Duration::from_millis(10);
/// An answer that becomes a move only once the manager has sent it back.
const SUGGEST: &str = "SUGGEST";
/// The protocol's word for a clock without a limit.
const ENDLESS_MS: u128 = i32::MAX as u128;

/// An outside engine at the board. Its process starts with its first game.
pub(in crate::arena) struct Session<'a> {
    program: Program,
    conditions: &'a Conditions,
    command: Command,
    voice: Voice,
    process: Option<Process>,
    knows_the_board: bool,
    moved: Option<Instant>,
    /// Of the last search that wuzi's own brain has described.
    nodes: Option<u64>,
}

impl<'a> Session<'a> {
    pub(in crate::arena) fn new(
        program: Program,
        conditions: &'a Conditions,
        voice: Voice,
    ) -> Result<Session<'a>, ArenaError> {
        Ok(Session {
            command: program.command()?,
            program,
            conditions,
            voice,
            process: None,
            knows_the_board: false,
            moved: None,
            nodes: None,
        })
    }

    fn send(&self, lines: &[String]) {
        lines.iter().for_each(|line| self.voice.write('<', line));
        if let Some(process) = &self.process {
            process.send(lines.iter().map(|line| format!("{line}\n")).collect());
        }
    }

    /// Waits for a line that `read` accepts, past banners and messages. `silence` is the ending if none comes.
    fn expect<T>(
        &mut self,
        asked: &str,
        wait: Duration,
        silence: Ending,
        stop: &Stop,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Forfeit> {
        let forfeit = |ending, reason| Err(Forfeit { ending, reason });
        let Some(process) = &mut self.process else { return forfeit(Ending::Crash, "is not running".into()) };
        let started = Instant::now();
        let (mut volume, mut last_word) = (0, None);
        while started.elapsed() < wait && !stop.is_raised() {
            let line = match process.receive(POLL_INTERVAL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => {
                    let how = process.await_exit().unwrap_or_else(|| "it closed its output".into());
                    return forfeit(
                        Ending::Crash,
                        format!("ended before it answered {asked} ({how}){}", last_words(process)),
                    );
                }
            };
            self.voice.write('>', &line);
            volume += line.len() + BYTES_FOR_A_LINE;
            if volume > FLOOD_BYTES {
                return forfeit(Ending::Flood, format!("flooded its output instead of answering {asked}"));
            }
            let line = line.trim();
            if line.is_empty() || starts_with(line, "MESSAGE") || starts_with(line, "DEBUG") {
                let told =
                    line.split(' ').skip_while(|word| *word != "n").nth(1).and_then(|it| it.parse().ok());
                self.nodes = told.filter(|_| self.program.host.is_some()).or(self.nodes);
                continue;
            }
            match read(line) {
                Some(answer) => return Ok(answer),
                None => last_word = Some(excerpt(line)),
            }
        }
        match last_word {
            Some(word) => {
                forfeit(Ending::Protocol, format!("answered {asked} with '{word}'{}", last_words(process)))
            }
            None => {
                let (ms, errors) = (wait.as_millis(), last_words(process));
                forfeit(
                    silence,
                    format!("did not answer {asked} in {ms} ms (does it flush each line?){errors}"),
                )
            }
        }
    }

    fn launch(&mut self, stop: &Stop) -> Result<(), Forfeit> {
        self.process = None;
        let started = Process::start(&mut self.command, self.voice.clone());
        let failure = |error| Forfeit { ending: Ending::Crash, reason: format!("did not start: {error}") };
        self.process = Some(started.map_err(failure)?);
        self.await_attention(stop)
    }

    /// `ABOUT` is the one request that changes nothing, so its answer shows that all before it is done.
    fn await_attention(&mut self, stop: &Stop) -> Result<(), Forfeit> {
        if self.program.answers_about {
            self.send(&["ABOUT".into()]);
            self.expect("ABOUT", self.conditions.patience, Ending::Protocol, stop, |_| Some(()))?;
        }
        Ok(())
    }

    fn start(&mut self, stop: &Stop) -> Result<(), Forfeit> {
        self.send(&[format!("START {}", self.conditions.size)]);
        let is_ok = |line: &str| line.eq_ignore_ascii_case("OK").then_some(());
        self.expect("START", self.conditions.patience, Ending::Protocol, stop, is_ok)?;
        self.send(&self.settings());
        Ok(())
    }

    /// The time that the engine is told it has for a move.
    fn move_time(&self, limits: Limits) -> Duration {
        limits.time.or(limits.time_left).unwrap_or(self.conditions.patience)
    }

    fn settings(&self) -> Vec<String> {
        let limits = self.limits();
        // A hosted player that knew of the patience would deepen step by step, and not play as it does elsewhere.
        let turn = if self.program.host.is_some() { limits.time } else { Some(self.move_time(limits)) };
        let usual: [(&str, Option<u128>); 7] = [
            ("rule", Some(self.conditions.rule.gomocup_code().into())),
            ("timeout_turn", turn.map(|time| time.as_millis())),
            ("timeout_match", Some(limits.time_left.unwrap_or_default().as_millis())),
            ("max_memory", Some(u128::from(self.conditions.memory_mb) << 20)),
            ("game_type", Some(1)),
            ("max_depth", limits.depth.map(u128::from)),
            ("max_node", limits.nodes.map(u128::from)),
        ];
        let usual = usual.into_iter().filter_map(|(key, value)| Some(format!("INFO {key} {}", value?)));
        usual.chain(self.program.info.iter().map(|(key, value)| format!("INFO {key} {value}"))).collect()
    }
}

impl Contestant for Session<'_> {
    fn limits(&self) -> Limits {
        self.conditions.limits_for(self.program.limits, self.program.host.is_some())
    }

    fn begin(&mut self, game: u64, stop: &Stop) -> Result<(), Forfeit> {
        (self.voice.game, self.knows_the_board) = (game, false);
        self.settle();
        // Some engines exit or stop listening when a game is over, which is no fault in this one.
        if self.process.is_some() && self.start(stop).is_ok() {
            return Ok(());
        }
        self.launch(stop)?;
        self.start(stop)?;
        // Making a large table can take seconds, which should not be charged to the first move.
        self.await_attention(stop)
    }

    fn settle(&mut self) {
        if let Some(moved) = self.moved.take() {
            std::thread::sleep(SETTLING.saturating_sub(moved.elapsed()));
        }
    }

    fn choose(&mut self, board: &Board, limits: Limits, stop: &Stop) -> Result<Answer, Forfeit> {
        let size = board.size();
        let point = |cell| point(cell, size);
        let mut lines = vec![time_left(limits)];
        let asked = match board.last_move().filter(|_| self.knows_the_board) {
            Some(last) => {
                lines.push(format!("TURN {}", point(last)));
                "TURN"
            }
            None => {
                let owner = |cell| if board.stone(cell) == Some(board.to_move()) { 1 } else { 2 };
                lines.push("BOARD".into());
                lines.extend(in_order(board).map(|cell| format!("{},{}", point(cell), owner(cell))));
                lines.push("DONE".into());
                "BOARD"
            }
        };
        self.send(&lines);
        self.knows_the_board = true;
        let wait =
            self.move_time(limits).min(limits.time_left.unwrap_or(Duration::MAX)) + self.conditions.grace;
        let (started, read) =
            (Instant::now(), |line: &str| read_move(line).map(|point| (point, starts_with(line, SUGGEST))));
        let ((mut x, mut y), is_suggestion) = self.expect(asked, wait, Ending::Time, stop, read)?;
        if is_suggestion {
            self.send(&[format!("PLAY {x},{y}")]);
            (x, y) =
                self.expect("PLAY", wait.saturating_sub(started.elapsed()), Ending::Time, stop, read_point)?;
        }
        self.moved = self.program.host.is_none().then(Instant::now);
        Ok((cell_at((x, y), size)?, self.nodes.take()))
    }

    /// Swap2 is the one opening that the protocol knows. A move that comes with the choice of White is asked for again.
    fn open(&mut self, opening: &Opening, _: u64, stop: &Stop) -> Result<Vec<Action>, Forfeit> {
        let (board, limits) = (opening.board(), self.limits());
        let points = board.moves().into_iter().map(|cell| point(cell, board.size()));
        self.settle();
        self.send(&Vec::from_iter(
            [time_left(limits), "SWAP2BOARD".into()].into_iter().chain(points).chain(["DONE".into()]),
        ));
        let read = |line: &str| match starts_with(line, "SWAP") {
            true => Some(Vec::new()),
            false => line.split_whitespace().map(read_point).collect(),
        };
        let points = self.expect(
            "SWAP2BOARD",
            self.move_time(limits) + self.conditions.grace,
            Ending::Time,
            stop,
            read,
        )?;
        self.moved = Some(Instant::now());
        let stones = points.into_iter().map(|point| cell_at(point, board.size()).map(Action::Stone));
        let stones = stones.collect::<Result<Vec<_>, _>>()?;
        // In the protocol, SWAP always takes Black.
        match (board.ply(), stones.len()) {
            (0, 3) => Ok(stones),
            (3, 0) | (5, 1) => Ok(vec![Action::Swap]),
            (3, 1) | (5, 0) => Ok(vec![Action::Stay]),
            (3, 2) => Ok([vec![Action::More], stones].concat()),
            (ply, count) => Err(Forfeit {
                ending: Ending::Protocol,
                reason: format!("answered {ply} stones of Swap2 with {count}"),
            }),
        }
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if self.process.is_some() {
            self.send(&["END".into()]);
        }
    }
}

/// It goes before every request for a move.
fn time_left(limits: Limits) -> String {
    format!("INFO time_left {}", limits.time_left.map_or(ENDLESS_MS, |it| it.as_millis()))
}

/// Every stone. Some engines replay them as a game, so those that were set up alternate as far as they can.
fn in_order(board: &Board) -> impl Iterator<Item = Cell> {
    let start = board.start();
    let ranked = |color| {
        let is_last = color != start.to_move();
        start.stones(color).iter().enumerate().map(move |(rank, cell)| ((Reverse(rank), is_last), cell))
    };
    let mut stones = Vec::from_iter(Color::ALL.into_iter().flat_map(ranked));
    stones.sort_by_key(|stone| stone.0);
    stones.into_iter().map(|stone| stone.1).chain(board.moves())
}

fn starts_with(line: &str, word: &str) -> bool {
    line.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word))
}

fn last_words(process: &mut Process) -> String {
    let lines = process.last_words();
    if lines.is_empty() { String::new() } else { format!("; its standard error ends: {}", lines.join(" | ")) }
}

fn point(cell: Cell, size: usize) -> String {
    format!("{},{}", cell.x(), cell.y_from_top(size))
}

fn cell_at((x, y): (i64, i64), size: usize) -> Result<Cell, Forfeit> {
    let cell = x.try_into().ok().zip(y.try_into().ok()).and_then(|(x, y)| Cell::from_top(x, y, size));
    cell.ok_or_else(|| Forfeit { ending: Ending::Illegal, reason: format!("{x},{y} is off the board") })
}

fn read_move(line: &str) -> Option<(i64, i64)> {
    read_point(if starts_with(line, SUGGEST) { &line[SUGGEST.len()..] } else { line })
}

fn read_point(line: &str) -> Option<(i64, i64)> {
    let (x, y) = line.split_once(',')?;
    x.trim().parse().ok().zip(y.trim().parse().ok())
}
