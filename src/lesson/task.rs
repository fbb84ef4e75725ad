//! What lessons are made of. A step has one idea and a few tasks. A task is one screen, and is scored as one.

use serde::Serialize;
use tsify::Tsify;

use super::stage::{Film, Stage};
use crate::pieces::{Disk, Peg};

pub(super) struct Step {
    pub title: &'static str,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Task {
    /// What the student must know first.
    pub tell: String,
    /// Facts to work from. The answers join them as they are found.
    pub given: Vec<String>,
    /// Asked one after another.
    pub questions: Vec<Question>,
    /// A diagram for each question, and one for the end. Most tasks have none.
    pub figures: Vec<Vec<Row>>,
    /// A wrong guess gets its reply, and costs nothing.
    pub is_guess: bool,
    /// What the answers showed.
    pub moral: String,
}

#[derive(Clone, Debug)]
pub(crate) struct Question {
    pub ask: String,
    pub stage: Stage,
    pub kind: Kind,
    /// The right answer, played out.
    pub film: Film,
    /// The right answer, as a fact to add to those that were given.
    pub found: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Kind {
    /// Play to the goal, in any number of moves.
    Solve,
    /// Make exactly these drags.
    Drags(Vec<Drag>),
    Pick(Picker, Vec<Choice>),
    Type(Typed),
    /// Build the function until it passes.
    Build,
    /// Play the solver's moves fast enough to reach the goal.
    Race,
}

#[derive(Clone, Debug)]
pub(crate) struct Drag {
    pub right: (Peg, Peg),
    /// A reply to each other drag that the rules allow.
    pub wrong: Vec<((Peg, Peg), String)>,
}

/// How a choice is made. With pegs, choice 0 is peg A. With bars, a bar names its choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Picker {
    Buttons,
    Bars,
    Pegs,
    /// As `Pegs`, but the block may also be taken there. So its own peg gets its reply, and costs no try.
    PlaceForBlock,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Choice {
    pub label: String,
    /// What is wrong with it, if anything.
    pub objection: Option<String>,
    /// A wrong choice, played out.
    pub film: Film,
}

#[derive(Clone, Debug)]
pub(crate) struct Typed {
    /// The line to complete, with `_` for the field.
    pub line: String,
    pub expected: Expected,
    /// Replies to the numbers that a known mistake gives.
    pub slips: Vec<(u64, String)>,
    /// The reply to any other wrong answer.
    pub help: String,
    /// Whether the disks may be moved, to find the answer.
    pub may_play: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Expected {
    Number(u64),
    /// A formula that gives these values for n = 1, 2, 3 and so on.
    Formula(Vec<u64>),
}

/// One level of a call tree.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct Row {
    pub bars: Vec<FigureBar>,
    /// It stands beside the row.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct FigureBar {
    pub label: String,
    /// Its share of the row's width.
    pub moves: u32,
    /// It has the colour of this disk, or none.
    pub disk: Option<Disk>,
    pub choice: Option<usize>,
}

impl Question {
    pub(super) fn new(ask: String, stage: Stage, kind: Kind) -> Self {
        Self { ask, stage, kind, film: Film::new(), found: None }
    }

    pub fn takes_drags(&self) -> bool {
        matches!(self.kind, Kind::Solve | Kind::Drags(_) | Kind::Type(Typed { may_play: true, .. }))
    }

    /// Whether the board is what the student works with.
    pub fn uses_board(&self) -> bool {
        self.takes_drags() || matches!(self.kind, Kind::Race | Kind::Pick(Picker::Pegs | Picker::PlaceForBlock, _))
    }

    pub fn closing_stage(&self) -> &Stage {
        self.film.last().map_or(&self.stage, |shot| &shot.stage)
    }
}
