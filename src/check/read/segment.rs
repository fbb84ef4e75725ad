//! Cuts the stream of tokens into segments: stretches that may each hold one move.

use super::token::{Kind, Token};
use super::words::{EMPTY_HASH, mix, name};

/// A longer segment is cut into pieces, none of which is a move.
const MOST_TOKENS: usize = 48;

/// Where one move ends and the next begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Division {
    Lines,
    /// `[(1, 3), (1, 2)]`, and JSON however it is indented.
    Brackets,
    /// `A C, A B`
    Commas,
    /// `A,C; A,B`
    Semicolons,
    /// `A to C A to B`, and moves that have the towers printed beside them.
    AfterTarget,
    /// A line for each field, as in YAML.
    Stanzas,
    /// `1 3 1 2`
    Values(u8),
}

impl Division {
    /// The likeliest first.
    pub const ALL: [Self; 8] = [
        Self::Lines,
        Self::Brackets,
        Self::Commas,
        Self::Semicolons,
        Self::AfterTarget,
        Self::Stanzas,
        Self::Values(2),
        Self::Values(3),
    ];
}

/// Never empty, and with no punctuation at either end.
#[derive(Clone, Copy)]
pub(super) struct Segment<'a> {
    pub tokens: &'a [Token],
    /// Equal for segments that differ only in their values.
    pub shape: u32,
    pub is_whole: bool,
}

pub(super) struct Splitter {
    division: Division,
    tokens: Vec<Token>,
    values: u8,
    bars: u8,
    awaits_target: bool,
    has_target: bool,
    is_in_brackets: bool,
    is_at_line_start: bool,
    is_overlong: bool,
}

impl Splitter {
    pub fn new(division: Division) -> Self {
        Self {
            division,
            tokens: Vec::new(),
            values: 0,
            bars: 0,
            awaits_target: false,
            has_target: false,
            is_in_brackets: false,
            is_at_line_start: true,
            is_overlong: false,
        }
    }

    /// Takes the next token, first handing over the segment that it ends.
    pub fn push(&mut self, token: Token, found: &mut dyn FnMut(Segment)) {
        if self.ends_before(&token) {
            self.finish(found);
        } else if self.tokens.len() == MOST_TOKENS {
            self.is_overlong = true;
            self.finish(found);
            self.is_overlong = true;
        }
        match token.kind {
            Kind::LineEnd | Kind::Gap => return self.is_at_line_start |= token.kind == Kind::LineEnd,
            Kind::Open | Kind::Close => self.is_in_brackets = token.kind == Kind::Open,
            Kind::Bar => self.bars = self.bars.saturating_add(1),
            Kind::To | Kind::Arrow | Kind::BackArrow => self.awaits_target = self.values > 0,
            _ if token.is_value() => (self.values, self.has_target) = (self.values + 1, self.awaits_target),
            _ => {}
        }
        self.is_at_line_start &= !token.is_solid();
        if token.is_solid() || !self.tokens.is_empty() {
            self.tokens.push(token);
        }
    }

    pub fn finish(&mut self, found: &mut dyn FnMut(Segment)) {
        while self.tokens.pop_if(|last| !last.is_solid()).is_some() {}
        if !self.tokens.is_empty() {
            // `2 1 | |` shows the towers, and must not pass for the move `2 1`.
            let has_bars = self.bars > 1 && self.tokens.len() == usize::from(self.values);
            let shape =
                self.tokens.iter().fold(EMPTY_HASH + u32::from(has_bars), |hash, token| mix(hash, token.outline()));
            found(Segment { tokens: &self.tokens, shape, is_whole: !self.is_overlong });
        }
        self.tokens.clear();
        self.bars = 0;
        (self.values, self.awaits_target, self.has_target, self.is_overlong) = (0, false, false, false);
    }

    fn ends_before(&self, token: &Token) -> bool {
        let ends_line = token.kind == Kind::LineEnd;
        match self.division {
            Division::Lines => ends_line,
            Division::Brackets => match token.kind {
                // A call keeps its name, which shows that it is no move.
                Kind::Open => !self.tokens.last().is_some_and(|last| matches!(last.kind, Kind::Hanoi | Kind::Aside)),
                kind => kind == Kind::Close || (ends_line && !self.is_in_brackets),
            },
            Division::Commas => ends_line || matches!(token.kind, Kind::Comma | Kind::Semicolon),
            Division::Semicolons => ends_line || matches!(token.kind, Kind::Semicolon | Kind::Bar),
            Division::AfterTarget => ends_line || self.has_target,
            Division::Values(count) => ends_line || self.values == count,
            Division::Stanzas => {
                let goes_on = |first: &Token| {
                    is_key(first) && is_key(token) && (first.kind, first.value) != (token.kind, token.value)
                };
                self.is_at_line_start && token.is_solid() && !self.tokens.first().is_some_and(goes_on)
            }
        }
    }
}

fn is_key(token: &Token) -> bool {
    matches!(
        (token.kind, token.value),
        (Kind::From | Kind::To | Kind::Disk | Kind::Take | Kind::Put, _) | (Kind::Name, name::SOURCE | name::TARGET)
    )
}
