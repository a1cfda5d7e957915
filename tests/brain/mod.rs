//! `pbrain-wuzi`, as managers drive it.

mod manager;
mod moves;
mod yixin;

use manager::Brain;

use crate::support::{assert_refused, wuzi};

#[test]
fn it_introduces_itself_without_a_banner_and_ends_in_silence() {
    let run = wuzi(&["brain", "--force-utf8"]).write_stdin("about\r\nSTART 20\r\nEND\r\nABOUT\r\n").assert();
    let version = env!("CARGO_PKG_VERSION");
    run.success()
        .stderr("")
        .stdout(format!("name=\"wuzi\", version=\"{version}\", author=\"the wuzi authors\"\nOK\n"));
}

#[test]
fn end_or_the_end_of_input_cuts_a_search_short() {
    for last_words in ["END\n", ""] {
        let mut brain = Brain::start(&[], &["INFO timeout_turn 3600000"]);
        brain.send("BOARD 7,7,2 7,6,1 8,8,2 DONE");
        std::thread::sleep(std::time::Duration::from_millis(50));
        assert_eq!(brain.finish(last_words), Vec::<String>::new());
    }
}

#[test]
fn stop_or_a_shorter_time_ends_a_search_and_no_reply_slips() {
    for interruption in ["STOP", "INFO timeout_turn 0", "INFO timeout_turn 80"] {
        let mut brain = Brain::start(&[], &["INFO timeout_turn 3600000"]);
        assert!(brain.ask(&format!("TURN 7,7\n{interruption}")).starts_with(|c: char| c.is_ascii_digit()));
        assert_eq!(brain.ask(&format!("{interruption}\nRESTART")), "OK");
    }
}

#[test]
fn a_longer_time_lets_a_search_go_on() {
    let mut brain = Brain::start(&[], &["INFO timeout_turn 3600000"]);
    brain.send("TURN 7,7\nINFO timeout_turn 7200000");
    std::thread::sleep(std::time::Duration::from_millis(200));
    assert!(brain.finish("END").iter().all(|line| line.starts_with("MESSAGE")), "it has moved");
}

#[test]
fn messages_name_the_rule_and_give_the_search_as_clients_read_it() {
    let mut brain = Brain::start(&["--player", "points,depth=2"], &["INFO rule 4"]);
    let played = brain.ask("BOARD 3,3,1 0,0,2 4,3,1 0,2,2 5,3,1 0,4,2 6,3,1 2,3,2 DONE");
    assert_eq!(brain.messages[0], "the rule is renju");
    let words: Vec<&str> = brain.messages[1].split(' ').collect();
    assert_eq!(
        Vec::from_iter(words.iter().step_by(2).copied()),
        ["depth", "multipv", "ev", "n", "n/ms", "tm", "pv"]
    );
    assert_eq!([words[1], words[5], words[13]], ["2-2", "+M1", &played]);
}

#[test]
fn bad_commands_are_refused_and_change_nothing() {
    let mut brain = Brain::launch(&["--player", "points:greedy"], None);
    for (command, reply) in [
        ("BEGIN", "ERROR there is no board yet: send START first"),
        ("START 4", "ERROR size is 5 to 22, not 4"),
        ("START", "ERROR '' is not a board's size"),
        ("RECTSTART 15,20", "ERROR the board must be square"),
        ("RECTSTART 9,9", "OK"),
        ("héllo\u{1b} there", "UNKNOWN there is no command 'h?llo '"),
        (
            "yxboard 0,0,1 0,8,2 1,0,1 2,8,2 2,0,1 4,8,2 3,0,1 DONE\nTURN 9,0",
            "ERROR '9,0' is not a point from 0,0 to 8,8",
        ),
        ("TURN 0,0", "ERROR 0,0 is taken"),
        ("BEGIN", "ERROR the board is not empty"),
        ("TAKEBACK 5,5", "ERROR 5,5 is empty"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is taken"),
        ("BOARD\n1,1,3\nDONE", "ERROR '1,1,3' is not a stone: write x,y,1 or x,y,2"),
        ("BOARD 0,0,2 1,1,2 2,2,2 3,3,2 4,4,2 DONE", "ERROR the game is over: Black has won"),
        ("START 99", "ERROR size is 5 to 22, not 99"),
        ("TURN 8, 8", "4,0"),
    ] {
        assert_eq!(brain.ask(command), reply, "{command}");
    }
}

#[test]
fn an_impossible_value_is_reported_at_the_next_move() {
    let mut brain =
        Brain::start(&["--player", "points:greedy"], &["INFO folder C:\\a b", "INFO timeout_turn soon"]);
    assert_eq!(brain.ask("BEGIN"), "ERROR INFO timeout_turn is a whole number from 0, not 'soon'");
    assert!(
        brain
            .ask("INFO player nobody\nBEGIN")
            .starts_with("ERROR INFO player: there is no evaluator 'nobody'")
    );
    for rule in ["2", "8", "9"] {
        brain.send(&format!("INFO rule {rule}"));
        assert!((0..2).all(|_| brain.ask("BEGIN").starts_with("ERROR INFO rule is 0")));
    }
    assert_eq!(brain.ask("INFO rule 1\nBEGIN"), "7,7");
}

#[test]
fn the_player_comes_from_the_variable_then_the_flag_then_the_manager() {
    let depth_of = |args: &[&str], info: &str| {
        let mut brain = Brain::launch(args, Some("points,depth=2"));
        brain.ask("START 15");
        brain.ask(&format!("{info}\nTURN 7,7"));
        brain.messages.last().unwrap().split('-').next().unwrap().to_owned()
    };
    assert_eq!(depth_of(&[], ""), "depth 2");
    assert_eq!(depth_of(&["--player", "lines,depth=3"], ""), "depth 3");
    assert_eq!(depth_of(&["--player", "lines,depth=3"], "INFO player rays:greedy"), "depth 1");
    assert_eq!(depth_of(&["--player", "lines,depth=3"], "INFO max_depth 2"), "depth 2");
    assert_refused(&["brain", "--player", "nobody"], &["nobody", "points"]);
}
