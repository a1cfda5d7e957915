//! The textbook searchers, and the commands `best`, `bench` and `trace`.

mod bench;
mod best;
mod exactness;
mod monte_carlo;
mod play;
mod players;
mod plug_in;
mod trace;

use wuzi::Registry;
use wuzi::board::{Board, Rule};
use wuzi::search::{Engine, Report, Request};

const CLASSICS: [&str; 3] = ["lines", "rays", "points"];
const MIDDLEGAME: &str = "h8i8h7h6i9g7f8g5g9";
/// Black, to move, has an open three.
const OPEN_THREE: &str = "h8h10i8i10j8j10";

fn board(moves: &str) -> Board {
    Board::from_text(15, Rule::Freestyle, moves).unwrap()
}

fn engine(player: &str, board: &Board) -> Engine {
    Engine::new(&Registry::default(), &player.parse().unwrap(), board.rule(), board.size()).unwrap()
}

fn search(player: &str, board: &Board) -> Report {
    engine(player, board).search(board, &Request::default()).unwrap()
}
