//! A report in the parts that the page lays out.

use super::checked::Checked;
use super::wording::Wording;
use crate::judge::{Explanation, Judged, Remark};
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
        }
    }

    /// Whether it solves the inferred puzzle, but a crash or a known slip would print the same.
    pub fn may_be_for_another_puzzle(&self) -> bool {
        let Some(judged) = self.findings.judged().filter(|judged| judged.is_solved()) else { return false };
        let doubts_puzzle = |remark: &Remark| {
            matches!(remark, Remark::MayBeForMoreDisks | Remark::MayBeForLastPeg | Remark::MayBeForFewerDisks { .. })
        };
        judged.remarks.iter().any(doubts_puzzle) || (self.account.crash.is_some() && judged.is_size_inferred)
    }
}
