//! Keeps the tables of distances, which take up to 1 MiB and a tenth of a second each.
//!
//! Games with the same goal share a table, and it stays while one of them is alive. The games do not own it, because
//! JavaScript frees a game only long after its last use: a loop that made thousands would run out of memory.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::search::Distances;
use crate::puzzle::Position;

/// A few tables outlast their games, since a finished puzzle is often started again.
const UNCLAIMED_KEPT: usize = 4;
/// Past this many, the table that was used longest ago goes even if its game is alive.
const MOST_KEPT: usize = 64;

/// A table is in use while anyone but the cache holds a clone of its claim.
type Claim = Arc<()>;

struct Kept {
    distances: Arc<Distances>,
    claim: Claim,
}

/// The most recently used first.
static KEPT: Mutex<Vec<Kept>> = Mutex::new(Vec::new());

/// One game's way to the table for its goal.
#[derive(Debug)]
pub(super) struct Search {
    goal: Position,
    claim: Mutex<Option<Claim>>,
}

impl Search {
    pub fn new(goal: Position) -> Self {
        Self { goal, claim: Mutex::new(None) }
    }

    /// Searches, unless the table is kept.
    pub fn distances(&self) -> Arc<Distances> {
        let mut kept = locked(&KEPT);
        match kept.iter().position(|kept| kept.distances.goal() == self.goal) {
            Some(index) => kept[..=index].rotate_right(1),
            None => {
                make_room(&mut kept);
                kept.insert(0, Kept { distances: Arc::new(Distances::search(&self.goal)), claim: Claim::default() });
            }
        }
        *locked(&self.claim) = Some(kept[0].claim.clone());
        kept[0].distances.clone()
    }
}

fn make_room(kept: &mut Vec<Kept>) {
    let mut unclaimed = 0;
    kept.retain(|kept| {
        let is_claimed = Arc::strong_count(&kept.claim) > 1;
        unclaimed += usize::from(!is_claimed);
        is_claimed || unclaimed < UNCLAIMED_KEPT
    });
    kept.truncate(MOST_KEPT - 1);
}

/// Nothing here is left half changed by a panic.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::sync::Weak;

    use super::*;
    use crate::pieces::{Disk, DiskSet, Peg};

    /// A different goal for each number up to 343. No other test has seven pegs.
    fn search(number: u32) -> Search {
        let mut goal = Position::tower(3, 7, Peg::A);
        for place in 0..3 {
            goal.shift(DiskSet::only(Disk(place as u8 + 1)), Peg::A, Peg((number / 7u32.pow(place) % 7) as u8));
        }
        Search::new(goal)
    }

    fn alive(tables: &[Weak<Distances>]) -> usize {
        tables.iter().filter(|table| table.strong_count() > 0).count()
    }

    #[test]
    fn a_live_game_keeps_its_table_up_to_a_limit_and_a_finished_one_does_not() {
        let table_of = |search: &Search| Arc::downgrade(&search.distances());
        let live: Vec<_> = (0..20).map(search).collect();
        let of_live: Vec<_> = live.iter().map(table_of).collect();
        let of_finished: Vec<_> = (20..120).map(|number| table_of(&search(number))).collect();
        assert_eq!(alive(&of_live), 20);
        assert!(alive(&of_finished) <= UNCLAIMED_KEPT);
        assert!(Weak::ptr_eq(&table_of(&search(7)), &of_live[7]));

        let never_freed: Vec<_> = (120..320).map(search).collect();
        assert!(alive(&never_freed.iter().map(table_of).collect::<Vec<_>>()) <= MOST_KEPT);
    }
}
