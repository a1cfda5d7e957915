//! Judging one move, from the positions before and after it.

use wuzi_board::{Board, Cell, CellSet, Color, Move, Threat};
use wuzi_search::solver::Verdict;

use super::analyst::{Analyst, Look};
use super::{Mark, MarkKind, MoveReview, reason};
use crate::Theme;
use crate::win_rate::rounded;

/// With a win rate this low, a side has no real chance.
pub(super) const LOST: f64 = 0.10;
pub(super) const MISTAKE: f64 = 0.15;
const BLUNDER: f64 = 0.30;
/// How many other moves are tried before the best of them is accepted.
const ALTERNATIVES: usize = 3;
/// The solver's extra effort before a win is called missed, and to explain a fault.
const SECOND_LOOK: u32 = 12;
/// How much of an estimated line is worth showing.
const TRUSTED_PLIES: usize = 7;

/// A position once its move has been judged.
pub(super) struct Outlook {
    /// The win rate of the side to move, given what the later moves showed.
    pub(super) rate: f64,
    pub(super) look: Look,
}

impl Outlook {
    pub(super) fn of(look: Look) -> Outlook {
        Outlook { rate: look.rate, look }
    }
}

/// A move, and the mover's win rate with it.
#[derive(Clone, Copy)]
struct Choice {
    turn: Move,
    rate: f64,
}

/// `board` is the position before the move, and `is_losing` says that the mover never recovers after it.
pub(super) fn judge(
    analyst: &mut Analyst,
    board: &mut Board,
    turn: Move,
    look: Look,
    after: &Outlook,
    is_losing: bool,
) -> (MoveReview, Outlook) {
    let winning_move = look.win.as_ref().map(|win| win.line()[0]);
    let is_proved_win = winning_move
        .zip(turn.cell())
        .is_some_and(|(winning, cell)| winning == cell || is_winning_four(analyst, board, cell));
    let keeps_win = is_proved_win || winning_move.is_some() && still_wins(analyst, board, turn, after);
    let played = Choice { turn, rate: if keeps_win { 1.0 } else { 1.0 - after.rate } };
    let best = match winning_move {
        Some(_) if keeps_win => played,
        Some(cell) => Choice { turn: cell.into(), rate: 1.0 },
        None => best_choice(analyst, board, &look, played),
    };

    let is_foul = turn.cell().is_some_and(|cell| board.is_forbidden(cell));
    let is_proved_loss = is_foul || after.look.win.is_some();
    let loses_game = is_losing && best.rate > LOST;
    let kind = match best.rate - played.rate {
        _ if winning_move.is_some() && !keeps_win => Some(MarkKind::MissedWin),
        cost if cost >= BLUNDER || is_proved_loss && best.rate > LOST => Some(MarkKind::Blunder),
        cost if cost >= MISTAKE => Some(MarkKind::Mistake),
        _ => loses_game.then_some(MarkKind::Inaccuracy),
    };
    let mark = kind.map(|kind| {
        let mark = explain(analyst, board, [turn, best.turn], &look, after);
        Mark { kind, loses_game, ..mark }
    });
    // The second look may have found a shorter win, or a proof where there was none.
    let best = Choice {
        turn: mark.iter().flat_map(|it| it.better_line.first()).next().map_or(best.turn, |&it| it.into()),
        ..best
    };
    let is_proved_loss =
        is_proved_loss || winning_move.is_none() && mark.as_ref().is_some_and(|it| it.proved);
    let played = Choice { rate: if is_proved_loss && !keeps_win { 0.0 } else { played.rate }, ..played };
    let color = board.to_move();
    let review = MoveReview {
        number: board.ply() + 1,
        color,
        played: turn,
        best: best.turn,
        best_win_rate: rounded(best.rate),
        played_win_rate: rounded(played.rate),
        black_win_rate: rounded(if color == Color::Black { played.rate } else { 1.0 - played.rate }),
        proved: is_proved_win || is_proved_loss || after.look.pv.is_empty(),
        mark,
    };
    (review, Outlook { rate: best.rate, look })
}

/// A fault's reason, and the lines behind it. Its kind is left to the caller.
fn explain(
    analyst: &mut Analyst,
    board: &Board,
    [played, best]: [Move; 2],
    before: &Look,
    after: &Outlook,
) -> Mark {
    let next = board.clone().after([played]).expect("it was played here");
    let missed = before.win.clone().map(|win| analyst.prove(board, SECOND_LOOK).unwrap_or(win));
    let allowed = (after.rate >= 1.0 - LOST).then(|| analyst.prove(&next, SECOND_LOOK)).flatten();
    let allowed = allowed.or_else(|| after.look.win.clone());
    let better_line = missed.as_ref().map(|win| win.line().to_vec()).or_else(|| {
        let sequel = analyst.search(&board.clone().after([best]).ok()?, CellSet::EMPTY).map(|it| it.pv);
        Some([best.cell()?].into_iter().chain(sequel.into_iter().flatten()).take(TRUSTED_PLIES).collect())
    });
    let (better_line, win) = (better_line.unwrap_or_default(), missed.as_ref().or(allowed.as_ref()));
    let line =
        win.map_or(&after.look.pv[..after.look.pv.len().min(TRUSTED_PLIES)], |win| win.line()).to_vec();
    let proved = reason::proved(board, played, missed.as_ref(), allowed.as_ref());
    Mark {
        kind: MarkKind::Mistake,
        loses_game: false,
        proved: proved.is_some(),
        reason: proved
            .unwrap_or_else(|| reason::estimated(analyst, board, played, &after.look.pv, &better_line)),
        theme: win.map(Theme::of),
        line,
        better_line,
    }
}

/// Whether the move is a four that cannot be blocked, or whose block leaves a proved win.
fn is_winning_four(analyst: &Analyst, board: &Board, cell: Cell) -> bool {
    let (mover, mut board) = (board.to_move(), board.clone());
    if !board.threat(cell, mover).is_four() {
        return false;
    }
    board.make(cell);
    let block = board.threat_cells(mover, Threat::Five).next();
    let Some(block) = block.filter(|_| board.threat_count(!mover, Threat::Five) == 0) else { return false };
    board.is_forbidden(block) || {
        board.make(block);
        analyst.solve(&board, 1).is_some_and(|solution| solution.verdict() == Verdict::Win)
    }
}

/// Whether a move other than the solver's seems to win too: a position may have many wins.
fn still_wins(analyst: &mut Analyst, board: &mut Board, turn: Move, after: &Outlook) -> bool {
    let Some(&reply) = after.look.pv.first().filter(|_| !after.look.is_decided) else {
        return after.look.rate == 0.0;
    };
    board.play_turn(turn).expect("it was played here");
    board.make(reply);
    let verdict = analyst.solve(board, SECOND_LOOK).map(|solution| solution.verdict());
    board.unmake();
    board.unmake();
    verdict == Some(Verdict::Win) || verdict == Some(Verdict::Unknown) && after.rate <= LOST
}

/// The best move. One that would put the played move to shame must first stand up to the same scrutiny.
fn best_choice(analyst: &mut Analyst, board: &mut Board, look: &Look, played: Choice) -> Choice {
    let would_mark = |rate: f64| rate - played.rate >= MISTAKE || rate > LOST && played.rate <= LOST;
    let first = Choice { turn: look.pv[0].into(), rate: look.rate };
    if !would_mark(first.rate) {
        return if first.turn != played.turn && first.rate > played.rate { first } else { played };
    }
    let (mut best, mut tried) = (played, CellSet::from_iter(played.turn.cell()));
    for _ in 0..ALTERNATIVES {
        let next = match tried.contains(look.pv[0]) {
            true => analyst.search(board, tried).map(|other| (other.pv[0], other.rate)),
            false => Some((look.pv[0], look.rate)),
        };
        let Some((cell, hope)) = next.filter(|&(_, hope)| would_mark(hope) && hope > best.rate) else {
            break;
        };
        let rate = analyst.try_move(board, cell);
        if rate > best.rate {
            best = Choice { turn: cell.into(), rate };
        }
        if hope - rate < MISTAKE {
            break;
        }
        tried.insert(cell);
    }
    best
}
