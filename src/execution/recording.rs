//! The run of any program, from a trace of its calls and moves.

use std::borrow::Cow;
use std::ops::Range;

use super::{Argument, Event, Execution, Frame, Lines, Listing, Moment, Place, Reason, Step, Task};
use crate::pieces::{Move, Peg, RefusedMove, Rules};
use crate::puzzle::{Position, Puzzle};

/// What a program did, in order. Lines count from 1.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(crate) struct Trace {
    /// Write has none, since its editor shows the code.
    pub listing: Option<Listing>,
    pub events: Vec<TraceEvent>,
}

#[derive(Clone, Debug)]
#[cfg_attr(test, derive(serde::Deserialize), serde(rename_all = "camelCase", rename_all_fields = "camelCase"))]
pub(crate) enum TraceEvent {
    /// `line` has the call, and `entry_line` the head of the function that is called.
    Call {
        name: String,
        arguments: Vec<Argument>,
        line: usize,
        entry_line: usize,
        /// What it was asked to move, where that is known.
        #[cfg_attr(test, serde(skip))]
        task: Option<Task>,
    },
    /// The recording ends with one that breaks the rules.
    Move {
        from: Peg,
        to: Peg,
        line: usize,
    },
    /// A move that the checker has refused. The program runs on.
    #[cfg_attr(test, serde(skip))]
    Refused {
        refused: RefusedMove,
        line: usize,
    },
    Line(usize),
    Return,
}

struct RecordedCall {
    name: String,
    arguments: Vec<Argument>,
    caller: Option<usize>,
    depth: usize,
    called_on_line: usize,
    entry_line: usize,
    moves: Range<u128>,
    task: Option<Task>,
}

/// Where in the program a step is.
struct Whereabouts {
    /// The innermost call under way after the step, and the one that the step ended.
    call: Option<usize>,
    returned: Option<usize>,
    line: Option<usize>,
}

pub(crate) struct Recording {
    listing: Option<Listing>,
    /// In the order in which they begin. Other fields refer to a call by its index here.
    calls: Vec<RecordedCall>,
    steps: Vec<Step>,
    /// One for each step.
    whereabouts: Vec<Whereabouts>,
    /// For each number of moves made, the index of the step that reaches it.
    step_of_move: Vec<usize>,
}

impl Recording {
    pub fn new(Trace { listing, events }: Trace, puzzle: &Puzzle) -> Self {
        let mut recording = Self {
            listing,
            calls: Vec::new(),
            steps: vec![Step { event: Event::Start, depth: 0 }],
            whereabouts: vec![Whereabouts { call: None, returned: None, line: None }],
            step_of_move: vec![0],
        };
        let mut position = puzzle.start();
        for event in events {
            if !recording.add(event, &mut position, puzzle.rules()) {
                break;
            }
        }
        // A call that never returned holds every move to the end.
        for index in recording.stack(recording.innermost()) {
            recording.calls[index].moves.end = recording.move_count();
        }
        recording
    }

    /// The legal moves.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.steps.iter().filter_map(|step| if let Event::Move(made) = step.event { Some(made) } else { None })
    }

    /// Returns whether the run goes on.
    fn add(&mut self, event: TraceEvent, position: &mut Position, rules: Rules) -> bool {
        let (innermost, made) = (self.innermost(), self.move_count());
        let on_line = |line| Whereabouts { call: innermost, returned: None, line: Some(line) };
        let mut goes_on = true;
        let (event, whereabouts) = match event {
            TraceEvent::Call { name, arguments, line, entry_line, task } => {
                let (caller, depth) = (innermost, self.depth_inside(innermost));
                self.calls.push(RecordedCall {
                    name,
                    arguments,
                    caller,
                    depth,
                    called_on_line: line,
                    entry_line,
                    moves: made..made,
                    task,
                });
                (Event::Call, Whereabouts { call: Some(self.calls.len() - 1), ..on_line(entry_line) })
            }
            TraceEvent::Move { from, to, line } => match position.legal_move(from, to, rules) {
                Ok(step) => {
                    position.apply(step);
                    self.step_of_move.push(self.steps.len());
                    (Event::Move(step), on_line(line))
                }
                Err(illegal) => {
                    goes_on = false;
                    (Event::Refused(RefusedMove { from, to, illegal: Some(illegal) }), on_line(line))
                }
            },
            TraceEvent::Refused { refused, line } => (Event::Refused(refused), on_line(line)),
            TraceEvent::Line(line) => (Event::Line, on_line(line)),
            TraceEvent::Return => {
                // With no call under way, it is the program itself that returns.
                let Some(call) = innermost.map(|index| &mut self.calls[index]) else { return false };
                call.moves.end = made;
                (Event::Return, Whereabouts { call: call.caller, returned: innermost, line: Some(call.called_on_line) })
            }
        };
        self.steps.push(Step { event, depth: self.depth_inside(whereabouts.call) });
        self.whereabouts.push(whereabouts);
        goes_on
    }

    fn innermost(&self) -> Option<usize> {
        self.whereabouts.last()?.call
    }

    fn depth_inside(&self, call: Option<usize>) -> usize {
        call.map_or(0, |index| self.calls[index].depth + 1)
    }

    /// A call and its callers, innermost first.
    fn stack(&self, innermost: Option<usize>) -> Vec<usize> {
        std::iter::successors(innermost, |&index| self.calls[index].caller).collect()
    }

    /// The index of the step that makes this many moves, or else the end.
    fn step_reaching(&self, made: u128) -> usize {
        self.step_of_move.get(made as usize).copied().unwrap_or(self.steps.len())
    }

    fn frame(&self, index: usize, line: Option<usize>) -> Frame {
        let RecordedCall { name, arguments, moves, depth, task, .. } = &self.calls[index];
        let (name, arguments, moves) = (name.clone(), arguments.clone(), moves.clone());
        Frame { name, arguments, line: line.map(one_line), moves, depth: *depth, task: task.clone() }
    }

    fn frame_at_entry(&self, index: usize) -> Frame {
        self.frame(index, Some(self.calls[index].entry_line))
    }
}

impl Execution for Recording {
    fn move_count(&self) -> u128 {
        self.step_of_move.len() as u128 - 1
    }

    fn steps_from(&self, made: u128) -> Cow<'_, [Step]> {
        Cow::Borrowed(&self.steps[self.step_reaching(made)..self.step_reaching(made + 1)])
    }

    fn moment(&self, place: Place) -> Moment {
        let index = self.step_reaching(place.made) + place.step;
        let step = &self.whereabouts[index];
        let signature =
            |call: Option<usize>| call.map(|index| self.frame_at_entry(index).signature()).unwrap_or_default();
        let reason = match self.steps[index].event {
            Event::Line => Reason::Line { line: step.line.unwrap_or_default() },
            Event::Start => Reason::Start,
            Event::Call => Reason::Called { signature: signature(step.call) },
            Event::Move(made) => Reason::Moved { step: made },
            Event::Return => Reason::Returned { signature: signature(step.returned) },
            Event::Refused(refused) => Reason::Refused { refused },
        };
        let (mut frames, mut line) = (Vec::new(), step.line);
        for index in self.stack(step.call) {
            frames.push(self.frame(index, line));
            line = Some(self.calls[index].called_on_line);
        }
        frames.reverse();
        Moment { frames, line: step.line.map(one_line), reason }
    }

    fn calls_by(&self, caller: Option<&Frame>) -> Vec<Frame> {
        let (moves, depth) =
            caller.map_or((0..self.move_count(), 0), |caller| (caller.moves.clone(), caller.depth + 1));
        let first_from = |made: u128| self.calls.partition_point(|call| call.moves.start < made);
        (first_from(moves.start)..first_from(moves.end))
            .filter(|&index| self.calls[index].depth == depth && !self.calls[index].moves.is_empty())
            .map(|index| self.frame_at_entry(index))
            .collect()
    }

    fn listing(&self) -> Option<Listing> {
        self.listing.clone()
    }
}

fn one_line(line: usize) -> Lines {
    Lines { first: line, last: line }
}
