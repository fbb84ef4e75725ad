//! Words, and the letters that may be pegs.

use super::chars::{Script, char_at, lower_case, script};
use super::{Kind, LONGEST_TOKEN, Lexer, Name, Spelling, Value, WordId};

impl Lexer<'_> {
    /// Reads what begins with the letter `first`, at `start`.
    pub(super) fn word(&mut self, first: char, start: usize) -> Kind {
        let (mut word, mut last, mut len) = (WordId::EMPTY.with(lower_case(first)), first, 1);
        // `AtoC`, from a program that prints no spaces.
        let precedes_to = first.is_ascii_uppercase() && matches!(self.rest(), [b't', b'o', b' ' | b'A'..=b'Z', ..]);
        // Most words are plain lower case after their first letter, and need none of the tests in the next loop.
        if first.is_ascii() && !precedes_to {
            for &byte in self.rest().iter().take(LONGEST_TOKEN).take_while(|byte| byte.is_ascii_lowercase()) {
                (word, last, len) = (word.with(byte.into()), byte.into(), len + 1);
            }
            self.at += len - 1;
        }
        while self.at < start + LONGEST_TOKEN && !precedes_to {
            let (c, bytes) = char_at(self.text, self.at);
            if c == ' ' || c == '\n' {
                break;
            }
            // `pegA` is two words, and so is `CMove` from a program that prints no line ends.
            let starts_word = c.is_ascii_uppercase()
                && (last.is_ascii_lowercase() || char_at(self.text, self.at + bytes).0.is_ascii_lowercase());
            if script(c) != script(first) || script(c) == Script::Han || starts_word {
                break;
            }
            (word, last, len) = (word.with(lower_case(c)), c, len + 1);
            self.at += bytes;
        }
        if self.spelling == Spelling::Glued && self.is_letter_and_keyword(start) {
            (self.at, len) = (start + 1, 1);
        }
        if self.spelling == Spelling::Numbered
            && let [digit @ b'0'..=b'9', ..] = self.rest()
            && !self.is_keyword(word)
        {
            self.at += 1;
            return Kind::Value(Value::Label(word.with(char::from(*digit))));
        }
        let letters = match len {
            1 => letter(first),
            2 if self.at == start + 2 && !(first.is_ascii_lowercase() && self.is_keyword(word)) => {
                self.two_letters(first, last)
            }
            _ => None,
        };
        letters.map_or_else(|| self.meaning(word), Kind::Value)
    }

    /// Whether the word just read is like `cmove`.
    fn is_letter_and_keyword(&self, start: usize) -> bool {
        let rest = self.text.get(start + 1..self.at).filter(|rest| rest.len() > 3);
        rest.is_some_and(|rest| self.is_keyword(rest.chars().map(lower_case).fold(WordId::EMPTY, WordId::with)))
    }

    fn is_keyword(&self, word: WordId) -> bool {
        matches!(self.vocabulary.meaning(word), Kind::Keyword(_))
    }

    fn two_letters(&mut self, first: char, second: char) -> Option<Value> {
        let is_peg = |c: char| matches!(c.to_ascii_lowercase(), 'a'..='h' | 'l' | 'm' | 'r' | 'x'..='z');
        let are_pegs = is_peg(first) && is_peg(second) && first.is_ascii_lowercase() == second.is_ascii_lowercase();
        if self.spelling == Spelling::Glued && are_pegs {
            self.at -= 1;
            return letter(first);
        }
        let rank = |c: char| c as u8 - b'A' + 1;
        matches!((first, second), ('A', 'A'..='Z') | ('B', 'A'..='L'))
            .then(|| Value::LetterPair(26 * rank(first) + rank(second)))
    }

    fn meaning(&mut self, word: WordId) -> Kind {
        match (self.vocabulary.meaning(word), self.rest()) {
            (Kind::Word(own), _) if self.spelling.takes_any_word() && own != WordId::EMPTY => {
                Kind::Value(Value::Label(word))
            }
            (Kind::Value(Value::Name(Name::Spare(_))), [digit @ b'0'..=b'9', ..]) => {
                self.at += 1;
                Kind::Value(Value::Name(Name::Spare(Some(digit - b'0'))))
            }
            (Kind::Keyword(keyword), rest) if self.spelling == Spelling::Keywords => {
                let precedes_arrow = matches!(rest.trim_ascii_start(), [b'-' | b'=' | b'>', ..] | [0xe2, 0x86, ..]);
                let name = keyword.as_name().filter(|_| self.previous.announces_peg() || precedes_arrow);
                name.map_or(Kind::Keyword(keyword), |name| Kind::Value(Value::Name(name)))
            }
            (meaning, _) => meaning,
        }
    }
}

/// Beyond the Latin ones, only the letters that people name pegs with.
fn letter(c: char) -> Option<Value> {
    matches!(c, 'a'..='z' | 'A'..='Z' | 'А' | 'Б' | 'В' | 'С' | '甲' | '乙' | '丙')
        .then(|| Value::Letter(c.to_ascii_lowercase()))
}
