//! Where games start: a list of the user's, or level positions that a seed chooses.

mod level;
mod shallow;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use wuzi_board::record::{RecordError, read_openings};
use wuzi_board::{Board, Cell, Rule, Symmetry};

use super::error::{ArenaError, invalid};
use super::plan::fingerprint;
use super::position::Position;
use crate::scatter::Scatter;

const SCATTER: Scatter = Scatter { stones: 4..=6, spread: 3, margin: 3 };

/// The openings of a match. Each is played twice by each pair of players, with the colours changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings {
    pub(super) source: Source,
    warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Level(u64),
    Shallow(u64),
    List(Vec<Position>),
}

/// An opening that is searched for only when a game needs it, and by the thread that plays that game.
pub(super) type LazyBoard = Arc<LazyLock<Board, Box<dyn FnOnce() -> Board + Send>>>;

fn lazy(make: impl FnOnce() -> Board + Send + 'static) -> LazyBoard {
    Arc::new(LazyLock::new(Box::new(make)))
}

impl Openings {
    /// As many level openings as the match needs, all different. Those of seed 1 begin with the built-in ones.
    pub fn from_seed(seed: u64) -> Openings {
        Openings::from(Source::Level(seed))
    }

    /// Reads a [list of positions](wuzi_board::record::read_positions), or the games of a game file.
    pub fn parse(file: &[u8], rule: Rule, size: usize) -> Result<Openings, RecordError> {
        let (boards, warnings) = read_openings(file, size, rule)?;
        Ok(Openings { warnings, ..Openings::of_boards(boards.into_iter()) })
    }

    /// What had to be guessed or skipped in their file.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// These positions, each with its set-up stones and its side to move, for a match of this rule and size.
    pub fn from_boards(
        boards: impl IntoIterator<Item = Board>,
        rule: Rule,
        size: usize,
    ) -> Result<Openings, ArenaError> {
        let position = |(number, board): (usize, Board)| match (board.rule(), board.size()) {
            game if game == (rule, size) => Ok(Position::of(&board)),
            (own_rule, own_size) => invalid(format!(
                "opening {number} is {own_rule} {own_size}x{own_size}, and the match is {rule} {size}x{size}"
            )),
        };
        let list = (1..).zip(boards).map(position).collect::<Result<Vec<_>, _>>()?;
        if list.is_empty() {
            invalid("the list of openings is empty")
        } else {
            Ok(Openings::from(Source::List(list)))
        }
    }

    pub(crate) fn of_boards(boards: impl Iterator<Item = Board>) -> Openings {
        Openings::from(Source::List(boards.map(|board| Position::of(&board)).collect()))
    }

    /// How many there are in a list. A seed has no end.
    pub fn count(&self) -> Option<usize> {
        match &self.source {
            Source::Level(_) | Source::Shallow(_) => None,
            Source::List(list) => Some(list.len()),
        }
    }

    /// The openings in order, without end: a list comes round again, turned or mirrored.
    pub fn boards(
        &self,
        rule: Rule,
        size: usize,
    ) -> Result<Box<dyn Iterator<Item = Board> + Send>, ArenaError> {
        Ok(Box::new(self.lazy_boards(rule, size, HashMap::new())?.map(|board| Board::clone(&board))))
    }

    /// `begun` has the moves of the openings that saved games were played from, by their place in the order.
    pub(super) fn lazy_boards(
        &self,
        rule: Rule,
        size: usize,
        begun: HashMap<u64, Vec<Cell>>,
    ) -> Result<Box<dyn Iterator<Item = LazyBoard> + Send>, ArenaError> {
        let empty = Board::new(size, rule)?;
        Ok(match &self.source {
            Source::Level(seed) => Box::new(level::openings(*seed, empty, begun)?),
            Source::Shallow(seed) => Box::new(shallow::openings(*seed, empty)?.map(|board| lazy(|| board))),
            Source::List(list) => {
                let list = list.clone();
                for (number, position) in (1..).zip(&list) {
                    if let Some(outcome) = position.board(size, rule)?.outcome() {
                        return invalid(format!("after opening {number} the game is over ({outcome})"));
                    }
                }
                let turns: Vec<Symmetry> = Symmetry::all().collect();
                Box::new((0..).map_while(move |index: usize| {
                    let board = list[index % list.len()].board(size, rule).ok()?;
                    let turn = turns[index / list.len() % turns.len()];
                    Some(lazy(move || board.transformed(turn)))
                }))
            }
        })
    }

    /// What the same seed gives with the shallow judge. A list has no such twin.
    pub(super) fn shallow(&self) -> Openings {
        match self.source {
            Source::Level(seed) => Openings::from(Source::Shallow(seed)),
            _ => self.clone(),
        }
    }

    /// Their part of a match's description, whose wording is fixed.
    pub(super) fn description(&self) -> String {
        match &self.source {
            Source::Level(seed) => format!("level openings from seed {seed}"),
            Source::Shallow(seed) => format!("openings from seed {seed}"),
            Source::List(list) => {
                let lines: String = list.iter().map(|position| format!("{position}\n")).collect();
                format!("openings from list {:016x}", fingerprint(lines.as_bytes()))
            }
        }
    }
}

impl From<Source> for Openings {
    fn from(source: Source) -> Openings {
        Openings { source, warnings: Vec::new() }
    }
}

impl Default for Openings {
    fn default() -> Openings {
        Openings::from_seed(1)
    }
}

/// The same for positions that differ only by a turn or a mirror.
fn key_of_any_turn(board: &Board) -> u64 {
    let key = |symmetry: Symmetry| {
        let stone = |(cell, color)| 2 * symmetry.apply(cell, board.size()).index() as u64 + color as u64;
        let mixed = board.all_stones().map(|it| fastrand::Rng::with_seed(stone(it)).u64(..));
        mixed.fold(0, u64::wrapping_add)
    };
    Symmetry::all().map(key).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use wuzi_board::notation;

    use super::*;

    fn first(openings: &Openings, count: usize, size: usize) -> Vec<String> {
        let boards = openings.boards(Rule::Renju, size).unwrap().take(count);
        boards.map(|board| notation::write_moves(&board.moves())).collect()
    }

    fn parse(text: &str) -> Result<Openings, String> {
        Openings::parse(text.as_bytes(), Rule::Freestyle, 15).map_err(|error| error.to_string())
    }

    #[test]
    fn both_notations_are_read_with_rows_the_right_way_up() {
        let openings = parse("\u{feff}# two\r\n-7,-7, 1,2,\r\n\r\nA15 i6").unwrap();
        assert_eq!(first(&openings, 2, 15), ["a15i6"; 2]);
        assert_eq!(openings.count(), Some(2));
    }

    #[test]
    fn a_list_comes_round_again_turned() {
        let played = first(&parse("a2b5").unwrap(), 9, 15);
        assert_eq!((played.iter().collect::<HashSet<_>>().len(), &played[8]), (8, &played[0]));
    }

    #[test]
    fn boards_of_another_game_are_refused() {
        let refusal =
            |boards: Vec<Board>| Openings::from_boards(boards, Rule::Freestyle, 15).unwrap_err().to_string();
        assert_eq!(
            refusal(vec![Board::default(), Board::new(9, Rule::Renju).unwrap()]),
            "opening 2 is renju 9x9, and the match is freestyle 15x15"
        );
        assert_eq!(refusal(Vec::new()), "the list of openings is empty");
    }

    #[test]
    fn a_seed_gives_the_same_openings_each_time_and_none_twice() {
        for size in [5, 15] {
            let made = first(&Openings::from_seed(7), 20, size);
            assert_eq!(made.iter().collect::<HashSet<_>>().len(), 20);
            assert_eq!(made[..3], first(&Openings::from_seed(7), 3, size));
            assert_ne!(made[..3], first(&Openings::from_seed(8), 3, size));
        }
    }
}
