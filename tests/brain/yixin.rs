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

/// The messages that answer a command which has no other reply.
fn told(brain: &mut Brain, command: &str) -> Vec<String> {
    assert!(brain.ask(&format!("{command}\nabout")).starts_with("name="), "{command}");
    brain.messages.clone()
}

#[test]
fn swap2_goes_step_by_step() {
    let mut brain = Brain::start(&[], &["info max_node 5000"]);
    let stones = told(&mut brain, "yxswap2step1");
    assert_eq!(
        Vec::from_iter(stones.iter().map(|it| &it[..11])),
        ["SWAP2 MOVE1", "SWAP2 MOVE2", "SWAP2 MOVE3"]
    );
    assert_eq!(told(&mut brain, "yxboard 7,7,2 0,0,1 8,7,2 done\nyxswap2step2"), ["SWAP2 SWAP1 YES"]);
    assert_eq!(told(&mut brain, "yxboard 0,0,2 7,7,1 0,14,2 done\nyxswap2step2"), ["SWAP2 SWAP1 NO"]);
    assert_eq!(
        told(&mut brain, "yxboard 7,7,1 0,0,2 8,7,1 0,14,2 8,8,1 done\nyxswap2step3"),
        ["SWAP2 SWAP2 YES"]
    );
    assert_eq!(
        told(&mut brain, "yxboard 0,0,1 7,7,2 0,14,1 8,7,2 14,0,1 done\nyxswap2step3"),
        ["SWAP2 SWAP2 NO"]
    );
}

#[test]
fn soosyrv_goes_step_by_step() {
    const FOUR: &str = "7,7 7,6 8,6 0,0";
    let mut brain = Brain::start(&[], &["info max_node 5000", "info rule 4"]);
    assert_eq!(told(&mut brain, "yxsoosorvstep1")[0], "SOOSORV MOVE1 7 7");
    assert_eq!(told(&mut brain, "yxsoosorvstep2 7,7 7,6 8,6 done"), ["SOOSORV SWAP1 Y"]);
    assert_eq!(
        told(&mut brain, "yxsoosorvstep3 7,7 7,6 8,6 done")[0]
            .strip_prefix("SOOSORV MOVE4 ")
            .unwrap()
            .split(' ')
            .count(),
        3
    );
    assert_eq!(told(&mut brain, &format!("yxsoosorvstep4 2\n{FOUR} done")), ["SOOSORV SWAP2 N"]);
    let offers = told(&mut brain, &format!("yxsoosorvstep5 3\n{FOUR} done"));
    assert_eq!((offers.len(), &*offers[0], &*offers[4]), (5, "SOOSORV MOVE5 REFRESH", "SOOSORV MOVE5 DONE"));
    assert_eq!(told(&mut brain, &format!("yxsoosorvstep6 {FOUR} 8,7 14,14 done")), ["SOOSORV MOVE5C 14 14"]);
    assert!(brain.ask("yxsoosorvstep6 7,7 done").starts_with("ERROR"));
}

#[test]
fn analysis_defence_and_balance_all_end_in_a_move() {
    let mut brain = Brain::start(&[], &["info max_depth 2"]);
    let board = "yxboard 7,7,2 0,0,1 8,7,2 0,14,1 9,7,2 done";
    assert!(["6,7", "10,7"].contains(&&*brain.ask(&format!("{board}\nyxsearchdefend"))));
    assert!(brain.messages.iter().filter(|it| it.contains(" ev -M")).count() > 20);
    for (command, count) in [("yxbalanceone 0", 1), ("yxbalancetwo 100", 2)] {
        assert_eq!(brain.ask(&format!("yxboard 7,7,2 done\n{command}")).matches(',').count(), count);
    }
    brain.send("info show_detail 3\nboard 7,7,2 done");
    let lines = Vec::from_iter((0..7).map(|_| brain.next_reply()));
    let keys = Vec::from_iter(lines.iter().map(|line| line.split(' ').nth(1).unwrap()));
    assert_eq!(keys, ["PV", "NUMPV", "DEPTH", "EVAL", "WINRATE", "BESTLINE", "PV"]);
}

#[test]
fn pondering_gives_way_to_the_next_command_and_to_the_end() {
    let mut brain = Brain::start(&[], &["info max_node 500", "info pondering 1"]);
    brain.ask("turn 7,7");
    assert_eq!(brain.ask("yxshowforbid"), "FORBID .");
    assert!(brain.ask("turn 0,0").contains(','));
    assert!(brain.finish("end").is_empty());
}

#[test]
fn start_keeps_the_table_for_yixin_board_alone() {
    let nodes = |brain: &mut Brain, first: &str| {
        brain.ask(&format!("{first}\nstart 15"));
        brain.ask("board 7,7,2 7,6,1 9,9,2 done");
        let last = brain.messages.last().unwrap();
        last.split(" n ").nth(1).unwrap().split(' ').next().unwrap().parse::<u64>().unwrap()
    };
    let mut brain = Brain::start(&[], &["info max_depth 9"]);
    let fresh = nodes(&mut brain, "");
    assert_eq!(nodes(&mut brain, ""), fresh);
    assert!(nodes(&mut brain, "yxshowinfo") < fresh / 2);
    assert_eq!(nodes(&mut brain, "yxhashclear"), fresh);
}

#[test]
fn a_kept_table_forgets_a_ban() {
    let mut brain = Brain::start(&[], &["yxshowinfo", "info max_depth 6"]);
    let mut play = |first: &str| {
        brain.ask(&format!("{first}\nstart 15"));
        brain.ask("board 3,3,1 2,3,2 4,3,1 0,0,2 5,3,1 0,14,2 6,4,1 14,0,2 6,5,1 14,14,2 done")
    };
    assert_eq!(play(""), "6,3");
    assert_ne!(play("yxblock 6,3 done"), "6,3");
    assert_eq!(play("yxblockreset"), "6,3");
}

#[test]
fn the_missing_database_is_told_once_unless_a_person_asks() {
    let mut brain = Brain::start(&[], &[]);
    let routine = "yxquerydatabaseallt\n7,7\ndone\nyxedittextdatabase \"the\nend\"7,7\ndone";
    assert_eq!(told(&mut brain, routine), ["wuzi has no database"]);
    assert!(told(&mut brain, routine).is_empty());
    assert_eq!(told(&mut brain, "yxsavedatabase"), ["wuzi has no database"]);
}
