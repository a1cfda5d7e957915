//! How an evaluator is made from its name, its options and its weights.

use std::fmt;
use std::sync::Arc;

use wuzi_board::text::excerpt;
use wuzi_board::{Board, Rule, say};

use crate::classic::{Lines, PlainLines, PlainPoints, PlainRays, Points, Rays};
use crate::combined::{MIX, Mix};
use crate::nnue::Nnue;
use crate::pattern::Pattern;
use crate::strings::{PlainStrings, Strings};
use crate::weights::held;
use crate::{AnyEvaluator, Evaluator, Options, SetupError};

/// What a factory needs to know to make an evaluator.
#[derive(Debug)]
pub struct Setup<'a> {
    rule: Rule,
    size: usize,
    options: &'a mut Options,
    weights: Option<&'a [u8]>,
    /// The options that the weights file holds.
    held: Result<Options, SetupError>,
    others: &'a [Factory],
}

impl<'a> Setup<'a> {
    /// A setup with the built-in weights.
    pub fn new(rule: Rule, size: usize, options: &'a mut Options) -> Setup<'a> {
        Setup { rule, size, options, weights: None, held: Ok(Options::default()), others: &[] }
    }

    /// Supplies the evaluators that this one may be made of.
    pub fn with_others(self, others: &'a [Factory]) -> Setup<'a> {
        Setup { others, ..self }
    }

    /// The evaluators that this one may be made of.
    pub fn others(&self) -> &'a [Factory] {
        self.others
    }

    /// Supplies the contents of a weights file. The options that it holds apply, unless they are set already.
    pub fn with_weights(self, weights: Option<&'a [u8]>) -> Setup<'a> {
        let held = weights.map_or(Ok(Options::default()), held::read);
        for (key, value) in held.iter().flat_map(Options::iter) {
            if self.options.peek(key).is_none() {
                self.options.set(key, value);
            }
        }
        Setup { weights, held, ..self }
    }

    /// The rule of every board that the evaluator will see.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// The size of every board that the evaluator will see.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The player's options. Ask for those that you know.
    pub fn options(&mut self) -> &mut Options {
        self.options
    }

    /// The user's weights file, if there is one. A file that the factory does not take is refused.
    pub fn take_weights(&mut self) -> Option<&'a [u8]> {
        self.weights.take()
    }

    fn finish(&self, name: &str) -> Result<(), SetupError> {
        if self.weights.is_some() {
            return Err(SetupError::Weights(format!("{name} has none to replace")));
        }
        // A file has no say in the search, or a student's table could choose its own depth.
        let (held, taken) = (self.held.clone()?, self.options.taken());
        held.iter().find(|(key, _)| taken.peek(key).is_none()).map_or(Ok(()), |(key, _)| {
            Err(SetupError::Weights(say!("{name} has no option '{key}'", name, key = excerpt(key))))
        })
    }
}

type Make = dyn Fn(&mut Setup) -> Result<AnyEvaluator, SetupError> + Send + Sync;

/// An evaluator's name, and the function that makes one for each search thread.
#[derive(Clone)]
pub struct Factory {
    /// The name in a player spec.
    pub name: String,
    /// Its idea in one line.
    pub summary: String,
    make: Arc<Make>,
}

impl fmt::Debug for Factory {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl Factory {
    /// For an evaluator of your own.
    pub fn new<E: Evaluator + 'static>(
        name: &str,
        summary: &str,
        make: impl Fn(&mut Setup) -> Result<E, SetupError> + Send + Sync + 'static,
    ) -> Factory {
        Factory::of(name, summary, move |setup| Ok(Box::new(make(setup)?) as Box<dyn Evaluator>))
    }

    /// For one that is an [`AnyEvaluator`] already, and so needs no box.
    pub fn of<E: Into<AnyEvaluator>>(
        name: &str,
        summary: &str,
        make: impl Fn(&mut Setup) -> Result<E, SetupError> + Send + Sync + 'static,
    ) -> Factory {
        let make = Arc::new(move |setup: &mut Setup| make(setup).map(E::into));
        Factory { name: name.into(), summary: summary.into(), make }
    }

    /// Those of this crate, simplest first.
    pub fn built_in() -> Vec<Factory> {
        let (lines, rays) = (either(Lines::new, PlainLines::new), either(Rays::new, PlainRays::new));
        let (points, strings) =
            (either(Points::new, PlainPoints::new), either(Strings::new, PlainStrings::new));
        vec![
            Factory::of("lines", "counts the win lines that each side can still fill", lines),
            Factory::of("rays", "weighs eight rays from each empty cell", rays),
            Factory::of("points", "keeps a table of the shapes on each empty cell", points),
            Factory::of("strings", "counts the strings of a table, such as _XXX_, along every line", strings),
            Factory::of(
                "pattern",
                "looks up learned weights for the four shapes on each empty cell",
                Pattern::load,
            ),
            Factory::of(
                "nnue",
                "asks a small network that reads the lines through each empty cell",
                Nnue::new,
            ),
            Factory::of(MIX, "blends others by their shares, as in mix,points=70,rays=30", Mix::new),
        ]
    }

    /// The one of this name.
    pub fn find<'a>(factories: &'a [Factory], name: &str) -> Result<&'a Factory, SetupError> {
        factories.iter().find(|it| it.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = factories.iter().map(|it| it.name.clone()).collect();
            SetupError::UnknownName { kind: "evaluator", name: excerpt(name), known }
        })
    }

    /// Makes an evaluator. [Reset](Evaluator::reset) it to a board before use.
    pub fn make(&self, setup: &mut Setup) -> Result<AnyEvaluator, SetupError> {
        let evaluator = (self.make)(setup)?;
        setup.finish(&self.name).map(|()| evaluator)
    }

    /// The file that loads as that evaluator: its weights, and the options that it has taken.
    pub fn weights_file(&self, setup: &mut Setup) -> Result<Option<String>, SetupError> {
        Ok(self.make(setup)?.weights().map(|text| held::written_into(text, &setup.options.taken())))
    }
}

/// A built-in evaluator, ready for this board. Options may follow its name: `rays,classes=31`.
pub fn built_in(spec: &str, board: &Board) -> Result<AnyEvaluator, SetupError> {
    let (name, options) = spec.split_once(',').unwrap_or((spec, ""));
    let (factories, mut options) = (Factory::built_in(), options.parse()?);
    let setup = &mut Setup::new(board.rule(), board.size(), &mut options).with_others(&factories);
    let mut evaluator = Factory::find(&factories, name)?.make(setup)?;
    evaluator.reset(board);
    options.finish(name).map(|()| evaluator)
}

type Constructor<E> = fn(&mut Setup) -> Result<E, SetupError>;

/// The fast form of a classic, or with `incremental=off` its plain definition.
fn either<Fast: Into<AnyEvaluator>, Plain: Evaluator + 'static>(
    fast: Constructor<Fast>,
    plain: Constructor<Plain>,
) -> impl Fn(&mut Setup) -> Result<AnyEvaluator, SetupError> + Send + Sync {
    move |setup| match setup.options().switch("incremental")? {
        Some(false) => Ok(AnyEvaluator::Custom(Box::new(plain(setup)?))),
        _ => fast(setup).map(Fast::into),
    }
}
