//! The mark that a function or a program earns on towers of several sizes.

use std::ops::RangeInclusive;

use serde::Serialize;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

/// The towers that it is tried on.
pub(crate) const SIZES: RangeInclusive<u8> = 1..=5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify, VariantArray, VariantNames)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum SizeVerdict {
    Optimal,
    /// With more moves than it needs.
    Solved,
    Unfinished,
    Illegal,
    Endless,
    /// It ended with an error before it had solved the puzzle.
    Failed,
    /// Nobody can tell: its output is unreadable, or it needs something that is not there.
    Unjudged,
}

impl SizeVerdict {
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }

    fn mark(self) -> usize {
        match self {
            Self::Optimal => 100,
            Self::Solved => 70,
            _ => 0,
        }
    }
}

/// The mean over the sizes, from 0 to 100. There is none if no size could be judged.
pub(crate) fn mark(verdicts: &[SizeVerdict]) -> Option<u8> {
    let is_judged = verdicts.iter().any(|&verdict| verdict != SizeVerdict::Unjudged);
    is_judged.then(|| (verdicts.iter().map(|verdict| verdict.mark()).sum::<usize>() / verdicts.len()) as u8)
}
