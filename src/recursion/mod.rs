//! The textbook function as data, right or wrong, and the moves that it prints.

#[cfg(any(target_arch = "wasm32", test))]
mod listing;
mod slips;
#[cfg(test)]
mod tests;

#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use listing::ListingLine;
pub use slips::Mistake;
pub(crate) use slips::{BaseStyle, Calls, FIRST_CALL, Missing, PRINTED, Prints, SECOND_CALL, Slip, Version};

use std::fmt;
use std::ops::{ControlFlow, Range};

use crate::pieces::{MAX_DISKS, Peg};

/// A peg parameter of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Source,
    Target,
    Spare,
}

#[cfg(any(target_arch = "wasm32", test))]
impl Role {
    pub const ALL: [Self; 3] = [Self::Source, Self::Target, Self::Spare];

    pub fn name(self) -> &'static str {
        ["source", "target", "spare"][self as usize]
    }
}

/// The source, the target and the spare of a call.
pub(crate) type Pegs = [Peg; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Disks {
    /// n minus this.
    Fewer(u8),
    Literal(u8),
}

impl Disks {
    pub fn value(self, n: i32) -> i32 {
        match self {
            Self::Fewer(count) => n - i32::from(count),
            Self::Literal(count) => count.into(),
        }
    }
}

/// As it is written in a program.
impl fmt::Display for Disks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fewer(0) => f.write_str("n"),
            Self::Fewer(count) => write!(f, "n - {count}"),
            Self::Literal(count) => write!(f, "{count}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Print {
    pub disk: Disks,
    pub pegs: [Role; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    pub disks: Disks,
    pub pegs: [Role; 3],
    /// Whether it passes the outermost call's pegs, written out, in place of its own parameters.
    pub has_literal_pegs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Call(Call),
    Print(Print),
}

/// `if n <= stop: base_print; return`, and then the body.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recursion {
    pub stop: i32,
    pub base_print: Option<Print>,
    pub body: Vec<Statement>,
}

/// A move as a program prints it. A faulty one may name any disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Printed {
    pub disk: i32,
    pub from: Peg,
    pub to: Peg,
}

/// What a recursion prints, for each size. No move is stored.
pub(crate) struct Output {
    recursion: Recursion,
    /// How many moves a call prints, from the base case up. It ends where the calls would never return.
    lengths: Vec<usize>,
}

impl Output {
    /// Covers the sizes that print at most `most_moves`.
    pub fn new(recursion: Recursion, most_moves: usize) -> Self {
        let mut output = Self { lengths: vec![recursion.base_print.iter().count()], recursion };
        for n in output.recursion.stop + 1..=MAX_DISKS.into() {
            match output.recursion.body.iter().map(|statement| output.len_of(statement, n)).sum() {
                Some(len) if len <= most_moves => output.lengths.push(len),
                _ => break,
            }
        }
        output
    }

    /// The numbers of disks for which it prints exactly `len` moves.
    pub fn sizes_that_print(&self, len: usize) -> impl Iterator<Item = u8> {
        (1..=MAX_DISKS)
            .map_while(|disks| Some((disks, self.len(disks.into())?)))
            .filter_map(move |(disks, own)| (own == len).then_some(disks))
    }

    /// The index of the first move in `wanted` that fails the test, in the run for `disks`.
    pub fn first_unlike(
        &self,
        disks: u8,
        pegs: Pegs,
        wanted: Range<usize>,
        test: &dyn Fn(usize, Printed) -> bool,
    ) -> Option<usize> {
        Walk { output: self, outermost: pegs, wanted, test }.call(disks.into(), pegs, 0).break_value()
    }

    fn len(&self, n: i32) -> Option<usize> {
        self.lengths.get((n - self.recursion.stop).max(0) as usize).copied()
    }

    fn len_of(&self, statement: &Statement, n: i32) -> Option<usize> {
        match statement {
            Statement::Print(_) => Some(1),
            Statement::Call(call) => self.len(call.disks.value(n)),
        }
    }
}

/// Runs only the calls that print a wanted move, so any part of a long run is quick to reach.
struct Walk<'a> {
    output: &'a Output,
    outermost: Pegs,
    wanted: Range<usize>,
    test: &'a dyn Fn(usize, Printed) -> bool,
}

impl Walk<'_> {
    /// `index` is that of the call's first move.
    fn call(&self, n: i32, pegs: Pegs, mut index: usize) -> ControlFlow<usize> {
        let Recursion { stop, base_print, body } = &self.output.recursion;
        if n <= *stop {
            return base_print.map_or(ControlFlow::Continue(()), |print| self.print(print, n, pegs, index));
        }
        for statement in body {
            let end = index + self.output.len_of(statement, n).unwrap_or(0);
            if index.max(self.wanted.start) < end.min(self.wanted.end) {
                match *statement {
                    Statement::Print(print) => self.print(print, n, pegs, index)?,
                    Statement::Call(call) => {
                        let known = if call.has_literal_pegs { self.outermost } else { pegs };
                        self.call(call.disks.value(n), call.pegs.map(|role| known[role as usize]), index)?;
                    }
                }
            }
            index = end;
        }
        ControlFlow::Continue(())
    }

    fn print(&self, print: Print, n: i32, pegs: Pegs, index: usize) -> ControlFlow<usize> {
        let [from, to] = print.pegs.map(|role| pegs[role as usize]);
        let is_like = (self.test)(index, Printed { disk: print.disk.value(n), from, to });
        if is_like { ControlFlow::Continue(()) } else { ControlFlow::Break(index) }
    }
}
