//! One student's way through one lesson: where they are, what each task has earned, and the reply to their last answer.

use serde::Serialize;
use tsify::Tsify;

use super::formula::Formula;
use super::stage::{Board, Cue, Film, Stage};
use super::task::{Choice, Drag, Expected, Kind, Picker, Question, Task, Typed};
use super::{Lesson, script, words};
use crate::builder::Builder;
use crate::pieces::{DiskSet, Labels, Peg};
use crate::puzzle::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Open,
    /// Still open, after a wrong answer.
    Missed,
    FirstTry,
    LaterTry,
    Shown,
}

impl Mark {
    pub fn is_done(self) -> bool {
        !matches!(self, Self::Open | Self::Missed)
    }

    /// In halves of a task.
    fn points(self) -> usize {
        match self {
            Self::FirstTry => 2,
            Self::LaterTry => 1,
            _ => 0,
        }
    }
}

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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(crate) enum Reply {
    /// There is another question to come.
    Right,
    Wrong(String),
    /// It costs no try.
    Remark(String),
}

/// All of an attempt that is stored. The tasks follow from the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Saved {
    pub seed: u32,
    /// The task in view. One past the last is the page with the score.
    pub at: usize,
    /// For the first tasks. The rest are open.
    pub marks: Vec<Mark>,
    /// These three are about the first task that is not done.
    pub answered: usize,
    pub drags: usize,
    pub position: Option<Position>,
    pub builder: Builder,
}

enum Verdict {
    Right,
    Wrong(String),
    Remark(String),
    /// A step on the way, or an answer of the wrong kind.
    Undecided,
}

pub(crate) struct Attempt {
    pub lesson: Lesson,
    /// Each with the index of its step.
    pub tasks: Vec<(usize, Task)>,
    pub step_titles: Vec<&'static str>,
    pub saved: Saved,
    pub reply: Option<Reply>,
    /// The choices of this question that were wrong.
    pub tried: Vec<usize>,
    labels: Labels,
}

impl Attempt {
    pub fn new(lesson: Lesson, saved: Saved, labels: Labels) -> Self {
        let steps = script::steps(lesson, saved.seed, labels);
        let step_titles = steps.iter().map(|step| step.title).collect();
        let tasks = steps
            .into_iter()
            .enumerate()
            .flat_map(|(index, step)| step.tasks.into_iter().map(move |task| (index, task)));
        Self { lesson, tasks: tasks.collect(), step_titles, saved, reply: None, tried: Vec::new(), labels }
    }

    /// Whether a student could have got to what was saved. No other method may be called if not.
    pub fn is_possible(&self) -> bool {
        let Saved { at, ref marks, answered, drags, position, .. } = self.saved;
        let done = self.done();
        let has_work = |question: &Question| match (&question.kind, question.stage.board(), position) {
            (_, _, None) => drags == 0,
            (Kind::Drags(wanted), Some(start), Some(position)) => {
                let made = wanted
                    .iter()
                    .take(drags)
                    .try_fold(start, |board, drag| board.after_drag(drag.right.0, drag.right.1));
                drags < wanted.len() && made.is_ok_and(|board| board.position == position)
            }
            (_, Some(start), Some(position)) if question.takes_drags() => {
                let has_same_size = position.peg_count() == 3 && position.disk_count() == start.position.disk_count();
                has_same_size && position.peg_holding(DiskSet::first(start.block)).is_some()
            }
            _ => false,
        };
        let is_work_possible = match self.tasks.get(done) {
            Some((_, task)) => task.questions.get(answered).is_some_and(has_work),
            None => answered == 0 && position.is_none(),
        };
        at <= done && marks.len() <= self.tasks.len().min(done + 1) && is_work_possible
    }

    // Where the student is.

    /// How many tasks are done. They are the first ones.
    pub fn done(&self) -> usize {
        self.saved.marks.iter().take_while(|mark| mark.is_done()).count()
    }

    pub fn is_finished(&self) -> bool {
        self.done() == self.tasks.len()
    }

    /// From 0 to 100. A task that is not done yet counts as 0.
    pub fn score(&self) -> u8 {
        let points: usize = self.saved.marks.iter().map(|mark| mark.points()).sum();
        ((100 * points + self.tasks.len()) / (2 * self.tasks.len())) as u8
    }

    pub fn mark(&self) -> Mark {
        self.saved.marks.get(self.saved.at).copied().unwrap_or(Mark::Open)
    }

    /// `None` on the page with the score.
    pub fn task(&self) -> Option<&Task> {
        self.tasks.get(self.saved.at).map(|(_, task)| task)
    }

    /// How many questions of the task in view are answered.
    pub fn answered(&self) -> usize {
        self.task().filter(|_| self.mark().is_done()).map_or(self.saved.answered, |task| task.questions.len())
    }

    /// The question that is waiting for an answer.
    pub fn question(&self) -> Option<&Question> {
        self.task()?.questions.get(self.answered())
    }

    /// The kind of the task's last question. Build and the race stay in use after they are done.
    pub fn last_kind(&self) -> Option<&Kind> {
        Some(&self.task()?.questions.last()?.kind)
    }

    pub fn stage(&self) -> Stage {
        match (self.question(), self.task().and_then(|task| task.questions.last())) {
            (Some(Question { stage, .. }), _) => match stage.board().zip(self.saved.position) {
                Some((board, position)) => stage.with_board(Board { position, ..board }),
                None => stage.clone(),
            },
            (None, Some(last)) => last.closing_stage().clone(),
            (None, None) => Board::tower(5, [Peg::C, Peg::C, Peg::B]).unlabelled(),
        }
    }

    /// Whether the student moves the disks.
    pub fn takes_drags(&self) -> bool {
        self.question().is_some_and(Question::takes_drags)
    }

    // What the student does. Each returns what the board should show of it.

    pub fn next(&mut self) -> Film {
        self.go_to(self.saved.at + usize::from(self.mark().is_done()))
    }

    pub fn back(&mut self) -> Film {
        self.go_to(self.saved.at.saturating_sub(1))
    }

    /// Puts the disks back where the question had them. It costs no try.
    pub fn reset_board(&mut self) -> Film {
        if self.takes_drags() {
            (self.saved.drags, self.saved.position) = (0, None);
        }
        self.go_to(self.saved.at)
    }

    /// Gives all that is left of the task.
    pub fn show_me(&mut self) -> Film {
        let (Some(task), Some(question), stage) = (self.task(), self.question(), self.stage()) else {
            return Film::new();
        };
        let mut film = vec![stage.shot(Cue::Cut)];
        film.extend(match (&question.kind, stage.board()) {
            (Kind::Solve, Some(board)) => stage.film(board.solution()),
            (Kind::Drags(_), _) => question.film[self.saved.drags..].to_vec(),
            _ => question.film.clone(),
        });
        for later in &task.questions[self.answered() + 1..] {
            film.extend([later.stage.shot(Cue::Cut)].into_iter().chain(later.film.clone()));
        }
        if matches!(question.kind, Kind::Build) {
            // What was said of the student's own function would now stand beside a board that runs another.
            self.saved.builder = self.saved.builder.draft.clone().into();
        }
        self.set_mark(Mark::Shown);
        film
    }

    /// An empty film means that the board stays as it is.
    pub fn answer(&mut self, answer: Answer) -> Film {
        let Some(question) = self.question().cloned() else { return Film::new() };
        let (verdict, mut film) = match (&question.kind, answer) {
            (_, Answer::Drag(from, to)) if self.takes_drags() => self.drag(&question.kind, from, to),
            (Kind::Pick(Picker::Pegs, _), Answer::Drag(..)) => (Verdict::Remark(words::NO_DRAGS.into()), Film::new()),
            (Kind::Pick(_, choices), Answer::Pick(index)) if index < choices.len() => {
                self.pick(&question, &choices[index], index)
            }
            (Kind::Type(typed), Answer::Type(text)) => (judge_typed(typed, text), Film::new()),
            (Kind::Build, Answer::Run) => (self.judge_run(), Film::new()),
            (Kind::Race, Answer::RaceWon) => (Verdict::Right, Film::new()),
            _ => return Film::new(),
        };
        self.reply = None;
        match verdict {
            Verdict::Right => film.extend(self.move_on()),
            Verdict::Wrong(objection) => {
                if self.task().is_some_and(|task| !task.is_guess) {
                    self.set_mark(Mark::Missed);
                }
                self.reply = Some(Reply::Wrong(objection));
            }
            Verdict::Remark(remark) => self.reply = Some(Reply::Remark(remark)),
            Verdict::Undecided => {}
        }
        film
    }

    fn drag(&mut self, kind: &Kind, from: Peg, to: Peg) -> (Verdict, Film) {
        let stage = self.stage();
        let Some(before) = stage.board() else { return (Verdict::Undecided, Film::new()) };
        let after = match before.after_drag(from, to) {
            Ok(after) => after,
            Err(illegal) => return (Verdict::Remark(words::illegal(illegal, self.labels)), Film::new()),
        };
        let dropped = stage.with_board(after);
        let mut film = vec![dropped.shot(Cue::Drop { to })];
        let is_last = match kind {
            Kind::Drags(drags) => {
                let Drag { wrong, .. } = &drags[self.saved.drags];
                if let Some((_, objection)) = wrong.iter().find(|(drag, _)| *drag == (from, to)) {
                    film.push(dropped.shot(Cue::Linger));
                    film.extend(dropped.film([(to, from)]));
                    return (Verdict::Wrong(objection.clone()), film);
                }
                self.saved.drags + 1 == drags.len()
            }
            Kind::Solve => after.is_solved(),
            _ => false,
        };
        (self.saved.drags, self.saved.position) = (self.saved.drags.saturating_add(1), Some(after.position));
        film.extend(is_last.then(|| dropped.shot(Cue::Win)));
        (if is_last { Verdict::Right } else { Verdict::Undecided }, film)
    }

    fn pick(&mut self, question: &Question, choice: &Choice, index: usize) -> (Verdict, Film) {
        let has_disks = question.stage.board().is_some_and(|board| board.position.tower_peg() == Peg::new(index));
        let (verdict, film) = match &choice.objection {
            // This tap may be meant to lift the block.
            Some(objection) if has_disks && matches!(question.kind, Kind::Pick(Picker::PlaceForBlock, _)) => {
                return (Verdict::Remark(objection.clone()), Film::new());
            }
            None => (Verdict::Right, &question.film),
            Some(objection) => (Verdict::Wrong(objection.clone()), &choice.film),
        };
        self.tried.push(index);
        (verdict, [question.stage.shot(Cue::Cut)].into_iter().chain(film.clone()).collect())
    }

    /// Build words the result itself.
    fn judge_run(&mut self) -> Verdict {
        match self.saved.builder.current_run().map(|(trial, _)| trial.passes()) {
            Some(true) => return Verdict::Right,
            Some(false) => self.set_mark(Mark::Missed),
            None => {}
        }
        Verdict::Undecided
    }

    /// After a right answer.
    fn move_on(&mut self) -> Film {
        if self.task().is_some_and(|task| self.saved.answered + 1 == task.questions.len()) {
            self.set_mark(if self.mark() == Mark::Missed { Mark::LaterTry } else { Mark::FirstTry });
            return Film::new();
        }
        self.start_question(self.saved.answered + 1);
        self.reply = Some(Reply::Right);
        vec![self.stage().shot(Cue::Cut)]
    }

    fn set_mark(&mut self, mark: Mark) {
        self.saved.marks.truncate(self.saved.at);
        self.saved.marks.push(mark);
        if mark.is_done() {
            self.start_question(0);
        }
    }

    fn start_question(&mut self, answered: usize) {
        (self.saved.answered, self.saved.drags, self.saved.position) = (answered, 0, None);
        (self.reply, self.tried) = (None, Vec::new());
    }

    fn go_to(&mut self, at: usize) -> Film {
        (self.saved.at, self.reply, self.tried) = (at, None, Vec::new());
        vec![self.stage().shot(Cue::Cut)]
    }
}

fn judge_typed(Typed { expected, slips, help, .. }: &Typed, text: &str) -> Verdict {
    let formula = match Formula::read(text) {
        Ok(formula) => formula,
        Err(fault) => return Verdict::Remark(words::unreadable(fault, expected)),
    };
    let gives = |n, wanted: u64| formula.value(n) == Some(wanted as i64);
    match expected {
        Expected::Number(_) if formula.uses_n() => Verdict::Remark(words::NEEDS_A_NUMBER.into()),
        &Expected::Number(number) if gives(0, number) => Verdict::Right,
        Expected::Number(_) => {
            Verdict::Wrong(slips.iter().find(|slip| gives(0, slip.0)).map_or(help, |slip| &slip.1).clone())
        }
        Expected::Formula(values) => match (1..).zip(values).find(|&(n, &value)| !gives(n, value)) {
            Some((n, &value)) => Verdict::Wrong(format!("{} {help}", words::fails_at(n, formula.value(n), value))),
            None => Verdict::Right,
        },
    }
}
