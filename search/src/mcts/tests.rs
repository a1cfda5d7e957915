//! The search against exact values, and within its memory.

use fastrand::Rng;
use wuzi_board::{Board, CellSet};
use wuzi_evaluators::built_in;

use super::game::Edge;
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
            let (mut game, formula) = (Typed::new(&typed, root, 7), settings("c=1.4", flavour).formula);
            let mut tree = Tree::new(&mut game, Node::default(), formula, 9, 1 << 20);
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
    assert!(size_of::<Node<wuzi_board::Cell>>() + 32 <= NODE_BYTES && size_of::<Edge<u32>>() <= EDGE_BYTES);
    let board = Board::from_text(15, Default::default(), "h8i9i7g9").unwrap();
    let (mut evaluator, settings) = (built_in("pattern", &board).unwrap(), settings("hash=0", Flavour::MCTS));
    let mut game = Position::new(&board, &mut evaluator, settings, CellSet::EMPTY);
    let mut tree = Tree::new(&mut game, Node::default(), settings.formula, 100, settings.max_bytes());
    for _ in 0..5000 {
        tree.simulate(&mut game, 1);
        assert!(tree.root.prune(0) <= settings.max_bytes());
    }
    assert_eq!(tree.root.children.iter().map(|child| child.visits).sum::<u32>(), 5000);
}

#[test]
fn virtual_loss_sends_a_batch_to_different_leaves() {
    let typed = "((1 2 3)(4 5 6)(7 8 9))".parse().unwrap();
    let mut game = Typed::new(&typed, Side::Max, 0);
    let mut tree = Tree::new(&mut game, Node::default(), settings("", Flavour::UCT).formula, 9, 1 << 20);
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
