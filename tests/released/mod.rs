//! What a released wuzi wrote keeps working.
//!
//! Each folder holds files that the commit of its name wrote, and the numbers here are that commit's answers.

mod second;

use serde_json::json;

use crate::support::json;

fn file(name: &str) -> String {
    format!("{}/../tests/released/ccb0eba/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn weights_give_the_same_scores() {
    for (evaluator, name, scores) in [
        ("points", "points.toml", [-634, 266]),
        ("pattern", "pattern.weights", [189, -227]),
        ("nnue", "nnue.weights", [226, 5529]),
    ] {
        let eval = ["eval", "h8i9i7g9", "--eval", evaluator, "--weights", &file(name)];
        let score = |more: &[&str]| json(&[&eval, more].concat())["score"].clone();
        assert_eq!([score(&[]), score(&["--move", "h7"])], scores, "{name}");
    }
}

#[test]
fn games_are_read_and_a_stopped_training_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("stopped.weights");
    std::fs::copy(file("stopped.weights.checkpoint"), out.with_added_extension("checkpoint")).unwrap();
    let run = json(&[
        "train",
        &file("self-play.games"),
        "--epochs",
        "150",
        "--threads",
        "1",
        "--out",
        out.to_str().unwrap(),
    ]);
    assert_eq!([&run["games"], &run["positions"]], [20, 875]);
    let first_move_loss = run["epochs"][0]["validation"]["moves"].as_f64().unwrap();
    assert!((first_move_loss - 2.710_091_268).abs() < 1e-8, "the first epoch is the stored one");
    let later_move_loss = run["epochs"][2]["training"]["moves"].as_f64().unwrap();
    assert!((later_move_loss - 2.596_339).abs() < 1e-4, "each parameter is read into its own place");
}

#[test]
fn a_proof_holds() {
    let expected = json!({"result": "win", "winner": "black", "rule": "freestyle", "size": 15, "steps": 4, "defences": 216});
    assert_eq!(json(&["solve", "--verify", &file("proof.json")]), expected);
}

#[test]
fn a_match_is_rated_and_resumed() {
    assert_eq!(json(&["rate", &file("match.sgf")])["pairs"][0]["game_pairs"], json!([0, 0, 1, 0, 0]));

    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("match.sgf");
    std::fs::copy(file("match.sgf"), &out).unwrap();
    let longer = [
        "match",
        "points,depth=2",
        "rays:greedy",
        "--games",
        "4",
        "--size",
        "9",
        "--out",
        out.to_str().unwrap(),
    ];
    assert_eq!(json(&longer)["games"], 4);
    assert!(std::fs::read(out).unwrap().starts_with(&std::fs::read(file("match.sgf")).unwrap()));
}
