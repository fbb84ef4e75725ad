//! Takes out the unchanging letters and names that only lead up to a value: the article in "a disk", the Spanish "a",
//! the `T` of `T1`, the key in `source: A`.

use super::{Field, Rule};
use crate::read::lex::{Keyword, Kind, Token, Value};
use crate::read::profile::{Cues, Shape};

enum Ruling {
    Field,
    /// With what it says of the next field.
    Wording(Cues),
}

impl Ruling {
    fn wording_if(is_wording: bool, cues: Cues) -> Option<Self> {
        Some(if is_wording { Self::Wording(cues) } else { Self::Field })
    }
}

/// An unchanging letter or name, in its surroundings.
struct Constant<'a> {
    own: Field<'a>,
    next: Field<'a>,
    /// The tokens between the two.
    gap: &'a [Token],
    field_count: usize,
    /// How many of the other fields are letters or names.
    labels_before: usize,
    labels_after: usize,
    /// Whether two pegs are left without it.
    can_be_spared: bool,
}

type LiteralRule = Rule<fn(&Constant) -> Option<Ruling>>;

/// Its rule needs no field after it, so it is not in the list.
const UNKNOWN_WORD: &str = "unknown word";

const RULES: [LiteralRule; 7] = [
    Rule { name: "plural ending", apply: plural_ending },
    Rule { name: "article before a direction", apply: article_before_direction },
    Rule { name: "name as a key", apply: name_as_key },
    Rule { name: "initial as a key", apply: initial_as_key },
    Rule { name: "prefix of a number", apply: prefix_of_number },
    Rule { name: "the word a", apply: the_word_a },
    Rule { name: "late letter", apply: late_letter },
];

#[cfg(test)]
pub(super) fn rule_names() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.name).chain([UNKNOWN_WORD])
}

pub(super) struct Sorted<'a> {
    pub fields: Vec<Field<'a>>,
    /// The places of what was taken out, and the rules that took it.
    pub literals: Vec<usize>,
    pub rules: Vec<&'static str>,
}

pub(super) fn sort_out(shape: &Shape) -> Sorted<'_> {
    let mut fields: Vec<_> = shape.columns.iter().map(|column| Field { column, cues: column.cues }).collect();
    let (mut literals, mut rules, mut index) = (Vec::new(), Vec::new(), 0);
    while index < fields.len() {
        let Some((rule, Ruling::Wording(cues))) = ruling_on(shape, &fields, index) else {
            index += 1;
            continue;
        };
        literals.push(fields.remove(index).place);
        rules.push(rule);
        // In "onto a larger disk on C", C is no disk.
        let is_open = |next: &&mut Field| {
            next.cues.is_none() || (next.cues == Cues::DISK && cues.marks_peg() && !next.is_numeric())
        };
        if let Some(next) = fields.get_mut(index).filter(is_open) {
            next.cues = cues;
        }
    }
    Sorted { fields, literals, rules }
}

fn ruling_on(shape: &Shape, fields: &[Field], index: usize) -> Option<(&'static str, Ruling)> {
    let own = Some(fields[index]).filter(|own| !own.varies() && !own.is_numeric())?;
    if matches!(own.first(), Value::Label(_)) {
        return Some((UNKNOWN_WORD, Ruling::Wording(own.cues)));
    }
    let count_labels = |fields: &[Field]| fields.iter().filter(|field| !field.is_numeric()).count();
    let later = &fields[index + 1..];
    let (labels_before, labels_after, next) = (count_labels(&fields[..index]), count_labels(later), *later.first()?);
    let constant = Constant {
        own,
        next,
        gap: &shape.tokens()[own.place + 1..next.place],
        field_count: fields.len(),
        labels_before,
        labels_after,
        can_be_spared: labels_before + labels_after > 1 || later.len() - labels_after > 1,
    };
    RULES.iter().find_map(|rule| Some((rule.name, (rule.apply)(&constant)?)))
}

impl Constant<'_> {
    fn gap_has(&self, kind: Kind) -> bool {
        self.gap.iter().any(|token| token.kind == kind)
    }

    fn gap_is(&self, keyword: Keyword) -> bool {
        matches!(self.gap, [only] if only.is(keyword))
    }

    fn gap_has_disk(&self) -> bool {
        self.gap_has(Kind::Keyword(Keyword::Disk))
    }

    fn gap_has_arrow(&self) -> bool {
        self.gap.iter().any(Token::is_arrow)
    }

    fn is_letter_after(&self, letter: char) -> bool {
        self.own.first().rank() > Value::Letter(letter).rank()
    }
}

/// "Move disk(s) 1 from A to C"
fn plural_ending(it: &Constant) -> Option<Ruling> {
    let cues = if it.next.is_numeric() { Cues::DISK } else { Cues::NONE };
    (it.own.cues == Cues::DISK && it.is_letter_after('h') && it.can_be_spared).then_some(Ruling::Wording(cues))
}

/// "Move a disk from A to C". Whatever else comes before such a word, or a comma, is a field.
fn article_before_direction(it: &Constant) -> Option<Ruling> {
    let directions = [Keyword::From, Keyword::To, Keyword::FromAfter, Keyword::ToAfter];
    it.gap.iter().find(|token| token.is_any(&directions) || token.kind == Kind::Comma)?;
    let has_other_pegs = it.labels_after != 1 || (it.next.is_numeric() && it.next.cues.lean() < 0);
    Ruling::wording_if(it.own.cues.is_none() && it.gap[0].is(Keyword::Disk) && has_other_pegs, Cues::NONE)
}

/// `source: A`, and "from start peg A"
fn name_as_key(it: &Constant) -> Option<Ruling> {
    let name @ Value::Name(_) = it.own.first() else { return None };
    let names_next = !it.next.has_names && (!it.next.is_numeric() || !it.own.cues.is_none() || it.can_be_spared);
    let is_wording = !it.gap_has_arrow() && !it.gap_has_disk() && (it.gap_has(Kind::Colon) || names_next);
    Ruling::wording_if(is_wording, it.own.cues | Cues::of_key(name))
}

/// `{"f": "A", "t": "C"}`
fn initial_as_key(it: &Constant) -> Option<Ruling> {
    let cues = match it.own.first() {
        Value::Letter('f' | 's') => Cues::FROM,
        Value::Letter('t') => Cues::TO,
        _ => Cues::NONE,
    };
    (it.gap_has(Kind::Colon) && it.is_letter_after('c') && it.own.cues.is_none() && it.field_count > 2)
        .then_some(Ruling::Wording(cues))
}

/// `T1 -> T3`
fn prefix_of_number(it: &Constant) -> Option<Ruling> {
    (it.next.is_numeric() && it.next.at == it.own.at + 1).then_some(Ruling::Wording(it.own.cues))
}

/// An article, or the Spanish and Italian for "to".
fn the_word_a(it: &Constant) -> Option<Ruling> {
    let Constant { own, next, .. } = it;
    if own.first() != Value::Letter('a') {
        return None;
    }
    if own.cues.marks_peg() {
        // In "to a peg C", the peg that "to" announces is still to come.
        let leads_on = Cues { disk: false, ..next.cues }.is_none()
            && it.gap.iter().all(|token| token.is_unknown_word() || token.is_any(&[Keyword::Peg, Keyword::Disk]))
            && (next.varies() || !(it.gap.is_empty() || next.has_names));
        let has_other_pegs = it.labels_before + it.labels_after > 1 && !next.is_numeric();
        let names_peg = it.gap_is(Keyword::Peg) && (own.cues.lean() > 0 || next.is_numeric());
        return Ruling::wording_if(leads_on && (has_other_pegs || names_peg), own.cues);
    }
    if it.gap_has_disk() && it.can_be_spared {
        return Some(Ruling::Wording(Cues::NONE));
    }
    Ruling::wording_if(it.labels_before > 0 && it.labels_after > 0 && !it.gap_has_arrow(), Cues::TO)
}

/// "Mova o disco 1 para C". Few pegs have a letter after H.
fn late_letter(it: &Constant) -> Option<Ruling> {
    let is_article = it.own.place > 0 && it.own.cues.is_none() && it.gap_is(Keyword::Disk);
    let is_wording = it.is_letter_after('h') && (it.can_be_spared || is_article) && !it.gap_has(Kind::Arrow);
    Ruling::wording_if(is_wording, it.own.cues)
}
