//! The outcome of a check: its report, and what a page needs to replay the list beside its text.

use super::findings::Findings;
use super::read::List;
use super::report::Report;
use super::wording::Wording;
use crate::pieces::Labels;
#[cfg(any(target_arch = "wasm32", test))]
use {
    super::findings::Breach,
    super::source::Source,
    crate::pieces::{Peg, RefusedMove},
    crate::puzzle::Puzzle,
};

pub(crate) struct Checked {
    pub(super) findings: Findings,
    pub(super) list: List,
    #[cfg(any(target_arch = "wasm32", test))]
    pub(super) source: Source,
}

impl Checked {
    /// `labels` are for its sentences. The fields that hold options never follow them.
    pub fn report(&self, labels: Labels) -> Report {
        let wording = Wording(labels);
        let report = Report {
            reading: wording.reading(&self.list.reading),
            skipped_lines: self.list.skipped_lines().to_vec(),
            ..Report::unreadable(wording.message(&self.findings))
        };
        match &self.findings {
            Findings::Binary(_) | Findings::NoMoves => report,
            Findings::UnreadableLine { line, .. } => Report { line: Some(*line as usize), ..report },
            Findings::Judged(judged) => Report {
                verdict: judged.outcome.verdict(),
                disks: Some(judged.puzzle.disk_count()),
                pegs: Some(judged.puzzle.peg_count()),
                moves: judged.moves,
                start: Some(judged.puzzle.start().option_value()),
                goal: Some(judged.puzzle.goal().option_value()),
                illegal_move: judged.illegal_move().map(|illegal| illegal.number),
                line: judged.illegal_move().map(|illegal| illegal.line as usize),
                first_wasted: judged.first_wasted,
                proven: Some(judged.is_best_proven),
                mistakes: judged.recursion().iter().flat_map(|recursion| recursion.mistakes()).collect(),
                ..report
            },
        }
    }
}

#[cfg(any(target_arch = "wasm32", test))]
impl Checked {
    /// The puzzle that was judged; `None` when the list is unreadable.
    pub fn puzzle(&self) -> Option<Puzzle> {
        let Findings::Judged(judged) = &self.findings else { return None };
        Some(judged.puzzle)
    }

    /// How many moves come before the first illegal one.
    pub fn legal_len(&self) -> usize {
        let Findings::Judged(judged) = &self.findings else { return 0 };
        judged.illegal_move().map_or(judged.moves, |illegal| illegal.number - 1)
    }

    /// The first illegal move, if the puzzle has the pegs that it names.
    pub fn refused_move(&self) -> Option<RefusedMove> {
        let Findings::Judged(judged) = &self.findings else { return None };
        let (from, to) = self.pegs_of(self.legal_len())?;
        let illegal = match judged.illegal_move()?.breach {
            Breach::Illegal(illegal) => Some(illegal),
            _ => None,
        };
        Some(RefusedMove { from, to, illegal })
    }

    /// The source and target of move `index`, counted from 0, if the puzzle has those pegs.
    pub fn pegs_of(&self, index: usize) -> Option<(Peg, Peg)> {
        let listed = self.list.moves.get(index)?;
        (listed.from.max(listed.to) < self.puzzle()?.peg_count()).then_some((Peg(listed.from), Peg(listed.to)))
    }

    /// The line of move `index`. Moves count from 0 here, and lines from 1.
    pub fn line_of(&self, index: usize) -> Option<usize> {
        self.list.moves.line_of(index).map(|line| line as usize)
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
