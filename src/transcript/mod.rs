//! Moves as text.

mod stream;

pub use stream::write_solution;

use std::fmt::Write;
use std::str::FromStr;

use crate::error::{Error, choice};
use crate::pieces::{Labels, Move};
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
pub(crate) fn text_of(format: Format, start: Position, moves: impl Iterator<Item = Move>) -> String {
    let mut text = String::new();
    let mut position = start;
    format.push_heading(&mut text, &position, 0);
    for step in moves {
        format.push_move(&mut text, &mut position, step);
    }
    text
}

// Writing to a `String` cannot fail.
impl Format {
    fn push_heading(self, text: &mut String, position: &Position, skipped: u128) {
        let _ = match self {
            Self::States if skipped == 0 => text.write_str("Initial state:\n"),
            Self::States => writeln!(text, "After move {skipped}:"),
            Self::Letters => writeln!(text, "Tower of Hanoi for: {}", position.disk_count()),
            Self::Csv => text.write_str("disk,from,to\n"),
            Self::Moves | Self::Arrows | Self::Json => Ok(()),
        };
        if self == Self::States {
            push_towers(text, position);
        }
    }

    /// Prints a move. Only [`Format::States`] needs `position`, and keeps it up to date.
    fn push_move(self, text: &mut String, position: &mut Position, step: Move) {
        let Move { disk, from, to } = step;
        let _ = match self {
            Self::States | Self::Moves => write!(text, "{step}"),
            Self::Arrows | Self::Letters => write!(text, "{} => {}", from.0 + 1, to.0 + 1),
            Self::Csv => write!(text, "{disk},{from},{to}"),
            Self::Json => write!(text, r#"{{"disk":{disk},"from":"{from}","to":"{to}"}}"#),
        };
        if self == Self::Letters {
            text.push(' ');
            text.push_str(&Labels::Letters.disk(disk));
        }
        text.push('\n');
        if self == Self::States {
            position.apply(step);
            push_towers(text, position);
        }
    }
}

fn push_towers(text: &mut String, position: &Position) {
    for peg in position.pegs() {
        let _ = write!(text, "Tower {peg}: ");
        for disk in position.stack(peg).bottom_to_top() {
            let _ = write!(text, "{disk} ");
        }
        text.push('\n');
    }
    text.push('\n');
}
