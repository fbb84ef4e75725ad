//! What the Map panel shows.

use serde::Serialize;
use tsify::Tsify;

use super::map_window::{Edge, Window, point_of};
use crate::pieces::Move;
use crate::puzzle::Position;
use crate::session::Session;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PositionMap {
    /// How many of the smallest disks move within the part that is drawn.
    window_disks: u8,
    /// Where that part lies on the whole map.
    window: (u128, u128),
    here: MapMark,
    start: MapMark,
    neighbours: Vec<Neighbour>,
    taken: Vec<TakenMove>,
    solution: Option<MapSolution>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MapSolution {
    goal: MapMark,
    way_on: MapEdges,
    next: Option<Move>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TakenMove {
    #[tsify(type = "[[number, number], [number, number]]")]
    edge: Edge,
    /// How many moves of the game come before it.
    before: u128,
    is_wasted: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub(crate) struct Neighbour {
    #[serde(rename = "move")]
    step: Move,
    mark: MapMark,
}

/// How far a position lies toward the corners where the tower is on B and on C.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MapMark {
    /// In moves.
    in_window: Option<[i8; 2]>,
    /// From 0 to 1.
    on_whole_map: [f64; 2],
}

/// Each is the point in the window that a move leads from, and the one that it leads to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
pub(crate) struct MapEdges(#[tsify(type = "[[number, number], [number, number]][]")] Vec<Edge>);

/// `None` on more than three pegs.
pub(crate) fn map(session: &Session) -> Option<PositionMap> {
    let game = session.game();
    let (here, puzzle) = (game.position(), game.puzzle());
    let window = Window::around(here)?;
    let side = ((1u128 << puzzle.disk_count()) - 1) as f64;
    let mark = |position: &Position| MapMark {
        in_window: window.locate(position),
        on_whole_map: point_of(position).map(|along| along as f64 / side),
    };
    let is_judged = session.can().show_distance;
    let taken = |(before, edge)| TakenMove { edge, before, is_wasted: is_judged && game.is_wasted_after(before) };
    Some(PositionMap {
        window_disks: window.disks,
        window: window.origin.map(|along| along as u128).into(),
        here: mark(&here),
        start: mark(&puzzle.start()),
        neighbours: here
            .legal_moves(puzzle.rules())
            .map(|step| Neighbour { step, mark: mark(&here.after(step)) })
            .collect(),
        taken: window.path_taken(game).into_iter().map(taken).collect(),
        solution: session.can().show_solution.then(|| MapSolution {
            goal: mark(&puzzle.goal()),
            way_on: MapEdges(window.way_on(game)),
            next: game.hint(),
        }),
    })
}

/// Every allowed move in the map's window. It changes only with the rules and the window.
pub(crate) fn map_edges(session: &Session) -> MapEdges {
    let game = session.game();
    MapEdges(Window::around(game.position()).map_or_else(Vec::new, |window| window.edges(game.puzzle().rules())))
}
