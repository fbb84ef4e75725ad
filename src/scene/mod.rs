//! Pure geometry, in CSS pixels: where each disk is, given a position and a fraction of a move or a drag.

mod flight;
mod layout;

pub(crate) use flight::{Flight, arc_between};
pub(crate) use layout::{Layout, Point, Rect};

use crate::game::Game;
use crate::pieces::{Disk, DiskSet, Peg};
use crate::puzzle::Position;
use crate::solver::Transfer;

/// Where each disk is drawn, bottom to top on each peg. The disks of `flight` come last, as they pass in front.
pub(crate) fn place_disks(layout: &Layout, position: &Position, flight: Option<&Flight>) -> Vec<(Disk, Rect)> {
    let flying = flight.map_or(DiskSet::EMPTY, |flight| flight.disks(position));
    let mut placed = Vec::new();
    for peg in position.pegs() {
        let resting = position.stack(peg) - flying;
        layout.stack(resting, layout.slot(peg, 0), layout.pitch, &mut placed);
    }
    if let Some(flight) = flight {
        let foot = flight.foot(layout, position);
        // A tall tower flattens against the top edge instead of leaving the board.
        layout.stack(flying, foot, layout.pitch.min((foot.y - 1.0) / f64::from(flying.len().max(1))), &mut placed);
    }
    placed
}

/// The smallest disks, which at `speed` moves a second change pegs too often to be drawn without strobing.
pub(crate) fn blurred_disks(game: &Game, speed: f64) -> DiskSet {
    const MOST_CHANGES_A_SECOND: f64 = 3.0;
    let (method, puzzle) = (game.solver().plan().method(), game.puzzle());
    let is_too_quick = |&count: &u8| {
        let position = Position::tower(count, puzzle.peg_count(), Peg::A);
        let tower = Transfer::whole_tower(&position, Peg::A, Peg::C);
        method.len(&tower) as f64 * MOST_CHANGES_A_SECOND < speed
    };
    DiskSet::first((1..puzzle.disk_count()).take_while(is_too_quick).last().unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, PuzzleOptions};

    fn overlap(a: &Rect, b: &Rect) -> bool {
        let slack = 1e-6;
        a.x + slack < b.x + b.width
            && b.x + slack < a.x + a.width
            && a.y + slack < b.y + b.height
            && b.y + slack < a.y + a.height
    }

    /// `moved` has just had `count` disks brought from `from` to `to`.
    fn assert_clear_flight(layout: &Layout, moved: &Position, count: u8, from: Peg, to: Peg) {
        for frame in 0..=60 {
            let origin = layout.slot(from, moved.stack(from).len());
            let flight = Flight { peg: to, count, origin, progress: f64::from(frame) / 60.0 };
            let placed = place_disks(layout, moved, Some(&flight));
            assert_eq!(placed.len(), usize::from(moved.disk_count()));
            for (index, (_, rect)) in placed.iter().enumerate() {
                assert!(rect.x >= 0.0 && rect.y >= 0.0 && rect.x + rect.width <= layout.width && rect.height > 0.0);
                assert!(placed[..index].iter().all(|(_, other)| !overlap(rect, other)), "through a disk");
                for rod in moved.pegs().map(|peg| layout.rod(peg)) {
                    let is_threaded = (rect.centre().x - rod.centre().x).abs() < 1e-6;
                    assert!(is_threaded || !overlap(rect, &rod), "through a peg");
                }
            }
        }
    }

    #[test]
    fn disks_stay_on_the_board_and_never_pass_through_a_peg_or_each_other() {
        for (width, height) in [(296.0, 150.0), (366.0, 480.0), (720.0, 330.0), (3000.0, 1500.0)] {
            for (disks, pegs) in [(1, 3), (3, 3), (12, 3), (64, 3), (9, 8), (64, 5)] {
                let options = PuzzleOptions { disks: Some(disks), pegs: Some(pegs), ..PuzzleOptions::new() };
                let mut game = Game::new(options.puzzle().unwrap());
                let layout = Layout::new(width, height, 30.0, &game.position());
                assert_clear_flight(&layout, &game.puzzle().goal(), disks, Peg::A, Peg(pegs - 1));
                game.seek(game.moves_total() / 2).unwrap();
                for _ in 0..6 {
                    if let Some(step) = game.next_move() {
                        assert_clear_flight(&layout, &game.position(), 1, step.from, step.to);
                    }
                }
            }
        }
    }

    #[test]
    fn only_disks_that_would_strobe_are_blurred() {
        let game = Game::new(Puzzle::classic(64).unwrap());
        assert_eq!([2.0, 64.0, 1e30].map(|speed| blurred_disks(&game, speed).len()), [0, 4, 63]);
    }
}
