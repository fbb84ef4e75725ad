use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::execution::{Reason, Stride};
use crate::program::Replay;
use crate::puzzle::Puzzle;
use crate::session::Session;
use crate::session::tests::open;
use crate::views::program::{go_to_step, moment, show};
use crate::views::recursion::{call_tree, recursion};

fn shown(run: &ProgramRun) -> (Session, Replay) {
    let mut session = open("controls=watch");
    let replay = show(&mut session, run, Puzzle::default()).unwrap();
    (session, replay)
}

/// The moves made, the line, how many calls are under way, and how many lines are printed.
fn standing(session: &Session, run: &ProgramRun, replay: &Replay) -> (u128, usize, usize, usize) {
    let view = recursion(session).run.unwrap();
    let line = view.line.map_or(0, |lines| lines.first);
    (session.game().moves_made(), line, view.stack.len(), moment(session, run, replay).printed)
}

#[test]
fn stepping_forwards_backwards_and_leaping_reach_the_same_places() {
    let run = run(&RIGHT.replace("b, a, c", "a, b, c"), 3);
    let (mut session, replay) = shown(&run);
    let mut places = vec![standing(&session, &run, &replay)];
    while recursion(&session).strides.unwrap().into {
        session.stride(Stride::Into);
        assert_eq!(moment(&session, &run, &replay).step, places.len());
        places.push(standing(&session, &run, &replay));
    }
    assert_eq!(places[..6], [(0, 0, 0, 0), (0, 1, 0, 0), (0, 7, 0, 0), (0, 7, 0, 1), (0, 1, 1, 1), (0, 2, 1, 1)]);
    assert_eq!(places.last(), Some(&(2, 7, 0, 8)), "the run goes on past the illegal third move");
    for expected in places.iter().rev() {
        assert_eq!(&standing(&session, &run, &replay), expected);
        session.stride(Stride::Back);
    }
    for step in (0..places.len()).map(|step| step * 37 % places.len()) {
        go_to_step(&mut session, &replay, step);
        assert_eq!(standing(&session, &run, &replay), places[step]);
    }

    go_to_step(&mut session, &replay, replay.step_of_fault(&run).unwrap());
    assert!(matches!(recursion(&session).run.unwrap().reason, Reason::Refused { .. }));
    assert_eq!(standing(&session, &run, &replay), (2, 4, 3, 4));
}

#[test]
fn each_move_is_tied_to_the_step_that_printed_it_however_the_lines_end() {
    let depths = [3, 2, 3, 1, 3, 2, 3];
    for ending in ["'\\n'", "'\\r\\n'", "'\\n\\n'", "', '"] {
        let run = run(&RIGHT.replace("'->', c", &format!("'->', c, end={ending}")), 3);
        let (mut session, replay) = shown(&run);
        for (made, depth) in (1..).zip(depths) {
            session.seek(made).unwrap();
            let (_, line, calls, _) = standing(&session, &run, &replay);
            assert_eq!((line, calls), (4, depth), "move {made} with {ending}");
        }
    }
}

#[test]
fn a_line_of_the_output_leads_to_its_print() {
    let run = run(&format!("{RIGHT}print('Done\\nBye')"), 2);
    let (mut session, replay) = shown(&run);
    let mut at_line = |line| {
        go_to_step(&mut session, &replay, replay.step_of_line(line));
        standing(&session, &run, &replay)
    };
    assert_eq!(
        [1, 2, 3, 4, 5, 6].map(&mut at_line),
        [(0, 7, 0, 1), (1, 4, 2, 2), (2, 4, 1, 3), (3, 4, 2, 4), (3, 8, 0, 6), (3, 8, 0, 6)]
    );
}

#[test]
fn a_call_keeps_the_values_that_it_was_given_and_shows_what_it_returned() {
    let run = run("def grow(items):\n    items.append(1)\n    return len(items)\ngrow([0])", 1);
    let (mut session, replay) = shown(&run);
    go_to_step(&mut session, &replay, replay.last_step());
    let returned = moment(&session, &run, &replay).returned.unwrap();
    assert_eq!([&returned.name, &returned.arguments[0].value, &returned.value], ["grow", "[0]", "2"]);
}

#[test]
fn an_error_opens_inside_the_call_that_raised_it() {
    let run = run(&RIGHT.replace("'->'", "arrow"), 3);
    let (mut session, replay) = shown(&run);
    go_to_step(&mut session, &replay, replay.step_of_fault(&run).unwrap());
    assert_eq!(standing(&session, &run, &replay), (0, 4, 3, 1));
}

#[test]
fn a_long_run_is_recorded_in_part_and_judged_whole() {
    let run = run(&RIGHT.replace("a, '->', c", "f'{a} -> {c}'"), 14);
    let (session, replay) = shown(&run);
    let now = moment(&session, &run, &replay);
    assert_eq!((now.last_step, now.is_partial, run.checked.legal_len()), (100_000, true, 16_383));
    assert!(run.verdict().passes());
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_log_can_cause_a_panic(records in prop::collection::vec(forged_record(), 0..120), steps in any::<[usize; 3]>()) {
        let run = judged(Log::read(&records.join("\x1e")), "if n: pass", 3);
        run.assessment(Labels::default(), true);
        run.log.disks_in_calls();
        let (mut session, replay) = shown(&run);
        for step in steps {
            go_to_step(&mut session, &replay, replay.step_of_line(step % 9));
            go_to_step(&mut session, &replay, step % 150);
            session.stride(Stride::Out);
            call_tree(&session, 4, false);
            prop_assert!(moment(&session, &run, &replay).step <= replay.last_step());
        }
    }
}

fn forged_record() -> impl Strategy<Value = String> {
    prop_oneof![
        9 => "line\x1f[0-3]",
        30 => "call\x1f[1-9][0-9]?\x1f[fg]\x1f[0-3]\x1f1(\x1f[nabc]\x1f(-?[0-3]|[AB]|9223372036854775807)){0,5}",
        9 => "(return|yield|raise)(\x1f1)?",
        9 => "(print|give)\x1f(A -> C|A -> B|C -> B|B -> Z|é){0,2}[\r\n ]",
        4 => "read(\x1f[3é])?",
        1 => "(end\x1f(recursion|exception|input|x)|full|call\x1f1|line\x1fx|\\PC)",
    ]
}
