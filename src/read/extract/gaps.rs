//! Notes where unknown text stands next to a move.

use std::ops::Range;

use super::classify::Piece;
use crate::read::choose::Standing;
use crate::read::segment::Segment;

const MOST_GAPS: usize = 16;

#[derive(Default)]
pub(super) struct Gaps {
    found: Vec<Range<usize>>,
    /// Where the last move ended, and what has come since.
    start: usize,
    pub has_unknown: bool,
    has_known: bool,
}

impl Gaps {
    pub fn take(&mut self, piece: &Piece, segment: Segment) {
        match piece {
            Piece::Move(_) => {
                self.close(segment.tokens[0].at as usize, MOST_GAPS);
                self.start = segment.tokens[segment.tokens.len() - 1].end();
            }
            Piece::Noise(Some(Standing::Commentary | Standing::Picture | Standing::Regular)) => self.has_known = true,
            _ => self.has_unknown = true,
        }
    }

    pub fn finish(mut self, text_len: usize) -> Vec<Range<usize>> {
        self.close(text_len, MOST_GAPS + 1);
        self.found
    }

    fn close(&mut self, end: usize, room: usize) {
        if self.has_unknown && !self.has_known && self.found.len() < room {
            self.found.push(self.start..end);
        }
        (self.has_unknown, self.has_known) = (false, false);
    }
}
