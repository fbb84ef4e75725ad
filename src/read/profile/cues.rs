//! What the wording of a segment, or a header above it, says of each value.

use std::ops::BitOr;

use crate::read::lex::{Keyword, Kind, Name, Token, Value};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Cues {
    pub from: bool,
    pub to: bool,
    pub disk: bool,
    /// It is a step number, the spare peg, or the like.
    pub other: bool,
}

impl Cues {
    pub const NONE: Self = Self { from: false, to: false, disk: false, other: false };
    pub const FROM: Self = Self { from: true, ..Self::NONE };
    pub const TO: Self = Self { to: true, ..Self::NONE };
    pub const DISK: Self = Self { disk: true, ..Self::NONE };
    pub const OTHER: Self = Self { other: true, ..Self::NONE };

    /// What a role name says when it is a key, as in `source: A`, and not itself the peg.
    pub fn of_key(value: Value) -> Self {
        match value {
            Value::Name(Name::Source) => Self::FROM,
            Value::Name(Name::Target) => Self::TO,
            Value::Name(Name::Spare(None)) => Self::OTHER,
            _ => Self::NONE,
        }
    }

    pub fn is_none(self) -> bool {
        self == Self::NONE
    }

    pub fn marks_peg(self) -> bool {
        self.from || self.to
    }

    /// Above zero for a target, below for a source.
    pub fn lean(self) -> i8 {
        i8::from(self.to) - i8::from(self.from)
    }
}

impl BitOr for Cues {
    type Output = Self;

    fn bitor(self, more: Self) -> Self {
        let Self { from, to, disk, other } = self;
        Self { from: from | more.from, to: to | more.to, disk: disk | more.disk, other: other | more.other }
    }
}

/// The cues for each value in `tokens`. Values with no wording take theirs from the segment `before`, if that is a header.
pub(super) fn of_values(tokens: &[Token], before: &[Token]) -> Vec<Cues> {
    let cues = from_wording(tokens);
    let is_bare = !tokens.iter().any(Token::is_word) && cues.iter().all(|cues| cues.is_none());
    is_bare.then(|| from_header(before, cues.len())).flatten().unwrap_or(cues)
}

fn from_wording(tokens: &[Token]) -> Vec<Cues> {
    let mut all: Vec<Cues> = Vec::new();
    let mut pending = Cues::NONE;
    for (place, token) in tokens.iter().enumerate() {
        // After a key, as in `from => A`, an arrow is no more than a colon. In `A -[disk 1]-> C` the 1 is no peg.
        let joins_pegs = || {
            let is_bracketed = tokens[place.saturating_sub(1)].kind == Kind::Close;
            pending.is_none() && all.last().is_some_and(|&last| last != Cues::DISK || all.len() == 1 || !is_bracketed)
        };
        let (for_previous, for_next) = match token.kind {
            Kind::Value(_) => {
                all.push(pending);
                (Cues::NONE, Cues::NONE)
            }
            Kind::Keyword(Keyword::From) => (Cues::NONE, Cues { to: pending.to, ..Cues::FROM }),
            Kind::Keyword(Keyword::To) => (Cues::NONE, Cues { from: pending.from, ..Cues::TO }),
            Kind::Keyword(Keyword::FromAfter) => (Cues::FROM, Cues::NONE),
            Kind::Keyword(Keyword::ToAfter) => (Cues::TO, Cues::NONE),
            Kind::Keyword(Keyword::Disk) => (Cues::NONE, Cues::DISK),
            Kind::Keyword(Keyword::Other) => (Cues::NONE, Cues::OTHER),
            // As in "the top disk of tower 1", and "the disk to move".
            Kind::Keyword(Keyword::Peg) => (Cues::NONE, Cues { disk: false, ..pending }),
            Kind::Keyword(Keyword::Move) => (Cues::NONE, Cues { to: false, ..pending }),
            Kind::Arrow if joins_pegs() => (Cues::FROM, Cues::TO),
            Kind::BackArrow if joins_pegs() => (Cues::TO, Cues::FROM),
            _ => (Cues::NONE, pending),
        };
        pending = for_next;
        if let Some(previous) = all.last_mut().filter(|previous| !previous.marks_peg()) {
            *previous = *previous | for_previous;
        }
    }
    all
}

fn from_header(header: &[Token], columns: usize) -> Option<Vec<Cues>> {
    let ends_cell = |token: &Token| matches!(token.kind, Kind::Comma | Kind::Semicolon | Kind::Bar);
    let has_cells = header.iter().any(ends_cell);
    let mut cells = vec![Cues::NONE];
    for token in header {
        let cues = match token.kind {
            Kind::Value(Value::Number(_)) => return None,
            Kind::Value(value) => Cues::of_key(value),
            Kind::Keyword(Keyword::From) => Cues::FROM,
            Kind::Keyword(Keyword::To) => Cues::TO,
            Kind::Keyword(Keyword::Disk) => Cues::DISK,
            Kind::Keyword(Keyword::Other) => Cues::OTHER,
            _ => Cues::NONE,
        };
        match cells.last_mut() {
            _ if ends_cell(token) => cells.push(Cues::NONE),
            Some(last) if last.is_none() => *last = cues,
            Some(last) if !has_cells && !cues.is_none() && cues != *last => cells.push(cues),
            _ => {}
        }
    }
    if cells.iter().filter(|cell| cell.marks_peg() || cell.disk).count() < 2 {
        return None;
    }
    // A column of row numbers often has no heading. Spare headings belong to empty cells, if to any.
    let unheaded = columns.checked_sub(cells.len()).or(has_cells.then_some(0))?;
    Some(std::iter::repeat_n(Cues::NONE, unheaded).chain(cells).take(columns).collect())
}
