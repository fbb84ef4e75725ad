//! What a check found, as data. `wording` has the sentences.

use super::decoder::Binary;
use super::diagnose::Recursion;
use super::judge::{Fault, Judgement};
use super::read::{LineFlaw, List, Listed, NO_DISK};
use super::report::Verdict;
use crate::pieces::{Disk, Illegal, Peg, Rules};
use crate::puzzle::{Position, Puzzle};

#[derive(Clone, Debug)]
pub(super) enum Findings {
    Binary(Binary),
    NoMoves,
    UnreadableLine { line: u32, text: String, flaw: LineFlaw },
    Judged(Box<Judged>),
}

#[derive(Clone, Debug)]
pub(super) struct Judged {
    pub puzzle: Puzzle,
    /// How many moves were read, legal or not.
    pub moves: usize,
    /// The solver's count, and whether it is proven to be the least.
    pub best: u128,
    pub is_best_proven: bool,
    pub outcome: Outcome,
    /// The first move that did not lower the distance to the goal, counted from 1.
    pub first_wasted: Option<usize>,
    /// What else the author should hear, in order.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Outcome {
    Optimal,
    Longer,
    Unfinished { end: Position },
    Illegal(IllegalMove),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct IllegalMove {
    /// Counted from 1.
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
pub(super) enum Breach {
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

#[derive(Clone, Copy, Debug)]
pub(super) enum Remark {
    PrintedBy(Recursion),
    MayHoldSeveralRuns,
    FirstWasted { number: usize, line: u32 },
    ShortestUnder(Rules),
    SkippedNearMiss { line: u32 },
}

impl Judged {
    pub fn new(list: &List, judgement: &Judgement, recursion: Option<Recursion>) -> Self {
        let Judgement { solver, first_wasted, .. } = judgement;
        let puzzle = *solver.puzzle();
        let outcome = Outcome::of(list, judgement);
        Self {
            puzzle,
            moves: list.moves.len(),
            best: solver.plan().len(),
            is_best_proven: solver.is_exact() || solver.distance(&puzzle.start()).is_some(),
            outcome,
            first_wasted: *first_wasted,
            remarks: recursion
                .map_or_else(|| remarks(list, judgement, outcome), |found| vec![Remark::PrintedBy(found)]),
        }
    }

    pub fn recursion(&self) -> Option<Recursion> {
        self.remarks.iter().find_map(|remark| match *remark {
            Remark::PrintedBy(recursion) => Some(recursion),
            _ => None,
        })
    }

    pub fn illegal_move(&self) -> Option<IllegalMove> {
        match self.outcome {
            Outcome::Illegal(illegal) => Some(illegal),
            _ => None,
        }
    }
}

impl Outcome {
    pub fn of(list: &List, judgement: &Judgement) -> Self {
        match judgement.fault {
            Some(fault) => Self::Illegal(IllegalMove::new(list, judgement, fault)),
            None if judgement.end != judgement.solver.puzzle().goal() => Self::Unfinished { end: judgement.end },
            None if judgement.legal_len as u128 > judgement.solver.plan().len() => Self::Longer,
            None => Self::Optimal,
        }
    }

    pub fn verdict(self) -> Verdict {
        match self {
            Self::Optimal => Verdict::Optimal,
            Self::Longer => Verdict::Solved,
            Self::Unfinished { .. } => Verdict::Unfinished,
            Self::Illegal(_) => Verdict::Illegal,
        }
    }
}

impl IllegalMove {
    fn new(list: &List, judgement: &Judgement, fault: Fault) -> Self {
        let index = judgement.legal_len;
        let (listed, line) = (&list.moves[index], list.moves.line_of(index));
        let neighbours = [index.checked_sub(1), Some(index + 1)];
        Self {
            number: index + 1,
            line: line.unwrap_or(0),
            shares_line: neighbours.into_iter().flatten().any(|other| list.moves.line_of(other) == line),
            from: Peg(listed.from),
            printed_disk: (list.disks_count_from_0 && listed.disk < NO_DISK).then_some(listed.disk),
            breach: Breach::of(fault, listed, &judgement.end),
        }
    }
}

impl Breach {
    fn of(fault: Fault, listed: &Listed, position: &Position) -> Self {
        match fault {
            Fault::NoSuchDisk if listed.disk == NO_DISK => Self::ImpossibleDisk,
            Fault::NoSuchDisk if listed.disk == 0 => Self::DiskZero,
            Fault::NoSuchDisk => Self::DiskTooLarge,
            Fault::NotOnTop(disk) => match (position.peg_of(disk), position.stack(Peg(listed.from)).top()) {
                (home, Some(top)) if home.0 == listed.from => Self::Covered { disk, top },
                (home, _) => Self::Elsewhere { disk, home },
            },
            Fault::Illegal(illegal) => Self::Illegal(illegal),
        }
    }
}

/// For a list that no known slip explains.
fn remarks(list: &List, judgement: &Judgement, outcome: Outcome) -> Vec<Remark> {
    if starts_again(list, judgement.legal_len) {
        return vec![Remark::MayHoldSeveralRuns];
    }
    let first_wasted = judgement
        .first_wasted
        .and_then(|number| Some(Remark::FirstWasted { number, line: list.moves.line_of(number - 1)? }));
    let other_rules = matches!(outcome, Outcome::Longer).then(|| judgement.rules_it_suits()).flatten();
    // Before a perfect list, a line that looks like a move can only be a heading.
    let matters = |&line: &u32| !matches!(outcome, Outcome::Optimal) || list.moves.last_line() <= Some(line);
    let near_miss = list.near_miss.filter(matters).map(|line| Remark::SkippedNearMiss { line });
    first_wasted.into_iter().chain(other_rules.map(Remark::ShortestUnder).or(near_miss)).collect()
}

/// Whether the illegal move leaves the start peg after a solution's worth of moves and an unusual gap.
fn starts_again(list: &List, legal_len: usize) -> bool {
    let line = |index| list.moves.line_of(index).unwrap_or(0);
    let gap_before = |index: usize| line(index) - line(index - 1);
    (1..list.moves.len().saturating_sub(1)).contains(&legal_len)
        && (legal_len + 1).is_power_of_two()
        && list.moves[legal_len].from == list.moves[0].from
        && gap_before(legal_len) > gap_before(legal_len + 1)
}
