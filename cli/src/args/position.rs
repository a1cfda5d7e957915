//! POSITION: a move list, a game file or standard input.

use clap::Args;
use wuzi_api::Replay;
use wuzi_board::record::{Fault, Format, NodeId, Overrides, Record};
use wuzi_board::text::Encoding;
use wuzi_board::{Board, BoardError, Color, DEFAULT_SIZE, Move, Rule, notation};

use super::Side;
use super::source::{PLAYOK_GAME, label, names_a_file, read_games};
use crate::failure::bad_input;
use crate::output;

/// A position: a move list, a game file or standard input.
#[derive(Args, Debug)]
pub struct PositionArgs {
    /// Moves with Black first (h8i9j10), a game file, or - for standard input
    position: Option<String>,
    #[command(flatten)]
    choice: GameArgs,
}

/// The flags that say how to read a position, and which part of it is meant.
#[derive(Args, Debug)]
pub struct GameArgs {
    /// freestyle, standard or renju [default: the file's, or freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    /// The board's width, 5 to 22 [default: the file's, or 15]
    #[arg(long)]
    size: Option<usize>,
    /// Stop after this many moves [default: all]
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    game: Option<usize>,
    /// Follow the variation that plays these moves, each at the first place that offers it
    #[arg(long, value_name = "MOVES")]
    variation: Option<String>,
    /// Take the moves as set-up stones, black and white in turn, as a puzzle string means them
    #[arg(long, conflicts_with = "variation")]
    setup: bool,
    /// The same, with this side to move [default: the next in turn]
    #[arg(long, value_name = "COLOUR", ignore_case = true, conflicts_with = "variation")]
    to_move: Option<Side>,
    /// The file's encoding, such as gbk, big5 or windows-1251 [default: the one that it states or shows]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl PositionArgs {
    /// The position, with the moves that led to it.
    pub fn board(&self) -> anyhow::Result<Board> {
        Ok(self.open()?.board)
    }

    /// Names the rule, unless a flag or a file may.
    pub fn or_rule(mut self, rule: Option<Rule>) -> PositionArgs {
        self.choice.rule = self.choice.rule.or(rule.filter(|_| self.file().is_none()));
        self
    }

    /// Whether POSITION is `-`.
    pub fn reads_standard_input(&self) -> bool {
        self.position.as_deref() == Some("-")
    }

    /// The position with its record. This reads the input and prints its warnings, so call it once.
    pub fn open(&self) -> anyhow::Result<Replay> {
        let source = self.source();
        let (games, count) = self.choice.read(source, self.choice.game.or(Some(1)))?;
        if let Some(rule) = games[0].foreign_rule() {
            let cause =
                format!("the game is under {rule}, which wuzi does not play: --rule judges it by another");
            return Err(bad_input(format!("{}: {cause}", label(source))));
        }
        self.choice.replay(games, count, source)
    }

    /// The same for a command that judges nothing, and so takes a game under any rule.
    pub fn open_to_look(&self) -> anyhow::Result<Replay> {
        let (games, count) = self.choice.read(self.source(), self.choice.game.or(Some(1)))?;
        self.choice.replay(games, count, self.source())
    }

    /// The file that it reads, which may be `-`.
    pub fn file(&self) -> Option<&str> {
        Some(self.source()).filter(|source| names_a_file(source))
    }

    fn source(&self) -> &str {
        self.position.as_deref().unwrap_or_default()
    }
}

impl GameArgs {
    /// Of their rule and size, for a command that has no file to go by.
    pub fn empty_board(&self, prefers_renju: bool) -> Result<Board, BoardError> {
        let usual = if prefers_renju { Rule::Renju } else { Rule::default() };
        Board::new(self.size.unwrap_or(DEFAULT_SIZE), self.rule.unwrap_or(usual))
    }

    /// Opens every game of `source`, or the one that `--game` asks for, each cut at `--ply`.
    pub fn open_all(&self, source: &str) -> anyhow::Result<Vec<Record>> {
        const MOST_WARNINGS: usize = 10;
        let (mut games, held) = self.read(source, self.game)?;
        if games.len() == 1 {
            let Replay { record, nodes, .. } = self.replay(games, held, source)?;
            return Ok(vec![if let Some(ply) = self.ply { record.cut_at(nodes[ply]) } else { record }]);
        }
        let (mut count, mut last) = (0, String::new());
        for (number, game) in (1..).zip(&mut games) {
            let line = game.main_line();
            for warning in warnings(game, line.fault()) {
                // A guess about the whole file comes with each of its games.
                if std::mem::replace(&mut last, warning.clone()) == warning && line.fault().is_none() {
                    continue;
                }
                count += 1;
                if count <= MOST_WARNINGS {
                    output::warn(format_args!("{}: game {number}: {warning}", label(source)));
                }
            }
            if let Some(ply) = self.ply {
                *game = game.cut_at(line.nodes().get(ply).copied().unwrap_or(line.end()));
            }
        }
        if count > MOST_WARNINGS {
            output::warn(format_args!("{}: {} more warnings", label(source), count - MOST_WARNINGS));
        }
        Ok(games)
    }

    /// Plays out the one game that was read, of `count`.
    fn replay(&self, mut games: Vec<Record>, count: usize, source: &str) -> anyhow::Result<Replay> {
        if count > 1 && self.game.is_none() {
            output::note(format_args!(
                "{} holds {count} games: this is the first (see --game)",
                label(source)
            ));
        }
        let replay = Replay::new(games.swap_remove(0), self.ply);
        let replay = replay.map_err(|error| bad_input(format!("--{error}")))?;
        if let Some(fault @ Fault::SetUp(_)) = &replay.fault
            && replay.record.main_line().board().ply() == 0
        {
            return Err(bad_input(format!("{}: {fault}", label(source))));
        }
        warnings(&replay.record, replay.fault.as_ref())
            .for_each(|warning| output::warn(format_args!("{}: {warning}", label(source))));
        Ok(replay)
    }

    /// Game `only` of `source`, from 1, or all of them, and how many there are.
    fn read(&self, source: &str, only: Option<usize>) -> anyhow::Result<(Vec<Record>, usize)> {
        let (mut games, mut count) = (Vec::new(), 0);
        let mut keep = |game| {
            count += 1;
            games.extend(only.is_none_or(|number| number == count).then_some(game));
        };
        if names_a_file(source) || source.contains(PLAYOK_GAME) {
            let overrides = Overrides::new(self.size, self.rule).with_encoding(self.encoding);
            let is_piped_list = read_games(source, overrides, keep)? == Format::MoveList && source == "-";
            if self.is_set_up() {
                games = games.iter().map(|game| self.puzzle_in(game)).collect::<anyhow::Result<_>>()?;
            } else if let ([game], 1, true) = (&games[..], count, is_piped_list) {
                self.check_as_typed(game)?;
            }
        } else {
            keep(self.typed(source)?);
        }
        if let Some(number) = only.filter(|_| games.is_empty()) {
            let held = if count == 1 {
                "there is only game 1".into()
            } else {
                format!("the games are 1 to {count}")
            };
            return Err(bad_input(format!("--game {number}: {held}")));
        }
        games.iter_mut().try_for_each(|game| self.follow_variation(game))?;
        Ok((games, count))
    }

    fn typed(&self, moves: &str) -> anyhow::Result<Record> {
        let (size, rule) = (self.size.unwrap_or(DEFAULT_SIZE), self.rule.unwrap_or_default());
        let board = match self.is_set_up() {
            true => self.set_up(size, rule, notation::parse_turns(moves)?)?,
            false => Board::from_text(size, rule, moves)?,
        };
        Ok(record_of(&board, self.rule.is_some()))
    }

    /// Typed or piped moves must all be legal. A file may break off.
    fn check_as_typed(&self, game: &Record) -> anyhow::Result<()> {
        let line = game.main_line();
        line.fault().cloned().map_or(Ok(()), Err)?;
        Board::new(self.size.unwrap_or(DEFAULT_SIZE), game.rule())?.after(line.board().turns())?;
        Ok(())
    }

    fn follow_variation(&self, game: &mut Record) -> anyhow::Result<()> {
        let Some(moves) = &self.variation else { return Ok(()) };
        let refuse = |cause: String| bad_input(format!("--variation: {cause}"));
        let moves = notation::parse_turns(moves).map_err(|error| refuse(error.to_string()))?;
        game.choose_variation(&moves).map_err(|cell| refuse(format!("no variation goes on with {cell}")))
    }

    fn is_set_up(&self) -> bool {
        self.setup || self.to_move.is_some()
    }

    /// A game's moves as set-up stones.
    fn puzzle_in(&self, game: &Record) -> anyhow::Result<Record> {
        let nodes = || game.first_line_from(NodeId::ROOT);
        if nodes().any(|node| game.disturbs(node)) {
            return Err(bad_input("--setup takes nothing but moves, each on a cell of the board"));
        }
        let moves = nodes().filter_map(|node| Some(game.move_at(node)?.1)).collect();
        Ok(record_of(&self.set_up(game.size(), game.rule(), moves)?, game.rule_is_stated()))
    }

    fn set_up(&self, size: usize, rule: Rule, moves: Vec<Move>) -> Result<Board, BoardError> {
        let to_move = self.to_move.map_or(Color::ALL[moves.len() % 2], Color::from);
        let stones = moves.into_iter().zip(Color::ALL.into_iter().cycle());
        Board::from_stones(
            size,
            rule,
            stones.filter_map(|(turn, color)| Some((turn.cell()?, color))),
            to_move,
        )
    }
}

fn record_of(board: &Board, rule_is_stated: bool) -> Record {
    let mut record = Record::from_board(board);
    if !rule_is_stated {
        record.forget_rule();
    }
    record
}

/// What the reader guessed, and why the line breaks off.
fn warnings(record: &Record, fault: Option<&Fault>) -> impl Iterator<Item = String> {
    let fault = fault.map(|fault| format!("{fault}; the game stops before it"));
    record.warnings().iter().cloned().chain(fault)
}
