use fastrand::Rng;
use wuzi_board::{Board, Rule};

use super::layout::{BIAS, CONTEXTS, LIMIT};
use super::*;
use crate::envelope::Format;
use crate::score::INFINITY;
use crate::{Options, pattern};

fn network(mut parameter: impl FnMut() -> f32) -> Network {
    let tensors = Vec::from_iter(
        layout::tensors().map(|(name, len)| (name, Vec::from_iter((0..len).map(|_| parameter())))),
    );
    let tables = pattern::Weights::clone(&pattern::Weights::built_in());
    Network::quantised(layout::SHAPE, tables, tensors.iter().map(|(name, tensor)| (*name, &tensor[..])))
}

/// A file as versions 1 to 3 wrote it.
fn earlier_file(version: u32, tables: &pattern::Weights, parameters: &[i16]) -> Vec<u8> {
    Format::new(*b"WUZINNUE", "nnue weights", version).seal(&(tables, parameters))
}

fn nnue(rule: Rule, options: &str, weights: &[u8]) -> Result<Nnue, SetupError> {
    Nnue::new(&mut Setup::new(rule, 22, &mut options.parse::<Options>().unwrap()).with_weights(Some(weights)))
}

/// Every score along a random game, with take-backs, that asks only now and then.
fn opinions(mut evaluator: Nnue, rule: Rule, is_rebuilt: bool) -> Vec<Score> {
    let (mut rng, mut board, mut scores) = (Rng::with_seed(3), Board::new(22, rule).unwrap(), Vec::new());
    evaluator.reset(&board);
    for _ in 0..300 {
        if let Some(last) = board.last_move().filter(|_| rng.u32(..4) == 0) {
            evaluator.unmake(&board, last);
            board.unmake();
        } else {
            let cell = rng.choice(Vec::from_iter(board.empty_cells())).unwrap();
            board.make(cell);
            evaluator.make(&board, cell);
        }
        if rng.u32(..3) == 0 {
            if is_rebuilt {
                evaluator.reset(&board);
            }
            let mut moves: Vec<ScoredMove> = board.empty_cells().iter().map(ScoredMove::from).collect();
            evaluator.score_moves(&board, &mut moves);
            let Appraisal { score, risk, promise } = evaluator.appraise(&board, -INFINITY, INFINITY);
            scores.extend(moves.iter().map(|it| it.score).chain([score, risk.into(), promise.into()]));
        }
    }
    scores
}

#[test]
fn every_instruction_set_gives_the_integers_of_a_scalar_rebuild() {
    let mut rng = Rng::with_seed(1);
    let networks = [
        network(|| 0.4 * rng.f32() - 0.2),
        network(|| LIMIT),
        network(|| -LIMIT),
        Network::clone(&Network::built_in()),
    ];
    for (network, &rule) in networks.iter().zip(Rule::ALL.iter().cycle()) {
        let on = |set: &str| nnue(rule, &format!("simd={set}"), &network.to_bytes()).unwrap();
        let expected = opinions(on("scalar"), rule, true);
        for set in instruction_sets() {
            assert!(opinions(on(set), rule, false) == expected, "{set} differs under {rule}");
        }
    }
}

#[test]
fn a_network_of_zeros_agrees_with_its_tables() {
    let board = Board::from_text(15, Rule::Renju, "h8i9i7g9j8").unwrap();
    let mut evaluator = nnue(Rule::Renju, "", &network(|| 0.0).to_bytes()).unwrap();
    evaluator.reset(&board);
    let mut tables = crate::built_in("pattern", &board).unwrap();
    assert_eq!(evaluator.evaluate(&board), tables.evaluate(&board));
}

#[test]
fn a_file_of_version_1_gives_the_scores_that_it_gave_in_its_own_day() {
    let tables = pattern::Weights::from_fn(|_, _| 0.0, |_, _| pattern::Calibration::new(1.0, 0.0));
    let scrambled = |index: u32| (index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 25) as i16 - 60;
    let count = (BIAS + 1) * 16 + 2 * (32 + CONTEXTS) * 32 + 32;
    let file = earlier_file(1, &tables, &Vec::from_iter((0..count as u32).map(scrambled)));
    for (rule, moves, expected) in
        [(Rule::Freestyle, "h8i9i7g9", [557, 206]), (Rule::Renju, "a1c2b2d4c3", [425, 462])]
    {
        let (board, mut evaluator) =
            (Board::from_text(15, rule, moves).unwrap(), nnue(rule, "", &file).unwrap());
        evaluator.reset(&board);
        assert_eq!(
            [evaluator.evaluate(&board), evaluator.score_move(&board, "e5".parse().unwrap())],
            expected
        );
    }
}

fn appraisal(network: &Network, moves: &str) -> Appraisal {
    let board = Board::from_text(15, Rule::Freestyle, moves).unwrap();
    let mut evaluator = nnue(Rule::Freestyle, "", &network.to_bytes()).unwrap();
    evaluator.reset(&board);
    evaluator.appraise(&board, -INFINITY, INFINITY)
}

/// White must stop an open three, and Black has more in hand.
const SHARP: &str = "h8h9i8g9j7f10i6e6i7";

#[test]
fn a_file_of_version_3_opens_whole_and_one_of_version_2_with_the_usual_risk_and_promise() {
    let mut today = Network::clone(&Network::built_in());
    layout::tensors().skip(15).for_each(|(name, _)| _ = today.tensors.remove(name));
    today.shape = upgrade::SHAPE.into();
    let in_order = Vec::from_iter(layout::tensors().map(|(name, _)| today.tensor(name)));
    let opened = |version, tensors: usize| {
        Network::from_bytes(&earlier_file(version, &today.tables, &in_order[..tensors].concat())).unwrap()
    };
    assert_eq!(appraisal(&opened(2, 13), SHARP), appraisal(&today, SHARP).score.into());
    assert!(opened(3, 15) == today && today.to_bytes().starts_with(b"WUZINNUE\x04"));
}

#[test]
fn an_explanation_leaves_the_moves_scores_as_they_were() {
    let board = Board::from_text(15, Rule::Freestyle, SHARP).unwrap();
    let mut evaluator = crate::built_in("nnue", &board).unwrap();
    for cell in board.forcing_cells() {
        let before = evaluator.score_move(&board, cell);
        evaluator.explain(&board, Subject::Position);
        assert_eq!(evaluator.score_move(&board, cell), before);
    }
}

#[test]
fn a_fight_is_riskier_than_two_stones_on_the_edge() {
    let [calm, sharp] = ["a8b8", SHARP].map(|moves| appraisal(&Network::built_in(), moves));
    assert!(calm.risk + 3 < sharp.risk, "{calm:?} and {sharp:?}");
}

#[test]
fn cells_far_from_the_stones_never_come_first() {
    for (rule, moves) in
        Rule::ALL.iter().flat_map(|&rule| ["h8", "h8i9", "c3d4c5", "h8i9i7g9j8"].map(|it| (rule, it)))
    {
        let board = Board::from_text(15, rule, moves).unwrap();
        let mut evaluator = crate::built_in("nnue", &board).unwrap();
        let mut best_of =
            |cells: wuzi_board::CellSet| cells.iter().map(|cell| evaluator.score_move(&board, cell)).max();
        assert!(
            best_of(board.empty_cells() - board.near_cells()) < best_of(board.near_cells()),
            "{rule} {moves}"
        );
    }
}

#[test]
fn the_network_is_skipped_only_far_outside_the_window() {
    let board = Board::from_text(15, Rule::Freestyle, "h8i9i7g9j8").unwrap();
    let mut evaluator = nnue(Rule::Freestyle, "lazy=500", &network(|| 0.1).to_bytes()).unwrap();
    evaluator.reset(&board);
    let (rough, exact) = (evaluator.tables.evaluate(&board), evaluator.evaluate(&board));
    assert_ne!(rough, exact);
    assert_eq!(evaluator.evaluate_within(&board, rough + 499, rough + 600), exact);
    assert_eq!(evaluator.evaluate_within(&board, rough + 500, rough + 600), rough);
    assert_eq!(evaluator.evaluate_within(&board, rough - 600, rough - 500), rough);
}

#[test]
fn a_cut_foreign_or_mismatched_file_is_refused() {
    let refusal = |bytes: &[u8]| nnue(Rule::Freestyle, "", bytes).err().unwrap().to_string();
    let whole = network(|| 0.0);
    assert!(refusal(&whole.to_bytes()[..1000]).contains("cut short"));
    assert!(refusal(&whole.tables.to_bytes()).contains("not a file of nnue weights"));
    assert!(refusal(&earlier_file(3, &whole.tables, &[0; 7])).contains("damaged"));
    assert!(
        refusal(&Network { shape: "cells".into(), ..whole.clone() }.to_bytes()).contains("the shape cells")
    );
    for (name, tensor) in
        [("value", vec![0; 7]), ("value", vec![i16::MAX; layout::UNITS]), ("other", vec![0])]
    {
        let mut wrong = whole.clone();
        wrong.tensors.insert(name.into(), tensor);
        assert!(refusal(&wrong.to_bytes()).contains("cannot have written"));
    }
}
