//! Finds the shapes whose moves make a shortest solution. Other text does not do that by chance.

use super::candidate::{Candidate, Weight};
use crate::move_list::{follows_shortest_way, tower_solved_in};
use crate::read::assign::TELLING_SOLUTION;
use crate::read::segment::Division;

/// The indexes of one shape, of the two shapes of two print statements, or of none.
pub(super) fn find(candidates: &[Candidate], division: Division, ends_text: bool) -> Vec<usize> {
    let repeating = || candidates.iter().enumerate().filter(|(_, it)| it.roles.is_some() && it.shape.count > 2);
    // The first move has a shape of its own if it is on the line of a prompt.
    for missed in [0, 1] {
        let is_whole = |moves: usize| {
            moves + missed >= TELLING_SOLUTION && (tower_solved_in(moves + missed).is_some() || !ends_text)
        };
        for (index, first) in repeating() {
            let is_second = |it: &Candidate| {
                is_whole(first.shape.count + it.shape.count) && take_turns_in_solution(first, it, missed)
            };
            if let Some((second, _)) = repeating().find(|(_, it)| is_second(it)) {
                return vec![index, second];
            }
        }
        let is_alone = |it: &Candidate| is_whole(it.shape.count) && is_solution_alone(it, candidates, division, missed);
        if let Some((index, _)) = repeating().find(|(_, it)| is_alone(it)) {
            return vec![index];
        }
    }
    Vec::new()
}

/// One of the two has the moves of the smallest disk, which are every other one.
fn take_turns_in_solution(first: &Candidate, second: &Candidate, missed: usize) -> bool {
    let (Some([Some(from), Some(to)]), Some([Some(second_from), Some(second_to)])) = (first.pegs(), second.pegs())
    else {
        return false;
    };
    let own_move = |index: usize| ([from, second_from][index % 2][index / 2], [to, second_to][index % 2][index / 2]);
    (second_from.len()..=second_from.len() + 1).contains(&from.len())
        && (first.is_aside, second.is_aside) == (false, false)
        && first.shape.mingles_with(&second.shape)
        && follows_shortest_way((0..from.len() + second_from.len()).map(own_move), missed)
}

fn is_solution_alone(candidate: &Candidate, all: &[Candidate], division: Division, missed: usize) -> bool {
    let Candidate { shape, roles: Some(roles), .. } = candidate else { return false };
    // Without the moves of its smallest disk, a solution is one for a disk fewer. They may be wrong, in a wording of
    // their own.
    let is_rival = |other: &Candidate| {
        other.weight >= Weight::Rare && other.shape.count.abs_diff(shape.count) <= 2 && !other.has_moves_of(candidate)
    };
    // Part of a line may be a solution only because its wrong source was cut off.
    (roles.from().is_some() || division == Division::Lines)
        && roles.follow_shortest_way(shape, missed)
        && !all.iter().any(is_rival)
}
