use serde_json::{Value, json};
use wuzi::Registry;
use wuzi::api::Check;
use wuzi::board::{Board, Color};
use wuzi::evaluators::conformance::Conformance;
use wuzi::evaluators::{AnyEvaluator, Evaluator, Score, ScoredMove};

use super::Desk;
use crate::support::{assert_refused, json, wuzi};

type Mistake = fn(&Board, Score) -> Score;

/// `points`, with a mistake in its score.
struct Mistaken(AnyEvaluator, Mistake);

impl Evaluator for Mistaken {
    fn evaluate(&mut self, board: &Board) -> Score {
        self.0.reset(board);
        self.1(board, self.0.evaluate(board))
    }

    fn score_moves(&mut self, _: &Board, _: &mut [ScoredMove]) {}
}

fn registry_with(mistake: Mistake) -> Registry {
    let mut registry = Registry::default();
    registry.register("mine", "", move |setup| {
        let board = Board::new(setup.size(), setup.rule()).unwrap();
        Ok(Mistaken(Registry::default().evaluator_for("points", &board)?, mistake))
    });
    registry
}

fn failures(registry: &Registry) -> Value {
    json!(Check::new("mine".parse().unwrap()).ask(registry).unwrap())["failures"].clone()
}

#[test]
fn the_classic_negamax_mistakes_fail_though_they_conform() {
    let for_black =
        |board: &Board, score: Score| if board.to_move() == Color::Black { score } else { -score };
    let cases: [(Mistake, _, _); 3] = [
        (|_, score| -score, "sign", "Black {g8}, White {}, Black to move"),
        (for_black, "side to move", "Black {}, White {g8}, White to move"),
        (|_, _| 0, "sees a lead", "Black {g8 h8 i8}, White {a1 o1 a15}, Black to move"),
    ];
    for (mistake, property, position) in cases {
        let registry = registry_with(mistake);
        Conformance::of(&registry, "mine").with_sizes([7]).check().unwrap();
        let failures = failures(&registry);
        assert_eq!(failures.as_array().unwrap().len(), 1);
        assert_eq!([&failures[0]["property"], &failures[0]["position"]], [property, position]);
    }
}

#[test]
fn a_failure_is_shrunk_to_the_stones_that_matter() {
    let leans_right = |board: &Board, score| {
        score + board.stones(board.to_move()).iter().map(|it| it.x() as Score).sum::<Score>()
    };
    let fault = Conformance::of(&registry_with(leans_right), "mine").check().unwrap_err();
    assert_eq!((fault.property().to_string(), fault.board().stone_count()), ("symmetry".into(), 1));
}

#[test]
fn a_panic_is_a_failure() {
    let registry =
        registry_with(|board, score| if board.size() == 8 { panic!("made on purpose") } else { score });
    let failure = &failures(&registry)[0];
    assert_eq!((&failure["property"], &failure["size"]), (&"no panic".into(), &8.into()));
}

#[test]
fn a_panics_likely_cause_follows_from_its_message() {
    let cases: [(Mistake, _); 4] = [
        (|board, score| score / board.stone_count() as Score, "divides"),
        (|_, _| unimplemented!(), "not written yet"),
        (|board, _| vec![0; 15][board.size() - 1], "off the board"),
        (|_, _| panic!("made on purpose"), "The message says"),
    ];
    for (mistake, cause) in cases {
        let failure = &failures(&registry_with(mistake))[0];
        assert!(failure["likely_cause"].as_str().unwrap().contains(cause), "{failure}");
    }
}

#[test]
fn a_table_is_told_of_its_weights_and_not_of_code_that_it_lacks() {
    let desk = Desk::new();
    let run = wuzi(&["check", &desk.table("t.toml", "_XXXX_ = 900\n_XXX_ = 70"), "--json"]).assert().code(1);
    let failure = &serde_json::from_slice::<Value>(&run.get_output().stdout).unwrap()["failures"][0];
    assert_eq!(failure["property"], "move order");
    assert!(failure["likely_cause"].as_str().unwrap().starts_with("A five has no weight"), "{failure}");
}

#[test]
fn every_built_in_evaluator_has_sense() {
    let registry = Registry::default();
    for name in registry.names() {
        assert_eq!(Conformance::of(&registry, name).with_games(0).faults().len(), 0, "{name}");
    }
}

#[test]
fn an_unsound_table_exits_with_1() {
    let desk = Desk::new();
    let run = wuzi(&["check", &desk.table("t.toml", "_XXX_ = -700"), "--json"]).assert().code(1);
    let answer: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!((&answer["passed"], &answer["failures"][0]["property"]), (&false.into(), &"sign".into()));
}

#[test]
fn a_lecturers_suite_is_graded_without_tactics() {
    let desk = Desk::new();
    let suite = desk.write(
        "suite.txt",
        "block: h8g8i8h9j8i10k8 = l8\nblock: h8a1i8a15j8 = g8 k8\nfive: h8a1i8a15j8o1k8o15 = g8, l8",
    );
    let suites = json(&["check", "lines", "--suite", &suite])["suites"].clone();
    let grades = [0, 1].map(|index| ["name", "solved", "total"].map(|field| suites[index][field].clone()));
    assert_eq!(json!(grades), json!([["block", 1, 2], ["five", 1, 1]]));
    assert_refused(&["check", "lines", "--suite", &desk.write("bare.txt", "h8")], &["line 1", "no answer"]);
    assert_refused(&["check", "lines", "--suite", &desk.write("taken.txt", "h8 = h8")], &["line 1", "h8"]);
}

#[test]
fn a_grade_below_the_bar_fails_a_build() {
    use crate::support::{json, wuzi};
    let suites = json(&["check", "lines"])["suites"].clone();
    let solved: u64 = suites.as_array().unwrap().iter().flat_map(|it| it["solved"].as_u64()).sum();
    for (bar, status) in [(solved, 0), (solved + 1, 1)] {
        wuzi(&["check", "lines", "--at-least", &bar.to_string()]).assert().code(status);
    }
}
