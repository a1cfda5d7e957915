//! Why a move is wrong, in the game's words. Where there is nothing to tell, nothing is said.

use wuzi_board::{Board, Cell, Move, Threat, say};
use wuzi_search::solver::{Finish, Mode, Solution};

use super::analyst::Analyst;
use super::trap::Trap;

/// A plan is looked for in so many of a side's moves.
const PLAN_MOVES: usize = 4;

/// What the solver has proved of a move.
pub(super) fn proved(
    board: &Board,
    played: Move,
    missed: Option<&Solution>,
    allowed: Option<&Solution>,
) -> Option<String> {
    let foul = played.cell().filter(|&cell| board.is_forbidden(cell)).and_then(|cell| board.foul(cell));
    let foul = foul.map(|foul| say!("is a foul ({foul})", foul));
    let worse = foul.or_else(|| allowed.map(|win| say!("allows {win}", win = describe(win))));
    match (missed.map(describe), worse) {
        (Some(win), None) => Some(say!("misses {win}", win)),
        (Some(win), Some(worse)) => Some(say!("misses {win}, and {worse}", win, worse)),
        (None, worse) => worse,
    }
}

/// What the expected lines show: `reply` after the move, and `better` in its place.
pub(super) fn estimated(
    analyst: &Analyst,
    board: &Board,
    played: Move,
    reply: &[Cell],
    better: &[Cell],
) -> String {
    let after = board.clone().after([played]).expect("it was played here");
    let wastes_four = played.cell().is_some_and(|cell| board.threat(cell, board.to_move()).is_four());
    match plan(analyst, after, reply) {
        Some(plan) => say!("allows {plan}", plan),
        None if wastes_four => say!("spends a four too soon"),
        None => plan(analyst, board.clone(), better)
            .map(|plan| say!("passes up {plan}", plan))
            .unwrap_or_default(),
    }
}

/// What the mover is after in a line: its threes and fours, and the first quiet move, if that threatens a forced win.
fn plan(analyst: &Analyst, mut board: Board, line: &[Cell]) -> Option<String> {
    let (mover, mut forcing) = (board.to_move(), Vec::new());
    for pair in line.chunks(2).take(PLAN_MOVES) {
        let (cell, blocks_four) = (pair[0], board.threat_count(!mover, Threat::Five) > 0);
        if board.threat(cell, mover) >= Threat::OpenThree {
            forcing.push(cell.to_string());
        } else if !blocks_four {
            let threat =
                board.clone().after([cell.into(), Move::Pass]).ok().and_then(|it| analyst.prove(&it, 1));
            let Some(win) = threat.as_ref().map(describe) else { break };
            return Some(match forcing.join(" ") {
                none if none.is_empty() => say!("{cell}, which threatens {win}", cell, win),
                forcing => {
                    say!("{forcing} with tempo and then {cell}, which threatens {win}", forcing, cell, win)
                }
            });
        }
        board = board.after(pair.iter().copied()).ok()?;
    }
    (forcing.len() > 1).then(|| say!("an attack with the threats {forcing}", forcing = forcing.join(" ")))
}

/// "a four-three at j9", or "a win by threats from k4, ending in an open four at g5".
fn describe(win: &Solution) -> String {
    let first = win.line()[0];
    let means = match win.mode() {
        _ if win.proof().is_some_and(|proof| proof.mode() == Mode::Vcf) => "fours",
        Mode::Quiet => "force",
        _ => "threats",
    };
    match (Trap::of(win), win.finish()) {
        (Some(trap), _) if win.line().len() == 1 => say!("a foul trap at {first}: {trap}", first, trap),
        (Some(trap), _) => {
            say!("a win by {means} from {first}, with a foul trap: {trap}", means, first, trap)
        }
        (_, Some(finish @ Finish::Threat(_, cell))) if cell == first => finish.to_string(),
        (_, Some(finish)) => say!("a win by {means} from {first}, ending in {finish}", means, first, finish),
        (_, None) => say!("a win by {means} from {first}", means, first),
    }
}
