use serde::Serialize;
use tsify::Tsify;

use super::flight::arc_between;
use super::{Flight, Layout, Point, Rect};
use crate::pieces::{Disk, DiskSet, Peg};
use crate::puzzle::Position;

/// What a board shows besides its disks at rest.
#[derive(Clone, Copy)]
pub(crate) struct Effects {
    pub flight: Option<Flight>,
    /// The disks that are too quick to follow.
    pub blurred: DiskSet,
    /// The disks to draw a box round.
    pub marked: DiskSet,
    /// A move to point out.
    pub arrow: Option<(Peg, Peg)>,
}

impl Effects {
    pub const NONE: Self = Self { flight: None, blurred: DiskSet::EMPTY, marked: DiskSet::EMPTY, arrow: None };
}

/// Every shape of one picture of a board, in its place. Disks are listed from bottom to top.
#[derive(Serialize, Tsify)]
pub(crate) struct Scene {
    pub base: Rect,
    pub rods: Vec<Rect>,
    /// The disks at rest on each peg.
    pub stacks: Vec<Vec<(Disk, Rect)>>,
    pub flying: Vec<(Disk, Rect)>,
    /// A blurred disk is on every peg at once, as in a long exposure.
    pub blurred: Vec<(Disk, Rect)>,
    pub marks: Vec<Rect>,
    /// From its tail to its tip.
    pub arrow: Vec<Point>,
}

impl Scene {
    pub fn new(layout: &Layout, position: &Position, effects: &Effects) -> Self {
        let mut scene = Self {
            base: layout.base(),
            rods: Vec::new(),
            stacks: Vec::new(),
            flying: Vec::new(),
            blurred: Vec::new(),
            marks: Vec::new(),
            arrow: effects.arrow.map_or(Vec::new(), |(from, to)| arrow(layout, from, to)),
        };
        let mut away = effects.blurred;
        if let Some(flight) = &effects.flight {
            let (disks, foot) = (flight.disks(position), flight.foot(layout, position));
            // A tall tower flattens against the top edge instead of leaving the board.
            let pitch = layout.pitch.min((foot.y - 1.0) / f64::from(disks.len().max(1)));
            layout.stack(disks - effects.blurred, foot, pitch, &mut scene.flying);
            away = away | disks;
            if disks == effects.marked {
                scene.marks.extend(box_round(layout, &scene.flying, disks));
            }
        }
        for peg in position.pegs() {
            let (resting, mut stack) = (position.stack(peg) - away, Vec::new());
            layout.stack(resting, layout.slot(peg, 0), layout.pitch, &mut stack);
            layout.stack(effects.blurred, layout.slot(peg, resting.len()), layout.pitch, &mut scene.blurred);
            scene.rods.push(layout.rod(peg));
            if let Some(mark) = box_round(layout, &stack, effects.marked) {
                scene.marks.push(mark);
            }
            scene.stacks.push(stack);
        }
        scene
    }
}

fn box_round(layout: &Layout, stack: &[(Disk, Rect)], disks: DiskSet) -> Option<Rect> {
    let mut inside = stack.iter().filter(|(disk, _)| disks.contains(*disk));
    let (_, bottom) = inside.next()?;
    let top = inside.next_back().map_or(bottom, |(_, top)| top);
    let margin = (layout.column * 0.035).min(8.0);
    let foot = Point { x: bottom.x + bottom.width / 2.0, y: bottom.y + bottom.height + 1.0 };
    Some(Rect::standing_on(foot, bottom.width + 2.0 * margin, foot.y - top.y + margin))
}

fn arrow(layout: &Layout, from: Peg, to: Peg) -> Vec<Point> {
    const SEGMENTS: u8 = 48;
    let over = |peg| Point { y: layout.rod_top - 4.0, ..layout.above(peg) };
    let rise = layout.rise + layout.pitch / 2.0;
    let mut points = Vec::new();
    for segment in 0..=SEGMENTS {
        points.push(arc_between(over(from), over(to), rise, f64::from(segment) / f64::from(SEGMENTS)));
    }
    points
}
