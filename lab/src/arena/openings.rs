//! Where games start: a list from a file, or balanced positions made from a seed.

use std::collections::HashSet;

use wuzi_board::record::{RecordError, read_openings};
use wuzi_board::{Board, Cell, DEFAULT_SIZE, Rule, Symmetry, notation};
use wuzi_evaluators::{Registry, Score};
use wuzi_search::{Engine, Limits};

use super::error::{ArenaError, invalid};
use crate::scatter::{Scatter, most_level};

/// The first that the usual seed gives for the usual game. To make them takes longer than a greedy match.
const USUAL: &str = include_str!("usual_openings.txt");
/// Judges balance. Its weights are set by hand, so a seed's openings outlast any training.
const JUDGE: &str = "points:alphabeta,width=10,hash=0";
/// An odd depth overrates the mover and an even one its opponent, so the judge takes their mean.
const JUDGE_DEPTHS: [u32; 2] = [3, 4];
/// A lead that is small enough to look no further: about one open two.
const LEVEL: Score = 100;
/// Of so many random positions the most level is taken, if none is level.
const TRIES: usize = 40;
const SCATTER: Scatter = Scatter { stones: 4..=6, spread: 3, margin: 3 };

/// The openings of a match. Each is played twice by each pair of players, with the colours changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Openings(pub(super) Source);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Source {
    Seed(u64),
    List(Vec<Vec<Cell>>),
}

impl Openings {
    /// As many balanced openings as the match needs, all different. A seed always gives the same ones.
    pub fn from_seed(seed: u64) -> Openings {
        Openings(Source::Seed(seed))
    }

    /// Reads a file with an opening a line, as moves (`h8i9`) or as offsets from the centre (`0,0, 1,-1`).
    pub fn parse(file: &[u8], rule: Rule, size: usize) -> Result<Openings, RecordError> {
        Ok(Openings(Source::List(read_openings(file, size, rule)?)))
    }

    pub(crate) fn of_boards(boards: impl Iterator<Item = Board>) -> Openings {
        Openings(Source::List(boards.map(|board| board.moves()).collect()))
    }

    /// How many there are in a list. A seed has no end.
    pub fn count(&self) -> Option<usize> {
        match &self.0 {
            Source::Seed(_) => None,
            Source::List(list) => Some(list.len()),
        }
    }

    /// The openings in order, without end: a list comes round again, turned or mirrored.
    pub fn boards(
        &self,
        rule: Rule,
        size: usize,
    ) -> Result<Box<dyn Iterator<Item = Board> + Send>, ArenaError> {
        Ok(match &self.0 {
            Source::Seed(1) if (rule, size) == (Rule::Freestyle, DEFAULT_SIZE) => {
                let known = USUAL.lines().filter_map(move |moves| Board::from_text(size, rule, moves).ok());
                Box::new(known.chain(Maker::new(1, rule, size)?.skip(USUAL.lines().count())))
            }
            Source::Seed(seed) => Box::new(Maker::new(*seed, rule, size)?),
            Source::List(list) => {
                let list = list.clone();
                for moves in &list {
                    if let Some(outcome) = Board::from_moves(size, rule, moves)?.outcome() {
                        return invalid(format!(
                            "after the opening {} the game is over ({outcome})",
                            notation::write_moves(moves)
                        ));
                    }
                }
                let turns: Vec<Symmetry> = Symmetry::all().collect();
                Box::new((0..).map_while(move |index: usize| {
                    let board = Board::from_moves(size, rule, &list[index % list.len()]).ok()?;
                    Some(board.transformed(turns[index / list.len() % turns.len()]))
                }))
            }
        })
    }
}

impl Default for Openings {
    fn default() -> Openings {
        Openings::from_seed(1)
    }
}

/// Scatters a few stones, again and again, and keeps the positions that the judge finds level.
struct Maker {
    random: fastrand::Rng,
    empty: Board,
    judge: Engine,
    made: HashSet<u64>,
}

impl Maker {
    fn new(seed: u64, rule: Rule, size: usize) -> Result<Maker, ArenaError> {
        Ok(Maker {
            random: fastrand::Rng::with_seed(seed),
            empty: Board::new(size, rule)?,
            judge: Engine::new(&Registry::default(), &JUDGE.parse()?, rule, size)?,
            made: HashSet::new(),
        })
    }

    fn lead(&mut self, board: &Board) -> Score {
        let [odd, even] = JUDGE_DEPTHS.map(|depth| {
            let report = self.judge.search(board, &Limits::default().with_depth(depth).into()).ok()?;
            report.win_in().is_none().then(|| report.score())
        });
        odd.zip(even).map_or(Score::MAX, |(odd, even)| odd.midpoint(even).abs())
    }
}

impl Iterator for Maker {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let board = most_level(TRIES, (false, LEVEL), || {
            let board = SCATTER.on(&self.empty, &mut self.random);
            ((self.made.contains(&key_of_any_turn(&board)), self.lead(&board)), board)
        });
        self.made.insert(key_of_any_turn(&board));
        Some(board)
    }
}

fn key_of_any_turn(board: &Board) -> u64 {
    Symmetry::all().map(|symmetry| board.transformed(symmetry).key()).min().unwrap_or_default()
}

#[cfg(test)]
mod tests {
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

    /// Saved matches name their openings by the seed alone.
    #[test]
    fn the_usual_seed_keeps_its_openings() {
        let board = Openings::default().boards(Rule::Freestyle, 15).unwrap().next().unwrap();
        assert_eq!(notation::write_moves(&board.moves()), "g7f5j1j4");
    }

    #[test]
    fn the_stored_openings_are_those_that_the_seed_makes() {
        let made = Maker::new(1, Rule::Freestyle, DEFAULT_SIZE).unwrap().take(500);
        let made = Vec::from_iter(made.map(|board| notation::write_moves(&board.moves())));
        assert_eq!(made, Vec::from_iter(USUAL.lines()));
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
