//! How several evaluators read one position, with no search: the data behind `wuzi compare`.

mod picture;
mod text;
mod verdict;

use std::cmp::Reverse;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use wuzi_board::text::printable;
use wuzi_board::{Board, Cell};
use wuzi_evaluators::{Evaluator, Registry, Score, ScoredMove, Subject, Term};
use wuzi_search::{Player, SearchError};

use crate::draw::{Diagram, Heat};
use crate::output::grouped;

/// The evaluators that are compared unless others are asked for.
pub const CLASSICS: [&str; 3] = ["lines", "rays", "points"];
/// A choice is given this many lines of reasons.
const REASONS_SHOWN: usize = 4;

/// One evaluator's view of a position. It serialises as one of the `evaluators` of `wuzi compare`.
#[derive(Serialize)]
pub struct Opinion {
    /// The evaluator with its options: `rays,classes=31`.
    #[serde(rename = "evaluator")]
    pub name: String,
    #[serde(skip)]
    summary: String,
    /// The position's score for the side to move.
    pub score: Score,
    /// The best-scored move. There is none if every empty cell is a foul.
    #[serde(rename = "move")]
    pub choice: Option<Cell>,
    /// The terms of that move's score, largest first.
    pub reasons: Vec<Term>,
    #[serde(rename = "cells", serialize_with = "scores_by_cell")]
    pub heat: Heat,
}

impl Opinion {
    /// Asks a player's evaluator. The options of a searcher are refused.
    pub fn of(registry: &Registry, player: &Player, board: &Board) -> anyhow::Result<Opinion> {
        let mut evaluator = player.evaluator_for(registry, board)?;
        let heat = Heat::of(&mut evaluator, board);
        // Ties go to the cell nearest the centre, as they do in a greedy search.
        let (x, y) = (board.center().x(), board.center().y());
        let choice =
            heat.best_moves().min_by_key(|cell| cell.x().abs_diff(x).pow(2) + cell.y().abs_diff(y).pow(2));
        let mut reasons = choice.map_or(vec![], |cell| evaluator.explain(board, Subject::Move(cell)));
        reasons.sort_by_key(|term| Reverse(term.value.unsigned_abs()));
        let name = format!("{},{}", player.evaluator(), player.options());
        Ok(Opinion {
            name: printable(name.trim_end_matches(',')),
            summary: registry.summary(player.evaluator()).unwrap_or_default().to_owned(),
            score: evaluator.evaluate(board),
            choice,
            reasons,
            heat,
        })
    }

    fn diagram<'a>(&'a self, board: &'a Board) -> Diagram<'a> {
        Diagram::new(board).with_heat(&self.heat).with_choice(self.choice)
    }

    /// A legal move's place, from 1. Equal moves share a place.
    fn rank(&self, cell: Cell) -> usize {
        let score = self.heat.score(cell);
        1 + self.heat.moves().iter().filter(|it| Some(it.score) > score).count()
    }

    /// "Plays j8", with any ties, and the move's score.
    fn choice_line(&self) -> (String, String) {
        let Some(choice) = self.choice else { return ("No legal move".into(), String::new()) };
        let ties: Vec<Cell> = self.heat.best_moves().filter(|&cell| cell != choice).collect();
        let ties = match ties[..] {
            [] => String::new(),
            [other] => format!(" (or {other})"),
            _ => format!(" (or {} others)", ties.len()),
        };
        (format!("Plays {choice}{ties}"), self.heat.score(choice).map(grouped).unwrap_or_default())
    }

    /// The largest reasons, and the rest as one, so that they still add up to the move's score.
    fn main_reasons(&self) -> Vec<(String, Score)> {
        let terms: Vec<&Term> = self.reasons.iter().filter(|term| term.value != 0).collect();
        let named = if terms.len() > REASONS_SHOWN { REASONS_SHOWN - 1 } else { terms.len() };
        let (main, rest) = terms.split_at(named);
        let sum = rest.iter().fold(0, |sum: Score, term| sum.wrapping_add(term.value));
        let rest = (!rest.is_empty()).then(|| (format!("{} smaller terms", rest.len()), sum));
        main.iter().map(|term| (gist(&term.name), term.value)).chain(rest).collect()
    }
}

fn scores_by_cell<S: Serializer>(heat: &Heat, serializer: S) -> Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    heat.moves().iter().try_for_each(|ScoredMove { cell, score }| map.serialize_entry(cell, score))?;
    map.end()
}

/// Several opinions of one position. It serialises as the JSON of `wuzi compare`.
#[derive(Serialize)]
pub struct Comparison<'a> {
    #[serde(skip)]
    board: &'a Board,
    #[serde(rename = "evaluators")]
    pub opinions: Vec<Opinion>,
    /// Where they agree and disagree, in sentences.
    pub verdict: Vec<String>,
}

impl<'a> Comparison<'a> {
    /// A finished game is refused, since it has no moves to compare.
    pub fn new(registry: &Registry, players: &[Player], board: &'a Board) -> anyhow::Result<Comparison<'a>> {
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome).into());
        }
        let opinions = players.iter().map(|player| Opinion::of(registry, player, board));
        let opinions = opinions.collect::<anyhow::Result<Vec<_>>>()?;
        Ok(Comparison { board, verdict: verdict::sentences(&opinions, board.to_move()), opinions })
    }

    /// "Position, for Black".
    fn position_label(&self) -> String {
        format!("Position, for {}", self.board.to_move())
    }

    /// How many panels stand in a row, where so many would fit: four go two and two, not three and one.
    fn panels_across(&self, fitting: usize) -> usize {
        let count = self.opinions.len().max(1);
        count.div_ceil(count.div_ceil(fitting.max(1)))
    }
}

/// A term's name without the rays (`X__`) or run counters (`1,3,0,0|0,4,0,0`) that end it: `eval` shows those.
fn gist(name: &str) -> String {
    let is_notation = |word: &str| word.contains('|') || word.chars().all(|symbol| "XO_+".contains(symbol));
    let mut gist = name;
    while let Some((start, _)) = gist.rsplit_once(' ').filter(|(_, word)| is_notation(word)) {
        gist = start;
    }
    printable(gist)
}

/// A number with its sign, unless it is zero.
fn signed(value: Score) -> String {
    format!("{}{}", if value > 0 { "+" } else { "" }, grouped(value))
}
