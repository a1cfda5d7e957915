//! Games that a player plays against itself, from random openings.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Mutex;
use std::thread;

use fastrand::Rng;
use wuzi_board::text::excerpt;
use wuzi_board::{Board, Cell, CellSet, Rule};
use wuzi_evaluators::{Score, SetupError};
use wuzi_search::{Engine, Limits, Player, Registry, Report, Request, Stop, TableUse};

use super::LearnError;
use super::chunk::{Chunk, Recipe};
use super::error::claim;
use super::game::{Game, Step, Stored, winner_of};
use crate::Shard;
use crate::scatter::{CANDIDATES, Judge, STAGES, Scatter, most_level};

const GAMES_IN_CHUNK: usize = 100;
const DEFAULT_NODES: u64 = 5000;
/// A game this long is a draw: the rest would be filling in, and would teach little.
const MOST_SEARCHED_MOVES: usize = 110;
/// A shallow opening is the first of so many whose lead at depth 4 is within so much of the evaluator's scale.
const SHALLOW_OPENING: (usize, f64) = (30, 0.9);
/// No search for an opening has more than twice the nodes of a move, which count as these if there is no such limit.
const NODES_WITHOUT_LIMIT: u64 = 1500;
/// In version 1, one move in so many was an exploration move.
const EVEN_EXPLORATION_ODDS: u32 = 3;
/// One game in so many has no exploration moves, so that its result speaks for all of its positions.
const EARNEST_ODDS: u32 = 5;

/// The settings of a run. The same settings give the same games, however the run is stopped or shared out.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SelfPlay {
    /// Plays both sides. Without a limit of its own it searches 5,000 nodes a move.
    pub player: Player,
    /// The rule.
    pub rule: Rule,
    /// The board's size.
    pub size: usize,
    /// Games in the whole run, over all shards.
    pub games: usize,
    /// Chooses the openings and the exploration moves.
    pub seed: u64,
    /// Games at a time.
    pub concurrency: NonZeroUsize,
    /// This machine's share.
    pub shard: Shard,
}

/// How far a run has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Played {
    /// Games so far.
    pub games: usize,
    /// How many of those were on disk already.
    pub resumed: usize,
    /// Searched positions in all of them.
    pub positions: usize,
}

impl SelfPlay {
    /// A thousand games of freestyle on 15x15, one at a time.
    pub fn new(player: Player) -> SelfPlay {
        SelfPlay {
            player,
            rule: Rule::Freestyle,
            size: 15,
            games: 1000,
            seed: 1,
            concurrency: NonZeroUsize::MIN,
            shard: Shard::default(),
        }
    }

    /// How many games this shard plays.
    pub fn own_games(&self) -> usize {
        self.own_chunks().map(|index| self.games_in(index)).sum()
    }

    /// Plays the games that `folder` lacks, and reports after each.
    pub fn run(
        &self,
        registry: &Registry,
        folder: &Path,
        progress: impl Fn(Played) + Sync,
    ) -> Result<Played, LearnError> {
        self.run_until(&Stop::default(), registry, folder, progress)
    }

    /// Once `stop` is raised, the games in progress are finished and saved, and no others begun.
    pub(super) fn run_until(
        &self,
        stop: &Stop,
        registry: &Registry,
        folder: &Path,
        progress: impl Fn(Played) + Sync,
    ) -> Result<Played, LearnError> {
        let empty = Board::new(self.size, self.rule)?;
        let player = self.limited_player(registry)?;
        let engines =
            (0..self.concurrency.get()).map(|_| Engine::new(registry, &player, self.rule, self.size));
        let engines = engines.collect::<Result<Vec<_>, _>>()?;
        std::fs::create_dir_all(folder).map_err(|error| LearnError::write(folder, error))?;

        let mut recipe = self.recipe(&player);
        // Of two runs that would write the same chunks, the second ends here, before either has lost a game.
        let first_chunk = recipe.path_in(folder, self.shard.index as usize);
        let _claim = claim(&first_chunk.with_added_extension("run"))?;
        // Checked before any game is played, so that two players' games never share a run.
        for index in 0..self.chunks() {
            recipe.is_version_1 |= Chunk::begun(folder, &recipe, index)?.recipe.is_version_1;
        }
        let (queue, played) = (Mutex::new(Some(self.own_chunks())), Mutex::new(Played::default()));
        let count = |game: &Game, resumed: bool| {
            let mut played = played.lock().expect("no thread panicked");
            played.games += 1;
            played.resumed += usize::from(resumed);
            played.positions += game.steps.len();
            progress(*played);
        };
        let work = |mut engine: Engine| {
            let queue = || queue.lock().expect("no thread panicked");
            let mut play =
                |recipe: &Recipe, rng| (!stop.is_raised()).then(|| play(&mut engine, &empty, recipe, rng));
            std::iter::from_fn(|| queue().as_mut()?.next().filter(|_| !stop.is_raised()))
                .try_for_each(|index| self.complete_chunk(&recipe, index, folder, &count, &mut play))
                .inspect_err(|_| *queue() = None)
        };
        thread::scope(|scope| {
            let workers: Vec<_> = engines.into_iter().map(|engine| scope.spawn(|| work(engine))).collect();
            workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panicked"))
        })?;
        Ok(played.into_inner().expect("no thread panicked"))
    }

    /// The games that [`run`](SelfPlay::run) plays, as the contents of one file, with no folder and no thread.
    ///
    /// Once stopped, it gives the finished ones.
    pub fn in_memory(
        &self,
        registry: &Registry,
        stop: &Stop,
        progress: &mut dyn FnMut(Played),
    ) -> Result<Vec<u8>, LearnError> {
        let (empty, player) = (Board::new(self.size, self.rule)?, self.limited_player(registry)?);
        let mut engine = Engine::new(registry, &player, self.rule, self.size)?;
        let mut chunk = Chunk { recipe: self.recipe(&player), index: 0, games: Vec::new() };
        let mut played = Played::default();
        while played.games < self.games && !stop.is_raised() {
            let game = play(&mut engine, &empty, &chunk.recipe, self.rng_of_game(played.games));
            (played.games, played.positions) = (played.games + 1, played.positions + game.steps.len());
            chunk.games.push(game);
            progress(played);
        }
        Ok(chunk.to_bytes())
    }

    fn recipe(&self, player: &Player) -> Recipe {
        let (rule, size, seed) = (self.rule, self.size, self.seed);
        let weights = player.contents("weights").map(crc32fast::hash);
        Recipe { rule, size, seed, player: player.to_string(), weights, is_version_1: false }
    }

    fn limited_player(&self, registry: &Registry) -> Result<Player, SetupError> {
        let resolved = registry.resolve(&self.player)?;
        let (can, given) = (resolved.capabilities(), |key| resolved.spec().options().peek(key));
        let mut player = resolved.spec().clone().with_searcher(resolved.searcher());
        let refuse = |key: &str, value: &str, allowed: &str| SetupError::BadValue {
            key: key.into(),
            value: excerpt(value),
            allowed: allowed.into(),
        };
        // Either would make the games differ from run to run.
        if let Some(time) = given("time") {
            return Err(refuse("time", time, "replaced by nodes or depth in self-play"));
        }
        if let Some(threads) = given("threads").filter(|&threads| threads != "1") {
            return Err(refuse("threads", threads, "1 in self-play (--concurrency uses more cores)"));
        }
        if can.looks_ahead && given("nodes").or(given("depth")).is_none() {
            player = player.with_option("nodes", DEFAULT_NODES);
        }
        // A table that fits the processor's cache is faster, and these searches are short.
        Ok(if can.table == TableUse::Game && given("hash").is_none() {
            player.with_option("hash", 1)
        } else {
            player
        })
    }

    fn own_chunks(&self) -> impl Iterator<Item = usize> + use<> {
        self.shard.of(0..self.chunks())
    }

    fn chunks(&self) -> usize {
        self.games.div_ceil(GAMES_IN_CHUNK)
    }

    fn games_in(&self, index: usize) -> usize {
        GAMES_IN_CHUNK.min(self.games - index * GAMES_IN_CHUNK)
    }

    fn complete_chunk(
        &self,
        recipe: &Recipe,
        index: usize,
        folder: &Path,
        count: &impl Fn(&Game, bool),
        play: &mut impl FnMut(&Recipe, Rng) -> Option<Game>,
    ) -> Result<(), LearnError> {
        let _claim = claim(&recipe.path_in(folder, index))?;
        let mut chunk = Chunk::begun(folder, recipe, index)?;
        let missing = chunk.games.len()..self.games_in(index);
        chunk.games.iter().take(missing.end).for_each(|game| count(game, true));
        for game in missing
            .clone()
            .map_while(|number| play(&chunk.recipe, self.rng_of_game(index * GAMES_IN_CHUNK + number)))
        {
            count(&game, false);
            chunk.games.push(game);
        }
        if chunk.games.len() == missing.start { Ok(()) } else { chunk.write(folder) }
    }

    fn rng_of_game(&self, number: usize) -> Rng {
        let mix = |seed: u64, part: u64| Rng::with_seed(seed ^ part).u64(..);
        Rng::with_seed(
            [self.seed, self.rule as u64, self.size as u64, number as u64].into_iter().fold(0, mix),
        )
    }
}

fn play(engine: &mut Engine, empty: &Board, recipe: &Recipe, mut rng: Rng) -> Game {
    engine.clear();
    let mut board = opening(engine, empty, recipe, &mut rng);
    let opening = board.moves().into_iter().map(Stored).collect();
    let (mut steps, in_earnest) = (Vec::new(), rng.u32(..EARNEST_ODDS) == 0);
    while board.outcome().is_none() && steps.len() < MOST_SEARCHED_MOVES {
        let report = search(engine, &board, Request::default());
        let mut step = Step::new(report.best_move(), report.score(), engine.scale());
        if !in_earnest && report.win_in().is_none() && explores(step, recipe, &mut rng) {
            step = exploration_move(engine, &board, &mut rng).map_or(step, |cell| step.playing(cell));
        }
        steps.push(step);
        board.play(step.played()).expect("engines choose empty cells");
    }
    Game { rule: board.rule(), size: board.size(), opening, steps, winner: winner_of(&board) }
}

fn search(engine: &mut Engine, board: &Board, request: Request) -> Report {
    engine.search(board, &request).expect("the game is not over")
}

/// Most positions that a search asks about follow a move that was played at a glance.
///
/// The side that is ahead plays most of those, so that games stay level for as long as those of long searches do.
fn explores(step: Step, recipe: &Recipe, rng: &mut Rng) -> bool {
    match recipe.is_version_1 {
        true => rng.u32(..EVEN_EXPLORATION_ODDS) == 0,
        false => rng.f32() < step.expected_points().powi(2),
    }
}

/// A search of one ply, without a random third of the cells: a move that looks good, and often is not.
fn exploration_move(engine: &mut Engine, board: &Board, rng: &mut Rng) -> Option<Cell> {
    let banned: CellSet = board.empty_cells().iter().filter(|_| rng.u32(..3) == 0).collect();
    let report =
        engine.search(board, &Request::from(Limits::default().with_depth(1)).with_banned(banned)).ok()?;
    report.win_in().is_none().then(|| report.best_move())
}

/// The stones' middle may lie anywhere, since tournament openings hug the edge.
fn opening(engine: &mut Engine, empty: &Board, recipe: &Recipe, rng: &mut Rng) -> Board {
    let scattered = std::iter::repeat_with(|| {
        Scatter { stones: 2..=8, spread: rng.u32(2..=4), margin: 0 }.on(empty, rng)
    });
    if recipe.is_version_1 {
        let (tries, level) = SHALLOW_OPENING;
        return most_level(scattered.take(tries), (level * f64::from(engine.scale())) as Score, |board| {
            search(engine, board, Limits::default().with_depth(4).into()).score().abs()
        });
    }
    let nodes = engine.limits().nodes.unwrap_or(NODES_WITHOUT_LIMIT);
    let stages = &STAGES[..STAGES.partition_point(|stage| stage.0 / 2 <= nodes)];
    Judge::new(empty.rule(), empty.size(), stages).choose(scattered.take(CANDIDATES))
}
