//! The values that stand in one place of a shape.

use super::Cues;
use crate::pieces::MAX_PEGS;
use crate::read::lex::Value;

/// More different values than any list has pegs.
const MANY_VALUES: usize = MAX_PEGS as usize + 2;

#[derive(Debug)]
pub(crate) struct Column {
    /// Its place among the tokens of a segment.
    pub place: usize,
    /// Where its first value lies in the text.
    pub at: u32,
    /// What the words round it say.
    pub cues: Cues,
    /// One for each segment.
    pub values: Vec<Value>,
    /// The first few different values.
    pub distinct: Vec<Value>,
    pub has_names: bool,
    /// Whether every other value is the first, as the smallest disk makes every other move.
    pub alternates: bool,
    /// Whether it runs 1, 2, 1, 3, 1, 2, 1, as the disks of the recursion do.
    pub is_ruler: bool,
    /// Whether it counts up or down, give or take a few slips.
    pub is_counter: bool,
    /// Whether few of its values are ones that no peg has.
    pub is_like_pegs: bool,
}

impl Column {
    pub(super) fn new(place: usize, at: u32, cues: Cues, values: Vec<Value>) -> Self {
        let (first, count) = (values[0], values.len());
        let mut distinct = Vec::new();
        for value in &values {
            if distinct.len() < MANY_VALUES && !distinct.contains(value) {
                distinct.push(*value);
            }
        }
        let steps = |test: fn(&Option<u32>, &Option<u32>) -> bool| {
            values.windows(2).filter(|pair| test(&pair[0].rank(), &pair[1].rank())).count()
        };
        let height = |value: Value| value.rank()?.checked_sub(first.rank()?);
        let is_no_peg = |value: &&Value| match **value {
            Value::Number(number) => number > MAX_PEGS.into(),
            other => matches!(other, Value::LetterPair(_)),
        };
        Self {
            place,
            at,
            cues,
            has_names: values.iter().any(|value| matches!(value, Value::Name(_) | Value::Label(_))),
            alternates: values.iter().step_by(2).all(|&value| value == first),
            is_ruler: count == 1
                || values.iter().zip(1usize..).all(|(&value, step)| height(value) == Some(step.trailing_zeros())),
            is_counter: first.is_number()
                && count > 2
                && steps(Option::lt).max(steps(Option::gt)) * 5 > (count - 1) * 4,
            is_like_pegs: values.iter().filter(is_no_peg).count() * 4 < count
                && (first.is_number() || distinct.len() < MANY_VALUES),
            values,
            distinct,
        }
    }

    pub fn first(&self) -> Value {
        self.values[0]
    }

    pub fn is_numeric(&self) -> bool {
        self.first().is_number()
    }

    pub fn varies(&self) -> bool {
        self.distinct.len() > 1
    }

    pub fn is_always(&self, value: Value) -> bool {
        self.distinct == [value]
    }

    /// How many of its values the other column lacks.
    pub fn count_beyond(&self, other: &Self) -> usize {
        self.distinct.iter().filter(|value| !other.distinct.contains(value)).count()
    }
}
