//! What the judge found, as data.

use std::ops::Range;

use super::Diagnosis;
use crate::pieces::{Disk, Illegal, Peg, Rules};
use crate::puzzle::{Position, Puzzle};

#[derive(Clone, Debug)]
pub(crate) struct Judged {
    pub puzzle: Puzzle,
    pub is_size_inferred: bool,
    /// The indexes of the run that was judged, legal or not. That is the whole list, unless it holds several.
    pub moves: Range<usize>,
    /// The solver's count, and whether it is proven to be the least.
    pub best: u128,
    pub is_best_proven: bool,
    pub outcome: Outcome,
    /// The first move that did not lower the distance to the goal, counted from 1.
    pub first_wasted: Option<usize>,
    pub diagnosis: Option<Diagnosis>,
    /// What else the author should hear, in order.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Outcome {
    Optimal,
    Longer,
    Unfinished { end: Position },
    Illegal(IllegalMove),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct IllegalMove {
    /// Counted from 1, within its run.
    pub number: usize,
    pub line: u32,
    /// Whether its line holds other moves too.
    pub shares_line: bool,
    pub from: Peg,
    /// The number that the list gave the disk, where the list counts from 0.
    pub printed_disk: Option<u8>,
    pub breach: Breach,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Breach {
    ImpossibleDisk,
    /// The other moves count disks from 1.
    DiskZero,
    DiskTooLarge,
    Covered {
        disk: Disk,
        top: Disk,
    },
    Elsewhere {
        disk: Disk,
        home: Peg,
    },
    Illegal(Illegal),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remark {
    /// The report is on the run that begins on `line`.
    OneOfRuns {
        count: usize,
        line: u32,
    },
    /// More moves follow a right solution from `line`, and are not clearly a run of another size.
    StartsAgain {
        line: u32,
        may_be_run: bool,
    },
    FirstWasted {
        number: usize,
        line: u32,
    },
    ShortestUnder(Rules),
    /// The pegs alone would be a shortest solution.
    OnlyDisksAreWrong,
    /// It is a shortest solution, but for another size or start than was stated.
    ForOtherPuzzle(Puzzle),
    /// A print statement with fixed pegs would do that too, whatever the calls do.
    SamePegsEveryMove,
    MayBeForMoreDisks,
    MayBeForLastPeg,
    MayBeForFewerDisks {
        disks: u8,
    },
}

impl Judged {
    /// The diagnosis, unless a right function that is called on other pegs is the likelier cause.
    pub fn advisable(&self) -> Option<&Diagnosis> {
        let start = self.puzzle.start().tower_peg();
        let starts_elsewhere =
            |remark: &Remark| matches!(remark, Remark::ForOtherPuzzle(other) if other.start().tower_peg() != start);
        self.diagnosis.as_ref().filter(|_| !self.remarks.iter().any(starts_elsewhere))
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, Outcome::Optimal | Outcome::Longer)
    }

    /// How many moves come before the first illegal one.
    pub fn legal_len(&self) -> usize {
        self.illegal_move().map_or(self.moves.len(), |illegal| illegal.number - 1)
    }

    pub fn illegal_move(&self) -> Option<IllegalMove> {
        if let Outcome::Illegal(illegal) = self.outcome { Some(illegal) } else { None }
    }
}

impl Breach {
    /// Whether the fault is in the disk that the move names, and not in its pegs.
    pub fn is_of_disk_named(self) -> bool {
        !matches!(self, Self::Illegal(_))
    }
}
