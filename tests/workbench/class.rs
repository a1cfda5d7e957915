use super::{Desk, ROUGH};
use crate::support::{assert_refused, json, stdout};

#[test]
fn a_folder_is_graded_and_its_broken_files_are_all_listed() {
    let (class, desk) = (Desk::new(), Desk::new());
    for name in ["张三.toml", "=1+1.toml", "Doe, J.TOML"] {
        class.table(name, ROUGH);
    }
    class.table("typo.toml", "XQX = 1");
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
    assert_eq!(reasons.len(), 4);
    for (reason, word) in reasons.iter().zip(["end in .toml", "end in .toml", "'ray'", "line 2"]) {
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
    assert_refused(&["match", &desk.path(""), "points"], &["games.sgf is skipped", "two players"]);
    assert_refused(&["match", &Desk::new().path(""), "points"], &["no .toml"]);
}

#[test]
fn every_file_at_any_depth_plays_or_is_listed() {
    let class = Desk::new();
    for folder in ["ann", "bo", "cy/final", "nothing", ".copies"] {
        std::fs::create_dir_all(class.path(folder)).unwrap();
    }
    for name in ["ann/mine.toml", "bo/mine.toml", "cy/final/cy.toml", "easy.toml", "di", ".copies/bo.toml"] {
        class.table(name, ROUGH);
    }
    class.write("sly.toml", stdout(&["weights", "points"]));
    let [folder, csv, out] = ["", "grades.csv", "games.sgf"].map(|name| class.path(name));
    let args =
        ["match", &folder, "--depth", "1", "--games", "2", "--anchor", "easy", "--out", &out, "--csv", &csv];
    let answer = json(&args);
    let rows = |answer: &serde_json::Value, list: &str, fields: &[&str]| {
        let row = |it: &serde_json::Value| {
            Vec::from_iter(fields.iter().filter_map(|&key| it[key].as_str())).join(" ")
        };
        Vec::from_iter(
            answer[list].as_array().unwrap().iter().map(|it| row(it).replace(&folder, "").replace('\\', "/")),
        )
    };
    let players = [
        "ann strings ann/mine.toml",
        "bo strings bo/mine.toml",
        "cy strings cy/final/cy.toml",
        "easy#2 strings easy.toml",
        "sly points sly.toml",
        "easy points",
    ];
    assert_eq!(rows(&answer, "players", &["name", "kind", "file"]), players);
    assert_eq!(rows(&json(&["rate", &out]), "players", &["name", "kind", "file"]), players);
    assert_eq!(
        rows(&answer, "skipped", &["file", "reason"]),
        [
            ".copies/bo.toml it is hidden",
            "di its name should end in .toml, .py or .weights",
            "nothing the folder is empty"
        ]
    );
    let sheet = class.read("grades.csv");
    assert!(
        sheet.contains(",note,file,kind,forfeits,crashes\r\n") && sheet.contains("sly.toml,points,0,0\r\n")
    );

    let text = stdout(&[&args[..], &["--force"]].concat());
    assert!(["Kind", "Forfeits", "Crashes", "sly.toml"].iter().all(|word| text.contains(word)), "{text}");
}

#[test]
fn a_saved_game_does_not_grow_with_the_class_and_a_changed_file_is_named() {
    let (class, desk) = (Desk::new(), Desk::new());
    let (folder, out) = (class.path(""), desk.path("games.sgf"));
    let args = ["match", &folder, "--search", "greedy", "--games", "2", "--draw-at", "7", "--out", &out];
    let bytes_a_game = [6, 18].map(|count| {
        (0..count).for_each(|number| _ = class.table(&format!("student{number:02}.toml"), ROUGH));
        desk.write("games.sgf", "");
        let games = json(&args)["games"].as_u64().unwrap();
        desk.read("games.sgf").len() as u64 / games
    });
    assert!(bytes_a_game[1] <= bytes_a_game[0] + 10, "{bytes_a_game:?}");

    let whole = desk.read("games.sgf");
    desk.write("games.sgf", &whole[..whole.rfind("players, match").unwrap()]);
    assert_eq!(json(&args)["openings"]["pairs"], 153);
    assert_eq!(json(&["rate", &out])["openings"]["pairs"], 153);
    class.table("student07.toml", "XXXXX = 5");
    assert_refused(&args, &["holds another match", "saved: student07 = "]);
}
