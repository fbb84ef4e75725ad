//! A function that may still have blanks, the ways to change it, and its text in `progress`.

use std::fmt::{self, Write};

use serde::Serialize;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

use super::program::{BaseCase, Program};
use crate::recursion::{Call, Disks, Print, Role, Statement};

/// The longest function that makes sense has five lines after its base case. Each call more multiplies a run's steps.
const MOST_STATEMENTS: usize = 6;

// A blank is stored as the index of its choice, so these lists may only grow at their ends.
const ROLES: [Role; 3] = Role::ALL;
const DISKS: [Disks; 3] = [Disks::Fewer(0), Disks::Fewer(1), Disks::Literal(1)];
const STOPS: [i32; 3] = [0, 1, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Serialize, Tsify)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LineKind {
    Call,
    Move,
    /// `if n == …`. It is always the first line.
    Base,
    /// A move inside the base case. It is always the second line.
    BaseMove,
}

/// What a blank stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Slot {
    Stop,
    Disks,
    Source,
    Target,
    Spare,
    From,
    To,
}

impl Slot {
    /// As they are written in the function.
    pub fn choices(self) -> [String; 3] {
        match self {
            Self::Stop => STOPS.map(|stop| stop.to_string()),
            Self::Disks => DISKS.map(|disks| disks.to_string()),
            _ => ROLES.map(|role| role.name().into()),
        }
    }
}

impl LineKind {
    pub fn slots(self) -> &'static [Slot] {
        match self {
            Self::Call => &[Slot::Disks, Slot::Source, Slot::Target, Slot::Spare],
            Self::Move | Self::BaseMove => &[Slot::From, Slot::To],
            Self::Base => &[Slot::Stop],
        }
    }

    fn is_statement(self) -> bool {
        matches!(self, Self::Call | Self::Move)
    }

    fn letter(self) -> char {
        match self {
            Self::Call => 'c',
            Self::Move => 'm',
            Self::Base => 'b',
            Self::BaseMove => 'r',
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub kind: LineKind,
    /// For each slot, the index of the choice that fills it.
    pub filled: Vec<Option<usize>>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Edit {
    Add(LineKind),
    Remove {
        line: usize,
    },
    /// Swaps a line with the next.
    Swap {
        line: usize,
    },
    Fill {
        line: usize,
        slot: usize,
        choice: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Draft(Vec<Line>);

impl Default for Draft {
    fn default() -> Self {
        let mut draft = Self(Vec::new());
        draft.edit(Edit::Add(LineKind::Base));
        draft
    }
}

impl Draft {
    pub fn lines(&self) -> &[Line] {
        &self.0
    }

    pub fn can_add(&self, kind: LineKind) -> bool {
        let has = |kind| self.0.iter().any(|line| line.kind == kind);
        match kind {
            LineKind::Base => !has(kind),
            LineKind::BaseMove => has(LineKind::Base) && !has(kind),
            _ => self.0.iter().filter(|line| line.kind.is_statement()).count() < MOST_STATEMENTS,
        }
    }

    pub fn can_swap(&self, line: usize) -> bool {
        self.0.get(line).is_some_and(|line| line.kind.is_statement()) && line + 1 < self.0.len()
    }

    /// Returns whether anything changed. An edit that makes no sense changes nothing.
    pub fn edit(&mut self, edit: Edit) -> bool {
        match edit {
            Edit::Add(kind) if self.can_add(kind) => {
                let place = match kind {
                    LineKind::Base => 0,
                    LineKind::BaseMove => 1,
                    _ => self.0.len(),
                };
                self.0.insert(place, Line { kind, filled: vec![None; kind.slots().len()] });
            }
            Edit::Remove { line } if line < self.0.len() => {
                if self.0.remove(line).kind == LineKind::Base {
                    self.0.retain(|line| line.kind.is_statement());
                }
            }
            Edit::Swap { line } if self.can_swap(line) => self.0.swap(line, line + 1),
            Edit::Fill { line, slot, choice } if choice < ROLES.len() => {
                let blank = self.0.get_mut(line).and_then(|line| line.filled.get_mut(slot));
                return blank.is_some_and(|blank| blank.replace(choice) != Some(choice));
            }
            _ => return false,
        }
        true
    }

    /// `None` while there is a blank, or nothing but a base case with no move.
    pub fn program(&self) -> Option<Program> {
        let mut program = Program { base: None, body: Vec::new() };
        for Line { kind, filled } in &self.0 {
            let role = |slot: usize| Some(ROLES[filled[slot]?]);
            let print = || Some(Print { disk: Disks::Fewer(0), pegs: [role(0)?, role(1)?] });
            match kind {
                LineKind::Base => program.base = Some(BaseCase { stop: STOPS[filled[0]?], print: None }),
                LineKind::BaseMove => program.base.as_mut()?.print = Some(print()?),
                LineKind::Move => program.body.push(Statement::Print(print()?)),
                LineKind::Call => {
                    let (disks, pegs) = (DISKS[filled[0]?], [role(1)?, role(2)?, role(3)?]);
                    program.body.push(Statement::Call(Call { disks, pegs, has_literal_pegs: false }));
                }
            }
        }
        self.0.iter().any(|line| line.kind != LineKind::Base).then_some(program)
    }

    /// Reads what `to_string` wrote.
    pub fn parse(text: &str) -> Option<Self> {
        let mut draft = Self(Vec::new());
        for (line, written) in text.split_terminator('-').enumerate() {
            let kind = *<LineKind as VariantArray>::VARIANTS.iter().find(|kind| written.starts_with(kind.letter()))?;
            draft.edit(Edit::Add(kind)).then_some(())?;
            for (slot, digit) in written.chars().skip(1).enumerate() {
                if let Some(choice) = digit.to_digit(10) {
                    draft.edit(Edit::Fill { line, slot, choice: choice as usize });
                }
            }
        }
        // An edit that makes no sense is passed over, and then the text does not come back.
        (draft.to_string() == text).then_some(draft)
    }
}

/// A stored format: see docs/links.md.
impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, line) in self.0.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "-" })?;
            f.write_char(line.kind.letter())?;
            for choice in &line.filled {
                f.write_char(choice.map_or('x', |choice| char::from(b'0' + choice as u8)))?;
            }
        }
        Ok(())
    }
}
