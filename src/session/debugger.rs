//! Keeps a game and a run of a program at the same move.

use std::rc::Rc;

use crate::execution::{Carried, Execution, Place, PlanRun, Recording, Run, Stride};
use crate::game::Game;
use crate::options::ViewOptions;

/// The game knows how many moves are made. This adds the steps since then, and which program they belong to.
#[derive(Clone, Default)]
pub(super) struct Debugger {
    /// Calls and returns stepped through since the last move.
    pub step: usize,
    /// A program whose moves are the game's record, with the revision of the record that holds them.
    /// As a trait object, it keeps the code of recordings out of a script that makes none.
    recording: Option<(Rc<dyn Execution>, u32)>,
}

impl Debugger {
    pub fn following(recording: Recording, game: &Game) -> Self {
        Self { step: 0, recording: Some((Rc::new(recording), game.revision())) }
    }

    /// The recording, for as long as the game stands among its moves. Otherwise the solver is running.
    pub fn recording(&self, game: &Game) -> Option<&Rc<dyn Execution>> {
        let (recording, revision) = self.recording.as_ref()?;
        (*revision == game.revision() && game.moves_made() <= game.record_len()).then_some(recording)
    }

    pub fn run(&self, game: &Game, view: &ViewOptions) -> Run {
        let step = self.step;
        if let Some(recording) = self.recording(game) {
            return Run { execution: recording.clone(), place: Place { made: game.moves_made(), step } };
        }
        let (plan, made) = game.route().as_plan();
        Run { execution: Rc::new(PlanRun::new(plan, view)), place: Place { made, step } }
    }

    /// The most that `step` can be where the game stands.
    pub fn last_step(&self, game: &Game, view: &ViewOptions) -> usize {
        self.run(game, view).last_place_before_move().step
    }

    /// After a change of program or of listing, the step may no longer exist.
    pub fn fit(&mut self, game: &Game, view: &ViewOptions) {
        if self.step > 0 {
            self.step = self.step.min(self.last_step(game, view));
        }
    }

    pub fn stride(&mut self, stride: Stride, game: &mut Game, view: &ViewOptions) -> Option<Carried> {
        let run = self.run(game, view);
        let landing = match stride {
            Stride::Back => return self.step_back(game, view),
            Stride::Into => run.step_into(),
            Stride::Over => run.step_over(),
            Stride::Out => run.step_out(),
        }?;
        self.go(run.place, landing.place, game, view);
        landing.carried
    }

    /// Takes the game from one place of the current run to another.
    pub fn go(&mut self, from: Place, to: Place, game: &mut Game, view: &ViewOptions) {
        if self.recording(game).is_some() {
            game.stand_at(to.made);
        } else if to.made >= from.made {
            game.follow_route(to.made - from.made);
        } else {
            // After a stray move onto the middle of a plan, its earlier calls were never made.
            game.stand_at(game.moves_made() - (from.made - to.made).min(game.moves_on_route()));
        }
        self.step = to.step;
        self.fit(game, view);
    }

    /// This goes by the timeline and not by the run, so it also takes back the move before the run began.
    fn step_back(&mut self, game: &mut Game, view: &ViewOptions) -> Option<Carried> {
        if self.step > 0 {
            self.step -= 1;
            return None;
        }
        let undone = game.undo()?;
        let run = self.run(game, view);
        if run.next_move() == Some(undone) {
            self.step = run.last_place_before_move().step;
        }
        Some(Carried::single(undone.reversed()))
    }
}
