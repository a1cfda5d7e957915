//! Matches under an opening rule.

use wuzi::board::Color;
use wuzi::board::opening::OpeningRule;
use wuzi::board::record::{self, Overrides};

use super::{counts, words};
use crate::support::{assert_refused, json};

#[test]
fn under_every_rule_the_saved_names_follow_the_swaps() {
    let folder = tempfile::tempdir().unwrap();
    for rule in OpeningRule::ALL.map(|rule| rule.to_string()) {
        let out = folder.path().join(&rule);
        let players =
            words("match nnue,name=a nnue,random-opening=on,name=b --nodes 200 --games 4 --draw-at 12");
        json(&[&players[..], &["--opening-rule", &rule, "--out", out.to_str().unwrap()]].concat());
        let file = record::read(&std::fs::read(out).unwrap(), Overrides::default()).unwrap();
        assert_eq!(file.games().len(), 4);
        for (game, starter) in file.games().iter().zip(["a", "b"].into_iter().cycle()) {
            let opening = game.opening().unwrap();
            assert!(opening.actor().is_none() && opening.leads_to(game.main_line().board()));
            assert_eq!(
                game.name(if opening.is_swapped() { Color::White } else { Color::Black }),
                Some(starter)
            );
        }
    }
}

#[test]
fn searching_the_opening_beats_choosing_at_random() {
    let result = json(&words(
        "match nnue nnue,random-opening=on --nodes 500 --games 40 --opening-rule taraguchi-10 --draw-at 80",
    ));
    let [wins, _, losses] = counts(&result["pairs"][0]);
    assert!(wins > losses, "{wins} to {losses}");
}

#[test]
fn an_outside_engine_plays_swap2_and_no_other_rule() {
    let outside = format!("cmd={}", env!("CARGO_BIN_EXE_pbrain-wuzi"));
    let command = |rule| {
        [
            "match",
            "nnue",
            &outside,
            "--nodes",
            "300",
            "--games",
            "4",
            "--draw-at",
            "10",
            "--opening-rule",
            rule,
        ]
    };
    assert_eq!(counts(&json(&command("swap2"))["pairs"][0])[1], 4);
    assert_refused(&command("rif"), &["knows swap2 but not rif"]);
}

#[test]
fn an_outside_engine_is_told_its_time_before_each_step_of_swap2() {
    let folder = tempfile::tempdir().unwrap();
    let (outside, log) = (format!("cmd={}", env!("CARGO_BIN_EXE_pbrain-wuzi")), folder.path().join("log"));
    let flags = words("--nodes 300 --clock 600s --games 2 --draw-at 6 --opening-rule swap2 --log");
    json(&[&["match", "nnue", &outside], &flags[..], &[log.to_str().unwrap()]].concat());
    let log = std::fs::read_to_string(log).unwrap();
    let lines = Vec::from_iter(log.lines());
    let before = Vec::from_iter(lines.windows(2).filter(|it| it[1].ends_with("SWAP2BOARD")).map(|it| it[0]));
    assert!(before.len() >= 2 && before.iter().all(|line| line.ends_with("INFO time_left 600000")), "{log}");
}
