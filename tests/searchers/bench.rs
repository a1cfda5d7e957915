use crate::support::{assert_refused, json};

/// A signature changes only when play does. If that was meant, put the new one here and say why in the commit.
const SIGNATURES: &[(&str, &str)] = &[
    ("lines,depth=4", "2618f9ab1f364ac8"),
    ("rays,depth=4", "5a621331140e940c"),
    ("points,depth=6", "a1edfed7c2b4c25f"),
    ("strings,depth=4", "cab04d5e08d72aaf"),
    ("pattern,nodes=20000", "bef994b2d7bb0be8"),
    ("nnue,nodes=20000", "3a7d24c5cfa7a5b2"),
    ("mix,depth=4", "3427cd465fdd261d"),
    (":uct,nodes=300", "561e55b7eea0dd91"),
    ("nnue:mcts,nodes=2000,hash=1", "8a4911cbe2920c96"),
];

#[test]
fn each_evaluator_plays_as_it_did() {
    for (player, signature) in SIGNATURES {
        assert_eq!(json(&["bench", "--eval", player])["signature"], *signature, "{player}");
    }
}

fn with_file<T>(contents: &str, run: impl FnOnce(&[&str]) -> T) -> T {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("list.tsv");
    std::fs::write(&path, contents).unwrap();
    run(&["bench", "--depth", "2", "--positions", path.to_str().unwrap()])
}

#[test]
fn a_file_of_positions_is_searched_line_by_line_under_each_rule() {
    let positions = [("h8i9", "freestyle"), ("h8a1i8o1j9a15j10o15", "renju"), ("h8", "freestyle")];
    let best = |(moves, rule)| json(&["best", moves, "--rule", rule, "--eval", "points", "--depth", "2"]);
    let mut nodes = positions.map(|position| best(position)["nodes"].as_u64().unwrap());
    nodes.sort();

    let bench = with_file(
        "\u{feff}# three\r\nH8 I9\t1\r\n\r\nh8a1i8o1j9a15j10o15\trenju\twin\r\n\"h8\" # last",
        json,
    );
    assert_eq!(bench["positions"], 3);
    assert_eq!(
        (&bench["nodes"], &bench["median_nodes"]),
        (&nodes.iter().sum::<u64>().into(), &nodes[1].into())
    );
}

#[test]
fn a_bad_file_is_refused_with_its_line() {
    with_file("h8\nh8h8\n", |args| assert_refused(args, &["list.tsv", "line 2", "h8"]));
    with_file("a1b1a2b2a3b3a4b4a5", |args| assert_refused(args, &["line 1", "over"]));
    with_file("# nothing\n", |args| assert_refused(args, &["no position"]));
    assert_refused(&["bench", "--positions", "missing.tsv"], &["missing.tsv"]);
    assert_refused(&["bench", "--size", "7"], &["built-in", "h8"]);
}
