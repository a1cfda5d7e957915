//! Speed-ups that must not change the answer, and proofs that must be true.

use wuzi::Registry;
use wuzi::board::{Board, Cell, Outcome, Rule};
use wuzi::search::Request;
use wuzi::search::trace::Tracer;

use super::{CLASSICS, MIDDLEGAME, board, engine, search};

const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];

/// A game still in progress after so many random moves near the others, or as near to that as it got.
fn random_game(seed: u64, size: usize, stones: usize) -> Board {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut board = Board::new(size, RULES[seed as usize % 3]).unwrap();
    for _ in 0..20 * stones {
        let cells: Vec<Cell> = board.near_cells().iter().collect();
        board.play(cells[random.usize(..cells.len())]).unwrap();
        if board.outcome().is_some() || board.stone_count() > stones {
            board.unmake();
        }
    }
    board
}

#[test]
fn alpha_beta_finds_the_move_and_the_score_of_minimax() {
    let (mut all, mut pruned) = (0, 0);
    for seed in 0..36 {
        let board = random_game(seed, 9, 6 + seed as usize);
        let evaluator = CLASSICS[seed as usize / 3 % 3];
        let switches = ["tactics=on", "tactics=off", "extend=on", "order=off"][seed as usize / 9];
        let options = format!("depth={},width=5,kill=off,hash=0,{switches}", 3 + seed % 2);
        let [minimax, alphabeta] =
            ["minimax", "alphabeta"].map(|kind| search(&format!("{evaluator}:{kind},{options}"), &board));
        assert_eq!(minimax.best().pv(), alphabeta.best().pv(), "{options}\n{board:?}");
        assert_eq!(minimax.score(), alphabeta.score(), "{options}\n{board:?}");
        (all, pruned) = (all + minimax.nodes(), pruned + alphabeta.nodes());
    }
    assert!(2 * pruned < all, "{pruned} of {all}");
}

#[test]
fn the_hash_table_the_order_and_deepening_never_change_the_score() {
    let (mut without, mut with) = (0, 0);
    for seed in 0..18 {
        let board = random_game(seed, 11, 5 + seed as usize);
        let player =
            format!("points,depth=6,width=5,{}", ["kill=on", "kill=off,extend=on"][seed as usize % 2]);
        let plain = search(&format!("{player},hash=0"), &board);
        for variant in ["hash=1", "hash=1,order=off", "hash=1,nodes=100000000"] {
            assert_eq!(
                search(&format!("{player},{variant}"), &board).score(),
                plain.score(),
                "{variant}\n{board:?}"
            );
        }
        (without, with) = (without + plain.nodes(), with + search(&player, &board).nodes());
    }
    assert!(with < without, "{with} and {without}");
}

#[test]
fn a_search_does_not_depend_on_the_one_before() {
    let board = board(MIDDLEGAME);
    let mut engine = engine("points,width=8", &board);
    let [first, second] = [(); 2].map(|()| engine.search(&board, &Request::default()).unwrap());
    assert_eq!((first.best(), first.nodes()), (second.best(), second.nodes()));
}

#[test]
fn a_trace_is_of_the_search_that_plays() {
    let board = board(MIDDLEGAME);
    for player in ["points,width=6", "lines:minimax,depth=3,width=4", "rays,depth=4,width=5,extend=on,seed=3"]
    {
        let report = search(player, &board);
        let trace =
            Tracer::default().position(&Registry::default(), &player.parse().unwrap(), &board).unwrap();
        assert_eq!(
            (trace.value, trace.nodes, &trace.pv[..]),
            (report.score(), report.nodes(), report.best().pv())
        );
    }
}

/// The result for the mover under best play, by trying every empty cell: 1, 0 or -1.
fn true_result(board: &mut Board) -> i32 {
    match board.outcome() {
        Some(Outcome::Win(winner)) => return if winner == board.to_move() { 1 } else { -1 },
        Some(Outcome::Draw) => return 0,
        None => {}
    }
    let mut best = -1;
    for cell in board.empty_cells() {
        if best < 1 {
            board.play(cell).unwrap();
            best = best.max(-true_result(board));
            board.unmake();
        }
    }
    best
}

#[test]
fn whatever_is_called_proven_is_true() {
    let (mut proven, mut unproven) = (0, 0);
    for seed in 0..300 {
        let mut board = random_game(seed, 6, 29);
        let truth = true_result(&mut board);
        for options in ["width=2", "width=1,tactics=off,kill=off", "depth=2,extend=on", "nodes=9"] {
            let report = search(&format!("lines,hash=1,{options}"), &board);
            if report.best().proven() {
                assert_eq!(report.score().signum(), truth, "{options}\n{board:?}");
                proven += 1;
            } else {
                unproven += usize::from(report.win_in().is_some());
            }
        }
        let whole = search("lines,depth=8,width=all,kill=off,hash=1", &board);
        assert_eq!(whole.score().signum(), truth, "{board:?}");
    }
    assert!(proven > 50 && unproven > 0, "{proven} and {unproven}");
}

#[test]
fn no_searcher_takes_a_plug_ins_boundless_score_for_a_win() {
    use wuzi::evaluators::{Evaluator, Score, ScoredMove};

    struct Boundless(Score);
    impl Evaluator for Boundless {
        fn evaluate(&mut self, _: &Board) -> Score {
            self.0
        }

        fn score_moves(&mut self, _: &Board, moves: &mut [ScoredMove]) {
            moves.iter_mut().for_each(|it| it.score = self.0);
        }
    }
    let board = Board::from_text(15, Rule::Freestyle, "h8i9").unwrap();
    for score in [Score::MIN, Score::MAX] {
        let mut registry = Registry::default();
        registry.register("boundless", "", move |_| Ok(Boundless(score)));
        for search in ["greedy", "minimax,depth=2", "alphabeta,depth=3", "pvs,depth=3"] {
            let player = format!("boundless:{search}").parse().unwrap();
            let mut engine =
                wuzi::search::Engine::new(&registry, &player, board.rule(), board.size()).unwrap();
            assert_eq!(engine.search(&board, &Request::default()).unwrap().win_in(), None, "{search}");
        }
    }
}
