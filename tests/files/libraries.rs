//! Libraries, variations, puzzle strings and books.

use serde_json::json;

use super::{Folder, stderr};
use crate::support::{assert_refused, json, stdout, wuzi};

const TREE: &str = "(;RU[Renju]PB[a];B[hh](;W[ig];B[ii];W[aa])(;W[hg](;B[ig];W[ba])(;B[hj];W[ca])))";

#[test]
fn a_variation_of_a_written_library_is_picked_and_named() {
    let folder = Folder::new();
    let library = folder.path("tree.lib");
    assert!(
        stderr(&["convert", &folder.file("tree.sgf", TREE), &library]).contains("RenLib cannot hold names")
    );
    let shown = |moves| json(&["show", &library, "--variation", moves]);
    assert_eq!(shown("h9")["moves"], json!(["h8", "h9", "i9", "b15"]));
    assert_eq!(shown("h8h9h6")["opening"], json!({"code": "D11", "name": "Zuisei"}));
    assert_refused(&["show", &library, "--variation", "h9j10"], &["no variation goes on with j10"]);
    assert_refused(&["convert", "h8", "-", "--to", "lib"], &["name a file"]);
}

#[test]
fn a_diagram_with_its_openings_name_reads_back() {
    let diagram = stdout(&["show", "h8i9i7", "--rule", "renju"]);
    assert!(diagram.starts_with("renju 15x15, White to move (I7 Hogetsu)"), "{diagram}");
    let again = wuzi(&["show", "-"]).write_stdin(diagram.clone()).output().unwrap().stdout;
    assert_eq!(String::from_utf8(again).unwrap().lines().next(), diagram.lines().next());
}

#[test]
fn a_puzzle_string_is_set_up_even_if_it_could_not_be_played() {
    const THROUGH_A_FOUL: &str = "g8a1i8a3h7a5h9a7h8a9";
    assert_refused(&["show", THROUGH_A_FOUL, "--rule", "renju"], &["move 10"]);
    let folder = Folder::new();
    for source in [THROUGH_A_FOUL, &folder.file("puzzle.txt", THROUGH_A_FOUL)] {
        let shown = json(&["show", source, "--rule", "renju", "--setup"]);
        assert_eq!((shown["stones"].as_array().unwrap().len(), &shown["to_move"]), (10, &json!("black")));
        assert_eq!(json(&["show", source, "--to-move", "white"])["to_move"], "white");
    }
}

#[test]
fn a_book_is_followed_through_mirrors_and_transpositions() {
    let folder = Folder::new();
    let book = folder.file("book.txt", "h8i9j6c3e4a2");
    let best = |moves| json(&["best", moves, "--book", &book, "--nodes", "500"])["move"].clone();
    assert_eq!(["h8i9j6", "h8g9f6", "e4c3j6i9h8"].map(best), ["c3", "m3", "a2"]);
    assert_eq!(best("h8h9"), json(&["best", "h8h9", "--nodes", "500"])["move"]);
    assert_refused(&["best", "--size", "9", "--book", &book], &["book.txt", "j6 is off the board"]);
    assert_refused(&["best", "--book", &folder.path("none.lib")], &["book", "none.lib"]);
}

#[test]
fn a_book_is_read_as_any_list_is() {
    let folder = Folder::new();
    let book = folder.file("book.txt", "c3 d4 a1\ne5 g6 a2\nk10 m9 a3\n");
    for size in ["15", "20"] {
        assert_eq!(json(&["best", "e5g6", "--book", &book, "--size", size])["move"], "a2");
    }
    let broken = folder.file("broken.sgf", "(;B[cc];W[cc])");
    let warnings = stderr(&["match", "lines", "rays", "--depth", "1", "--games", "4", "--book", &broken]);
    assert_eq!(warnings.matches("broken.sgf: move 2: c13 is taken").count(), 1, "{warnings}");
}

#[test]
fn a_library_without_a_code_page_to_keep_gets_a_warning() {
    let folder = Folder::new();
    let game = folder.file("game.sgf", "(;RU[Renju];B[hh]C[天元])");
    assert!(stderr(&["convert", &game, &folder.path("a.lib")]).contains("--code-page"));
    assert!(!stderr(&["convert", &game, &folder.path("b.lib"), "--code-page", "gbk"]).contains("warning"));
    stdout(&["convert", &folder.path("b.lib"), &folder.path("c.lib"), "--encoding", "gbk"]);
    assert_eq!(std::fs::read(folder.path("c.lib")).unwrap(), std::fs::read(folder.path("b.lib")).unwrap());
}
