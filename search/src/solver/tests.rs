use wuzi_board::{Board, Cell, Color, Foul, Outcome, Rule, Threat};

use super::defences::{defences, play_fours, rewind};
use super::proof::Step;
use super::*;

/// Black has two open twos that meet at j8.
const DOUBLE_THREE: &str = "h8a1i8a15j9o1j10o15";

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

fn set_up(rule: Rule, black: &str, white: &str, to_move: Color) -> Board {
    let stones = |names: &str, color| names.split(' ').map(|name| (cell(name), color)).collect::<Vec<_>>();
    let stones = [stones(black, Color::Black), stones(white, Color::White)].concat();
    Board::from_stones(15, rule, stones, to_move).unwrap()
}

fn solve(mode: Mode, board: &Board) -> Solution {
    let solution = Solver::new(mode).with_nodes(20_000).solve(board).unwrap();
    if let Some(proof) = solution.proof() {
        proof.verify().unwrap_or_else(|error| panic!("{error}\n{board:?}"));
    }
    solution
}

/// Crowded positions with no five to make, where fours, counter-fours and fouls abound.
fn random_boards(rule: Rule, count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(move |seed| {
        let mut random = fastrand::Rng::with_seed(seed);
        let size = random.usize(7..=11);
        let mut board = Board::new(size, rule).unwrap();
        for _ in 0..random.usize(size..size * size / 2) {
            let near = board.near_cells();
            let cell = near.iter().nth(random.u32(..near.len() as u32) as usize).unwrap();
            if board.is_legal(cell) && board.threat(cell, board.to_move()) < Threat::OpenThreePlus {
                board.make(cell);
            }
        }
        board
    })
}

/// VCF by the rules alone, within so many fours.
fn wins_by_fours(board: &mut Board, fours: u32) -> bool {
    let attacker = board.to_move();
    let fives = |board: &Board, color| board.threat_cells(color, Threat::Five).collect::<Vec<_>>();
    let wins = |board: &mut Board| match fives(board, attacker)[..] {
        _ if board.outcome().is_some() => board.outcome() == Some(Outcome::Win(attacker)),
        _ if !fives(board, !attacker).is_empty() => false,
        [] => false,
        [block] if board.is_legal(block) => {
            board.make(block);
            let wins = fours > 1 && wins_by_fours(board, fours - 1);
            board.unmake();
            wins
        }
        _ => true,
    };
    board.empty_cells().iter().any(|cell| {
        board.is_legal(cell) && {
            board.make(cell);
            let wins = wins(board);
            board.unmake();
            wins
        }
    })
}

#[test]
fn every_win_in_random_positions_verifies_and_its_line_can_be_played() {
    for &rule in Rule::ALL {
        let mut wins = 0;
        for mut board in random_boards(rule, 100) {
            let solution = solve(Mode::Vct, &board);
            if solution.verdict() == Verdict::Win {
                wins += 1;
                let winner = board.to_move();
                solution.line().iter().for_each(|&cell| board.play(cell).unwrap());
                assert_eq!(board.to_move(), !winner);
                assert!(board.threat_count(winner, Threat::Five) > 0, "{board:?}");
            }
        }
        assert!(wins > 20, "only {wins} wins under {rule}");
    }
}

#[test]
fn no_win_by_fours_agrees_with_brute_force() {
    for mut board in Rule::ALL.iter().flat_map(|&rule| random_boards(rule, 200)) {
        let solution = solve(Mode::Vcf, &board);
        let is_short_win = solution.verdict() == Verdict::Win && solution.line().len() <= 7;
        assert_eq!(wins_by_fours(&mut board, 4), is_short_win, "{board:?}");
    }
}

#[test]
fn the_defences_are_exactly_the_counter_fours_and_the_moves_that_stop_the_fours() {
    let mut threats = 0;
    for mut board in Rule::ALL.iter().flat_map(|&rule| random_boards(rule, 500)) {
        let fours: Vec<Cell> = solve(Mode::Vcf, &board).line().iter().copied().step_by(2).collect();
        if fours.is_empty() {
            continue;
        }
        threats += 1;
        board.pass();
        let (ply, mut stoppers) = (board.ply(), Vec::new());
        for cell in board.empty_cells() {
            if board.is_legal(cell) {
                let is_four = board.threat(cell, board.to_move()).is_four();
                board.make(cell);
                stoppers.extend((is_four || !play_fours(&mut board, &fours)).then_some(cell));
                rewind(&mut board, ply);
            }
        }
        assert_eq!(defences(&mut board, &fours), stoppers, "{fours:?}\n{board:?}");
    }
    assert!(threats > 200, "only {threats} threats");
}

#[test]
fn white_wins_by_forcing_a_foul() {
    // White's four on the diagonal must be blocked at h8, where Black's two twos cross.
    let position = |rule| set_up(rule, "f8 g8 h9 h10 m3", "j6 k5 l4 a1", Color::White);
    let solution = solve(Mode::Vcf, &position(Rule::Renju));
    assert_eq!(solution.line(), [cell("i7")]);
    assert_eq!(solution.finish(), Some(Finish::Foul(Foul::DoubleThree, cell("h8"))));
    assert_eq!(solve(Mode::Vcf, &position(Rule::Standard)).verdict(), Verdict::NoWin);
}

#[test]
fn an_overline_wins_only_where_the_rule_says_so() {
    let verdict = |rule| solve(Mode::Vcf, &set_up(rule, "c8 d8 e8 g8 h8", "b8 i8", Color::Black)).verdict();
    assert_eq!(verdict(Rule::Freestyle), Verdict::Win);
    assert_eq!([verdict(Rule::Standard), verdict(Rule::Renju)], [Verdict::NoWin; 2]);
}

#[test]
fn a_block_that_makes_a_four_breaks_the_attack() {
    let position = |white| set_up(Rule::Freestyle, "e8 f8 g8 h9 h10", white, Color::Black);
    let finish = solve(Mode::Vcf, &position("d8")).finish().unwrap();
    assert_eq!(finish.to_string(), "a four-three at h8");
    assert_eq!(solve(Mode::Vcf, &position("d8 i5 i6 i7")).verdict(), Verdict::NoWin);
}

#[test]
fn a_limit_gives_unknown_and_never_no_win() {
    let board = Board::from_text(15, Rule::Freestyle, DOUBLE_THREE).unwrap();
    let (solver, stop) = (Solver::new(Mode::Vct), Stop::default());
    let needed = solver.solve(&board).unwrap().nodes();
    for nodes in 1..needed {
        assert_ne!(solver.clone().with_nodes(nodes).solve(&board).unwrap().verdict(), Verdict::NoWin);
    }
    stop.raise();
    for limited in [solver.clone().with_stop(stop), solver.clone().with_time(Duration::ZERO)] {
        assert_eq!(limited.solve(&board).unwrap().verdict(), Verdict::Unknown);
    }
    assert!(solver.with_memory(0).solve(&board).unwrap().ran_out_of_memory());
}

#[test]
fn a_quiet_win_that_the_search_sees_is_proved_only_where_that_is_allowed() {
    let board = Board::from_text(15, Rule::Renju, "f10e10f9g9j9h9g8i9h8i8j8g7i6i7e5e6i5g6h4h5").unwrap();
    let threats = Solver::new(Mode::Vct).with_nodes(400_000);
    assert_eq!(threats.solve(&board).unwrap().verdict(), Verdict::Unknown);
    let solution = threats.with_quiet_fallback().solve(&board).unwrap();
    assert_eq!(solution.mode(), Mode::Quiet);
    solution.proof().expect("a win").verify().unwrap();
}

#[test]
fn the_fallback_leaves_a_settled_answer_alone() {
    for (moves, verdict) in [(DOUBLE_THREE, Verdict::Win), ("h8a1", Verdict::NoWin)] {
        let board = Board::from_text(15, Rule::Freestyle, moves).unwrap();
        let solution = Solver::new(Mode::Vct).with_quiet_fallback().solve(&board).unwrap();
        assert_eq!((solution.mode(), solution.verdict()), (Mode::Vct, verdict));
    }
}

#[test]
fn a_proof_survives_its_file_and_fails_without_any_one_reply() {
    let board = Board::from_text(15, Rule::Freestyle, DOUBLE_THREE).unwrap();
    let proof = solve(Mode::Vct, &board).proof().unwrap().clone();
    assert_eq!(Proof::from_json(&proof.to_json()).as_ref(), Ok(&proof));
    let Step::Threat { replies, .. } = &proof.steps[0] else { panic!("a three comes first") };
    assert!(!replies.is_empty());
    for reply in replies.keys() {
        let mut forged = proof.clone();
        let Step::Threat { replies, .. } = &mut forged.steps[0] else { unreachable!() };
        replies.remove(reply);
        assert!(matches!(forged.verify(), Err(ProofError::Fails { line, .. }) if line[1] == *reply));
    }
}

#[test]
fn false_proofs_are_refused_with_their_flaw() {
    let flaw = |rule, white, steps: &str| {
        let board = set_up(rule, "h8 i8 j9 j10", white, Color::Black);
        match Proof::new(&board, serde_json::from_str(steps).unwrap()).verify() {
            Err(ProofError::Fails { flaw, .. }) => flaw,
            other => panic!("{other:?}"),
        }
    };
    let free = |steps| flaw(Rule::Freestyle, "o15", steps);
    assert_eq!(free("[]"), Flaw::MissingStep(0));
    assert_eq!(free(r#"[{"fours":[]}]"#), Flaw::Unanswered);
    assert_eq!(free(r#"[{"fours":["j8"]}]"#), Flaw::NotAFour);
    assert_eq!(free(r#"[{"move":"j8","replies":{"a1":0}}]"#), Flaw::ReusedStep(0));
    assert!(matches!(free(r#"[{"move":"h8"}]"#), Flaw::Illegal(_)));
    let three = r#"[{"move":"j8","otherwise":["k8"]}]"#;
    assert_eq!(flaw(Rule::Renju, "o15", three), Flaw::Foul(cell("j8"), Foul::DoubleThree));
    assert_eq!(flaw(Rule::Freestyle, "b1 c1 d1", three), Flaw::DefenderWins(cell("e1")));
}
