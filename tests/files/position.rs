use serde_json::json;

use super::{Folder, stderr};
use crate::support::{assert_refused, json, stdout, wuzi};

const TWO_GAMES: &str = "(;RU[Renju]PB[黑方]RE[W+R];B[hh];W[ab];B[ii])(;SZ[9];B[aa])";

#[test]
fn flags_choose_the_game_and_the_ply_and_win_over_the_file() {
    let folder = Folder::new();
    let file = folder.file("棋谱 1.txt", TWO_GAMES);
    let show = |flags: &[&str], fields: [&str; 2]| {
        let answer = json(&[&["show", &file], flags].concat());
        json!(fields.map(|field| answer[field].clone()))
    };
    assert_eq!(show(&[], ["black", "result"]), json!(["黑方", "white"]));
    assert_eq!(show(&["--ply", "2"], ["moves", "result"]), json!([["h8", "a14"], null]));
    assert_eq!(show(&["--game", "2"], ["moves", "size"]), json!([["a9"], 9]));
    assert_eq!(show(&["--rule", "standard", "--size", "20"], ["rule", "size"]), json!(["standard", 20]));
    assert!(stderr(&["show", &file]).contains("2 games"));
    assert_eq!(json(&["show", "h8i9j10", "--ply", "1"])["moves"], json!(["h8"]));
    assert_refused(&["show", &file, "--game", "3"], &["--game 3", "1 to 2"]);
    assert_refused(&["show", &file, "--ply", "4"], &["--ply 4", "0 to 3"]);
}

#[test]
fn a_file_may_break_off_but_typed_and_piped_moves_may_not() {
    let folder = Folder::new();
    let file = folder.file("cut.txt", "h8 i9 h8");
    assert!(stderr(&["show", &file]).contains("move 3: h8 is taken"));
    assert_refused(&["show", "h8 i9 h8"], &["move 3: h8 is taken"]);
    for moves in ["h8 i9 h8", "h8 i9 p3"] {
        wuzi(&["show", "-"]).write_stdin(moves).assert().code(2).stdout("");
    }
    wuzi(&["convert", "-", "-", "--to", "list"]).write_stdin("H8 I9\n").assert().stdout("h8i9\n");
}

#[test]
fn unreadable_files_are_named() {
    let folder = Folder::new();
    assert_refused(&["show", "missing.psq"], &["missing.psq", "no such file"]);
    assert_refused(&["show", &folder.path("")], &["directory"]);
    assert_refused(&["show", &folder.file("empty.sgf", "")], &["empty.sgf", "is empty"]);
    assert_refused(&["show", &folder.file("page.sgf", "<html>")], &["page.sgf", "no SGF"]);
    assert_refused(&["show", &folder.file("off.sgf", "(;AB[zz])")], &["off.sgf", "'zz'"]);
}

#[test]
fn what_show_prints_reads_back() {
    let folder = Folder::new();
    let foul = "f8a1g8a3h7a5h6a7";
    for moves in ["", "h8", "h8i9", foul, &format!("{foul}h8"), "a1b1a2b2a3b3a4b4a5"] {
        let file = folder.file("diagram.txt", &stdout(&["show", moves, "--rule", "renju"]));
        let (played, drawn) = (json(&["show", moves, "--rule", "renju"]), json(&["show", &file]));
        for field in ["size", "rule", "to_move", "result", "forbidden"] {
            assert_eq!(drawn[field], played[field], "{field} after {moves}");
        }
    }
}

#[test]
fn every_player_solves_a_set_up_puzzle_for_either_side() {
    let folder = Folder::new();
    for (side, five) in [("B", "e15"), ("W", "e13")] {
        let file = folder.file("puzzle.sgf", &format!("(;AB[aa:da]AW[ac:dc][hh][jj]PL[{side}])"));
        for eval in ["lines", "rays", "points", "pattern", "nnue"] {
            for search in ["greedy", "minimax", "alphabeta", "pvs"] {
                let depth: &[&str] = if search == "greedy" { &[] } else { &["--depth", "2"] };
                let answer = json(&[&["best", &file, "--eval", eval, "--search", search], depth].concat());
                assert_eq!(answer["move"], five, "{eval}:{search}");
            }
        }
    }
}

#[test]
fn names_steer_neither_the_terminal_nor_the_picture() {
    let folder = Folder::new();
    let file = folder.file("names.sgf", "(;PB[<b>&\x1b[2J]PW[\x07]C[\x1b]RU[\x1b];B[hh];W[\x1b])");
    let picture = folder.path("board.svg");
    let printed = [
        stdout(&["show", &file, "--svg", &picture]),
        stderr(&["show", &file]),
        stdout(&["convert", &file, "-"]),
    ];
    assert!(!printed.concat().contains(['\x1b', '\x07']));
    assert!(!std::fs::read_to_string(picture).unwrap().contains("<b>"));
}
