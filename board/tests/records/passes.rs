//! A pass is a move, in every format that has one.

use wuzi_board::notation::{parse_moves, parse_turns};
use wuzi_board::record::{self, Format, Record, RecordError};
use wuzi_board::{Board, Color, Rule};

use crate::{game, played};

#[test]
fn every_reader_keeps_the_colours_after_a_pass() {
    for file in [
        "f6 -- g7 h5",
        "f6--g7h5",
        "f6passg7h5",
        "1. f6 PASS 2. g7 h5",
        "f6,--,g7,h5",
        "f6\n--\ng7\nh5",
        "黑F6 白－－ 黑G7 白H5",
        "unknown f6 -- g7 h5",
        "(;B[fj];W[];B[gi];W[hk])",
        "(;B[fj]W[tt]B[gi]W[hk])",
        "<database><game><move>f6 -- g7 h5</move></game></database>",
    ] {
        let game = game(file);
        assert_eq!(played(&game), "f6passg7h5", "{file}");
        assert_eq!(game.main_line().board().stone("g7".parse().unwrap()), Some(Color::Black));
    }
}

#[test]
fn a_dash_or_a_cut_is_no_pass() {
    for list in ["f6 --> g7 --> h5", "f6 - g7 - h5", "f6-g7 h5\n-----"] {
        assert_eq!(played(&game(list)), "f6g7h5", "{list}");
    }
    assert_eq!(played(&game("(;B[fj];W[")), "f6");
    for (list, words) in
        [("f6 g7 h5 — a1", "move 4: '—'"), ("f6,-,g7", "move 2: ',-,'"), ("f6 passed", "'passed'")]
    {
        assert!(parse_turns(list).unwrap_err().to_string().contains(words), "{list}");
    }
    assert!(parse_moves("f6 -- g7").is_err());
}

#[test]
fn every_writer_keeps_a_pass_or_refuses() {
    let games = [Record::from_board(&Board::from_text(15, Rule::Renju, "pass f6 pass pass g7").unwrap())];
    for format in [Format::Sgf, Format::RenLib, Format::MoveList] {
        assert_eq!(played(&game(record::write(&games, format).unwrap().into_bytes())), "passf6passpassg7");
    }
    assert_eq!(record::write(&games, Format::Psq), Err(RecordError::Pass(Format::Psq)));
}

#[test]
fn endless_passes_stop_the_line_and_stay_in_the_record() {
    let game = game(format!("(;B[hh]{};W[aa])", ";W[];B[]".repeat(2_000)));
    let line = game.main_line();
    assert_eq!(line.board().ply(), 1_000);
    assert!(line.fault().unwrap().to_string().contains("nobody may pass after move 1000"));
    assert!(game.to_sgf().contains("W[aa]"));

    let list = |passes| Board::from_text(15, Rule::Freestyle, &format!("{}h8", "pass ".repeat(passes)));
    assert_eq!(list(1_000).unwrap().ply(), 1_001);
    assert_eq!(list(1_001).unwrap_err().to_string(), "move 1001: nobody may pass after move 1000");
}
