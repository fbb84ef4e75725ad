//! The smallest vocabulary: disks, pegs, moves and rules.

mod disk_set;
mod illegal;
mod labels;
mod rules;

pub(crate) use disk_set::DiskSet;
pub(crate) use illegal::Illegal;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use illegal::RefusedMove;
pub(crate) use labels::Labels;
pub use rules::Rules;

use std::fmt::{self, Write};

pub(crate) const MAX_DISKS: u8 = 64;
pub(crate) const MIN_PEGS: u8 = 3;
pub(crate) const MAX_PEGS: u8 = 8;

/// A disk, counted from 1, the smallest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify))]
pub struct Disk(pub(crate) u8);

impl Disk {
    /// From 1 to 64.
    pub fn number(self) -> u8 {
        self.0
    }

    /// As spreadsheet columns are named: A to Z, then AA.
    fn letters(self) -> impl Iterator<Item = char> {
        let (round, last) = ((self.0 - 1) / 26, (self.0 - 1) % 26);
        round.checked_sub(1).into_iter().chain([last]).map(|index| char::from(b'A' + index))
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A peg. Code counts pegs from 0; people see A, B, C.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(test, derive(serde::Deserialize))]
pub struct Peg(pub(crate) u8);

impl Peg {
    /// The first peg.
    pub const A: Self = Self(0);
    /// The second peg.
    pub const B: Self = Self(1);
    /// The third peg.
    pub const C: Self = Self(2);

    /// The peg with this index, from 0 to 7.
    pub fn new(index: usize) -> Option<Self> {
        (index < MAX_PEGS.into()).then_some(Self(index as u8))
    }

    /// From 0 to 7.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub(crate) fn from_letter(letter: u8) -> Option<Self> {
        Self::new(letter.to_ascii_uppercase().checked_sub(b'A')?.into())
    }

    pub(crate) fn letter(self) -> char {
        char::from(b'A' + self.0)
    }

    /// On three pegs, the one that is neither of two different pegs.
    pub(crate) fn third(self, other: Self) -> Self {
        Self(3 - self.0 - other.0)
    }

    /// For a tower that starts here: the last peg, or the first if this is the last.
    pub(crate) fn usual_goal(self, pegs: u8) -> Self {
        if self.0 + 1 == pegs { Self::A } else { Self(pegs - 1) }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// One disk going from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify))]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The peg that it leaves.
    pub from: Peg,
    /// The peg that it lands on.
    pub to: Peg,
}

impl Move {
    pub(crate) fn reversed(self) -> Self {
        Self { disk: self.disk, from: self.to, to: self.from }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move disk {} from {} to {}", self.disk, self.from, self.to)
    }
}
