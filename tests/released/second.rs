//! What 7f952b5 wrote opens, and what it began goes on with the openings and tables that it would have used.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use wuzi::board::notation::write_moves;
use wuzi::board::record::{self, Overrides};

use crate::support::{json, stdout, wuzi};

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released/7f952b5").join(name)
}

fn run(line: &str, path: &Path) -> Value {
    json(&Vec::from_iter(line.split(' ').chain(path.to_str())))
}

/// The file ends in the middle of its fourth game.
#[test]
fn a_match_of_five_players_resumes_on_its_own_openings() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("field.sgf");
    fs::copy(file("field.sgf"), &out).unwrap();
    let command = "match points:greedy rays:greedy lines:greedy points,depth=1 rays,depth=1 --draw-at 8 --games 4 --out";
    let played = run(command, &out);
    assert_eq!(played["openings"]["pairs"], 20);
    assert_eq!(run("rate", &out)["pairs"], played["pairs"]);
    assert_eq!(run(command, &out), played);

    let saved = record::read(&fs::read(out).unwrap(), Overrides::default()).unwrap();
    assert_eq!(saved.games().len(), 40);
    for (index, game) in saved.games().iter().enumerate() {
        let moves = write_moves(&game.main_line().board().moves());
        assert!(moves.starts_with(["g7f5j1j4", "k12j10m9o10k15"][index / 20]), "game {index} is {moves}");
    }
}

#[test]
fn a_match_from_a_list_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let [out, list] = ["list.sgf", "list.txt"].map(|name| folder.path().join(name));
    fs::copy(file("list.sgf"), &out).unwrap();
    fs::write(&list, "h8i9\na1b2c3\n").unwrap();
    let files = ["--openings", list.to_str().unwrap(), "--out", out.to_str().unwrap()];
    let played = json(&[&["match", "points:greedy", "rays:greedy", "--draw-at", "8"], &files[..]].concat());
    assert_eq!(played["games"], 4);
}

#[test]
fn self_play_goes_on_to_the_games_that_it_would_have_played() {
    let folder = tempfile::tempdir().unwrap();
    let piece = folder.path().join("freestyle9-seed1-00000.games");
    fs::copy(file("self-play-2.games"), &piece).unwrap();
    let played = run("selfplay --player points,depth=2,width=10 --size 9 --games 5 --out", folder.path());
    assert_eq!(played["resumed"], json!(2));
    assert!(fs::read(piece).unwrap() == fs::read(file("self-play-5.games")).unwrap());
}

#[test]
fn a_network_and_a_snapshot_give_the_same_scores() {
    assert_eq!(run("eval h8i9i7g9 --eval", &file("nnue.weights"))["score"], 2051);
    assert_eq!(run("eval h8i9i7g9 --move h7 --eval", &file("nnue.weights"))["score"], 3430);
    assert_eq!(run("snapshot --eval points", &file("positions.txt"))["unchanged"], 1);
}

#[test]
fn a_networks_training_goes_on_over_the_tables_that_it_began_with() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("stopped.weights");
    fs::copy(file("stopped.weights.checkpoint"), out.with_added_extension("checkpoint")).unwrap();
    let games = super::file("self-play.games");
    let run = json(&[
        "train",
        &games,
        "--eval",
        "nnue",
        "--epochs",
        "5",
        "--threads",
        "1",
        "--out",
        out.to_str().unwrap(),
    ]);
    let loss = |epoch: usize| run["epochs"][epoch]["validation"]["value"].as_f64().unwrap();
    assert!((loss(0) - 0.720_503_298_974).abs() < 1e-9, "the first epoch is the stored one");
    assert!((loss(1) - 0.698_014).abs() < 1e-4, "{run}");
}

#[test]
fn a_round_of_learning_keeps_its_plan() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    fs::copy(file("learning.json"), at("learning.json")).unwrap();
    for name in ["start.weights", "best.weights"] {
        fs::write(at(name), wuzi::evaluators::nnue::Network::built_in().to_bytes()).unwrap();
    }
    stdout(&["learn", "--time", "1ms", "--out", folder.path().to_str().unwrap()]);
    let state: Value = serde_json::from_slice(&fs::read(at("learning.json")).unwrap()).unwrap();
    assert_eq!(state["begun"]["plan"]["games"], 20);
}

#[test]
fn a_saved_game_goes_on_in_its_opening() {
    let folder = tempfile::tempdir().unwrap();
    let game = folder.path().join("opened.sgf");
    fs::copy(file("opened.sgf"), &game).unwrap();
    let played = wuzi(&["play", game.to_str().unwrap()]).write_stdin("quit\n").output().unwrap();
    assert!(String::from_utf8_lossy(&played.stdout).contains("White may stay, swap, or add two more stones"));
}
