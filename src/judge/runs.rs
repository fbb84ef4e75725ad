//! Tells apart several runs of a program in one list.

use super::infer::{self, Given};
use super::{Outcome, Run};
use crate::move_list::tower_solved_in;

pub(super) enum Split<'a> {
    One,
    Several(Vec<Run<'a>>),
    /// A right solution, and from the move at `again` more moves that are not clearly a run of another size.
    /// They `may_be_run` if a heading comes first, or they solve the same tower between other pegs.
    Repeated {
        again: usize,
        may_be_run: bool,
    },
}

/// For a list that is illegal as a whole.
pub(super) fn split(whole: Run) -> Split {
    // No runs of different sizes add up to the length of one solution.
    if tower_solved_in(whole.len).is_some() {
        return Split::One;
    }
    let headed = cut(whole, whole.list.headings.iter().copied());
    if are_runs(&headed) && headed.iter().all(|run| starts_afresh(run) || run.is_perfect()) {
        return Split::Several(headed);
    }
    if let Some(runs) = without_headings(whole).filter(|runs| are_runs(runs)) {
        return Split::Several(runs);
    }
    if let [first, second, later @ ..] = &headed[..]
        && first.size_solved().is_some()
        && (first.len > 1 || later.is_empty())
    {
        return Split::Repeated { again: second.first, may_be_run: true };
    }
    let len = longest_solution(whole).map_or(0, |first| first.len);
    let later = || (len..whole.len).step_by(len).map(|start| Run::new(whole.list, start..start + len));
    if len > 1 && whole.len.is_multiple_of(len) && later().all(|run| run.is_perfect()) {
        return Split::Repeated { again: len, may_be_run: later().any(|run| run.get(0) != whole.get(0)) };
    }
    Split::One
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

/// Whether each has the length of a solution, and a size of its own. A size may come again after a faulty run, since
/// that is the one to report on.
fn are_runs(runs: &[Run]) -> bool {
    let is_repeat = |index: usize| runs[..index].iter().any(|run| run.len == runs[index].len);
    let has_fault_before = |index: usize| !runs[..index].iter().all(Run::is_perfect);
    runs.len() > 1
        && runs.iter().all(|run| tower_solved_in(run.len).is_some())
        && (1..runs.len()).all(|index| !is_repeat(index) || (runs[index].len > 1 && has_fault_before(index)))
        && !has_stray_move(runs)
}

/// One move more than a solution is a fault. It is a run for one disk only in a series, or first and with a heading.
fn has_stray_move(runs: &[Run]) -> bool {
    let has_headings = |first: &Run, second: &Run| first.line_of(0) > 1 && first.list.headings.contains(&second.first);
    matches!(runs, [first, second] if second.len == 1 || (first.len == 1 && !has_headings(first, second)))
}

/// Whether its first move leaves the peg that the list's first move does.
fn starts_afresh(run: &Run) -> bool {
    run.get(0).from == run.list.moves[0].from
}

/// Takes off the longest shortest solution again and again. A faulty run can only be the last, and shows by its disks.
fn without_headings(whole: Run) -> Option<Vec<Run>> {
    let (mut runs, mut rest) = (Vec::<Run>::new(), whole);
    while rest.len > 0 {
        let is_last = !runs.is_empty() && runs.iter().all(|run| run.len < rest.len) && names_its_size(&rest);
        let run = if is_last { rest } else { longest_solution(rest)? };
        if !starts_afresh(&run) || runs.iter().any(|other| other.len == run.len) {
            return None;
        }
        runs.push(run);
        rest = Run::new(whole.list, run.first + run.len..whole.len);
    }
    Some(runs)
}

/// The longest start of the run that is a shortest solution.
fn longest_solution(run: Run) -> Option<Run> {
    let starts = (1..=(run.len + 1).ilog2()).map(|disks| Run { len: (1 << disks) - 1, ..run });
    starts.take_while(|start| start.size_solved().is_some()).last()
}

fn names_its_size(run: &Run) -> bool {
    tower_solved_in(run.len)
        .is_some_and(|disks| run.moves(0..run.len).map(|listed| run.list.disk_of(listed)).max() == Some(Some(disks)))
}
