//! A named switch for each technique, so that a match can measure its worth.

use wuzi_evaluators::{Options, SetupError};

macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) struct Switches {
            $($(#[$doc])* pub $name: bool,)*
        }

        impl Switches {
            #[cfg(test)]
            pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub(super) fn read(options: &mut Options) -> Result<Switches, SetupError> {
                Ok(Switches { $($name: options.switch(stringify!($name))?.unwrap_or(true),)* })
            }
        }
    };
}

switches! {
    /// Aspiration windows: start each depth with a narrow window around the last score.
    aspiration,
    /// Against an open three or a four-three, try only the defences and one's own fours.
    threats,
    /// Quiescence search: look for a win by continuous fours at the leaves.
    vcf,
    /// Extensions: the forced reply to a four costs no depth, and a defence to a three costs less.
    forced,
    /// Reverse futility pruning: cut a node whose static eval is far above beta. A cutoff's score is moved towards beta.
    futility,
    /// Late move pruning: near the leaves, skip late and unlikely moves.
    movecount,
    /// Late move reductions and internal iterative reduction: search late and unlikely moves less deeply at first.
    reductions,
    /// Scale the margins by how far the evaluator says each score may fall and rise.
    volatility,
    /// The history heuristic and countermoves: order moves by the cutoffs that they made elsewhere.
    history,
    /// A long search that is far ahead asks the solver for a win by threats.
    solver,
}
