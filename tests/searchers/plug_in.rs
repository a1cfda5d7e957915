//! A searcher from outside the crates is a player like any other.

#[path = "../../cli/examples/rollout.rs"]
#[expect(dead_code, reason = "its `main` is for the example")]
mod rollout;

use wuzi::api::{About, Bench, Match, Review};
use wuzi::board::{Board, Cell, CellSet, Rule};
use wuzi::search::{Capabilities, Engine, Report, Request, Search, SearchError, Searcher, Stop, Variation};

use super::{MIDDLEGAME, OPEN_THREE, board};

fn engine(player: &str, board: &Board) -> Engine {
    Engine::new(&rollout::registry(), &player.parse().unwrap(), board.rule(), board.size()).unwrap()
}

#[test]
fn it_finds_a_win_with_every_evaluator() {
    let board = board("h8g8i8h9j8a1k8a3");
    for name in rollout::registry().names() {
        let report =
            engine(&format!("{name}:rollout,depth=3"), &board).search(&board, &Request::default()).unwrap();
        assert_eq!((report.best_move().to_string(), report.win_in()), ("l8".into(), Some(1)), "{name}");
    }
}

#[test]
fn it_keeps_to_limits_bans_and_the_number_of_lines() {
    let board = board(OPEN_THREE);
    let banned = CellSet::from_iter(["g8", "k8"].map(|name| name.parse::<Cell>().unwrap()));
    let request = Request::default().with_banned(banned).with_multipv(3);
    let report =
        engine(":rollout,nodes=100,seed=7,threads=1,hash=0", &board).search(&board, &request).unwrap();
    assert!(report.nodes() <= 100 && report.depth() > 1, "{report:?}");
    assert_eq!(report.variations().len(), 3);
    assert!(report.variations().iter().all(|it| !banned.contains(it.first_move())));
}

#[test]
fn it_plays_matches_benches_and_reviews_and_the_studio_offers_it() {
    let (registry, stop) = (rollout::registry(), Stop::default());
    let mut request = Match::new(["points:rollout,depth=4", "novice"].map(|it| it.parse().unwrap()));
    request.plan.games = Some(4);
    let standings = request.ask(&registry, &stop, &mut |_| {}).unwrap().standings;
    assert!(standings.score(0, 1).wins() >= 3);

    assert_eq!(About::of(&registry).own_searchers, ["points:rollout"]);
    let player = || "rays:rollout,depth=2".parse().unwrap();
    assert_eq!(
        Bench::new(player()).ask(&registry, &mut |_, _| {}).unwrap().nodes % 3,
        0,
        "one ply, and then two"
    );
    let reviewed = Review::new(board(MIDDLEGAME), player()).ask(&registry, &stop, &mut |_| {}).unwrap();
    assert_eq!(reviewed.review.moves.len(), 9);
}

#[test]
fn what_it_has_not_declared_is_refused() {
    let refusal = |player: &str| {
        Engine::new(&rollout::registry(), &player.parse().unwrap(), Rule::Freestyle, 15)
            .err()
            .unwrap()
            .to_string()
    };
    assert_eq!(refusal(":rollout,threads=2"), "threads is 1 for this player, not '2'");
    assert!(refusal(":beam").ends_with("alphabeta, uct, mcts, pvs, rollout"));
}

#[test]
fn an_answer_on_a_stone_is_an_error() {
    struct Echo;

    impl Searcher for Echo {
        fn search(&mut self, search: &mut Search) -> Report {
            search.report(1, vec![Variation::new(Vec::from_iter(search.board.last_move()), 0, false)])
        }
    }

    let (mut registry, board) = (wuzi::Registry::default(), board("h8"));
    registry.register_searcher("echo", "repeats the last move", Capabilities::default(), |_| Ok(Echo));
    let mut engine = Engine::new(&registry, &":echo".parse().unwrap(), board.rule(), board.size()).unwrap();
    assert_eq!(engine.search(&board, &Request::default()), Err(SearchError::BadMove(board.center())));
}
