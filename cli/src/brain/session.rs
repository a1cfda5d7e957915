//! Obeying commands. One that is refused changes nothing.

use std::time::{Duration, Instant};

use wuzi_board::text::excerpt;
use wuzi_board::{Board, Cell, CellSet, DEFAULT_SIZE, Rule};
use wuzi_evaluators::SetupError;
use wuzi_search::{Engine, Limits, Player, ReadyPlayer, Registry, Report, Request, TableUse};

use super::analysis::Analysis;
use super::command::{Command, List};
use super::input::Order;
use super::openings::Opener;
use super::position::Position;
use super::settings::{MOST_HASH_MB, Settings};
use super::thinker::{Thinker, checked_move};
use super::{Refusal, say};

const ABOUT: &str =
    concat!(r#"name="wuzi", version=""#, env!("CARGO_PKG_VERSION"), r#"", author="the wuzi authors""#);
/// More lines than this are told only at the end of a search.
const MOST_LINES_TOLD: usize = 16;
/// A person may leave the board for hours.
const LONGEST_PONDER: Duration = Duration::from_secs(600);

pub struct Session<'a> {
    registry: &'a Registry,
    player: ReadyPlayer,
    settings: Settings,
    /// A bad `INFO`, which may not be answered until a move is asked for.
    complaint: Option<Refusal>,
    position: Option<Position>,
    banned: CellSet,
    thinker: Thinker<'a>,
    /// Until the first move, which is charged for the start-up.
    launched: Option<Instant>,
    /// The rule that was last named in this game.
    announced: Option<Rule>,
    /// The position after the engine's last move, while the opponent thinks.
    to_ponder: Option<Board>,
    has_denied_database: bool,
}

impl<'a> Session<'a> {
    pub fn new(
        registry: &'a Registry,
        player: &Player,
        launched: Instant,
    ) -> Result<Session<'a>, SetupError> {
        Ok(Session {
            registry,
            player: Engine::new(registry, player, Rule::default(), DEFAULT_SIZE)?.player().clone(),
            settings: Settings::default(),
            complaint: None,
            position: None,
            banned: CellSet::EMPTY,
            thinker: Thinker::new(registry),
            launched: Some(launched),
            announced: None,
            to_ponder: None,
            has_denied_database: false,
        })
    }

    /// The reply, if the command has one.
    pub fn obey(&mut self, order: &Order) -> Result<Option<String>, Refusal> {
        if !matches!(order.command, Command::Info { .. } | Command::ShowForbidden | Command::Database { .. })
        {
            self.to_ponder = None;
        }
        let reply = match &order.command {
            Command::About => ABOUT.into(),
            Command::Start(size) => self.start(Position::start(size)?),
            Command::Restart => self.start(self.position()?.emptied()),
            Command::Begin if !self.position()?.is_empty() => return Err("the board is not empty".into()),
            Command::Begin => self.answer(self.position()?, 1, order)?,
            Command::Turn(point) => {
                let mut position = self.position()?;
                position.play(position.cell(point)?)?;
                self.answer(position, 1, order)?
            }
            Command::Takeback(point) => {
                let mut position = self.position()?;
                position.take_back(position.cell(point)?)?;
                self.position = Some(position);
                "OK".into()
            }
            Command::List(List::Board, stones) => {
                self.answer(self.position()?.with_stones(stones, false)?, 1, order)?
            }
            Command::List(List::Swap2, points) => {
                let position = self.position()?;
                let stones =
                    points.iter().map(|point| position.cell(point)).collect::<Result<Vec<_>, _>>()?;
                self.open(order, |opener| opener.swap2(&stones))?
            }
            &Command::Swap2Step(step) => {
                let stones = if step == 1 { Vec::new() } else { self.position()?.moves() };
                self.open(order, |opener| opener.yixin_swap2(step, &stones))?
            }
            &Command::List(List::Soosyrv(step), ref words) => {
                self.open(order, |opener| opener.soosyrv(step, words))?
            }
            Command::Defences => {
                let position = self.position()?;
                let count = position.board(self.settings.rule()?)?.near_cells().len();
                self.answer(position, count.max(1), order)?
            }
            Command::Balance(moves, aim) => self.balance(*moves, aim, order)?,
            Command::BestMoves(count) => match count.parse() {
                Ok(count @ 1..) => self.answer(self.position()?, count, order)?,
                _ => return Err(format!("yxnbest takes a number from 1, not '{}'", excerpt(count))),
            },
            Command::ShowInfo => self.greet_yixin(),
            Command::ShowForbidden => {
                let board = self.position()?.board(self.settings.rule()?)?;
                let digits = board
                    .fouls()
                    .map(|(cell, _)| format!("{:02}{:02}", cell.x(), cell.y_from_top(board.size())));
                format!("FORBID {}.", digits.collect::<String>())
            }
            Command::Database { is_routine: true } if self.has_denied_database => return Ok(None),
            Command::Database { .. } => {
                self.has_denied_database = true;
                "MESSAGE wuzi has no database".into()
            }
            Command::Unfinished => return Err("the list before this command had no DONE".into()),
            Command::Unknown(name) => format!("UNKNOWN there is no command '{name}'"),
            quiet => return self.obey_quietly(quiet).map(|()| None),
        };
        Ok(Some(reply))
    }

    fn obey_quietly(&mut self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Info { key, value } => {
                let set =
                    if key == "player" { self.change_player(value) } else { self.settings.set(key, value) };
                self.complaint = set.err().or(self.complaint.take());
            }
            Command::List(List::QuietBoard, stones) => {
                self.position = Some(self.position()?.with_stones(stones, true)?)
            }
            Command::List(List::Ban, points) => self.banned = self.banned | self.cells(points)?,
            Command::List(List::Unban, points) => self.banned = self.banned - self.cells(points)?,
            Command::ResetBans => self.banned = CellSet::EMPTY,
            Command::ClearHash => self.thinker.clear(),
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> Result<Position, Refusal> {
        self.position.clone().ok_or_else(|| "there is no board yet: send START first".into())
    }

    fn cells(&self, points: &[String]) -> Result<CellSet, Refusal> {
        let position = self.position()?;
        points.iter().map(|point| position.cell(point)).collect()
    }

    /// Yixin-Board starts afresh before each position, so bans outlast this, and for that client the table too.
    fn start(&mut self, position: Position) -> String {
        if self.position.as_ref().is_some_and(|old| old.size() != position.size()) {
            self.banned = CellSet::EMPTY;
        }
        self.position = Some(position);
        self.announced = self.announced.filter(|_| self.settings.is_yixin);
        self.settings.reset_clock();
        if !self.settings.ponders && !self.settings.is_yixin {
            self.thinker.clear();
        }
        "OK".into()
    }

    fn change_player(&mut self, word: &str) -> Result<(), Refusal> {
        let size = self.position.as_ref().map_or(DEFAULT_SIZE, Position::size);
        let rule = self.settings.rule().unwrap_or_default();
        let engine = word.parse().and_then(|player| Engine::new(self.registry, &player, rule, size));
        self.player = engine.map_err(|error| format!("INFO player: {error}"))?.player().clone();
        Ok(())
    }

    fn greet_yixin(&mut self) -> String {
        self.settings.is_yixin = true;
        let threads = std::thread::available_parallelism().map_or(1, usize::from);
        let _ = say(&format!("MESSAGE INFO MAX_THREAD_NUM {threads}"));
        format!("MESSAGE INFO MAX_HASH_SIZE {}", (MOST_HASH_MB << 10).ilog2())
    }

    /// Readies the engine, and then works out how much time that has left.
    fn prepare(&mut self, position: &Position, order: &Order) -> Result<(Board, Request), Refusal> {
        self.complaint.take().map_or(Ok(()), Err)?;
        let board = position.board(self.settings.rule()?)?;
        self.thinker.prepare(self.settings.equip(&self.player), &board)?;
        let start_up = self.launched.take().map(|launched| order.received - launched).unwrap_or_default();
        let limits = self.settings.limits(&board, order.received.elapsed(), start_up);
        Ok((board, Request::from(limits).with_stop(order.interrupts.signal())))
    }

    fn search(
        &mut self,
        position: &Position,
        board: &Board,
        request: &Request,
        order: &Order,
    ) -> Result<Option<Report>, Refusal> {
        let is_watched = self.settings.is_yixin;
        let analysis =
            Analysis { position, board, scale: self.thinker.scale(), detail: self.settings.detail };
        let watch = |report: &Report| {
            analysis.mark(report);
            if is_watched && report.variations().len() <= MOST_LINES_TOLD {
                analysis.describe(report);
            }
        };
        let mut report = self.thinker.search(board, request, watch)?;
        // The transposition table soon brings a new search to where the last one was.
        while let Some(move_time) = order.interrupts.take_move_time() {
            // An impossible value is refused when its own turn comes.
            let _ = self.settings.set("timeout_turn", &move_time);
            let mut request = request.clone().with_stop(order.interrupts.signal());
            request.limits = self.settings.limits(board, order.received.elapsed(), Duration::ZERO);
            let again = self.thinker.search(board, &request, watch)?;
            report = report.into_iter().chain(again).max_by_key(Report::depth);
        }
        if !order.ended.is_raised() {
            if self.announced.replace(board.rule()) != Some(board.rule()) {
                let _ = say(&format!("MESSAGE the rule is {}", board.rule()));
            }
            if let Some(report) = &report {
                analysis.mark(report);
                analysis.describe(report);
            }
        }
        Ok(report)
    }

    /// Thinks, and plays the best of so many moves.
    fn answer(&mut self, mut position: Position, multipv: usize, order: &Order) -> Result<String, Refusal> {
        let (board, request) = self.prepare(&position, order)?;
        let mut request = request.with_multipv(multipv.min(board.cells().len())).with_banned(self.banned);
        request.distinct = self.settings.distinct;
        let report = self.search(&position, &board, &request, order)?;
        let cell = checked_move(&board, report.as_ref(), self.banned)?;
        position.play(cell)?;
        self.to_ponder = position.board(board.rule()).ok().filter(|_| multipv == 1);
        Ok(self.conclude(position.point(cell), position, order))
    }

    /// Fills the transposition table on the opponent's time, until the next command.
    pub fn ponder(&mut self, order: &Order) {
        let is_wanted = self.settings.ponders && self.player.capabilities().table == TableUse::Game;
        if let Some(board) = self.to_ponder.as_ref().filter(|_| is_wanted && !order.followed.is_raised()) {
            let request =
                Request::from(Limits::default().with_time(LONGEST_PONDER)).with_stop(order.followed.clone());
            _ = self.thinker.search(board, &request, |_| {});
        }
    }

    /// Plays one or two moves that bring the mover's score to `aim`.
    fn balance(&mut self, moves: usize, aim: &str, order: &Order) -> Result<String, Refusal> {
        let no_score = |_| format!("yxbalance takes a score, not '{}'", excerpt(aim));
        let aim = if aim.is_empty() { 0 } else { aim.parse().map_err(no_score)? };
        let mut position = self.position()?;
        let (board, request) = self.prepare(&position, order)?;
        let near =
            if board.stone_count() == 0 || moves == 1 { board.empty_cells() } else { board.near_cells() };
        let seconds = |first: Cell| {
            near.iter()
                .filter(move |&it| it != first && it.distance(first) <= 2)
                .map(move |it| vec![first, it])
        };
        let firsts = (near - self.banned).iter().filter(|&cell| board.is_legal(cell));
        let lines = if moves == 1 {
            firsts.map(|cell| vec![cell]).collect()
        } else {
            firsts.flat_map(seconds).collect()
        };
        let line = self.thinker.ask(|engine| engine.balance(&board, lines, aim, &request))?;
        let line = line.ok_or("the evaluator has failed")?;
        line.iter().try_for_each(|&cell| position.play(cell))?;
        Ok(self.conclude(position.points(&line), position, order))
    }

    fn open(
        &mut self,
        order: &Order,
        step: impl FnOnce(&mut Opener) -> Result<String, Refusal>,
    ) -> Result<String, Refusal> {
        let position = self.position()?.emptied();
        let (empty, request) = self.prepare(&position, order)?;
        // A person wants another opening each time, and a tournament the same games again.
        let usual = if self.settings.is_yixin { fastrand::u64(..) } else { 0 };
        let seed =
            self.player.spec().options().peek("seed").and_then(|seed| seed.parse().ok()).unwrap_or(usual);
        let mut opener = Opener { thinker: &mut self.thinker, position, empty, request, seed };
        let (reply, position) = (step(&mut opener)?, opener.position);
        Ok(self.conclude(reply, position, order))
    }

    fn conclude(&mut self, reply: String, position: Position, order: &Order) -> String {
        self.position = Some(position);
        self.settings.spend(order.received.elapsed());
        reply
    }
}
