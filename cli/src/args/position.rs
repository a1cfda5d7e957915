//! POSITION: a move list, a game file or standard input.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use clap::Args;
use wuzi_api::Replay;
use wuzi_board::record::limits::MAX_BYTES;
use wuzi_board::record::{self, Fault, Format, GameFile, Overrides, Record};
use wuzi_board::text::Encoding;
use wuzi_board::{Board, DEFAULT_SIZE, Rule, notation};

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
    /// The file's encoding, such as gbk, big5 or windows-1251 [default: the one that it states or shows]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

impl PositionArgs {
    /// The position, with the moves that led to it.
    pub fn board(&self) -> anyhow::Result<Board> {
        Ok(self.open()?.board)
    }

    /// Whether POSITION is `-`.
    pub fn reads_standard_input(&self) -> bool {
        self.position.as_deref() == Some("-")
    }

    /// The position with its record. This reads the input and prints its warnings, so call it once.
    pub fn open(&self) -> anyhow::Result<Replay> {
        let source = self.source();
        let games = self.choice.read(source)?;
        let asked = games.get(self.choice.game.unwrap_or(1).wrapping_sub(1));
        if let Some(rule) = asked.and_then(Record::foreign_rule) {
            let cause =
                format!("the game is under {rule}, which wuzi does not play: --rule judges it by another");
            return Err(bad_input(format!("{}: {cause}", label(source))));
        }
        self.choice.pick(games, source)
    }

    /// The same for a command that judges nothing, and so takes a game under any rule.
    pub fn open_to_look(&self) -> anyhow::Result<Replay> {
        self.choice.pick(self.choice.read(self.source())?, self.source())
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
    /// Opens every game of `source`, or the one that `--game` asks for, each cut at `--ply`.
    pub fn open_all(&self, source: &str) -> anyhow::Result<Vec<Record>> {
        const MOST_WARNINGS: usize = 10;
        let mut games = self.read(source)?;
        if games.len() == 1 || self.game.is_some() {
            let Replay { record, nodes, .. } = self.pick(games, source)?;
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

    fn pick(&self, mut games: Vec<Record>, source: &str) -> anyhow::Result<Replay> {
        let (count, number) = (games.len(), self.game.unwrap_or(1));
        if !(1..=count).contains(&number) {
            let held = if count == 1 {
                "there is only game 1".into()
            } else {
                format!("the games are 1 to {count}")
            };
            return Err(bad_input(format!("--game {number}: {held}")));
        }
        if count > 1 && self.game.is_none() {
            output::note(format_args!(
                "{} holds {count} games: this is the first (see --game)",
                label(source)
            ));
        }
        let replay = Replay::new(games.swap_remove(number - 1), self.ply);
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

    /// Every game of `source`. Typed or piped moves must all be legal; a file may break off.
    fn read(&self, source: &str) -> anyhow::Result<Vec<Record>> {
        if !names_a_file(source) {
            let (size, rule) = (self.size.unwrap_or(DEFAULT_SIZE), self.rule.unwrap_or_default());
            let board = Board::from_text(size, rule, source)?;
            let mut record = Record::from_board(&board);
            if self.rule.is_none() {
                record.forget_rule();
            }
            return Ok(vec![record]);
        }
        let file =
            read_games(Path::new(source), Overrides::new(self.size, self.rule).with_encoding(self.encoding))?;
        if let ("-", Format::MoveList, [game]) = (source, file.format(), file.games()) {
            let line = game.main_line();
            line.fault().cloned().map_or(Ok(()), Err)?;
            Board::from_moves(self.size.unwrap_or(DEFAULT_SIZE), game.rule(), &line.board().moves())?;
        }
        Ok(file.into_games())
    }
}

/// Reads a game file, or standard input for `-`, with errors that name it.
fn read_games(path: &Path, overrides: Overrides) -> anyhow::Result<GameFile> {
    let name = path.to_string_lossy();
    let bytes = read_bytes(path).map_err(|error| match error.kind() {
        io::ErrorKind::NotFound => bad_input(format!("cannot read {name}: there is no such file")),
        kind => bad_input(format!("cannot read {}: {kind}", label(&name))),
    })?;
    record::read(&bytes, overrides).map_err(|error| bad_input(format!("{}: {error}", label(&name))))
}

/// Stops just past the limit, which is enough for the reader to refuse.
fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> = if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// What the reader guessed, and why the line breaks off.
fn warnings(record: &Record, fault: Option<&Fault>) -> impl Iterator<Item = String> {
    let fault = fault.map(|fault| format!("{fault}; the game stops before it"));
    record.warnings().iter().cloned().chain(fault)
}

/// Plain moves win over a file of the same name, so that a command means the same in any folder.
fn names_a_file(source: &str) -> bool {
    let path = Path::new(source);
    let has_extension = path
        .extension()
        .is_some_and(|it| it.len() > 1 && it.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic));
    match notation::parse_moves(source) {
        _ if source == "-" => true,
        // A label may look like a drive's letter, and a separator like a folder's.
        Ok(moves) => (moves.is_empty() || source.contains(['/', ':'])) && path.exists(),
        Err(_) => path.exists() || !source.contains("://") && (source.contains(['/', '\\']) || has_extension),
    }
}

fn label(source: &str) -> &str {
    if source == "-" { "standard input" } else { source }
}
