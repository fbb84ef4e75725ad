use std::fmt;

use super::Peg;

/// Which pegs a disk may go between. Under all of them a disk never lands on a smaller one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(any(target_arch = "wasm32", test), derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Rules {
    /// Any peg to any other.
    #[default]
    Classic,
    /// Only A to B, B to C and C to A.
    Cyclic,
    /// Never between A and C.
    Adjacent,
}

impl Rules {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Cyclic, Self::Adjacent];
    pub(crate) const NAMES: [&str; 3] = ["classic", "cyclic", "adjacent"];

    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    #[inline]
    pub(crate) fn allows(self, from: Peg, to: Peg) -> bool {
        match self {
            Self::Classic => from != to,
            Self::Cyclic => (from.0 + 1) % 3 == to.0,
            Self::Adjacent => from.0.abs_diff(to.0) == 1,
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
