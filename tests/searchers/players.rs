//! One spec names a player, wherever it is given.

use wuzi::Registry;
use wuzi::api::Best;
use wuzi::board::Board;
use wuzi::evaluators::built_in;
use wuzi::evaluators::conformance::{Conformance, snapshot};
use wuzi::search::{SearcherKind, Stop};

use crate::support::{assert_refused, json, stdout};

fn registry_with(name: &str) -> Registry {
    let mut registry = Registry::default();
    registry.register(name, "is points by another name", |setup| {
        built_in("points", &Board::new(setup.size(), setup.rule()).unwrap())
    });
    registry
}

fn resolved(registry: &Registry, word: &str) -> String {
    registry.resolve(&word.parse().unwrap()).unwrap().to_string()
}

#[test]
fn a_level_stands_wherever_a_player_does_and_its_options_can_be_changed() {
    let nodes = |player: &[&str]| json(&[&["best", "h8i9i7", "--player"], player].concat())["nodes"].clone();
    assert_eq!(nodes(&["hard"]), nodes(&["points,width=10,depth=6"]));
    assert_eq!(nodes(&["HARD", "--depth", "2"]), nodes(&["medium"]));
    assert_eq!(json(&["trace", "h8i9", "--eval", "medium"])["depth"], 2);
    assert_eq!(json(&["bench", "--eval", "easy"])["player"], "points:greedy");

    let result = |a, b| json(&["match", a, b, "--games", "4"])["pairs"][0].clone();
    let (levels, words) = (result("easy", "medium"), result("points:greedy", "points,width=10,depth=2"));
    assert_eq!((&levels["a"], &levels["game_pairs"]), (&"easy".into(), &words["game_pairs"]));
}

#[test]
fn an_evaluator_wins_over_a_level_of_its_name() {
    assert_eq!(resolved(&Registry::default(), "expert"), "pattern:pvs,nodes=10000");
    assert_eq!(resolved(&registry_with("expert"), "expert"), "expert:alphabeta");
}

#[test]
fn a_plug_in_chooses_its_default_searcher() {
    let mut registry = registry_with("mine");
    registry.set_usual_searcher("mine", SearcherKind::Greedy);
    assert_eq!([resolved(&registry, "mine"), resolved(&registry, "mine:pvs")], ["mine:greedy", "mine:pvs"]);
    let found =
        Best::new(Board::default(), "mine".parse().unwrap()).ask(&registry, &Stop::default(), &mut |_| {});
    assert_eq!(found.unwrap().report.depth(), 1);
}

#[test]
fn a_match_gives_a_flag_to_each_player_that_takes_it_and_has_not_set_it() {
    let nodes = |args: &[&str]| {
        let answer = json(&[&["match", "--depth", "2", "--games", "2", "--size", "9"], args].concat());
        Vec::from_iter(answer["players"].as_array().unwrap().iter().map(|it| it["nodes_per_move"].clone()))
    };
    assert_eq!(
        nodes(&["points", "rays,width=5", "lines:greedy", "--width", "3"]),
        nodes(&["points,width=3", "rays,width=5", "lines:greedy"])
    );
    assert_eq!(
        nodes(&["points", "rays:minimax", "--search", "greedy"]),
        nodes(&["points:greedy", "rays:minimax"])
    );
    assert!(
        stdout(&["match", "lines", "rays", "--depth", "1", "--games", "2", "--width", "3"])
            .contains("width=3")
    );
    assert_refused(&["match", "pattern", "nnue", "--width", "3"], &["width", "pattern:pvs"]);
    assert_refused(&["match", "points", "rays", "--width", "0"], &["width", "'0'"]);
}

#[test]
fn the_conformance_kit_takes_a_weights_file() {
    let folder = tempfile::tempdir().unwrap();
    let (registry, path) = (Registry::default(), folder.path().join("mine.toml"));
    std::fs::write(&path, stdout(&["weights", "points"]).replace("\nopen_two = 100", "\nopen_two = 123"))
        .unwrap();
    let word = format!("points,weights={}", path.display());
    assert!(snapshot(&registry, &word).unwrap().contains("x 123"));
    Conformance::of(&registry, &word).with_sizes([7]).check().unwrap();
    assert!(
        registry.evaluator_for(&word, &Board::default()).is_err(),
        "this one may be given a stranger's word"
    );
}

#[test]
fn help_groups_every_command_and_lists_the_evaluators() {
    let (help, script) = (stdout(&["--help"]), stdout(&["completions", "fish"]));
    let offered = script.lines().filter(|line| line.contains("__fish_wuzi_needs_command\" -f -a"));
    let commands =
        Vec::from_iter(offered.filter_map(|line| line.split('"').nth(3)).filter(|&it| it != "help"));
    assert!(commands.contains(&"learn"));
    for command in commands {
        assert!(help.contains(&format!("\n  {command} ")), "{command} is in no group");
    }
    for (args, name) in
        [(["best", "--help"], "nnue"), (["match", "--help"], "rays"), (["help", "eval"], "lines")]
    {
        assert!(stdout(&args).contains(Registry::default().summary(name).unwrap()), "{args:?}");
    }
}
