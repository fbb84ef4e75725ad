use std::sync::Arc;

use super::{Call, Moves, Plan};
use crate::pieces::Move;
use crate::puzzle::Position;

/// The solver's way on from some position: any stray moves to take back, then the rest of a plan.
#[derive(Clone, Debug)]
pub(crate) struct Route {
    /// The next one last.
    take_back: Vec<Move>,
    plan: Arc<Plan>,
    /// How many moves of the plan lie behind.
    made: u128,
}

impl Route {
    pub fn along(plan: Arc<Plan>, made: u128) -> Self {
        Self { take_back: Vec::new(), plan, made }
    }

    /// This route, with a move that leads onto it put first.
    pub fn after_first(&self, first: Move) -> Self {
        let mut route = self.clone();
        route.take_back.push(first);
        route
    }

    pub fn len(&self) -> u128 {
        self.take_back.len() as u128 + self.plan.len() - self.made
    }

    /// As one plan, and how much of it is made.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn as_plan(&self) -> (Arc<Plan>, u128) {
        if self.take_back.is_empty() {
            return (self.plan.clone(), self.made);
        }
        (Arc::new(Plan::new(self.position(), self.plan.method(), self.moves().into_transfers())), 0)
    }

    /// Whether every release takes this same route, so that a link may count its moves.
    pub fn is_fixed(&self) -> bool {
        self.take_back.is_empty() && self.plan.is_fixed()
    }

    /// Whether it is one tower move, for which nobody knows a shorter way.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn is_best_known(&self) -> bool {
        self.take_back.is_empty() && self.plan.is_whole_tower()
    }

    /// Goes `count` moves along; at most `len()`.
    pub fn advance(&mut self, count: u128) {
        let taken_back = count.min(self.take_back.len() as u128);
        self.take_back.truncate(self.take_back.len() - taken_back as usize);
        self.made += count - taken_back;
    }

    #[inline(always)]
    pub fn advance_one(&mut self) {
        if self.take_back.pop().is_none() {
            self.made += 1;
        }
    }

    pub fn position(&self) -> Position {
        self.take_back
            .iter()
            .fold(self.plan.position_after(self.made), |position, step| position.after(step.reversed()))
    }

    pub fn first_move(&self) -> Option<Move> {
        self.take_back.last().copied().or_else(|| self.plan.descend(self.made, &mut |_| ()))
    }

    pub fn moves(&self) -> Moves {
        let mut moves = self.plan.moves_after(self.made);
        self.take_back.iter().for_each(|&step| moves.push_front(step));
        moves
    }

    /// The tower moves that hold the first move, outermost first.
    pub fn calls(&self) -> Vec<Call> {
        let mut calls = Vec::new();
        if self.take_back.is_empty() {
            self.plan.descend(self.made, &mut |level| {
                calls.extend(level.transfer().is_tower().then(|| level.transfer().as_call()))
            });
        }
        calls
    }
}
