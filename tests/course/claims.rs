//! Where a lesson calls one move right and another wrong, the judge must agree.

use wuzi::board::{Board, Rule};
use wuzi::lab::judge::Judge;

/// As in `<!-- judged: h8i9 right=j10 wrong=a1 -->`.
const CLAIM: &str = "<!-- judged: ";

#[test]
fn the_judge_confirms_what_the_lessons_claim() {
    let pages = super::pages();
    let lessons = pages.iter().filter(|page| page.path.starts_with("docs/course"));
    let claims = lessons.flat_map(|page| page.text.split(CLAIM).skip(1));
    for claim in claims.filter_map(|rest| Some(rest.split_once(" -->")?.0)) {
        let words = Vec::from_iter(claim.split([' ', '=']));
        let [position, "right", right, "wrong", wrong] = words[..] else { panic!("{claim}") };
        let board = Board::from_text(15, Rule::Freestyle, position).unwrap();
        let rulings =
            Judge::new(&board).unwrap().rule_on(&board, [right, wrong].map(|it| it.parse().unwrap()));
        assert!(!rulings[0].wrong && rulings[1].wrong, "{claim}: {rulings:?}");
    }
}
