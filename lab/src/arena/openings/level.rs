//! Level openings: first the built-in ones, which a deep search has judged, and then more from a short one.
//!
//! The judge changes when its network is retrained. So each opening is chosen among candidates of its own,
//! which depend on the seed alone, and a match that resumes takes those that it has begun from its games.

use std::collections::{HashMap, HashSet};

use wuzi_board::{Board, BoardError, Cell, Rule};

use super::{LazyBoard, SCATTER, key_of_any_turn, lazy};
use crate::scatter::{CANDIDATES, Judge, STAGES};

/// `lab/examples/level_openings.rs` makes these.
const BUILT_IN: [(Rule, usize, &str); 4] = [
    (Rule::Freestyle, 15, include_str!("freestyle15.txt")),
    (Rule::Standard, 15, include_str!("standard15.txt")),
    (Rule::Renju, 15, include_str!("renju15.txt")),
    (Rule::Freestyle, 20, include_str!("freestyle20.txt")),
];
const DEFAULT_SEED: u64 = 1;

pub(super) fn openings(
    seed: u64,
    empty: Board,
    begun: HashMap<u64, Vec<Cell>>,
) -> Result<impl Iterator<Item = LazyBoard>, BoardError> {
    let (rule, size) = (empty.rule(), empty.size());
    let key = |moves: &Vec<Cell>| Board::from_moves(size, rule, moves).map(|board| key_of_any_turn(&board));
    let played = begun.values().map(key).collect::<Result<HashSet<u64>, _>>()?;
    let list = BUILT_IN.iter().find(|it| (it.0, it.1, DEFAULT_SEED) == (rule, size, seed));
    let mut built_in = list.map_or("", |it| it.2).lines();
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
    Ok((0..).map(move |index| {
        let candidates = Vec::from_iter((0..CANDIDATES).map(|_| SCATTER.on(&empty, &mut rng)));
        let (new, repeated): (Vec<_>, _) =
            candidates.into_iter().partition(|it| seen.insert(key_of_any_turn(it)));
        // A list that was made again may have an opening of this match in another place.
        let listed = (built_in.next().and_then(|moves| Board::from_text(size, rule, moves).ok()))
            .filter(|board| !played.contains(&key_of_any_turn(board)));
        let own = begun.get(&index).and_then(|moves| Board::from_moves(size, rule, moves).ok());
        let candidates = if new.is_empty() { repeated } else { new };
        lazy(move || own.or(listed).unwrap_or_else(|| Judge::new(rule, size, &STAGES).choose(candidates)))
    }))
}

#[cfg(test)]
mod tests {
    use wuzi_search::{Engine, Limits, Registry};

    use super::*;

    #[test]
    fn the_built_in_openings_are_legal_and_all_different() {
        for (rule, size, list) in BUILT_IN {
            let keys =
                list.lines().map(|moves| key_of_any_turn(&Board::from_text(size, rule, moves).unwrap()));
            assert_eq!(HashSet::<u64>::from_iter(keys).len(), list.lines().count());
            assert!(list.lines().count() >= 100, "{rule} {size}");
        }
    }

    #[test]
    fn a_longer_search_than_the_judges_finds_nearly_all_level() {
        for (seed, rule, size) in [(1, Rule::Renju, 15), (2, Rule::Freestyle, 15), (1, Rule::Standard, 12)] {
            let mut engine = Engine::new(Registry::built_in(), &"nnue".parse().unwrap(), rule, size).unwrap();
            let request = Limits::default().with_nodes(50_000).into();
            let made = openings(seed, Board::new(size, rule).unwrap(), HashMap::new()).unwrap().take(8);
            let level = made.filter(|board| engine.search(board, &request).unwrap().score().abs() <= 1000);
            assert!(level.count() >= 6, "{rule} {size}");
        }
    }

    #[test]
    fn a_begun_opening_keeps_its_place_and_comes_in_no_other() {
        let first = |begun| {
            Vec::from_iter(openings(1, Board::default(), begun).unwrap().take(3).map(|board| board.moves()))
        };
        let usual = first(HashMap::new());
        let resumed = first(HashMap::from([(0, usual[1].clone())]));
        assert_eq!((&resumed[0], &resumed[2]), (&usual[1], &usual[2]));
        assert!(!usual.contains(&resumed[1]));
    }
}
