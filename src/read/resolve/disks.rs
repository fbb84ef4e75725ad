//! How a list numbers its disks.

use crate::move_list::{Listed, MoveStore, NO_DISK, tower_solved_in};
use crate::pieces::MAX_DISKS;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    FromOne,
    FromZero,
    /// The smallest disk has the number `smallest`, and each next one `step` more: 10, 20, 30, or 3, 2, 1.
    Stepped {
        smallest: u8,
        step: i16,
    },
}

impl Numbering {
    pub fn of(moves: &MoveStore, stated_disks: Option<u8>) -> Self {
        let numbers = || moves.iter().map(|listed| listed.disk).filter(|&disk| disk < NO_DISK);
        let (mut zeros, mut least, mut most) = (0, NO_DISK, 0);
        for number in numbers() {
            zeros += usize::from(number == 0);
            (least, most) = (least.min(number), most.max(number));
        }
        // The smallest disk moves first or often. A stray 0 must not shift the blame to the other lines.
        if zeros * 4 > moves.len() || moves.first().is_some_and(|first| first.disk == 0) {
            Self::FromZero
        } else if let Some(numbering) = Self::of_recursion(moves, stated_disks) {
            numbering
        } else if (2..most).contains(&least)
            && stated_disks != Some(most)
            && numbers().all(|number| number % least == 0)
        {
            Self::Stepped { smallest: least, step: least.into() }
        } else {
            Self::FromOne
        }
    }

    /// Any even steps will do if the disks come exactly in the recursion's order, and no slip prints those numbers.
    fn of_recursion(moves: &MoveStore, stated_disks: Option<u8>) -> Option<Self> {
        let disks = tower_solved_in(moves.len())?;
        let (smallest, second) = (moves[0].disk, moves.get(1)?.disk);
        let step = i16::from(second) - i16::from(smallest);
        // A base case that comes too early prints 2, 3, 4, and calls that pass n - 2 print 1, 3, 5.
        let may_be_slip = step > 0 && smallest <= 2 && (step == 1 || stated_disks != Some(disks));
        let is_in_order = |(listed, number): (&Listed, usize)| {
            listed.disk < NO_DISK
                && i16::from(listed.disk) == i16::from(smallest) + step * number.trailing_zeros() as i16
        };
        (step != 0 && !may_be_slip && stated_disks.is_none_or(|stated| stated == disks))
            .then_some(Self::Stepped { smallest, step })
            .filter(|_| {
                moves.iter().zip(1..).all(is_in_order) && (disks > 2 || (step == -1 && moves.is_shortest_way()))
            })
    }

    /// Numbers from 0 stay as they are, since a 0 may also be the mark of a slip.
    pub fn disk(self, printed: u8) -> u8 {
        let number = match self {
            _ if printed >= NO_DISK => return printed,
            Self::FromOne | Self::FromZero => printed,
            Self::Stepped { smallest, step } => ((i16::from(printed) - i16::from(smallest)) / step + 1) as u8,
        };
        if number > MAX_DISKS { NO_DISK } else { number }
    }
}
