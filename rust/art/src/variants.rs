//! The arrays that the enums here offer as `ALL`, filled from what `strum` derives.

use strum::{VariantArray, VariantNames};

/// Every variant, in order.
pub const fn all<T: VariantArray + Copy, const COUNT: usize>() -> [T; COUNT] {
    *T::VARIANTS.first_chunk().expect("there are this many")
}

/// Every variant with its name, in order.
pub const fn named<T: VariantArray + VariantNames + Copy, const COUNT: usize>()
-> [(&'static str, T); COUNT] {
    let (names, variants) = (<T as VariantNames>::VARIANTS, all::<T, COUNT>());
    let (mut pairs, mut index) = ([(names[0], variants[0]); COUNT], 1);
    while index < COUNT {
        pairs[index] = (names[index], variants[index]);
        index += 1;
    }
    pairs
}
