//! Decides whether a reading is sure enough for its verdict. A wrong verdict is worse than none.

use crate::judge::{Judged, Outcome, Remark};
use crate::move_list::MoveList;
use crate::puzzle::PuzzleOptions;
use crate::read::{Account, Footing};

/// A misreading does not give this many moves of a shortest solution, or of a known slip, by chance.
const TELLING_SOLUTION: usize = 3;
const TELLING_SLIP: usize = 7;
/// Few people write a program for more.
const MOST_LIKELY_PEGS: u8 = 4;
const MOST_LIKELY_DISKS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Doubt {
    /// Bare digits may as well be a picture or a count. `line` is the first that was read as a move.
    BareDigits {
        line: u32,
    },
    /// One pair of values stands in much other text.
    LonePair {
        line: u32,
    },
    Trace {
        line: u32,
    },
    MixedLines,
    /// The pictures show no tower at the start, so they may be read the wrong way round.
    OddPictures {
        line: u32,
    },
    TooManyDisks {
        disks: u8,
        moves: usize,
    },
    TooManyPegs {
        pegs: u8,
        moves: usize,
    },
    /// The same puzzle is solved again from this line.
    SecondRun {
        line: u32,
    },
}

impl Doubt {
    pub fn about(judged: &Judged, list: &MoveList, account: &Account, options: &PuzzleOptions) -> Option<Self> {
        let (moves, line) = (judged.moves.len(), list.moves.line_of(judged.moves.start)?);
        let is_telling = match judged.outcome {
            Outcome::Optimal | Outcome::Longer if moves >= TELLING_SOLUTION => true,
            _ => judged.diagnosis.is_some() && moves >= TELLING_SLIP,
        };
        if is_telling {
            return None;
        }
        let illegal_move = judged.illegal_move().map(|illegal| illegal.number);
        let is_unexplained =
            !matches!(judged.outcome, Outcome::Optimal | Outcome::Longer) && judged.diagnosis.is_none();
        let (disks, pegs) = (judged.puzzle.disk_count(), judged.puzzle.peg_count());
        let is_odd = account.footing == Footing::BareDigits && (list.moves[0].from > 0 || pegs > options.pegs_for(0));
        let is_odd_or_crowded = judged.is_size_inferred && (is_odd || account.lines.lines_with_other_numbers > 2);
        let second_run = judged.remarks.iter().find_map(|remark| match *remark {
            Remark::StartsAgain { line, has_heading: true } => Some(Self::SecondRun { line }),
            _ => None,
        });
        second_run.or(match account.footing {
            Footing::Trace => Some(Self::Trace { line }),
            Footing::BareDigits | Footing::Unmarked if moves == 1 && is_odd_or_crowded => Some(Self::LonePair { line }),
            Footing::BareDigits if account.lines.unexplained.is_some() => Some(Self::BareDigits { line }),
            Footing::BareDigits
                if is_unexplained && (illegal_move == Some(1) || stands_still(list)) && options.rules.is_none() =>
            {
                Some(Self::BareDigits { line })
            }
            _ if !is_unexplained => None,
            Footing::Positions if options.start.is_none() && !starts_as_tower(list) && illegal_move.is_some() => {
                Some(Self::OddPictures { line })
            }
            Footing::Mixed => Some(Self::MixedLines),
            _ if judged.is_size_inferred && usize::from(disks) > moves.max(MOST_LIKELY_DISKS) => {
                Some(Self::TooManyDisks { disks, moves })
            }
            _ if pegs > options.pegs_for(0).max(MOST_LIKELY_PEGS) => Some(Self::TooManyPegs { pegs, moves }),
            _ => None,
        })
    }
}

fn starts_as_tower(list: &MoveList) -> bool {
    list.start.is_some_and(|start| start.tower_peg().is_some() && start.disk_count() > 1)
}

/// Whether many of the first moves go from a peg to itself.
fn stands_still(list: &MoveList) -> bool {
    let sample = list.moves.len().min(64);
    list.moves.range(0..sample).filter(|listed| listed.from == listed.to).count() * 4 > sample.max(4)
}
