use serde_json::Value;

use crate::support::{assert_refused, json, stdout, wuzi};

const OPENING: &str = "h8i9i7g9";

fn opinions(args: &[&str]) -> Vec<Value> {
    json(&[&["compare"], args].concat())["evaluators"].as_array().unwrap().clone()
}

fn names(args: &[&str]) -> Vec<String> {
    opinions(args).iter().map(|it| it["evaluator"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn the_classics_stand_side_by_side() {
    insta::assert_snapshot!(stdout(&["compare", OPENING]));
}

#[test]
fn a_narrow_terminal_stacks_the_maps() {
    for (columns, rows_of_maps) in [(40, 3), (80, 2), (105, 1), (300, 1)] {
        let run = wuzi(&["compare", OPENING]).env("COLUMNS", columns.to_string()).assert().success();
        let text = String::from_utf8_lossy(&run.get_output().stdout);
        assert_eq!(text.lines().filter(|line| line.contains("a b c")).count(), rows_of_maps, "{text}");
        assert!(text.lines().all(|line| line.chars().count() <= columns), "{text}");
    }
}

#[test]
fn it_agrees_with_eval_and_with_a_greedy_search() {
    for position in [OPENING, "h8", "h8h9i8"] {
        for opinion in opinions(&[position]) {
            let (name, choice) = (opinion["evaluator"].as_str().unwrap(), opinion["move"].as_str().unwrap());
            let scores = opinion["cells"].as_object().unwrap();
            let reasons = opinion["reasons"].as_array().unwrap().iter().map(|term| term["value"].as_i64());
            assert_eq!(scores[choice].as_i64(), scores.values().filter_map(Value::as_i64).max());
            assert_eq!(scores[choice].as_i64(), reasons.sum());
            assert_eq!(opinion["score"], json(&["eval", position, "--eval", name])["score"]);
            assert_eq!(choice, json(&["best", position, "--eval", name, "--search", "greedy"])["move"]);
        }
    }
}

#[test]
fn stones_and_fouls_have_no_score() {
    for opinion in opinions(&["c5a1d5a2e6a4e7i9", "--rule", "renju", "--size", "9"]) {
        let scores = opinion["cells"].as_object().unwrap();
        assert_eq!((scores.len(), scores.get("e5")), (81 - 8 - 1, None));
    }
}

#[test]
fn evaluators_are_chosen_by_flags() {
    assert_eq!(names(&["h8"]), ["lines", "rays", "points"]);
    let asked = ["h8", "--eval", "rays,classes=31", "--eval", "RAYS", "--eval", "rays"];
    assert_eq!(names(&asked), ["rays,classes=31", "rays"]);
    assert_eq!(names(&["h8", "--all"]), wuzi::Registry::default().names().collect::<Vec<_>>());
}

#[test]
fn the_picture_tells_the_same_story() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("compare.svg");
    let answer = json(&["compare", OPENING, "--svg", path.to_str().unwrap()]);
    let picture = std::fs::read_to_string(path).unwrap();
    for sentence in answer["verdict"].as_array().unwrap() {
        assert!(picture.contains(sentence.as_str().unwrap()), "{sentence}");
    }
}

#[test]
fn bad_requests_are_refused() {
    assert_refused(&["compare", "--eval", "rais"], &["rais", "lines, rays, points"]);
    assert_refused(&["compare", "--eval", "rays:greedy"], &["does not search"]);
    assert_refused(&["compare", "--eval", "rays,depth=2"], &["depth"]);
    assert_refused(&["compare", "--weights", "mine.toml"], &["one --eval"]);
    assert_refused(&["compare", "a1a2b1b2c1c2d1d2e1"], &["the game is over"]);
}
