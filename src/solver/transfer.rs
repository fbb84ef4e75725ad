use crate::pieces::{Disk, DiskSet, Move, Peg};
use crate::puzzle::Position;

/// A tower move that is under way: one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify))]
pub struct Call {
    /// How many disks it moves.
    pub disks: u8,
    /// The peg that they leave.
    pub from: Peg,
    /// The peg that they end on.
    pub to: Peg,
}

/// Some pegs, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PegSet(u8);

impl PegSet {
    pub const EMPTY: Self = Self(0);

    pub fn first(count: u8) -> Self {
        Self(u8::MAX >> (8 - count))
    }

    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub fn without(self, peg: Peg) -> Self {
        Self(self.0 & !(1 << peg.0))
    }

    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn iter(self) -> impl Iterator<Item = Peg> {
        (0..8).filter(move |index| self.0 >> index & 1 == 1).map(Peg)
    }
}

/// Some disks going from one peg to another: a single move, or a tower move that splits into smaller transfers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Transfer {
    pub disks: DiskSet,
    pub from: Peg,
    pub to: Peg,
    /// The pegs that a tower move may use, `from` and `to` among them. Empty for a single move.
    pub pegs: PegSet,
}

impl Transfer {
    #[inline]
    pub fn single(disk: Disk, from: Peg, to: Peg) -> Self {
        Self { disks: DiskSet::only(disk), from, to, pegs: PegSet::EMPTY }
    }

    pub fn whole_tower(position: &Position, from: Peg, to: Peg) -> Self {
        Self { disks: position.stack(from), from, to, pegs: PegSet::first(position.peg_count()) }
    }

    #[inline]
    pub fn is_tower(&self) -> bool {
        self.pegs != PegSet::EMPTY
    }

    /// The move of the largest disk from `from` to `to`: for a single move, the move itself.
    #[inline]
    pub fn as_move(&self) -> Move {
        Move { disk: self.disks.bottom().unwrap_or(Disk(1)), from: self.from, to: self.to }
    }

    pub fn as_call(&self) -> Call {
        Call { disks: self.disks.len(), from: self.from, to: self.to }
    }

    pub fn spares(&self) -> PegSet {
        self.pegs.without(self.from).without(self.to)
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }

    pub fn apply_to(&self, position: &mut Position) {
        position.shift(self.disks, self.from, self.to);
    }
}
