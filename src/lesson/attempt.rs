//! One student's way through one lesson: where they are, what each task has earned, and the reply to their last answer.

use serde::Serialize;
use tsify::Tsify;

use super::judge::{Answer, Judge, Verdict};
use super::saved::{Mark, Saved};
use super::stage::{Board, Cue, Film, Stage};
use super::task::{Kind, Question, Task};
use super::{Lesson, script};
use crate::pieces::{Labels, Peg};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", content = "text", rename_all = "lowercase")]
pub(crate) enum Reply {
    /// There is another question to come.
    Right,
    Wrong(String),
    /// It costs no try.
    Remark(String),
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
        self.saved.fits(&self.tasks)
    }

    // Where the student is.

    pub fn is_finished(&self) -> bool {
        self.saved.done() == self.tasks.len()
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

    // What the student does. Where that is played out on the board, the film is returned.

    pub fn next(&mut self) {
        self.go_to(self.saved.at + usize::from(self.mark().is_done()));
    }

    pub fn back(&mut self) {
        self.go_to(self.saved.at.saturating_sub(1));
    }

    /// Puts the disks back where the question had them. It costs no try.
    pub fn reset_board(&mut self) {
        if self.takes_drags() {
            (self.saved.drags, self.saved.position) = (0, None);
        }
        self.go_to(self.saved.at);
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
        let (Some(task), Some(question)) = (self.task(), self.question()) else { return Film::new() };
        let (is_guess, stage) = (task.is_guess, self.stage());
        let judge = Judge { question, stage: &stage, saved: &self.saved, labels: self.labels };
        let Some((verdict, mut film)) = judge.judge(answer) else { return Film::new() };
        self.reply = None;
        match verdict {
            Verdict::Right => film.extend(self.move_on()),
            Verdict::Wrong(objection) => {
                if !is_guess {
                    self.set_mark(Mark::Missed);
                }
                if let Answer::Pick(index) = answer {
                    self.tried.push(index);
                }
                self.reply = objection.map(Reply::Wrong);
            }
            Verdict::Remark(remark) => self.reply = Some(Reply::Remark(remark)),
            Verdict::Moved(position) => {
                (self.saved.drags, self.saved.position) = (self.saved.drags.saturating_add(1), Some(position));
            }
        }
        film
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

    fn go_to(&mut self, at: usize) {
        (self.saved.at, self.reply, self.tried) = (at, None, Vec::new());
    }
}
