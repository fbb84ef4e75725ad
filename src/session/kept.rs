//! "Back to my game": everything that replaces a game or cuts its record goes through here, and the old game is kept.

use super::Session;
use super::debugger::Debugger;
use super::help::Help;
use crate::game::Game;
use crate::options::OptionTexts;
use crate::puzzle::Puzzle;

/// Past this many, the oldest with no moves on record goes, or else the oldest of all.
const MOST_KEPT: usize = 10;

#[derive(Clone)]
pub(super) struct KeptGame {
    game: Game,
    chosen_puzzle: Puzzle,
    debugger: Debugger,
    help: Help,
}

impl KeptGame {
    fn has_progress(&self) -> bool {
        self.game.record_len() > 0 || self.game.moves_made() > 0 || self.debugger.step > 0
    }
}

impl Session {
    pub fn has_kept_game(&self) -> bool {
        !self.kept.is_empty()
    }

    /// Brings back the game that was kept last. The one on the board goes to the end of the line, so calling this
    /// again and again visits them all.
    pub fn bring_back(&mut self) {
        let Some(wanted) = self.kept.pop() else { return };
        if let Some(leaving) = self.lost_to(wanted.game.puzzle()).filter(|_| !self.is_copy) {
            self.kept.insert(0, leaving);
        }
        self.restore(wanted);
    }

    /// The options that open each kept game, from the last in line to the first.
    pub fn kept_options(&self) -> Vec<OptionTexts> {
        let mut opened = Self::new(Puzzle::default());
        let options = |kept: &KeptGame| {
            opened.restore(kept.clone());
            opened.options()
        };
        self.kept.iter().map(options).collect()
    }

    /// Puts another session's game first in line.
    pub fn keep_game_of(&mut self, other: &Self) {
        self.keep(other.snapshot());
        self.fit_view();
    }

    /// Puts a new game of this puzzle on the board.
    pub(super) fn replace(&mut self, puzzle: Puzzle) {
        self.set_aside_for(&puzzle);
        self.start_afresh(puzzle);
    }

    /// Puts a checked list on the board. An earlier list is not kept, since it can be checked again.
    pub(super) fn replace_by_list(&mut self, game: Game) {
        if !self.is_copy {
            // The list's puzzle may be the same, but it will leave with the list.
            self.set_aside_for(&Puzzle::default());
        }
        self.start(game);
        self.is_copy = true;
    }

    /// Takes a checked list off the board.
    pub fn return_to_chosen_puzzle(&mut self) {
        let chosen = *self.chosen_puzzle();
        if !self.is_copy {
            self.set_aside_for(&chosen);
        }
        self.start_afresh(chosen);
    }

    /// Makes a change that may drop the record ahead.
    pub(super) fn cutting<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let before = (self.game.moves_made() < self.game.record_len()).then(|| self.snapshot());
        let outcome = change(self);
        if let Some(before) = before.filter(|before| before.game.revision() != self.game.revision()) {
            self.keep(before);
            self.is_copy = true;
        }
        outcome
    }

    /// For when the host decides the puzzle, so that no kept game leads away from it.
    pub(super) fn forget_other_puzzles(&mut self) {
        self.kept.retain(|kept| kept.game.puzzle() == self.game.puzzle());
    }

    fn start_afresh(&mut self, puzzle: Puzzle) {
        self.kept.retain(|kept| kept.has_progress() || *kept.game.puzzle() != puzzle);
        self.start(Game::new(puzzle));
    }

    fn start(&mut self, game: Game) {
        let chosen_puzzle = self.chosen_puzzle;
        self.restore(KeptGame { game, chosen_puzzle, debugger: Debugger::default(), help: Help::None });
    }

    fn set_aside_for(&mut self, next: &Puzzle) {
        if let Some(leaving) = self.lost_to(next) {
            self.keep(leaving);
        }
    }

    /// The game on the board, if anything would be lost by starting `next` in its place.
    fn lost_to(&self, next: &Puzzle) -> Option<KeptGame> {
        Some(self.snapshot()).filter(|leaving| leaving.has_progress() || is_hard_to_set_up(leaving.game.puzzle(), next))
    }

    /// A copy is kept only if nothing else is, so that one press always brings back the player's own game.
    fn keep(&mut self, leaving: KeptGame) {
        if self.is_copy && self.has_kept_game() {
            return;
        }
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(self.kept.iter().position(|kept| kept.game.record_len() == 0).unwrap_or(0));
        }
        self.kept.push(leaving);
    }

    fn snapshot(&self) -> KeptGame {
        let Self { chosen_puzzle, help, .. } = *self;
        KeptGame { game: self.game.clone(), chosen_puzzle, debugger: self.debugger.clone(), help }
    }

    fn restore(&mut self, KeptGame { game, chosen_puzzle, debugger, help }: KeptGame) {
        (self.game, self.chosen_puzzle, self.debugger, self.help) = (game, chosen_puzzle, debugger, help);
        (self.played, self.is_copy, self.has_jumped) = (Default::default(), false, true);
        self.fit_view();
    }
}

/// Whether setting `old` up again would take more than its number of disks, starting from `next` or the usual puzzle.
fn is_hard_to_set_up(old: &Puzzle, next: &Puzzle) -> bool {
    let apart_from_size = |puzzle: &Puzzle| {
        Some((puzzle.peg_count(), puzzle.rules(), puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?))
    };
    let kind = apart_from_size(old);
    old != next && (kind.is_none() || ![next, &Puzzle::default()].map(apart_from_size).contains(&kind))
}
