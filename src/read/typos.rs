//! Finds skipped text that is one character away from a move. A banner seldom is, and a damaged move must not pass
//! for one.

use super::choose::Style;
use super::extract::Extraction;
use super::lex::{is_letter, is_letter_or_digit};
use super::pattern::Pattern;
use super::segment::Division;
use super::source::Source;
use crate::move_list::tower_solved_in;

/// Only this much is searched at each end of a gap between moves.
const BYTES_SEARCHED: usize = 256;

/// A part of a printed move.
#[derive(Clone, Copy)]
enum Slot {
    Char(char),
    Peg,
    Digits,
    Letter,
}

struct Template<'a> {
    slots: Vec<Slot>,
    pegs: &'a [&'a str],
}

/// Takes the text after a move, and whether one character may still be wrong.
type Ending<'a> = &'a dyn Fn(&str, bool) -> bool;

/// The line of the first such text.
pub(super) fn find(source: &Source, found: &Extraction, style: &Style) -> Option<u32> {
    let (text, moves) = (source.text.as_str(), &found.moves);
    let pegs: Vec<_> = found.labels.iter().map(|label| label.text(text)).collect();
    let templates: Vec<_> =
        style.patterns.iter().map(|pattern| Template { slots: slots_of(pattern, text), pegs: &pegs }).collect();
    // `31` is one character from `3 1`.
    let counts = [Some(moves.len()), tower_solved_in(moves.len()).map(usize::from)];
    let is_count = |own: &str| own.trim().parse().is_ok_and(|count| counts.contains(&Some(count)));
    let is_typo = |before: &str, rest: &str| {
        let ends_well = |after: &str, may_be_wrong: bool| {
            strays(after.chars()) <= usize::from(may_be_wrong) && !is_count(&rest[..rest.len() - after.len()])
        };
        let strays_before = strays(before.chars().rev());
        strays_before <= 1 && templates.iter().any(|it| it.fits(&it.slots, rest, strays_before == 0, &ends_well))
    };
    // A move may have been read after all, behind a prompt of one character.
    let is_read = |line: u32| style.division == Division::Lines && moves.line_of(0) == Some(line);
    for gap in &found.gaps {
        let tail = gap.end.saturating_sub(BYTES_SEARCHED).max(gap.start + BYTES_SEARCHED);
        for at in (gap.start..gap.end.min(gap.start + BYTES_SEARCHED)).chain(tail..gap.end) {
            let Some((before, rest)) = text[gap.clone()].split_at_checked(at - gap.start) else { continue };
            let line = is_typo(before, rest).then(|| source.line_at(gap.end - rest.trim_start().len()));
            if line.is_some_and(|line| !is_read(line)) {
                return line;
            }
        }
    }
    None
}

/// How many letters and digits come before the line ends, up to two. With a space, as in `3 1 3`, one counts as two.
fn strays(chars: impl Iterator<Item = char>) -> usize {
    let mut line = chars.take(BYTES_SEARCHED).take_while(|&c| c != '\n');
    let mut has_space = false;
    let first = line.by_ref().inspect(|&c| has_space |= c == ' ').find(|&c| is_letter_or_digit(c));
    first.map_or(0, |_| 1 + usize::from(has_space || line.any(is_letter_or_digit)))
}

fn slots_of(pattern: &Pattern, text: &str) -> Vec<Slot> {
    let (mut slots, mut at) = (Vec::new(), pattern.tokens()[0].at as usize);
    for (place, token) in pattern.tokens().iter().enumerate() {
        let field = match place {
            _ if place == pattern.roles.to || Some(place) == pattern.roles.from() => Some(Slot::Peg),
            _ if token.is_number() => Some(Slot::Digits),
            _ => (Some(place) == pattern.roles.disk).then_some(Slot::Letter),
        };
        let wording_end = if field.is_some() { token.at as usize } else { token.end() };
        slots.extend(text.get(at..wording_end).unwrap_or("").chars().take(BYTES_SEARCHED).map(Slot::Char).chain(field));
        at = token.end();
    }
    slots
}

impl Template<'_> {
    /// Whether `text` begins with these slots, with a character added, lost or changed if one `may_be_wrong`.
    fn fits(&self, slots: &[Slot], text: &str, may_be_wrong: bool, ends_well: Ending) -> bool {
        let mut after_first = text.chars();
        let after_first = after_first.next().map(|_| after_first.as_str());
        let is_one_added = || may_be_wrong && after_first.is_some_and(|rest| self.fits(slots, rest, false, ends_well));
        let Some((&slot, later)) = slots.split_first() else { return ends_well(text, may_be_wrong) };
        let goes_on = |rest: &str, may_be_wrong| self.fits(later, rest, may_be_wrong, ends_well);
        let is_whole = match slot {
            Slot::Char(c) => text.strip_prefix(c).is_some_and(|rest| goes_on(rest, may_be_wrong)),
            Slot::Letter => text.strip_prefix(is_letter).is_some_and(|rest| goes_on(rest, may_be_wrong)),
            Slot::Digits => {
                let digits = text.bytes().take(BYTES_SEARCHED).take_while(u8::is_ascii_digit).count();
                // A lost or changed space can join the next field to these digits.
                let least = if may_be_wrong { digits.saturating_sub(2) } else { digits };
                (least.max(1)..=digits).any(|len| goes_on(&text[len..], may_be_wrong))
            }
            Slot::Peg => self.pegs.iter().any(|peg| {
                let letters: Vec<_> = peg.chars().map(Slot::Char).chain(later.iter().copied()).collect();
                self.fits(&letters, text, may_be_wrong, ends_well)
            }),
        };
        let is_lost_or_changed = || goes_on(text, false) || after_first.is_some_and(|rest| goes_on(rest, false));
        is_whole || (may_be_wrong && !matches!(slot, Slot::Peg) && is_lost_or_changed()) || is_one_added()
    }
}
