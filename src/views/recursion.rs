//! What the Recursion panel and the call tree show, of any execution.

use serde::Serialize;
use tsify::Tsify;

use crate::execution::{Argument, Execution, Frame, Lines, Listing, Outline, PlanRun, Reason, Run, Task, tree};
use crate::pieces::DiskSet;
use crate::session::Session;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RecursionView {
    /// Absent where the solver is not running a listing.
    pub listing: Option<Listing>,
    /// Absent while the solution is hidden.
    pub run: Option<RunView>,
    /// Which steps lead somewhere. Absent where the step buttons are not on offer.
    pub strides: Option<Strides>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct RunView {
    /// Outermost first.
    pub stack: Vec<Card>,
    pub line: Option<Lines>,
    pub reason: Reason,
    /// What the chosen call, or else the innermost, was asked to move.
    pub task: Option<Task>,
    pub outline: Option<Outline>,
}

/// A call under way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Card {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Where it is running or waiting.
    pub line: Option<Lines>,
    pub task: Option<Task>,
    /// How many moves it makes in all.
    pub moves: u128,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Strides {
    pub back: bool,
    pub into: bool,
    pub over: bool,
    pub out: bool,
}

/// Its moves count from the start of the run, which may have begun partway along the timeline.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CallTree {
    /// A parent comes before its children.
    pub bars: Vec<Bar>,
    pub made: u128,
    pub is_zoomed: bool,
    /// The first move of the call that made the innermost one with a bar.
    pub caller: Option<u128>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Bar {
    pub signature: String,
    pub task: Option<Task>,
    pub first: u128,
    pub end: u128,
    pub depth: usize,
    pub is_on_stack: bool,
}

pub(crate) fn recursion(session: &Session) -> RecursionView {
    let (can, has_moved) = (session.can(), session.game().moves_made() > 0);
    let has_buttons = can.use_solver && can.show_controls;
    let Some(run) = session.visible_run() else {
        // The listing is that of the puzzle, so it does not tell whether the moves so far were the solver's.
        let (plan, _) = session.game().solver().route_from_start().as_plan();
        let listing = PlanRun::new(plan, session.view()).listing();
        let strides = has_buttons.then_some(Strides { back: has_moved, into: true, over: true, out: has_moved });
        return RecursionView { listing, run: None, strides };
    };
    let view = run_view(session, &run);
    let goes_on = run.next_place().is_some();
    let (back, out) = (has_moved || run.place.step > 0, goes_on && !view.stack.is_empty());
    let strides = has_buttons.then_some(Strides { back, into: goes_on, over: goes_on, out });
    RecursionView { listing: run.execution.listing(), run: Some(view), strides }
}

fn run_view(session: &Session, run: &Run) -> RunView {
    let moment = run.moment();
    let card = |Frame { name, arguments, line, task, moves, .. }| Card {
        name,
        arguments,
        line,
        task,
        moves: moves.end - moves.start,
    };
    RunView {
        task: marked_task(session, &moment.frames).cloned(),
        stack: moment.frames.into_iter().map(card).collect(),
        line: moment.line,
        reason: moment.reason,
        outline: run.execution.outline(run.place),
    }
}

fn marked_task<'a>(session: &Session, frames: &'a [Frame]) -> Option<&'a Task> {
    session.chosen_call.and_then(|depth| frames.get(depth)).or(frames.last())?.task.as_ref()
}

/// The disks that the chosen call, or else the innermost, was asked to move. Outside every call, a lesson's block.
pub(crate) fn marked_disks(session: &Session) -> DiskSet {
    let disks = session.visible_run().and_then(|run| Some(marked_task(session, &run.moment().frames)?.disk_set));
    disks.unwrap_or(session.block())
}

/// `None` while the solution is hidden.
pub(crate) fn call_tree(session: &Session, rows: usize, is_playing: bool) -> Option<CallTree> {
    let run = session.visible_run()?;
    let tree = tree(&run, rows, is_playing);
    let bars = tree.branches.into_iter().map(|bar| Bar {
        signature: bar.call.signature(),
        first: bar.call.moves.start,
        end: bar.call.moves.end,
        depth: bar.call.depth,
        task: bar.call.task,
        is_on_stack: bar.is_on_stack,
    });
    let caller = tree.stack.iter().nth_back(1).map(|caller| caller.moves.start);
    Some(CallTree { bars: bars.collect(), made: run.place.made, is_zoomed: tree.is_zoomed, caller })
}
