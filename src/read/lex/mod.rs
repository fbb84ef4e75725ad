//! Stage 1. Splits text into values, words and the punctuation that matters.

mod chars;
mod number;
mod token;
mod vocabulary;
mod word;

pub(super) use chars::{is_letter, is_letter_or_digit, lower_case};
pub(super) use token::{Kind, NO_NUMBER, Outline, Token, Value, are_alike};
pub(super) use vocabulary::{Keyword, Name, WordId};

use std::ops::Range;

use chars::char_at;
use vocabulary::{VOCABULARY, Vocabulary};

/// No token takes more bytes than about this, so that no text can hold up a slice.
const LONGEST_TOKEN: usize = 128;

/// How a list writes its pegs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Spelling {
    /// As numbers, letters or known names.
    Usual,
    /// As any words.
    AnyWord,
    /// As any words, of which some end in digits, as in `Side1`.
    Numbered,
    /// As the parameters are called: `From`, `To` and `Via`.
    Keywords,
    /// With no space before the next peg or word, as in `AC`, `13` or `a to cmove`.
    Glued,
}

impl Spelling {
    pub fn takes_any_word(self) -> bool {
        matches!(self, Self::AnyWord | Self::Numbered | Self::Keywords)
    }
}

/// The last token of any text is a line end.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// The stretches still to come that give no tokens but their line ends.
    hidden: &'a [Range<usize>],
    spelling: Spelling,
    line: u32,
    line_has_text: bool,
    previous: Kind,
    vocabulary: &'static Vocabulary,
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        let limit = self.at + LONGEST_TOKEN;
        // Most tokens follow one space.
        self.at += usize::from(self.text.as_bytes().get(self.at) == Some(&b' ') && self.hidden.is_empty());
        let mut start = self.at;
        let kind = loop {
            if self.is_done() {
                return None;
            }
            if self.at >= limit {
                break Kind::Gap;
            }
            start = self.at;
            if self.hidden.first().is_some_and(|span| span.start <= start) && self.pass_hidden() {
                continue;
            }
            let (c, len) = char_at(self.text, start);
            self.at += len;
            match c {
                ' ' | '\t' => continue,
                '\n' => break Kind::LineEnd { had_text: std::mem::take(&mut self.line_has_text) },
                '(' | '[' | '{' => break Kind::Open(c),
                ')' | ']' | '}' => break Kind::Close,
                ',' | '、' => break Kind::Comma,
                _ => self.line_has_text = true,
            }
            if c.is_ascii_digit() {
                break self.number(start);
            } else if is_letter(c) {
                break self.word(c, start);
            } else if let Some(mark) = self.mark(c, start) {
                break mark;
            }
        };
        let token = Token { kind, line: self.line, at: start as u32, len: self.at.saturating_sub(start) as u8 };
        self.line += u32::from(token.ends_line());
        self.previous = kind;
        Some(token)
    }
}

impl<'a> Lexer<'a> {
    /// `hidden` is in the order of its starts.
    pub fn new(text: &'a str, hidden: &'a [Range<usize>]) -> Self {
        let previous = Kind::LineEnd { had_text: false };
        Self {
            text,
            at: 0,
            hidden,
            spelling: Spelling::Usual,
            line: 1,
            line_has_text: false,
            previous,
            vocabulary: &VOCABULARY,
        }
    }

    /// Reads on from the same place in another spelling.
    pub fn spelt(&self, spelling: Spelling) -> Self {
        Self { spelling, ..self.clone() }
    }

    /// How many bytes are read.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn len(&self) -> usize {
        self.text.len()
    }

    pub fn is_done(&self) -> bool {
        self.at > self.text.len()
    }

    /// The tokens up to a byte offset.
    pub fn until(&mut self, end: usize) -> impl Iterator<Item = Token> {
        std::iter::from_fn(move || if self.at < end { self.next() } else { None })
    }

    fn rest(&self) -> &'a [u8] {
        self.text.as_bytes().get(self.at..).unwrap_or(&[])
    }

    /// Goes on to the next line end or the end of the hidden stretch, and returns whether there was any way to go.
    fn pass_hidden(&mut self) -> bool {
        let Some(left) = self.hidden[0].end.checked_sub(self.at).filter(|&left| left > 0) else {
            self.hidden = &self.hidden[1..];
            return true;
        };
        let passed = self.rest().iter().take(left).take_while(|&&byte| byte != b'\n').count();
        self.at += passed;
        self.line_has_text |= passed > 0;
        passed > 0
    }

    fn follows_value(&self) -> bool {
        matches!(self.previous, Kind::Value(_))
    }

    /// `None` for punctuation that says nothing.
    fn mark(&mut self, c: char, start: usize) -> Option<Kind> {
        let (kind, further) = match (c, self.rest()) {
            ('<', rest) if line_break_tag(rest) > 0 => (Kind::Semicolon, line_break_tag(rest)),
            ('<', [b'-' | b'=', b'>', ..]) => (Kind::Keyword(Keyword::Between), 2),
            ('↔' | '⇔' | '⟷' | '⇄', _) => (Kind::Keyword(Keyword::Between), 0),
            ('<', [b'-' | b'=', ..] | [0xe2, 0x80, 0x93 | 0x94, ..]) => (Kind::BackArrow, 0),
            ('<', [b'/', ..]) => return None,
            ('<', _) if self.follows_value() => (Kind::BackArrow, 0),
            ('←' | '⇐' | '⟵' | '⟸' | '⬅' | '⇦' | '◀' | '◄', _) => (Kind::BackArrow, 0),
            ('>' | '→' | '⇒' | '⟶' | '⟹' | '⇨' | '↦' | '▶' | '►' | '⮕' | '➔'..='➾', _)
                if self.previous != Kind::Arrow =>
            {
                (Kind::Arrow, 0)
            }
            ('=', [b'=' | b'>', ..]) => return None,
            // It stands for a lost value here, and does not end a prompt.
            ('?', _) if self.follows_value() && self.text.as_bytes()[..start].ends_with(b" ") => return None,
            (':' | '=' | '?', _) if self.previous != Kind::BackArrow => (Kind::Colon, 0),
            (';' | '。', _) => (Kind::Semicolon, 0),
            // A line end that was printed as its escape, or as a slip for it.
            ('\\' | '/', [b'n', next @ ..]) if !next.first().is_some_and(u8::is_ascii_lowercase) => {
                (Kind::Semicolon, 1)
            }
            // An arrow as JSON escapes it.
            ('\\', [b'u', b'2', b'1', b'9', b'2', ..]) => (Kind::Arrow, 5),
            // A Windows path.
            ('\\', [b'A'..=b'z', ..]) if matches!(self.previous, Kind::Word(_) | Kind::Colon) => {
                (Kind::Keyword(Keyword::Aside), 0)
            }
            ('|' | '/' | '│', _) => (Kind::Bar, 0),
            _ => return None,
        };
        self.at += further;
        Some(kind)
    }
}

/// The length of an HTML tag that ends a line, after its `<`; or 0.
fn line_break_tag(rest: &[u8]) -> usize {
    let tags = ["br>", "br/>", "br />", "/br>", "/p>", "/li>", "/div>", "/tr>"];
    let is_next = |tag: &&str| rest.get(..tag.len()).is_some_and(|start| start.eq_ignore_ascii_case(tag.as_bytes()));
    tags.into_iter().find(is_next).map_or(0, str::len)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::samples::tokens_of;

    fn pieces(text: &str, spelling: Spelling) -> String {
        let tokens = tokens_of(text, spelling);
        tokens.iter().filter(|token| token.is_solid()).map(|token| token.text(text)).collect::<Vec<_>>().join("|")
    }

    #[test]
    fn synonyms_and_wide_forms_give_the_same_tokens() {
        let kinds = |text| tokens_of(text, Spelling::Usual).into_iter().map(|token| token.kind).collect::<Vec<_>>();
        for text in ["DISCO 1st: a ==> c<br />", "盘１：Ａ→Ｃ；"] {
            assert_eq!(kinds(text), kinds("disk 1.0: A -> C;"), "{text}");
        }
    }

    #[test]
    fn the_spelling_says_where_a_word_ends() {
        assert_eq!(pieces("pegA AC 13 Side1 cmove", Spelling::Usual), "peg|A|AC|13|Side|1|cmove");
        assert_eq!(pieces("pegA AC 13 de cmove", Spelling::Glued), "peg|A|A|C|1|3|de|c|move");
        assert_eq!(pieces("disk1 Side1", Spelling::Numbered), "disk|1|Side1");
    }

    #[test]
    fn hidden_text_gives_only_its_line_ends() {
        let text = "A Bad\n1 2\n3 C";
        let tokens = Lexer::new(text, std::slice::from_ref(&(2..11)));
        let seen: Vec<_> = tokens.filter(Token::is_solid).map(|token| (token.text(text), token.line)).collect();
        assert_eq!(seen, [("A", 1), ("C", 3)]);
    }
}
