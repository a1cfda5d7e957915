//! Makes the suites of `wuzi check`: positions from careless games, with every right move found by the solver.

use std::collections::BTreeMap;

use wuzi::Registry;
use wuzi::board::notation::write_moves;
use wuzi::board::{Board, Cell, Direction, Rule, Threat};
use wuzi::lab::scatter::Scatter;
use wuzi::search::solver::{Mode, Solver, Verdict};
use wuzi::search::{Engine, Request};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../api/src/check/suites.txt");
const SUITES: [&str; 7] = [
    "take a five",
    "block a four",
    "stop an open three",
    "split shapes",
    "the edge",
    "a double threat",
    "a foul",
];
const EACH: usize = 10;

fn after(board: &Board, cell: Cell) -> Board {
    let mut after = board.clone();
    after.play(cell).unwrap();
    after
}

/// The moves after which the opponent is proved to have no win by fours. All others are proved to lose.
fn defences(board: &Board) -> Vec<Cell> {
    let holds =
        |&cell: &Cell| Solver::new(Mode::Vcf).solve(&after(board, cell)).unwrap().verdict() == Verdict::NoWin;
    board.empty_cells().iter().filter(holds).collect()
}

/// The suite that a position belongs to, if it is `wanted`, and its answers.
fn classify(board: &Board, wanted: impl Fn(usize) -> bool) -> Option<(usize, Vec<Cell>)> {
    let (mover, opponent) = (board.to_move(), !board.to_move());
    let (own, opposing) = (board.strongest_threat(mover), board.strongest_threat(opponent));
    let cells = |side, threat| Vec::from_iter(board.threat_cells(side, threat));
    if board.rule() == Rule::Renju {
        let traps = |&cell: &Cell| {
            let after = after(board, cell);
            after.threat_cells(mover, Threat::Five).any(|block| after.is_forbidden(block))
        };
        let is_plain = own < Threat::FourThree && opposing < Threat::Five;
        let fours = board.major_threats(mover).iter().filter(|&cell| is_plain && board.is_legal(cell));
        return Some((6, fours.filter(traps).collect()));
    }
    let (suite, side, key) = match (own, opposing) {
        (Threat::Five, _) => (0, mover, cells(mover, own)),
        (_, Threat::Five) if board.threat_count(opponent, opposing) == 1 => {
            (1, opponent, cells(opponent, opposing))
        }
        // With a four of its own, the mover could put the question off.
        _ if own >= Threat::Four => return None,
        (_, Threat::OpenFour) => (2, opponent, cells(opponent, opposing)),
        (_, Threat::FourThree | Threat::DoubleFour) => return wanted(5).then(|| (5, defences(board))),
        _ => return None,
    };
    let has_stone = |cell, direction, steps| {
        board.step(cell, direction, steps).and_then(|it| board.stone(it)) == Some(side)
    };
    let splits = |cell: Cell, direction| {
        let shape = board.prospect(cell).shape(side, direction);
        shape >= wuzi::board::Shape::OpenFour
            && has_stone(cell, direction, -1)
            && has_stone(cell, direction, 1)
    };
    let is_split = |&cell: &Cell| Direction::ALL.into_iter().any(|direction| splits(cell, direction));
    let is_on_edge = |cell: &Cell| [cell.x(), cell.y()].iter().any(|at| [0, board.size() - 1].contains(at));
    let kind = if key.iter().all(is_on_edge) {
        4
    } else if key.iter().all(is_split) {
        3
    } else {
        suite
    };
    wanted(kind).then(|| (kind, if suite == 2 { defences(board) } else { key }))
}

#[test]
fn the_built_in_suites_are_those_that_the_solver_makes() {
    let (mut rng, mut found) = (fastrand::Rng::with_seed(1), BTreeMap::<usize, Vec<String>>::new());
    for game in 0..20_000 {
        let lacks = |found: &BTreeMap<_, Vec<_>>, suite| found.get(&suite).map_or(0, Vec::len) < EACH;
        let Some(lacking) = (0..SUITES.len()).find(|&suite| lacks(&found, suite)) else { break };
        let rule = if lacking == 6 { Rule::Renju } else { Rule::Freestyle };
        let player = format!("points:greedy,tactics=off,noise=1500,seed={game}").parse().unwrap();
        let mut engine = Engine::new(&Registry::default(), &player, rule, 15).unwrap();
        let mut board =
            Scatter { stones: 2..=5, spread: 2, margin: 1 }.on(&Board::new(15, rule).unwrap(), &mut rng);
        while board.outcome().is_none() && board.stone_count() < 36 {
            if let Some((suite, answers)) = classify(&board, |suite| lacks(&found, suite))
                && (1..=5).contains(&answers.len())
            {
                let (moves, rule) =
                    (write_moves(&board.moves()), if rule == Rule::Renju { " renju" } else { "" });
                let answers = Vec::from_iter(answers.iter().map(Cell::to_string)).join(" ");
                found
                    .entry(suite)
                    .or_default()
                    .push(format!("{}: {moves}{rule} = {answers}\n", SUITES[suite]));
                break;
            }
            board.play(engine.search(&board, &Request::default()).unwrap().best_move()).unwrap();
        }
    }
    let lines = Vec::from_iter(found.into_values().flatten());
    assert_eq!(lines.len(), EACH * SUITES.len());
    let text = format!("# Made by tests/workbench/suites.rs.\n{}", lines.concat());
    if std::env::var("WUZI_BLESS").is_ok_and(|value| value == "1") {
        std::fs::write(FILE, &text).unwrap();
    }
    assert_eq!(std::fs::read_to_string(FILE).unwrap().replace("\r\n", "\n"), text);
}
