//! Walks through a plan one call, move or return at a time, starting from any move.
//!
//! Between two moves there are only returns and calls, at most a few for each disk. So any place is one descent to
//! its move, and a few steps more.

use super::{Event, Place, Step};
use crate::solver::{Plan, Transfer};

/// A tower move that has not finished.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenCall {
    pub tower: Transfer,
    /// How many moves of the plan come before it.
    pub first_move: u128,
    /// How many of its own statements, calls and moves alike, it has begun.
    pub begun: usize,
}

pub(super) struct PlanWalk<'a> {
    plan: &'a Plan,
    /// Whether calls with no disks are steps too, as they are in a listing that stops at none.
    has_empty_calls: bool,
    made: u128,
    /// Outermost first.
    pub calls: Vec<OpenCall>,
    /// How many of the plan's own transfers are begun.
    pub begun: usize,
    pub event: Event,
    /// The tower move that has just returned.
    pub returned: Option<Transfer>,
}

impl<'a> PlanWalk<'a> {
    pub fn at(plan: &'a Plan, has_empty_calls: bool, Place { made, step }: Place) -> Self {
        let mut walk =
            Self { plan, has_empty_calls, made, calls: Vec::new(), begun: 0, event: Event::Start, returned: None };
        if let Some(before) = made.checked_sub(1) {
            let latest = plan.descend(before, &mut |level| {
                walk.begin_statement(level.index);
                if level.transfer().is_tower() {
                    walk.calls.push(OpenCall { tower: level.transfer(), first_move: level.first_move, begun: 0 });
                }
            });
            walk.event = latest.map_or(Event::Start, Event::Move);
        }
        for _ in 0..step {
            walk.call_or_return();
        }
        walk
    }

    pub fn step(&self) -> Step {
        Step { event: self.event, depth: self.calls.len() }
    }

    pub fn has_ended(&self) -> bool {
        self.calls.is_empty() && self.begun == self.plan.transfers().len()
    }

    /// Takes the next step, unless that is a move or the plan has ended.
    pub fn call_or_return(&mut self) -> Option<Step> {
        (self.event, self.returned) = match self.next_statement() {
            Some((index, tower)) if tower.is_tower() => {
                self.begin_statement(index);
                self.calls.push(OpenCall { tower, first_move: self.made, begun: 0 });
                (Event::Call, None)
            }
            Some(_) => return None,
            None => (Event::Return, Some(self.calls.pop()?.tower)),
        };
        Some(self.step())
    }

    /// The next statement of the innermost call, with its index.
    fn next_statement(&self) -> Option<(usize, Transfer)> {
        let Some(call) = self.calls.last() else { return Some((self.begun, *self.plan.transfers().get(self.begun)?)) };
        let statements = self.plan.method().split(&call.tower);
        let is_a_step = |(_, statement): &(usize, Transfer)| self.has_empty_calls || !statement.disks.is_empty();
        statements.iter().copied().enumerate().skip(call.begun).find(is_a_step)
    }

    fn begin_statement(&mut self, index: usize) {
        *self.calls.last_mut().map_or(&mut self.begun, |call| &mut call.begun) = index + 1;
    }
}
