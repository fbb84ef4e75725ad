//! The public outcome of a check.
//!
//! The command's JSON and the JavaScript object are both made from [`Report`]. A field that does not apply is `null`
//! in the first, and left out of the second.

use super::wording::Wording;
use crate::judge::Outcome;
use crate::pieces::Labels;
use crate::read::Reading;
use crate::recursion::Mistake;

/// What [`check`](crate::check()) found in a list of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(any(feature = "cli", target_arch = "wasm32"), derive(serde::Serialize))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Report {
    /// Whether the list solves the puzzle.
    pub verdict: Verdict,
    /// The number of disks in the puzzle. `None`, like `start`, `goal` and `proven`, when the list is unreadable.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub disks: Option<u8>,
    /// The pegs of that puzzle.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub pegs: Option<u8>,
    /// How many moves were read, legal or not. 0 when the list is unreadable.
    pub moves: usize,
    /// The start of the puzzle, as a value of the `start` option.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub start: Option<String>,
    /// The goal of the puzzle, as a value of the `goal` option.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub goal: Option<String>,
    /// The first illegal move, counted from 1.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    #[cfg_attr(any(feature = "cli", target_arch = "wasm32"), serde(rename = "move"))]
    pub illegal_move: Option<usize>,
    /// The line of the first illegal move, or the damaged line of an unreadable list, counted from 1.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub line: Option<usize>,
    /// In a longer solution, the first move that did not lower the distance to the goal, where that is known.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub first_wasted: Option<usize>,
    /// Whether the solver's count is proven to be the least possible.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub proven: Option<bool>,
    /// The fewest slips in the usual recursion that print this very list. Empty when none do.
    pub mistakes: Vec<Mistake>,
    /// The program's own error line, when the text holds a crash. The verdict is still about the moves.
    #[cfg_attr(target_arch = "wasm32", serde(skip_serializing_if = "Option::is_none"))]
    pub crash: Option<String>,
    /// A sentence on how the fields were read.
    pub reading: String,
    /// The first hundred lines that held text but no move.
    pub skipped_lines: Vec<usize>,
    /// A few sentences for the author of the list.
    pub message: String,
}

impl Report {
    /// For a text of which nothing was read.
    pub(crate) fn unreadable(message: String) -> Self {
        Self {
            verdict: Verdict::Unreadable,
            disks: None,
            pegs: None,
            moves: 0,
            start: None,
            goal: None,
            illegal_move: None,
            line: None,
            first_wasted: None,
            proven: None,
            mistakes: Vec::new(),
            crash: None,
            reading: Wording(Labels::default()).reading(&Reading::Nothing),
            skipped_lines: Vec::new(),
            message,
        }
    }
}

/// Whether a list solves its puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(any(feature = "cli", target_arch = "wasm32"), derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Verdict {
    /// It solves the puzzle, and is no longer than the solver's way.
    Optimal,
    /// It solves the puzzle, but is longer.
    Solved,
    /// Every move is legal, but it does not end at the goal.
    Unfinished,
    /// A move breaks the rules.
    Illegal,
    /// It has no moves, a damaged line, or no single reading.
    Unreadable,
}

impl Verdict {
    pub(super) fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Optimal => Self::Optimal,
            Outcome::Longer => Self::Solved,
            Outcome::Unfinished { .. } => Self::Unfinished,
            Outcome::Illegal(_) => Self::Illegal,
        }
    }

    /// The name that reports use.
    ///
    /// ```
    /// assert_eq!(hanoi_tower::Verdict::Unfinished.name(), "unfinished");
    /// ```
    pub fn name(self) -> &'static str {
        ["optimal", "solved", "unfinished", "illegal", "unreadable"][self as usize]
    }
}
