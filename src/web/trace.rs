//! Collects the trace of a program as the page reports it, one event at a time.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::convert::{any_peg, puzzle_options, variant, whole_number};
use super::session::SessionHandle;
use crate::execution::{Argument, Trace, TraceEvent};
use crate::options::Language;

/// Lines count from 1.
#[wasm_bindgen]
pub struct TraceBuilder(Trace);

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
        self.0.events.push(TraceEvent::Call { name, arguments, line, entry_line, task: None });
    }

    /// `disk` is the number that the program named, if it did. Throws for a peg that no puzzle has.
    pub fn add_move(&mut self, disk: Option<f64>, from: f64, to: f64, line: usize) -> Result<(), JsValue> {
        // No disk has the number 0, so one that is not a whole number is refused like any other wrong disk.
        let disk = disk.map(|number| whole_number(&number.into()).unwrap_or(0));
        self.0.events.push(TraceEvent::Move { disk, from: any_peg(from)?, to: any_peg(to)?, line });
        Ok(())
    }

    pub fn add_return(&mut self) {
        self.0.events.push(TraceEvent::Return);
    }
}

#[wasm_bindgen(js_class = Session)]
impl SessionHandle {
    pub fn adopt_trace(
        &mut self,
        trace: TraceBuilder,
        #[wasm_bindgen(unchecked_param_type = "unknown")] options: &JsValue,
    ) -> Result<(), JsValue> {
        Ok(self.session.adopt_trace(trace.0, puzzle_options(options)?.puzzle()?)?)
    }
}
