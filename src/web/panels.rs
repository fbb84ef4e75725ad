//! What the Moves, Map and Check panels ask of a session.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::check::CheckedList;
use super::convert::{text_of, to_js};
use super::session::SessionHandle;
use crate::transcript::Format;
use crate::views::check::{Feedback, feedback};
use crate::views::map::{MapEdges, PositionMap, map, map_edges};
use crate::views::moves::{MoveRows, move_rows, transcript};

#[wasm_bindgen(js_class = Session)]
impl SessionHandle {
    pub fn move_rows(&self, made: u128, count: usize) -> Ts<MoveRows> {
        to_js(&move_rows(&self.session, made, count))
    }

    pub fn transcript(&self, format: &Ts<Format>, count: usize) -> Result<String, JsValue> {
        Ok(transcript(&self.session, text_of(&format.js_value()).parse()?, count))
    }

    pub fn map(&self) -> Option<Ts<PositionMap>> {
        map(&self.session).as_ref().map(to_js)
    }

    pub fn map_edges(&self) -> Ts<MapEdges> {
        to_js(&map_edges(&self.session))
    }

    /// Makes the list's legal moves the game, and returns whether it had any puzzle to make one of.
    pub fn adopt_list(&mut self, list: &mut CheckedList) -> bool {
        list.game.take().map(|game| self.session.adopt(game)).is_some()
    }

    pub fn feedback(&self, list: &CheckedList) -> Ts<Feedback> {
        to_js(&feedback(&self.session, &list.checked))
    }
}
