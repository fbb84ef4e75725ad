//! The tasks about a run of the function. Their places and answers are read off the run itself.

use super::{Author, tap_a_peg, task};
use crate::builder::{Program, Step};
use crate::lesson::stage::{Cue, RunAt};
use crate::lesson::task::{Choice, Kind, Picker, Question, Task};
use crate::lesson::words::recursion::{broken, own_values, waiting};
use crate::lesson::words::{Facts, Prediction};
use crate::pieces::Disk;
use crate::recursion::{Pegs, Role, Statement};

/// A call under way: its n and its pegs.
type Call = (u8, Pegs);

/// A run after some steps.
#[derive(Clone)]
struct Moment {
    steps: usize,
    /// Outermost first.
    stack: Vec<Call>,
    /// The call that the latest step ended, if it ended one.
    returned: Option<Call>,
    latest: Step,
    /// The two steps that follow.
    next: [Step; 2],
}

impl Moment {
    /// That of the innermost call.
    fn n(&self) -> Option<u8> {
        self.stack.last().map(|&(n, _)| n)
    }
}

fn moments(run: &RunAt) -> Vec<Moment> {
    let mut stack = Vec::new();
    let moment = |(index, steps): (usize, &[Step])| {
        let mut returned = None;
        match steps[0] {
            Step::Call { n, pegs, .. } => stack.push((n as u8, pegs)),
            Step::Return => returned = stack.pop(),
            Step::Move { .. } => {}
        }
        Moment { steps: index + 1, stack: stack.clone(), returned, latest: steps[0], next: [steps[1], steps[2]] }
    };
    run.all_steps().windows(3).enumerate().map(moment).collect()
}

/// Any one moment of the run at which `suits` holds of the innermost call's n and the moment.
fn choose(author: &mut Author, run: &RunAt, suits: impl Fn(u8, &Moment) -> bool) -> Moment {
    let mut moments = moments(run);
    moments.retain(|moment| moment.n().is_some_and(|n| suits(n, moment)));
    moments.swap_remove(author.dice.below(moments.len()))
}

fn predict(author: &mut Author, facts: &Facts, words: &Prediction, run: &RunAt, steps: usize) -> Question {
    Question::new(facts.say(words.ask), run.after(steps), author.buttons(facts, words.right, &words.wrong))
}

/// After a call, at the base case, and at the end of a call.
pub(super) fn what_runs_next(author: &mut Author) -> Vec<Task> {
    let run = RunAt::start(Program::textbook(), 3, author.dice.pegs());
    let returns_to_a_move = |moment: &Moment| matches!(moment.next, [Step::Return, Step::Move { .. }]);
    let call = choose(author, &run, |n, moment| n == 2 && matches!(moment.latest, Step::Call { .. }));
    // The three questions follow one story, so each is at the first such moment after the call.
    let about_to_return = |wanted: u8| {
        let mut later = moments(&run).into_iter().skip(call.steps);
        later.find(|moment| moment.n() == Some(wanted) && returns_to_a_move(moment)).unwrap_or(call.clone())
    };
    [
        (&waiting::AFTER_A_CALL, call.clone(), 1),
        (&waiting::AT_THE_BASE_CASE, about_to_return(0), 2),
        (&waiting::AT_THE_END, about_to_return(1), 2),
    ]
    .map(|(words, Moment { steps, stack, .. }, steps_shown)| {
        let [(caller, _), (n, _)] = [stack[stack.len() - 2], stack[stack.len() - 1]];
        let facts = author.facts(run.disks, run.pegs).with("inner", n).with("below", i32::from(n) - 1);
        let facts = facts
            .with("caller", caller)
            .with_disk("caller's disk", Disk(caller))
            .with_disk("inner disk", Disk(n.max(1)));
        let film = run.film(steps, steps + steps_shown);
        task(&facts, &words.screen, vec![Question { film, ..predict(author, &facts, words, &run, steps) }])
    })
    .into()
}

/// A call has returned, and its caller's values are hidden. They follow from the line at which the next one out waits.
pub(super) fn own_values(author: &mut Author) -> Task {
    let run = RunAt::start(Program::textbook(), 3, author.dice.pegs());
    let goes_on = |n, moment: &Moment| n >= 2 && moment.stack.len() == 2 && matches!(moment.next[0], Step::Move { .. });
    let Moment { steps, stack, returned, .. } = choose(author, &run, goes_on);
    let ((_, outer), (n, pegs), ended) = (stack[0], stack[1], returned.unwrap_or(stack[1]));
    let facts = author.facts(n, pegs).with("ended", ended.0);
    let hiding = |hidden_values: usize| {
        let stage = RunAt { hidden_values, ..run.clone() }.after(steps);
        stage.with_roles(pegs, 3usize.saturating_sub(hidden_values))
    };
    let size = |size: u8| {
        let objection = if size < n { own_values::N_OF_ENDED } else { own_values::N_OF_OUTER };
        Choice {
            label: format!("n = {size}"),
            objection: (size != n).then(|| facts.say(objection)),
            ..Choice::default()
        }
    };
    let sizes = Kind::Pick(Picker::Buttons, (n - 1..=n + 1).map(size).collect());
    let peg = |role: Role| {
        let index = role as usize;
        let passed = Role::ALL.into_iter().find(|&passed| outer[passed as usize] == pegs[index]).unwrap_or(role);
        let facts = facts
            .clone()
            .with("role", role.name())
            .with("passed", passed.name())
            .with("place", own_values::PLACES[index]);
        let objection = |peg| if peg == ended.1[index] { own_values::PEG_OF_ENDED } else { own_values::OTHER_PEG };
        tap_a_peg(facts.say(own_values::ASK_PEG), hiding(3 - index), |peg| {
            (peg != pegs[index]).then(|| facts.say(objection(peg)))
        })
    };
    let mut film = vec![run.after(steps).shot(Cue::Linger)];
    film.extend(run.film(steps, steps + 1));
    let questions = vec![
        Question::new(facts.say(own_values::ASK_N), hiding(4), sizes),
        peg(Role::Source),
        Question { film, ..peg(Role::Target) },
    ];
    task(&facts, &own_values::SCREEN, questions)
}

pub(super) fn broken(author: &mut Author) -> Vec<Task> {
    let endless = Program { base: None, ..Program::textbook() };
    let mut unswapped = Program::textbook();
    if let Statement::Call(call) = &mut unswapped.body[0] {
        call.pegs = Role::ALL;
    }
    [(&broken::NO_BASE_CASE, endless, 2), (&broken::UNSWAPPED, unswapped, author.dice.one_of(&[2, 3]))]
        .map(|(words, program, disks)| {
            let run = RunAt::start(program, disks, author.dice.pegs_from_a());
            let facts = author.facts(disks, run.pegs).with_disk("first", Disk(1)).with_disk("second", Disk(2));
            task(
                &facts,
                &words.screen,
                vec![Question { film: run.film_to_end(), ..predict(author, &facts, words, &run, 0) }],
            )
        })
        .into()
}
