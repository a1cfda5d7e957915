//! Whole searches, their options and their table.

use wuzi_evaluators::score;

use super::*;
use crate::pvs::entry::{Entry, RawEval};
use crate::pvs::margins;
use crate::pvs::switches::Switches;
use crate::pvs::table::Memory;
use crate::pvs::units::PLY;
use crate::pvs::volatility::Volatility;
use crate::value::Bound;
use crate::{Limits, Stop};

#[test]
fn every_evaluator_finds_a_four_three_with_any_switch_off() {
    let board = board(Rule::Freestyle, "e8d8f8e6g8g11h7j10h6l5");
    let switched = Switches::NAMES.iter().map(|name| format!("pattern,{name}=off"));
    let registry = Registry::default();
    for player in switched.chain(registry.names().map(|name| format!("{name}:pvs"))) {
        let report = search(&player, &board, Limits::default().with_depth(4).into());
        assert_eq!((report.best_move().to_string().as_str(), report.win_in()), ("h8", Some(5)), "{player}");
    }
}

#[test]
fn every_switch_and_margin_changes_the_search() {
    let board = board(Rule::Freestyle, "h8i9i7g9h9h7j8g8");
    let lines = |player: &str| {
        let mut nodes = Vec::new();
        let request = Limits::default().with_nodes(150_000).into();
        engine(player, &board).search_with_progress(&board, &request, |it| nodes.push(it.nodes())).unwrap();
        nodes
    };
    let usual = lines("nnue");
    assert_eq!(usual, lines("nnue"));
    // The solver takes no part in a search this short.
    for name in Switches::NAMES.iter().filter(|&&name| name != "solver") {
        assert_ne!(lines(&format!("nnue,{name}=off")), usual, "{name}");
    }
    for (key, value) in margins::defaults() {
        assert_ne!(lines(&format!("nnue,{key}={}", value / 2 - 40)), usual, "{key}");
    }
}

#[test]
fn no_value_of_a_margin_breaks_the_search() {
    let board = board(Rule::Renju, "h8i9i7g9h9h7j8g8");
    let mut rng = Rng::with_seed(1);
    for _ in 0..200 {
        let setting = |(key, usual)| format!(",{key}={}", rng.choice([-8192, 0, usual, 8192]).unwrap());
        let player = format!(
            "nnue,nodes=3000,hash=1{}",
            String::from_iter(margins::defaults().into_iter().map(setting))
        );
        assert!(board.is_legal(search(&player, &board, Request::default()).best_move()), "{player}");
    }
}

#[test]
fn white_wins_by_forcing_black_onto_a_foul() {
    // White's four on row 5 must be blocked at h5, where Black has two threes.
    let moves = "c5d5h6e5h7f5i6a15j7";
    let report = search("pattern,depth=4", &board(Rule::Renju, moves), Request::default());
    assert_eq!((report.best_move().to_string().as_str(), report.win_in()), ("g5", Some(3)));
}

#[test]
fn several_lines_come_best_first_and_avoid_banned_moves() {
    let board = board(Rule::Freestyle, "h8h10i8i10j8j10");
    let request = Request::from(Limits::default().with_depth(5)).with_multipv(4);
    let report = search("pattern", &board, request.clone());
    let firsts: CellSet = report.variations().iter().map(|it| it.first_move()).collect();
    assert_eq!(firsts.len(), 4);
    assert!(report.variations().is_sorted_by(|a, b| a.score() >= b.score()));
    assert!(cells(&["g8", "k8"]).contains(report.best_move()));

    let without = search("pattern", &board, request.with_banned(firsts));
    assert!(without.variations().iter().all(|it| !firsts.contains(it.first_move())));
}

#[test]
fn a_search_that_is_stopped_at_once_still_blocks_a_four() {
    let stop = Stop::default();
    stop.raise();
    for player in ["pattern", "pattern,threads=3"] {
        let report = search(
            player,
            &board(Rule::Freestyle, "h8g8i8h9j8i10k8"),
            Request::default().with_stop(stop.clone()),
        );
        assert_eq!(report.best_move().to_string(), "l8");
    }
}

#[test]
fn threads_share_a_node_limit_and_agree_on_a_win() {
    let quiet = search("pattern,threads=4,nodes=40000", &board(Rule::Freestyle, "h8i9"), Request::default());
    assert!((10_000..41_000).contains(&quiet.nodes()), "{}", quiet.nodes());
    let won = search(
        "pattern,threads=4,depth=6",
        &board(Rule::Freestyle, "e8d8f8e6g8g11h7j10h6l5"),
        Request::default(),
    );
    assert_eq!(won.win_in(), Some(5));
}

#[test]
fn the_table_gives_back_whole_entries_until_it_is_cleared() {
    let entry = Entry {
        score: -score::win_at(9),
        bound: Bound::Lower,
        depth: 99 * PLY,
        best: Cell::new(21, 21),
        extension: 9,
        proven: true,
        was_pv: true,
        raw: Some(RawEval {
            score: -32_768,
            risk: Volatility::new(-8),
            promise: Volatility::new(7),
            is_threatened: false,
            fours_fail: true,
        }),
    };
    let mut memory = Memory::new(1).unwrap();
    memory.next_search().store(u64::MAX, entry);
    assert_eq!(memory.next_search().probe(u64::MAX), Some(entry));
    assert_eq!(memory.next_search().probe(u64::MAX - 1), None);
    memory.clear();
    assert_eq!(memory.next_search().probe(u64::MAX), None);

    let too_large = entry.raw.map(|it| RawEval { score: 32_768, ..it });
    memory.next_search().store(7, Entry { raw: too_large, ..entry });
    assert_eq!(memory.next_search().probe(7), Some(Entry { raw: None, ..entry }));

    let mut none = Memory::new(0).unwrap();
    none.next_search().store(7, entry);
    assert_eq!(none.next_search().probe(7), None);
}
