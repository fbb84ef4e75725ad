//! A session as the element's model sees it. Private to this package.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::check::CheckedList;
use super::convert::{ErrorView, any_peg, move_number, peg, puzzle_options, text_of, to_js, variant};
use super::picture::Picture;
use crate::execution::{Carried, Stride};
use crate::game::Game;
use crate::options::{OptionTexts, ViewOption};
use crate::pieces::{Disk, DiskSet, Illegal, MAX_DISKS, Move, Peg};
use crate::puzzle::Puzzle;
use crate::scene::{Effects, Layout, Scene, blurred_disks};
use crate::session::{Attributes, Change, Session};
use crate::transcript::Format;
use crate::views::check::{Feedback, feedback};
use crate::views::map::{MapEdges, PositionMap, map, map_edges};
use crate::views::moves::{MoveRows, move_rows, transcript};
use crate::views::recursion::{CallTree, RecursionView, call_tree, disks_of_current_call, recursion};
use crate::views::state::{LegalMoves, PuzzleView, State, legal_moves, state};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AppliedView {
    change: Change,
    /// What was wrong with the attributes just set.
    errors: Vec<ErrorView>,
    /// What is wrong with all the attributes, if that may have changed.
    standing_errors: Option<Vec<ErrorView>>,
}

#[wasm_bindgen(js_name = Session)]
pub struct SessionHandle {
    pub(super) session: Session,
    attributes: Attributes,
}

#[wasm_bindgen(js_class = Session)]
impl SessionHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self { session: Session::new(Puzzle::default()), attributes: Attributes::default() }
    }

    // Options and new games.

    /// Notes that an attribute was set or, with no value, removed.
    pub fn touch_attribute(&mut self, name: &str, value: Option<String>) {
        self.attributes.touch(name, value);
    }

    /// Applies the attributes that were touched, together.
    pub fn apply_attributes(&mut self) -> Ts<AppliedView> {
        let applied = self.attributes.apply(&mut self.session);
        let views = |errors: Vec<_>| errors.iter().map(ErrorView::from).collect();
        to_js(&AppliedView {
            change: applied.change,
            errors: views(applied.errors),
            standing_errors: applied.standing_errors.map(views),
        })
    }

    pub fn options(&mut self) -> Ts<OptionTexts> {
        to_js(&self.session.options())
    }

    pub fn set_view_option(&mut self, option: &Ts<ViewOption>, value: Option<String>) -> Result<(), JsValue> {
        Ok(self.session.set_view_option(variant(option)?, value.as_deref())?)
    }

    pub fn start_puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    ) -> Result<(), JsValue> {
        self.session.start_puzzle(puzzle_options(options)?.puzzle()?);
        Ok(())
    }

    /// Makes the list's legal moves the game, and returns whether it had any puzzle to make one of.
    pub fn adopt_list(&mut self, list: &mut CheckedList) -> bool {
        list.game.take().map(|game| self.session.adopt(game)).is_some()
    }

    pub fn return_to_chosen_puzzle(&mut self) {
        self.session.return_to_chosen_puzzle();
    }

    // Kept games.

    pub fn bring_back(&mut self) {
        self.session.bring_back();
    }

    pub fn kept_options(&self) -> Ts<KeptOptions> {
        to_js(&KeptOptions(self.session.kept_options()))
    }

    pub fn keep_game_of(&mut self, other: SessionHandle) {
        self.session.keep_game_of(&other.session);
    }

    pub fn resume(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] chosen_puzzle: &JsValue,
        is_adopted: bool,
    ) -> Result<(), JsValue> {
        self.session.resume(puzzle_options(chosen_puzzle)?.puzzle()?, is_adopted);
        Ok(())
    }

    pub fn note_jump(&mut self) {
        self.session.note_jump();
    }

    // Commands.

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

    pub fn move_rows(&self, made: u128, count: usize) -> Ts<MoveRows> {
        to_js(&move_rows(&self.session, made, count))
    }

    pub fn transcript(&self, format: &Ts<Format>, count: usize) -> Result<String, JsValue> {
        Ok(transcript(&self.session, text_of(&format.js_value()).parse()?, count))
    }

    pub fn feedback(&self, list: &CheckedList) -> Ts<Feedback> {
        to_js(&feedback(&self.session, &list.checked))
    }

    pub fn map(&self) -> Option<Ts<PositionMap>> {
        map(&self.session).as_ref().map(to_js)
    }

    pub fn map_edges(&self) -> Ts<MapEdges> {
        to_js(&map_edges(&self.session))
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
        to_js(&Layout::new(width, height, footer, &self.session.game().position()))
    }

    pub fn scene(&self, picture: Picture) -> Ts<Scene> {
        let Picture { width, height, footer, blur_speed, marks_call, flight, arrow } = picture;
        let game = self.session.game();
        let position = game.position();
        let marked = if marks_call { disks_of_current_call(&self.session) } else { DiskSet::EMPTY };
        let effects = Effects { flight, blurred: blurred_disks(game, blur_speed), marked, arrow };
        to_js(&Scene::new(&Layout::new(width, height, footer, &position), &position, &effects))
    }

    pub fn goal_scene(&self, width: f64, height: f64, footer: f64) -> Ts<Scene> {
        let goal = self.session.game().puzzle().goal();
        to_js(&Scene::new(&Layout::still(width, height, footer, &goal), &goal, &Effects::NONE))
    }
}

/// Only the outermost type decides whether maps cross as plain objects.
#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub(crate) struct KeptOptions(Vec<OptionTexts>);

#[derive(Serialize, Tsify)]
pub(crate) struct Names {
    disks: Vec<String>,
    pegs: Vec<String>,
}

/// The puzzle that the options stand for. Unlike starting a game, it never runs a search.
#[wasm_bindgen]
pub fn preview(#[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> Result<Ts<PuzzleView>, JsValue> {
    Ok(to_js(&(&puzzle_options(options)?.puzzle()?).into()))
}

/// The solver's count for the puzzle that the options stand for.
#[wasm_bindgen]
pub fn solver_count(#[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue) -> Result<u128, JsValue> {
    Ok(Game::new(puzzle_options(options)?.puzzle()?).moves_left())
}
