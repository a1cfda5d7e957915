//! What a person can ask for, in either face.

use std::path::PathBuf;

use anyhow::{bail, ensure};
use wuzi_board::Cell;
use wuzi_board::notation::parse_turns;
use wuzi_board::opening::Action;
use wuzi_board::text::excerpt;
use wuzi_lab::files::Existing;
use wuzi_search::Level;

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Cell),
    Pass,
    /// A choice in the opening.
    Act(Action),
    Resign,
    Undo,
    Redo,
    Hint,
    ToggleHeat,
    /// With no name, the next one.
    Evaluator(Option<String>),
    Level(Level),
    SwapSides,
    NewGame,
    /// Of a game that is over.
    Review,
    /// Goes back to before the mistake.
    Retry,
    /// With no path, to the game's own file.
    Save(Option<PathBuf>, Existing),
    Help,
    Quit,
}

/// Each command as it is typed in line mode, and what it does.
pub const WORDS: [(&str, &str); 16] = [
    ("h8", "play that cell"),
    ("pass", "place no stone"),
    ("undo", "take back your last move"),
    ("redo", "play it again"),
    ("hint", "ask the strongest engine"),
    ("heat", "show or hide the heat map"),
    ("eval [NAME]", "swap the engine's evaluator"),
    ("level NAME", "change the engine's strength"),
    ("swap", "change colours"),
    ("stay, more, 3", "the other choices under an opening rule"),
    ("resign", "give the game up"),
    ("review", "find the mistakes of a finished game"),
    ("retry", "play on from before your mistake"),
    ("new", "start again"),
    ("save [FILE]", "save as SGF; save! replaces another file"),
    ("quit", "leave, and print the moves"),
];

impl Command {
    /// One command, or any number of moves.
    pub fn parse(line: &str) -> anyhow::Result<Vec<Command>> {
        let line = line.trim().trim_start_matches('\u{feff}');
        let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (word, rest) = (word.to_lowercase(), Some(rest.trim()).filter(|rest| !rest.is_empty()));
        let command = match word.as_str() {
            "eval" => return Ok(vec![Command::Evaluator(rest.map(String::from))]),
            "level" => return Ok(vec![Command::Level(super::lineup::level(rest.unwrap_or_default())?)]),
            "save" => return Ok(vec![Command::Save(rest.map(PathBuf::from), Existing::Keep)]),
            "save!" => return Ok(vec![Command::Save(rest.map(PathBuf::from), Existing::Replace)]),
            "undo" | "u" => Command::Undo,
            "redo" | "r" => Command::Redo,
            "hint" => Command::Hint,
            "heat" => Command::ToggleHeat,
            "swap" => Command::SwapSides,
            "stay" | "more" => Command::Act(word.parse()?),
            _ if rest.is_none() && word.parse::<usize>().is_ok() => Command::Act(word.parse()?),
            "resign" => Command::Resign,
            "review" => Command::Review,
            "retry" => Command::Retry,
            "new" => Command::NewGame,
            "help" | "?" => Command::Help,
            "quit" | "exit" | "q" => Command::Quit,
            _ => match parse_turns(line) {
                Ok(moves) => {
                    return Ok(moves
                        .iter()
                        .map(|it| it.cell().map_or(Command::Pass, Command::Play))
                        .collect());
                }
                Err(_) => {
                    bail!("'{}' is neither a cell, such as h8, nor a command: type help", excerpt(line))
                }
            },
        };
        ensure!(rest.is_none(), "{word} stands alone on its line");
        Ok(vec![command])
    }
}
