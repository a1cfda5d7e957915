//! Prints the suites of `wuzi check` that need judgement: `cargo run --release --example judged_suites`
//!
//! The positions come from games between the classics. A move is right if the strongest player finds it about as good as
//! the best, and a position is kept only if the right moves are few, stand clear of the rest, and hold in a longer search.

use std::collections::BTreeMap;
use std::error::Error;

use wuzi_board::notation::write_moves;
use wuzi_board::{Board, Cell, Rule, Threat};
use wuzi_lab::arena::Openings;
use wuzi_lab::win_rate;
use wuzi_search::{Engine, Limits, Registry, Request};

const EACH: usize = 50;
const MOST_ANSWERS: usize = 4;
/// In points of a game: how near the best a right move is, and how far below it the first wrong one.
const NEAR: f64 = 0.05;
const CLEAR: f64 = 0.12;
const NODES: [u64; 2] = [8_000, 100_000];
const SUITES: [&str; 5] =
    ["attack first", "build an attack", "the better block", "defend in time", "a quiet move"];

/// The right moves, and the best one's win rate.
fn answers(judge: &mut Engine, board: &Board, nodes: u64) -> Option<(Vec<Cell>, f64)> {
    judge.clear();
    let request = Request::from(Limits::default().with_nodes(nodes)).with_multipv(MOST_ANSWERS + 1);
    let report = judge.search(board, &request).ok()?;
    let rate = |score| win_rate(score, judge.scale(), board.rule(), board.to_move());
    let best = rate(report.score());
    let (right, wrong): (Vec<_>, _) =
        report.variations().iter().partition(|it| best - rate(it.score()) <= NEAR);
    let mut cells = Vec::from_iter(right.iter().map(|it| it.first_move()));
    cells.sort();
    (best - rate(wrong.first()?.score()) >= CLEAR).then_some((cells, best))
}

fn suite(board: &Board, answers: &[Cell], rate: f64) -> usize {
    let (mover, is_won) = (board.to_move(), rate == 1.0);
    let is_pressed = board.strongest_threat(!mover) >= Threat::FourThree;
    let all_defend = answers.iter().all(|&cell| board.threat(cell, !mover) > board.threat(cell, mover));
    match (is_won, is_pressed) {
        (true, true) if !all_defend => 0,
        (true, false) => 1,
        (_, true) => 2,
        (false, false) if all_defend => 3,
        (false, false) => 4,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let engine = |spec: &str| Engine::new(Registry::built_in(), &spec.parse()?, Rule::Freestyle, 15);
    let (mut judge, mut found) = (engine("nnue,hash=4")?, BTreeMap::<usize, Vec<String>>::new());
    let lacks = |found: &BTreeMap<_, Vec<_>>, suite| found.get(&suite).map_or(0, Vec::len) < EACH;
    let openings = Vec::from_iter(Openings::default().boards(Rule::Freestyle, 15)?.take(250));
    for (game, mut board) in openings.into_iter().cycle().enumerate() {
        if !(0..SUITES.len()).any(|suite| lacks(&found, suite)) {
            break;
        }
        let classic = |turn: usize| ["points", "rays", "strings", "lines"][(game + turn * (game / 4)) % 4];
        let [black, white] =
            [0, 1].map(|turn| engine(&format!("{},depth=2,hash=0,seed={game}", classic(turn))));
        let (mut players, mut taken) = ([black?, white?], Vec::new());
        while board.outcome().is_none() && board.stone_count() < 30 {
            let is_forced = [board.to_move(), !board.to_move()]
                .iter()
                .any(|&it| board.strongest_threat(it) == Threat::Five);
            if !is_forced
                && let Some((cells, rate)) = answers(&mut judge, &board, NODES[0])
                && let suite = suite(&board, &cells, rate)
                && lacks(&found, suite)
                && !taken.contains(&suite)
                && answers(&mut judge, &board, NODES[1]).is_some_and(|again| again.0 == cells)
            {
                let cells = Vec::from_iter(cells.iter().map(Cell::to_string)).join(" ");
                found.entry(suite).or_default().push(format!(
                    "{}: {} = {cells}",
                    SUITES[suite],
                    write_moves(&board.moves())
                ));
                taken.push(suite);
            }
            board.play(players[board.stone_count() % 2].search(&board, &Request::default())?.best_move())?;
        }
    }
    println!("# Made by lab/examples/judged_suites.rs.");
    found.into_values().flatten().for_each(|line| println!("{line}"));
    Ok(())
}
