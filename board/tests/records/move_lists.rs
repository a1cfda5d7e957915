//! Move lists, as people type them.

use wuzi_board::notation::{parse_moves, write_moves};

use crate::{game, games, played, refusal};

#[test]
fn what_stands_around_the_moves_is_not_played() {
    for list in [
        "f6?! g7!! h5?",
        "f6 g7 (or e5, then: e6 [d4]) h5 {best}",
        "f6 g7（e5）h5",
        "I7: f6 g7 h5",
        "花月 D4：f6g7h5",
        "Game 2: 1. f6 g7 2. h5",
        "黑F6 白G7 黑H5",
        "黑1：F6，白2：G7，黑3：H5",
        "Black f6, White g7, B:h5",
        "f6→g7 -> h5",
        "f6/g7|h5",
        "f6:g7:h5",
        "[\"f6\", \"g7\", \"h5\"]",
        "(f6)(g7)(h5)",
        "(1) f6 (2) g7 3) h5",
        "https://www.gomocalc.com/#/f6g7h5",
    ] {
        assert_eq!(parse_moves(list).map(|it| write_moves(&it)).as_deref(), Ok("f6g7h5"), "{list}");
        assert_eq!(played(&game(list)), "f6g7h5", "{list}");
    }
    assert!(game("f6 (e5) g7").warnings()[0].starts_with("e5 stands in an aside"));
}

#[test]
fn what_cannot_be_told_from_a_move_is_named() {
    for (list, words) in [
        ("f6 g7 (e5 h5", "move 3: '( without its end'"),
        ("f6 ? h5", "move 2: '?'"),
        ("白F6 黑G7", "move 1: '白'"),
        ("Black: f6 h5\nWhite: g7", "move 2: 'h5 without its colour'"),
        ("f6 g7 I7: h5", "move 3: 'i7:'"),
        ("f6 g7 note: h5", "move 3: 'note'"),
        ("f6,,h5", "move 2: ',,'"),
        ("6 g7 h5", "move 1: '6'"),
    ] {
        let error = parse_moves(list).unwrap_err().to_string();
        assert!(error.starts_with(words), "{list}: {error}");
    }
}

#[test]
fn a_file_holds_one_game_or_several() {
    let (one, two) = (&["f6g7h5a1a2a3"][..], &["f6g7h5", "a1a2a3"][..]);
    for (file, expected) in [
        ("```\nf6\ng7\nh5\na1\na2\na3\n```", one),
        ("# a game\n1. f6 g7\n2. h5 a1 # good\n\n3. a2 a3", one),
        ("1. f6 g7 2. h5\n\na1 3. a2 a3", one),
        ("第三局\nf6 g7\nh5 a1 a2 a3", one),
        ("no;Black;White\n1;f6;g7\n2;h5;a1\n3;a2;a3", one),
        ("f6g7h5\na1a2a3", two),
        ("f6 g7 h5\n\na1 a2\na3", two),
        ("f6,g7,h5\na1,a2,a3,,", two),
        ("game,moves\n1,f6,g7,h5\n2,a1,a2,a3", two),
        ("f6;g7;h5\n;;\na1; a2; a3\n;;", two),
        ("m1,m2,m3\nf6,g7,h5\na1,a2,a3", two),
        ("7,f6 g7 h5\n8,a1 a2 a3", two),
        ("Round 1\nf6 g7 h5\nRound 2\na1 a2 a3", two),
        ("f6 g7 h5\nf6 a1 a2", &["f6g7h5", "f6a1a2"]),
    ] {
        assert_eq!(games(file).iter().map(played).collect::<Vec<_>>(), expected, "{file}");
    }
    let doubtful = game("f6 g7 h5\na1 a2 a3");
    assert_eq!(played(&doubtful), one[0]);
    assert!(doubtful.warnings()[0].starts_with("lines 1 to 2 are read as one game"));
    assert_eq!(
        played(&game("Final\nf6\nx\ng7\nh5".replace("f6", "e5 f6"))),
        "e5f6 | move 3: 'x' is cut short or off the board"
    );
    assert!(refusal("A title\nand no more").contains("'a'"));
}

#[test]
fn pairs_that_may_count_from_a_corner_are_not_taken_for_offsets_in_silence() {
    let doubts = |file| game(file).warnings().iter().any(|it| it.contains("offsets from the centre"));
    assert!(doubts("(3,4) (5,5) (4,4)") && !doubts("(3,4) (-5,5) (4,4)"));
}
