//! The game in progress, apart from how it is shown.

mod ending;
mod opening;
mod saving;
mod seats;

use std::time::Duration;

use anyhow::{bail, ensure};
use wuzi_api::Reviewed;
use wuzi_board::opening::{Action, Opening};
use wuzi_board::{Board, ByColor, Cell, Color, Move, Outcome};
use wuzi_search::{Level, Registry};

use super::bot::Bot;
use super::command::Command;
use super::lineup::Seat;
use super::thought::{Answer, Forecast, Thought};
use super::{Clock, Lineup, SaveFile};
use wuzi_api::draw::{Heat, words};

/// How long an engine's move takes at least, when two engines are watched on the full screen.
const DEFAULT_PACE: Duration = Duration::from_millis(600);

pub struct Game<'a> {
    registry: &'a Registry,
    board: Board,
    /// It stays when it is over, for the record.
    opening: Option<Opening>,
    /// Or has lost on time.
    resigned: Option<Color>,
    clock: Option<Clock>,
    level_played: Option<Level>,
    reviewing: Option<ending::Reviewing>,
    reviewed: Option<Reviewed>,
    /// A side without a bot is a human's.
    bots: ByColor<Option<Bot>>,
    adviser: Bot,
    seeds: fastrand::Rng,
    /// The search for the side to move: its bot's move, or its human's hint.
    thought: Option<Thought>,
    /// The search behind the last move, if an engine played it.
    report: Option<Forecast>,
    hint: Option<Cell>,
    /// Present while it is switched on.
    heat: Option<Heat>,
    /// Moves taken back, the earliest last.
    undone: Vec<Move>,
    /// A foul that was refused once. Asking again plays it.
    warned_of: Option<Cell>,
    earlier_games: Vec<Board>,
    pace: Option<Duration>,
    file: SaveFile,
    saves_every_move: bool,
    save_failure: Option<anyhow::Error>,
}

impl<'a> Game<'a> {
    pub fn new(registry: &'a Registry, board: Board, lineup: Lineup) -> anyhow::Result<Game<'a>> {
        let mut seeds = fastrand::Rng::with_seed(lineup.seed);
        let mut bot = |color| match &lineup.seats[color] {
            Seat::Human => Ok(None),
            Seat::Engine(player) => Bot::new(registry, player, &board, seeds.u64(..)).map(Some),
        };
        Ok(Game {
            bots: ByColor::new(bot(Color::Black)?, bot(Color::White)?),
            adviser: Bot::new(registry, &lineup.adviser, &board, seeds.u64(..))?,
            registry,
            board,
            seeds,
            opening: None,
            resigned: None,
            clock: None,
            level_played: None,
            reviewing: None,
            reviewed: None,
            thought: None,
            report: None,
            hint: None,
            heat: None,
            undone: Vec::new(),
            warned_of: None,
            earlier_games: Vec::new(),
            pace: None,
            file: SaveFile::unused(),
            saves_every_move: false,
            save_failure: None,
        })
    }

    /// Slows two engines down to one move in so long.
    pub fn with_pace(self, pace: Option<Duration>) -> Game<'a> {
        Game { pace, ..self }
    }

    /// The time between two engines' moves. `is_seen` says whether there is a screen to follow them on.
    pub fn pace(&self, is_seen: bool) -> Duration {
        let usual = is_seen.then_some(DEFAULT_PACE);
        self.pace.or(usual).filter(|_| self.is_watched()).unwrap_or_default()
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.board.outcome().or(self.resigned.map(|loser| Outcome::Win(!loser)))
    }

    pub fn thought(&self) -> Option<&Thought> {
        self.thought.as_ref()
    }

    pub fn report(&self) -> Option<&Forecast> {
        self.report.as_ref()
    }

    pub fn hint(&self) -> Option<Cell> {
        self.hint
    }

    pub fn heat(&self) -> Option<&Heat> {
        self.heat.as_ref()
    }

    /// The games that were left for a new one.
    pub fn earlier_games(&self) -> &[Board] {
        &self.earlier_games
    }

    /// Whether an engine owes a move, or a hint or a review has been asked for.
    pub fn is_busy(&self) -> bool {
        self.thought.is_some()
            || self.reviewing.is_some()
            || (self.outcome().is_none() && !self.is_human(self.turn()))
    }

    /// Lets the engines get on without waiting for them, and says what happened, if anything did.
    pub fn advance(&mut self) -> anyhow::Result<Option<String>> {
        if self.reviewing.is_some() {
            return self.collect_review();
        }
        let mover = self.turn();
        let Some(thought) = &mut self.thought else {
            self.thought = (self.outcome().is_none() && !self.is_human(mover)).then(|| self.think());
            return Ok(None);
        };
        let report = match thought.answer()? {
            None => return Ok(None),
            Some(Answer::Move(report)) => report,
            Some(Answer::Step(action)) if self.is_human(mover) => {
                (self.thought, self.hint) =
                    (None, if let Action::Stone(cell) = action { Some(cell) } else { None });
                return Ok(Some(format!("Hint: {action}.")));
            }
            Some(Answer::Step(action)) => return self.act(action).map(Some),
        };
        let cell = report.cell;
        if self.is_human(mover) {
            (self.thought, self.hint) = (None, Some(cell));
            return Ok(Some(format!("Hint: {cell} ({report}).")));
        }
        self.place(cell)?;
        self.report = Some(report);
        Ok(Some(format!("{mover} plays {cell}.")))
    }

    /// Starts the engine whose turn it is, or for a human the adviser.
    fn think(&mut self) -> Thought {
        let opening = self.open_task().and(self.opening.clone()).map(|opening| (opening, self.seeds.u64(..)));
        self.bots[self.turn()].as_ref().unwrap_or(&self.adviser).think(&self.board, opening)
    }

    /// Does as asked and says so. An error leaves the game as it was. Help and leaving are the faces' own.
    pub fn obey(&mut self, command: Command) -> anyhow::Result<String> {
        let warned_of = self.warned_of.take();
        self.note_level();
        if let Some(news) = self.check_clock()? {
            return Ok(news);
        }
        match command {
            Command::Play(cell) if self.open_task().is_some() => self.obey(Command::Act(Action::Stone(cell))),
            Command::SwapSides if self.open_task().is_some() => self.obey(Command::Act(Action::Swap)),
            Command::Act(action) => self.human_to_move().and_then(|_| self.act(action)),
            Command::Resign => self.resign(),
            Command::Play(cell) => self.play(cell, warned_of == Some(cell)),
            Command::Pass => self.pass(),
            Command::Undo => self.undo(),
            Command::Redo => self.redo(),
            Command::Hint => self.ask_for_hint(),
            Command::ToggleHeat => self.toggle_heat(),
            Command::Evaluator(name) => self.swap_evaluator(name),
            Command::Level(level) => self.set_level(level),
            Command::SwapSides => self.swap_sides(),
            Command::NewGame => self.start_again(),
            Command::Review => self.review(false),
            Command::Retry => self.review(true),
            Command::Save(path, foreign) => self.save(path, foreign),
            Command::Help | Command::Quit => Ok(String::new()),
        }
    }

    fn play(&mut self, cell: Cell, insists: bool) -> anyhow::Result<String> {
        let mover = self.human_to_move()?;
        if !insists && self.board.contains(cell) && self.board.is_empty(cell) && self.board.is_forbidden(cell)
        {
            self.warned_of = Some(cell);
            let reason = words::foul_reason(&self.board, cell).unwrap_or_default();
            bail!("{cell} is forbidden, and a second try loses: {reason}");
        }
        self.place(cell)?;
        Ok(format!("{mover} plays {cell}."))
    }

    fn pass(&mut self) -> anyhow::Result<String> {
        let mover = self.human_to_move()?;
        ensure!(self.open_task().is_none(), "nobody may pass in the opening");
        self.place(Move::Pass)?;
        Ok(format!("{mover} passes."))
    }

    fn human_to_move(&self) -> anyhow::Result<Color> {
        let mover = self.turn();
        ensure!(self.outcome().is_none(), "the game is over");
        ensure!(self.is_human(mover), "it is the engine's turn");
        Ok(mover)
    }

    /// The human to move gives up, or while an engine thinks, its opponent.
    fn resign(&mut self) -> anyhow::Result<String> {
        ensure!(self.outcome().is_none(), "the game is over");
        let loser = [self.turn(), !self.turn()].into_iter().find(|&color| self.is_human(color));
        let Some(loser) = loser else { bail!("only a person resigns") };
        self.resigned = Some(loser);
        self.take_up_position()?;
        Ok(format!("{loser} resigns."))
    }

    fn place(&mut self, turn: impl Into<Move>) -> anyhow::Result<()> {
        let mover = self.board.to_move();
        self.board.play_turn(turn.into())?;
        if let Some(clock) = self.clock.as_mut().filter(|clock| clock.is_running()) {
            clock.add_increment(mover);
        }
        self.undone.clear();
        self.take_up_position()
    }

    /// Whether undo and redo may stop here: on a human's turn, or anywhere between two engines.
    fn is_stop(&self, to_move: Color) -> bool {
        self.is_human(to_move) || self.is_watched()
    }

    fn undo(&mut self) -> anyhow::Result<String> {
        // A game that goes on after the flag has fallen does so without a clock.
        self.clock = self.clock.take_if(|clock| Color::ALL.iter().all(|&color| !clock.left(color).is_zero()));
        if self.resigned.take().is_some() {
            return self.take_up_position().map(|()| "The game goes on.".into());
        }
        let plies = if self.is_stop(!self.board.to_move()) { 1 } else { 2 };
        if self.opening().is_some_and(|opening| self.board.ply() < opening.board().ply() + plies) {
            return self.undo_in_opening();
        }
        ensure!(self.board.ply() >= plies, "there is no move to take back");
        let moves: Vec<Move> = (0..plies).map(|_| self.board.unmake().into()).collect();
        self.undone.extend(&moves);
        self.take_up_position()?;
        Ok(format!("Took back {}.", words::listed(moves.iter().rev())))
    }

    fn redo(&mut self) -> anyhow::Result<String> {
        ensure!(self.resigned.is_none(), "the game is over");
        ensure!(!self.undone.is_empty(), "no move has been taken back");
        let mut moves = Vec::new();
        while moves.is_empty() || !self.is_stop(self.board.to_move()) {
            let Some(turn) = self.undone.pop() else { break };
            self.board.play_turn(turn)?;
            moves.push(turn);
        }
        self.take_up_position()?;
        Ok(format!("Played {} again.", words::listed(moves)))
    }

    fn ask_for_hint(&mut self) -> anyhow::Result<String> {
        self.human_to_move()?;
        self.thought = self.thought.take().or_else(|| Some(self.think()));
        Ok(String::new())
    }

    fn toggle_heat(&mut self) -> anyhow::Result<String> {
        if self.heat.take().is_some() {
            return Ok("The heat map is off.".into());
        }
        self.heat = Some(self.focus().heat(&self.board)?);
        Ok("The heat map is on.".into())
    }

    fn start_again(&mut self) -> anyhow::Result<String> {
        ensure!(self.board.ply() > 0 || self.resigned.is_some(), "this game has not begun");
        for color in Color::ALL {
            let renewed = |bot: &Bot| bot.renewed(self.registry, &self.board, self.seeds.u64(..));
            self.bots[color] = self.bots[color].as_ref().map(renewed).transpose()?;
        }
        self.rewind_opening();
        self.leave_for(self.board.start())?;
        Ok("A new game. The last one's moves are printed when you leave.".into())
    }

    /// Goes on from another position, in another file, so that this game stays as it is.
    fn leave_for(&mut self, board: Board) -> anyhow::Result<()> {
        self.earlier_games.push(std::mem::replace(&mut self.board, board));
        self.undone.clear();
        self.clock.iter_mut().for_each(Clock::reset);
        (self.resigned, self.file) = (None, self.file.next_unused());
        self.take_up_position()
    }

    /// Drops whatever belonged to the position, or the players, as they were.
    fn take_up_position(&mut self) -> anyhow::Result<()> {
        (self.thought, self.report, self.hint) = (None, None, None);
        if self.outcome().is_none() {
            (self.reviewing, self.reviewed) = (None, None);
        }
        self.press_clock();
        self.save_if_asked();
        if self.heat.is_some() {
            self.heat = Some(self.focus().heat(&self.board)?);
        }
        Ok(())
    }
}
