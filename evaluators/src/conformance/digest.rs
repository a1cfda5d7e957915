//! An evaluator's opinion of one position in a few lines, which can be read back to say what changed.

use std::cmp::Reverse;
use std::fmt;

use wuzi_board::text::printable;
use wuzi_board::{Board, Cell};

use super::trial::legal_moves;
use crate::{AnyEvaluator, Evaluator, Score, ScoredMove, Subject};

const MOVES_SHOWN: usize = 5;
/// A learned evaluator has a term for each cell, so the smaller ones are added up.
const TERMS_SHOWN: usize = 16;

/// A term's name and value.
type Terms = Vec<(String, i64)>;

/// The score with its terms, and the best moves with the terms of the first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Digest {
    /// Of the position.
    pub score: Score,
    /// Of that score.
    pub terms: Terms,
    /// Best first, and of equals the nearest to the centre.
    pub moves: Vec<ScoredMove>,
    /// Of the first move's score.
    pub move_terms: Terms,
    /// The play that a search expects. An evaluator alone has none.
    pub line: Vec<Cell>,
}

impl Digest {
    /// The evaluator must be reset to the board.
    pub fn of(evaluator: &mut AnyEvaluator, board: &Board) -> Digest {
        let mut moves: Vec<ScoredMove> = legal_moves(board).map(ScoredMove::from).collect();
        evaluator.score_moves(board, &mut moves);
        moves.sort_by_key(|it| (Reverse(it.score), board.off_center(it.cell)));
        moves.truncate(MOVES_SHOWN);
        let move_terms = moves
            .first()
            .map_or(Vec::new(), |best| Digest::terms_of(evaluator, board, Subject::Move(best.cell)));
        Digest {
            score: evaluator.evaluate(board),
            terms: Digest::terms_of(evaluator, board, Subject::Position),
            moves,
            move_terms,
            line: Vec::new(),
        }
    }

    /// What a search has found: its score, and its line, which starts with its move.
    pub fn of_search(score: Score, line: &[Cell]) -> Digest {
        let moves = Vec::from_iter(line.first().map(|&cell| ScoredMove { cell, score }));
        Digest { score, terms: Vec::new(), moves, move_terms: Vec::new(), line: line.into() }
    }

    /// A score's terms as a digest lists them.
    pub fn terms_of(evaluator: &mut AnyEvaluator, board: &Board, subject: Subject) -> Terms {
        let named = evaluator
            .explain(board, subject)
            .into_iter()
            .map(|it| (printable(&it.name).trim().into(), it.value.into()));
        let mut terms: Terms = named.collect();
        if terms.len() > TERMS_SHOWN {
            terms.sort_by_key(|(_, value)| Reverse(value.abs()));
            let rest = terms.drain(TERMS_SHOWN - 1..).map(|(_, value)| value).sum();
            terms.push(("smaller terms".into(), rest));
        }
        terms
    }

    /// The first of the best moves.
    pub fn best(&self) -> Option<Cell> {
        self.moves.first().map(|it| it.cell)
    }

    /// Reads what was printed.
    pub fn parse(text: &str) -> Option<Digest> {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let term = |line: &str| {
            let (value, name) = line.split_once(' ').unwrap_or((line, ""));
            Some((name.trim().to_owned(), value.parse().ok()?))
        };
        let score = lines.next()?.strip_prefix("score ")?.parse().ok()?;
        if let Some(line) = lines.clone().next()?.strip_prefix("line ") {
            let line: Vec<Cell> =
                line.split_whitespace().map(|cell| cell.parse().ok()).collect::<Option<_>>()?;
            return Some(Digest::of_search(score, &line));
        }
        let terms: Terms = lines.clone().map_while(term).collect();
        let scored = |text: &str| {
            let (cell, score) = text.trim().split_once(' ')?;
            Some(ScoredMove { cell: cell.parse().ok()?, score: score.parse().ok()? })
        };
        let moves = lines.nth(terms.len())?.strip_prefix("moves")?.split_terminator(',').map(scored);
        Some(Digest {
            score,
            terms,
            moves: moves.collect::<Option<_>>()?,
            move_terms: lines.map(term).collect::<Option<_>>()?,
            line: Vec::new(),
        })
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.line.is_empty() {
            let line = Vec::from_iter(self.line.iter().map(Cell::to_string)).join(" ");
            return writeln!(f, "score {}\nline {line}", self.score);
        }
        let rows = |terms: &Terms| {
            String::from_iter(terms.iter().map(|(name, value)| format!("{value:+9}  {name}\n")))
        };
        let moves =
            Vec::from_iter(self.moves.iter().map(|it| format!(" {} {}", it.cell, it.score))).join(",");
        write!(f, "score {}\n{}moves{moves}\n{}", self.score, rows(&self.terms), rows(&self.move_terms))
    }
}
