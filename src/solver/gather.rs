//! A way between any two positions on four or more pegs, for puzzles too large to search. It may not be the shortest.
//!
//! It gathers the start into one tower in the manner of Frame–Stewart, does the same for the goal, and runs the second
//! half backwards. Links never count these moves, so this plan is free to improve.

use super::method::frame_stewart;
use super::transfer::PegSet;
use super::{Method, Transfer};
use crate::pieces::{DiskSet, Peg};
use crate::puzzle::Position;

/// How many levels of the recursion try every parking peg; deeper ones take the likeliest.
const LEVELS_COMPARED: u8 = 1;

pub(super) fn transfers(start: &Position, goal: &Position) -> Vec<Transfer> {
    let disks = DiskSet::first(start.largest_difference(goal).map_or(0, |disk| disk.0));
    let pegs = PegSet::first(start.peg_count());
    let by_way_of = |meeting: Peg| {
        let (mut there, mut back) = (Builder::at(start), Builder::at(goal));
        there.gather(disks, meeting, pegs, LEVELS_COMPARED);
        back.gather(disks, meeting, pegs, LEVELS_COMPARED);
        back.transfers.iter().rev().for_each(|transfer| there.push(transfer.reversed()));
        there
    };
    // Meeting on one of the largest disk's own pegs moves that disk only once.
    let Some(largest) = disks.bottom() else { return Vec::new() };
    by_way_of(goal.peg_of(largest)).or_shorter(by_way_of(start.peg_of(largest))).transfers
}

#[derive(Clone)]
struct Builder {
    position: Position,
    transfers: Vec<Transfer>,
}

impl Builder {
    fn at(position: &Position) -> Self {
        Self { position: *position, transfers: Vec::new() }
    }

    fn or_shorter(self, other: Self) -> Self {
        let len =
            |builder: &Self| builder.transfers.iter().map(|transfer| Method::FrameStewart.len(transfer)).sum::<u128>();
        if len(&other) < len(&self) { other } else { self }
    }

    /// Two tower moves of the same disks in a row become one, or none.
    fn push(&mut self, mut transfer: Transfer) {
        transfer.apply_to(&mut self.position);
        if let Some(last) = self.transfers.pop_if(|last| last.disks == transfer.disks) {
            transfer = Transfer { from: last.from, pegs: last.pegs.union(transfer.pegs), ..transfer };
        }
        if transfer.from != transfer.to {
            self.transfers.push(transfer);
        }
    }

    /// Stacks `disks` on `target`, using only `pegs`. The disks lie on those pegs, under no other disk.
    fn gather(&mut self, mut disks: DiskSet, target: Peg, pegs: PegSet, levels_compared: u8) {
        while let Some(settled) = disks.bottom().filter(|&disk| self.position.stack(target).contains(disk)) {
            disks = disks - DiskSet::only(settled);
        }
        if disks.is_empty() {
            return;
        }
        if let Some(from) = self.position.peg_holding(disks) {
            return self.push(Transfer { disks, from, to: target, pegs });
        }
        let small = disks.smallest(frame_stewart(disks.len(), pegs.len()).parked);
        let large = disks - small;
        if levels_compared == 0 || pegs.len() == 3 {
            let park = self.likeliest_park(small, large, target, pegs);
            return self.gather_by(park, small, large, target, pegs, 0);
        }
        let before = self.clone();
        for (index, park) in pegs.iter().enumerate() {
            let mut trial = before.clone();
            trial.gather_by(park, small, large, target, pegs, levels_compared - 1);
            *self = if index == 0 { trial } else { trial.or_shorter(self.clone()) };
        }
    }

    /// Best of all is a peg that buries no large disk; failing that, the one that buries most, as those sit out a round.
    fn likeliest_park(&self, small: DiskSet, large: DiskSet, target: Peg, pegs: PegSet) -> Peg {
        let merit = |&peg: &Peg| {
            let stack = self.position.stack(peg);
            let is_clear = peg != target && (stack & large).is_empty();
            (is_clear, (stack & large).len(), (stack & small).bottom())
        };
        pegs.iter().max_by_key(merit).unwrap_or(target)
    }

    fn gather_by(&mut self, mut park: Peg, small: DiskSet, large: DiskSet, target: Peg, pegs: PegSet, levels: u8) {
        self.gather(small, park, pegs, levels);
        let buried = large & self.position.stack(park);
        if park == target || !buried.is_empty() {
            // Merge the large disks that are in reach, which clears another peg to park on.
            let in_reach = large - buried;
            let merged_on = in_reach.bottom().map_or(target, |disk| self.position.peg_of(disk));
            self.gather(in_reach, merged_on, pegs.without(park), levels);
            park = pegs.without(park).without(merged_on).without(target).iter().next().unwrap_or(park);
            self.gather(small, park, pegs, 0);
        }
        self.gather(large, target, pegs.without(park), levels);
        self.gather(small, target, pegs, 0);
    }
}
