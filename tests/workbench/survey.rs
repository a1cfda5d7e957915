use serde_json::Value;

use super::{Desk, ROUGH};
use crate::support::{assert_refused, json};

fn names(list: &Value, key: &str) -> Vec<String> {
    let mut names =
        Vec::from_iter(list.as_array().unwrap().iter().map(|it| it[key].as_str().unwrap().to_owned()));
    names.sort();
    names
}

#[test]
fn a_seed_repeats_it_on_any_number_of_cores_and_the_stronger_comes_first() {
    let desk = Desk::new();
    let survey = |seed, cores| {
        let searchers = ["--search", "random", "--search", "greedy", "--search", "pvs", "--nodes", "300"];
        let more =
            ["--games", "12", "--seed", seed, "--concurrency", cores, "--svg", &desk.path("survey.svg")];
        (json(&[&["survey", "lines", "nnue"], &searchers[..], &more].concat()), desk.read("survey.svg"))
    };
    let (answer, picture) = survey("4", "1");
    assert_eq!((answer.clone(), picture), survey("4", "2"));
    assert_ne!(answer, survey("5", "2").0);
    let players = [":random", "lines:greedy", "lines:pvs,nodes=300", "nnue:greedy", "nnue:pvs,nodes=300"];
    assert_eq!(names(&answer["players"], "player"), players);
    assert_eq!([0, 4].map(|rank| &answer["players"][rank]["player"]), [players[4], players[0]]);
    assert_eq!(answer["sight"][0]["suites"], json(&["check", "lines"])["suites"]);
}

#[test]
fn your_own_evaluator_joins_the_built_in_ones_and_its_name_stays_text() {
    let desk = Desk::new();
    let (mine, picture) = (desk.table("a&b.toml", ROUGH), desk.path("survey.svg"));
    let answer = json(&["survey", &mine, "easy", "--search", "greedy", "--games", "2", "--svg", &picture]);
    let evaluators = ["a&b", "lines", "nnue", "pattern", "points", "rays", "strings"];
    assert_eq!(names(&answer["sight"], "evaluator"), evaluators);
    assert!(names(&answer["players"], "player").starts_with(&["a&b:greedy".into(), "easy".into()]));
    assert!(desk.read("survey.svg").contains(">a&amp;b<"));
    assert_refused(&["survey", "--search", "beam"], &["there is no searcher 'beam'"]);
    assert_refused(&["survey", "--games", "0"], &["games is 1 to"]);
}
