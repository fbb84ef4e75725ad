//! Exact distances on four or more pegs, by breadth-first search from the goal. No formula is known.

use std::sync::Arc;

use crate::pieces::{DiskSet, MAX_PEGS, Move, Rules};
use crate::puzzle::Position;

const MOST_POSITIONS: u32 = 1 << 20;
const UNSEEN: u8 = u8::MAX;

pub(super) fn can_search(goal: &Position) -> bool {
    position_count(goal).is_some_and(|count| count <= MOST_POSITIONS)
}

fn position_count(goal: &Position) -> Option<u32> {
    u32::from(goal.peg_count()).checked_pow(goal.disk_count().into())
}

/// The distance of every position, indexed by its disks' pegs as digits, the smallest disk lowest.
pub(super) struct Distances {
    goal: Position,
    table: Vec<u8>,
}

impl Distances {
    pub fn search(goal: &Position) -> Self {
        let pegs = u32::from(goal.peg_count());
        let mut table = vec![UNSEEN; position_count(goal).unwrap_or(0) as usize];
        let mut frontier = vec![index_of(goal)];
        table[frontier[0] as usize] = 0;
        let mut distance = 0;
        while !frontier.is_empty() {
            distance += 1;
            for index in std::mem::take(&mut frontier) {
                // From the smallest disk up: a disk can move if its peg is still open, and to any other open peg.
                let mut is_covered = [false; MAX_PEGS as usize];
                let (mut digits, mut weight) = (index, 1);
                for _ in 0..goal.disk_count() {
                    let from = digits % pegs;
                    if !std::mem::replace(&mut is_covered[from as usize], true) {
                        let mut next = index - from * weight;
                        for &covered in &is_covered[..pegs as usize] {
                            if !covered && table[next as usize] == UNSEEN {
                                table[next as usize] = distance;
                                frontier.push(next);
                            }
                            next += weight;
                        }
                    }
                    (digits, weight) = (digits / pegs, weight * pegs);
                }
            }
        }
        Self { goal: *goal, table }
    }

    pub fn goal(&self) -> Position {
        self.goal
    }

    pub fn of(&self, position: &Position) -> u8 {
        self.table[index_of(position) as usize]
    }

    pub fn downhill(self: Arc<Self>, position: Position) -> Downhill {
        Downhill { distances: self, position, index: index_of(&position) }
    }
}

/// A shortest way to the goal: at each turn, the first legal move that lowers the distance.
pub(super) struct Downhill {
    distances: Arc<Distances>,
    position: Position,
    index: u32,
}

#[cfg(any(target_arch = "wasm32", test))]
impl Downhill {
    pub fn distance(&self) -> u8 {
        self.distances.table[self.index as usize]
    }
}

impl Iterator for Downhill {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let Self { distances, position, index } = self;
        let distance = |index: u32| distances.table[index as usize];
        // A move changes one digit of the index.
        let index_after = |step: Move| {
            let weight = u32::from(position.peg_count()).pow(u32::from(step.disk.0) - 1);
            *index - u32::from(step.from.0) * weight + u32::from(step.to.0) * weight
        };
        let step = position.legal_moves(Rules::Classic).find(|&step| distance(index_after(step)) < distance(*index))?;
        *index = index_after(step);
        position.apply(step);
        Some(step)
    }
}

fn index_of(position: &Position) -> u32 {
    let disks = DiskSet::first(position.disk_count()).bottom_to_top();
    disks.fold(0, |index, disk| index * u32::from(position.peg_count()) + u32::from(position.peg_of(disk).0))
}
