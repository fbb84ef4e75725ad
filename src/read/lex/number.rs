//! Numbers, and what only looks like one.

use super::chars::char_at;
use super::{Kind, LONGEST_TOKEN, Lexer, NO_NUMBER, Spelling, Value, WordId};

const MOST_DIGITS: usize = LONGEST_TOKEN / 4;

impl Lexer<'_> {
    /// Reads what begins with the digit at `start`.
    pub(super) fn number(&mut self, start: usize) -> Kind {
        let (mut number, mut digits) = (0u32, 0);
        self.at = start;
        while let (c @ '0'..='9', len) = char_at(self.text, self.at)
            && digits < MOST_DIGITS
        {
            number = number.saturating_mul(10).saturating_add(c as u32 - '0' as u32);
            (self.at, digits) = (self.at + len, digits + 1);
        }
        let limit = start + LONGEST_TOKEN;
        match *self.rest() {
            // A step number with its thousands marked.
            [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..] if self.previous != Kind::Comma => {
                while self.at < limit && matches!(self.rest(), [b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', ..]) {
                    (self.at, number) = (self.at + 4, NO_NUMBER);
                }
            }
            // A whole number that was kept as a float.
            ref rest if zero_fraction(rest) > 0 => self.at += zero_fraction(rest),
            // A date, a time or a measurement is wording, though it changes.
            [mark @ (b':' | b'-' | b'/' | b'.'), b'0'..=b'9', b'0'..=b'9', ref rest @ ..]
                if mark == b'.' || rest.first() == Some(&mark) =>
            {
                while self.at < limit && continues_date(self.rest()) {
                    self.at += 1;
                }
                return Kind::Word(WordId::EMPTY);
            }
            ref rest if ends_ordinal(rest) => self.at += 2,
            _ => {}
        }
        let is_pair = self.at == start + 2 && number < 33 && number % 10 < 4 && number % 11 != 0;
        if self.spelling == Spelling::Glued && is_pair && !matches!(self.rest(), [b'.' | b':' | b')', ..]) {
            self.at = start + 1;
            number /= 10;
        }
        Kind::Value(Value::Number(if self.is_negative(start) { NO_NUMBER } else { number }))
    }

    /// A dash may also join two pegs, or be part of an arrow, as in `1-3` and `A -1-> C`.
    fn is_negative(&self, start: usize) -> bool {
        let before = &self.text.as_bytes()[..start];
        matches!(before, [b'-'] | [.., b' ' | b'\t' | b'\n' | b'>' | b'(' | b'[' | b',', b'-'])
            && match self.previous {
                Kind::Value(value) => value.is_number() && !self.rest().starts_with(b"-"),
                _ => true,
            }
    }
}

/// The length of `.0`, `.000e+00` or `E+00`, or else 0.
fn zero_fraction(rest: &[u8]) -> usize {
    let zeros = |from: usize| rest.iter().skip(from).take(MOST_DIGITS).take_while(|&&byte| byte == b'0').count();
    let fraction = if rest.starts_with(b".0") { 1 + zeros(1) } else { 0 };
    match rest[fraction..] {
        [b'e' | b'E', b'+', b'0', b'0', ..] => fraction + "e+00".len(),
        // `1.0->2` begins with its step number, and `0.00 s` is a time.
        [b'0'..=b'9' | b'-' | b'>', ..] => 0,
        _ if fraction == ".0".len() => fraction,
        _ => 0,
    }
}

fn continues_date(rest: &[u8]) -> bool {
    matches!(rest, [b'0'..=b'9', ..] | [b':' | b'-' | b'/' | b'.' | b',' | b'T', b'0'..=b'9', ..])
}

/// The end of `1st`.
fn ends_ordinal(rest: &[u8]) -> bool {
    let [first, second, after @ ..] = rest else { return false };
    matches!(&[first.to_ascii_lowercase(), second.to_ascii_lowercase()], b"st" | b"nd" | b"rd" | b"th")
        && !after.first().is_some_and(u8::is_ascii_alphabetic)
}
