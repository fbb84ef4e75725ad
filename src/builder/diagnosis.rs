//! Why a function fails on the smallest tower that it fails on.
//!
//! It works for every smaller tower, so a call for fewer disks does what its arguments say. The fault is then in the
//! outermost call: it is the first line that does not lead on to the next stage of the solution.

use super::A_TO_C;
use super::program::{BaseCase, Machine, Program};
use crate::pieces::{DiskSet, Peg};
use crate::puzzle::Position;
use crate::recursion::{Call, Disks, Role, Statement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Diagnosis {
    pub cause: Cause,
    /// The index of the line at fault. A line that is missing has none.
    pub line: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    NoBaseCase,
    /// n starts below the base case.
    BaseMissed,
    /// A call can pass on its own n.
    NotSmaller,
    BaseMovesNothing,
    BaseMovesAstray,
    BaseTooLarge,
    BaseMovesNoDisk,
    /// It tries to do the whole job with moves.
    NoCall,
    RepeatedPeg,
    /// A call looks for the smaller disks anywhere but here.
    WrongSource(Peg),
    BlocksTarget,
    /// A line moves one disk, where all the smaller ones must go from the first peg to the second.
    OnlyOneDisk(Peg, Peg),
    LargestIsNext,
    WrongTarget,
    AlreadySolved,
    /// A longer function takes another way. That may be meant, so its fault may lie further on.
    OtherPlan,
    LargestNeverMoves,
    SmallerLeftAside,
}

/// How far the outermost call has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Stage {
    Start,
    SmallerAside,
    LargestAcross,
    Solved,
}

impl Stage {
    /// With one disk, the first two stages are one position and so are the last two. The later counts.
    fn of(position: &Position) -> Option<Self> {
        let smaller = DiskSet::first(position.disk_count() - 1);
        let largest = position.peg_holding(DiskSet::first(position.disk_count()) - smaller)?;
        let is_on = |peg| (smaller - position.stack(peg)).is_empty();
        match largest {
            Peg::C if is_on(Peg::C) => Some(Self::Solved),
            Peg::C if is_on(Peg::B) => Some(Self::LargestAcross),
            Peg::A if is_on(Peg::B) => Some(Self::SmallerAside),
            Peg::A if is_on(Peg::A) => Some(Self::Start),
            _ => None,
        }
    }
}

pub(super) fn diagnose(program: &Program, disks: u8) -> Diagnosis {
    let n = disks.into();
    endless_recursion(program, n)
        .or_else(|| faulty_base_case(program, n))
        .unwrap_or_else(|| faulty_body(program, disks))
}

fn at(line: usize, cause: Cause) -> Option<Diagnosis> {
    Some(Diagnosis { cause, line: Some(line) })
}

/// It is found even when a refused move ends the run first.
fn endless_recursion(program: &Program, n: i32) -> Option<Diagnosis> {
    let mut calls = program.statements().filter_map(|(line, statement)| match statement {
        Statement::Call(call) => Some((line, call.disks)),
        Statement::Print(_) => None,
    });
    let Some(BaseCase { stop, .. }) = program.base else { return at(calls.next()?.0, Cause::NoBaseCase) };
    if n <= stop {
        return calls.next().filter(|_| n < stop).and(at(0, Cause::BaseMissed));
    }
    let (line, _) = calls.find(|&(_, disks)| disks == Disks::Fewer(0) || (disks == Disks::Literal(1) && stop != 1))?;
    at(line, Cause::NotSmaller)
}

fn has_call(program: &Program) -> bool {
    program.body.iter().any(|statement| matches!(statement, Statement::Call(_)))
}

fn faulty_base_case(program: &Program, n: i32) -> Option<Diagnosis> {
    let BaseCase { stop, print } = program.base?;
    match (stop, print) {
        (0, Some(_)) if has_call(program) => at(1, Cause::BaseMovesNoDisk),
        _ if stop != n => None,
        (1, None) => at(0, Cause::BaseMovesNothing),
        (1, Some(_)) => at(1, Cause::BaseMovesAstray),
        _ => at(0, Cause::BaseTooLarge),
    }
}

fn faulty_body(program: &Program, disks: u8) -> Diagnosis {
    if !has_call(program) && program.body.len() > 1 {
        return Diagnosis { cause: Cause::NoCall, line: None };
    }
    let mut machine = Machine::new(program, disks, A_TO_C, |_| ());
    let mut stage = Stage::of(&machine.position).unwrap_or(Stage::Start);
    for (line, statement) in program.statements() {
        let has_returned = machine.statement((line, statement), disks.into(), A_TO_C).is_continue();
        match Stage::of(&machine.position).filter(|&next| has_returned && next >= stage) {
            Some(next) => stage = next,
            None if has_returned && stage != Stage::Solved && program.body.len() > 3 => {
                return Diagnosis { cause: Cause::OtherPlan, line: Some(line) };
            }
            None => return Diagnosis { cause: why_astray(statement, stage), line: Some(line) },
        }
    }
    let cause = if stage == Stage::LargestAcross { Cause::SmallerLeftAside } else { Cause::LargestNeverMoves };
    Diagnosis { cause, line: None }
}

fn why_astray(statement: Statement, stage: Stage) -> Cause {
    let (from, to, astray) = match stage {
        Stage::Start => (Role::Source, Role::Spare, Cause::BlocksTarget),
        Stage::SmallerAside => return Cause::LargestIsNext,
        Stage::LargestAcross => (Role::Spare, Role::Target, Cause::WrongTarget),
        Stage::Solved => return Cause::AlreadySolved,
    };
    let peg = |role: Role| A_TO_C[role as usize];
    match statement {
        Statement::Call(Call { pegs: [source, ..], .. }) if source != from => Cause::WrongSource(peg(from)),
        Statement::Call(Call { pegs: [a, b, c], .. }) if a == b || b == c || a == c => Cause::RepeatedPeg,
        Statement::Call(Call { pegs: [_, target, _], .. }) if target != to => astray,
        _ => Cause::OnlyOneDisk(peg(from), peg(to)),
    }
}
