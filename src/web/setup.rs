//! A session's attributes, new games and kept games.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{ErrorView, puzzle_options, to_js};
use super::session::SessionHandle;
use crate::game::Game;
use crate::options::OptionTexts;
use crate::session::Change;
use crate::views::state::PuzzleView;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AppliedView {
    change: Change,
    /// What was wrong with the attributes just set.
    errors: Vec<ErrorView>,
    /// What is wrong with all the attributes, if that may have changed.
    standing_errors: Option<Vec<ErrorView>>,
}

/// Only the outermost type decides whether maps cross as plain objects.
#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub(crate) struct KeptOptions(Vec<OptionTexts>);

#[wasm_bindgen(js_class = Session)]
impl SessionHandle {
    pub fn note_on_page(&mut self) {
        self.session.note_on_page();
    }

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

    pub fn start_puzzle(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    ) -> Result<(), JsValue> {
        self.session.start_puzzle(puzzle_options(options)?.puzzle()?);
        Ok(())
    }

    pub fn return_to_chosen_puzzle(&mut self) {
        self.session.return_to_chosen_puzzle();
    }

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
