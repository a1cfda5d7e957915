//! `wuzi eval` and `wuzi weights`.

use tempfile::NamedTempFile;

use crate::support::{assert_refused, json, stdout};

const POSITION: &str = "e8d8f8i9g8j10h7a15i7o15";

fn file(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    file
}

fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}

#[test]
fn eval_uses_points_and_its_terms_add_up() {
    let answer = json(&["eval", POSITION, "--move", "H8"]);
    let terms = answer["terms"].as_array().unwrap();
    assert_eq!((&answer["evaluator"], &answer["score"]), (&"points".into(), &950.into()));
    assert_eq!(terms.iter().map(|term| term["value"].as_i64().unwrap()).sum::<i64>(), 950);
    assert_eq!(terms[0]["cells"], serde_json::json!(["h8", "e8", "f8", "g8"]));
}

#[test]
fn eval_gives_the_networks_risk_and_promise_and_the_usual_for_others() {
    let of = |evaluator, position| {
        let answer = json(&["eval", position, "--eval", evaluator]);
        ["risk", "promise"].map(|field| answer[field].as_f64().unwrap())
    };
    let (calm, sharp) = ("a8b8", "h8h9i8g9j7f10i6e6i7");
    assert_eq!(of("points", sharp), [1.0, 1.0]);
    assert!(2.0 * of("nnue", calm)[0] < of("nnue", sharp)[0]);
}

#[test]
fn eval_refuses_what_cannot_be_played_or_does_not_apply() {
    assert_refused(&["eval", "h8", "--move", "h8"], &["h8 is taken"]);
    assert_refused(&["eval", "h8", "--move", "p1"], &["p1", "o15"]);
    assert_refused(&["eval", "h8a1i8a2j8a3k8a4l8", "--move", "a5"], &["the game is over"]);
    assert_refused(&["eval", "f8a1g8a15h7o1h6o15", "--rule", "renju", "--move", "h8"], &["double three"]);
    assert_refused(&["eval", "--eval", "nobody"], &["nobody", "lines, rays, points"]);
    assert_refused(&["eval", "--eval", "rays,classes=7"], &["classes", "20 or 31"]);
    assert_refused(&["eval", "--eval", "lines,classes=31"], &["classes", "lines"]);
}

#[test]
fn printed_weights_load_and_change_nothing() {
    for name in ["lines", "rays", "points"] {
        let printed = stdout(&["weights", name]);
        let from_notepad = file(format!("\u{feff}{}", printed.replace('\n', "\r\n")));
        assert_eq!(stdout(&["weights", name, "--weights", path(&from_notepad)]), printed);
        let eval = ["eval", POSITION, "--eval", name];
        assert_eq!(json(&[&eval[..], &["--weights", path(&from_notepad)]].concat()), json(&eval));
    }
}

#[test]
fn an_edited_weight_changes_the_score() {
    let edited = file(stdout(&["weights", "points"]).replace("\nopen_three = 450", "\nopen_three = 451"));
    assert_eq!(json(&["eval", POSITION, "--move", "h8", "--weights", path(&edited)])["score"], 951);
}

#[test]
fn a_bad_weights_file_names_the_key() {
    let good = stdout(&["weights", "points"]);
    for (from, to, words) in [
        ("five = 20000", "fife = 20000", &["fife", "open_four"][..]),
        ("five = 20000", "", &["'five' is missing"]),
        ("five = 20000", "five = 2.5", &["'five'", "whole number", "2.5"]),
        ("five = 20000", "five = 20,000", &["line 9", "five = 20,000"]),
        ("five = 20000", "five = 99999999999", &["'five'", "200000"]),
        ("five = 20000", "five = 1\nfive = 2", &["five = 2", "duplicate"]),
        ("version = 1", "version = 2", &["'version' is 2", "upgrade"]),
        ("\"points\"", "\"rays\"", &["'evaluator'", "rays", "points"]),
    ] {
        let bad = file(good.replace(from, to));
        assert_refused(&["eval", "h8", "--weights", path(&bad)], &[words, &[path(&bad)]].concat());
    }
}

#[test]
fn a_python_file_is_sent_to_the_python_package() {
    let script = tempfile::Builder::new().suffix(".py").tempfile().unwrap();
    for command in [&["best", "--eval"][..], &["check"], &["match", "easy"], &["serve", "--eval"]] {
        assert_refused(&[command, &[path(&script)]].concat(), &[path(&script), "pip install"]);
    }
}

#[test]
fn a_weights_file_holds_its_evaluators_options() {
    let score = |evaluator: &str| json(&["eval", "f8f10g8g10i8h10j8", "--eval", evaluator])["score"].clone();
    for word in ["rays,pairing=off", "rays,classes=31", "rays,classes=31,pairing=off"] {
        let printed = stdout(&["weights", word, "--set", "scale=5000"]);
        let saved = file(&printed);
        let loaded = format!("rays,weights={}", path(&saved));
        assert_ne!(score(word), score("rays"));
        assert_eq!(score(&loaded), score(word));
        assert_eq!(stdout(&["weights", &loaded]), printed);
        assert_eq!(score(&format!("{loaded},classes=20,pairing=on")), score("rays"), "the word wins");
    }
}

#[test]
fn a_weights_file_has_no_say_in_the_search() {
    for (options, words) in
        [("depth=8", "no option 'depth'"), ("book=b.txt", "no option 'book'"), ("off", "key=value")]
    {
        let bad = file(format!("options = '{options}'\n{}", stdout(&["weights", "rays"])));
        assert_refused(&["best", "h8", "--eval", "rays", "--weights", path(&bad)], &[path(&bad), words]);
    }
}
