//! Where the next puzzle comes from.

use std::collections::VecDeque;

use wuzi_api::puzzles::{Made, Puzzle, Puzzles, Theme};
use wuzi_api::{Skipped, Sourced, nothing_usable};
use wuzi_board::{Rule, say};
use wuzi_search::Stop;

use super::Logbook;
use crate::output;

pub enum Supply {
    /// By the solver's rating, with all that they have ever failed.
    BuiltIn(Rule, Option<Theme>),
    /// In order. A game is looked at only when its puzzles are needed.
    Listed { puzzles: Vec<Puzzle>, games: VecDeque<Sourced>, request: Box<Puzzles> },
}

impl Supply {
    /// None if there are none for that board.
    pub fn built_in(Puzzles { board, theme, .. }: &Puzzles) -> Option<Supply> {
        let fits = |it: &Puzzle| {
            (it.rule, it.size) == (board.rule(), board.size()) && theme.is_none_or(|theme| theme == it.theme)
        };
        Puzzle::built_in().iter().any(fits).then_some(Supply::BuiltIn(board.rule(), *theme))
    }

    pub fn made(made: Made) -> Supply {
        Supply::Listed {
            puzzles: made.puzzles,
            games: VecDeque::new(),
            request: Box::new(Puzzles::new(None)),
        }
    }

    pub fn games(mut request: Puzzles) -> anyhow::Result<Supply> {
        request.lists_solutions = false;
        let games = Sourced::of_player(request.games.take().unwrap_or_default(), request.name.as_deref())?;
        Ok(Supply::Listed { puzzles: Vec::new(), games: games.into(), request: Box::new(request) })
    }

    pub fn next(&mut self, logbook: &Logbook) -> anyhow::Result<Option<Puzzle>> {
        match self {
            Supply::BuiltIn(rule, theme) => {
                let fits = |puzzle: &Puzzle| theme.is_none_or(|theme| theme == puzzle.theme);
                Ok(logbook.all().next(logbook.all().suited(*rule, *theme), fits).cloned())
            }
            Supply::Listed { puzzles, games, request } => {
                let practice = logbook.this_run();
                while practice.untried(puzzles).next().is_none()
                    && let Some(game) = games.pop_front()
                {
                    match request.of_game(&game, &Stop::default()) {
                        Ok(more) => puzzles.extend(more),
                        Err(error) => request.skipped.push(game.skipped(error)),
                    }
                }
                if puzzles.is_empty() {
                    return Err(nothing_usable(&say!("no puzzle was found"), &request.skipped).into());
                }
                request.skipped.drain(..).for_each(|skipped| output::note(Skipped::sentence(&skipped)));
                Ok(practice.next(practice.untried(puzzles).next(), |_| true).cloned())
            }
        }
    }
}
