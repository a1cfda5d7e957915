//! One game, from its opening to its result.

use wuzi_board::opening::{Action, Opening};
use wuzi_board::{Board, ByColor, Color, Outcome};
use wuzi_search::{Instant, Stop};

use super::contestant::Contestant;
use super::game::{Effort, Ending, Forfeit, Game, Place};
use super::position::Position;
use super::{Conditions, Entrant};

pub(super) struct Referee<'a> {
    pub(super) conditions: &'a Conditions,
    pub(super) stop: &'a Stop,
}

impl Referee<'_> {
    /// Plays a game out. One that is stopped has no result.
    pub(super) fn play(
        &self,
        place: Place,
        mut entrants: ByColor<&Entrant>,
        mut contestants: ByColor<&mut dyn Contestant>,
        mut board: Board,
    ) -> Option<Game> {
        let (seed, mut opening_length) = (board.key(), board.ply());
        let Conditions { rule, size, opening_rule, .. } = *self.conditions;
        let mut opening =
            opening_rule.and_then(|opening| Opening::new(opening, &Board::new(size, rule).ok()?).ok());
        board = opening.as_ref().map_or(board, |opening| opening.board().clone());
        let mut efforts = ByColor::<Effort>::default();
        let mut play_out = || {
            for color in Color::ALL {
                contestants[color].begin(place.number, self.stop).map_err(|forfeit| (color, forfeit))?;
            }
            while let Some((actor, opening)) = opening.as_mut().and_then(|it| Some((it.actor()?, it))) {
                for action in
                    contestants[actor].open(opening, seed, self.stop).map_err(|forfeit| (actor, forfeit))?
                {
                    opening.act(action).map_err(|error| (actor, illegal(error)))?;
                    (board, opening_length) = (opening.board().clone(), opening.board().ply());
                    if action == Action::Swap {
                        entrants.swap();
                        contestants.swap();
                    }
                }
            }
            while !self.is_over(&board) {
                let mover = board.to_move();
                self.turn(contestants[mover], &mut board, &mut efforts[mover])
                    .map_err(|forfeit| (mover, forfeit))?;
            }
            Ok(())
        };
        let (outcome, ending, reason) = match play_out() {
            _ if self.stop.is_raised() => return None,
            Err((loser, Forfeit { ending, reason })) => (Outcome::Win(!loser), ending, Some(reason)),
            Ok(()) => match board.outcome() {
                Some(outcome) => (outcome, ending_on(&board), None),
                None => (Outcome::Draw, Ending::MoveLimit, None),
            },
        };
        Some(Game {
            place: Some(place),
            names: ByColor::from_fn(|color| entrants[color].name.clone()),
            origins: ByColor::from_fn(|color| Some(entrants[color].origin())),
            position: Position::of(&board),
            opening_length,
            swaps_and_offers: opening,
            outcome,
            ending,
            reason,
            efforts,
        })
    }

    fn is_over(&self, board: &Board) -> bool {
        let too_long = self.conditions.draw_at.is_some_and(|stones| board.stone_count() >= stones);
        board.outcome().is_some() || too_long || self.stop.is_raised()
    }

    fn turn(
        &self,
        contestant: &mut dyn Contestant,
        board: &mut Board,
        effort: &mut Effort,
    ) -> Result<(), Forfeit> {
        let mut limits = contestant.limits();
        let clock = limits.time_left;
        limits.time_left = clock.map(|clock| clock.saturating_sub(effort.time()));
        contestant.settle();
        let started = Instant::now();
        let (cell, nodes) = contestant.choose(board, limits, self.stop)?;
        let taken = started.elapsed();
        *effort += Effort::of_move(taken, nodes);
        for (used, allowed, span) in [(taken, limits.time, "move"), (effort.time(), clock, "game")] {
            if let Some(allowed) = allowed.filter(|&allowed| used > allowed + self.conditions.grace) {
                let reason = format!("took {} ms of the {span}'s {}", used.as_millis(), allowed.as_millis());
                return Err(Forfeit { ending: Ending::Time, reason });
            }
        }
        board.play(cell).map_err(illegal)
    }
}

fn illegal(error: impl ToString) -> Forfeit {
    Forfeit { ending: Ending::Illegal, reason: error.to_string() }
}

/// How a game that has a result came by it.
pub(super) fn ending_on(board: &Board) -> Ending {
    match board.outcome() {
        None => Ending::Declared,
        Some(Outcome::Draw) => Ending::FullBoard,
        Some(Outcome::Win(_)) if board.winning_row().is_empty() => Ending::Foul,
        Some(Outcome::Win(_)) => Ending::Five,
    }
}
