//! Learn and Build as their model sees them. Each command returns the score, if there is a new one to report.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::convert::{ErrorView, any_peg, to_js, variant};
use super::session::SessionHandle;
use crate::builder::{Edit, LineKind};
use crate::lesson::{Answer, Cue};
use crate::pieces::Labels;
use crate::study::view::{StudyView, study_view};
use crate::study::{Command, Lifted, Score, Study, lesson_named};

#[derive(Serialize, Tsify)]
pub(crate) struct Complaint(Option<ErrorView>);

#[wasm_bindgen(js_name = Study)]
#[derive(Default)]
pub struct StudyHandle(Study);

#[wasm_bindgen(js_class = Study)]
impl StudyHandle {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn load(&mut self, progress: &str) -> Ts<Complaint> {
        to_js(&Complaint(self.0.load(progress).err().as_ref().map(ErrorView::from)))
    }

    pub fn progress(&self) -> String {
        self.0.progress()
    }

    /// A bad name opens the first lesson.
    pub fn open_lesson(
        &mut self,
        name: Option<String>,
        labels: &Ts<Labels>,
        seed: u32,
    ) -> Result<Ts<Complaint>, JsValue> {
        let lesson = lesson_named(name.as_deref());
        let complaint = Complaint(lesson.as_ref().err().map(ErrorView::from));
        self.0.open(Some(lesson.unwrap_or_default()), variant(labels)?, seed);
        Ok(to_js(&complaint))
    }

    pub fn open_build(&mut self, labels: &Ts<Labels>) -> Result<(), JsValue> {
        self.0.open(None, variant(labels)?, 0);
        Ok(())
    }

    pub fn view(&self) -> Ts<StudyView> {
        to_js(&study_view(&self.0))
    }

    pub fn lifted(&self, peg: f64) -> Result<Option<Ts<Lifted>>, JsValue> {
        Ok(self.0.lifted(any_peg(peg)?).as_ref().map(to_js))
    }

    pub fn next_shot(&mut self, session: &mut SessionHandle) -> Option<Ts<Cue>> {
        self.0.next_shot(&mut session.session).as_ref().map(to_js)
    }

    fn command(&mut self, command: Command) -> Option<Ts<Score>> {
        self.0.command(command).as_ref().map(to_js)
    }

    pub fn next(&mut self) -> Option<Ts<Score>> {
        self.command(Command::Next)
    }

    pub fn back(&mut self) -> Option<Ts<Score>> {
        self.command(Command::Back)
    }

    pub fn show_me(&mut self) -> Option<Ts<Score>> {
        self.command(Command::ShowMe)
    }

    pub fn reset_board(&mut self) -> Option<Ts<Score>> {
        self.command(Command::ResetBoard)
    }

    pub fn start_again(&mut self, seed: u32) -> Option<Ts<Score>> {
        self.command(Command::StartAgain { seed })
    }

    pub fn drag(&mut self, from: f64, to: f64) -> Result<Option<Ts<Score>>, JsValue> {
        Ok(self.command(Command::Answer(Answer::Drag(any_peg(from)?, any_peg(to)?))))
    }

    pub fn pick(&mut self, choice: usize) -> Option<Ts<Score>> {
        self.command(Command::Answer(Answer::Pick(choice)))
    }

    pub fn type_in(&mut self, text: &str) -> Option<Ts<Score>> {
        self.command(Command::Answer(Answer::Type(text)))
    }

    pub fn win_race(&mut self) -> Option<Ts<Score>> {
        self.command(Command::Answer(Answer::RaceWon))
    }

    pub fn run(&mut self) -> Option<Ts<Score>> {
        self.command(Command::Answer(Answer::Run))
    }

    pub fn show_size(&mut self, disks: u8) -> Option<Ts<Score>> {
        self.command(Command::ShowSize(disks))
    }

    pub fn add_line(&mut self, kind: &Ts<LineKind>) -> Result<Option<Ts<Score>>, JsValue> {
        Ok(self.command(Command::Edit(Edit::Add(variant(kind)?))))
    }

    pub fn remove_line(&mut self, line: usize) -> Option<Ts<Score>> {
        self.command(Command::Edit(Edit::Remove { line }))
    }

    pub fn swap_lines(&mut self, line: usize) -> Option<Ts<Score>> {
        self.command(Command::Edit(Edit::Swap { line }))
    }

    pub fn fill(&mut self, line: usize, slot: usize, choice: usize) -> Option<Ts<Score>> {
        self.command(Command::Edit(Edit::Fill { line, slot, choice }))
    }
}
