//! Reads positions: the towers that a program prints between its moves, or in place of them.

mod sideways;
mod upright;

use std::ops::RangeInclusive;

use super::account::{LineFlaw, Unreadable};
use super::ledger::{Ledger, LineUse};
use super::lex::{Lexer, Token};
use super::{BYTES_A_SLICE, READING};
use crate::move_list::{Listed, MoveList};
use crate::pace::{Progress, pause};
use crate::pieces::{DiskSet, Move};
use crate::puzzle::{Arrangement, Position, PuzzleOptions};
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
    pub lines: Vec<u32>,
    /// How many stacks of disks it reads.
    stacks: usize,
}

impl Gallery {
    /// `tokens` begin at byte `start` of `text`.
    pub fn find(tokens: &[Token], text: &str, start: usize) -> Option<Self> {
        let sample = text.get(start..tokens.last()?.at as usize).unwrap_or("");
        let upright = UprightReader::all(sample).map(|reader| PictureReader::Upright(reader, 0));
        let readers = SidewaysReader::all().map(PictureReader::Sideways).chain(upright);
        let galleries = readers.filter_map(|reader| Self::read_by(reader, tokens, text));
        galleries.reduce(|best, next| if next.stacks > best.stacks { next } else { best })
    }

    fn read_by(fresh: PictureReader, tokens: &[Token], text: &str) -> Option<Self> {
        let (mut reader, mut broken, mut disks) = (fresh.clone(), 0, 0);
        let mut gallery = Self { reader: fresh, positions: 0, lines: Vec::new(), stacks: 0 };
        for Found { position, lines } in tokens.iter().filter_map(|token| reader.push(token, text)) {
            broken += usize::from(position.is_none());
            if let Some(position) = position {
                disks = position.disk_count();
                gallery.positions += 1;
                gallery.stacks += usize::from(position.peg_count());
                gallery.lines.extend(lines);
            }
        }
        // Few numbers, or a loose notation, can make one position by chance.
        let is_plain = matches!(reader, PictureReader::Sideways(reader) if reader.is_unmistakable(gallery.lines.len()));
        let least = if disks > 1 && is_plain { 1 } else { 2 };
        (gallery.positions >= least.max(2 * broken + 1)).then_some(gallery)
    }
}

/// Each move is the difference between two positions.
pub(super) async fn moves_between(
    mut lexer: Lexer<'_>,
    mut reader: PictureReader,
    options: &PuzzleOptions,
    ledger: &mut Ledger,
    progress: &Progress,
) -> Result<MoveList, Unreadable> {
    let (text, mut film) = (lexer.text(), Film::default());
    while !lexer.is_done() {
        let end = lexer.at() + BYTES_A_SLICE;
        for token in lexer.until(end) {
            if let Some(found) = reader.push(&token, text) {
                film.add(found, options, ledger)?;
            }
            ledger.pass(&token);
        }
        progress.note(READING, lexer.at(), lexer.len());
        pause().await;
    }
    Ok(film.list)
}

/// The positions so far.
#[derive(Default)]
struct Film {
    list: MoveList,
    last: Option<Position>,
    /// The first broken picture since the last position.
    broken_line: Option<u32>,
}

impl Film {
    fn add(
        &mut self,
        Found { position, lines }: Found,
        options: &PuzzleOptions,
        ledger: &mut Ledger,
    ) -> Result<(), Unreadable> {
        let line = *lines.start();
        ledger.note(lines.clone(), if position.is_some() { LineUse::Position } else { LineUse::Damage });
        let Some(position) = position else {
            self.broken_line = self.broken_line.or(self.last.map(|_| line));
            ledger.near_miss = Some(line);
            return Ok(());
        };
        if let Some(line) = self.broken_line {
            return Err(Unreadable::Line(line, LineFlaw::DamagedPosition));
        }
        ledger.use_lines(line, *lines.end());
        let list = &mut self.list;
        let before = self.last.replace(position).unwrap_or_else(|| {
            list.pegs = options.pegs_for(position.peg_count());
            *list.start.insert(start_before(position, options))
        });
        let Some(disk) = before.largest_difference(&position).or(position.largest_difference(&before)) else {
            return Ok(());
        };
        let (from, to) = (before.peg_of(disk), position.peg_of(disk));
        if before.after(Move { disk, from, to }) != position {
            let is_first = list.start == Some(before) && list.moves.is_empty();
            return Err(Unreadable::Line(
                line,
                if is_first { LineFlaw::NotOneMoveFromStart } else { LineFlaw::NotOneMoveOn },
            ));
        }
        list.moves.push(Listed { disk: disk.0, from: from.0, to: to.0 }, line);
        Ok(())
    }
}

/// Many programs print the towers only after each move, so the first position may already be one move on.
fn start_before(first: Position, options: &PuzzleOptions) -> Position {
    let (disks, pegs) = (first.disk_count(), first.peg_count());
    match options.start {
        Some(Arrangement::Position(start)) => start,
        Some(Arrangement::Tower(peg)) => Position::tower(disks, pegs, peg),
        None => {
            let larger = DiskSet::first(disks) - DiskSet::first(1);
            first.peg_holding(larger).filter(|_| disks > 1).map_or(first, |peg| Position::tower(disks, pegs, peg))
        }
    }
}
