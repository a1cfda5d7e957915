//! Who plays: an evaluator, a searcher and their options, in one word.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use wuzi_board::{Board, Rule};
use wuzi_evaluators::{AnyEvaluator, Options, Registry, SetupError, conformance, weights};
use wuzi_support::Word;

use crate::book::Shelf;
use crate::{Level, SearcherKind};

/// `EVAL[:SEARCH][,key=value…]`, as in `rays:greedy` or `points:alphabeta,depth=6`.
/// A [`Level`] or a weights file may stand for EVAL.
///
/// The default is the strongest player. Parsing touches no file: see [`load_weights`](Player::load_weights).
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Player {
    word: Word,
    /// A plug-in's usual searcher, once it is [resolved](Player::resolved).
    suggested: Option<SearcherKind>,
    pub(crate) shelf: Shelf,
}

impl Player {
    /// Spells a level out, and looks up a plug-in's usual searcher. Whatever makes a player play does this first.
    ///
    /// An evaluator that is named like a level wins over it.
    pub fn resolved(&self, registry: &Registry) -> Player {
        let word = match self.level().filter(|level| registry.summary(level.name()).is_none()) {
            Some(level) => Word { name: None, ..self.word.clone() }.or(level.word()),
            None => self.word.clone(),
        };
        let usual = |registry: &Registry| registry.usual_searcher(Registry::evaluator_in(&word));
        let suggested = Some(usual(registry)).filter(|&kind| kind != usual(Registry::built_in()));
        Player { word, suggested, shelf: self.shelf.clone() }
    }

    /// The level that it names, until it is [resolved](Player::resolved).
    pub fn level(&self) -> Option<Level> {
        self.word.name.as_ref()?.parse().ok()
    }

    /// This player, with whatever it leaves open taken from `usual`.
    pub fn or(self, usual: &Player) -> Player {
        let shelf = if self.word.book.is_some() { self.shelf } else { usual.shelf.clone() };
        Player { word: self.word.or(usual.word.clone()), shelf, ..self }
    }

    /// The evaluator named, or the searcher's usual one.
    pub fn evaluator(&self) -> &str {
        Registry::evaluator_in(&self.word)
    }

    /// What it goes by: its evaluator or its file's stem, with any options, as in `rays,classes=31`.
    pub fn label(&self) -> String {
        let (stem, mut options) = (self.word.stem.as_deref(), self.options().clone());
        stem.inspect(|_| _ = options.remove(self.word.stem_key()));
        let searcher = self.word.searcher.map(|kind| format!(":{kind}")).unwrap_or_default();
        let label = format!("{}{searcher},{options}", stem.unwrap_or(self.evaluator()));
        wuzi_board::text::printable(label.strip_suffix(',').unwrap_or(&label))
    }

    /// Its evaluator's score, best moves and terms, as the text that `wuzi snapshot` records.
    ///
    /// It suits `insta::assert_snapshot!`.
    pub fn snapshot(&self, registry: &Registry, board: &Board) -> Result<String, SetupError> {
        Ok(conformance::Glance::of(&mut self.evaluator_for(registry, board)?, board).to_string())
    }

    /// The searcher named, or the evaluator's usual one.
    pub fn searcher(&self) -> SearcherKind {
        let built_in = || Registry::built_in().usual_searcher(self.evaluator());
        self.word.searcher.or(self.suggested).unwrap_or_else(built_in)
    }

    /// What was written, with no default filled in.
    #[doc(hidden)]
    pub fn word(&self) -> &Word {
        &self.word
    }

    /// The options given.
    pub fn options(&self) -> &Options {
        &self.word.options
    }

    /// Chooses the evaluator.
    pub fn with_evaluator(self, name: &str) -> Player {
        let word = Word { name: Some(name.trim().to_ascii_lowercase()), ..self.word };
        Player { word, suggested: None, ..self }
    }

    /// Chooses the searcher.
    pub fn with_searcher(mut self, searcher: SearcherKind) -> Player {
        self.word.searcher = Some(searcher);
        self
    }

    /// Sets one option. [`Engine::new`](crate::Engine::new) checks it.
    pub fn with_option(mut self, key: &str, value: impl ToString) -> Player {
        self.word.options.set(key, value);
        self
    }

    /// Supplies the contents of a weights file.
    pub fn with_weights(mut self, weights: impl Into<Arc<[u8]>>) -> Player {
        self.word.weights = Some(weights.into());
        self
    }

    /// The contents of the weights file, once supplied or loaded.
    pub fn weights(&self) -> Option<&[u8]> {
        self.word.weights.as_deref()
    }

    /// Reads the files that it names, as in `weights=FILE`. Leave this out for a player from a stranger.
    pub fn load_weights(self) -> Result<Player, SetupError> {
        Ok(Player { word: weights::load(self.word)?, ..self })
    }

    /// Calls `warn` with whatever had to be guessed or skipped in its book, when that is first read.
    pub fn with_warnings(mut self, warn: fn(&str)) -> Player {
        self.shelf.warn = Some(warn);
        self
    }

    /// The evaluator alone, ready for this board. Options of a searcher are refused.
    pub fn evaluator_for(&self, registry: &Registry, board: &Board) -> Result<AnyEvaluator, SetupError> {
        registry.evaluator_of(&self.word, board)
    }

    pub(crate) fn make_evaluator(
        &self,
        registry: &Registry,
        rule: Rule,
        size: usize,
        options: &mut Options,
    ) -> Result<AnyEvaluator, SetupError> {
        registry.make_of(&self.word, rule, size, options)
    }
}

impl Level {
    /// Who plays at this level. Set its `seed` option to vary its games.
    pub fn player(self) -> Player {
        self.word().into()
    }
}

#[doc(hidden)]
impl From<Word> for Player {
    fn from(word: Word) -> Player {
        Player { word, ..Player::default() }
    }
}

impl FromStr for Player {
    type Err = SetupError;

    fn from_str(text: &str) -> Result<Player, SetupError> {
        text.parse::<Word>().map(Player::from)
    }
}

/// The whole word, with the defaults for evaluator and searcher filled in.
impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let options = self.options().to_string();
        let comma = if options.is_empty() { "" } else { "," };
        f.pad(&format!("{}:{}{comma}{options}", self.evaluator(), self.searcher()))
    }
}

impl fmt::Debug for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
