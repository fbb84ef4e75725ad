//! What a lesson shows on its board, and the short films that play an answer out.

use serde::Serialize;
use tsify::Tsify;

use crate::builder::{Ending, Program, Step};
use crate::execution::Place;
use crate::game::Game;
use crate::pieces::{DiskSet, Illegal, Peg, Rules};
use crate::puzzle::{Position, Puzzle};
use crate::recursion::Pegs;

/// A longer run is shown only near its end, where its point is.
const MOST_SHOTS: usize = 9;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage {
    pub showing: Showing,
    /// For each peg. With none, a run names the pegs of its innermost call.
    pub captions: [Option<Caption>; 3],
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Showing {
    Board(Board),
    Run(RunAt),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Caption {
    Source,
    Target,
    Spare,
    Goal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub position: Position,
    pub rules: Rules,
    pub goal: Peg,
    /// So many of the smallest disks move as one. With 0 there is no block.
    pub block: u8,
}

/// A program that has taken some steps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunAt {
    pub program: Program,
    pub disks: u8,
    pub pegs: Pegs,
    pub steps: usize,
    /// How many of the innermost call's values the student has yet to give. They are its last ones.
    pub hidden_values: usize,
}

pub(crate) type Film = Vec<Shot>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Shot {
    pub stage: Stage,
    pub cue: Cue,
}

/// How the picture comes to a shot's stage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Cue {
    /// At once.
    Cut,
    /// At once, and then it stays for long enough to be seen.
    Linger,
    /// The disks come down from the student's hand.
    Drop,
    Carry {
        disks: u8,
        from: Peg,
        to: Peg,
    },
    /// The top disk tries to go, and comes back.
    Refuse {
        from: Peg,
        to: Peg,
    },
    Win,
}

impl Stage {
    pub fn shot(&self, cue: Cue) -> Shot {
        Shot { stage: self.clone(), cue }
    }

    pub fn board(&self) -> Option<Board> {
        if let Showing::Board(board) = self.showing { Some(board) } else { None }
    }

    pub fn with_board(&self, board: Board) -> Self {
        Self { showing: Showing::Board(board), ..*self }
    }

    /// Names the first `count` of a source, a target and a spare.
    pub fn with_roles(mut self, pegs: Pegs, count: usize) -> Self {
        for (peg, caption) in pegs.into_iter().zip([Caption::Source, Caption::Target, Caption::Spare]).take(count) {
            self.captions[peg.index()] = Some(caption);
        }
        self
    }

    /// Makes the drags one after another, up to and with the first that is refused.
    pub fn film(&self, drags: impl IntoIterator<Item = (Peg, Peg)>) -> Film {
        let (Some(mut board), mut film) = (self.board(), Film::new()) else { return Film::new() };
        for (from, to) in drags {
            let Ok(next) = board.after_drag(from, to) else {
                film.push(self.with_board(board).shot(Cue::Refuse { from, to }));
                break;
            };
            film.push(self.with_board(next).shot(Cue::Carry { disks: board.lifted(from).len(), from, to }));
            board = next;
        }
        film
    }
}

impl Board {
    pub fn tower(disks: u8, [source, goal, _]: Pegs) -> Self {
        Self { position: Position::tower(disks, 3, source), rules: Rules::Classic, goal, block: 0 }
    }

    /// A tower whose smaller disks are one block.
    pub fn with_block(disks: u8, pegs: Pegs) -> Self {
        Self { block: disks - 1, ..Self::tower(disks, pegs) }
    }

    pub fn unlabelled(self) -> Stage {
        Stage { showing: Showing::Board(self), captions: [None; 3] }
    }

    pub fn with_goal(self) -> Stage {
        let mut stage = self.unlabelled();
        stage.captions[self.goal.index()] = Some(Caption::Goal);
        stage
    }

    pub fn puzzle(&self) -> Puzzle {
        let goal = Position::tower(self.position.disk_count(), 3, self.goal);
        Puzzle::new(self.position, goal, self.rules).unwrap_or_default()
    }

    pub fn is_solved(&self) -> bool {
        self.position.tower_peg() == Some(self.goal)
    }

    /// What comes up when the top of a peg is lifted.
    pub fn lifted(&self, peg: Peg) -> DiskSet {
        let (stack, block) = (self.position.stack(peg), DiskSet::first(self.block));
        if (stack & block).is_empty() { stack.smallest(1) } else { block }
    }

    /// The block holds the smallest disks, so it may go wherever its top disk may.
    pub fn after_drag(mut self, from: Peg, to: Peg) -> Result<Self, Illegal> {
        self.position.legal_move(from, to, self.rules)?;
        self.position.shift(self.lifted(from), from, to);
        Ok(self)
    }

    /// For a tower. Its block counts as one disk.
    pub fn fewest_drags(&self) -> usize {
        let pieces = self.position.disk_count() - self.block.saturating_sub(1);
        let position = Position::tower(pieces, 3, self.position.tower_peg().unwrap_or(Peg::A));
        Self { position, ..*self }.solution().count()
    }

    /// The solver's way to the goal, one disk at a time.
    pub fn solution(&self) -> impl Iterator<Item = (Peg, Peg)> + use<> {
        let mut game = Game::new(self.puzzle());
        std::iter::from_fn(move || game.next_move().map(|step| (step.from, step.to)))
    }
}

impl RunAt {
    pub fn start(program: Program, disks: u8, pegs: Pegs) -> Self {
        Self { program, disks, pegs, steps: 0, hidden_values: 0 }
    }

    pub fn after(&self, steps: usize) -> Stage {
        Stage { showing: Showing::Run(Self { steps, ..self.clone() }), captions: [None; 3] }
    }

    pub fn all_steps(&self) -> Vec<Step> {
        self.program.steps(self.disks, self.pegs).0
    }

    /// Where the debugger stands. A move that is refused counts as a step, and not as a move.
    pub fn place(&self) -> Place {
        let mut place = Place::default();
        for cue in self.cues().0.into_iter().take(self.steps) {
            place = match cue {
                Cue::Carry { .. } => Place { made: place.made + 1, step: 0 },
                _ => Place { step: place.step + 1, ..place },
            };
        }
        place
    }

    /// Shows each of the steps after the first `from`, up to step `to`.
    pub fn film(&self, from: usize, to: usize) -> Film {
        (1..).zip(self.cues().0).take(to).skip(from).map(|(steps, cue)| self.after(steps).shot(cue)).collect()
    }

    /// Shows its moves up to its end. If it has no end, it shows the calls too.
    pub fn film_to_end(&self) -> Film {
        let (cues, ending) = self.cues();
        let (last, is_endless) = (cues.len(), ending == Ending::Endless);
        let shown: Vec<_> =
            (1..).zip(cues).filter(|&(steps, cue)| is_endless || cue != Cue::Linger || steps == last).collect();
        let (skipped, shown) = shown.split_at(shown.len().saturating_sub(MOST_SHOTS));
        let opening = (skipped.last().map_or(0, |&(steps, _)| steps), Cue::Linger);
        [opening].iter().chain(shown).map(|&(steps, cue)| self.after(steps).shot(cue)).collect()
    }

    /// A cue for each step of the whole run, and how the run ends.
    fn cues(&self) -> (Vec<Cue>, Ending) {
        let (steps, ending) = self.program.steps(self.disks, self.pegs);
        let refused = if matches!(ending, Ending::Refused(_)) { steps.len() } else { 0 };
        let cue = |(number, step)| match step {
            Step::Move { from, to, .. } if number == refused => Cue::Refuse { from, to },
            Step::Move { from, to, .. } => Cue::Carry { disks: 1, from, to },
            _ => Cue::Linger,
        };
        ((1..).zip(steps).map(cue).collect(), ending)
    }
}
