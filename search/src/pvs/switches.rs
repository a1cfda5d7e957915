//! A named switch for each technique, so that a match can measure its worth.

use wuzi_evaluators::{Options, SetupError};

/// These techniques win no match, so they are not done. Players that name their switches still work.
const WITHOUT_EFFECT: [&str; 2] = ["razoring", "singular"];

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
                for name in WITHOUT_EFFECT {
                    options.switch(name)?;
                }
                Ok(Switches { $($name: options.switch(stringify!($name))?.unwrap_or(true),)* })
            }
        }
    };
}

switches! {
    /// Start each depth with a narrow window around the last score.
    aspiration,
    /// Against an open three or a four-three, try only the defences and one's own fours.
    threats,
    /// Look for a win by continuous fours at the leaves.
    vcf,
    /// The forced reply to a four costs no depth, and a defence to a three costs less.
    forced,
    /// Cut a node whose static score is far above beta.
    futility,
    /// Near the leaves, skip late and unlikely moves.
    movecount,
    /// Search late and unlikely moves less deeply at first.
    reductions,
    /// Heed the evaluator's word on how far each score may fall and rise.
    volatility,
    /// Order moves by the cutoffs that they made elsewhere.
    history,
    /// A long search that is far ahead asks the solver for a win by threats.
    solver,
}
