//! The switches of minimax and alpha-beta.

use wuzi_board::MAX_SIZE;
use wuzi_evaluators::{Options, SetupError};

use crate::limits::MAX_HASH_MB;

/// A width that leaves no candidate out.
pub(super) const FULL_WIDTH: usize = MAX_SIZE * MAX_SIZE;
const WIDTH: usize = 20;
const HASH_MB: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub pruning: bool,
    /// Try the chosen candidates best first, and not row by row.
    pub order: bool,
    /// Forward pruning: only so many of the best-scored moves are tried.
    pub width: usize,
    pub tactics: bool,
    pub kill: bool,
    /// Quiescence search: go on past the horizon while a five is threatened.
    pub extend: bool,
    pub hash_mb: usize,
    pub seed: Option<u64>,
}

impl Settings {
    /// Those that only choose and order the candidates, and so suit a search that wuzi did not write.
    pub fn for_any_search(options: &mut Options) -> Result<Settings, SetupError> {
        only_off(options, "extend")?;
        Settings::read(options, false)
    }

    pub fn read(options: &mut Options, pruning: bool) -> Result<Settings, SetupError> {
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
        })
    }
}

/// For a switch that a player lacks: asking for it to be off is no mistake.
pub(super) fn only_off(options: &mut Options, key: &str) -> Result<(), SetupError> {
    options.parsed(key, "off for this player", |value| (value == "off").then_some(())).map(drop)
}
