//! Verdicts, inferred puzzles and diagnoses.
#![cfg(not(target_arch = "wasm32"))]

mod check_support;

use check_support::*;
use hanoi_tower::{Error, Format, Mistake, Verdict, check, write_solution};

const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

fn single_slips(right: Program) -> Vec<(Mistake, Program)> {
    let mut slips = vec![(Mistake::WrongPeg, Program { pegs: [0, 1, 2], ..right })];
    for order in ORDERS {
        if order != right.calls[0] {
            slips.push((Mistake::FirstCall, Program { calls: [order, right.calls[1]], ..right }));
        }
        if order != right.calls[1] {
            slips.push((Mistake::SecondCall, Program { calls: [right.calls[0], order], ..right }));
        }
        let pair = [order[0], order[1]];
        if pair != right.prints {
            slips.push((Mistake::PrintedPegs, Program { prints: pair, base_prints: pair, ..right }));
        }
        if pair != right.prints && right.base_case != BaseCase::Silent {
            slips.push((Mistake::PrintedPegs, Program { prints: pair, ..right }));
            slips.push((Mistake::PrintedPegs, Program { base_prints: pair, ..right }));
        }
    }
    slips.extend([0, 2].map(|calls_before_print| (Mistake::MoveOrder, Program { calls_before_print, ..right })));
    slips.extend([-1, 1].map(|error| (Mistake::BaseCase, Program { stop: right.stop + error, ..right })));
    slips
}

fn solution(given: &str) -> String {
    let mut text = Vec::new();
    write_solution(&mut text, options(given).puzzle().unwrap(), Format::Moves, 0, None).unwrap();
    String::from_utf8(text).unwrap()
}

#[test]
fn every_single_slip_is_diagnosed() {
    for (base_case, stop) in [(BaseCase::Silent, 0), (BaseCase::PrintsN, 1), (BaseCase::PrintsOne, 1)] {
        for (mistake, program) in single_slips(Program { base_case, stop, ..RIGHT }) {
            for disks in 3..=6 {
                for (template, pegs) in
                    [("Move disk {d} from {f} to {t}", "A B C"), ("{f} {t}", "1 2 3"), ("{d} {f} {t}", "1 2 3")]
                {
                    let text = lines(&program.run(disks), template, pegs).join("\n");
                    let found = report(&text, &format!("disks={disks} start=A goal=C"));
                    assert_eq!(found.mistakes, [mistake], "{program:?}\n{text}\n{found:?}");
                    assert_ne!(found.verdict, Verdict::Optimal);
                }
            }
        }
    }
}

#[test]
fn two_slips_are_never_explained_by_more() {
    for (first, program) in single_slips(RIGHT) {
        for (second, program) in single_slips(program).into_iter().filter(|slip| slip.0 != first) {
            let found = report(sentences(&program.run(4)), "disks=4 start=A goal=C");
            let is_explained = (1..=2).contains(&found.mistakes.len()) || found.verdict == Verdict::Optimal;
            assert!(is_explained, "{first:?} and {second:?}: {found:?}");
        }
    }
}

#[test]
fn a_diagnosis_fits_the_whole_list() {
    let mut moves = Program { calls: [[0, 1, 2], RIGHT.calls[1]], ..RIGHT }.run(12);
    assert_eq!(report(sentences(&moves), "").mistakes, [Mistake::FirstCall]);
    moves[1500].to = (moves[1500].to + 1) % 3;
    assert_eq!(report(sentences(&moves), "").mistakes, []);
}

#[test]
fn a_slip_is_found_though_it_misleads_the_inferred_puzzle() {
    let backwards = Program { prints: [TARGET, SOURCE], ..RIGHT };
    assert_eq!(report(sentences(&backwards.run(4)), "").mistakes, [Mistake::PrintedPegs]);
    let mut from_0 = Program { calls: [RIGHT.calls[0], [0, 1, 2]], ..RIGHT }.run(4);
    from_0.iter_mut().for_each(|step| step.disk -= 1);
    assert_eq!(report(sentences(&from_0), "").mistakes, [Mistake::SecondCall]);
    let to_the_spare = lines(&Program { pegs: [0, 1, 2], ..RIGHT }.run(3), "{f} -> {t}", "source spare target");
    assert_eq!(report(to_the_spare.join("\n"), "").mistakes, [Mistake::WrongPeg]);
}

#[test]
fn an_illegal_move_gets_its_reason() {
    for (text, given, number, reason) in [
        ("A C\nA C", "", 2, "Line 2 moves disk 2 from A onto disk 1 on C"),
        ("A C\nB C", "disks=2", 2, "takes a disk from B, which is empty"),
        ("A C\nC C", "", 2, "it must go to another peg"),
        ("disk 2: A C", "", 1, "while disk 1 is on top of it"),
        ("disk 1: A C\ndisk 1: A B", "disks=2", 2, "while it is on C"),
        ("1 A B\n4 A C\n1 B C", "disks=2", 2, "larger than any of the 2"),
        ("Move disk 1 from A to B\nMove disk -1 from A to C", "", 2, "a disk that no puzzle has"),
        ("1 A B\n2 A C\n1 B C\n0 A B", "", 4, "Line 4 names a disk 0"),
        ("disk 0: A C\ndisk 1: A C", "", 2, "moves disk 2 (printed as 1) from A onto disk 1"),
        ("A->B A->C B->D", "pegs=3", 3, "Move 3 on line 1 names a peg that is not one of A to C"),
        ("A B\nA C\nB X", "", 3, "not one of A to C"),
        ("A C", "rules=cyclic", 1, "the cyclic rules allow only"),
        ("A C", "rules=adjacent", 1, "no move between A and C"),
    ] {
        let found = report(text, given);
        assert_eq!((found.verdict, found.illegal_move), (Verdict::Illegal, Some(number)), "{text}: {found:?}");
        assert!(found.message.contains(reason), "{}", found.message);
    }
}

#[test]
fn what_is_not_given_is_inferred() {
    for (text, given, verdict, disks, start, goal) in [
        ("C B\nC A\nB A", "", Verdict::Optimal, 2, "C", "A"),
        ("A B\nA C\nB C", "disks=3", Verdict::Unfinished, 3, "A", "C"),
        ("A B\nA C\nB C", "goal=B", Verdict::Unfinished, 2, "A", "B"),
        ("A B\nA C\nB C", "goal=D", Verdict::Unfinished, 2, "A", "D"),
        ("A B\nA C\nA D\nC D\nB D", "", Verdict::Optimal, 3, "A", "D"),
        ("A C\nA C\nA C\nB C\nB C\nB C\nA C", "", Verdict::Illegal, 3, "A", "C"),
        ("C A", "start=3,2//1", Verdict::Optimal, 3, "3,2//1", "A"),
        ("A C", "goal=3,2//1", Verdict::Optimal, 3, "A", "3,2//1"),
        ("src aux\nsrc dst\naux dst", "start=B goal=A", Verdict::Optimal, 2, "B", "A"),
    ] {
        let found = report(text, given);
        let puzzle = (found.disks, found.start.as_deref(), found.goal.as_deref());
        assert_eq!((found.verdict, puzzle), (verdict, (Some(disks), Some(start), Some(goal))), "{text} {given}");
        assert!(found.message.contains(&format!("{disks} disks from {start} to {goal}")), "{}", found.message);
    }
}

#[test]
fn an_unfinished_list_says_where_the_disks_are() {
    let message = report("A B\nA C\nB C\nA B", "disks=64").message;
    assert!(message.contains("with 61 disks on A and disk 3 on B and disks 2, 1 on C."), "{message}");
}

#[test]
fn contradictory_options_are_an_error() {
    for given in ["disks=4 start=3,2//1", "pegs=3 goal=D", "pegs=4 rules=cyclic", "rules=adjacent start=D"] {
        assert!(matches!(check(b"A C", &options(given)), Err(Error::BadOption(_))), "{given}");
    }
}

#[test]
fn any_shortest_solution_is_optimal() {
    for text in ["A B\nA C\nA D\nC D\nB D", "A C\nA B\nA D\nB D\nC D"] {
        assert_eq!(report(text, "pegs=4").verdict, Verdict::Optimal);
    }
    // The larger disk may go straight, or by way of the third peg.
    for text in ["B C\nA B\nC A", "A C\nB A\nC B"] {
        assert_eq!(report(text, "start=2/1/ goal=1/2/").verdict, Verdict::Optimal);
    }
}

#[test]
fn the_first_wasted_move_is_found_wherever_it_is() {
    for at in [0, 2046, 2048, 6000, 8190] {
        let mut moves = RIGHT.run(13);
        let step = moves[at];
        moves.splice(at..at, [step, Printed { from: step.to, to: step.from, ..step }]);
        let found = report(sentences(&moves), "");
        assert_eq!((found.verdict, found.first_wasted), (Verdict::Solved, Some(at + 2)));
    }
}

#[test]
fn a_solution_under_other_rules_is_recognised() {
    let found = report(solution("disks=3 rules=cyclic"), "");
    assert!(found.verdict == Verdict::Solved && found.message.contains("Under the cyclic rules"), "{found:?}");
}

#[test]
fn only_a_proven_count_is_called_the_fewest() {
    for (given, is_proven, knows_waste) in
        [("disks=6 pegs=5", true, true), ("disks=20 pegs=4", true, false), ("disks=20 pegs=5", false, false)]
    {
        let best = report(solution(given), given);
        assert_eq!((best.verdict, best.proven), (Verdict::Optimal, Some(is_proven)));
        let longer = report(format!("Move disk 1 from A to B\nMove disk 1 from B to A\n{}", solution(given)), given);
        assert_eq!((longer.verdict, longer.first_wasted.is_some()), (Verdict::Solved, knows_waste));
        for message in [best.message, longer.message] {
            assert_eq!((message.contains("fewest"), message.contains("best known")), (is_proven, !is_proven));
        }
    }
}

#[test]
fn a_goal_from_a_to_c_means_three_pegs() {
    let text = solution("disks=4 pegs=4 goal=C");
    for given in ["goal=C", "disks=4 start=A goal=C"] {
        let found = report(&text, given);
        assert_eq!((found.verdict, found.pegs), (Verdict::Illegal, Some(3)), "{found:?}");
    }
    for given in ["", "start=A", "pegs=4 goal=C"] {
        assert_eq!(report(&text, given).verdict, Verdict::Optimal, "{given}");
    }
    assert_eq!(report(solution("disks=4 pegs=4 start=D goal=C"), "start=D goal=C").verdict, Verdict::Optimal);
}

#[test]
fn exactly_three_letters_are_three_pegs() {
    for (pegs, goal) in [("A B D", "C"), ("A C D", "B"), ("A D E", "C")] {
        let text = lines(&RIGHT.run(3), "Move disk {d} from {f} to {t}\n", pegs).concat();
        let found = report(&text, "");
        assert_eq!((found.verdict, found.pegs, found.goal.as_deref()), (Verdict::Optimal, Some(3), Some(goal)));
        assert_eq!(report(&text, "pegs=5").verdict, Verdict::Solved);
    }
    for disks in 1..=6 {
        let found = report(solution(&format!("disks={disks} pegs=4")), "");
        assert_eq!((found.verdict, found.pegs, found.goal.as_deref()), (Verdict::Optimal, Some(4), Some("D")));
    }
}
