//! The moves on record: a byte for each hand move, and a count for each run of the solver.

use crate::pieces::{Move, Peg};
use crate::puzzle::Position;

/// A stretch starts from a stored position, so no seek replays more hand moves than this.
const HAND_MOVES_A_STRETCH: usize = 1024;

/// A move made by hand, in one byte.
#[derive(Clone, Copy, Debug)]
pub(super) struct HandMove(u8);

impl HandMove {
    const STRAY: u8 = 1 << 6;
    const WASTED: u8 = 1 << 7;

    pub fn new(step: Move, is_stray: bool, is_wasted: bool) -> Self {
        let flags = (u8::from(is_stray) * Self::STRAY) | (u8::from(is_wasted) * Self::WASTED);
        Self(step.from.0 << 3 | step.to.0 | flags)
    }

    pub fn pegs(self) -> (Peg, Peg) {
        (Peg(self.0 >> 3 & 7), Peg(self.0 & 7))
    }

    /// Whether it left the solver's route, so that a new route starts after it.
    pub fn is_stray(self) -> bool {
        self.0 & Self::STRAY != 0
    }

    /// Whether it is proven not to have lowered the distance to the goal.
    pub fn is_wasted(self) -> bool {
        self.0 & Self::WASTED != 0
    }

    pub fn made_from(self, position: &Position) -> Option<Move> {
        let (from, to) = self.pegs();
        Some(Move { disk: position.stack(from).top()?, from, to })
    }
}

/// The state of play after some number of moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bookmark {
    pub made: u128,
    pub position: Position,
    pub wasted: u64,
    /// Where the solver's current route began: at the start, or after the last stray move.
    pub route_made: u128,
    pub route_position: Position,
}

impl Bookmark {
    pub fn at_start(position: Position) -> Self {
        Self { made: 0, position, wasted: 0, route_made: 0, route_position: position }
    }

    pub fn pass(&mut self, hand: HandMove) {
        if let Some(step) = hand.made_from(&self.position) {
            self.position.apply(step);
        }
        self.made += 1;
        self.wasted += u64::from(hand.is_wasted());
        if hand.is_stray() {
            (self.route_made, self.route_position) = (self.made, self.position);
        }
    }
}

/// Some hand moves, and then the solver's moves up to the next stretch or the end of the record.
#[derive(Clone, Debug)]
pub(super) struct Stretch {
    pub start: Bookmark,
    pub hand_moves: Vec<HandMove>,
}

impl Stretch {
    pub fn hand_moves_end(&self) -> u128 {
        self.start.made + self.hand_moves.len() as u128
    }
}

#[derive(Clone, Debug)]
pub(super) struct Record {
    /// Never empty: the first begins at move 0.
    stretches: Vec<Stretch>,
    len: u128,
}

impl Record {
    pub fn new(start: Position) -> Self {
        Self { stretches: vec![Stretch { start: Bookmark::at_start(start), hand_moves: Vec::new() }], len: 0 }
    }

    #[inline]
    pub fn len(&self) -> u128 {
        self.len
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn stretches(&self) -> &[Stretch] {
        &self.stretches
    }

    fn stretch_index(&self, made: u128) -> usize {
        self.stretches.partition_point(|stretch| stretch.start.made <= made) - 1
    }

    /// The move that follows the first `made`, if it was made by hand.
    pub fn hand_move_after(&self, made: u128) -> Option<HandMove> {
        let stretch = &self.stretches[self.stretch_index(made)];
        stretch.hand_moves.get(usize::try_from(made - stretch.start.made).ok()?).copied()
    }

    /// How many moves come before the first that left the solver's route.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn first_stray(&self) -> Option<u128> {
        let stretch = self.stretches.iter().rfind(|stretch| stretch.start.route_made == 0)?;
        Some(stretch.start.made + stretch.hand_moves.iter().position(|hand| hand.is_stray())? as u128)
    }

    /// The nearest state at or before `made` from which only the solver's moves lead to it.
    pub fn bookmark_before(&self, made: u128) -> Bookmark {
        let stretch = &self.stretches[self.stretch_index(made)];
        let mut bookmark = stretch.start;
        let count = made.min(stretch.hand_moves_end()) - bookmark.made;
        stretch.hand_moves[..count as usize].iter().for_each(|&hand| bookmark.pass(hand));
        bookmark
    }

    /// Ends the record after `made` moves. Any that it did not hold yet are the solver's.
    pub fn end_at(&mut self, made: u128) {
        let index = self.stretch_index(made.saturating_sub(1));
        self.stretches.truncate(index + 1);
        let last = &mut self.stretches[index];
        last.hand_moves.truncate((made.min(last.hand_moves_end()) - last.start.made) as usize);
        self.len = made;
    }

    /// Adds a hand move made at `here`, which is at or past the end of the record.
    pub fn push(&mut self, here: &Bookmark, hand: HandMove) {
        match self.stretches.last_mut() {
            Some(last) if last.hand_moves_end() == here.made && last.hand_moves.len() < HAND_MOVES_A_STRETCH => {
                last.hand_moves.push(hand);
            }
            _ => self.stretches.push(Stretch { start: *here, hand_moves: vec![hand] }),
        }
        self.len = here.made + 1;
    }
}
