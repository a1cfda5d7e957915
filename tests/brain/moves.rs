//! Positions, clocks and Swap2.

use super::Brain;

const QUICK: &str = "INFO max_node 2000";
/// The opponent has four along the top edge, with 4,0 open.
const FOUR_AGAINST: &str = "BOARD\n0,9,1\n2,9,1\n4,9,1\n0,0,2\n1,0,2\n2,0,2\n3,0,2\nDONE";

#[test]
fn stones_come_in_any_order_and_rows_count_from_the_top() {
    assert_eq!(Brain::start(&[], &[QUICK]).ask(FOUR_AGAINST), "4,0");
}

#[test]
fn equal_counts_make_the_engine_black() {
    // 3,0 makes six: a win for White in Renju and for anyone in freestyle, and a foul for Black.
    let stones = "0,0,1 1,0,1 2,0,1 4,0,1 5,0,1 0,9,2 3,9,2 6,9,2 9,9,2 12,9,2";
    let mut brain = Brain::start(&[], &[QUICK, "INFO rule 4"]);
    assert_ne!(brain.ask(&format!("BOARD {stones} DONE")), "3,0");
    assert_eq!(brain.ask(&format!("BOARD {stones} 12,12,2 DONE")), "3,0");
    assert_eq!(brain.ask(&format!("INFO rule 0\nBOARD {stones} DONE")), "3,0");
}

#[test]
fn stones_are_taken_back_and_one_process_plays_many_games() {
    let mut brain = Brain::start(&[], &[QUICK]);
    let first = brain.ask("TURN 7,7");
    assert_eq!(brain.ask(&format!("TAKEBACK {first}")), "OK");
    assert_eq!(brain.ask("TAKEBACK 7,7"), "OK");
    assert_eq!(brain.ask("BEGIN"), "7,7");
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_eq!(brain.ask("TURN 7,7"), first);
    assert_eq!(brain.ask("START 20"), "OK");
    assert_eq!(brain.ask("BOARD\nDONE"), "10,10");
}

#[test]
fn with_no_time_at_all_it_still_blocks_a_four() {
    for info in
        ["INFO timeout_turn 0", "INFO timeout_turn 3600000\nINFO timeout_match 9000000\nINFO time_left -5"]
    {
        let mut brain = Brain::start(&[], &[info, "INFO max_memory 1"]);
        assert_eq!(brain.ask(FOUR_AGAINST), "4,0");
        assert!(brain.ask("BOARD 7,7,2 DONE").starts_with(|c: char| c.is_ascii_digit()));
    }
}

#[test]
fn the_hash_table_lasts_until_it_is_cleared() {
    let mut brain = Brain::start(&[], &["INFO max_depth 6"]);
    let mut nodes = |before: &str| -> u64 {
        brain.ask(&format!("{before}\nBOARD 7,7,2 7,6,1 9,9,2 DONE"));
        let (_, rest) = brain.messages.last().unwrap().split_once(" n ").unwrap();
        rest.split(' ').next().unwrap().parse().unwrap()
    };
    let (cold, warm) = (nodes(""), nodes(""));
    // Not always fewer: a node without a hash move is searched less deeply.
    assert_ne!(warm, cold);
    assert_eq!(nodes("yxhashclear"), cold);
}

#[test]
fn swap2_proposes_three_stones_and_takes_the_better_colour() {
    let mut brain = Brain::start(&[], &["INFO max_node 20000"]);
    let proposal = brain.ask("SWAP2BOARD\nDONE");
    assert_eq!(proposal.split(' ').collect::<std::collections::HashSet<_>>().len(), 3, "{proposal}");
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n8,7\nDONE"), "SWAP");
    let white_move = brain.ask("SWAP2BOARD 0,0 7,7 14,14 8,7 0,14 DONE");
    assert_eq!(white_move.split([',', ' ']).filter_map(|number| number.parse::<u8>().ok()).count(), 2);
    assert_eq!(brain.ask("SWAP2BOARD 7,7 DONE"), "ERROR SWAP2BOARD takes 0, 3 or 5 stones, not 1");
}
