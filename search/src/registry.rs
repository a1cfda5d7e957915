//! Evaluators and searchers by name.

use std::collections::HashMap;
use std::sync::Arc;

use once_cell::sync::Lazy;
use wuzi_board::Board;
use wuzi_board::text::{excerpt, printable};
use wuzi_evaluators::conformance::Lookup;
use wuzi_evaluators::{AnyEvaluator, Evaluator, Factory, Options, Setup, SetupError};

use crate::book::Books;
use crate::generic::{self, Algorithm, MakeAlgorithm};
use crate::{Capabilities, Player, ReadyPlayer, Searcher, SearcherKind, mcts, pvs, textbook};

/// The default player.
pub(crate) const STRONGEST: (&str, SearcherKind) = ("nnue", SearcherKind::Pvs);
/// The default partners of any other searcher or evaluator.
pub(crate) const TEXTBOOK: (&str, SearcherKind) = ("points", SearcherKind::AlphaBeta);

type MakeSearcher = dyn Fn(&mut Options) -> Result<Box<dyn Searcher>, SetupError> + Send + Sync;

pub(crate) struct SearcherEntry {
    pub name: SearcherKind,
    pub summary: String,
    pub capabilities: Capabilities,
    pub make: Box<MakeSearcher>,
    /// If it is written on the abstract game.
    pub algorithm: Option<MakeAlgorithm>,
}

/// Runs Python evaluators and searchers. Only the Python package has one.
pub trait Interpreter: Send + Sync {
    /// The evaluator that a file defines.
    fn evaluator(
        &self,
        path: &str,
        source: &[u8],
        setup: &mut Setup,
    ) -> Result<Box<dyn Evaluator>, SetupError>;

    /// The searcher that a file defines.
    fn searcher(&self, path: &str, source: &[u8]) -> Result<Box<dyn Algorithm>, SetupError>;

    /// Whether a file defines a searcher, and not an evaluator. This runs it.
    fn defines_searcher(&self, path: &str, source: &[u8]) -> Result<bool, SetupError>;

    /// The `wuzi` command, for a process of its own with about so much memory.
    fn host(&self, memory_mb: u64) -> Vec<String>;
}

/// Evaluators and searchers by name. The default holds the built-in ones, and lets no player read a file.
#[derive(Clone)]
pub struct Registry {
    pub(crate) evaluators: Vec<Factory>,
    searchers: Vec<Arc<SearcherEntry>>,
    default_searchers: HashMap<String, SearcherKind>,
    interpreter: Option<Arc<dyn Interpreter>>,
    pub(crate) reads_files: bool,
    pub(crate) books: Books,
}

impl Registry {
    /// The default, made once.
    pub fn built_in() -> &'static Registry {
        static BUILT_IN: Lazy<Registry> = Lazy::new(Registry::default);
        &BUILT_IN
    }

    /// Adds your own evaluator, in place of any of that name. The factory runs once for each search thread.
    pub fn register<E: Evaluator + 'static>(
        &mut self,
        name: &str,
        summary: &str,
        factory: impl Fn(&mut Setup) -> Result<E, SetupError> + Send + Sync + 'static,
    ) {
        self.evaluators.retain(|it| !it.name.eq_ignore_ascii_case(name));
        self.evaluators.push(Factory::new(name, summary, factory));
    }

    /// Adds your own searcher, in place of any of that name. The factory asks for the options that it knows.
    pub fn register_searcher<S: Searcher + 'static>(
        &mut self,
        name: &str,
        summary: &str,
        capabilities: Capabilities,
        factory: impl Fn(&mut Options) -> Result<S, SetupError> + Send + Sync + 'static,
    ) {
        let make =
            Box::new(move |options: &mut Options| Ok(Box::new(factory(options)?) as Box<dyn Searcher>));
        self.add(SearcherEntry {
            name: name.into(),
            summary: summary.into(),
            capabilities,
            make,
            algorithm: None,
        });
    }

    /// Adds a searcher that is written on the [abstract game](crate::generic), and so can be checked and traced.
    pub fn register_algorithm(
        &mut self,
        name: &str,
        summary: &str,
        factory: impl Fn() -> Result<Box<dyn Algorithm>, SetupError> + Send + Sync + 'static,
    ) {
        self.add(generic::entry(name.into(), summary, Arc::new(factory)));
    }

    fn add(&mut self, entry: SearcherEntry) {
        self.searchers.retain(|it| it.name != entry.name);
        self.searchers.push(Arc::new(entry));
    }

    /// Lets a player's evaluator, with its files and options, go by a name of its own.
    pub fn register_player(&mut self, name: &str, summary: &str, player: ReadyPlayer) {
        let (others, searcher) = (self.clone(), player.searcher());
        self.register(name, summary, move |setup| {
            let spec = setup.take_weights().into_iter().fold(player.spec().clone(), Player::with_weights);
            spec.options().iter().for_each(|(key, value)| setup.options().set(key, value));
            others.resolve(&spec)?.make_evaluator(setup.rule(), setup.size(), setup.options())
        });
        self.set_usual_searcher(name, searcher);
    }

    /// Chooses the searcher that an evaluator plays with unless a player names one. At first it is `alphabeta`.
    ///
    /// # Panics
    /// If no evaluator has that name.
    pub fn set_usual_searcher(&mut self, name: &str, searcher: impl Into<SearcherKind>) {
        assert!(self.evaluator(name).is_ok(), "register {name} first");
        self.default_searchers.insert(name.to_ascii_lowercase(), searcher.into());
    }

    /// Says whether a player may read the files that it names, as in `weights=FILE`. A stranger's must not.
    pub fn with_files(self, reads_files: bool) -> Registry {
        Registry { reads_files, ..self }
    }

    /// Calls `warn` with whatever had to be guessed or skipped in a book, when that is first read.
    pub fn with_warnings(mut self, warn: fn(&str)) -> Registry {
        self.books.warn = Some(warn);
        self
    }

    /// Lets it make Python evaluators and searchers.
    pub fn with_interpreter(self, interpreter: impl Interpreter + 'static) -> Registry {
        Registry { interpreter: Some(Arc::new(interpreter)), ..self }
    }

    /// What runs a Python file, or how to get it.
    pub fn interpreter_for(&self, path: &str) -> Result<Arc<dyn Interpreter>, SetupError> {
        self.interpreter.clone().ok_or_else(|| {
            SetupError::Script(format!(
                "{} is Python, which this wuzi cannot run. The Python package brings a wuzi command that can: \
                 pip install its wheel, or ./python in wuzi's source folder",
                printable(path)
            ))
        })
    }

    /// The player as it is, unless it is a Python file that defines a searcher. This runs the file.
    pub fn as_searcher_if_it_is_one(&self, player: &Player) -> Result<Player, SetupError> {
        let spec = self.resolve(player)?.spec().clone();
        match spec.script().zip(spec.contents("script")) {
            Some((path, source)) if self.interpreter_for(path)?.defines_searcher(path, source)? => {
                Ok(Player::default().with_searcher(path.into()).with_contents("search", source))
            }
            _ => Ok(spec),
        }
    }

    /// Every evaluator's name, in the order of registration.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.evaluators.iter().map(|it| it.name.as_str())
    }

    /// An evaluator's idea in one line.
    pub fn summary(&self, name: &str) -> Option<&str> {
        self.evaluator(name).ok().map(|it| it.summary.as_str())
    }

    /// Every searcher's name and summary, in the order of registration.
    pub fn searchers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.searchers.iter().map(|it| (it.name.name(), it.summary.as_str()))
    }

    /// An evaluator, ready for this board. Options may follow its name: `rays,classes=31`.
    pub fn evaluator_for(&self, spec: &str, board: &Board) -> Result<AnyEvaluator, SetupError> {
        spec.parse::<Player>()?.evaluator_for(self, board)
    }

    pub(crate) fn evaluator(&self, name: &str) -> Result<&Factory, SetupError> {
        Factory::find(&self.evaluators, name)
    }

    pub(crate) fn searcher(&self, kind: &SearcherKind) -> Result<Arc<SearcherEntry>, SetupError> {
        self.searchers.iter().find(|it| it.name == *kind).cloned().ok_or_else(|| {
            let known = self.searchers().map(|(name, _)| name.into()).collect();
            SetupError::UnknownName { kind: "searcher", name: excerpt(kind.name()), known }
        })
    }

    pub(crate) fn default_searcher(&self, evaluator: &str) -> SearcherKind {
        self.default_searchers.get(evaluator).cloned().unwrap_or(TEXTBOOK.1)
    }
}

/// The spec is a test's own, so it may name a file.
impl Lookup for Registry {
    fn look_up(&self, spec: &str, board: &Board) -> Result<AnyEvaluator, SetupError> {
        self.clone().with_files(true).evaluator_for(spec, board)
    }
}

impl Default for Registry {
    fn default() -> Registry {
        let (searchers, default_searchers, interpreter, reads_files, books) = Default::default();
        let evaluators = Factory::built_in();
        let mut registry =
            Registry { evaluators, searchers, default_searchers, interpreter, reads_files, books };
        textbook::register(&mut registry);
        mcts::register(&mut registry);
        pvs::register(&mut registry);
        for learned in ["pattern", STRONGEST.0] {
            registry.set_usual_searcher(learned, STRONGEST.1);
        }
        registry
    }
}
