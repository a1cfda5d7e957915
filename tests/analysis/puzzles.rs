//! `wuzi puzzles`: making them, and solving them a line at a time.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use wuzi::api::puzzles::{Practice, Puzzle, Theme, Try};

use crate::support::{assert_refused, json, stdout, wuzi};

/// Black's e5 is a four-three.
const FOUR_THREE: &str = "(;GM[4]SZ[9]RU[Freestyle]AB[be][ce][de][ed][ec]AW[ae][ai][ii][ia][aa]PL[B])";
/// Black's open three becomes an open four at either end.
const OPEN_THREE: &str = "(;GM[4]SZ[9]RU[Freestyle]AB[de][ee][fe]AW[aa][ai][ii]PL[B])";
/// White has an open three.
const UNDER_THREAT: &str = "(;GM[4]SZ[9]RU[Freestyle]AW[dh][eh][fh]AB[ee][ed][ii]PL[B])";

fn written(folder: &Path, text: &str) -> String {
    let path = folder.join("puzzles.sgf");
    fs::write(&path, text).unwrap();
    path.display().to_string()
}

fn practise(sgf: &str, flags: &[&str], input: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let file = written(folder.path(), sgf);
    let run = wuzi(&[&["puzzles", &file], flags].concat()).write_stdin(input).assert().success();
    String::from_utf8_lossy(&run.get_output().stdout).replace('\n', " ")
}

fn text<'a>(value: &'a Value, field: &str) -> &'a str {
    value[field].as_str().unwrap()
}

#[test]
fn new_puzzles_repeat_by_seed_and_the_solver_confirms_them() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new.sgf").display().to_string();
    let args = ["puzzles", "--seed", "5", "--count", "3", "--rule", "renju"];
    let made = json(&[&args[..], &["--out", &out]].concat());
    assert_eq!(json(&[&args[..], &["--concurrency", "1"]].concat()), made);
    let read = json(&["puzzles", &out]);
    for (number, theme) in ["four-three", "vcf", "vct"].into_iter().enumerate() {
        let (puzzle, again) = (&made["puzzles"][number], &read["puzzles"][number]);
        let solved = json(&["solve", text(puzzle, "position"), "--rule", "renju"]);
        assert!(puzzle["solutions"].as_array().unwrap().contains(&solved["line"][0]), "{puzzle} {solved}");
        assert_eq!(puzzle["theme"], theme);
        assert_eq!([&again["id"], &again["solutions"]], [&puzzle["id"], &puzzle["solutions"]]);
    }
    assert_refused(&[&args[..], &["--out", &out]].concat(), &["exists", "--force"]);
}

#[test]
fn a_game_gives_the_wins_that_one_player_missed_and_the_losses_they_could_have_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let moves = "B[hh];W[cm];B[ih];W[dm];B[jf];W[em];B[oa];W[aa]";
    let file = written(folder.path(), &format!("(;RU[Freestyle]PB[Ann]PW[Bo];{moves})"));
    let last =
        |name| json(&["puzzles", &file, "--name", name])["puzzles"].as_array_mut().unwrap().pop().unwrap();
    let (defence, win) = (last("ann"), last("bo"));
    assert_eq!((text(&defence, "theme"), text(&defence, "position")), ("only-defence", "h8c3i8d3j10e3"));
    assert!(text(&win, "source").ends_with("move 8"));
    assert!(["b3", "f3"].iter().all(|&cell| win["solutions"].as_array().unwrap().contains(&json!(cell))));
}

#[test]
fn any_winning_move_is_accepted_and_gets_a_defence() {
    for cell in ["c5", "g5"] {
        assert!(practise(OPEN_THREE, &[], cell).contains("You solved 1 of 1"));
    }
    let told = practise(FOUR_THREE, &[], "e5\ne4\n");
    assert!(told.contains("e5 is right. White answers f5.") && told.contains("You solved 1 of 1"), "{told}");
}

#[test]
fn a_wrong_move_is_refuted_and_its_puzzle_comes_back() {
    let told = practise(UNDER_THREAT, &[], "a5\nzz\nd2\nc2\ng2\n");
    assert!(told.contains("stop White's win") && told.contains("a5 loses. White wins with"), "{told}");
    assert!(told.contains("You solved 1 of 2. Failed puzzles that will come back: 0."), "{told}");
}

#[test]
fn tries_are_kept_and_a_file_of_another_kind_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let log = folder.path().join("mine.json").display().to_string();
    practise(FOUR_THREE, &["--log", &log], "solution\n");
    practise(OPEN_THREE, &["--log", &log], "c5\n");
    let practice = Practice::from_json(&fs::read_to_string(&log).unwrap()).unwrap();
    assert_eq!(Vec::from_iter(practice.tries.iter().map(|it| it.solved)), [false, true]);
    for (content, cause) in
        [("my notes", "no record"), (r#"{"format":"wuzi-practice","version":2}"#, "newer")]
    {
        fs::write(&log, content).unwrap();
        assert_refused(&["puzzles", "--log", &log], &["mine.json", cause]);
        assert_eq!(fs::read_to_string(&log).unwrap(), content);
    }
}

#[test]
fn a_failed_puzzle_returns_after_three_others_and_then_after_six() {
    let (mut practice, puzzles) = (Practice::default(), Puzzle::built_in());
    for _ in 0..12 {
        let puzzle = practice.next(practice.untried(puzzles).next(), |_| true).unwrap().clone();
        practice.tries.push(Try { solved: puzzle.id != puzzles[0].id, puzzle });
    }
    let failures = practice.tries.iter().enumerate().filter(|(_, it)| !it.solved).map(|(place, _)| place);
    assert_eq!(Vec::from_iter(failures), [0, 4, 11]);
    let rating = |solved| Practice { tries: vec![Try { puzzle: puzzles[0].clone(), solved }] }.rating();
    assert_eq!(rating(true) - rating(false), 150);
}

#[test]
fn the_built_in_puzzles_are_hundreds_of_every_theme_and_their_wins_hold() {
    use wuzi::search::solver::{Mode, Solver};
    let puzzles = Puzzle::built_in();
    assert_eq!(puzzles.len(), 320);
    assert!(Theme::ALL.iter().all(|&theme| puzzles.iter().filter(|it| it.theme == theme).count() >= 30));
    for puzzle in puzzles.iter().filter(|it| it.theme != Theme::OnlyDefence) {
        let solver = Solver::new(Mode::Vct).with_nodes(1_000_000).with_quiet_fallback();
        let win = solver.solve(&puzzle.game.board().unwrap()).unwrap();
        assert!(win.proof().unwrap().verify().is_ok(), "{}", puzzle.position);
        assert!(puzzle.solutions.contains(&win.line()[0]), "{}", puzzle.position);
    }
}

#[test]
fn a_file_without_a_puzzle_says_why() {
    let folder = tempfile::tempdir().unwrap();
    for (sgf, cause) in [
        ("(;GM[4]SZ[9]AB[ee]AW[aa]PL[B])", "neither a forced win nor a defence"),
        ("(;GM[4];B[hh];W[ii])", "no win was missed"),
        (r#"(;GM[4]AB[ee]WP[{"version":2}])"#, "newer wuzi"),
    ] {
        assert_refused(&["puzzles", &written(folder.path(), sgf), "--json"], &["puzzles.sgf", cause]);
    }
    assert_refused(&["puzzles", "--theme", "foul-trap", "--rule", "freestyle", "--json"], &["Renju"]);
    assert_refused(&["puzzles", "--theme", "ladder"], &["four-three"]);
    assert!(stdout(&["puzzles", "--lang", "zh"]).contains("难度"));
}
