//! Reads positions: the towers that a program prints between its moves, or in place of them.

mod film;
mod sideways;
mod upright;

pub(super) use film::moves_between;

use std::ops::RangeInclusive;

use super::lex::Token;
use crate::pieces::{Move, Rules};
use crate::puzzle::Position;
use sideways::SidewaysReader;
use upright::UprightReader;

#[derive(Clone)]
pub(super) enum PictureReader {
    Sideways(SidewaysReader),
    /// With the byte at which the current line starts.
    Upright(UprightReader, usize),
}

struct Found {
    /// `None` for towers that make no position.
    position: Option<Position>,
    lines: RangeInclusive<u32>,
}

impl PictureReader {
    fn push(&mut self, token: &Token, text: &str) -> Option<Found> {
        match self {
            Self::Sideways(reader) => reader.push(token),
            Self::Upright(reader, start) if token.ends_line() => {
                let end = token.at as usize;
                reader.push(text.get(std::mem::replace(start, end + 1)..end)?, token.line)
            }
            Self::Upright(..) => None,
        }
    }
}

/// The positions in a sample.
pub(super) struct Gallery {
    pub reader: PictureReader,
    pub positions: usize,
    pub disks: u8,
    pub lines: Vec<u32>,
    /// How many positions are one legal move on from the one before. A square of numbers can be read by rows or by
    /// columns, and only this tells which is meant.
    steps: usize,
    /// How many disks and pegs all the positions show.
    pieces: usize,
}

impl Gallery {
    /// `tokens` begin at byte `start` of `text`.
    pub fn find(tokens: &[Token], text: &str, start: usize) -> Option<Self> {
        let sample = text.get(start..tokens.last()?.at as usize).unwrap_or("");
        let upright = UprightReader::all(sample).map(|reader| PictureReader::Upright(reader, 0));
        let readers = SidewaysReader::all().map(PictureReader::Sideways).chain(upright);
        let galleries = readers.filter_map(|reader| Self::read_by(reader, tokens, text, start));
        galleries.reduce(|best, next| if (next.steps, next.pieces) > (best.steps, best.pieces) { next } else { best })
    }

    /// Whether it says more than a reading with this many moves. Beside a taller tower, one move is a heading.
    pub fn outweighs(&self, moves: usize) -> bool {
        self.positions > 2 * moves + 1 || (moves == 1 && self.positions > 1 && self.disks > 1)
    }

    fn read_by(fresh: PictureReader, tokens: &[Token], text: &str, start: usize) -> Option<Self> {
        let (mut reader, mut broken, mut last) = (fresh.clone(), 0, None::<Position>);
        if let PictureReader::Upright(_, line_start) = &mut reader {
            *line_start = start;
        }
        let mut gallery = Self { reader: fresh, positions: 0, disks: 0, lines: Vec::new(), steps: 0, pieces: 0 };
        for Found { position, lines } in tokens.iter().filter_map(|token| reader.push(token, text)) {
            let Some(position) = position else {
                broken += 1;
                continue;
            };
            let step = last.replace(position).and_then(|before| legal_move_between(&before, &position));
            gallery.steps += usize::from(step.is_some());
            gallery.pieces += usize::from(position.peg_count() + position.disk_count());
            (gallery.positions, gallery.disks) = (gallery.positions + 1, position.disk_count());
            gallery.lines.extend(lines);
        }
        // Few numbers, or a loose notation, can make positions by chance.
        let least = match reader {
            PictureReader::Sideways(reader)
                if reader.is_loose() && (gallery.disks == 1 || gallery.steps < gallery.positions / 4) =>
            {
                return None;
            }
            PictureReader::Sideways(reader) if gallery.disks > 1 && reader.is_unmistakable(gallery.lines.len()) => 1,
            _ => 2,
        };
        (gallery.positions >= least.max(2 * broken + 1)).then_some(gallery)
    }
}

/// The move, legal or not, if exactly one disk has changed its peg.
fn move_between(before: &Position, after: &Position) -> Option<Move> {
    let is_same_puzzle = (before.disk_count(), before.peg_count()) == (after.disk_count(), after.peg_count());
    let disk = before.largest_difference(after).filter(|_| is_same_puzzle)?;
    Some(Move { disk, from: before.peg_of(disk), to: after.peg_of(disk) }).filter(|&step| before.after(step) == *after)
}

fn legal_move_between(before: &Position, after: &Position) -> Option<Move> {
    move_between(before, after).filter(|&step| before.legal_move(step.from, step.to, Rules::Classic) == Ok(step))
}
