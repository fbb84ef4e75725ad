//! Makes the moves of a run on one puzzle.

use super::findings::{Breach, IllegalMove, Outcome};
use super::{MOVES_A_SLICE, Run};
use crate::move_list::{Listed, NO_DISK};
use crate::pace::{pause, slices};
use crate::pieces::{Disk, Illegal, Move, Peg, Rules};
use crate::puzzle::{Position, Puzzle};
use crate::solver::Solver;

/// A slice of the search for a wasted move may ask for a distance at every move.
const MOVES_A_SEARCH_SLICE: usize = 1 << 11;

pub(super) struct Replay {
    pub solver: Solver,
    /// The position after the legal moves.
    pub end: Position,
    pub fault: Option<Fault>,
}

/// The first illegal move.
#[derive(Clone, Copy)]
pub(super) struct Fault {
    index: usize,
    breach: Breach,
}

/// Makes moves until one is illegal.
pub(super) async fn play(run: Run<'_>, mut position: Position, rules: Rules) -> (Position, Option<Fault>) {
    for slice in slices(0..run.len, MOVES_A_SLICE) {
        for (listed, index) in run.moves(slice.clone()).zip(slice) {
            match legal_move(&position, listed, run.list.disk_of(listed), rules) {
                Ok(step) => position.apply(step),
                Err(breach) => return (position, Some(Fault { index, breach })),
            }
        }
        pause().await;
    }
    (position, None)
}

impl Replay {
    pub async fn of(run: Run<'_>, puzzle: Puzzle) -> Self {
        let (end, fault) = play(run, puzzle.start(), puzzle.rules()).await;
        Self { solver: Solver::new(puzzle), end, fault }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.solver.puzzle()
    }

    pub fn is_solved(&self) -> bool {
        self.fault.is_none() && self.end == self.puzzle().goal()
    }

    pub fn outcome(&self, run: Run) -> Outcome {
        match self.fault {
            Some(fault) => Outcome::Illegal(fault.described(run)),
            None if !self.is_solved() => Outcome::Unfinished { end: self.end },
            None if run.len as u128 > self.solver.plan().len() => Outcome::Longer,
            None => Outcome::Optimal,
        }
    }

    /// Whether a run that has made this many legal moves can no longer be a shortest solution. `None` if unknown.
    pub fn is_behind(&self, position: &Position, made: usize) -> Option<bool> {
        let least = self.solver.distance(&self.puzzle().start()).filter(|_| self.solver.is_exact())?;
        Some(self.solver.distance(position) > least.checked_sub(made as u128))
    }

    /// The number of the first move of a legal run that did not lower the distance to the goal.
    pub async fn first_wasted(&self, run: Run<'_>) -> Option<usize> {
        let mut position = self.puzzle().start();
        // No move gains more than one, so a run that has fallen behind stays behind: one distance clears a whole slice.
        for mut slice in slices(0..run.len, MOVES_A_SEARCH_SLICE) {
            let mut before = position;
            run.moves(slice.clone()).for_each(|listed| make(&mut position, listed));
            if self.is_behind(&position, slice.end)? {
                let wasted = slice.find(|&index| {
                    make(&mut before, run.get(index));
                    self.is_behind(&before, index + 1) == Some(true)
                });
                return wasted.map(|index| index + 1);
            }
            pause().await;
        }
        None
    }
}

impl Fault {
    fn described(self, run: Run) -> IllegalMove {
        let Self { index, breach } = self;
        let (listed, line) = (run.get(index), run.line_of(index));
        let neighbours = [index.checked_sub(1), Some(index + 1)];
        IllegalMove {
            number: index + 1,
            line,
            shares_line: neighbours.into_iter().flatten().any(|other| run.line_of(other) == line),
            from: Peg(listed.from),
            printed_disk: (run.list.disks_count_from_0 && listed.disk < NO_DISK).then_some(listed.disk),
            breach,
        }
    }
}

fn legal_move(position: &Position, listed: &Listed, named: Option<u8>, rules: Rules) -> Result<Move, Breach> {
    let (from, to, last) = (Peg(listed.from), Peg(listed.to), Peg(position.peg_count() - 1));
    if from.max(to) > last {
        return Err(Breach::Illegal(Illegal::NoSuchPeg { peg: from.max(to), last }));
    }
    let top = position.stack(from).top();
    match named.map(Disk) {
        Some(_) if listed.disk == NO_DISK => Err(Breach::ImpossibleDisk),
        Some(Disk(0)) => Err(Breach::DiskZero),
        Some(disk) if disk.0 > position.disk_count() => Err(Breach::DiskTooLarge),
        Some(disk) if top != Some(disk) => Err(match (position.peg_of(disk), top) {
            (home, Some(top)) if home == from => Breach::Covered { disk, top },
            (home, _) => Breach::Elsewhere { disk, home },
        }),
        _ => position.legal_move(from, to, rules).map_err(Breach::Illegal),
    }
}

/// Makes a move that is known to be legal.
fn make(position: &mut Position, listed: &Listed) {
    let (from, to) = (Peg(listed.from), Peg(listed.to));
    position.shift(position.stack(from).smallest(1), from, to);
}
