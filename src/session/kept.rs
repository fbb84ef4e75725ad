//! "Back to my game": everything that replaces a game or cuts its record goes through here, and the old game is kept.

use super::Session;
use super::debugger::Debugger;
use super::help::Help;
use crate::game::Game;
use crate::options::OptionTexts;
use crate::puzzle::Puzzle;

/// Past this many, the one that is last in line goes.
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

    /// Puts a new game on the board.
    pub(super) fn replace(&mut self, game: Game) {
        if let Some(leaving) = self.lost_to(game.puzzle()) {
            self.keep(leaving);
        }
        self.kept.retain(|kept| kept.has_progress() || kept.game.puzzle() != game.puzzle());
        self.restore(KeptGame {
            game,
            chosen_puzzle: self.chosen_puzzle,
            debugger: Debugger::default(),
            help: Help::None,
        });
    }

    /// As [`replace`](Self::replace), for when a checked list comes or goes. An earlier list is not kept.
    pub(super) fn replace_list(&mut self, game: Game) {
        let (was_copy, count) = (self.is_copy, self.kept.len());
        self.replace(game);
        if was_copy {
            self.kept.truncate(count);
        }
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

    /// An exercise has one puzzle, and no kept game may lead out of it.
    pub(super) fn forget_other_puzzles(&mut self) {
        self.kept.retain(|kept| kept.game.puzzle() == self.game.puzzle());
    }

    /// The game on the board, if anything would be lost by starting `next` in its place.
    fn lost_to(&self, next: &Puzzle) -> Option<KeptGame> {
        Some(self.snapshot()).filter(|leaving| leaving.has_progress() || is_lost(leaving.game.puzzle(), next))
    }

    /// A copy never gets in line before the player's own game.
    fn keep(&mut self, leaving: KeptGame) {
        if self.is_copy && self.has_kept_game() {
            return;
        }
        if self.kept.len() == MOST_KEPT {
            self.kept.remove(0);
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
fn is_lost(old: &Puzzle, next: &Puzzle) -> bool {
    let apart_from_size = |puzzle: &Puzzle| {
        Some((puzzle.peg_count(), puzzle.rules(), puzzle.start().tower_peg()?, puzzle.goal().tower_peg()?))
    };
    let kind = apart_from_size(old);
    old != next && (kind.is_none() || ![next, &Puzzle::default()].map(apart_from_size).contains(&kind))
}
