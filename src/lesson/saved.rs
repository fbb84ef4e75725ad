//! The part of an attempt that is stored.

use super::stage::Board;
use super::task::{Drag, Kind, Question, Task};
use crate::builder::Builder;
use crate::pieces::DiskSet;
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
    pub fn points(self) -> usize {
        match self {
            Self::FirstTry => 2,
            Self::LaterTry => 1,
            _ => 0,
        }
    }
}

/// The tasks themselves follow from the seed.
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

impl Saved {
    /// How many tasks are done. They are the first ones.
    pub fn done(&self) -> usize {
        self.marks.iter().take_while(|mark| mark.is_done()).count()
    }

    /// Whether a student could have got here, in a lesson with these tasks.
    pub(super) fn fits(&self, tasks: &[(usize, Task)]) -> bool {
        let done = self.done();
        let fits_open_task = match tasks.get(done) {
            Some((_, task)) => task.questions.get(self.answered).is_some_and(|question| self.fits_board_of(question)),
            None => self.answered == 0 && self.position.is_none(),
        };
        self.at <= done && self.marks.len() <= tasks.len().min(done + 1) && fits_open_task
    }

    fn fits_board_of(&self, question: &Question) -> bool {
        let Some(position) = self.position else { return self.drags == 0 };
        let Some(start) = question.stage.board().filter(|_| question.takes_drags()) else { return false };
        if let Kind::Drags(wanted) = &question.kind {
            let make = |board: Board, &Drag { right: (from, to), .. }: &Drag| board.after_drag(from, to);
            let reached = wanted.iter().take(self.drags).try_fold(start, make);
            return self.drags < wanted.len() && reached.is_ok_and(|board| board.position == position);
        }
        let has_same_size = position.peg_count() == 3 && position.disk_count() == start.position.disk_count();
        has_same_size && position.peg_holding(DiskSet::first(start.block)).is_some()
    }
}
