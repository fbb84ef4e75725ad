//! The positions of a three-peg puzzle as the Sierpinski-triangle graph.
//!
//! The largest disk picks one of three corner triangles, the next one a corner of that, and so on. A window is the
//! triangle in which only the few smallest disks move, so the map of 64 disks costs no more than that of four.

use std::ops::Range;

use crate::game::Game;
use crate::pieces::{Disk, DiskSet, MIN_PEGS, Move, Peg, Rules};
use crate::puzzle::Position;

/// Up to this many disks, every position is drawn.
const MOST_DISKS_WHOLE: u8 = 6;
const DISKS_IN_ZOOM: u8 = 4;
/// How many moves of the path taken, and of the way on, are looked at.
const MOST_PATH_MOVES: u128 = 800;

/// How far a position lies toward the corners where the tower is on B and on C, in moves. The tower on A is at 0, 0.
type MapPoint = [i128; 2];
/// A move, as the points in a window that it leads from and to.
pub(super) type Edge = [[i8; 2]; 2];

pub(super) fn point_of(position: &Position) -> MapPoint {
    let mut point = [0; 3];
    let mut corner_of_peg = [0, 1, 2];
    for disk in DiskSet::first(position.disk_count()).bottom_to_top() {
        let peg = position.peg_of(disk).index();
        point[corner_of_peg[peg]] += 1 << (disk.0 - 1);
        // The disk leaves for a peg only while the smaller ones are on the other, so those two corners trade places.
        corner_of_peg.swap((peg + 1) % 3, (peg + 2) % 3);
    }
    [point[1], point[2]]
}

/// The part of the map that is drawn. Its points count from its own top corner.
pub(super) struct Window {
    around: Position,
    pub disks: u8,
    /// Where its top corner lies on the whole map.
    pub origin: MapPoint,
}

impl Window {
    /// `None` on more than three pegs.
    pub fn around(position: Position) -> Option<Self> {
        let disks = if position.disk_count() <= MOST_DISKS_WHOLE { position.disk_count() } else { DISKS_IN_ZOOM };
        let window =
            || Self { around: position, disks, origin: point_of(&position).map(|along| along >> disks << disks) };
        (position.peg_count() == MIN_PEGS).then(window)
    }

    /// Where a position lies, if it is in the window or one move beyond its corners.
    pub fn locate(&self, position: &Position) -> Option<[i8; 2]> {
        let point = point_of(position);
        let [b, c] = [point[0] - self.origin[0], point[1] - self.origin[1]];
        (b >= -1 && c >= -1 && b + c <= 1 << self.disks).then_some([b as i8, c as i8])
    }

    fn contains(&self, position: &Position) -> bool {
        position.largest_difference(&self.around).is_none_or(|disk| disk.0 <= self.disks)
    }

    pub fn positions(&self) -> impl Iterator<Item = Position> {
        (0..3u32.pow(self.disks.into())).map(|mut code| {
            let mut position = self.around;
            for disk in (1..=self.disks).map(Disk) {
                position.shift(DiskSet::only(disk), position.peg_of(disk), Peg((code % 3) as u8));
                code /= 3;
            }
            position
        })
    }

    /// Each allowed move from a position of the window, as the points that it joins.
    pub fn edges(&self, rules: Rules) -> Vec<Edge> {
        let mut edges = Vec::new();
        for position in self.positions() {
            for step in position.legal_moves(rules) {
                edges.extend(self.edge(&position, step));
            }
        }
        edges
    }

    /// The edges of the latest moves made, each with the number of moves before it.
    pub fn path_taken(&self, game: &Game) -> Vec<(u128, Edge)> {
        let first = game.moves_made().saturating_sub(MOST_PATH_MOVES);
        self.path(game.position_after(first), first..game.moves_made(), &mut game.moves_after(first))
    }

    /// The edges of the solver's next moves.
    pub fn way_on(&self, game: &Game) -> Vec<Edge> {
        let path = self.path(game.position(), 0..MOST_PATH_MOVES, &mut game.route().moves());
        path.iter().map(|&(_, edge)| edge).collect()
    }

    fn path(
        &self,
        mut position: Position,
        numbers: Range<u128>,
        moves: &mut dyn Iterator<Item = Move>,
    ) -> Vec<(u128, Edge)> {
        let mut edges = Vec::new();
        for (number, step) in numbers.zip(moves) {
            if self.contains(&position) || self.contains(&position.after(step)) {
                edges.extend(self.edge(&position, step).map(|edge| (number, edge)));
            }
            position.apply(step);
        }
        edges
    }

    fn edge(&self, position: &Position, step: Move) -> Option<Edge> {
        Some([self.locate(position)?, self.locate(&position.after(step))?])
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::puzzle::Puzzle;

    fn is_one_apart([[b, c], [next_b, next_c]]: Edge) -> bool {
        [[1, 0], [0, 1], [1, -1], [-1, 0], [0, -1], [-1, 1]].contains(&[next_b - b, next_c - c])
    }

    #[test]
    fn positions_never_share_a_point_and_every_edge_is_a_legal_move() {
        for disks in 1..=MOST_DISKS_WHOLE {
            let window = Window::around(Position::tower(disks, 3, Peg::B)).unwrap();
            let positions: Vec<_> = window.positions().collect();
            let points: Vec<_> = positions.iter().map(|position| window.locate(position).unwrap()).collect();
            let count = 3usize.pow(disks.into());
            assert_eq!(points.iter().collect::<HashSet<_>>().len(), count);
            // The classic graph has 3(3^n - 1)/2 two-way edges; the cyclic has each one way; the adjacent is a path.
            for (rules, arcs) in Rules::ALL.into_iter().zip([3 * (count - 1), 3 * (count - 1) / 2, 2 * (count - 1)]) {
                let edges = window.edges(rules);
                assert_eq!(edges.len(), arcs);
                for edge in edges {
                    let [from, to] = edge.map(|end| positions[points.iter().position(|&point| point == end).unwrap()]);
                    assert!(is_one_apart(edge) && from.legal_moves(rules).any(|step| from.after(step) == to));
                }
            }
        }
    }

    #[test]
    fn the_window_follows_a_game_of_64_disks() {
        let mut game = Game::new(Puzzle::classic(64).unwrap());
        for made in [0, 15, 16, (1 << 63) - 1, 1 << 63, u64::MAX.into()] {
            game.seek(made).unwrap();
            // The shortest way runs straight down the side from A to C.
            assert_eq!(point_of(&game.position()), [0, made as i128]);
            let window = Window::around(game.position()).unwrap();
            assert_eq!(window.locate(&game.position()), Some([0, (made % 16) as i8]));
            let exits = if made < 16 || made == u64::MAX.into() { 2 } else { 3 };
            assert_eq!(window.edges(Rules::Classic).len(), 240 + exits);
            assert!(window.edges(Rules::Classic).into_iter().chain(window.way_on(&game)).all(is_one_apart));
        }
    }
}
