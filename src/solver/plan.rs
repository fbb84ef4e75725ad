use super::{Method, Moves, Transfer};
use crate::pieces::Move;
use crate::puzzle::Position;

/// A way to the goal, as a few transfers. It answers for any move number without listing the moves.
#[derive(Clone, Debug)]
pub(crate) struct Plan {
    start: Position,
    method: Method,
    transfers: Vec<Transfer>,
    len: u128,
}

/// One level of the way down to a move: the transfer that holds it, among its siblings.
pub(crate) struct Level<'a> {
    pub siblings: &'a [Transfer],
    pub index: usize,
    /// How many moves of the plan come before the transfer.
    pub first_move: u128,
}

impl Level<'_> {
    pub fn transfer(&self) -> Transfer {
        self.siblings[self.index]
    }
}

impl Plan {
    pub fn new(start: Position, method: Method, transfers: Vec<Transfer>) -> Self {
        let len = transfers.iter().map(|transfer| method.len(transfer)).sum();
        Self { start, method, transfers, len }
    }

    pub fn len(&self) -> u128 {
        self.len
    }

    pub fn method(&self) -> Method {
        self.method
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn transfers(&self) -> &[Transfer] {
        &self.transfers
    }

    /// Whether the plan is one call of the recursion on every disk.
    pub fn is_whole_tower(&self) -> bool {
        matches!(self.transfers[..], [transfer] if transfer.is_tower() && transfer.disks.len() == self.start.disk_count())
    }

    /// Whether it is the classic recursion on three pegs.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn is_textbook(&self) -> bool {
        self.method == Method::ThreePegs(crate::pieces::Rules::Classic) && self.is_whole_tower()
    }

    /// Whether every release makes these same moves, so that a link may count them.
    pub fn is_fixed(&self) -> bool {
        self.method != Method::FrameStewart || self.is_whole_tower()
    }

    /// Goes down to the move that follows the first `made`, outermost level first. `None` at the end of the plan.
    pub fn descend(&self, made: u128, visit: &mut dyn FnMut(&Level)) -> Option<Move> {
        let mut split;
        let mut level = Level { siblings: &self.transfers, index: 0, first_move: 0 };
        loop {
            let transfer = *level.siblings.get(level.index)?;
            let end = level.first_move + self.method.len(&transfer);
            if made >= end {
                (level.index, level.first_move) = (level.index + 1, end);
                continue;
            }
            visit(&level);
            if !transfer.is_tower() {
                return Some(transfer.as_move());
            }
            let first_move = level.first_move;
            split = self.method.split(&transfer);
            level = Level { siblings: &split, index: 0, first_move };
        }
    }

    pub fn position_after(&self, made: u128) -> Position {
        let mut position = self.start;
        let mut apply = |transfers: &[Transfer]| transfers.iter().for_each(|transfer| transfer.apply_to(&mut position));
        if self.descend(made, &mut |level| apply(&level.siblings[..level.index])).is_none() {
            apply(&self.transfers);
        }
        position
    }

    /// The moves that follow the first `made`.
    pub fn moves_after(&self, made: u128) -> Moves {
        let mut pending = Vec::new();
        self.descend(made, &mut |level| {
            let split_further = usize::from(level.transfer().is_tower());
            pending.extend(level.siblings[level.index + split_further..].iter().rev());
        });
        Moves::new(self.method, pending)
    }

    /// After how many moves a whole-tower Frame–Stewart plan passes through `position`, if it does.
    pub fn locate(&self, position: &Position) -> Option<u128> {
        if self.method != Method::FrameStewart || !self.is_whole_tower() {
            return None;
        }
        let (mut tower, mut made) = (self.transfers[0], 0);
        loop {
            let lies_on = |transfer: &Transfer, peg| position.peg_holding(transfer.disks) == Some(peg);
            if lies_on(&tower, tower.from) {
                break;
            }
            if lies_on(&tower, tower.to) {
                made += self.method.len(&tower);
                break;
            }
            let [aside, across, back] = self.method.split(&tower)[..] else { return None };
            (tower, made) = if lies_on(&across, across.from) {
                (aside, made)
            } else if lies_on(&across, across.to) {
                (back, made + self.method.len(&aside) + self.method.len(&across))
            } else if lies_on(&aside, aside.to) {
                (across, made + self.method.len(&aside))
            } else {
                return None;
            };
        }
        (self.position_after(made) == *position).then_some(made)
    }
}
