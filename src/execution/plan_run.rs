//! The solver's plan as a run of its listing.

use std::borrow::Cow;
use std::sync::Arc;

use super::listings::{Program, Role};
use super::plan_walk::{OpenCall, PlanWalk};
use super::{Argument, Event, Execution, Frame, Listing, Moment, Outline, OutlineEntry, Place, Reason, Step, Task};
use crate::options::ViewOptions;
use crate::pieces::{Labels, Move};
use crate::solver::{Method, Plan, Transfer};

const OUTLINE_ENTRIES: usize = 8;
/// How many statements a tower move has when its largest disk goes by way of the spare peg.
const STATEMENTS_BY_SPARE: usize = 5;

pub(crate) struct PlanRun {
    plan: Arc<Plan>,
    program: Program,
    labels: Labels,
}

impl PlanRun {
    pub fn new(plan: Arc<Plan>, view: &ViewOptions) -> Self {
        Self { program: Program::new(plan.method(), view), plan, labels: view.labels() }
    }

    /// A listing moves one whole tower, so any other plan is not a run of it.
    fn follows_listing(&self) -> bool {
        self.plan.is_whole_tower()
    }

    fn walk_to(&self, place: Place) -> PlanWalk<'_> {
        PlanWalk::at(&self.plan, self.follows_listing() && !self.program.stops_at_one_disk, place)
    }

    fn frame(&self, call: &OpenCall, depth: usize) -> Frame {
        let method = self.plan.method();
        Frame {
            name: "hanoi".into(),
            arguments: self.arguments(&call.tower),
            line: self.follows_listing().then(|| self.program.lines_of(self.role(call))).flatten(),
            moves: call.first_move..call.first_move + method.len(&call.tower),
            depth,
            task: Some(task(&call.tower)),
        }
    }

    fn arguments(&self, tower: &Transfer) -> Vec<Argument> {
        let spares = tower.spares().iter().map(|peg| self.labels.peg(peg)).collect::<Vec<_>>().join(", ");
        let spare = if self.plan.method() == Method::FrameStewart {
            ("spares", format!("[{spares}]"))
        } else {
            ("spare", spares)
        };
        let (source, target) = (self.labels.peg(tower.from), self.labels.peg(tower.to));
        [("n", tower.disks.len().to_string()), ("source", source), ("target", target), spare]
            .map(|(name, value)| Argument { name: name.into(), value })
            .into()
    }

    fn role(&self, call: &OpenCall) -> Role {
        let is_by_spare = self.plan.method().split(&call.tower).len() == STATEMENTS_BY_SPARE;
        let is_base_case = call.tower.disks.len() == u8::from(self.program.stops_at_one_disk);
        match (call.begun as u8).checked_sub(1) {
            None if is_base_case => Role::BaseCase,
            None => Role::Entry,
            Some(index) if is_base_case && is_by_spare => Role::BaseBySpare(index),
            Some(_) if is_base_case => Role::BaseMove,
            Some(index) if is_by_spare => Role::BySpare(index),
            Some(index) => Role::Direct(index),
        }
    }

    fn reason(&self, walk: &PlanWalk) -> Reason {
        if walk.has_ended() {
            return Reason::Solved;
        }
        if let Some(tower) = walk.returned {
            return Reason::TowerMoved { disks: tower.disks.len(), to: tower.to };
        }
        match (walk.event, walk.calls.last()) {
            (Event::Move(step), Some(call)) => self.reason_for_move(step, &call.tower),
            (Event::Move(_), None) => Reason::BetweenTowers,
            (_, Some(call)) => self.reason_for_call(&call.tower),
            (_, None) => Reason::Start,
        }
    }

    fn reason_for_call(&self, tower: &Transfer) -> Reason {
        let Transfer { from, to, .. } = *tower;
        match tower.disks.len() {
            0 => Reason::NoDisks,
            1 => Reason::OneDisk { from, to, is_base_case: self.follows_listing() && self.program.stops_at_one_disk },
            disks => {
                let first = self.plan.method().split(tower)[0];
                Reason::MustClear { disks, from, to, smaller: first.disks.len(), aside: first.to }
            }
        }
    }

    fn reason_for_move(&self, step: Move, tower: &Transfer) -> Reason {
        // On four or more pegs only a call for one disk makes a move of its own.
        if tower.disks.len() == 1 {
            Reason::TopDisk { step }
        } else {
            Reason::Cleared { step, aside: step.from.third(step.to) }
        }
    }
}

impl Execution for PlanRun {
    fn move_count(&self) -> u128 {
        self.plan.len()
    }

    fn steps_from(&self, made: u128) -> Cow<'_, [Step]> {
        let mut walk = self.walk_to(Place { made, step: 0 });
        std::iter::once(walk.step()).chain(std::iter::from_fn(|| walk.call_or_return())).collect()
    }

    fn moment(&self, place: Place) -> Moment {
        let walk = self.walk_to(place);
        let frames: Vec<_> = walk.calls.iter().enumerate().map(|(depth, call)| self.frame(call, depth)).collect();
        Moment { line: frames.last().and_then(|frame| frame.line), frames, reason: self.reason(&walk) }
    }

    fn calls_by(&self, caller: Option<&Frame>) -> Vec<Frame> {
        let (mut first_move, depth) = caller.map_or((0, 0), |caller| (caller.moves.start, caller.depth + 1));
        let (mut statements, mut level_depth) = (Vec::new(), 0);
        self.plan.descend(first_move, &mut |level| {
            if level_depth == depth {
                statements = level.siblings.to_vec();
            }
            level_depth += 1;
        });
        let mut calls = Vec::new();
        for tower in statements {
            if tower.is_tower() && !tower.disks.is_empty() {
                calls.push(self.frame(&OpenCall { tower, first_move, begun: 0 }, depth));
            }
            first_move += self.plan.method().len(&tower);
        }
        calls
    }

    fn listing(&self) -> Option<Listing> {
        self.follows_listing().then(|| self.program.listing(self.labels))
    }

    fn outline(&self, place: Place) -> Option<Outline> {
        let transfers = self.plan.transfers();
        if self.follows_listing() || transfers.is_empty() {
            return None;
        }
        let walk = self.walk_to(place);
        // The one before the current entry stays in view.
        let before = walk.begun.saturating_sub(2);
        let entry = |transfer: &Transfer| match transfer.is_tower() {
            true => OutlineEntry::Tower { task: task(transfer) },
            false => OutlineEntry::Move { step: transfer.as_move() },
        };
        let entries: Vec<_> = transfers[before..].iter().take(OUTLINE_ENTRIES).map(entry).collect();
        let current = (walk.begun - before).checked_sub(1).filter(|_| !walk.has_ended());
        Some(Outline { before, after: transfers.len() - before - entries.len(), current, entries })
    }
}

fn task(tower: &Transfer) -> Task {
    let Transfer { disks, from, to, .. } = *tower;
    Task {
        disks: disks.len(),
        largest: disks.bottom(),
        from,
        to,
        spares: tower.spares().iter().collect(),
        disk_set: disks,
    }
}
