//! Whether a game has had help.

use crate::game::Game;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Help {
    #[default]
    None,
    /// The solution was looked at after an unaided win. The win stands for as long as the record has this revision.
    AfterWin(u32),
    Given,
}

impl Help {
    /// The solution is about to be shown, hinted at or stepped through.
    pub fn look(&mut self, game: &Game) {
        if *self == Self::None {
            *self = if game.record_ends_in_win() { Self::AfterWin(game.revision()) } else { Self::Given };
        }
    }

    pub fn give_if(&mut self, is_given: bool) {
        if is_given {
            *self = Self::Given;
        }
    }

    pub fn counts_against(self, game: &Game) -> bool {
        self != Self::None && self != Self::AfterWin(game.revision())
    }
}
