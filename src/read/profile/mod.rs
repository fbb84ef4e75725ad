//! Stage 3. Groups the segments of a sample into shapes, and notes what each column of a shape holds.

mod column;
mod cues;

pub(super) use column::Column;
pub(super) use cues::Cues;

use super::lex::{Keyword, Kind, Token, Value};
use super::segment::{Division, Form, Segment, Splitter};
use crate::pieces::MIN_PEGS;

const MOST_SHAPES: usize = 512;

/// Segments that differ only in their values.
#[derive(Debug)]
pub(super) struct Shape {
    /// The first segment.
    pub form: Form,
    pub columns: Vec<Column>,
    pub count: usize,
    /// The first token of the last segment.
    pub last: Token,
    /// How many of the segments lie on lines that show the towers.
    pub among_pictures: usize,
}

/// `picture_lines` are in order. `peg_count` is how many pegs the puzzle is expected to have.
pub(super) fn profile(tokens: &[Token], division: Division, picture_lines: &[u32], peg_count: usize) -> Vec<Shape> {
    let mut groups: Vec<Group> = Vec::new();
    let mut before = Vec::new();
    let mut found = |segment: Segment| {
        if segment.is_whole && segment.tokens.iter().any(Token::is_value) {
            let index = groups.iter().position(|group| group.form.fits(segment)).unwrap_or(groups.len());
            if index == groups.len() && index < MOST_SHAPES {
                groups.push(Group::new(segment, &before));
            }
            if let Some(group) = groups.get_mut(index) {
                group.values.extend(segment.tokens.iter().filter_map(Token::value));
                group.last = segment.tokens[0];
                group.among_pictures += usize::from(picture_lines.binary_search(&segment.line()).is_ok());
            }
        }
        before.clear();
        before.extend_from_slice(segment.tokens);
    };
    let mut splitter = Splitter::new(division);
    tokens.iter().for_each(|&token| splitter.push(token, &mut found));
    splitter.finish(&mut found);
    groups.into_iter().map(|group| group.into_shape(peg_count)).collect()
}

/// A shape whose segments are still being gathered.
struct Group {
    form: Form,
    cues: Vec<Cues>,
    /// Segment after segment.
    values: Vec<Value>,
    last: Token,
    among_pictures: usize,
}

impl Group {
    /// `before` is the segment before this one, which may be a header.
    fn new(segment: Segment, before: &[Token]) -> Self {
        let cues = cues::of_values(segment.tokens, before);
        Self { form: Form::of(segment), cues, values: Vec::new(), last: segment.tokens[0], among_pictures: 0 }
    }

    fn into_shape(self, peg_count: usize) -> Shape {
        let width = self.cues.len();
        let places = self.form.tokens.iter().enumerate().filter(|(_, token)| token.is_value());
        let columns = places.enumerate().map(|(index, (place, token))| {
            let values = self.values[index..].iter().step_by(width).copied().collect();
            let column = Column::new(place, token.at, self.cues[index], values);
            // On many pegs, a disk may walk along them: `1 3`, `3 4`, `4 5`.
            let are_pegs = column.values.iter().all(|value| value.rank() <= Some(peg_count as u32));
            Column {
                is_counter: column.is_counter && !(width == 2 && peg_count > MIN_PEGS.into() && are_pegs),
                ..column
            }
        });
        let (columns, count) = (columns.collect(), self.values.len() / width);
        Shape { form: self.form, columns, count, last: self.last, among_pictures: self.among_pictures }
    }
}

impl Shape {
    pub fn tokens(&self) -> &[Token] {
        &self.form.tokens
    }

    pub fn first(&self) -> &Token {
        &self.form.tokens[0]
    }

    pub fn is_picture(&self) -> bool {
        self.among_pictures * 2 > self.count
    }

    pub fn has(&self, keyword: Keyword) -> bool {
        self.any(|token| token.is(keyword))
    }

    pub fn any(&self, test: impl FnMut(&Token) -> bool) -> bool {
        self.tokens().iter().any(test)
    }

    pub fn has_direction(&self) -> bool {
        self.any(Token::points_on)
    }

    pub fn has_words(&self) -> bool {
        self.any(Token::is_word)
    }

    pub fn varies(&self) -> bool {
        self.columns.iter().any(Column::varies)
    }

    pub fn column_at(&self, place: usize) -> Option<&Column> {
        self.columns.iter().find(|column| column.place == place)
    }

    pub fn kind_after(&self, column: &Column) -> Option<Kind> {
        self.tokens().get(column.place + 1).map(|token| token.kind)
    }

    /// Whether some of its segments lie between some of the other's.
    pub fn mingles_with(&self, other: &Self) -> bool {
        self.last.at > other.first().at && self.first().at < other.last.at
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::lex::Spelling;
    use crate::read::samples::{shape_of, solution};

    #[test]
    fn a_column_knows_what_its_values_are_like() {
        let numbered = solution("disk {d} from {f} to {t}")
            .lines()
            .zip(1..)
            .map(|(line, step)| format!("{step}. {line}\n"))
            .collect::<String>();
        let shape = shape_of(&(numbered + "Done in 7 moves"), Spelling::Usual);
        let facts: Vec<_> = shape.columns.iter().map(|it| (it.is_counter, it.is_ruler, it.cues)).collect();
        assert_eq!(
            facts,
            [
                (true, false, Cues::NONE),
                (false, true, Cues::DISK),
                (false, false, Cues::FROM),
                (false, false, Cues::TO)
            ]
        );
        assert_eq!(shape.count, 7);
    }

    #[test]
    fn bare_values_take_their_cues_from_a_header() {
        let shape = shape_of(&format!("to,from\n{}", solution("{t},{f}")), Spelling::Usual);
        assert_eq!(shape.columns.iter().map(|column| column.cues).collect::<Vec<_>>(), [Cues::TO, Cues::FROM]);
    }
}
