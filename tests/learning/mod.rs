//! `selfplay`, `train` and `learn`, and the files that they write.

mod rounds;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::support::{assert_refused, json, stdout};

const PIECE: &str = "freestyle9-seed1-00000.games";

fn inside(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().into()
}

fn selfplay<'a>(out: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["selfplay", "--eval", "pattern", "--nodes", "100", "--size", "9", "--out", out], more].concat()
}

fn files_in(folder: &str) -> BTreeMap<String, Vec<u8>> {
    let read = |path: &Path| (path.file_name().unwrap().to_str().unwrap().into(), fs::read(path).unwrap());
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn with_games() -> (TempDir, String) {
    let folder = tempfile::tempdir().unwrap();
    let games = inside(&folder, "games");
    stdout(&selfplay(&games, &["--games", "40"]));
    (folder, games)
}

#[test]
fn resumed_and_sharded_runs_give_the_files_of_a_whole_one() {
    let folder = tempfile::tempdir().unwrap();
    let [whole, resumed, sharded] = ["whole", "resumed", "sharded"].map(|name| inside(&folder, name));
    assert_eq!(json(&selfplay(&whole, &["--games", "210", "--concurrency", "1"]))["games"], 210);
    assert_eq!(files_in(&whole).len(), 3);

    stdout(&selfplay(&resumed, &["--games", "130"]));
    assert_eq!(json(&selfplay(&resumed, &["--games", "210", "--concurrency", "3"]))["resumed"], 130);
    assert!(files_in(&resumed) == files_in(&whole));

    assert_eq!(json(&selfplay(&sharded, &["--games", "210", "--shard", "2/2"]))["games"], 100);
    stdout(&selfplay(&sharded, &["--games", "210", "--shard", "1/2"]));
    assert!(files_in(&sharded) == files_in(&whole));
}

#[test]
fn selfplay_never_replaces_other_games() {
    let (_folder, games) = with_games();
    let before = files_in(&games);
    assert_refused(&selfplay(&games, &["--depth", "2"]), &[PIECE, "another seed"]);
    stdout(&selfplay(&games, &["--games", "5"]));
    assert!(files_in(&games) == before);
}

#[test]
fn selfplay_refuses_what_it_cannot_repeat_or_play() {
    let folder = tempfile::tempdir().unwrap();
    let out = inside(&folder, "games");
    assert_refused(&selfplay(&out, &["--time", "1s"]), &["nodes or depth"]);
    assert_refused(&selfplay(&out, &["--threads", "2"]), &["--concurrency"]);
    assert_refused(&selfplay(&out, &["--shard", "3/2"]), &["I/N"]);
    assert_refused(&["selfplay", "--out", &out, "--size", "4"], &["5 to 22"]);
    assert!(!Path::new(&out).exists());
}

#[test]
fn trained_weights_load_into_their_own_evaluator_only() {
    let (folder, games) = with_games();
    for (name, other) in [("pattern", "nnue"), ("nnue", "pattern")] {
        let [out, plot] = [name, "loss.svg"].map(|name| inside(&folder, name));
        let train =
            ["train", &games, &games, "--eval", name, "--epochs", "2", "--out", &out, "--plot", &plot];
        let run = json(&train);
        assert_eq!((&run["games"], run["epochs"].as_array().unwrap().len()), (&40.into(), 2));
        assert!(fs::read_to_string(&plot).unwrap().contains("held out"));
        assert!(!Path::new(&format!("{out}.checkpoint")).exists());
        assert_refused(&train, &["--force"]);

        let score =
            |more: &[&str]| json(&[&["eval", "h8i9i7", "--eval", name], more].concat())["score"].clone();
        assert_ne!(score(&["--weights", &out]), score(&[]));
        assert_refused(
            &["eval", "--eval", other, "--weights", &out],
            &[&format!("not a file of {other} weights")],
        );
        fs::write(&out, &fs::read(&out).unwrap()[..500]).unwrap();
        assert_refused(&["eval", "--eval", name, "--weights", &out], &[&out, "cut short"]);
    }
}

#[test]
fn a_network_can_go_on_from_another() {
    let (folder, games) = with_games();
    let [first, second] = ["first", "second"].map(|name| inside(&folder, name));
    let train = ["train", &games, "--eval", "nnue", "--epochs", "1"];
    stdout(&[&train[..], &["--out", &first]].concat());
    stdout(&[&train[..], &["--weights", &first, "--rate", "0", "--out", &second]].concat());
    assert!(fs::read(&first).unwrap() == fs::read(&second).unwrap());
    assert_refused(&["train", &games, "--weights", &first], &["--eval nnue"]);
}

#[test]
fn merged_shards_score_their_mean() {
    let (folder, games) = with_games();
    let [one, two, mean] = ["one", "two", "mean"].map(|name| inside(&folder, name));
    for (shard, out) in [("1/2", &one), ("2/2", &two)] {
        stdout(&["train", &games, "--epochs", "3", "--rate", "0.05", "--shard", shard, "--out", out]);
    }
    stdout(&["train", "--merge", &one, &two, "--out", &mean]);
    let score = |file| {
        json(&["eval", "h8i9i8a1j8", "--move", "k8", "--eval", "pattern", "--weights", file])["score"]
            .as_i64()
            .unwrap()
    };
    assert_ne!(score(&one), score(&two));
    assert!((score(&one) + score(&two) - 2 * score(&mean)).abs() <= 3);
}

#[test]
fn train_names_the_file_that_it_cannot_use() {
    let (folder, games) = with_games();
    let (out, piece) = (inside(&folder, "weights"), format!("{games}/{PIECE}"));
    let refused = |input: &str, cause| assert_refused(&["train", input, "--out", &out], &[cause]);
    refused(&inside(&folder, "missing"), "missing");
    let whole = fs::read(&piece).unwrap();
    for (bytes, cause) in
        [(&whole[..whole.len() - 1], "cut short"), (b"(;GM[4])", "not a file of self-play games")]
    {
        fs::write(&piece, bytes).unwrap();
        refused(&games, cause);
        refused(&games, PIECE);
    }
    fs::remove_file(&piece).unwrap();
    refused(&games, "holds no games");
    stdout(&selfplay(&games, &["--games", "3"]));
    refused(&games, "too few");
    assert!(!Path::new(&out).exists());
}

#[test]
fn patterns_printed_weights_can_be_edited() {
    let folder = tempfile::tempdir().unwrap();
    let file = inside(&folder, "mine.toml");
    let eval = ["eval", "h8", "--eval", "pattern", "--weights", &file];
    let printed = stdout(&["weights", "pattern"]);
    fs::write(&file, &printed).unwrap();
    let built_in = json(&eval[..4])["score"].as_i64().unwrap();
    assert_eq!(json(&eval)["score"], built_in);

    let edit = |line: &str| {
        fs::write(&file, format!("evaluator = 'pattern'\nversion = 1\n[freestyle.initiative]\n{line}\n"))
            .unwrap()
    };
    let score_with = |weight: i64| {
        edit(&format!("'nothing against nothing' = {weight}"));
        json(&eval)["score"].as_i64().unwrap()
    };
    assert_eq!(score_with(500) - score_with(0), 500);
    edit("'nothing against nothing' = 0.5");
    assert_refused(&eval, &["nothing against nothing", "whole number"]);
    edit("luck = 1");
    assert_refused(&eval, &["unknown key", "luck"]);
}
