//! A lesson has a session of its own, which only shows things: the lesson itself judges every move.

use super::Session;
use crate::execution::Place;
use crate::pieces::DiskSet;
use crate::puzzle::Puzzle;

impl Session {
    pub fn block(&self) -> DiskSet {
        self.block
    }

    /// Shows the start of a puzzle, with a box round the disks of `block`.
    pub fn stage(&mut self, puzzle: Puzzle, block: DiskSet) {
        self.choose(puzzle);
        self.block = block;
    }

    /// Goes to a place of the current run.
    pub fn go_to(&mut self, place: Place) {
        let from = self.run().place;
        self.debugger.go(from, place, &mut self.game, &self.view);
    }
}
