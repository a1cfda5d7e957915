use fastrand::Rng;
use wuzi_board::{Board, Cell, CellSet, Rule};
use wuzi_evaluators::{Registry, score};

use super::defence::defences;
use super::selectivity::PLY;
use super::switches::Switches;
use super::table::{Entry, Memory};
use super::tactics::{Situation, situation};
use crate::value::Bound;
use crate::{Engine, Limits, Report, Request, Stop};

fn engine(player: &str, board: &Board) -> Engine {
    Engine::new(&Registry::default(), &player.parse().unwrap(), board.rule(), board.size()).unwrap()
}

fn search(player: &str, board: &Board, request: Request) -> Report {
    engine(player, board).search(board, &request).unwrap()
}

fn board(rule: Rule, moves: &str) -> Board {
    Board::from_text(15, rule, moves).unwrap()
}

fn cells(names: &[&str]) -> CellSet {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

/// Unfinished games of random moves on a small board, which are full of threats.
fn skirmishes(games: u64) -> impl Iterator<Item = Board> {
    (0..games).flat_map(|seed| {
        let mut rng = Rng::with_seed(seed);
        let start = Board::new(8, Rule::ALL[seed as usize % 3]).unwrap();
        let next = move |board: &Board| {
            let mut board = board.clone();
            let legal: Vec<Cell> = board.near_cells().iter().filter(|&cell| board.is_legal(cell)).collect();
            board.play(rng.choice(legal)?).unwrap();
            board.outcome().is_none().then_some(board)
        };
        std::iter::successors(Some(start), next).skip(8).take(30)
    })
}

/// Whether the mover wins within so many plies against every legal defence, by the rules alone.
fn wins_within(board: &mut Board, plies: usize) -> bool {
    let fives = |board: &Board, side| board.threat_cells(side, wuzi_board::Threat::Five).collect::<CellSet>();
    let mover = board.to_move();
    if !fives(board, mover).is_empty() {
        return true;
    }
    let blocks = fives(board, !mover);
    let tries = if blocks.is_empty() { board.empty_cells() } else { blocks };
    plies >= 3
        && tries
            .iter()
            .any(|cell| board.is_legal(cell) && after(board, cell, |it| loses_within(it, plies - 1)))
}

fn loses_within(board: &mut Board, plies: usize) -> bool {
    board.outcome().is_none()
        && !wins_within(board, 1)
        && (board.empty_cells().iter())
            .all(|cell| !board.is_legal(cell) || after(board, cell, |it| wins_within(it, plies - 1)))
}

fn after(board: &mut Board, cell: Cell, test: impl FnOnce(&mut Board) -> bool) -> bool {
    board.make(cell);
    let holds = test(board);
    board.unmake();
    holds
}

#[test]
fn what_the_threats_settle_holds_against_every_defence() {
    let mut long_wins = 0;
    for mut board in skirmishes(60) {
        match situation(&board) {
            Situation::Won(_, plies) => {
                assert!(wins_within(&mut board, plies), "{board:?}");
                long_wins += usize::from(plies == 5);
            }
            Situation::Lost => assert!(loses_within(&mut board, 2), "{board:?}"),
            Situation::Forced(_) | Situation::Open => {}
        }
    }
    assert!(long_wins > 20, "only {long_wins}");
}

#[test]
fn every_cell_outside_the_defences_loses() {
    let mut checked = 0;
    for mut board in skirmishes(60).filter(|board| situation(board) == Situation::Open) {
        let Some(defences) = defences(&mut board).filter(|it| it.complete) else { continue };
        for cell in board.empty_cells() - defences.cells {
            let loses = |board: &mut Board| wins_within(board, defences.plies_to_loss - 1);
            assert!(!board.is_legal(cell) || after(&mut board, cell, loses), "{cell} holds: {board:?}");
        }
        checked += 1;
    }
    assert!(checked > 50, "only {checked}");
}

#[test]
fn short_proven_results_are_true() {
    let mut checked = 0;
    for mut board in skirmishes(18) {
        let report = search("pattern,nodes=3000,hash=1", &board, Request::default());
        assert!(board.is_legal(report.best_move()), "{board:?}");
        match report.win_in().filter(|_| report.best().proven()) {
            Some(plies @ 3..=5) => {
                assert!(after(&mut board, report.best_move(), |it| loses_within(it, plies as usize - 1)))
            }
            Some(plies @ -4..0) => assert!(loses_within(&mut board, -plies as usize), "{board:?}"),
            _ => continue,
        }
        checked += 1;
    }
    assert!(checked > 50, "only {checked}");
}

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
fn every_switch_changes_the_search() {
    let board = board(Rule::Freestyle, "h8i9i7g9h9h7j8g8");
    let lines = |player: &str| {
        let mut nodes = Vec::new();
        let request = Limits::default().with_nodes(150_000).into();
        engine(player, &board).search_with_progress(&board, &request, |it| nodes.push(it.nodes())).unwrap();
        nodes
    };
    let usual = lines("pattern");
    assert_eq!(usual, lines("pattern"));
    // The solver takes no part in a search this short.
    for name in Switches::NAMES.iter().filter(|&&name| name != "solver") {
        assert_ne!(lines(&format!("pattern,{name}=off")), usual, "{name}");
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
        proven: true,
    };
    let mut memory = Memory::new(1).unwrap();
    memory.next_search().store(u64::MAX, entry);
    assert_eq!(memory.next_search().probe(u64::MAX), Some(entry));
    assert_eq!(memory.next_search().probe(u64::MAX - 1), None);
    memory.clear();
    assert_eq!(memory.next_search().probe(u64::MAX), None);

    let mut none = Memory::new(0).unwrap();
    none.next_search().store(7, entry);
    assert_eq!(none.next_search().probe(7), None);
}
