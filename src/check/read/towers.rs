//! Reads positions: the towers that a program prints between its moves, or in place of them.

use super::account::{LineFlaw, Unreadable};
use super::list::{List, Listed};
use super::token::{Kind, Token};
use crate::pieces::{Disk, DiskSet, MAX_DISKS, MAX_PEGS, MIN_PEGS, Move, Peg};
use crate::puzzle::{Arrangement, Position, PuzzleOptions};

/// What marks off the disks of one peg.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    /// `[3, 2] [] [1]`
    Brackets,
    /// `A: 3 2  B:  C: 1`, on one line or several.
    Labels,
    /// `3,2//1` or `3 2 | | 1`
    Bars,
}

/// The numbers printed for one peg, a bit each.
#[derive(Clone, Copy, Default)]
struct Stack {
    numbers: u128,
    zeros: u32,
    is_spoilt: bool,
    /// The peg that its label names.
    peg: Option<u8>,
    line: u32,
    /// The bracket that opens it.
    bracket: u32,
}

/// A position, or `None` for towers that make none, with its first and last lines.
type Found = (Option<Position>, u32, u32);

#[derive(Clone)]
pub(super) struct TowerReader {
    notation: Notation,
    pegs: u8,
    stacks: Vec<Stack>,
    open: Option<Stack>,
    stacks_on_line: usize,
    /// The last two tokens, the latest first.
    recent: [Option<Token>; 2],
}

/// The positions in a sample.
pub(super) struct Towers {
    pub reader: TowerReader,
    pub positions: usize,
    pub lines: Vec<u32>,
}

impl Towers {
    pub fn find(tokens: &[Token]) -> Option<Self> {
        let mut best: Option<Self> = None;
        for notation in [Notation::Brackets, Notation::Labels, Notation::Bars] {
            for pegs in MIN_PEGS..=MAX_PEGS {
                let fresh = TowerReader {
                    notation,
                    pegs,
                    stacks: Vec::new(),
                    open: None,
                    stacks_on_line: 0,
                    recent: [None; 2],
                };
                let mut reader = fresh.clone();
                let (mut towers, mut broken) = (Self { reader: fresh, positions: 0, lines: Vec::new() }, 0);
                for token in tokens {
                    match reader.push(token) {
                        Some((Some(_), first, last)) => {
                            towers.positions += 1;
                            towers.lines.extend(first..=last);
                        }
                        Some(_) => broken += 1,
                        None => {}
                    }
                }
                let stacks = |towers: &Self| towers.positions * usize::from(towers.reader.pegs);
                if towers.positions > 1.max(2 * broken) && stacks(&towers) > best.as_ref().map_or(0, stacks) {
                    best = Some(towers);
                }
            }
        }
        best
    }
}

impl TowerReader {
    fn push(&mut self, token: &Token) -> Option<Found> {
        let [last, before_last] = self.recent;
        self.recent = [Some(*token), last];
        let is = |token: Option<Token>, kind| token.is_some_and(|token| token.kind == kind);
        let letter = |token: Option<Token>| {
            let letter = token.filter(|token| token.kind == Kind::Letter)?;
            Peg::from_letter(letter.value.try_into().ok()?).map(|peg| peg.0)
        };
        let fresh = Stack { line: token.line, peg: letter(last).or(letter(before_last)), ..Stack::default() };
        let mut closed = None;
        match (self.notation, token.kind) {
            (Notation::Labels, Kind::Number) if is(last, Kind::Peg) => {}
            (_, Kind::Number) => {
                if self.notation == Notation::Bars {
                    self.open.get_or_insert(Stack { peg: None, ..fresh });
                }
                if let Some(stack) = &mut self.open {
                    let bit = 1 << token.value.min(127);
                    stack.zeros += u32::from(token.value == 0);
                    stack.is_spoilt |= token.value != 0 && stack.numbers & bit != 0;
                    stack.numbers |= bit;
                }
            }
            (_, Kind::Comma | Kind::Semicolon | Kind::Gap) | (Notation::Brackets, Kind::LineEnd) => {}
            (Notation::Brackets, Kind::Open) => self.open = Some(Stack { bracket: token.value, ..fresh }),
            (Notation::Brackets, Kind::Close) | (Notation::Labels, Kind::LineEnd) => closed = self.open.take(),
            (Notation::Labels, Kind::Colon | Kind::Bar)
                if is(last, Kind::Letter) || is(last, Kind::Name) || is(before_last, Kind::Peg) =>
            {
                closed = self.open.replace(fresh);
            }
            (Notation::Labels, _) => {}
            (Notation::Bars, Kind::Bar) => closed = self.open.take().or(Some(Stack { peg: None, ..fresh })),
            (Notation::Bars, Kind::LineEnd) if self.stacks_on_line > 0 => {
                closed = self.open.take().or(Some(Stack { peg: None, ..fresh }));
            }
            _ => self.open = None,
        }
        if let Some(stack) = closed {
            // What came before, in other brackets or alone on a line above several stacks, was part of a heading.
            let shares_line = self.stacks_on_line > 0;
            self.stacks.retain(|other| other.bracket == stack.bracket && (!shares_line || other.line == stack.line));
            self.stacks.push(stack);
            self.stacks_on_line += 1;
        }
        // A position is on one line, or has a line for each peg.
        let is_cut_short =
            token.kind == Kind::LineEnd && std::mem::take(&mut self.stacks_on_line) != 1 && self.open.is_none();
        if self.stacks.len() < self.pegs.into() && !is_cut_short {
            return None;
        }
        let (first, last) = (self.stacks.first()?.line, self.stacks.last()?.line);
        let found = self.stacks.iter().any(|stack| stack.numbers != 0).then(|| (self.position(), first, last));
        self.stacks.clear();
        found
    }

    fn position(&self) -> Option<Position> {
        // One 0 is the smallest disk; several are empty places.
        let counts_from_0 = self.stacks.iter().fold(0u32, |zeros, stack| zeros.saturating_add(stack.zeros)) == 1;
        let disks_of = |stack: &Stack| stack.numbers >> u32::from(!counts_from_0);
        let (mut all, mut labelled) = (0, 0u32);
        for stack in &self.stacks {
            let label = stack.peg.map_or(0, |peg| 1 << peg);
            if stack.is_spoilt || all & disks_of(stack) != 0 || labelled & label != 0 {
                return None;
            }
            (all, labelled) = (all | disks_of(stack), labelled | label);
        }
        let disks = all.trailing_ones() as u8;
        if self.stacks.len() != usize::from(self.pegs) || !(1..=MAX_DISKS).contains(&disks) || all >> disks != 0 {
            return None;
        }
        let mut position = Position::tower(disks, self.pegs, Peg::A);
        for (index, stack) in self.stacks.iter().enumerate() {
            let peg = stack.peg.filter(|_| labelled + 1 == 1 << self.pegs).unwrap_or(index as u8);
            for disk in (1..=disks).filter(|disk| disks_of(stack) >> (disk - 1) & 1 == 1) {
                position.shift(DiskSet::only(Disk(disk)), Peg::A, Peg(peg));
            }
        }
        Some(position)
    }
}

/// Reads a list that has only positions: each move is the difference between two of them.
pub(super) struct PositionScan {
    reader: TowerReader,
    last: Option<Position>,
    broken_line: Option<u32>,
}

impl PositionScan {
    pub fn new(reader: TowerReader) -> Self {
        Self { reader, last: None, broken_line: None }
    }

    pub fn take(&mut self, token: &Token, list: &mut List, options: &PuzzleOptions) -> Result<(), Unreadable> {
        let Some((found, line, last_line)) = self.reader.push(token) else { return Ok(()) };
        let Some(position) = found else {
            self.broken_line = self.broken_line.or(self.last.map(|_| line));
            list.near_miss = Some(line);
            return Ok(());
        };
        if let Some(line) = self.broken_line {
            return Err(Unreadable::Line(line, LineFlaw::DamagedPosition));
        }
        list.use_lines(line, last_line);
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
            let flaw = if is_first { LineFlaw::NotOneMoveFromStart } else { LineFlaw::NotOneMoveOn };
            return Err(Unreadable::Line(line, flaw));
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
