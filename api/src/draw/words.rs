//! A position in words.

use std::fmt::Display;

use wuzi_board::language::word;
use wuzi_board::opening::OpeningName;
pub use wuzi_board::text::{grouped, signed};
use wuzi_board::{Board, Cell, Color, Direction, Foul, Outcome, say};

/// The rule, the size, whose turn it is or how the game ended, and any name of the opening.
pub fn caption(board: &Board) -> String {
    let opening = OpeningName::of(board).map(|name| format!(" ({name})")).unwrap_or_default();
    say!("{rule} {size}x{size}, {status}", rule = board.rule(), size = board.size(), status = status(board))
        + &opening
}

/// "Black to move", or the result with its cause.
pub fn status(board: &Board) -> String {
    match (board.outcome(), &board.winning_row()[..], losing_foul(board)) {
        (None, ..) => say!("{side} to move", side = board.to_move()),
        (Some(Outcome::Draw), ..) => say!("a draw: the board is full"),
        (Some(win), _, Some((cell, foul))) => say!("{win}: {cell} is a foul ({foul})", win, cell, foul),
        (Some(win), [first, .., last], _) => say!("{win} with {first}-{last}", win, first, last),
        (Some(win), ..) => word(win),
    }
}

/// The last move, if it was a foul.
pub fn losing_foul(board: &Board) -> Option<(Cell, Foul)> {
    let black_lost = board.outcome() == Some(Outcome::Win(Color::White));
    let cell = board.last_move().filter(|&cell| black_lost && board.stone(cell) == Some(Color::Black))?;
    let mut before = board.clone();
    before.unmake();
    Some((cell, before.foul(cell)?))
}

/// Why Black may not play an empty cell: "double three, on the row and the column".
pub fn foul_reason(board: &Board, cell: Cell) -> Option<String> {
    let foul = board.foul(cell)?;
    let line = |direction| {
        say!(
            "the {direction} ({stones})",
            direction,
            stones = spaced(stones_in_reach(board, cell, direction))
        )
    };
    let lines: Vec<String> = board.foul_lines(cell).into_iter().map(line).collect();
    let both = if foul == Foul::DoubleFour && lines.len() == 1 { "both " } else { "" };
    Some(say!("{foul}, {both}on {lines}", foul, both, lines = listed(lines)))
}

/// Black's stones that could share a row with the cell: none lies beyond a white stone or a wide gap.
fn stones_in_reach(board: &Board, cell: Cell, direction: Direction) -> Vec<Cell> {
    let is_overline = board.foul(cell) == Some(Foul::Overline);
    let (reach, gaps_allowed) = if is_overline { (board.size() as i32, 0) } else { (4, 1) };
    let mut stones = Vec::new();
    for way in [-1, 1] {
        let mut gaps = 0;
        for next in (1..=reach).map_while(|steps| board.step(cell, direction, way * steps)) {
            match board.stone(next) {
                Some(Color::Black) => stones.push(next),
                None if gaps < gaps_allowed => gaps += 1,
                _ => break,
            }
        }
    }
    stones.sort();
    stones
}

/// "1 leaf" or "1,200 leaves".
pub fn counted(count: u64, one: &str, many: &str) -> String {
    format!("{} {}", grouped(count), word(if count == 1 { one } else { many }))
}

/// "a b c".
pub fn spaced(items: impl IntoIterator<Item: Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(" ")
}

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item: Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [most @ .., last] if !most.is_empty() => {
            say!("{most} and {last}", last, most = most.join(&say!(", ")))
        }
        _ => items.concat(),
    }
}
