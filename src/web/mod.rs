//! The boundary with JavaScript. It converts values; it decides nothing, and never calls back into the page.
//!
//! This module is visible only so that the browser tests can reach it. It is no part of the Rust interface.
#![allow(private_interfaces, reason = "JavaScript gets these values, and no Rust caller does")]

mod check;
mod convert;
#[cfg(not(element_only))]
mod engine;
mod memory;
mod picture;
mod session;
#[cfg(not(element_only))]
mod trace;

#[cfg(not(element_only))]
pub use check::check;
#[cfg(not(element_only))]
pub use engine::Hanoi;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start, private)]
fn report_panics() {
    console_error_panic_hook::set_once();
}
