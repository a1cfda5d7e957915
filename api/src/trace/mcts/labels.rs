//! The words and sums that the text and the picture share.

use wuzi_board::language::word;
use wuzi_board::say;
use wuzi_search::Player;
use wuzi_search::trace::{Choice, MctsTrace, Selection, Simulation, Tally};

use super::Subject;
use crate::draw::words::{self, counted};
use crate::trace::negamax::labels::score;

/// What was searched, and how.
pub fn heading(subject: &Subject, player: &Player) -> String {
    match subject {
        Subject::Tree(..) => say!("Monte Carlo tree search on a typed tree"),
        Subject::Position(board) => format!("{player}; {}", words::caption(board)),
    }
}

pub fn formula(trace: &MctsTrace) -> String {
    let formula = if trace.priors { "PUCT: Q + c·P·√N / (1 + n)" } else { "UCB1: Q + c·√(ln N / n)" };
    say!(
        "{formula}, with c = {c}. Q is a move's mean value, from 0 to 1, for the side that plays it.",
        formula,
        c = trace.c
    )
}

/// Who moves so many plies from the root.
pub fn mover(subject: &Subject, ply: usize) -> String {
    match subject {
        Subject::Tree(_, root) => (if ply.is_multiple_of(2) { *root } else { !*root }).to_string(),
        Subject::Position(board) => {
            word(if ply.is_multiple_of(2) { board.to_move() } else { !board.to_move() })
        }
    }
}

/// "0.62 + 1.4 × √(ln 6 / 2) = 1.95".
pub fn sum(trace: &MctsTrace, selection: &Selection, choice: &Choice) -> String {
    let (Choice { mean, prior, visits, .. }, c, all) = (choice, trace.c, selection.visits);
    match choice.bonus.map(|bonus| mean + bonus) {
        None => say!("untried, so it goes first"),
        Some(total) if trace.priors => {
            format!("{mean:.2} + {c} × {prior:.2} × √{all} / (1 + {visits}) = {total:.2}")
        }
        Some(total) => format!("{mean:.2} + {c} × √(ln {all} / {visits}) = {total:.2}"),
    }
}

/// Why the move was taken: its epoch, or the claim that came second, unless its own was infinite.
pub fn reason(selection: &Selection) -> Option<String> {
    if selection.in_epoch {
        return Some(say!("kept until its epoch ends"));
    }
    let [first, second, ..] = &selection.choices[..] else { return None };
    let total = first.bonus.and(second.bonus)? + second.mean;
    Some(say!("ahead of {name} with {total}", name = second.name, total = format!("{total:.2}")))
}

/// Where the leaf's value came from.
pub fn evaluation(simulation: &Simulation, subject: &Subject) -> String {
    let (value, side) = (format!("{:.2}", simulation.value), mover(subject, 0));
    let is_over = simulation.path.last().is_some_and(|leaf| leaf.win_in.is_some());
    match (simulation.playout.len() as u64, subject) {
        (0, _) if is_over => say!("the game is over: {value} for {side}", value, side),
        (0, Subject::Tree(..)) => say!("a leaf: {value} for {side}", value, side),
        (0, Subject::Position(_)) => say!("{value} for {side}", value, side),
        (moves, _) => {
            say!(
                "a playout of {moves}: {value} for {side}",
                value,
                side,
                moves = counted(moves, "move", "moves")
            )
        }
    }
}

/// "0.62", or "win 3".
pub fn worth(tally: &Tally) -> String {
    match tally.win_in {
        Some(plies) if plies > 0 => say!("win {plies}", plies),
        Some(plies) => say!("loss {plies}", plies = -plies),
        None => format!("{:.2}", tally.mean),
    }
}

pub fn summary(trace: &MctsTrace) -> String {
    say!(
        "After {simulations} it would play {first}, with the value {value}.",
        simulations = counted(trace.leaves, "simulation", "simulations"),
        first = trace.pv[0],
        value = score(trace.value)
    )
}
