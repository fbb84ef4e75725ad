//! Where each button of a debugger leads, in any execution.

use std::rc::Rc;

use serde::Serialize;
use strum::{VariantArray, VariantNames};
use tsify::Tsify;

use super::{Event, Execution, Frame, Moment, Place, Step};
use crate::pieces::{Move, Peg};

/// How far one step goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, VariantNames, Tsify)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub(crate) enum Stride {
    Back,
    Into,
    Over,
    Out,
}

/// What the board should be seen to do on a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Carried {
    pub disks: u8,
    pub from: Peg,
    pub to: Peg,
    /// Whether it stands for a whole call, and not for a single move.
    pub is_tower: bool,
}

impl Carried {
    pub fn single(step: Move) -> Self {
        Self { disks: 1, from: step.from, to: step.to, is_tower: false }
    }

    fn whole_call(frame: &Frame) -> Option<Self> {
        let task = frame.task.as_ref().filter(|task| task.disks > 0)?;
        Some(Self { disks: task.disks, from: task.from, to: task.to, is_tower: true })
    }
}

/// Where a step forward leads.
pub(crate) struct Landing {
    pub place: Place,
    pub carried: Option<Carried>,
}

/// An execution, and the place that it has reached.
pub(crate) struct Run {
    pub execution: Rc<dyn Execution>,
    pub place: Place,
}

impl Run {
    pub fn moment(&self) -> Moment {
        self.execution.moment(self.place)
    }

    pub fn event(&self) -> Event {
        self.step_at(self.place).event
    }

    /// The last place before the next move, or the end of the run.
    pub fn last_place_before_move(&self) -> Place {
        Place { step: self.execution.steps_from(self.place.made).len() - 1, ..self.place }
    }

    pub fn next_move(&self) -> Option<Move> {
        match self.step_at(self.place_of_next_move()?).event {
            Event::Move(step) => Some(step),
            _ => None,
        }
    }

    /// `None` at the end of the run.
    pub fn next_place(&self) -> Option<Place> {
        if self.place == self.last_place_before_move() {
            return self.place_of_next_move();
        }
        Some(Place { step: self.place.step + 1, ..self.place })
    }

    pub fn step_into(&self) -> Option<Landing> {
        let place = self.next_place()?;
        let carried =
            if let Event::Move(step) = self.step_at(place).event { Some(Carried::single(step)) } else { None };
        Some(Landing { place, carried })
    }

    /// As a step into, but a call that it meets runs to its end.
    pub fn step_over(&self) -> Option<Landing> {
        let next = self.step_into()?;
        if self.step_at(next.place).event == Event::Call { self.finish_call(next.place) } else { Some(next) }
    }

    /// Runs the innermost call to its end.
    pub fn step_out(&self) -> Option<Landing> {
        self.finish_call(self.place)
    }

    /// Where the call at `depth` begins whose first move follows `first_move` others.
    pub fn start_of_call(&self, first_move: u128, depth: usize) -> Option<Place> {
        if first_move >= self.execution.move_count() {
            return None;
        }
        // It is the call at that depth that is still under way when the move is made.
        let steps = self.execution.steps_from(first_move);
        let outside = steps.iter().rposition(|step| step.depth <= depth)?;
        (outside + 1 < steps.len()).then_some(Place { made: first_move, step: outside + 1 })
    }

    /// The step that is in the same call as `other`, a run of the same plan that stands at the same move.
    ///
    /// Only a listing that stops at no disks has calls that make no move, so those are passed over.
    pub fn step_matching(&self, other: &Run) -> usize {
        let last = self.last_place_before_move().step;
        if last == other.last_place_before_move().step {
            return other.place.step;
        }
        let call_at = |run: &Run, step| {
            let frames = run.execution.moment(Place { step, ..run.place }).frames;
            frames.iter().rfind(|frame| !frame.moves.is_empty()).map(|frame| (frame.depth, frame.moves.start))
        };
        let call = call_at(other, other.place.step);
        (0..last).find(|&step| call_at(self, step) == call).unwrap_or(last)
    }

    fn finish_call(&self, from: Place) -> Option<Landing> {
        let frame = self.execution.moment(from).frames.pop()?;
        let made = frame.moves.end;
        let steps = self.execution.steps_from(made);
        let passed = if made == from.made { from.step } else { 0 };
        // A call that never returns runs to the end.
        let step = (passed..steps.len()).find(|&step| steps[step].depth <= frame.depth).unwrap_or(steps.len() - 1);
        let carried = Carried::whole_call(&frame).filter(|_| frame.moves.start == from.made);
        Some(Landing { place: Place { made, step }, carried })
    }

    fn place_of_next_move(&self) -> Option<Place> {
        (self.place.made < self.execution.move_count()).then_some(Place { made: self.place.made + 1, step: 0 })
    }

    fn step_at(&self, place: Place) -> Step {
        self.execution.steps_from(place.made)[place.step]
    }
}
