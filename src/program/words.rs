//! What a student is told of their program's run.

use super::function::WrongCount;
use super::log::{Entry, Failure, FailureKind};
use super::runaway::{Cause, Runaway};
use super::{Fault, LIMITS, ProgramRun};
use crate::check::{Verdict, explanation_in_words};
use crate::pieces::Labels;
use crate::text::grouped;

/// The headline, and what follows it.
pub(super) fn message(run: &ProgramRun, fault: Option<&Fault>, labels: Labels) -> (String, String) {
    if let Some(message) = near_success(run, fault, labels) {
        return message;
    }
    let (outcome, remarks) = run.checked.outcome_of_program(labels).unwrap_or_else(|| no_moves(run));
    let cause = fault.and_then(|fault| cause_of_moves(run, fault, labels));
    let (has_cause, advice) = (cause.is_some(), cause.unwrap_or(remarks));
    let Some(failure) = &run.log.failure else { return (outcome, advice) };
    let (what, why) = failed(failure, fault);
    let at_line = failure.line.filter(|_| !failure.was_stopped && !matches!(fault, Some(Fault::Runaway(_))));
    let what = at_line.map_or(what.clone(), |line| format!("Line {line}: {what}"));
    let joined =
        |sentences: &[&str]| sentences.iter().filter(|each| !each.is_empty()).copied().collect::<Vec<_>>().join(" ");
    match run.checked.verdict() {
        _ if run.verdict().passes() && failure.kind == FailureKind::Input => (outcome, advice),
        _ if run.verdict().passes() => (outcome, joined(&["After that it did not end by itself.", &what, &why])),
        Verdict::Illegal if has_cause => (outcome, joined(&[&advice, "Later it failed.", &what])),
        Verdict::Illegal => (what, joined(&[&why, "That is not its first fault.", &outcome])),
        _ => (what, why),
    }
}

/// For `run()`, which gives the line apart.
pub(super) fn error(failure: &Failure, fault: Option<&Fault>) -> String {
    let (what, why) = failed(failure, fault);
    if why.is_empty() { what } else { format!("{what} {why}") }
}

/// A program that was written for another course may be right, and still not do what is asked here.
fn near_success(run: &ProgramRun, fault: Option<&Fault>, labels: Labels) -> Option<(String, String)> {
    if let Some(line) = run.second_call {
        let advice = format!("The call on line {line} starts again. Leave only one call, so that it can be judged.");
        return Some(("It solves the puzzle, and then prints more moves.".into(), advice));
    }
    let [reached, goal] = [run.other_goal()?, run.checked.puzzle()?.goal().tower_peg()?].map(|peg| labels.peg(peg));
    let advice = fault
        .and_then(Fault::line)
        .map(|line| format!("To end on {goal}, exchange the target and the spare peg on line {line}."));
    Some((
        format!("It moves the tower in the fewest moves, but to {reached}. The goal is {goal}."),
        advice.unwrap_or_default(),
    ))
}

fn no_moves(run: &ProgramRun) -> (String, String) {
    let has_called = run.log.entries.iter().any(|entry| matches!(entry, Entry::Call(_)));
    let has_function = ["def ", "function", "=>"].iter().any(|sign| run.source.contains(sign));
    let advice = if has_function && !has_called {
        "Nothing calls your function. Call it at the end of the program, with the number of disks and the pegs."
    } else {
        "Print each move on a line of its own, such as \"A -> C\"."
    };
    ("It printed no moves.".into(), advice.into())
}

fn cause_of_moves(run: &ProgramRun, fault: &Fault, labels: Labels) -> Option<String> {
    let cause = match fault {
        Fault::Slip { explanation: Some(explanation), line: Some(_) } => {
            let (causes, cures) = explanation_in_words(explanation, labels);
            format!("The function does this because {causes}. To fix that, {cures}.")
        }
        Fault::Slip { .. } => run.checked.summary(labels).advice?,
        Fault::WrongCount(WrongCount { name, from, to, .. }) => {
            format!("This call takes {name} from {from} to {to}, so some disks are left behind. Pass {name} - 1.")
        }
        Fault::NeverPrints(_) => "The function needs a call, then a print of the move, then a second call. If it \
                                  collects its moves, print them at the end."
            .into(),
        Fault::SecondSolution(_) | Fault::Runaway(_) | Fault::Error(_) => return None,
    };
    Some(fault.line().map_or(cause.clone(), |line| format!("Look at line {line}. {cause}")))
}

/// What happened, and what to know about it.
fn failed(failure: &Failure, fault: Option<&Fault>) -> (String, String) {
    let count = |number: u32| grouped(number.into());
    let (what, why) = match failure.kind {
        _ if failure.was_stopped => ("It was stopped before its end.".into(), ""),
        _ if failure.lack.is_some() => {
            return (lacking(failure.lack.as_deref().unwrap_or_default()), failure.message.clone());
        }
        FailureKind::Exception if failure.message.is_empty() => (
            "The runtime broke down while it ran the program.".into(),
            "Run it on your own computer, and paste its output into Check.",
        ),
        FailureKind::Syntax | FailureKind::Exception => (failure.message.clone(), ""),
        FailureKind::Recursion => {
            let what = format!("It went past the limit of {} calls deep.", LIMITS.depth);
            return (
                what,
                if let Some(Fault::Runaway(runaway)) = fault { never_stops(runaway) } else { String::new() },
            );
        }
        FailureKind::Time => (
            format!("It went past the limit of {} seconds.", LIMITS.seconds),
            "Look for a loop that never ends, or try fewer disks.",
        ),
        FailureKind::Memory => (
            format!("It went past the limit of {} MiB of memory.", LIMITS.memory_bytes >> 20),
            "Look for a list that never stops growing, or try fewer disks.",
        ),
        FailureKind::Output => (
            format!(
                "It went past the limit on output, of {} lines or {} characters.",
                count(LIMITS.output_lines),
                count(LIMITS.output_characters)
            ),
            "Look for a loop that never ends, or try fewer disks.",
        ),
        FailureKind::Input => ("It is waiting for more input.".into(), ""),
    };
    (what, why.into())
}

fn lacking(lack: &str) -> String {
    match lack {
        "Python 2" => "This is Python 2, and only Python 3 runs here. Write print(...), input() and range().".into(),
        "turtle" | "tkinter" | "pygame" => {
            format!("It needs {lack}, which cannot draw here. Print each move instead, and the board draws it.")
        }
        "a web page" => "It needs a web page, and there is none here. Print each move with console.log instead.".into(),
        _ => format!("It needs the package {lack}, which is not available here."),
    }
}

fn never_stops(Runaway { line, cause }: &Runaway) -> String {
    let run_of = |values: &[i64]| values.iter().map(i64::to_string).collect::<Vec<_>>().join(", ");
    let why = match cause {
        Cause::NeverChanges { name, value } => {
            format!("In this call {name} never changes: it stays {value}, so the base case is never reached.")
        }
        Cause::WrongStep { name, from, to } => {
            format!("This call takes {name} from {from} to {to}, and the base case is never reached. Pass {name} - 1.")
        }
        Cause::TestNeverStops { name, values } => format!(
            "{name} goes {} and so on, and this test never stops it. The base case must be met, and must return.",
            run_of(values)
        ),
        Cause::NoTest { name, values } => format!(
            "{name} goes {} and so on, and nothing stops it. The function needs a base case before this call.",
            run_of(values)
        ),
        Cause::StartsTooHigh { name, value } => format!("This call starts {name} at {value}. Try fewer disks."),
        Cause::Unknown => "This call is made again and again, and no base case stops it.".into(),
    };
    format!("Look at line {line}. {why}")
}
