//! The evaluators' own first choices, held against the search.

use std::collections::HashMap;

use wuzi_board::{Board, Cell};
use wuzi_evaluators::SetupError;
use wuzi_search::{Engine, Player, Registry, Request, SearcherKind};

use super::analyst::Analyst;
use super::judge::MISTAKE;
use super::{Agreement, Misjudgement, MoveReview};
use crate::win_rate::rounded;

const WORST_KEPT: usize = 3;

/// Every evaluator, with its record so far. The default has none.
#[derive(Default)]
pub(super) struct Panel(Vec<(Engine, Agreement)>);

impl Panel {
    pub(super) fn new(registry: &Registry, game: &Board) -> Result<Panel, SetupError> {
        let member = |name: &str| {
            let player = Player::default().with_evaluator(name).with_searcher(SearcherKind::Greedy);
            let engine =
                Engine::new(registry, &player.with_option("tactics", "off"), game.rule(), game.size())?;
            Ok((engine, Agreement { evaluator: name.into(), positions: 0, matches: 0, worst: Vec::new() }))
        };
        registry.names().map(member).collect::<Result<_, _>>().map(Panel)
    }

    /// Each evaluator's choice in the position before the move, and the win rate that it gives away.
    pub(super) fn opinions(
        &mut self,
        analyst: &mut Analyst,
        board: &mut Board,
        review: &MoveReview,
    ) -> Vec<(Cell, f64)> {
        let mut rates =
            HashMap::from([(review.played, review.played_win_rate), (review.best, review.best_win_rate)]);
        let opinion = |(engine, _): &mut (Engine, Agreement)| {
            let choice =
                engine.search(board, &Request::default()).expect("a move was played here").best_move();
            // With so little left to lose, no choice can be a mistake.
            if review.best_win_rate < MISTAKE {
                return (choice, 0.0);
            }
            (
                choice,
                review.best_win_rate
                    - *rates.entry(choice.into()).or_insert_with(|| analyst.try_move(board, choice)),
            )
        };
        self.0.iter_mut().map(opinion).collect()
    }

    pub(super) fn record(&mut self, review: &MoveReview, opinions: Vec<(Cell, f64)>) {
        for ((_, agreement), (choice, cost)) in self.0.iter_mut().zip(opinions) {
            agreement.positions += 1;
            agreement.matches += usize::from(review.best == choice);
            if cost >= MISTAKE {
                let worst = &mut agreement.worst;
                worst.push(Misjudgement {
                    number: review.number,
                    choice,
                    best: review.best,
                    cost: rounded(cost),
                });
                worst.sort_by(|a, b| b.cost.total_cmp(&a.cost).then(a.number.cmp(&b.number)));
                worst.truncate(WORST_KEPT);
            }
        }
    }

    pub(super) fn agreements(self) -> Vec<Agreement> {
        self.0.into_iter().map(|(_, agreement)| agreement).collect()
    }
}
