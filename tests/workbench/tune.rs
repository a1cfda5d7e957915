use wuzi::Registry;
use wuzi::api::Tune;
use wuzi::board::Board;
use wuzi::evaluators::weights::{Schema, Weight, Weights};
use wuzi::evaluators::{Evaluator, Score, ScoredMove};
use wuzi::search::Stop;

use super::{Desk, ROUGH};
use crate::support::{assert_refused, json};

#[test]
fn a_rough_table_improves_and_a_count_of_games_repeats_on_any_threads() {
    let desk = Desk::new();
    let rough = desk.table("rough.toml", ROUGH);
    let tune = |out, threads| {
        json(&[
            "tune",
            &rough,
            "--out",
            &desk.path(out),
            "--games",
            "2500",
            "--match-games",
            "300",
            "--concurrency",
            threads,
        ])
    };
    let tuned = tune("one.toml", "1");
    assert!(tuned["elo"].as_f64() > tuned["elo_error"].as_f64(), "{tuned}");
    tune("three.toml", "3");
    assert_eq!(desk.read("one.toml"), desk.read("three.toml"));
    let three = tuned["weights"].as_array().unwrap().iter().find(|it| it["name"] == "_XXX_").unwrap();
    assert!(
        three["before"] == 10 && desk.read("one.toml").contains(&format!("\"_XXX_\" = {}\n", three["after"]))
    );
}

#[test]
fn the_tuned_file_holds_the_evaluators_options_and_not_the_searchers() {
    let desk = Desk::new();
    let (player, out) = ("rays:greedy,pairing=off,kill=on", desk.path("t.toml"));
    json(&["tune", player, "--size", "7", "--games", "1", "--match-games", "2", "--out", &out]);
    assert!(desk.read("t.toml").contains("\noptions = \"pairing=off\"\n"));
}

#[test]
fn what_cannot_be_tuned_or_written_is_refused_before_any_game() {
    let desk = Desk::new();
    let rough = desk.table("rough.toml", ROUGH);
    assert_refused(&["tune", "nnue", "--out", &desk.path("x.toml")], &["nnue", "train"]);
    assert_refused(&["tune", &rough, "--out", &rough, "--force"], &["is read"]);
    assert_refused(&["tune", "points", "--out", &rough], &["--force"]);
    let idle = desk.table("idle.toml", "X_X_X_X_X = 10");
    assert_refused(&["tune", &idle, "--size", "5", "--out", &desk.path("x.toml")], &["nothing to tune"]);
}

#[test]
fn tuned_margins_are_written_as_options_that_a_player_takes() {
    let desk = Desk::new();
    let out = desk.path("margins.txt");
    let player = "pattern,nodes=200,window=900";
    let tuned = json(&["tune", player, "--margins", "--games", "64", "--match-games", "2", "--out", &out]);
    let weights = tuned["weights"].as_array().unwrap();
    assert_eq!((&weights[0]["name"], &weights[0]["before"]), (&"window".into(), &900.into()));
    assert!(weights.iter().any(|it| it["before"] != it["after"]));

    let options = std::fs::read_to_string(&out).unwrap();
    assert!(options.starts_with(&format!("window={},", weights[0]["after"])), "{options}");
    json(&["best", "h8", "--player", &format!("pattern,nodes=200,{}", options.trim())]);
    assert_refused(&["tune", "points", "--margins", "--out", &desk.path("x.txt")], &["points:pvs"]);
    assert_refused(&["best", "h8", "--player", "nnue,window=wide"], &["window", "8192"]);
}

static SCHEMA: Schema =
    Schema::new("mine", "Likes threats.", &[Weight::new("attack", 1, "its own").within(-30..=7)]);

struct Mine(Weights);

impl Evaluator for Mine {
    fn evaluate(&mut self, _: &Board) -> Score {
        0
    }

    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        for it in moves {
            let threat = |side| board.threat(it.cell, side) as Score;
            it.score = self.0.get("attack") * threat(board.to_move()) + 8 * threat(!board.to_move());
        }
    }

    fn weights(&self) -> Option<String> {
        Some(self.0.to_toml())
    }
}

#[test]
fn one_declaration_makes_a_plug_in_tunable_within_its_range() {
    let mut registry = Registry::default();
    registry.register("mine", "", |setup| SCHEMA.load(setup).map(Mine));
    let mut request = Tune::new("mine:greedy".parse().unwrap());
    (request.games, request.match_games) = (Some(6000), 2);
    let tuned = request.ask(&registry, &Stop::default(), &mut |_, _| {}).unwrap();
    let attack = serde_json::json!(tuned)["weights"][0]["after"].as_i64().unwrap();
    assert!((4..=7).contains(&attack), "{attack}");
}
