//! Stage 4. Settles which columns of a shape are the disk, the source and the target.
//!
//! Three ordered lists of named rules do it: [`literals`] takes out letters and names that are only wording, [`pegs`]
//! finds the pegs, and [`vetoes`] refuses what then makes no sense.

mod literals;
mod others;
mod pegs;
mod solution;
#[cfg(test)]
mod tests;
mod vetoes;

use std::ops::Deref;

pub(super) use solution::TELLING_SOLUTION;

use super::lex::{NO_NUMBER, Spelling, Value};
use super::profile::{Column, Cues, Shape};

/// The first rule in a list that gives an answer decides.
struct Rule<F> {
    name: &'static str,
    apply: F,
}

/// How a segment says where its disk goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Addressing {
    /// The source is at this place among its tokens.
    From(usize),
    /// Only the target is named; the source is wherever the disk lies.
    TargetOnly,
    /// The target is one peg to the left or right, wrapping round.
    Direction,
}

/// Places among the tokens of a segment.
#[derive(Clone, Debug)]
pub(super) struct Roles {
    pub addressing: Addressing,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// Letters and names that are wording, so that a move must have them as they are.
    pub literals: Vec<usize>,
    /// Whether a word, an arrow or a header marks a peg.
    pub is_cued: bool,
    /// Whether only their order tells the pegs from other numbers.
    pub is_bare: bool,
    pub pegs_vary: bool,
    /// Whether it has a number that is no peg, is not called a disk and does not count steps.
    pub has_loose_number: bool,
    /// The names of the rules that decided.
    pub rules: Vec<&'static str>,
}

impl Roles {
    pub fn from(&self) -> Option<usize> {
        if let Addressing::From(place) = self.addressing { Some(place) } else { None }
    }

    pub fn count(&self) -> usize {
        1 + [self.from(), self.disk, self.step].iter().flatten().count()
    }

    /// Whether the segments of their shape follow the shortest way for a tower, after `missed` moves.
    pub fn follow_shortest_way(&self, shape: &Shape, missed: usize) -> bool {
        let column = |place: Option<usize>| shape.column_at(place?);
        match (self.addressing, column(self.from()), column(self.disk), column(Some(self.to))) {
            (Addressing::From(_), Some(from), _, Some(to)) => solution::by_pegs(from, to, missed),
            (Addressing::TargetOnly, _, Some(disk), Some(to)) => missed == 0 && solution::by_targets(disk, to),
            _ => false,
        }
    }

    /// Whether it could as well be a picture of the towers, or part of other text.
    pub fn is_weak(&self) -> bool {
        self.is_bare || self.from().is_none()
    }
}

/// Why a shape holds no moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Misfit {
    NoPegs,
    NoDirection,
    TooManyFields,
    /// "Move 2 disks" may move disk 2, or announce the moves of two.
    DiskOrCount,
    /// What is marked as the source or the target cannot be a peg.
    NoSuchPeg,
    PegOfEachDisk,
}

/// A column that is not wording. Its cues include those that the wording passed on to it.
#[derive(Clone, Copy)]
struct Field<'a> {
    column: &'a Column,
    cues: Cues,
}

impl Deref for Field<'_> {
    type Target = Column;

    fn deref(&self) -> &Column {
        self.column
    }
}

impl Field<'_> {
    fn may_be_peg(&self) -> bool {
        // Pegs may be 10, 20 and 30, if the words say that they are pegs.
        let is_one_of_three = self.cues.marks_peg()
            && (2..=3).contains(&self.distinct.len())
            && !self.distinct.contains(&Value::Number(NO_NUMBER));
        is_one_of_three || (self.is_like_pegs && !(self.is_counter && self.values.len() > 3 && !self.cues.marks_peg()))
    }
}

/// What the rules look at.
struct Evidence<'a> {
    shape: &'a Shape,
    fields: Vec<Field<'a>>,
    spelling: Spelling,
    /// How many pegs the puzzle is expected to have.
    peg_count: usize,
}

/// The fields that say where a disk goes.
#[derive(Clone, Copy)]
struct Pegs<'a> {
    from: Option<Field<'a>>,
    to: Field<'a>,
}

impl Pegs<'_> {
    fn cues(&self) -> Cues {
        self.to.cues | self.from.map_or(Cues::NONE, |from| from.cues)
    }

    fn include(&self, field: &Field) -> bool {
        field.place == self.to.place || self.from.is_some_and(|from| from.place == field.place)
    }
}

/// The error has the name of the rule that refused.
pub(super) fn assign(shape: &Shape, spelling: Spelling, peg_count: usize) -> Result<Roles, (Misfit, &'static str)> {
    let literals::Sorted { fields, literals, mut rules } = literals::sort_out(shape);
    let evidence = Evidence { shape, fields, spelling, peg_count };
    let (rule, pegs) = pegs::find(&evidence)?;
    rules.push(rule);
    let others = others::settle(&evidence, &pegs);
    vetoes::check(&evidence, &pegs, &others)?;
    let is_cued = pegs.cues().marks_peg();
    let is_loose =
        |field: &Field| field.is_numeric() && !pegs.include(field) && field.cues != Cues::DISK && !field.is_counter;
    Ok(Roles {
        addressing: match pegs.from {
            Some(from) => Addressing::From(from.place),
            None if pegs::is_direction(&pegs.to) => Addressing::Direction,
            None => Addressing::TargetOnly,
        },
        to: pegs.to.place,
        disk: others.disk,
        step: others.step,
        literals,
        is_cued,
        is_bare: !is_cued && pegs.to.is_numeric(),
        pegs_vary: pegs.to.varies() || pegs.from.is_some_and(|from| from.varies()),
        has_loose_number: evidence.fields.iter().any(is_loose),
        rules,
    })
}
