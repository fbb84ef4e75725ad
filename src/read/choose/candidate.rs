//! Weighs each shape of a sample as the one that holds the moves.

use super::{Obstacle, Sample, solution};
use crate::read::assign::{Misfit, Roles, assign};
use crate::read::lex::{Keyword, Kind, Spelling, Token, Value};
use crate::read::profile::{Shape, profile};
use crate::read::segment::Division;

/// What each field of each segment counts for. Named pegs that repeat outweigh any picture made of digits.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) enum Weight {
    None = 0,
    /// It talks about moves, as a trace does.
    Aside = 1,
    /// Bare numbers, or no source.
    Weak = 4,
    /// It names its pegs, but comes once or twice, or never changes.
    Rare = 12,
    Repeating = 96,
    /// Its pegs make a shortest solution.
    Perfect = 400,
}

pub(super) struct Candidate {
    pub shape: Shape,
    /// `None` if it holds no moves.
    pub roles: Option<Roles>,
    pub is_aside: bool,
    pub weight: Weight,
}

impl Candidate {
    /// The values of its sources, if it has any, and of its targets.
    pub fn pegs(&self) -> Option<[Option<&[Value]>; 2]> {
        let roles = self.roles.as_ref()?;
        Some([roles.from(), Some(roles.to)].map(|place| Some(&self.shape.column_at(place?)?.values[..])))
    }

    /// Whether it has each move as often as the other, in any order. A trace of the calls does.
    pub fn has_moves_of(&self, other: &Self) -> bool {
        let (Some([Some(from), Some(to)]), Some([Some(other_from), Some(other_to)])) = (self.pegs(), other.pegs())
        else {
            return std::ptr::eq(self, other);
        };
        let mut unmatched: Vec<_> = other_from.iter().zip(other_to).collect();
        let mut take = |own| unmatched.iter().position(|&pair| pair == own).map(|index| unmatched.swap_remove(index));
        from.len() == other_from.len() && from.iter().zip(to).all(|own| take(own).is_some())
    }

    /// A lone segment counts half.
    pub fn score(&self) -> usize {
        let halves = 2 * self.shape.count - usize::from(self.shape.count == 1);
        self.weight as usize * self.roles.as_ref().map_or(0, Roles::count) * halves
    }
}

pub(super) fn weigh(sample: &Sample, division: Division) -> (Vec<Candidate>, Vec<Obstacle>) {
    let shapes = profile(sample.tokens, division, sample.picture_lines, sample.peg_count);
    let company = Company {
        shows_code: sample.tokens.iter().any(|token| token.is(Keyword::Code)),
        shows_towers: !sample.picture_lines.is_empty(),
        is_crowded: shapes.iter().filter(|shape| !shape.is_picture()).count() > 4,
    };
    let is_plain = (division, sample.spelling) == (Division::Lines, Spelling::Usual);
    let (mut candidates, mut obstacles) = (Vec::new(), Vec::new());
    for shape in shapes {
        let is_aside = is_aside(&shape);
        let roles = assign(&shape, sample.spelling, sample.peg_count);
        if let Err((misfit, _)) = roles
            && misfit != Misfit::NoPegs
            && is_plain
            && !is_aside
            && shape.among_pictures == 0
        {
            obstacles.push(Obstacle { misfit, line: shape.first().line, count: shape.count });
        }
        let roles = roles
            .ok()
            .filter(|roles| !company.explains(&shape, roles, division) && !is_scenery(&shape, roles, division));
        let weight = roles.as_ref().map_or(Weight::None, |roles| weight(&shape, roles, is_aside));
        candidates.push(Candidate { shape, roles, is_aside, weight });
    }
    for index in solution::find(&candidates, division, sample.ends_text) {
        candidates[index].weight = Weight::Perfect;
    }
    (candidates, obstacles)
}

fn weight(shape: &Shape, roles: &Roles, is_aside: bool) -> Weight {
    match () {
        () if is_aside && (shape.count < 3 || roles.is_bare) => Weight::None,
        () if is_aside => Weight::Aside,
        () if roles.is_weak() => Weight::Weak,
        () if shape.count > 2 && shape.varies() => Weight::Repeating,
        () => Weight::Rare,
    }
}

/// What else is in the sample.
struct Company {
    shows_code: bool,
    shows_towers: bool,
    is_crowded: bool,
}

impl Company {
    /// In code, or in much other text, two values may stand together by chance.
    fn explains(&self, shape: &Shape, roles: &Roles, division: Division) -> bool {
        // The pegs may be numbered below each picture.
        if self.shows_towers && roles.is_bare && !shape.varies() && shape.count > 2 && roles.disk.is_some() {
            return true;
        }
        match (roles.is_cued, roles.pegs_vary, shape.count < 3) {
            (true, ..) => {
                self.shows_code && shape.count == 1 && (division != Division::Lines || !shape.has_direction())
            }
            (false, false, true) => self.shows_code || self.is_crowded,
            (false, pegs_vary, is_short) => self.shows_code && (is_short || !pegs_vary),
        }
    }
}

/// Whether it talks about moves and does not make one, as "Move 3 disks from A to C" does.
fn is_aside(shape: &Shape) -> bool {
    let counts_disks = |pair: &[Token]| {
        (pair[0].is_number() && pair[1].is(Keyword::Disks))
            || (shape.count == 1 && pair[0].is(Keyword::Disks) && pair[1].is(Keyword::From))
    };
    let is_log_line = shape.has(Keyword::Move) && shape.has(Keyword::Disk);
    shape.any(Token::is_aside)
        || (shape.has(Keyword::Hanoi) && !is_log_line)
        || shape.tokens().windows(2).any(counts_disks)
}

/// Whether the values are more likely a picture of the towers, or picked out of other text.
fn is_scenery(shape: &Shape, roles: &Roles, division: Division) -> bool {
    let is_label = |token: &Token| token.value().is_some_and(|value| !Value::is_number(value));
    let has_colon = shape.any(|token| token.kind == Kind::Colon);
    let is_labelled_tower = matches!(shape.tokens(), [first, second, ..] if is_label(first) && (second.kind == Kind::Colon || (second.is_arrow() && shape.is_picture())));
    let is_worded =
        shape.any(|token| token.is_arrow() || token.is_any(&[Keyword::From, Keyword::To, Keyword::ToAfter]));
    let is_part_of_line = division != Division::Lines;

    let is_in_picture = shape.is_picture() && (roles.is_weak() || !is_worded || roles.has_loose_number);
    let is_all_digits = shape.tokens()[roles.to].is_number() && (roles.is_bare || shape.is_picture());
    let is_tower =
        (is_all_digits && is_labelled_tower) || (roles.is_bare && shape.among_pictures > 0 && is_part_of_line);
    let is_cut_from_prose =
        division.counts_values() && (shape.has_direction() || (roles.is_weak() && shape.has_words()));
    let is_lone_pair =
        roles.is_weak() && shape.count == 1 && !shape.has(Keyword::Disk) && (is_part_of_line || has_colon);
    is_in_picture || is_tower || is_cut_from_prose || is_lone_pair
}
