//! What varies between attempts. `progress` stores only the seed, so every release must throw the same numbers.

use crate::pieces::Peg;
use crate::recursion::Pegs;

/// The SplitMix64 generator.
pub(super) struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, count: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ (mixed >> 31)) % count as u64) as usize
    }

    pub fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffled<T, Items: AsMut<[T]>>(&mut self, mut items: Items) -> Items {
        let slice = items.as_mut();
        for last in (1..slice.len()).rev() {
            slice.swap(last, self.below(last + 1));
        }
        items
    }

    pub fn pegs(&mut self) -> Pegs {
        self.shuffled([Peg::A, Peg::B, Peg::C])
    }

    pub fn pegs_from_a(&mut self) -> Pegs {
        let [target, spare] = self.shuffled([Peg::B, Peg::C]);
        [Peg::A, target, spare]
    }
}
