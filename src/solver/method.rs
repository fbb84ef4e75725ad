//! How a tower move splits into smaller transfers, and how many moves it takes.
//!
//! Saved links count moves of these plans, so no choice made here may ever change.

use std::ops::Deref;
use std::sync::LazyLock;

use super::Transfer;
use crate::pieces::{DiskSet, MAX_DISKS, MAX_PEGS, Peg, Rules};

/// The recursion that moves a tower.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// The largest disk goes straight where the rules allow it, and otherwise by way of the spare peg.
    ThreePegs(Rules),
    /// Park the smallest disks, move the rest with one peg fewer, and fetch the parked ones.
    FrameStewart,
}

/// The transfers of one tower move, in order. Towers of no disks are among them, as they are calls in a listing.
pub(crate) struct Split {
    transfers: [Transfer; 5],
    len: usize,
}

impl Deref for Split {
    type Target = [Transfer];

    #[inline]
    fn deref(&self) -> &[Transfer] {
        &self.transfers[..self.len]
    }
}

impl Method {
    /// How many moves the transfer takes.
    pub fn len(self, transfer: &Transfer) -> u128 {
        match self {
            _ if !transfer.is_tower() => 1,
            Self::ThreePegs(rules) => three_peg_len(rules, transfer.disks.len(), transfer.from, transfer.to),
            Self::FrameStewart => frame_stewart(transfer.disks.len(), transfer.pegs.len()).moves.into(),
        }
    }

    pub fn split(self, tower: &Transfer) -> Split {
        let &Transfer { disks, from, to, pegs } = tower;
        let three = |first, second, third| Split { transfers: [first, second, third, *tower, *tower], len: 3 };
        let Some(largest) = disks.bottom() else { return Split { transfers: [*tower; 5], len: 0 } };
        match self {
            Self::ThreePegs(rules) => {
                let spare = from.third(to);
                let smaller = |from, to| Transfer { disks: disks - DiskSet::only(largest), from, to, pegs };
                let single = |from, to| Transfer::single(largest, from, to);
                if rules.allows(from, to) {
                    return three(smaller(from, spare), single(from, to), smaller(spare, to));
                }
                let across = smaller(from, to);
                Split { transfers: [across, single(from, spare), smaller(to, from), single(spare, to), across], len: 5 }
            }
            Self::FrameStewart if disks.len() == 1 => {
                Split { transfers: [Transfer::single(largest, from, to); 5], len: 1 }
            }
            Self::FrameStewart => {
                let parked = disks.smallest(frame_stewart(disks.len(), pegs.len()).parked);
                let park = tower.spares().iter().next().unwrap_or(to);
                three(
                    Transfer { disks: parked, from, to: park, pegs },
                    Transfer { disks: disks - parked, from, to, pegs: pegs.without(park) },
                    Transfer { disks: parked, from: park, to, pegs },
                )
            }
        }
    }
}

const DISK_COUNTS: usize = MAX_DISKS as usize + 1;

pub(super) fn three_peg_len(rules: Rules, disks: u8, from: Peg, to: Peg) -> u128 {
    static LENGTHS: LazyLock<Vec<[[u128; 3]; 3]>> = LazyLock::new(|| {
        let mut table = Vec::with_capacity(Rules::ALL.len() * DISK_COUNTS);
        for rules in Rules::ALL {
            let mut row = [[0; 3]; 3];
            for _ in 0..DISK_COUNTS {
                table.push(row);
                let smaller = row;
                for (a, b) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
                    let c = 3 - a - b;
                    row[a][b] = if rules.allows(Peg(a as u8), Peg(b as u8)) {
                        smaller[a][c] + 1 + smaller[c][b]
                    } else {
                        2 * smaller[a][b] + 2 + smaller[b][a]
                    };
                }
            }
        }
        table
    });
    LENGTHS[rules as usize * DISK_COUNTS + usize::from(disks)][from.index()][to.index()]
}

#[derive(Clone, Copy)]
pub(super) struct BestSplit {
    pub moves: u64,
    /// The fewest disks to park that give `moves`.
    pub parked: u8,
}

pub(super) fn frame_stewart(disks: u8, pegs: u8) -> BestSplit {
    static SPLITS: LazyLock<Vec<BestSplit>> = LazyLock::new(|| {
        let mut table: Vec<BestSplit> = Vec::new();
        for pegs in 0..=usize::from(MAX_PEGS) {
            for disks in 0..DISK_COUNTS {
                // With no spare peg only one disk can move; `u64::MAX` keeps the rest from being chosen.
                let mut best = BestSplit { moves: if disks <= 1 { disks as u64 } else { u64::MAX }, parked: 0 };
                for parked in (1..disks).rev().filter(|_| pegs >= 3) {
                    let aside = table[pegs * DISK_COUNTS + parked].moves;
                    let across = table[(pegs - 1) * DISK_COUNTS + disks - parked].moves;
                    let moves = aside.checked_mul(2).and_then(|both| both.checked_add(across));
                    if let Some(moves) = moves.filter(|&moves| moves <= best.moves) {
                        best = BestSplit { moves, parked: parked as u8 };
                    }
                }
                table.push(best);
            }
        }
        table
    });
    SPLITS[usize::from(pegs) * DISK_COUNTS + usize::from(disks)]
}
