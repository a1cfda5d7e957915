/// A linear congruential generator. Links and sheets name only its seed, so it must never change.
pub(super) struct Dice(u32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice((seed ^ (seed >> 7)).wrapping_mul(0x9e37_79b1))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        ((u64::from(self.0) * limit as u64) >> 32) as usize
    }

    /// Takes one item out.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> T {
        items.remove(self.below(items.len()))
    }
}
