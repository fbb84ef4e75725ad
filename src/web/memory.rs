//! The wasm's memory: its allocator, and growth in a few large steps.

use std::arch::wasm32::memory_size;
use std::sync::atomic::{AtomicUsize, Ordering};

/// It makes the download smaller than Rust's own allocator does.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const BYTES_A_PAGE: usize = 1 << 16;

/// If the memory has grown since the last call, makes room for a quarter more.
///
/// JavaScript frees games only between tasks, so a loop that makes many keeps needing memory. The allocator asks for
/// one page at a time, and V8 answers growth with a collection over every game so far: that takes quadratic time.
pub(super) fn grow_ahead() {
    static PAGES_SEEN: AtomicUsize = AtomicUsize::new(0);
    let pages = memory_size::<0>();
    if pages > PAGES_SEEN.load(Ordering::Relaxed) {
        // The allocator keeps the pages when this is freed. If there are none to be had, it just grows as before.
        let mut room = Vec::<u8>::new();
        room.try_reserve_exact(pages / 4 * BYTES_A_PAGE).ok();
        std::hint::black_box(room);
        PAGES_SEEN.store(memory_size::<0>(), Ordering::Relaxed);
    }
}
