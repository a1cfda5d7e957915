//! `--lang zh`, and its catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use wuzi::board::{Direction, Shape, Threat};

use crate::support::{assert_refused, stdout};

fn catalogue() -> BTreeMap<String, String> {
    serde_json::from_str(include_str!("../../api/src/language/zh.json")).unwrap()
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs") => fs::read_to_string(path).unwrap(),
        Err(_) => String::new(),
    }
}

/// The first literal of each `say!`.
fn sentences() -> BTreeSet<String> {
    let crates = ["board", "evaluators", "search", "lab", "api", "studio"];
    let text = crates
        .map(|name| source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name).join("src")))
        .concat();
    let joined: String = text.split("\\\n").map(str::trim_start).collect();
    let literal = |call: &str| serde_json::Deserializer::from_str(call).into_iter().next()?.ok();
    joined.split("say!(").skip(1).filter_map(literal).collect()
}

#[test]
fn every_sentence_and_shape_is_translated_with_the_same_values() {
    let (catalogue, sentences) = (catalogue(), sentences());
    assert!(sentences.len() > 200);
    let shapes = Shape::ALL.iter().map(Shape::to_string).chain(Threat::ALL.iter().map(Threat::to_string));
    let wanted = sentences.into_iter().chain(shapes).chain(Direction::ALL.map(|it| it.to_string()));
    let missing = Vec::from_iter(wanted.filter(|english| !catalogue.contains_key(english)));
    assert!(missing.is_empty(), "api/src/language/zh.json lacks {missing:#?}");

    let names = |text: &str| {
        BTreeSet::from_iter(text.split('{').skip(1).filter_map(|it| Some(it.split_once('}')?.0.to_owned())))
    };
    for (english, chinese) in &catalogue {
        // Chinese ordinals have no ending.
        assert_eq!(names(&english.replace("{suffix}", "")), names(chinese), "{english}");
    }
}

#[test]
fn explanations_hold_no_english_but_names() {
    const NAMES: &str = "lines rays points strings pattern nnue mix pvs alphabeta depth width nodes rule mode vct MAX MIN Alpha beta";
    let (game, foul) = ("e8d8f8e9g8g11h7j9h6i5", "h8a1i8a3j9a5j10a7 --rule renju");
    let mut commands = vec![
        format!("compare {game} --all --judge"),
        format!("show {foul}"),
        format!("best {game} --eval points --depth 4"),
        format!("solve {game}"),
        format!("review {game}f10h8a1h9 --nodes 2000 --compare"),
        format!("trace {game} --depth 3 --width 3"),
        format!("trace {game} --depth 2 --savings"),
        "check strings".into(),
        "disagree lines points --count 1".into(),
    ];
    for evaluator in ["lines", "rays", "rays,classes=31", "points", "strings", "pattern", "nnue"] {
        commands.extend(
            [game, foul, &format!("{game} --move h8")].map(|it| format!("eval {it} --eval {evaluator}")),
        );
    }
    for command in commands {
        let text = stdout(&Vec::from_iter(command.split(' ').chain(["--lang", "zh"])));
        let is_english =
            |word: &&str| word.len() > 2 && word.contains(char::is_lowercase) && !NAMES.contains(word);
        let english = Vec::from_iter(text.split(|c: char| !c.is_ascii_alphabetic()).filter(is_english));
        assert!(
            english.iter().all(|word| ["classes", "renju"].contains(word)),
            "{command}: {english:?} in\n{text}"
        );
    }
}

#[test]
fn terms_are_the_players_own_and_json_stays_english() {
    let asked = ["eval", "h8a1i8a3", "--move", "j8", "--lang", "zh-CN"];
    assert!(stdout(&asked).contains("进攻：活三，横线"));
    assert_eq!(stdout(&[&asked[..], &["--json"]].concat()), stdout(&[&asked[..4], &["--json"]].concat()));
    assert_refused(&["show", "--lang", "fr"], &["en or zh"]);
}
