use wuzi_board::record::{self, NodeId, Overrides, Record};
use wuzi_board::{Board, Color, Outcome, Rule};

use crate::{game, games, played, refusal};

#[test]
fn files_that_bend_the_grammar_open() {
    for file in [
        "(;GM[4]FF[4]SZ[15];B[hh];W[ab])",
        "(;GM[1];B[hh];;W[ab];)",
        "(;B[hh]W[ab]SZ[15])",
        "(;5A[1,2]PB[[team]name]PW[[x] (y) z];B[hh];W[ab];SZ[15:15])",
        "( ; gm [4] ; b [HH] ; w [AB] )",
        "(;SiZe[15];Black[hh];White[ab])",
        "(GM[4];B[hh](;W[ab])(;W[cc]))",
        "Saved (today):\n(;C[a smile :-[];B[hh];W[ab]) and that is all",
        "(;C[(;B[aa\\]) \\\\];B[hh];W[ab])",
    ] {
        let game = game(file);
        assert_eq!((played(&game).as_str(), game.warnings()), ("h8a14", &[][..]), "{file}");
    }
    assert_eq!(game("(;PB[[a][b]c]PW[ ])").name(Color::Black), Some("[a][b]c"));
    assert_eq!(game("(;PB[[a][b]c]PW[ ])").name(Color::White), None);
    assert_eq!(game("(;;PW[late];B[hh])").name(Color::White), Some("late"));
    assert_eq!(played(&game("(;B[aa]W[bb]SZ[9])")), "a9b8");
    assert_eq!(games("(;B[hh])\n(;SZ[20];B[tt])").iter().map(played).collect::<Vec<_>>(), ["h8", "t1"]);
}

#[test]
fn a_line_stops_at_its_first_bad_move() {
    for (moves, expected) in [
        (";B[hh];W[hh];B[aa]", "h8 | move 2: h8 is taken"),
        (";B[hh];W[pp]", "h8 | move 2: 'pp' is cut short or off the board"),
        (";B[hh];W[k]", "h8 | move 2: 'k' is cut short or off the board"),
        (";B[hh];B[aa]", "h8 | move 2: Black plays a15 out of turn"),
        (";B[hh];B[]", "h8 | move 2: Black plays pass out of turn"),
        ("AB[aa:da];B[ea];W[hh]", "e15 | move 2: h8 cannot be played: the game is over (Black has won)"),
        ("AB[aa:ea]AW[ab:eb]", " | set-up stones: both sides have five in a row"),
        ("AB[zz]", " | set-up stones: 'zz' is no cell of the board"),
    ] {
        assert_eq!(played(&game(format!("(;{moves})"))), expected);
    }
}

#[test]
fn what_is_skipped_or_guessed_is_told() {
    for (file, word) in
        [("(;B[hh];W[i", "ends in"), ("(;B[hh] what ;W[ii])", "'what'"), ("(;RU[Japanese])", "'Japanese'")]
    {
        assert!(game(file).warnings().concat().contains(word), "{file}");
    }
    assert_eq!(refusal("(;B[hh])\n(;SZ[99])"), "line 2: size is 5 to 22, not 99");
    assert!(refusal("(;SZ[15:19])").contains("square"));
}

#[test]
fn an_escaped_colon_stays_escaped() {
    let game = game("(;AP[A\\:B:2]XY[\\\\:];B[hh]LB[aa:1\\:0])");
    assert_eq!(game.property(NodeId::ROOT, "AP"), Some("A:B:2"));
    assert!(game.to_sgf().ends_with("AP[A\\:B:2]XY[\\\\:]\n;B[hh]LB[aa:1\\:0])\n"), "{}", game.to_sgf());
}

#[test]
fn a_cut_game_does_not_swallow_those_joined_on_after_it() {
    for cut in [";W[i", ";W[ii]", ";W[ii]C[a [note"] {
        let games = games(format!("(;FF[4];B[hh]{cut}(;FF[4];B[aa])(;FF[4];B[bb])"));
        assert_eq!(games[1..].iter().map(played).collect::<Vec<_>>(), ["a15", "b14"]);
        assert!(games[0].warnings()[0].contains("ends in the middle"));
    }
}

#[test]
fn rules_and_results_are_read_in_their_many_spellings() {
    let rules =
        [("0", Rule::Freestyle), ("1", Rule::Standard), ("4", Rule::Renju), ("Soosyrv-8", Rule::Renju)];
    for (word, rule) in rules {
        let game = game(format!("(;RU[{word}])"));
        assert_eq!((game.rule(), game.rule_is_stated()), (rule, true));
    }
    assert!(!game("(;RU[])").rule_is_stated());

    let [black, white] = Color::ALL.map(|color| Some(Outcome::Win(color)));
    let draw = Some(Outcome::Draw);
    let results =
        [("B+1", black), ("w+r", white), ("0", draw), ("黑胜", black), ("抓禁", white), ("和棋", draw)];
    for (word, result) in results.into_iter().chain([("其他", None), ("?", None), ("", None)]) {
        assert_eq!(game(format!("(;RE[{word}])")).result(), result, "{word}");
    }
    assert_eq!(game("(;RE[W+]AB[aa:ea])").result(), black, "the board decides");
}

#[test]
fn overrides_win_and_are_written() {
    let overrides = Overrides::new(Some(20), Some(Rule::Standard));
    let file = record::read(b"(;SZ[15]RU[Renju];B[tt])", overrides).unwrap();
    assert_eq!(file.games()[0].to_sgf(), "(;FF[4]CA[UTF-8]GM[4]SZ[20]RU[Standard]\n;B[tt])\n");
}

#[test]
fn set_up_stones_leave_either_side_to_move() {
    for (file, stones, to_move) in [
        ("(;AB[aa][bb]AW[cc]PL[B])", 3, Color::Black),
        ("(;AB[aa]AW[cc]PL[W])", 2, Color::White),
        ("(;AB[aa][bb]AW[cc])", 3, Color::White),
        ("(;;AB[aa:bb];AE[aa];W[hh])", 4, Color::Black),
        ("(;B[hh];W[ii];AW[aa]PL[W];W[bb])", 4, Color::Black),
        ("(;W[hh])", 1, Color::Black),
    ] {
        let line = game(file).main_line();
        assert_eq!(
            (line.board().stone_count(), line.board().to_move(), line.fault()),
            (stones, to_move, None)
        );
    }
    assert_eq!(game("(;AB[aa]AW[bb];W[hh])").line_to(NodeId::ROOT).board().to_move(), Color::White);
}

#[test]
fn rewriting_keeps_variations_comments_bad_moves_and_unknown_properties() {
    let file = "(;GM[1]XY[1]RU[Soosyrv-8]5A[]XY[2]C[a]C[b\\\nc];B[hh]LB[aa:A](;W[hh];B[k])(;W[]C[\\]\\\\]))";
    let expected = "(;FF[4]CA[UTF-8]GM[1]SZ[15]RU[Soosyrv-8]XY[1][2]5A[]C[a\nbc]\n\
        ;B[hh]LB[aa:A]\n(;W[hh];B[k])\n(;W[]C[\\]\\\\]))\n";
    assert_eq!(game(file).to_sgf(), expected);
}

#[test]
fn control_characters_never_enter_a_record() {
    let game = game("(;PB[a\x1b[2J\nb]C[c\x07\nd\u{9b}e])");
    assert_eq!(game.name(Color::Black), Some("a [2J b"));
    assert_eq!(game.comment(NodeId::ROOT).unwrap(), "c \nd e");
}

#[test]
fn a_known_move_is_not_added_twice() {
    let board = Board::from_text(15, Rule::Freestyle, "h8i9j10").unwrap();
    let mut game = Record::from_board(&board);
    assert_eq!(game.add_line(NodeId::ROOT, &board.moves()), game.main_line().end());
    assert_eq!(game.nodes().len(), 4);
}

#[test]
fn a_result_that_names_a_foul_names_the_rule() {
    for result in ["抓禁", "白胜（黑三三禁手）", "W+Foul"] {
        let game = game(format!("(;RE[{result}];B[hh])"));
        assert_eq!((game.rule(), game.result()), (Rule::Renju, Some(Outcome::Win(Color::White))), "{result}");
    }
    assert!(!game("(;RE[W+F];B[hh])").rule_is_stated());
}
