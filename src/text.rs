//! Reading and writing the numbers and words that people type.

const EXCERPT_CHARS: usize = 48;

/// Whether a character could command a terminal, break a line, or reorder the text round it.
pub(crate) fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The character, or a visible stand-in if it is unsafe.
pub(crate) fn made_safe(c: char) -> char {
    if is_unsafe(c) { char::REPLACEMENT_CHARACTER } else { c }
}

/// The start of someone's text, safe to quote in a message that may reach a terminal.
pub(crate) fn excerpt(text: &str) -> String {
    shortened(text, EXCERPT_CHARS)
}

/// The same, with at most this many characters.
pub(crate) fn shortened(text: &str, most_chars: usize) -> String {
    let mut chars = text.chars();
    let mut shown: String = chars.by_ref().take(most_chars).map(made_safe).collect();
    if chars.next().is_some() {
        shown.push('…');
    }
    shown
}

/// `1234567` as `1,234,567`.
pub(crate) fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// `1 move`, `1,023 moves`.
pub(crate) fn counted(count: u128, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A whole number, plain or in groups of three digits. One too large to hold becomes `u128::MAX`, which is past
/// every limit, so it is refused as too large and not as nonsense.
pub(crate) fn whole_number(text: &str) -> Option<u128> {
    let mut number: u128 = 0;
    let mut digits_in_group = 0;
    let mut is_grouped = false;
    for c in text.trim().chars() {
        if let Some(digit) = c.to_digit(10) {
            number = number.saturating_mul(10).saturating_add(digit.into());
            digits_in_group += 1;
        } else if (matches!(c, ',' | '_' | '\'' | '’') || c.is_whitespace())
            && (digits_in_group == 3 || (!is_grouped && (1..3).contains(&digits_in_group)))
        {
            (is_grouped, digits_in_group) = (true, 0);
        } else {
            return None;
        }
    }
    (if is_grouped { digits_in_group == 3 } else { digits_in_group > 0 }).then_some(number)
}

/// `a, b or c`.
pub(crate) fn one_of(names: &[&str]) -> String {
    let mut text = String::new();
    for (index, name) in names.iter().enumerate() {
        if index > 0 {
            text.push_str(if index + 1 == names.len() { " or " } else { ", " });
        }
        text.push_str(name);
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_type_them() {
        for text in ["1234567", " 1,234,567 ", "1 234 567", "1\u{202f}234\u{202f}567", "1_234_567", "01234567"] {
            assert_eq!(whole_number(text), Some(1_234_567), "{text}");
        }
        for text in ["", "2.5", "2,5", "-1", "1e3", "1,23,456", "1234,567", ",123", "123,", "1.000"] {
            assert_eq!(whole_number(text), None, "{text}");
        }
        assert_eq!(whole_number(&"9".repeat(60)), Some(u128::MAX));
    }

    #[test]
    fn digits_are_grouped_in_threes() {
        assert_eq!([0, 999, 1000].map(grouped), ["0", "999", "1,000"]);
        assert_eq!(grouped(u64::MAX.into()), "18,446,744,073,709,551,615");
    }

    #[test]
    fn an_excerpt_is_short_and_has_no_control_codes() {
        assert_eq!(excerpt("a\x1b[2J"), "a\u{fffd}[2J");
        assert_eq!(excerpt(&"é".repeat(1000)).chars().count(), EXCERPT_CHARS + 1);
    }

    #[test]
    fn marks_that_reorder_or_break_text_are_replaced_but_no_script_is() {
        for c in "\u{85}\u{61c}\u{200e}\u{200f}\u{2028}\u{2029}\u{202a}\u{202e}\u{2066}\u{2069}".chars() {
            assert_eq!(excerpt(&format!("a{c}b")), "a\u{fffd}b", "{c:?}");
        }
        let names = "שרה علی\u{200c}رضا 汉\u{202f}é";
        assert_eq!(excerpt(names), names);
    }
}
