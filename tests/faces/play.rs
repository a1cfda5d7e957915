//! `play` in line mode. The full screen has its own tests, beside its code.

use std::collections::HashSet;

use wuzi::search::Level;

use super::Transcript;
use crate::support::{assert_refused, json};

fn play(flags: &str, input: impl Into<Vec<u8>>) -> Transcript {
    Transcript::of(tempfile::tempdir().unwrap().path(), flags, input)
}

fn seats(flags: &str) -> String {
    let game = play(&format!("{flags} --size 5 --plain"), "");
    game.out.lines().next().unwrap().split(" Type").next().unwrap().to_owned()
}

#[test]
fn two_humans_play_to_the_end() {
    let game = play("--humans --size 7", "a1 a2\nb1\nB2\r\n\nc1c2d1d2\ne1\nf6\n");
    assert!(game.out.contains("Black has won with a1-e1"), "{}", game.out);
    assert_eq!((game.moves(), game.errors.as_str()), ("a1a2b1b2c1c2d1d2e1 --size 7", ""));
}

#[test]
fn the_engine_answers_and_undo_takes_back_both_moves() {
    let game = play("h8h7i8a1j8g8 --eval points:greedy", "k8\nundo\nundo\nredo\n");
    assert!(
        game.out.contains("White plays l8.\n") && game.out.contains("Took back k8 and l8."),
        "{}",
        game.out
    );
    assert_eq!(game.moves(), "h8h7i8a1j8g8");
}

#[test]
fn mistakes_are_named_and_the_game_goes_on() {
    let game = play("--humans", "undo\nh8\nh8 a1\nv1\nhello\neval nothing\nlevel\nundo 2\ni9\nquit\nj9\n");
    for cause in
        ["no move to take back", "h8 is taken", "off the board", "hello", "nothing", "no level", "alone"]
    {
        assert!(game.errors.contains(cause), "{cause}: {}", game.errors);
    }
    assert_eq!(game.moves(), "h8i9");
}

#[test]
fn moves_are_read_in_any_encoding() {
    let utf16: Vec<u8> = "\u{feff}h8\r\ni9\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [utf16, "\u{feff}h8\ri9".into(), "1. Ｈ８ i9 \n".into()] {
        assert_eq!(play("--humans", input).moves(), "h8i9");
    }
}

#[test]
fn a_foul_must_be_played_twice() {
    let position = "c5a1d5a2e6a4e7i9 --rule renju --humans";
    let warned = play(position, "e5\n");
    assert!(
        warned.errors.contains("e5 is forbidden, and a second try loses: double three")
            && !warned.out.contains("wins")
    );
    assert!(play(position, "e5\ne5\n").out.contains("White has won: e5 is a foul"));
}

#[test]
fn hint_and_heat_point_at_the_five() {
    let game = play("a1a2b1b2c1c2d1h8 --as black --eval points:greedy", "hint\nheat\n");
    assert!(
        game.out.contains("Hint: e1 (") && game.out.contains("X[*]") && game.out.contains("X[█]"),
        "{}",
        game.out
    );
}

#[test]
fn flags_fill_the_seats() {
    let line = |black: &str, white: &str| format!("Black (X): {black}. White (O): {white}.");
    for (flags, black, white) in [
        ("--eval rays:greedy", "you", "rays:greedy"),
        ("c3 --eval rays:greedy", "rays:greedy", "you"),
        ("--as white --search greedy", "points:greedy", "you"),
        ("--black rays:greedy", "rays:greedy", "you"),
        ("--white human --eval lines:greedy", "lines:greedy", "you"),
        ("--black human --white human", "human", "human"),
        ("--black rays --white lines --depth 1", "rays:alphabeta,depth=1", "lines:alphabeta,depth=1"),
        ("--black rays:greedy --eval lines --depth 1", "rays:greedy", "lines:alphabeta,depth=1"),
    ] {
        assert_eq!(seats(flags), line(black, white), "{flags}");
    }
}

#[test]
fn every_level_answers_a_move() {
    for level in Level::ALL {
        let game = play(&format!("a1a2b1b2c1c2 --level {}", level.name()), "d1\n");
        assert!(game.out.contains(&format!("White (O): {} (", level.name())), "{}", game.out);
        assert!(game.out.contains("White plays "), "{}", game.out);
    }
}

#[test]
fn sides_and_evaluators_change_in_mid_game() {
    let game = play("--eval rays:greedy,pairing=off", "eval lines\nswap\n");
    assert!(game.out.contains("Black: lines:greedy. White: you.\nBlack plays h8."), "{}", game.out);
}

#[test]
fn games_vary_unless_seeded() {
    let game = |flags: &str| play(&format!("--watch --eval points:greedy{flags}"), "").moves().to_owned();
    let seeded = game(" --seed 7");
    assert_eq!(game(" --seed 7"), seeded);
    assert!(!json(&["show", &seeded])["result"].is_null());
    assert!((0..12).map(|_| game("")).collect::<HashSet<_>>().len() > 1);
}

#[test]
fn a_game_left_for_a_new_one_is_printed_too() {
    let game = play("--humans", "h8 i9\nnew\na1\n");
    assert!(game.out.ends_with("Earlier game: h8i9\nMoves: a1\n"), "{}", game.out);
}

#[test]
fn bad_flags_are_refused_before_the_game() {
    assert_refused(&["play", "--level", "godlike"], &["godlike", Level::ALL[0].name()]);
    assert_refused(&["play", "--white", "mediun"], &["mediun", "human", Level::ALL[0].name(), "points"]);
    assert_refused(&["play", "--eval", "rays:greedy", "--width", "3"], &["width"]);
    assert_refused(&["play", "--seed", "x"], &["seed"]);
    assert_refused(&["play", "--humans", "--watch"], &["--humans"]);
    assert_refused(&["play", "--black", "rays", "--white", "lines", "--eval", "points"], &["no side"]);
    assert_refused(&["play", "a1a2b1b2c1c2d1d2e1"], &["the game is over", "--ply 8"]);
}

#[test]
fn an_opening_is_prompted_saved_resumed_and_undone() {
    let folder = tempfile::tempdir().unwrap();
    let play = |flags, input| Transcript::of(folder.path(), flags, input);
    let first =
        play("--humans --opening-rule soosyrv-8 --save g.sgf", "h8 h9 h6\nswap\nh10\n2\nstay\ng7\ni7\n");
    assert!(
        first.out.contains("White may stay or swap. Type stay, or swap.") && first.out.contains("D11 Zuisei")
    );
    assert!(first.errors.contains("i7 is not allowed now"), "{}", first.errors);
    let second = play("g.sgf --save g.sgf", "g8\ng7\nundo\ng8\na1\nresign\n");
    assert_eq!((second.moves(), second.errors.as_str()), ("h8h9h6h10g8a1 --rule renju", ""));
    let saved = std::fs::read_to_string(folder.path().join("g.sgf")).unwrap();
    assert!(
        saved.contains("RE[W+R]") && saved.contains("WO[1 soosyrv-8 h8 h9 h6 swap h10 2 stay g7 g8 g8]"),
        "{saved}"
    );
}

#[test]
fn the_engine_takes_the_better_colour_and_the_game_goes_on_with_the_other() {
    let game = play("--opening-rule swap --nodes 2000", "h8 a1 i8\nb1\n");
    assert!(
        game.out.contains("White swaps, and is now Black.\n")
            && game.out.contains("White plays b1.\nBlack plays"),
        "{}",
        game.out
    );
}
