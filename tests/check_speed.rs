//! Checking takes time in step with the text, whatever its shape.
#![cfg(not(target_arch = "wasm32"))]

use std::time::{Duration, Instant};

use hanoi_tower::{PuzzleOptions, check};

/// The quickest of a few runs, since a busy machine only ever adds time.
fn time_to_check(text: &str) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        check(text.as_bytes(), &PuzzleOptions::new()).unwrap();
        start.elapsed()
    };
    (0..2).map(timed).min().unwrap()
}

#[test]
fn sixteen_times_the_text_takes_nothing_like_256_times_as_long() {
    for unit in [
        "[",
        "[1,",
        "7",
        "1 2 ",
        "a",
        " ",
        "\n",
        "\x1b]",
        "A->B B->A ",
        "1 2\n2 1\n",
        "1//\n/1/\n",
        "移",
        "File \"a\", line 1\n",
    ] {
        let [small, large] = [1 << 15, 1 << 19].map(|bytes| time_to_check(&unit.repeat(bytes / unit.len())));
        // The slack keeps a run of a few microseconds from deciding.
        assert!(large < 64 * small + Duration::from_millis(20), "{unit:?}: {small:?} and then {large:?}");
    }
}
