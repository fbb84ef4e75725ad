//! Streams a solution of any length in constant memory.

use std::io::{self, Write};

use super::{Format, Printer};
use crate::error::{Error, Refusal};
use crate::pieces::Rules;
use crate::puzzle::Puzzle;
use crate::solver::{Moves, Solver, Transfer};

const BLOCKS_KEPT: usize = 32;
const BYTES_A_WRITE: usize = 1 << 16;

/// A solution repeats the same few moves of small towers, so their text is made once, as a block. A tower of this many
/// disks takes a few thousand moves at most.
fn block_disks(format: Format, rules: Rules) -> u8 {
    match (format, rules) {
        // The towers differ each time round.
        (Format::States, _) => 0,
        (_, Rules::Classic) => 12,
        (_, Rules::Cyclic | Rules::Adjacent) => 8,
    }
}

/// Writes the solver's moves, leaving out the first `skip` and stopping after `limit`. Any `skip` is immediate.
///
/// It does its own buffering. A `skip` past the last move is an error of the kind [`io::ErrorKind::InvalidInput`],
/// holding an [`Error::OutOfRange`].
///
/// ```
/// use hanoi_tower::{Format, Puzzle, write_solution};
///
/// let mut text = Vec::new();
/// write_solution(&mut text, Puzzle::classic(64)?, Format::Moves, (1 << 63) - 1, Some(1))?;
/// assert_eq!(text, b"Move disk 64 from A to C\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_solution(
    out: &mut dyn Write,
    puzzle: Puzzle,
    format: Format,
    skip: u128,
    limit: Option<u128>,
) -> io::Result<()> {
    let solver = Solver::new(puzzle);
    let plan = solver.plan();
    let Some(rest) = plan.len().checked_sub(skip) else {
        let error = Error::from(Refusal::SkipPastEnd { moves: plan.len() });
        return Err(io::Error::new(io::ErrorKind::InvalidInput, error));
    };
    let mut left = limit.map_or(rest, |limit| limit.min(rest));
    let (mut position, mut moves) = (plan.position_after(skip), plan.moves_after(skip));
    let mut text = String::new();
    let mut blocks: Vec<(Transfer, String)> = Vec::new();
    let printer = Printer::from(format);
    printer.push_heading(&mut text, &position, skip);
    while left > 0
        && let Some(transfer) = moves.next_transfer(block_disks(format, puzzle.rules()))
    {
        let len = plan.method().len(&transfer).min(left);
        let is_whole_block = transfer.is_tower() && len < left;
        left -= len;
        if let Some((_, block)) = blocks.iter().find(|block| is_whole_block && block.0 == transfer) {
            if block.len() < BYTES_A_WRITE {
                text.push_str(block);
            } else {
                // Copying so long a block would take longer than one more write.
                out.write_all(text.as_bytes())?;
                out.write_all(block.as_bytes())?;
                text.clear();
            }
        } else if transfer.is_tower() {
            let start = text.len();
            for step in Moves::new(plan.method(), vec![transfer]).take(len as usize) {
                printer.push_move(&mut text, &mut position, step);
            }
            if is_whole_block && blocks.len() < BLOCKS_KEPT {
                blocks.push((transfer, text[start..].into()));
            }
        } else {
            printer.push_move(&mut text, &mut position, transfer.as_move());
        }
        if text.len() >= BYTES_A_WRITE {
            out.write_all(text.as_bytes())?;
            text.clear();
        }
    }
    out.write_all(text.as_bytes())?;
    out.flush()
}
