//! Games that are opened and saved.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::server::{Reply, Server};

/// Its second move stands behind a node of remarks, and its last variation plays on a stone.
const SGF: &str =
    "(;GM[4]SZ[15]RU[Renju]PB[<b>rays</b>]EV[Club night];B[hh];C[think](;W[ig]C[wide])(;W[hg])(;W[hh]))";

/// The first game of a file on a page of 9x9, but for what `more` says.
fn source(file: impl AsRef<[u8]>, more: Value) -> Value {
    let mut source = json!({ "file": BASE64_STANDARD.encode(file), "number": 1, "size": 9 });
    source.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
    source
}

fn open(server: &Server, file: &[u8]) -> Value {
    server.post("open", source(file, Value::Null)).json()
}

fn bytes(saved: &Reply) -> Vec<u8> {
    BASE64_STANDARD.decode(saved.json()["file"].as_str().unwrap()).unwrap()
}

fn text(saved: Reply) -> String {
    String::from_utf8(bytes(&saved)).unwrap().replace('\n', "")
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
    let second = server.post("open", source(two, json!({ "number": 2 }))).json();
    assert_eq!(second["games"], 2);
    assert_eq!(
        [&second["game"]["black"], &second["game"]["first"], &second["game"]["moves"]],
        ["a15", "white", "b14"]
    );
    server.post("open", source(two, json!({ "number": 3 }))).assert_refused(400, "1 to 2");
    server.post("open", source("games/mine.sgf", Value::Null)).assert_refused(400, "is not a cell");
}

#[test]
fn saving_keeps_all_that_was_opened_and_adds_the_new_lines() {
    let server = Server::start();
    let save = |format| {
        let (game, source) = (json!({ "rule": "renju", "moves": "h8h9j10" }), source(SGF, Value::Null));
        server.post("save", json!({ "game": game, "source": source, "edits": [], "format": format }))
    };
    let saved = text(save("sgf"));
    assert!(saved.contains("EV[Club night]"), "{saved}");
    assert!(saved.ends_with(";B[hh];C[think](;W[ig]C[wide])(;W[hg];B[jf])(;W[hh]))"), "{saved}");

    assert_eq!(text(save("txt")), "h8h9j10");
    let psq = open(&server, &bytes(&save("psq")));
    assert_eq!(psq["game"]["moves"], "h8h9j10");
    save("doc").assert_refused(400, "sgf, lib, psq and txt");
}

#[test]
fn empty_nodes_are_left_out_and_too_many_are_refused() {
    let server = Server::start();
    let file = |nodes| format!("(;B[hh]{};W[ii])", ";".repeat(nodes));
    assert_eq!(
        open(&server, file(1000).as_bytes())["nodes"][2],
        json!({ "parent": 1, "cell": "i7", "comment": "" })
    );
    server.post("open", source(file(1_000_000), Value::Null)).assert_refused(400, "at most 1,000,000");
}

#[test]
fn edits_are_saved_and_no_rule_is_added() {
    let server = Server::start();
    let file = b"(;RU[Swap2]C[old];B[hh];C[think](;W[ig]C[wide])(;W[hg];B[aa])(;W[oo]))";
    let edits = json!([
        { "kind": "promote", "line": ["h8", "h9", "a15"] },
        { "kind": "delete", "line": ["h8", "i9"] },
        { "kind": "comment", "line": ["h8"], "text": "new" },
        { "kind": "comment", "line": [], "text": "" },
    ]);
    let asked = json!({ "game": { "moves": "h8" }, "source": source(file, Value::Null), "edits": edits, "format": "sgf" });
    let saved = text(server.post("save", asked));
    assert!(saved.ends_with("RU[Swap2];B[hh]C[new];(;W[hg];B[aa])(;W[oo]))"), "{saved}");
}

#[test]
fn a_query_chooses_the_language_and_a_rule_in_the_request_wins() {
    let server = Server::start();
    let record =
        server.post("open?zh", source("(;RU[Renju];B[hh];W[hh])", json!({ "rule": "standard" }))).json();
    assert_eq!((&record["game"]["rule"], &record["rule_assumed"]), (&json!("standard"), &json!(false)));
    assert_eq!(record["warnings"][0], "棋谱中断：第 2 手：h8 已经有子");
    server.post("position?zh", json!({ "moves": "h8h8" })).assert_refused(400, "已经有子");
    server.post("position", json!({ "moves": "h8h8" })).assert_refused(400, "is taken");
}

#[test]
fn a_turned_game_takes_its_labels_marks_and_opening_along() {
    let server = Server::start();
    let file = "(;WO[1 swap a15]AB[ba];W[aa]LB[ca:x]TR[da]BM[2]C[a15])";
    let source = source(file, json!({ "orientation": { "mirrored": true, "turns": 1 } }));
    let record = server.post("open", source.clone()).json();
    let node = json!({ "parent": 0, "cell": "o1", "comment": "a15", "sign": "??", "labels": [["o4", "△"], ["o3", "x"]] });
    assert_eq!((&record["game"]["black"], &record["nodes"][1]), (&json!("o2"), &node));
    let asked =
        json!({ "game": record["game"], "source": source, "edits": [], "black": "Ann", "format": "sgf" });
    let saved = text(server.post("save", asked));
    assert!(saved.ends_with("PB[Ann]WO[1 swap o1]AB[on];W[oo]LB[om:x]TR[ol]BM[2]C[a15])"), "{saved}");
}

#[test]
fn a_library_keeps_its_code_page_unless_another_is_chosen() {
    let server = Server::start();
    // 黑 in GBK, which Big5 spells otherwise.
    let (gbk, big5, file) = ([0xba, 0xda], [0xb6, 0xc2], b"(;RU[Renju];B[hh]C[\xba\xda])");
    for (code_page, letter, losses) in [
        (Value::Null, &gbk[..], json!([])),
        (json!("big5"), &big5, json!([])),
        (json!("windows-1252"), b"&#", json!(["characters that the encoding lacks"])),
    ] {
        let (game, source) =
            (json!({ "rule": "renju", "moves": "h8" }), source(file, json!({ "encoding": "gbk" })));
        let asked =
            json!({ "game": game, "source": source, "edits": [], "format": "lib", "code_page": code_page });
        let saved = server.post("save", asked);
        assert_eq!(saved.json()["losses"], losses);
        assert!(bytes(&saved).windows(2).any(|pair| pair == letter), "{code_page}");
    }
}
