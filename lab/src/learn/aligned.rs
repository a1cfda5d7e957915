//! Numbers that begin on a cache line, so that no vector of them straddles two.

use std::ops::{Deref, DerefMut};

const CACHE_LINE: usize = 64;

pub(super) struct Aligned {
    padded: Vec<f32>,
    start: usize,
}

impl Aligned {
    pub(super) fn zeros(len: usize) -> Aligned {
        let mut padded = vec![0.0; len + CACHE_LINE / size_of::<f32>()];
        let start = padded.as_ptr().align_offset(CACHE_LINE);
        padded.truncate(start + len);
        Aligned { padded, start }
    }

    pub(super) fn copy_of(numbers: &[f32]) -> Aligned {
        let mut copy = Aligned::zeros(numbers.len());
        copy.copy_from_slice(numbers);
        copy
    }
}

impl Deref for Aligned {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.padded[self.start..]
    }
}

impl DerefMut for Aligned {
    fn deref_mut(&mut self) -> &mut [f32] {
        &mut self.padded[self.start..]
    }
}
