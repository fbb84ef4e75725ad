//! A finished function, right or wrong, and what it does to a tower.

use std::ops::ControlFlow;

use super::A_TO_C;
use crate::execution::{Argument, Listing, Task, Trace, TraceEvent};
use crate::marking::SizeVerdict;
use crate::options::Language;
use crate::pieces::{DiskSet, Illegal, Labels, Peg, Rules};
use crate::puzzle::Position;
use crate::recursion::{Call, Disks, Pegs, Print, Role, Statement};

/// A run that ends never has more calls under way than one for each n from the tower's size to 0. A run that does not
/// is followed for this many more, which takes n well below zero.
const CALLS_PAST_THE_END: i32 = 3;

/// `if n == stop: print; return`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct BaseCase {
    pub stop: i32,
    pub print: Option<Print>,
}

/// Its moves name no disk: each takes the one on top. Its lines are indexed from 0, as in its draft.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Program {
    pub base: Option<BaseCase>,
    pub body: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    /// The outermost call has no line.
    Call {
        n: i32,
        pegs: Pegs,
        line: Option<usize>,
    },
    Move {
        from: Peg,
        to: Peg,
        line: usize,
    },
    Return,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Returned,
    Refused(Illegal),
    Endless,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Outcome {
    pub ending: Ending,
    pub position: Position,
    /// Not counting one that was refused.
    pub moves: u32,
}

impl Outcome {
    pub fn verdict(&self) -> SizeVerdict {
        match self.ending {
            Ending::Refused(_) => SizeVerdict::Illegal,
            Ending::Endless => SizeVerdict::Endless,
            Ending::Returned if self.position.tower_peg() != Some(Peg::C) => SizeVerdict::Unfinished,
            Ending::Returned if self.moves == self.fewest_moves() => SizeVerdict::Optimal,
            Ending::Returned => SizeVerdict::Solved,
        }
    }

    pub fn fewest_moves(&self) -> u32 {
        (1 << self.position.disk_count()) - 1
    }
}

impl Program {
    /// The version that stops at no disks.
    pub fn textbook() -> Self {
        use Role::{Source, Spare, Target};
        let call = |pegs| Statement::Call(Call { disks: Disks::Fewer(1), pegs, has_literal_pegs: false });
        let print = Statement::Print(Print { disk: Disks::Fewer(0), pegs: [Source, Target] });
        let body = vec![call([Source, Spare, Target]), print, call([Spare, Target, Source])];
        Self { base: Some(BaseCase { stop: 0, print: None }), body }
    }

    /// For a tower from A to C.
    pub(super) fn outcome(&self, disks: u8) -> Outcome {
        Machine::new(self, disks, A_TO_C, |_| ()).run(A_TO_C)
    }

    /// All that it does, up to and with a move that is refused, or until it is clear that it never stops.
    pub fn steps(&self, disks: u8, pegs: Pegs) -> (Vec<Step>, Ending) {
        let mut steps = Vec::new();
        let Outcome { ending, .. } = Machine::new(self, disks, pegs, |step| steps.push(step)).run(pegs);
        (steps, ending)
    }

    /// Each statement after the base case, with the index of its line.
    pub fn statements(&self) -> impl Iterator<Item = (usize, Statement)> {
        (self.base.map_or(0, |base| 1 + usize::from(base.print.is_some()))..).zip(self.body.iter().copied())
    }

    /// A line's number in the listing, where the head of the function is line 1.
    pub fn line_number(index: usize) -> usize {
        index + 2
    }

    /// In Python.
    pub fn listing(&self) -> Vec<String> {
        let print = |Print { pegs: [from, to], .. }| format!("move({}, {})", from.name(), to.name());
        let mut lines = vec!["def hanoi(n, source, target, spare):".into()];
        match self.base {
            None => {}
            Some(BaseCase { stop, print: None }) => lines.push(format!("  if n == {stop}: return")),
            Some(BaseCase { stop, print: Some(step) }) => {
                lines.extend([format!("  if n == {stop}:"), format!("    {}; return", print(step))]);
            }
        }
        lines.extend(self.body.iter().map(|&statement| match statement {
            Statement::Print(step) => format!("  {}", print(step)),
            Statement::Call(call) => format!("  hanoi({}, {})", call.disks, call.pegs.map(Role::name).join(", ")),
        }));
        lines
    }

    /// The run as the debugger takes it.
    pub fn trace(&self, disks: u8, pegs: Pegs, labels: Labels) -> Trace {
        let listing = self.listing();
        let past_the_end = listing.len() + 1;
        let event = |step| match step {
            Step::Return => TraceEvent::Return,
            Step::Move { from, to, line } => TraceEvent::Move { from, to, line: Self::line_number(line) },
            Step::Call { n, pegs, line } => {
                let argument = |name: &str, value| Argument { name: name.into(), value };
                let peg_arguments = Role::ALL.map(|role| argument(role.name(), labels.peg(pegs[role as usize])));
                let is_base_case = self.base.is_some_and(|base| base.stop == n);
                TraceEvent::Call {
                    name: "hanoi".into(),
                    arguments: [argument("n", n.to_string())].into_iter().chain(peg_arguments).collect(),
                    line: line.map_or(past_the_end, Self::line_number),
                    entry_line: if is_base_case { Self::line_number(0) } else { 1 },
                    task: Some(task(n.max(0) as u8, pegs)),
                }
            }
        };
        let events = self.steps(disks, pegs).0.into_iter().map(event).collect();
        let language = Language::Python;
        Trace { listing: Some(Listing { lines: listing, language, languages: vec![language], base: None }), events }
    }
}

fn task(disks: u8, [from, to, spare]: Pegs) -> Task {
    let disk_set = DiskSet::first(disks);
    Task { disks, largest: disk_set.bottom(), from, to, spares: vec![spare], disk_set }
}

/// Runs a program on a board, and tells `note` of each step.
pub(super) struct Machine<'a, Note> {
    program: &'a Program,
    pub position: Position,
    moves: u32,
    /// How many more calls may begin before one returns.
    room: i32,
    note: Note,
}

impl<'a, Note: FnMut(Step)> Machine<'a, Note> {
    pub fn new(program: &'a Program, disks: u8, pegs: Pegs, note: Note) -> Self {
        let room = i32::from(disks) + 1 + CALLS_PAST_THE_END;
        Self { program, position: Position::tower(disks, 3, pegs[0]), moves: 0, room, note }
    }

    fn run(mut self, pegs: Pegs) -> Outcome {
        let ending = self.call(self.position.disk_count().into(), pegs, None).break_value().unwrap_or(Ending::Returned);
        Outcome { ending, position: self.position, moves: self.moves }
    }

    /// Runs one line of a call that has these values.
    pub fn statement(&mut self, (line, statement): (usize, Statement), n: i32, pegs: Pegs) -> ControlFlow<Ending> {
        match statement {
            Statement::Call(call) => {
                self.call(call.disks.value(n), call.pegs.map(|role| pegs[role as usize]), Some(line))
            }
            Statement::Print(print) => {
                let [from, to] = print.pegs.map(|role| pegs[role as usize]);
                (self.note)(Step::Move { from, to, line });
                match self.position.legal_move(from, to, Rules::Classic) {
                    Ok(step) => self.position.apply(step),
                    Err(illegal) => return ControlFlow::Break(Ending::Refused(illegal)),
                }
                self.moves += 1;
                ControlFlow::Continue(())
            }
        }
    }

    fn call(&mut self, n: i32, pegs: Pegs, line: Option<usize>) -> ControlFlow<Ending> {
        (self.note)(Step::Call { n, pegs, line });
        match self.program.base.filter(|base| base.stop == n) {
            Some(BaseCase { print: Some(print), .. }) => self.statement((1, Statement::Print(print)), n, pegs)?,
            Some(_) => {}
            None if self.room == 0 => return ControlFlow::Break(Ending::Endless),
            None => {
                self.room -= 1;
                for statement in self.program.statements() {
                    self.statement(statement, n, pegs)?;
                }
                self.room += 1;
            }
        }
        (self.note)(Step::Return);
        ControlFlow::Continue(())
    }
}
