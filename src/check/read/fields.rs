//! Settles which columns of a shape are the disk, the source and the target. Whether the moves are legal plays no part.

use super::shape::{Column, Shape, cue, key_cue};
use super::token::{Kind, Spelling};
use super::words::{mix, name};

/// How a segment says where its disk goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Addressing {
    /// The source is at this place among its tokens.
    From(usize),
    /// Only the target is named; the source is wherever the disk lies.
    TargetOnly,
    /// The target is one peg to the left or right, wrapping round.
    Direction,
}

/// Places among the tokens of a segment.
#[derive(Clone)]
pub(super) struct Fields {
    pub addressing: Addressing,
    pub to: usize,
    pub disk: Option<usize>,
    pub step: Option<usize>,
    /// Letters and names that are wording, so that a move must have them as they are.
    pub literals: Vec<usize>,
    /// Whether only their order tells the pegs from other numbers.
    pub is_bare: bool,
    /// Whether a word, an arrow or a header marks a peg.
    pub is_cued: bool,
    pub pegs_vary: bool,
    /// A hash of all the pegs, in order.
    pub history: u32,
}

impl Fields {
    pub fn from(&self) -> Option<usize> {
        if let Addressing::From(place) = self.addressing { Some(place) } else { None }
    }

    pub fn count(&self) -> usize {
        1 + usize::from(self.from().is_some()) + usize::from(self.disk.is_some()) + usize::from(self.step.is_some())
    }
}

/// Why a shape holds no moves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Misfit {
    NoPegs,
    NoDirection,
    TooManyFields,
    /// "Move 2 disks" may move disk 2, or announce the moves of two.
    DiskOrCount,
    /// What is marked as the source or the target cannot be a peg.
    NoSuchPeg,
    PegOfEachDisk,
}

/// `pegs` is how many the puzzle is expected to have.
pub(super) fn settle(shape: &mut Shape, spelling: Spelling, pegs: usize) -> Result<Fields, Misfit> {
    let literals = drop_wording(shape);
    let shape = &*shape;
    if shape.gives_peg_of_each_disk() {
        return Err(Misfit::PegOfEachDisk);
    }
    let (from, to) = match best_pair(shape, pegs) {
        Some((first, second)) if !names_disk_and_target(shape, first, second) => {
            if first.lean() > second.lean() {
                (Some(second), first)
            } else {
                (Some(first), second)
            }
        }
        Some((_, second)) if direction_column(shape).is_none() => (None, second),
        _ => (None, direction_column(shape).or_else(|| lone_target(shape)).ok_or(Misfit::NoPegs)?),
    };
    let addressing = match from {
        Some(from) => Addressing::From(from.place),
        None if is_direction(to) => Addressing::Direction,
        None => Addressing::TargetOnly,
    };
    let is_cued = to.cues & cue::PEG != 0 || from.is_some_and(|from| from.cues & cue::PEG != 0);
    let mut fields = Fields {
        addressing,
        to: to.place,
        disk: None,
        step: None,
        literals,
        is_bare: !is_cued && to.is_numeric(),
        is_cued,
        pegs_vary: to.varies() || from.is_some_and(Column::varies),
        history: mix(from.map_or(0, |from| from.history), to.history),
    };
    let fits_spelling = match (spelling, from) {
        (Spelling::Usual, _) => true,
        (_, None) => false,
        (Spelling::AnyWord, Some(from)) => {
            (from.has_names || to.has_names)
                && from.varies()
                && from.values.iter().any(|value| to.values.contains(value))
        }
        (Spelling::Glued, Some(from)) => {
            from.first.at + 1 == to.first.at
                && !(to.is_numeric() && (shape.has(Kind::Word) || to.is_always(Kind::Number, 0)))
                && (from.varies() || to.varies() || shape.tokens.len() == 2)
        }
    };
    if !fits_spelling {
        return Err(Misfit::NoPegs);
    }
    // Words that say nothing known, round values that say nothing either, are just some text.
    let names_pegs = shape.tokens.iter().filter(|token| token.kind == Kind::Peg).count() == 2;
    if !is_cued && !names_pegs && shape.has_words() && !shape.has(Kind::Move) && !shape.has(Kind::Disk) {
        let least = if to.is_numeric() { 3 } else { 2 };
        if shape.count < least || !shape.columns.iter().any(Column::varies) || to.is_counter() {
            return Err(Misfit::NoPegs);
        }
    }
    if shape.has(Kind::Between) {
        return Err(Misfit::NoDirection);
    }
    // No other column may stand in for one that is marked as a peg.
    let taken = to.cues | from.map_or(0, |from| from.cues);
    let is_passed_over = |column: &Column| {
        matches!(column.cues & !(taken & cue::PEG), cue::FROM | cue::TO)
            && column.is_numeric()
            && !column.may_be_peg()
            && !column.is_counter()
    };
    if shape.columns.iter().any(is_passed_over) {
        return Err(Misfit::NoSuchPeg);
    }
    settle_other_columns(shape, &mut fields, to)?;
    if from.is_none() && fields.disk.is_none() { Err(Misfit::NoPegs) } else { Ok(fields) }
}

/// Takes out the unchanging letters and names that only lead up to a value: the article in "a disk", the Spanish
/// "a", the `T` of `T1`, the key in `source: A`. Returns their places.
fn drop_wording(shape: &mut Shape) -> Vec<usize> {
    let mut literals = Vec::new();
    let mut index = 0;
    while index < shape.columns.len() {
        match cues_passed_on(shape, index) {
            Some(cues) => {
                literals.push(shape.columns.remove(index).place);
                // In "onto a larger disk on C", C is no disk.
                let is_open = |next: &&mut Column| {
                    next.cues == 0 || (next.cues == cue::DISK && cues & cue::PEG != 0 && !next.is_numeric())
                };
                if let Some(next) = shape.columns.get_mut(index).filter(is_open) {
                    next.cues = cues;
                }
            }
            None => index += 1,
        }
    }
    literals
}

/// If a column is wording, what it says of the next.
fn cues_passed_on(shape: &Shape, index: usize) -> Option<u8> {
    let column = &shape.columns[index];
    if column.varies() || column.is_numeric() {
        return None;
    }
    if column.first.kind == Kind::Label {
        return Some(column.cues);
    }
    let count_labels = |columns: &[Column]| columns.iter().filter(|column| !column.is_numeric()).count();
    let later = &shape.columns[index + 1..];
    let (labels_before, labels_after) = (count_labels(&shape.columns[..index]), count_labels(later));
    let next = later.first()?;
    let gap = &shape.tokens[column.place + 1..next.place];
    let gap_has = |kinds: &[Kind]| gap.iter().any(|token| kinds.contains(&token.kind));
    let can_be_spared = labels_before + labels_after > 1 || later.len() - labels_after > 1;
    let initial = column.first.value;
    // The ending of "disk(s)".
    if column.cues == cue::DISK && column.first.kind == Kind::Letter && initial > 'h'.into() && can_be_spared {
        return Some(if next.is_numeric() { cue::DISK } else { 0 });
    }
    if gap_has(&[Kind::From, Kind::To, Kind::FromAfter, Kind::ToAfter, Kind::Comma]) {
        // "Move a disk from A to C"
        let has_other_pegs = labels_after != 1 || (next.is_numeric() && next.lean() < 0);
        return (column.cues == 0 && gap[0].kind == Kind::Disk && has_other_pegs).then_some(0);
    }
    let is_key = gap_has(&[Kind::Colon]);
    if column.first.kind == Kind::Name {
        let names_next = !next.has_names && (!next.is_numeric() || column.cues != 0 || can_be_spared);
        let is_wording = !gap_has(&[Kind::Arrow, Kind::BackArrow, Kind::Disk]) && (is_key || names_next);
        return is_wording.then(|| column.cues | key_cue(&column.first));
    }
    if is_key && initial > 'c'.into() && column.cues == 0 && shape.columns.len() > 2 {
        let is = |letter: char| u8::from(initial == u32::from(letter));
        return Some((is('f') | is('s')) * cue::FROM + is('t') * cue::TO);
    }
    if next.is_numeric() && next.first.at == column.first.at + 1 {
        return Some(column.cues);
    }
    if column.is_always(Kind::Letter, 'a'.into()) {
        if column.cues & cue::PEG != 0 {
            // In "to a peg C", the peg that "to" announces is still to come.
            let leads_on = next.cues & !cue::DISK == 0
                && gap.iter().all(|token| matches!(token.kind, Kind::Word | Kind::Peg | Kind::Disk))
                && (next.varies() || !(gap.is_empty() || next.has_names));
            let has_other_pegs = labels_before + labels_after > 1 && !next.is_numeric();
            let names_peg = matches!(gap, [only] if only.kind == Kind::Peg) && (column.lean() > 0 || next.is_numeric());
            return (leads_on && (has_other_pegs || names_peg)).then_some(column.cues);
        }
        let joins_pegs = labels_before > 0 && labels_after > 0 && !gap_has(&[Kind::Arrow, Kind::BackArrow]);
        return if gap_has(&[Kind::Disk]) && can_be_spared { Some(0) } else { joins_pegs.then_some(cue::TO) };
    }
    // "Mova o disco 1 para C"
    let is_article = column.place > 0 && column.cues == 0 && matches!(gap, [only] if only.kind == Kind::Disk);
    (initial > 'h'.into() && (can_be_spared || is_article) && !gap_has(&[Kind::Arrow])).then_some(column.cues)
}

/// The two columns most like pegs. Of equals the last wins, as the disk comes first.
fn best_pair(shape: &Shape, pegs: usize) -> Option<(&Column, &Column)> {
    let rulers = shape.columns.iter().filter(|column| column.is_ruler).count();
    let merit = |column: &Column| {
        let mut merit = match column.cues {
            cues if cues & cue::PEG != 0 => 8,
            0 => 0,
            _ => -6,
        };
        // Three moves show little, so they must be exactly 1, 2, 1.
        let is_long_enough = shape.count >= 7 || (shape.count == 3 && column.first.value == 1 && column.cues == 0);
        if !column.is_numeric() {
            merit += 5 + 4 * i32::from(column.varies()) - i32::from(column.has_names);
        } else if column.is_counter() || (column.is_ruler && rulers == 1 && is_long_enough) {
            merit -= 12;
        } else if !column.varies() && merit == 0 && matches!(shape.kind_after(column), Some(Kind::Disk | Kind::Move)) {
            merit -= 6;
        }
        merit
    };
    let mut best = None;
    // A step number beside a disk is no pair, though nothing else is.
    let mut best_merit = -17;
    for (index, second) in shape.columns.iter().enumerate() {
        for first in &shape.columns[..index] {
            let added = second.values.iter().filter(|value| !first.values.contains(value)).count();
            let is_alike = first.is_numeric() == second.is_numeric()
                && (first.has_names == second.has_names || added < second.values.len());
            let is_key_and_value = shape.kind_after(first) == Some(Kind::Colon)
                && second.place == first.place + 2
                && first.varies()
                && second.varies()
                && added == second.values.len();
            if !is_alike || is_key_and_value || !first.may_be_peg() || !second.may_be_peg() {
                continue;
            }
            let values = first.values.len() + added;
            // In a short list the disks have as few values as the pegs.
            let is_telling = shape.count > 7 || first.values.contains(&0) || second.values.contains(&0);
            let total = merit(first) + merit(second) + 3 * i32::from(is_telling && values <= pegs)
                - 20 * i32::from(values == 1 && !first.is_numeric());
            if total >= best_merit {
                (best, best_merit) = (Some((first, second)), total);
            }
        }
    }
    best
}

/// Whether the numbers that look most like two pegs are not: `disk 1 to peg 3`, or `step 2: disk 1 left`.
fn names_disk_and_target(shape: &Shape, first: &Column, second: &Column) -> bool {
    let is_cued = (first.cues | second.cues) & cue::PEG != 0;
    let has_lone_label = first.is_numeric() && second.cues & cue::PEG == 0 && lone_target(shape).is_some();
    let is_disk = first.cues & cue::DISK != 0 && first.alternates && first.is_numeric() && shape.count > 2;
    if has_lone_label { !is_cued && direction_column(shape).is_some() } else { is_disk && second.lean() > 0 }
}

fn lone_target(shape: &Shape) -> Option<&Column> {
    let mut labels = shape.columns.iter().filter(|column| !column.is_numeric());
    labels.next().filter(|only| labels.next().is_none() && only.may_be_peg() && only.lean() >= 0).filter(|only| {
        // `A: 3` shows a tower.
        is_direction(only) || only.lean() > 0 || (only.place > shape.columns[0].place && only.varies())
    })
}

fn direction_column(shape: &Shape) -> Option<&Column> {
    lone_target(shape).filter(|column| is_direction(column))
}

fn is_direction(column: &Column) -> bool {
    !column.is_numeric() && column.values.iter().all(|&value| turns_right(value).is_some())
}

/// For a name or a letter that is a direction, whether it leads from A to B.
pub(super) fn turns_right(value: u32) -> Option<bool> {
    match value {
        name::RIGHT | name::ONWARD | 0x72 => Some(true),
        name::LEFT | name::BACK | 0x6c => Some(false),
        _ => None,
    }
}

fn settle_other_columns(shape: &Shape, fields: &mut Fields, to: &Column) -> Result<(), Misfit> {
    let is_cued = fields.is_cued;
    let (mut named_disk, mut likely_disk, mut unexplained, mut spares) = (None, None, 0, 0);
    for column in shape.columns.iter().filter(|column| column.place != to.place) {
        let is_like_pegs = !column.is_numeric() && !to.is_numeric();
        if fields.from() == Some(column.place) {
            continue;
        } else if column.cues & cue::DISK != 0 && !column.has_names && !(column.is_counter() && shape.count > 3) {
            named_disk = named_disk.or(Some(column.place));
        } else if column.is_counter() {
            fields.step = Some(column.place);
        } else if column.cues & cue::OTHER != 0 || (column.has_names && !to.has_names) {
            continue;
        } else if is_like_pegs && (column.varies() || !is_cued) {
            spares += 1;
        } else if column.varies() || is_unchanging_disk(shape, column) {
            likely_disk = Some(column.place);
            unexplained += 1;
        }
    }
    fields.disk = named_disk.or(likely_disk);
    let is_clear = if named_disk.is_some() { is_cued || !to.is_numeric() || unexplained == 0 } else { unexplained < 2 };
    let targets = shape.columns.iter().filter(|column| column.lean() > 0 && column.is_numeric() == to.is_numeric());
    if is_clear && spares <= usize::from(is_cued) && targets.count() < 3 { Ok(()) } else { Err(Misfit::TooManyFields) }
}

/// A number that never changes is wording, except in a single segment, or as the 1 of a bare triple. R prints `[1]`.
fn is_unchanging_disk(shape: &Shape, column: &Column) -> bool {
    let is_first_of_several = shape.columns.len() > 3 && column.place == shape.columns[0].place;
    column.is_numeric()
        && (shape.count == 1 || (column.first.value == 1 && !shape.has_words() && shape.columns.len() == 3))
        && !is_first_of_several
        && !matches!(shape.kind_after(column), Some(Kind::Disk | Kind::Close))
}
