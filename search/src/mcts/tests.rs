//! The search against exact values, and within its memory.

use fastrand::Rng;
use wuzi_board::{Board, Cell, CellSet};
use wuzi_evaluators::built_in;

use super::game::{Decided, Edge, Game};
use super::node::{EDGE_BYTES, NODE_BYTES, Node};
use super::position::Position;
use super::settings::{Flavour, Settings};
use super::simulation::Tree;
use super::typed::Typed;
use crate::trace::{self, Side, Tracer};

fn settings(options: &str, flavour: Flavour) -> Settings {
    Settings::read(&mut options.parse().unwrap(), flavour).unwrap()
}

fn random_tree(rng: &mut Rng, depth: u32) -> String {
    if depth == 0 {
        return rng.i32(-4..=4).to_string();
    }
    let children = (0..rng.u32(2..=3)).map(|_| {
        let depth = rng.u32(depth.saturating_sub(2)..depth);
        random_tree(rng, depth)
    });
    format!("({})", Vec::from_iter(children).join(" "))
}

#[test]
fn on_typed_trees_the_mean_and_the_line_converge_to_minimax() {
    let mut rng = Rng::with_seed(1);
    for round in 0..40 {
        let text = random_tree(&mut rng, 4);
        let (typed, root) = (text.parse::<trace::Tree>().unwrap(), [Side::Max, Side::Min][round % 2]);
        let minimax = Tracer::default().tree(&typed, root, false).unwrap().value;
        for flavour in [Flavour::UCT, Flavour::MCTS] {
            let mut game = Typed::new(&typed, root, 7);
            let mut tree = Tree::new(&mut game, Node::default(), &settings("c=1.4", flavour), 9);
            (0..30_000).for_each(|_| _ = tree.simulate(&mut game, 1));
            let best = tree.root.ranking()[0];
            assert_eq!(game.score_of(tree.root.children[best].mean()), minimax, "{text} {flavour:?}");
            let end =
                tree.root.line(best).iter().fold(0, |node, &place| typed.children(node)[place as usize]);
            assert_eq!(typed.leaf(end), Some(minimax), "{text} {flavour:?}");
        }
    }
}

#[test]
fn a_full_tree_is_pruned_and_keeps_its_counts() {
    assert!(size_of::<Node<Cell>>() + 32 <= NODE_BYTES && size_of::<Edge<u32>>() <= EDGE_BYTES);
    let board = Board::from_text(15, Default::default(), "h8i9i7g9").unwrap();
    let (mut evaluator, settings) = (built_in("pattern", &board).unwrap(), settings("hash=0", Flavour::MCTS));
    let mut game = Position::new(&board, &mut evaluator, settings, CellSet::EMPTY);
    let mut tree = Tree::new(&mut game, Node::default(), &settings, 100);
    for _ in 0..5000 {
        tree.simulate(&mut game, 1);
        assert!(tree.root.prune(0) <= settings.tree_bytes());
    }
    assert_eq!(tree.root.children.iter().map(|child| child.visits).sum::<u32>(), 5000);
}

#[test]
fn virtual_loss_sends_a_batch_to_different_leaves() {
    let typed = "((1 2 3)(4 5 6)(7 8 9))".parse().unwrap();
    let mut game = Typed::new(&typed, Side::Max, 0);
    let mut tree = Tree::new(&mut game, Node::default(), &settings("", Flavour::UCT), 9);
    assert_eq!(tree.simulate(&mut game, 8), 3, "the fourth would wait for a leaf of this batch");
    assert!(tree.root.children.iter().all(|child| child.visits == 1 && child.moves.len() == 3));
}

#[test]
fn an_untried_move_starts_from_its_position_and_gains_by_widening() {
    let moves = Box::new([Edge { action: 0, prior: 0.04 }]);
    let node = Node { visits: 100, wins: 40.0, moves, ..Node::default() };
    let first_play = |options| settings(options, Flavour::MCTS).formula.claims(&node).next().unwrap().mean;
    assert!((first_play("fpu=0.1,widening=0") - 0.5).abs() < 1e-6);
    assert!((first_play("fpu=0.1,widening=0.05") - 0.6).abs() < 1e-6);
}

#[test]
fn only_a_long_search_keeps_to_a_move_for_an_epoch() {
    let typed = "((5 5)(5 5))".parse().unwrap();
    let longest_runs = |options| {
        let mut game = Typed::new(&typed, Side::Max, 0);
        let mut tree = Tree::new(&mut game, Node::default(), &settings(options, Flavour::MCTS), 9);
        [0, 1].map(|_| {
            let moves = Vec::from_iter((0..1000).map(|_| (tree.select()[0], tree.simulate(&mut game, 1))));
            moves.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap()
        })
    };
    assert_eq!(longest_runs("epoch=0"), [1, 1]);
    let [short, long] = longest_runs("epoch=0.1");
    assert!(short == 1 && (50..=101).contains(&long), "{short} {long}");
}

#[test]
fn a_transposition_shares_the_result_that_the_tree_has_found() {
    let board = Board::from_text(15, Default::default(), "h8i9").unwrap();
    let mut evaluator = built_in("points", &board).unwrap();
    let mut game = Position::new(&board, &mut evaluator, settings("", Flavour::MCTS), CellSet::EMPTY);
    let [first, transposed, other] = [["i7", "g9", "j8"], ["j8", "g9", "i7"], ["g9", "i7", "j8"]]
        .map(|line| Vec::from_iter(line.map(|cell| cell.parse::<Cell>().unwrap())));
    assert_eq!(game.evaluate(std::slice::from_ref(&first))[0].decided, None);
    let result = Decided { is_win: true, plies: 7, proven: false };
    game.remember(&first, result);
    let leaves = game.evaluate(&[transposed, other]);
    assert_eq!((leaves[0].decided, leaves[0].value, leaves[1].decided), (Some(result), 1.0, None));
}
