//! What Renju players keep: RenLib's libraries and positions, Yixin's games, RenjuNet's database and PlayOK's text.

use wuzi_board::record::{self, Format, Loss, NodeId, Overrides, RecordError};
use wuzi_board::{Color, Outcome, Rule};

use crate::{game, games, played, refusal};

const HEADER: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
/// h8 with a comment and a label; under it a label alone on a15, g9 marked, and a pass followed by o1.
pub const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\
    \0\0\x78\x09\0\x01top\x08a\r\nb\0\0W3\0\0\x01\xc3\0\x01x\0\x67\xd0\0\0\xef\x40";
pub const POS: &[u8] = b"\x04\x70\x01\xf0\xe0";
pub const SAV: &str = "15\r\n15\r\n2\r\n7 7\r\n0 1\r\n";
pub const PLAYOK: &str = "[Black \"first\"]\r\n[White \"second\"]\r\n[Date \"2026.01.02\"]\r\n[GameType \"61,13\"]\r\n\r\n\
    1. c3 d4 2. e5 white 3. -- f6 4. a1 0-1\r\n";
pub const RIF: &str = r#"<?xml version="1.0"?><database><!-- terms -->
    <rules><rule id="7" name="Soosyrv-8">text</rule><rule id="1" name="Gomoku Swap2"/></rules>
    <players><player id="1" name="Å" surname="O&apos;Neil"/><player id="2" surname="R&amp;D"/></players>
    <games><game rule="7" black="2" white="1" bresult="0" alt="g7,g8" swap="R-"><move>h8 i9 j6</move><info>a &lt; b</info></game>
    <game rule="1" black="9" bresult=""><move/></game></games></database>"#;

fn library(nodes: &[u8]) -> Vec<u8> {
    [HEADER, nodes].concat()
}

fn as_library(sgf: &str) -> Result<(Vec<u8>, Vec<Loss>), RecordError> {
    record::write(&games(sgf), Format::RenLib).map(|it| (it.clone().into_bytes(), Vec::from_iter(it.losses)))
}

fn moves_of(sgf: &str) -> String {
    sgf.split_once("RU[Renju]").unwrap().1.replace('\n', "")
}

#[test]
fn a_library_keeps_its_comments_labels_marks_and_passes_both_ways() {
    let sgf = game(LIBRARY).to_sgf();
    assert_eq!(moves_of(&sgf), "LB[hh:W3];B[hh]C[topab]LB[aa:x](;W[gg]TE[1])(;W[];B[oo]))");
    let (bytes, losses) = as_library(&sgf).unwrap();
    assert_eq!((game(bytes).to_sgf(), losses), (sgf, vec![]));
    assert_eq!(game(LIBRARY).comment(game(LIBRARY).main_line().nodes()[1]).unwrap(), "top\na\nb");
}

#[test]
fn old_and_untidy_libraries_open() {
    assert_eq!(played(&game(b"\x78\0\x69\x40")), "h8i9");
    assert_eq!(played(&game(library(b"\x78\x80\x69\0\n"))), "h8i9");
    assert_eq!(
        moves_of(&game(library(b"\x78\x80\x69\x40\x78\0\x68\x40")).to_sgf()),
        ";B[hh](;W[ig])(;W[hg]))"
    );
    assert_eq!(moves_of(&game(library(b"\x78\x60p}\xf3\0")).to_sgf()), ";B[hh]C[pås])");
    assert_eq!(game(library(b"\x78\x48cut")).warnings(), ["the file ends in the middle"]);
}

#[test]
fn a_library_that_is_cut_anywhere_says_so() {
    assert!(game(LIBRARY).warnings().is_empty());
    for end in HEADER.len()..LIBRARY.len() {
        assert!(game(&LIBRARY[..end]).warnings()[0].starts_with("the file ends"), "{end}");
    }
}

#[test]
fn a_damaged_library_is_refused_with_the_place() {
    assert_eq!(refusal(library(b"\x78\0\x70\x40")), "RenLib, at byte 22: 0x70 is no cell");
    assert!(refusal(b"\xffRenLib\xff\x03").contains("ends in the middle"));
    assert!(refusal([b"\xffRenLib\xff\x04", &HEADER[9..]].concat()).contains("version is 4.4"));
}

#[test]
fn a_librarys_code_page_is_chosen_and_found_again() {
    const WORDS: &str = "黑棋必胜，白棋没有防守的办法，这是花月开局的基本定式";
    let written = |page: &str| {
        record::write_in(&games(format!("(;RU[Renju]C[{WORDS}];B[hh])")), Format::RenLib, page.parse().ok())
    };
    let bytes = written("gbk").unwrap().into_bytes();
    assert!(str::from_utf8(&bytes[HEADER.len()..]).is_err());
    assert_eq!(game(&bytes).comment(NodeId::ROOT).unwrap(), WORDS);
    let in_gbk = encoding_rs::GBK.encode(&format!("(;RU[Renju]C[{WORDS}];B[hh])")).0.to_vec();
    for source in [&bytes, &in_gbk] {
        let again = record::write(&games(source), Format::RenLib).unwrap();
        assert_eq!((again.losses.len(), &again.into_bytes()), (0, &bytes));
    }
    assert_eq!(as_library(&game(&bytes).to_sgf()).unwrap().1, [Loss::CodePage]);
    assert!(written("latin1").unwrap().losses.contains(&Loss::Characters));
}

#[test]
fn games_merge_into_one_library_that_owns_up_to_its_losses() {
    let (bytes, losses) = as_library("(;PB[a];B[hh];W[ig];W[aa])(;B[hh];C[why];W[hg])").unwrap();
    assert_eq!(moves_of(&game(bytes).to_sgf()), ";B[hh]C[why](;W[ig])(;W[hg]))");
    assert_eq!(losses, [Loss::BadMoves, Loss::Names, Loss::Rule, Loss::SeparateGames]);
    assert_eq!(as_library("(;SZ[19];B[hh])"), Err(RecordError::OnlyUsualSize(Format::RenLib, 19)));
    assert_eq!(as_library("(;AB[aa];B[hh])"), Err(RecordError::SetUp(Format::RenLib)));
}

#[test]
fn pos_and_sav_count_rows_from_the_top() {
    assert_eq!(played(&game(POS)), "h8b15passo1");
    assert_eq!(played(&game(SAV)), "h8b15");
    assert_eq!(played(&game("\nh8i9j7k6l5")), "h8i9j7k6l5");
    assert_eq!(game("15\n15\n3\n7 7\n").warnings(), ["the file promises 3 moves, and holds 1"]);
    assert_eq!(refusal("15\n15\n1\n7 15\n"), "line 4: '7 15' is no row and column from 0 to 14");
}

#[test]
fn playok_names_and_results_follow_the_colour_that_is_chosen() {
    let stayed = game(PLAYOK);
    assert_eq!((played(&stayed), stayed.size(), stayed.rule()), ("c3d4e5f6a1".into(), 13, Rule::Standard));
    assert_eq!(
        (stayed.name(Color::Black), stayed.result()),
        (Some("first"), Some(Outcome::Win(Color::White)))
    );
    for (moves, black, winner) in [
        ("black 3. f6 a1", "second", Color::Black),
        ("black 3. f6 -- 4. a1", "second", Color::Black),
        ("white 3. -- f6 4. -- a1", "first", Color::White),
        ("f6 3. a1 -- 4. black b2", "first", Color::White),
        ("f6 3. a1 -- 4. white -- 5. b2", "second", Color::Black),
    ] {
        let game = game(PLAYOK.replace("white 3. -- f6 4. a1", moves));
        assert!(played(&game).starts_with("c3d4e5f6a1"), "{moves}");
        assert_eq!(
            (game.name(Color::Black), game.result()),
            (Some(black), Some(Outcome::Win(winner))),
            "{moves}"
        );
    }
    assert_eq!(games(PLAYOK.repeat(2)).len(), 2);
    assert_eq!(played(&game("https://example.org/p/?g=gm+h8i9")), "h8i9");
    assert_eq!(played(&game("https://example.org/p/?g=gm.W0JsYWNrICJhIl0KCjEuIGg4IGk5")), "h8i9");
}

#[test]
fn a_database_is_looked_up_and_streamed() {
    let [renju, gomoku] = games(RIF).try_into().unwrap();
    assert_eq!((played(&renju), renju.result()), ("h8i9j6".into(), Some(Outcome::Win(Color::White))));
    assert_eq!(Color::ALL.map(|color| renju.name(color)), [Some("R&D"), Some("Å O'Neil")]);
    assert_eq!(
        renju.property(NodeId::ROOT, "ON"),
        Some("rule: Soosyrv-8; swaps: R-; other fifth moves: g7,g8")
    );
    assert_eq!(renju.comment(NodeId::ROOT).unwrap(), "a < b");
    assert_eq!((renju.rule(), gomoku.rule(), gomoku.name(Color::Black)), (Rule::Renju, Rule::Standard, None));

    let long = RIF.replace("<games>", &format!("<games>{}", "<game><move>h8</move></game>".repeat(1000)));
    let mut count = 0;
    assert_eq!(record::read_each(long.as_bytes(), Overrides::default(), |_| count += 1), Ok(Format::Rif));
    assert_eq!(count, 1002);
    assert!(refusal(RIF.replace("</games></database>", "")).contains("ends in the middle"));
    assert!(refusal(b"\x1f\x8b\x08\0\0\0").contains("gzip"));
}
