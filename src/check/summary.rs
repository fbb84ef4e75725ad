//! A report in the parts that the page lays out.

use super::checked::Checked;
use super::wording::Wording;
use crate::judge::{Explanation, Judged, Outcome, Remark};
use crate::pieces::Labels;
use crate::recursion::ListingLine;

#[derive(Debug)]
pub(crate) struct Summary {
    /// The report's message without the diagnosis.
    pub outcome: String,
    /// The diagnosis, worded as a likelihood.
    pub advice: Option<String>,
    /// A Python function that prints this very list. Empty if there is no diagnosis, or two are as likely.
    pub listing: Vec<ListingLine>,
    /// It solves the inferred puzzle, but a crash or a known slip would print the same.
    pub may_be_for_another_puzzle: bool,
}

impl Checked {
    pub fn summary(&self, labels: Labels) -> Summary {
        let (wording, crash, judged) = (Wording(labels), self.account.crash.as_ref(), self.findings.judged());
        let message = wording.message(&self.findings, crash);
        let diagnosis = judged.and_then(Judged::advisable).filter(|found| found.rival.is_none());
        let listing =
            |Explanation { version, pegs, puzzle }: &Explanation| version.listing(puzzle.disk_count(), *pegs, labels);
        Summary {
            outcome: message.outcome,
            advice: message.advice,
            listing: diagnosis.map(|found| listing(&found.likeliest)).unwrap_or_default(),
            may_be_for_another_puzzle: judged.is_some_and(|judged| may_be_for_another_puzzle(judged, crash.is_some())),
        }
    }
}

fn may_be_for_another_puzzle(judged: &Judged, has_crashed: bool) -> bool {
    let doubts_puzzle = |remark: &Remark| {
        matches!(remark, Remark::MayBeForMoreDisks | Remark::MayBeForLastPeg | Remark::MayBeForFewerDisks { .. })
    };
    matches!(judged.outcome, Outcome::Optimal | Outcome::Longer)
        && (judged.remarks.iter().any(doubts_puzzle) || (has_crashed && judged.is_size_inferred))
}
