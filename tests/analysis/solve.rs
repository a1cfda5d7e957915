use std::fs;

use serde_json::json;

use crate::support::{assert_refused, json, stdout, wuzi};

const FOUR_THREE: &str = "e8 d8 f8 a1 g8 o1 h9 o15 h10 a15";
const DOUBLE_THREE: &str = "h8 a1 i8 a15 j9 o1 j10 o15";

#[test]
fn tells_win_no_win_and_unknown_apart() {
    let result =
        |mode, nodes| json(&["solve", DOUBLE_THREE, "--mode", mode, "--nodes", nodes])["result"].clone();
    assert_eq!(
        [result("vct", "9999"), result("vcf", "9999"), result("vct", "1")],
        ["win", "no-win", "unknown"]
    );
}

#[test]
fn numbers_the_line_on_the_board() {
    let text = stdout(&["solve", FOUR_THREE]);
    let row: Vec<&str> = text.lines().find(|row| row.starts_with(" 8")).unwrap().split_whitespace().collect();
    assert_eq!(row[4..10], ["O", "X", "X", "X", "1", "2"]);
    assert!(text.contains("Black wins by fours: h8 i8 h") && text.contains("a four-three at h8"), "{text}");
}

#[test]
fn white_wins_by_a_foul_under_renju_alone() {
    let solve = |rule| json(&["solve", "f8 j6 g8 k5 h9 l4 h10 a1 m3", "--mode", "vcf", "--rule", rule]);
    assert_eq!(solve("renju")["line"], json!(["i7"]));
    assert_eq!(solve("freestyle")["result"], "no-win");
}

#[test]
fn an_assumed_rule_is_told_and_loudly_if_renju_would_change_the_answer() {
    for (moves, change) in [
        (FOUR_THREE, None),
        (DOUBLE_THREE, Some("Black")),
        ("f8 j6 g8 k5 h9 l4 h10 a1 m3", Some("White wins by i7")),
    ] {
        let mode = if moves == DOUBLE_THREE { "vct" } else { "vcf" };
        let solve = ["solve", moves, "--mode", mode, "--nodes", "300000"];
        let answer = json(&solve);
        assert_eq!([&answer["rule_assumed"], &answer["renju_differs"]], [true, change.is_some()], "{moves}");
        let run = wuzi(&solve).assert().success();
        let [text, warning] =
            [&run.get_output().stdout, &run.get_output().stderr].map(|it| String::from_utf8_lossy(it));
        assert!(text.contains("freestyle is assumed"));
        assert!(
            change.map_or(warning.is_empty(), |it| warning.contains(&format!("change the answer: {it}"))),
            "{warning}"
        );
    }
    assert_eq!(json(&["solve", DOUBLE_THREE, "--rule", "freestyle"])["rule_assumed"], false);
}

#[test]
fn a_written_proof_verifies_and_a_changed_one_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("proof.json");
    let file = path.to_str().unwrap();
    stdout(&["solve", DOUBLE_THREE, "--proof", file]);
    assert!(json(&["solve", "--verify", file])["defences"].as_u64().unwrap() >= 216);
    assert_refused(&["solve", FOUR_THREE, "--proof", file], &["exists", "--force"]);

    let proof = fs::read_to_string(&path).unwrap();
    for (old, new, words) in [
        ("\"h8\",", "", "the proof fails after"),
        ("\"version\":1", "\"version\":2", "version 2"),
        ("\"size\":15", "\"size\":99", "5 to 22"),
        ("\"steps\":[", "\"steps\":", "not a wuzi proof"),
    ] {
        fs::write(&path, proof.replacen(old, new, 1)).unwrap();
        assert_refused(&["solve", "--verify", file], &["proof.json", words]);
    }
    let utf16: Vec<u8> = format!("\u{feff}{proof}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    wuzi(&["solve", "--verify", "-"]).write_stdin(utf16).assert().success();
}

#[test]
fn without_a_win_an_old_proof_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "old").unwrap();
    stdout(&["solve", "h8", "--proof", file.path().to_str().unwrap(), "--force"]);
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
}

#[test]
fn the_manuals_proof_holds() {
    let manual = include_str!("../../docs/solver.md");
    let proof = manual.split("```json").nth(1).unwrap().split("```").next().unwrap();
    wuzi(&["solve", "--verify", "-"]).write_stdin(proof).assert().success();
}

#[test]
fn bad_requests_are_refused() {
    assert_refused(&["solve", "a1b1a2b2a3b3a4b4a5"], &["the game is over"]);
    assert_refused(&["solve", "h8", "--mode", "vcx"], &["vcx", "vcf", "vct"]);
    assert_refused(&["solve", "h8", "--hash", "0"], &["--hash"]);
    assert_refused(&["solve", "h8", "--proof", "no/such/folder.json"], &["folder does not exist"]);
    assert_refused(&["solve", "h8", "--verify", "proof.json"], &["--verify"]);
    assert_refused(&["solve", "--verify", "missing.json"], &["missing.json"]);
}

#[test]
fn every_defence_to_an_open_three_is_lost_but_its_two_blocks() {
    let answer = json(&["solve", "h8a1i8a15j8", "--defences", "--mode", "vcf", "--nodes", "5000"]);
    let with = |result: &str| {
        let defences = answer["defences"].as_array().unwrap().iter().filter(|it| it["result"] == result);
        Vec::from_iter(defences.map(|it| it["move"].as_str().unwrap()))
    };
    assert_eq!((with("holds"), with("lost").len()), (vec!["g8", "k8"], 218));
    assert_eq!(json(&["solve", "h8", "--defences", "--mode", "vcf"])["defences"], serde_json::json!([]));
}

#[test]
fn a_quiet_move_wins_where_threats_do_not_and_its_proof_holds() {
    let folder = tempfile::tempdir().unwrap();
    let proof = folder.path().join("proof.json");
    let solve = |flags: &[&str]| {
        json(
            &[&["solve", "e5a1f7i1", "--size", "9", "--rule", "freestyle", "--nodes", "2000000"], flags]
                .concat(),
        )
    };
    assert_eq!(solve(&[])["result"], "no-win");
    assert_eq!(solve(&["--mode", "quiet", "--proof", proof.to_str().unwrap()])["result"], "win");
    json(&["solve", "--verify", proof.to_str().unwrap()]);
}

#[test]
fn two_fours_on_one_line_are_a_double_four() {
    let text = stdout(&["solve", "b8 a1 d8 o1 f8 a15 h8 o15", "--rule", "freestyle"]);
    assert!(text.contains("a double four at e8"), "{text}");
}

#[test]
fn of_equally_long_fights_the_real_tries_come_first() {
    let defences = json(&["solve", "h8 a1 i8 a15 j8", "--defences"])["defences"].clone();
    let lost = defences.as_array().unwrap().iter().filter(|it| it["result"] == "lost");
    assert_eq!(Vec::from_iter(lost.take(2).map(|it| &it["move"])), ["f8", "l8"]);
}
