//! Is an evaluator sound, and how well does it see?

pub(crate) mod suites;

use serde::Serialize;
use suites::{Miss, Suite};
use wuzi_board::language::word;
use wuzi_board::notation::write_moves;
use wuzi_board::{Board, Color, Rule, say};
use wuzi_evaluators::conformance::{Conformance, Implementation, Property, Violation};
use wuzi_search::{Player, Registry};

use crate::draw::style::{BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::{Diagram, layout, words};
use crate::{PositionList, Result};

/// Asks for the conformance kit, the tests for sense, and then graded suites of positions.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Check {
    /// The evaluator, with its options and weights.
    pub player: Player,
    /// Positions with their right moves. Those of one name are a suite.
    pub suites: PositionList,
    /// How many of them it must solve.
    pub at_least: usize,
}

/// What the checks found.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Checked {
    evaluator: String,
    /// Whether it is sound. The suites grade it, and cannot fail it.
    pub passed: bool,
    failures: Vec<Failure>,
    suites: Vec<Suite>,
    #[serde(skip)]
    at_least: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Failure {
    property: String,
    position: String,
    rule: Rule,
    size: usize,
    detail: String,
    likely_cause: String,
    #[serde(skip)]
    board: Board,
}

impl Check {
    /// With the built-in suites.
    pub fn new(player: Player) -> Check {
        Check { player, suites: suites::built_in(), at_least: 0 }
    }

    /// An evaluator that cannot be made at all is an error, and not a failure.
    pub fn ask(self, registry: &Registry) -> Result<Checked> {
        let player = registry.resolve(&self.player)?;
        player.evaluator_for(&Board::default())?;
        let implementation = match Registry::built_in().summary(player.evaluator()) {
            _ if self.player.runs_python() => Implementation::Python,
            Some(_) => Implementation::Weights,
            None => Implementation::Rust,
        };
        let faults = Conformance::new(|board| player.evaluator_for(board))
            .with_implementation(implementation)
            .faults();
        let can_play = faults.iter().all(|it| ![Property::Setup, Property::NoPanic].contains(&it.property()));
        let suites =
            if can_play { suites::solve(&self.suites, registry, player.spec())? } else { Vec::new() };
        let failures = faults.iter().map(Failure::of).collect();
        Ok(Checked {
            evaluator: self.player.label(),
            passed: faults.is_empty(),
            failures,
            suites,
            at_least: self.at_least,
        })
    }
}

impl Failure {
    fn of(fault: &Violation) -> Failure {
        let (board, property) = (fault.board().clone(), fault.property());
        let stones = |color| format!("{color} {{{}}}", words::spaced(board.stones(color)));
        let is_a_game = Board::from_moves(board.size(), board.rule(), &board.moves())
            .is_ok_and(|it| it.key() == board.key());
        let position = match is_a_game {
            true => write_moves(&board.moves()),
            false => {
                format!("{}, {}, {} to move", stones(Color::Black), stones(Color::White), board.to_move())
            }
        };
        let (detail, likely_cause) = (fault.detail().into(), fault.likely_cause());
        Failure {
            property: word(property),
            position,
            rule: board.rule(),
            size: board.size(),
            detail,
            likely_cause,
            board,
        }
    }
}

impl Checked {
    /// Why a build should fail, if it should.
    pub fn objection(&self) -> Option<String> {
        let ((solved, total), at_least) = (suites::sum(&self.suites), self.at_least);
        let is_short = solved < at_least;
        match self.passed {
            true => {
                is_short.then(|| format!("it sees {solved} of {total}, and must see at least {at_least}"))
            }
            false => Some("the evaluator is not sound".into()),
        }
    }

    /// Each failure on its board, and a row for each suite.
    pub fn text(&self, columns: usize) -> String {
        let mut parts = Vec::new();
        for Failure { property, detail, likely_cause, board, .. } in &self.failures {
            let words = layout::paragraphs([&say!("Here {detail}.", detail), likely_cause], columns);
            parts.push(format!(
                "{}\n{}{words}",
                paint(BAD, say!("Fails: {property}", property)),
                Diagram::new(board)
            ));
        }
        let verdict = if self.passed { paint(GOOD, say!("sound")) } else { paint(BAD, say!("not sound")) };
        let mut summary = say!("{evaluator} is {verdict}.", verdict, evaluator = self.evaluator) + "\n";
        if !self.suites.is_empty() {
            let (solved, total) = suites::sum(&self.suites);
            summary += &(say!(
                "With no search and no tactics, it {sees}:",
                sees = paint(HEADING, say!("sees {solved} of {total}", solved, total))
            ) + "\n");
        }
        let widest = self.suites.iter().map(|suite| layout::width(&suite.name)).max().unwrap_or(0);
        for Suite { name, solved, total, missed } in &self.suites {
            let lead = format!("  {} {solved:3} {} {total:<3}", layout::pad(name, widest), say!("of"));
            let example =
                missed.iter().min_by_key(|it| it.position.len()).map(|Miss { position, cell, answers }| {
                    paint(
                        FAINT,
                        say!(
                            "plays {cell}, not {answers}, in {position}",
                            cell,
                            position,
                            answers = words::spaced(answers)
                        ),
                    )
                });
            summary += layout::hanging(&lead, &example.unwrap_or_default(), columns).trim_end();
            summary += "\n";
        }
        parts.push(summary);
        parts.join("\n")
    }
}
