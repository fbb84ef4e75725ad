//! The lessons: their steps as data, and a student's way through them.

mod attempt;
mod dice;
mod formula;
mod judge;
mod saved;
mod script;
mod stage;
mod task;
#[cfg(all(test, not(target_arch = "wasm32")))]
pub(crate) mod tests;
mod words;

pub(crate) use attempt::{Attempt, Reply};
pub(crate) use judge::Answer;
pub(crate) use saved::{Mark, Saved};
pub(crate) use stage::{Board, Caption, Cue, Film, RunAt, Shot, Showing, Stage};
pub(crate) use task::{Expected, Kind, Picker, Question, Row};

use serde::Serialize;
use strum::{IntoStaticStr, VariantArray, VariantNames};
use tsify::Tsify;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames, Serialize, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lesson {
    #[default]
    Recursion,
    Counting,
}

impl Lesson {
    pub fn title(self) -> &'static str {
        match self {
            Self::Recursion => words::recursion::TITLE,
            Self::Counting => words::counting::TITLE,
        }
    }

    /// What the student should take away.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Recursion => words::recursion::SUMMARY,
            Self::Counting => words::counting::SUMMARY,
        }
    }
}
