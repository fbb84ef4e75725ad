//! Finds the fewest slips in the usual recursion that print a run, over every puzzle that it may be for.

use std::ops::Range;

use super::infer::Given;
use super::{Outcome, Run};
use crate::move_list::{UNNAMED, tower_solved_in};
use crate::pace::{pause, slices};
use crate::pieces::{MIN_PEGS, Peg, Rules};
use crate::puzzle::{Position, Puzzle};
use crate::recursion::{BaseStyle, Output, Pegs, Printed, Slip, Version};

const VERSIONS_A_SLICE: usize = 256;
const MOVES_A_SLICE: usize = 1 << 15;
/// Nearly every wrong guess fails within this many moves.
const FIRST_MOVES: usize = 64;
/// Three moves are the whole of the usual puzzle for two disks, and seven for three.
const SHORTEST_TELLING: usize = 7;

#[derive(Clone, Debug)]
pub(crate) struct Diagnosis {
    pub likeliest: Explanation,
    /// Another with as few slips, which would send the student elsewhere.
    pub rival: Option<Explanation>,
}

#[derive(Clone, Debug)]
pub(crate) struct Explanation {
    pub version: Version,
    /// The pegs of the outermost call.
    pub pegs: Pegs,
    /// What the program was meant to solve.
    pub puzzle: Puzzle,
}

/// `outcome` is that of the run on `judged`, the puzzle as far as it could be inferred.
pub(super) async fn diagnose(run: Run<'_>, given: Given, judged: &Puzzle, outcome: Outcome) -> Option<Diagnosis> {
    let mut found = fewest_slips(Search::new(run, given, judged, outcome)?).await?;
    // Faulty moves mislead the guess at which name is the start and which the goal, so other guesses get a say.
    if run.list.are_ends_guessed && found.rival.is_none() {
        let free = Given { start: None, goal: None, ..given };
        let others = fewest_slips(Search::new(run, free, judged, outcome)?).await;
        let mut others = others.into_iter().flat_map(|other| [Some(other.likeliest), other.rival]).flatten();
        let rival = others.find(|other| !other.version.blames_same(&found.likeliest.version));
        found.rival = rival.map(|rival| Explanation { puzzle: found.likeliest.puzzle, ..rival });
    }
    Some(found)
}

async fn fewest_slips(search: Search<'_>) -> Option<Diagnosis> {
    let all_slips = Slip::all();
    let mut sets: Vec<Vec<Slip>> = vec![Vec::new()];
    for _ in 0..search.most_slips() {
        sets = sets.iter().flat_map(|set| search.extensions(set, &all_slips)).collect();
        let mut guesses = Vec::new();
        for some_sets in sets.chunks(VERSIONS_A_SLICE) {
            some_sets.iter().for_each(|slips| search.add_guesses(slips, &mut guesses));
            pause().await;
        }
        if let Some(likeliest) = search.first_proven(&mut guesses).await {
            guesses.retain(|other| other.puzzle != likeliest.puzzle || !other.version.blames_same(&likeliest.version));
            return Some(Diagnosis { rival: search.first_proven(&mut guesses).await, likeliest });
        }
    }
    None
}

struct Search<'a> {
    run: Run<'a>,
    given: Given,
    outcome: Outcome,
    judged_disks: u8,
    /// Each start and goal that the program may have been meant for.
    ends: Vec<(Peg, Peg)>,
}

impl<'a> Search<'a> {
    /// `None` for a puzzle that the usual recursion does not solve.
    fn new(run: Run<'a>, given: Given, judged: &Puzzle, outcome: Outcome) -> Option<Self> {
        let (start, goal) = (judged.start().tower_peg()?, judged.goal().tower_peg()?);
        let is_start_known = given.start.is_some() || !matches!(outcome, Outcome::Illegal(_));
        let pegs = [Peg::A, Peg::B, Peg::C];
        let ends = pegs.into_iter().flat_map(|from| pegs.map(|to| (from, to))).filter(|&(from, to)| {
            from != to && (from == start || !is_start_known) && (to == goal || given.goal.is_none())
        });
        (judged.peg_count() == MIN_PEGS && judged.rules() == Rules::Classic).then(|| Self {
            run,
            given,
            outcome,
            judged_disks: judged.disk_count(),
            ends: ends.collect(),
        })
    }

    /// Enough slips explain any short list. So a list of the right length is allowed one for each disk, and others two.
    fn most_slips(&self) -> u8 {
        match tower_solved_in(self.run.len) {
            _ if self.judged_disks < 3 => 1,
            Some(_) => self.judged_disks,
            None => 2,
        }
    }

    /// Each set with one more slip. It must come later in `all`, so that no set is tried twice.
    fn extensions(&self, set: &[Slip], all: &[Slip]) -> Vec<Vec<Slip>> {
        let last_mistake = set.last().map(|last| last.mistake());
        let first_later =
            all.iter().rposition(|slip| Some(slip.mistake()) == last_mistake).map_or(0, |index| index + 1);
        // These fit short lists too easily to be taken with many others.
        let changes_shape =
            |slip: &Slip| matches!(slip, Slip::MissingLine(_) | Slip::DiskCount(..) | Slip::FixedPegs(_));
        let most_with_those = if self.run.len < SHORTEST_TELLING { 1 } else { 2 };
        let is_allowed = |set: &Vec<Slip>| {
            (set.len() <= most_with_those || !set.iter().any(changes_shape))
                && (self.given.goal.is_some() || !set.contains(&Slip::WrongPeg))
        };
        all[first_later..].iter().map(|&slip| [set, &[slip]].concat()).filter(is_allowed).collect()
    }

    fn may_be_for(&self, disks: u8, slips: usize) -> bool {
        let is_size_in_doubt = match self.outcome {
            Outcome::Illegal(_) => self.run.len >= if slips == 1 { 3 } else { SHORTEST_TELLING } && slips <= 2,
            Outcome::Longer => self.run.len > 3 && slips == 1 && disks > self.judged_disks,
            Outcome::Optimal | Outcome::Unfinished { .. } => false,
        };
        disks == self.judged_disks || (self.given.disks.is_none() && is_size_in_doubt)
    }

    /// Adds each way in which these slips print the first moves.
    fn add_guesses(&self, slips: &[Slip], guesses: &mut Vec<Explanation>) {
        let versions = BaseStyle::ALL.into_iter().map(|base| Version { base, slips: slips.to_vec() });
        for version in versions.filter(Version::has_lines_for_slips) {
            let output = Output::new(version.recursion(), self.run.len);
            for disks in output.sizes_that_print(self.run.len).filter(|&disks| self.may_be_for(disks, slips.len())) {
                for &(start, goal) in &self.ends {
                    let spare = start.third(goal);
                    let pegs =
                        if slips.contains(&Slip::WrongPeg) { [start, spare, goal] } else { [start, goal, spare] };
                    if self.first_unlike(&version, &output, disks, pegs, 0..FIRST_MOVES).is_none() {
                        let [start, goal] = [start, goal].map(|peg| Position::tower(disks, MIN_PEGS, peg));
                        let puzzle = Puzzle::new(start, goal, Rules::Classic).unwrap_or_default();
                        guesses.push(Explanation { version: version.clone(), pegs, puzzle });
                    }
                }
            }
        }
    }

    /// Takes out guesses, the likeliest first, until one prints the whole run.
    async fn first_proven(&self, guesses: &mut Vec<Explanation>) -> Option<Explanation> {
        loop {
            let best = (0..guesses.len()).min_by_key(|&index| self.rank(&guesses[index]))?;
            let guess = guesses.remove(best);
            let mut unlike = None;
            for slice in slices(FIRST_MOVES..self.run.len, MOVES_A_SLICE) {
                unlike = self.refutation(&guess, slice);
                if unlike.is_some() {
                    break;
                }
                pause().await;
            }
            let Some(index) = unlike else { return Some(guess) };
            // Guesses that print alike fail alike, so one move spares them each a pass over the run.
            guesses.retain(|other| self.refutation(other, index..index + 1).is_none());
        }
    }

    /// Lower is likelier: the first peg to the last, the size as judged, then the earlier mistakes.
    fn rank(&self, Explanation { version, puzzle, .. }: &Explanation) -> impl Ord + use<> {
        (
            puzzle.start().tower_peg() != Some(Peg::A),
            puzzle.goal().tower_peg() != Some(Peg::C),
            puzzle.disk_count() != self.judged_disks,
            version.mistakes().map(|mistake| mistake as u8).collect::<Vec<_>>(),
        )
    }

    fn refutation(&self, guess: &Explanation, moves: Range<usize>) -> Option<usize> {
        let output = Output::new(guess.version.recursion(), self.run.len);
        self.first_unlike(&guess.version, &output, guess.puzzle.disk_count(), guess.pegs, moves)
    }

    fn first_unlike(
        &self,
        version: &Version,
        output: &Output,
        disks: u8,
        pegs: Pegs,
        moves: Range<usize>,
    ) -> Option<usize> {
        // A 0 is either the mark of a base case that comes too late, or the program's name for disk 1.
        let counts_from_0 =
            self.run.list.disks_count_from_0 && !version.slips.contains(&Slip::BaseCase { is_early: false });
        output.first_unlike(disks, pegs, moves, &|index, Printed { disk, from, to }| {
            let listed = self.run.get(index);
            (listed.from, listed.to) == (from.0, to.0)
                && (listed.disk == UNNAMED || i32::from(listed.disk) == disk - i32::from(counts_from_0))
        })
    }
}
