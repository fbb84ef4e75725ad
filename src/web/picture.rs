//! What the page adds to the state of a game, so that its board can be drawn.

use wasm_bindgen::prelude::*;

use super::convert::any_peg;
use crate::pieces::Peg;
use crate::scene::{Flight, Point};

/// One drawing of the board. Lengths are in CSS pixels.
#[wasm_bindgen]
pub struct Picture {
    pub(super) width: f64,
    pub(super) height: f64,
    pub(super) footer: f64,
    pub(super) blur_speed: f64,
    pub(super) marks_call: bool,
    pub(super) flight: Option<Flight>,
    pub(super) arrow: Option<(Peg, Peg)>,
}

#[wasm_bindgen]
impl Picture {
    /// `footer` is the room under the base, for the pegs' names.
    #[wasm_bindgen(constructor)]
    pub fn new(width: f64, height: f64, footer: f64) -> Self {
        Self { width, height, footer, blur_speed: 0.0, marks_call: false, flight: None, arrow: None }
    }

    /// Blurs the disks that are too quick to follow at this many moves a second.
    pub fn blur(&mut self, speed: f64) {
        self.blur_speed = speed;
    }

    /// Puts a box round the disks of the current call.
    pub fn mark_call(&mut self) {
        self.marks_call = true;
    }

    /// Shows the top `count` disks of `peg` on their way there from a point. `progress` goes from 0 to 1.
    pub fn fly(&mut self, peg: f64, count: u8, x: f64, y: f64, progress: f64) -> Result<(), JsValue> {
        self.flight = Some(Flight { peg: any_peg(peg)?, count, origin: Point { x, y }, progress });
        Ok(())
    }

    pub fn point(&mut self, from: f64, to: f64) -> Result<(), JsValue> {
        self.arrow = Some((any_peg(from)?, any_peg(to)?));
        Ok(())
    }
}
