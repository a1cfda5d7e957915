use std::path::Path;

use clap::Args;
use wuzi_search::{Player, SearcherKind};

/// A player, flag by flag. Values stay text, so that one place checks flags and `key=value` alike.
#[derive(Args, Clone, Debug, Default, PartialEq)]
#[command(next_help_heading = "Player")]
pub struct PlayerArgs {
    /// An evaluator, a level, or a whole player such as rays:greedy,classes=31
    #[arg(long, visible_alias = "player", value_name = "EVAL")]
    eval: Option<Player>,
    /// Plies to look ahead
    #[arg(long, value_name = "N")]
    depth: Option<String>,
    /// Positions to visit
    #[arg(long, value_name = "N")]
    nodes: Option<String>,
    /// Time for a move, as in 200ms or 2s
    #[arg(long)]
    time: Option<String>,
    #[command(flatten)]
    settings: SettingArgs,
    /// Vary the choice among equal moves, repeatably
    #[arg(long, value_name = "N")]
    seed: Option<String>,
}

/// The player's flags that a match also takes as they are. It has limits and a seed of its own.
#[derive(Args, Clone, Debug, Default, PartialEq)]
pub struct SettingArgs {
    /// A searcher, or a Python file with one
    #[arg(long)]
    search: Option<SearcherKind>,
    /// Forward pruning: moves to try in each position (minimax, alphabeta)
    #[arg(long, value_name = "N")]
    width: Option<String>,
    /// Threads to search with (pvs)
    #[arg(long, value_name = "N")]
    threads: Option<String>,
    /// Size of the transposition table; 0 turns it off
    #[arg(long, value_name = "MB")]
    hash: Option<String>,
    /// Stop early where a threat looks unstoppable (greedy, alphabeta)
    #[arg(long, value_name = "on|off")]
    kill: Option<String>,
    /// Always take a five, and block one
    #[arg(long, value_name = "on|off")]
    tactics: Option<String>,
    /// Quiescence search: go past the depth while a five is threatened (minimax, alphabeta)
    #[arg(long, value_name = "on|off")]
    extend: Option<String>,
    /// Play with these weights, from `wuzi weights` or `wuzi train`
    #[arg(long, value_name = "FILE")]
    weights: Option<String>,
    /// Play the moves of this list of openings or game file, such as a RenLib library, for as long as it has any
    #[arg(long, value_name = "FILE")]
    book: Option<String>,
}

impl SettingArgs {
    /// The player with these flags set.
    pub fn applied_to(&self, player: Player) -> Player {
        let options = [
            ("width", &self.width),
            ("threads", &self.threads),
            ("hash", &self.hash),
            ("kill", &self.kill),
            ("tactics", &self.tactics),
            ("extend", &self.extend),
            ("weights", &self.weights),
            ("book", &self.book),
        ];
        with_options(self.search.iter().cloned().fold(player, Player::with_searcher), &options)
    }
}

/// The player with those of these flags that are given.
pub fn with_options(player: Player, options: &[(&str, &Option<String>)]) -> Player {
    let given = options.iter().filter_map(|&(key, value)| Some((key, value.as_ref()?)));
    given.fold(player, |player, (key, value)| player.with_option(key, value))
}

impl PlayerArgs {
    /// The player that the flags describe. With none named, the strongest.
    pub fn player(&self) -> Player {
        self.applied_to(Player::default())
    }

    /// Whether `--eval` is given.
    pub fn names_evaluator(&self) -> bool {
        self.eval.is_some()
    }

    /// Takes `--seed` out, for a command that hands it on by itself.
    pub fn take_seed(&mut self) -> anyhow::Result<Option<u64>> {
        let mut options = wuzi_evaluators::Options::default();
        if let Some(seed) = self.seed.take() {
            options.set("seed", seed);
        }
        Ok(options.number("seed", 0..=u64::MAX)?)
    }

    /// Like [`player`](Self::player), with `default` in place of a missing `--eval`.
    pub fn applied_to(&self, default: Player) -> Player {
        let options =
            [("depth", &self.depth), ("nodes", &self.nodes), ("time", &self.time), ("seed", &self.seed)];
        self.settings.applied_to(with_options(self.eval.clone().unwrap_or(default), &options))
    }
}

/// The player with `--weights`, if that is given.
pub fn with_weights(player: Player, file: Option<&Path>) -> Player {
    file.into_iter().fold(player, |player, file| player.with_option("weights", file.display()))
}

/// An EVAL, for a command that does not search.
pub fn evaluator(word: &str) -> anyhow::Result<Player> {
    let player: Player = word.parse()?;
    anyhow::ensure!(player.searcher().is_none(), "this command does not search, so name the evaluator alone");
    anyhow::ensure!(player.names_evaluator(), "name an evaluator, such as points");
    Ok(player)
}
