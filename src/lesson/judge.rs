//! Judges one answer to one question, and says how the board plays it out. It changes nothing.

use super::formula::Formula;
use super::saved::Saved;
use super::stage::{Cue, Film, Stage};
use super::task::{Choice, Expected, Kind, Picker, Question, Typed};
use super::words;
use crate::pieces::{Labels, Peg};
use crate::puzzle::Position;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Answer<'a> {
    Drag(Peg, Peg),
    Pick(usize),
    Type(&'a str),
    /// The function in the attempt's builder has just been run.
    Run,
    /// The board has played the solver's moves to the goal.
    RaceWon,
}

pub(super) enum Verdict {
    Right,
    /// With its reply, unless Build gives one itself.
    Wrong(Option<String>),
    /// It is no answer, and costs no try.
    Remark(String),
    /// A drag on the way to an answer.
    Moved(Position),
}

pub(super) struct Judge<'a> {
    pub question: &'a Question,
    /// The question's stage, after the student's drags.
    pub stage: &'a Stage,
    pub saved: &'a Saved,
    pub labels: Labels,
}

impl Judge<'_> {
    /// `None` for an answer that does not suit the question.
    pub fn judge(&self, answer: Answer) -> Option<(Verdict, Film)> {
        let verdict = match (&self.question.kind, answer) {
            (_, Answer::Drag(from, to)) if self.question.takes_drags() => return self.drag(from, to),
            (Kind::Pick(picker, choices), Answer::Pick(index)) => {
                return Some(self.pick(*picker, choices.get(index)?, index));
            }
            (Kind::Pick(Picker::Pegs, _), Answer::Drag(..)) => Verdict::Remark(words::NO_DRAGS.into()),
            (Kind::Type(typed), Answer::Type(text)) => judge_typed(typed, text),
            (Kind::Build, Answer::Run) if self.saved.builder.current_run()?.0.passes() => Verdict::Right,
            (Kind::Build, Answer::Run) => Verdict::Wrong(None),
            (Kind::Race, Answer::RaceWon) => Verdict::Right,
            _ => return None,
        };
        Some((verdict, Film::new()))
    }

    fn drag(&self, from: Peg, to: Peg) -> Option<(Verdict, Film)> {
        let after = match self.stage.board()?.after_drag(from, to) {
            Ok(after) => after,
            Err(illegal) => return Some((Verdict::Remark(words::illegal(illegal, self.labels)), Film::new())),
        };
        let dropped = self.stage.with_board(after);
        let mut film = vec![dropped.shot(Cue::Drop)];
        let is_last = match &self.question.kind {
            Kind::Drags(drags) => {
                if let Some((_, objection)) = drags[self.saved.drags].wrong.iter().find(|(drag, _)| *drag == (from, to))
                {
                    film.push(dropped.shot(Cue::Linger));
                    film.extend(dropped.film([(to, from)]));
                    return Some((Verdict::Wrong(Some(format!("{objection} {}", words::TAKEN_BACK))), film));
                }
                self.saved.drags + 1 == drags.len()
            }
            Kind::Solve => after.is_solved(),
            _ => false,
        };
        film.extend(is_last.then(|| dropped.shot(Cue::Win)));
        Some((if is_last { Verdict::Right } else { Verdict::Moved(after.position) }, film))
    }

    fn pick(&self, picker: Picker, choice: &Choice, index: usize) -> (Verdict, Film) {
        let has_disks = self.stage.board().is_some_and(|board| board.position.tower_peg() == Peg::new(index));
        let (verdict, film) = match choice.objection.clone() {
            // This tap may be meant to lift the block.
            Some(objection) if has_disks && picker == Picker::PlaceForBlock => {
                return (Verdict::Remark(objection), Film::new());
            }
            None => (Verdict::Right, &self.question.film),
            objection => (Verdict::Wrong(objection), &choice.film),
        };
        (verdict, [self.stage.shot(Cue::Cut)].into_iter().chain(film.clone()).collect())
    }
}

fn judge_typed(Typed { expected, slips, help, .. }: &Typed, text: &str) -> Verdict {
    let formula = match Formula::read(text) {
        Ok(formula) => formula,
        Err(fault) => return Verdict::Remark(words::unreadable(fault, expected)),
    };
    let gives = |n, wanted: u64| formula.value(n) == Some(wanted as i64);
    let objection = match expected {
        Expected::Number(_) if formula.uses_n() => return Verdict::Remark(words::NEEDS_A_NUMBER.into()),
        &Expected::Number(number) if gives(0, number) => None,
        Expected::Number(_) => Some(slips.iter().find(|slip| gives(0, slip.0)).map_or(help, |slip| &slip.1).clone()),
        Expected::Formula(values) => {
            let failure = (1..).zip(values).find(|&(n, &value)| !gives(n, value));
            failure.map(|(n, &value)| format!("{} {help}", words::fails_at(n, formula.value(n), value)))
        }
    };
    if objection.is_some() { Verdict::Wrong(objection) } else { Verdict::Right }
}
