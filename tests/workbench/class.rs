use super::{Desk, ROUGH};
use crate::support::{assert_refused, json, stdout};

#[test]
fn a_folder_is_graded_and_its_broken_files_are_all_listed() {
    let (class, desk) = (Desk::new(), Desk::new());
    for name in ["张三.toml", "=1+1.toml", "Doe, J.TOML"] {
        class.table(name, ROUGH);
    }
    class.table("typo.toml", "XxX = 1");
    class.table("notepad.toml.txt", ROUGH);
    class.write("other.toml", "evaluator = 'ray'");
    class.write("README.md", "not an evaluator");
    let (folder, csv) = (class.path(""), desk.path("grades.csv"));
    let args = [
        "match", &folder, "--depth", "1", "--extend", "on", "--games", "2", "--anchor", "medium", "--csv",
        &csv,
    ];
    let answer = json(&args);

    let column = |list: &str, field| {
        Vec::from_iter(answer[list].as_array().unwrap().iter().map(|it| it[field].clone()))
    };
    assert_eq!(column("players", "name"), ["=1+1", "Doe, J", "张三", "medium"]);
    assert_eq!(answer["players"][3]["elo"], -96.0);
    assert!(answer["players"][3]["nodes_per_move"].as_u64() > Some(25), "the anchor keeps its own depth");
    let reasons = column("skipped", "reason");
    assert_eq!(reasons.len(), 3);
    for (reason, word) in reasons.iter().zip(["end in .toml", "'ray'", "line 2"]) {
        assert!(reason.as_str().unwrap().contains(word), "{reason}");
    }

    let sheet = desk.read("grades.csv");
    assert!(sheet.starts_with("\u{feff}rank,name,elo,"));
    for cell in [",张三,", ",'=1+1,", ",\"Doe, J\",", ",medium,-96,", ",typo,"] {
        assert!(sheet.contains(cell), "{cell} is not in {sheet}");
    }
    assert_refused(&args, &["grades.csv", "--force"]);
}

#[test]
fn saved_games_are_anchored_by_name() {
    let desk = Desk::new();
    let games = desk.path("games.sgf");
    stdout(&["match", "points,depth=1", "rays:greedy", "--games", "4", "--out", &games]);
    let elo = |more: &[&str], player: usize| {
        json(&[&["rate", &games], more].concat())["players"][player]["elo"].as_f64().unwrap()
    };
    let anchor = ["--anchor", "points,depth=1=1500"];
    assert_eq!(elo(&anchor, 0), 1500.0);
    assert!((elo(&anchor, 1) - 1500.0 - elo(&[], 1) + elo(&[], 0)).abs() < 0.2);
    assert_refused(&["rate", &games, "--anchor", "hard"], &["'hard'", "none of the players"]);
    assert_refused(&["match", &desk.path(""), "points"], &["no .toml"]);
}
