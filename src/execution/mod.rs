//! A run of a program as calls, lines and moves.
//!
//! The call stack, the call tree and stepping know only the [`Execution`] trait. [`PlanRun`] supplies it from the
//! solver's plan, without listing the moves, and [`Recording`] from the trace of a program that really ran.

mod listings;
mod plan_run;
mod plan_walk;
mod recording;
mod stepping;
mod tree;

pub(crate) use plan_run::PlanRun;
pub(crate) use recording::{Recording, Trace, TraceEvent};
pub(crate) use stepping::{Carried, Run, Stride};
pub(crate) use tree::{call_beside, tree};

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use crate::options::Language;
use crate::pieces::{Disk, DiskSet, Move, Peg, RefusedMove};

pub(crate) trait Execution {
    /// How many moves the run makes, not counting one that is refused.
    fn move_count(&self) -> u128;

    /// The steps from move `made` up to just before the next move, or to the end. The first is that move itself, or
    /// the start for 0. `made` is at most the move count.
    fn steps_from(&self, made: u128) -> Cow<'_, [Step]>;

    /// What a debugger shows at a place of the run.
    fn moment(&self, place: Place) -> Moment;

    /// The calls that `caller` makes, or with `None` the outermost ones, each as it begins. Those that make no move are
    /// left out.
    fn calls_by(&self, caller: Option<&Frame>) -> Vec<Frame>;

    /// The code that is running, if there is any.
    fn listing(&self) -> Option<Listing>;

    /// For a run with no code: what it does near this place.
    fn outline(&self, _place: Place) -> Option<Outline> {
        None
    }
}

/// A place in a run: after `made` moves, and `step` other steps since the last of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub made: u128,
    pub step: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    pub event: Event,
    /// How many calls are under way after it.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Start,
    Call,
    Move(Move),
    Return,
    /// A line of a student's program runs, or prints something that is no move.
    Line,
    Refused(RefusedMove),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    /// Outermost first.
    pub frames: Vec<Frame>,
    /// The line that is running. It may lie outside every call.
    pub line: Option<Lines>,
    pub reason: Reason,
}

/// A call that has not returned yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Frame {
    pub name: String,
    pub arguments: Vec<Argument>,
    /// Where it is running or waiting. `None` in a run with no code.
    pub line: Option<Lines>,
    /// The moves of the run that it makes, counted from 0.
    pub moves: Range<u128>,
    /// Its place on the call stack: 0 is outermost.
    pub depth: usize,
    /// What it was asked to move, where that is known.
    pub task: Option<Task>,
}

impl Frame {
    /// As the call would be written: `hanoi(3, A, C, B)`.
    pub fn signature(&self) -> String {
        let values: Vec<_> = self.arguments.iter().map(|argument| argument.value.as_str()).collect();
        format!("{}({})", self.name, values.join(", "))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(crate) struct Argument {
    pub name: String,
    pub value: String,
}

/// The lines of one statement, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Lines {
    pub first: usize,
    pub last: usize,
}

/// A tower to be moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Task {
    pub disks: u8,
    pub largest: Option<Disk>,
    pub from: Peg,
    pub to: Peg,
    pub spares: Vec<Peg>,
    #[serde(skip)]
    pub disk_set: DiskSet,
}

/// Why the latest step happened. The page has a sentence for each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Reason {
    Start,

    // The solver knows what each step is for.
    Solved,
    NoDisks,
    OneDisk {
        from: Peg,
        to: Peg,
        is_base_case: bool,
    },
    MustClear {
        disks: u8,
        from: Peg,
        to: Peg,
        smaller: u8,
        aside: Peg,
    },
    TopDisk {
        #[serde(rename = "move")]
        step: Move,
    },
    Cleared {
        #[serde(rename = "move")]
        step: Move,
        aside: Peg,
    },
    BetweenTowers,
    TowerMoved {
        disks: u8,
        to: Peg,
    },

    // Of another program, only what it did is known.
    Called {
        signature: String,
    },
    Moved {
        #[serde(rename = "move")]
        step: Move,
    },
    Returned {
        signature: String,
    },
    Refused {
        refused: RefusedMove,
    },
    Line {
        line: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(crate) struct Listing {
    pub lines: Vec<String>,
    pub language: Language,
    /// The languages that the same run can be shown in, its own among them.
    pub languages: Vec<Language>,
    /// The disks at which it stops, where that can be chosen.
    pub base: Option<u8>,
}

/// A few of the outermost moves and tower moves of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Outline {
    pub entries: Vec<OutlineEntry>,
    /// How many come before these, and how many after.
    pub before: usize,
    pub after: usize,
    /// The index of the one under way.
    pub current: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum OutlineEntry {
    Move {
        #[serde(rename = "move")]
        step: Move,
    },
    Tower {
        task: Task,
    },
}
