//! What a move costs each evaluator, what the incremental table saves, and what dispatch costs.

use std::hint::black_box;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput, criterion_group, criterion_main};
use wuzi_board::{Board, Cell, Color, Direction, MAX_SIZE, Rule};
use wuzi_evaluators::classic::Points;
use wuzi_evaluators::nnue::{self, Corrector};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Options, Registry, Score, ScoredMove, Setup};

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

/// `points` in freestyle without its table: every line is copied out and every empty cell read again.
///
/// It is given a look-up from counters to shapes, so the rescan is all that it pays for.
struct Rescan {
    /// By the four counters on each side.
    shapes: Vec<Shape>,
}

#[derive(Clone, Copy, Default)]
struct Shape {
    points: Score,
    is_four: bool,
    is_open_three: bool,
}

type Line = [(Cell, Option<Color>)];

/// What the run counters see, as one number below 81.
fn counters<'a>(outwards: impl Iterator<Item = &'a (Cell, Option<Color>)>, color: Color) -> usize {
    let (mut code, mut runs, mut was_stone) = (0, 0, true);
    for &(_, stone) in outwards.take(4).take_while(|&&(_, stone)| stone != Some(!color)) {
        runs += usize::from(stone.is_some() != was_stone);
        was_stone = stone.is_some();
        if runs < 4 {
            code = 3 * code + 1 + usize::from(was_stone);
        }
    }
    code
}

fn shape_index(line: &Line, at: usize, color: Color) -> usize {
    81 * counters(line[..at].iter().rev(), color) + counters(line[at + 1..].iter(), color)
}

impl Rescan {
    /// Learns each shape from the real evaluator, on a board that holds that one row.
    fn new() -> Rescan {
        let mut shapes = vec![Shape::default(); 81 * 81];
        let cells: Vec<Cell> = (0..9).filter_map(|x| Cell::new(x, 4)).collect();
        for code in 0..3_usize.pow(8) {
            let stone = |at: usize| match at {
                4 => None,
                _ => [None, Some(Color::Black), Some(Color::White)]
                    [code / 3_usize.pow((at - at / 5) as u32) % 3],
            };
            let line: Vec<_> = cells.iter().enumerate().map(|(at, &cell)| (cell, stone(at))).collect();
            let stones = line.iter().filter_map(|&(cell, stone)| Some((cell, stone?)));
            let board =
                Board::from_stones(9, Rule::Freestyle, stones, Color::Black).expect("there is no five");
            let mut real = points(&board);
            real.reset(&board);
            let terms = real.explain(&board, wuzi_evaluators::Subject::Move(cells[4]));
            if let Some(term) = terms.iter().find(|term| term.name.starts_with("attack")) {
                let (is_four, is_open_three) = (term.name.contains("four"), term.name.contains("open three"));
                shapes[shape_index(&line, 4, Color::Black)] =
                    Shape { points: term.value, is_four, is_open_three };
            }
        }
        Rescan { shapes }
    }

    fn total(&self, board: &Board, color: Color) -> Score {
        let mut found = [[[Shape::default(); 4]; MAX_SIZE]; MAX_SIZE];
        let mut line = [(Cell::A1, None); MAX_SIZE];
        for direction in Direction::ALL {
            for start in board.cells().iter().filter(|&cell| board.step(cell, direction, -1).is_none()) {
                let cells = (0..).map_while(|steps| board.step(start, direction, steps));
                let len =
                    line.iter_mut().zip(cells).map(|(slot, cell)| *slot = (cell, board.stone(cell))).count();
                for (at, &(cell, _)) in line[..len].iter().enumerate().filter(|(_, it)| it.1.is_none()) {
                    found[cell.y()][cell.x()][direction as usize] =
                        self.shapes[shape_index(&line[..len], at, color)];
                }
            }
        }
        board.empty_cells().iter().map(|cell| worth(found[cell.y()][cell.x()])).sum()
    }
}

fn worth(shapes: [Shape; 4]) -> Score {
    let fours = shapes.iter().filter(|shape| shape.is_four).count();
    match shapes.iter().map(|shape| shape.points).max() {
        Some(best @ 2_000..) => best,
        _ if fours > 1 || fours == 1 && shapes.iter().any(|shape| shape.is_open_three) => 2_000,
        _ => shapes.iter().map(|shape| shape.points).sum(),
    }
}

impl Evaluator for Rescan {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.total(board, board.to_move()) - self.total(board, !board.to_move())
    }

    fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {}
}

fn incremental_against_rescan(criterion: &mut Criterion) {
    let mut board = middle_game();
    let (mut incremental, mut rescan) = (points(&board), Rescan::new());
    incremental.reset(&board);
    assert_eq!(visit_leaves(&mut incremental, &mut board), visit_leaves(&mut rescan, &mut board));

    let mut group = criterion.benchmark_group("points");
    bench_leaves(&mut group, "incremental", incremental);
    bench_leaves(&mut group, "rescan", rescan);
}

fn dispatch(criterion: &mut Criterion) {
    let (mut group, board) = (criterion.benchmark_group("dispatch"), middle_game());
    bench_leaves(&mut group, "static", points(&board));
    bench_leaves(&mut group, "enum", AnyEvaluator::from(points(&board)));
    bench_leaves(&mut group, "boxed", Box::new(points(&board)) as Box<dyn Evaluator>);
}

fn every_evaluator(criterion: &mut Criterion) {
    let (registry, board) = (Registry::default(), middle_game());
    let evaluator = |name| registry.evaluator_for(name, &board).expect("it is built in");
    let mut group = criterion.benchmark_group("leaf");
    registry.names().for_each(|name| bench_leaves(&mut group, name, evaluator(name)));
    group.finish();

    let mut group = criterion.benchmark_group("score_moves");
    let mut moves: Vec<ScoredMove> = board.near_cells().iter().map(ScoredMove::from).collect();
    group.throughput(Throughput::Elements(moves.len() as u64));
    for name in registry.names() {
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

        let mut whole =
            Registry::default().evaluator_for(&format!("nnue,simd={set}"), &before).expect("it is built in");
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

criterion_group!(benches, incremental_against_rescan, dispatch, every_evaluator, instruction_sets);
criterion_main!(benches);
