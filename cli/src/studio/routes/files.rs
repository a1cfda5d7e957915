//! Game files, which come and go as a request's and a response's body.

use anyhow::Context;
use axum::body::Bytes;
use axum::extract::Path;
use axum::extract::rejection::{BytesRejection, PathRejection};
use serde::Deserialize;
use serde_json::{Value, json};
use wuzi_board::notation::parse_moves;
use wuzi_board::record::{self, Format, Line, NodeId, Overrides, Record};
use wuzi_board::{Cell, Color, Rule};

use super::position::Game;
use crate::studio::jobs::{Answer, at_once};
use crate::studio::players::within;
use crate::studio::refusal::{Asked, Refusal};

/// Opens a file's game of this number. The rule and the size are the page's, for a file that has none.
pub async fn open(
    path: Result<Path<(usize, Rule, usize)>, PathRejection>,
    file: Result<Bytes, BytesRejection>,
) -> Answer {
    let file = file.map_err(|error| Refusal::new(error.status(), error.body_text()))?;
    let Path((number, rule, size)) = path.map_err(|error| Refusal::new(error.status(), error.body_text()))?;
    at_once(move || {
        let (record, games) = read(&file, number, rule, size)?;
        let main_line = record.main_line();
        let (nodes, broken) = playable_nodes(&record, &main_line);
        let mut warnings = record.warnings().to_vec();
        warnings.extend(main_line.fault().map(|fault| format!("the game breaks off: {fault}")));
        if broken > usize::from(main_line.fault().is_some()) {
            warnings.push("some variations break off or set up stones, and are shown up to there".into());
        }
        Ok(json!({
            "game": Game::of(main_line.board()),
            "black": record.name(Color::Black),
            "white": record.name(Color::White),
            "nodes": nodes,
            "sgf": record.to_sgf(),
            "warnings": warnings,
            "games": games,
        }))
    })
    .await
}

/// One game, and how many the file holds.
fn read(file: &[u8], number: usize, rule: Rule, size: usize) -> anyhow::Result<(Record, usize)> {
    let as_it_is = record::read(file, Overrides::default())?;
    let games = as_it_is.games().len();
    let index = within("the game's number", number, 1..=games)? - 1;
    let plain = &as_it_is.games()[index];
    let rule = (!plain.rule_is_stated()).then_some(rule);
    let read_with =
        |size| record::read(file, Overrides::new(size, rule)).ok()?.into_games().into_iter().nth(index);

    // A bare move list belongs on the page's board, unless it does not fit there.
    let fits = |record: &Record| record.main_line().board().ply() >= plain.main_line().board().ply();
    let resized = (as_it_is.format() == Format::MoveList).then(|| read_with(Some(size))).flatten();
    Ok((resized.filter(fits).or_else(|| read_with(None)).unwrap_or_else(|| plain.clone()), games))
}

/// The nodes that legal moves reach from the main line's start, and how many lines stop short.
fn playable_nodes(record: &Record, main_line: &Line) -> (Vec<Value>, usize) {
    let start = main_line.nodes()[0];
    let mut board = main_line.board().start();
    let opening_words = if start == NodeId::ROOT { vec![start] } else { vec![NodeId::ROOT, start] };
    let comment: Vec<String> = opening_words.into_iter().filter_map(|node| record.comment(node)).collect();
    let mut nodes = vec![json!({ "parent": null, "cell": null, "comment": comment.join("\n") })];
    let mut broken = 0;

    // Each entry is a node's unvisited children, its place in `nodes`, and its ply.
    let mut path = vec![(record.children(start), 0, 0)];
    while let Some((children, parent, ply)) = path.last_mut() {
        let Some(node) = children.next() else {
            path.pop();
            continue;
        };
        while board.ply() > *ply {
            board.unmake();
        }
        let played = record.move_at(node);
        let is_playable = !disturbs(record, node)
            && played.is_none_or(|(color, cell)| color == board.to_move() && board.play(cell).is_ok());
        if is_playable {
            let (cell, comment) = (played.map(|(_, cell)| cell), record.comment(node).unwrap_or_default());
            nodes.push(json!({ "parent": parent, "cell": cell, "comment": comment }));
            path.push((record.children(node), nodes.len() - 1, board.ply()));
        } else {
            broken += 1;
        }
    }
    (nodes, broken)
}

/// Whether a node sets up stones, or has a move that names no cell.
fn disturbs(record: &Record, node: NodeId) -> bool {
    record.properties(node).any(|(name, value)| match name {
        "AB" | "AW" | "AE" => !value.trim().is_empty(),
        _ => name == "B" || name == "W",
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToSave {
    game: Game,
    /// The record that `open` gave, if the game came from a file.
    sgf: Option<String>,
    /// Whole lines that were played since.
    added: Vec<String>,
    /// A file name's ending.
    format: String,
}

/// SGF gets all that was opened and added. The formats without variations get the line on the board.
pub async fn save(Asked(asked): Asked<ToSave>) -> Answer {
    at_once(move || {
        let format = Format::from_extension(&asked.format).context("the formats are sgf, psq and txt")?;
        let board = asked.game.end()?;
        let read = |sgf: &String| record::read(sgf.as_bytes(), Overrides::new(None, Some(board.rule())));
        let opened = asked.sgf.as_ref().map(read).transpose()?.and_then(|file| file.into_games().pop());
        let record = if format == Format::Sgf {
            let mut record = opened.unwrap_or_else(|| Record::from_board(&board.start()));
            let start = record.main_line().nodes()[0];
            for line in asked.added.iter().map(|line| parse_moves(line)).chain([Ok(board.moves())]) {
                line?.into_iter().fold(start, |node, cell| follow(&mut record, node, cell));
            }
            record
        } else {
            let mut record = Record::from_board(&board);
            for color in Color::ALL {
                if let Some(name) = opened.as_ref().and_then(|opened| opened.name(color)) {
                    record.set_name(color, name);
                }
            }
            record
        };
        Ok(json!(record::write(&[record], format)?.text))
    })
    .await
}

/// The node of a move, which is added only if it is not there already, perhaps behind nodes of remarks.
fn follow(record: &mut Record, from: NodeId, cell: Cell) -> NodeId {
    let mut unsearched = vec![from];
    while let Some(node) = unsearched.pop() {
        for child in record.children(node).filter(|&child| !disturbs(record, child)) {
            match record.move_at(child) {
                Some((_, played)) if played == cell => return child,
                Some(_) => {}
                None => unsearched.push(child),
            }
        }
    }
    record.add_move(from, cell)
}
