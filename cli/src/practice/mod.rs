//! Solving puzzles in the terminal, a line at a time.

mod logbook;
mod supply;

use std::collections::VecDeque;

pub use logbook::Logbook;
pub use supply::Supply;
use wuzi_api::Game;
use wuzi_api::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use wuzi_api::draw::{Diagram, layout};
use wuzi_api::puzzles::{Guess, GuessResult, Puzzle, Try};
use wuzi_board::notation::parse_moves;
use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Cell, say};
use wuzi_search::Stop;

use crate::output;

enum Word {
    Move(Cell),
    Solution,
    Quit,
}

pub fn run(mut supply: Supply, mut logbook: Logbook, count: Option<usize>) -> anyhow::Result<()> {
    let (mut input, mut results) = (VecDeque::new(), Vec::new());
    while count.is_none_or(|count| results.len() < count)
        && let Some(puzzle) = supply.next(&logbook)?
    {
        let heading = say!(
            "Puzzle {number}, of difficulty {difficulty}",
            number = results.len() + 1,
            difficulty = puzzle.difficulty
        );
        let source = puzzle.source.as_deref().map(printable).unwrap_or_default();
        output::print(format!("{}  {}\n", paint(HEADING, heading), paint(FAINT, source)))?;
        let mut note = |solved| {
            results.push(solved);
            logbook.add(Try { puzzle: puzzle.clone(), solved })
        };
        if !solve(&puzzle, &mut input, &mut note)? {
            break;
        }
        let rating = logbook.all().rating();
        tell(say!("The theme was: {theme}. Your rating is {rating}.", theme = puzzle.theme, rating) + "\n")?;
    }
    let (solved, tried) = (results.iter().filter(|&&solved| solved).count(), results.len());
    tell(say!(
        "You solved {solved} of {tried}. Failed puzzles that will come back: {failed}.",
        solved,
        tried,
        failed = logbook.all().failed().len()
    ))
}

/// Notes the result once, as soon as it is known. It gives false if the person leaves.
fn solve(
    puzzle: &Puzzle,
    input: &mut VecDeque<String>,
    note: &mut impl FnMut(bool) -> anyhow::Result<()>,
) -> anyhow::Result<bool> {
    let (mut board, mut has_failed) = (puzzle.game.board()?, false);
    output::print(Diagram::new(&board))?;
    tell(format!("{} {}", puzzle.task()?, say!("Type a cell such as h8, or solution, or quit.")))?;
    loop {
        let cell = match next_word(input)? {
            Word::Move(cell) => Some(cell),
            Word::Solution => None,
            Word::Quit => return Ok(false),
        };
        let feedback =
            match (Guess { game: Game::of(&board), theme: puzzle.theme, cell }).ask(&Stop::default()) {
                Ok(feedback) => feedback,
                // Fours may have spoilt the defence, so the solution is from the start.
                Err(_) if cell.is_none() => {
                    Guess { game: puzzle.game.clone(), theme: puzzle.theme, cell }.ask(&Stop::default())?
                }
                Err(error) => {
                    output::note(format_args!("error: {error}"));
                    continue;
                }
            };
        let fails = matches!(feedback.result, GuessResult::Wrong | GuessResult::Shown);
        if !has_failed && (fails || feedback.result == GuessResult::Solved) {
            note(!fails)?;
            has_failed = fails;
        }
        if fails {
            output::print(Diagram::new(&board).with_line(&feedback.line))?;
        } else if feedback.result != GuessResult::Unproved {
            board = board.after(feedback.line)?;
            output::print(Diagram::new(&board))?;
        }
        match feedback.result {
            GuessResult::Solved => return tell(paint(GOOD, feedback.sentence)).map(|()| true),
            GuessResult::Shown => return tell(feedback.sentence).map(|()| true),
            GuessResult::Wrong => tell(format!(
                "{} {}",
                paint(BAD, feedback.sentence),
                say!("Try another move, or type solution.")
            ))?,
            _ => tell(feedback.sentence)?,
        }
    }
}

fn next_word(lines: &mut VecDeque<String>) -> anyhow::Result<Word> {
    loop {
        if lines.is_empty() {
            crate::play::read_more(lines)?;
        }
        let Some(line) = lines.pop_front() else { return Ok(Word::Quit) };
        match (line.trim().to_lowercase().as_str(), parse_moves(&line).as_deref()) {
            ("quit" | "exit" | "q", _) => return Ok(Word::Quit),
            ("solution" | "s" | "skip" | "hint", _) => return Ok(Word::Solution),
            (_, Ok([])) => {}
            (_, Ok(&[cell])) => return Ok(Word::Move(cell)),
            _ => output::note(format_args!(
                "error: '{}' is not one cell, nor solution, nor quit",
                excerpt(line.trim())
            )),
        }
    }
}

fn tell(text: String) -> anyhow::Result<()> {
    output::print(layout::paragraphs(text.split('\n'), output::terminal_width()))
}
