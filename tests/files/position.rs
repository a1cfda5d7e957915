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

#[test]
fn the_encoding_can_be_named() {
    let folder = Folder::new();
    let file = folder.path("game.sgf");
    std::fs::write(&file, b"(;PB[\xce\xeb\xff];B[hh])").unwrap();
    assert_eq!(json(&["show", &file, "--encoding", "windows-1251"])["black"], "Оля");
    assert_eq!(json(&["show", &file, "--encoding", "Latin-1"])["black"], "Îëÿ");
    assert_refused(&["show", &file, "--encoding", "morse"], &["'morse'", "gbk"]);
}

#[test]
fn a_link_or_a_list_with_slashes_is_no_file_name() {
    for typed in ["h8/i9", "https://www.gomocalc.com/#/h8i9"] {
        assert_eq!(json(&["show", typed])["moves"], json!(["h8", "i9"]));
    }
}

#[test]
fn a_game_under_a_rule_that_we_lack_is_shown_and_not_judged() {
    let folder = Folder::new();
    let file = folder.file("caro.sgf", "(;RU[Caro]AB[ba:ea]AW[aa][ga];B[fa];W[hh])");
    let shown = json(&["show", &file]);
    assert_eq!(json!([shown["rule"], shown["moves"], shown["result"]]), json!(["caro", ["f15", "h8"], null]));
    assert!(stdout(&["show", &file]).starts_with("Caro 15x15, not judged"));
    for command in ["best", "solve", "review", "eval", "play"] {
        assert_refused(&[command, &file], &["Caro", "--rule"]);
    }
}

#[test]
fn show_says_why_six_in_a_row_has_not_won() {
    let text = stdout(&["show", "c1 a9 c2 b9 c3 d9 c5 e9 c6 g9 c4", "--rule", "standard"]);
    assert!(text.contains("Black's 6 in a row, c") && text.contains("exactly five"), "{text}");
}

#[test]
fn a_value_in_quotes_can_hold_commas() {
    let folder = Folder::new();
    let file = folder.file("Doe, J.toml", &stdout(&["weights", "points"]));
    let player = format!("points,weights=\"{file}\"");
    assert_eq!(json(&["eval", "h8", "--eval", &player]), json(&["eval", "h8"]));
    assert_eq!(json(&["match", &format!("{player},depth=1"), "rays:greedy", "--games", "2"])["games"], 2);
}
