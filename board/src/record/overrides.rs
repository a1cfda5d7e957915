use super::Record;
use crate::text::Encoding;
use crate::{DEFAULT_SIZE, Rule, say};

/// What the caller knows better than the file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Overrides {
    pub(super) size: Option<usize>,
    pub(super) rule: Option<Rule>,
    pub(super) encoding: Option<Encoding>,
    /// For a file that states no size.
    pub(super) default_size: Option<usize>,
}

impl Overrides {
    /// Whichever of these is given wins over the file's word.
    pub fn new(size: Option<usize>, rule: Option<Rule>) -> Overrides {
        Overrides { size, rule, encoding: None, default_size: None }
    }

    /// Names the file's encoding too, if one is given.
    pub fn with_encoding(self, encoding: impl Into<Option<Encoding>>) -> Overrides {
        Overrides { encoding: encoding.into(), ..self }
    }

    /// An empty record for a file that states no size: the smaller of the usual two that holds its moves.
    pub(super) fn unsized_record(self, widths_needed: impl Iterator<Item = usize>) -> Record {
        const LARGE: usize = 20;
        let fitting = widths_needed.filter(|&width| width <= LARGE).max().unwrap_or(0);
        let size = self.size.or(self.default_size).unwrap_or(if fitting > DEFAULT_SIZE {
            LARGE
        } else {
            DEFAULT_SIZE
        });
        Record::blank(size, self.rule)
    }

    pub(super) fn admit_guessed_size(self, record: &mut Record) {
        if self.size.or(self.default_size).is_none() {
            record.warn(say!("no board size is stated, so {size}x{size} is assumed", size = record.size));
        }
    }
}
