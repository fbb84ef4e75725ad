//! Settles which peg each label means, once all the labels are known.

use super::account::PegNames;
use super::fields::{Addressing, turns_right};
use super::list::{List, Listed, NO_PEG, UNNAMED};
use super::token::{Kind, Token};
use super::words::name;
use crate::pieces::{MAX_PEGS, MIN_PEGS, Peg};
use crate::puzzle::{Arrangement, PuzzleOptions};

/// Letters that name a row of pegs from left to right.
const ROWS: [&str; 10] = ["abcdefgh", "lmr", "lcr", "xyz", "wxyz", "pqrs", "ijk", "АВС", "АБВ", "甲乙丙"];
/// Initials of words for the source and the target, the surest first.
const SOURCE_INITIALS: &str = "sofqi";
const TARGET_INITIALS: &str = "dzegt";

/// Turns the labels of each move into pegs.
pub(super) struct Naming {
    addressing: Addressing,
    /// For each label its peg, or how many pegs to the right it leads.
    meanings: Vec<u8>,
    /// Where each disk lies, for lists that name no source.
    homes: [u8; 256],
    pegs: u8,
}

impl Naming {
    /// Also settles the list's number of pegs, and tells what the labels mean.
    pub fn new(list: &mut List, addressing: Addressing, options: &PuzzleOptions, text: &str) -> (Self, PegNames) {
        let labels = &list.labels;
        let mut in_row = if addressing == Addressing::Direction { Some(Vec::new()) } else { places_in_row(labels) };
        // A shortest solution on more pegs uses four of them as soon as it has more than three moves.
        if let Some(places) = &mut in_row
            && list.moves.len() > 3
            && labels.iter().all(|label| label.kind == Kind::Letter)
            && (options.given_pegs(), options.goal.is_none()) == (None, true)
            && tower_peg(options.start).is_none_or(|start| start.0 < MIN_PEGS && places.contains(&start.0))
        {
            close_gaps(places);
        }
        let needed = match &in_row {
            Some(places) => places.iter().filter(|&&place| place < MAX_PEGS).max().map_or(0, |last| last + 1),
            None => labels.len().min(MAX_PEGS.into()) as u8,
        };
        let pegs = options.pegs_for(needed);
        let start = tower_peg(options.start).unwrap_or(Peg::A);
        let goal = tower_peg(options.goal).filter(|&goal| goal != start).unwrap_or(start.usual_goal(pegs));
        let mut is_guessed_from_ends = false;
        let meanings: Vec<u8> = match in_row {
            _ if addressing == Addressing::Direction => {
                labels.iter().map(|label| if turns_right(label.value) == Some(false) { pegs - 1 } else { 1 }).collect()
            }
            Some(places) => places,
            None => {
                let (mut source, mut target) =
                    (in_role(labels, name::SOURCE, SOURCE_INITIALS), in_role(labels, name::TARGET, TARGET_INITIALS));
                if source.is_some() && target.is_some() {
                    list.roles = Some((start, goal));
                } else {
                    is_guessed_from_ends = true;
                    let is_free = |label: u8, taken: Option<usize>| {
                        let is_spare = |token: &Token| (token.kind, token.value & 0xff) == (Kind::Name, name::SPARE);
                        Some(label.into()) != taken && labels.get(usize::from(label)).is_some_and(|own| !is_spare(own))
                    };
                    let first = list.moves.first().map(|first| first.from);
                    source = source.or(first.filter(|&from| is_free(from, target)).map(usize::from));
                    let last = list.moves.last().map(|last| last.to);
                    target = target.or(last.filter(|&to| is_free(to, source)).map(usize::from));
                    // A list that starts or ends on its spare leaves that role to another name.
                    let unused = |taken| (0..labels.len()).find(|&label| is_free(label as u8, taken));
                    if labels.len() >= pegs.into() {
                        source = source.or(unused(target));
                        target = target.or(unused(source));
                    }
                }
                let mut spares = (0..MAX_PEGS).filter(|&peg| peg != start.0 && peg != goal.0);
                let peg_of = |index| match Some(index) {
                    label if label == source => start.0,
                    label if label == target => goal.0,
                    _ => spares.next().unwrap_or(NO_PEG),
                };
                (0..labels.len()).map(peg_of).collect()
            }
        };
        let renamed = (0..pegs).filter_map(|peg| {
            let label = &labels[meanings.iter().position(|&meaning| meaning == peg)?];
            (label.value != u32::from(b'a' + peg)).then(|| (label.text(text).into(), Peg(peg)))
        });
        let names = match addressing {
            Addressing::Direction => PegNames::Directions,
            _ => PegNames::Names { renamed: renamed.collect(), is_guessed_from_ends },
        };
        list.pegs = pegs;
        let mut homes = [start.0; 256];
        if let Some(Arrangement::Position(position)) = options.start {
            for peg in position.pegs() {
                position.stack(peg).bottom_to_top().for_each(|disk| homes[usize::from(disk.0)] = peg.0);
            }
        }
        (Self { addressing, meanings, homes, pegs }, names)
    }

    pub fn apply(&mut self, listed: &mut Listed, disk: Option<u8>) {
        let meaning = |label: u8| self.meanings.get(usize::from(label)).copied().unwrap_or(NO_PEG);
        listed.to = meaning(listed.to);
        if listed.from != UNNAMED {
            listed.from = meaning(listed.from);
            return;
        }
        let home = &mut self.homes[usize::from(disk.unwrap_or(0))];
        if self.addressing == Addressing::Direction {
            listed.to = home.wrapping_add(listed.to) % self.pegs;
        }
        listed.from = std::mem::replace(home, listed.to);
    }
}

fn tower_peg(arrangement: Option<Arrangement>) -> Option<Peg> {
    arrangement?.tower_peg()
}

/// The place of each label in the row of pegs, if the labels are of a kind that has an order.
fn places_in_row(labels: &[Token]) -> Option<Vec<u8>> {
    let has = |kind, value: u32| labels.iter().any(|label| label.kind == kind && label.value == value);
    let place_in = |row: &str, label: &Token| row.chars().position(|c| u32::from(c) == label.value);
    // One stray letter among A, B and C is a peg that does not exist.
    let row = ROWS.into_iter().find(|row| labels.iter().all(|label| place_in(row, label).is_some())).or_else(|| {
        let usual = ['a', 'b', 'c'].iter().filter(|&&letter| has(Kind::Letter, letter.into())).count();
        (usual > 1).then_some(ROWS[0])
    });
    let first_number = u32::from(!has(Kind::Number, 0));
    let mut places = Vec::new();
    for label in labels {
        places.push(match (label.kind, label.value) {
            (Kind::Number, number) => (number - first_number).min(NO_PEG.into()) as u8,
            (Kind::Name, place @ (name::LEFT | name::MIDDLE | name::RIGHT)) => place as u8,
            (Kind::Name, place @ (name::FIRST | name::SECOND | name::THIRD)) => (place - name::FIRST) as u8,
            (Kind::Letter, _) => place_in(row?, label).map_or(NO_PEG, |place| place as u8),
            _ => return None,
        });
    }
    Some(places)
}

/// Makes three pegs of exactly three letters, such as A, B and D. A, B and C keep their places.
fn close_gaps(places: &mut [u8]) {
    if places.len() != usize::from(MIN_PEGS) || places.contains(&NO_PEG) {
        return;
    }
    for late in MIN_PEGS..MAX_PEGS {
        let free = (0..MIN_PEGS).find(|peg| !places.contains(peg));
        if let (Some(place), Some(free)) = (places.iter_mut().find(|place| **place == late), free) {
            *place = free;
        }
    }
}

fn in_role(labels: &[Token], role: u32, initials: &str) -> Option<usize> {
    let find = |kind, value| labels.iter().position(|label| label.kind == kind && label.value == value);
    find(Kind::Name, role).or_else(|| initials.bytes().find_map(|initial| find(Kind::Letter, initial.into())))
}
