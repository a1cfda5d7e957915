//! A kit to test any evaluator: the [`Property`] checks that searchers rely on, and readable [`snapshot`]s.
//!
//! ```
//! use wuzi_evaluators::built_in;
//! use wuzi_evaluators::conformance::Conformance;
//!
//! Conformance::new(|board| built_in("rays,classes=31", board)).check()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod digest;
mod property;
mod sense;
mod shrink;
mod snapshot;
mod trial;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

pub use digest::Digest;
use fastrand::Rng;
pub use property::Property;
pub use snapshot::{named_positions, snapshot};
use trial::Trial;
use wuzi_board::language::word;
use wuzi_board::{Board, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, Rule, say};

use crate::{AnyEvaluator, Evaluator, SetupError};

/// Python is slow, so only one position in so many is checked.
const PYTHON_STRIDE: usize = 8;

/// What an evaluator's author wrote. It decides how thorough the checks are, and what a fault is blamed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Implementation {
    /// Only the weights of a built-in evaluator.
    Weights,
    /// Rust code.
    Rust,
    /// Python code, whose scores may be rounded floats.
    Python,
}

/// Where the kit finds an evaluator by name. `wuzi::Registry` is one.
pub trait Lookup {
    /// The evaluator of a spec, reset to this board.
    fn look_up(&self, spec: &str, board: &Board) -> Result<AnyEvaluator, SetupError>;
}

/// The first failure found, with the board that shows it.
#[derive(Clone, thiserror::Error)]
#[error("'{property}' fails: {detail}\n{board:?}")]
pub struct Violation {
    property: Property,
    detail: String,
    /// Where more is known than the property says.
    cause: Option<String>,
    board: Box<Board>,
}

impl Violation {
    fn new(property: Property, board: &Board, detail: impl ToString) -> Violation {
        Violation { property, detail: detail.to_string(), cause: None, board: Box::new(board.clone()) }
    }

    /// What does not hold.
    pub fn property(&self) -> Property {
        self.property
    }

    /// What was found, with its numbers.
    pub fn detail(&self) -> &str {
        &self.detail
    }

    /// What to look for, in a sentence.
    pub fn likely_cause(&self) -> String {
        self.cause.clone().unwrap_or_else(|| word(self.property.likely_cause()))
    }

    /// The position, with the moves that led to it.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

/// As `Display`, so that a failed `unwrap` draws the board.
impl fmt::Debug for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

type Make<'a> = dyn Fn(&Board) -> Result<AnyEvaluator, SetupError> + 'a;

/// Plays seeded random games, with passes, take-backs and set-up stones, and checks every [`Property`].
#[must_use]
pub struct Conformance<'a> {
    make: Box<Make<'a>>,
    rules: Vec<Rule>,
    sizes: Vec<usize>,
    implementation: Implementation,
    games: usize,
    seed: u64,
    waived: Vec<Property>,
}

impl<'a> Conformance<'a> {
    /// The checks for one evaluator of a registry. Options may follow its name: `rays,classes=31`.
    pub fn of(registry: &'a impl Lookup, name: &'a str) -> Conformance<'a> {
        Conformance::new(|board| registry.look_up(name, board))
    }

    /// The checks for the evaluator that this function makes for an empty board.
    pub fn new<E: Evaluator + 'static>(make: impl Fn(&Board) -> Result<E, SetupError> + 'a) -> Self {
        let make = Box::new(move |board: &Board| {
            let mut evaluator = AnyEvaluator::Custom(Box::new(make(board)?));
            evaluator.reset(board);
            Ok(evaluator)
        });
        let (rules, sizes) = (Rule::ALL.to_vec(), vec![MIN_SIZE, 8, DEFAULT_SIZE, MAX_SIZE]);
        Conformance {
            make,
            rules,
            sizes,
            implementation: Implementation::Rust,
            games: 2,
            seed: 0,
            waived: Vec::new(),
        }
    }

    /// Checks these rules only.
    pub fn with_rules(self, rules: impl IntoIterator<Item = Rule>) -> Self {
        Conformance { rules: rules.into_iter().collect(), ..self }
    }

    /// Checks these sizes in place of 5, 8, 15 and 22.
    ///
    /// # Panics
    /// In [`check`](Conformance::check), if there is no board of such a size.
    pub fn with_sizes(self, sizes: impl IntoIterator<Item = usize>) -> Self {
        Conformance { sizes: sizes.into_iter().collect(), ..self }
    }

    /// Plays so many games for each rule and size, in place of 2.
    pub fn with_games(self, games: usize) -> Self {
        Conformance { games, ..self }
    }

    /// Says what the evaluator's author wrote.
    pub fn with_implementation(self, implementation: Implementation) -> Self {
        // A model is made for one size.
        let sizes = if implementation == Implementation::Python { vec![DEFAULT_SIZE] } else { self.sizes };
        Conformance { implementation, sizes, ..self }
    }

    /// Plays other games.
    pub fn with_seed(self, seed: u64) -> Self {
        Conformance { seed, ..self }
    }

    /// Waives a property that the evaluator lacks by design, as a network may lack symmetry.
    pub fn without(mut self, property: Property) -> Self {
        self.waived.push(property);
        self
    }

    /// Runs the checks, up to the first failure.
    pub fn check(&self) -> Result<(), Violation> {
        let mut rng = Rng::with_seed(self.seed);
        for empty in self.boards() {
            self.check_on(&empty, &self.waived, &mut rng)?;
        }
        Ok(())
    }

    /// A failure for each property that does not hold, panics and the tests for sense included.
    pub fn faults(&self) -> Vec<Violation> {
        let (mut faults, mut waived) = (Vec::new(), self.waived.clone());
        let mut rng = Rng::with_seed(self.seed);
        for empty in self.boards() {
            while let Err(fault) = caught(&empty, || self.check_on(&empty, &waived, &mut rng)).flatten() {
                if waived.contains(&fault.property) {
                    break;
                }
                waived.push(fault.property);
                faults.push(fault);
            }
        }
        let usual = Board::default();
        let sense = caught(&usual, || {
            (self.make)(&usual).map(|mut it| sense::check(&mut it, &usual)).unwrap_or_default()
        });
        faults.extend(
            sense.unwrap_or_else(|panic| vec![panic]).into_iter().filter(|it| !waived.contains(&it.property)),
        );
        if self.implementation == Implementation::Weights {
            faults.iter_mut().for_each(|it| it.cause = it.cause.take().or(cause::in_weights(it.property)));
        }
        faults
    }

    fn boards(&self) -> impl Iterator<Item = Board> {
        let board = |rule, size| Board::new(size, rule).expect("sizes are 5 to 22");
        self.rules.iter().flat_map(move |&rule| self.sizes.iter().map(move |&size| board(rule, size)))
    }

    fn check_on(&self, empty: &Board, waived: &[Property], rng: &mut Rng) -> Result<(), Violation> {
        let trial = |rng, is_exhaustive| {
            let (follower, rebuilt) = ((self.make)(empty)?, (self.make)(empty)?);
            let is_python = self.implementation == Implementation::Python;
            let (stride, has_floats) = (if is_python { PYTHON_STRIDE } else { 1 }, is_python);
            Ok::<_, SetupError>(Trial { follower, rebuilt, waived, rng, is_exhaustive, stride, has_floats })
        };
        let Err(found) = (match trial(rng.fork(), false) {
            Ok(mut trial) => (0..self.games).try_for_each(|game| trial.play(empty, game % 2 == 1)),
            Err(_) if waived.contains(&Property::Setup) => Ok(()),
            Err(error) => return Err(Violation::new(Property::Setup, empty, error)),
        }) else {
            return Ok(());
        };
        let again = |stones: &[_]| {
            let fault =
                trial(Rng::with_seed(0), true).ok()?.replay(empty, stones, found.board.to_move()).err();
            fault.filter(|fault| fault.property == found.property)
        };
        Err(shrink::shrink(shrink::stones_of(&found.board), again).unwrap_or_else(|| found.clone()))
    }
}

/// What a caught panic said.
pub fn panic_message(panic: &(dyn std::any::Any + Send)) -> &str {
    panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied())
        .unwrap_or_default()
}

fn caught<T>(board: &Board, work: impl FnOnce() -> T) -> Result<T, Violation> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let message = panic_message(&*panic);
        let detail = say!("it fails in a game on this board: {message}", message);
        Violation { cause: cause::of_panic(message), ..Violation::new(Property::NoPanic, board, detail) }
    })
}
