//! Towers that lie on their sides, as lists of numbers.

use super::Found;
use crate::pieces::{Disk, DiskSet, MAX_DISKS, MAX_PEGS, MIN_PEGS, Peg};
use crate::puzzle::Position;
use crate::read::lex::{Keyword, Kind, Name, Token, Value};

/// What marks off the disks of one peg.
#[derive(Clone, Copy, PartialEq)]
enum Notation {
    /// `[3, 2] [] [1]`
    Brackets,
    /// `A: 3 2  B:  C: 1`, on one line or several.
    Labels,
    /// `3,2//1` or `3 2 | | 1`
    Bars,
    /// `1| 3 2`, with a line for each peg.
    NumberedLines,
    /// `A 3 2`, `| 3 2` or `3 2 0`, with a line for each peg.
    Lines,
    /// `("32", "", "1")`
    Commas,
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
    bracket: char,
}

impl Stack {
    fn add(&mut self, number: u32) {
        let bit = 1 << number.min(127);
        self.zeros += u32::from(number == 0);
        self.is_spoilt |= number != 0 && self.numbers & bit != 0;
        self.numbers |= bit;
    }
}

#[derive(Clone)]
pub(crate) struct SidewaysReader {
    notation: Notation,
    /// Whether each digit is a disk, as in `321`.
    is_glued: bool,
    pegs: u8,
    stacks: Vec<Stack>,
    open: Option<Stack>,
    stacks_on_line: usize,
    /// The last two tokens, the latest first.
    recent: [Option<Token>; 2],
}

impl SidewaysReader {
    /// The rarer notations are tried only for three pegs.
    pub fn all() -> impl Iterator<Item = Self> {
        use Notation::*;
        let usual = [Brackets, Labels, Bars]
            .into_iter()
            .flat_map(|notation| (MIN_PEGS..=MAX_PEGS).map(move |pegs| (notation, false, pegs)));
        let glued = [Brackets, Labels, Bars, NumberedLines, Commas].map(|notation| (notation, true, MIN_PEGS));
        usual.chain([NumberedLines, Lines].map(|notation| (notation, false, MIN_PEGS))).chain(glued).map(
            |(notation, is_glued, pegs)| Self {
                notation,
                is_glued,
                pegs,
                stacks: Vec::new(),
                open: None,
                stacks_on_line: 0,
                recent: [None; 2],
            },
        )
    }

    /// Whether a list of moves could make such positions by chance.
    pub fn is_loose(&self) -> bool {
        self.is_glued || self.notation == Notation::Lines
    }

    /// Whether a position that takes this many lines can hardly be the fields of a move.
    pub fn is_unmistakable(&self, lines: usize) -> bool {
        !self.is_loose() && (self.notation == Notation::Brackets || lines > 1)
    }

    pub(super) fn push(&mut self, token: &Token) -> Option<Found> {
        let [last, before_last] = self.recent;
        self.recent = [Some(*token), last];
        let is = |token: Option<Token>, kind| token.is_some_and(|token| token.kind == kind);
        let fresh = Stack { line: token.line, peg: peg_named(last).or(peg_named(before_last)), ..Stack::default() };
        if self.notation == Notation::Lines && last.is_none_or(|last| last.ends_line()) && !token.ends_line() {
            self.open = Some(Stack { peg: peg_named(Some(*token)), ..fresh });
        }
        let mut closed = None;
        match (self.notation, token.kind) {
            (Notation::Labels, Kind::Value(Value::Number(_))) if is(last, Kind::Keyword(Keyword::Peg)) => {}
            // `Tower 1: C B A`
            (Notation::Labels, Kind::Value(disk))
                if disk.is_letter() && self.open.is_some_and(|open| open.peg.is_none()) =>
            {
                self.open.iter_mut().zip(disk.rank()).for_each(|(stack, number)| stack.add(number));
            }
            (_, Kind::Value(Value::Number(number))) => {
                if matches!(self.notation, Notation::Bars | Notation::Commas) {
                    self.open.get_or_insert(Stack { peg: None, ..fresh });
                }
                match &mut self.open {
                    Some(stack) if self.is_glued => {
                        number.to_string().bytes().for_each(|digit| stack.add((digit - b'0').into()))
                    }
                    Some(stack) => stack.add(number),
                    None => {}
                }
            }
            (Notation::Bars, Kind::Bar) | (Notation::Commas, Kind::Comma) => {
                closed = self.open.take().or(Some(Stack { peg: None, ..fresh }));
            }
            (Notation::Commas, Kind::Close) => {}
            (Notation::Commas, Kind::Open(_)) if self.stacks_on_line > 0 => {
                self.open = Some(Stack { is_spoilt: true, ..fresh })
            }
            (Notation::Commas, Kind::Value(_)) => self.open = Some(Stack { is_spoilt: true, ..fresh }),
            (_, Kind::Comma | Kind::Semicolon | Kind::Gap) | (Notation::Brackets, Kind::LineEnd { .. }) => {}
            (Notation::Brackets, Kind::Open(bracket)) => self.open = Some(Stack { bracket, ..fresh }),
            (Notation::Brackets, Kind::Close)
            | (Notation::Labels | Notation::NumberedLines | Notation::Lines, Kind::LineEnd { .. }) => {
                closed = self.open.take()
            }
            (Notation::Labels, Kind::Colon | Kind::Bar)
                if last.is_some_and(|last| last.is_value() && !last.is_number())
                    || is(before_last, Kind::Keyword(Keyword::Peg)) =>
            {
                closed = self.open.replace(fresh);
            }
            (Notation::Labels, _) | (Notation::Lines, Kind::Bar | Kind::Arrow | Kind::Keyword(Keyword::Peg)) => {}
            (Notation::Lines, Kind::Value(_)) if !last.is_some_and(|last| last.is_value() || last.is_arrow()) => {}
            (Notation::NumberedLines, Kind::Colon | Kind::Bar)
                if last.is_some_and(|last| last.is_number()) && before_last.is_none_or(|token| token.ends_line()) =>
            {
                self.open = Some(Stack { peg: None, ..fresh });
            }
            (Notation::Bars | Notation::Commas, Kind::LineEnd { .. }) if self.stacks_on_line > 0 => {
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
        let is_cut_short = token.ends_line() && std::mem::take(&mut self.stacks_on_line) != 1 && self.open.is_none();
        if self.stacks.len() < self.pegs.into() && !is_cut_short {
            return None;
        }
        let (first, last) = (self.stacks.first()?.line, self.stacks.last()?.line);
        let found = self
            .stacks
            .iter()
            .any(|stack| stack.numbers != 0)
            .then(|| Found { position: self.position(), lines: first..=last });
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

fn peg_named(token: Option<Token>) -> Option<u8> {
    match token?.value()? {
        Value::Letter(letter) => Peg::from_letter(letter.try_into().ok()?).map(|peg| peg.0),
        Value::Name(Name::Source | Name::Left) => Some(0),
        Value::Name(Name::Spare(None) | Name::Middle) => Some(1),
        Value::Name(Name::Target | Name::Right) => Some(2),
        _ => None,
    }
}
