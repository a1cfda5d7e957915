//! What 7f952b5 began goes on with the openings that 7f952b5 would have chosen.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use wuzi::board::notation::write_moves;
use wuzi::board::record::{self, Overrides};

use crate::support::json;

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
