//! Why a move is wrong, in the game's words.

use wuzi_board::{Board, Cell, Move, Threat, say};
use wuzi_search::solver::{Finish, Mode, Solution};

use super::analyst::Look;

/// How much of an estimated line is worth showing.
const TRUSTED_PLIES: usize = 7;

/// The reason, and the line that shows it. `board` is the position before the move.
pub(super) fn explain(
    board: &mut Board,
    played: Move,
    best: Move,
    before: &Look,
    after: &Look,
) -> (String, Vec<Cell>) {
    let foul = played.cell().filter(|&cell| board.is_forbidden(cell)).and_then(|cell| board.foul(cell));
    let foul = foul.map(|foul| say!("is a foul ({foul})", foul));
    let allowed = after.win.as_ref().map(|win| say!("allows {win}", win = describe(win)));
    match (&before.win, foul.or(allowed)) {
        (Some(win), None) => (say!("misses {win}", win = describe(win)), win.line().to_vec()),
        (Some(win), Some(worse)) => {
            (say!("misses {win}, and {worse}", worse, win = describe(win)), win.line().to_vec())
        }
        (None, Some(fault)) => (fault, after.win.as_ref().map_or(Vec::new(), |win| win.line().to_vec())),
        (None, None) => {
            let line: Vec<Cell> = after.pv.iter().copied().take(TRUSTED_PLIES).collect();
            match line.first() {
                Some(reply) if after.is_decided && after.rate == 1.0 => {
                    (say!("seems to allow a forced win from {reply}", reply), line)
                }
                reply => (estimate(board, played, best, reply.copied()), line),
            }
        }
    }
}

fn describe(win: &Solution) -> String {
    let first = win.line()[0];
    let by_fours = win.proof().is_some_and(|proof| proof.mode() == Mode::Vcf);
    match win.finish() {
        Some(finish @ Finish::Threat(_, cell)) if cell == first => finish.to_string(),
        Some(finish) if win.line().len() == 1 => finish.to_string(),
        Some(finish) if by_fours => say!("a win by fours from {first}, ending in {finish}", first, finish),
        _ => say!("a win by threats from {first}", first),
    }
}

/// The plainest difference on the board between the move and the better one.
fn estimate(board: &mut Board, played: Move, best: Move, reply: Option<Cell>) -> String {
    let (mover, opponent) = (board.to_move(), !board.to_move());
    let blow = |board: &Board, cell, color| {
        let threat = board.named_threat(cell, color);
        // A bare four only passes the time.
        (threat >= Threat::Fork && threat != Threat::Four).then_some(Finish::Threat(threat, cell))
    };
    let made = played.cell().map_or(Threat::None, |cell| board.threat(cell, mover));
    let passed_up = best.cell().and_then(|best| blow(board, best, mover));
    board.play_turn(played).expect("it was played here");
    let (allowed, left_open) = (
        reply.and_then(|reply| blow(board, reply, opponent)),
        best.cell().and_then(|best| blow(board, best, opponent)),
    );
    let built = reply.map(|reply| Finish::Threat(board.threat(reply, opponent), reply));
    board.unmake();
    match (allowed.or(left_open), passed_up, reply) {
        _ if made.is_four() => say!("spends a four too soon"),
        (Some(blow), ..) => say!("allows {blow}", blow),
        (_, Some(blow), _) => say!("passes up {blow}", blow),
        (.., Some(reply)) if made >= Threat::OpenThree => {
            say!("makes a three that {reply} answers well", reply)
        }
        (.., Some(reply)) => match built {
            Some(built @ Finish::Threat(Threat::OpenTwo | Threat::SleepingThree, _)) => {
                say!("gives {opponent} time for {built}", opponent, built)
            }
            _ => say!("leaves {reply} to {opponent}", reply, opponent),
        },
        (.., None) => say!("settles for a draw"),
    }
}
