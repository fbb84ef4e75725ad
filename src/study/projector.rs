//! Puts the shots of a film on a session's board, one at a time. The page says when.

use std::collections::VecDeque;

use crate::lesson::{Board, Cue, Film, RunAt, Shot, Showing, Stage};
use crate::pieces::{DiskSet, Labels};
use crate::session::Session;

#[derive(Default)]
pub(super) struct Projector {
    shots: VecDeque<Shot>,
    pub shown: Option<Stage>,
    /// The run whose recording the session has, at its start. A long one is slow to record again for each shot.
    recorded: Option<(RunAt, Labels)>,
}

impl Projector {
    /// It takes the place of any film that is under way.
    pub fn play(&mut self, film: Film) {
        self.shots = film.into();
    }

    pub fn next_shot(&mut self, session: &mut Session, labels: Labels) -> Option<Cue> {
        let Shot { stage, cue } = self.shots.pop_front()?;
        match &stage.showing {
            Showing::Board(board) => {
                session.stage(board.puzzle(), DiskSet::first(board.block));
                self.recorded = None;
            }
            Showing::Run(run) => {
                self.record(run, session, labels);
                session.go_to(run.place());
            }
        }
        self.shown = Some(stage);
        Some(cue)
    }

    fn record(&mut self, run: &RunAt, session: &mut Session, labels: Labels) {
        let wanted = Some((RunAt::start(run.program.clone(), run.disks, run.pegs), labels));
        if self.recorded != wanted {
            let puzzle = Board::tower(run.disks, run.pegs).puzzle();
            session.stage(puzzle, DiskSet::EMPTY);
            let outcome = session.adopt_trace(run.program.trace(run.disks, run.pegs, labels), puzzle);
            self.recorded = wanted.filter(|_| outcome.is_ok());
        }
    }
}
