//! Games that are opened and saved.

use serde_json::{Value, json};

use super::server::Server;

/// Its second move stands behind a node of remarks, and its last variation plays on a stone.
const SGF: &str =
    "(;GM[4]SZ[15]RU[Renju]PB[<b>rays</b>]EV[Club night];B[hh];C[think](;W[ig]C[wide])(;W[hg])(;W[hh]))";

fn open(server: &Server, file: &[u8]) -> Value {
    server.post_bytes("open/1/own/9", file).json()
}

#[test]
fn a_game_opens_with_its_legal_variations() {
    let record = open(&Server::start(), SGF.as_bytes());
    assert_eq!((&record["game"]["rule"], &record["game"]["moves"]), (&json!("renju"), &json!("h8i9")));
    assert_eq!(record["black"], "<b>rays</b>");
    let nodes = record["nodes"].as_array().unwrap().iter();
    let nodes: Value = nodes.map(|node| json!([node["parent"], node["cell"], node["comment"]])).collect();
    assert_eq!(
        nodes,
        json!([[null, null, ""], [0, "h8", ""], [1, null, "think"], [2, "i9", "wide"], [2, "h9", ""]])
    );
    assert!(record["warnings"][0].as_str().unwrap().contains("variations break off"));
}

#[test]
fn the_page_supplies_the_size_that_a_file_lacks() {
    let server = Server::start();
    for (file, size) in [("e5 f6", 9), ("h8 k11", 15), ("(;SZ[20];B[aa])", 20)] {
        let game = open(&server, file.as_bytes())["game"].take();
        assert_eq!((&game["rule"], &game["size"]), (&json!("freestyle"), &json!(size)), "{file}");
    }
}

#[test]
fn files_open_in_any_encoding_and_at_any_of_their_games() {
    let server = Server::start();
    let utf16: Vec<u8> = "\u{feff}(;PB[黑];B[hh])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(open(&server, &utf16)["black"], "黑");

    let two = b"(;B[hh])(;AB[aa]PL[W];W[bb])";
    let second = server.post_bytes("open/2/own/15", two).json();
    assert_eq!(second["games"], 2);
    assert_eq!(
        [&second["game"]["black"], &second["game"]["first"], &second["game"]["moves"]],
        ["a15", "white", "b14"]
    );
    server.post_bytes("open/3/own/15", two).assert_refused(400, "1 to 2");
    server.post_bytes("open/1/own/15", b"games/mine.sgf").assert_refused(400, "is not a cell");
}

#[test]
fn saving_keeps_all_that_was_opened_and_adds_the_new_lines() {
    let server = Server::start();
    let record = open(&server, SGF.as_bytes());
    let save = |format| {
        let game = json!({ "rule": "renju", "moves": "h8h9j10" });
        server.post(
            "save",
            json!({ "game": game, "sgf": record["sgf"], "added": ["h8h9j10"], "format": format }),
        )
    };
    let saved = save("sgf").json().as_str().unwrap().replace('\n', "");
    assert!(saved.contains("EV[Club night]"), "{saved}");
    assert!(saved.ends_with(";B[hh];C[think](;W[ig]C[wide])(;W[hg];B[jf])(;W[hh]))"), "{saved}");

    assert_eq!(save("txt").json(), "h8h9j10\n");
    let psq = open(&server, save("psq").json().as_str().unwrap().as_bytes());
    assert_eq!(psq["game"]["moves"], "h8h9j10");
    save("doc").assert_refused(400, "sgf, psq and txt");
}

#[test]
fn empty_nodes_are_left_out_and_too_many_are_refused() {
    let server = Server::start();
    let file = |nodes| format!("(;B[hh]{};W[ii])", ";".repeat(nodes));
    assert_eq!(
        open(&server, file(1000).as_bytes())["nodes"][2],
        json!({ "parent": 1, "cell": "i7", "comment": "" })
    );
    server.post_bytes("open/1/own/15", file(1_000_000).as_bytes()).assert_refused(400, "at most 1,000,000");
}

#[test]
fn edits_are_saved_and_no_rule_is_added() {
    let server = Server::start();
    let file = b"(;RU[Swap2]C[old];B[hh];C[think](;W[ig]C[wide])(;W[hg];B[aa])(;W[oo]))";
    let record = server.post_bytes("open/1/own/15", file).json();
    let edits = json!([
        { "kind": "promote", "line": ["h8", "h9", "a15"] },
        { "kind": "delete", "line": ["h8", "i9"] },
        { "kind": "comment", "line": ["h8"], "text": "new" },
        { "kind": "comment", "line": [], "text": "" },
    ]);
    let asked = json!({ "game": { "moves": "h8" }, "sgf": record["sgf"], "added": [], "edits": edits, "format": "sgf" });
    let saved = server.post("save", asked).json().as_str().unwrap().replace('\n', "");
    assert!(saved.ends_with("RU[Swap2];B[hh]C[new];(;W[hg];B[aa])(;W[oo]))"), "{saved}");
}

#[test]
fn a_query_chooses_the_language_and_a_rule_in_the_path_wins() {
    let server = Server::start();
    let record = server.post_bytes("open/1/standard/15?zh", b"(;RU[Renju];B[hh];W[hh])").json();
    assert_eq!((&record["game"]["rule"], &record["rule_assumed"]), (&json!("standard"), &json!(false)));
    assert_eq!(record["warnings"][0], "棋谱中断：第 2 手：h8 已经有子");
    server.post("position?zh", json!({ "moves": "h8h8" })).assert_refused(400, "已经有子");
    server.post("position", json!({ "moves": "h8h8" })).assert_refused(400, "is taken");
}
