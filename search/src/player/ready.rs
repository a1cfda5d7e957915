use std::fmt;
use std::fs::File;
use std::io::Read;
use std::sync::Arc;

use wuzi_board::text::{excerpt, printable};
use wuzi_board::{Board, Rule};
use wuzi_evaluators::combined::{Guided, MIX};
use wuzi_evaluators::weights::{self, PYTHON};
use wuzi_evaluators::{AnyEvaluator, Evaluator, Factory, Options, Setup, SetupError};

use super::{Level, MOVES, Player, SEARCH};
use crate::book::Books;
use crate::generic::{self, Algorithm};
use crate::registry::{SearcherEntry, TEXTBOOK};
use crate::{Capabilities, Limits, Registry, SearcherKind};

const MAX_FILE_BYTES: u64 = 64 << 20;
/// Python is a hundred times slower.
const PYTHON_DEPTH: u32 = 2;

/// A player with its level spelt out, its names looked up and its files read.
#[derive(Clone)]
pub struct ReadyPlayer {
    spec: Player,
    level: Option<Level>,
    factory: Factory,
    /// What a mix may be made of: the registry's evaluators, and the files that the spec names.
    others: Vec<Factory>,
    /// The evaluator of `moves=`.
    policy: Option<Factory>,
    pub(crate) searcher: Arc<SearcherEntry>,
    pub(crate) books: Books,
}

impl Registry {
    /// Makes a spec ready to play. An evaluator that is named like a level wins over it.
    pub fn resolve(&self, player: &Player) -> Result<ReadyPlayer, SetupError> {
        let level = player.name.as_ref().filter(|name| self.summary(name).is_none());
        let level: Option<Level> = level.and_then(|name| name.parse().ok());
        let mut spec = level.map_or_else(
            || player.clone(),
            |level| Player { name: None, ..player.clone() }.or(&level.player()),
        );
        let named = spec.searcher.clone().map(|kind| self.named_searcher(kind, &mut spec)).transpose()?;
        self.read(&mut spec, "weights", SetupError::Weights)?;
        self.read(&mut spec, "book", SetupError::Book)?;
        if let (None, Some((_, path)), Some(bytes)) = (&spec.name, spec.file(), spec.contents("weights")) {
            let refuse = |cause| SetupError::Weights(format!("{}: {cause}", printable(path)));
            spec.name = Some(weights::evaluator_of(bytes).map_err(refuse)?);
        }
        spec.name = Some(spec.evaluator().into());
        let factory = match self.evaluator(spec.evaluator()) {
            Err(_) if spec.evaluator() == PYTHON => self.python_factory(&mut spec)?,
            found => found?.clone(),
        };
        let searcher = named.map_or_else(|| self.searcher(&self.default_searcher(spec.evaluator())), Ok)?;
        let (mut others, mut policy) = (Vec::new(), None);
        if spec.evaluator() == MIX {
            refuse_second_share(&spec)?;
            others.clone_from(&self.evaluators);
        }
        for (key, part) in spec.clone().parts() {
            let part = self.resolve(&part?)?;
            spec.parts.insert(key.into(), part.spec.clone());
            if key == MOVES {
                policy = Some(part.into_factory(key)?)
            } else {
                others.push(part.into_factory(key)?)
            }
        }
        Ok(ReadyPlayer { spec, level, factory, others, policy, searcher, books: self.books.clone() })
    }

    fn named_searcher(
        &self,
        kind: SearcherKind,
        spec: &mut Player,
    ) -> Result<Arc<SearcherEntry>, SetupError> {
        let Some(path) = kind.file().map(String::from) else { return self.searcher(&kind) };
        let interpreter = self.interpreter_for(&path)?;
        self.read(spec, SEARCH, SetupError::Script)?;
        let source = spec.contents[SEARCH].clone();
        Ok(Arc::new(generic::entry(kind, "", Arc::new(move || interpreter.searcher(&path, &source)))))
    }

    fn python_factory(&self, spec: &mut Player) -> Result<Factory, SetupError> {
        self.read(spec, "script", SetupError::Script)?;
        let Some((path, source)) = spec.script().map(String::from).zip(spec.contents.get("script").cloned())
        else {
            let hint = "name the Python file, as in mine.py or mine.py,weights=tuned.toml";
            return Err(SetupError::Script(hint.into()));
        };
        let interpreter = self.interpreter_for(&path)?;
        Ok(Factory::new(&printable(&path), "", move |setup| {
            setup.options().remove("script");
            interpreter.evaluator(&path, &source, setup)
        }))
    }

    /// Reads the file that an option names, unless its contents are at hand.
    fn read(&self, spec: &mut Player, key: &str, error: fn(String) -> SetupError) -> Result<(), SetupError> {
        let path = if key == SEARCH { spec.search_script() } else { spec.options.peek(key) };
        let Some(path) = path.filter(|_| spec.contents(key).is_none()) else {
            return Ok(());
        };
        let refuse = |cause: &dyn fmt::Display| error(format!("{}: {cause}", printable(path)));
        if !self.reads_files {
            return Err(refuse(&"a file cannot be named here"));
        }
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes));
        if read.map_err(|cause| refuse(&cause))? as u64 > MAX_FILE_BYTES {
            return Err(refuse(&format_args!("larger than {} MB", MAX_FILE_BYTES >> 20)));
        }
        spec.contents.insert(key.into(), bytes.into());
        Ok(())
    }
}

/// A mix's weights win over its options, so an option after the file's name would be lost on it.
fn refuse_second_share(spec: &Player) -> Result<(), SetupError> {
    let Some(((_, path), file)) = spec.file().zip(spec.contents("weights")) else { return Ok(()) };
    let listed =
        weights::NamedWeights::parse(wuzi_board::text::decode(file)).map(|it| it.names).unwrap_or_default();
    listed.iter().find(|name| spec.options.peek(name).is_some()).map_or(Ok(()), |name| {
        Err(SetupError::Weights(format!("{} sets the share of {name}: change it there", printable(path))))
    })
}

impl ReadyPlayer {
    /// Its evaluator, as a part of another.
    fn into_factory(self, name: &str) -> Result<Factory, SetupError> {
        if self.level.is_some() || self.spec.searcher.is_some() {
            let allowed = "an evaluator with no searcher".into();
            return Err(SetupError::BadValue {
                key: name.into(),
                value: excerpt(&self.spec.label()),
                allowed,
            });
        }
        Ok(Factory::of(name, "", move |setup| self.evaluator_alone(setup.rule(), setup.size())))
    }

    /// A spec that holds the contents of its files, from which to derive other players.
    pub fn spec(&self) -> &Player {
        &self.spec
    }

    /// The level that was named.
    pub fn level(&self) -> Option<Level> {
        self.level
    }

    /// The evaluator's name.
    pub fn evaluator(&self) -> &str {
        self.spec.evaluator()
    }

    /// The searcher's name.
    pub fn searcher(&self) -> SearcherKind {
        self.searcher.name.clone()
    }

    /// A new one of its searcher, if that is written on the abstract game.
    pub fn algorithm(&self) -> Option<Result<Box<dyn Algorithm>, SetupError>> {
        self.searcher.algorithm.as_ref().map(|make| make())
    }

    /// The same search with no Python in it, so that its options can be checked without running anybody's code.
    pub fn without_python(&self, registry: &Registry) -> Result<ReadyPlayer, SetupError> {
        let mut spec = self.spec.clone().with_searcher(self.searcher());
        if spec.evaluates_in_python() {
            // What is left of a mix is still one.
            let evaluator = if spec.script().is_some() { TEXTBOOK.0 } else { self.evaluator() };
            let keys = self.spec.parts().map(|(key, _)| key).chain(["script", "weights"]);
            spec = keys.fold(spec.with_evaluator(evaluator), Player::without_option);
        }
        let mut player = registry.resolve(&spec)?;
        if spec.search_script().is_some() {
            player.searcher =
                Arc::new(generic::entry(self.searcher(), "", Arc::new(|| Ok(generic::stand_in()))));
        }
        Ok(player)
    }

    /// What its searcher can do.
    pub fn capabilities(&self) -> &Capabilities {
        &self.searcher.capabilities
    }

    /// The limits of a search that is given none.
    pub fn default_limits(&self) -> Limits {
        let limits = self.capabilities().default_limits;
        let most = if self.spec.runs_python() { PYTHON_DEPTH } else { u32::MAX };
        Limits { depth: limits.depth.map(|depth| depth.min(most)), ..limits }
    }

    /// The evaluator alone, ready for this board. Options of a searcher are refused, unless a level set them.
    pub fn evaluator_for(&self, board: &Board) -> Result<AnyEvaluator, SetupError> {
        let mut evaluator = self.evaluator_alone(board.rule(), board.size())?;
        evaluator.reset(board);
        Ok(evaluator)
    }

    fn evaluator_alone(&self, rule: Rule, size: usize) -> Result<AnyEvaluator, SetupError> {
        let mut options = self.spec.options.clone();
        self.level
            .inspect(|level| level.player().options.iter().for_each(|(key, _)| _ = options.remove(key)));
        let evaluator = self.make_evaluator(rule, size, &mut options)?;
        options.finish(self.evaluator()).map(|()| evaluator)
    }

    /// Makes its evaluator, and leaves the rest of `options` to a searcher.
    pub fn make_evaluator(
        &self,
        rule: Rule,
        size: usize,
        options: &mut Options,
    ) -> Result<AnyEvaluator, SetupError> {
        let value = self.set_up(rule, size, options, Factory::make)?;
        let Some(policy) = &self.policy else { return Ok(value) };
        let policy = policy.make(&mut Setup::new(rule, size, &mut Options::default()))?;
        Ok(AnyEvaluator::Custom(Box::new(Guided { value, policy })))
    }

    /// The file that loads as its evaluator: the weights, and the options that it takes from `options`.
    pub fn weights_file(&self, board: &Board, options: &mut Options) -> Result<Option<String>, SetupError> {
        self.set_up(board.rule(), board.size(), options, Factory::weights_file)
    }

    fn set_up<T>(
        &self,
        rule: Rule,
        size: usize,
        options: &mut Options,
        make: fn(&Factory, &mut Setup) -> Result<T, SetupError>,
    ) -> Result<T, SetupError> {
        let file = options.remove("weights");
        options.remove(MOVES);
        let setup = Setup::new(rule, size, options).with_weights(self.spec.contents("weights"));
        make(&self.factory, &mut setup.with_others(&self.others)).map_err(|error| match (error, file) {
            (SetupError::Weights(cause), Some(file)) => {
                SetupError::Weights(format!("{}: {cause}", printable(&file)))
            }
            (error, _) => error,
        })
    }
}

/// The whole spec, with the evaluator and the searcher filled in.
impl fmt::Display for ReadyPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spec.written(self.evaluator(), Some(self.searcher.name.name())))
    }
}

impl fmt::Debug for ReadyPlayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
