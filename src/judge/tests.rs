//! The judge, on lists that come from no text.

use super::*;
use crate::move_list::UNNAMED;
use crate::pace::finish;
use crate::recursion::Mistake;

const THREE_DISKS: &str = "AC AB CB AC BA BC AC";

/// A `|` stands where a heading would.
fn judged(moves: &str, given: &[(&str, &str)]) -> Judged {
    let mut list = MoveList { pegs: 3, ..MoveList::default() };
    for (pair, line) in moves.split(' ').zip(2..) {
        match *pair.as_bytes() {
            [from, to] => list.moves.push(Listed { disk: UNNAMED, from: from - b'A', to: to - b'A' }, line),
            _ => list.headings.push(list.moves.len()),
        }
    }
    let options = given.iter().fold(PuzzleOptions::new(), |options, (name, value)| options.with(name, value).unwrap());
    finish(judge(&list, &options, false))
}

fn mistakes(explanation: &Explanation) -> Vec<Mistake> {
    explanation.version.mistakes().collect()
}

#[test]
fn a_list_needs_no_text() {
    let right = judged(THREE_DISKS, &[]);
    assert!(matches!(right.outcome, Outcome::Optimal) && right.remarks.is_empty());
    assert_eq!(right.puzzle, Puzzle::classic(3).unwrap());
    assert_eq!(judged("AB BC", &[]).first_wasted, Some(1));
    assert_eq!(judged("AB AB BC", &[]).illegal_move().map(|illegal| (illegal.number, illegal.line)), Some((2, 3)));
}

#[test]
fn the_fewest_slips_choose_the_goal() {
    // The first call is wrong in a program for B. A program for C would need more slips to print this.
    let Diagnosis { likeliest, rival } = judged("AB AB CB AB CB CB AB", &[]).diagnosis.unwrap();
    assert_eq!((mistakes(&likeliest), likeliest.puzzle.goal().tower_peg()), (vec![Mistake::FirstCall], Some(Peg::B)));
    assert!(rival.is_none());
}

#[test]
fn a_tie_keeps_both_and_puts_the_usual_puzzle_first() {
    let Diagnosis { likeliest, rival } = judged("AB", &[("disks", "2")]).diagnosis.unwrap();
    let goals = [Some(likeliest), rival].map(|found| found.unwrap().puzzle.goal().tower_peg());
    assert_eq!(goals, [Some(Peg::C), Some(Peg::B)]);
}

#[test]
fn a_long_way_for_one_disk_is_a_slip_only_from_four_moves() {
    let of_three_disks = judged("AC CB BA AC", &[]);
    assert_eq!(of_three_disks.puzzle.disk_count(), 3);
    assert_eq!(mistakes(&of_three_disks.diagnosis.unwrap().likeliest), [Mistake::MissingLine]);
    assert!(matches!(judged("AB BC", &[]).outcome, Outcome::Longer));
    assert!(matches!(judged("AC CB BA AC", &[("disks", "1")]).outcome, Outcome::Longer));
}

#[test]
fn a_right_answer_to_an_odd_puzzle_says_so_unless_it_was_stated() {
    assert_eq!(judged("AB", &[]).remarks, [Remark::MayBeForMoreDisks, Remark::MayBeForLastPeg]);
    assert_eq!(judged("AB", &[("disks", "1"), ("goal", "B")]).remarks, []);
}

#[test]
fn the_report_is_on_the_stated_size_or_the_first_faulty_run_or_the_last() {
    let right = format!("AC | AB AC BC | {THREE_DISKS}");
    assert_eq!(judged(&right, &[]).moves, 4..11);
    assert_eq!(judged(&right.replace("| ", ""), &[]).moves, 4..11);
    assert_eq!(judged(&right, &[("disks", "2")]).moves, 1..4);
    let faulty = judged(&format!("AC | AC AC BC | {THREE_DISKS}"), &[]);
    assert_eq!((faulty.illegal_move().map(|illegal| illegal.number), faulty.moves), (Some(2), 1..4));
}

#[test]
fn a_solution_said_twice_or_with_a_move_more_is_no_pair_of_runs() {
    for more in [THREE_DISKS, "AC", "| AC", &format!("| {THREE_DISKS}")] {
        let found = judged(&format!("{THREE_DISKS} {more}"), &[("disks", "3")]);
        assert_eq!(found.illegal_move().map(|illegal| illegal.number), Some(8), "{more}");
    }
}
