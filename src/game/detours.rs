//! Stray moves in puzzles that have no exact solver.
//!
//! A plan made from the position alone can be far longer than the one that the player just left. So the routes left
//! behind are kept, and a player who takes stray moves back is never worse off than before.

use super::record::Bookmark;
use crate::pieces::Move;
use crate::puzzle::Position;
use crate::solver::Route;

/// Past this many, routes come from the position alone. That bounds the memory, and the time to load a record.
const MOST_KEPT: usize = 500;

#[derive(Clone, Debug)]
struct Detour {
    left_at: Position,
    left: Route,
    /// The number of moves made once the stray one is.
    made: u128,
    taken: Route,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Detours(Vec<Detour>);

impl Detours {
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_KEPT
    }

    /// The best way on after `stray` leaves `route` at `here`: an earlier route, the way back, or the `fresh` one.
    pub fn take(&mut self, here: &Bookmark, route: &Route, stray: Move, fresh: Route) -> Route {
        if self.is_full() {
            return fresh;
        }
        let position = here.position.after(stray);
        let mut taken =
            if fresh.len() < route.len() || fresh.is_fixed() { fresh } else { route.after_first(stray.reversed()) };
        for earlier in self.0.iter().rev().filter(|earlier| earlier.left_at == position) {
            if earlier.left.len() <= taken.len() && !taken.is_fixed() {
                taken = earlier.left.clone();
            }
        }
        self.0.push(Detour { left_at: here.position, left: route.clone(), made: here.made + 1, taken: taken.clone() });
        taken
    }

    /// The route taken after `made` moves, if a kept detour starts there.
    pub fn route_after(&self, made: u128) -> Option<&Route> {
        self.0.iter().find(|detour| detour.made == made).map(|detour| &detour.taken)
    }

    pub fn end_at(&mut self, made: u128) {
        self.0.retain(|detour| detour.made <= made);
    }
}
