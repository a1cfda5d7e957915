//! A review written into the game's record.

use wuzi_board::record::{NodeId, Record};
use wuzi_board::say;
use wuzi_lab::percent;
use wuzi_lab::review::{Mark, MarkKind, MoveReview, Review};

use super::text::{advice, conclusions, rates};
use crate::Replay;
use crate::draw::words::spaced;

/// Starts each line of our comments, so that a later review can tell them from a person's.
const SIGNATURE: &str = "wuzi: ";

/// The game as SGF, with all that it held before.
pub(super) fn annotated(game: &Replay, review: &Review, rule_notice: Option<&str>) -> String {
    let mut record = game.record.clone();
    let summary = [say!("Reviewed by {player}.", player = review.player)]
        .into_iter()
        .chain(rule_notice.map(String::from));
    let summary: Vec<String> = summary.chain(conclusions(game, review)).collect();
    remark(&mut record, NodeId::ROOT, &summary);
    for reviewed in &review.moves {
        let rate = percent(reviewed.black_win_rate, reviewed.proved);
        let mut remarks = vec![say!(
            "Black's win rate is {rate} ({certainty}).",
            rate,
            certainty = certainty(reviewed.proved)
        )];
        if let Some(mark) = &reviewed.mark {
            remarks.extend(fault(reviewed, mark));
            record.add_line(game.nodes[reviewed.number - 1], &mark.better_line);
        }
        remark(&mut record, game.nodes[reviewed.number], &remarks);
    }
    record.to_sgf()
}

fn certainty(proved: bool) -> &'static str {
    if proved { "proved" } else { "estimated" }
}

fn fault(reviewed: &MoveReview, mark: &Mark) -> Vec<String> {
    let (MoveReview { color, played: cell, .. }, Mark { kind, reason, .. }) = (reviewed, mark);
    let [before, after] = rates(reviewed, mark);
    let mut remarks = vec![
        say!(
            "{fault} ({kind}, {certainty}).",
            fault = format!("{cell} {reason}").trim_end(),
            kind,
            certainty = certainty(mark.proved)
        ),
        say!(
            "{advice}: {before} for {color}, against {after}.",
            before,
            color,
            after,
            advice = advice(reviewed, mark)
        ),
    ];
    // As a variation after the game's last move, this line would pass for more of the game.
    if *kind != MarkKind::MissedWin && !mark.line.is_empty() {
        remarks.push(say!("After {cell}: {line}", cell, line = spaced(&mark.line)));
    }
    remarks.extend(mark.loses_game.then(|| say!("The game was lost here.")));
    remarks
}

/// Puts these lines in place of an earlier review's.
pub(crate) fn remark(record: &mut Record, node: NodeId, lines: &[String]) {
    let old = record.comment(node).unwrap_or_default();
    let kept = old.lines().filter(|line| !line.starts_with(SIGNATURE)).map(String::from);
    let all: Vec<String> = kept.chain(lines.iter().map(|line| format!("{SIGNATURE}{line}"))).collect();
    record.set_property(node, "C", &all.join("\n"));
}
