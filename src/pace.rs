//! Long work in short slices, so that a page stays alive.
//!
//! Such work is an `async fn` that calls [`pause`] every few milliseconds. It never waits for anything, so it needs no
//! runtime: whoever wants the result polls it until it is done.

use std::cell::Cell;
use std::ops::Range;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// Ends the slice.
pub(crate) async fn pause() {
    let mut has_paused = false;
    std::future::poll_fn(|_| if std::mem::replace(&mut has_paused, true) { Poll::Ready(()) } else { Poll::Pending })
        .await;
}

/// Does one slice, and returns the result if it was the last.
pub(crate) fn advance<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Does all the work at once.
pub(crate) fn finish<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = advance(work.as_mut()) {
            return result;
        }
    }
}

/// Cuts `range` into parts of at most `len`.
pub(crate) fn slices(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(len).map(move |start| start..range.end.min(start + len))
}

/// Roughly how far some work has come.
#[derive(Default)]
pub(crate) struct Progress(Cell<u8>);

impl Progress {
    /// Notes `done` of `total` in a stage that spans these percentages.
    pub fn note(&self, stage: Range<u8>, done: usize, total: usize) {
        let gained = done.min(total) / (total / stage.len() + 1);
        self.0.set(self.0.get().max(stage.start + gained as u8));
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn percent(&self) -> u8 {
        self.0.get()
    }
}
