//! Matches run in the process, as the studio and plug-ins run them.

use wuzi::Registry;
use wuzi::board::{Board, Color};
use wuzi::evaluators::{Evaluator, Score, ScoredMove};
use wuzi::lab::arena::{Ending, Entrant, Match};
use wuzi::search::Stop;

fn between(players: [&str; 2]) -> Match {
    Match::new(players.map(|word| word.parse::<Entrant>().unwrap()))
}

#[test]
fn each_opening_is_played_with_both_colours_until_the_match_is_stopped() {
    let (stop, mut games) = (Stop::default(), Vec::new());
    let plan = between(["points:greedy", "rays:greedy"]).with_games(1_000_000);
    let standings = plan.run(&Registry::default(), &stop, |progress| {
        games.extend(progress.game.cloned());
        if games.len() == 4 {
            stop.raise();
        }
    });
    assert_eq!(standings.unwrap().games(), games.len() as u64);
    assert_eq!(games[0].opening(), games[1].opening());
    assert_ne!(games[1].opening(), games[2].opening());
    assert_eq!([games[0].name(Color::Black), games[1].name(Color::White)], ["points:greedy"; 2]);
}

#[test]
fn an_evaluator_that_panics_loses_by_a_crash() {
    struct Broken;
    impl Evaluator for Broken {
        fn evaluate(&mut self, _: &Board) -> Score {
            panic!("a fault made on purpose")
        }

        fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {}
    }
    let mut registry = Registry::default();
    registry.register("broken", "panics", |_| Ok(Broken));
    let plan = between(["broken,depth=2", "points:greedy"]).with_games(4);
    let standings = plan.run(&registry, &Stop::default(), |_| {}).unwrap();
    assert_eq!(standings.forfeits(0)[&Ending::Crash], 4);
}
