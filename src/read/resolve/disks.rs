//! How a list numbers its disks.

use crate::move_list::{MoveStore, NO_DISK};
use crate::pieces::MAX_DISKS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    FromOne,
    FromZero,
    /// 10, 20, 30
    Sizes {
        smallest: u8,
    },
}

impl Numbering {
    pub fn of(moves: &MoveStore) -> Self {
        let numbers = || moves.iter().map(|listed| listed.disk).filter(|&disk| disk < NO_DISK);
        let (mut zeros, mut least, mut most) = (0, NO_DISK, 0);
        for number in numbers() {
            zeros += usize::from(number == 0);
            (least, most) = (least.min(number), most.max(number));
        }
        // The smallest disk moves first or often. A stray 0 must not shift the blame to the other lines.
        if zeros * 4 > moves.len() || moves.first().is_some_and(|first| first.disk == 0) {
            Self::FromZero
        } else if (2..most).contains(&least) && numbers().all(|number| number % least == 0) {
            Self::Sizes { smallest: least }
        } else {
            Self::FromOne
        }
    }

    /// Numbers from 0 stay as they are, since a 0 may also be the mark of a slip.
    pub fn disk(self, printed: u8) -> u8 {
        let number = match self {
            _ if printed >= NO_DISK => return printed,
            Self::FromOne | Self::FromZero => printed,
            Self::Sizes { smallest } => printed / smallest,
        };
        if number > MAX_DISKS { NO_DISK } else { number }
    }
}
