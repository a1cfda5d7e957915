//! A search so far, in the forms that clients read. A closed pipe is noticed at the reply.

use wuzi_board::Board;
use wuzi_evaluators::Score;
use wuzi_lab::win_rate;
use wuzi_search::{Report, Variation};

use super::position::Position;
use super::say;

pub struct Analysis<'a> {
    pub position: &'a Position,
    pub board: &'a Board,
    pub scale: Score,
    /// As `INFO show_detail` has it.
    pub detail: u64,
}

impl Analysis<'_> {
    /// A message for each variation.
    pub fn describe(&self, report: &Report) {
        for (rank, variation) in (1..).zip(report.variations()) {
            let (depth, nodes, ms) = (report.depth(), report.nodes(), report.time().as_millis());
            let (reach, speed) = (variation.pv().len().max(depth as usize), u128::from(nodes) / ms.max(1));
            let (score, pv) = (score(variation), self.position.points(variation.pv()));
            _ = say(&format!(
                "MESSAGE depth {depth}-{reach} multipv {rank} ev {score} n {nodes} n/ms {speed} tm {ms} pv {pv}"
            ));
        }
    }

    /// What Yixin-Board and Gomocalc draw their marks from.
    pub fn mark(&self, report: &Report) {
        let (mut lines, position) = (Vec::new(), self.position);
        if self.detail & 1 != 0 {
            let lost = report.variations().iter().filter(|it| it.win_in().is_some_and(i32::is_negative));
            lines.extend(lost.map(|it| format!("MESSAGE REALTIME LOSE {}", position.point(it.first_move()))));
            lines.push(format!("MESSAGE REALTIME BEST {}", position.point(report.best_move())));
            lines.push(format!("MESSAGE REALTIME VAL {}", report.score()));
            lines.push(format!("MESSAGE REALTIME PV {}", position.points(report.best().pv())));
        }
        for (rank, variation) in report.variations().iter().enumerate().filter(|_| self.detail & 2 != 0) {
            let rate = win_rate(variation.score(), self.scale, self.board.rule(), self.board.to_move());
            lines.extend([
                format!("INFO PV {rank}"),
                format!("INFO NUMPV {}", report.variations().len()),
                format!("INFO DEPTH {}", report.depth()),
                format!("INFO EVAL {}", score(variation)),
                format!("INFO WINRATE {rate:.3}"),
                format!("INFO BESTLINE {}", position.points(variation.pv())),
                "INFO PV DONE".into(),
            ]);
        }
        _ = lines.iter().try_for_each(|line| say(line));
    }
}

fn score(variation: &Variation) -> String {
    match variation.win_in() {
        Some(plies @ 0..) => format!("+M{plies}"),
        Some(plies) => format!("-M{}", -plies),
        None => variation.score().to_string(),
    }
}
