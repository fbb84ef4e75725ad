//! The public engine. `Game` in `www/api/types.ts` documents each method for JavaScript.
#![allow(missing_docs)]

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{move_number, peg, puzzle_options, to_js};
use super::memory::grow_ahead;
use crate::game::Game;
use crate::pieces::Move;
use crate::solver::Call;
use crate::views::state::Towers;

#[wasm_bindgen]
pub struct Hanoi(Game);

#[wasm_bindgen]
impl Hanoi {
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> Result<Hanoi, JsValue> {
        grow_ahead();
        Ok(Self(Game::new(puzzle_options(options)?.puzzle()?)))
    }

    pub fn next_move(&mut self) -> Option<Ts<Move>> {
        self.0.next_move().as_ref().map(to_js)
    }

    /// `next_move()` as `disk << 16 | from << 8 | to`, or 0 at the goal. Handing an object out of wasm costs more
    /// than the move itself, so `www/engine.ts` builds it from this.
    #[wasm_bindgen(js_name = __next_move)]
    pub fn next_move_packed(&mut self) -> u32 {
        self.0.next_move().map_or(0, |step| u32::from_be_bytes([0, step.disk.0, step.from.0, step.to.0]))
    }

    pub fn towers(&self) -> Ts<Towers> {
        to_js(&self.0.position().into())
    }

    pub fn hint(&self) -> Option<Ts<Move>> {
        self.0.hint().as_ref().map(to_js)
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] to: &JsValue,
    ) -> Result<Ts<Move>, JsValue> {
        let position = self.0.position();
        Ok(to_js(&self.0.play(peg(from, &position)?, peg(to, &position)?)?))
    }

    pub fn undo(&mut self) -> Option<Ts<Move>> {
        self.0.undo().as_ref().map(to_js)
    }

    pub fn redo(&mut self) -> Option<Ts<Move>> {
        self.0.redo().as_ref().map(to_js)
    }

    pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] moves: &JsValue) -> Result<(), JsValue> {
        Ok(self.0.seek(move_number(moves, self.0.moves_total())?)?)
    }

    pub fn reset(&mut self) {
        self.0.reset();
    }

    pub fn moves_made(&self) -> u128 {
        self.0.moves_made()
    }

    pub fn moves_left(&self) -> u128 {
        self.0.moves_left()
    }

    pub fn moves_total(&self) -> u128 {
        self.0.moves_total()
    }

    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn is_shortest(&self) -> bool {
        self.0.is_shortest()
    }

    pub fn call_stack(&self) -> Vec<Ts<Call>> {
        self.0.call_stack().iter().map(to_js).collect()
    }
}
