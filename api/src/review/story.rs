//! What a record tells of a game that its moves do not: which of them were prescribed, and why it ended.

use serde_json::Value;
use wuzi_board::record::{NodeId, Record};
use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Outcome, say};

use crate::Replay;

/// A manager books a prescribed move as taking no longer than one tick of its clock.
const NO_THOUGHT_MS: u64 = 16;
/// A first move that took this long shows that the quick ones before it were not just a quick player's.
const THOUGHT_MS: u64 = 100;
const LONGEST_OPENING: usize = 30;

/// How many moves the players were given, as far as this line shows.
pub(crate) fn prescribed_moves(record: &Record, nodes: &[NodeId]) -> usize {
    let moves = &nodes[1..];
    let notes = record.property(NodeId::ROOT, "WZ").and_then(|json| serde_json::from_str::<Value>(json).ok());
    let by_wuzi = notes.and_then(|notes| notes["opening"].as_u64()?.try_into().ok());
    let time = |node| record.property(node, "MS").and_then(|ms| ms.parse().ok()).unwrap_or(0);
    let first_thought = moves.iter().take(LONGEST_OPENING + 1).position(|&node| time(node) > NO_THOUGHT_MS);
    let by_piskvork = first_thought.filter(|&index| time(moves[index]) >= THOUGHT_MS);
    let by_comments =
        || moves.iter().take_while(|&&node| record.property(node, "C") == Some("opening move")).count();
    by_wuzi.or(by_piskvork).unwrap_or_else(by_comments)
}

/// Why the game stops, where the board does not show it.
pub(super) fn ending(Replay { board, record, nodes, result, .. }: &Replay) -> Option<String> {
    let (line, root) = (record.main_line(), |name| record.property(NodeId::ROOT, name));
    if board.outcome().is_some() || nodes.last() != Some(&line.end()) {
        return None;
    }
    let stated = root("RE").unwrap_or_default().to_lowercase();
    let cause = match (root("WZ").and(root("GC")).or(root("TE")), stated.split_once('+')) {
        (Some(words), _) => Some(printable(words)),
        (_, Some((_, "t" | "time"))) => Some(say!("the loser ran out of time")),
        (_, Some((_, "r" | "resign"))) => Some(say!("the loser resigned")),
        (_, Some((_, "f" | "forfeit"))) => Some(say!("the loser forfeited")),
        _ if *result == Some(Outcome::Draw) => Some(say!("it was called a draw")),
        _ if !stated.is_ascii() => Some(say!("the file says '{stated}'", stated = excerpt(&stated))),
        _ => line.fault().map(|fault| say!("the record breaks off at {fault}", fault)),
    };
    Some(match cause {
        Some(cause) => say!("The game ends without a five: {cause}.", cause),
        None => say!(
            "The game ends without a five, and its record does not say why: \
                 it may be unfinished, or a player resigned, crashed or ran out of time."
        ),
    })
}
