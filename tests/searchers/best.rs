use serde_json::json;

use super::{MIDDLEGAME, OPEN_THREE};
use crate::support::{assert_refused, json, stdout};

#[test]
fn the_json_has_the_fields_that_scripts_read() {
    let answer = json(&["best", OPEN_THREE, "--eval", "points", "--depth", "4"]);
    let fields = ["move", "win_in", "proven", "depth", "pv"].map(|field| answer[field].clone());
    assert_eq!(json!(fields), json!(["g8", 3, true, 4, ["g8", "f8", "k8"]]));
    assert!(["score", "nodes", "time_ms"].iter().all(|&field| answer[field].is_u64()));
}

#[test]
fn the_text_gives_each_line_with_its_verdict() {
    let text = stdout(&["best", OPEN_THREE, "--eval", "points", "--depth", "4", "--multipv", "2"]);
    assert!(text.contains("g8   wins in 3 plies, proven  g8 f8 k8\nk8   wins in 3 plies, proven"), "{text}");
}

#[test]
fn the_strongest_player_finds_several_lines_too() {
    let answer = json(&["best", MIDDLEGAME, "--nodes", "20000", "--multipv", "2"]);
    assert_eq!(answer["variations"].as_array().unwrap().len(), 2);
    assert_eq!(answer["variations"][0]["move"], answer["move"]);
}

#[test]
fn lines_come_best_first_wherever_the_limit_falls() {
    for (player, nodes) in ["pattern,hash=1", "points"]
        .into_iter()
        .flat_map(|it| (1..40).map(move |n| (it, (n * n * 13).to_string())))
    {
        let answer = json(&[
            "best",
            "g7h9j8",
            "--rule",
            "renju",
            "--multipv",
            "4",
            "--eval",
            player,
            "--nodes",
            &nodes,
        ]);
        let scores = answer["variations"].as_array().unwrap().iter().map(|it| it["score"].as_i64());
        assert!(scores.rev().is_sorted() && answer["variations"][0]["move"] == answer["move"], "{answer}");
    }
}

#[test]
fn an_option_that_does_not_apply_is_refused_unless_it_changes_nothing() {
    let best = |player| ["best", "h8", "--eval", player];
    assert_refused(&best("points:minimax,kill=on"), &["kill", "off"]);
    assert_refused(&best("points:minimax,hash=16"), &["hash", "0"]);
    assert_refused(&best("points:greedy,width=3"), &["width", "greedy"]);
    assert_refused(&best("points,noise=3"), &["noise", "alphabeta"]);
    assert_refused(&best("points,width=0"), &["width", "1 to 484"]);
    assert_refused(&best("points,threads=2"), &["threads"]);
    assert_refused(&["best", "h8", "--multipv", "0"], &["multipv"]);
    assert_refused(&["best", "a1b1a2b2a3b3a4b4a5", "--eval", "points"], &["over"]);
    assert_eq!(json(&best("points:minimax,depth=1,kill=off,hash=0,threads=1"))["depth"], 1);
}
