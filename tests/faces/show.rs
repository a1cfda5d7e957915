use serde_json::json;

use crate::support::{assert_refused, json, stdout};

const DOUBLE_THREE: [&str; 6] = ["show", "c5a1d5a2e6a4e7", "--rule", "renju", "--size", "9"];

#[test]
fn a_foul_is_drawn_and_explained() {
    insta::assert_snapshot!(stdout(&DOUBLE_THREE));
}

#[test]
fn json_lists_blacks_fouls_whoever_is_to_move() {
    let shown = json(&DOUBLE_THREE);
    assert_eq!(
        [&shown["forbidden"], &shown["to_move"], &shown["result"]],
        [&json!(["e5"]), &json!("white"), &json!(null)]
    );
    assert_eq!(json(&DOUBLE_THREE[..2])["forbidden"], json!([]));
}

#[test]
fn the_caption_says_how_the_game_ended() {
    let won = stdout(&["show", "a1a2b1b2c1c2d1d2e1"]);
    assert!(
        won.starts_with("freestyle 15x15, Black has won with a1-e1") && won.contains("[X X X X X]"),
        "{won}"
    );
    let fouled = stdout(&["show", "c5a1d5a2e6a4e7i9e5", "--rule", "renju"]);
    assert!(fouled.starts_with("renju 15x15, White has won: e5 is a foul (double three)"), "{fouled}");
}

#[test]
fn the_picture_numbers_every_stone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    stdout(&[&DOUBLE_THREE[..], &["--svg", path.to_str().unwrap()]].concat());
    let picture = std::fs::read_to_string(path).unwrap();
    assert_eq!(picture.matches("r=\"14.5\" fill=\"#000\"").count(), 7, "one shadow a stone");
    assert_eq!(picture.matches(">7</text>").count(), 2, "a row and a move");
    assert!(picture.contains("<title>double three"));
}

#[test]
fn a_picture_that_cannot_be_written_is_refused() {
    assert_refused(&["show", "h8", "--svg", "no/such/folder.svg"], &["no/such/folder.svg"]);
}

#[test]
fn a_files_names_and_result_are_shown_safely() {
    let folder = tempfile::tempdir().unwrap();
    let [game, picture] = ["game.sgf", "game.svg"].map(|name| folder.path().join(name));
    std::fs::write(&game, "(;GM[4]PB[<b>&\u{1b}c]PW[白]RE[W+R];B[hh])").unwrap();
    let args = ["show", game.to_str().unwrap(), "--svg", picture.to_str().unwrap()];
    let text = stdout(&args);
    assert!(
        text.contains("Black: <b>& c. White: 白.") && text.contains("the file gives one: White has won"),
        "{text}"
    );
    assert!(std::fs::read_to_string(&picture).unwrap().contains("Black: &lt;b&gt;&amp; c."));
    assert_eq!([&json(&args)["white"], &json(&args)["result"]], ["白", "white"]);
}
