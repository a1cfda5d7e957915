//! How several evaluators read one position, with no search.

pub(crate) mod judgement;
mod picture;
mod text;
mod verdict;

use std::cmp::Reverse;

use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use wuzi_board::language::word;
use wuzi_board::{Board, Cell, say};
use wuzi_evaluators::{Evaluator, Score, ScoredMove, Term};
use wuzi_lab::judge::{Judge, Ruling};
use wuzi_search::{Player, Registry, SearchError};

use crate::Result;
use crate::draw::words::grouped;
use crate::draw::{Diagram, Heat};
use crate::eval::explain;

/// A choice is given this many lines of reasons.
const REASONS_SHOWN: usize = 4;

/// Asks what several evaluators think of every legal move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Compare {
    /// A finished game is refused, since it has no moves to compare.
    pub board: Board,
    /// The evaluators, with their options and weights. With none, the [classics](Compare::CLASSICS).
    pub players: Vec<Player>,
    /// Whether to search behind each choice, and say who is right.
    pub judge: bool,
    /// An empty cell of the asker's own, to judge beside the choices.
    pub guess: Option<Cell>,
}

impl Compare {
    /// The evaluators that are compared unless others are asked for.
    pub const CLASSICS: [&str; 3] = ["lines", "rays", "points"];

    /// Compares these evaluators.
    pub fn new(board: Board, players: Vec<Player>) -> Compare {
        Compare { board, players, judge: false, guess: None }
    }

    /// Answers at once.
    pub fn ask(self, registry: &Registry) -> Result<Comparison> {
        let Compare { board, mut players, judge, guess } = self;
        if let Some(outcome) = board.outcome() {
            return Err(SearchError::GameOver(outcome).into());
        }
        if players.is_empty() {
            players.extend(Compare::CLASSICS.map(|name| Player::default().with_evaluator(name)));
        }
        let opinions = players.iter().map(|player| Opinion::of(registry, player, &board));
        let opinions = opinions.collect::<Result<Vec<_>>>()?;
        let (mut verdict, mut rulings) = (verdict::sentences(&opinions, board.to_move()), Vec::new());
        if judge {
            let mut judge = Judge::new(&board)?;
            guess.into_iter().try_for_each(|cell| board.clone().play(cell))?;
            let you = say!("you");
            let choices = opinions.iter().filter_map(|it| Some((&it.name[..], it.choice?)));
            let choices = Vec::from_iter(choices.chain(guess.map(|cell| (&you[..], cell))));
            let best = judge.best(&board);
            rulings = judge.rule_on(&board, choices.iter().map(|it| it.1).chain([best]));
            verdict.extend(judgement::sentences(&rulings, &choices, board.to_move()));
        }
        Ok(Comparison { verdict, rulings, opinions, board })
    }
}

/// One evaluator's view of a position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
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
    /// Every legal move's score.
    #[serde(rename = "cells", serialize_with = "scores_by_cell")]
    pub heat: Heat,
}

impl Opinion {
    fn of(registry: &Registry, player: &Player, board: &Board) -> Result<Opinion> {
        let mut evaluator = player.evaluator_for(registry, board)?;
        let heat = Heat::of(&mut evaluator, board);
        // Ties go to the cell nearest the centre, as they do in a greedy search.
        let choice = heat.best_moves().min_by_key(|&cell| board.off_center(cell));
        let mut reasons = choice.map_or(vec![], |cell| explain(&mut evaluator, board, Some(cell)));
        reasons.sort_by_key(|term| Reverse(term.value.unsigned_abs()));
        Ok(Opinion {
            name: player.label(),
            summary: word(registry.summary(player.evaluator()).unwrap_or_default()),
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
        let Some(choice) = self.choice else { return (say!("No legal move"), String::new()) };
        let ties: Vec<Cell> = self.heat.best_moves().filter(|&cell| cell != choice).collect();
        let ties = match ties[..] {
            [] => String::new(),
            [other] => say!(" (or {other})", other),
            _ => say!(" (or {count} others)", count = ties.len()),
        };
        (say!("Plays {choice}{ties}", choice, ties), self.heat.score(choice).map(grouped).unwrap_or_default())
    }

    /// The largest reasons, and the rest as one, so that they still add up to the move's score.
    fn main_reasons(&self) -> Vec<Term> {
        let terms: Vec<&Term> = self.reasons.iter().filter(|term| term.value != 0).collect();
        let named = if terms.len() > REASONS_SHOWN { REASONS_SHOWN - 1 } else { terms.len() };
        let (main, rest) = terms.split_at(named);
        let sum = rest.iter().fold(0, |sum: Score, term| sum.wrapping_add(term.value));
        let rest =
            (!rest.is_empty()).then(|| Term::new(say!("{count} smaller terms", count = rest.len()), sum));
        main.iter().copied().cloned().chain(rest).collect()
    }
}

fn scores_by_cell<S: Serializer>(heat: &Heat, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    let mut map = serializer.serialize_map(None)?;
    heat.moves().iter().try_for_each(|ScoredMove { cell, score }| map.serialize_entry(cell, score))?;
    map.end()
}

/// Several opinions of one position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Comparison {
    #[serde(skip)]
    board: Board,
    /// In the order in which they were asked for.
    #[serde(rename = "evaluators")]
    pub opinions: Vec<Opinion>,
    /// Where they agree and disagree, in sentences.
    pub verdict: Vec<String>,
    /// On each choice and on the judge's own, if they were asked for.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub rulings: Vec<Ruling>,
}

impl Comparison {
    /// "Position, for Black".
    fn position_label(&self) -> String {
        say!("Position, for {side}", side = self.board.to_move())
    }

    /// How many panels stand in a row, where so many would fit: four go two and two, not three and one.
    fn panels_across(&self, fitting: usize) -> usize {
        let count = self.opinions.len().max(1);
        count.div_ceil(count.div_ceil(fitting.max(1)))
    }
}
