//! What Write shows of a program's run, beside the board and the cards.

use serde::Serialize;
use tsify::Tsify;

use crate::error::Error;
use crate::execution::{Place, Trace};
use crate::program::{ProgramRun, Replay, Returned};
use crate::puzzle::Puzzle;
use crate::session::Session;

/// Where the session stands in the run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProgramMoment {
    pub step: usize,
    pub last_step: usize,
    /// Whether the run went on past the last step.
    pub is_partial: bool,
    /// How many lines of the output have been begun.
    pub printed: usize,
    pub is_print: bool,
    pub returned: Option<Returned>,
    /// Whether the board has stayed behind, at an illegal move.
    pub is_past_illegal_move: bool,
}

/// Puts the run on the session's board, at its start. A run with no moves is shown on `task`.
pub(crate) fn show(session: &mut Session, run: &ProgramRun, task: Puzzle) -> Result<Replay, Error> {
    let (replay, events) = Replay::new(run);
    session.adopt_trace(Trace { listing: None, events }, run.checked.puzzle().unwrap_or(task))?;
    Ok(replay)
}

pub(crate) fn go_to_step(session: &mut Session, replay: &Replay, step: usize) {
    let (made, step) = replay.place_of(step);
    session.go_to(Place { made: made as u128, step });
}

pub(crate) fn moment(session: &Session, run: &ProgramRun, replay: &Replay) -> ProgramMoment {
    let place = session.visible_run().map(|run| run.place).unwrap_or_default();
    let step = replay.step_at(place.made as usize, place.step);
    ProgramMoment {
        step,
        last_step: replay.last_step(),
        is_partial: replay.is_partial,
        printed: replay.printed_at(step),
        is_print: replay.is_print(step),
        returned: replay.returned_at(step, run),
        is_past_illegal_move: replay.illegal_step().is_some_and(|illegal| step > illegal),
    }
}
