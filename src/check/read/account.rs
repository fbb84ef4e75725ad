//! How a text was read, or why it could not be, as data. `check::wording` has the sentences.

use crate::pieces::Peg;

#[derive(Clone, Debug, Default)]
pub(crate) enum Reading {
    #[default]
    Nothing,
    /// Each move is the difference between two positions.
    Positions,
    /// `fields` are in the order in which they are printed.
    Moves { fields: Vec<Field>, pegs: PegNames },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Field {
    StepNumber,
    Disk,
    DiskAsLetter,
    DiskFromZero,
    /// Sizes such as 10, 20, 30 stand for the disks.
    DiskSize,
    Source,
    Target,
    Direction,
}

/// How the text's names for pegs were understood.
#[derive(Clone, Debug)]
pub(crate) enum PegNames {
    /// The text says "left" and "right".
    Directions,
    /// `renamed` has each name that is not its peg's own letter.
    Names { renamed: Vec<(String, Peg)>, is_guessed_from_ends: bool },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unreadable {
    NoMoves,
    Line(u32, LineFlaw),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LineFlaw {
    DamagedMove,
    NoDirection,
    /// "Move 2 disks" may move disk 2, or announce the moves of two.
    DiskOrCount,
    NoSuchPeg,
    PegOfEachDisk,
    TooManyFields,
    /// It says `from {source} to {target}`.
    Placeholders,
    DamagedPosition,
    NotOneMoveFromStart,
    NotOneMoveOn,
}
