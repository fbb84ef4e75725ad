//! Replays a list of moves, and recognises the mistake. It sees no text, and its findings are data.

mod diagnose;
mod findings;
mod infer;
mod replay;
mod runs;
#[cfg(test)]
mod tests;

pub(crate) use diagnose::{Diagnosis, Explanation};
pub(crate) use findings::{Breach, IllegalMove, Judged, Outcome, Remark};

use std::ops::Range;

use crate::move_list::{Listed, MoveList, begins_shortest_way, tower_solved_in};
use crate::pieces::{MIN_PEGS, Peg, Rules};
use crate::puzzle::{Puzzle, PuzzleOptions};
use crate::solver::Solver;
use infer::Given;
use replay::Replay;
use runs::Split;

const MOVES_A_SLICE: usize = 1 << 16;

/// The moves of one run of a program. Indexes count from its own first move.
#[derive(Clone, Copy)]
struct Run<'a> {
    list: &'a MoveList,
    first: usize,
    len: usize,
}

impl<'a> Run<'a> {
    fn new(list: &'a MoveList, moves: Range<usize>) -> Self {
        Self { list, first: moves.start, len: moves.len() }
    }

    fn get(&self, index: usize) -> &'a Listed {
        &self.list.moves[self.first + index]
    }

    fn moves(&self, indexes: Range<usize>) -> impl Iterator<Item = &'a Listed> + use<'a> {
        self.list.moves.range(self.first + indexes.start..self.first + indexes.end)
    }

    fn line_of(&self, index: usize) -> u32 {
        self.list.moves.line_of(self.first + index).unwrap_or(0)
    }

    /// Whether its pegs are those of a shortest solution for a tower, whatever disks it names.
    fn is_perfect(&self) -> bool {
        tower_solved_in(self.len).is_some()
            && begins_shortest_way(self.moves(0..self.len).map(|listed| (listed.from, listed.to)))
    }
}

/// `list` has a move at least. After a crash it `may_be_cut_short`, which is then no sign of a slip.
pub(crate) async fn judge(list: &MoveList, options: &PuzzleOptions, may_be_cut_short: bool) -> Judged {
    let given = Given::new(list, options);
    let whole = Run::new(list, 0..list.moves.len());
    let replay = infer::replay(whole, given).await;
    let split = if replay.fault.is_some() && given.start_position.is_none() { runs::split(whole) } else { Split::One };
    let Split::Several(runs) = split else {
        let mut judged = conclude(whole, given, replay, may_be_cut_short).await;
        if let Split::Repeated { again, has_heading } = split {
            judged.remarks = vec![Remark::StartsAgain { line: whole.line_of(again), has_heading }];
        }
        return judged;
    };
    let run = runs::to_report_on(&runs, given).await;
    let is_last = run.first + run.len == whole.len;
    let mut judged = conclude(run, given, infer::replay(run, given).await, may_be_cut_short && is_last).await;
    judged.remarks.push(Remark::OneOfRuns { count: runs.len(), line: run.line_of(0) });
    judged
}

async fn conclude(run: Run<'_>, given: Given, mut replay: Replay, may_be_cut_short: bool) -> Judged {
    let mut diagnosis = match replay.outcome(run) {
        Outcome::Optimal => None,
        Outcome::Unfinished { end } if may_be_cut_short && (end.tower_peg().is_none() || given.disks.is_none()) => None,
        outcome => diagnose::diagnose(run, given, replay.puzzle(), outcome).await,
    };
    // A faulty list misleads the inference, so the puzzle is the one that explains it.
    if let Some(puzzle) =
        diagnosis.as_ref().map(|found| found.likeliest.puzzle).filter(|puzzle| puzzle != replay.puzzle())
    {
        replay = Replay::of(run, puzzle).await;
    }
    let outcome = replay.outcome(run);
    diagnosis.take_if(|_| matches!(outcome, Outcome::Optimal));
    let first_wasted = if matches!(outcome, Outcome::Longer) { replay.first_wasted(run).await } else { None };
    let (solver, puzzle) = (&replay.solver, *replay.puzzle());
    let remarks = match outcome {
        _ if diagnosis.is_some() => Vec::new(),
        Outcome::Optimal => other_possibilities(run, given, &puzzle),
        Outcome::Longer => {
            let wasted = first_wasted.map(|number| Remark::FirstWasted { number, line: run.line_of(number - 1) });
            wasted.into_iter().chain(rules_it_suits(run, &puzzle).map(Remark::ShortestUnder)).collect()
        }
        Outcome::Illegal(illegal) if illegal.breach.is_of_disk_named() && run.len > 1 && run.is_perfect() => {
            vec![Remark::OnlyDisksAreWrong]
        }
        _ => Vec::new(),
    };
    Judged {
        puzzle,
        is_size_inferred: given.disks.is_none(),
        moves: run.first..run.first + run.len,
        best: solver.plan().len(),
        is_best_proven: solver.is_exact() || solver.distance(&puzzle.start()).is_some(),
        outcome,
        first_wasted,
        diagnosis,
        remarks,
    }
}

/// A right answer to an odd puzzle is also what a slip prints for a usual one.
fn other_possibilities(run: Run, given: Given, puzzle: &Puzzle) -> Vec<Remark> {
    let ends = (puzzle.start().tower_peg(), puzzle.goal().tower_peg());
    if puzzle.peg_count() != MIN_PEGS || puzzle.rules() != Rules::Classic || ends.0.is_none() {
        return Vec::new();
    }
    let (disks, is_size_free) = (puzzle.disk_count(), given.disks.is_none());
    let possibilities = [
        (is_size_free && disks == 1, Remark::MayBeForMoreDisks),
        (given.goal.is_none() && ends == (Some(Peg::A), Some(Peg::B)), Remark::MayBeForLastPeg),
        (is_size_free && disks > 1 && run.list.disks_count_from_0, Remark::MayBeForFewerDisks { disks: disks - 1 }),
    ];
    possibilities.into_iter().filter_map(|(applies, remark)| applies.then_some(remark)).collect()
}

/// Other rules under which the run is a shortest solution.
fn rules_it_suits(run: Run, puzzle: &Puzzle) -> Option<Rules> {
    [Rules::Cyclic, Rules::Adjacent].into_iter().find(|&rules| {
        let other = Puzzle::new(puzzle.start(), puzzle.goal(), rules);
        other.is_ok_and(|other| Solver::new(other).plan().len() == run.len as u128)
            && run.moves(0..run.len).all(|listed| rules.allows(Peg(listed.from), Peg(listed.to)))
    })
}
