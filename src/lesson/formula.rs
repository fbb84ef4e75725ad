//! Reads a number or a formula in n, as people type it. It is parsed and worked out here, and never run as script.

use crate::text::whole_number;

/// This also bounds how deep the parser goes.
pub(super) const MOST_CHARACTERS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unreadable {
    Empty,
    TooLong,
    Character(char),
    /// It uses T, so it is no closed form.
    Recurrence,
    Brackets,
    Digits,
    /// An operator lacks a side, or two values have none between them.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Number(f64),
    N,
    Plus,
    Minus,
    Times,
    Over,
    Power,
    /// `<<`, which doubles its left side so many times.
    Shift,
    /// The function `pow`.
    Pow,
    Comma,
    Open,
    Close,
}

#[derive(Debug)]
pub(super) struct Formula(Vec<Token>);

impl Formula {
    pub fn read(text: &str) -> Result<Self, Unreadable> {
        if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(Unreadable::TooLong);
        }
        let plain = plain_form(text);
        let formula = Self(tokens(without_remarks(&plain))?);
        if formula.0.is_empty() {
            return Err(Unreadable::Empty);
        }
        Parser { tokens: &formula.0, n: 1.0 }.whole()?;
        Ok(formula)
    }

    pub fn uses_n(&self) -> bool {
        self.0.contains(&Token::N)
    }

    /// `None` if that is no whole number, or too large to be exact.
    pub fn value(&self, n: usize) -> Option<i64> {
        let value = Parser { tokens: &self.0, n: n as f64 }.whole().ok()?;
        // A root or a division may miss a whole number by a rounding error.
        let is_whole = (value - value.round()).abs() <= 1e-13 * value.abs().max(1.0) && value.abs() < 1e12;
        is_whole.then_some(value.round() as i64)
    }
}

/// In lower-case ASCII as far as it can be, with each run of superscripts as `^(…)`.
fn plain_form(text: &str) -> String {
    const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹ⁿᴺ⁺⁻⁽⁾";
    const LOWERED: &[u8] = b"0123456789nn+-()";
    let (mut plain, mut was_raised) = (String::new(), false);
    for c in text.chars().chain([' ']) {
        let lowered = RAISED.chars().position(|raised| raised == c).map(|index| char::from(LOWERED[index]));
        if lowered.is_some() != was_raised {
            plain.push_str(if was_raised { ")" } else { "^(" });
        }
        was_raised = lowered.is_some();
        plain.extend(lowered.or_else(|| plain_character(c)));
    }
    plain.replace("math.", "").replace("\\cdot", "*").replace("\\times", "*").replace("**", "^")
}

fn plain_character(c: char) -> Option<char> {
    // Keyboards for Chinese and Japanese have a wide form of each ASCII sign. Arabic and Persian have their own digits.
    let shifted = |from: char, to: char| char::from_u32(u32::from(c) - u32::from(from) + u32::from(to));
    let narrow = match c {
        '！'..='～' => shifted('！', '!')?,
        '٠'..='٩' => shifted('٠', '0')?,
        '۰'..='۹' => shifted('۰', '0')?,
        _ => c,
    };
    Some(match narrow.to_ascii_lowercase() {
        '$' | '`' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '−' | '‐'..='—' => '-',
        '×' | '·' | '⋅' | '∙' | '∗' => '*',
        '÷' | '⁄' => '/',
        'ˆ' | '↑' => '^',
        '𝑛' => 'n',
        '[' | '{' => '(',
        ']' | '}' => ')',
        space if space.is_whitespace() => ' ',
        other => other,
    })
}

/// The `7` of `T(3) = 7 moves.`
fn without_remarks(text: &str) -> &str {
    let answer = text.rsplit('=').next().unwrap_or(text).trim().trim_end_matches(['.', ';']);
    ["moves", "move", "times", "time"].iter().find_map(|unit| answer.strip_suffix(unit)).unwrap_or(answer)
}

fn tokens(mut text: &str) -> Result<Vec<Token>, Unreadable> {
    let mut tokens = Vec::new();
    while let Some(c) = text.trim_start().chars().next() {
        text = text.trim_start();
        let (token, length) = match c {
            '0'..='9' => number(text, tokens.contains(&Token::Pow))?,
            'n' => (Token::N, 1),
            '+' => (Token::Plus, 1),
            '-' => (Token::Minus, 1),
            '*' => (Token::Times, 1),
            // Anywhere but between two values, it is meant as a variable.
            'x' if matches!(tokens.last(), Some(Token::Number(_) | Token::N | Token::Close))
                && text[1..].trim_start().starts_with(|next: char| next.is_ascii_digit() || "n(".contains(next)) =>
            {
                (Token::Times, 1)
            }
            '/' => (Token::Over, 1),
            '^' => (Token::Power, 1),
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            ',' => (Token::Comma, 1),
            _ if text.starts_with("<<") => (Token::Shift, 2),
            _ if text.starts_with("pow") => (Token::Pow, 3),
            't' if text[1..].trim_start().starts_with('(') => return Err(Unreadable::Recurrence),
            _ => return Err(Unreadable::Character(c)),
        };
        tokens.push(token);
        text = &text[length..];
    }
    Ok(tokens)
}

/// The number at the start of `text`, and its length in bytes. Inside `pow`, a comma ends it.
fn number(text: &str, is_in_pow: bool) -> Result<(Token, usize), Unreadable> {
    let digits_in = |text: &str| text.bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits_in(text);
    while let Some(rest) = text[end..].strip_prefix([',', ' ', '_', '\'', '’']).filter(|rest| digits_in(rest) > 0) {
        if is_in_pow {
            break;
        }
        end = text.len() - rest.len() + digits_in(rest);
    }
    let whole = whole_number(&text[..end]).ok_or(Unreadable::Digits)? as f64;
    let decimals = text[end..].strip_prefix('.').map_or("", |rest| &rest[..digits_in(rest)]);
    // In many countries, `1.023` is a thousand and twenty-three.
    if decimals.len() == 3 {
        return Err(Unreadable::Digits);
    }
    let fraction = decimals.bytes().rev().fold(0.0, |rest, digit| (rest + f64::from(digit - b'0')) / 10.0);
    Ok((Token::Number(whole + fraction), if decimals.is_empty() { end } else { end + 1 + decimals.len() }))
}

/// Works the value out as it reads. Each method binds more tightly than the one above it.
struct Parser<'a> {
    tokens: &'a [Token],
    n: f64,
}

impl Parser<'_> {
    fn whole(mut self) -> Result<f64, Unreadable> {
        let value = self.shift()?;
        match self.tokens.first() {
            None => Ok(value),
            Some(Token::Close) => Err(Unreadable::Brackets),
            Some(_) => Err(Unreadable::Gap),
        }
    }

    fn take(&mut self, token: Token) -> bool {
        self.tokens.strip_prefix(&[token]).map(|rest| self.tokens = rest).is_some()
    }

    fn expect(&mut self, token: Token) -> Result<(), Unreadable> {
        let fault = if self.tokens.is_empty() { Unreadable::Brackets } else { Unreadable::Gap };
        self.take(token).then_some(()).ok_or(fault)
    }

    fn shift(&mut self) -> Result<f64, Unreadable> {
        let value = self.sum()?;
        Ok(if self.take(Token::Shift) { value * 2f64.powf(self.sum()?) } else { value })
    }

    fn sum(&mut self) -> Result<f64, Unreadable> {
        let mut value = self.product()?;
        loop {
            if self.take(Token::Plus) {
                value += self.product()?;
            } else if self.take(Token::Minus) {
                value -= self.product()?;
            } else {
                return Ok(value);
            }
        }
    }

    /// `2n` and `2(n + 1)` are products too.
    fn product(&mut self) -> Result<f64, Unreadable> {
        let mut value = self.power()?;
        loop {
            if self.take(Token::Times) || matches!(self.tokens.first(), Some(Token::N | Token::Open | Token::Pow)) {
                value *= self.power()?;
            } else if self.take(Token::Over) {
                value /= self.power()?;
            } else {
                return Ok(value);
            }
        }
    }

    /// As in mathematics, `-2^n` is `-(2^n)`, and `2^2^n` is `2^(2^n)`.
    fn power(&mut self) -> Result<f64, Unreadable> {
        if self.take(Token::Minus) {
            return Ok(-self.power()?);
        }
        self.take(Token::Plus);
        let base = self.value()?;
        Ok(if self.take(Token::Power) { base.powf(self.power()?) } else { base })
    }

    fn value(&mut self) -> Result<f64, Unreadable> {
        let (&token, rest) = self.tokens.split_first().ok_or(Unreadable::Gap)?;
        self.tokens = rest;
        let value = match token {
            Token::Number(number) => return Ok(number),
            Token::N => return Ok(self.n),
            Token::Open => self.shift()?,
            Token::Pow => {
                self.expect(Token::Open)?;
                let base = self.shift()?;
                self.expect(Token::Comma)?;
                base.powf(self.shift()?)
            }
            _ => return Err(Unreadable::Gap),
        };
        self.expect(Token::Close).map(|()| value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(text: &str, n: usize) -> Option<i64> {
        Formula::read(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}")).value(n)
    }

    #[test]
    fn the_usual_spellings_read_alike() {
        let spellings = "2^n-1 | 2**n - 1 | 2ⁿ − 1 | 2 ^ N – 1 | T(n) = 2^n - 1 | -1+2^n | (1<<n)-1 | pow(2,n)-1 | \
            Math.pow(2, n) - 1; | $2^{n}-1$ | 2×2ⁿ⁻¹−1 | 2(2^(n-1)) - 1 | 2 x 2^(n-1) - 1 | 2\\cdot 2^{n-1}-1 | \
            ２＾ｎ－１ | 4^(n/2)-1 | 0.5*2^(n+1)-1 | \u{feff}2^n\u{a0}-\u{a0}1\r\n | 2^n - 1 moves.";
        for text in spellings.split('|') {
            assert!((1..=20).all(|n| at(text, n) == Some((1 << n) - 1)), "{text}");
        }
        for text in
            ["1023", " 1,023 ", "1 023", "1\u{202f}023", "1'023", "2*511+1", "511+1+511 = 1023", "١٠٢٣", "1023.0"]
        {
            assert_eq!(at(text, 0), Some(1023), "{text}");
        }
    }

    #[test]
    fn a_power_is_not_a_product() {
        let values = ["2n", "2 n", "2ⁿ", "2n-1", "2^n-1", "2^(n-1)", "2ⁿ⁻¹", "n²", "-2^n", "2^2n", "2^2^3"];
        assert_eq!(values.map(|text| at(text, 5).unwrap()), [10, 10, 32, 9, 31, 16, 16, 25, -32, 20, 256]);
        assert_eq!(["n/2", "1/0", "9^9^9", "7.01"].map(|text| at(text, 5)), [None; 4]);
    }

    #[test]
    fn what_cannot_be_read_is_named() {
        use Unreadable::*;
        let long = "(".repeat(10_000);
        for (text, fault) in [
            (" ", Empty),
            (&long, TooLong),
            ("alert(1)", Character('a')),
            ("2x-1", Character('x')),
            ("2^x-1", Character('x')),
            ("2T(n-1)+1", Recurrence),
            ("2^(n-1", Brackets),
            ("2^n)", Brackets),
            ("1,5", Digits),
            ("1.023", Digits),
            ("2 3", Digits),
            ("2^", Gap),
            ("n2", Gap),
        ] {
            assert_eq!(Formula::read(text).err(), Some(fault), "{text}");
        }
    }

    #[test]
    fn no_text_makes_it_panic() {
        let pieces: Vec<_> =
            "2 10 n ( ) ^ - + / , . pow << ⁿ ’ t = é moves 9999999999999999999999 \t".split(' ').collect();
        let mut dice = super::super::dice::Dice(1);
        let texts = (0..50_000).map(|_| (0..dice.below(9)).map(|_| dice.one_of(&pieces)).collect::<String>());
        let values = texts.filter_map(|text| Formula::read(&text).ok()?.value(20)).count();
        assert!(values > 1000, "{values}");
    }
}
