//! Every number that shapes the search, each an option of its own, so that `wuzi tune --margins` can fit them.
//!
//! All are in 256ths: of a ply, of a move, or of a logarithm of odds.

use wuzi_evaluators::{Options, SetupError};

/// No margin lies further from zero, so that no product of margins overflows.
const LIMIT: i32 = 8192;

macro_rules! margins {
    ($($(#[$doc:meta])* $name:ident = $default:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) struct Margins {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Margins {
            pub(super) fn read(options: &mut Options) -> Result<Margins, SetupError> {
                Ok(Margins { $($name: read(options, stringify!($name))?.unwrap_or($default),)* })
            }
        }

        /// Each margin's option and default.
        pub(super) fn defaults() -> Vec<(String, i32)> {
            vec![$((key_of(stringify!($name)), $default)),*]
        }
    };
}

margins! {
    /// Half the width of the first window at the root.
    window = 46,
    /// Each time that the root fails high, it is searched this much less deeply.
    reduce_fail_high = 130,

    /// A node's depth is raised by this for each factor of e by which its risk is above the usual...
    interest_risk = 60,
    /// ...and by this for each in its promise...
    interest_promise = 50,
    /// ...and by this if the opponent has a threat...
    interest_threatened = 40,
    /// ...less this for each logarithm of odds that the static eval lacks to alpha, off the principal variation...
    interest_shortfall = 60,
    /// ...and this for each by which it lies above.
    interest_lead = 35,
    /// So many times that change counts in deciding whether the static eval stands.
    horizon_weight = 397,

    /// Reverse futility pruning: a node is cut if its static eval lies above beta by this much for each ply of depth...
    futility_per_ply = 98,
    /// ...and this...
    futility_base = 0,
    /// ...less this, if the score is improving...
    futility_improving = 5,
    /// ...and more by this, if the opponent has a threat. All that is stretched by the position's risk.
    futility_threatened = 191,
    /// If an earlier search has confirmed the score, this share of its depth is taken off the node's.
    futility_confirmed = 138,
    /// A cutoff by the static eval gives up this share of its lead over beta, which no search has tested...
    blend_static = 68,
    /// ...and one by a search this share, or less the deeper that was.
    blend_searched = 60,

    /// Late move pruning: so many moves are tried before the rest are skipped...
    moves_base = 540,
    /// ...and so many for each ply...
    moves_per_ply = 402,
    /// ...and so many more for each ply, if the score is improving...
    moves_improving = 77,
    /// ...less so many if the opponent has a threat...
    moves_threatened = 361,
    /// ...and so many for each logarithm of odds that the static eval lacks to alpha.
    moves_per_deficit = 133,
    /// A move may score this far below the best and still be tried...
    gap_base = 996,
    /// ...and this for each ply...
    gap_per_ply = 175,
    /// ...less this for each logarithm of odds that the static eval lacks to alpha.
    gap_per_deficit = 120,
    /// The principal variation skips moves as if it were this much deeper.
    pv_grace = 820,

    /// Late move reductions: a move is reduced by this, times the logarithms of the depth and of its rank...
    reduce_late = 41,
    /// ...and by this for each logarithm of odds that it scores below the best...
    reduce_unlikely = 109,
    /// ...and by this much more of that for each doubling of the depth...
    reduce_unlikely_deep = 14,
    /// ...and by this for each logarithm of odds that the static eval lacks to alpha...
    reduce_deficit = 52,
    /// ...and by this where a refutation is expected...
    reduce_cut = 140,
    /// ...and by this unless the score is improving...
    reduce_stagnant = 44,
    /// ...and by this once another move has raised alpha...
    reduce_outdone = 190,
    /// ...and by this if it is far from both of the last two moves...
    reduce_aloof = 189,
    /// ...and by this if it is a four.
    reduce_four = 126,
    /// It is spared this on the principal variation...
    spare_pv = 374,
    /// ...and this where that has once passed...
    spare_former_pv = 176,
    /// ...and this if it makes an open three...
    spare_three = -12,
    /// ...and this if the opponent has a threat.
    spare_threatened = 44,
    /// A reduced move that beats all before it by this much is searched again a ply deeper.
    surprise = 266,
    /// One that beats them by less than a quarter of that is searched again this much less deeply.
    reduce_narrow = 135,

    /// Internal iterative reduction: from this depth on, a node that has no hash move is searched less deeply.
    unguided_depth = 1148,
    /// By this much.
    reduce_unguided = 111,
    /// Added to a defence against an open three: with so few moves to choose from, the line is cheap.
    extend_defence = 50,
    /// Added to the best-scored move for each logarithm of odds by which it leads the next.
    extend_clear = 34,

    /// How much a cell's record of cutoffs counts in the order of moves.
    history_weight = 26,
    /// What the countermove gains in that order for having last refuted the move just played.
    counter_bonus = 137,
    /// The history bonus: a cutoff adds this to its move's history...
    reward_base = 72,
    /// ...and this for each ply.
    reward_per_ply = 100,
    /// The malus: each move tried before it loses this share of that.
    blame = 402,
    /// Correction history: the share of a static eval's usual error after the same move that is added to it.
    correction_weight = 131,
    /// This is added too, since within a search the side to move does better than its static eval says.
    tempo = 46,
}

fn key_of(name: &str) -> String {
    name.replace('_', "-")
}

/// Only a margin that is given is asked for, which keeps them all out of the list in an error.
fn read(options: &mut Options, name: &str) -> Result<Option<i32>, SetupError> {
    let key = key_of(name);
    if options.peek(&key).is_some() { options.number(&key, -LIMIT..=LIMIT) } else { Ok(None) }
}
