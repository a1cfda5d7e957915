//! The classic evaluators against their definitions in docs/evaluators.md.

use wuzi::Registry;
use wuzi::board::{Board, Cell, Color, Rule, Threat};
use wuzi::evaluators::{Evaluator, Score, Subject};

fn board(rule: Rule, moves: &str) -> Board {
    Board::from_text(15, rule, moves).unwrap()
}

fn move_score(name: &str, board: &Board, cell: &str) -> Score {
    Registry::default().evaluator_for(name, board).unwrap().score_move(board, cell.parse().unwrap())
}

/// Unfinished positions with many long rows, under every rule.
fn crowded_boards() -> impl Iterator<Item = Board> {
    let mut rng = fastrand::Rng::with_seed(1);
    let boards = (0..240).filter_map(move |index| {
        let (size, rule) = (5 + index % 7, Rule::ALL[index % 3]);
        let (most, cells) = (Color::ALL[index % 2], Board::new(size, rule).unwrap().cells());
        let color = |draw| [most, most, !most].get(usize::from(draw)).copied();
        let stones: Vec<_> = cells.iter().filter_map(|cell| Some((cell, color(rng.u8(..6))?))).collect();
        Board::from_stones(size, rule, stones, Color::ALL[usize::from(rng.bool())]).ok()
    });
    boards.filter(|board| board.outcome().is_none())
}

#[test]
fn lines_scores_the_first_moves() {
    for (moves, score) in [("h8", -200), ("h8h9i8", -1120), ("h8h9i8i9j8", -2650)] {
        let board = board(Rule::Freestyle, moves);
        assert_eq!(Registry::default().evaluator_for("lines", &board).unwrap().evaluate(&board), score);
    }
}

#[test]
fn rays_ranks_a_five_first_and_a_block_next() {
    for (board, name) in crowded_boards().zip(["rays", "rays,classes=31"].into_iter().cycle()) {
        let mut rays = Registry::default().evaluator_for(name, &board).unwrap();
        let makes_five = |cell, color| board.threat(cell, color) == Threat::Five;
        let urgency = |cell: Cell| match makes_five(cell, board.to_move()) {
            true => 2,
            false => u8::from(makes_five(cell, !board.to_move())),
        };
        let mut cells: Vec<Cell> = board.empty_cells().iter().collect();
        cells.sort_by_cached_key(|&cell| rays.score_move(&board, cell));
        assert!(cells.into_iter().map(urgency).is_sorted(), "{name}: {board:?}");
    }
}

#[test]
fn single_rays_miss_a_split_five() {
    let split = board(Rule::Freestyle, "f8f10g8g10i8h10j8e6");
    assert!(move_score("rays", &split, "h8") >= 100_000);
    assert!(move_score("rays,pairing=off", &split, "h8") < move_score("rays,pairing=off", &split, "i10"));
}

#[test]
fn only_31_classes_see_a_far_group() {
    let far = board(Rule::Freestyle, "h8a1i8a15");
    assert_eq!(["rays", "rays,classes=31"].map(|name| move_score(name, &far, "l8")), [0, -5]);
}

#[test]
fn points_adds_attack_and_defence_and_shows_its_counters() {
    assert_eq!(move_score("points", &board(Rule::Freestyle, "e8d8f8i9g8j10h7a15i7o15"), "h8"), 950);

    let jump = board(Rule::Freestyle, "j8a1m8a15");
    let mut points = Registry::default().evaluator_for("points", &jump).unwrap();
    let terms = points.explain(&jump, Subject::Move("l8".parse().unwrap()));
    assert_eq!((&terms[0].name[..], terms[0].value), ("attack: jump open three, row", 300));
    assert_eq!(terms[0].drawings, ["· · X · * X · · |"]);
    assert_eq!(
        terms[0].working.as_deref(),
        Some(
            "counters leftwards: 0 Black, 1 empty, 1 Black, 2 empty; rightwards: 1 Black, 2 empty, 0 Black, 0 empty"
        )
    );
    assert_eq!(
        format!("{:?} {:?}", terms[0].cells, terms[0].lines),
        "[l8, j8, m8] [[h8, i8, j8, k8, l8, m8, n8, o8]]"
    );
}

#[test]
fn a_term_is_data_with_its_line_and_its_arithmetic() {
    let term = |name, moves, cell: &str, index: usize| {
        let board = board(Rule::Freestyle, moves);
        let mut evaluator = Registry::default().evaluator_for(name, &board).unwrap();
        let term = serde_json::json!(evaluator.explain(&board, Subject::Move(cell.parse().unwrap()))[index]);
        move |fields: &[&str]| serde_json::Value::from_iter(fields.iter().map(|&field| term[field].clone()))
    };
    let block = term("rays", "h8g8i8", "j8", 0);
    assert_eq!(
        block(&["kind", "role", "side", "shape", "direction", "drawings", "value"]),
        serde_json::json!(["shape", "defence", "black", "sleeping three", "row", ["O X X * · · · ·"], 96])
    );
    assert_eq!(
        block(&["working"])[0],
        "80% of 120; ray class leftwards XXO; rightwards _ (X is Black, O a block)"
    );
    assert_eq!(
        term("lines", "h8h9i8", "j8", 1)(&["kind", "from", "to", "working"]),
        serde_json::json!(["win_lines_change", 4, 1, "worth 2 × 500 = 1,000 to Black before, and 200 after"])
    );
}

#[test]
fn an_overline_is_a_five_only_in_freestyle() {
    for name in ["lines", "rays", "points"] {
        let wins = |rule| move_score(name, &board(rule, "e8a1f8a3g8a15i8o1j8o15"), "h8") >= 20_000;
        assert_eq!([Rule::Freestyle, Rule::Standard, Rule::Renju].map(wins), [true, false, false], "{name}");
    }
}

#[test]
fn points_gives_black_nothing_for_a_foul() {
    let score = |rule| move_score("points", &board(rule, "f8a1g8a15h7o1h6"), "h8");
    assert_eq!([Rule::Freestyle, Rule::Renju].map(score), [900, 0]);
}

#[test]
fn stones_from_before_a_reset_can_be_unmade() {
    for name in ["lines", "rays", "points"] {
        let (registry, mut board) = (Registry::default(), board(Rule::Renju, "h8i9i7g9"));
        let mut evaluator = registry.evaluator_for(name, &board).unwrap();
        evaluator.unmake(&board, board.last_move().unwrap());
        board.unmake();
        assert_eq!(
            evaluator.evaluate(&board),
            registry.evaluator_for(name, &board).unwrap().evaluate(&board)
        );
    }
}
