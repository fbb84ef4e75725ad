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
    /// It ended by itself, and printed nothing.
    Silent,
    /// Nobody can tell: its output is unreadable, or it needs something that is not there.
    Unjudged,
}

impl SizeVerdict {
    pub fn passes(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }

    pub fn is_judged(self) -> bool {
        !matches!(self, Self::Silent | Self::Unjudged)
    }

    fn mark(self) -> usize {
        match self {
            Self::Optimal => 100,
            Self::Solved => 70,
            _ => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct SizesMark {
    /// The mean over the sizes, from 0 to 100.
    pub score: u8,
    /// Whether every size passes.
    pub finished: bool,
}

/// The verdicts start from one disk. There is no mark if none of them could be judged.
pub(crate) fn mark(verdicts: &[SizeVerdict]) -> Option<SizesMark> {
    let all_pass = |some: &[SizeVerdict]| some.iter().all(|verdict| verdict.passes());
    let counted = match verdicts {
        // One move can be too little for the checker to make out a wording, such as a picture of the pegs.
        [SizeVerdict::Unjudged, larger @ ..] if all_pass(larger) => larger,
        all => all,
    };
    let total = counted.iter().map(|verdict| verdict.mark()).sum::<usize>();
    let is_judged = counted.iter().any(|verdict| verdict.is_judged());
    is_judged.then(|| SizesMark { score: (total / counted.len()) as u8, finished: all_pass(counted) })
}

#[cfg(test)]
mod tests {
    use super::SizeVerdict::*;
    use super::*;

    #[test]
    fn a_mark_is_the_mean_of_what_can_be_judged() {
        let marked = |verdicts: &[SizeVerdict]| mark(verdicts).map(|SizesMark { score, finished }| (score, finished));
        assert_eq!(marked(&[Optimal, Solved, Solved, Solved, Solved]), Some((76, true)));
        assert_eq!(marked(&[Optimal, Illegal, Unjudged, Endless, Failed]), Some((20, false)));
        assert_eq!(marked(&[Unjudged, Optimal, Optimal, Optimal, Optimal]), Some((100, true)));
        assert_eq!(marked(&[Silent, Optimal, Optimal, Optimal, Optimal]), Some((80, false)));
        assert_eq!([marked(&[Silent, Unjudged]), marked(&[Unjudged]), marked(&[])], [None; 3]);
    }
}
