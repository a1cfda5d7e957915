//! No command destroys what the user made.

use std::fs::read_to_string;

use super::Folder;
use crate::support::{assert_refused, stdout};

const GAME: &str = "(;PB[Ann];B[hh];W[ii]C[my notes];B[hi])";
const DRAWING: [&[&str]; 4] = [&["show"], &["eval"], &["compare"], &["trace", "--depth", "1"]];

#[test]
fn a_picture_replaces_a_picture_and_anything_else_only_by_force() {
    for command in DRAWING {
        let folder = Folder::new();
        let (picture, game) = (folder.file("empty.svg", ""), folder.file("game.sgf", GAME));
        let draw = |file, more: &[&'static str]| [command, &["h8", "--svg", file], more].concat();
        stdout(&draw(&picture, &[]));
        stdout(&draw(&picture, &[]));
        assert_refused(&draw(&game, &[]), &["game.sgf", "no picture", "--force"]);
        assert_eq!(read_to_string(&game).unwrap(), GAME);
        stdout(&draw(&game, &["--force"]));
        assert_eq!(read_to_string(&game).unwrap(), read_to_string(&picture).unwrap());

        let png = folder.path("board.PNG");
        assert_refused(&draw(&png, &["--force"]), &["board.PNG", ".svg"]);
        assert!(!std::path::Path::new(&png).exists());
    }
}

#[test]
fn a_drawing_that_a_person_made_or_changed_is_kept() {
    let folder = Folder::new();
    let picture = folder.path("board.svg");
    stdout(&["show", "h8", "--svg", &picture]);
    let drawn = read_to_string(&picture).unwrap();
    let own = r#"<svg xmlns="http://www.w3.org/2000/svg"><title>mine</title></svg>"#;
    for drawing in [own, &drawn.replace("</svg>", "<text>look here</text></svg>")] {
        assert_refused(&["show", "--svg", &folder.file("slide.svg", drawing)], &["slide.svg", "--force"]);
        assert_eq!(read_to_string(folder.path("slide.svg")).unwrap(), drawing);
    }
    let unsealed = &drawn[..drawn.rfind("<!--").unwrap()];
    for ours in [&drawn.replace('\n', "\r\n"), unsealed] {
        stdout(&["show", "--svg", &folder.file("slide.svg", ours)]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn an_output_is_tried_before_the_work() {
    // Not even root can make a file in /proc.
    for command in [
        &["tune", "points", "--time", "1h", "--out", "/proc/tuned.toml"][..],
        &["review", "h8i9", "--time", "1h", "--out", "/proc/reviewed.sgf"],
        &["match", "lines", "rays", "--games", "1000000", "--csv", "/proc/ratings.csv"],
        &["disagree", "lines", "rays", "--count", "100", "--svg", "/proc/finds.svg"],
    ] {
        assert_refused(command, &["cannot write /proc/"]);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_result_that_cannot_be_saved_is_still_given() {
    let folder = Folder::new();
    let command = ["tune", "points", "--games", "8", "--match-games", "2", "--force", "--out", "/dev/full"];
    let run = crate::support::wuzi(&command).env("TMPDIR", folder.0.path()).assert().code(1);
    let [out, errors] =
        [&run.get_output().stdout, &run.get_output().stderr].map(|it| String::from_utf8_lossy(it));
    let rescued = folder.0.path().read_dir().unwrap().next().unwrap().unwrap().path();
    assert!(out.contains("open_three") && errors.contains(rescued.to_str().unwrap()), "{out}{errors}");
    stdout(&["eval", "h8", "--weights", rescued.to_str().unwrap()]);
}

#[test]
fn no_output_is_an_input_under_any_name() {
    let folder = Folder::new();
    let (game, link) = (folder.file("game.sgf", GAME), folder.path("link.sgf"));
    std::fs::hard_link(&game, &link).unwrap();
    for out in [&game, &link, &folder.path("./game.sgf")] {
        let drawn = DRAWING.map(|command| [command, &[&game, "--svg", out]].concat());
        let written = [
            vec!["convert", &game, out],
            vec!["solve", &game, "--proof", out],
            vec!["review", &game, "--out", out],
        ];
        for command in drawn.into_iter().chain(written) {
            assert_refused(&[command, vec!["--force"]].concat(), &["is read by this command"]);
        }
    }
    assert_eq!(read_to_string(&game).unwrap(), GAME);
}

#[test]
fn weights_and_openings_are_inputs_too() {
    let folder = Folder::new();
    let toml = stdout(&["weights", "points"]);
    let (weights, openings) = (folder.file("mine", &toml), folder.file("openings", "h8"));
    let player = format!("points,weights={weights}");
    for command in [
        &["eval", "--weights", &weights, "--svg", &weights][..],
        &["compare", "--eval", &player, "--svg", &weights],
        &["play", "--white", &player, "--save", &weights],
        &["match", &player, "rays", "--log", &weights],
        &["match", "lines", "rays", "--openings", &openings, "--log", &openings],
        &["train", "--eval", "nnue", "--tables", &weights, "--out", &weights],
        &["train", "--merge", &weights, &openings, "--out", &weights],
    ] {
        assert_refused(&[command, &["--force"]].concat(), &["is read by this command"]);
    }
    assert_refused(&["match", "lines", "rays", "--log", &weights], &["no log", "--force"]);
    assert_eq!((read_to_string(&weights).unwrap(), read_to_string(&openings).unwrap()), (toml, "h8".into()));
}

#[test]
fn no_output_is_another_output() {
    let folder = Folder::new();
    let [out, alias, checkpoint] = ["w", "./w", "w.checkpoint"].map(|name| folder.path(name));
    for command in [
        &["train", "--out", &out, "--plot", &alias][..],
        &["train", "--out", &out, "--plot", &checkpoint],
        &["match", "lines", "rays", "--out", &out, "--log", &alias],
    ] {
        assert_refused(command, &["is written twice"]);
    }
    assert_refused(&["train", "--out", &folder.path("a.games"), "--force"], &["self-play games"]);
    assert_eq!(folder.0.path().read_dir().unwrap().count(), 0);
}
