//! Segments that differ only in their values, and what is known about each column of those values.

use super::segment::Segment;
use super::token::{Kind, Token};
use super::words::{EMPTY_HASH, mix, name};
use crate::pieces::MAX_PEGS;

/// What the wording or a header says of a column, a bit each.
pub(super) mod cue {
    pub const FROM: u8 = 1;
    pub const TO: u8 = 2;
    pub const DISK: u8 = 4;
    pub const OTHER: u8 = 8;
    pub const PEG: u8 = FROM | TO;
}

/// More different values than any list has pegs.
const MANY_VALUES: usize = MAX_PEGS as usize + 2;

pub(super) struct Column {
    /// Its place among the tokens of a segment.
    pub place: usize,
    pub first: Token,
    pub cues: u8,
    /// The first few different values.
    pub values: Vec<u32>,
    /// A hash of all its values, in order.
    pub history: u32,
    pub has_names: bool,
    /// Whether every other value is the first, as the smallest disk makes every other move.
    pub alternates: bool,
    /// Whether it runs 1, 2, 1, 3, 1, 2, 1, as the disks of the recursion do.
    pub is_ruler: bool,
    last: u32,
    count: usize,
    rises: usize,
    falls: usize,
    unlike_pegs: usize,
}

impl Column {
    fn new(place: usize, first: Token) -> Self {
        Self {
            place,
            first,
            cues: 0,
            values: Vec::new(),
            history: EMPTY_HASH,
            has_names: false,
            alternates: true,
            is_ruler: true,
            last: first.value,
            count: 0,
            rises: 0,
            falls: 0,
            unlike_pegs: 0,
        }
    }

    fn add(&mut self, token: &Token) {
        let value = token.value;
        if self.values.len() < MANY_VALUES && !self.values.contains(&value) {
            self.values.push(value);
        }
        self.count += 1;
        self.history = mix(self.history, value);
        self.has_names |= token.kind > Kind::Letter;
        self.alternates &= self.count.is_multiple_of(2) || value == self.first.value;
        self.is_ruler &= value.wrapping_sub(self.first.value) == self.count.trailing_zeros();
        self.rises += usize::from(value > self.last);
        self.falls += usize::from(value < self.last);
        self.last = value;
        self.unlike_pegs += usize::from(match token.kind {
            Kind::Number => value > MAX_PEGS.into(),
            Kind::Letter => (u32::from('z') + 1..0x100).contains(&value),
            _ => false,
        });
    }

    pub fn is_numeric(&self) -> bool {
        self.first.kind == Kind::Number
    }

    pub fn varies(&self) -> bool {
        self.values.len() > 1
    }

    /// Whether it counts up or down, give or take a few slips.
    pub fn is_counter(&self) -> bool {
        self.is_numeric() && self.count > 2 && self.rises.max(self.falls) * 5 > (self.count - 1) * 4
    }

    pub fn may_be_peg(&self) -> bool {
        self.unlike_pegs * 4 < self.count
            && !(self.is_counter() && self.count > 3 && self.cues & cue::PEG == 0)
            && (self.is_numeric() || self.values.len() < MANY_VALUES)
    }

    pub fn is_always(&self, kind: Kind, value: u32) -> bool {
        !self.varies() && self.first.kind == kind && self.first.value == value
    }

    /// Above zero for a target, below for a source.
    pub fn lean(&self) -> i8 {
        i8::from(self.cues & cue::TO != 0) - i8::from(self.cues & cue::FROM != 0)
    }
}

pub(super) struct Shape {
    pub id: u32,
    /// The first segment.
    pub tokens: Vec<Token>,
    pub columns: Vec<Column>,
    pub count: usize,
    /// The first token of the last segment.
    pub last: Token,
    /// How many of the segments lie on lines that show the towers.
    pub among_towers: usize,
    /// How many of the segments differ from the one before in exactly one value.
    single_changes: usize,
}

impl Shape {
    /// `before` is the segment before the first, which may be a header.
    pub fn new(segment: Segment, before: &[Token]) -> Self {
        let (tokens, last) = (segment.tokens.to_vec(), segment.tokens[0]);
        let mut shape =
            Self { id: segment.shape, tokens, columns: Vec::new(), count: 0, last, among_towers: 0, single_changes: 0 };
        shape.read_wording();
        if !shape.has_words() && shape.columns.iter().all(|column| column.cues == 0) {
            shape.read_header(before);
        }
        shape
    }

    pub fn add(&mut self, segment: Segment) {
        self.count += 1;
        self.last = segment.tokens[0];
        let mut changes = 0;
        for column in &mut self.columns {
            let token = segment.tokens.get(column.place).unwrap_or(&segment.tokens[0]);
            changes += usize::from(token.value != column.last);
            column.add(token);
        }
        self.single_changes += usize::from(changes == 1);
    }

    /// Whether the segments run like `0 0 0`, `2 0 0`, `2 1 0`: a column for each disk, and one changes at a time.
    pub fn gives_peg_of_each_disk(&self) -> bool {
        let starts_as_tower = self.columns.windows(2).all(|pair| pair[0].first.value == pair[1].first.value);
        self.count > 3
            && self.single_changes + 1 == self.count
            && self.columns.len() > if starts_as_tower { 1 } else { 2 }
            && self.columns.iter().all(|column| column.cues == 0 && column.varies())
    }

    pub fn shows_towers(&self) -> bool {
        self.among_towers * 2 > self.count
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.tokens.iter().any(|token| token.kind == kind)
    }

    pub fn has_direction(&self) -> bool {
        self.has(Kind::To) || self.has(Kind::Arrow)
    }

    pub fn has_words(&self) -> bool {
        self.tokens.iter().any(|token| token.is_wording() && token.is_solid())
    }

    pub fn kind_after(&self, column: &Column) -> Option<Kind> {
        self.tokens.get(column.place + 1).map(|token| token.kind)
    }

    fn read_wording(&mut self) {
        let mut pending = 0;
        for (place, token) in self.tokens.iter().enumerate() {
            let (for_previous, for_next) = match token.kind {
                _ if token.is_value() => {
                    self.columns.push(Column { cues: pending, ..Column::new(place, *token) });
                    (0, 0)
                }
                Kind::From => (0, pending & cue::TO | cue::FROM),
                Kind::To => (0, pending & cue::FROM | cue::TO),
                Kind::FromAfter => (cue::FROM, 0),
                Kind::ToAfter => (cue::TO, 0),
                Kind::Disk => (0, cue::DISK),
                Kind::Other => (0, cue::OTHER),
                // As in "the top disk of tower 1", and "the disk to move".
                Kind::Peg => (0, pending & !cue::DISK),
                Kind::Move => (0, pending & !cue::TO),
                // After a key, as in `from => A`, an arrow is no more than a colon.
                Kind::Arrow if pending == 0 && self.ends_in_peg(place) => (cue::FROM, cue::TO),
                Kind::BackArrow if pending == 0 && self.ends_in_peg(place) => (cue::TO, cue::FROM),
                _ => (0, pending),
            };
            pending = for_next;
            if let Some(previous) = self.columns.last_mut().filter(|previous| previous.cues & cue::PEG == 0) {
                previous.cues |= for_previous;
            }
        }
    }

    /// Whether the last column so far can be at one end of the arrow at `place`. In `A -[disk 1]-> C` it cannot.
    fn ends_in_peg(&self, place: usize) -> bool {
        let is_bracketed = self.tokens[place.saturating_sub(1)].kind == Kind::Close;
        self.columns.last().is_some_and(|last| last.cues != cue::DISK || self.columns.len() == 1 || !is_bracketed)
    }

    fn read_header(&mut self, header: &[Token]) {
        let ends_cell = |token: &Token| matches!(token.kind, Kind::Comma | Kind::Semicolon | Kind::Bar);
        let has_cells = header.iter().any(ends_cell);
        let mut cells = vec![0];
        for token in header {
            let cue = match token.kind {
                Kind::Number => return,
                Kind::From => cue::FROM,
                Kind::To => cue::TO,
                Kind::Disk => cue::DISK,
                Kind::Other => cue::OTHER,
                _ => key_cue(token),
            };
            match cells.last_mut() {
                _ if ends_cell(token) => cells.push(0),
                Some(last) if *last == 0 => *last = cue,
                Some(last) if !has_cells && cue != 0 && cue != *last => cells.push(cue),
                _ => {}
            }
        }
        if cells.iter().filter(|&&cell| cell & (cue::PEG | cue::DISK) != 0).count() < 2 {
            return;
        }
        // A column of row numbers often has no heading. Spare headings belong to empty cells, if to any.
        let unheaded = self.columns.len().checked_sub(cells.len()).or(has_cells.then_some(0));
        for (column, cue) in self.columns.iter_mut().skip(unheaded.unwrap_or(usize::MAX)).zip(cells) {
            column.cues = cue;
        }
    }
}

/// What a role name says when it is a key, as in `source: A`, and not itself the peg.
pub(super) fn key_cue(token: &Token) -> u8 {
    match (token.kind, token.value) {
        (Kind::Name, name::SOURCE) => cue::FROM,
        (Kind::Name, name::TARGET) => cue::TO,
        (Kind::Name, name::SPARE) => cue::OTHER,
        _ => 0,
    }
}
