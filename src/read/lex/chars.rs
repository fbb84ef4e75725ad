//! What the lexer needs to know of single characters.

/// The character at a byte offset and its length, with wide forms made narrow. Past the end lies a line end.
#[inline]
pub(super) fn char_at(text: &str, at: usize) -> (char, usize) {
    match text.as_bytes().get(at) {
        Some(&byte) if byte.is_ascii() => (byte.into(), 1),
        _ => wide_char_at(text, at),
    }
}

fn wide_char_at(text: &str, at: usize) -> (char, usize) {
    let c = text.get(at..).and_then(|rest| rest.chars().next()).unwrap_or('\n');
    let narrow = match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        _ => c,
    };
    (narrow, c.len_utf8())
}

/// A word ends where the script changes, since some scripts leave no spaces.
#[derive(PartialEq)]
pub(super) enum Script {
    None,
    Latin,
    Alphabet,
    Hiragana,
    Syllables,
    /// Each character is a word.
    Han,
}

pub(super) fn script(c: char) -> Script {
    match c {
        'a'..='z' | 'A'..='Z' => Script::Latin,
        '\0'..'À' | '×' | '÷' | '،' => Script::None,
        'À'..'\u{370}' | '\u{1e00}'..'\u{1f00}' => Script::Latin,
        '\u{370}'..'\u{2000}' => Script::Alphabet,
        '\u{3040}'..'\u{30a0}' => Script::Hiragana,
        '\u{30a0}'..'\u{3100}' | '\u{ac00}'..'\u{d7b0}' => Script::Syllables,
        '\u{3400}'..'\u{a000}' => Script::Han,
        _ => Script::None,
    }
}

pub(crate) fn is_letter(c: char) -> bool {
    script(c) != Script::None
}

pub(crate) fn is_letter_or_digit(c: char) -> bool {
    is_letter(c) || c.is_ascii_digit()
}

/// Enough of lower case for the known words.
pub(crate) fn lower_case(c: char) -> char {
    let is_capital = matches!(c, 'A'..='Z' | 'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я');
    if is_capital { char::from_u32(c as u32 + 0x20).unwrap_or(c) } else { c }
}
