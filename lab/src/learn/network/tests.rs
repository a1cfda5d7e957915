use std::ops::ControlFlow;

use wuzi_board::{Board, Rule, Symmetry};
use wuzi_evaluators::nnue::layout;
use wuzi_evaluators::{Appraisal, Evaluator, Score, ScoredMove};
use wuzi_search::{Player, Registry};

use super::*;
use crate::learn::Training;
use crate::learn::tests::{CORPUS, backprop, check_gradient, shaken};

const FIGHT: &str = "h8h9i8g9j7f10i6e6i7c3";

fn untrained(shape: Shape) -> Residual {
    Residual::new(shape, Weights::built_in(), None)
}

/// The value, and the sorted scores of the moves.
fn opinion(evaluator: &str, file: &[u8], board: &Board) -> (Appraisal, Vec<Score>) {
    let mut registry = Registry::default();
    registry.register("trial", "is on trial", Trial::new);
    let player = Player::default().with_evaluator(evaluator).with_weights(file);
    let mut evaluator = player.evaluator_for(&registry, board).unwrap();
    let mut moves = Vec::from_iter(board.near_cells().iter().map(ScoredMove::from));
    evaluator.score_moves(board, &mut moves);
    moves.sort_by_key(|it| it.score);
    (evaluator.appraise(board, -100_000, 100_000), moves.iter().map(|it| it.score).collect())
}

fn distance(one: &(Appraisal, Vec<Score>), other: &(Appraisal, Vec<Score>)) -> Score {
    one.1
        .iter()
        .zip(&other.1)
        .map(|(a, b)| (a - b).abs())
        .fold((one.0.score - other.0.score).abs(), Score::max)
}

#[test]
fn the_played_shapes_gradient_is_the_numerical_one() {
    let model = untrained(Shape::default());
    let learned = model.graph.tensors.iter().filter(|it| !["risk", "promise"].contains(&&it.name[..]));
    let tables = model.graph.weights()..shaken(&model, 0.0).len();
    // Rounding has no derivative.
    let unrounded = |parameters: &[f32]| {
        let (mut weights, own) = (model.weights(parameters), ..model.graph.weights());
        weights[own].copy_from_slice(&parameters[own]);
        weights
    };
    check_gradient(&model, unrounded, &Vec::from_iter(learned.map(|it| it.range.clone()).chain([tables])));
}

#[test]
fn sample_weights_change_the_gradient_and_not_the_printed_losses() {
    let [even, weighted] = [false, true].map(|weighs_samples| {
        let start =
            Pretrained { network: Network::built_in(), checksum: 0, is_frozen: false, weighs_samples };
        let model = Residual::new(Shape::default(), Weights::built_in(), Some(start));
        backprop(&model, &model.weights(&shaken(&model, 0.3)))
    });
    assert_eq!(even.0.mean(), weighted.0.mean());
    assert!(even.1 != weighted.1 && weighted.1.iter().all(|it| it.is_finite()));
}

#[test]
fn every_shape_is_blind_to_turns_and_mirrors() {
    let board = Board::from_text(15, Rule::Renju, FIGHT).unwrap();
    for &shape in Shape::ALL {
        let model = untrained(shape);
        let file = model.file(&shaken(&model, 0.3), &CORPUS);
        let first = opinion("trial", &file, &board);
        for symmetry in Symmetry::all() {
            assert!(
                distance(&first, &opinion("trial", &file, &board.transformed(symmetry))) <= 1,
                "{shape:?}"
            );
        }
    }
}

#[test]
fn the_built_in_network_on_trial_differs_only_by_rounding() {
    let (file, mut board) =
        (Network::built_in().to_bytes(), Board::from_text(15, Rule::Renju, FIGHT).unwrap());
    let mut rng = Rng::with_seed(1);
    // Until the threats fill more than two vectors.
    while board.forcing_cells().len() <= 64 {
        let [float, quantised] = ["trial", "nnue"].map(|name| opinion(name, &file, &board));
        assert!(distance(&float, &quantised) < 700, "{float:?} and {quantised:?}");
        for (one, other) in [(float.0.risk, quantised.0.risk), (float.0.promise, quantised.0.promise)] {
            assert!(one.abs_diff(other) <= 1 + one.unsigned_abs() / 16, "{one} and {other}");
        }
        board.make(rng.choice(Vec::from_iter(board.near_cells() - board.forcing_cells())).unwrap());
    }
}

#[test]
fn a_new_branch_changes_nothing_until_it_has_learned_and_the_rest_stays_frozen() {
    let trunk = untrained(Shape::ALL[0]);
    let start = Network::from_bytes(&trunk.file(&shaken(&trunk, 0.1), &CORPUS)).unwrap();
    let loss_of = |shape| {
        let training = Training::extending(&start.to_bytes(), shape).unwrap();
        let model = Residual::new(shape, training.tables, training.start);
        backprop(&model, &model.weights(&shaken(&model, 0.0))).0.total()
    };
    for &shape in &Shape::ALL[1..] {
        assert!((loss_of(shape) - loss_of(Shape::ALL[0])).abs() < 1e-3, "{shape:?}");

        let training = Training { epochs: 1, ..Training::extending(&start.to_bytes(), shape).unwrap() };
        let file =
            training.in_memory(&CORPUS, &mut |_, _| ControlFlow::Continue(())).unwrap().unwrap().weights;
        let network = Network::from_bytes(&file).unwrap();
        assert_eq!((network.shape(), network.tables()), (shape.name(), start.tables()));
        assert!(
            ["lines", "hidden.weights"].iter().all(|name| network.unrounded(name) == start.unrounded(name))
        );
        assert!(network.unrounded("hidden.branch").unwrap().iter().any(|&it| it != 0.0), "{shape:?}");

        assert_eq!(Training::continuing(&file).unwrap().shape.name(), shape.name());

        let player = Player::default().with_evaluator("nnue").with_weights(file);
        match player.evaluator_for(&Registry::default(), &Board::new(15, Rule::Renju).unwrap()) {
            Ok(_) => assert_eq!(shape.name(), layout::SHAPE),
            Err(refusal) => assert!(refusal.to_string().contains(&format!("the shape {},", shape.name()))),
        }
    }
}

#[test]
fn an_earlier_checkpoint_keeps_all_that_it_has_and_the_rest_starts_afresh() {
    let model = untrained(Shape::named(upgrade::SHAPE).unwrap());
    let (count, own) = (shaken(&model, 0.0).len(), model.graph.weights());
    let migrated = |version, stored: usize| {
        let mut today = vec![-1.0; count];
        model.migrate(version, &Vec::from_iter((1..=stored).map(|it| it as f32)), &mut today).map(|()| today)
    };
    let tensor = |all: &[f32], name| {
        all[model.graph.tensors.iter().find(|it| it.name == name).unwrap().range.clone()].to_vec()
    };

    let first_count = (layout::BIAS + 1) * 16 + 2 * (32 + layout::CONTEXTS) * 32 + 32;
    let first = migrated(1, first_count).unwrap();
    assert_eq!(first.iter().filter(|&&it| it > 0.0).count(), first_count);
    assert_eq!(
        [first[7], tensor(&first, "kernel")[0], tensor(&first, "value")[31]],
        [8.0, -1.0, first_count as f32]
    );

    let second_count = own - 2 * layout::UNITS;
    let third_count = second_count + count - own;
    for (version, stored, last) in [(2, second_count, -1.0), (3, third_count, third_count as f32)] {
        let later = migrated(version, stored).unwrap();
        assert_eq!([tensor(&later, "value")[95], tensor(&later, "risk")[0]], [second_count as f32, -1.0]);
        assert_eq!(later[count - 1], last);
    }
    assert_eq!(migrated(4, count).unwrap()[count - 1], count as f32);
    assert!([9, count - 1, count + 1].iter().all(|&stored| migrated(4, stored).is_none()));
}
