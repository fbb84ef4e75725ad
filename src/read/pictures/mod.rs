//! Reads positions: the towers that a program prints between its moves, or in place of them.

mod sideways;

pub(super) use sideways::TowerReader as PictureReader;

use super::account::{LineFlaw, Unreadable};
use super::ledger::Ledger;
use super::lex::{Lexer, Token};
use super::{BYTES_A_SLICE, READING};
use crate::move_list::{Listed, MoveList};
use crate::pace::{Progress, pause};
use crate::pieces::{DiskSet, Move};
use crate::puzzle::{Arrangement, Position, PuzzleOptions};

/// The positions in a sample.
pub(super) struct Gallery {
    pub reader: PictureReader,
    pub positions: usize,
    pub lines: Vec<u32>,
}

impl Gallery {
    pub fn find(tokens: &[Token]) -> Option<Self> {
        let mut best: Option<Self> = None;
        for fresh in PictureReader::all() {
            let mut reader = fresh.clone();
            let (mut gallery, mut broken) = (Self { reader: fresh, positions: 0, lines: Vec::new() }, 0);
            for token in tokens {
                match reader.push(token) {
                    Some((Some(_), first, last)) => {
                        gallery.positions += 1;
                        gallery.lines.extend(first..=last);
                    }
                    Some(_) => broken += 1,
                    None => {}
                }
            }
            let stacks = |gallery: &Self| gallery.positions * usize::from(gallery.reader.pegs);
            if gallery.positions > 1.max(2 * broken) && stacks(&gallery) > best.as_ref().map_or(0, stacks) {
                best = Some(gallery);
            }
        }
        best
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
    let (mut list, mut last, mut broken_line) = (MoveList::default(), None::<Position>, None);
    while !lexer.is_done() {
        let end = lexer.at() + BYTES_A_SLICE;
        for token in lexer.until(end) {
            match reader.push(&token) {
                None => {}
                Some((None, line, _)) => {
                    broken_line = broken_line.or(last.map(|_| line));
                    ledger.near_miss = Some(line);
                }
                Some((Some(position), line, last_line)) => {
                    if let Some(line) = broken_line {
                        return Err(Unreadable::Line(line, LineFlaw::DamagedPosition));
                    }
                    ledger.use_lines(line, last_line);
                    let before = last.replace(position).unwrap_or_else(|| {
                        list.pegs = options.pegs_for(position.peg_count());
                        *list.start.insert(start_before(position, options))
                    });
                    if let Some(disk) = before.largest_difference(&position).or(position.largest_difference(&before)) {
                        let (from, to) = (before.peg_of(disk), position.peg_of(disk));
                        if before.after(Move { disk, from, to }) != position {
                            let is_first = list.start == Some(before) && list.moves.is_empty();
                            let flaw = if is_first { LineFlaw::NotOneMoveFromStart } else { LineFlaw::NotOneMoveOn };
                            return Err(Unreadable::Line(line, flaw));
                        }
                        list.moves.push(Listed { disk: disk.0, from: from.0, to: to.0 }, line);
                    }
                }
            }
            ledger.pass(&token);
        }
        progress.note(READING, lexer.at(), lexer.len());
        pause().await;
    }
    Ok(list)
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
