//! Checks a list and makes a game of its legal moves, a slice at a time.

use crate::check::{Checked, Checker};
use crate::game::Game;

/// Few enough that a slice is short even when every move needs a new plan.
const MOVES_A_SLICE: usize = 200;

pub(crate) struct ListLoader {
    checker: Checker,
    loads_game: bool,
    checked: Option<Checked>,
    /// The list's legal moves, as far as they are loaded.
    game: Option<Game>,
}

impl ListLoader {
    /// Without `loads_game`, it only checks.
    pub fn new(checker: Checker, loads_game: bool) -> Self {
        Self { checker, loads_game, checked: None, game: None }
    }

    /// Does a slice of the work, and returns whether all is done.
    pub fn work(&mut self) -> bool {
        let Some(checked) = &self.checked else {
            self.checked = self.checker.work();
            return false;
        };
        let Some(puzzle) = checked.puzzle().filter(|_| self.loads_game) else { return true };
        let game = self.game.get_or_insert_with(|| Game::new(puzzle));
        let loaded = game.moves_made() as usize;
        let slice = loaded..checked.legal_len().min(loaded + MOVES_A_SLICE);
        slice.is_empty() || game.play_all(slice.map_while(|index| checked.pegs_of(index))).is_err()
    }

    /// Roughly, in percent.
    pub fn progress(&self) -> usize {
        let loaded = self.game.as_ref().zip(self.checked.as_ref());
        let loaded = loaded.map_or(0, |(game, checked)| game.moves_made() as usize * 100 / checked.legal_len().max(1));
        (usize::from(self.checker.progress()) * 3 + loaded) / 4
    }

    /// Does any work that is left. An unreadable list has no game.
    pub fn finish(mut self) -> (Checked, Option<Game>) {
        while !self.work() {}
        (self.checked.unwrap_or_else(|| self.checker.finish()), self.game)
    }
}
