//! What is written reads back the same, for seeded games and trees.

use fastrand::Rng;
use wuzi_board::record::{self, Format, NodeId, Overrides, Record};
use wuzi_board::{Board, Color, Rule};

use crate::{game, games, played};

fn any_game(rng: &mut Rng) -> Board {
    let mut board = Board::new(rng.usize(5..=22), *rng.choice(Rule::ALL).unwrap()).unwrap();
    let mut cells: Vec<_> = board.cells().iter().collect();
    rng.shuffle(&mut cells);
    cells.truncate(rng.usize(2..80));
    let _over = cells.into_iter().try_for_each(|cell| board.play(cell));
    board
}

fn awkward_text(rng: &mut Rng) -> String {
    const PIECES: &[&str] =
        &["[", "]", "\\", "(;", ")", ";B[aa]", ":", ",", "1", "-1", " ", "\n", "棋", "é", "x", "<&>"];
    (0..rng.usize(1..8)).map(|_| *rng.choice(PIECES).unwrap()).collect()
}

/// All that a tree says, in the file's order.
fn outline(game: &Record) -> Vec<String> {
    let (mut lines, mut stack) = (Vec::new(), vec![(NodeId::ROOT, 0)]);
    while let Some((node, depth)) = stack.pop() {
        let custom: Vec<_> = game.properties(node).filter(|(name, _)| *name == "XY").collect();
        let key =
            Some(game.line_to(node)).filter(|line| line.fault().is_none()).map(|line| line.board().key());
        lines.push(format!("{depth} {:?} {:?} {custom:?} {key:?}", game.move_at(node), game.comment(node)));
        stack.extend(game.children(node).map(|child| (child, depth + 1)));
    }
    lines
}

#[test]
fn trees_survive_sgf() {
    for mut rng in (0..200).map(Rng::with_seed) {
        let mut board = any_game(&mut rng);
        if rng.bool() {
            let to_move = Color::ALL[rng.usize(0..2)];
            board = Board::from_stones(board.size(), board.rule(), board.all_stones(), to_move).unwrap();
        }
        let mut tree = Record::from_board(&board);
        tree.set_name(Color::White, &awkward_text(&mut rng));
        for _ in 0..30 {
            let node = rng.choice(tree.nodes()).unwrap();
            match rng.u8(0..3) {
                0 => tree.add_comment(node, &awkward_text(&mut rng)),
                1 => tree.add_property(node, "XY", &awkward_text(&mut rng)),
                _ => {
                    _ = tree.add_move(
                        node,
                        rng.choice(Vec::from_iter(board.cells())).filter(|_| rng.u8(..9) > 0).into(),
                    )
                }
            }
        }
        let sgf = tree.to_sgf();
        let copy = game(&sgf);
        assert_eq!(outline(&copy), outline(&tree), "{sgf}");
        assert_eq!((copy.name(Color::White), copy.rule()), (tree.name(Color::White), tree.rule()), "{sgf}");
        assert_eq!(copy.to_sgf(), sgf);
    }
}

#[test]
fn games_survive_psq_whatever_the_names() {
    for mut rng in (0..500).map(Rng::with_seed) {
        let mut original = Record::from_board(&any_game(&mut rng));
        Color::ALL.into_iter().for_each(|color| original.set_name(color, &awkward_text(&mut rng)));
        let psq = record::write(&[original.clone()], Format::Psq).unwrap().text;
        let view = |game: &Record| {
            let names = Color::ALL.map(|color| game.name(color).map(String::from));
            (played(game), game.size(), game.rule(), game.result(), names)
        };
        assert_eq!(view(&game(&psq)), view(&original), "{psq}");
    }
}

#[test]
fn games_survive_move_lists_and_diagrams() {
    for mut rng in (0..500).map(Rng::with_seed) {
        let board = any_game(&mut rng);
        let twice = [Record::from_board(&board), Record::from_board(&board)];
        let list = record::write(&twice, Format::MoveList).unwrap().text;
        let file =
            record::read(list.as_bytes(), Overrides::new(Some(board.size()), Some(board.rule()))).unwrap();
        assert_eq!(Vec::from_iter(file.games().iter().map(played)), twice.each_ref().map(played));

        let copies = games(format!("{board:?}\n{board:?}"));
        assert_eq!(Vec::from_iter(copies.iter().map(|it| it.main_line().board().key())), [board.key(); 2]);
    }
}
