//! A kit to test any evaluator: the [`Property`] checks that searchers rely on, and readable [`snapshot`]s.
//!
//! ```
//! use wuzi_evaluators::Registry;
//! use wuzi_evaluators::conformance::Conformance;
//!
//! Conformance::of(&Registry::default(), "rays,classes=31").check()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod snapshot;
mod trial;

use std::fmt;

use fastrand::Rng;
pub use snapshot::{named_positions, snapshot};
use trial::Trial;
use wuzi_board::{Board, DEFAULT_SIZE, MAX_SIZE, MIN_SIZE, Rule};
use wuzi_support::Word;

use crate::Registry;

/// Something that must hold of every evaluator.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Property {
    /// The evaluator can be made for the rule and size.
    Setup,
    /// After any moves and passes, scores equal those of an evaluator that was just reset.
    Incremental,
    /// Taking a move back restores every score.
    Unmake,
    /// An explanation adds up to its score, and names only cells of the board.
    Terms,
    /// Turning or mirroring the board changes no score.
    Symmetry,
    /// Scores stay out of the band that is kept for wins.
    Band,
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Property::Setup => "every rule and size",
            Property::Incremental => "incremental equals rebuilt",
            Property::Unmake => "unmake restores",
            Property::Terms => "terms add up",
            Property::Symmetry => "symmetry",
            Property::Band => "scores in band",
        })
    }
}

/// The first failure found, with the board that shows it.
#[derive(Clone, thiserror::Error)]
#[error("'{property}' fails: {detail}\n{board:?}")]
pub struct Violation {
    property: Property,
    detail: String,
    board: Box<Board>,
}

impl Violation {
    fn new(property: Property, board: &Board, detail: impl ToString) -> Violation {
        Violation { property, detail: detail.to_string(), board: Box::new(board.clone()) }
    }

    /// What does not hold.
    pub fn property(&self) -> Property {
        self.property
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

/// Plays seeded random games, with passes, take-backs and set-up stones, and checks every [`Property`].
#[must_use]
pub struct Conformance<'a> {
    registry: &'a Registry,
    name: &'a str,
    rules: Vec<Rule>,
    sizes: Vec<usize>,
    games: usize,
    seed: u64,
    waived: Vec<Property>,
}

impl<'a> Conformance<'a> {
    /// The checks for one evaluator of a registry. Options may follow its name: `rays,classes=31`.
    pub fn of(registry: &'a Registry, name: &'a str) -> Conformance<'a> {
        let (rules, sizes) = (Rule::ALL.to_vec(), vec![MIN_SIZE, 8, DEFAULT_SIZE, MAX_SIZE]);
        Conformance { registry, name, rules, sizes, games: 2, seed: 0, waived: Vec::new() }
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

    /// Plays other games.
    pub fn with_seed(self, seed: u64) -> Self {
        Conformance { seed, ..self }
    }

    /// Waives a property that the evaluator lacks by design, as a network may lack symmetry.
    pub fn without(mut self, property: Property) -> Self {
        self.waived.push(property);
        self
    }

    /// Runs the checks.
    pub fn check(&self) -> Result<(), Violation> {
        let mut rng = Rng::with_seed(self.seed);
        let word = self.name.parse().and_then(Word::load_weights);
        for (&rule, &size) in
            self.rules.iter().flat_map(|rule| self.sizes.iter().map(move |size| (rule, size)))
        {
            let empty = Board::new(size, rule).expect("sizes are 5 to 22");
            let make = || word.clone().and_then(|word| self.registry.evaluator_of(&word, &empty));
            match make().and_then(|follower| Ok((follower, make()?))) {
                Ok((follower, rebuilt)) => {
                    let mut trial = Trial { follower, rebuilt, waived: &self.waived, rng: rng.fork() };
                    (0..self.games).try_for_each(|game| trial.play(&empty, game % 2 == 1))?;
                }
                Err(_) if self.waived.contains(&Property::Setup) => {}
                Err(error) => return Err(Violation::new(Property::Setup, &empty, error)),
            }
        }
        Ok(())
    }
}
