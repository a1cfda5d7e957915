//! psq, rec, move lists, openings and diagrams; and the encodings that all formats share.

use wuzi_board::notation::write_moves;
use wuzi_board::record::{self, Format, Loss, Overrides, RecordError, read_openings};
use wuzi_board::{Color, Outcome, Rule, text};

use crate::{SAMPLES, game, games, played, refusal};

#[test]
fn the_content_tells_the_format() {
    use Format::*;
    for (file, format) in SAMPLES.into_iter().zip([Sgf, Psq, Rec, MoveList, Offsets, Diagram]) {
        assert_eq!(record::read(file.as_bytes(), Overrides::default()).unwrap().format(), format);
    }
    assert_eq!(refusal(" \r\n"), "the file is empty");
    assert!(refusal("A title\nand more\n1,1, 2,2").contains("no SGF, psq"), "this is no rec");
    assert!(refusal("1,1, 2,2\n1,1, n/a").starts_with("line 2"));
    assert!(refusal("A4 paper is tall").contains("no SGF, psq"));
}

#[test]
fn untidy_files_equal_clean_ones() {
    let as_sgf = |bytes: &[u8]| record::write(&games(bytes), Format::Sgf).unwrap().text.to_lowercase();
    for clean in SAMPLES {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{clean}");
        let variants: [Vec<u8>; 13] = [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(clean, u16::to_le_bytes),
            utf16(clean, u16::to_be_bytes),
            encoding_rs::GB18030.encode(clean).0.into(),
            encoding_rs::GB18030.encode(&marked).0.into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            format!("\n\n{}", clean.replace('\n', " \t\n\n")).into(),
            format!("{clean}\x1a").into(),
            clean.to_uppercase().into(),
            clean.to_lowercase().into(),
        ];
        for (number, variant) in variants.iter().enumerate() {
            assert_eq!(as_sgf(variant), as_sgf(clean.as_bytes()), "variant {number} of {clean}");
        }
    }
}

#[test]
fn western_accents_and_cut_characters_are_not_taken_for_chinese() {
    assert_eq!(text::decode(b"PB[Ren\xe9]PW[\xc9mile]"), "PB[René]PW[Émile]");
    assert_eq!(text::decode(&"黑方白方".as_bytes()[..10]), "黑方白\u{fffd}");
}

#[test]
fn psq_gives_moves_names_rule_and_only_a_draw() {
    let drawn = game(SAMPLES[1]);
    assert_eq!(played(&drawn), "j11c2k11");
    assert_eq!(Color::ALL.map(|color| drawn.name(color)), [Some("甲"), Some("乙")]);
    assert_eq!((drawn.size(), drawn.rule(), drawn.result()), (20, Rule::Standard, Some(Outcome::Draw)));

    let swapped = game("Piskvorky 15x15, 11:11, 1\n1,2\nfirst\nsecond\n15\n2,Renju");
    assert_eq!((swapped.name(Color::Black), swapped.result()), (Some("second"), None));
    let bare = game("Piskvorky 15x15, 11:11, 0\n1,2,5\n0");
    assert_eq!((bare.name(Color::Black), bare.result(), bare.rule_is_stated()), (None, None, false));
    assert_eq!(games([SAMPLES[1]; 3].concat()).len(), 3);
    assert!(refusal("Piskvorky 15x20, 11:11, 0\n1,1").starts_with("line 1: '15x20'"));
}

#[test]
fn a_missing_size_is_the_smaller_that_fits_and_is_told() {
    for (file, moves, size) in
        [("1,1\n15,2", "a15o14", 15), ("1,1\n18,2", "a20r19", 20), ("a\nb\n15,0", "p20", 20)]
    {
        let game = game(file);
        assert_eq!((played(&game).as_str(), game.size()), (moves, size));
        assert!(game.warnings()[0].contains(&format!("{size}x{size}")));
    }
    assert_eq!(played(&game(SAMPLES[2])), "h8a14");
}

#[test]
fn plain_records_break_off_too() {
    let header = "Piskvorky 15x15, 11:11, 0\n8,8,0\n";
    for bad in ["16,1,0", "0,3,0", "9,", "9;9\n1,1,0"] {
        assert!(played(&game(format!("{header}{bad}"))).starts_with("h8 | move 2: '"), "{bad}");
    }
    assert_eq!(played(&game("h8 i9 j")), "h8i9 | move 3: 'j' is cut short or off the board");
    assert_eq!(played(&game("h8 i9 h8")), "h8i9 | move 3: h8 is taken");
}

#[test]
fn a_list_is_one_game_or_a_game_a_line() {
    for (file, expected) in [
        ("```\nh8\ni9\nj10\n```", &["h8i9j10"][..]),
        ("# a game\n1. h8 i9\n2. j10 # good", &["h8i9j10"]),
        ("h8 i9 j10\na1 a2 a3", &["h8i9j10a1a2a3"]),
        ("h8i9j10\na1a2", &["h8i9j10", "a1a2"]),
        ("h8 i9 j10\nh8 a1 a2", &["h8i9j10", "h8a1a2"]),
    ] {
        assert_eq!(games(file).iter().map(played).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn openings_come_in_both_notations() {
    let read = |list: &str, size| read_openings(list.as_bytes(), size, Rule::Freestyle);
    let openings = read("-7,-7, 0,0,\r\n\r\n# note\nA15 H8\n-7 -7;0 0", 15).unwrap();
    assert_eq!(openings.iter().map(|it| write_moves(it)).collect::<Vec<_>>(), ["a15h8"; 3]);
    assert_eq!(write_moves(&read("0,0, 9,-10", 20).unwrap()[0]), "k10t20");
    for (list, message) in [
        ("h8\n\n8,0", "line 3: move 1: 8,0 is off the 15x15 board"),
        ("0,0, 1", "line 1: offsets come in pairs, but there are 3 numbers"),
        ("h8h8", "line 1: move 2: h8 is taken"),
        ("a1b1a2b2a3b3a4b4a5", "line 1: the game is over (Black has won)"),
        ("# none", "the file is empty"),
    ] {
        assert_eq!(read(list, 15).unwrap_err().to_string(), message);
    }
}

#[test]
fn diagrams_are_read_as_people_type_them() {
    let expected = game(SAMPLES[5]).main_line().into_board();
    assert_eq!((expected.rule(), expected.to_move(), expected.stone_count()), (Rule::Renju, Color::White, 3));
    for file in [
        ".....\n..o..\n.xx..\n.....\n.....",
        "  A B C D E\n5 + + + + + 5\n4 + + ○ + + 4\n3 + ● ● + + 3\n2 + + + + + 2\n1 + + + + + 1",
        "1 . . . . . 1\n2 . . . . . 2\n3 . X X . . 3\n4 . . O . . 4\n5 . . . . . 5",
        "5 # * 1 2 10\n4 ░ ▒[O|*]█\n3 .[X X]. .\n2 . . . . .\n1 . . . . .",
    ] {
        assert_eq!(game(file).main_line().board().key(), expected.key(), "{file}");
    }
    let puzzle = game(".....\n..o..\n.xx..\n.....\n.....\nBlack to play");
    assert_eq!(puzzle.main_line().board().to_move(), Color::Black);
    assert_eq!(
        refusal(".....\n.....\n......\n.....\n....."),
        "line 3: this row has 6 cells, but the diagram has 5 rows"
    );
}

#[test]
fn a_format_says_what_it_cannot_hold() {
    use Loss::*;
    let rich = games("(;SZ[9]RU[4]PB[a]RE[B+]DT[2020];B[aa]C[c]MS[5](;W[bb];B[bb])(;W[cc]))(;)");
    let losses = |format| Vec::from_iter(record::write(&rich, format).unwrap().losses);
    assert_eq!(losses(Format::Sgf), []);
    assert_eq!(losses(Format::Psq), [LaterGames, Variations, BadMoves, Comments, Result, OtherProperties]);
    assert_eq!(
        losses(Format::MoveList),
        [EmptyGames, Variations, BadMoves, Comments, Names, Result, Rule, Size, Times, OtherProperties]
    );
    for file in ["(;AB[aa])", "(;W[aa])", "(;PL[W])"] {
        assert_eq!(record::write(&games(file), Format::Psq), Err(RecordError::SetUp(Format::Psq)));
    }
}
