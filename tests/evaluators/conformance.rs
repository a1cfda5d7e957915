//! Every built-in evaluator passes the kit, and the kit catches each kind of fault.

use wuzi::Registry;
use wuzi::board::{Board, Cell};
use wuzi::evaluators::conformance::{Conformance, Property};
use wuzi::evaluators::score::WIN;
use wuzi::evaluators::{Evaluator, Score, ScoredMove, SetupError, Subject, Term};

#[test]
fn every_evaluator_conforms() {
    let registry = Registry::default();
    for name in registry.names().chain(["rays,classes=31", "rays,pairing=off"]) {
        Conformance::of(&registry, name).check().unwrap_or_else(|violation| panic!("{name}: {violation}"));
    }
}

/// Counts the stones, with one fault.
struct Faulty {
    fault: Property,
    stones: Score,
}

impl Evaluator for Faulty {
    fn evaluate(&mut self, _: &Board) -> Score {
        if self.fault == Property::Band { WIN } else { self.stones }
    }

    fn score_moves(&mut self, _: &Board, moves: &mut [ScoredMove]) {
        for it in moves {
            it.score = if self.fault == Property::Symmetry { it.cell.x() as Score } else { 0 };
        }
    }

    fn reset(&mut self, board: &Board) {
        self.stones = board.stone_count() as Score;
    }

    fn make(&mut self, _: &Board, _: Cell) {
        self.stones += if self.fault == Property::Incremental { 2 } else { 1 };
    }

    fn unmake(&mut self, _: &Board, _: Cell) {
        self.stones -= if self.fault == Property::Unmake { 0 } else { 1 };
    }

    fn explain(&mut self, board: &Board, subject: Subject) -> Vec<Term> {
        let score = match subject {
            Subject::Position => self.evaluate(board),
            Subject::Move(cell) => self.score_move(board, cell),
        };
        vec![Term::new("all", score + Score::from(self.fault == Property::Terms))]
    }
}

fn registry_with(fault: Property) -> Registry {
    let mut registry = Registry::default();
    registry.register("faulty", "", move |setup| match fault {
        Property::Setup if setup.size() != 15 => Err(SetupError::Weights("made for 15x15".into())),
        _ => Ok(Faulty { fault, stones: 0 }),
    });
    registry
}

#[test]
fn the_kit_names_each_fault() {
    use Property::*;
    for fault in [Setup, Incremental, Unmake, Terms, Symmetry, Band] {
        let violation = Conformance::of(&registry_with(fault), "faulty").check().unwrap_err();
        assert_eq!(violation.property(), fault, "{violation}");
    }
}

#[test]
fn a_property_can_be_waived_and_sizes_chosen() {
    let lopsided = registry_with(Property::Symmetry);
    Conformance::of(&lopsided, "faulty").without(Property::Symmetry).check().unwrap();
    Conformance::of(&registry_with(Property::Setup), "faulty").with_sizes([15]).check().unwrap();
}
