//! Refuses roles that make no sense.

use super::others::Others;
use super::{Evidence, Field, Misfit, Pegs, Rule, TELLING_SOLUTION};
use crate::read::lex::{Keyword, Spelling, Token, Value};
use crate::read::profile::Cues;

type Veto = Rule<fn(&Evidence, &Pegs, &Others) -> Option<Misfit>>;

const VETOES: [Veto; 6] = [
    Rule {
        name: "another spelling",
        apply: |evidence, pegs, _| (!fits_spelling(evidence, pegs)).then_some(Misfit::NoPegs),
    },
    Rule { name: "just some text", apply: |evidence, pegs, _| is_just_text(evidence, pegs).then_some(Misfit::NoPegs) },
    Rule {
        name: "no direction",
        apply: |evidence, _, _| evidence.shape.has(Keyword::Between).then_some(Misfit::NoDirection),
    },
    Rule {
        name: "peg passed over",
        apply: |evidence, pegs, _| passes_over_peg(evidence, pegs).then_some(Misfit::NoSuchPeg),
    },
    Rule { name: "too many fields", apply: |_, _, others| (!others.is_clear).then_some(Misfit::TooManyFields) },
    Rule {
        name: "neither disk nor source",
        apply: |_, pegs, others| (pegs.from.is_none() && others.disk.is_none()).then_some(Misfit::NoPegs),
    },
];

#[cfg(test)]
pub(super) fn rule_names() -> impl Iterator<Item = &'static str> {
    VETOES.iter().map(|rule| rule.name)
}

pub(super) fn check(evidence: &Evidence, pegs: &Pegs, others: &Others) -> Result<(), (Misfit, &'static str)> {
    VETOES.iter().find_map(|veto| Some(((veto.apply)(evidence, pegs, others)?, veto.name))).map_or(Ok(()), Err)
}

/// An unusual spelling must be what makes the pegs readable.
fn fits_spelling(Evidence { shape, spelling, .. }: &Evidence, Pegs { from, to }: &Pegs) -> bool {
    match (spelling, from) {
        (Spelling::Usual, _) => true,
        (Spelling::Glued, None) => false,
        (_, None) => to.has_names && to.distinct.len() == 3 && shape.count >= TELLING_SOLUTION,
        (Spelling::AnyWord | Spelling::Numbered | Spelling::Keywords, Some(from)) => {
            (from.has_names || to.has_names) && from.varies() && from.count_beyond(to) < from.distinct.len()
        }
        (Spelling::Glued, Some(from)) => {
            // Either the pegs of a move touch, or each move touches the next for want of a line end.
            let runs_on = shape.count > 2 + (shape.last.line - shape.first().line) as usize;
            (from.at + 1 == to.at || runs_on)
                && !(to.is_numeric() && (shape.any(Token::is_unknown_word) || to.is_always(Value::Number(0))))
                && (from.varies() || to.varies() || shape.tokens().len() == 2)
        }
    }
}

/// Words that say nothing known, round values that say nothing either.
fn is_just_text(Evidence { shape, .. }: &Evidence, pegs: &Pegs) -> bool {
    let names_pegs = shape.tokens().iter().filter(|token| token.is(Keyword::Peg)).count() == 2;
    let says_something = pegs.cues().marks_peg() || names_pegs || shape.has(Keyword::Move) || shape.has(Keyword::Disk);
    let least = if pegs.to.is_numeric() { 3 } else { 2 };
    shape.has_words() && !says_something && (shape.count < least || !shape.varies() || pegs.to.is_counter)
}

/// No other field may stand in for one that is marked as a peg.
fn passes_over_peg(evidence: &Evidence, pegs: &Pegs) -> bool {
    let taken = pegs.cues();
    let is_passed_over = |field: &Field| {
        let left = Cues { from: field.cues.from && !taken.from, to: field.cues.to && !taken.to, ..field.cues };
        matches!(left, Cues::FROM | Cues::TO) && field.is_numeric() && !field.may_be_peg() && !field.is_counter
    };
    evidence.fields.iter().any(is_passed_over)
}
