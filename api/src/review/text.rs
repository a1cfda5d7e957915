//! A review for people to read.

use wuzi_board::language::word;
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Color, say};
use wuzi_lab::percent;
use wuzi_lab::review::{Agreement, Mark, MarkKind, MoveReview, Review};

use super::{graph, story};
use crate::Replay;
use crate::draw::style::{ACCENT, BAD, FAINT, GOOD, HEADING, paint};
use crate::draw::{Diagram, layout, words};

pub(super) fn describe(game: &Replay, review: &Review, rule_notice: Option<&str>, columns: usize) -> String {
    let legend = say!("─ estimated   ═ proved   ? fault   ▲ game lost");
    let graph = graph::draw(&review.moves, columns);
    let mut sections = vec![
        title(game, rule_notice, columns),
        format!("{}\n{graph}{}\n", paint(HEADING, say!("Black's win rate")), paint(FAINT, legend)),
    ];
    for (heading, proved) in [(say!("Proved by the solver"), true), (say!("Estimated by the search"), false)]
    {
        let faults = marked(review).filter(|(_, mark)| mark.proved == proved);
        let rows: String = faults.map(|(reviewed, mark)| row(reviewed, mark, columns)).collect();
        sections.extend((!rows.is_empty()).then(|| format!("{}\n{rows}", paint(HEADING, heading))));
    }
    let turning_point = marked(review).find(|(_, mark)| mark.loses_game);
    sections.extend(turning_point.map(|(reviewed, mark)| picture(&game.board, reviewed, mark)));
    sections.extend((!review.comparison.is_empty()).then(|| comparison(&review.comparison)));
    sections.push(layout::paragraphs(conclusions(game, review), columns));
    sections.join("\n")
}

fn title(game: &Replay, rule_notice: Option<&str>, columns: usize) -> String {
    let Replay { board, record, .. } = game;
    let side = |color: Color| {
        record.name(color).map_or(word(color), |name| format!("{} ({})", excerpt(name), word(color)))
    };
    let players = paint(
        HEADING,
        say!("{black} against {white}", black = side(Color::Black), white = side(Color::White)),
    );
    let stated = game.result.filter(|_| board.outcome().is_none());
    let stated = stated.map(|result| say!("; the file says: {result}", result)).unwrap_or_default();
    let facts = format!("{}{stated}", words::caption(board));
    let players = Color::ALL.into_iter().any(|color| record.name(color).is_some()).then_some(players);
    let notice = rule_notice.map(|notice| paint(ACCENT, notice));
    layout::paragraphs([players, Some(facts), notice].into_iter().flatten(), columns)
}

pub(super) fn marked(review: &Review) -> impl Iterator<Item = (&MoveReview, &Mark)> {
    review.moves.iter().filter_map(|reviewed| Some((reviewed, reviewed.mark.as_ref()?)))
}

pub(super) fn advice(reviewed: &MoveReview, mark: &Mark) -> String {
    format!("{} {}", reviewed.best, word(if mark.kind == MarkKind::MissedWin { "wins" } else { "is better" }))
}

/// The mover's win rate before and after.
pub(super) fn rates(reviewed: &MoveReview, mark: &Mark) -> [String; 2] {
    [
        percent(reviewed.best_win_rate, mark.kind == MarkKind::MissedWin),
        percent(reviewed.played_win_rate, reviewed.proved),
    ]
}

fn row(reviewed: &MoveReview, mark: &Mark, columns: usize) -> String {
    let MoveReview { number, color, played: cell, .. } = reviewed;
    let (sign, style) = if mark.loses_game { ('▲', BAD) } else { (' ', ACCENT) };
    let (kind, [before, after]) = (paint(style, layout::pad(&word(mark.kind), 10)), rates(reviewed, mark));
    let lead = format!(
        "{}{number:3}. {} {cell:4} {kind} {before:>4} → {after:>3}  ",
        paint(style, sign),
        word(color)
    );
    layout::hanging(&lead, &remark(reviewed, mark), columns)
}

/// "allows a four-three at j9; h5 is better: h5 g6 j7".
pub(super) fn remark(reviewed: &MoveReview, mark: &Mark) -> String {
    let advice = paint(GOOD, advice(reviewed, mark));
    let line = (mark.better_line.len() > 1).then(|| format!(": {}", words::spaced(&mark.better_line)));
    let reason = (!mark.reason.is_empty()).then(|| format!("{}; ", mark.reason));
    format!("{}{advice}{}", reason.unwrap_or_default(), line.unwrap_or_default())
}

fn picture(game: &Board, reviewed: &MoveReview, mark: &Mark) -> String {
    let MoveReview { number, played: cell, .. } = *reviewed;
    let is_missed_win = mark.kind == MarkKind::MissedWin;
    let board = game.at_ply(number - usize::from(is_missed_win));
    let heading = match (is_missed_win, mark.proved) {
        _ if mark.line.is_empty() => say!("After {number}. {cell}", number, cell),
        (true, _) => say!("The win in place of {number}. {cell}", number, cell),
        (false, true) => say!("The win after {number}. {cell}", number, cell),
        (false, false) => say!("The likely play after {number}. {cell}", number, cell),
    };
    format!("{}\n{}", paint(HEADING, heading), Diagram::new(&board).with_line(&mark.line))
}

fn comparison(agreements: &[Agreement]) -> String {
    let widest = agreements.iter().map(|agreement| layout::width(&agreement.evaluator)).max().unwrap_or(0);
    let row = |Agreement { evaluator, positions, matches, worst, .. }: &Agreement| {
        let share = percent(*matches as f64 / (*positions).max(1) as f64, true);
        let lead = format!(
            "  {} {matches:3} {} {positions} {share:>4}  ",
            layout::pad(evaluator, widest),
            say!("of")
        );
        let slips = worst.iter().map(|it| {
            say!(
                "move {number}: {choice} for {best}, costing {cost}",
                number = it.number,
                choice = it.choice,
                best = it.best,
                cost = percent(it.cost, false)
            )
        });
        let slips = slips.collect::<Vec<_>>().join(&format!("\n{:1$}", "", layout::width(&lead)));
        format!("{lead}{}\n", if worst.is_empty() { say!("no costly choice") } else { slips })
    };
    let heading = paint(HEADING, say!("First choices that match the search, and the worst of the rest"));
    format!("{heading}\n{}", agreements.iter().map(row).collect::<String>())
}

/// Plain sentences, fit for a file too.
pub(super) fn conclusions(game: &Replay, review: &Review) -> Vec<String> {
    let opening = match story::prescribed_moves(&game.record, &game.nodes) {
        count if count == 0 || count >= review.from => None,
        1 => Some(say!("Move 1 was prescribed, and is not judged.")),
        count => Some(say!("Moves 1 to {count} were the prescribed opening, and are not judged.", count)),
    };
    opening.into_iter().chain(verdicts(review)).chain(story::ending(game)).collect()
}

fn verdicts(review: &Review) -> Vec<String> {
    let mut sentences = Vec::new();
    if marked(review).next().is_none() {
        sentences.push(say!("No mistake was found."));
    }
    let Some(winner) = review.winner else {
        return [sentences, vec![say!("Neither side has a decisive lead at the end.")]].concat();
    };
    let (loser, first) = (!winner, review.moves.first().map_or(review.from, |first| first.number));
    sentences.push(match marked(review).find(|(_, mark)| mark.loses_game) {
        Some((MoveReview { number, played: cell, proved, .. }, _)) => {
            say!(
                "{loser} lost the game with {number}. {cell} ({certainty}).",
                loser,
                number,
                cell,
                certainty = if *proved { "proved" } else { "an estimate" }
            )
        }
        None => say!("{loser} was already losing at move {first}, where the review starts.", loser, first),
    });
    if let Some(number) = review.proved_at.filter(|&number| Some(number) != review.lost_at) {
        sentences.push(say!("{winner}'s win is proved after move {number}.", winner, number));
    }
    sentences.extend(review.trap.as_ref().map(|trap| say!("It ends in a foul trap: {trap}.", trap)));
    sentences
}
