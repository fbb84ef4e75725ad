//! The run of any program, from a trace of its calls and moves. It ends at the first move that is refused.

use std::ops::Range;

use super::{Argument, Event, Execution, Frame, Lines, Listing, Moment, Place, Reason, Step, Task};
use crate::options::Language;
use crate::pieces::{Move, Peg, RefusedMove, Rules};
use crate::puzzle::{Position, Puzzle};

/// What a program did, in order. Lines count from 1.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub(crate) struct Trace {
    pub language: Language,
    pub source: String,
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
    /// `disk` is the number that the program named, if it did.
    Move {
        disk: Option<u128>,
        from: Peg,
        to: Peg,
        line: usize,
    },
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

struct RecordedStep {
    event: Event,
    /// The innermost call under way after the step, and the one that the step ended.
    call: Option<usize>,
    returned: Option<usize>,
    line: Option<usize>,
}

pub(crate) struct Recording {
    listing: Listing,
    /// In the order in which they begin. Other fields refer to a call by its index here.
    calls: Vec<RecordedCall>,
    steps: Vec<RecordedStep>,
    /// For each number of moves made, the index of the step that reaches it.
    step_of_move: Vec<usize>,
}

impl Recording {
    pub fn new(Trace { language, source, events }: Trace, puzzle: &Puzzle) -> Self {
        let mut recording = Self {
            listing: Listing {
                lines: source.lines().map(String::from).collect(),
                language,
                languages: vec![language],
                base: None,
            },
            calls: Vec::new(),
            steps: vec![RecordedStep { event: Event::Start, call: None, returned: None, line: None }],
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
        let step = match event {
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
                RecordedStep {
                    event: Event::Call,
                    call: Some(self.calls.len() - 1),
                    returned: None,
                    line: Some(entry_line),
                }
            }
            TraceEvent::Move { disk, from, to, line } => {
                let event = judged(position, disk, from, to, rules).map_or_else(Event::Refused, Event::Move);
                if let Event::Move(step) = event {
                    position.apply(step);
                    self.step_of_move.push(self.steps.len());
                }
                RecordedStep { event, call: innermost, returned: None, line: Some(line) }
            }
            TraceEvent::Return => {
                // With no call under way, it is the program itself that returns.
                let Some(call) = innermost.map(|index| &mut self.calls[index]) else { return false };
                call.moves.end = made;
                RecordedStep {
                    event: Event::Return,
                    call: call.caller,
                    returned: innermost,
                    line: Some(call.called_on_line),
                }
            }
        };
        let goes_on = !matches!(step.event, Event::Refused(_));
        self.steps.push(step);
        goes_on
    }

    fn innermost(&self) -> Option<usize> {
        self.steps.last()?.call
    }

    fn depth_inside(&self, call: Option<usize>) -> usize {
        call.map_or(0, |index| self.calls[index].depth + 1)
    }

    /// A call and its callers, innermost first.
    fn stack(&self, innermost: Option<usize>) -> Vec<usize> {
        std::iter::successors(innermost, |&index| self.calls[index].caller).collect()
    }

    fn steps_of(&self, made: u128) -> &[RecordedStep] {
        let start_of = |made: usize| self.step_of_move.get(made).copied().unwrap_or(self.steps.len());
        &self.steps[start_of(made as usize)..start_of(made as usize + 1)]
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

    fn steps_from(&self, made: u128) -> Vec<Step> {
        self.steps_of(made).iter().map(|step| Step { event: step.event, depth: self.depth_inside(step.call) }).collect()
    }

    fn moment(&self, place: Place) -> Moment {
        let step = &self.steps_of(place.made)[place.step];
        let signature =
            |call: Option<usize>| call.map(|index| self.frame_at_entry(index).signature()).unwrap_or_default();
        let reason = match step.event {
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
        Some(self.listing.clone())
    }
}

/// As in the checker, a wrong disk is blamed before any rule that its move would break.
fn judged(position: &Position, named: Option<u128>, from: Peg, to: Peg, rules: Rules) -> Result<Move, RefusedMove> {
    let has_pegs = from.max(to).0 < position.peg_count();
    if has_pegs
        && named.is_some_and(|named| position.stack(from).top().is_none_or(|top| u128::from(top.number()) != named))
    {
        return Err(RefusedMove { from, to, illegal: None });
    }
    position.legal_move(from, to, rules).map_err(|illegal| RefusedMove { from, to, illegal: Some(illegal) })
}

fn one_line(line: usize) -> Lines {
    Lines { first: line, last: line }
}
