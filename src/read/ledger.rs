//! Keeps track of what became of each line.

use std::ops::RangeInclusive;

use super::lex::{Kind, Token};

const SKIPPED_LINES_KEPT: usize = 100;
/// Room for lines that are noted as skipped, and then turn out to be part of a move.
const LONGEST_MOVE_IN_LINES: usize = 50;

/// What a line was taken for. A line that holds several things counts as the last of them in this list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum LineUse {
    #[default]
    Noise,
    /// It is printed about as often as the moves.
    Regular,
    /// It shows the towers beside the moves.
    Picture,
    /// It belongs to a trace of the calls, or says a move again.
    Commentary,
    Code,
    Crash,
    Position,
    Quotation,
    Move,
    Damage,
}

#[derive(Debug, Default)]
pub(crate) struct Ledger {
    skipped: Vec<u32>,
    /// The last line that looks like a move and is none, and how many there are.
    pub near_miss: Option<u32>,
    pub near_misses: usize,
    /// The first line amid the moves that holds numbers, and is neither a move nor known for something else.
    pub unexplained: Option<u32>,
    /// How many segments of the whole text are neither moves nor known for something else.
    pub unknown_segments: usize,
    last_line_used: u32,
    /// For each line, if that was asked for.
    uses: Option<Vec<LineUse>>,
}

impl Ledger {
    /// One that also notes what each line was taken for.
    #[cfg(feature = "cli")]
    pub fn detailed() -> Self {
        Self { uses: Some(Vec::new()), ..Self::default() }
    }

    #[cfg(feature = "cli")]
    pub fn use_of(&self, line: usize) -> LineUse {
        self.uses.as_ref().and_then(|uses| uses.get(line)).copied().unwrap_or_default()
    }

    pub(super) fn note_near_miss(&mut self, line: u32) {
        self.near_misses += usize::from(self.near_miss.replace(line) != Some(line));
    }

    pub(super) fn note(&mut self, lines: RangeInclusive<u32>, line_use: LineUse) {
        let Some(uses) = &mut self.uses else { return };
        uses.resize(uses.len().max(*lines.end() as usize + 1), LineUse::Noise);
        lines.for_each(|line| uses[line as usize] = line_use.max(uses[line as usize]));
    }

    /// The first hundred lines that held text but no move.
    pub fn skipped_lines(&self) -> &[u32] {
        &self.skipped[..self.skipped.len().min(SKIPPED_LINES_KEPT)]
    }

    /// Takes each token, after any move that it ends.
    pub(super) fn pass(&mut self, token: &Token) {
        if token.kind == (Kind::LineEnd { had_text: true })
            && token.line > self.last_line_used
            && self.skipped.len() < SKIPPED_LINES_KEPT + LONGEST_MOVE_IN_LINES
        {
            self.skipped.push(token.line);
        }
    }

    pub(super) fn use_lines(&mut self, first: u32, last: u32) {
        self.last_line_used = last;
        if self.skipped.last().is_some_and(|&line| line >= first) {
            self.skipped.retain(|line| !(first..=last).contains(line));
        }
    }

    pub(super) fn skip(&mut self, line: u32) {
        if let Err(place) = self.skipped.binary_search(&line) {
            self.skipped.insert(place, line);
        }
    }

    pub(super) fn unskip(&mut self, line: u32) {
        self.skipped.retain(|&skipped| skipped != line);
    }
}
