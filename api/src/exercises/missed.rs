//! A better move than a classic's, in one of its blind spots.

use serde::Serialize;
use wuzi_board::{Board, Cell, say};
use wuzi_lab::disagreement::Hunt;
use wuzi_search::{Player, Registry, Stop};

use super::{Attempt, Marked};
use crate::draw::words::signed;
use crate::{Compare, Error, Game, Result};

/// The position that `wuzi disagree` finds first with this seed. An attempt gives a `move`.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct MissedMove {
    game: Game,
    evaluator: &'static str,
    /// Its mistake.
    choice: Cell,
}

impl MissedMove {
    pub(super) fn new(registry: &Registry, number: u32) -> Result<MissedMove> {
        let evaluator = Compare::CLASSICS[number as usize % Compare::CLASSICS.len()];
        let players = [Player::default().with_evaluator(evaluator)];
        let hunt = Hunt::new(registry, &players, Board::default(), number.into())?;
        let find = hunt.run(1, &Stop::default(), &mut |_| {}).pop();
        let find = find.ok_or_else(|| Error::refused(say!("this number has no exercise: take another")))?;
        Ok(MissedMove { game: Game::of(&find.board), evaluator, choice: find.moves[0] })
    }

    pub(super) fn mark(&self, registry: &Registry, attempt: &Attempt) -> Result<Marked> {
        let guess = attempt.field("move")?;
        let mut request = Compare::new(self.game.board()?, vec![self.evaluator.parse()?]);
        (request.judge, request.guess) = (true, Some(guess));
        let mut judged = request.ask(registry)?;
        let right = judged.rulings.iter().any(|ruling| ruling.cell == guess && !ruling.wrong);
        judged.verdict.extend(judged.opinions[0].reasons.iter().max_by_key(|it| it.value).map(|term| {
            let (name, value) = (self.evaluator, signed(term.value));
            say!("What drew {name}: {term}, {value}.", name, term = term.name, value)
        }));
        let wrong = Vec::from_iter((!right).then(|| "move".into()));
        Ok(Marked { right, wrong, reasons: judged.verdict, explanation: None })
    }
}
