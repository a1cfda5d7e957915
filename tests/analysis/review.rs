use std::fs;

use serde_json::json;

use crate::support::{assert_refused, json, stdout, wuzi};

/// Both sides have an open three, and each overlooks it once.
const GAME: &str = "h8 c3 i8 d3 j8 e3 o15 a15 k8 g8 l8";
const QUICK: [&str; 2] = ["--eval", "points,depth=2"];

fn review<'a>(args: &[&'a str]) -> Vec<&'a str> {
    [&["review"], args, &QUICK].concat()
}

#[test]
fn solve_confirms_every_proved_mark() {
    let review = json(&review(&[GAME]));
    assert_eq!((&review["winner"], &review["lost_at"]), (&json!("black"), &json!(8)));
    let proved: Vec<_> =
        review["moves"].as_array().unwrap().iter().filter(|it| it["mark"]["proved"] == true).collect();
    assert!(proved.len() >= 2);
    for reviewed in proved {
        let ply = reviewed["number"].as_u64().unwrap() - u64::from(reviewed["mark"]["kind"] == "missed-win");
        assert_eq!(json(&["solve", GAME, "--ply", &ply.to_string()])["line"], reviewed["mark"]["line"]);
    }
}

#[test]
fn the_text_shows_the_graph_the_faults_and_the_assumed_rule() {
    let text = stdout(&review(&[GAME, "--compare"]));
    for words in [
        "freestyle is assumed",
        "100% ┤",
        "Proved by the solver",
        "7. Black o15  missed win 100% →  0%  misses an open four at",
        "White lost the game with 8. a15 (proved).",
        "First choices",
    ] {
        assert!(text.contains(words), "'{words}' is not in:\n{text}");
    }
    assert!(!stdout(&review(&[GAME, "--rule", "freestyle"])).contains("assumed"));
}

#[test]
fn the_graph_fits_a_narrow_terminal() {
    let run = wuzi(&review(&[GAME])).env("COLUMNS", "16").assert().success();
    let text = String::from_utf8_lossy(&run.get_output().stdout);
    let axis = text.lines().find(|line| line.contains('└')).unwrap();
    assert!((10..=16).contains(&axis.chars().count()), "{text}");
}

#[test]
fn renju_skips_the_opening_unless_told_otherwise() {
    let first = |more: &[&str]| {
        json(&review(&[&[GAME, "--rule", "renju"], more].concat()))["moves"][0]["number"].clone()
    };
    assert_eq!([first(&[]), first(&["--from", "2"]), first(&["--from", "11"])], [6, 2, 11]);
}

#[test]
fn a_prescribed_opening_is_not_blamed_and_an_end_without_a_five_is_explained() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let path = file.path().to_str().unwrap();
    for (record, from, ending) in [
        ("Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,0\n2,1,1\n9,9,5000\n7,7,0\n", 4, "does not say why"),
        ("Piskvorky 15x15, 11:11, 0\n1,1,0\n8,8,3\n2,1,20\n9,9,5000\n-1\n0,Standard\n", 1, "called a draw"),
        (r#"(;WZ[{"opening":2}]RE[W+F]GC[Al forfeits: a15 is taken];B[aa];W[hh];B[ii])"#, 3, "Al forfeits"),
        ("(;RE[B+T];B[aa];W[hh];B[ii])", 1, "ran out of time"),
    ] {
        fs::write(path, record).unwrap();
        let text = stdout(&review(&[path]));
        assert_eq!(json(&review(&[path]))["from"], from, "{record}");
        assert_eq!(text.contains("were the prescribed opening"), from > 1, "{text}");
        assert!(text.replace('\n', " ").contains(ending), "{text}");
    }
    assert_eq!(json(&review(&[GAME]))["ending"], json!(null));
}

#[test]
fn the_annotated_file_keeps_the_game_and_reviewing_it_again_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [game, once, twice] =
        ["a.sgf", "b.sgf", "c.sgf"].map(|name| folder.path().join(name).display().to_string());
    let sgf = "(;GM[4]RU[Renju]PB[Ann]XY[kept];B[hh]C[mine \\] too];W[cm];B[ih];W[dm];B[jh];W[em](;B[oa];W[aa])(;B[ab]))";
    fs::write(&game, sgf).unwrap();
    stdout(&review(&[&game, "--from", "1", "--out", &once]));
    let annotated = fs::read_to_string(&once).unwrap();
    for words in
        ["PB[Ann]", "XY[kept]", "mine \\] too\nwuzi", ";B[ab]", "o15 misses an open four", "lost here"]
    {
        assert!(annotated.contains(words), "'{words}' is not in:\n{annotated}");
    }
    assert!(annotated.contains("(;B[gh]") || annotated.contains("(;B[kh]"), "{annotated}");
    assert_eq!(json(&["show", &once])["moves"], json(&["show", &game])["moves"]);
    stdout(&review(&[&once, "--from", "1", "--out", &twice]));
    assert_eq!(fs::read_to_string(&twice).unwrap(), annotated);

    assert_refused(&review(&[&game, "--out", &once]), &["exists", "--force"]);
    assert_refused(&review(&[&game, "--out", &game, "--force"]), &["is read by this command"]);
}

#[test]
fn bad_requests_are_refused() {
    assert_refused(&["review"], &["no moves"]);
    assert_refused(&["review", GAME, "--from", "12"], &["move 12", "move 11", "--from"]);
    assert_refused(&["review", "h8 h9", "--rule", "renju"], &["move 6", "--from"]);
    assert_refused(&["review", GAME, "--search", "greedy"], &["greedy"]);
    assert_refused(&["review", GAME, "--out", "game.psq"], &["SGF"]);
    assert_refused(&["review", GAME, "--eval", "nobody"], &["nobody", "points"]);
}

#[test]
fn a_pass_is_judged_as_any_move_is() {
    let last = &json(&review(&["h8 g8 i8 h9 j8 i7 k8 pass", "--from", "8"]))["moves"][0];
    assert_eq!([&last["move"], &last["color"], &last["mark"]["kind"]], ["pass", "white", "blunder"]);
}

#[test]
fn a_game_that_names_no_rule_is_checked_under_renju() {
    // White's last move makes a four whose block, h8, is a double three.
    const TRAP: &str = "B[fh];W[jj];B[gh];W[kk];B[hg];W[ll];B[hf];W[aa];B[mm];W[ii]";
    let file = tempfile::NamedTempFile::new().unwrap();
    let reviewed = |root: &str, moves: &str| {
        fs::write(&file, format!("(;{root};{moves})")).unwrap();
        json(&review(&[file.path().to_str().unwrap()]))
    };
    let (bare, decided) = (reviewed("", TRAP), reviewed("RE[W+R]", TRAP));
    assert_eq!((&bare["rule"], &bare["renju_differs"]), (&json!("freestyle"), &json!(true)));
    assert_eq!([&decided["rule"], &decided["winner"]], ["renju", "white"]);
    assert_eq!(decided["rule_assumed"], true);
    assert!(decided["trap"].as_str().unwrap().contains("Black needs h8, which is a foul (double three)"));
    assert_eq!(reviewed("RE[W+R]", "B[hh];W[ii]")["renju_differs"], false);
}

#[test]
fn an_estimated_fault_gives_the_line_behind_the_better_move() {
    let args = ["review", "h8 i9 j8 i8 i7 a1", "--rule", "freestyle", "--from", "6", "--nodes", "3000"];
    let last = &json(&args)["moves"][0];
    let line =
        Vec::from_iter(last["mark"]["better_line"].as_array().unwrap().iter().flat_map(|it| it.as_str()));
    assert!(line.len() > 2 && line[0] == last["best"], "{last}");
    let text = Vec::from_iter(stdout(&args).split_whitespace().map(String::from)).join(" ");
    assert!(text.contains(&line.join(" ")) && text.contains("allows"), "{text}");
}
