use serde::Serialize;
use tsify::Tsify;

use crate::pieces::{Disk, DiskSet, Peg};
use crate::puzzle::Position;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Rect {
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
}

impl Rect {
    /// `foot` is the middle of the bottom edge.
    pub fn standing_on(foot: Point, width: f64, height: f64) -> Self {
        Self { x: foot.x - width / 2.0, y: foot.y - height, width, height }
    }
}

/// Room above a flying disk for its label, when it is too thin to carry one. Labels grow with the base.
fn headroom(footer: f64) -> f64 {
    (footer * 0.6).max(22.0)
}

/// The sizes of a board. Each peg has an equal column.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Layout {
    #[serde(skip)]
    pub width: f64,
    pub column: f64,
    /// The height of one disk's place in a stack.
    pub pitch: f64,
    /// The top of the base.
    pub floor: f64,
    pub rod_top: f64,
    /// How far above the rods a flying disk rises.
    pub rise: f64,
    #[serde(skip)]
    footer: f64,
    #[serde(skip)]
    disks: u8,
}

impl Layout {
    /// `footer` is the height of the base, which carries the pegs' names.
    pub fn new(width: f64, height: f64, footer: f64, position: &Position) -> Self {
        let disks = f64::from(position.disk_count());
        let column = width / f64::from(position.peg_count());
        let room = (height - footer - headroom(footer)).max(20.0);
        let pitch = (room / (disks + 2.6)).min((column * 0.2).max((column * 0.3).clamp(15.0, 36.0)));
        let rise = (pitch * 0.7).max(room * 0.06).min(room - pitch * (disks + 1.8));
        let rod = (pitch * (disks + 0.8)).max((room - rise - pitch).min(column * 1.1).min(pitch * (disks + 1.5)));
        let floor = height - footer - (room - rod - rise - pitch) / 2.0;
        Self { width, column, pitch, floor, rod_top: floor - rod, rise, footer, disks: position.disk_count() }
    }

    /// With room above the rods for a block of this many disks. One of more than four is flattened to fit.
    pub fn for_block(width: f64, height: f64, footer: f64, position: &Position, block: u8) -> Self {
        let extra_disks = f64::from(block.clamp(1, 4) - 1);
        let extra = (height - footer) * extra_disks / (f64::from(position.disk_count()) + extra_disks + 4.0);
        let layout = Self::new(width, height - extra, footer, position);
        Self { floor: layout.floor + extra, rod_top: layout.rod_top + extra, ..layout }
    }

    /// For a picture in which nothing moves. It needs room only for its tallest stack, so its disks can be thicker.
    pub fn still(width: f64, height: f64, footer: f64, position: &Position) -> Self {
        let tallest = f64::from(position.pegs().map(|peg| position.stack(peg).len()).fold(0, u8::max));
        let (layout, floor) = (Self::new(width, height, footer, position), height - footer);
        let pitch = ((floor - headroom(footer)).max(floor / 2.0) / tallest).min((layout.column * 0.25).max(15.0));
        Self { pitch, floor, rod_top: (floor - pitch * tallest - headroom(footer)).max(0.0), ..layout }
    }

    /// Where a disk stands that has `below` disks under it.
    pub fn slot(&self, peg: Peg, below: u8) -> Point {
        Point { x: self.column * (f64::from(peg.0) + 0.5), y: self.floor - self.pitch * f64::from(below) }
    }

    /// Where a disk stands that is just clear of the rod.
    pub fn above(&self, peg: Peg) -> Point {
        Point { y: self.rod_top, ..self.slot(peg, 0) }
    }

    pub fn rod(&self, peg: Peg) -> Rect {
        Rect::standing_on(self.slot(peg, 0), self.rod_width(), self.floor - self.rod_top)
    }

    pub fn base(&self) -> Rect {
        Rect { x: 0.0, y: self.floor, width: self.width, height: self.footer }
    }

    fn rod_width(&self) -> f64 {
        (self.column * 0.07).min(self.pitch * 0.2 + 4.0).max(3.0)
    }

    fn disk_width(&self, disk: Disk) -> f64 {
        let widest = self.column * 0.92;
        let narrowest = (widest * (0.16 + 1.0 / (f64::from(self.disks) + 0.5))).max(10.0);
        narrowest + (widest - narrowest) * f64::from(disk.0 - 1) / f64::from((self.disks - 1).max(1))
    }

    /// Adds the rectangles of `disks`, stacked on `foot`, to `placed`.
    pub fn stack(&self, disks: DiskSet, mut foot: Point, pitch: f64, placed: &mut Vec<(Disk, Rect)>) {
        let gap = if pitch > 8.0 { (pitch * 0.04).min(2.0) } else { 0.0 };
        for disk in disks.bottom_to_top() {
            placed.push((disk, Rect::standing_on(foot, self.disk_width(disk), pitch - gap)));
            foot.y -= pitch;
        }
    }
}
