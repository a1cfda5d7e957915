//! Outside engines that misbehave, and a runner that is killed.

use std::fs;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::json;

use super::saving::Folder;
use super::{STRONG, counts, words};
use crate::support::{assert_refused, json};

const INTRODUCTION: &str = "echo 'name=\"fake\"'";

/// An engine that does these things when asked `ABOUT` and for a move. It notes its process in `pids`.
fn fake(folder: &Folder, about: &str, on_move: &str) -> String {
    let script = format!(
        "cd '{}'; echo $$ >> pids
         while read -r command rest; do
             case $command in ABOUT) {about};; START) echo OK;; DONE|TURN) {on_move};; esac
         done",
        folder.path("")
    );
    format!("cmd=sh '{}',name=fake", folder.with("fake.sh", script))
}

#[track_caller]
fn wait_until(mut condition: impl FnMut() -> bool) {
    let started = Instant::now();
    while !condition() {
        assert!(started.elapsed() < Duration::from_secs(60), "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn pids(folder: &Folder) -> Vec<String> {
    fs::read_to_string(folder.path("pids")).unwrap_or_default().lines().map(String::from).collect()
}

fn signal(name: &str, pid: &str) -> bool {
    Command::new("sh").args(["-c", &format!("kill -s {name} {pid}")]).output().unwrap().status.success()
}

/// In a container, nothing may ever collect a dead orphan.
fn is_running(pid: &str) -> bool {
    signal("0", pid)
        && !fs::read_to_string(format!("/proc/{pid}/stat")).is_ok_and(|stat| stat.contains(") Z "))
}

#[track_caller]
fn assert_forfeits(about: &str, on_move: &str, limits: &str, ending: &str, reason: &str) {
    let folder = Folder::new();
    let (engine, out) = (fake(&folder, about, on_move), folder.path("out.sgf"));
    let result =
        json(&[vec!["match", &engine, STRONG, "--games", "2", "--out", &out], words(limits)].concat());
    assert_eq!(counts(&result["pairs"][0]), [0, 0, 2]);
    assert_eq!(result["players"][0]["forfeits"][ending], 2, "{result}");
    assert_eq!(counts(&result["pairs"][0]["without_forfeits"])[2], 0);
    assert!(fs::read_to_string(&out).unwrap().contains(reason), "{}", fs::read_to_string(&out).unwrap());
    assert_eq!(json(&["rate", &out]), result);
    wait_until(|| !pids(&folder).iter().any(|pid| is_running(pid)));
}

const UNHURRIED: &str = "--time 60s --patience 60s";

#[test]
fn an_engine_that_crashes_loses() {
    assert_forfeits(
        INTRODUCTION,
        "exit 3",
        UNHURRIED,
        "crash",
        "ended before it answered BOARD (exit status: 3)",
    );
    let leaves_a_child = "sleep 600 & echo $! >> pids; exit 3";
    assert_forfeits(leaves_a_child, ":", UNHURRIED, "crash", "ended before it answered ABOUT");
}

#[test]
fn an_engine_that_hangs_loses_on_time() {
    let limits = "--time 50ms --grace 50ms --patience 60s";
    let (folder, hang) = (Folder::new(), "sleep 600 & echo $! >> pids; wait");
    let engine = fake(&folder, INTRODUCTION, hang);
    let result =
        json(&[vec!["match", &engine, "points,depth=1,time=60s", "--games", "2"], words(limits)].concat());
    assert_eq!(result["endings"], json!({"time": 2}));
    wait_until(|| !pids(&folder).iter().any(|pid| is_running(pid)));
}

#[test]
fn an_engine_that_floods_loses() {
    for flood in ["yes MESSAGE thinking", "cat /dev/zero"] {
        assert_forfeits(INTRODUCTION, flood, UNHURRIED, "flood", "flooded its output");
    }
}

#[test]
fn an_engine_that_never_answers_about_loses_unless_it_is_excused() {
    assert_forfeits(":", "echo 0,0", "--patience 100ms", "protocol", "did not answer ABOUT in 100 ms");
    let folder = Folder::new();
    let excused = fake(&folder, ":", "exit") + ",about=off";
    let result = json(&[vec!["match", &excused, STRONG, "--games", "2"], words(UNHURRIED)].concat());
    assert_eq!(result["endings"], json!({"crash": 2}));
}

#[test]
fn an_engine_that_quits_between_games_is_started_again_without_blame() {
    let folder = Folder::new();
    let (engine, openings) = (fake(&folder, INTRODUCTION, "echo 0,0; exit"), folder.with("list", "h8"));
    let options = vec!["match", &engine, STRONG, "--openings", &openings, "--draw-at", "2", "--games", "4"];
    assert_eq!(json(&[options, words(UNHURRIED)].concat())["endings"], json!({"move_limit": 4}));
}

#[test]
fn an_engine_may_suggest_its_move_or_end_its_lines_with_cr_alone() {
    let suggests = "echo 'SUGGEST 0, 0'; read -r play point; [ $play = PLAY ] && echo $point";
    for on_move in [suggests, "printf 'MESSAGE hm\\r0,0\\r'"] {
        let folder = Folder::new();
        let (engine, openings) = (fake(&folder, INTRODUCTION, on_move), folder.with("list", "h8"));
        let options = vec!["match", &engine, STRONG, "--openings", &openings, "--draw-at", "2"];
        assert_eq!(json(&[options, words(UNHURRIED)].concat())["endings"], json!({"move_limit": 2}));
    }
}

#[test]
fn a_forfeit_shows_the_end_of_standard_error_and_hints_at_flushing() {
    let dies = "seq 9 >&2; echo 'KeyError: 7' >&2; exit 1";
    assert_forfeits(
        INTRODUCTION,
        dies,
        UNHURRIED,
        "crash",
        "standard error ends: 6 | 7 | 8 | 9 | KeyError: 7",
    );
    assert_forfeits(":", ":", "--patience 100ms", "protocol", "does it flush");
}

#[test]
fn an_illegal_move_loses() {
    assert_forfeits(INTRODUCTION, "echo 0,0", UNHURRIED, "illegal", "a15 is taken");
    assert_forfeits(INTRODUCTION, "echo -1,15", UNHURRIED, "illegal", "-1,15 is off the board");
}

#[test]
fn pbrain_wuzi_plays_as_its_player_does_and_the_log_keeps_the_dialogue() {
    let folder = Folder::new();
    let brain = format!("cmd={},info.player=rays:greedy", env!("CARGO_BIN_EXE_pbrain-wuzi"));
    let log = folder.path("log.txt");
    let options = words("--games 4 --rule renju --size 20 --memory 100 --clock 10m --patience 60s");
    let result = json(&[vec!["match", &brain, "rays:greedy", "--log", &log], options].concat());
    assert_eq!(result["pairs"][0]["game_pairs"], json!([0, 0, 2, 0, 0]));
    assert_eq!(result["players"][0]["forfeits"], json!({}));
    let log = fs::read_to_string(log).unwrap();
    assert_eq!((log.matches("< ABOUT").count(), log.matches("< START 20").count()), (2, 4));
    for line in [
        "game 1 wuzi > OK",
        "< INFO rule 4",
        "< INFO max_memory 104857600",
        "< INFO time_left 600000",
        "< END",
    ] {
        assert!(log.contains(line), "{line} is not in {log}");
    }
}

fn spawn(args: &[&str]) -> Child {
    Command::new(env!("CARGO_BIN_EXE_wuzi"))
        .args(args)
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap()
}

#[test]
fn a_runner_that_is_killed_leaves_no_child_and_loses_no_game() {
    for name in ["INT", "KILL"] {
        let folder = Folder::new();
        // Its second process hangs, deaf to the end of its input. The others lose at once.
        let hangs_once = "if [ $(wc -l < pids) = 2 ]; then sleep 600 & echo $! >> pids; wait; fi; exit";
        let (engine, out) = (fake(&folder, INTRODUCTION, hangs_once), folder.path("out.sgf"));
        let args = [vec!["match", &engine, STRONG, "--games", "4", "--out", &out], words(UNHURRIED)].concat();
        let mut runner = spawn(&args);
        wait_until(|| pids(&folder).len() == 3 && fs::read_to_string(&out).unwrap().ends_with("])\n"));
        assert_refused(&args, &["another match is writing"]);

        assert!(signal(name, &runner.id().to_string()));
        assert!(!runner.wait().unwrap().success());
        wait_until(|| !pids(&folder).iter().any(|pid| is_running(pid)));
        let saved = fs::read_to_string(&out).unwrap();
        assert_eq!(json(&["rate", &out])["games"], 1);
        assert_eq!(json(&args)["games"], 4);
        assert!(fs::read_to_string(&out).unwrap().starts_with(&saved));
    }
}
