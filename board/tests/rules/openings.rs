//! Opening rules, mirror moves and the names of Renju's openings.

use std::collections::HashSet;

use wuzi_board::opening::{Action, Opening, OpeningName, OpeningRule};
use wuzi_board::record::{self, Overrides, Record};
use wuzi_board::{Board, Color, Rule, Symmetry};

fn renju(moves: &str) -> Board {
    Board::from_text(15, Rule::Renju, moves).unwrap()
}

fn opening(text: &str) -> Opening {
    Opening::from_text(text, &renju("")).unwrap()
}

#[test]
fn each_rule_asks_the_right_player_in_turn() {
    // A is who started, and B the other.
    for (text, seats, moves) in [
        ("swap a1 b2 c3 swap", "AAAB", "a1b2c3"),
        ("swap2 a1 b2 c3 stay", "AAAB", "a1b2c3"),
        ("swap2 a1 b2 c3 more d4 e5 swap", "AAABBBA", "a1b2c3d4e5"),
        ("pro h8 a1 k8", "ABA", "h8a1k8"),
        ("long-pro h8 a1 l8", "ABA", "h8a1l8"),
        ("rif h8 i9 j6 swap a1 g7 g8 g8", "AAABABBA", "h8i9j6a1g8"),
        ("yamaguchi h8 i9 j6 1 stay a1 g7", "AAAABBA", "h8i9j6a1g7"),
        ("soosyrv-8 h8 i9 j6 swap a1 2 swap g7 g8 g7", "AAABAABAAB", "h8i9j6a1g7"),
        ("taraguchi-10 h8 swap i9 stay j6 swap e5 stay d4 swap", "ABABBABAAB", "h8i9j6e5d4"),
        (
            "taraguchi-10 h8 stay i9 stay j6 stay e5 more a1 a2 a3 a4 a5 a6 a7 a8 a9 b1 a4",
            "ABBAABBAAAAAAAAAAAB",
            "h8i9j6e5a4",
        ),
    ] {
        let (rule, steps) = text.split_once(' ').unwrap();
        let (mut opening, mut seen) = (opening(rule), String::new());
        for step in steps.split(' ') {
            seen.push(if (opening.actor() == Some(Color::Black)) != opening.is_swapped() {
                'A'
            } else {
                'B'
            });
            opening.act(step.parse().unwrap()).unwrap();
        }
        assert_eq!((seen.as_str(), opening.actor(), opening.to_string()), (seats, None, text.into()));
        assert_eq!(opening.board().moves(), renju(moves).moves());
    }
}

#[test]
fn a_step_outside_the_rule_is_refused_with_what_is_wanted() {
    for (text, step, words) in [
        ("pro", "h9", "on h8"),
        ("pro h8 h9", "j10", "outside the central 5x5"),
        ("long-pro h8 h9", "k8", "outside the central 7x7"),
        ("rif h8", "h10", "in the central 3x3"),
        ("rif h8 h9 h6", "more", "may stay or swap"),
        ("rif h8 h9 h6 stay h10 g7", "i7", "may not mirror another"),
        ("rif h8 h9 h6 stay h10 g7 g8", "g9", "g7 g8"),
        ("soosyrv-8 h8 h9 h6 stay h10", "9", "1 to 8"),
        ("swap a1 b2 c3 stay", "swap", "is over"),
    ] {
        let mut opening = opening(text);
        let error = opening.act(step.parse().unwrap()).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
        assert_eq!(opening.to_string(), text);
    }
}

#[test]
fn any_choices_lead_to_an_end_that_a_record_keeps_and_undo_takes_back() {
    for (rule, seed) in OpeningRule::ALL.into_iter().flat_map(|rule| (0..20).map(move |seed| (rule, seed))) {
        let (mut rng, empty) =
            (fastrand::Rng::with_seed(seed), Board::new(9 + seed as usize % 8, Rule::Renju).unwrap());
        let mut opening = Opening::new(rule, &empty).unwrap();
        while opening.actor().is_some() {
            opening.act(rng.choice(opening.choices()).unwrap()).unwrap();
        }
        let mut game = Record::from_board(opening.board());
        game.set_opening(&opening);
        let file = record::read(game.to_sgf().as_bytes(), Overrides::default()).unwrap();
        assert_eq!(file.games()[0].opening().unwrap().to_string(), opening.to_string());
        let first = std::iter::from_fn(|| opening.undo()).last();
        assert!(matches!(first, Some(Action::Stone(_))) && opening.board().ply() == 0);
    }
}

#[test]
fn fifth_moves_are_twins_only_in_a_mirror_of_the_board() {
    for (moves, distinct) in [("h8g8f8j8", 116), ("h8g9i7e11", 116), ("h8g8g7h7", 117), ("h8g8f6f7", 221)] {
        let board = renju(moves);
        let firsts = board.empty_cells().iter().map(|cell| board.twins(cell).iter().next());
        assert_eq!(firsts.collect::<HashSet<_>>().len(), distinct, "{moves}");
    }
}

#[test]
fn every_opening_has_one_of_26_names_in_any_orientation() {
    let mut names = HashSet::new();
    for second in opening("rif h8").cells() {
        for third in opening(&format!("rif h8 {second}")).cells() {
            let board = renju(&format!("h8 {second} {third} a1 o15"));
            let name = OpeningName::of(&board).unwrap();
            assert!(
                Symmetry::all().all(|it| OpeningName::of(&board.transformed(it)).as_ref() == Some(&name))
            );
            names.insert(name.to_string());
        }
    }
    assert!(names.len() == 26 && names.contains("D4 Kagetsu"));
    assert_eq!(OpeningName::of(&renju("h8g7g9")).unwrap().to_string(), "I7 Hogetsu");
    assert_eq!(
        ["h8h9", "h8h10h9", "h8h9h11"].map(|moves| OpeningName::of(&renju(moves))),
        [None, None, None]
    );
}
