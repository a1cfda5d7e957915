//! Minimax and alpha-beta in each form that is right, and with each mistake that is common.
//!
//! A model tries the moves in the order in which another search did, so that any move ordering can be held against it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use wuzi_board::text::excerpt;
use wuzi_evaluators::SetupError;

use super::game::Visit;
use super::{Algorithm, Answer, Failure, Game};

/// What a search is meant to be.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Textbook {
    /// It visits every leaf.
    Minimax,
    /// It visits those that alpha-beta does.
    #[default]
    AlphaBeta,
}

impl FromStr for Textbook {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<Textbook, SetupError> {
        let all = [Textbook::Minimax, Textbook::AlphaBeta];
        all.into_iter().find(|it| it.to_string().eq_ignore_ascii_case(&name.replace('-', ""))).ok_or_else(
            || SetupError::UnknownName {
                kind: "search",
                name: excerpt(name),
                known: all.map(|it| it.to_string()).into(),
            },
        )
    }
}

impl fmt::Display for Textbook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Textbook::Minimax { "minimax" } else { "alphabeta" })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    NoNegation,
    LeavesForMax,
    Minimises,
    StartsAtZero,
    LastValue,
    WindowNotSwapped,
    BetaNotPassed,
    RootWindowNotPassed,
}

impl Mistake {
    pub const ALL: [Mistake; 8] = {
        use Mistake::*;
        [
            NoNegation,
            LeavesForMax,
            Minimises,
            StartsAtZero,
            LastValue,
            WindowNotSwapped,
            BetaNotPassed,
            RootWindowNotPassed,
        ]
    };
}

#[derive(Clone, Copy)]
pub(super) struct Model<'a> {
    pub prunes: bool,
    /// Whether alpha must pass beta, and not only reach it.
    pub is_strict: bool,
    /// Whether a value outside the window is brought to its edge.
    pub is_fail_hard: bool,
    pub mistake: Option<Mistake>,
    pub order: Option<&'a Visit>,
}

impl<'a> Model<'a> {
    /// The first is wuzi's own.
    pub fn right(textbook: Textbook, order: Option<&'a Visit>) -> impl Iterator<Item = Model<'a>> {
        let prunes = textbook == Textbook::AlphaBeta;
        let forms = [(false, false), (true, false), (true, true), (false, true)].into_iter();
        let model =
            move |(is_strict, is_fail_hard)| Model { prunes, is_strict, is_fail_hard, mistake: None, order };
        forms.take(if prunes { 4 } else { 1 }).map(model)
    }

    pub fn usual(textbook: Textbook) -> Model<'a> {
        Model::right(textbook, None).next().expect("there is one")
    }

    fn negamax(
        &self,
        game: &mut Game,
        depth: u32,
        (floor, beta): (f64, f64),
        order: Option<&Visit>,
    ) -> Result<Answer, Failure> {
        let has = |mistake| self.mistake == Some(mistake);
        if depth == 0 || game.is_over() {
            let is_flipped = has(Mistake::LeavesForMax) && !game.ply().is_multiple_of(2);
            return Ok((f64::from(game.evaluate()) * if is_flipped { -1.0 } else { 1.0 }, None));
        }
        let (mut moves, followed) = (game.moves(), order.map_or(&[][..], |visit| &visit.children));
        let place = |action| followed.iter().position(|visit| visit.by == Some(action));
        moves.sort_by_key(|&action| place(action).unwrap_or(usize::MAX));

        let (mut alpha, mut best) = (floor, (has(Mistake::StartsAtZero).then_some(0.0), None));
        for action in moves {
            let window = match self.mistake {
                Some(Mistake::WindowNotSwapped) => (-alpha, -beta),
                Some(Mistake::BetaNotPassed) => (f64::NEG_INFINITY, -alpha),
                Some(Mistake::RootWindowNotPassed) if game.ply() == 0 => FULL,
                _ => (-beta, -alpha),
            };
            game.push(action)?;
            let (below, _) =
                self.negamax(game, depth - 1, window, place(action).map(|place| &followed[place]))?;
            game.pop()?;
            let value = if has(Mistake::NoNegation) { below } else { -below };
            let is_better = |best: f64| if has(Mistake::Minimises) { value < best } else { value > best };
            if best.0.is_none_or(is_better) || has(Mistake::LastValue) {
                best = (Some(value), Some(action));
            }
            alpha = alpha.max(value);
            if self.prunes && (alpha > beta || (alpha == beta && !self.is_strict)) {
                break;
            }
        }
        let value = best.0.unwrap_or_default();
        Ok((if self.is_fail_hard { value.max(floor).min(beta) } else { value }, best.1))
    }
}

const FULL: (f64, f64) = (f64::NEG_INFINITY, f64::INFINITY);

impl Algorithm for Model<'_> {
    fn search(&mut self, game: &mut Game, depth: u32) -> Result<Answer, Failure> {
        self.negamax(game, depth, FULL, self.order)
    }
}
