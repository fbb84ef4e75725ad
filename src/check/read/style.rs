//! Learns from a sample of the text how it writes a move.

use super::fields::{self, Fields, Misfit};
use super::segment::{Division, Segment, Splitter};
use super::shape::{Column, Shape, cue};
use super::token::{Kind, Spelling, Token};
use super::words::{CODE_OR_ERROR, EMPTY_HASH, mix};

/// More than any program has print statements.
const MOST_PATTERNS: usize = 8;
const MOST_SHAPES: usize = 512;

/// One way of writing a move.
pub(super) struct Pattern {
    pub shape: u32,
    pub tokens: Vec<Token>,
    pub fields: Fields,
}

/// What the sample says of a shape that is not read as moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// A trace of the calls, or the same moves said again.
    Commentary,
    /// Printed about as often as the moves, like a tower.
    Regular,
    /// It seems to hold a move, but fits no pattern.
    Stray,
}

pub(super) struct Style {
    pub division: Division,
    pub spelling: Spelling,
    /// The most used first.
    pub patterns: Vec<Pattern>,
    pub others: Vec<(u32, Standing)>,
    pub moves: usize,
    /// How much of the sample it explains, and how surely.
    pub score: usize,
}

pub(super) struct Sample<'a> {
    pub tokens: &'a [Token],
    pub spelling: Spelling,
    /// The lines that show the towers, in order.
    pub tower_lines: &'a [u32],
    pub pegs: usize,
}

/// The most repeated shape that names two pegs and still cannot be read.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    pub misfit: Misfit,
    pub line: u32,
    pub count: usize,
}

struct Candidate {
    shape: Shape,
    fields: Option<Fields>,
    is_aside: bool,
    score: usize,
}

impl Sample<'_> {
    /// The best reading in one division, if there is any. Raises `doubt` for a shape that repeats more and has none.
    pub fn style(&self, division: Division, doubt: &mut Option<Doubt>) -> Option<Style> {
        let candidates = self.candidates(division, doubt);
        let main = candidates.iter().reduce(|best, next| if next.score > best.score { next } else { best })?;
        // Cutting at every few values makes pairs out of any text, so they must be most of it, and many to a line.
        let segments: usize = candidates.iter().map(|candidate| candidate.shape.count).sum();
        let lines = (main.shape.last.line - main.shape.tokens[0].line) as usize + 1;
        let runs_on =
            main.shape.count * 3 > segments && main.shape.count > 2 * lines && self.spelling != Spelling::AnyWord;
        let is_convincing = runs_on || !matches!(division, Division::Values(_));
        let main_fields = main.fields.as_ref().filter(|_| main.score > 0 && is_convincing)?;
        let mut style =
            Style { division, spelling: self.spelling, patterns: Vec::new(), others: Vec::new(), moves: 0, score: 0 };
        style.adopt(main, main_fields);
        for other in candidates.iter().filter(|other| other.shape.id != main.shape.id) {
            let is_regular = other.shape.count > 2 && other.shape.count * 4 > main.shape.count;
            if let (Some(place), Some(fields)) = (place_of_plural(&main.shape, &other.shape), &other.fields)
                && style.patterns.len() < MOST_PATTERNS
            {
                let Token { at, line, .. } = other.shape.tokens[0];
                // A heading or a trace comes first, where the recursion starts with the smallest disk.
                if at < main.shape.tokens[0].at {
                    *doubt = Some(Doubt { misfit: Misfit::DiskOrCount, line, count: usize::MAX });
                }
                style.patterns[0].fields.disk = Some(place);
                style.adopt(other, &Fields { disk: Some(place), ..fields.clone() });
                continue;
            }
            let standing = match &other.fields {
                Some(fields) if fields.history == main_fields.history && other.shape.count > 2 => Standing::Commentary,
                Some(_) if other.is_aside && !main.is_aside && !is_complaint(other) => Standing::Commentary,
                Some(fields) if is_second_print(main, other, division) && style.patterns.len() < MOST_PATTERNS => {
                    style.adopt(other, fields);
                    continue;
                }
                Some(fields) if fields.from().is_some() && !fields.is_bare => Standing::Stray,
                _ if is_regular || other.shape.shows_towers() => Standing::Regular,
                _ => continue,
            };
            style.others.push((other.shape.id, standing));
        }
        Some(style)
    }

    fn candidates(&self, division: Division, doubt: &mut Option<Doubt>) -> Vec<Candidate> {
        let shows_code = self.tokens.iter().any(|token| (token.kind, token.value) == (Kind::Aside, CODE_OR_ERROR));
        let mut candidates = Vec::new();
        let shapes = self.shapes(division);
        // In code, or in much other text, two values may stand together by chance.
        let is_crowded = shapes.iter().filter(|shape| !shape.shows_towers()).count() > 4;
        for mut shape in shapes {
            let is_aside = is_aside(&shape);
            let fields = fields::settle(&mut shape, self.spelling, self.pegs);
            if let Err(misfit) = fields
                && misfit != Misfit::NoPegs
                && (division, self.spelling, is_aside) == (Division::Lines, Spelling::Usual, false)
                && shape.among_towers == 0
                && shape.count > doubt.map_or(1, |doubt| doubt.count)
            {
                *doubt = Some(Doubt { misfit, line: shape.tokens[0].line, count: shape.count });
            }
            let is_chance = |fields: &Fields| match (fields.is_cued, fields.pegs_vary, shape.count < 3) {
                (true, ..) => shows_code && shape.count == 1 && (division != Division::Lines || !shape.has_direction()),
                (false, false, true) => shows_code || is_crowded,
                (false, pegs_vary, is_short) => shows_code && (is_short || !pegs_vary),
            };
            let fields = fields.ok().filter(|fields| !is_chance(fields) && !is_scenery(&shape, fields, division));
            let score = fields.as_ref().map_or(0, |fields| score(&shape, fields, is_aside));
            candidates.push(Candidate { shape, fields, is_aside, score });
        }
        candidates
    }

    fn shapes(&self, division: Division) -> Vec<Shape> {
        let mut shapes: Vec<Shape> = Vec::new();
        let mut before = Vec::new();
        let mut found = |segment: Segment| {
            if segment.is_whole && segment.tokens.iter().any(Token::is_value) {
                let index = shapes.iter().position(|shape| shape.id == segment.shape).unwrap_or(shapes.len());
                if index == shapes.len() && index < MOST_SHAPES {
                    shapes.push(Shape::new(segment, &before));
                }
                if let Some(shape) = shapes.get_mut(index) {
                    shape.add(segment);
                    shape.among_towers += usize::from(self.tower_lines.binary_search(&segment.tokens[0].line).is_ok());
                }
            }
            before.clear();
            before.extend_from_slice(segment.tokens);
        };
        let mut splitter = Splitter::new(division);
        for &token in self.tokens {
            splitter.push(token, &mut found);
        }
        splitter.finish(&mut found);
        shapes
    }
}

impl Style {
    /// The first line of a list that only ever says `from {source} to {target}`.
    pub fn line_of_placeholders(&self) -> Option<u32> {
        let Pattern { tokens, fields, .. } = self.patterns.first()?;
        let (before, target) = (tokens.get(fields.to.checked_sub(1)?)?, tokens.get(fields.to)?);
        let is_name = target.kind == Kind::Name || (target.kind == Kind::Letter && self.moves > 1);
        ((before.kind, before.value) == (Kind::Open, '{'.into()) && is_name && !fields.pegs_vary).then_some(target.line)
    }

    fn adopt(&mut self, candidate: &Candidate, fields: &Fields) {
        let Candidate { shape, score, .. } = candidate;
        self.patterns.push(Pattern { shape: shape.id, tokens: shape.tokens.clone(), fields: fields.clone() });
        self.moves += shape.count;
        self.score += score;
    }
}

/// Whether it talks about moves and does not make one, as "Move 3 disks from A to C" does.
fn is_aside(shape: &Shape) -> bool {
    let counts_disks = |pair: &[Token]| pair[0].kind == Kind::Number && pair[1].kind == Kind::Disks;
    let is_log_line = shape.has(Kind::Move) && shape.has(Kind::Disk);
    shape.has(Kind::Aside) || (shape.has(Kind::Hanoi) && !is_log_line) || shape.tokens.windows(2).any(counts_disks)
}

/// Where the number is in "Move 2 disks", if such lines take turns with "Move 1 disk". A trace has half as many.
fn place_of_plural(main: &Shape, other: &Shape) -> Option<usize> {
    let place = other.tokens.iter().position(|token| token.kind == Kind::Disks)?.checked_sub(1)?;
    let singular = |token: &Token| if token.kind == Kind::Disks { Kind::Disk as u32 } else { token.outline() };
    (main.tokens.iter().map(singular).eq(other.tokens.iter().map(singular))
        && main.columns.iter().any(|column| column.place == place && column.is_always(Kind::Number, 1))
        && (other.count + 1) * 4 > main.count * 3
        && other.last.at > main.tokens[0].at
        && other.tokens[0].at < main.last.at)
        .then_some(place)
}

/// A remark on one move, such as "Cannot move disk 2 from A to C", must not pass for a trace.
fn is_complaint(candidate: &Candidate) -> bool {
    candidate.shape.has(Kind::Disk) && candidate.shape.count == 1
}

/// Whether the values are more likely a picture of the towers, or picked out of other text.
fn is_scenery(shape: &Shape, fields: &Fields, division: Division) -> bool {
    let is_weak = fields.is_bare || fields.from().is_none();
    let is_labelled_tower = matches!(shape.tokens[..], [first, second, ..]
        if first.kind != Kind::Number && first.is_value() && second.kind == Kind::Colon);
    let is_unexplained = |column: &Column| {
        let is_peg = column.place == fields.to || Some(column.place) == fields.from();
        column.is_numeric() && !is_peg && column.cues != cue::DISK && !column.is_counter()
    };
    let has_direction = shape.has_direction();
    let is_worded = has_direction || [Kind::From, Kind::ToAfter, Kind::BackArrow].iter().any(|&kind| shape.has(kind));
    (shape.shows_towers() && (is_weak || !is_worded || shape.columns.iter().any(is_unexplained)))
        || (fields.is_bare && (is_labelled_tower || (shape.among_towers > 0 && division != Division::Lines)))
        || (matches!(division, Division::Values(_)) && (has_direction || (is_weak && shape.has_words())))
        || (is_weak
            && shape.count == 1
            && !shape.has(Kind::Disk)
            && (division != Division::Lines || shape.has(Kind::Colon)))
}

/// Named pegs that repeat outweigh any picture made of digits, and a lone line counts half.
fn score(shape: &Shape, fields: &Fields, is_aside: bool) -> usize {
    let weight = match () {
        () if is_aside => usize::from(shape.count > 2 && !fields.is_bare),
        () if fields.is_bare || fields.from().is_none() => 4,
        () if shape.count > 2 && shape.columns.iter().any(Column::varies) => 96,
        () => 12,
    };
    weight * fields.count() * (2 * shape.count - usize::from(shape.count == 1))
}

fn is_second_print(main: &Candidate, other: &Candidate, division: Division) -> bool {
    let (Some(main_fields), Some(fields)) = (&main.fields, &other.fields) else { return false };
    let is_numeric = |candidate: &Candidate, fields: &Fields| candidate.shape.tokens[fields.to].kind == Kind::Number;
    let is_alike = is_numeric(main, main_fields) == is_numeric(other, fields)
        && (fields.addressing == main_fields.addressing || (fields.from().is_some() && main_fields.from().is_some()));
    let (main, other) = (&main.shape, &other.shape);
    let is_amid = other.last.at > main.tokens[0].at && other.tokens[0].at < main.last.at;
    let wording = |shape: &Shape| {
        let outline = |token: &Token| if token.kind == Kind::Word { Kind::Word as u32 } else { token.outline() };
        shape.tokens.iter().fold(0u32, |sum, token| sum.wrapping_add(mix(EMPTY_HASH, outline(token))))
    };
    // Keys in another order, or "the large disk" for "the small disk".
    let is_variant = main.has_words() && wording(main) == wording(other) && (is_amid || !main.has(Kind::Word));
    let repeats = match other.count {
        // With two disks, one of the print statements runs only once.
        1 => is_variant || (is_amid && main.count == 2),
        2 => is_variant || is_amid,
        _ => true,
    };
    // With no wording to tell it from a damaged line, a second print statement must make every other move.
    let takes_turns = main.count.abs_diff(other.count) <= 1
        && is_amid
        && fields.is_bare == main_fields.is_bare
        && division == Division::Lines;
    let is_distinct = !fields.is_bare && (other.has_words() || other.has(Kind::Arrow));
    is_alike && repeats && (is_distinct || takes_turns) && !matches!(division, Division::Values(_))
}
