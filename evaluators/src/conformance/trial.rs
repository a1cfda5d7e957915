//! Random games, with checks after every step.

use fastrand::Rng;
use wuzi_board::{Board, Cell, Color, Direction, Symmetry, say};

use super::{Property, Violation};
use crate::score::{INFINITY, MAX_HEURISTIC};
use crate::{AnyEvaluator, Evaluator, Score, ScoredMove, Subject};

const STEPS: usize = 60;
/// Explanations and turned boards are slow to make, so only one step in so many gets them.
const THOROUGH_EVERY: usize = 6;
/// Floats that are added in another order differ by less than one part in so many of the scale.
const FLOAT_PRECISION: Score = 10_000;

/// Everything that an evaluator says of a position.
struct Opinion {
    score: Score,
    moves: Vec<ScoredMove>,
}

impl Opinion {
    fn of(evaluator: &mut AnyEvaluator, board: &Board, cells: impl IntoIterator<Item = Cell>) -> Opinion {
        let mut moves: Vec<ScoredMove> = cells.into_iter().map(ScoredMove::from).collect();
        evaluator.score_moves(board, &mut moves);
        Opinion { score: evaluator.evaluate(board), moves }
    }

    fn scores(&self) -> impl Iterator<Item = (Subject, Score)> {
        let moves = self.moves.iter().map(|it| (Subject::Move(it.cell), it.score));
        std::iter::once((Subject::Position, self.score)).chain(moves)
    }

    /// The first score that is not what it is in `other`, which `when` describes.
    fn difference(&self, other: &Opinion, when: &str, slack: u32) -> Option<String> {
        let ((subject, here), (_, there)) =
            self.scores().zip(other.scores()).find(|(a, b)| a.1.abs_diff(b.1) > slack)?;
        Some(say!("{subject} scores {here}, but {there} {when}", here, there, when, subject = named(subject)))
    }
}

fn named(subject: Subject) -> String {
    match subject {
        Subject::Position => say!("the position"),
        Subject::Move(cell) => cell.to_string(),
    }
}

/// The legal moves; a finished game has none.
pub(super) fn legal_moves(board: &Board) -> impl Iterator<Item = Cell> {
    board.empty_cells().iter().filter(|&cell| board.outcome().is_none() && board.is_legal(cell))
}

fn scored(board: &Board, stride: usize) -> impl Iterator<Item = Cell> {
    legal_moves(board).step_by(stride)
}

pub(super) struct Trial<'a> {
    /// Is told of every move.
    pub follower: AnyEvaluator,
    /// Is reset before every question.
    pub rebuilt: AnyEvaluator,
    pub waived: &'a [Property],
    pub rng: Rng,
    /// Whether to try every move and every symmetry, and not a sample.
    pub is_exhaustive: bool,
    /// One move in so many is scored.
    pub stride: usize,
    /// Whether its scores may be floats underneath.
    pub has_floats: bool,
}

impl Trial<'_> {
    /// How far two scores may lie apart, and count as the same.
    fn slack(&self) -> u32 {
        let scale = self.follower.scale().max(self.follower.move_scale());
        if self.has_floats { (scale / FLOAT_PRECISION).unsigned_abs() } else { 0 }
    }

    pub fn play(&mut self, empty: &Board, from_loose_stones: bool) -> Result<(), Violation> {
        let mut board = if from_loose_stones { self.loose_stones(empty) } else { empty.clone() };
        self.follower.reset(&board);
        let mut earlier = Vec::new();
        for step in 0..STEPS {
            let opinion =
                self.check_position(&board, step % THOROUGH_EVERY == 0 || board.outcome().is_some())?;
            match (self.pick_move(&board), self.rng.u8(..12)) {
                (None, _) | (_, 0) => {
                    self.take_back(&mut board, &mut earlier)?;
                    continue;
                }
                (_, 1) => board.pass(),
                (Some(cell), _) => {
                    board.make(cell);
                    self.follower.make(&board, cell);
                }
            }
            earlier.push(opinion);
        }
        (0..earlier.len()).try_for_each(|_| self.take_back(&mut board, &mut earlier))
    }

    /// Places these stones, checks the position, and takes them back.
    pub fn replay(&mut self, empty: &Board, stones: &[(Cell, Color)], mover: Color) -> Result<(), Violation> {
        let (mut board, mut earlier) = (empty.clone(), Vec::new());
        self.follower.reset(&board);
        let turns = stones.iter().map(|&(cell, color)| (Some(cell), color)).chain([(None, mover)]);
        for (cell, color) in turns {
            if board.to_move() != color {
                earlier.push(Opinion::of(&mut self.follower, &board, scored(&board, self.stride)));
                board.pass();
            }
            let Some(cell) = cell else { break };
            earlier.push(Opinion::of(&mut self.follower, &board, scored(&board, self.stride)));
            board.make(cell);
            self.follower.make(&board, cell);
        }
        self.check_position(&board, true)?;
        (0..earlier.len()).try_for_each(|_| self.take_back(&mut board, &mut earlier))
    }

    /// All of the items, or one at random.
    fn sample<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        if self.is_exhaustive { Vec::from_iter(items) } else { Vec::from_iter(self.pick(items)) }
    }

    fn pick<T>(&mut self, items: impl IntoIterator<Item = T>) -> Option<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        // A 32-bit draw is the same on every platform.
        (!items.is_empty()).then(|| items.swap_remove(self.rng.u32(..items.len() as u32) as usize))
    }

    /// Half the moves continue a line, since fours and overlines hardly ever arise by chance.
    fn pick_move(&mut self, board: &Board) -> Option<Cell> {
        let direction = self.pick(Direction::ALL)?;
        let own = board.recent_move(1).filter(|_| self.rng.bool());
        let is_wanted = |&cell: &Cell| match own {
            Some(own) => own.steps_to(cell, direction).is_some_and(|steps| steps.abs() < 4),
            None => board.stone_count() == 0 || board.threat(cell, board.to_move()) > Default::default(),
        };
        self.pick(legal_moves(board).filter(is_wanted)).or_else(|| self.pick(legal_moves(board)))
    }

    /// A crowded corner, with no regard for whose turn it was.
    fn loose_stones(&mut self, empty: &Board) -> Board {
        loop {
            let corner = empty.cells().iter().filter(|cell| cell.distance(Cell::A1) < 8);
            let color = |draw| [Color::Black, Color::Black, Color::White].get(usize::from(draw)).copied();
            let stones: Vec<_> = corner.filter_map(|cell| Some((cell, color(self.rng.u8(..7))?))).collect();
            let to_move = Color::ALL[usize::from(self.rng.bool())];
            match Board::from_stones(empty.size(), empty.rule(), stones, to_move) {
                Ok(board) if board.outcome().is_none() => return board,
                _ => {}
            }
        }
    }

    fn require(&self, property: Property, board: &Board, fault: Option<String>) -> Result<(), Violation> {
        let fault = fault.filter(|_| !self.waived.contains(&property));
        fault.map_or(Ok(()), |detail| Err(Violation::new(property, board, detail)))
    }

    fn take_back(&mut self, board: &mut Board, earlier: &mut Vec<Opinion>) -> Result<(), Violation> {
        let Some(before) = earlier.pop() else { return Ok(()) };
        let undone = board.last_move().inspect(|&cell| self.follower.unmake(board, cell));
        board.unmake();
        let when = say!(
            "before {undone} was made and unmade",
            undone = undone.map_or(say!("a pass"), |it| it.to_string())
        );
        let now = Opinion::of(&mut self.follower, board, scored(board, self.stride));
        self.require(Property::Unmake, board, now.difference(&before, &when, self.slack()))
    }

    fn check_position(&mut self, board: &Board, thorough: bool) -> Result<Opinion, Violation> {
        let opinion = Opinion::of(&mut self.follower, board, scored(board, self.stride));
        let stray = opinion.scores().find(|(_, score)| !(-MAX_HEURISTIC..=MAX_HEURISTIC).contains(score));
        self.require(
            Property::Band,
            board,
            stray.map(|(it, score)| say!("{subject} scores {score}", score, subject = named(it))),
        )?;

        self.rebuilt.reset(board);
        let mut rebuilt = Opinion::of(&mut self.rebuilt, board, scored(board, self.stride));
        self.require(
            Property::Incremental,
            board,
            opinion.difference(&rebuilt, "after a reset", self.slack()),
        )?;
        let within = self.rebuilt.evaluate_within(board, -INFINITY, INFINITY);
        for score in [within, self.rebuilt.appraise(board, -INFINITY, INFINITY).score] {
            rebuilt.score = score;
            self.require(
                Property::Incremental,
                board,
                opinion.difference(&rebuilt, "within the widest window", self.slack()),
            )?;
        }
        if thorough {
            self.check_terms(board, &opinion)?;
            for symmetry in self.sample(Symmetry::all().skip(1)) {
                self.check_symmetry(board, &opinion, symmetry)?;
            }
        }
        Ok(opinion)
    }

    fn check_terms(&mut self, board: &Board, opinion: &Opinion) -> Result<(), Violation> {
        let best = opinion.scores().skip(1).max_by_key(|&(_, score)| score);
        let subjects = [opinion.scores().next(), best];
        for (subject, score) in subjects.into_iter().flatten().chain(self.sample(opinion.scores())) {
            let terms = self.follower.explain(board, subject);
            let sum: i64 = terms.iter().map(|term| i64::from(term.value)).sum();
            let wrong_sum = (sum.abs_diff(score.into()) > self.slack().into()).then(|| {
                say!(
                    "{subject} scores {score}, but its terms add up to {sum}",
                    score,
                    sum,
                    subject = named(subject)
                )
            });
            let wrong_term = terms.iter().find_map(|term| {
                let mut cells = term.cells.iter().chain(term.lines.iter().flatten());
                let stray = cells.find(|&&cell| !board.contains(cell));
                let product = term.count.zip(term.weight).map(|(count, weight)| count.checked_mul(weight));
                match (stray, product) {
                    (Some(cell), _) => {
                        Some(say!("'{name}' names {cell}, off the board", cell, name = term.name))
                    }
                    (_, Some(product)) if product != Some(term.value) => {
                        Some(say!("'{name}' is not its count times its weight", name = term.name))
                    }
                    _ => None,
                }
            });
            self.require(Property::Terms, board, wrong_sum.or(wrong_term))?;
        }
        Ok(())
    }

    fn check_symmetry(
        &mut self,
        board: &Board,
        opinion: &Opinion,
        symmetry: Symmetry,
    ) -> Result<(), Violation> {
        let turned = board.transformed(symmetry);
        self.rebuilt.reset(&turned);
        let cells = scored(board, self.stride).map(|cell| symmetry.apply(cell, board.size()));
        let there = Opinion::of(&mut self.rebuilt, &turned, cells);
        self.require(
            Property::Symmetry,
            board,
            opinion.difference(
                &there,
                &say!("under {symmetry}", symmetry = format!("{symmetry:?}")),
                self.slack(),
            ),
        )
    }
}
