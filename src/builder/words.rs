//! What Build says about a run.

use super::diagnosis::{Cause, Diagnosis};
use super::program::{Ending, Outcome, Program};
use crate::marking::SizeVerdict;
use crate::pieces::{Disk, Illegal, Labels, Peg};
use crate::text::counted;

pub(super) fn headline(outcome: &Outcome, labels: Labels) -> String {
    let moves = counted(outcome.moves.into(), "move");
    let what = match (outcome.ending, outcome.verdict()) {
        (Ending::Refused(illegal), _) => {
            format!("the {} move {}", ordinal(outcome.moves + 1), refusal(illegal, labels))
        }
        (Ending::Endless, _) => "the calls never stop".into(),
        (_, SizeVerdict::Optimal) => format!("it takes {moves}, the fewest possible"),
        (_, SizeVerdict::Solved) => format!("it takes {moves}, where {} would do", outcome.fewest_moves()),
        _ if outcome.moves == 0 => "nothing moves".into(),
        _ => format!("it ends before the tower is on {}", labels.peg(Peg::C)),
    };
    format!("With {}, {what}.", counted(outcome.position.disk_count().into(), "disk"))
}

fn ordinal(number: u32) -> String {
    let ending = match (number % 10, number / 10 % 10) {
        (_, 1) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

fn refusal(illegal: Illegal, labels: Labels) -> String {
    match illegal {
        Illegal::LargerOnSmaller { disk, below, .. } => {
            format!("puts disk {} on disk {}", labels.disk(disk), labels.disk(below))
        }
        Illegal::EmptyPeg { peg } | Illegal::NoSuchPeg { peg, .. } => format!("finds no disk on {}", labels.peg(peg)),
        Illegal::Forbidden { from, .. } => format!("goes from {0} to {0}", labels.peg(from)),
    }
}

pub(super) fn praise(is_shortest: bool) -> &'static str {
    if is_shortest {
        "Your function works for 1 to 5 disks."
    } else {
        "Your function works for 1 to 5 disks. Can you make it use fewer moves?"
    }
}

pub(super) fn advice(Diagnosis { cause, line }: Diagnosis, disks: u8, labels: Labels) -> String {
    let [source, spare, target] = [Peg::A, Peg::B, Peg::C].map(|peg| labels.peg(peg));
    let largest = labels.disk(Disk(disks));
    let sentence = match cause {
        Cause::NoBaseCase => "there is no base case, so nothing stops this call from making another.".into(),
        Cause::BaseMissed => format!("n starts at {disks} and never gets larger, so it never meets this base case."),
        Cause::NotSmaller => {
            "this call can get the same n as its caller, so it comes no nearer to the base case.".into()
        }
        Cause::BaseMovesNothing => {
            "with n = 1 there is still a disk to move. Add a move in the base case, or stop at 0.".into()
        }
        Cause::BaseMovesAstray => format!("the one disk must go from the source, {source}, to the target, {target}."),
        Cause::BaseTooLarge => "a base case makes one move at most, and two disks need three.".into(),
        Cause::BaseMovesNoDisk => "with n = 0 there is no disk to move, but the base case makes a move.".into(),
        Cause::NoCall => "a move takes only one disk. To move a block of any size, you need a call.".into(),
        Cause::RepeatedPeg => "this call names one peg twice. It needs all three.".into(),
        Cause::WrongSource(peg) => {
            format!("the smaller disks are on {} by now, but this call starts from another peg.", labels.peg(peg))
        }
        Cause::BlocksTarget => {
            format!("this call sends the smaller disks to {target}, where disk {largest} must go next.")
        }
        Cause::OnlyOneDisk(from, to) if disks == 2 => {
            format!("at this point, the smaller disk must go from {} to {}.", labels.peg(from), labels.peg(to))
        }
        Cause::OtherPlan => "from here on, it does not follow the simplest plan, which needs only three lines.".into(),
        Cause::OnlyOneDisk(from, to) => format!(
            "this line moves only one disk. At this point, all the disks smaller than disk {largest} must go from {} to {}.",
            labels.peg(from),
            labels.peg(to)
        ),
        Cause::LargestIsNext => format!(
            "disk {largest} is free now. It must go from the source, {source}, to the target, {target}, and this line does not do that."
        ),
        Cause::WrongTarget => {
            format!("disk {largest} is on {target}, but this call sends the smaller disks elsewhere.")
        }
        Cause::AlreadySolved => "the tower is already on the target, and this line goes on moving disks.".into(),
        Cause::LargestNeverMoves => format!("no line moves disk {largest} from the source to the target."),
        Cause::SmallerLeftAside => format!("the smaller disks are left on {spare}."),
    };
    match line {
        Some(line) => format!("Look at line {}: {sentence}", Program::line_number(line)),
        None => format!("A line is missing: {sentence}"),
    }
}
