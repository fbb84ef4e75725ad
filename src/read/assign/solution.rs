//! Whether columns make a shortest solution. That is evidence for reading them so.

use crate::move_list::{begins_shortest_way, follows_shortest_way};
use crate::read::profile::Column;

/// Fewer moves than this can be right by chance.
pub(crate) const TELLING_SOLUTION: usize = 7;

pub(super) fn by_pegs(from: &Column, to: &Column, missed: usize) -> bool {
    follows_shortest_way(from.values.iter().zip(&to.values), missed)
}

/// For a list that names no source.
pub(super) fn by_targets(disk: &Column, to: &Column) -> bool {
    // The first two moves go to the pegs that are not the start.
    let Some(start) = to.distinct.get(2) else { return false };
    let mut homes = [start; usize::BITS as usize];
    let moves = to
        .values
        .iter()
        .zip(1usize..)
        .map(|(to, number)| (std::mem::replace(&mut homes[number.trailing_zeros() as usize], to), to));
    disk.is_ruler && begins_shortest_way(moves)
}
