//! wuzi's own puzzles: positions from its games that have one or two right moves, and no doubtful one.

use wuzi_board::{Board, CellSet, Color, Move, Threat};
use wuzi_search::solver::{Mode, Solution, Verdict};
use wuzi_search::{Engine, Player, Registry, Request, Stop};

use super::coach::{Coach, GLANCE, LOOK, WINNING, block};
use super::{Puzzle, Theme};
use crate::Result;

/// The first moves are varied by noise. The rest are played so poorly that both sides get their chances.
const PLAYERS: [&str; 2] = ["nnue:greedy,noise=6000", "nnue:greedy,noise=500"];
const OPENING_MOVES: usize = 6;
/// A fuller board is hard to take in.
const MOST_STONES: usize = 50;
const MOST_SOLUTIONS: usize = 2;
const LONGEST_LINE: usize = 17;
const MOST_GAMES: u64 = 2_000;

/// None if so many games hold none of this theme.
pub(super) fn compose(empty: &Board, theme: Theme, seed: u64, stop: &Stop) -> Result<Option<Puzzle>> {
    let mut coach = Coach::new(empty, stop)?;
    for number in (0..MOST_GAMES).take_while(|_| !stop.is_raised()) {
        let game = play(empty, seed.wrapping_mul(MOST_GAMES).wrapping_add(number))?;
        let mut positions = (OPENING_MOVES..game.ply()).map(|ply| game.at_ply(ply));
        if let Some(puzzle) = positions.find_map(|board| puzzle(&mut coach, &board, theme)) {
            return Ok(Some(puzzle).filter(|_| !stop.is_raised()));
        }
    }
    Ok(None)
}

fn play(empty: &Board, seed: u64) -> Result<Board> {
    let mut board = empty.clone();
    for (player, until) in PLAYERS.into_iter().zip([OPENING_MOVES, MOST_STONES]) {
        let player = player.parse::<Player>()?.with_option("seed", seed);
        let mut engine = Engine::new(Registry::built_in(), &player, empty.rule(), empty.size())?;
        while board.ply() < until && board.outcome().is_none() {
            board.play(engine.search(&board, &Request::default())?.best_move())?;
        }
    }
    Ok(board)
}

/// The cheap tests come first, since few positions pass.
fn puzzle(coach: &mut Coach, board: &Board, theme: Theme) -> Option<Puzzle> {
    let mover = board.to_move();
    let is_plain = board.strongest_threat(mover) >= Threat::DoubleFour || block(board).is_some();
    if is_plain || theme == Theme::FoulTrap && mover == Color::Black {
        return None;
    }
    let solve = |mode, board: &Board| coach.solver(mode, GLANCE / 5).solve(board).ok();
    let quick = |mode, board: &Board| solve(mode, board).filter(|it| it.verdict() == Verdict::Win);
    let (found, most) = if theme == Theme::OnlyDefence {
        quick(Mode::Vcf, &board.clone().after([Move::Pass]).ok()?)?;
        solve(Mode::Vct, board).filter(|it| it.verdict() == Verdict::NoWin)?;
        let best = coach
            .search(board, CellSet::EMPTY, GLANCE / 5)
            .filter(|it| (0.2..WINNING).contains(&it.rate))?
            .line[0];
        coach.against(board, best, GLANCE).filter(|it| it.verdict() == Verdict::NoWin)?;
        (best, 1)
    } else {
        let fits = |win: &Solution| Theme::of(win) == theme && win.line().len() <= LONGEST_LINE;
        (
            quick(if theme == Theme::Vct { Mode::Vct } else { Mode::Vcf }, board).filter(fits)?.line()[0],
            MOST_SOLUTIONS,
        )
    };
    // The search should see no such result with the other moves.
    let mut banned = CellSet::from_iter([found]);
    let is_clear = (0..most).any(|_| {
        let Some(rest) = coach.search(board, banned, 2 * GLANCE) else { return true };
        banned.insert(rest.line[0]);
        if theme == Theme::OnlyDefence { rest.rate == 0.0 } else { rest.rate < 0.75 }
    });
    let mut puzzle = is_clear.then(|| coach.puzzle(board, LOOK))?.filter(|it| it.theme == theme)?;
    coach.list_solutions(board, &mut puzzle, most).then_some(puzzle)
}
