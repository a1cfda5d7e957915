//! A named switch for each technique, so that a match can measure its worth.

use wuzi_evaluators::{Options, SetupError};

macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident: $default:literal,)*) => {
        #[derive(Clone, Copy, Debug)]
        pub(super) struct Switches {
            $($(#[$doc])* pub $name: bool,)*
            pub t: [i32; 40],
        }

        impl Switches {
            #[cfg(test)]
            pub(super) const NAMES: &[&str] = &[$(stringify!($name)),*];

            pub(super) fn read(options: &mut Options) -> Result<Switches, SetupError> {
                let mut t = [0; 40];
                for (i, t) in t.iter_mut().enumerate() { *t = options.number(&format!("t{i}"), -99999..=99999)?.unwrap_or(0); }
                Ok(Switches { t, $($name: options.switch(stringify!($name))?.unwrap_or($default),)* })
            }
        }
    };
}

switches! {
    /// Start each depth with a narrow window around the last score.
    aspiration: true,
    /// Against an open three or a four-three, try only the defences and one's own fours.
    threats: true,
    /// Look for a win by continuous fours at the leaves.
    vcf: true,
    /// The forced reply to a four costs no depth.
    forced: true,
    /// Cut a node whose static score is far above beta.
    futility: true,
    /// Drop to the leaf search when the static score is far below alpha.
    razoring: true,
    /// Near the leaves, skip late and unlikely moves.
    movecount: true,
    /// Search late and unlikely moves less deeply at first.
    reductions: true,
    /// Search a move more deeply when no other comes close.
    singular: true,
    /// Order moves by the cutoffs that they made elsewhere.
    history: true,
    null: false,
}
