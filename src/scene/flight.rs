use super::{Layout, Point};
use crate::pieces::{DiskSet, Peg};
use crate::puzzle::Position;

/// The top `count` disks of `peg` on their way there from `origin`. The move itself is already made.
///
/// A disk in the hand is a flight that has not started, with the hand as its origin.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flight {
    pub peg: Peg,
    pub count: u8,
    pub origin: Point,
    /// From 0 to 1, in time.
    pub progress: f64,
}

impl Flight {
    pub fn disks(&self, position: &Position) -> DiskSet {
        position.stack(self.peg).smallest(self.count)
    }

    /// Where the lowest of the disks stands now: straight up, over the rods, and straight down.
    pub fn foot(&self, layout: &Layout, position: &Position) -> Point {
        let end = layout.slot(self.peg, (position.stack(self.peg) - self.disks(position)).len());
        let eased = ease(self.progress.clamp(0.0, 1.0));
        let across = (end.x - self.origin.x).abs();
        if across <= layout.column / 2.0 {
            return between(self.origin, end, eased);
        }
        let (take_off, landing) =
            (Point { y: self.origin.y.min(layout.rod_top), ..self.origin }, layout.above(self.peg));
        let (up, over, down) = (self.origin.y - take_off.y, across + layout.rise, end.y - landing.y);
        match eased * (up + over + down) {
            gone if gone < up => between(self.origin, take_off, gone / up),
            gone if gone < up + over => arc_between(take_off, landing, layout.rise, (gone - up) / over),
            gone => between(landing, end, (gone - up - over) / down),
        }
    }
}

/// A point on an arch that leaves `from` going up and reaches `to` going down.
pub(super) fn arc_between(from: Point, to: Point, rise: f64, fraction: f64) -> Point {
    let along = (fraction + ease(fraction)) / 2.0;
    let Point { x, y } = between(from, to, along);
    Point { x, y: y - rise * 2.0 * (along * (1.0 - along)).max(0.0).sqrt() }
}

fn ease(fraction: f64) -> f64 {
    fraction * fraction * (3.0 - 2.0 * fraction)
}

fn between(from: Point, to: Point, fraction: f64) -> Point {
    Point { x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }
}
