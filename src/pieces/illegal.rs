use super::{Disk, Peg, Rules};

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    any(target_arch = "wasm32", test),
    derive(serde::Serialize, tsify::Tsify),
    serde(tag = "kind", rename_all = "kebab-case")
)]
pub(crate) enum Illegal {
    NoSuchPeg {
        peg: Peg,
        last: Peg,
    },
    EmptyPeg {
        peg: Peg,
    },
    LargerOnSmaller {
        disk: Disk,
        below: Disk,
        peg: Peg,
    },
    /// The two pegs are the same, or the rules allow no move from the first to the second.
    Forbidden {
        from: Peg,
        to: Peg,
        rules: Rules,
    },
}

/// A move that a program asked for, and that cannot be made.
#[cfg(any(target_arch = "wasm32", test))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub(crate) struct RefusedMove {
    pub from: Peg,
    pub to: Peg,
    /// Absent when the only fault is that the program named a disk that is not on top of `from`.
    pub illegal: Option<Illegal>,
}
