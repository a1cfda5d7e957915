//! A number that two submissions share if one is a copy of the other.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use wuzi_board::text::decode;
use wuzi_board::{Board, Rule};
use wuzi_evaluators::{Evaluator, ScoredMove};
use wuzi_search::ReadyPlayer;

use crate::Result;
use crate::check::{Checked, suites};

/// One in so many of the suites' positions is asked about.
const STRIDE: usize = 5;
/// All other words of a program are its author's own names.
const FIXED_WORDS: &str = "and break class continue def elif else for if in is lambda not or return while max min \
                           moves push pop evaluate is_over sorted sort inf None";

pub(super) fn hash(value: impl Hash) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(value))
}

/// Its scores of fixed positions and of their moves, less any common factor.
pub(super) fn of_evaluator(player: &ReadyPlayer) -> Result<String> {
    let (mut evaluator, mut scores) = (player.evaluator_for(&Board::default())?, Vec::new());
    for listed in suites::built_in(Rule::default()).positions()?.step_by(STRIDE) {
        let board = &listed.board;
        let mut moves = Vec::from_iter(board.near_cells().iter().map(ScoredMove::from));
        evaluator.reset(board);
        evaluator.score_moves(board, &mut moves);
        // In Python, a five and its block are scored by the rules.
        let own =
            moves.iter().map(|it| it.score).filter(|it| it.abs() < wuzi_evaluators::score::MAX_HEURISTIC - 1);
        scores.extend(own.chain([evaluator.evaluate(board)]));
    }
    let factor = scores.iter().fold(0, |factor, score| gcd(factor, score.unsigned_abs())).max(1);
    Ok(hash(Vec::from_iter(scores.iter().map(|&score| i64::from(score) / i64::from(factor)))))
}

fn gcd(a: u32, b: u32) -> u32 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// All right searches act alike. So a copy must also have the same lines, but for their order, names and comments.
pub(super) fn of_searcher(checked: &Checked, source: &[u8]) -> String {
    let text = decode(source).replace("'''", "\"\"\"");
    let code = String::from_iter(text.split("\"\"\"").step_by(2));
    let shape = |line: &str| {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let line = line.split('#').next().unwrap_or_default();
        let fixed =
            line.split(|c| !is_in_word(c)).filter(|word| FIXED_WORDS.split(' ').any(|it| it == *word));
        String::from_iter(fixed) + &line.replace(|c: char| is_in_word(c) || c.is_whitespace(), "")
    };
    let mut lines = Vec::from_iter(code.lines().map(shape).filter(|line| !line.is_empty()));
    lines.sort();
    hash((
        lines,
        Vec::from_iter(checked.suites.iter().map(|it| it.solved)),
        checked.ordering.map(|it| it.nodes),
    ))
}
