//! The incremental points table.

use wuzi_board::{Board, ByColor, Cell, Color, Direction, Rule, Threat};

use super::cell_table::{Appraiser, CellTable};
use super::form::{Form, Grader};
use super::ledger::{Ledger, move_term};
use super::pair_table::PairTable;
use super::ray::{Ray, RayPair, stretch};
use super::weights::{Sheet, Weight, Weights};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

static SHEET: Sheet = Sheet {
    evaluator: "points",
    introduction: "What a stone on an empty cell (*) earns for the shape that it makes along one line.\n\
                   A five, an open four or a double threat is the cell's whole worth; otherwise its four lines add up.",
    weights: &[
        Weight::of(Form::Five, 20_000),
        Weight::of(Form::OpenFour, 2_000),
        Weight::new("double threat", 2_000, "two fours, or a four and an open three"),
        Weight::of(Form::RushFour, 300),
        Weight::of(Form::JumpRushFour, 250),
        Weight::of(Form::OpenThree, 450),
        Weight::of(Form::JumpOpenThree, 300),
        Weight::of(Form::SleepingThree, 50),
        Weight::of(Form::JumpSleepingThree, 50),
        Weight::of(Form::OpenTwo, 100),
        Weight::of(Form::JumpOpenTwo, 70),
        Weight::of(Form::Dead, -10),
    ],
};

/// The part of a ray that the run counters describe.
fn counted(ray: Ray, exact_five: bool) -> Ray {
    let in_reach = ray.cut(if exact_five { 5 } else { 4 });
    in_reach.cut(in_reach.counters().iter().sum())
}

/// The form that the counters of two rays describe, for each side.
fn forms(rule: Rule) -> PairTable {
    let exact_five = ByColor::from_fn(|color| rule.needs_exact_five(color));
    let mut graders = ByColor::from_fn(|color| Grader::new(exact_five[color]));
    let seen = ByColor::from_fn(|color| Ray::tabulate(|ray| counted(ray, exact_five[color])));
    PairTable::new(|color, rays| graders[color].grade(rays.map(|ray| seen[color][ray.index()])) as u8)
}

/// What sets a cell's worth in place of the sum of its lines.
#[derive(Clone, Copy)]
enum Kill {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
}

impl Kill {
    fn of(lines: [Form; 4]) -> Option<Kill> {
        let count = |test: fn(Form) -> bool| lines.into_iter().filter(|&form| test(form)).count();
        match lines.into_iter().max()? {
            best if best < Form::JumpRushFour => None,
            Form::Five => Some(Kill::Five),
            Form::OpenFour => Some(Kill::OpenFour),
            _ if count(Form::is_rush_four) > 1 => Some(Kill::DoubleFour),
            _ => (count(Form::is_open_three) > 0).then_some(Kill::FourThree),
        }
    }

    /// Its name, and the weakest form that takes part in it.
    fn description(self) -> (&'static str, Form) {
        match self {
            Kill::Five => ("five (kill level 3)", Form::Five),
            Kill::OpenFour => ("open four (kill level 2)", Form::OpenFour),
            Kill::DoubleFour => ("double four (kill level 2)", Form::JumpRushFour),
            Kill::FourThree => ("four-three (kill level 2)", Form::JumpOpenThree),
        }
    }
}

struct Tariff {
    by_form: [Score; Form::LIMIT],
    double_threat: Score,
}

#[inline]
fn looks_foul(board: &Board, cell: Cell, color: Color) -> bool {
    board.rule().has_fouls(color) && board.prospect(cell).threat(color) == Threat::Suspect
}

impl Tariff {
    #[inline]
    fn sum(&self, lines: [u8; 4]) -> Score {
        let points = |line: usize| self.by_form[usize::from(lines[line]) % Form::LIMIT];
        points(0) + points(1) + points(2) + points(3)
    }

    #[cold]
    fn worth_with_a_four(&self, lines: [u8; 4]) -> Score {
        match Kill::of(lines.map(Form::from_nibble)) {
            None => self.sum(lines),
            Some(Kill::Five) => self.by_form[Form::Five as usize],
            Some(Kill::OpenFour) => self.by_form[Form::OpenFour as usize],
            Some(Kill::DoubleFour | Kill::FourThree) => self.double_threat,
        }
    }
}

impl Appraiser for Tariff {
    #[inline(always)]
    fn worth(&self, board: &Board, cell: Cell, color: Color, lines: [u8; 4]) -> Score {
        // Added to each byte, this sets the top bit of those that are a four or better.
        const TO_TOP_BIT: u32 = u32::from_le_bytes([0x80 - Form::JumpRushFour as u8; 4]);
        if looks_foul(board, cell, color) {
            0
        } else if (u32::from_le_bytes(lines) + TO_TOP_BIT) & 0x8080_8080 == 0 {
            self.sum(lines)
        } else {
            self.worth_with_a_four(lines)
        }
    }
}

/// A part of one cell's worth to one side.
struct Share {
    name: &'static str,
    value: Score,
    directions: Vec<Direction>,
}

/// Keeps, for every empty cell, the points that each side would earn by playing there.
///
/// A move changes only the cells on its four lines, so a position's score is always at hand.
pub struct Points {
    weights: Weights,
    table: CellTable<Tariff>,
}

impl Points {
    /// Makes the evaluator, with the setup's weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Points, SetupError> {
        let weights = SHEET.load(setup)?;
        let tariff = Tariff { by_form: weights.by_form(), double_threat: weights.get("double threat") };
        Ok(Points { weights, table: CellTable::new(forms(setup.rule()), tariff, setup.size()) })
    }

    fn shares(&self, board: &Board, cell: Cell, color: Color) -> Vec<Share> {
        let lines = self.table.lines(cell, color).map(Form::from_nibble);
        let along = |test: &dyn Fn(Form) -> bool| -> Vec<Direction> {
            Direction::ALL.into_iter().filter(|&direction| test(lines[direction as usize])).collect()
        };
        if looks_foul(board, cell, color) {
            return vec![Share { name: "looks like a foul", value: 0, directions: Vec::new() }];
        }
        if let Some((name, weakest)) = Kill::of(lines).map(Kill::description) {
            let value = self.table.worth(cell, color);
            return vec![Share { name, value, directions: along(&|form| form >= weakest) }];
        }
        let share = |(direction, form): (Direction, Form)| {
            let value = self.table.appraiser.by_form[form as usize];
            (value != 0).then(|| Share { name: form.description().0, value, directions: vec![direction] })
        };
        let mut shares: Vec<Share> = Direction::ALL.into_iter().zip(lines).filter_map(share).collect();
        shares.sort_by_key(|share| -share.value);
        let threes = along(&Form::is_open_three);
        if threes.len() > 1 {
            shares.push(Share { name: "double three (kill level 1)", value: 0, directions: threes });
        }
        shares
    }

    fn move_terms(&self, board: &Board, cell: Cell, color: Color, role: &str) -> Vec<Term> {
        let term = |share: Share| {
            let mut name = format!("{role}: {}", share.name);
            if let [direction] = share.directions[..] {
                let counters = counted_rays(board, cell, color, direction)
                    .map(|ray| ray.counters().map(|count| count.to_string()).join(","));
                name += &format!(", {direction} {}", counters.join("|"));
            }
            move_term(Term::new(name, share.value), board, cell, color, stretches(board, cell, color, &share))
        };
        self.shares(board, cell, color).into_iter().map(term).collect()
    }
}

fn counted_rays(board: &Board, cell: Cell, color: Color, direction: Direction) -> RayPair {
    let exact_five = board.rule().needs_exact_five(color);
    Ray::pair(board.window(cell, direction), color).map(|ray| counted(ray, exact_five))
}

fn stretches(board: &Board, cell: Cell, color: Color, share: &Share) -> Vec<Vec<Cell>> {
    let along = |&direction| stretch(board, cell, direction, counted_rays(board, cell, color, direction));
    share.directions.iter().map(along).collect()
}

impl Evaluator for Points {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.table.lead(board.to_move())
    }

    #[inline]
    fn score_moves(&mut self, _: &Board, moves: &mut [ScoredMove]) {
        for it in moves {
            it.score = self.table.worth(it.cell, Color::Black) + self.table.worth(it.cell, Color::White);
        }
    }

    fn reset(&mut self, board: &Board) {
        self.table.reset(board);
    }

    fn make(&mut self, board: &Board, cell: Cell) {
        self.table.make(board, cell);
    }

    fn unmake(&mut self, board: &Board, _: Cell) {
        self.table.unmake(board);
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        match subject {
            Subject::Position => Ledger::explain(board, |ledger, cell, color| {
                for share in self.shares(board, cell, color) {
                    ledger.add(share.name, share.value, cell, stretches(board, cell, color, &share));
                }
            }),
            Subject::Move(cell) => [(board.to_move(), "attack"), (!board.to_move(), "defence")]
                .into_iter()
                .flat_map(|(color, role)| self.move_terms(board, cell, color, role))
                .collect(),
        }
    }

    fn scale(&self) -> Score {
        2500
    }

    fn weights(&self) -> Option<String> {
        Some(self.weights.to_toml())
    }
}
