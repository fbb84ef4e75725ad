//! Three towers that stand side by side, with a line for each level.

use super::Found;
use crate::pieces::{Disk, DiskSet, MAX_DISKS, MIN_PEGS, Peg};
use crate::puzzle::Position;
use crate::read::lex::{is_letter, is_letter_or_digit};

const PEGS: usize = MIN_PEGS as usize;
const LONGEST_ROW: usize = 1024;
const TAB_WIDTH: usize = 8;
/// What stands where a level has no disk.
const POLES: &str = "|│┃║!.·:_0";

/// How a row shows its disks.
#[derive(Clone, Debug)]
enum Drawing {
    /// `3 . 1`
    Numbers,
    /// `===|===  |  =|=`
    Widths,
    /// Disks stand in these columns, and nothing need stand where there is none.
    Columns([usize; PEGS], Measure),
}

/// Gives the column and the size of each disk in a row.
type Measure = fn(&str) -> Vec<(usize, usize)>;

/// The size of the disk on each peg.
type Row = [Option<usize>; PEGS];

#[derive(Clone)]
pub(crate) struct UprightReader {
    drawing: Drawing,
    /// The disks of the first picture, from the smallest.
    sizes: Vec<usize>,
    /// The size and the peg of each disk since the last picture, from the smallest, and the lines that they span.
    disks: Vec<(usize, Peg)>,
    lines: (u32, u32),
    /// The first of the empty levels above the next picture.
    top: Option<u32>,
    follows_picture: bool,
    /// Whether the pegs are numbered below each picture. What follows the first one tells.
    has_peg_numbers: Option<bool>,
}

impl UprightReader {
    /// `sample` is the text from which the columns are learnt.
    pub fn all(sample: &str) -> impl Iterator<Item = Self> {
        let learnt = [numbers_by_column, widths_by_column].map(|measure: Measure| columns_of(sample, measure));
        let drawings = [Drawing::Numbers, Drawing::Widths].into_iter().chain(learnt.into_iter().flatten());
        drawings.map(|drawing| Self {
            drawing,
            sizes: Vec::new(),
            disks: Vec::new(),
            lines: (0, 0),
            top: None,
            follows_picture: false,
            has_peg_numbers: None,
        })
    }

    pub(super) fn push(&mut self, text: &str, line: u32) -> Option<Found> {
        let Some(row) = self.row(text) else {
            // The pegs may be numbered below a base line.
            self.follows_picture = (self.follows_picture || !self.disks.is_empty()) && may_be_row(text);
            let is_empty_level = text.split_whitespace().count() == PEGS && text.split_whitespace().all(is_pole);
            self.top = is_empty_level.then(|| self.top.unwrap_or(line));
            return self.end_picture();
        };
        let may_be_peg_numbers = std::mem::take(&mut self.follows_picture) && row == [Some(1), Some(2), Some(3)];
        if !self.sizes.is_empty() && *self.has_peg_numbers.get_or_insert(may_be_peg_numbers) && may_be_peg_numbers {
            return None;
        }
        self.lines = (if self.disks.is_empty() { self.top.take().unwrap_or(line) } else { self.lines.0 }, line);
        for (size, peg) in row.into_iter().zip(0..).filter_map(|(size, peg)| Some((size?, Peg(peg)))) {
            self.disks.insert(self.disks.partition_point(|other| other.0 < size), (size, peg));
        }
        let most = if self.sizes.is_empty() { usize::from(MAX_DISKS) + 1 } else { self.sizes.len() };
        self.follows_picture = self.disks.len() >= most;
        if self.follows_picture { self.end_picture() } else { None }
    }

    fn row(&self, text: &str) -> Option<Row> {
        let cells = || {
            let mut words = text.split_whitespace();
            let cells = [words.next()?, words.next()?, words.next()?];
            words.next().is_none().then_some(cells)
        };
        let row = match &self.drawing {
            _ if text.len() > LONGEST_ROW => return None,
            Drawing::Widths if text.contains(is_letter_or_digit) && !cells()?.into_iter().all(is_drawn) => {
                return None;
            }
            Drawing::Widths => cells()?.map(|cell| (!is_pole(cell)).then(|| cell.chars().count())),
            _ if !may_be_row(text) => return None,
            Drawing::Numbers => cells()?.map(|cell| numbers_by_column(cell).first().map(|&(_, number)| number)),
            Drawing::Columns(columns, measure) => columns.map(|wanted| {
                measure(text).into_iter().find(|&(column, _)| column == wanted).map(|(_, number)| number)
            }),
        };
        // Three alike are the bases of the towers, or an empty level.
        (row[0] != row[1] || row[1] != row[2]).then_some(row)
    }

    fn end_picture(&mut self) -> Option<Found> {
        let disks = std::mem::take(&mut self.disks);
        let sizes: Vec<_> = disks.iter().map(|&(size, _)| size).collect();
        // The first picture must show a tower, or one with only its top disk gone: other rows of numbers do not.
        let is_tower = disks.get(1..)?.windows(2).all(|pair| pair[0].1 == pair[1].1);
        let are_distinct = sizes.windows(2).all(|pair| pair[0] < pair[1]);
        if self.sizes.is_empty() && is_tower && are_distinct && (2..=MAX_DISKS.into()).contains(&sizes.len()) {
            self.sizes.clone_from(&sizes);
        }
        let position = (sizes == self.sizes).then(|| {
            let mut position = Position::tower(sizes.len() as u8, MIN_PEGS, Peg::A);
            disks.iter().zip(1..).for_each(|(&(_, peg), disk)| position.shift(DiskSet::only(Disk(disk)), Peg::A, peg));
            position
        });
        Some(Found { position, lines: self.lines.0..=self.lines.1 })
    }
}

fn may_be_row(text: &str) -> bool {
    !text.trim().is_empty() && text.len() <= LONGEST_ROW && !text.contains(is_letter)
}

fn is_pole(cell: &str) -> bool {
    cell.chars().all(|c| POLES.contains(c))
}

/// Disks are also drawn with letters, as in `xx|xx`.
fn is_drawn(cell: &str) -> bool {
    cell.chars().all(|c| !is_letter_or_digit(c) || "xXoO".contains(c))
}

/// Each number above 0, after the column in which it ends.
fn numbers_by_column(text: &str) -> Vec<(usize, usize)> {
    let (mut column, mut number) = (0, 0usize);
    text.chars()
        .chain([' '])
        .filter_map(move |c| {
            let start = column;
            column = if c == '\t' { (column / TAB_WIDTH + 1) * TAB_WIDTH } else { column + 1 };
            let Some(digit) = c.to_digit(10) else {
                return Some((start, std::mem::take(&mut number))).filter(|found| found.1 > 0);
            };
            number = number.saturating_mul(10).saturating_add(digit as usize);
            None
        })
        .collect()
}

/// The width of each drawn disk, after the column of its middle.
fn widths_by_column(text: &str) -> Vec<(usize, usize)> {
    let mut column = 0;
    let cells = text.split(' ').filter_map(|cell| {
        let width = cell.chars().count();
        column += width + 1;
        (!is_pole(cell) && is_drawn(cell)).then(|| (column - width / 2, width))
    });
    cells.collect()
}

/// The columns in which the sample has its disks, if there are three.
fn columns_of(sample: &str, measure: Measure) -> Option<Drawing> {
    let mut columns = Vec::new();
    for (column, _) in sample.lines().filter(|line| may_be_row(line)).flat_map(measure) {
        if let Err(place) = columns.binary_search(&column) {
            columns.insert(place, column);
        }
        if columns.len() > PEGS {
            return None;
        }
    }
    Some(Drawing::Columns(columns.try_into().ok()?, measure))
}
