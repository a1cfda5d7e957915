//! The hunt for small positions on which an evaluator's first choice is wrong.

use std::cmp::Reverse;
use std::collections::HashSet;

use fastrand::Rng;
use wuzi_board::{Board, Cell, Color, Threat};
use wuzi_evaluators::SetupError;
use wuzi_search::{Engine, Player, Registry, Request, SearcherKind, Stop};

use crate::judge::{Judge, Ruling};
use crate::scatter::Scatter;

/// The judge's nodes while it sifts and shrinks. What is found is then judged thoroughly.
const QUICK: u64 = 2000;
/// Longer games give positions that shrink slowly, and seldom far.
const MOST_STONES: usize = 24;
/// A find that does not shrink to so many is too large to see through.
const MOST_STONES_SHOWN: usize = 16;
/// For each find that is asked for, before the hunt gives up.
const GAMES: usize = 400;
const RULINGS: usize = 2500;

/// A position on which some of the evaluators are wrong.
#[derive(Clone, Debug)]
pub struct Disagreement {
    /// With the moves that lead to it.
    pub board: Board,
    /// Each evaluator's greedy move.
    pub moves: Vec<Cell>,
    /// On those, and on the judge's own move where there is one evaluator.
    pub rulings: Vec<Ruling>,
}

/// Who is wrong; what the right move makes and stops; and what a wrong one makes.
type Kind = (Vec<bool>, [Threat; 3]);

impl Disagreement {
    /// The ruling on one of the moves.
    pub fn ruling(&self, cell: Cell) -> Ruling {
        *self.rulings.iter().find(|it| it.cell == cell).expect("every move was judged")
    }

    /// The best of the moves.
    pub fn right(&self) -> Ruling {
        *self.rulings.iter().max_by(|a, b| a.win_rate.total_cmp(&b.win_rate)).expect("there are moves")
    }

    fn kind(&self) -> Option<Kind> {
        let (mover, right, wrong) =
            (self.board.to_move(), self.right(), self.rulings.iter().find(|it| it.wrong)?);
        let threats = [(right.cell, mover), (right.cell, !mover), (wrong.cell, mover)];
        let who = self.moves.iter().map(|&cell| self.ruling(cell).wrong).collect();
        Some((who, threats.map(|(cell, side)| self.board.threat(cell, side))))
    }
}

/// Plays the evaluators' own games, and looks at each position on the way.
pub struct Hunt {
    empty: Board,
    engines: Vec<Engine>,
    judge: Judge,
    rng: Rng,
    rulings_made: usize,
}

impl Hunt {
    /// With one evaluator, the judge is the other party.
    pub fn new(registry: &Registry, players: &[Player], empty: Board, seed: u64) -> Result<Hunt, SetupError> {
        let greedy = |player: &Player| {
            let player = registry.resolve(player)?;
            player.evaluator_for(&empty)?;
            Engine::new(
                registry,
                &player.spec().clone().with_searcher(SearcherKind::Greedy),
                empty.rule(),
                empty.size(),
            )
        };
        let engines = players.iter().map(greedy).collect::<Result<_, _>>()?;
        Ok(Hunt { engines, judge: Judge::new(&empty)?, empty, rng: Rng::with_seed(seed), rulings_made: 0 })
    }

    /// Up to so many, each of another kind. It reports how many it has.
    pub fn run(mut self, count: usize, stop: &Stop, progress: &mut dyn FnMut(usize)) -> Vec<Disagreement> {
        let (mut found, mut kinds) = (Vec::new(), HashSet::new());
        for _ in 0..GAMES * count {
            if found.len() == count || self.rulings_made > RULINGS * count || stop.is_raised() {
                break;
            }
            let Some(rough) = self.first_in_a_game(&kinds) else { continue };
            let small = self.shrink(rough);
            if small.board.stone_count() > MOST_STONES_SHOWN {
                continue;
            }
            let confirmed = self.examine(small.board, Judge::THOROUGH, None);
            if let Some(find) = confirmed.filter(|it| it.kind().is_some_and(|kind| kinds.insert(kind))) {
                found.push(find);
                progress(found.len());
            }
        }
        found
    }

    fn first_in_a_game(&mut self, known: &HashSet<Kind>) -> Option<Disagreement> {
        let margin = self.empty.size() as u32 / 3;
        let mut board = Scatter { stones: 2..=6, spread: 3, margin }.on(&self.empty, &mut self.rng);
        while board.stone_count() < MOST_STONES && board.outcome().is_none() {
            let find = self.examine(board.clone(), QUICK, None);
            if find.as_ref().and_then(Disagreement::kind).is_some_and(|kind| !known.contains(&kind)) {
                return find;
            }
            let moves = self.moves(&board)?;
            board.play(moves[self.rng.u32(..moves.len() as u32) as usize]).ok()?;
        }
        None
    }

    fn moves(&mut self, board: &Board) -> Option<Vec<Cell>> {
        let choice = |engine: &mut Engine| Some(engine.search(board, &Request::default()).ok()?.best_move());
        self.engines.iter_mut().map(choice).collect()
    }

    /// A disagreement, if this is one. It must be `like` an earlier one, if that is given.
    fn examine(&mut self, board: Board, nodes: u64, like: Option<&Disagreement>) -> Option<Disagreement> {
        let moves = self.moves(&board).filter(|moves| like.is_none_or(|it| it.moves == *moves))?;
        self.judge.nodes = nodes;
        let judges_own =
            (moves.len() == 1).then(|| like.map_or_else(|| self.judge.best(&board), |it| it.right().cell));
        let cells = Vec::from_iter(moves.iter().copied().chain(judges_own));
        if cells.iter().all(|&cell| cell == cells[0]) {
            return None;
        }
        self.rulings_made += 1;
        let find = Disagreement { rulings: self.judge.rule_on(&board, cells), board, moves };
        let who = find.kind()?.0;
        (who.contains(&true) && like.and_then(Disagreement::kind).is_none_or(|kind| kind.0 == who))
            .then_some(find)
    }

    /// Takes away a stone of each side at a time, the furthest first, while the same evaluators are wrong.
    fn shrink(&mut self, mut find: Disagreement) -> Disagreement {
        loop {
            let distance = |cell: &Cell| find.rulings.iter().map(|it| it.cell.distance(*cell)).min();
            let [black, white] = Color::ALL.map(|color| {
                let mut stones = Vec::from_iter(find.board.stones(color));
                stones.sort_by_key(|cell| Reverse(distance(cell)));
                stones
            });
            let mut pairs =
                Vec::from_iter((0..black.len()).flat_map(|i| (0..white.len()).map(move |j| (i, j))));
            pairs.sort_by_key(|(i, j)| i + j);
            let smaller = pairs.into_iter().find_map(|(i, j)| {
                self.examine(without(&find.board, [black[i], white[j]])?, QUICK, Some(&find))
            });
            match smaller {
                Some(smaller) => find = smaller,
                None => return find,
            }
        }
    }
}

/// The same game without two stones, if that is still a game.
fn without(board: &Board, gone: [Cell; 2]) -> Option<Board> {
    let moves = board.moves();
    let [black, white] = [0, 1]
        .map(|first| Vec::from_iter(moves.iter().skip(first).step_by(2).filter(|it| !gone.contains(it))));
    let in_turn =
        (0..black.len()).flat_map(|turn| [black.get(turn), white.get(turn)]).flatten().map(|&&cell| cell);
    Board::from_moves(board.size(), board.rule(), &Vec::from_iter(in_turn))
        .ok()
        .filter(|it| it.outcome().is_none())
}
