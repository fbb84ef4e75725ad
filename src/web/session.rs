//! A session as the element's model sees it. Private to this package.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{any_peg, move_number, peg, to_js, variant};
use super::picture::Picture;
use crate::execution::{Carried, Stride};
use crate::options::ViewOption;
use crate::pieces::{Disk, DiskSet, Illegal, MAX_DISKS, Move, Peg};
use crate::puzzle::Puzzle;
use crate::scene::{Effects, Layout, Scene, blurred_disks};
use crate::session::{Attributes, Session};
use crate::views::recursion::{CallTree, RecursionView, call_tree, marked_disks, recursion};
use crate::views::state::{LegalMoves, PuzzleView, State, legal_moves, state};

#[wasm_bindgen(js_name = Session)]
pub struct SessionHandle {
    pub(super) session: Session,
    pub(super) attributes: Attributes,
}

#[wasm_bindgen(js_class = Session)]
impl SessionHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { session: Session::new(Puzzle::default()), attributes: Attributes::default() }
    }

    // Commands.

    pub fn set_view_option(&mut self, option: &Ts<ViewOption>, value: Option<String>) -> Result<(), JsValue> {
        Ok(self.session.set_view_option(variant(option)?, value.as_deref())?)
    }

    pub fn note_jump(&mut self) {
        self.session.note_jump();
    }

    pub fn reset(&mut self) {
        self.session.reset();
    }

    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] from: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "unknown")] to: &JsValue,
    ) -> Result<Ts<Move>, JsValue> {
        let position = self.session.game().position();
        Ok(to_js(&self.session.play(peg(from, &position)?, peg(to, &position)?)?))
    }

    pub fn next_move(&mut self) -> Option<Ts<Move>> {
        self.session.next_move().as_ref().map(to_js)
    }

    pub fn undo(&mut self) -> Option<Ts<Move>> {
        self.session.undo().as_ref().map(to_js)
    }

    pub fn redo(&mut self) -> Option<Ts<Move>> {
        self.session.redo().as_ref().map(to_js)
    }

    pub fn seek(&mut self, #[wasm_bindgen(unchecked_param_type = "unknown")] moves: &JsValue) -> Result<(), JsValue> {
        Ok(self.session.seek(move_number(moves, self.session.last_move())?)?)
    }

    pub fn seek_typed(&mut self, typed: &str) -> Result<(), JsValue> {
        Ok(self.session.seek_typed(typed)?)
    }

    pub fn hint(&mut self) -> Option<Ts<Move>> {
        self.session.hint().as_ref().map(to_js)
    }

    pub fn show_solution(&mut self) {
        self.session.show_solution();
    }

    pub fn solve_from_here(&mut self) {
        self.session.solve_from_here();
    }

    pub fn stride(&mut self, stride: &Ts<Stride>) -> Result<Option<Ts<Carried>>, JsValue> {
        Ok(self.session.stride(variant(stride)?).as_ref().map(to_js))
    }

    pub fn go_to_call(&mut self, first_move: u128, depth: usize) {
        self.session.go_to_call(first_move, depth);
    }

    pub fn go_beside(&mut self, is_after: bool) {
        self.session.go_beside(is_after);
    }

    pub fn choose_call(&mut self, depth: Option<usize>) {
        self.session.chosen_call = depth;
    }

    // What there is to show.

    pub fn puzzle(&self) -> Ts<PuzzleView> {
        to_js(&self.session.game().puzzle().into())
    }

    pub fn chosen_puzzle(&self) -> Ts<PuzzleView> {
        to_js(&self.session.chosen_puzzle().into())
    }

    pub fn state(&self) -> Ts<State> {
        to_js(&state(&self.session))
    }

    pub fn legal_moves(&self) -> Ts<LegalMoves> {
        to_js(&legal_moves(&self.session))
    }

    /// The rule that this move would break, if any.
    pub fn why_illegal(&self, from: f64, to: f64) -> Result<Option<Ts<Illegal>>, JsValue> {
        Ok(self.session.game().legal_move(any_peg(from)?, any_peg(to)?).err().as_ref().map(to_js))
    }

    pub fn latest_move(&self) -> Option<Ts<Move>> {
        self.session.game().latest_move().as_ref().map(to_js)
    }

    pub fn recursion(&self) -> Ts<RecursionView> {
        to_js(&recursion(&self.session))
    }

    pub fn call_tree(&self, rows: u8, is_playing: bool) -> Option<Ts<CallTree>> {
        call_tree(&self.session, rows.into(), is_playing).as_ref().map(to_js)
    }

    /// What people call each disk, from the smallest, and each peg.
    pub fn names(&self) -> Ts<Names> {
        let labels = self.session.view().labels();
        to_js(&Names {
            disks: (1..=MAX_DISKS).map(|disk| labels.disk(Disk(disk))).collect(),
            pegs: (0..).map_while(Peg::new).map(|peg| labels.peg(peg)).collect(),
        })
    }

    pub fn layout(&self, width: f64, height: f64, footer: f64) -> Ts<Layout> {
        to_js(&self.layout_for(width, height, footer))
    }

    fn layout_for(&self, width: f64, height: f64, footer: f64) -> Layout {
        Layout::for_block(width, height, footer, &self.session.game().position(), self.session.block().len())
    }

    pub fn scene(&self, picture: Picture) -> Ts<Scene> {
        let Picture { width, height, footer, blur_speed, marks_call, flight, arrow } = picture;
        let game = self.session.game();
        let position = game.position();
        let marked = if marks_call { marked_disks(&self.session) } else { DiskSet::EMPTY };
        let effects = Effects { flight, blurred: blurred_disks(game, blur_speed), marked, arrow };
        to_js(&Scene::new(&self.layout_for(width, height, footer), &position, &effects))
    }

    pub fn goal_scene(&self, width: f64, height: f64, footer: f64) -> Ts<Scene> {
        let goal = self.session.game().puzzle().goal();
        to_js(&Scene::new(&Layout::still(width, height, footer, &goal), &goal, &Effects::NONE))
    }
}

#[derive(Serialize, Tsify)]
pub(crate) struct Names {
    disks: Vec<String>,
    pegs: Vec<String>,
}
