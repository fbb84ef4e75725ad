use std::ops::{BitAnd, BitOr, Sub};

use super::Disk;

/// Some disks, a bit each. On a peg they can lie in only one order, so a set is also a stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct DiskSet(u64);

impl DiskSet {
    pub const EMPTY: Self = Self(0);

    /// Disks 1 to `count`.
    pub fn first(count: u8) -> Self {
        Self(u64::MAX.checked_shr(64 - u32::from(count)).unwrap_or(0))
    }

    #[inline]
    pub fn only(disk: Disk) -> Self {
        Self(1 << (disk.0 - 1))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    pub fn contains(self, disk: Disk) -> bool {
        !(self & Self::only(disk)).is_empty()
    }

    /// The smallest disk.
    #[inline]
    pub fn top(self) -> Option<Disk> {
        (!self.is_empty()).then(|| Disk(self.0.trailing_zeros() as u8 + 1))
    }

    /// The largest disk.
    #[inline]
    pub fn bottom(self) -> Option<Disk> {
        (!self.is_empty()).then(|| Disk(64 - self.0.leading_zeros() as u8))
    }

    /// The `count` smallest disks of the set.
    pub fn smallest(self, count: u8) -> Self {
        let rest = (0..count).fold(self.0, |bits, _| bits & bits.wrapping_sub(1));
        Self(self.0 ^ rest)
    }

    pub fn bottom_to_top(mut self) -> impl Iterator<Item = Disk> {
        std::iter::from_fn(move || {
            let disk = self.bottom()?;
            self = self - Self::only(disk);
            Some(disk)
        })
    }
}

impl BitAnd for DiskSet {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for DiskSet {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for DiskSet {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
