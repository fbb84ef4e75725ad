//! The moves of a text, as the reader hands them to the judge.

use std::num::NonZeroU8;

use super::account::Reading;
use super::store::MoveStore;
use super::token::Token;
use crate::pieces::{MAX_DISKS, Peg};
use crate::puzzle::Position;

/// A field that the move does not give.
pub(crate) const UNNAMED: u8 = u8::MAX;
/// A disk number that no puzzle has.
pub(crate) const NO_DISK: u8 = u8::MAX - 1;
/// A peg that no puzzle has.
pub(super) const NO_PEG: u8 = u8::MAX - 1;

const SKIPPED_LINES_KEPT: usize = 100;
/// Room for lines that are noted as skipped, and then turn out to be part of a move.
const LONGEST_MOVE_IN_LINES: usize = 50;
const MOST_LABELS: usize = 16;

#[derive(Clone, Copy)]
pub(crate) struct Listed {
    /// As printed, but for sizes, which become disk numbers once the whole text is read.
    pub disk: u8,
    /// Indexes of pegs. Until the whole text is read, of labels.
    pub from: u8,
    pub to: u8,
}

#[derive(Default)]
pub(crate) struct List {
    pub moves: MoveStore,
    pub(super) skipped_lines: Vec<usize>,
    /// A line before or after the moves that looks like one of them.
    pub near_miss: Option<u32>,
    pub reading: Reading,
    pub pegs: u8,
    pub disks_count_from_0: bool,
    /// The size of the smallest disk, where sizes such as 10, 20, 30 stand for the disks.
    pub(super) disk_size: Option<NonZeroU8>,
    /// The start and the goal, where the text itself says what they are.
    pub start: Option<Position>,
    pub roles: Option<(Peg, Peg)>,
    /// The different ways in which pegs are written, in order of appearance.
    pub(super) labels: Vec<Token>,
    last_line_used: u32,
}

impl List {
    /// The disk that a move names, counted from 1.
    pub fn disk_of(&self, listed: &Listed) -> Option<u8> {
        (listed.disk != UNNAMED).then(|| listed.disk + u8::from(self.disks_count_from_0))
    }

    /// Settles how the disks are numbered, from the range of their values.
    pub(super) fn settle_disks(&mut self) {
        let (mut zeros, mut least, mut most) = (0, NO_DISK, 0);
        for listed in self.moves.iter().filter(|listed| listed.disk < NO_DISK) {
            zeros += usize::from(listed.disk == 0);
            (least, most) = (least.min(listed.disk), most.max(listed.disk));
        }
        // The smallest disk moves first or often. A stray 0 must not shift the blame to the other lines.
        self.disks_count_from_0 =
            zeros * 4 > self.moves.len() || self.moves.first().is_some_and(|first| first.disk == 0);
        self.disk_size = NonZeroU8::new(least).filter(|&size| {
            (2..most).contains(&least)
                && self.moves.iter().all(|listed| listed.disk >= NO_DISK || listed.disk % size == 0)
        });
    }

    /// Turns the size that move `index` names into a disk number, and returns that as `disk_of` does.
    pub(super) fn number_disk(&mut self, index: usize) -> Option<u8> {
        let disk = &mut self.moves[index].disk;
        if *disk < NO_DISK {
            let number = self.disk_size.map_or(*disk, |size| *disk / size);
            *disk = if number > MAX_DISKS { NO_DISK } else { number };
        }
        self.disk_of(&self.moves[index])
    }

    pub(super) fn label_of(&mut self, token: &Token) -> u8 {
        match self.labels.iter().position(|label| label.value == token.value && label.kind == token.kind) {
            Some(index) => index as u8,
            None if self.labels.len() == MOST_LABELS => NO_PEG,
            None => {
                self.labels.push(*token);
                self.labels.len() as u8 - 1
            }
        }
    }

    pub(super) fn add(&mut self, listed: Listed, line: u32, last_line: u32) {
        self.moves.push(listed, line);
        self.use_lines(line, last_line);
    }

    pub(super) fn skip_last_move(&mut self) {
        if let Some(line) = self.moves.pop() {
            let line = line as usize;
            self.skipped_lines.insert(self.skipped_lines.iter().filter(|&&skipped| skipped < line).count(), line);
        }
    }

    /// Notes the end of a line that held text.
    pub(super) fn pass_line(&mut self, line: u32) {
        if line > self.last_line_used && self.skipped_lines.len() < SKIPPED_LINES_KEPT + LONGEST_MOVE_IN_LINES {
            self.skipped_lines.push(line as usize);
        }
    }

    pub(super) fn use_lines(&mut self, first: u32, last: u32) {
        self.last_line_used = last;
        if self.skipped_lines.last().is_some_and(|&line| line >= first as usize) {
            self.skipped_lines.retain(|&line| line < first as usize || line > last as usize);
        }
    }

    pub fn skipped_lines(&self) -> &[usize] {
        &self.skipped_lines[..self.skipped_lines.len().min(SKIPPED_LINES_KEPT)]
    }
}
