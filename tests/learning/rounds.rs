//! `wuzi learn`.

use std::fs;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use super::{PIECE, files_in, inside, selfplay};
use crate::support::{assert_refused, json, stdout, wuzi};

fn learn<'a>(out: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    let small =
        "--rule freestyle --size 9 --games 60 --nodes 100 --match-games 20 --match-time 2ms --threads 1";
    ["learn", "--out", out].into_iter().chain(small.split(' ')).chain(more.iter().copied()).collect()
}

fn ledger(out: &str) -> Value {
    fs::read(format!("{out}/learning.json")).map_or(Value::Null, |it| serde_json::from_slice(&it).unwrap())
}

#[test]
fn a_round_is_promoted_by_its_match_alone() {
    let folder = tempfile::tempdir().unwrap();
    let out = inside(&folder, "learning");
    let run = json(&learn(&out, &["--from-nothing", "--rounds", "2"]));
    let (rounds, mut best, mut seen) = (run["rounds"].as_array().unwrap(), "start.weights".to_owned(), 0);
    assert_eq!(rounds.len(), 2);
    for (number, round) in (1..).zip(rounds) {
        let (place, count) =
            (format!("{out}/round-00{number}"), |field: &str| round[field].as_u64().unwrap());
        let played = json(&["rate", &format!("{place}/match-freestyle9.sgf")]);
        assert_eq!([&played["games"], &played["pairs"][0]["wins"]], [20, count("wins")]);
        assert_eq!(round["promoted"], count("wins") > count("losses"));
        seen += count("positions");
        assert_eq!(count("positions_seen"), seen);
        if round["promoted"] == true {
            best = format!("round-00{number}/candidate.weights");
        }
    }
    assert!(
        fs::read(run["weights"].as_str().unwrap()).unwrap() == fs::read(format!("{out}/{best}")).unwrap()
    );
    assert!(fs::read_to_string(format!("{out}/elo.svg")).unwrap().contains("positions seen"));
    assert_eq!(json(&learn(&out, &["--rounds", "2"])), run);
}

#[test]
fn a_run_that_is_killed_in_any_stage_resumes_to_the_same_candidate() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, killed] = ["whole", "killed"].map(|name| inside(&folder, name));
    stdout(&learn(&whole, &["--rounds", "1"]));
    for stage in ["self_play", "training", "match"] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
        command.args(learn(&killed, &["--rounds", "1"])).stdout(Stdio::null()).stderr(Stdio::null());
        let (mut run, started) = (command.spawn().unwrap(), Instant::now());
        while ledger(&killed)["begun"]["stage"] != stage && run.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < Duration::from_secs(120), "it never came to {stage}");
            std::thread::sleep(Duration::from_millis(2));
        }
        run.kill().unwrap();
        run.wait().unwrap();
    }
    let round = json(&learn(&killed, &["--rounds", "1"]))["rounds"][0].take();
    assert_eq!(
        ["wins", "draws", "losses"].map(|field| round[field].as_u64().unwrap()).iter().sum::<u64>(),
        20
    );
    let candidate = |out| fs::read(format!("{out}/round-001/candidate.weights")).unwrap();
    assert!(candidate(&whole) == candidate(&killed));
}

#[test]
fn shards_in_the_inbox_are_taken_in_once_and_a_cut_one_waits() {
    let folder = tempfile::tempdir().unwrap();
    let [alone, helped] = ["alone", "helped"].map(|name| inside(&folder, name));
    let mut brought = 0;
    for (shard, machine) in [("1/2", "one"), ("2/2", "two")] {
        let inbox = format!("{helped}/inbox/{machine}");
        brought +=
            json(&selfplay(&inbox, &["--games", "120", "--shard", shard]))["positions"].as_u64().unwrap();
    }
    let piece = fs::read(format!("{helped}/inbox/one/{PIECE}")).unwrap();
    fs::write(format!("{helped}/inbox/copy.games"), &piece).unwrap();
    fs::write(format!("{helped}/inbox/one/cut.games"), &piece[..100]).unwrap();

    let run = wuzi(&learn(&helped, &["--rounds", "1"])).assert().success();
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("cut.games: the file is cut short"));
    assert_eq!(Vec::from_iter(files_in(&format!("{helped}/inbox/one")).into_keys()), ["cut.games"]);
    let positions = |out| json(&learn(out, &["--rounds", "1"]))["rounds"][0]["positions"].as_u64().unwrap();
    assert_eq!(positions(&helped), positions(&alone) + brought);
}

#[test]
fn a_budget_of_time_ends_the_run_and_the_round_keeps_its_plan() {
    let folder = tempfile::tempdir().unwrap();
    let out = inside(&folder, "learning");
    let text = stdout(&["learn", "--out", &out, "--games", "1000000", "--time", "50ms"]);
    assert!(text.starts_with("No round is finished yet"), "{text}");
    stdout(&learn(&out, &["--time", "50ms"]));
    assert_eq!(ledger(&out)["begun"]["plan"]["games"], 1_000_000);
}

#[test]
fn a_folder_of_something_else_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let [out, notes] = ["learning", "notes.txt"].map(|name| inside(&folder, name));
    fs::write(&notes, "mine").unwrap();
    assert_refused(&learn(&inside(&folder, ""), &[]), &["not from `wuzi learn`"]);
    assert_refused(&learn(&out, &["--weights", &notes]), &["notes.txt", "not a file of nnue weights"]);
    assert_refused(&["learn", "--out", &out, "--games", "3"], &["games", "20 to"]);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);

    stdout(&learn(&out, &["--time", "50ms"]));
    assert_refused(&learn(&out, &["--from-nothing"]), &["other weights"]);
    fs::write(format!("{out}/learning.json"), r#"{"version": 2}"#).unwrap();
    assert_refused(&learn(&out, &[]), &["learning.json", "version 2"]);
}

#[test]
fn weights_that_a_person_put_there_are_kept() {
    let folder = tempfile::tempdir().unwrap();
    let out = inside(&folder, "learning");
    stdout(&learn(&out, &["--rounds", "0"]));
    stdout(&learn(&out, &["--rounds", "0", "--from-nothing"]));
    let best = format!("{out}/best.weights");
    fs::write(&best, "mine").unwrap();
    assert_refused(&learn(&out, &["--rounds", "1"]), &["best.weights", "not from this run"]);
    assert_eq!(fs::read_to_string(best).unwrap(), "mine");
}
