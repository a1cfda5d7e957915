//! Game files, which come and go as a request's and a response's body.

use anyhow::{Context, ensure};
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, PathRejection};
use axum::extract::{Path, State};
use serde::{Deserialize, Serialize};
use wuzi_board::notation::parse_moves;
use wuzi_board::record::{self, Format, Line, NodeId, Overrides, Record};
use wuzi_board::{Cell, Color, Rule};

use super::position::Game;
use crate::output::grouped;
use crate::studio::Studio;
use crate::studio::jobs::Answer;
use crate::studio::players::within;
use crate::studio::refusal::{Asked, Refusal};

/// A page could not show more.
const MOST_NODES: usize = 1_000_000;

#[derive(Serialize)]
struct Opened {
    game: Game,
    black: Option<String>,
    white: Option<String>,
    nodes: Vec<Node>,
    sgf: String,
    warnings: Vec<String>,
    games: usize,
}

#[derive(Serialize)]
struct Node {
    parent: Option<u32>,
    cell: Option<Cell>,
    comment: Box<str>,
}

/// Opens a file's game of this number. The rule and the size are the page's, for a file that has none.
pub async fn open(
    State(Studio { jobs, .. }): State<Studio>,
    path: Result<Path<(usize, Rule, usize)>, PathRejection>,
    file: Result<Bytes, BytesRejection>,
) -> Answer {
    let file = file.map_err(|error| Refusal::new(error.status(), error.body_text()))?;
    let Path((number, rule, size)) = path.map_err(|error| Refusal::new(error.status(), error.body_text()))?;
    jobs.once(move || {
        let (record, games) = read(&file, number, rule, size)?;
        let main_line = record.main_line();
        let (nodes, broken) = playable_nodes(&record, &main_line);
        let mut warnings = record.warnings().to_vec();
        warnings.extend(main_line.fault().map(|fault| format!("the game breaks off: {fault}")));
        if broken > usize::from(main_line.fault().is_some()) {
            warnings.push("some variations break off or set up stones, and are shown up to there".into());
        }
        let [black, white] = Color::ALL.map(|color| record.name(color).map(String::from));
        Ok(Opened {
            game: Game::of(main_line.board()),
            black,
            white,
            nodes,
            sgf: record.to_sgf(),
            warnings,
            games,
        })
    })
    .await
}

/// One game, and how many the file holds.
fn read(file: &[u8], number: usize, rule: Rule, size: usize) -> anyhow::Result<(Record, usize)> {
    let (mut plain, format, games) = read_one(file, number, Overrides::default())?;
    let (foreign_rule, plies) = (plain.foreign_rule(), plain.main_line().board().ply());
    ensure!(
        foreign_rule.is_none(),
        "the game is under {}, which wuzi does not play: `wuzi show` draws it",
        foreign_rule.unwrap_or_default()
    );
    let rule = (!plain.rule_is_stated()).then_some(rule);
    let read_with = |size| read_one(file, number, Overrides::new(size, rule)).map(|(record, ..)| record);

    // A bare move list belongs on the page's board, unless it does not fit there.
    let resized = (format == Format::MoveList).then(|| read_with(Some(size)).ok()).flatten();
    if let Some(resized) = resized.filter(|record| record.main_line().board().ply() >= plies) {
        plain = resized;
    } else if rule.is_some() {
        drop(plain);
        plain = read_with(None)?;
    }
    Ok((plain, games))
}

fn read_one(file: &[u8], number: usize, overrides: Overrides) -> anyhow::Result<(Record, Format, usize)> {
    let file = record::read(file, overrides)?;
    let (format, games) = (file.format(), file.games().len());
    let record = file.into_games().swap_remove(within("the game's number", number, 1..=games)? - 1);
    let [found, most] = [record.nodes().len(), MOST_NODES].map(|count| grouped(count as u64));
    ensure!(
        record.nodes().len() <= MOST_NODES,
        "the game has {found} nodes, and the studio opens at most {most}"
    );
    Ok((record, format, games))
}

/// The nodes that legal moves reach from the main line's start, but for empty ones, and how many lines stop short.
fn playable_nodes(record: &Record, main_line: &Line) -> (Vec<Node>, usize) {
    let start = main_line.nodes()[0];
    let mut board = main_line.board().start();
    let opening_words = if start == NodeId::ROOT { vec![start] } else { vec![NodeId::ROOT, start] };
    let comment: Vec<String> = opening_words.into_iter().filter_map(|node| record.comment(node)).collect();
    let (mut nodes, mut broken) =
        (vec![Node { parent: None, cell: None, comment: comment.join("\n").into() }], 0);

    // Each is a node, its parent's place in `nodes`, and its parent's ply. The next lies on top.
    let mut unvisited = Vec::new();
    let add_children = |unvisited: &mut Vec<_>, node, place: u32, ply: usize| {
        let first = unvisited.len();
        unvisited.extend(record.children(node).map(|child| (child, place, ply)));
        unvisited[first..].reverse();
    };
    add_children(&mut unvisited, start, 0, 0);
    while let Some((node, mut place, ply)) = unvisited.pop() {
        while board.ply() > ply {
            board.unmake();
        }
        let played = record.move_at(node);
        let is_playable = !disturbs(record, node)
            && played.is_none_or(|(color, cell)| color == board.to_move() && board.play(cell).is_ok());
        if !is_playable {
            broken += 1;
            continue;
        }
        let (cell, comment) = (played.map(|(_, cell)| cell), record.comment(node));
        if cell.is_some() || comment.is_some() {
            nodes.push(Node { parent: Some(place), cell, comment: comment.unwrap_or_default().into() });
            place = nodes.len() as u32 - 1;
        }
        add_children(&mut unvisited, node, place, board.ply());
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
pub async fn save(State(Studio { jobs, .. }): State<Studio>, Asked(asked): Asked<ToSave>) -> Answer {
    jobs.once(move || {
        let format = Format::from_extension(&asked.format).context("the formats are sgf, psq and txt")?;
        let board = asked.game.end()?;
        let read = |sgf: &String| read_one(sgf.as_bytes(), 1, Overrides::new(None, Some(board.rule())));
        let opened = asked.sgf.as_ref().map(read).transpose()?.map(|(record, ..)| record);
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
        Ok(record::write(&[record], format)?.text)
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
