//! Saving and resuming a game.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::Transcript;
use crate::support::{assert_refused, json};

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

#[test]
fn a_resumed_game_keeps_its_moves_rule_size_and_players() {
    let folder = tempdir().unwrap();
    let flags = "--as white --eval rays:greedy,classes=31 --rule renju --size 11 --save g.sgf";
    let first = Transcript::of(folder.path(), flags, "a2\n");
    assert!(first.out.ends_with("Saved. Go on: wuzi play g.sgf\n"), "{}", first.out);
    let resumed = Transcript::of(folder.path(), "g.sgf", "");
    assert_eq!(resumed.out.lines().next(), first.out.lines().next());
    assert_eq!(resumed.moves(), first.moves());
    let other_engine = Transcript::of(folder.path(), "g.sgf --eval lines:greedy", "");
    assert!(other_engine.out.starts_with("Black (X): lines:greedy. White (O): you."));

    Transcript::of(folder.path(), "g.sgf --save g.sgf", "k1\n");
    Transcript::of(folder.path(), "g.sgf", "k11\nsave\n");
    let saved = json(&["show", &path(&folder, "g.sgf")]);
    assert_eq!([&saved["moves"][3], &saved["moves"][5], &saved["white"]], ["k1", "k11", "human"]);
}

#[test]
fn resuming_alone_never_writes() {
    let folder = tempdir().unwrap();
    Transcript::of(folder.path(), "h8i9 --humans --save g.sgf", "");
    Transcript::of(folder.path(), "g.sgf", "undo\nundo\n");
    assert_eq!(json(&["show", &path(&folder, "g.sgf")])["moves"], json!(["h8", "i9"]));
}

#[test]
fn a_file_that_holds_anything_else_is_replaced_only_on_request() {
    let (folder, annotated) = (tempdir().unwrap(), "(;GM[4]SZ[15]PB[human]PW[human];B[hh]C[my notes])");
    let file = path(&folder, "game.sgf");
    fs::write(&file, annotated).unwrap();
    assert_refused(&["play", "--save", &file], &["game.sgf", "--force"]);
    assert_refused(&["play", &file, "--save", &file], &["game.sgf holds more", "another name", "--force"]);
    let game = Transcript::of(folder.path(), "game.sgf", "a1\nsave game.sgf\nsave\n");
    assert!(game.errors.contains("save!") && game.out.contains("Saved in game-2.sgf"), "{}", game.out);
    assert_eq!(fs::read_to_string(&file).unwrap(), annotated);

    Transcript::of(folder.path(), "b2 --humans", "save! game.sgf\n");
    assert_eq!(json(&["show", &file])["moves"], json!(["b2"]));
    Transcript::of(folder.path(), "c3 --humans --save game.sgf --force", "");
    assert_eq!(json(&["show", &file])["moves"], json!(["c3"]));
}

#[test]
fn going_back_in_a_saved_game_does_not_cut_its_file_short() {
    let folder = tempdir().unwrap();
    Transcript::of(folder.path(), "h8i9j10 --humans --save g.sgf", "");
    let file = path(&folder, "g.sgf");
    assert_refused(&["play", &file, "--ply", "1", "--save", &file], &["--force"]);
}

#[test]
fn a_new_game_gets_a_new_file() {
    let folder = tempdir().unwrap();
    Transcript::of(folder.path(), "--humans --save g.sgf", "h8\nnew\na1\nnew\nb2\n");
    for (name, cell) in [("g.sgf", "h8"), ("g-2.sgf", "a1"), ("g-3.sgf", "b2")] {
        assert_eq!(json(&["show", &path(&folder, name)])["moves"], json!([cell]));
    }
}

#[test]
fn a_set_up_position_is_saved_with_its_stones() {
    let folder = tempdir().unwrap();
    fs::write(path(&folder, "puzzle.sgf"), "(;GM[4]SZ[9]AB[aa][ba][ca][da]AW[ii]PL[W])").unwrap();
    Transcript::of(folder.path(), "puzzle.sgf --humans --save g.sgf", "a1\n");
    assert!(Transcript::of(folder.path(), "g.sgf", "e9\n").out.contains("Black has won with a9-e9"));
}

#[test]
fn a_game_file_cannot_name_a_weights_file() {
    let folder = tempdir().unwrap();
    fs::write(path(&folder, "g.sgf"), "(;GM[4]SZ[15]PB[human]PW[wuzi points,weights=missing.toml])").unwrap();
    let game = Transcript::of(folder.path(), "g.sgf", "");
    assert!(game.errors.contains("--eval"), "{}", game.errors);
}

#[test]
fn a_file_that_cannot_be_written_is_found_out_at_the_start() {
    assert_refused(&["play", "--save", "no/such/folder.sgf"], &["no/such/folder.sgf"]);
    assert_refused(&["play", "--save", "game.psq"], &["SGF"]);
}

#[test]
fn a_pass_is_played_taken_back_saved_and_shown() {
    let folder = tempdir().unwrap();
    let game = Transcript::of(folder.path(), "--humans --save g.sgf", "h8\npass\nundo\nredo\ni9 --\n");
    assert!(game.out.contains("White passes.") && game.out.contains("Took back pass."), "{}", game.out);
    assert_eq!(game.moves(), "h8passi9pass");
    let shown = json(&["show", &path(&folder, "g.sgf")]);
    assert_eq!((&shown["moves"], &shown["to_move"]), (&json!(["h8", "pass", "i9", "pass"]), &json!("black")));
    let in_opening = Transcript::of(folder.path(), "--humans --opening-rule swap2", "pass\n");
    assert!(in_opening.errors.contains("nobody may pass"), "{}", in_opening.errors);
}
