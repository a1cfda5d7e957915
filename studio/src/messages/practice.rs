//! Puzzles, and the games that they come from.

use serde::{Deserialize, Serialize};
use wuzi_api::puzzles::{Feedback, Guess, Made, Practice, Puzzle, Puzzles, Theme, Try};
use wuzi_api::{Game, Result, Reviews, Skipped, Sourced, Summary};
use wuzi_board::record::{self, Overrides, Record};
use wuzi_board::{Color, Rule};
use wuzi_search::{Player, Registry, Stop};

use super::Message;
use super::files::Bytes;

/// What a player is called in their own games against wuzi.
const YOU: &str = "you";

impl Message for Guess {
    type Answer = Feedback;
    type Progress = ();

    fn answer(self, _: &Registry, stop: &Stop, _: &mut dyn FnMut(&())) -> Result<Feedback> {
        self.ask(stop)
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToPractise {
    tries: Vec<Try>,
    /// In place of the built-in ones.
    own: Option<Vec<Puzzle>>,
    /// Of the built-in ones.
    rule: Rule,
    theme: Option<Theme>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Practised {
    rating: i32,
    /// How many will come back.
    failed: usize,
    next: Option<Puzzle>,
    task: Option<String>,
}

impl Message for ToPractise {
    type Answer = Practised;
    type Progress = ();

    fn answer(self, _: &Registry, _: &Stop, _: &mut dyn FnMut(&())) -> Result<Practised> {
        let practice = Practice { tries: self.tries };
        let has_theme = |puzzle: &Puzzle| self.theme.is_none_or(|theme| theme == puzzle.theme);
        let next = match &self.own {
            Some(own) => {
                let fits = |puzzle: &Puzzle| has_theme(puzzle) && own.iter().any(|it| it.id == puzzle.id);
                practice.next(practice.untried(own).find(|it| has_theme(it)), fits)
            }
            None => practice.next(practice.suited(self.rule, self.theme), has_theme),
        };
        let (rating, failed) = (practice.rating(), practice.failed().len());
        Ok(Practised { rating, failed, task: next.map(Puzzle::task).transpose()?, next: next.cloned() })
    }
}

/// Many games, and whose they are.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Games {
    /// Each with its name.
    files: Vec<(String, Bytes)>,
    /// Games against wuzi, each with its title and the user's colour.
    played: Vec<(String, Game, Color)>,
    name: Option<String>,
    /// For the files that name none.
    rule: Option<Rule>,
}

impl Games {
    fn read(&self) -> Result<(Vec<Sourced>, Option<String>, Vec<Skipped>)> {
        let (mut games, mut skipped) = (Vec::new(), Vec::new());
        for (name, Bytes(bytes)) in &self.files {
            match record::read(bytes, Overrides::default()) {
                Ok(file) => games.extend(Sourced::all(name, file.into_games())),
                Err(error) => skipped.push(Skipped { file: name.clone(), reason: error.to_string() }),
            }
        }
        for game in games.iter_mut().filter(|game| !game.record.rule_is_stated()) {
            self.rule.into_iter().for_each(|rule| game.record.set_rule(rule));
        }
        for (title, game, color) in &self.played {
            let mut record = Record::from_board(&game.end()?);
            record.set_name(*color, YOU);
            record.set_name(!*color, "wuzi");
            games.extend(Sourced::all(title, vec![record]));
        }
        Ok((games, if self.played.is_empty() { self.name.clone() } else { Some(YOU.into()) }, skipped))
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Summarised {
    #[serde(flatten)]
    summary: Summary,
    notes: Vec<String>,
}

impl Message for Games {
    type Answer = Summarised;
    type Progress = f64;

    fn answer(self, registry: &Registry, stop: &Stop, report: &mut dyn FnMut(&f64)) -> Result<Summarised> {
        let mut request = Reviews::new(Vec::new(), Player::default());
        (request.games, request.name, request.skipped) = self.read()?;
        let reviewed =
            request.ask(registry, stop, &mut |done, total| report(&(done as f64 / total.max(1) as f64)))?;
        Ok(Summarised { notes: reviewed.notes(), summary: reviewed.summary })
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct ToMake {
    /// With none, wuzi plays its own, under the rule and size of `game`.
    games: Option<Games>,
    game: Game,
    seed: u32,
    theme: Option<Theme>,
}

impl Message for ToMake {
    type Answer = Made;
    type Progress = f64;

    fn answer(self, _: &Registry, stop: &Stop, report: &mut dyn FnMut(&f64)) -> Result<Made> {
        let (mut request, board) = (Puzzles::new(None), self.game.board()?);
        if let Some((games, name, skipped)) = self.games.map(|it| it.read()).transpose()? {
            (request.games, request.name, request.skipped) = (Some(games), name, skipped);
        }
        request.board = wuzi_board::Board::new(board.size(), board.rule())?;
        (request.seed, request.theme, request.lists_solutions) = (self.seed.into(), self.theme, false);
        request.ask(stop, &mut |done, total| report(&(done as f64 / total as f64)))
    }
}
