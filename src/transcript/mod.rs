//! Moves as text.

mod stream;

pub use stream::write_solution;

use std::fmt::{self, Display, Write};
use std::str::FromStr;

use crate::error::{Error, choice};
use crate::pieces::{Disk, Labels, Move, Peg};
use crate::puzzle::Position;

/// A way to print moves. [`check`](crate::check()) reads them all.
///
/// ```
/// assert_eq!("CSV".parse(), Ok(hanoi_tower::Format::Csv));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Format {
    /// The towers at the start, then each move as a sentence with the towers after it.
    #[default]
    States,
    /// `Move disk 1 from A to C`
    Moves,
    /// `1 => 3`
    Arrows,
    /// `1 => 3 A`, with the disks lettered from the smallest, under a heading.
    Letters,
    /// `1,A,C`, under the header `disk,from,to`.
    Csv,
    /// `{"disk":1,"from":"A","to":"C"}`, one a line.
    Json,
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let all = [Self::States, Self::Moves, Self::Arrows, Self::Letters, Self::Csv, Self::Json];
        Ok(all[choice("format", text, &["states", "moves", "arrows", "letters", "csv", "json"])?])
    }
}

/// The transcript of legal `moves` from `start`.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) fn text_of(printer: impl Into<Printer>, start: Position, moves: impl Iterator<Item = Move>) -> String {
    let (printer, mut text, mut position) = (printer.into(), String::new(), start);
    printer.push_heading(&mut text, &position, 0);
    for step in moves {
        printer.push_move(&mut text, &mut position, step);
    }
    text
}

/// A format, with names for the disks and the pegs. `Arrows` and `Letters` have names of their own.
#[derive(Clone, Copy)]
pub(crate) struct Printer {
    pub format: Format,
    pub labels: Labels,
}

impl From<Format> for Printer {
    fn from(format: Format) -> Self {
        Self { format, labels: Labels::default() }
    }
}

// Writing to a `String` cannot fail.
impl Printer {
    fn push_heading(self, text: &mut String, position: &Position, skipped: u128) {
        let _ = match self.format {
            Format::States if skipped == 0 => text.write_str("Initial state:\n"),
            Format::States => writeln!(text, "After move {skipped}:"),
            Format::Letters => writeln!(text, "Tower of Hanoi for: {}", position.disk_count()),
            Format::Csv => text.write_str("disk,from,to\n"),
            Format::Moves | Format::Arrows | Format::Json => Ok(()),
        };
        if self.format == Format::States {
            self.push_towers(text, position);
        }
    }

    /// Prints a move. Only [`Format::States`] needs `position`, and keeps it up to date.
    fn push_move(self, text: &mut String, position: &mut Position, step: Move) {
        let Self { format, labels } = self;
        let (disk, from, to) = (Named(step.disk, labels), Named(step.from, labels), Named(step.to, labels));
        let _ = match (format, labels) {
            (Format::States | Format::Moves, _) => write!(text, "Move disk {disk} from {from} to {to}"),
            (Format::Arrows | Format::Letters, _) => write!(text, "{} => {}", step.from.0 + 1, step.to.0 + 1),
            (Format::Csv, _) => write!(text, "{disk},{from},{to}"),
            (Format::Json, Labels::Numbers) => write!(text, r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#),
            (Format::Json, Labels::Letters) => write!(text, r#"{{"disk":"{disk}","from":{from},"to":{to}}}"#),
        };
        if format == Format::Letters {
            text.push(' ');
            text.push_str(&Labels::Letters.disk(step.disk));
        }
        text.push('\n');
        if format == Format::States {
            position.apply(step);
            self.push_towers(text, position);
        }
    }

    fn push_towers(self, text: &mut String, position: &Position) {
        for peg in position.pegs() {
            let _ = write!(text, "Tower {}: ", Named(peg, self.labels));
            for disk in position.stack(peg).bottom_to_top() {
                let _ = write!(text, "{} ", Named(disk, self.labels));
            }
            text.push('\n');
        }
        text.push('\n');
    }
}

/// A disk or a peg by its label. The command prints millions, so the usual labels make no `String`.
struct Named<Piece>(Piece, Labels);

impl Display for Named<Disk> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.1 == Labels::Numbers { self.0.fmt(f) } else { f.write_str(&self.1.disk(self.0)) }
    }
}

impl Display for Named<Peg> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.1 == Labels::Numbers { self.0.fmt(f) } else { f.write_str(&self.1.peg(self.0)) }
    }
}
