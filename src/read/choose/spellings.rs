//! Which spellings a sample gives a reason to try.

use crate::pieces::MAX_PEGS;
use crate::read::lex::{Keyword, Kind, Spelling, Token};

/// The likeliest first. `tokens` are in the usual spelling.
pub(super) fn worth_trying(tokens: &[Token]) -> impl Iterator<Item = Spelling> + use<> {
    let rare = [(Spelling::Numbered, has_numbered_names(tokens)), (Spelling::Keywords, has_keywords_as_names(tokens))];
    let rare = rare.into_iter().filter_map(|(spelling, has_sign)| has_sign.then_some(spelling));
    [Spelling::Usual, Spelling::AnyWord, Spelling::Glued].into_iter().chain(rare)
}

/// Whether some words end in a digit of their own, as `Side1` does. `T1` and `T2` are just pegs 1 and 2.
fn has_numbered_names(tokens: &[Token]) -> bool {
    let mut names: Vec<(Kind, Kind)> = Vec::new();
    for (word, digit) in tokens.iter().zip(tokens.iter().skip(1)) {
        let is_name = word.is_solid() && !matches!(word.kind, Kind::Keyword(_));
        if is_name && digit.is_number() && word.end() == digit.at as usize {
            match names.iter().find(|name| name.0 == word.kind) {
                Some(name) if name.1 == digit.kind => {}
                None if names.len() < MAX_PEGS.into() => names.push((word.kind, digit.kind)),
                _ => return false,
            }
        }
    }
    !names.is_empty()
}

/// Whether it has `from from`, `to to` or `-> To`.
fn has_keywords_as_names(tokens: &[Token]) -> bool {
    let is_direction = |token: &Token| token.is_any(&[Keyword::From, Keyword::To]);
    tokens.windows(2).any(|pair| pair[0].kind.announces_peg() && is_direction(&pair[1]))
}
