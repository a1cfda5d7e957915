//! Where evaluators disagree, in words. Their scales differ, so only ranks and signs are compared.

use std::cmp::{Ordering, Reverse};

use wuzi_board::language::word;
use wuzi_board::{Cell, Color, say};

use super::Opinion;
use crate::draw::words::listed;

/// A move that one evaluator ranks this high is worth a remark if another does not.
const SHORTLIST: usize = 5;
/// Fewer places apart than this is no real quarrel.
const LEAST_GAP: usize = 4;

pub(super) fn sentences(opinions: &[Opinion], mover: Color) -> Vec<String> {
    let Some(first) = opinions.first().filter(|it| it.choice.is_some() && opinions.len() > 1) else {
        return Vec::new();
    };
    let is_best_for_all = |&cell: &Cell| opinions.iter().all(|it| it.rank(cell) == 1);
    let choices = camps(opinions, |it| it.choice).into_iter().filter_map(|(cell, _)| cell);
    let choices: Vec<Cell> = choices.collect();
    let mut sentences = match choices.iter().copied().chain(first.heat.best_moves()).find(is_best_for_all) {
        Some(cell) => vec![say!("They agree on the move: none scores any above {cell}.", cell)],
        None => {
            let ranks =
                choices.iter().map(|&cell| say!("{cell} is {ranks}.", cell, ranks = ranks(opinions, cell)));
            [say!("They disagree on the move.")].into_iter().chain(ranks).collect()
        }
    };
    let disputed = most_disputed(opinions, &choices);
    sentences.extend(
        disputed.map(|cell| say!("They differ on {cell}: {ranks}.", cell, ranks = ranks(opinions, cell))),
    );
    sentences.extend(who_leads(opinions, mover));
    sentences
}

/// The evaluators' names, grouped by their answer to a question, in order of first appearance.
fn camps<T: PartialEq>(opinions: &[Opinion], question: impl Fn(&Opinion) -> T) -> Vec<(T, Vec<&str>)> {
    let mut camps: Vec<(T, Vec<&str>)> = Vec::new();
    for opinion in opinions {
        let answer = question(opinion);
        match camps.iter_mut().find(|(given, _)| *given == answer) {
            Some((_, names)) => names.push(&opinion.name),
            None => camps.push((answer, vec![&opinion.name])),
        }
    }
    camps
}

/// "1st for lines and rays, 4th for points".
fn ranks(opinions: &[Opinion], cell: Cell) -> String {
    let mut camps = camps(opinions, |it| it.rank(cell));
    camps.sort_by_key(|&(rank, _)| rank);
    let camps = camps
        .iter()
        .map(|(rank, names)| say!("{ordinal} for {names}", ordinal = ordinal(*rank), names = listed(names)));
    camps.collect::<Vec<_>>().join(&word(", "))
}

/// Of the moves that some evaluator likes but none chose, the one whose ranks lie furthest apart.
fn most_disputed(opinions: &[Opinion], choices: &[Cell]) -> Option<Cell> {
    let dispute = |cell: Cell| {
        let liked = opinions.iter().filter(|it| it.heat.level(cell) > 0).map(|it| it.rank(cell)).min()?;
        let gap = opinions.iter().map(|it| it.rank(cell)).max()? - liked;
        (liked <= SHORTLIST && gap >= LEAST_GAP).then_some((Reverse(gap), cell))
    };
    let cells = opinions.first()?.heat.moves().iter().map(|it| it.cell);
    cells.filter(|cell| !choices.contains(cell)).filter_map(dispute).min().map(|(_, cell)| cell)
}

fn who_leads(opinions: &[Opinion], mover: Color) -> Option<String> {
    let camps = camps(opinions, |it| it.score.cmp(&0));
    let view = |(lead, names): &(Ordering, Vec<&str>)| match lead {
        Ordering::Greater => say!("{mover} for {names}", mover, names = listed(names)),
        Ordering::Less => say!("{mover} for {names}", mover = !mover, names = listed(names)),
        Ordering::Equal => say!("neither for {names}", names = listed(names)),
    };
    let views: Vec<String> = camps.iter().map(view).collect();
    (views.len() > 1)
        .then(|| say!("They disagree on who is ahead: {views}.", views = views.join(&word(", "))))
}

fn ordinal(number: usize) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    say!("{number}{suffix}", number, suffix)
}

#[cfg(test)]
mod tests {
    use wuzi_evaluators::{Score, ScoredMove};

    use super::*;
    use crate::draw::Heat;

    /// An opinion of the cells a1, b1 and so on.
    fn opinion(name: &str, score: Score, scores: &[Score]) -> Opinion {
        let cells = (0..).map_while(|x| Cell::new(x, 0));
        let heat =
            Heat::from_moves(cells.zip(scores).map(|(cell, &score)| ScoredMove { cell, score }).collect());
        let choice = heat.best_moves().next();
        Opinion { name: name.into(), summary: String::new(), score, choice, reasons: Vec::new(), heat }
    }

    #[test]
    fn a_tie_broken_differently_is_no_disagreement() {
        let opinions = [opinion("p", 5, &[9, 9, 0]), opinion("q", 70, &[1, 2, 0])];
        assert_eq!(sentences(&opinions, Color::Black), ["They agree on the move: none scores any above b1."]);
    }

    #[test]
    fn every_kind_of_disagreement_is_named() {
        let opinions = [
            opinion("p", 5, &[9, 7, 8, 1, 1, 1, 1]),
            opinion("q", -5, &[8, 9, 0, 1, 1, 1, 1]),
            opinion("r", 1, &[9, 7, 8, 1, 1, 1, 1]),
        ];
        let expected = [
            "They disagree on the move.",
            "a1 is 1st for p and r, 2nd for q.",
            "b1 is 1st for q, 3rd for p and r.",
            "They differ on c1: 2nd for p and r, 7th for q.",
            "They disagree on who is ahead: White for p and r, Black for q.",
        ];
        assert_eq!(sentences(&opinions, Color::White), expected);
    }

    #[test]
    fn ordinals_follow_english() {
        assert_eq!(
            [1, 2, 3, 11, 12, 21, 113].map(ordinal),
            ["1st", "2nd", "3rd", "11th", "12th", "21st", "113th"]
        );
    }
}
