//! Each layer's gradient, against central differences.

use fastrand::Rng;
use wuzi_board::{Board, Rule};
use wuzi_evaluators::nnue::line::Grid;

use crate::learn::network::column::{Block, Channels, Column};
use crate::learn::network::graph::{Graph, Pass};
use crate::learn::network::position::Position;
use crate::learn::network::tensor::Prior;

/// Numbers from −1 to 1, the same for the same seed.
fn noise(seed: u64) -> impl Iterator<Item = f32> {
    let mut rng = Rng::with_seed(seed);
    std::iter::repeat_with(move || 2.0 * rng.f32() - 1.0)
}

fn lanes(columns: &mut [Column]) -> impl Iterator<Item = &mut f32> {
    columns.iter_mut().flatten().flat_map(|block: &mut Block| &mut block.0)
}

/// The derivatives of a random sum of the outputs: by the weights, and by two blocks of input, each along a
/// random direction. For each, it gives the one that is passed back and the one that is measured.
fn derivatives(layers: impl FnOnce(&mut Graph, &Channels) -> Channels) -> [(f64, f64); 2] {
    const STEP: f32 = 1e-3;
    let (mut graph, input) = Graph::new(&[], 2);
    let outputs = layers(&mut graph, &input).columns;
    let outputs = outputs[0]..outputs[0] + outputs.len();
    let board = Board::from_text(9, Rule::Freestyle, "e5d4e6b2f5c3a8").unwrap();
    let position = Position::new(&board, Grid::of(&board), board.near_cells());
    let dot = |numbers: &mut dyn Iterator<Item = &mut f32>, seed| {
        numbers.zip(noise(seed)).map(|(one, other)| f64::from(*one * other)).sum::<f64>()
    };
    let forward = |[of_weights, of_input]: [f32; 2]| {
        let moved = |seed, step: f32| noise(seed).zip(noise(seed + 1)).map(move |(at, way)| at + step * way);
        let (weights, mut pass) =
            (Vec::from_iter(moved(10, of_weights).take(graph.weights())), Pass::default());
        graph.forward(&position, &weights, &mut pass, |columns| {
            lanes(&mut columns[..2]).zip(moved(20, of_input)).for_each(|(lane, number)| *lane = number);
        });
        (weights, pass)
    };
    let sum = |steps| dot(&mut lanes(&mut forward(steps).1.columns[outputs.clone()]), 30);
    let measured = |steps: [f32; 2]| (sum(steps) - sum(steps.map(|it| -it))) / f64::from(2.0 * STEP);

    let ((weights, mut pass), mut by_weights) = (forward([0.0; 2]), vec![0.0; graph.weights()]);
    graph.backward(&position, &weights, &mut pass, &mut by_weights, |columns| {
        lanes(&mut columns[outputs.clone()]).zip(noise(30)).for_each(|(lane, number)| *lane = number);
    });
    [
        (dot(&mut by_weights.iter_mut(), 11), measured([STEP, 0.0])),
        (dot(&mut lanes(&mut pass.gradients[..2]), 21), measured([0.0, STEP])),
    ]
}

#[track_caller]
fn check(has_weights: bool, layers: impl FnOnce(&mut Graph, &Channels) -> Channels) {
    for ((passed, measured), matters) in derivatives(layers).into_iter().zip([has_weights, true]) {
        assert_eq!(measured.abs() > 0.02, matters, "{measured}");
        assert!((passed - measured).abs() <= 0.01 * measured.abs() + 0.002, "{passed}, not {measured}");
    }
}

#[test]
fn dense() {
    check(true, |graph, input| graph.dense("weights", input, 64, Prior::ZERO));
    check(true, |graph, input| graph.dense("weights", &input.at_threats(), 32, Prior::ZERO));
}

#[test]
fn biases_and_constants() {
    check(true, |graph, input| graph.biased("biases", input, Prior::ZERO));
    check(true, |graph, input| {
        let weights = graph.constants("weights", 32, Prior::ZERO);
        graph.dot(input, &weights)
    });
}

#[test]
fn convolutions() {
    check(true, |graph, input| graph.mix_rings("kernel", input));
    check(true, |graph, input| graph.mix_rays("kernel", input));
    check(true, |graph, input| graph.mix_rays("kernel", &input.at_threats()));
}

#[test]
fn pooling() {
    check(false, |graph, input| graph.pool(input, 2.0));
    check(false, |graph, input| graph.pool(&input.at_threats(), 2.0));
    check(false, |graph, input| graph.pool_regions(input, 2.0));
}

#[test]
fn clip() {
    check(false, |graph, input| graph.clip(input, -0.3, 0.6));
}

#[test]
fn sums_and_products() {
    check(false, |graph, input| graph.sum(&input.part(0..1), &input.part(1..2)));
    check(false, |graph, input| graph.product(&input.part(0..1), &input.part(1..2)));
    check(false, |graph, input| {
        let of_threats = graph.product(&input.at_threats(), input);
        graph.sum(input, &of_threats)
    });
}

#[test]
fn a_scaled_gradient_is_that_share_of_the_numerical_one() {
    let [_, (passed, measured)] = derivatives(|graph, input| graph.scale_gradient(input, 0.25));
    assert!((4.0 * passed - measured).abs() < 0.02 * measured.abs(), "{passed} and {measured}");
}
