//! What the Check panel shows of a checked list. It never gets the report, whose message holds the diagnosis.

use serde::Serialize;
use tsify::Tsify;

use super::state::PuzzleView;
use crate::check::{Checked, Summary};
use crate::pieces::Labels;
use crate::recursion::ListingLine;
use crate::session::Session;

/// How a list did. It has no words, so it stays true when the labels change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mark {
    #[tsify(type = "Verdict")]
    pub verdict: &'static str,
    /// `None` if the list is unreadable.
    pub puzzle: Option<PuzzleView>,
    pub moves: usize,
    /// The line of the first illegal move, or the damaged line.
    pub line: Option<usize>,
    pub first_wasted: Option<usize>,
    /// Whether the count that the list was compared with is proven to be the least.
    pub is_proven: bool,
    pub has_crashed: bool,
    pub may_be_for_another_puzzle: bool,
}

/// Why a list got its mark, in the session's labels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Feedback {
    pub outcome: String,
    pub advice: Option<String>,
    /// A function that prints this very list, or nothing.
    pub listing: Vec<ListingLine>,
    pub reading: String,
    pub skipped_lines: Vec<usize>,
}

pub(crate) fn mark(checked: &Checked) -> Mark {
    let report = checked.report(Labels::default());
    Mark {
        verdict: report.verdict.name(),
        puzzle: checked.puzzle().as_ref().map(PuzzleView::from),
        moves: report.moves,
        line: report.line,
        first_wasted: report.first_wasted,
        is_proven: report.proven == Some(true),
        has_crashed: report.crash.is_some(),
        may_be_for_another_puzzle: checked.may_be_for_another_puzzle(),
    }
}

/// A diagnosis is most of the solution, so it is left out wherever the solver is.
pub(crate) fn feedback(session: &Session, checked: &Checked) -> Feedback {
    let (labels, may_diagnose) = (session.view().labels(), session.can().use_solver);
    let (Summary { outcome, advice, listing }, report) = (checked.summary(labels), checked.report(labels));
    Feedback {
        outcome,
        advice: advice.filter(|_| may_diagnose),
        listing: if may_diagnose { listing } else { Vec::new() },
        reading: report.reading,
        skipped_lines: report.skipped_lines,
    }
}
