//! What the searchers play, and when they stop.

use std::collections::BTreeSet;
use std::time::Duration;

use wuzi::board::{Board, Cell, CellSet, Color, Rule};
use wuzi::search::{Limits, Request, Stop};

use super::{CLASSICS, MIDDLEGAME, OPEN_THREE, board, engine, search};

const SEARCHERS: [&str; 3] = ["greedy", "minimax,depth=2", "alphabeta,depth=2"];

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn every_pair_takes_a_five_and_otherwise_blocks_one() {
    for player in CLASSICS.iter().flat_map(|evaluator| SEARCHERS.map(|kind| format!("{evaluator}:{kind}"))) {
        let win = search(&player, &board("a1a3b1b3c1c3d1d3"));
        assert_eq!(
            (win.best_move(), win.win_in(), win.best().proven()),
            (cell("e1"), Some(1), true),
            "{player}"
        );
        assert_eq!(search(&player, &board("a1h8b1i8c1j8d1")).best_move(), cell("e1"), "{player}");
        assert_eq!(search(&player, &board("")).best_move(), cell("h8"), "{player}");
    }
}

#[test]
fn wins_and_losses_carry_their_distance() {
    for kill in ["on", "off"] {
        for (moves, plies) in [(OPEN_THREE, 3), ("h8h9i8i9j8j9k8", -2)] {
            let report = search(&format!("points,depth=4,kill={kill}"), &board(moves));
            assert_eq!((report.win_in(), report.best().proven()), (Some(plies), true), "{moves} {kill}");
        }
    }
}

#[test]
fn a_win_that_rests_on_a_kill_or_on_width_is_not_proven() {
    let double_three = board("h8a1i8o1j9a15j10o15");
    for player in ["points,depth=2", "points,depth=6,width=6,kill=off"] {
        let report = search(player, &double_three);
        assert_eq!((report.win_in(), report.best().proven()), (Some(5), false), "{player}");
    }
}

#[test]
fn the_extension_sees_past_the_horizon() {
    let win_in =
        |extend| search(&format!("points,depth=1,kill=off,extend={extend}"), &board(OPEN_THREE)).win_in();
    assert_eq!((win_in("off"), win_in("on")), (None, Some(3)));
}

#[test]
fn greedy_with_kills_puts_its_own_level_first() {
    let report = search("lines:greedy,kill=on", &board(OPEN_THREE));
    assert!([cell("g8"), cell("k8")].contains(&report.best_move()));
    // Black's double three at j8 is a level below White's open four.
    let report = search("lines:greedy,kill=on", &board("h8c3i8d3j9e3j10o15"));
    assert!([cell("b3"), cell("f3")].contains(&report.best_move()));
}

#[test]
fn seeds_and_noise_vary_the_move_repeatably() {
    for (player, moves) in
        [("points,depth=2", "h8"), ("points:greedy", "h8"), ("points:greedy,noise=2000", MIDDLEGAME)]
    {
        let choose = |seed| search(&format!("{player},seed={seed}"), &board(moves)).best_move();
        assert!((0..8).map(choose).collect::<BTreeSet<_>>().len() > 2, "{player}");
        assert_eq!(choose(5), choose(5));
    }
}

#[test]
fn each_of_several_lines_is_the_best_once_those_before_are_banned() {
    let board = board(MIDDLEGAME);
    for player in ["points:greedy", "points,depth=3,width=all"] {
        let mut engine = engine(player, &board);
        let report = engine.search(&board, &Request::default().with_multipv(4)).unwrap();
        let mut banned = CellSet::EMPTY;
        for variation in report.variations() {
            assert_eq!(
                engine.search(&board, &Request::default().with_banned(banned)).unwrap().best(),
                variation
            );
            banned.insert(variation.first_move());
        }
        assert_eq!(banned.len(), 4);
    }
}

#[test]
fn a_far_cell_will_do_when_the_near_ones_are_banned() {
    let board = board("a1h8b1i8c1j8d1");
    let request = Request::default().with_banned(board.empty_cells() - CellSet::from_iter([cell("o15")]));
    for kind in SEARCHERS {
        let report = engine(&format!("points:{kind}"), &board).search(&board, &request).unwrap();
        assert_eq!((report.best_move(), report.best().proven()), (cell("o15"), false));
    }
}

#[test]
fn black_answers_when_only_a_foul_is_left() {
    let rows = ["XXX.XX", "OOXOOX", "XXOXOO", "OOXOXX", "XXOOXO", "OOXXOO"];
    let stones = rows.iter().enumerate().flat_map(|(y, row)| {
        let stone = move |(x, mark)| {
            (Cell::new(x, y).unwrap(), if mark == 'X' { Color::Black } else { Color::White })
        };
        row.chars().enumerate().filter(|&(_, mark)| mark != '.').map(stone)
    });
    let board = Board::from_stones(6, Rule::Renju, stones, Color::Black).unwrap();
    assert!(board.is_forbidden(cell("d1")));
    for kind in SEARCHERS {
        assert_eq!(search(&format!("points:{kind}"), &board).best_move(), cell("d1"));
    }
    assert_eq!(search("points", &board).win_in(), Some(-1));
}

#[test]
fn a_budget_deepens_two_plies_at_a_time_and_is_kept() {
    let board = board(MIDDLEGAME);
    for (player, expected) in
        [("points,width=4,nodes=20000", [2, 4, 6]), ("points,width=4,depth=5,time=1h", [1, 3, 5])]
    {
        let mut depths = Vec::new();
        let mut engine = engine(player, &board);
        let report =
            engine.search_with_progress(&board, &Request::default(), |it| depths.push(it.depth())).unwrap();
        assert_eq!((&depths[..3], depths.last()), (&expected[..], Some(&report.depth())));
        assert!(report.nodes() <= 20_000);
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_blocks() {
    let (board, stop) = (board("a1h8b1i8c1j8d1"), Stop::default());
    stop.raise();
    let limits = [Limits::default().with_nodes(1), Limits::default().with_time(Duration::ZERO)];
    for request in limits.map(Request::from).into_iter().chain([Request::default().with_stop(stop)]) {
        let report = engine("points:minimax,depth=40", &board).search(&board, &request).unwrap();
        assert_eq!(
            (report.best_move(), report.depth(), report.nodes(), report.win_in()),
            (cell("e1"), 0, 1, None)
        );
    }
}
