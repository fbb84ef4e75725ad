//! Finds the shapes whose moves make a shortest solution. Other text does not do that by chance.

use super::candidate::{Candidate, Weight};
use crate::move_list::{begins_shortest_way, tower_solved_in};
use crate::read::assign::TELLING_SOLUTION;
use crate::read::segment::Division;

/// The indexes of one shape, of the two shapes of two print statements, or of none.
pub(super) fn find(candidates: &[Candidate], division: Division, ends_text: bool) -> Vec<usize> {
    let is_whole = |moves: usize| moves >= TELLING_SOLUTION && (tower_solved_in(moves).is_some() || !ends_text);
    let repeating = || candidates.iter().enumerate().filter(|(_, it)| it.roles.is_some() && it.shape.count > 2);
    for (first, base) in repeating() {
        let is_rest =
            |rest: &Candidate| is_whole(base.shape.count + rest.shape.count) && take_turns_in_solution(base, rest);
        if let Some((second, _)) = repeating().find(|(_, rest)| is_rest(rest)) {
            return vec![first, second];
        }
    }
    let alone = repeating().find(|(_, it)| is_whole(it.shape.count) && is_solution_alone(it, candidates, division));
    alone.map(|(index, _)| index).into_iter().collect()
}

/// `base` has the moves of the smallest disk, which are every other one.
fn take_turns_in_solution(base: &Candidate, rest: &Candidate) -> bool {
    let (Some([Some(base_from), Some(base_to)]), Some([Some(from), Some(to)])) = (base.pegs(), rest.pegs()) else {
        return false;
    };
    let own_move = |index: usize| {
        if index % 2 == 0 { (base_from[index / 2], base_to[index / 2]) } else { (from[index / 2], to[index / 2]) }
    };
    (from.len()..=from.len() + 1).contains(&base_from.len())
        && (base.is_aside, rest.is_aside) == (false, false)
        && base.shape.mingles_with(&rest.shape)
        && begins_shortest_way((0..base_from.len() + from.len()).map(own_move))
}

fn is_solution_alone(candidate: &Candidate, all: &[Candidate], division: Division) -> bool {
    let Candidate { shape, roles: Some(roles), .. } = candidate else { return false };
    // Without the moves of its smallest disk, a solution is one for a disk fewer. They may be wrong, in a wording of
    // their own.
    let is_rival = |other: &Candidate| {
        other.weight >= Weight::Rare && other.shape.count.abs_diff(shape.count) <= 2 && !other.has_moves_of(candidate)
    };
    // Part of a line may be a solution only because its wrong source was cut off.
    (roles.from().is_some() || division == Division::Lines)
        && roles.begin_shortest_way(shape)
        && !all.iter().any(is_rival)
}
