//! One move in a puzzle, judged and answered.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wuzi_board::{Board, Cell, CellSet, Outcome, say};
use wuzi_search::solver::{Solution, Verdict};
use wuzi_search::{SearchError, Stop};

use super::Theme;
use super::coach::{Coach, Expected, LOOK, STUDY, WINNING, block};
use crate::draw::words;
use crate::{Error, Game, Result};

/// Of so many replies, each is proved again to see which lasts longest.
const DEFENCES_WEIGHED: usize = 6;
/// How much of an estimated line is worth showing.
const TRUSTED_PLIES: usize = 6;

/// Asks whether a move is right.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Guess {
    /// The puzzle's position, and the moves since.
    pub game: Game,
    /// The puzzle's.
    pub theme: Theme,
    /// With none, it asks for the solution.
    #[serde(rename = "move")]
    pub cell: Option<Cell>,
}

/// How a move has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum GuessResult {
    /// It ends the puzzle.
    Solved,
    /// The puzzle goes on after the reply.
    Right,
    /// It is neither proved nor refuted, and does not count.
    Unproved,
    /// It is refuted.
    Wrong,
    /// The solution was asked for.
    Shown,
}

/// The answer to a move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Feedback {
    /// How it has done.
    pub result: GuessResult,
    /// The move, and then the reply or the refutation. Or the solution.
    pub line: Vec<Cell>,
    /// All that in words.
    pub sentence: String,
}

impl Guess {
    /// Any winning move is right, and gets the defence that holds out longest.
    pub fn ask(self, stop: &Stop) -> Result<Feedback> {
        let board = self.game.board()?;
        board.outcome().map_or(Ok(()), |outcome| Err(SearchError::GameOver(outcome)))?;
        let (mut coach, defends) = (Coach::new(&board, stop)?, self.theme == Theme::OnlyDefence);
        let Some(cell) = self.cell else { return solution(&mut coach, &board, defends) };
        let mut after = board.clone();
        after.play(cell).map_err(Error::refused)?;
        let (result, sequel, sentence) = match after.outcome() {
            Some(Outcome::Win(winner)) if winner == after.to_move() => {
                let reason = words::foul_reason(&board, cell).unwrap_or_default();
                (GuessResult::Wrong, Vec::new(), say!("{cell} is a foul: {reason}.", cell, reason))
            }
            Some(outcome) if defends || outcome != Outcome::Draw => {
                (GuessResult::Solved, Vec::new(), say!("Solved."))
            }
            _ if defends => defence(&mut coach, &board, cell, &after),
            _ => attack(&mut coach, &board, cell, &after),
        };
        Ok(Feedback { result, line: [vec![cell], sequel].concat(), sentence })
    }
}

type Answer = (GuessResult, Vec<Cell>, String);

fn attack(coach: &mut Coach, board: &Board, cell: Cell, after: &Board) -> Answer {
    let opponent = after.to_move();
    match coach.win_with(board, cell, STUDY) {
        Ok(win) if win.line().len() == 1 => {
            let finish = win.finish().map(|finish| say!("Solved, with {finish}.", finish));
            (GuessResult::Solved, Vec::new(), finish.unwrap_or_else(|| say!("Solved.")))
        }
        Ok(win) => {
            let reply = most_stubborn(coach, after, &win);
            (
                GuessResult::Right,
                vec![reply],
                say!("{cell} is right. {opponent} answers {reply}.", cell, opponent, reply),
            )
        }
        Err(Some(expected)) if expected.rate >= WINNING => (
            GuessResult::Unproved,
            Vec::new(),
            say!("{cell} may win too, but that cannot be proved. Look for a forcing way.", cell),
        ),
        Err(expected) => loss(coach, cell, after).unwrap_or_else(|| {
            let line =
                Vec::from_iter(expected.iter().flat_map(|it| &it.line).skip(1).take(TRUSTED_PLIES).copied());
            let sentence = match line[..] {
                [] => say!("{cell} lets the win go.", cell),
                _ => say!(
                    "{cell} lets the win go. {opponent} holds with {line}.",
                    cell,
                    opponent,
                    line = words::spaced(&line)
                ),
            };
            (GuessResult::Wrong, line, sentence)
        }),
    }
}

/// A proof's lengths are only those of the first wins that were found, so the likely replies are solved again.
fn most_stubborn(coach: &Coach, after: &Board, win: &Solution) -> Cell {
    let others = win.proof().into_iter().flat_map(|proof| proof.defences());
    let is_no_four = |&cell: &Cell| !after.threat(cell, after.to_move()).is_four();
    let replies =
        [win.line()[1]].into_iter().chain(others.filter(|&it| it != win.line()[1]).filter(is_no_four));
    let length = |&reply: &Cell| {
        let next = after.clone().after([reply]).ok().and_then(|it| coach.win(&it, CellSet::EMPTY, LOOK));
        Reverse(next.map_or(usize::MAX, |win| win.line().len()))
    };
    block(after).unwrap_or_else(|| replies.take(DEFENCES_WEIGHED).min_by_key(length).unwrap_or(win.line()[1]))
}

fn defence(coach: &mut Coach, board: &Board, cell: Cell, after: &Board) -> Answer {
    let (opponent, verdict) = (after.to_move(), coach.against(board, cell, 4 * LOOK).map(|it| it.verdict()));
    let holds = (
        GuessResult::Solved,
        Vec::new(),
        say!("Solved: {opponent} has no win by threats after {cell}.", opponent, cell),
    );
    match (verdict, block(after)) {
        (None | Some(Verdict::NoWin), _) => holds,
        (_, Some(reply)) => {
            let sentence = say!(
                "A four only gains time: {opponent} blocks at {reply}, and the threat stands.",
                opponent,
                reply
            );
            loss(coach, cell, after).unwrap_or((GuessResult::Right, vec![reply], sentence))
        }
        _ => {
            loss(coach, cell, after).unwrap_or_else(|| match coach.search(after, CellSet::EMPTY, 4 * LOOK) {
                Some(Expected { rate, line }) if rate >= WINNING => {
                    let line = Vec::from_iter(line.into_iter().take(TRUSTED_PLIES));
                    (
                        GuessResult::Wrong,
                        line.clone(),
                        say!("{cell} seems to lose to {line}.", cell, line = words::spaced(line)),
                    )
                }
                _ => (
                    GuessResult::Solved,
                    Vec::new(),
                    say!("Solved: no win was found for {opponent} after {cell}.", opponent, cell),
                ),
            })
        }
    }
}

fn loss(coach: &Coach, cell: Cell, after: &Board) -> Option<Answer> {
    let (line, opponent) = (coach.win(after, CellSet::EMPTY, 4 * LOOK)?.line().to_vec(), after.to_move());
    let sentence =
        say!("{cell} loses. {opponent} wins with {line}.", cell, opponent, line = words::spaced(&line));
    Some((GuessResult::Wrong, line, sentence))
}

fn solution(coach: &mut Coach, board: &Board, defends: bool) -> Result<Feedback> {
    let (line, finish) = match defends {
        true => coach.puzzle(board, STUDY).map(|puzzle| (puzzle.solutions, None)),
        false => coach.win(board, CellSet::EMPTY, STUDY).map(|win| (win.line().to_vec(), win.finish())),
    }
    .ok_or_else(|| Error::refused(say!("no solution is left from here")))?;
    let sentence = match (words::spaced(&line), finish) {
        (line, Some(finish)) => say!("The solution is {line}. It ends in {finish}.", line, finish),
        (line, None) => say!("The solution is {line}.", line),
    };
    Ok(Feedback { result: GuessResult::Shown, line, sentence })
}
