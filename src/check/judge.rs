//! Works out which puzzle a list is for, and replays it.

use std::ops::Range;

use super::read::{List, Listed};
use crate::pieces::{Disk, Illegal, MAX_DISKS, Move, Peg, Rules};
use crate::puzzle::{Arrangement, Position, Puzzle, PuzzleOptions};
use crate::solver::Solver;

const MOVES_A_SLICE: usize = 1 << 16;
/// A slice of this search may ask for a distance at every move.
const MOVES_A_SEARCH_SLICE: usize = 1 << 11;

/// Why a move is illegal.
#[derive(Clone, Copy)]
pub(super) enum Fault {
    NoSuchDisk,
    /// The disk that the move names is not the top one of its source.
    NotOnTop(Disk),
    Illegal(Illegal),
}

pub(super) struct Judgement {
    pub solver: Solver,
    /// The position after the legal moves, and how many they are.
    pub end: Position,
    pub legal_len: usize,
    pub fault: Option<Fault>,
    pub first_wasted: Option<usize>,
    /// Whether the start and the goal were stated, by an option or by the list.
    pub is_start_stated: bool,
    pub is_goal_stated: bool,
    /// For each pair of the first three pegs, whether a move goes between them.
    pairs_used: [[bool; 3]; 3],
}

impl Judgement {
    /// Other rules under which the list is a shortest solution.
    pub fn rules_it_suits(&self) -> Option<Rules> {
        let puzzle = self.solver.puzzle();
        [Rules::Cyclic, Rules::Adjacent].into_iter().find(|&rules| {
            let obeys = (0..9).all(|pair| {
                !self.pairs_used[pair / 3][pair % 3] || rules.allows(Peg(pair as u8 / 3), Peg(pair as u8 % 3))
            });
            let other = Puzzle::new(puzzle.start(), puzzle.goal(), rules);
            obeys && other.is_ok_and(|other| Solver::new(other).plan().len() == self.legal_len as u128)
        })
    }
}

#[derive(Default)]
struct Survey {
    largest_named: u8,
    /// The target of the last move that names the largest disk.
    largest_ends_on: u8,
    off_start: usize,
    most_off_start: usize,
    pairs_used: [[bool; 3]; 3],
}

enum Stage {
    Survey,
    Replay { start: Position, position: Position },
    FindWaste { judgement: Box<Judgement>, position: Position },
}

pub(super) struct Judge {
    stage: Option<Stage>,
    survey: Survey,
    /// How many moves the stage has been through.
    done: usize,
}

impl Judge {
    pub fn new() -> Self {
        Self { stage: Some(Stage::Survey), survey: Survey::default(), done: 0 }
    }

    /// Does one slice. `list` has a move at least.
    pub fn work(&mut self, list: &List, options: &PuzzleOptions) -> Option<Judgement> {
        let rules = options.rules.unwrap_or_default();
        let stage = match self.stage.take()? {
            Stage::Survey => {
                self.survey_slice(list, options);
                if self.done < list.moves.len() { Stage::Survey } else { self.replay(list, options, None) }
            }
            Stage::Replay { start, mut position } => {
                let fault = self.replay_slice(list, &mut position, rules).err();
                let likely_disks = (list.moves.len() + 1).trailing_zeros() as u8;
                let is_count_a_guess = stated_disks(list, options).is_none() && self.survey.largest_named == 0;
                if fault.is_none() && self.done < list.moves.len() {
                    Stage::Replay { start, position }
                } else if fault.is_some()
                    && is_count_a_guess
                    && (list.moves.len() + 1).is_power_of_two()
                    && start.disk_count() != likely_disks
                {
                    self.replay(list, options, Some(likely_disks))
                } else {
                    let judgement = self.judgement(list, options, start, position, fault);
                    let Judgement { solver, fault, .. } = &judgement;
                    let is_longer =
                        position == solver.puzzle().goal() && list.moves.len() as u128 > solver.plan().len();
                    if fault.is_some() || !is_longer || !solver.is_exact() {
                        return Some(judgement);
                    }
                    self.done = 0;
                    Stage::FindWaste { judgement: Box::new(judgement), position: start }
                }
            }
            Stage::FindWaste { mut judgement, mut position } => {
                judgement.first_wasted = self.find_waste(list, &judgement.solver, &mut position);
                if judgement.first_wasted.is_some() || self.done == list.moves.len() {
                    return Some(*judgement);
                }
                Stage::FindWaste { judgement, position }
            }
        };
        self.stage = Some(stage);
        None
    }

    fn next_moves(&self, list: &List, count: usize) -> Range<usize> {
        self.done..list.moves.len().min(self.done + count)
    }

    fn survey_slice(&mut self, list: &List, options: &PuzzleOptions) {
        let start = start_peg(list, options).0;
        let moves = self.next_moves(list, MOVES_A_SLICE);
        self.done += moves.len();
        let survey = &mut self.survey;
        for listed in list.moves.range(moves) {
            if let Some(disk) = list.disk_of(listed).filter(|disk| (survey.largest_named..=MAX_DISKS).contains(disk)) {
                (survey.largest_named, survey.largest_ends_on) = (disk, listed.to);
            }
            survey.off_start += usize::from(listed.from == start);
            survey.most_off_start = survey.most_off_start.max(survey.off_start);
            survey.off_start = survey.off_start.saturating_sub(usize::from(listed.to == start));
            survey.pairs_used[usize::from(listed.from.min(2))][usize::from(listed.to.min(2))] = true;
        }
    }

    fn replay(&mut self, list: &List, options: &PuzzleOptions, disks: Option<u8>) -> Stage {
        let Survey { largest_named, most_off_start, .. } = self.survey;
        // Of two print statements only the base case may name its disk; then the largest is never named.
        let names_all = list.moves.iter().take(4).all(|listed| list.disk_of(listed).is_some());
        let counted = most_off_start.clamp(1, MAX_DISKS.into()) as u8;
        let seen = if names_all && largest_named > 0 || largest_named > 1 { largest_named } else { counted };
        let disks = disks.or(stated_disks(list, options)).unwrap_or(seen);
        let start = match (options.start, list.start) {
            (Some(Arrangement::Position(start)), _) => start,
            (None, Some(start)) if (start.disk_count(), start.peg_count()) == (disks, list.pegs) => start,
            _ => Position::tower(disks, list.pegs, start_peg(list, options)),
        };
        self.done = 0;
        Stage::Replay { start, position: start }
    }

    fn replay_slice(&mut self, list: &List, position: &mut Position, rules: Rules) -> Result<(), Fault> {
        for listed in list.moves.range(self.next_moves(list, MOVES_A_SLICE)) {
            position.apply(legal_move(position, listed, list.disk_of(listed), rules)?);
            self.done += 1;
        }
        Ok(())
    }

    fn judgement(
        &self,
        list: &List,
        options: &PuzzleOptions,
        start: Position,
        end: Position,
        fault: Option<Fault>,
    ) -> Judgement {
        let (disks, pegs) = (start.disk_count(), start.peg_count());
        let largest = Disk(disks);
        let is_named = self.survey.largest_named == disks && self.survey.largest_ends_on < pegs;
        let ends_on = if is_named { Peg(self.survey.largest_ends_on) } else { end.peg_of(largest) };
        let has_moved = ends_on != start.peg_of(largest) || (start.tower_peg().is_none() && end.tower_peg().is_some());
        let goal = match (options.goal, list.roles) {
            (Some(Arrangement::Position(goal)), _) => goal,
            (Some(Arrangement::Tower(peg)), _) | (None, Some((_, peg))) => Position::tower(disks, pegs, peg),
            (None, None) => Position::tower(disks, pegs, if has_moved { ends_on } else { ends_on.usual_goal(pegs) }),
        };
        // The options were found to fit together before any reading.
        let puzzle = Puzzle::new(start, goal, options.rules.unwrap_or_default()).unwrap_or_default();
        Judgement {
            solver: Solver::new(puzzle),
            end,
            legal_len: self.done,
            fault,
            first_wasted: None,
            is_start_stated: options.start.is_some() || list.roles.is_some() || list.start.is_some(),
            is_goal_stated: options.goal.is_some() || list.roles.is_some(),
            pairs_used: self.survey.pairs_used,
        }
    }

    /// No move gains more than one, so a list that has fallen behind stays behind: one distance clears a whole slice.
    fn find_waste(&mut self, list: &List, solver: &Solver, position: &mut Position) -> Option<usize> {
        let least = solver.distance(&solver.puzzle().start())?;
        let is_behind = |position: &Position, made: usize| solver.distance(position) > least.checked_sub(made as u128);
        let moves = self.next_moves(list, MOVES_A_SEARCH_SLICE);
        let (before, mut made) = (*position, self.done);
        list.moves.range(moves.clone()).for_each(|listed| make(position, listed));
        self.done += moves.len();
        if !is_behind(position, self.done) {
            return None;
        }
        *position = before;
        for listed in list.moves.range(moves) {
            make(position, listed);
            made += 1;
            if is_behind(position, made) {
                break;
            }
        }
        Some(made)
    }
}

fn stated_disks(list: &List, options: &PuzzleOptions) -> Option<u8> {
    options.given_disks().or(list.start.map(|start| start.disk_count()))
}

fn start_peg(list: &List, options: &PuzzleOptions) -> Peg {
    match (options.start, list.roles) {
        (Some(Arrangement::Tower(peg)), _) | (_, Some((peg, _))) => peg,
        _ => list.moves.first().filter(|first| first.from < list.pegs).map_or(Peg::A, |first| Peg(first.from)),
    }
}

fn legal_move(position: &Position, listed: &Listed, named: Option<u8>, rules: Rules) -> Result<Move, Fault> {
    let (from, to, last) = (Peg(listed.from), Peg(listed.to), Peg(position.peg_count() - 1));
    if from.max(to) > last {
        return Err(Fault::Illegal(Illegal::NoSuchPeg { peg: from.max(to), last }));
    }
    match named {
        Some(disk) if disk == 0 || disk > position.disk_count() => Err(Fault::NoSuchDisk),
        Some(disk) if position.stack(from).top() != Some(Disk(disk)) => Err(Fault::NotOnTop(Disk(disk))),
        _ => position.legal_move(from, to, rules).map_err(Fault::Illegal),
    }
}

/// Makes a move that is known to be legal.
fn make(position: &mut Position, listed: &Listed) {
    let (from, to) = (Peg(listed.from), Peg(listed.to));
    position.shift(position.stack(from).smallest(1), from, to);
}
