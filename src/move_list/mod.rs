//! A list of moves that nobody has judged yet. The reader makes one from text, and the judge needs nothing else.

mod store;

pub(crate) use store::MoveStore;

use crate::pieces::Peg;
use crate::puzzle::Position;

/// A field that the move does not give.
pub(crate) const UNNAMED: u8 = u8::MAX;
/// A disk number that no puzzle has.
pub(crate) const NO_DISK: u8 = u8::MAX - 1;
/// A peg that no puzzle has.
pub(crate) const NO_PEG: u8 = u8::MAX - 1;

/// More than a text has runs of different sizes.
pub(crate) const MOST_HEADINGS: usize = 64;

/// A move that may name any disk and any pegs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Listed {
    pub disk: u8,
    /// Indexes of pegs.
    pub from: u8,
    pub to: u8,
}

#[derive(Default)]
pub(crate) struct MoveList {
    pub moves: MoveStore,
    /// How many pegs it needs.
    pub pegs: u8,
    pub disks_count_from_0: bool,
    /// The start, where the text shows it.
    pub start: Option<Position>,
    /// The start and the goal, where the pegs are named for their roles.
    pub roles: Option<(Peg, Peg)>,
    /// Whether the start and the goal were guessed from the first and the last move.
    pub are_ends_guessed: bool,
    /// The first few moves that come after a line of other text, by their indexes. A new run may begin at each.
    pub headings: Vec<usize>,
}

impl MoveList {
    /// The disk that a move names, counted from 1.
    pub fn disk_of(&self, listed: &Listed) -> Option<u8> {
        (listed.disk != UNNAMED).then(|| listed.disk + u8::from(self.disks_count_from_0))
    }
}

/// Whether these sources and targets begin the shortest way for a tower on three pegs, whatever the pegs are called.
pub(crate) fn begins_shortest_way<T: Copy + PartialEq>(moves: impl IntoIterator<Item = (T, T)>) -> bool {
    follows_shortest_way(moves, 0)
}

/// The same, for moves that come after `missed` others.
pub(crate) fn follows_shortest_way<T: Copy + PartialEq>(
    moves: impl IntoIterator<Item = (T, T)>,
    missed: usize,
) -> bool {
    let mut names = [None; 3];
    moves.into_iter().zip(missed + 1..).all(|((from, to), number)| {
        // The pegs of any move follow from the bits of its number.
        let pegs = [(number & (number - 1)) % 3, ((number | (number - 1)) + 1) % 3];
        pegs.into_iter().zip([from, to]).all(|(peg, name)| {
            if names[peg].is_none() && !names.contains(&Some(name)) {
                names[peg] = Some(name);
            }
            names[peg] == Some(name)
        })
    })
}

/// The disks of the tower on three pegs whose shortest way has this many moves.
pub(crate) fn tower_solved_in(moves: usize) -> Option<u8> {
    (moves > 0 && (moves + 1).is_power_of_two()).then(|| (moves + 1).ilog2() as u8)
}
