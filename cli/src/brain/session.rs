//! Obeying commands. One that is refused changes nothing.

use std::time::{Duration, Instant};

use wuzi_board::text::excerpt;
use wuzi_board::{Board, CellSet, DEFAULT_SIZE, Rule};
use wuzi_evaluators::{Registry, SetupError};
use wuzi_search::{Engine, Player, Report, Request, SearcherKind};

use super::command::{Command, List};
use super::input::Order;
use super::position::Position;
use super::settings::{MOST_HASH_MB, Settings};
use super::thinker::{Thinker, checked_move};
use super::{Refusal, say, swap2};

const ABOUT: &str =
    concat!(r#"name="wuzi", version=""#, env!("CARGO_PKG_VERSION"), r#"", author="the wuzi authors""#);

pub struct Session<'a> {
    registry: &'a Registry,
    player: Player,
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
}

impl<'a> Session<'a> {
    pub fn new(registry: &'a Registry, player: Player, launched: Instant) -> Result<Session<'a>, SetupError> {
        Engine::new(registry, &player, Rule::default(), DEFAULT_SIZE)?;
        Ok(Session {
            registry,
            player: player.resolved(registry),
            settings: Settings::default(),
            complaint: None,
            position: None,
            banned: CellSet::EMPTY,
            thinker: Thinker::new(registry),
            launched: Some(launched),
            announced: None,
        })
    }

    /// The reply, if the command has one.
    pub fn obey(&mut self, order: &Order) -> Result<Option<String>, Refusal> {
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
            Command::List(List::Swap2, points) => self.swap2(points, order)?,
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
            Command::Database => "MESSAGE wuzi has no database".into(),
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

    /// Bans outlast it, since Yixin-Board starts afresh before each position.
    fn start(&mut self, position: Position) -> String {
        if self.position.as_ref().is_some_and(|old| old.size() != position.size()) {
            self.banned = CellSet::EMPTY;
        }
        self.position = Some(position);
        self.announced = None;
        self.settings.reset_clock();
        self.thinker.clear();
        "OK".into()
    }

    fn change_player(&mut self, word: &str) -> Result<(), Refusal> {
        let size = self.position.as_ref().map_or(DEFAULT_SIZE, Position::size);
        let rule = self.settings.rule().unwrap_or_default();
        let player = word.parse::<Player>().and_then(Player::load_weights);
        let checked = player.and_then(|player| {
            Engine::new(self.registry, &player, rule, size).map(|_| player.resolved(self.registry))
        });
        self.player = checked.map_err(|error| format!("INFO player: {error}"))?;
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
        self.thinker.prepare(self.settings.equip(self.player.clone()), &board)?;
        let start_up = self.launched.take().map(|launched| order.received - launched).unwrap_or_default();
        let limits = self.settings.limits(order.received.elapsed(), start_up);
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
        let watch = |report: &Report| {
            if is_watched {
                describe(report, position);
            }
        };
        let mut report = self.thinker.search(board, request, watch)?;
        // The hash table soon brings a new search to where the last one was.
        while let Some(move_time) = order.interrupts.take_move_time() {
            // An impossible value is refused when its own turn comes.
            let _ = self.settings.set("timeout_turn", &move_time);
            let mut request = request.clone().with_stop(order.interrupts.signal());
            request.limits = self.settings.limits(order.received.elapsed(), Duration::ZERO);
            let again = self.thinker.search(board, &request, watch)?;
            report = report.into_iter().chain(again).max_by_key(Report::depth);
        }
        if !order.ended.is_raised() {
            if self.announced.replace(board.rule()) != Some(board.rule()) {
                let _ = say(&format!("MESSAGE the rule is {}", board.rule()));
            }
            report.iter().for_each(|report| describe(report, position));
        }
        Ok(report)
    }

    /// Thinks, and plays the best of so many moves.
    fn answer(&mut self, mut position: Position, multipv: usize, order: &Order) -> Result<String, Refusal> {
        let (board, request) = self.prepare(&position, order)?;
        let request = request.with_multipv(multipv.min(board.cells().len())).with_banned(self.banned);
        let report = self.search(&position, &board, &request, order)?;
        let cell = checked_move(&board, report.as_ref(), self.banned)?;
        position.play(cell)?;
        Ok(self.conclude(position.point(cell), position, order))
    }

    /// Proposes three stones, or chooses a colour: White by playing its move, Black by `SWAP`.
    fn swap2(&mut self, points: &[String], order: &Order) -> Result<String, Refusal> {
        if !matches!(points.len(), 0 | 3 | 5) {
            return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", points.len()));
        }
        let mut position = self.position()?.emptied();
        points.iter().try_for_each(|point| position.play(position.cell(point)?))?;
        let (board, request) = self.prepare(&position, order)?;
        let stones = if points.is_empty() {
            let seed = self.player.options().peek("seed").and_then(|seed| seed.parse().ok());
            swap2::propose(&mut self.thinker, &board, &request, seed.unwrap_or(0))?
        } else {
            // Greedy scores a move, which says nothing of who leads.
            let can_judge = self.player.searcher() != SearcherKind::Greedy;
            match self.search(&position, &board, &request, order)? {
                Some(report) if can_judge && report.score() < 0 => Vec::new(),
                report => vec![checked_move(&board, report.as_ref(), CellSet::EMPTY)?],
            }
        };
        stones.iter().try_for_each(|&cell| position.play(cell))?;
        let reply = if stones.is_empty() { "SWAP".into() } else { position.points(&stones) };
        Ok(self.conclude(reply, position, order))
    }

    fn conclude(&mut self, reply: String, position: Position, order: &Order) -> String {
        self.position = Some(position);
        self.settings.spend(order.received.elapsed());
        reply
    }
}

/// A message for each variation, in the form that clients read. A closed pipe is noticed at the reply.
fn describe(report: &Report, position: &Position) {
    for (rank, variation) in (1..).zip(report.variations()) {
        let score = match variation.win_in() {
            Some(plies @ 0..) => format!("+M{plies}"),
            Some(plies) => format!("-M{}", -plies),
            None => variation.score().to_string(),
        };
        let (depth, nodes, ms) = (report.depth(), report.nodes(), report.time().as_millis());
        let (reach, speed) = (variation.pv().len().max(depth as usize), u128::from(nodes) / ms.max(1));
        let pv = position.points(variation.pv());
        let _ = say(&format!(
            "MESSAGE depth {depth}-{reach} multipv {rank} ev {score} n {nodes} n/ms {speed} tm {ms} pv {pv}"
        ));
    }
}
