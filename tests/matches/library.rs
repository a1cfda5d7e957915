//! Matches run in the process, as the studio and plug-ins run them.

use wuzi::Registry;
use wuzi::board::record::{self, Overrides};
use wuzi::board::{Board, Color, Rule};
use wuzi::evaluators::{Evaluator, Score, ScoredMove};
use wuzi::lab::arena::{Conditions, Ending, Entrant, Match, Openings};
use wuzi::search::Stop;

use super::saving::Folder;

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

/// White is to move, and has an open four against one stone.
fn set_up(rule: Rule) -> (Board, Match) {
    let white = ["d4", "e4", "f4", "g4"].map(|cell| (cell.parse().unwrap(), Color::White));
    let stones = white.into_iter().chain([("a9".parse().unwrap(), Color::Black)]);
    let board = Board::from_stones(15, rule, stones, Color::White).unwrap();
    let mut conditions = Conditions::default();
    (conditions.rule, conditions.limits.nodes) = (rule, Some(100));
    let mut plan = between(["points:greedy", &format!("cmd={}", env!("CARGO_BIN_EXE_pbrain-wuzi"))]);
    let openings = Openings::from_boards([board.clone()], rule, 15).unwrap();
    (plan.conditions, plan.openings) = (conditions, openings);
    (board, plan)
}

#[test]
fn a_set_up_opening_is_sent_saved_and_resumed() {
    let (folder, (board, mut plan)) = (Folder::new(), set_up(Rule::Freestyle));
    let out = folder.path("games.sgf");
    plan.out = Some(out.clone().into());
    let run = || plan.run(&Registry::default(), &Stop::default(), |_| {}).unwrap();
    assert_eq!(run().black().losses(), 2);
    let whole = std::fs::read_to_string(&out).unwrap();
    for cut in [whole.rfind("AW[").unwrap() + 8, whole.rfind("PL[").unwrap() + 1, whole.len() - 4] {
        folder.with("games.sgf", &whole[..cut]);
        assert_eq!(run().splits().split, 1);
        let saved = record::read(&std::fs::read(&out).unwrap(), Overrides::default()).unwrap();
        let games = saved.games().iter().map(|game| game.main_line().into_board());
        assert_eq!(Vec::from_iter(games.map(|game| (game.start().key(), game.ply()))), [(board.key(), 1); 2]);
    }
}

#[test]
fn under_renju_an_outside_engine_must_be_able_to_tell_its_colour() {
    let refusal = set_up(Rule::Renju).1.run(&Registry::default(), &Stop::default(), |_| {}).unwrap_err();
    assert!(refusal.to_string().contains("in opening 1 they do not fit the side to move"), "{refusal}");
}
