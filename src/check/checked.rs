//! The outcome of a check: its report, and what a page needs to replay the list beside its text.

use super::findings::Findings;
use super::report::{Report, Verdict};
use super::wording::{self, Wording};
use crate::move_list::MoveList;
use crate::pieces::Labels;
use crate::read::{Account, Source};
use crate::recursion::Mistake;
#[cfg(any(target_arch = "wasm32", test))]
use {
    crate::judge::{Breach, Diagnosis, Judged},
    crate::pieces::{Peg, RefusedMove},
    crate::puzzle::Puzzle,
};

// Only the page and `--explain` look at the list and the text.
#[cfg_attr(not(any(feature = "cli", target_arch = "wasm32")), allow(dead_code))]
pub(crate) struct Checked {
    pub(super) findings: Findings,
    pub(super) list: MoveList,
    pub(super) account: Account,
    pub(super) source: Source,
}

impl Checked {
    /// `labels` are for its sentences. The fields that hold options never follow them.
    pub fn report(&self, labels: Labels) -> Report {
        let (wording, crash) = (Wording(labels), self.account.crash.as_ref());
        let overflow = crash.is_some_and(|crash| crash.is_overflow).then_some(Mistake::NoBaseCase);
        let report = Report {
            reading: wording.reading(&self.account.reading),
            skipped_lines: self.account.lines.skipped_lines().iter().map(|&line| line as usize).collect(),
            crash: crash.map(wording::crash_line),
            mistakes: self
                .findings
                .explanation()
                .iter()
                .flat_map(|found| found.version.mistakes())
                .chain(overflow)
                .collect(),
            ..Report::unreadable(wording.message(&self.findings, crash).to_string())
        };
        match &self.findings {
            Findings::UnreadableLine { line, .. } => Report { line: Some(*line as usize), ..report },
            Findings::Judged(judged, _) => Report {
                verdict: Verdict::of(judged.outcome),
                disks: Some(judged.puzzle.disk_count()),
                pegs: Some(judged.puzzle.peg_count()),
                moves: judged.moves.len(),
                start: Some(judged.puzzle.start().option_value()),
                goal: Some(judged.puzzle.goal().option_value()),
                illegal_move: judged.illegal_move().map(|illegal| illegal.number),
                line: judged.illegal_move().map(|illegal| illegal.line as usize),
                first_wasted: judged.first_wasted,
                proven: Some(judged.is_best_proven),
                ..report
            },
            _ => report,
        }
    }
}

/// Moves count from 0 here, within the run that was judged. Lines count from 1.
#[cfg(any(target_arch = "wasm32", test))]
impl Checked {
    /// The puzzle that was judged; `None` when the list is unreadable.
    pub fn puzzle(&self) -> Option<Puzzle> {
        Some(self.findings.judged()?.puzzle)
    }

    pub fn verdict(&self) -> Verdict {
        self.findings.judged().map_or(Verdict::Unreadable, |judged| Verdict::of(judged.outcome))
    }

    /// The line that made the list unreadable, if one did.
    pub fn unreadable_line(&self) -> Option<usize> {
        if let Findings::UnreadableLine { line, .. } = self.findings { Some(line as usize) } else { None }
    }

    pub fn has_no_moves(&self) -> bool {
        matches!(self.findings, Findings::NoMoves)
    }

    /// The slips that print the list, if they are worth telling.
    pub fn diagnosis(&self) -> Option<&Diagnosis> {
        self.findings.judged()?.advisable()
    }

    /// How many moves come before the first illegal one.
    pub fn legal_len(&self) -> usize {
        self.findings.judged().map_or(0, Judged::legal_len)
    }

    /// The first illegal move, if the puzzle has the pegs that it names.
    pub fn refused_move(&self) -> Option<RefusedMove> {
        let (from, to) = self.pegs_of(self.legal_len())?;
        let illegal = match self.findings.judged()?.illegal_move()?.breach {
            Breach::Illegal(illegal) => Some(illegal),
            _ => None,
        };
        Some(RefusedMove { from, to, illegal })
    }

    /// The source and target of a move, if the puzzle has those pegs.
    pub fn pegs_of(&self, index: usize) -> Option<(Peg, Peg)> {
        let listed = self.list.moves.get(self.in_list(index)?)?;
        (listed.from.max(listed.to) < self.puzzle()?.peg_count()).then_some((Peg(listed.from), Peg(listed.to)))
    }

    pub fn line_of(&self, index: usize) -> Option<usize> {
        self.list.moves.line_of(self.in_list(index)?).map(|line| line as usize)
    }

    fn in_list(&self, index: usize) -> Option<usize> {
        self.findings.judged()?.moves.clone().nth(index)
    }

    /// How many legal moves are on `line` or before it.
    pub fn legal_moves_through(&self, line: usize) -> usize {
        let (mut low, mut high) = (0, self.legal_len());
        while low < high {
            let middle = low.midpoint(high);
            (low, high) = if self.line_of(middle) <= Some(line) { (middle + 1, high) } else { (low, middle) };
        }
        low
    }

    pub fn line_count(&self) -> usize {
        self.source.line_count()
    }

    /// The start of a line, counted from 1, with no colour or control codes. Empty if there is no such line.
    pub fn line_text(&self, line: usize) -> String {
        self.source.line_text(line)
    }
}
