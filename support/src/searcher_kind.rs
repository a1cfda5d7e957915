use std::fmt;
use std::str::FromStr;

use wuzi_board::text::excerpt;

use crate::SetupError;

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SearcherKind {
    /// The best-scored move, one ply deep.
    Greedy,
    /// Negamax without pruning.
    Minimax,
    /// Negamax with alpha-beta pruning.
    AlphaBeta,
    /// The tournament searcher.
    Pvs,
}

impl SearcherKind {
    /// Every searcher, simplest first.
    pub const ALL: &[SearcherKind] =
        &[SearcherKind::Greedy, SearcherKind::Minimax, SearcherKind::AlphaBeta, SearcherKind::Pvs];

    /// The name in commands.
    pub const fn name(self) -> &'static str {
        match self {
            SearcherKind::Greedy => "greedy",
            SearcherKind::Minimax => "minimax",
            SearcherKind::AlphaBeta => "alphabeta",
            SearcherKind::Pvs => "pvs",
        }
    }
}

impl fmt::Display for SearcherKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for SearcherKind {
    type Err = SetupError;

    fn from_str(name: &str) -> Result<SearcherKind, SetupError> {
        let all = SearcherKind::ALL.iter().copied();
        all.clone().find(|kind| kind.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            let known = all.map(|kind| kind.to_string()).collect();
            SetupError::UnknownName { kind: "searcher", name: excerpt(name), known }
        })
    }
}
