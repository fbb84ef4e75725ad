//! Tells apart several runs of a program in one list.

use super::infer::{self, Given};
use super::{Outcome, Run};
use crate::move_list::tower_solved_in;

/// The sizes differ, and a text has too few bytes for more of them.
const MOST_RUNS: usize = 24;

pub(super) enum Split<'a> {
    One,
    Several(Vec<Run<'a>>),
    /// A right solution, and then one of the same size from the move at `again`.
    Repeated {
        again: usize,
        has_heading: bool,
    },
}

/// For a list that is illegal as a whole.
pub(super) fn split(whole: Run) -> Split {
    let headed = cut(whole, whole.list.headings.iter().copied());
    // No runs of different sizes add up to the length of one solution.
    if tower_solved_in(whole.len).is_none() {
        let are_runs = headed.len() > 1 && !has_stray_move(&headed) && headed[1..].iter().all(starts_afresh) && {
            headed[0].is_perfect() || headed.iter().all(|run| tower_solved_in(run.len).is_some())
        };
        let repeat = (1..headed.len()).find(|&index| headed[..index].iter().any(|run| run.len == headed[index].len));
        match repeat.filter(|&index| headed[..index].iter().all(Run::is_perfect)) {
            None if are_runs => return Split::Several(headed),
            Some(index) if are_runs && headed[index].len > 1 => {
                return Split::Repeated { again: headed[index].first, has_heading: true };
            }
            _ => {}
        }
        if let Some(runs) = (2..=MOST_RUNS).find_map(|count| by_length(whole, count)) {
            return Split::Several(runs);
        }
    }
    let halves = cut(whole, [whole.len / 2].into_iter());
    match halves[..] {
        [first, second] if first.len > 1 && first.len == second.len && first.is_perfect() && second.is_perfect() => {
            Split::Repeated { again: second.first, has_heading: whole.list.headings.contains(&second.first) }
        }
        _ => Split::One,
    }
}

/// The run of the stated size, or else the first faulty one, or else the last.
pub(super) async fn to_report_on<'a>(runs: &[Run<'a>], given: Given) -> Run<'a> {
    let mut faulty = None;
    for &run in runs {
        let replay = infer::replay(run, Given { disks: None, ..given }).await;
        if given.disks == Some(replay.puzzle().disk_count()) {
            return run;
        }
        faulty = faulty.or((!matches!(replay.outcome(run), Outcome::Optimal)).then_some(run));
    }
    faulty.unwrap_or(runs[runs.len() - 1])
}

fn cut<'a>(whole: Run<'a>, starts: impl Iterator<Item = usize>) -> Vec<Run<'a>> {
    let mut first = 0;
    let ends = starts.filter(|start| (1..whole.len).contains(start)).chain([whole.len]);
    ends.map(|end| Run::new(whole.list, std::mem::replace(&mut first, end)..end)).collect()
}

/// One move more than a solution is a fault. It is a run for one disk only in a series, or first and with a heading.
fn has_stray_move(runs: &[Run]) -> bool {
    matches!(runs, [first, second] if second.len == 1 || (first.len == 1 && first.line_of(0) == 1))
}

/// Whether its first move leaves the peg that the list's first move does, or moves the smallest disk.
fn starts_afresh(run: &Run) -> bool {
    run.get(0).from == run.list.moves[0].from || (run.len > 1 && run.list.disk_of(run.get(0)) == Some(1))
}

/// Runs of 2^k − 1 moves, with a different k for each, have the bits of the total plus their number for their sizes.
fn by_length(whole: Run, count: usize) -> Option<Vec<Run>> {
    let bits = Some(whole.len + count).filter(|bits| bits.is_multiple_of(2) && bits.count_ones() as usize == count)?;
    let rising: Vec<usize> = (1..usize::BITS).filter(|k| bits >> k & 1 == 1).map(|k| (1 << k) - 1).collect();
    let falling = rising.iter().rev().copied().collect();
    [rising, falling].into_iter().find_map(|lengths: Vec<usize>| {
        let runs = cut(whole, (1..count).map(|before| lengths[..before].iter().sum()));
        // One move more than a solution is a fault, and not a run for one disk.
        let is_plausible = count > 2 || !lengths.contains(&1);
        // A faulty run shows only in its disks, and only if it comes after a smaller one.
        let is_clear = runs.iter().all(|run| run.is_perfect() || (lengths[0] < lengths[1] && names_its_size(run)));
        (is_plausible && is_clear && runs.iter().all(starts_afresh)).then_some(runs)
    })
}

fn names_its_size(run: &Run) -> bool {
    run.moves(0..run.len).map(|listed| run.list.disk_of(listed)).max().flatten() == tower_solved_in(run.len)
}
