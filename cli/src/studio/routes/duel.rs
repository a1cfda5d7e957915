//! A match between two players, such as edited weights and the original ones.

use axum::extract::State;
use serde::Deserialize;
use serde_json::{Value, json};
use wuzi_lab::arena::{Conditions, Entrant, Match, Standings};

use super::position::Game;
use crate::studio::Studio;
use crate::studio::jobs::Answer;
use crate::studio::players::{Contender, within};
use crate::studio::refusal::Asked;

const MOST_GAMES: u64 = 2000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// Only its rule and size count: the games start from balanced openings.
    game: Game,
    a: Contender,
    b: Contender,
    games: u64,
}

pub async fn duel(State(Studio { registry, jobs }): State<Studio>, Asked(asked): Asked<Question>) -> Answer {
    jobs.stream(move |job| {
        let board = asked.game.board()?;
        let mut conditions = Conditions::default();
        (conditions.rule, conditions.size) = (board.rule(), board.size());
        let standings = Match::new([asked.a.player()?, asked.b.player()?].map(Entrant::from))
            .with_conditions(conditions)
            .with_games(within("games", asked.games, 2..=MOST_GAMES)?)
            .run(&registry, &job.stop, |progress| job.report(standing_of_a(progress.standings)))?;
        Ok(standing_of_a(&standings))
    })
    .await
}

fn standing_of_a(standings: &Standings) -> Value {
    let score = standings.score(0, 1);
    let elo = score.elo().map(
        |elo| json!({ "value": elo.value(), "error": elo.error(), "low": elo.low(), "high": elo.high() }),
    );
    json!({ "wins": score.wins(), "draws": score.draws(), "losses": score.losses(), "elo": elo })
}
