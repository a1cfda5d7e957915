//! `random`, `uct` and `mcts`, against exact values and through the commands.

use std::collections::HashSet;

use fastrand::Rng;
use serde_json::Value;
use wuzi::Registry;
use wuzi::board::{Board, Cell, CellSet, Rule};
use wuzi::evaluators::{Evaluator, Prediction, Score, ScoredMove};
use wuzi::search::solver::{Mode, Solver};
use wuzi::search::{Engine, Report, Request};

use super::{MIDDLEGAME, OPEN_THREE, board, engine, search};
use crate::support::{assert_refused, json, stdout};

/// A game of random moves near the stones that is not over, if this one gets so far.
fn random_game(rng: &mut Rng, size: usize, rule: Rule, stones: usize, player: &str) -> Option<Board> {
    let mut board = Board::new(size, rule).unwrap();
    let mut engine = engine(&format!("{player},seed={}", rng.u32(..)), &board);
    while board.stone_count() < stones {
        board.play(engine.search(&board, &Request::default()).ok()?.best_move()).unwrap();
    }
    board.outcome().is_none().then_some(board)
}

/// 1, 0 or -1 for the side to move.
fn minimax(board: &Board) -> i32 {
    match board.outcome() {
        Some(wuzi::board::Outcome::Win(winner)) => 2 * i32::from(winner == board.to_move()) - 1,
        Some(_) => 0,
        None => search("points:alphabeta,depth=12,width=all,kill=off", board).win_in().map_or(0, i32::signum),
    }
}

#[test]
fn on_small_endgames_they_converge_to_minimax() {
    let (mut rng, mut seen) = (Rng::with_seed(5), [0; 3]);
    while seen.iter().any(|&count| count < 6) {
        let rule = Rule::ALL[rng.usize(..3)];
        let Some(board) = random_game(&mut rng, 5, rule, 17, ":random") else { continue };
        let exact = minimax(&board);
        let count = &mut seen[(exact + 1) as usize];
        *count += 1;
        for player in
            [":uct", "points:mcts,c=3", "rays:mcts,c=3,tactics=off"].into_iter().filter(|_| *count <= 6)
        {
            let report = search(&format!("{player},nodes=20000"), &board);
            let mut after = board.clone();
            after.play(report.best_move()).unwrap();
            assert_eq!(
                (report.win_in().map_or(0, i32::signum), -minimax(&after)),
                (exact, exact),
                "{player} {board:?}"
            );
            let mean = report.best().visits().unwrap().mean.unwrap();
            assert!(exact != 0 || (mean - 0.5).abs() < 0.05, "{player} {mean} {board:?}");
        }
    }
}

#[test]
fn what_is_proven_the_solver_proves_too() {
    let (mut rng, mut proofs) = (Rng::with_seed(2), [0; 2]);
    for round in 0..90 {
        let (rule, stones) = (Rule::ALL[round % 3], 12 + round % 17);
        let Some(board) = random_game(&mut rng, 11, rule, stones, "points:greedy,noise=2500") else {
            continue;
        };
        for player in ["pattern:mcts", "points:mcts,threats=off", ":uct"] {
            let report = search(&format!("{player},nodes=400"), &board);
            let Some(plies) = report.win_in().filter(|_| report.best().proven()) else { continue };
            let mut winner_to_move = board.clone();
            if plies < 0 {
                winner_to_move.play(report.best_move()).unwrap();
            }
            let wins = || Solver::new(Mode::Vct).solve(&winner_to_move).unwrap().proof().is_some();
            assert!(winner_to_move.outcome().is_some() || wins(), "{player} {board:?}");
            proofs[usize::from(plies < 0)] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count >= 10), "{proofs:?}");
}

#[test]
fn a_win_that_leaves_out_far_cells_is_not_proven() {
    let report = search("points:mcts,nodes=5000", &board("h8e5i8f5d5g5j9e11j10m12j8"));
    assert!(report.win_in().is_some_and(i32::is_negative) && !report.best().proven(), "{report:?}");
}

#[test]
fn they_play_legal_games_with_every_evaluator_rule_and_size() {
    let registry = Registry::default();
    let players = registry.names().map(|name| format!("{name}:mcts,nodes=20"));
    let players = players.chain([":uct,nodes=10", ":random"].map(String::from));
    for (index, player) in players.enumerate() {
        for (rule, size) in Rule::ALL.iter().copied().zip([5, 8, 22].into_iter().cycle().skip(index)) {
            let mut board = Board::new(size, rule).unwrap();
            let mut engine = engine(&player, &board);
            while board.outcome().is_none() && board.stone_count() < 40 {
                let cell = engine.search(&board, &Request::default()).unwrap().best_move();
                assert!(board.is_legal(cell) || board.empty_cells().iter().all(|it| !board.is_legal(it)));
                board.play(cell).unwrap();
            }
        }
    }
}

#[test]
fn random_plays_any_candidate_by_its_seed_and_knows_no_tactics() {
    let board = board("h8g8i8h9j8a1k8");
    let moves = |options| {
        HashSet::<Cell>::from_iter(
            (0..400).map(|seed| search(&format!(":random,seed={seed}{options}"), &board).best_move()),
        )
    };
    assert_eq!(moves("").len(), board.near_cells().len());
    assert_eq!(moves(",tactics=on"), HashSet::from(["l8".parse().unwrap()]));
}

#[test]
fn priors_are_the_softmax_of_the_move_scores_and_a_leaf_is_worth_its_win_rate() {
    let mut board = board("h8i9");
    let report =
        engine("points:mcts,nodes=1", &board).search(&board, &Request::default().with_multipv(225)).unwrap();
    let mut points = Registry::default().evaluator_for("points", &board).unwrap();
    let unit = f64::from(points.move_scale());
    let mut odds = |cell| (f64::from(points.score_move(&board, cell)) / unit).exp();
    let sum: f64 = board.near_cells().iter().map(&mut odds).sum();
    assert_eq!(report.variations().len(), board.near_cells().len());
    for it in report.variations() {
        assert!((f64::from(it.visits().unwrap().prior.unwrap()) - odds(it.first_move()) / sum).abs() < 1e-6);
    }
    board.make(report.best_move());
    points.reset(&board);
    assert!(report.score().abs_diff(-points.evaluate(&board)) <= 1);
}

#[test]
fn uct_and_mcts_are_one_search() {
    let lines = |player| search(player, &board(MIDDLEGAME)).variations().to_vec();
    assert_eq!(lines(":uct,priors=on,leaf=value,nodes=300"), lines(":mcts,nodes=300"));
    assert_eq!(lines(":mcts,priors=off,leaf=playout,nodes=300"), lines(":uct,nodes=300"));
    assert_eq!(lines("nnue:uct,nodes=300")[0].visits(), lines(":uct,nodes=300")[0].visits());
    assert_ne!(lines(":uct,nodes=300,seed=1"), lines(":uct,nodes=300,seed=2"));
}

#[test]
fn the_tree_is_kept_between_moves_unless_hash_is_0() {
    let visits =
        |report: Report| report.variations().iter().map(|it| it.visits().unwrap().visits).sum::<u32>();
    for (options, is_kept) in [("", true), (",hash=0", false)] {
        let (mut board, all) = (board("h8i9"), Request::default().with_multipv(225));
        let mut engine = engine(&format!("nnue:mcts,nodes=500{options}"), &board);
        let line = engine.search(&board, &all).unwrap().best().pv().to_vec();
        line[..2].iter().for_each(|&cell| board.make(cell));
        assert_eq!(visits(engine.search(&board, &all).unwrap()) > 500, is_kept);
        engine.clear();
        assert_eq!(visits(engine.search(&board, &all).unwrap()), 500);
    }
}

#[test]
fn bans_and_a_depth_are_kept_to() {
    let board = board(OPEN_THREE);
    let mut engine = engine("points:mcts,depth=2,nodes=500", &board);
    let banned = CellSet::from_iter([engine.search(&board, &Request::default()).unwrap().best_move()]);
    let report = engine.search(&board, &Request::default().with_banned(banned).with_multipv(9)).unwrap();
    assert!(report.variations().iter().all(|it| !banned.contains(it.first_move()) && it.pv().len() <= 2));
    assert_eq!(search(":mcts,depth=1", &super::board("h8i9")).nodes(), 10_000);
}

#[test]
fn an_evaluator_that_wants_batches_gets_them() {
    struct Batched(std::sync::mpsc::Sender<usize>);

    impl Evaluator for Batched {
        fn evaluate(&mut self, _: &Board) -> Score {
            unreachable!()
        }

        fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {
            unreachable!()
        }

        fn batch_size(&self) -> usize {
            8
        }

        fn predict(&mut self, batch: &mut [Prediction]) {
            self.0.send(HashSet::<u64>::from_iter(batch.iter().map(|it| it.board.key())).len()).unwrap();
        }
    }

    let (mut registry, (sender, sizes)) = (Registry::default(), std::sync::mpsc::channel());
    registry.register("batched", "", move |_| Ok(Batched(sender.clone())));
    let mut engine =
        Engine::new(&registry, &"batched:mcts,nodes=30".parse().unwrap(), Rule::Freestyle, 15).unwrap();
    assert_eq!(engine.search(&board("h8i9"), &Request::default()).unwrap().nodes(), 30);
    assert_eq!(Vec::from_iter(sizes.try_iter()), [1, 8, 8, 8, 6]);
}

#[test]
fn no_position_is_evaluated_twice() {
    struct Spy(std::sync::mpsc::Sender<u64>);

    impl Evaluator for Spy {
        fn evaluate(&mut self, board: &Board) -> Score {
            self.0.send(board.key()).map_or(0, |()| 0)
        }

        fn score_moves(&mut self, _: &Board, moves: &mut [ScoredMove]) {
            moves.iter_mut().take(4).for_each(|it| it.score = 5000);
        }
    }

    let (mut registry, (sender, keys)) = (Registry::default(), std::sync::mpsc::channel());
    registry.register("spy", "", move |_| Ok(Spy(sender.clone())));
    let player = "spy:mcts,nodes=1500,threats=off".parse().unwrap();
    let mut engine = Engine::new(&registry, &player, Rule::Freestyle, 7).unwrap();
    let board = Board::from_text(7, Rule::Freestyle, "c3e5").unwrap();
    assert_eq!(engine.search(&board, &Request::default()).unwrap().nodes(), 1500);
    let keys = Vec::from_iter(keys.try_iter());
    assert!(keys.len() < 1400 && HashSet::<&u64>::from_iter(&keys).len() == keys.len(), "{}", keys.len());
}

#[test]
fn a_trace_is_the_real_search_and_its_sums_are_the_formulas() {
    for searcher in ["uct", "mcts"] {
        let ask = |command| json(&[command, "h8i9", "--search", searcher, "--nodes", "150", "--seed", "3"]);
        let (best, trace) = (ask("best"), ask("trace"));
        assert_eq!(
            (&best["pv"], &best["score"], &best["nodes"]),
            (&trace["pv"], &trace["value"], &trace["leaves"])
        );
        let simulations = trace["simulations"].as_array().unwrap();
        assert_eq!(simulations.len(), 150);
        let number = |value: &Value| value.as_f64().unwrap();
        for selection in simulations.iter().flat_map(|it| it["selections"].as_array().unwrap()) {
            for choice in selection["choices"].as_array().unwrap().iter().filter(|it| !it["bonus"].is_null())
            {
                let (all, own) = (number(&selection["visits"]), number(&choice["visits"]));
                let bonus = if searcher == "uct" {
                    (all.ln() / own).sqrt()
                } else {
                    number(&choice["prior"]) * all.sqrt() / (1.0 + own)
                };
                assert!((number(&trace["c"]) * bonus - number(&choice["bonus"])).abs() < 1e-5);
            }
        }
        for simulation in simulations {
            assert_eq!(simulation["selections"][0]["choices"][0]["move"], simulation["path"][0]["move"]);
        }
    }
    let ask = |command| json(&[command, "h8i9", "--eval", "nnue:mcts", "--nodes", "3000"]);
    assert_eq!(ask("best")["pv"], ask("trace")["pv"], "with epochs too");
    let textbook = "((((3 17)(2 12))((15)(25 0)))(((2 5)(3))((2 14))))";
    assert_eq!(json(&["trace", "--tree", textbook, "--search", "uct", "--nodes", "200000"])["value"], 3);
    assert!(stdout(&["best", "h8i9", "--search", "mcts", "--nodes", "9"]).contains("visits  mean 0."));
}

#[test]
fn a_trace_says_when_an_epoch_and_not_the_formula_chose() {
    let command =
        ["trace", "--tree", "((5 5)(5 5))", "--search", "mcts", "--nodes", "1100", "--max-nodes", "1100"];
    let trace = json(&command);
    let at_root =
        Vec::from_iter(trace["simulations"].as_array().unwrap().iter().map(|it| &it["selections"][0]));
    let total = |choice: &Value| choice["mean"].as_f64().unwrap() + choice["bonus"].as_f64().unwrap();
    let (exact, later) = at_root.split_at(1000);
    assert!(exact.iter().all(|it| it["in_epoch"] == false));
    let outbid = later.iter().filter(|it| total(&it["choices"][0]) + 1e-6 < total(&it["choices"][1]));
    let in_epoch = Vec::from_iter(outbid.map(|it| it["in_epoch"] == true));
    assert!(!in_epoch.is_empty() && !in_epoch.contains(&false), "{in_epoch:?}");
    assert!(stdout(&command).contains("kept until its epoch ends"));
}

#[test]
fn bad_options_are_named() {
    for (player, words) in [
        (":mcts,c=-1", "c is 0 to 100"),
        (":mcts,c=nan", "c is 0 to 100"),
        (":uct,leaf=both", "leaf is value or playout"),
        (":uct,fpu=0.1", "'fpu' does not apply"),
        (":mcts,width=3", "'width' does not apply"),
        (":mcts,threads=2", "threads is 1"),
        (":random,nodes=5", "'nodes' does not apply"),
    ] {
        assert_refused(&["best", "h8", "--eval", player], &[words]);
    }
    assert_refused(&["trace", "--tree", "5", "--search", "uct"], &["one leaf"]);
    assert_refused(&["trace", "h8", "--search", "mcts", "--savings"], &["no cutoffs"]);
}

#[test]
fn twice_the_temperature_takes_the_square_root_of_the_odds() {
    let odds = |player: &str| {
        let answer = json(&["best", "h8i9i7g9", "--eval", player, "--nodes", "1", "--multipv", "3"]);
        let prior = |rank: usize| answer["variations"][rank]["prior"].as_f64().unwrap();
        prior(0) / prior(2)
    };
    let (usual, hot) = (odds("nnue:mcts,temperature=1"), odds("nnue:mcts,temperature=2"));
    assert!(usual > 1.1 && (hot * hot - usual).abs() < 1e-3, "{usual} {hot}");
    assert_eq!(
        odds("points:mcts,moves=nnue"),
        odds("nnue:mcts,temperature=1.7"),
        "the policy sets the default"
    );
}
