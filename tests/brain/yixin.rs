//! The commands of Yixin-Board and Gomocalc.

use super::Brain;

#[test]
fn after_yxshowinfo_rule_2_is_renju_and_fouls_are_listed() {
    let mut brain = Brain::launch(&[], None);
    assert_eq!(brain.ask("yxshowinfo\nstart 15 15"), "OK");
    assert!(brain.messages[0].starts_with("INFO MAX_THREAD_NUM "));
    assert_eq!(brain.messages[1], "INFO MAX_HASH_SIZE 24");
    brain.send("yxboard 4,10,1 0,0,2 5,10,1 2,0,2 3,11,1 4,0,2 3,12,1 14,0,2 done");
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    assert_eq!(brain.ask("info rule 2\nyxshowforbid"), "FORBID 0310.");
}

#[test]
fn yxstop_ends_the_search_before_it_and_no_later_one() {
    let mut brain = Brain::start(&[], &["info timeout_turn 3600000"]);
    assert!(brain.ask("turn 7,7\nyxstop").starts_with(|c: char| c.is_ascii_digit()));
    brain.ask("yxstop\ninfo max_depth 3\nboard 7,7,2 done");
    assert!(brain.messages[0].starts_with("depth 3-"), "{:?}", brain.messages);
}

#[test]
fn yxnbest_reports_different_moves_and_plays_the_first() {
    let mut brain = Brain::start(&[], &["info max_depth 3"]);
    let played = brain.ask("YXBOARD 7,7,2 7,6,1 9,9,2 DONE\nYXNBEST 3");
    let first_move =
        |message: &String| message.split(" pv ").nth(1).unwrap().split(' ').next().unwrap().to_owned();
    let moves: Vec<String> = brain.messages[1..].iter().map(first_move).collect();
    assert_eq!(moves[0], played);
    assert_eq!(moves.iter().collect::<std::collections::HashSet<_>>().len(), 3);
    assert!(brain.ask("yxnbest 0").starts_with("ERROR"));
}

#[test]
fn a_banned_move_is_not_played_even_when_it_is_forced() {
    let board = "board 0,9,1 2,9,1 4,9,1 0,0,2 1,0,2 2,0,2 3,0,2 done";
    let mut brain =
        Brain::start(&[], &["info max_node 500", "yxquerydatabaseall\n7,7\ndone", "yxblock\n4,0\ndone"]);
    let instead = brain.ask(board);
    assert!(instead != "4,0" && instead.starts_with(|c: char| c.is_ascii_digit()), "{instead}");
    assert_eq!(brain.ask(&format!("yxblockreset\n{board}")), "4,0");
}
