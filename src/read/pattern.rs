//! One way of writing a move, and how near a segment comes to it.

use std::ops::Range;

use super::assign::Roles;
use super::lex::{Kind, Token};
use super::segment::{Form, Segment};

/// Wording this long does not turn up by chance.
const TELLING_WORDS: usize = 3;

#[derive(Debug)]
pub(super) struct Pattern {
    pub form: Form,
    pub roles: Roles,
}

/// The fields of one move, as they are written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Written {
    pub disk: Option<Token>,
    pub from: Option<Token>,
    pub to: Token,
}

/// A move that lies within other words.
pub(super) struct Embedded<'a> {
    pub written: Written,
    pub before: &'a [Token],
    pub after: &'a [Token],
}

impl Pattern {
    /// The move, if the segment is one word for word.
    pub fn read(&self, segment: Segment) -> Option<Written> {
        let has_literal = |&place: &usize| segment.tokens[place].kind == self.tokens()[place].kind;
        (segment.is_whole && self.form.fits(segment) && self.roles.literals.iter().all(has_literal))
            .then(|| self.fields(|place| segment.tokens[place]))
    }

    /// The move, if its core lies somewhere in `tokens`.
    pub fn find_in<'a>(&self, tokens: &'a [Token]) -> Option<Embedded<'a>> {
        let core = self.core();
        let is_core = |window: &[Token]| {
            window.iter().zip(core.clone()).all(|(token, place)| {
                let own = &self.tokens()[place];
                token.outline() == own.outline() && (token.kind == own.kind || !self.roles.literals.contains(&place))
            })
        };
        let start = tokens.windows(core.len()).position(is_core)?;
        let written = self.fields(|place| tokens[start + place - core.start]);
        Some(Embedded { written, before: &tokens[..start], after: &tokens[start + core.len()..] })
    }

    pub fn tokens(&self) -> &[Token] {
        &self.form.tokens
    }

    /// The part from the word before the first field to the last field.
    pub fn core(&self) -> Range<usize> {
        let (mut first, mut last) = (self.roles.to, self.roles.to);
        for place in [self.roles.from(), self.roles.disk].into_iter().flatten() {
            (first, last) = (first.min(place), last.max(place));
        }
        first - usize::from(first > 0 && self.tokens()[first - 1].is_wording())..last + 1
    }

    /// Whether its wording is too long to turn up by chance.
    pub fn is_telling(&self) -> bool {
        count_wording(self.tokens()) >= TELLING_WORDS
    }

    pub fn has_telling_core(&self) -> bool {
        count_wording(&self.tokens()[self.core()]) >= TELLING_WORDS
    }

    /// Whether `tokens` are this move word for word, but with something else for a peg.
    pub fn is_botched_in(&self, tokens: &[Token]) -> bool {
        let is_peg = |place| place == self.roles.to || Some(place) == self.roles.from();
        let (mut intact, mut garbled) = (0, false);
        for (place, (token, own)) in tokens.iter().zip(self.tokens()).enumerate() {
            match (is_peg(place), token.outline() == own.outline()) {
                (true, true) => intact += 1,
                (true, false) => garbled |= token.is_unknown_word(),
                (false, true) => {}
                (false, false) => return false,
            }
        }
        match count_wording(self.tokens()) {
            0 => false,
            // `A -> 3 2` shows a tower.
            1..TELLING_WORDS => intact == 1 && garbled && tokens.len() == self.tokens().len(),
            _ => intact == 1,
        }
    }

    /// Whether `tokens` may be a damaged move. Of a line that is printed regularly, that takes more proof.
    pub fn resembles(&self, tokens: &[Token], is_regular: bool) -> bool {
        let own = self.tokens();
        let wording = (0..own.len()).filter(|place| own[*place].is_wording() || self.roles.literals.contains(place));
        let words = wording.clone().count();
        let shared = wording.filter(|&place| tokens.iter().any(|token| token.kind == own[place].kind)).count();
        let shares_most = shared * 2 > words;
        if shares_most && words >= TELLING_WORDS {
            return true;
        }
        let is_new_mark = |token: &Token| {
            matches!(token.kind, Kind::Open(_) | Kind::Close | Kind::Colon | Kind::Bar)
                && !own.iter().any(|own| own.outline() == token.outline())
        };
        if is_regular || tokens.iter().any(is_new_mark) {
            return false;
        }
        // Amid sentences, a lone number is more likely a count.
        let is_cut_off = tokens.iter().zip(own).all(|(token, own)| token.outline() == own.outline())
            && !(self.is_telling() && matches!(tokens, [only] if only.is_number()));
        let is_bare = words <= 1
            && count_values(tokens) <= count_values(own) + 1
            && (count_wording(tokens) == 0 || tokens.len() == own.len());
        is_cut_off || (count_values(tokens) > 0 && tokens.len() <= own.len() + 2 && (shares_most || is_bare))
    }

    fn fields(&self, token_at: impl Fn(usize) -> Token) -> Written {
        let Roles { disk, to, .. } = self.roles;
        Written { disk: disk.map(&token_at), from: self.roles.from().map(&token_at), to: token_at(to) }
    }
}

fn count_wording(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_wording()).count()
}

fn count_values(tokens: &[Token]) -> usize {
    tokens.iter().filter(|token| token.is_value()).count()
}
