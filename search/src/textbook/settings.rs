//! The switches of minimax and alpha-beta.

use wuzi_board::MAX_SIZE;
use wuzi_evaluators::{Options, SetupError};

use crate::limits::MAX_HASH_MB;
use crate::{Player, SearcherKind};

/// A width that leaves no candidate out.
pub(super) const FULL_WIDTH: usize = MAX_SIZE * MAX_SIZE;
pub(super) const MINIMAX_DEPTH: u32 = 4;
const ALPHABETA_DEPTH: u32 = 6;
/// Python is a hundred times slower.
const PYTHON_DEPTH: u32 = 2;
const WIDTH: usize = 20;
const HASH_MB: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Settings {
    pub pruning: bool,
    /// Try the chosen candidates best first, and not row by row.
    pub order: bool,
    pub width: usize,
    pub tactics: bool,
    pub kill: bool,
    pub extend: bool,
    pub hash_mb: usize,
    pub seed: Option<u64>,
    /// The depth of a search that is given no limit.
    pub usual_depth: u32,
}

impl Settings {
    pub fn read(player: &Player, options: &mut Options) -> Result<Settings, SetupError> {
        let pruning = player.searcher() != SearcherKind::Minimax;
        options.number("threads", 1..=1)?;
        let (kill, hash_mb) = if pruning {
            let hash_mb = options.number("hash", 0..=MAX_HASH_MB)?.unwrap_or(HASH_MB);
            (options.switch("kill")?.unwrap_or(true), hash_mb)
        } else {
            only_off(options, "kill")?;
            (false, options.number("hash", 0..=0)?.unwrap_or(0))
        };
        let width = options.parsed("width", &format!("1 to {FULL_WIDTH}, or all"), |text| match text {
            "all" => Some(FULL_WIDTH),
            _ => text.parse().ok().filter(|width| (1..=FULL_WIDTH).contains(width)),
        })?;
        Ok(Settings {
            pruning,
            order: options.switch("order")?.unwrap_or(true),
            width: width.unwrap_or(WIDTH),
            tactics: options.switch("tactics")?.unwrap_or(true),
            kill,
            extend: options.switch("extend")?.unwrap_or(false),
            hash_mb,
            seed: options.number("seed", 0..=u64::MAX)?,
            usual_depth: match player.word().script_file() {
                Some(_) => PYTHON_DEPTH,
                None if pruning => ALPHABETA_DEPTH,
                None => MINIMAX_DEPTH,
            },
        })
    }
}

/// For a switch that a player lacks: asking for it to be off is no mistake.
pub(super) fn only_off(options: &mut Options, key: &str) -> Result<(), SetupError> {
    options.parsed(key, "off for this player", |value| (value == "off").then_some(())).map(drop)
}
