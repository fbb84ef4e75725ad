use super::{Method, Transfer};
use crate::pieces::{DiskSet, Move, Rules};

/// Steps through a plan in constant time a move, where a descent would take time in the number of disks.
#[derive(Clone, Debug)]
pub(crate) struct Moves {
    method: Method,
    /// What is left to do, the next transfer last.
    pending: Vec<Transfer>,
}

impl Moves {
    pub fn new(method: Method, pending: Vec<Transfer>) -> Self {
        Self { method, pending }
    }

    /// Puts a move before all the others.
    pub fn push_front(&mut self, first: Move) {
        self.pending.push(Transfer::single(first.disk, first.from, first.to));
    }

    /// What is left to do, in order.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn into_transfers(self) -> Vec<Transfer> {
        self.pending.into_iter().rev().collect()
    }

    /// Takes the next single move, or the next whole tower move of at most `most_disks` disks.
    pub fn next_transfer(&mut self, most_disks: u8) -> Option<Transfer> {
        loop {
            let transfer = self.pending.pop()?;
            if transfer.disks.is_empty() {
                continue;
            }
            if !transfer.is_tower() || transfer.disks.len() <= most_disks {
                return Some(transfer);
            }
            for &child in self.method.split(&transfer).iter().rev() {
                self.pending.push(child);
            }
        }
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        if !matches!(self.method, Method::ThreePegs(Rules::Classic)) {
            return self.next_transfer(0).map(|transfer| transfer.as_move());
        }
        // The classic split, written out: twice as fast in wasm, and tested equal to `Plan::descend`.
        let mut transfer = self.pending.pop()?;
        loop {
            let Some(largest) = transfer.disks.bottom() else {
                transfer = self.pending.pop()?;
                continue;
            };
            let (smaller, spare) = (transfer.disks - DiskSet::only(largest), transfer.from.third(transfer.to));
            if smaller.is_empty() {
                return Some(Move { disk: largest, from: transfer.from, to: transfer.to });
            }
            self.pending.push(Transfer { disks: smaller, from: spare, ..transfer });
            self.pending.push(Transfer::single(largest, transfer.from, transfer.to));
            transfer = Transfer { disks: smaller, to: spare, ..transfer };
        }
    }
}
