//! Tests for sense. An evaluator can be consistent, and still score for the wrong side.

use std::cmp::Ordering::{self, Equal, Greater, Less};

use wuzi_board::{Board, ByColor, Cell, Color, notation, say};

use super::shrink::shrink;
use super::{Property, Violation};
use crate::{AnyEvaluator, Evaluator, Score};

/// One side's row in the middle, and as many of the other's stones in the corners. Nobody doubts who is ahead.
const LEADS: [[&str; 2]; 3] = [["g8h8i8", "a1a15o1"], ["f6g7h8i9", "a1a15o1o15"], ["h7h8", "a1o15"]];

pub(super) fn check(evaluator: &mut AnyEvaluator, empty: &Board) -> Vec<Violation> {
    let mut probe = Probe { evaluator, empty };
    let leads = LEADS.map(|sides| {
        let cells =
            |(list, color)| notation::parse_moves(list).into_iter().flatten().map(move |cell| (cell, color));
        Vec::from_iter(sides.into_iter().zip(Color::ALL).flat_map(cells))
    });
    // One lead that it sees is enough, since a simple evaluator may not care for the others.
    let views = leads.each_ref().map(|stones| probe.views(stones));
    let position = if views.contains(&Some([Greater; 2])) {
        None
    } else {
        let telling = views.iter().position(|&view| view != Some([Equal; 2])).unwrap_or(0);
        let (stones, view) = (&leads[telling], views[telling]);
        // A board that shows nothing would be no evidence that nothing is seen.
        let keeps_its_point = |fewer: &[_]| view != Some([Equal; 2]) || fewer.len() == stones.len();
        shrink(stones.clone(), |fewer| {
            (keeps_its_point(fewer) && probe.views(fewer) == view).then(|| probe.violation(fewer))?
        })
    };
    position.into_iter().chain(probe.move_order(&leads[1])).collect()
}

struct Probe<'a> {
    evaluator: &'a mut AnyEvaluator,
    empty: &'a Board,
}

impl Probe<'_> {
    /// The stones are written with Black ahead, and `leader` gets Black's.
    fn board(&self, stones: &[(Cell, Color)], leader: Color, mover: Color) -> Option<Board> {
        let recoloured =
            stones.iter().map(|&(cell, color)| (cell, if color == Color::Black { leader } else { !leader }));
        Board::from_stones(self.empty.size(), self.empty.rule(), recoloured, mover).ok()
    }

    /// For each mover: its score when it is ahead, and when its opponent is.
    fn scores(&mut self, stones: &[(Cell, Color)]) -> Option<ByColor<[Score; 2]>> {
        let mut score = |leader, mover| {
            let board = self.board(stones, leader, mover)?;
            self.evaluator.reset(&board);
            Some(self.evaluator.evaluate(&board))
        };
        let [black, white] = Color::ALL.map(|mover| Some([score(mover, mover)?, score(!mover, mover)?]));
        Some(ByColor::new(black?, white?))
    }

    /// Whether each mover likes being ahead better. A side must still be ahead.
    fn views(&mut self, stones: &[(Cell, Color)]) -> Option<[Ordering; 2]> {
        let scores =
            self.scores(stones).filter(|_| stones.iter().any(|&(_, color)| color == Color::Black))?;
        Some(Color::ALL.map(|mover| scores[mover][0].cmp(&scores[mover][1])))
    }

    fn violation(&mut self, stones: &[(Cell, Color)]) -> Option<Violation> {
        let (property, mover) = match self.views(stones)? {
            [Equal, Equal] => (Property::Sight, Color::Black),
            [Less, Less] => (Property::Sign, Color::Black),
            [black, _] => (Property::SideToMove, if black == Greater { Color::White } else { Color::Black }),
        };
        let [ahead, behind] = self.scores(stones)?[mover];
        let detail = say!(
            "{mover} is ahead and to move, and scores {ahead}; with the stones' colours swapped, {behind}",
            mover,
            ahead,
            behind
        );
        Some(Violation::new(property, &self.board(stones, mover, mover)?, detail))
    }

    /// A five must not score below a lonely cell on the edge.
    fn move_order(&mut self, four: &[(Cell, Color)]) -> Option<Violation> {
        let (five, idle): (Cell, Cell) = ("j10".parse().ok()?, "a10".parse().ok()?);
        let row = Vec::from_iter(four.iter().copied().filter(|&(_, color)| color == Color::Black));
        Color::ALL.into_iter().find_map(|mover| {
            let board = self.board(&row, mover, mover)?;
            self.evaluator.reset(&board);
            let [winning, other] = [five, idle].map(|cell| self.evaluator.score_move(&board, cell));
            let detail = say!(
                "{five} makes five and scores {winning}, but {idle} scores {other}",
                five,
                winning,
                idle,
                other
            );
            (winning < other).then(|| Violation::new(Property::MoveOrder, &board, detail))
        })
    }
}
