//! Every word of the lessons. A name in braces stands for a fact of the attempt, such as a peg: see [`Facts`].
//!
//! A task says at most 50 words before it is answered, in plain English.

pub(super) mod counting;
pub(super) mod recursion;

use super::formula::{MOST_CHARACTERS, Unreadable};
use super::task::Expected;
use crate::pieces::{Disk, Illegal, Labels, Peg};
use crate::recursion::Pegs;
use crate::text::{grouped, made_safe};

/// What a task says before its questions, and after them.
pub(super) struct Screen {
    pub tell: &'static str,
    pub moral: &'static str,
}

/// A task with one question and three options. Each wrong option has its reply.
pub(super) struct Prediction {
    pub screen: Screen,
    pub ask: &'static str,
    pub right: &'static str,
    pub wrong: [(&'static str, &'static str); 2],
}

/// A number to type where `line` has `_`.
pub(super) struct Blank {
    pub ask: &'static str,
    pub line: &'static str,
    /// Replies to known mistakes. The script gives their numbers.
    pub slips: &'static [&'static str],
    pub help: &'static str,
}

#[derive(Clone)]
pub(super) struct Facts {
    values: Vec<(&'static str, String)>,
    labels: Labels,
}

impl Facts {
    pub fn of_tower(disks: u8, [source, target, spare]: Pegs, labels: Labels) -> Self {
        let mut facts = Self { values: Vec::new(), labels };
        for (name, peg) in
            [("source", source), ("target", target), ("spare", spare), ("A", Peg::A), ("B", Peg::B), ("C", Peg::C)]
        {
            facts = facts.with(name, labels.peg(peg));
        }
        let tower = crate::text::counted(disks.into(), "disk");
        facts.with("n", disks).with("n - 1", disks - 1).with("n disks", tower).with_disk("largest", Disk(disks))
    }

    pub fn with(mut self, name: &'static str, value: impl ToString) -> Self {
        self.values.push((name, value.to_string().replace('-', "−")));
        self
    }

    pub fn with_disk(self, name: &'static str, disk: Disk) -> Self {
        let label = self.labels.disk(disk);
        self.with(name, label)
    }

    pub fn say(&self, text: &str) -> String {
        self.values.iter().fold(text.into(), |text, (name, value)| text.replace(&format!("{{{name}}}"), value))
    }
}

/// Where the other disks cannot be when the largest moves.
pub(super) mod others {
    pub const ON_SOURCE: &str = "They cannot stay on top of disk {largest}. Which peg do they go to?";
    pub const ON_TARGET: &str = "On {target} they are in the way: disk {largest} cannot go on a smaller disk.";
}

pub(super) fn illegal(illegal: Illegal, labels: Labels) -> String {
    match illegal {
        Illegal::LargerOnSmaller { disk, below, .. } => {
            format!("Disk {} is larger than disk {}, so it cannot go on top.", labels.disk(disk), labels.disk(below))
        }
        Illegal::Forbidden { from, to, .. } => {
            format!("No disk may go straight from {} to {}.", labels.peg(from), labels.peg(to))
        }
        Illegal::EmptyPeg { peg } | Illegal::NoSuchPeg { peg, .. } => {
            format!("There is no disk on {}.", labels.peg(peg))
        }
    }
}

pub(super) const TAKEN_BACK: &str = "That drag is taken back.";
pub(super) const NO_DRAGS: &str = "There is no need to drag here. Just tap a peg.";
pub(super) const NEEDS_A_NUMBER: &str = "Type a number here, with no n in it.";

pub(super) fn unreadable(fault: Unreadable, expected: &Expected) -> String {
    let cause = match fault {
        Unreadable::Empty => "The box has no answer in it yet.".into(),
        Unreadable::TooLong => format!("That is over {MOST_CHARACTERS} characters long."),
        Unreadable::Character(c) => format!("“{}” cannot be read here.", made_safe(c)),
        Unreadable::Recurrence => "The answer cannot use T itself.".into(),
        Unreadable::Brackets => "A bracket has no partner.".into(),
        Unreadable::Digits => "The digits do not make one clear number.".into(),
        Unreadable::Gap => "A number or a sign is missing.".into(),
    };
    let example = match expected {
        Expected::Number(_) => "Type a whole number, such as 12.",
        Expected::Formula(_) => "Type a formula in n, such as 5^n + 4.",
    };
    format!("{cause} {example}")
}

pub(super) fn fails_at(n: usize, given: Option<i64>, wanted: u64) -> String {
    let gives = match given {
        Some(value) => format!("gives {}{}", if value < 0 { "−" } else { "" }, grouped(value.unsigned_abs().into())),
        None => "gives a fraction or a huge number".into(),
    };
    format!("For n = {n} your formula {gives}, but T({n}) = {}.", grouped(wanted.into()))
}
