use std::fs::read_to_string;

use serde_json::json;

use super::{Folder, stderr};
use crate::support::{assert_refused, json, stdout};

#[test]
fn psq_comes_back_from_sgf_byte_for_byte() {
    let folder = Folder::new();
    let psq = "Piskvorky 20x20, 0:0, 0\r\n1,2,0\r\n20,20,35\r\nhomo-rays\r\nhomo-Ann\r\n-1\r\n0,Renju\r\n";
    let (sgf, back) = (folder.path("game.SGF"), folder.path("back.psq"));
    stdout(&["convert", &folder.file("game.psq", psq), &sgf]);
    assert!(!stderr(&["convert", &sgf, &back]).contains("warning"));
    assert_eq!(read_to_string(back).unwrap(), psq);
    assert_eq!(stdout(&["convert", &sgf, "-", "--to", "list"]), "a19t1\n");
}

#[test]
fn a_file_is_replaced_only_on_request() {
    let folder = Folder::new();
    let file = folder.file("game.txt", "mine");
    assert_refused(&["convert", "h8", &file], &["game.txt", "--force"]);
    assert_eq!(read_to_string(&file).unwrap(), "mine");
    stdout(&["convert", "h8", &file, "--force"]);
    assert_eq!(read_to_string(&file).unwrap(), "h8\n");
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 1, "a draft is left behind");
}

#[test]
fn losses_and_breaks_are_told() {
    let folder = Folder::new();
    let file = folder.file("games.sgf", "(;B[hh]C[hi](;W[aa])(;W[bb]))(;B[aa];W[aa])");
    let told = stderr(&["convert", &file, &folder.path("a.psq")]);
    assert!(told.contains("psq cannot hold the games after the first, variations and comments"), "{told}");
    assert!(told.contains("game 2: move 2: a15 is taken"), "{told}");
    let answer = json(&["convert", &file, &folder.path("a.sgf")]);
    assert_eq!(answer, json!({ "games": 2, "lost": [], "text": null }));
}

#[test]
fn games_and_plies_can_be_picked() {
    let folder = Folder::new();
    let file = folder.file("games.sgf", "(;PB[a]RE[B+];B[hh]C[hi];W[aa];B[bb])(;B[aa])");
    assert_eq!(stdout(&["convert", &file, "-", "--to", "list", "--ply", "2"]), "h8a15\na15\n");
    assert_eq!(
        stdout(&["convert", &file, "-", "--game", "1", "--ply", "1"]),
        "(;FF[4]CA[UTF-8]GM[4]SZ[15]PB[a]\n;B[hh]C[hi])\n"
    );
}

#[test]
fn impossible_targets_are_refused_and_nothing_is_written() {
    let folder = Folder::new();
    let puzzle = folder.file("puzzle.sgf", "(;AB[aa])");
    assert_refused(&["convert", &puzzle, &folder.path("a.psq")], &["set-up stones", "SGF"]);
    assert_refused(&["convert", "h8", &folder.path("a.pdf")], &["a.pdf", ".sgf", "--to"]);
    assert_refused(&["convert", "h8", &folder.path("a.rec")], &["rec", "not written"]);
    assert_refused(&["convert", "h8", &folder.path("no/a.sgf")], &["folder"]);
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 1);
}
