//! `wuzi match` and `wuzi rate`.

mod library;
mod openings;
#[cfg(unix)]
mod outside;
mod saving;

use serde_json::{Value, json};
use wuzi::search::Level;

use crate::support::{assert_refused, json, stdout};

const STRONG: &str = "points:greedy";
const WEAK: &str = "lines:greedy,tactics=off,noise=1000000";

/// The words of a command line that needs no quotes.
fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn counts(pair: &Value) -> [u64; 3] {
    ["wins", "draws", "losses"].map(|field| pair[field].as_u64().unwrap())
}

#[test]
fn a_player_against_itself_splits_every_pair() {
    let result = json(&["match", STRONG, STRONG, "--games", "5", "--rule", "renju", "--size", "9"]);
    let pair = &result["pairs"][0];
    assert_eq!((&pair["a"], &pair["b"]), (&json!(STRONG), &json!("points:greedy#2")));
    assert_eq!((&pair["game_pairs"], &pair["elo"]), (&json!([0, 0, 3, 0, 0]), &json!(0.0)));
    assert!(pair["elo_error"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_sweep_reads_as_a_bound() {
    let args = ["match", STRONG, WEAK, "--games", "12"];
    assert!(stdout(&args).contains("+12 =0 -0, 100.0%, Elo > +77."), "{}", stdout(&args));
    let pair = &json(&args)["pairs"][0];
    assert!(
        pair["elo"].as_f64() > pair["elo_low"].as_f64()
            && pair["elo_error"].is_f64()
            && pair["elo_high"].is_null()
    );
}

#[test]
fn a_gauntlet_leaves_out_the_other_pairings_and_threads_change_nothing() {
    let pairs = |more| {
        json(&words(&format!("match points:pvs lines rays:greedy --nodes 200 --games 4 {more}")))["pairs"]
            .clone()
    };
    let (all, gauntlet) = (pairs("--concurrency 1"), pairs("--concurrency 3 --gauntlet"));
    assert_eq!(all.as_array().unwrap().len(), 3);
    assert_eq!(gauntlet, json!([all[0], all[1]]));
}

#[test]
fn a_players_own_limit_wins_over_the_matchs() {
    let result = json(&words("match points,nodes=900 points --nodes 40 --games 2 --draw-at 10"));
    let nodes = [0, 1].map(|player| result["players"][player]["nodes_per_move"].as_u64().unwrap());
    assert!(nodes[0] > 400 && nodes[1] <= 41, "{nodes:?}");
    assert_eq!(result["endings"], json!({"move_limit": 2}));
}

#[test]
fn an_sprt_stops_when_it_is_decided_or_at_the_last_game() {
    for (a, b, games, verdict) in
        [(STRONG, WEAK, "900", "passed"), (WEAK, STRONG, "900", "failed"), (STRONG, WEAK, "2", "undecided")]
    {
        let run =
            crate::support::wuzi(&["match", a, b, "--sprt", "0,50", "--games", games, "--json"]).assert();
        let printed = run.code(i32::from(verdict == "failed")).get_output().stdout.clone();
        let result: serde_json::Value = serde_json::from_slice(&printed).unwrap();
        assert_eq!(result["sprt"]["result"], verdict);
        assert!(result["games"].as_u64().unwrap() < 100);
    }
}

#[test]
fn bad_input_is_refused_before_any_game() {
    for (line, message) in [
        ("points", "two players or more"),
        ("points nobody", "no evaluator 'nobody'"),
        ("points rays,colour=red", "'colour' does not apply"),
        ("points cmd=./no/such/engine", "./no/such/engine"),
        ("points cmd=x,width=3", "'width' does not apply to an outside engine"),
        ("points rays --games 0", "games is 1 to"),
        ("points rays --concurrency 0", "concurrency is 1 to"),
        ("points rays --size 4", "size is 5 to 22"),
        ("points rays --time 200", "200ms"),
        ("points rays --shard 3/2", "I from 1 to N"),
        ("points rays --sprt 5,0", "ELO0 must be below ELO1"),
        ("points rays --sprt nan,5", "ELO0 must be below ELO1"),
        ("points rays lines --sprt", "two players, not 3"),
        ("points rays --shard 1/2 --sprt", "shards"),
        ("points rays --openings no-such-file", "no-such-file"),
        ("points rays --out no/such/folder.sgf", "no/such/folder.sgf"),
    ] {
        assert_refused(&words(&format!("match {line}")), &[message]);
    }
}

#[test]
fn each_level_is_a_player_that_can_be_made() {
    for level in Level::ALL {
        let engine = wuzi::search::Engine::new(&Default::default(), &level.player(), Default::default(), 15);
        assert_eq!(engine.err(), None, "{}", level.name());
    }
}
