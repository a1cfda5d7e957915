use wuzi_board::record::NodeId;
use wuzi_board::record::limits::{MAX_BYTES, MAX_DEPTH, MAX_GAMES};

use crate::{game, played, refusal};

#[test]
fn a_tree_nested_100_000_deep_needs_next_to_no_stack() {
    const DEPTH: usize = 100_000;
    let work = || {
        let file = format!("(;B[hh]{}{})", "(;C[x]".repeat(DEPTH), ")(;W[aa])".repeat(DEPTH));
        let copy = game(game(file).clone().to_sgf());
        assert_eq!((copy.nodes().len(), played(&copy).as_str()), (2 * DEPTH + 2, "h8"));
        let deepest = copy.nodes().nth(DEPTH + 1).unwrap();
        assert_eq!(copy.line_to(deepest).board().ply(), 1);
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(work).unwrap().join().unwrap();
}

#[test]
fn a_node_may_be_wide() {
    let properties: String = (0..100_000).map(|n| format!("X{n}[]C[]")).collect();
    let copy = game(game(format!("(;{properties}{})", "(;B[hh])".repeat(100_000))).to_sgf());
    assert_eq!(copy.children(NodeId::ROOT).count(), 100_000);
}

#[test]
fn files_past_a_limit_are_refused() {
    assert!(refusal(vec![b' '; MAX_BYTES + 1]).contains("64 MiB"));
    assert!(refusal(format!("(;{}", "(".repeat(MAX_DEPTH + 1))).contains("1000000 nested variations"));
    assert!(refusal("(;)".repeat(MAX_GAMES + 1)).contains("1000000 games"));
}
