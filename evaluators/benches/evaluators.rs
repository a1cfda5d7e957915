//! What a move costs each evaluator, what the incremental table saves, and what dispatch costs.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use wuzi_board::{Board, Rule};
use wuzi_evaluators::classic::Points;
use wuzi_evaluators::nnue::{self, Corrector};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Factory, Options, Score, ScoredMove, Setup, built_in};

const MIDDLE_GAME: &str = "h8i9i7g9h9h7j8g8g7i8f6j9k10f9e10g10g11h10";

fn middle_game() -> Board {
    Board::from_text(15, Rule::Freestyle, MIDDLE_GAME).expect("the moves are legal")
}

fn points(board: &Board) -> Points {
    let mut options = Options::default();
    Points::new(&mut Setup::new(board.rule(), board.size(), &mut options)).expect("there are no options")
}

/// What a search does at its last ply: make, evaluate and unmake each candidate.
fn visit_leaves<E: Evaluator>(evaluator: &mut E, board: &mut Board) -> Score {
    let mut sum = 0;
    for cell in board.near_cells() {
        board.make(cell);
        evaluator.make(board, cell);
        sum += evaluator.evaluate(board);
        evaluator.unmake(board, cell);
        board.unmake();
    }
    sum
}

fn bench_leaves<E: Evaluator>(group: &mut BenchmarkGroup<WallTime>, name: &str, mut evaluator: E) {
    let mut board = middle_game();
    evaluator.reset(&board);
    group.throughput(Throughput::Elements(board.near_cells().len() as u64));
    group
        .bench_function(name, |bencher| bencher.iter(|| visit_leaves(black_box(&mut evaluator), &mut board)));
}

fn incremental_against_plain(criterion: &mut Criterion) {
    for name in ["lines", "rays", "points"] {
        let mut group = criterion.benchmark_group(name);
        for option in ["incremental=on", "incremental=off"] {
            let evaluator = built_in(&format!("{name},{option}"), &middle_game());
            bench_leaves(&mut group, option, evaluator.expect("it is built in"));
        }
    }
}

fn dispatch(criterion: &mut Criterion) {
    let (mut group, board) = (criterion.benchmark_group("dispatch"), middle_game());
    bench_leaves(&mut group, "static", points(&board));
    bench_leaves(&mut group, "enum", AnyEvaluator::from(points(&board)));
    bench_leaves(&mut group, "boxed", Box::new(points(&board)) as Box<dyn Evaluator>);
}

fn every_evaluator(criterion: &mut Criterion) {
    let (factories, board) = (Factory::built_in(), middle_game());
    let evaluator = |name| built_in(name, &board).expect("it is built in");
    let mut group = criterion.benchmark_group("leaf");
    factories
        .iter()
        .map(|it| it.name.as_str())
        .for_each(|name| bench_leaves(&mut group, name, evaluator(name)));
    group.finish();

    let mut group = criterion.benchmark_group("score_moves");
    let mut moves: Vec<ScoredMove> = board.near_cells().iter().map(ScoredMove::from).collect();
    group.throughput(Throughput::Elements(moves.len() as u64));
    for name in factories.iter().map(|it| it.name.as_str()) {
        let mut evaluator = evaluator(name);
        group.bench_function(name, |bencher| {
            bencher.iter(|| evaluator.score_moves(&board, black_box(&mut moves)))
        });
    }
}

/// The work on a new position: follow a move, give the value, and score the replies.
///
/// `network` is the part that has a SIMD path. `whole` adds the tables, whose code is the same on every set.
fn instruction_sets(criterion: &mut Criterion) {
    let (mut group, before) = (criterion.benchmark_group("simd"), middle_game());
    let mut moves: Vec<ScoredMove> = before.near_cells().iter().map(ScoredMove::from).collect();
    let (cell, mut board) = (moves.swap_remove(moves.len() / 2).cell, before.clone());
    board.make(cell);
    for set in nnue::instruction_sets() {
        let mut options = Options::default();
        options.set("simd", set);
        let mut network = Corrector::new(None, board.rule(), &mut options).expect("the machine has it");
        network.reset(&before);
        group.bench_function(format!("network/{set}"), |bencher| {
            bencher.iter(|| {
                network.make(&board, cell);
                black_box(network.correction(&board, None));
                network.correct_moves(&board, black_box(&mut moves));
                network.unmake();
            })
        });

        let mut whole = built_in(&format!("nnue,simd={set}"), &before).expect("it is built in");
        group.bench_function(format!("whole/{set}"), |bencher| {
            bencher.iter(|| {
                whole.make(&board, cell);
                black_box(whole.evaluate(&board));
                whole.score_moves(&board, black_box(&mut moves));
                whole.unmake(&board, cell);
            })
        });
    }
}

criterion_group!(benches, incremental_against_plain, dispatch, every_evaluator, instruction_sets);
criterion_main!(benches);
