//! Paints the board. It keeps no state: what it draws follows from the session and the [`Picture`] given.

use js_sys::Array;
use web_sys::CanvasRenderingContext2d;

use super::picture::{Palette, Picture};
use crate::pieces::{Disk, DiskSet, Labels, Peg};
use crate::puzzle::Position;
use crate::scene::{Layout, Point, Rect, arc_between, blurred_disks, place_disks};
use crate::session::Session;
use crate::views::recursion::disks_of_current_call;

/// A disk thinner than this carries no label of its own.
const THINNEST_LABELLED: f64 = 11.0;

pub(super) fn paint(context: &CanvasRenderingContext2d, session: &Session, picture: &Picture, palette: &Palette) {
    let &Picture { width, height, footer, flight, .. } = picture;
    let game = session.game();
    let (position, goal) = (game.position(), game.puzzle().goal());
    let layout = Layout::new(width, height, footer, &position);
    let painter = Painter { context, layout, palette, labels: session.view().labels() };
    let flying = flight.map_or(DiskSet::EMPTY, |flight| flight.disks(&position));
    let blurred = blurred_disks(game, picture.blur_speed);
    let mut placed = place_disks(&layout, &position, flight.as_ref());
    placed.retain(|&(disk, _)| !blurred.contains(disk));
    let (resting, in_air) = placed.split_at(placed.len().saturating_sub(flying.len().into()));

    context.clear_rect(0.0, 0.0, width, height);
    if picture.marks_call {
        let marked = disks_of_current_call(session) - flying;
        position.pegs().for_each(|peg| painter.mark(resting, marked & position.stack(peg)));
    }
    painter.stand(&position, DiskSet::first(position.disk_count()) - flying - blurred);
    if let Some((from, to)) = picture.arrow {
        painter.arrow(from, to);
    }
    painter.blur(&position, blurred);
    resting.iter().for_each(|(disk, rect)| painter.disk(*disk, rect));
    if goal.tower_peg().is_none() {
        painter.outlines(&goal, resting);
    }
    for top in position.pegs().filter_map(|peg| (position.stack(peg) - flying - blurred).top()) {
        resting.iter().filter(|(disk, _)| *disk == top).for_each(|(disk, rect)| painter.tag(*disk, rect));
    }
    in_air.iter().for_each(|(disk, rect)| painter.disk(*disk, rect));
    in_air.last().into_iter().for_each(|(disk, rect)| painter.tag(*disk, rect));
}

struct Painter<'a> {
    context: &'a CanvasRenderingContext2d,
    layout: Layout,
    palette: &'a Palette,
    labels: Labels,
}

impl Painter<'_> {
    fn begin_rect(&self, rect: &Rect, radius: f64) {
        self.context.begin_path();
        // It fails only for a negative radius.
        self.context.round_rect_with_f64(rect.x, rect.y, rect.width, rect.height, radius.max(0.0)).ok();
    }

    fn fill(&self, colour: &str) {
        self.context.set_fill_style_str(colour);
        self.context.fill();
    }

    /// `dash` is the length of the dashes, or 0 for a solid line.
    fn stroke(&self, colour: &str, width: f64, dash: f64) {
        self.context.set_stroke_style_str(colour);
        self.context.set_line_width(width);
        if dash == 0.0 {
            return self.context.stroke();
        }
        self.context.set_line_dash(&Array::of1(&dash.into())).ok();
        self.context.stroke();
        self.context.set_line_dash(&Array::new()).ok();
    }

    fn label(&self, disk: Disk, rect: &Rect, colour: &str) {
        let size = (rect.height * 0.46).max(rect.height.min(13.0) - 1.0);
        self.context.set_font(&format!("700 {}px {}", size as u32, self.palette.font_family));
        self.context.set_text_align("center");
        self.context.set_fill_style_str(colour);
        let Point { x, y } = rect.centre();
        // Digits and capitals are about 0.7 of the font size tall.
        self.context.fill_text(&self.labels.disk(disk), x, y + size * 0.35).ok();
    }

    fn has_room_for_label(&self, disk: Disk, rect: &Rect) -> bool {
        rect.height >= THINNEST_LABELLED && rect.width >= 8.0 * self.labels.disk(disk).len() as f64
    }

    fn stand(&self, position: &Position, resting: DiskSet) {
        let base = self.layout.base();
        for peg in position.pegs() {
            let rod = self.layout.rod(peg);
            // A rod would show through the soft edges of thin disks as a stripe, so it ends just inside their stack.
            let hidden = if self.layout.pitch < THINNEST_LABELLED { (position.stack(peg) & resting).len() } else { 0 };
            self.begin_rect(
                &Rect { height: self.layout.slot(peg, hidden).y - rod.y + rod.width / 2.0, ..rod },
                rod.width / 2.0,
            );
            self.fill(&self.palette.rod);
        }
        self.begin_rect(&base, base.height / 2.0);
        self.fill(&self.palette.rod);
    }

    fn disk(&self, disk: Disk, rect: &Rect) {
        self.begin_rect(rect, rect.height * 0.36);
        self.fill(self.palette.disk(disk));
        self.stroke(&self.palette.disk_edge, (rect.height / 12.0).min(1.25), 0.0);
        if self.has_room_for_label(disk, rect) {
            self.label(disk, rect, &self.palette.disk_text);
        }
    }

    /// A label just above a disk that has no room for one.
    fn tag(&self, disk: Disk, rect: &Rect) {
        if !self.has_room_for_label(disk, rect) {
            let tag = Rect::standing_on(Point { x: rect.centre().x, y: rect.y - 2.0 }, 26.0, 17.0);
            self.begin_rect(&tag, 8.0);
            self.fill(&self.palette.text);
            self.label(disk, &tag, &self.palette.background);
        }
    }

    /// Disks too quick to follow are on every peg at once, faintly, as in a long exposure.
    fn blur(&self, position: &Position, blurred: DiskSet) {
        let mut ghosts = Vec::new();
        for peg in position.pegs() {
            let foot = self.layout.slot(peg, (position.stack(peg) - blurred).len());
            self.layout.stack(blurred, foot, self.layout.pitch, &mut ghosts);
        }
        self.context.set_global_alpha(0.3);
        // Up to five hundred of them, so one change of colour serves many, and their corners stay square.
        let colours = &self.palette.disks;
        for (index, colour) in colours.iter().enumerate() {
            self.context.set_fill_style_str(colour);
            for (_, rect) in ghosts.iter().filter(|(disk, _)| usize::from(disk.0 - 1) % colours.len() == index) {
                self.context.fill_rect(rect.x, rect.y, rect.width, rect.height);
            }
        }
        self.context.set_global_alpha(1.0);
    }

    fn outlines(&self, goal: &Position, resting: &[(Disk, Rect)]) {
        for (disk, rect) in place_disks(&self.layout, goal, None).into_iter().filter(|wanted| !resting.contains(wanted))
        {
            let is_covered =
                resting.iter().any(|(_, other)| other.y == rect.y && (other.centre().x - rect.centre().x).abs() < 1.0);
            self.begin_rect(&rect, rect.height * 0.36);
            if !is_covered {
                self.fill(&self.palette.background);
            }
            self.stroke(&self.palette.text, (rect.height / 10.0).min(1.25), 4.0);
            if !is_covered && self.has_room_for_label(disk, &rect) {
                self.label(disk, &rect, &self.palette.text);
            }
        }
    }

    /// A frame round the disks of one peg that belong to the current call.
    fn mark(&self, resting: &[(Disk, Rect)], disks: DiskSet) {
        let rect_of = |wanted| resting.iter().find(|(disk, _)| Some(*disk) == wanted).map(|(_, rect)| rect);
        let (Some(bottom), Some(top)) = (rect_of(disks.bottom()), rect_of(disks.top())) else { return };
        let margin = (self.layout.column * 0.035).min(8.0);
        let foot = Point { x: bottom.centre().x, y: bottom.y + bottom.height + 1.0 };
        self.begin_rect(&Rect::standing_on(foot, bottom.width + 2.0 * margin, foot.y - top.y + margin), margin * 1.5);
        self.context.set_global_alpha(0.14);
        self.fill(&self.palette.accent);
        self.context.set_global_alpha(1.0);
        self.stroke(&self.palette.accent, 2.0, 0.0);
    }

    fn arrow(&self, from: Peg, to: Peg) {
        const SEGMENTS: u8 = 48;
        let over = |peg| Point { y: self.layout.rod_top - 4.0, ..self.layout.above(peg) };
        let (start, tip) = (over(from), over(to));
        self.context.begin_path();
        for segment in 0..=SEGMENTS {
            let point = arc_between(
                start,
                tip,
                self.layout.rise + self.layout.pitch / 2.0,
                f64::from(segment) / f64::from(SEGMENTS),
            );
            self.context.line_to(point.x, point.y);
        }
        self.stroke(&self.palette.accent, 2.0, 5.0);
        self.context.begin_path();
        for (x, y) in [(-6.0, -8.0), (0.0, 3.0), (6.0, -8.0)] {
            self.context.line_to(tip.x + x, tip.y + y);
        }
        self.fill(&self.palette.accent);
    }
}
