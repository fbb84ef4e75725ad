//! What only the page needs of a game: reading the timeline, and loading long lists into it.

use super::Game;
use super::record::HandMove;
use crate::pieces::{Illegal, Move, Peg};
use crate::solver::{Route, Solver, Way};

impl Game {
    pub(crate) fn solver(&self) -> &Solver {
        &self.solver
    }

    pub(crate) fn route(&self) -> &Route {
        &self.route
    }

    /// How many moves were made since the start, or since the last one that left the solver's route.
    pub(crate) fn moves_on_route(&self) -> u128 {
        self.here.made - self.here.route_made
    }

    /// How far the timeline follows the plan from the start.
    pub(crate) fn moves_before_first_stray(&self) -> u128 {
        self.record.first_stray().unwrap_or(self.total)
    }

    pub(crate) fn record_len(&self) -> u128 {
        self.record.len()
    }

    pub(crate) fn record_ends_in_win(&self) -> bool {
        self.total > 0 && self.record.len() == self.total
    }

    pub(crate) fn revision(&self) -> u32 {
        self.revision
    }

    /// How many of the moves made were wasted, where every distance is known.
    pub(crate) fn moves_wasted(&self) -> Option<u64> {
        self.solver.is_exact().then_some(self.here.wasted)
    }

    /// Whether the move that follows the first `made` is proven to be wasted.
    pub(crate) fn is_wasted_after(&self, made: u128) -> bool {
        self.record.hand_move_after(made).is_some_and(HandMove::is_wasted)
    }

    /// The move that led to the current position.
    pub(crate) fn latest_move(&self) -> Option<Move> {
        self.move_after(self.here.made.checked_sub(1)?)
    }

    /// Makes the solver's next `count` moves; at most `moves_left()`.
    pub(crate) fn follow_route(&mut self, count: u128) {
        let target = self.here.made + count;
        if self.record.bookmark_before(target).route_made > self.here.made {
            self.end_record_here();
        }
        self.stand_at(target);
    }

    /// Plays a long list from the end of the record, up to its first illegal move.
    ///
    /// The record comes out as from [`play`](Self::play), but no route is planned for a move that the next one leaves.
    pub(crate) fn play_all(&mut self, moves: impl Iterator<Item = (Peg, Peg)>) -> Result<(), Illegal> {
        let mut moves = moves.peekable();
        if moves.peek().is_none() {
            return Ok(());
        }
        let outcome = if self.solver.is_exact() { self.append_judged(moves) } else { self.append_unjudged(moves) };
        self.stand_at(self.here.made);
        self.record_changed();
        outcome
    }

    /// Where every distance is known, each move is marked as stray or wasted.
    fn append_judged(&mut self, moves: impl Iterator<Item = (Peg, Peg)>) -> Result<(), Illegal> {
        let mut way = Way::along(&self.route);
        for (from, to) in moves {
            let step = self.legal_move(from, to)?;
            let moves_left = way.moves_left();
            let is_stray = way.next() != Some(step);
            if is_stray {
                way = self.solver.way_from(self.here.position.after(step));
            }
            self.append(HandMove::new(step, is_stray, way.moves_left() >= moves_left));
        }
        Ok(())
    }

    /// Elsewhere a route matters only to the detours that are kept. After those, every move counts as stray.
    fn append_unjudged(&mut self, moves: impl Iterator<Item = (Peg, Peg)>) -> Result<(), Illegal> {
        for (from, to) in moves {
            let step = self.legal_move(from, to)?;
            if self.detours.is_full() {
                self.append(HandMove::new(step, true, false));
            } else {
                self.play_at_end(step);
            }
        }
        Ok(())
    }
}
