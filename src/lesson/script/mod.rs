//! The steps of each lesson, and the kinds of question that they share.
//!
//! `progress` stores a seed and a mark for each task. So the order of the tasks, of their questions and of the throws
//! of the dice is a stored format: see docs/links.md.

mod calls;
mod counting;
mod recursion;

use super::Lesson;
use super::dice::Dice;
use super::stage::{Board, Film, Stage};
use super::task::{Choice, Kind, Picker, Question, Step, Task};
use super::words::{Facts, Screen, others};
use crate::pieces::{Labels, Peg};
use crate::recursion::Pegs;

pub(super) fn steps(lesson: Lesson, seed: u32, labels: Labels) -> Vec<Step> {
    let author = &mut Author { dice: Dice(seed.into()), labels };
    match lesson {
        Lesson::Recursion => recursion::steps(author),
        Lesson::Counting => counting::steps(author),
    }
}

struct Author {
    dice: Dice,
    labels: Labels,
}

impl Author {
    fn facts(&self, disks: u8, pegs: Pegs) -> Facts {
        Facts::of_tower(disks, pegs, self.labels)
    }

    /// The right option, and the wrong ones with their replies, in any order.
    fn buttons(&mut self, facts: &Facts, right: &str, wrong: &[(&str, &str)]) -> Kind {
        let choice = |label, objection: Option<&str>| Choice {
            label: facts.say(label),
            objection: objection.map(|objection| facts.say(objection)),
            film: Film::new(),
        };
        let choices = wrong.iter().map(|&(label, objection)| choice(label, Some(objection)));
        Kind::Pick(Picker::Buttons, self.dice.shuffled(choices.chain([choice(right, None)]).collect()))
    }
}

fn task(facts: &Facts, screen: &Screen, questions: Vec<Question>) -> Task {
    Task { tell: facts.say(screen.tell), questions, moral: facts.say(screen.moral), ..Task::default() }
}

/// `objection` gives the reply to a wrong peg, and `None` for a right one.
fn tap_a_peg(ask: String, stage: Stage, objection: impl Fn(Peg) -> Option<String>) -> Question {
    let choice = |peg| Choice { objection: objection(peg), ..Choice::default() };
    Question::new(ask, stage, Kind::Pick(Picker::Pegs, [Peg::A, Peg::B, Peg::C].map(choice).into()))
}

/// Where must the other disks be, when the largest goes from the source to the target?
fn where_are_the_others(facts: &Facts, ask: &str, disks: u8, pegs: Pegs, goal: Peg) -> Question {
    let [source, target, spare] = pegs;
    let stage = Board { goal, ..Board::with_block(disks, pegs) }.with_goal();
    let with_block_on = |peg| stage.film([(source, peg), (source, target)]);
    let mut choices = vec![Choice::default(); 3];
    choices[source.index()].objection = Some(facts.say(others::ON_SOURCE));
    choices[target.index()].objection = Some(facts.say(others::ON_TARGET));
    let mut blocked = with_block_on(target);
    blocked.extend(blocked[0].stage.film([(target, source)]));
    choices[target.index()].film = blocked;
    let film = with_block_on(spare);
    Question { film, ..Question::new(facts.say(ask), stage, Kind::Pick(Picker::PlaceForBlock, choices)) }
}
