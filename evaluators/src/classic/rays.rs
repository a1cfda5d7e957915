//! The 8-ray weight matrix.

use wuzi_board::{Board, Cell, Color, Direction};

use super::cell_table::{Appraiser, CellTable};
use super::form::{Form, Grader, run_length};
use super::ledger::{Ledger, move_term};
use super::pair_table::PairTable;
use super::ray::{Ray, RayPair, stretch};
use super::ray_matrix::{Classes, OPEN, joined, representative};
use super::weights::{Sheet, Weight, Weights, commented};
use crate::{Evaluator, Score, ScoredMove, Setup, SetupError, Subject, Term};

// An open four outweighs four open threes. Four open fours are less than a fifth of a five, so nothing
// lifts the block of a five over a five, or any other cell over the block.
static SHEET: Sheet = Sheet {
    evaluator: "rays",
    introduction: "Two opposite rays join into a line. Its entry in the matrix is the weight of the shape that a stone\n\
                   between them (*) makes, with whatever the rays' classes leave out taken to be empty.",
    weights: &[
        Weight::of(Form::Five, 100_000),
        Weight::of(Form::OpenFour, 4_000),
        Weight::of(Form::RushFour, 700),
        Weight::of(Form::JumpRushFour, 600),
        Weight::of(Form::OpenThree, 600),
        Weight::of(Form::JumpOpenThree, 500),
        Weight::of(Form::SleepingThree, 120),
        Weight::of(Form::JumpSleepingThree, 100),
        Weight::of(Form::OpenTwo, 120),
        Weight::of(Form::JumpOpenTwo, 90),
        Weight::of(Form::SleepingTwo, 20),
        Weight::of(Form::FarGroup, -5),
        Weight::new("defence percent", 80, "a move's share of the opponent's sum").within(0..=100),
    ],
};

/// A line's reading holds two forms. Joined rays have one and then nothing; with `pairing=off` each has its own.
fn forms_in(reading: u8) -> [Form; 2] {
    [reading, reading >> 4].map(Form::from_nibble)
}

struct Matrix {
    by_form: [Score; Form::LIMIT],
    by_reading: Box<[Score; 256]>,
}

impl Matrix {
    fn new(by_form: [Score; Form::LIMIT]) -> Matrix {
        let weight = |reading: usize| forms_in(reading as u8).map(|form| by_form[form as usize]).iter().sum();
        Matrix { by_form, by_reading: Box::new(std::array::from_fn(weight)) }
    }

    #[inline]
    fn sum(&self, lines: [u8; 4]) -> Score {
        let weight = |line: usize| self.by_reading[usize::from(lines[line])];
        weight(0) + weight(1) + weight(2) + weight(3)
    }
}

impl Appraiser for Matrix {
    #[inline]
    fn worth(&self, _: &Board, _: Cell, _: Color, lines: [u8; 4]) -> Score {
        self.sum(lines).min(self.by_form[Form::Five as usize])
    }
}

/// One weighed line of a cell, or one ray with `pairing=off`.
struct Share {
    form: Form,
    weight: Score,
    direction: Direction,
    rays: RayPair,
    /// Which of the two rays it is about.
    sides: std::ops::Range<usize>,
}

impl Share {
    fn line(&self, board: &Board, cell: Cell) -> Vec<Cell> {
        let reach = |side| if self.sides.contains(&side) { 4 } else { 0 };
        stretch(board, cell, self.direction, [0, 1].map(|side| self.rays[side].cut(reach(side))))
    }
}

/// Reads eight rays from every empty cell, and weighs each opposite pair in a matrix.
///
/// Its options are `classes=20|31` and `pairing=on|off`.
pub struct Rays {
    weights: Weights,
    classes: Classes,
    pairing: bool,
    defence_percent: Score,
    table: CellTable<Matrix>,
}

impl Rays {
    /// Makes the evaluator, with the setup's options, and its weights if it has any.
    pub fn new(setup: &mut Setup) -> Result<Rays, SetupError> {
        let classes = setup.options().parsed("classes", "20 or 31", |count| match count {
            "20" => Some(Classes::Folded),
            "31" => Some(Classes::All),
            _ => None,
        })?;
        let classes = classes.unwrap_or(Classes::Folded);
        let pairing = setup.options().switch("pairing")?.unwrap_or(true);
        let weights = SHEET.load(setup)?;

        let standing_for = Ray::tabulate(|ray| representative(&classes.name_of(ray)));
        let mut grader = Grader::new(false);
        let readings = PairTable::new(|color, rays| {
            let [first, second] = match rays.map(|ray| standing_for[ray.index()]) {
                _ if setup.rule().needs_exact_five(color) && run_length(rays) > 5 => [Form::Nothing; 2],
                rays if pairing => [joined(&mut grader, rays), Form::Nothing],
                rays => rays.map(|ray| joined(&mut grader, [ray, OPEN])),
            };
            first as u8 | (second as u8) << 4
        });
        let table = CellTable::new(readings, Matrix::new(weights.by_form()), setup.size());
        let defence_percent = weights.get("defence percent");
        Ok(Rays { weights, classes, pairing, defence_percent, table })
    }

    #[inline]
    fn defence(&self, worth: Score) -> Score {
        (worth * self.defence_percent).div_euclid(100)
    }

    /// A cell's weighed lines, heaviest first.
    fn shares(&self, board: &Board, cell: Cell, color: Color) -> Vec<Share> {
        let mut shares = Vec::new();
        for (direction, reading) in Direction::ALL.into_iter().zip(self.table.lines(cell, color)) {
            let rays = Ray::pair(board.window(cell, direction), color);
            for (side, form) in forms_in(reading).into_iter().enumerate() {
                let sides = if self.pairing { 0..2 } else { side..side + 1 };
                let weight = self.table.appraiser.by_form[form as usize];
                shares.extend((weight != 0).then_some(Share { form, weight, direction, rays, sides }));
            }
        }
        shares.sort_by_key(|share| -share.weight);
        shares
    }

    /// What the cap at one five takes off a cell's sum: 0 or less.
    fn capped_by(&self, cell: Cell, color: Color) -> Score {
        self.table.worth(cell, color) - self.table.appraiser.sum(self.table.lines(cell, color))
    }

    fn position_terms(&self, board: &Board) -> Vec<Term> {
        Ledger::explain(board, |ledger, cell, color| {
            let mut shares = self.shares(board, cell, color);
            if self.capped_by(cell, color) < 0 {
                shares.retain(|share| share.form == Form::Five);
                let lines = shares.iter().map(|share| share.line(board, cell)).collect();
                let name = if shares.is_empty() { "as much as a five" } else { "five" };
                return ledger.add(name, self.table.worth(cell, color), cell, lines);
            }
            for share in shares {
                ledger.add(share.form, share.weight, cell, vec![share.line(board, cell)]);
            }
        })
    }

    fn move_terms(&self, board: &Board, cell: Cell, color: Color) -> Vec<Term> {
        let attacks = color == board.to_move();
        let role = if attacks { "attack" } else { "defence" };
        let scaled = |worth| if attacks { worth } else { self.defence(worth) };
        let term = |share: Share| {
            let classes = share.rays.map(|ray| self.classes.name_of(ray));
            let classes = classes[share.sides.clone()].join(" + ");
            let name = format!("{role}: {}, {} {classes}", share.form, share.direction);
            move_term(
                Term::new(name, scaled(share.weight)),
                board,
                cell,
                color,
                vec![share.line(board, cell)],
            )
        };
        let mut terms: Vec<Term> = self.shares(board, cell, color).into_iter().map(term).collect();
        let rest = scaled(self.table.worth(cell, color)) - terms.iter().map(|term| term.value).sum::<Score>();
        if rest != 0 {
            let why = if self.capped_by(cell, color) < 0 { "capped at one five" } else { "rounding" };
            terms.push(Term::new(format!("{role}: {why}"), rest).with_cells([cell]));
        }
        terms
    }

    fn drawn_matrix(&self) -> String {
        let (names, mut grader) = (self.classes.names(), Grader::new(false));
        let mut text = format!("The matrix that these weights give, for reading only:\n\n{:4}", "");
        names.iter().for_each(|name| text += &format!(" {name:>6}"));
        for row in &names {
            text += &format!("\n{row:4}");
            for column in &names {
                let form = joined(&mut grader, [representative(row), representative(column)]);
                text += &format!(" {:6}", self.table.appraiser.by_form[form as usize]);
            }
        }
        text
    }
}

impl Evaluator for Rays {
    #[inline]
    fn evaluate(&mut self, board: &Board) -> Score {
        self.table.lead(board.to_move())
    }

    #[inline]
    fn score_moves(&mut self, board: &Board, moves: &mut [ScoredMove]) {
        let mover = board.to_move();
        for it in moves {
            it.score = self.table.worth(it.cell, mover) + self.defence(self.table.worth(it.cell, !mover));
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
            Subject::Position => self.position_terms(board),
            Subject::Move(cell) => {
                [board.to_move(), !board.to_move()].map(|color| self.move_terms(board, cell, color)).concat()
            }
        }
    }

    fn scale(&self) -> Score {
        4000
    }

    fn weights(&self) -> Option<String> {
        Some(format!("{}\n{}", self.weights.to_toml(), commented(&self.drawn_matrix())))
    }
}
