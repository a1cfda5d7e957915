//! The speeds that are promised as ratios: `mcts` beside `pvs`, and a mix beside its parts.

use std::error::Error;
use std::hint::black_box;

use wuzi_board::{Board, Rule};
use wuzi_evaluators::{AnyEvaluator, Evaluator, ScoredMove};
use wuzi_search::{Engine, Instant, Registry, Request};

const POSITIONS: [&str; 4] = ["h8i9i7g9", "h8h9j10i9g9i7", "d4e5f4e3c6f6g5", "h8i8h7h6i9g7f8g5g9"];
/// The fastest of so many counts, since a busy machine only ever slows one down.
const ROUNDS: usize = 7;

fn nodes_a_second(player: &str, boards: &[Board]) -> Result<f64, Box<dyn Error>> {
    let (mut nodes, mut seconds) = (0, 0.0);
    for board in boards {
        let mut engine = Engine::new(Registry::built_in(), &player.parse()?, board.rule(), board.size())?;
        let report = engine.search(board, &Request::default())?;
        (nodes, seconds) = (nodes + report.nodes(), seconds + report.time().as_secs_f64());
    }
    Ok(nodes as f64 / seconds)
}

/// The seconds for what a search asks: each candidate is made, evaluated and unmade, and all are scored once.
fn seconds(specs: &[&str], boards: &[Board]) -> Result<f64, Box<dyn Error>> {
    let mut total = 0.0;
    for mut board in boards.iter().cloned() {
        let made = specs.iter().map(|spec| Registry::built_in().evaluator_for(spec, &board));
        let mut evaluators: Vec<AnyEvaluator> = made.collect::<Result<_, _>>()?;
        let mut moves = Vec::from_iter(board.near_cells().iter().map(ScoredMove::from));
        let started = Instant::now();
        for _ in 0..200 {
            evaluators.iter_mut().for_each(|it| it.score_moves(&board, &mut moves));
            for &ScoredMove { cell, .. } in &moves {
                board.make(cell);
                evaluators.iter_mut().for_each(|it| it.make(&board, cell));
                evaluators.iter_mut().for_each(|it| _ = black_box(it.evaluate(&board)));
                evaluators.iter_mut().for_each(|it| it.unmake(&board, cell));
                board.unmake();
            }
        }
        total += started.elapsed().as_secs_f64();
    }
    Ok(total)
}

fn main() -> Result<(), Box<dyn Error>> {
    let boards = POSITIONS.iter().map(|moves| Board::from_text(15, Rule::Freestyle, moves));
    let boards: Vec<Board> = boards.collect::<Result<_, _>>()?;
    let (mut mcts, mut pvs, mut mix, mut parts) = (0.0_f64, 0.0_f64, f64::MAX, f64::MAX);
    for _ in 0..ROUNDS {
        mcts = mcts.max(nodes_a_second("nnue:mcts,time=200ms", &boards)?);
        pvs = pvs.max(nodes_a_second("nnue:pvs,time=200ms", &boards)?);
        mix = mix.min(seconds(&["mix,points=70,rays=30"], &boards)?);
        parts = parts.min(seconds(&["points", "rays"], &boards)?);
    }
    println!("nnue:mcts makes {mcts:.0} nodes a second and nnue:pvs {pvs:.0}: a ratio of {:.3}", mcts / pvs);
    println!("mix,points=70,rays=30 takes {:.2} of the time of its parts on one board", mix / parts);
    Ok(())
}
