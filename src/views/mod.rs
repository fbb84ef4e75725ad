//! What the page shows of a session, worked out without a browser. The page's types are generated from these.
//!
//! Each function here asks the session's `Capabilities`, and leaves out what may not be shown.

pub(crate) mod check;
pub(crate) mod map;
mod map_window;
pub(crate) mod moves;
pub(crate) mod program;
pub(crate) mod recursion;
pub(crate) mod state;

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;
