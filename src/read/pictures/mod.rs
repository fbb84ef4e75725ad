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
use crate::pieces::{DiskSet, Move, Rules};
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
    /// How many positions are one move on from the one before, and how many disks and pegs all of them show. A square
    /// of numbers can be read by rows or by columns, and only the first count tells which is meant.
    merit: (usize, usize),
}

impl Gallery {
    /// `tokens` begin at byte `start` of `text`.
    pub fn find(tokens: &[Token], text: &str, start: usize) -> Option<Self> {
        let sample = text.get(start..tokens.last()?.at as usize).unwrap_or("");
        let upright = UprightReader::all(sample).map(|reader| PictureReader::Upright(reader, 0));
        let readers = SidewaysReader::all().map(PictureReader::Sideways).chain(upright);
        let galleries = readers.filter_map(|reader| Self::read_by(reader, tokens, text));
        galleries.reduce(|best, next| if next.merit > best.merit { next } else { best })
    }

    fn read_by(fresh: PictureReader, tokens: &[Token], text: &str) -> Option<Self> {
        let (mut reader, mut broken, mut last) = (fresh.clone(), 0, None::<Position>);
        let mut gallery = Self { reader: fresh, positions: 0, lines: Vec::new(), merit: (0, 0) };
        for Found { position, lines } in tokens.iter().filter_map(|token| reader.push(token, text)) {
            let Some(position) = position else {
                broken += 1;
                continue;
            };
            let step = last.replace(position).and_then(|before| Some((before, move_between(&before, &position)?)));
            let is_legal =
                |(before, step): (Position, Move)| before.legal_move(step.from, step.to, Rules::Classic) == Ok(step);
            gallery.merit.0 += usize::from(step.is_some_and(is_legal));
            gallery.merit.1 += usize::from(position.peg_count() + position.disk_count());
            gallery.positions += 1;
            gallery.lines.extend(lines);
        }
        // Few numbers, or a loose notation, can make one position by chance.
        let is_plain = matches!(reader, PictureReader::Sideways(reader) if reader.is_unmistakable(gallery.lines.len()));
        let least = if last?.disk_count() > 1 && is_plain { 1 } else { 2 };
        (gallery.positions >= least.max(2 * broken + 1)).then_some(gallery)
    }
}

/// The move, legal or not, if exactly one disk has changed its peg.
fn move_between(before: &Position, after: &Position) -> Option<Move> {
    let is_same_puzzle = (before.disk_count(), before.peg_count()) == (after.disk_count(), after.peg_count());
    let disk = before.largest_difference(after).filter(|_| is_same_puzzle)?;
    Some(Move { disk, from: before.peg_of(disk), to: after.peg_of(disk) }).filter(|&step| before.after(step) == *after)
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
        match move_between(&before, &position) {
            Some(Move { disk, from, to }) => list.moves.push(Listed { disk: disk.0, from: from.0, to: to.0 }, line),
            None if before == position => {}
            None if list.moves.is_empty() => return Err(Unreadable::Line(line, LineFlaw::NotOneMoveFromStart)),
            None => return Err(Unreadable::Line(line, LineFlaw::NotOneMoveOn)),
        }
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
