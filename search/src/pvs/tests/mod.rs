mod deepening;
mod searches;
mod soundness;

use fastrand::Rng;
use wuzi_board::{Board, Cell, CellSet, Rule};

use crate::{Engine, Registry, Report, Request};

fn engine(player: &str, board: &Board) -> Engine {
    Engine::new(&Registry::default(), &player.parse().unwrap(), board.rule(), board.size()).unwrap()
}

fn search(player: &str, board: &Board, request: Request) -> Report {
    engine(player, board).search(board, &request).unwrap()
}

fn board(rule: Rule, moves: &str) -> Board {
    Board::from_text(15, rule, moves).unwrap()
}

fn cells(names: &[&str]) -> CellSet {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

/// Unfinished games of random moves on a small board, which are full of threats.
fn skirmishes(games: u64) -> impl Iterator<Item = Board> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let start = Board::new(8, Rule::ALL[seed as usize % 3]).unwrap();
        let next = move |board: &Board| {
            let mut board = board.clone();
            let legal: Vec<Cell> = board.near_cells().iter().filter(|&cell| board.is_legal(cell)).collect();
            board.play(rng.choice(legal)?).unwrap();
            board.outcome().is_none().then_some(board)
        };
        std::iter::successors(Some(start), next).skip(8).take(30)
    })
}
