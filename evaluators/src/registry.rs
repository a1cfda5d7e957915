use std::sync::Arc;

use once_cell::sync::Lazy;
use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Board, Rule, say};
use wuzi_support::{SearcherKind, Word};

use crate::weights::held;
use crate::{AnyEvaluator, Evaluator, Options, SetupError, classic, nnue, pattern, strings};

/// What a factory needs to know to make an evaluator.
#[derive(Debug)]
pub struct Setup<'a> {
    rule: Rule,
    size: usize,
    options: &'a mut Options,
    weights: Option<&'a [u8]>,
    /// The options that the weights file holds.
    held: Result<Options, SetupError>,
}

impl<'a> Setup<'a> {
    /// A setup with the built-in weights.
    pub fn new(rule: Rule, size: usize, options: &'a mut Options) -> Setup<'a> {
        Setup { rule, size, options, weights: None, held: Ok(Options::default()) }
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

    fn finish(self, name: &str) -> Result<(), SetupError> {
        if self.weights.is_some() {
            return Err(SetupError::Weights(format!("{name} has none to replace")));
        }
        // A file has no say in the search, or a student's table could choose its own depth.
        let (held, taken) = (self.held?, self.options.taken());
        held.iter().find(|(key, _)| taken.peek(key).is_none()).map_or(Ok(()), |(key, _)| {
            Err(SetupError::Weights(say!("{name} has no option '{key}'", name, key = excerpt(key))))
        })
    }
}

const USUAL_SEARCHER: SearcherKind = SearcherKind::AlphaBeta;
const STRONGEST: &str = "nnue";
/// The evaluator of the textbook searchers, unless another is named.
const TEXTBOOK: &str = "points";

type Factory = dyn Fn(&mut Setup) -> Result<AnyEvaluator, SetupError> + Send + Sync;

#[derive(Clone)]
struct Entry {
    name: String,
    summary: String,
    searcher: SearcherKind,
    factory: Arc<Factory>,
}

/// Runs Python evaluators. Only the Python package has one.
#[doc(hidden)]
pub trait Interpreter: Send + Sync {
    /// The evaluator that a file defines.
    fn evaluator(
        &self,
        path: &str,
        source: &[u8],
        setup: &mut Setup,
    ) -> Result<Box<dyn Evaluator>, SetupError>;

    /// The `wuzi` command, for a process of its own with about so much memory.
    fn host(&self, memory_mb: u64) -> Vec<String>;
}

/// Evaluators by name. The default holds the built-in ones.
#[derive(Clone)]
pub struct Registry {
    entries: Vec<Entry>,
    interpreter: Option<Arc<dyn Interpreter>>,
}

impl Registry {
    /// Adds your own evaluator, in place of any of that name. The factory runs once for each search thread.
    pub fn register<E: Evaluator + 'static>(
        &mut self,
        name: &str,
        summary: &str,
        factory: impl Fn(&mut Setup) -> Result<E, SetupError> + Send + Sync + 'static,
    ) {
        self.add(name, summary, move |setup| Ok(Box::new(factory(setup)?) as Box<dyn Evaluator>));
    }

    pub(crate) fn add<E: Into<AnyEvaluator>>(
        &mut self,
        name: &str,
        summary: &str,
        factory: impl Fn(&mut Setup) -> Result<E, SetupError> + Send + Sync + 'static,
    ) {
        let searcher = self.usual_searcher(name);
        self.entries.retain(|entry| !entry.name.eq_ignore_ascii_case(name));
        let factory = Arc::new(move |setup: &mut Setup| factory(setup).map(E::into));
        self.entries.push(Entry { name: name.into(), summary: summary.into(), searcher, factory });
    }

    /// Lets the evaluator of a file go by a name, for a face that reads no file.
    #[doc(hidden)]
    pub fn register_word(&mut self, name: &str, summary: &str, word: Word) {
        let (others, searcher) = (self.clone(), self.usual_searcher(Registry::evaluator_in(&word)));
        self.add(name, summary, move |setup| {
            let edited = Word { weights: setup.take_weights().map(Arc::from), ..Word::default() };
            word.options.iter().for_each(|(key, value)| setup.options.set(key, value));
            others.make_of(&edited.or(word.clone()), setup.rule, setup.size, setup.options)
        });
        self.set_usual_searcher(name, searcher);
    }

    #[doc(hidden)]
    pub fn set_interpreter(&mut self, interpreter: impl Interpreter + 'static) {
        self.interpreter = Some(Arc::new(interpreter));
    }

    /// What runs a Python file, or how to get it.
    #[doc(hidden)]
    pub fn interpreter_for(&self, path: &str) -> Result<&dyn Interpreter, SetupError> {
        self.interpreter.as_deref().ok_or_else(|| {
            SetupError::Script(format!(
                "{} is Python, which this wuzi cannot run. The Python package brings a wuzi command that can: \
                 pip install its wheel, or ./python in wuzi's source folder",
                printable(path)
            ))
        })
    }

    /// Chooses the searcher that an evaluator plays with unless a player names one. At first it is `alphabeta`.
    ///
    /// # Panics
    /// If no evaluator has that name.
    pub fn set_usual_searcher(&mut self, name: &str, searcher: SearcherKind) {
        let entry = self.entries.iter_mut().find(|entry| entry.name.eq_ignore_ascii_case(name));
        entry.unwrap_or_else(|| panic!("register {name} first")).searcher = searcher;
    }

    /// The searcher that an evaluator plays with unless a player names one.
    pub fn usual_searcher(&self, name: &str) -> SearcherKind {
        self.entry(name).map_or(USUAL_SEARCHER, |entry| entry.searcher)
    }

    /// Every name, in the order of registration.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// An evaluator's idea in one line.
    pub fn summary(&self, name: &str) -> Option<&str> {
        self.entry(name).ok().map(|entry| entry.summary.as_str())
    }

    /// Makes an evaluator. [Reset](Evaluator::reset) it to a board before use.
    pub fn make(&self, name: &str, mut setup: Setup) -> Result<AnyEvaluator, SetupError> {
        let evaluator = (self.entry(name)?.factory)(&mut setup)?;
        setup.finish(name).map(|()| evaluator)
    }

    /// Makes an evaluator with its built-in weights, ready for this board. Options may follow: `rays,classes=31`.
    pub fn evaluator_for(&self, name: &str, board: &Board) -> Result<AnyEvaluator, SetupError> {
        self.evaluator_of(&name.parse()?, board)
    }

    #[doc(hidden)]
    pub fn built_in() -> &'static Registry {
        static BUILT_IN: Lazy<Registry> = Lazy::new(Registry::default);
        &BUILT_IN
    }

    /// The evaluator that a word names, or its searcher's usual one.
    #[doc(hidden)]
    pub fn evaluator_in(word: &Word) -> &str {
        match (&word.name, word.searcher) {
            (Some(name), _) => name,
            (None, None | Some(SearcherKind::Pvs)) => STRONGEST,
            (None, Some(_)) => TEXTBOOK,
        }
    }

    /// A word's evaluator, ready for this board. Options that it does not take are refused.
    #[doc(hidden)]
    pub fn evaluator_of(&self, word: &Word, board: &Board) -> Result<AnyEvaluator, SetupError> {
        let mut options = word.options.clone();
        let mut evaluator = self.make_of(word, board.rule(), board.size(), &mut options)?;
        options.finish(Registry::evaluator_in(word))?;
        evaluator.reset(board);
        Ok(evaluator)
    }

    /// A word's evaluator with its weights. It leaves the rest of `options` to a searcher.
    #[doc(hidden)]
    pub fn make_of(
        &self,
        word: &Word,
        rule: Rule,
        size: usize,
        options: &mut Options,
    ) -> Result<AnyEvaluator, SetupError> {
        let file = options.remove("weights");
        if file.is_some() && word.weights.is_none() {
            return Err(SetupError::Weights("a file cannot be named here".into()));
        }
        let setup = Setup::new(rule, size, options).with_weights(word.weights.as_deref());
        let made = match (Registry::evaluator_in(word), word.script_file()) {
            (Word::PYTHON, path) if self.entry(Word::PYTHON).is_err() => self.run(path, word, setup),
            (name, _) => self.make(name, setup),
        };
        made.map_err(|error| match (error, file) {
            (SetupError::Weights(cause), Some(file)) => {
                SetupError::Weights(format!("{}: {cause}", printable(&file)))
            }
            (error, _) => error,
        })
    }

    /// The file that loads as a word's evaluator: its weights, and the options that it has taken from `options`.
    #[doc(hidden)]
    pub fn weights_of(
        &self,
        word: &Word,
        board: &Board,
        options: &mut Options,
    ) -> Result<Option<String>, SetupError> {
        let evaluator = self.make_of(word, board.rule(), board.size(), options)?;
        Ok(evaluator.weights().map(|text| held::written_into(text, &options.taken())))
    }

    fn run(&self, path: Option<&str>, word: &Word, mut setup: Setup) -> Result<AnyEvaluator, SetupError> {
        let refuse = |cause: &str| SetupError::Script(cause.into());
        let path =
            path.ok_or_else(|| refuse("name the Python file, as in mine.py or mine.py,weights=tuned.toml"))?;
        let source = word.script.as_deref().ok_or_else(|| refuse("a file cannot be named here"))?;
        setup.options.remove("script");
        let evaluator = self.interpreter_for(path)?.evaluator(path, source, &mut setup)?;
        setup.finish(&printable(path)).map(|()| evaluator.into())
    }

    fn entry(&self, name: &str) -> Result<&Entry, SetupError> {
        self.entries.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = self.names().map(String::from).collect();
            SetupError::UnknownName { kind: "evaluator", name: excerpt(name), known }
        })
    }
}

impl Default for Registry {
    fn default() -> Registry {
        let mut registry = Registry { entries: Vec::new(), interpreter: None };
        classic::register(&mut registry);
        strings::register(&mut registry);
        pattern::register(&mut registry);
        nnue::register(&mut registry);
        registry
    }
}
