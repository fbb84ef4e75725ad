//! Finds the fields that say where a disk goes.

use super::{Evidence, Field, Misfit, Pegs, Rule, TELLING_SOLUTION, solution};
use crate::read::lex::{Keyword, Kind, Value};
use crate::read::profile::Column;

type Finding<'a> = Option<Result<Pegs<'a>, Misfit>>;
type PegRule = Rule<for<'a> fn(&Evidence<'a>) -> Finding<'a>>;

const RULES: [PegRule; 6] = [
    Rule { name: "peg of each disk", apply: peg_of_each_disk },
    Rule { name: "disks and targets of a solution", apply: disks_and_targets_of_solution },
    Rule { name: "source and target", apply: source_and_target },
    Rule { name: "direction", apply: direction },
    Rule { name: "numbered disk and target", apply: numbered_disk_and_target },
    Rule { name: "lone target", apply: |evidence| only_to(lone_label(evidence)?) },
];

#[cfg(test)]
pub(super) fn rule_names() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.name)
}

/// How much each sign says that a field, or a pair of them, holds pegs.
mod merit {
    pub const CUED_AS_PEG: i32 = 8;
    pub const CUED_OTHERWISE: i32 = -6;
    pub const LABELS: i32 = 5;
    pub const LABELS_VARY: i32 = 4;
    pub const NAMES: i32 = -1;
    pub const STEPS_OR_DISKS: i32 = -12;
    /// The 1 of "1 disk".
    pub const CONSTANT_COUNT: i32 = -6;
    pub const FEW_VALUES: i32 = 3;
    pub const ONE_LABEL_TWICE: i32 = -20;
    /// A step number beside a disk falls below this, and is no pair though nothing else is.
    pub const LEAST: i32 = -17;
}

pub(super) fn find<'a>(evidence: &Evidence<'a>) -> Result<(&'static str, Pegs<'a>), (Misfit, &'static str)> {
    let found = RULES.iter().find_map(|rule| Some((rule.name, (rule.apply)(evidence)?)));
    let (rule, pegs) = found.ok_or((Misfit::NoPegs, "no pegs"))?;
    pegs.map(|pegs| (rule, pegs)).map_err(|misfit| (misfit, rule))
}

fn only_to(to: Field) -> Finding {
    Some(Ok(Pegs { from: None, to }))
}

/// `0 0 0`, `2 0 0`, `2 1 0`: a column for each disk, and one changes at a time.
fn peg_of_each_disk<'a>(Evidence { shape, fields, .. }: &Evidence<'a>) -> Finding<'a> {
    let starts_as_tower = fields.windows(2).all(|pair| pair[0].first() == pair[1].first());
    let changes = |row: usize| fields.iter().filter(|field| field.values[row] != field.values[row - 1]).count();
    (shape.count > 3
        && fields.len() > if starts_as_tower { 1 } else { 2 }
        && fields.iter().all(|field| field.cues.is_none() && field.varies())
        && (1..shape.count).all(|row| changes(row) == 1))
    .then_some(Err(Misfit::PegOfEachDisk))
}

/// `1 3`, `2 2`, `1 2`, `3 3`, …: these are no sources, but they solve the puzzle as disks.
fn disks_and_targets_of_solution<'a>(Evidence { shape, fields, .. }: &Evidence<'a>) -> Finding<'a> {
    let mut changing = fields.iter().filter(|field| field.varies() && !field.is_counter);
    let (disk, to) = (changing.next()?, changing.next()?);
    let is_telling = shape.count >= TELLING_SOLUTION && changing.next().is_none() && !disk.cues.from && !to.cues.from;
    only_to(*to).filter(|_| is_telling && solution::by_targets(disk, to))
}

/// The source comes first, unless the wording says otherwise.
fn source_and_target<'a>(evidence: &Evidence<'a>) -> Finding<'a> {
    let (first, second) = best_pair(evidence).filter(|(first, second)| !are_no_pair(evidence, first, second))?;
    let (from, to) = if first.cues.lean() > second.cues.lean() { (second, first) } else { (first, second) };
    Some(Ok(Pegs { from: Some(from), to }))
}

/// `1 left`
fn direction<'a>(evidence: &Evidence<'a>) -> Finding<'a> {
    only_to(lone_label(evidence).filter(|label| is_direction(label))?)
}

/// "Move disk 1 to peg 3"
fn numbered_disk_and_target<'a>(evidence: &Evidence<'a>) -> Finding<'a> {
    only_to(best_pair(evidence)?.1)
}

/// The two fields most like pegs. Of equals the last wins, as the disk comes first.
fn best_pair<'a>(evidence: &Evidence<'a>) -> Option<(Field<'a>, Field<'a>)> {
    let fields = &evidence.fields;
    let pairs =
        fields.iter().enumerate().flat_map(|(index, second)| fields[..index].iter().map(move |first| (first, second)));
    pairs
        .filter_map(|(first, second)| Some((pair_merit(evidence, first, second)?, (*first, *second))))
        .filter(|(merit, _)| *merit >= merit::LEAST)
        .max_by_key(|(merit, _)| *merit)
        .map(|(_, pair)| pair)
}

fn pair_merit(evidence: &Evidence, first: &Field, second: &Field) -> Option<i32> {
    let added = second.count_beyond(first);
    let share_values = added < second.distinct.len();
    let is_alike = first.is_numeric() == second.is_numeric() && (first.has_names == second.has_names || share_values);
    let is_key_and_value = evidence.shape.kind_after(first) == Some(Kind::Colon)
        && second.place == first.place + 2
        && first.varies()
        && second.varies()
        && !share_values;
    if !is_alike || is_key_and_value || !first.may_be_peg() || !second.may_be_peg() {
        return None;
    }
    let values = first.distinct.len() + added;
    // In a short list the disks have as few values as the pegs.
    let is_telling =
        evidence.shape.count > 7 || [first, second].iter().any(|field| field.distinct.contains(&Value::Number(0)));
    let of_pair = merit::FEW_VALUES * i32::from(is_telling && values <= evidence.peg_count)
        + merit::ONE_LABEL_TWICE * i32::from(values == 1 && !first.is_numeric());
    Some(field_merit(evidence, first) + field_merit(evidence, second) + of_pair)
}

fn field_merit(Evidence { shape, fields, .. }: &Evidence, field: &Field) -> i32 {
    let of_cues = match field.cues {
        cues if cues.marks_peg() => merit::CUED_AS_PEG,
        cues if cues.is_none() => 0,
        _ => merit::CUED_OTHERWISE,
    };
    // Three moves show little, so they must be exactly 1, 2, 1.
    let is_long_enough = shape.count >= 7 || (shape.count == 3 && field.first() == Value::Number(1) && of_cues == 0);
    let is_only_ruler = field.is_ruler && fields.iter().filter(|field| field.is_ruler).count() == 1;
    let counts_things = matches!(shape.kind_after(field), Some(Kind::Keyword(Keyword::Disk | Keyword::Move)));
    let of_values = if !field.is_numeric() {
        merit::LABELS + merit::LABELS_VARY * i32::from(field.varies()) + merit::NAMES * i32::from(field.has_names)
    } else if field.is_counter || (is_only_ruler && is_long_enough) {
        merit::STEPS_OR_DISKS
    } else if !field.varies() && of_cues == 0 && counts_things {
        merit::CONSTANT_COUNT
    } else {
        0
    };
    of_cues + of_values
}

/// Whether the numbers that look most like two pegs are not: `disk 1 to peg 3`, or `step 2: disk 1 left`.
fn are_no_pair(evidence: &Evidence, first: &Field, second: &Field) -> bool {
    match lone_label(evidence).filter(|_| first.is_numeric() && !second.cues.marks_peg()) {
        Some(label) => !first.cues.marks_peg() && is_direction(&label),
        None => {
            let is_disk = first.cues.disk && first.alternates && first.is_numeric() && evidence.shape.count > 2;
            is_disk && second.cues.lean() > 0
        }
    }
}

/// The only field of letters or names, if it can be where the disk goes.
fn lone_label<'a>(evidence: &Evidence<'a>) -> Option<Field<'a>> {
    let mut labels = evidence.fields.iter().filter(|field| !field.is_numeric());
    let only = labels.next().filter(|only| labels.next().is_none() && only.may_be_peg() && only.cues.lean() >= 0)?;
    // `A: 3` shows a tower.
    let is_target = only.cues.lean() > 0 || (only.place > evidence.fields[0].place && only.varies());
    (is_direction(only) || is_target).then_some(*only)
}

pub(super) fn is_direction(column: &Column) -> bool {
    column.distinct.iter().all(|value| value.turns_right().is_some())
}
