//! The timeline: the moves on record, then the solver's way from there to the goal.

mod detours;
#[cfg(any(target_arch = "wasm32", test))]
mod for_page;
#[cfg(any(target_arch = "wasm32", test))]
mod played;
mod record;

use detours::Detours;
use record::{Bookmark, HandMove, Record};

use crate::error::{Error, Refusal};
use crate::pieces::{Illegal, Move, Peg};
use crate::puzzle::{Position, Puzzle};
use crate::solver::{Call, Moves, Route, Solver};

/// A puzzle being played.
///
/// A game has one timeline: the moves on record, then the solver's way from the end of the record to the goal. The
/// game stands somewhere on it. Making a move that differs from the one ahead drops the record ahead.
///
/// ```
/// use hanoi_tower::{Game, Peg, Puzzle};
///
/// let mut game = Game::new(Puzzle::classic(3)?);
/// let detour = game.play(Peg::A, Peg::B)?;
/// assert_eq!(game.moves_total(), 8);
/// assert_eq!(game.undo(), Some(detour));
/// assert_eq!(game.redo(), Some(detour));
///
/// while game.next_move().is_some() {}
/// assert!(game.is_solved());
/// # Ok::<(), hanoi_tower::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    solver: Solver,
    record: Record,
    detours: Detours,
    total: u128,
    /// Changes whenever the record does.
    revision: u32,
    here: Bookmark,
    /// The solver's way on from `here`.
    route: Route,
    /// The moves of `route`, while the game is stepping through them.
    upcoming: Option<Moves>,
}

impl Game {
    /// A game at the start of the puzzle.
    pub fn new(puzzle: Puzzle) -> Self {
        let solver = Solver::new(puzzle);
        let route = solver.route_from_start();
        Self {
            solver,
            record: Record::new(puzzle.start()),
            detours: Detours::default(),
            total: route.len(),
            revision: 0,
            here: Bookmark::at_start(puzzle.start()),
            route,
            upcoming: None,
        }
    }

    /// The puzzle being played.
    pub fn puzzle(&self) -> &Puzzle {
        self.solver.puzzle()
    }

    /// Where the disks are now.
    pub fn position(&self) -> Position {
        self.here.position
    }

    /// The disks of each peg, from bottom to top.
    pub fn towers(&self) -> Vec<Vec<u8>> {
        self.here.position.towers()
    }

    /// Makes the solver's move from the current position. `None` at the goal.
    pub fn next_move(&mut self) -> Option<Move> {
        if self.here.made < self.record.len() {
            self.hint()?;
            if self.record.hand_move_after(self.here.made).is_some_and(HandMove::is_stray) {
                self.end_record_here();
            }
        }
        let step = self.next_on_route()?;
        self.route.advance_one();
        self.here.position.apply(step);
        self.here.made += 1;
        Some(step)
    }

    /// What [`next_move`](Self::next_move) would return.
    pub fn hint(&self) -> Option<Move> {
        self.route.first_move()
    }

    /// Moves the top disk of `from` to `to`.
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, Error> {
        let step = self.legal_move(from, to)?;
        if self.here.made < self.record.len() {
            if self.move_after(self.here.made) == Some(step) {
                self.stand_at(self.here.made + 1);
                return Ok(step);
            }
            self.end_record_here();
        }
        self.play_at_end(step);
        Ok(step)
    }

    /// Goes one move back, and returns that move as it was first made. `None` at the start.
    pub fn undo(&mut self) -> Option<Move> {
        self.stand_at(self.here.made.checked_sub(1)?);
        self.move_after(self.here.made)
    }

    /// Goes one move forward on the timeline, and returns that move. `None` at its end.
    pub fn redo(&mut self) -> Option<Move> {
        let step = self.move_after(self.here.made)?;
        self.stand_at(self.here.made + 1);
        Some(step)
    }

    /// Stands after `moves` moves of the timeline.
    pub fn seek(&mut self, moves: u128) -> Result<(), Error> {
        if moves > self.total {
            return Err(Refusal::NoSuchMove { last: self.total }.into());
        }
        self.stand_at(moves);
        Ok(())
    }

    /// Goes back to the start and drops the record.
    pub fn reset(&mut self) {
        self.stand_at(0);
        self.end_record_here();
    }

    /// How many moves of the timeline are made.
    pub fn moves_made(&self) -> u128 {
        self.here.made
    }

    /// The solver's count from the current position.
    pub fn moves_left(&self) -> u128 {
        self.route.len()
    }

    /// The length of the timeline.
    pub fn moves_total(&self) -> u128 {
        self.total
    }

    /// Whether the position is the goal.
    pub fn is_solved(&self) -> bool {
        self.here.position == self.puzzle().goal()
    }

    /// Whether [`moves_left`](Self::moves_left) is proven to be the least possible.
    pub fn is_shortest(&self) -> bool {
        self.solver.distance(&self.here.position) == Some(self.moves_left())
    }

    /// The tower moves under way for the solver's next move, outermost first.
    ///
    /// They belong to the plan from the start, or from the last hand move that left it. The stack is empty at the
    /// goal, and when the next move is a single one between two tower moves of such a plan.
    ///
    /// ```
    /// use hanoi_tower::{Game, Puzzle};
    ///
    /// let game = Game::new(Puzzle::classic(3)?);
    /// let calls: Vec<_> = game.call_stack().iter().map(|call| format!("{} {}{}", call.disks, call.from, call.to)).collect();
    /// assert_eq!(calls, ["3 AC", "2 AB", "1 AC"]);
    /// # Ok::<(), hanoi_tower::Error>(())
    /// ```
    pub fn call_stack(&self) -> Vec<Call> {
        self.route.calls()
    }

    pub(crate) fn legal_move(&self, from: Peg, to: Peg) -> Result<Move, Illegal> {
        self.here.position.legal_move(from, to, self.puzzle().rules())
    }

    pub(crate) fn move_after(&self, made: u128) -> Option<Move> {
        self.moves_after(made).next()
    }

    /// The timeline's moves that follow the first `made`, of which there are at least that many.
    pub(crate) fn moves_after(&self, mut made: u128) -> impl Iterator<Item = Move> {
        let mut position = self.position_after(made);
        let mut run: Option<Moves> = None;
        std::iter::from_fn(move || {
            let step = match self.record.hand_move_after(made) {
                Some(hand) => {
                    run = None;
                    hand.made_from(&position)?
                }
                None => run.get_or_insert_with(|| self.state_after(made).1.moves()).next()?,
            };
            position.apply(step);
            made += 1;
            Some(step)
        })
    }

    pub(crate) fn position_after(&self, made: u128) -> Position {
        let bookmark = self.record.bookmark_before(made);
        if bookmark.made == made { bookmark.position } else { self.state_after(made).0.position }
    }

    /// Drops the record ahead. Any of the solver's moves that led here go on record.
    pub(crate) fn end_record_here(&mut self) {
        self.record.end_at(self.here.made);
        self.detours.end_at(self.here.made);
        self.record_changed();
    }

    /// Makes a legal move by hand, at or past the end of the record.
    fn play_at_end(&mut self, step: Move) {
        let hand = if self.next_on_route() == Some(step) {
            self.route.advance_one();
            HandMove::new(step, false, false)
        } else {
            let moves_left = self.route.len();
            self.leave_route(step);
            HandMove::new(step, true, self.solver.is_exact() && self.route.len() >= moves_left)
        };
        self.append(hand);
    }

    #[inline(always)]
    fn next_on_route(&mut self) -> Option<Move> {
        match &mut self.upcoming {
            Some(upcoming) => upcoming.next(),
            None => self.upcoming.insert(self.route.moves()).next(),
        }
    }

    fn leave_route(&mut self, stray: Move) {
        self.upcoming = None;
        let fresh = self.solver.route_from(self.here.position.after(stray));
        self.route =
            if self.solver.is_exact() { fresh } else { self.detours.take(&self.here, &self.route, stray, fresh) };
    }

    fn append(&mut self, hand: HandMove) {
        self.record.push(&self.here, hand);
        self.here.pass(hand);
        self.record_changed();
    }

    /// The game stands at the end of the record.
    fn record_changed(&mut self) {
        self.total = self.here.made + self.route.len();
        self.revision = self.revision.wrapping_add(1);
    }

    /// Seeks to a move that is known to be on the timeline.
    pub(crate) fn stand_at(&mut self, made: u128) {
        (self.here, self.route) = self.state_after(made);
        self.upcoming = None;
    }

    fn state_after(&self, made: u128) -> (Bookmark, Route) {
        let mut bookmark = self.record.bookmark_before(made);
        let mut route = match self.detours.route_after(bookmark.route_made) {
            Some(kept) => kept.clone(),
            None if bookmark.route_made == 0 => self.solver.route_from_start(),
            None => self.solver.route_from(bookmark.route_position),
        };
        route.advance(made - bookmark.route_made);
        if bookmark.made < made {
            (bookmark.made, bookmark.position) = (made, route.position());
        }
        (bookmark, route)
    }
}
