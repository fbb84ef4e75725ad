//! The solver's moves from a position, for a caller that may want only the first of them.

use super::search::Downhill;
use super::{Moves, Route, Solver, search_for};
use crate::pieces::Move;
use crate::puzzle::Position;

/// The same moves as a [`Route`] has. Where a table of distances gives them, each is looked up only when asked for.
pub(crate) struct Way {
    moves_left: u128,
    moves: MoveSource,
}

enum MoveSource {
    Planned(Moves),
    Searched(Downhill),
}

impl Way {
    pub fn along(route: &Route) -> Self {
        Self { moves_left: route.len(), moves: MoveSource::Planned(route.moves()) }
    }

    pub fn moves_left(&self) -> u128 {
        self.moves_left
    }
}

impl Iterator for Way {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.moves_left = self.moves_left.checked_sub(1)?;
        match &mut self.moves {
            MoveSource::Planned(moves) => moves.next(),
            MoveSource::Searched(moves) => moves.next(),
        }
    }
}

impl Solver {
    /// The moves of [`route_from`](Self::route_from).
    pub fn way_from(&self, position: Position) -> Way {
        let search = search_for(&position, &self.puzzle, self.search.as_deref());
        match search.filter(|_| self.from_start.locate(&position).is_none()) {
            Some(search) => {
                let moves = search.distances().downhill(position);
                Way { moves_left: moves.distance().into(), moves: MoveSource::Searched(moves) }
            }
            None => Way::along(&self.route_from(position)),
        }
    }
}
