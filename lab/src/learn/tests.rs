use std::ops::{ControlFlow, Range};
use std::sync::LazyLock;

use fastrand::Rng;
use wuzi_board::Rule;
use wuzi_evaluators::pattern::Weights;
use wuzi_evaluators::{Evaluator, ScoredMove};
use wuzi_search::{Player, Registry, Stop};

use super::game::{Choice, Game};
use super::model::{Losses, Model};
use super::network::Residual;
use super::tables::Tables;
use super::*;

const LAMBDA: f32 = 0.5;

pub(super) static CORPUS: LazyLock<Corpus> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    for &rule in Rule::ALL {
        let run =
            SelfPlay { rule, size: 11, games: 30, ..SelfPlay::new("pattern,nodes=300".parse().unwrap()) };
        run.run(&Registry::default(), folder.path(), |_| {}).unwrap();
    }
    Corpus::read(&[folder.path()]).unwrap()
});

/// One game of each rule.
fn games() -> impl Iterator<Item = &'static Game> {
    Rule::ALL
        .iter()
        .map(|&rule| CORPUS.all().find(|game| game.rule == rule && game.steps.len() > 20).unwrap())
}

/// The start, shaken so that no parameter is zero.
pub(super) fn shaken(model: &dyn Model, spread: f32) -> Vec<f32> {
    let mut rng = Rng::with_seed(2);
    let mut parameters: Vec<f32> =
        model.initial(&mut rng).iter().map(|(start, _)| start + spread * (rng.f32() - 0.5)).collect();
    model.constrain(&mut parameters);
    parameters
}

pub(super) fn backprop(model: &dyn Model, weights: &[f32]) -> (Losses, Vec<f32>) {
    let (mut losses, mut gradients) = (Losses::default(), vec![0.0; weights.len()]);
    games().for_each(|game| losses += model.backprop(weights, game, LAMBDA, &mut gradients));
    (losses, model.by_parameters(&gradients))
}

/// Compares the steepest gradients of each group of parameters with central differences.
pub(super) fn check_gradient(
    model: &dyn Model,
    weights: impl Fn(&[f32]) -> Vec<f32>,
    groups: &[Range<usize>],
) {
    const STEP: f32 = 2e-4;
    let parameters = shaken(model, 0.05);
    let (_, gradient) = backprop(model, &weights(&parameters));
    for group in groups {
        let mut indexes: Vec<usize> = group.clone().collect();
        indexes.sort_by(|&a, &b| gradient[b].abs().total_cmp(&gradient[a].abs()));
        for &index in &indexes[..4] {
            let loss_at = |step: f32| {
                let mut moved = parameters.clone();
                moved[index] += step;
                backprop(model, &weights(&moved)).0.total()
            };
            let (numeric, derivative) =
                ((loss_at(STEP) - loss_at(-STEP)) / f64::from(2.0 * STEP), f64::from(gradient[index]));
            assert!(derivative.abs() > 0.01, "{group:?} learns nothing");
            assert!(
                (numeric - derivative).abs() < 0.03 * derivative.abs() + 0.01,
                "{index} in {group:?}: {derivative}, not {numeric}"
            );
        }
    }
}

#[test]
fn the_tables_gradient_is_the_numerical_one() {
    let model = Tables::new();
    let count = shaken(&model, 0.0).len();
    // The parameters that all perspectives share for values come first, and then those for moves.
    check_gradient(&model, |it| model.weights(it), &[0..count / 5, count / 5..count / 2, count / 2..count]);
}

/// What `Model::backprop` measures, but from the scores of the evaluator that plays.
fn losses_of_evaluator(name: &str, file: Vec<u8>) -> Losses {
    let (player, mut losses) = (name.parse::<Player>().unwrap().with_weights(file), Losses::default());
    for game in games() {
        let mut board = game.start();
        let mut evaluator = player.evaluator_for(&Registry::default(), &board).unwrap();
        for (step, points) in game.steps.iter().zip(game.targets(LAMBDA)) {
            let target = step.target(&board, points);
            if let Some(points) = target.points {
                losses.add_value(evaluator.evaluate(&board) as f32 / 1000.0, points);
            }
            if let Some(Choice { cells, best }) = target.choice {
                let mut moves: Vec<ScoredMove> = cells.iter().map(ScoredMove::from).collect();
                evaluator.score_moves(&board, &mut moves);
                losses.add_choice(
                    &mut moves.iter().map(|it| it.score as f32 / 1000.0).collect::<Vec<_>>(),
                    best,
                );
            }
            board.make(step.played());
            evaluator.make(&board, step.played());
        }
    }
    losses
}

#[test]
fn the_quantised_evaluators_agree_with_the_float_models() {
    let models: [(&str, &dyn Model); 2] =
        [("pattern", &Tables::new()), ("nnue", &Residual::new(Shape::default(), Weights::built_in(), None))];
    for (name, model) in models {
        let parameters = shaken(model, 0.2);
        let loss = |parameters: &[f32]| backprop(model, &model.weights(parameters)).0.mean();
        let (float, untrained) = (loss(&parameters), loss(&vec![0.0; parameters.len()]));
        let quantised = losses_of_evaluator(name, model.file(&parameters, &CORPUS)).mean();
        let agrees = |part: fn(&Loss) -> f64| {
            (part(&quantised) - part(&float)).abs() < 0.1 * (part(&untrained) - part(&float)).abs()
        };
        assert!(
            agrees(|loss| loss.value) && agrees(|loss| loss.moves),
            "{name}: {quantised:?}, {float:?}, {untrained:?}"
        );
    }
}

fn train(
    training: &Training,
    checkpoint: &std::path::Path,
    epochs: usize,
) -> Result<Option<Trained>, LearnError> {
    training.run(&CORPUS, checkpoint, |it| {
        if it.epochs.len() < epochs { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })
}

#[test]
fn training_lowers_the_loss_and_resumes_to_the_same_weights() {
    for student in [Student::Pattern, Student::Nnue] {
        let (folder, training) =
            (tempfile::tempdir().unwrap(), Training { epochs: 4, ..Training::new(student) });
        let whole = train(&training, &folder.path().join("whole"), 4).unwrap().unwrap();
        let (first, last) = (whole.epochs[0].training, whole.epochs[3].training);
        assert!(last.value < first.value && last.moves < first.moves, "{first:?} to {last:?}");

        let checkpoint = folder.path().join("broken");
        assert!(train(&training, &checkpoint, 2).unwrap().is_none());
        let other = train(&Training { seed: 9, ..training.clone() }, &checkpoint, 4).unwrap_err();
        assert!(other.to_string().contains("belongs to another run"), "{other}");
        assert!(train(&training, &checkpoint, 4).unwrap().unwrap().weights == whole.weights);
    }
}

#[test]
fn a_second_run_cannot_write_the_files_of_one_at_work() {
    let (folder, registry) = (tempfile::tempdir().unwrap(), Registry::default());
    let assert_busy = |error: LearnError| assert!(error.to_string().contains("another run"), "{error}");
    let run = |player: &str| SelfPlay { size: 9, games: 2, ..SelfPlay::new(player.parse().unwrap()) };
    let intrude = |_| assert_busy(run("rays:greedy").run(&registry, folder.path(), |_| {}).unwrap_err());
    assert_eq!(run("points:greedy").run(&registry, folder.path(), intrude).unwrap().games, 2);

    let (checkpoint, training) = (folder.path().join("state"), Training::new(Student::Pattern));
    let first = training.run(&CORPUS, &checkpoint, |_| {
        assert_busy(train(&Training { seed: 2, ..training.clone() }, &checkpoint, 1).unwrap_err());
        ControlFlow::Break(())
    });
    assert!(first.unwrap().is_none());
    assert_eq!(folder.path().read_dir().unwrap().count(), 1, "a lock is left behind");
}

#[test]
fn a_round_in_memory_plays_as_much_as_one_in_a_folder_and_counts_each_stage_once() {
    let plan =
        Plan { games: 40, nodes: 60, size: Some(9), match_games: 3, match_time_ms: 1, ..Plan::default() };
    let learning = Learning { plan, rounds: Some(1), ..Learning::default() };
    let (folder, stop) = (tempfile::tempdir().unwrap(), Stop::default());
    let kept = learning.run(folder.path(), &stop, |_| {}).unwrap()[0];

    let mut steps = Vec::new();
    let tell = &mut |stage, done, total| steps.push((stage, done, total));
    let round = learning.round_in_memory(&mut Corpus::default(), None, &stop, tell).unwrap().unwrap().round;
    assert_eq!(round.positions, kept.positions);
    let of = |stage| steps.iter().filter(move |it| it.0 == stage).map(|it| (it.1, it.2));
    assert!(of(Stage::SelfPlay).eq((1..=40).map(|done| (done, 40))), "{steps:?}");
    assert_eq!(of(Stage::Match).next_back(), Some((4, 4)));
}
