//! `--out`, resuming, shards and `wuzi rate`.

use std::fs;

use tempfile::TempDir;

use super::{STRONG, WEAK, counts, words};
use crate::support::{assert_refused, json, stdout, wuzi};

const MATCH: &str = "match points:greedy rays:greedy --size 11";

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().into()
    }

    pub fn with(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        fs::write(self.path(name), contents).unwrap();
        self.path(name)
    }
}

fn play(more: &str, out: &str) -> serde_json::Value {
    json(&[words(MATCH), words(more), vec!["--out", out]].concat())
}

fn games_in(path: &str) -> Vec<String> {
    fs::read_to_string(path).unwrap().split_inclusive("])\n").map(String::from).collect()
}

#[test]
fn a_match_resumes_from_wherever_its_file_was_cut() {
    let folder = Folder::new();
    let whole = play("--games 4", &folder.path("whole.sgf"));
    let games = games_in(&folder.path("whole.sgf"));
    let (text, first) = (games.concat(), games[0].len());
    for cut in [3, 60, first - 9, first - 1, first, first + 1, first + 200, text.len() - 2] {
        let file = folder.with("cut.sgf", &text[..cut]);
        assert_eq!(play("--games 4", &file)["pairs"], whole["pairs"], "cut at {cut}");
        assert_eq!(json(&["rate", &file])["pairs"], whole["pairs"], "cut at {cut}");
        assert_eq!(games_in(&file).len(), 4);
        assert!(cut < first || games_in(&file)[0] == games[0]);
    }
    assert_eq!(json(&["rate", &folder.with("cut.sgf", &text[..text.len() - 30])])["games"], 3);
    assert_eq!(play("--games 6", &folder.path("whole.sgf"))["games"], 6);
    assert_eq!(games_in(&folder.path("whole.sgf"))[..4], games);
}

#[test]
fn a_file_that_holds_anything_else_is_left_alone() {
    let folder = Folder::new();
    play("--games 2", &folder.path("games.sgf"));
    let ours = fs::read_to_string(folder.path("games.sgf")).unwrap();
    for (contents, more, message) in [
        (ours.as_str(), "--seed 2", "holds another match"),
        (&ours, "--depth 3", "holds another match"),
        (&ours[..ours.len() - 20], "--rule renju", "holds another match"),
        (&ours.replace("\"version\":1", "\"version\":2"), "--games 2", "a newer wuzi"),
        ("(;SZ[15];B[hh])\n", "--games 2", "not from a wuzi match"),
        ("(;FF[4]CA[UTF-8]GM[4]SZ[15]\n;B[hh]\n)", "--games 2", "not from a wuzi match"),
        ("(;FF[4]CA[UTF-8]GM[4]SZ[15]PB[me](;B[hh])(;B[aa]))", "--games 2", "not from a wuzi match"),
        ("(;FF[4]CA[UTF-8]GM[4]SZ[11]RU[Freestyle]PB[Ann]PW[B", "--games 2", "not from a wuzi match"),
        (&ours[..ours.find("RO[").unwrap()], "--seed 2", "not from a wuzi match"),
        (&format!("{}C[my notes", &ours[..ours.len() - 2]), "--games 4", "did not write"),
        ("shopping list", "--games 2", "not from a wuzi match"),
    ] {
        let file = folder.with("other.sgf", contents);
        assert_refused(&[words(MATCH), words(more), vec!["--out", &file]].concat(), &["other.sgf", message]);
        assert_eq!(fs::read_to_string(&file).unwrap(), contents);
    }
}

#[test]
fn only_an_unfinished_write_is_cut_and_that_is_told() {
    let folder = Folder::new();
    play("--games 2", &folder.path("games.sgf"));
    let ours = fs::read_to_string(folder.path("games.sgf")).unwrap();
    let annotated = format!("{}C[a long\nthought]\n)\n", &ours[..ours.len() - 2]);
    for (contents, kept) in
        [(&annotated[..], &annotated[..]), (&ours[..ours.len() - 9], &games_in(&folder.path("games.sgf"))[0])]
    {
        let file = folder.with("resumed.sgf", contents);
        let run = wuzi(&[words(MATCH), words("--games 4 --out"), vec![&file]].concat()).assert().success();
        assert_eq!(
            String::from_utf8_lossy(&run.get_output().stderr).contains("is removed"),
            contents != kept
        );
        assert!(fs::read_to_string(&file).unwrap().starts_with(kept));
        assert_eq!(json(&["rate", &file])["games"], 4);
    }
}

#[test]
fn every_different_whole_game_is_rated() {
    let folder = Folder::new();
    let first = folder.path("first.sgf");
    play("--games 4", &first);
    let games = games_in(&first);
    let replayed =
        folder.with("again.sgf", [games[0].split("\n;").next().unwrap(), "\n;B[aa])\n", &games[1]].concat());
    assert_eq!(json(&["rate", &first, &replayed])["games"], 5);

    for cut in [40, 300, games[0].len() - 4] {
        let joined = folder.with("joined.sgf", [&games[0][..cut], &games[1..].concat()].concat());
        assert_eq!(json(&["rate", &joined])["games"], 3);
        wuzi(&["rate", &joined])
            .assert()
            .stderr(format!("warning: {joined}: left out 1 game cut off in the middle\n"));
    }
}

#[test]
fn shards_add_up_to_the_whole_and_no_game_counts_twice() {
    let folder = Folder::new();
    let whole = play("--games 10", &folder.path("whole.sgf"));
    let shards = ["1", "2", "3"].map(|name| folder.path(name));
    for (index, file) in (1..).zip(&shards) {
        assert_eq!(play(&format!("--games 10 --shard {index}/3"), file)["games"], [4, 4, 2][index - 1]);
    }
    let merged = json(&["rate", &shards[2], &shards[0], &shards[1], &shards[0]]);
    assert_eq!((&merged["pairs"], &merged["endings"]), (&whole["pairs"], &whole["endings"]));
    assert_eq!(json(&["rate", &folder.path("whole.sgf")]), whole);
}

#[test]
fn games_from_other_programs_are_rated_by_their_names() {
    let folder = Folder::new();
    let games =
        "(;PB[A]PW[B]RE[B+1];B[hh])(;PB[B]PW[A]RE[W+T];B[hh])(;PB[B]PW[A]RE[0];B[hh])(;PB[A]PW[B];B[hh])";
    let file = folder.with("games.sgf", games);
    let pair = &json(&["rate", &file])["pairs"][0];
    assert_eq!((counts(pair), counts(&pair["without_forfeits"])), ([2, 1, 0], [1, 1, 0]));
    let warning = format!("warning: {file}: left out 1 game without a result or two different names\n");
    wuzi(&["rate", &file]).assert().success().stderr(warning);
    let crash = folder.with("crash.sgf", "(;PB[A]PW[B]RE[B+1]TE[the opponent crashed];B[hh])");
    assert_eq!(json(&["rate", &crash])["players"][1]["forfeits"]["crash"], 1);
    assert_refused(&["rate", &folder.with("empty.sgf", "")], &["no game to rate"]);
    assert_refused(&["rate", &folder.path("missing.sgf")], &["missing.sgf"]);
}

#[test]
fn an_opening_list_is_played_through_once_with_both_colours() {
    let folder = Folder::new();
    let (list, out) = (folder.with("openings.txt", "a11b10c1\r\n\r\n1,-2, 0,0,\r\n"), folder.path("out.sgf"));
    assert_eq!(json(&[words(MATCH), vec!["--openings", &list, "--out", &out]].concat())["games"], 4);
    for (game, start) in
        games_in(&out).iter().zip([";B[aa];W[bb];B[ck]", ";B[aa];W[bb];B[ck]", ";B[gd];W[ff]"])
    {
        assert!(game.contains(&format!("\n{start}")), "{game}");
    }
    let bad = folder.with("bad.txt", "a1\nh8h8\n");
    assert_refused(&[words(MATCH), vec!["--openings", &bad]].concat(), &["bad.txt", "line 2", "h8 is taken"]);
}

/// As after the judge of openings has been retrained.
#[test]
fn a_begun_pair_is_finished_on_the_opening_in_its_file() {
    let folder = Folder::new();
    let list = folder.with("list.txt", "a1k11a11");
    play(&format!("--openings {list}"), &folder.path("list.sgf"));
    play("--games 2", &folder.path("seed.sgf"));
    let [listed, seeded] = ["list.sgf", "seed.sgf"].map(|name| games_in(&folder.path(name)).remove(0));
    let description = |game: &str| game[game.find("EV[").unwrap()..game.find("RO[").unwrap()].to_owned();
    let file = folder.with("begun.sgf", listed.replace(&description(&listed), &description(&seeded)));
    assert_eq!(play("--games 4", &file)["openings"]["pairs"], 2);
    let is_listed = Vec::from_iter(games_in(&file).iter().map(|game| game.contains("\n;B[ak];W[ka];B[aa]")));
    assert_eq!(is_listed, [true, true, false, false]);
}

#[test]
fn openings_that_decide_are_pointed_out() {
    let folder = Folder::new();
    let won = String::from_iter((3..=10).map(|row| format!("d{row}a1e{row}k1f{row}a11g{row}k11\n")));
    let (list, out) = (folder.with("won.txt", won), folder.path("won.sgf"));
    let played = stdout(&[words(MATCH), vec!["--openings", &list, "--out", &out]].concat());
    for text in [played, stdout(&["rate", &out])] {
        assert!(text.contains("The openings decide: 8 of 8 pairs"), "{text}");
    }
    let expected = serde_json::json!({"pairs": 8, "split": 8, "split_by_chance": 4, "decide": true});
    assert_eq!(json(&["rate", &out])["openings"], expected);
    for opponent in [WEAK, STRONG] {
        assert!(!stdout(&["match", STRONG, opponent, "--games", "30"]).contains("decide"), "{opponent}");
    }
}
