//! Lists of positions, as people type them and as spreadsheets save them.

use wuzi_board::Rule;
use wuzi_board::notation::write_moves;
use wuzi_board::record::{Entry, read_openings, read_positions};

use crate::played;

/// Each entry as a clean list has it.
#[track_caller]
fn read(list: &str) -> Vec<String> {
    let clean = |Entry { name, game, answers, .. }: &Entry| {
        let name = name.as_ref().map(|name| format!("{name}:"));
        let rule = game.rule_is_stated().then(|| game.rule().to_string());
        let size = (game.size() != 15).then(|| game.size().to_string());
        let answers = (!answers.is_empty()).then(|| format!("= {}", write_moves(answers)));
        let moves = Some(played(game)).filter(|moves| !moves.is_empty());
        Vec::from_iter([name, moves, rule, size, answers].into_iter().flatten()).join(" ")
    };
    read_positions(list.as_bytes(), 15, None).expect(list).entries.iter().map(clean).collect()
}

fn warnings(list: &str) -> String {
    read_positions(list.as_bytes(), 15, None).unwrap().warnings.join("\n")
}

#[test]
fn a_line_is_the_same_position_however_its_moves_are_parted() {
    for line in [
        "f6g7h5",
        "f6\tg7\th5",
        "f6\tg7\th5\t\t",
        "f6,g7,h5,,",
        "\"f6\";\"g7\";\"h5\"",
        "\"f6, g7, h5\"",
        "f6, g7 h5",
        "1. f6 g7 2. h5",
        "f6:g7:h5",
        "f6 g7 (or e5, then: e6) h5",
        "https://www.gomocalc.com/#/f6g7h5",
        "-2,2, -1,1, 0,3",
        "-2\t2\t-1\t1\t0\t3",
        "-2.0,2.0,-1.0,1.0,0.0,3.0",
        "(-2,2),(-1,1),(0,3)",
        "12\tf6g7h5",
    ] {
        assert_eq!((read(line), warnings(line)), (vec!["f6g7h5".to_owned()], String::new()), "{line}");
    }
}

#[test]
fn a_note_changes_nothing() {
    for moves in ["f6g7h5", "f6 g7 h5", "f6\tg7\th5", "-2\t2\t-1\t1\t0\t3"] {
        for note in
            ["not renju", "source: D4", "on 20x20 too", "h8 is the key", "score=5", "0.53", "见第三局"]
        {
            for line in [format!("{moves}\t{note}"), format!("{},{note}", moves.replace('\t', ","))] {
                assert_eq!(read(&line), ["f6g7h5"], "{line}");
            }
        }
    }
    for line in ["f6g7h5\tD4", "f6g7h5,D4"] {
        assert_eq!(read(line), ["f6g7h5"]);
        assert_eq!(warnings(line), "line 1: 'D4' is taken for a note, and is not played");
    }
}

#[test]
fn names_rules_sizes_and_answers_stand_in_any_columns() {
    for line in [
        "a, b: f6g7 renju 20x20 = h5 t1",
        "a, b: f6g7 Renju 20×20 = h5, t1\tfrom game three: h8",
        "a, b:\tf6\tg7\trenju\t20x20\t=\th5\tt1",
        "a, b\tf6g7\trenju\t20x20\t=h5 t1\tD4",
        "\"a, b\",f6g7,20x20,renju,=h5,t1",
        "name,moves,size,rule,\n\"a, b\",\"f6,g7\",20,renju,= h5t1",
    ] {
        assert_eq!(read(line), ["a, b: f6g7 renju 20 = h5t1"], "{line}");
    }
    assert_eq!(
        read("start:\nrenju\nafter h8: h8--i9\nD4,h8h9\nD4,0,0,0,-1"),
        ["start:", "renju", "after h8: h8passi9", "D4: h8h9", "D4: h8h9"]
    );
}

#[test]
fn titles_headers_and_row_numbers_are_no_positions() {
    for list in [
        "m1,m2\na15,h8\na15,h8",
        "Move 1;Move 2;note\na15;h8;D4\na15;h8;",
        "b1\tw1\na15\th8\nb1\tw1\na15\th8",
        "My openings\n\nx1,y1,x2,y2,score\n-7,-7,0,0,12\n-7,-7,0,0,3",
        ",x0,y0,x1,y1\n0,-7,-7,0,0\n1,-7,-7,0,0",
        "\tm1\tm2\n0\ta15\th8\n1\ta15\th8",
        "id,opening\n1,a15h8\n2,\"a15 h8\"",
        "0,-7,-7,0,0\n1,-7,-7,0,0",
        "(1) a15 h8\n(2) a15 h8",
        "-7,-7, 0,0,\r\n\r\n# note\nA15 H8",
    ] {
        assert_eq!(read(list), ["a15h8"; 2], "{list}");
    }
    assert_eq!(read("code,m1,m2\nD4,h8,h9"), ["D4: h8h9"]);
    assert_eq!(read("a1,a2,a3\nm1,m2,m3"), ["a1a2a3", "m1m2m3"]);
    assert_eq!(read("0,0, 1,1\n1,0, 2,2"), ["h8i7", "i8j6"]);
}

#[test]
fn a_game_file_gives_a_position_for_each_game() {
    assert_eq!(read("(;B[hh];W[])(;RU[Renju]SZ[9];B[aa])"), ["h8pass", "a9 renju 9"]);
    assert_eq!(read("1. h8 i9 2. j10 k11\n3. a1 b1"), ["h8i9j10k11a1b1"]);
    assert_eq!(warnings("(;B[hh])(;B[hh];W[hh])"), "game 2: move 2: h8 is taken; the game stops before it");
}

#[test]
fn openings_fit_the_match() {
    let read = |list: &str, size| read_openings(list.as_bytes(), size, Rule::Freestyle).unwrap();
    assert_eq!(write_moves(&read("0,0, 9,-10", 20).0[0].moves()), "k10t20");
    assert_eq!(read("(;AB[hh][ih]AW[aa];B[cc])", 15).0[0].stone_count(), 4);
    assert_eq!(read("h8 renju", 15).1, ["line 1 is for renju, and is played under freestyle"]);
}

#[test]
fn a_bad_line_is_refused_by_its_number() {
    for (list, message) in [
        ("h8\n\n8,0", "line 3: move 1: 8,0 is off the 15x15 board"),
        ("0,0, 1,1\n0,0, 1", "line 2: offsets come in pairs, but there are 3 numbers"),
        ("0,0,(2),1", "line 1: '(2)' may be a spreadsheet's -2"),
        ("h8\n#N/A", "line 2: '#N/A' is a spreadsheet's error, not a move"),
        ("0,0,#REF!,#REF!", "line 1: '#REF!' is a spreadsheet's error, not a move"),
        ("0,0,,,1,1", "line 1: an empty cell stands among the offsets"),
        ("h8\t\ti9", "line 1: move 2: ',,'"),
        ("h8,i9,j1O", "line 1: move 4: 'o'"),
        ("h8,oops,j10", "line 1: move 2: 'oops'"),
        ("h8 i9, oops", "line 1: move 3: 'oops'"),
        ("h8i9 j1O\tk5", "line 1: move 4: 'o'"),
        ("h8\nno moves here", "line 2: move 1: 'no'"),
        ("h8h8", "line 1: move 2: h8 is taken"),
        ("h8 = h8", "line 1: the answer h8"),
        ("a1b1a2b2a3b3a4b4a5", "line 1: the game is over (Black has won)"),
        ("h8 20x20", "line 1: it is for 20x20, and the match is on 15x15"),
        ("# none", "the file is empty"),
    ] {
        let error = read_openings(list.as_bytes(), 15, Rule::Freestyle).expect_err(list).to_string();
        assert!(error.starts_with(message), "{list}: {error}");
    }
}
