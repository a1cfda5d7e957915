use super::*;

/// Both sides have an open three, and each overlooks it once.
const COMEDY: &str = "h8 c3 i8 d3 j8 e3 o15 a15 k8 g8 l8";

fn reviewer() -> Reviewer {
    Reviewer::new("points,depth=2".parse().unwrap())
}

fn review(reviewer: Reviewer, rule: Rule, moves: &str) -> Result<Review, ReviewError> {
    reviewer.review(&Registry::default(), &Board::from_text(15, rule, moves).unwrap(), |_| {})
}

#[test]
fn a_missed_win_is_proved_and_names_the_winning_move() {
    let review = review(reviewer(), Rule::Freestyle, COMEDY).unwrap();
    let (missed, mark) = (&review.moves[6], review.moves[6].mark.as_ref().unwrap());
    assert_eq!((mark.kind, mark.proved, mark.line[0].into()), (MarkKind::MissedWin, true, missed.best));
    assert!(mark.reason.starts_with(&format!("misses an open four at {}, and allows an", missed.best)));
    assert_eq!((review.winner, review.lost_at), (Some(Color::Black), Some(8)));
    assert!(review.moves[8..].iter().all(|it| it.mark.is_none() && it.proved && it.black_win_rate == 1.0));
    assert!(review.moves.iter().all(|it| it.played_win_rate <= it.best_win_rate));
}

#[test]
fn a_win_that_was_thrown_away_does_not_date_the_proof() {
    let review =
        review(reviewer().starting_at(6), Rule::Freestyle, "c3 o1 d4 o3 e5 o5 a15 m15 f6 g7 b2").unwrap();
    assert_eq!(review.moves[1].mark.as_ref().unwrap().kind, MarkKind::MissedWin);
    assert_eq!(review.proved_at, Some(8));
}

#[test]
fn a_slower_win_is_no_fault() {
    // Black has an open three, and first plays a four elsewhere.
    let moves = "h8 a15 i8 o15 a1 o1 b1 o13 c1 m15 j8 o4 d1";
    let review = review(reviewer().starting_at(13), Rule::Freestyle, moves).unwrap();
    assert_eq!((&review.moves[0].mark, review.moves[0].played_win_rate), (&None, 1.0));
}

#[test]
fn a_foul_is_named() {
    let review = review(reviewer(), Rule::Renju, "h8 a1 i8 a15 j9 o1 j10 o15 j8").unwrap();
    let mark = review.moves.last().unwrap().mark.as_ref().unwrap();
    assert!(mark.loses_game && mark.proved && mark.reason.contains("is a foul (double three)"), "{mark:?}");
    assert_eq!((review.from, review.winner), (6, Some(Color::White)));
}

#[test]
fn progress_reports_each_move_as_it_ends_up_and_a_stop_keeps_those_so_far() {
    let (game, stop) = (Board::from_text(15, Rule::Freestyle, COMEDY).unwrap(), Stop::default());
    let mut reported = Vec::new();
    let stopped = reviewer().with_stop(stop.clone()).review(&Registry::default(), &game, |progress| {
        reported.insert(0, progress.latest.clone());
        assert_eq!((progress.done, progress.total), (reported.len(), 11));
        if progress.done == 3 {
            stop.raise();
        }
    });
    let stopped = stopped.unwrap();
    assert_eq!((stopped.complete, &stopped.moves), (false, &reported));
    assert_eq!(review(reviewer(), Rule::Freestyle, COMEDY).unwrap().moves[8..], reported);
}

#[test]
fn set_up_stones_and_passes_are_reviewed() {
    let stones = ["h8", "i8", "j8"].map(|cell| (cell.parse().unwrap(), Color::Black));
    let mut game = Board::from_stones(15, Rule::Renju, stones, Color::White).unwrap();
    game.pass();
    game.play("a1".parse().unwrap()).unwrap();
    let review = reviewer().review(&Registry::default(), &game, |_| {}).unwrap();
    assert!(review.complete);
    assert_eq!((review.from, review.moves.len(), review.moves[1].number), (1, 2, 2));
    assert_eq!(review.moves[1].mark.as_ref().unwrap().kind, MarkKind::MissedWin);
}

#[test]
fn the_comparison_asks_every_evaluator_about_every_move() {
    let review = review(reviewer().starting_at(6).with_comparison(true), Rule::Freestyle, COMEDY).unwrap();
    assert!(review.comparison.iter().map(|it| it.evaluator.as_str()).eq(Registry::default().names()));
    let points = review.comparison.iter().find(|it| it.evaluator == "points").unwrap();
    assert_eq!(points.positions, 6);
    assert!(points.matches >= 1, "it must at least make the five");
}
