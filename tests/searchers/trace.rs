use serde_json::{Value, json};
use wuzi::search::trace::{Bound, Node, Side, Tracer, Tree, View};

use super::MIDDLEGAME;
use crate::support::{assert_refused, json, stdout};

const TEXTBOOK: &str = "((((3 17)(2 12))((15)(25 0)))(((2 5)(3))((2 14))))";

fn events<'a>(trace: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    trace["events"].as_array().unwrap().iter().filter(move |event| event["event"] == kind)
}

fn walk(node: &Node) -> Vec<&Node> {
    [node].into_iter().chain(node.children.iter().flat_map(walk)).collect()
}

#[test]
fn the_textbook_tree_gives_3_from_6_of_its_12_leaves() {
    let trace = json(&["trace", "--tree", TEXTBOOK]);
    assert_eq!((&trace["value"], &trace["leaves"]), (&json!(3), &json!(6)));
    assert_eq!(
        events(&trace, "leaf").map(|it| it["value"].clone()).collect::<Vec<_>>(),
        [3, 17, 2, 15, 2, 3]
    );
    let causes: Vec<Value> = events(&trace, "cutoff").map(|it| json!([it["alpha"], it["beta"]])).collect();
    assert_eq!(json!(causes), json!([[3, 2], [15, 3], [3, 2], [3, 3]]));
    assert_eq!(json(&["trace", "--tree", TEXTBOOK, "--search", "minimax"])["leaves"], 12);
}

#[test]
fn the_negamax_view_turns_the_numbers_at_min() {
    let trace = json(&["trace", "--tree", "((3 17)(2 12))", "--view", "negamax"]);
    let second = &trace["tree"]["children"][1];
    let numbers = ["value", "bound", "alpha", "beta"].map(|field| second[field].clone());
    assert_eq!(json!(numbers), json!([-2, "lower", null, -3]));
}

/// A random uneven tree. Each node's true value is added to `values`, parents first.
fn random_tree(random: &mut fastrand::Rng, side: Side, levels: u32, values: &mut Vec<i32>) -> String {
    let id = values.len();
    values.push(random.i32(-4..=4));
    if levels == 0 || random.u8(..5) == 0 {
        return values[id].to_string();
    }
    let (mut texts, mut choices) = (Vec::new(), Vec::new());
    for _ in 0..random.u8(1..=3) {
        let child = values.len();
        texts.push(random_tree(random, !side, levels - 1, values));
        choices.push(values[child]);
    }
    choices.sort();
    values[id] = choices[if side == Side::Max { choices.len() - 1 } else { 0 }];
    format!("({})", texts.join(" "))
}

#[test]
fn every_value_and_bound_in_a_random_tree_is_true() {
    for seed in 0..400 {
        let (root, mut values) = ([Side::Max, Side::Min][seed as usize % 2], Vec::new());
        let text = random_tree(&mut fastrand::Rng::with_seed(seed), root, 5, &mut values);
        let tracer = Tracer::default().with_max_nodes(1000);
        let trace = tracer.tree(&text.parse().unwrap(), root, true).unwrap();
        let negamax = tracer.with_view(View::Negamax).tree(&text.parse().unwrap(), root, true).unwrap();
        assert_eq!((trace.value, walk(&trace.tree).len()), (values[0], values.len()), "{text}");
        for (id, (node, turned)) in walk(&trace.tree).into_iter().zip(walk(&negamax.tree)).enumerate() {
            let is_true = |value| match node.bound {
                Bound::Exact => values[id] == value,
                Bound::Lower => values[id] >= value,
                Bound::Upper => values[id] <= value,
            };
            assert!(node.id == id && node.value.is_none_or(is_true), "node {id} of {text}");
            assert_eq!(
                turned.value,
                node.value.map(|value| if node.side == Side::Min { -value } else { value })
            );
        }
    }
}

#[test]
fn a_tree_is_read_as_people_paste_it() {
    let plain: Tree = "((3 -17)(2))".parse().unwrap();
    for pasted in ["[[3, -17], [2]]", "（（３，−17）（+2））", " (\n(3\t-17) (2)\n) "] {
        assert_eq!(pasted.parse::<Tree>().unwrap(), plain, "{pasted}");
    }
    assert_eq!(json(&["trace", "--tree", "(5 (1 9) -2)", "--root", "min"])["value"], -2);
}

#[test]
fn bad_trees_and_idle_flags_are_refused() {
    let deep = "(".repeat(10_000);
    for (tree, cause) in [
        ("", "empty"),
        ("((3 17)", "never closed"),
        ("(3))", "character 4"),
        ("(3 ())", "empty"),
        ("(3 1.5)", "1.5"),
        ("(-2147483648)", "whole number"),
        ("(1)(2)", "second tree"),
        (&deep, "50 levels"),
    ] {
        assert_refused(&["trace", "--tree", tree], &[cause]);
    }
    assert_refused(&["trace", "h8", "--tree", "(1)"], &["--tree"]);
    assert_refused(&["trace", "--tree", "(1)", "--rule", "renju"], &["--rule"]);
    assert_refused(&["trace", "--tree", "(1)", "--depth", "2"], &["depth"]);
    assert_refused(&["trace", "h8", "--root", "min"], &["--tree"]);
    assert_refused(&["trace", "h8", "--search", "pvs"], &["minimax, alphabeta, uct or mcts"]);
    assert_refused(&["trace", "h8", "--time", "1s"], &["time", "depth"]);
    assert_refused(&["trace", "a1b1a2b2a3b3a4b4a5"], &["over"]);
}

#[test]
fn the_bound_drops_whole_plies_and_leaves_the_search_alone() {
    let trace = |limit| json(&["trace", MIDDLEGAME, "--width", "4", "--max-nodes", limit]);
    let (whole, top) = (trace("100000"), trace("5"));
    assert_eq!(
        (&whole["truncated"], &top["truncated"], &top["plies_shown"]),
        (&json!(false), &json!(true), &json!(1))
    );
    assert_eq!(events(&top, "enter").count(), 5);
    for (kind, count) in [
        ("enter", "nodes"),
        ("leaf", "leaves"),
        ("kill", "kills"),
        ("hash", "hash_hits"),
        ("cutoff", "cutoffs"),
    ] {
        assert_eq!(whole[count], events(&whole, kind).count());
        assert!(whole[count] == top[count] && top[count] != 0, "{count}");
    }
    assert_eq!(events(&trace("1"), "enter").count(), 1);
}

#[test]
fn savings_go_from_minimax_to_the_search_that_plays() {
    let position = ["h8i9i7g9", "--depth", "3", "--eval", "points"];
    let table = json(&[&["trace", "--savings"], &position[..]].concat());
    let rows = table["savings"].as_array().unwrap();
    let column = |field: &str| rows.iter().map(|row| row[field].clone()).collect::<Vec<_>>();
    assert_eq!(column("step"), ["minimax", "pruning", "ordering", "width", "kills", "hash"]);
    assert!(rows[..4].is_sorted_by(|a, b| a["nodes"].as_u64() > b["nodes"].as_u64()));
    assert!(rows[..3].iter().all(|row| row["value"] == rows[0]["value"]));
    assert_eq!(rows[5]["nodes"], json(&[&["best"], &position[..]].concat())["nodes"]);

    let text = stdout(&["trace", "h8i9", "--savings", "--nodes", "10000", "--kill", "off"]);
    assert!(text.contains("over 10,000") && !text.contains("kills"), "{text}");
}

#[test]
fn the_picture_has_a_box_for_every_node_and_a_cross_for_every_cutoff() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("tree.svg");
    stdout(&["trace", "--tree", TEXTBOOK, "--svg", path.to_str().unwrap()]);
    let picture = std::fs::read_to_string(path).unwrap();
    assert_eq!((picture.matches(" rx=").count(), picture.matches("≥ β").count()), (26, 4));
}
