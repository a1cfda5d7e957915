//! Shapes and threats, by trying every stone on a line that is spelled out.

use std::collections::{HashMap, HashSet};

use wuzi_board::{Board, Color, Combination, Direction, Rule, Shape, Threat};

use crate::oracle::{Grid, LINES, point, step};
use crate::positions::{crowded, every_board};

/// `X` is own, `O` blocked and `_` empty. The stone in question is in the middle.
type Line = [u8; 11];
const MIDDLE: usize = 5;

#[derive(Default)]
struct Shapes(HashMap<(Rule, Color, Line), Shape>);

impl Shapes {
    fn of(&mut self, rule: Rule, color: Color, line: Line) -> Shape {
        let known = self.0.get(&(rule, color, line)).copied();
        let shape = known.unwrap_or_else(|| self.by_definition(rule, color, line));
        self.0.insert((rule, color, line), shape);
        shape
    }

    fn by_definition(&mut self, rule: Rule, color: Color, line: Line) -> Shape {
        let can_foul = rule == Rule::Renju && color == Color::Black;
        let is_own = |it: &&u8| **it == b'X';
        let row = line[..MIDDLE].iter().rev().take_while(is_own).count()
            + line[MIDDLE..].iter().take_while(is_own).count();
        match row {
            6.. if can_foul => return Shape::Overline,
            6.. if rule == Rule::Standard => return Shape::Dead,
            5.. => return Shape::Five,
            _ => {}
        }
        let grow = |at: usize| {
            let mut grown = line;
            grown[at] = b'X';
            (at, self.of(rule, color, grown))
        };
        let next: Vec<(usize, Shape)> = (1..10).filter(|&at| line[at] == b'_').map(grow).collect();
        let making = |shapes: &[Shape]| -> Vec<usize> {
            next.iter().filter(|(_, shape)| shapes.contains(shape)).map(|&(at, _)| at).collect()
        };
        match making(&[Shape::Five])[..] {
            [] => {}
            [_] => return Shape::Four,
            [one_end, other_end] if can_foul && other_end - one_end != 5 => return Shape::DoubleFour,
            _ => return Shape::OpenFour,
        }
        let ladder: [(&[Shape], usize, Shape); 10] = [
            (&[Shape::OpenFour], 2, Shape::WideThree),
            (&[Shape::OpenFour], 1, Shape::OpenThree),
            (&[Shape::Four, Shape::DoubleFour], 3, Shape::LooseThree),
            (&[Shape::Four, Shape::DoubleFour], 1, Shape::SleepingThree),
            (&[Shape::OpenThree, Shape::WideThree], 4, Shape::WideTwo),
            (&[Shape::OpenThree, Shape::WideThree], 3, Shape::OpenTwo),
            (&[Shape::OpenThree, Shape::WideThree], 1, Shape::NarrowTwo),
            (&[Shape::SleepingThree, Shape::LooseThree], 1, Shape::SleepingTwo),
            (&[Shape::NarrowTwo, Shape::OpenTwo, Shape::WideTwo], 1, Shape::OpenOne),
            (&[Shape::SleepingTwo], 1, Shape::SleepingOne),
        ];
        ladder.iter().find(|(made, ways, _)| making(made).len() >= *ways).map_or(Shape::Dead, |rung| rung.2)
    }
}

fn threat_of(shapes: [Shape; 4]) -> Threat {
    use Shape::*;
    let count = |kinds: &[Shape]| shapes.iter().filter(|shape| kinds.contains(shape)).count();
    let (fours, threes) = (count(&[Four]), count(&[OpenThree, WideThree]));
    let (sleepers, twos) = (count(&[SleepingThree, LooseThree]), count(&[NarrowTwo, OpenTwo, WideTwo]));
    let strongest_first = [
        (count(&[Five]) > 0, Threat::Five),
        (count(&[OpenFour]) > 0, Threat::OpenFour),
        (fours > 1, Threat::DoubleFour),
        (fours > 0 && threes > 0, Threat::FourThree),
        (fours > 0 && sleepers + twos > 0, Threat::FourPlus),
        (fours > 0, Threat::Four),
        (threes > 1, Threat::DoubleThree),
        (threes > 0 && sleepers + twos > 0, Threat::OpenThreePlus),
        (threes > 0, Threat::OpenThree),
        (sleepers + twos > 1, Threat::Fork),
        (sleepers > 0, Threat::SleepingThree),
        (twos > 0, Threat::OpenTwo),
    ];
    strongest_first.iter().find(|(holds, _)| *holds).map_or(Threat::None, |&(_, threat)| threat)
}

#[test]
fn every_possible_line_has_its_shape() {
    let mut oracle = Shapes::default();
    for (&rule, color) in Rule::ALL.iter().flat_map(|rule| Color::ALL.map(|color| (rule, color))) {
        let board = Board::new(15, rule).unwrap();
        for mut code in 0..3usize.pow(10) {
            let (mut line, mut window) = ([b'X'; 11], board.window(board.center(), Direction::Row));
            for at in (0..11).filter(|&at| at != MIDDLE) {
                (line[at], code) = (b"_XO"[code % 3], code / 3);
                if line[at] != b'_' {
                    window = window.with_stone(at as i32 - 5, if line[at] == b'X' { color } else { !color });
                }
            }
            let expected = oracle.of(rule, color, line);
            assert_eq!(board.shape_in(window, color), expected, "{rule} {color} {}", line.escape_ascii());
        }
    }
}

#[test]
fn the_examples_in_the_docs_of_shapes_are_right() {
    let examples = "O_X*_O XXX*XX O*____ ___*___ OX*___ _X__*_ __X_*__ ___X*___ OXX*__ X__X*__X _XX_*_ __XX*__ \
        OXXX*_ X_X*X_X _XXX*_ XXXX*";
    for (example, &shape) in examples.split(' ').zip(Shape::ALL) {
        let mut line = [b'O'; 11];
        let start = MIDDLE - example.find('*').unwrap();
        line[start..start + example.len()].copy_from_slice(example.replace('*', "X").as_bytes());
        assert_eq!(Shapes::default().of(Rule::Renju, Color::Black, line), shape, "{example}");
    }
}

#[test]
fn every_cell_caches_its_shapes_and_its_threat() {
    let (mut oracle, mut seen) = (Shapes::default(), HashSet::new());
    for (empty, mut rng) in every_board(8) {
        let most = Color::ALL[rng.usize(0..2)];
        let board = crowded(empty, &mut rng, most);
        let grid = Grid::of(&board);
        for (cell, color) in board.empty_cells().iter().flat_map(|cell| Color::ALL.map(|color| (cell, color)))
        {
            let at = point(cell);
            let spell = |line, n: usize| match grid.at(step(at, line, n as i32 - 5)) {
                Some(stone) if n == MIDDLE || stone == Some(color) => b'X',
                Some(None) => b'_',
                _ => b'O',
            };
            let mut shapes =
                LINES.map(|line| oracle.of(board.rule(), color, std::array::from_fn(|n| spell(line, n))));
            let prospect = board.prospect(cell);
            assert_eq!(prospect.shapes(color), shapes, "{color} at {cell} in {board:?}");
            assert_eq!(prospect.combination(color), Combination::of(shapes));

            // Only a suspect has its threes tried, and a false one counts as asleep.
            let is_suspect = prospect.threat(color) == Threat::Suspect;
            for (shape, line) in shapes.iter_mut().zip(LINES) {
                if is_suspect && shape.is_open_three() && !grid.makes_three(at, line) {
                    *shape = Shape::SleepingThree;
                }
            }
            let fouls = color == Color::Black && grid.foul(at).is_some();
            let expected = if fouls { Threat::None } else { threat_of(shapes) };
            assert_eq!(board.threat(cell, color), expected, "{color} at {cell} in {board:?}");
            assert_eq!(expected == Threat::Five, grid.wins(at, color));
            seen.insert(prospect.threat(color));
        }
    }
    assert_eq!(seen.len(), Threat::ALL.len());
}

#[test]
fn combinations_are_numbered_without_gaps() {
    assert!(Combination::all().all(|combination| Combination::of(combination.shapes()) == combination));
}

#[test]
fn dependent_threats_are_the_forks_that_making_the_move_strengthens() {
    let mut found = 0;
    for (board, mut rng) in every_board(2) {
        let mut board = crowded(board, &mut rng, Color::Black);
        let (color, start) = (board.to_move(), board.clone());
        for cell in start.near_cells() {
            let mut dependent = HashSet::new();
            board.dependent_threats(cell, |other, threat| _ = dependent.insert((other, threat)));
            board.make(cell);
            let is_strengthened = |&(other, after): &(_, Threat)| {
                cell.distance(other) < 5
                    && (Threat::Fork..after).contains(&start.prospect(other).threat(color))
            };
            let after = board.empty_cells().iter().map(|other| (other, board.prospect(other).threat(color)));
            assert_eq!(dependent, after.filter(is_strengthened).collect(), "{cell} on\n{start}");
            board.unmake();
            found += dependent.len();
        }
    }
    assert!(found > 100, "{found}");
}
