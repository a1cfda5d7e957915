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
    window = 37,

    /// A node's depth is raised by this for each factor of e by which its risk is above the usual...
    interest_risk = 35,
    /// ...and by this for each in its promise...
    interest_promise = 35,
    /// ...less this for each logarithm of odds that the static eval lacks to alpha, off the principal variation.
    interest_shortfall = 50,
    /// So many times that change counts in deciding whether the static eval stands.
    horizon_weight = 440,

    /// Reverse futility pruning: a node is cut if its static eval lies above beta by this much for each ply of depth...
    futility_per_ply = 106,
    /// ...and this...
    futility_base = -20,
    /// ...less this, if the score is improving...
    futility_improving = 19,
    /// ...and more by this, if the opponent has a threat. All that is stretched by the position's risk.
    futility_threatened = 155,

    /// Late move pruning: so many moves are tried before the rest are skipped...
    moves_base = 330,
    /// ...and so many for each ply...
    moves_per_ply = 375,
    /// ...and so many more for each ply, if the score is improving.
    moves_improving = 77,
    /// A move may score this far below the best and still be tried...
    gap_base = 1070,
    /// ...and this for each ply...
    gap_per_ply = 104,
    /// ...less this for each logarithm of odds that the static eval lacks to alpha.
    gap_per_deficit = 84,
    /// The principal variation skips moves as if it were this much deeper.
    pv_grace = 850,

    /// Late move reductions: a move is reduced by this, times the logarithms of the depth and of its rank...
    reduce_late = 42,
    /// ...and by this for each logarithm of odds that it scores below the best...
    reduce_unlikely = 114,
    /// ...and by this much more of that for each doubling of the depth...
    reduce_unlikely_deep = 15,
    /// ...and by this for each logarithm of odds that the static eval lacks to alpha...
    reduce_deficit = 57,
    /// ...and by this where a refutation is expected...
    reduce_cut = 190,
    /// ...and by this unless the score is improving...
    reduce_stagnant = 50,
    /// ...and by this once another move has raised alpha...
    reduce_outdone = 125,
    /// ...and by this if it is far from both of the last two moves...
    reduce_aloof = 135,
    /// ...and by this if it is a four.
    reduce_four = 55,
    /// It is spared this on the principal variation...
    spare_pv = 297,
    /// ...and this where that has once passed...
    spare_former_pv = 98,
    /// ...and this if it makes an open three...
    spare_three = 60,
    /// ...and this if the opponent has a threat.
    spare_threatened = 43,
    /// A reduced move that beats all before it by this much is searched again a ply deeper.
    surprise = 184,

    /// Internal iterative reduction: from this depth on, a node that has no hash move is searched less deeply.
    unguided_depth = 1129,
    /// By this much.
    reduce_unguided = 209,
    /// Added to a defence against an open three: with so few moves to choose from, the line is cheap.
    extend_defence = 77,
    /// Added to the best-scored move for each logarithm of odds by which it leads the next.
    extend_clear = 33,

    /// How much a cell's record of cutoffs counts in the order of moves.
    history_weight = 32,
    /// What the countermove gains in that order for having last refuted the move just played.
    counter_bonus = 97,
    /// The history bonus: a cutoff adds this to its move's history...
    reward_base = 72,
    /// ...and this for each ply.
    reward_per_ply = 144,
    /// The malus: each move tried before it loses this share of that.
    blame = 384,
    /// Correction history: the share of a static eval's usual error after the same move that is added to it.
    correction_weight = 100,
}

fn key_of(name: &str) -> String {
    name.replace('_', "-")
}

/// Only a margin that is given is asked for, which keeps them all out of the list in an error.
fn read(options: &mut Options, name: &str) -> Result<Option<i32>, SetupError> {
    let key = key_of(name);
    if options.peek(&key).is_some() { options.number(&key, -LIMIT..=LIMIT) } else { Ok(None) }
}
