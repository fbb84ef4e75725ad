//! What the Moves panel shows.

use serde::Serialize;
use tsify::Tsify;

use crate::pieces::Move;
use crate::session::Session;
use crate::transcript::{Format, Printer, text_of};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveRow {
    #[serde(rename = "move")]
    step: Move,
    is_wasted: bool,
    /// Whether it is the textbook recursion's move of that number, so that a bit of the number picks the disk.
    is_textbook: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct MoveRows(Vec<MoveRow>);

/// Up to `count` moves that follow the first `made`.
pub(crate) fn move_rows(session: &Session, made: u128, count: usize) -> MoveRows {
    let (game, visible) = (session.game(), session.visible_moves());
    let is_judged = session.can().show_distance;
    let textbook_moves = if game.solver().plan().is_textbook() { game.moves_before_first_stray() } else { 0 };
    let row = |(step, before)| MoveRow {
        step,
        is_wasted: is_judged && game.is_wasted_after(before),
        is_textbook: is_judged && before < textbook_moves,
    };
    let made = made.min(visible);
    MoveRows(game.moves_after(made).zip(made..visible).take(count).map(row).collect())
}

/// Up to `count` moves that the panels may show, as the command would print them but with the session's labels.
pub(crate) fn transcript(session: &Session, format: Format, count: usize) -> String {
    let game = session.game();
    let count = session.visible_moves().min(count as u128) as usize;
    text_of(Printer { format, labels: session.view().labels() }, game.puzzle().start(), game.moves_after(0).take(count))
}
