use super::diagnosis::Cause;
use super::*;
use crate::execution::{Execution, Recording};
use crate::puzzle::Puzzle;

const AT_ZERO: &str = "b0-c1021-m01-c1210";
const AT_ONE: &str = "b1-r01-c1021-m01-c1210";

fn program(text: &str) -> Program {
    Draft::parse(text).unwrap().program().unwrap()
}

fn trial(text: &str) -> Trial {
    Trial::new(program(text))
}

/// Every way to fill in a line that begins with `letter` and has this many blanks.
fn filled(letter: char, blanks: u32) -> Vec<String> {
    let digits = |number: u32| (0..blanks).map(move |place| char::from_digit(number / 3u32.pow(place) % 3, 3).unwrap());
    (0..3u32.pow(blanks)).map(|number| [letter].into_iter().chain(digits(number)).collect()).collect()
}

fn statements() -> Vec<String> {
    [filled('c', 4), filled('m', 2)].concat()
}

/// Each ends in a dash, apart from the missing one.
fn base_cases() -> Vec<String> {
    let moves: Vec<_> = filled('r', 2).into_iter().map(|line| line + "-").chain([String::new()]).collect();
    let with = |base: String| moves.iter().map(move |step| format!("{base}-{step}"));
    filled('b', 1).into_iter().flat_map(with).chain([String::new()]).collect()
}

/// A second interpreter. It reads the stored text, keeps a stack of its own, and shares no code with the first.
mod reference {
    use super::SizeVerdict;

    const DEEPEST: usize = 24;

    /// With `has_rules` off, moves do nothing: that tells whether the calls alone would ever end.
    pub fn verdict(base: &[u8], body: [&[u8]; 3], disks: u8, has_rules: bool) -> SizeVerdict {
        let digit = |byte: u8| usize::from(byte - b'0');
        let mut peg_of_disk = [0; 5];
        let peg_of_disk = &mut peg_of_disk[..disks.into()];
        let (mut stack, mut depth, mut moves) = ([(i32::from(disks), [0, 2, 1], 0); DEEPEST], 1, 0);
        while depth > 0 {
            let (n, pegs, done) = stack[depth - 1];
            stack[depth - 1].2 += 1;
            let is_base = !base.is_empty() && digit(base[1]) as i32 == n;
            let line = if is_base { base.get(3..6).filter(|_| done == 0) } else { body.get(done).copied() };
            match line {
                None => depth -= 1,
                Some(&[b'c', ..]) if depth == DEEPEST => return SizeVerdict::Endless,
                Some(&[b'c', size, a, b, c]) => {
                    stack[depth] = ([n, n - 1, 1][digit(size)], [pegs[digit(a)], pegs[digit(b)], pegs[digit(c)]], 0);
                    depth += 1;
                }
                Some(line) if has_rules => {
                    let (from, to) = (pegs[digit(line[1])], pegs[digit(line[2])]);
                    match peg_of_disk.iter_mut().find(|peg| **peg == from || **peg == to) {
                        Some(smallest) if *smallest != to => *smallest = to,
                        _ => return SizeVerdict::Illegal,
                    }
                    moves += 1;
                }
                Some(_) => {}
            }
        }
        match peg_of_disk.iter().all(|&peg| peg == 2) {
            true if moves + 1 == 2u32.pow(disks.into()) => SizeVerdict::Optimal,
            true => SizeVerdict::Solved,
            false => SizeVerdict::Unfinished,
        }
    }
}

/// Compares up to the first size that fails, or on every size. Returns whether the version passes.
fn agrees(program: &Program, base: &str, body: [&str; 3], goes_on: bool) -> bool {
    let mut passes = true;
    for disks in SIZES {
        let expected = |has_rules| reference::verdict(base.as_bytes(), body.map(str::as_bytes), disks, has_rules);
        let verdict = program.outcome(disks).verdict();
        // Followed further down, a run that never ends may also come to an illegal move.
        assert_eq!(verdict, expected(verdict != SizeVerdict::Endless), "{base}{body:?} with {disks}");
        passes &= verdict.passes();
        if !passes && !goes_on {
            break;
        }
    }
    passes
}

/// Returns the versions that pass.
fn compare_every_body(base: &str) -> Vec<String> {
    let lines: Vec<_> = statements().into_iter().map(|text| (program(&text).body[0], text)).collect();
    let (mut version, mut passing) = (program(&format!("{base}m00-m00-m00")), Vec::new());
    for number in 0..lines.len().pow(3) {
        let chosen = [0, 1, 2].map(|place| &lines[number / lines.len().pow(place) % lines.len()]);
        version.body.copy_from_slice(&chosen.map(|line| line.0));
        let body = chosen.map(|line| line.1.as_str());
        if agrees(&version, base, body, number % 101 == 0) {
            passing.push(format!("{base}{}", body.join("-")));
        }
    }
    passing
}

#[test]
fn the_verdict_is_that_of_another_interpreter_for_every_three_line_version() {
    let bases = base_cases();
    assert_eq!((bases.len(), statements().len()), (31, 90));
    let passing: Vec<String> = std::thread::scope(|scope| {
        let threads: Vec<_> = bases.iter().map(|base| scope.spawn(|| compare_every_body(base))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    for known in [AT_ZERO, AT_ONE, "b1-r01-c1021-c2012-c1210"] {
        assert!(passing.iter().any(|version| version == known), "{known}");
    }
    assert!(passing.iter().all(|version| trial(version).mark() == 100), "{passing:?}");
}

#[test]
fn one_broken_line_is_the_line_that_is_marked() {
    let mut broken = 0;
    for right in [AT_ZERO, AT_ONE] {
        let lines: Vec<&str> = right.split('-').collect();
        for (index, line) in lines.iter().enumerate() {
            let letter = line.chars().next().unwrap();
            for other in filled(letter, line.len() as u32 - 1) {
                let text = [&lines[..index], &[other.as_str()], &lines[index + 1..]].concat().join("-");
                let trial = trial(&text);
                // A base case that stops at 0 and still makes a move is blamed on its move.
                let expected = if text.starts_with("b0-r") { 1 } else { index };
                assert_eq!(trial.faulty_line(), (text != right).then_some(expected), "{text}");
                broken += usize::from(text != right);
            }
        }
    }
    assert_eq!(broken, 348);
}

#[test]
fn each_fault_gets_its_own_cause() {
    for (text, disks, cause) in [
        ("c1021-m01-c1210", 1, Cause::NoBaseCase),
        ("b2-c1021-m01-c1210", 1, Cause::BaseMissed),
        ("b0-c0021-m01-c1210", 1, Cause::NotSmaller),
        ("b1-c1021-m01-c1210", 1, Cause::BaseMovesNothing),
        ("b1-r02-c1021-m01-c1210", 1, Cause::BaseMovesAstray),
        ("b2-m01", 2, Cause::BaseTooLarge),
        ("b0-r01-c1021-m01-c1210", 1, Cause::BaseMovesNoDisk),
        ("b0-m02-m01-m21", 1, Cause::NoCall),
        ("b0-c1022-m01-c1210", 3, Cause::RepeatedPeg),
        ("b0-c1021-m01-c1012", 2, Cause::WrongSource(Peg::B)),
        ("b0-c1012-m01-c1210", 2, Cause::BlocksTarget),
        ("b0-m01-c1021-c1210", 2, Cause::OnlyOneDisk(Peg::A, Peg::B)),
        ("b0-c1021-c1210-m01", 2, Cause::LargestIsNext),
        ("b0-c1021-m01-c1201", 2, Cause::WrongTarget),
        ("b0-c1021-m01-c1210-m12", 1, Cause::AlreadySolved),
        ("b0-c1012-m02-c1102-m21", 2, Cause::OtherPlan),
        ("b0-c1021-c1210", 1, Cause::LargestNeverMoves),
        ("b0-c1021-m01", 2, Cause::SmallerLeftAside),
    ] {
        assert_eq!(trial(text).smallest_failure(), Some(disks), "{text}");
        assert_eq!(diagnosis::diagnose(&program(text), disks).cause, cause, "{text}");
    }
}

#[test]
fn a_move_is_blamed_for_moving_one_disk_only_where_more_must_move() {
    let advice = |text| trial(text).advice(Labels::Numbers);
    assert_eq!(advice("b1-r01-c1021-m01-m20"), "Look at line 6: at this point, the smaller disk must go from B to C.");
    assert!(advice("b1-r01-c1021-m01-m21").starts_with("Look at line 6: this line moves only one disk."));
}

#[test]
fn a_longer_way_passes_with_a_lower_mark() {
    let by_way_of_the_spare = trial("b0-c1012-m02-c1102-m21-c1012");
    assert_eq!((by_way_of_the_spare.passes(), by_way_of_the_spare.mark()), (true, 70));
    assert_eq!(by_way_of_the_spare.headline(2, Labels::Numbers), "With 2 disks, it takes 8 moves, where 3 would do.");
    assert_eq!([trial("b0-c1022-m01-c1210").mark(), trial("m02").mark()], [40, 0]);
}

#[test]
fn a_version_that_never_stops_is_recorded_down_to_below_zero() {
    let trace = program("c1021-m01-c1210").trace(1, A_TO_C, Labels::Numbers);
    let recording = Recording::new(trace, &Puzzle::classic(1).unwrap());
    let last = crate::execution::Place { made: 0, step: recording.steps_from(0).len() - 1 };
    let sizes: Vec<_> = recording.moment(last).frames.iter().map(|frame| frame.arguments[0].value.clone()).collect();
    assert_eq!(sizes, ["1", "0", "-1", "-2", "-3", "-4"]);
}

#[test]
fn edits_keep_the_base_case_first_and_the_text_readable() {
    let mut draft = Draft::default();
    assert_eq!((draft.to_string().as_str(), draft.program()), ("bx", None));
    for (edit, expected) in [
        (Edit::Add(LineKind::Move), "bx-mxx"),
        (Edit::Add(LineKind::Call), "bx-mxx-cxxxx"),
        (Edit::Add(LineKind::BaseMove), "bx-rxx-mxx-cxxxx"),
        (Edit::Fill { line: 3, slot: 1, choice: 2 }, "bx-rxx-mxx-cx2xx"),
        (Edit::Fill { line: 3, slot: 1, choice: 3 }, "bx-rxx-mxx-cx2xx"),
        (Edit::Swap { line: 1 }, "bx-rxx-mxx-cx2xx"),
        (Edit::Swap { line: 2 }, "bx-rxx-cx2xx-mxx"),
        (Edit::Swap { line: 3 }, "bx-rxx-cx2xx-mxx"),
        (Edit::Remove { line: 0 }, "cx2xx-mxx"),
        (Edit::Add(LineKind::BaseMove), "cx2xx-mxx"),
        (Edit::Add(LineKind::Base), "bx-cx2xx-mxx"),
    ] {
        draft.edit(edit);
        assert_eq!(Draft::parse(expected).as_ref(), Some(&draft), "{edit:?}");
    }
    for damaged in ["b", "b3", "m01-b0", "r01", "b0-b0", "c102", "c10210", "b0-", "é", &["m01"; 7].join("-")] {
        assert_eq!(Draft::parse(damaged), None, "{damaged}");
    }
}

#[test]
fn advice_outlasts_a_new_choice_but_not_a_new_line() {
    let mut builder = Builder::from(Draft::parse("b0-c1012-m01-c1210").unwrap());
    builder.run();
    assert_eq!(builder.current_run().map(|(_, disks)| disks), Some(2));
    builder.edit(Edit::Fill { line: 1, slot: 2, choice: 2 });
    assert!(builder.current_run().is_none() && builder.last_trial().is_some());
    builder.edit(Edit::Add(LineKind::Move));
    assert!(builder.last_trial().is_none() && builder.run().is_none());
}
