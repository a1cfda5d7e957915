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
    assert!(
        text.contains("g8   wins in 3 plies, proven  100%  g8 f8 k8\nk8   wins in 3 plies, proven"),
        "{text}"
    );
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

#[test]
fn mirror_moves_share_one_score_or_one_place() {
    let lines = |flags: &[&str]| {
        let found = json(&[&["best", "h8g8j8f8", "--multipv", "6", "--nodes", "5000"], flags].concat());
        let line = |it: &serde_json::Value| {
            (it["move"].as_str().unwrap().parse::<wuzi::board::Cell>().unwrap(), it["score"].as_i64())
        };
        Vec::from_iter(found["variations"].as_array().unwrap().iter().map(line))
    };
    let twins = |lines: &[(wuzi::board::Cell, Option<i64>)]| {
        let pairs = lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b)));
        Vec::from_iter(
            pairs
                .filter(|(a, b)| a.0.x() == b.0.x() && a.0.y() + b.0.y() == 14 && a.0 < b.0)
                .map(|(a, b)| a.1 == b.1),
        )
    };
    let (all, distinct) = (lines(&[]), lines(&["--distinct"]));
    assert!(!twins(&all).is_empty() && !twins(&all).contains(&false), "{all:?}");
    assert_eq!((all.len(), distinct.len(), twins(&distinct).len()), (6, 6, 0));
}
