//! `mix`, and `moves=`.

use std::fs;

use serde_json::Value;
use wuzi::Registry;
use wuzi::evaluators::Evaluator;
use wuzi::evaluators::conformance::{Conformance, named_positions};

use crate::support::{assert_refused, json, stdout};

const POSITION: &str = "h8i9i7g9h9";

fn score(eval: &str) -> Value {
    json(&["eval", POSITION, "--eval", eval])["score"].clone()
}

#[test]
fn a_mix_is_the_weighted_mean_of_its_parts_on_a_scale_of_1000() {
    for (_, board) in named_positions() {
        let [mut mix, mut lines, mut nnue] = ["mix,lines=3,nnue=1", "lines", "nnue"]
            .map(|spec| Registry::default().evaluator_for(spec, &board).unwrap());
        let cell = board.near_cells().iter().next().unwrap();
        let brought = |it: &mut wuzi::evaluators::AnyEvaluator| {
            let (score, of_move) = (f64::from(it.evaluate(&board)), f64::from(it.score_move(&board, cell)));
            [1000.0 * score / f64::from(it.scale()), 1000.0 * of_move / f64::from(it.move_scale())]
        };
        let [mix, lines, nnue] = [&mut mix, &mut lines, &mut nnue].map(brought);
        assert!((0..2).all(|it| (mix[it] - 0.75 * lines[it] - 0.25 * nnue[it]).abs() <= 1.0), "{board:?}");
    }
}

#[test]
fn both_pass_the_conformance_kit() {
    for spec in
        ["mix,lines=1,strings=2,pattern=3", "points,moves=pattern", r#"rays,moves="mix,lines=1,points=1""#]
    {
        Conformance::of(&Registry::default(), spec).with_sizes([5, 15]).with_games(1).check().unwrap();
    }
}

#[test]
fn terms_are_named_by_part() {
    let terms = json(&["eval", POSITION, "--eval", "mix,lines=1,rays=1,nnue=0"])["terms"].clone();
    let part = |term: &Value| term["name"].as_str().unwrap().split(": ").next().unwrap().to_owned();
    let mut parts = Vec::from_iter(terms.as_array().unwrap().iter().map(part));
    parts.dedup();
    assert_eq!(parts, ["lines", "rays"]);
}

#[test]
fn shares_are_named_weights_and_files_are_parts() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        folder.path().join(name).to_str().unwrap().to_owned()
    };
    let blend = write("blend.toml", &stdout(&["weights", "mix,lines=1,nnue=2", "--set", "lines=5"]));
    assert_eq!(score(&blend), score("mix,lines=5,nnue=2"));
    assert_eq!(score(&format!("mix,lines=1,nnue=2,weights={blend}")), score(&blend));
    assert_refused(&["eval", "--eval", &format!("{blend},lines=9")], &["sets the share of lines"]);

    let mine = write("Mine.toml", &stdout(&["weights", "rays,classes=31"]));
    assert_eq!(score(&format!("mix,{mine}=1,points=1")), score(&format!("mix,{mine}=50,points=50")));
    assert_ne!(score(&format!("mix,{mine}=1,points=1")), score("mix,points=1"));
    for (text, words) in [
        ("evaluator = 'mix'\n'mine.py' = 1", "cannot load mine.py"),
        ("evaluator = 'mix'\npoint = 1", "there is no evaluator 'point'"),
        ("evaluator = 'mix'\npoints = 0", "a share above 0"),
        ("evaluator = 'mix'\npoints = 0.7", "a whole number"),
        ("evaluator = 'mix'\npoints = 1\nPoints = 2", "two shares"),
        ("options = 'moves=nnue'\n[strings]\nXXXXX = 9", "no option 'moves'"),
    ] {
        assert_refused(&["eval", "--eval", &write("bad.toml", text)], &[words]);
    }
    assert_refused(&["eval", "--eval", "mix,points=-1"], &["points is 0 to 10000"]);
    assert_refused(&["eval", "--eval", "mix,pionts=1"], &["'pionts' does not apply", "points"]);
}

#[test]
fn moves_come_from_one_evaluator_and_positions_from_the_other() {
    let view = |eval| json(&["compare", POSITION, "--eval", eval])["evaluators"][0].clone();
    let both = view("points,moves=nnue");
    assert_eq!((&both["score"], &both["cells"]), (&view("points")["score"], &view("nnue")["cells"]));
    assert_refused(&["best", "--eval", "points,moves=nnue:pvs"], &["moves is an evaluator with no searcher"]);
    assert_refused(&["best", "--eval", "points,moves=nobody"], &["there is no evaluator 'nobody'"]);

    let table = json(&["trace", POSITION, "--savings", "--depth", "3", "--eval", "points,moves=nnue"]);
    let [ordering, moves] = [2, 3].map(|row| &table["savings"][row]);
    assert_eq!((&moves["step"], &moves["value"]), (&"moves".into(), &ordering["value"]));
    assert_ne!(moves["nodes"], ordering["nodes"]);
}
