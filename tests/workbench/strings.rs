use super::Desk;
use crate::support::{assert_refused, json, stdout};

fn score(table: &str, args: &[&str]) -> i64 {
    let answer = json(&[&["eval", "--eval", table], args].concat());
    let sum: i64 =
        answer["terms"].as_array().unwrap().iter().map(|term| term["value"].as_i64().unwrap()).sum();
    assert_eq!(answer["score"], sum);
    sum
}

#[test]
fn stretches_count_once_each_way_round_and_the_edge_is_one_block() {
    let desk = Desk::new();
    let of = |strings, moves| score(&desk.table("t.toml", strings), &[moves]);
    assert_eq!(of("XX = 1", "h8a1i8a15j8"), -2, "they overlap, and a palindrome counts once");
    assert_eq!(of("X_ = 1", "h8"), -8);
    assert_eq!(of("X = 1", "a1"), -4, "even a diagonal of one cell is a line");
    assert_eq!(of("OXX_ = 1", "a8h1b8"), -1);
    assert_eq!(of("OOX = 1", "a8"), 0);
    assert_eq!(of("X___X___X = 7", "a8a1e8a15i8"), -7);
}

#[test]
fn the_opponent_counts_at_its_percentage_rounded_towards_zero() {
    let table = Desk::new();
    let table = table.write("t.toml", "defence_percent = 50\n[strings]\n_XX_ = 7\n_XXX_ = 100");
    assert_eq!(score(&table, &["h8a1i8"]), -3);
    assert_eq!(score(&table, &["h8a1i8", "--move", "j8"]), (100 - 7) / 2);
    assert_eq!(score(&table, &["h8a1i8a15", "--move", "j8"]), 100 - 7);
}

#[test]
fn huge_values_stay_out_of_the_band_of_wins() {
    let desk = Desk::new();
    assert_eq!(score(&desk.table("t.toml", "X_ = 100000000"), &["h8a1j10"]), -900_000_000);
}

#[test]
fn a_term_names_its_string_and_its_cells() {
    let desk = Desk::new();
    let answer =
        json(&["eval", "h8a1i8a15", "--move", "j8", "--eval", &desk.table("Mine.toml", "_XXX_ = 700")]);
    let term = &answer["terms"][0];
    assert_eq!(answer["evaluator"], "Mine");
    assert_eq!((&term["string"], &term["drawings"][0]), (&"_XXX_".into(), &"· X X * ·".into()));
    assert_eq!(term["cells"], serde_json::json!(["j8", "h8", "i8"]));
}

#[test]
fn any_weights_file_is_an_evaluator() {
    let desk = Desk::new();
    let edited = desk.write("wary.toml", stdout(&["weights", "points", "--set", "open_two=101"]));
    let learned = format!("{}/../evaluators/src/pattern/pattern.weights", env!("CARGO_MANIFEST_DIR"));
    let answer = json(&["compare", "h8", "--eval", &edited, "--eval", "points", "--eval", &learned]);
    let [wary, points, pattern] = [0, 1, 2].map(|index| &answer["evaluators"][index]);
    assert_eq!([&wary["evaluator"], &pattern["evaluator"]], ["wary", "pattern"]);
    assert_eq!(points["score"].as_i64().unwrap() - wary["score"].as_i64().unwrap(), 8);
    assert_eq!(json(&["best", "h8", "--eval", &format!("{edited}:greedy")])["depth"], 1);
    assert_refused(&["weights", "points", "--set", "open_too=1"], &["open_too", "open_two"]);
    assert_refused(&["weights", "rays", "--set", "defence_percent=101"], &["0 to 100"]);
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    let desk = Desk::new();
    for (strings, words) in [
        ("XX = 1\n0XXX0 = 2", &["t.toml", "line 3", "'0'", "X (own stone), O"][..]),
        ("XXXXXXXXXX = 1", &["line 2", "1 to 9"]),
        ("XX = 1\n_O_ = 1", &["line 3", "at least one X"]),
        ("22222 = 9\n12222 = 1", &["line 2", "at least one 1", "alphabet"]),
        ("\"+OO+\" = 1", &["alphabet = "]),
        ("OXX_ = 1\n\n_XXO = 2", &["line 4", "OXX_ is the same string"]),
        ("_XXXX_ = 999999999", &["line 2", "900000000"]),
        ("XX.XX = 1", &["line 2", "quotes"]),
        ("XX = 1\nXX = 2", &["line 3", "duplicate"]),
        ("XX = 0.5", &["line 2", "whole number"]),
        ("XX = 1\ndefence_percent = 80", &["line 3", "above [strings]"]),
        ("", &["no strings"]),
    ] {
        assert_refused(&["eval", "--eval", &desk.table("t.toml", strings)], words);
    }
    assert_refused(&["eval", "--eval", &desk.write("t.toml", "XX = 1")], &["names no evaluator"]);
}

#[test]
fn a_table_in_other_letters_is_the_same_table() {
    let desk = Desk::new();
    let printed = |text: &str| stdout(&["weights", &desk.write("t.toml", text)]);
    let plain = printed("[strings]\nOXXX__ = 150\n_X_X_ = 40");
    for typed in [
        "[strings]\n211100\u{a0}= 150\n01010 = 40\n001112 = 150",
        "[strings]\n'oxxx..' = 1.5e2\n'+x+x+' = 40.0\n-X-X- = 40",
        "alphabet = '2 1 0'\n[strings]\n122200 = 150\n02020 = 40",
        "alphabet = 'O,X,+'\n[strings]\n'XOOO++' = 150\n'+o+o+' = 40",
        "alphabet = 'xX '\n[strings]\n'Xxxx  ' = 150\n' x x ' = 40",
        "alphabet = '● ○ ·'\n[strings]\n'○●●●··' = 150\n'·●·●·' = 40",
    ] {
        assert_eq!(printed(typed), plain, "{typed}");
    }
    for alphabet in ["'1 1 0'", "'X O'", "120", "'1 -1 0'"] {
        let table = desk.write("t.toml", format!("alphabet = {alphabet}\n[strings]\n11 = 1"));
        assert_refused(&["weights", &table], &["line 1", "three different letters"]);
    }
}

#[test]
fn a_five_of_any_size_is_the_most_there_is_and_outweighs_the_four_that_it_ends() {
    let desk = Desk::new();
    for five in ["987654321", "100_000_000_000_000_000_000", "1e12", "inf"] {
        let table = desk.table("t.toml", &format!("XXXXX = {five}\n_XXXX_ = 100000000"));
        assert_eq!(score(&table, &["h8a1i8a3j8a5k8a7", "--move", "l8"]), 800_000_000);
    }
}

#[test]
fn all_faults_are_reported_at_once() {
    let desk = Desk::new();
    let text = "scale = 0\ndefense = 1\n[strings]\nXX = 1\nXX = 2\nXZ = 0.5\n.XX. = 3\nX_ = 1\n_X = 2\nXXX = 1,000\nXXXX = 'a'\n'X__': 1,\n“X___” = 1";
    let lines = [1, 2, 5, 6, 7, 9, 10, 11, 12, 13].map(|line| format!("\n  line {line} ("));
    let words = lines.iter().map(String::as_str).chain(["10 faults", "'Z'", "not 0.5"]);
    assert_refused(&["check", &desk.write("t.toml", text)], &Vec::from_iter(words));
}
