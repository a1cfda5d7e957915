//! When a search ends, and which move it then plays.

use std::borrow::Cow;
use std::time::Duration;

use wuzi_evaluators::{Score, score};

use super::*;
use crate::pvs::deepening::Conclusion;
use crate::pvs::margins::Margins;
use crate::pvs::selectivity::Selectivity;
use crate::pvs::time_manager::TimeManager;
use crate::pvs::units::PLY;
use crate::pvs::{Pvs, second_opinion};
use crate::searcher::Searcher;
use crate::{Clock, Limits, Search, Variation};

const HOUR: Duration = Duration::from_secs(3600);

fn line(cell: &str, score: Score) -> Vec<Variation> {
    vec![Variation::new(vec![cell.parse().unwrap()], score, false)]
}

#[test]
fn a_helper_is_followed_for_a_quicker_win_or_a_deeper_search_that_found_no_less() {
    let found = |cell, score, depth| Conclusion { variations: line(cell, score), depth };
    let own = found("h8", 100, 9);
    assert!(found("h9", 100, 10).outranks(&own) && found("h8", -500, 10).outranks(&own));
    assert!(!found("h9", 99, 10).outranks(&own) && !found("h9", 500, 9).outranks(&own));
    let win = found("h9", score::win_at(9), 3);
    assert!(win.outranks(&own) && !win.outranks(&found("h8", score::win_at(7), 2)));
}

#[test]
fn a_move_deserves_more_time_when_it_has_just_changed_or_its_score_has_fallen() {
    let evaluator = Registry::default().evaluator_for("pattern", &Board::default()).unwrap();
    let selectivity = Selectivity::new(&evaluator, Margins::read(&mut Default::default()).unwrap());
    let shares = |cell, score| {
        let mut time_manager = TimeManager::default();
        (0..5).for_each(|_| time_manager.note(&line("h8", 0), &selectivity));
        time_manager.note(&line(cell, score), &selectivity);
        time_manager.shares_deserved()
    };
    assert_eq!(shares("h8", 0), shares("h8", 900));
    assert!(shares("h8", 0) < shares("h9", 0) && shares("h9", 0) < shares("h9", -900));
}

#[test]
fn a_forced_block_is_played_at_once_only_against_the_clock() {
    let (board, nodes) = (board(Rule::Freestyle, "h8g8i8h9j8i10k8"), Limits::default().with_nodes(50_000));
    let spent = |limits: Limits| search("pattern", &board, limits.into()).nodes();
    assert!(spent(nodes) >= 50_000);
    assert!(
        spent(nodes.with_time(HOUR)) < 20_000 && spent(Limits { time_left: Some(HOUR), ..nodes }) < 20_000
    );
}

#[test]
fn a_search_that_is_cut_short_does_not_play_the_move_that_it_has_just_seen_lose() {
    let mut refutations = 0;
    for board in skirmishes(40) {
        let (mut depths, request) = (Vec::new(), Limits::default().with_nodes(4000).into());
        let mut whole = engine("pattern,hash=1", &board);
        whole.search_with_progress(&board, &request, |it| depths.push(it.clone())).unwrap();
        let changes =
            |pair: &&[Report]| pair[0].best_move() != pair[1].best_move() && pair[1].win_in().is_none();
        for pair in depths.windows(2).filter(changes).take(1) {
            for nodes in (pair[0].nodes()..pair[1].nodes()).step_by(25) {
                let report = search("pattern,hash=1", &board, Limits::default().with_nodes(nodes).into());
                assert!(report.win_in().is_none_or(|plies| plies > 0), "{nodes} nodes: {board:?}");
            }
            refutations += 1;
        }
    }
    assert!(refutations > 50, "only {refutations}");
}

#[test]
fn a_node_that_was_reduced_for_want_of_a_hash_move_is_stored_as_shallow_as_it_was() {
    let board = board(Rule::Freestyle, "h8i9");
    let stored_depth = |options: &str| {
        let mut pvs = Pvs::new(&mut options.parse().unwrap()).unwrap();
        let mut evaluators = [Registry::default().evaluator_for("pattern", &board).unwrap()];
        let only = board.empty_cells() - cells(&["h9"]);
        let request = Request::from(Limits::default().with_depth(2)).with_banned(only);
        let (clock, evaluators, progress) = (Clock::start(&request), &mut evaluators, &mut |_: &Report| {});
        pvs.search(&mut Search {
            board: Cow::Borrowed(&board),
            evaluators,
            request: &request,
            clock,
            progress,
            ply: 0,
        });
        pvs.memory.table().probe(board.key_after("h9".parse().unwrap())).unwrap().depth
    };
    assert_eq!(stored_depth("unguided-depth=0,reduce-unguided=0"), PLY);
    assert_eq!(stored_depth("unguided-depth=0,reduce-unguided=64"), PLY - PLY / 4);
}

#[test]
fn a_long_search_that_stalls_far_ahead_takes_the_solvers_win() {
    // Without its pruning, the search cannot see as far as this win by itself.
    let shallow = "pattern,movecount=off,reductions=off,futility=off,vcf=off";
    let board = board(Rule::Freestyle, "h8g8i9h7j8c3");
    let limits = Limits::default().with_nodes(2 * second_opinion::AFTER_NODES);
    let best = |solver| search(&format!("{shallow},{solver}"), &board, limits.into());
    assert_eq!(best("solver=off").win_in(), None);
    assert!(best("solver=on").best().proven());
}
