//! One way of reading a text: the shapes that are its moves, and what the other shapes are.

use super::Obstacle;
use super::candidate::{Candidate, Weight};
use crate::read::account::Footing;
use crate::read::assign::{Misfit, Roles};
use crate::read::lex::{Keyword, Kind, Outline, Spelling, Token, Value, WordId};
use crate::read::pattern::Pattern;
use crate::read::profile::Shape;
use crate::read::segment::{Division, Form};

/// More than any program has print statements.
const MOST_PATTERNS: usize = 8;

/// What the sample says of a shape that is not read as moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Standing {
    /// A trace of the calls, or the same moves said again.
    Commentary,
    /// It shows the towers.
    Picture,
    /// Printed about as often as the moves.
    Regular,
    /// It seems to hold a move, but fits no pattern.
    Stray,
}

#[derive(Debug)]
pub(crate) struct Style {
    pub division: Division,
    pub spelling: Spelling,
    /// The most used first.
    pub patterns: Vec<Pattern>,
    pub others: Vec<(Form, Standing)>,
    /// How many moves of the sample it reads.
    pub moves: usize,
    /// How much of the sample it explains, and how surely. The weight is that of the first pattern.
    pub score: usize,
    pub weight: Weight,
    /// Whether its patterns are not what two print statements give, so that one of them may be a trace.
    is_mixed: bool,
}

/// A reading that was tried, for `--explain`.
#[derive(Debug)]
#[cfg_attr(not(feature = "cli"), allow(dead_code))]
pub(crate) struct Entry {
    pub division: Division,
    pub spelling: Spelling,
    pub moves: usize,
    pub score: usize,
    pub weight: Weight,
    /// For each pattern, its first line and the rules that gave its fields their roles.
    pub patterns: Vec<(u32, Vec<&'static str>)>,
}

impl Style {
    /// The best reading in one division, if there is any, and what may stand in its way.
    pub(super) fn of(
        candidates: &[Candidate],
        spelling: Spelling,
        division: Division,
    ) -> Option<(Self, Option<Obstacle>)> {
        let main = candidates.iter().reduce(|best, next| if next.score() > best.score() { next } else { best })?;
        let is_convincing = !division.counts_values() || (runs_on(main, candidates) && !spelling.takes_any_word());
        let main_roles = main.roles.as_ref().filter(|_| main.score() > 0 && is_convincing)?;
        let (patterns, others, weight) = (Vec::new(), Vec::new(), main.weight);
        let mut style = Self { division, spelling, patterns, others, moves: 0, score: 0, weight, is_mixed: false };
        let mut obstacle = None;
        style.adopt(main, main_roles.clone());
        for other in candidates.iter().filter(|other| !std::ptr::eq(*other, main)) {
            let has_room = style.patterns.len() < MOST_PATTERNS;
            if let (Some(place), Some(roles), true) =
                (place_of_plural(&main.shape, &other.shape), &other.roles, has_room)
            {
                // A heading or a trace comes first, where the recursion starts with the smallest disk.
                let Token { at, line, .. } = *other.shape.first();
                if at < main.shape.first().at {
                    obstacle = Some(Obstacle { misfit: Misfit::DiskOrCount, line, count: usize::MAX });
                }
                style.patterns[0].roles.disk = Some(place);
                style.adopt(other, Roles { disk: Some(place), ..roles.clone() });
                continue;
            }
            let is_regular = other.shape.count > 2 && other.shape.count * 4 > main.shape.count;
            let standing = match &other.roles {
                Some(roles) if other.weight == Weight::Perfect => {
                    style.adopt(other, roles.clone());
                    continue;
                }
                Some(_) if repeats_moves(main, other) || traces_solution(main, other) => Standing::Commentary,
                Some(_) if other.is_aside && !main.is_aside && !is_complaint(other) => Standing::Commentary,
                Some(roles) if is_second_print(main, other, division) && has_room => {
                    let takes_turns = main.shape.count.abs_diff(other.shape.count) <= 1 && !other.has_moves_of(main);
                    style.is_mixed |= !takes_turns && !are_anagrams(&main.shape, &other.shape);
                    style.adopt(other, roles.clone());
                    continue;
                }
                Some(roles) if !roles.is_weak() => Standing::Stray,
                _ if other.shape.is_picture() => Standing::Picture,
                _ if is_regular => Standing::Regular,
                _ => continue,
            };
            style.others.push((other.shape.form.clone(), standing));
        }
        Some((style, obstacle))
    }

    /// The first line of a list that only ever says `from {source} to {target}`.
    pub(super) fn line_of_placeholders(&self) -> Option<u32> {
        let Pattern { form, roles } = self.patterns.first()?;
        let (before, target) = (form.tokens.get(roles.to.checked_sub(1)?)?, form.tokens.get(roles.to)?);
        let is_name = matches!(target.value(), Some(Value::Name(_))) || (target.is_letter() && self.moves > 1);
        (before.kind == Kind::Open('{') && is_name && !roles.pegs_vary).then_some(target.line)
    }

    pub(super) fn entry(&self) -> Entry {
        let Self { division, spelling, moves, score, weight, .. } = *self;
        let patterns = self.patterns.iter().map(|pattern| (pattern.tokens()[0].line, pattern.roles.rules.clone()));
        Entry { division, spelling, moves, score, weight, patterns: patterns.collect() }
    }

    /// Whether many lines say in words where a disk goes, or their pegs make a shortest solution.
    pub(super) fn is_sure(&self) -> bool {
        self.weight == Weight::Perfect || (self.weight == Weight::Repeating && self.patterns[0].roles.is_cued)
    }

    pub(in crate::read) fn footing(&self) -> Footing {
        match &self.patterns[0].roles {
            _ if self.weight == Weight::Aside => Footing::Trace,
            roles if self.moves == 1 && roles.is_bare && self.spelling == Spelling::Glued => Footing::LoneNumber,
            _ if self.moves < 3 && self.division != Division::Lines => Footing::Fragment,
            _ if self.is_mixed => Footing::Mixed,
            roles if roles.is_bare || (roles.is_weak() && !self.patterns[0].tokens().iter().any(Token::is_word)) => {
                Footing::BareDigits
            }
            roles if roles.is_cued || roles.is_weak() => Footing::Marked,
            _ if self.spelling != Spelling::Usual => Footing::Guessed,
            _ => Footing::Unmarked,
        }
    }

    fn adopt(&mut self, candidate: &Candidate, roles: Roles) {
        self.patterns.push(Pattern { form: candidate.shape.form.clone(), roles });
        self.moves += candidate.shape.count;
        self.score += candidate.score();
    }
}

/// Cutting at every few values makes pairs out of any text, so they must be most of it, and many to a line.
fn runs_on(main: &Candidate, all: &[Candidate]) -> bool {
    let segments: usize = all.iter().map(|candidate| candidate.shape.count).sum();
    let lines = (main.shape.last.line - main.shape.first().line) as usize + 1;
    main.shape.count * 3 > segments && main.shape.count > 2 * lines
}

/// Whether the other shape says the same moves again.
fn repeats_moves(main: &Candidate, other: &Candidate) -> bool {
    other.shape.count > 2 && main.pegs() == other.pegs()
}

/// Whether the other shape tells of the calls amid a shortest solution: it has other words, or a line for each call.
fn traces_solution(main: &Candidate, other: &Candidate) -> bool {
    let lacks = |keyword| main.shape.has(keyword) && !other.shape.has(keyword);
    let is_other_talk = other.shape.count > 2 && (lacks(Keyword::Move) || lacks(Keyword::Disk));
    let is_for_every_call = other.shape.count > main.shape.count * 3 / 2;
    main.weight == Weight::Perfect
        && other.shape.mingles_with(&main.shape)
        && (is_other_talk || is_for_every_call || other.has_moves_of(main))
}

/// Where the number is in "Move 2 disks", if such lines take turns with "Move 1 disk". A trace has half as many.
fn place_of_plural(main: &Shape, other: &Shape) -> Option<usize> {
    let place = other.tokens().iter().position(|token| token.is(Keyword::Disks))?.checked_sub(1)?;
    let singular = |token: &Token| {
        if token.is(Keyword::Disks) { Outline::Exactly(Kind::Keyword(Keyword::Disk)) } else { token.outline() }
    };
    (main.tokens().iter().map(singular).eq(other.tokens().iter().map(singular))
        && main.column_at(place).is_some_and(|column| column.is_always(Value::Number(1)))
        && (other.count + 1) * 4 > main.count * 3
        && other.mingles_with(main))
    .then_some(place)
}

/// A remark on one move, such as "Cannot move disk 2 from A to C", must not pass for a trace.
fn is_complaint(candidate: &Candidate) -> bool {
    candidate.shape.has(Keyword::Disk) && candidate.shape.count == 1
}

fn is_second_print(main: &Candidate, other: &Candidate, division: Division) -> bool {
    let (Some(main_roles), Some(roles)) = (&main.roles, &other.roles) else { return false };
    let (main, other) = (&main.shape, &other.shape);
    let is_alike = main.tokens()[main_roles.to].is_number() == other.tokens()[roles.to].is_number()
        && (roles.addressing == main_roles.addressing || (roles.from().is_some() && main_roles.from().is_some()));
    let is_amid = other.mingles_with(main);
    let is_variant = main.has_words() && are_anagrams(main, other) && (is_amid || !main.any(Token::is_unknown_word));
    let labels = |shape: &Shape| shape.columns.iter().filter(|column| !column.is_numeric()).count();
    let repeats = match other.count {
        // With two disks, one of the print statements runs only once.
        1 => is_variant || (is_amid && main.count == 2 && labels(other) <= labels(main)),
        2 => is_amid || (main.has_words() && are_anagrams(main, other)),
        _ => true,
    };
    // With no wording to tell it from a damaged line, a second print statement must make every other move.
    let takes_turns = main.count.abs_diff(other.count) <= 1
        && is_amid
        && roles.is_bare == main_roles.is_bare
        && other.columns.len() <= main.columns.len() + 1
        && division == Division::Lines;
    let is_distinct = !roles.is_bare && other.any(|token| token.is_word() || token.kind == Kind::Arrow);
    is_alike && repeats && (is_distinct || takes_turns) && !division.counts_values()
}

/// Keys in another order, "the large disk" for "the small disk", or a preposition that changes with its peg.
fn are_anagrams(one: &Shape, other: &Shape) -> bool {
    let part = |token: &Token| {
        if token.is_unknown_word() || token.is_any(&[Keyword::From, Keyword::To]) {
            Outline::Exactly(Kind::Word(WordId::EMPTY))
        } else {
            token.outline()
        }
    };
    let count = |shape: &Shape, like: &Token| shape.tokens().iter().filter(|token| part(token) == part(like)).count();
    one.tokens().len() == other.tokens().len()
        && one.tokens().iter().all(|token| count(one, token) == count(other, token))
}
