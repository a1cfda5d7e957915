//! The routes give what the commands give.

use serde_json::{Value, json};

use super::server::Server;
use crate::support;

const MOVES: &str = "h8i9j8i8i7g9";

#[test]
fn the_choices_come_from_the_registry() {
    let about = Server::start().get("/api/about").json();
    let listed: Vec<&Value> = about["evaluators"].as_array().unwrap().iter().map(|it| &it["name"]).collect();
    assert_eq!(listed, wuzi::Registry::default().names().collect::<Vec<_>>());
}

#[test]
fn a_position_is_tidied_and_refereed() {
    let server = Server::start();
    let game = json!({ "rule": "Renju", "moves": "1. H8 a1 2. i8 a3 j9 a5 j10 a7 j8", "ply": 8 });
    let position = server.post("position", game).json();
    assert_eq!(position["game"]["moves"], "h8a1i8a3j9a5j10a7j8");
    assert_eq!((&position["result"], &position["fouls"][0]["cell"]), (&Value::Null, &json!("j8")));
    assert!(position["fouls"][0]["reason"].as_str().unwrap().starts_with("double three"));

    let loose = json!({ "size": 9, "white": "a1b1c1d1", "first": "white", "moves": "e1" });
    assert_eq!(server.post("position", loose).json()["status"], "White has won with a1-e1");
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let server = Server::start();
    for (game, words) in [
        (json!({ "moves": "h8i9h8" }), "move 3: h8 is taken"),
        (json!({ "size": 23 }), "5 to 22"),
        (json!({ "size": 9, "black": "o15" }), "off the board"),
        (json!({ "rule": "go" }), "freestyle, standard and renju"),
        (json!({ "moves": "h8", "ply": 2 }), "ply is 0 to 1"),
    ] {
        server.post("position", game).assert_refused(400, words);
    }
    for cell in ["h8", "v22"] {
        let question =
            json!({ "game": { "moves": "h8" }, "evaluators": [{ "player": "rays" }], "cell": cell });
        server.post("explain", question).assert_refused(400, cell);
    }
    server.post_bytes("position", b"{").assert_refused(400, "JSON");
}

#[test]
fn every_evaluators_heat_is_that_of_compare_and_its_terms_add_up_to_it() {
    let server = Server::start();
    for name in wuzi::Registry::default().names() {
        let question =
            json!({ "game": { "moves": MOVES }, "evaluators": [{ "player": name }], "cell": "h9" });
        let compared = support::json(&["compare", MOVES, "--eval", name])["evaluators"][0].take();
        let map = server.post("heat", question.clone()).json()["maps"][0].take();
        let scores = map["cells"].as_array().unwrap().iter();
        let scores: Value = scores.map(|it| (it["cell"].as_str().unwrap(), it["score"].clone())).collect();
        assert_eq!((&scores, &map["move"]), (&compared["cells"], &compared["move"]), "{name}");

        let terms = server.post("explain", question).json()[0]["terms"].take();
        let sum: i64 = terms.as_array().unwrap().iter().map(|term| term["value"].as_i64().unwrap()).sum();
        assert_eq!(scores["h9"], sum, "{name}");
    }
}

#[test]
fn a_search_streams_its_depths_and_ends_as_best_does() {
    let player = "points:alphabeta,depth=4";
    let question = json!({ "game": { "moves": MOVES }, "engine": { "player": player }, "time_ms": 60_000, "multipv": 2 });
    let (progress, done) = Server::start().post("search", question).job();
    assert!(progress.len() > 1 && progress[0]["depth"].as_u64() < done["depth"].as_u64());
    assert_eq!(done["variations"].as_array().unwrap().len(), 2);
    let rates = done["win_rates"].as_array().unwrap();
    assert!(rates.len() == 2 && rates[0].as_f64() >= rates[1].as_f64(), "{done}");
    assert_eq!(done["score"], support::json(&["best", MOVES, "--eval", player])["score"]);
}

#[test]
fn every_level_plays() {
    let server = Server::start();
    for level in server.get("/api/about").json()["levels"].as_array().unwrap() {
        let game = json!({ "moves": "a1h8b1h9c1h10d1" });
        let question =
            json!({ "game": game, "engine": { "player": level["name"] }, "time_ms": 50, "seed": 7 });
        assert_eq!(server.post("search", question).job().1["move"], "e1", "{level}");
    }
}

#[test]
fn traces_are_those_of_trace() {
    let server = Server::start();
    let player = "points,depth=3,width=3";
    let (_, trace) = server.post("trace", json!({ "game": { "moves": MOVES }, "player": player })).job();
    assert_eq!(trace["tree"], support::json(&["trace", MOVES, "--eval", player])["tree"]);

    for (player, root, value, leaves) in [("", "max", 3, 3), (":minimax", "max", 3, 4), ("", "min", 12, 4)] {
        let question = json!({ "player": player, "tree": "((3 17)(2 12))", "root": root });
        let (_, trace) = server.post("trace", question).job();
        assert_eq!((&trace["value"], &trace["leaves"]), (&json!(value), &json!(leaves)));
    }
}

#[test]
fn edited_weights_reach_the_heat_map_and_the_match() {
    let server = Server::start();
    let ask = |route, contender: &Value| server.post(route, json!({ "game": {}, "evaluators": [contender] }));
    let original = json!({ "player": "lines:greedy" });
    let weights = ask("weights", &original).json()[0].as_str().unwrap().to_owned();
    assert_eq!(weights, support::stdout(&["weights", "lines"]));

    let edited = json!({ "player": "lines:greedy", "weights": weights.replace("one = 10 ", "one = -900 ") });
    assert_ne!(
        ask("heat", &edited).json()["maps"][0]["move"],
        ask("heat", &original).json()["maps"][0]["move"]
    );
    ask("heat", &json!({ "player": "lines", "weights": "one = " })).assert_refused(400, "weights");

    let (progress, done) =
        server.post("match", json!({ "game": {}, "a": edited, "b": original, "games": 20 })).job();
    assert_eq!(progress.last(), Some(&done));
    assert_eq!(["wins", "draws", "losses"].iter().map(|key| done[key].as_u64().unwrap()).sum::<u64>(), 20);
    assert!(done["elo"]["value"].as_f64() < Some(0.0) && done["elo"]["error"].as_f64() > Some(0.0), "{done}");
}

#[test]
fn an_ignored_three_is_solved_and_marked() {
    let server = Server::start();
    let game = json!({ "moves": "h8h9i8i9j8a1" });
    let (_, solution) = server.post("solve", json!({ "game": game, "mode": "vcf", "time_ms": 60_000 })).job();
    assert_eq!(solution["result"], "win");

    let (progress, review) = server.post("review", json!({ "game": game, "player": "points,depth=2" })).job();
    assert_eq!(progress.len(), 6);
    assert_eq!(progress[0]["latest"], review["moves"][5]);
    let faulty = progress.iter().find(|step| !step["latest"]["mark"].is_null()).unwrap();
    assert!(faulty["better"][0] == faulty["latest"]["best"] && faulty["better"][1].is_string(), "{faulty}");
    assert_eq!(review["moves"][5]["black_win_rate"], 1.0);
}
