//! Finds the faulty recursion that prints a list.

use super::judge::Judgement;
use super::read::{List, UNNAMED};
use super::report::Mistake;
use crate::pieces::Rules;

/// A call's parameters, by the caller's: 0 is its source, 1 its target and 2 its spare.
pub(super) type Arguments = [u8; 3];

const ORDERS: [Arguments; 6] = [[0, 2, 1], [0, 1, 2], [2, 1, 0], [1, 0, 2], [1, 2, 0], [2, 0, 1]];
pub(super) const FIRST_CALL: Arguments = [0, 2, 1];
pub(super) const SECOND_CALL: Arguments = [2, 1, 0];
pub(super) const PRINTED: [u8; 2] = [0, 1];
const MOVES_A_SLICE: usize = 1 << 15;

/// The usual recursion, with some slips.
#[derive(Clone, Copy, Debug)]
pub(super) struct Recursion {
    /// The pegs of the outermost call.
    pub pegs: Arguments,
    pub first_call: Arguments,
    pub second_call: Arguments,
    /// The parameters that are printed for most disks, and those for the last level.
    pub printed: [[u8; 2]; 2],
    /// How many of the two calls come before the move.
    pub calls_before: u8,
    /// How many levels too deep it goes.
    pub extra_levels: i8,
    /// Whether the last level prints a literal 1 for its disk.
    prints_one: bool,
    has_wrong_goal: bool,
}

impl Recursion {
    pub fn mistakes(self) -> impl Iterator<Item = Mistake> {
        Mistake::ALL.into_iter().filter(move |&mistake| self.has(mistake))
    }

    fn has(&self, mistake: Mistake) -> bool {
        match mistake {
            Mistake::FirstCall => self.first_call != FIRST_CALL,
            Mistake::SecondCall => self.second_call != SECOND_CALL,
            Mistake::PrintedPegs => self.printed != [PRINTED; 2],
            Mistake::MoveOrder => self.calls_before != 1,
            Mistake::BaseCase => self.extra_levels != 0,
            Mistake::WrongPeg => self.has_wrong_goal,
        }
    }

    /// Whether it prints move `index` of a list that is as long as its own.
    fn prints(&self, list: &List, index: usize) -> bool {
        let (mut pegs, mut rest) = (self.pegs, index);
        let mut level = (list.moves.len() + 1).ilog2();
        loop {
            let call_len = (1 << (level - 1)) - 1;
            let own = call_len * usize::from(self.calls_before);
            if rest == own {
                break;
            }
            rest -= usize::from(rest > own);
            let call = if rest < call_len { self.first_call } else { self.second_call };
            rest -= if rest < call_len { 0 } else { call_len };
            pegs = call.map(|parameter| pegs[usize::from(parameter)]);
            level -= 1;
        }
        let listed = &list.moves[index];
        let disk = if level == 1 && self.prints_one { 1 } else { level as i8 - self.extra_levels };
        // A 0 is either the mark of a base case that comes too late, or the program's name for disk 1.
        let counts_from_0 = list.disks_count_from_0 && self.extra_levels < 1;
        self.printed[usize::from(level == 1)].map(|parameter| pegs[usize::from(parameter)]) == [listed.from, listed.to]
            && (listed.disk == UNNAMED || i16::from(listed.disk) == i16::from(disk) - i16::from(counts_from_0))
    }

    /// Tries moves from every level and both ends, so that only the best candidate need be tried on them all.
    fn seems_to_print(&self, list: &List) -> bool {
        let len = list.moves.len();
        let prints_round = |middle: usize| {
            (middle.saturating_sub(4)..len.min(middle + 4))
                .all(|at| self.prints(list, at) && self.prints(list, len - 1 - at))
        };
        (0..=len.ilog2()).all(|level| prints_round(1 << level)) && (0..len.min(64)).all(|at| self.prints(list, at))
    }
}

pub(super) struct Diagnosis {
    /// The start and the goal, and whether each was stated.
    ends: [(u8, bool); 2],
    extra_levels: i8,
    /// With few disks, enough slips explain any list.
    most_slips: u32,
    /// How many pairs of outermost pegs and first call have been tried.
    tried: usize,
    verified: usize,
    best: Option<(u32, Recursion)>,
}

impl Diagnosis {
    /// `None` where no recursion of the family can have printed the list.
    pub fn new(list: &List, judgement: &Judgement) -> Option<Self> {
        let puzzle = judgement.solver.puzzle();
        let (start, goal) = (puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?);
        let extra_levels = (list.moves.len() + 1).ilog2() as i8 - puzzle.disk_count() as i8;
        let is_classic = puzzle.peg_count() == 3 && puzzle.rules() == Rules::Classic && start != goal;
        (is_classic && (list.moves.len() + 1).is_power_of_two() && extra_levels.abs() <= 1).then_some(Self {
            ends: [(start.0, judgement.is_start_stated), (goal.0, judgement.is_goal_stated)],
            extra_levels,
            most_slips: if puzzle.disk_count() < 3 { 1 } else { puzzle.disk_count().into() },
            tried: 0,
            verified: 0,
            best: None,
        })
    }

    /// Does one slice, and says whether it was the last.
    pub fn work(&mut self, list: &List) -> bool {
        if let Some(&pegs) = ORDERS.get(self.tried / ORDERS.len()) {
            self.try_all(list, pegs, ORDERS[self.tried % ORDERS.len()]);
            self.tried += 1;
            return false;
        }
        let end = list.moves.len().min(self.verified + MOVES_A_SLICE);
        let slice = std::mem::replace(&mut self.verified, end)..end;
        self.best = self.best.filter(|(_, recursion)| slice.into_iter().all(|index| recursion.prints(list, index)));
        self.best.is_none() || end == list.moves.len()
    }

    pub fn found(&self) -> Option<Recursion> {
        self.best.map(|(_, recursion)| recursion)
    }

    fn try_all(&mut self, list: &List, pegs: Arguments, first_call: Arguments) {
        let [(start, is_start_stated), (goal, is_goal_stated)] = self.ends;
        // A start or a goal that was only inferred from a faulty list may not be the program's.
        if pegs[0] != start && (is_start_stated || (is_goal_stated && pegs[1] != goal)) {
            return;
        }
        // Each second call; each pair of pegs, printed by one statement or both; each place for the move.
        for variant in 0..6 * 9 * 3 * 3 * 2_usize {
            let pair = [(variant / 6 % 3) as u8, (variant / 18 % 3) as u8];
            let recursion = Recursion {
                pegs,
                first_call,
                second_call: ORDERS[variant % 6],
                printed: [[pair, pair], [pair, PRINTED], [PRINTED, pair]][variant / 54 % 3],
                calls_before: (variant / 162 % 3) as u8,
                extra_levels: self.extra_levels,
                prints_one: variant >= 486,
                has_wrong_goal: is_goal_stated && pegs[1] != goal,
            };
            // Lower is better: few slips, then the puzzle as judged, then slips early in the list of mistakes.
            let absent =
                Mistake::ALL.iter().fold(0u32, |bits, &mistake| bits << 1 | u32::from(!recursion.has(mistake)));
            let slips = 6 - absent.count_ones();
            let is_another_puzzle = !recursion.has_wrong_goal && [pegs[0], pegs[1]] != [start, goal];
            let rank = slips << 7 | u32::from(is_another_puzzle) << 6 | absent;
            if (1..=self.most_slips).contains(&slips)
                && self.best.is_none_or(|best| rank < best.0)
                && recursion.seems_to_print(list)
            {
                self.best = Some((rank, recursion));
            }
        }
    }
}
