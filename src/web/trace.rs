//! Collects the trace of a program as the page reports it, one event at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{known_peg, variant};
use crate::execution::{Argument, Trace, TraceEvent};
use crate::options::Language;

/// Lines count from 1.
#[wasm_bindgen]
pub struct TraceBuilder(pub(super) Trace);

#[wasm_bindgen]
impl TraceBuilder {
    #[wasm_bindgen(constructor)]
    pub fn new(language: &Ts<Language>, source: String) -> Result<TraceBuilder, JsValue> {
        Ok(Self(Trace { language: variant(language)?, source, events: Vec::new() }))
    }

    /// `line` has the call, and `entry_line` the head of the function that is called.
    pub fn add_call(
        &mut self,
        name: String,
        parameters: Vec<String>,
        values: Vec<String>,
        line: usize,
        entry_line: usize,
    ) {
        let arguments = parameters.into_iter().zip(values).map(|(name, value)| Argument { name, value }).collect();
        self.0.events.push(TraceEvent::Call { name, arguments, line, entry_line });
    }

    /// `disk` is the number that the program named, if it did.
    pub fn add_move(&mut self, disk: Option<u8>, from: usize, to: usize, line: usize) -> Result<(), JsValue> {
        self.0.events.push(TraceEvent::Move { disk, from: known_peg(from)?, to: known_peg(to)?, line });
        Ok(())
    }

    pub fn add_return(&mut self) {
        self.0.events.push(TraceEvent::Return);
    }
}
