//! `wuzi review` of many games.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{assert_refused, json, stdout};

/// White overlooks an open three at move 6.
const GAME: &str = "B[hh];W[cm];B[ih];W[dm];B[jh];W[aa];B[kh];W[gh];B[lh]";

fn game(black: &str, white: &str) -> String {
    format!("(;RU[Freestyle]PB[{black}]PW[{white}];{GAME})\n")
}

fn club() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("spring")).unwrap();
    for (name, text) in [
        ("two.sgf", game("Ann Lee", "Bo") + &game("Bo", "ann  lee")),
        ("spring/one.sgf", game("Cy", "Ann Lee")),
        ("others.sgf", game("Bo", "Cy")),
        (".copy.sgf", game("Cy", "Ann Lee")),
        ("notes.txt", "Bring the boards.".into()),
    ] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    folder
}

fn review<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [&["review", "--eval", "points,depth=2"], args].concat()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_players_games_are_summed_by_colour_opening_and_theme() {
    let club = club();
    let args = review(&[club.path().to_str().unwrap(), "--name", "ANN LEE"]);
    let all = json(&args);
    let (colours, themes) = (&all["summary"]["by_colour"], &all["summary"]["by_theme"]);
    assert_eq!([column(colours, "wins"), column(colours, "losses")], [json!([1, 0]), json!([0, 2])]);
    assert_eq!(column(&all["summary"]["by_opening"], "games"), json!([2, 1]));
    let lost: u64 = themes.as_array().unwrap().iter().map(|it| it["games_lost"].as_u64().unwrap()).sum();
    assert_eq!(lost, 2);
    assert!(all["skipped"][0]["file"].as_str().unwrap().ends_with("notes.txt"));
    assert_eq!(json(&[&args[..], &["--concurrency", "1"]].concat()), all);
    let text = stdout(&args);
    assert!(text.contains("'ANN LEE' in 3 games") && text.contains("two.sgf, game 2"), "{text}");
}

#[test]
fn every_game_of_a_file_is_reviewed_as_it_would_be_alone() {
    let club = club();
    let [file, out] = ["two.sgf", "out.sgf"].map(|name| club.path().join(name).display().to_string());
    let (all, second) = (json(&review(&[&file, "--out", &out])), json(&review(&[&file, "--game", "2"])));
    assert_eq!(column(&all["games"], "white"), json!(["Bo", "ann  lee"]));
    assert_eq!(all["games"][1]["moves"], second["moves"]);
    assert_eq!(json(&["show", &out, "--game", "2"])["black"], "Bo");
}

#[test]
fn games_that_are_of_no_use_are_refused_with_the_reason() {
    let (club, empty) = (club(), tempfile::tempdir().unwrap());
    assert_refused(&review(&[club.path().to_str().unwrap(), "--name", "Ann"]), &["no game has", "Ann Lee"]);
    assert_refused(&review(&[empty.path().to_str().unwrap()]), &["holds no file"]);
    fs::write(empty.path().join("bare.sgf"), "(;GM[4]SZ[15])").unwrap();
    assert_refused(&review(&[empty.path().to_str().unwrap()]), &["bare.sgf", "no moves"]);
}
