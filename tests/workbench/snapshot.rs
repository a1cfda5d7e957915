use serde_json::{Value, json};
use wuzi::Registry;
use wuzi::board::{Board, Rule};
use wuzi::search::Player;

use super::Desk;
use crate::support::{assert_refused, stdout, wuzi};

const LIST: &str = "# mine\nthree: h8a1i8a15j8\nh8i9\nfoul: f8e6g8j11h7k9h6e11 renju\nc3d4\tstandard\t9x9\n";

fn run(list: &str, table: &str, more: &[&str], status: i32) -> Value {
    let run = wuzi(&[&["snapshot", list, "--eval", table, "--json"], more].concat()).assert().code(status);
    serde_json::from_slice(&run.get_output().stdout).unwrap()
}

#[test]
fn a_change_fails_until_it_is_accepted_and_moves_come_before_scores() {
    let desk = Desk::new();
    let (list, table) =
        (desk.write("list.txt", LIST), desk.table("mine.toml", "_XX_ = 90\n_XXX_ = 700\n_XXXX_ = 5000"));
    assert_eq!(run(&list, &table, &[], 1)["missing"].as_array().unwrap().len(), 4);
    run(&list, &table, &["--update"], 0);
    assert_eq!(run(&list, &table, &[], 0)["unchanged"], 4);

    desk.table("mine.toml", "_XX_ = 90\n_XXX_ = 701\n_XXXX_ = 5000");
    let first = run(&list, &table, &[], 1)["changed"][0].clone();
    let fields =
        ["name", "position", "evaluator", "score_before", "score_after", "term"].map(|it| &first[it]);
    assert_eq!(json!(fields), json!(["three", "h8a1i8a15j8", "mine", -700, -701, "Black's _XXX_"]));

    desk.table("mine.toml", "_XX_ = 90\n_XXX_ = 90000\n_XXXX_ = 5000\n_X_X_ = 95");
    let changed = run(&list, &table, &[], 1)["changed"].clone();
    let moves_otherwise =
        Vec::from_iter(changed.as_array().unwrap().iter().map(|it| it["move_before"] != it["move_after"]));
    assert!(moves_otherwise[0] && moves_otherwise.is_sorted_by(|a, b| a >= b));
    run(&list, &table, &["--update"], 0);
    run(&list, &table, &[], 0);
}

#[test]
fn a_changed_move_is_blamed_on_a_term_of_that_move() {
    let desk = Desk::new();
    let list = desk.write("list.txt", "h8a1i8a15");
    // The position's score moves by its own term, and the split three's largest term stays as it is.
    let table = |three, gap, two| {
        desk.table("t.toml", &format!("_XXX__ = {three}\n_XX_X_ = 700\nX_X = {gap}\n_XX_ = {two}"))
    };
    let blame = |table: &str| {
        let change = run(&list, table, &[], 1)["changed"][0].clone();
        let is_new = change["term_move"] == change["move_after"];
        assert!(is_new || change["term_move"] == change["move_before"]);
        json!([change["term"], change["term_shift"], is_new])
    };
    run(&list, &table(400, 10, 1), &["--update"], 0);
    assert_eq!(blame(&table(400, 110, 3)), json!(["attack: makes X_X", 100, true]));
    assert_eq!(blame(&table(300, 10, 3)), json!(["attack: makes _XXX__", -200, false]));

    let stored = desk.read("list.snapshots/t.txt");
    desk.write(
        "list.snapshots/t.txt",
        format!("# wuzi snapshot, version 1\n{}", &stored[stored.find("\n== ").unwrap()..]),
    );
    assert_eq!(run(&list, &table(400, 10, 1), &[], 0)["unchanged"], 1);
    assert_eq!(blame(&table(300, 10, 3)), json!(["attack: makes _XXX__", -200, false]));
    assert_eq!(blame(&table(400, 900, 3))[0], "attack: makes X_X");
}

#[test]
fn the_file_holds_the_public_text_and_survives_an_editor() {
    let desk = Desk::new();
    let list = desk.write("list.txt", LIST);
    run(&list, "points", &["--update"], 0);
    let (stored, board) =
        (desk.read("list.snapshots/points.txt"), Board::from_text(9, Rule::Standard, "c3d4").unwrap());
    let text = "points".parse::<Player>().unwrap().snapshot(&Registry::default(), &board).unwrap();
    assert!(stored.ends_with(&format!("== c3d4 standard 9x9\n{text}")), "{stored}");

    desk.write("list.snapshots/points.txt", format!("\u{feff}{}", stored.replace('\n', " \r\n")));
    desk.write("list.txt", LIST.replace("h8i9", "\"H8\", I9,,"));
    assert_eq!(run(&list, "points", &[], 0)["unchanged"], 4);
}

#[test]
fn what_is_missing_or_left_over_is_reported() {
    let desk = Desk::new();
    let list = desk.write("list.txt", "h8\nh8i9");
    stdout(&["snapshot", &list, "--update"]);
    desk.write("list.txt", "h8\nh8h9");
    let answer = run(&list, "points", &[], 1);
    assert_eq!([&answer["missing"][0]["name"], &answer["left_over"][0]["name"]], ["h8h9", "h8i9"]);
    let warnings = wuzi(&["snapshot", &list, "--eval", "points", "--update"]).assert().success();
    assert!(String::from_utf8_lossy(&warnings.get_output().stderr).contains("rays.txt is left over"));
}

#[test]
fn a_long_report_fits_a_screen() {
    let desk = Desk::new();
    let list = desk.write(
        "list.txt",
        String::from_iter((2..15).flat_map(|x| (2..15).map(move |y| format!("c{x}m{y}\n")))),
    );
    stdout(&["snapshot", &list, "--eval", "rays", "--update"]);
    let edited = desk.write("edited.toml", stdout(&["weights", "rays", "--set", "jump_open_two=91"]));
    let run = wuzi(&["snapshot", &list, "--eval", &format!("rays,weights={edited}")]).assert().code(1);
    let report = String::from_utf8_lossy(&run.get_output().stdout);
    assert!(report.lines().count() < 20 && report.contains("jump open two"), "{report}");
}

#[test]
fn bad_lists_and_strangers_files_are_refused() {
    let desk = Desk::new();
    assert_refused(&["snapshot", &desk.write("a.txt", "h8\nh8h8")], &["a.txt", "line 2"]);
    assert_refused(&["snapshot", &desk.write("b.txt", "one: h8\none: h9")], &["line 2", "line 1", "'one'"]);
    let (list, notes) = (desk.write("c.txt", "h8"), desk.write("points.txt", "my notes"));
    assert_refused(&["snapshot", &list, "--dir", &desk.path(""), "--update"], &["points.txt", "no snapshot"]);
    assert_eq!(std::fs::read_to_string(notes).unwrap(), "my notes");
}

#[test]
fn a_whole_player_is_recorded_with_its_move_score_and_line() {
    let desk = Desk::new();
    let list = desk.write("list.txt", LIST);
    let player = desk.table("mine.toml", "_XX_ = 90\n_XXX_ = 700") + ",depth=3";
    run(&list, &player, &["--update"], 0);
    let best = crate::support::json(&["best", "h8i9", "--eval", &player]);
    let line = Vec::from_iter(best["pv"].as_array().unwrap().iter().flat_map(Value::as_str)).join(" ");
    let recorded = format!("== h8i9\nscore {}\nline {line}\n", best["score"]);
    assert!(desk.read("list.snapshots/mine-depth-3.txt").contains(&recorded));
    assert_eq!(run(&list, &desk.path("mine.toml"), &["--depth", "3"], 0)["unchanged"], 4);

    desk.table("mine.toml", "_XX_ = 90\n_XXX_ = 70");
    let changed = run(&list, &player, &[], 1)["changed"].clone();
    let change = changed.as_array().unwrap().iter().find(|it| it["name"] == "h8i9").unwrap();
    assert_eq!((&change["line_before"], &change["score_before"]), (&best["pv"], &best["score"]));
    for player in ["nnue:pvs", "points,time=1s", "nnue,nodes=9,threads=2"] {
        assert_refused(&["snapshot", &list, "--eval", player], &["differently on each run"]);
    }
}

#[test]
fn an_update_can_accept_some_positions_and_leave_the_rest() {
    let desk = Desk::new();
    let (list, table) = (desk.write("list.txt", LIST), desk.table("mine.toml", "_X_ = 9\n_XXX_ = 700"));
    run(&list, &table, &["--update"], 0);
    desk.table("mine.toml", "_X_ = 10\n_XXX_ = 701");
    desk.write("list.txt", LIST.replace("foul:", "new:"));
    run(&list, &table, &["--update", "--only", "Three", "--only", "H8 I9"], 0);
    let rest = run(&list, &table, &[], 1);
    let names = ["changed", "missing", "left_over"].map(|kind| &rest[kind][0]["name"]);
    assert_eq!(json!([rest["unchanged"], names]), json!([2, ["c3d4 standard 9x9", "new", "foul"]]));
    assert_refused(&["snapshot", &list, "--update", "--only", "four"], &["has no position 'four'"]);
}
