//! The call tree on the timeline, zoomed to the calls around the current move when there are too many.

use super::{Event, Execution, Frame, Run};

/// A call that makes at least one move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    pub call: Frame,
    pub is_on_stack: bool,
}

pub(crate) struct Tree {
    /// A parent comes before its children.
    pub branches: Vec<Branch>,
    /// Whether it shows only its first branch's part of the run.
    pub is_zoomed: bool,
    /// The calls under way that make a move, outermost first. A zoomed tree has no branches for the outer ones.
    pub stack: Vec<Frame>,
}

/// At most `rows` levels of calls. While `is_playing`, the zoom stays close in instead of leaping out for each move
/// of a large disk.
pub(crate) fn tree(run: &Run, rows: usize, is_playing: bool) -> Tree {
    let execution = &*run.execution;
    let most_moves = 1 << rows;
    let frames = run.moment().frames;
    let is_all_shown = execution.move_count() <= most_moves && frames.len() <= rows + 1;
    let stack = with_moves(frames);
    let mut root = root_for(&stack, rows, most_moves);
    let fits = root.as_ref().is_some_and(|root| move_count(root) <= most_moves);
    if is_playing && !fits && matches!(run.event(), Event::Move(_)) {
        root = root_for(&with_moves(execution.moment(run.last_place_before_move()).frames), rows, most_moves);
    }
    let root = root.filter(|root| !is_all_shown && (root.depth > 0 || move_count(root) < execution.move_count()));
    let is_zoomed = root.is_some();
    let (calls, too_few_moves) = match root {
        Some(root) => (vec![root], 0),
        None => (execution.calls_by(None), execution.move_count() / most_moves / 4),
    };
    let mut builder = Builder { execution, stack: &stack, too_few_moves, branches: Vec::new() };
    builder.add(calls, rows);
    Tree { branches: builder.branches, is_zoomed, stack }
}

/// The nearest call before or after the innermost, at its depth. Where the calls there go less deep, it is their deepest.
pub(crate) fn call_beside(run: &Run, is_after: bool) -> Option<Frame> {
    let stack = with_moves(run.moment().frames);
    let current = stack.last()?;
    let nearest_by = |caller: Option<&Frame>| {
        let mut calls = run.execution.calls_by(caller).into_iter();
        if is_after {
            calls.find(|call| call.moves.start >= current.moves.end)
        } else {
            calls.rfind(|call| call.moves.end <= current.moves.start)
        }
    };
    let mut call = (0..stack.len()).rev().find_map(|depth| nearest_by(stack[..depth].last()))?;
    while call.depth < current.depth {
        let Some(inner) = nearest_by(Some(&call)) else { break };
        call = inner;
    }
    Some(call)
}

fn move_count(call: &Frame) -> u128 {
    call.moves.end - call.moves.start
}

fn with_moves(mut frames: Vec<Frame>) -> Vec<Frame> {
    frames.retain(|frame| !frame.moves.is_empty());
    frames
}

/// The outermost call that is short enough to show whole with the innermost in view; failing that, the innermost's caller.
fn root_for(stack: &[Frame], rows: usize, most_moves: u128) -> Option<Frame> {
    let in_reach = &stack[stack.len().saturating_sub(rows)..];
    in_reach.iter().find(|call| move_count(call) <= most_moves).or(stack.get(stack.len().saturating_sub(2))).cloned()
}

struct Builder<'a> {
    execution: &'a dyn Execution,
    stack: &'a [Frame],
    /// Calls of at most this many moves would be too thin to see.
    too_few_moves: u128,
    branches: Vec<Branch>,
}

impl Builder<'_> {
    fn add(&mut self, calls: Vec<Frame>, rows: usize) {
        for call in calls {
            if move_count(&call) > self.too_few_moves {
                let inner = if rows > 1 { self.execution.calls_by(Some(&call)) } else { Vec::new() };
                let is_on_stack = self.stack.get(call.depth).is_some_and(|frame| frame.moves == call.moves);
                self.branches.push(Branch { call, is_on_stack });
                self.add(inner, rows.saturating_sub(1));
            }
        }
    }
}
