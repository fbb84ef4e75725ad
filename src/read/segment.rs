//! Stage 2. Cuts the stream of tokens into segments: stretches that may each hold one move.

use super::lex::{Keyword, Kind, Name, Token, Value, are_alike};

/// A longer segment is cut into pieces, none of which is a move.
const MOST_TOKENS: usize = 48;

/// Where one move ends and the next begins.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Division {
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

    pub fn counts_values(self) -> bool {
        matches!(self, Self::Values(_))
    }
}

/// Never empty, and with no punctuation at either end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Segment<'a> {
    pub tokens: &'a [Token],
    /// Whether it is only values, with bars round them. `2 1 | |` shows the towers, and is not the move `2 1`.
    pub is_barred: bool,
    /// False for a piece of one that was too long.
    pub is_whole: bool,
}

impl Segment<'_> {
    pub fn line(&self) -> u32 {
        self.tokens[0].line
    }

    pub fn last_line(&self) -> u32 {
        self.tokens[self.tokens.len() - 1].line
    }
}

/// A segment that is kept, to stand for all those that differ from it only in their values.
#[derive(Clone, Debug)]
pub(super) struct Form {
    pub tokens: Vec<Token>,
    is_barred: bool,
}

impl Form {
    pub fn of(segment: Segment) -> Self {
        Self { tokens: segment.tokens.to_vec(), is_barred: segment.is_barred }
    }

    pub fn fits(&self, segment: Segment) -> bool {
        self.is_barred == segment.is_barred && are_alike(&self.tokens, segment.tokens)
    }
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
            Kind::LineEnd { .. } | Kind::Gap => return self.is_at_line_start |= token.ends_line(),
            Kind::Open(_) | Kind::Close => self.is_in_brackets = token.kind != Kind::Close,
            Kind::Bar => self.bars = self.bars.saturating_add(1),
            Kind::Keyword(Keyword::To) | Kind::Arrow | Kind::BackArrow => self.awaits_target = self.values > 0,
            Kind::Keyword(Keyword::ToAfter) => self.has_target = self.values > 1,
            Kind::Value(_) => (self.values, self.has_target) = (self.values + 1, self.awaits_target),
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
            let is_barred = self.bars > 1 && self.tokens.len() == usize::from(self.values);
            found(Segment { tokens: &self.tokens, is_barred, is_whole: !self.is_overlong });
        }
        self.tokens.clear();
        self.bars = 0;
        (self.values, self.awaits_target, self.has_target, self.is_overlong) = (0, false, false, false);
    }

    fn ends_before(&self, token: &Token) -> bool {
        let ends_line = token.ends_line();
        match self.division {
            Division::Lines => ends_line,
            Division::Brackets => match token.kind {
                // A call keeps its name, which shows that it is no move.
                Kind::Open(_) => !self.tokens.last().is_some_and(|last| last.is(Keyword::Hanoi) || last.is_aside()),
                kind => kind == Kind::Close || (ends_line && !self.is_in_brackets),
            },
            Division::Commas => ends_line || matches!(token.kind, Kind::Comma | Kind::Semicolon),
            Division::Semicolons => ends_line || matches!(token.kind, Kind::Semicolon | Kind::Bar),
            Division::AfterTarget => ends_line || self.has_target,
            Division::Values(count) => ends_line || self.values == count,
            Division::Stanzas => {
                let goes_on = |first: &Token| is_key(first) && is_key(token) && first.kind != token.kind;
                self.is_at_line_start && token.is_solid() && !self.tokens.first().is_some_and(goes_on)
            }
        }
    }
}

fn is_key(token: &Token) -> bool {
    token.is_any(&[Keyword::From, Keyword::To, Keyword::Disk, Keyword::Take, Keyword::Put])
        || matches!(token.value(), Some(Value::Name(Name::Source | Name::Target)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::lex::Spelling;
    use crate::read::samples::tokens_of;

    fn segments(text: &str, division: Division) -> Vec<&str> {
        let (mut splitter, mut all) = (Splitter::new(division), Vec::new());
        let mut found =
            |Segment { tokens, .. }: Segment| all.push(&text[tokens[0].at as usize..tokens[tokens.len() - 1].end()]);
        tokens_of(text, Spelling::Usual).into_iter().for_each(|token| splitter.push(token, &mut found));
        splitter.finish(&mut found);
        all
    }

    #[test]
    fn each_division_cuts_its_layout_into_moves() {
        for (division, text, expected) in [
            (Division::Lines, "* A, B.\n\nA, C", ["A, B", "A, C"]),
            (Division::Brackets, "[(1,\n2), (1, 3)]", ["1,\n2", "1, 3"]),
            (Division::Commas, "A B, A C", ["A B", "A C"]),
            (Division::Semicolons, "A,B; A,C", ["A,B", "A,C"]),
            (Division::AfterTarget, "A to B A to C", ["A to B", "A to C"]),
            (Division::Stanzas, "from: A\nto: B\nfrom: A\nto: C", ["from: A\nto: B", "from: A\nto: C"]),
            (Division::Values(2), "1 2 1 3", ["1 2", "1 3"]),
        ] {
            assert_eq!(segments(text, division), expected);
        }
    }
}
