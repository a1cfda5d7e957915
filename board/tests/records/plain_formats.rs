//! psq, rec and diagrams; and the untidiness that all formats share.

use wuzi_board::record::{self, Format, Loss, Overrides, RecordError};
use wuzi_board::{Color, Outcome, Rule};

use crate::{SAMPLES, game, games, played, refusal};

#[test]
fn the_content_tells_the_format() {
    use Format::*;
    for (file, format) in
        SAMPLES.into_iter().zip([Sgf, Psq, Rec, MoveList, Offsets, Diagram, C5, Diagram, DataSet])
    {
        assert_eq!(record::read(file.as_bytes(), Overrides::default()).unwrap().format(), format);
    }
    assert_eq!(refusal(" \r\n"), "the file is empty");
    assert_eq!(played(&game("A title\nand more\n1,1, 2,2")), "i7j6", "this is no rec");
    assert!(refusal("1,1, 2,2\n1,1, n/a").starts_with("line 2"));
    assert!(refusal("A4 paper is tall").contains("no SGF, psq"));
}

#[test]
fn untidy_files_equal_clean_ones() {
    let as_sgf = |bytes: &[u8]| record::write(&games(bytes), Format::Sgf).unwrap().text.to_lowercase();
    for clean in SAMPLES {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let marked = format!("\u{feff}{clean}");
        let variants: [Vec<u8>; 9] = [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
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
fn a_rec_file_may_leave_its_names_blank() {
    for (names, expected) in
        [("\n\n", [None, None]), ("\nBo\n", [None, Some("Bo")]), ("Al\n\n", [Some("Al"), None])]
    {
        let game = game(format!("{names}7,7\n3,1\n"));
        assert_eq!((played(&game).as_str(), Color::ALL.map(|color| game.name(color))), ("h8d14", expected));
    }
}

#[test]
fn psq_names_its_players_as_people_and_not_as_engines() {
    let written = |sgf| record::write(&games(sgf), Format::Psq).unwrap().text.replace("\r\n", "|");
    assert_eq!(written("(;B[aa])"), "Piskvorky 15x15, 0:0, 0|1,1,0|homo-|homo-|-1|");
    for (sgf, names) in [("(;PB[Al];B[aa])", [Some("Al"), None]), ("(;PW[Bo];B[aa])", [None, Some("Bo")])] {
        let copy = game(written(sgf).replace('|', "\n"));
        assert_eq!(Color::ALL.map(|color| copy.name(color)), names);
    }
}

#[test]
fn a_game_under_a_rule_that_we_lack_opens_whole_and_unjudged() {
    // Black's five is blocked at both ends.
    let moves = "2,1\n1,1\n3,1\n7,1\n4,1\n9,9\n5,1\n9,8\n6,1\n9,7\n";
    let psq = format!("Piskvorky 15x15, 11:11, 0\n{moves}-1\n2,Caro\n");
    for format in [Format::Psq, Format::Sgf] {
        let copy = game(record::write(&games(&psq), format).unwrap().text);
        assert_eq!(
            (copy.foreign_rule(), copy.result(), copy.main_line().board().ply()),
            (Some("Caro"), None, 10)
        );
        assert!(copy.warnings()[0].contains("Caro, which wuzi does not play"));
    }
    let judged = record::read(psq.as_bytes(), Overrides::new(None, Some(Rule::Freestyle))).unwrap();
    assert_eq!(judged.games()[0].result(), Some(Outcome::Win(Color::Black)));
    assert_eq!(game("(;RU[9])").foreign_rule(), Some("Caro"));
}

#[test]
fn a_diagram_says_whose_turn_it_is_in_many_ways() {
    let read = |caption| game(format!("{caption}\n.....\n..o..\n.x...\n.....\n....."));
    for caption in ["白先胜", "轮到白方", "O to move", "White's turn", "To move: ○", "白番"] {
        assert_eq!(read(caption).main_line().board().to_move(), Color::White, "{caption}");
    }
    let unclear = read("Who to move?");
    assert_eq!(unclear.main_line().board().to_move(), Color::Black);
    assert!(unclear.warnings()[0].contains("Black's is assumed"));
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
